"""Random commands from random people."""

import random
from collections import Counter
from contextlib import suppress
from datetime import timedelta

import pytest

from engine.battle.tactics.orders import Choice
from engine.campaign.army import pool, upkeep
from engine.campaign.army.consent import AnswerPetition
from engine.campaign.army.dismissal import Dismiss
from engine.campaign.army.hiring import Hire
from engine.campaign.army.prisoners import Enlist, Release
from engine.campaign.lords.seats import Join, Leave
from engine.campaign.lords.sheet import Fight, Pick
from engine.campaign.state import Band, Campaign, Force, Pin, Stand
from engine.campaign.turn.clock import Extend, Pause, Resume
from engine.campaign.turn.closing import Close, MarkReady, Tick
from engine.campaign.turn.strategy import CancelStrategy, Drill, Train
from engine.campaign.war.pauses import Act
from engine.campaign.war.raids import Raid
from engine.campaign.war.tactics import SetFormation
from engine.motivation import Currency, Seat
from engine.refusal import Refusal
from tests.engine.campaign.driver import MASTER, PLAYERS, CampaignDriver


def random_command(chance, game, seat):
    species = [key for key, each in game.rules.creatures.items() if each.role != "lord"]
    ours = [each.species for each in (*game.campaign.army, *game.campaign.prisoners)] or species
    pick, number = chance.choice, chance.randint
    makers = [
        *[lambda: Hire(creatures={pick(species): number(0, 4)})] * 5,
        lambda: Dismiss(creatures={pick(ours): number(1, 2)}),
        lambda: AnswerPetition(petition=game.campaign.last_petition, agreed=chance.random() < 0.7),
        lambda: pool.Grant(amounts={pick(list(Currency)): number(-20, 25)}),
        lambda: Train(seat=seat),
        lambda: Drill(seat=seat),
        lambda: CancelStrategy(seat=seat),
        lambda: pick([Join, Join, Leave])(seat=seat),
        lambda: Pick(seat=seat, picks=tuple(chance.sample([*game.rules.traits, "hp"], number(1, 4)))),
        lambda: Fight(
            seat=seat,
            stand=Stand(
                weapon=pick(["sword", "bow"]), rank=number(1, 4), rides=pick([None, None, pick(ours)])
            ),
        ),
        lambda: SetFormation(
            pins=(Pin(species=pick(ours), rank=number(1, 4), rides=pick([None, "werewolf"])),)
        ),
        lambda: Raid(waves=(Force(bands=(Band(species=pick(species), count=number(1, 5)),)),) * number(1, 2)),
        lambda: Act(
            seat=seat, choice=Choice(action=pick(["attack", "back", "leave"]), reroll_dice=number(0, 4))
        ),
        lambda: pick([Enlist, Release])(creatures={pick(ours): 1}),
        lambda: pick([MarkReady(), Close(), Tick(), Extend(by=timedelta(hours=1)), Pause(), Resume()]),
        Close,
    ]
    return pick(makers)()


@pytest.mark.parametrize("seed", range(8))
def test_the_books_balance_and_a_refusal_changes_nothing(seed):
    game, chance, outcomes = CampaignDriver(seed), random.Random(seed), Counter()
    for _ in range(400):
        seat = chance.choice(list(Seat))
        command = random_command(chance, game, seat)
        rightful = MASTER if command.role.name == "MASTER" else PLAYERS[seat]
        before = game.campaign.model_dump_json()
        game.now += timedelta(hours=chance.randint(0, 3))
        try:
            game.run(
                command, rightful if chance.random() < 0.9 else chance.choice([MASTER, *PLAYERS.values()])
            )
        except Refusal:
            outcomes["refused"] += 1
            assert game.campaign.model_dump_json() == before, command
            continue
        outcomes["done"] += 1
        saved = Campaign.model_validate_json(game.campaign.model_dump_json())
        assert saved == game.campaign
        for currency, balance in pool.balances(saved, game.rules.campaign).items():
            assert (
                balance.free + sum(each.receipt.get(currency, 0) for each in saved.army)
                == balance.capacity
                >= 0
            )
            assert not isinstance(command, Hire) or balance.free >= min(
                0, pool.free(Campaign.model_validate_json(before), game.rules.campaign)[currency]
            )
        for creature in saved.army:
            rates = pool.rates_of(creature.species, game.rules)
            paid = sum(amount / rates[currency] for currency, amount in creature.receipt.items())
            assert paid == game.rules.creatures[creature.species].cost - creature.discount >= 1
    assert min(outcomes["done"], outcomes["refused"]) > 80


@pytest.mark.parametrize("seed", range(3))
def test_counting_needs_only_when_their_basis_changes_misses_nothing(seed, monkeypatch):
    def states():
        game, chance = CampaignDriver(seed), random.Random(seed)
        game.master(pool.Grant(amounts=dict.fromkeys(Currency, 200)))
        game.lord(Hire(creatures={"zombie": 6, "skeleton": 4, "warlock_shade": 2, "forest_troll": 2}))
        assert any(each.discount for each in game.campaign.army)
        for _ in range(150):
            seat = chance.choice(list(Seat))
            command = random_command(chance, game, seat)
            with suppress(Refusal):
                game.run(command, MASTER if command.role.name == "MASTER" else PLAYERS[seat])
            yield game.campaign.model_dump_json()

    sparing = list(states())
    monkeypatch.setattr(upkeep, "needs_key", lambda *_: object())
    assert list(states()) == sparing


@pytest.mark.parametrize("seed", range(4))
def test_hires_and_dismissals_that_skip_the_full_count_come_to_the_same(seed, monkeypatch):
    game, twin, chance = CampaignDriver(seed), CampaignDriver(seed), random.Random(seed)
    game.master(pool.Grant(amounts=dict.fromkeys(Currency, 40)))
    species = ["goblin", "giant_rat", "zombie", "skeleton", "giant_skeleton", "forest_troll", "warlock_shade"]
    compared = 0
    for _ in range(120):
        some = {each: chance.randint(1, 2) for each in chance.sample(species, chance.randint(1, 2))}
        command = chance.choice([Hire, Hire, Dismiss])(creatures=some)
        # One who has lost a discount and paid dearly for it may win it back at any later count.
        twin.campaign = game.campaign.model_copy(deep=True)
        upkeep.reprice_all(twin.campaign, game.rules, twin.campaign.army, dict.fromkeys(Currency, 0))
        at_rest = twin.campaign == game.campaign
        with suppress(Refusal):
            game.lord(command)
        with suppress(Refusal), monkeypatch.context() as slowly:
            slowly.setattr(upkeep, "needs_key", lambda *_: object())
            slowly.setattr(upkeep, "_needs_apart", lambda *_: None)
            twin.lord(command)
        if at_rest:
            assert game.campaign == twin.campaign, command
            compared += any(each.discount for each in game.campaign.army)
    assert compared > 20
