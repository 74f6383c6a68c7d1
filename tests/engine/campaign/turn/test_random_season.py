"""A season's missions, ventures and the master's desk, in random order among other commands."""

import random
from collections import Counter

import pytest

from engine.battle.tactics.orders import Aim, Orders
from engine.campaign.army import pool
from engine.campaign.army.hiring import hireable
from engine.campaign.lords.roles import Replace
from engine.campaign.lords.sheet import CancelTask, TakeTroops
from engine.campaign.master.edits import OF_A_LORD, OF_A_SPECIES, OF_THE_SEASON, Edit
from engine.campaign.master.settings import SetBattleMode, SetSwitch
from engine.campaign.season_content import Reward
from engine.campaign.state import Band, Campaign, Force, tally
from engine.campaign.tasks.crawl_task import Descend, GoCrawling, Resurface
from engine.campaign.tasks.missions import TakeMission
from engine.campaign.tasks.ventures import GiveReward, JoinVenture, OpenVenture, SetEnemy
from engine.campaign.turn.season import SetLength
from engine.campaign.war.raids import CallOffRaid
from engine.campaign.war.tactics import Briefing, SetTactics
from engine.motivation import Seat
from engine.refusal import Refusal
from tests.engine.campaign.driver import MASTER, PLAYERS, CampaignDriver
from tests.engine.campaign.test_properties import random_command


def random_season_command(chance, game, seat):
    pick, number, campaign = chance.choice, chance.randint, game.campaign
    species = pick(list(tally(campaign.army)) or hireable(game.rules))
    venture, person = campaign.last_venture, PLAYERS[seat].id
    text = pick(["a word", "a word", "too long " * 500])
    orders = Orders(targets=(Aim(at="kind", kind=pick([species, "nobody"])),))
    makers = [
        *[lambda: TakeMission(seat=seat, number=number(1, 9), approach=pick([None, 0, 1, 2]))] * 4,
        lambda: TakeTroops(seat=seat, troops=pick([None, {species: number(1, 3)}])),
        lambda: pick([CancelTask, GoCrawling])(seat=seat),
        lambda: OpenVenture(seat=seat, text=text),
        lambda: JoinVenture(seat=seat, number=venture),
        lambda: SetEnemy(number=venture, enemy=Force(bands=(Band(species="goblin", count=number(1, 3)),))),
        lambda: GiveReward(
            seats=(seat,),
            reward=Reward(xp=1, motivation={"gold": number(-5, 9)}, turns=2, prisoners={species: 2}),
            narration=text,
        ),
        lambda: Descend(people=(person,)),
        lambda: Resurface(
            dungeon={"en": "crypt"}, people=(person,), gold={person: 40}, explored=1, slain=1, guardian=None
        ),
        lambda: Edit(
            what=pick(OF_A_LORD + OF_A_SPECIES + OF_THE_SEASON),
            seat=seat,
            species=species,
            value=number(0, 4),
            reason=text,
        ),
        lambda: SetTactics(briefings=(Briefing(to="lord", who=pick([seat, "mage"]), orders=orders),)),
        lambda: SetSwitch(switch=pick(["lords_die", "regents_motivate"]), on=pick([True, False])),
        lambda: SetBattleMode(mode=pick(["auto", "checkpoints", "live"])),
        lambda: pick([CallOffRaid(), SetLength(turns=None), Replace(seat=seat, successor=person)]),
    ]
    return pick(makers)()


@pytest.mark.parametrize("seed", range(2))
def test_a_refusal_changes_nothing_in_a_season_and_nothing_names_who_is_gone(seed):
    game, chance, outcomes = CampaignDriver(seed, sandbox=False), random.Random(seed), Counter()
    game.master(pool.Grant(amounts={"gold": 30, "fear": 30}))
    for _ in range(300):
        game.campaign.saga.heart = 3  # so that lost raids do not end the game
        seat = chance.choice(list(Seat))
        command = chance.choice([random_command, random_season_command])(chance, game, seat)
        before = game.campaign.model_dump_json()
        try:
            game.run(command, MASTER if command.role.name == "MASTER" else PLAYERS[seat])
        except Refusal:
            outcomes["refused"] += 1
            assert game.campaign.model_dump_json() == before, command
            continue
        outcomes["done"] += 1
        campaign = Campaign.model_validate_json(game.campaign.model_dump_json())
        assert campaign == game.campaign
        everyone = {each.id for each in (*campaign.army, *campaign.prisoners)}
        assert all(everyone.issuperset(petition.creatures) for petition in campaign.petitions)
        tasks = [lord.task for lord in campaign.lords.values() if lord.task]
        assert all(campaign.outing(task) for task in tasks if task.kind == "venture")
    assert min(outcomes["done"], outcomes["refused"]) > 40
