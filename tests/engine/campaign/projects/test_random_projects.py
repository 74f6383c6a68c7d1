"""Random projects through their whole life, among random other commands."""

import random
from collections import Counter

import pytest

from engine.campaign.army import pool
from engine.campaign.army.hiring import Hire
from engine.campaign.projects.deciding import Adjust, Amend, Approve, Reject, Retire, Return
from engine.campaign.projects.marks import Mark
from engine.campaign.projects.plans import ProposalMoved
from engine.campaign.projects.proposing import AcceptTerms, Continue, Propose, Revise, Withdraw
from engine.campaign.projects.state import SEAT_OF, Draft, Terms
from engine.campaign.projects.trial.review import review
from engine.campaign.projects.using import Equip, Use
from engine.campaign.state import Campaign, tally
from engine.campaign.turn.closing import Close
from engine.dice import Dice
from engine.effects.triggers import MOMENTS
from engine.motivation import Seat
from engine.refusal import Refusal
from tests.engine.campaign.driver import MASTER, PLAYERS, CampaignDriver
from tests.engine.campaign.test_properties import random_command
from tests.engine.effects.random_effects import random_effect


def random_project_command(chance, game):
    """With the seat that would rightly give it."""
    pick, projects = chance.choice, game.campaign.projects
    bundled = [*game.content.stock.values(), *game.content.examples.values()]
    effect = pick([pick(bundled), random_effect(chance.randrange(240))])
    draft = Draft(effect=effect, unread=pick(["", "", "and so on"]), note_at=pick(list(MOMENTS)))
    plan = pick(projects.plans) if projects.plans else None
    number = (plan and plan.number) or projects.last_proposal
    id = pick(list(projects.in_force) or ["nothing"])
    project, army = projects.in_force.get(id), list(tally(game.campaign.army)) or ["goblin"]
    if chance.random() < 0.3:
        return Propose(draft=draft), SEAT_OF.get(effect.kind, pick(list(Seat)))
    if plan and chance.random() < 0.5:
        terms = pick([Terms()] * 4 + [Terms(turns=2, price={"gold": 2})])
        commands = [Approve(number=number, override=True, terms=terms)] * 8 + [AcceptTerms(number=number)] * 3
        commands += [each(number=number) for each in (Reject, Return, Continue, Withdraw)]
        return pick([*commands, Revise(number=number, draft=draft)]), plan.seat
    options = [None, *project.effect.cues("used")] if project else [None]
    commands = [
        *[Use(effect=id, option=pick(options), victims=pick([{}, {pick(army): 1}]))] * 4,
        Equip(effect=id, to=pick([None, (pick(army),)])),
        Mark(cue=pick(["desecration", "dawn"]), object=str(chance.randrange(9))),
        Adjust(holder=pick(["army", "enemies"]), stat=pick(["hit", "hp", "size"]), amount=pick([-2, 1])),
        Amend(
            id=id,
            effect=random_effect(
                chance.randrange(9), project.effect.kind if project and project.seat else None
            ),
            override=True,
        ),
        Retire(id=id),
        Close(),
        Close(),
    ]
    return pick(commands), (project and project.seat) or Seat.MAGE


def check_books(game):
    campaign, rules = game.campaign, game.rules
    assert Campaign.model_validate_json(campaign.model_dump_json()) == campaign
    for currency, balance in pool.balances(campaign, rules.campaign).items():
        held = sum(each.receipt.get(currency, 0) for each in campaign.army)
        assert balance.free + held == balance.capacity >= 0
    for creature in campaign.army:
        rates = pool.rates_of(creature.species, rules)
        paid = sum(amount / rates[currency] for currency, amount in creature.receipt.items())
        need = rules.creatures[creature.species].cost - creature.discount
        assert paid == need >= 1 or (creature.sent_by and not paid)
    assert len({each.id for each in (*campaign.army, *campaign.prisoners)}) == len(campaign.army) + len(
        campaign.prisoners
    )


@pytest.mark.parametrize("seed", [1, 2, 3, 5])
def test_the_books_balance_a_refusal_changes_nothing_and_each_proposal_is_decided_once(seed):
    game, chance, outcomes, statuses = CampaignDriver(seed), random.Random(seed), Counter(), {}
    game.master(pool.Grant(amounts={"gold": 20, "fear": 20}))
    game.lord(Hire(creatures={"goblin": 4, "giant_rat": 2}))
    for step in range(300):
        seat = chance.choice(list(Seat))
        command = random_command(chance, game, seat)
        if chance.random() < 0.65:
            command, seat = random_project_command(chance, game)
        before = game.campaign.model_dump_json()
        try:
            events = game.run(command, MASTER if command.role.name == "MASTER" else PLAYERS[seat])
        except Refusal:
            outcomes["refused"] += 1
            assert game.campaign.model_dump_json() == before, command
            continue
        outcomes["done"] += 1
        for event in events:
            assert type(event).model_validate_json(event.model_dump_json()).model_dump() == event.model_dump()
            if isinstance(event, ProposalMoved):
                assert statuses.get(event.plan.number) not in ("rejected", "withdrawn")
                statuses[event.plan.number] = event.plan.status
        check_books(game)
        plans = game.campaign.projects.plans
        assert all(statuses[plan.number] == plan.status for plan in plans if plan.number)
        assert {number for number, status in statuses.items() if status == "pending"} <= {
            it.number for it in plans
        }
        if plans and step % 60 == 0:
            before = game.campaign.model_dump_json()
            review(game.campaign, game.content, plans[0], Dice(step))
            assert game.campaign.model_dump_json() == before
    assert min(outcomes["done"], outcomes["refused"]) > 40
