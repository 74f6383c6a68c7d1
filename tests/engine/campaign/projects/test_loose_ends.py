"""What a project's start, change or end must not leave dangling."""

import pytest

from engine.campaign.army.hiring import Hire
from engine.campaign.lords.sheet import Fight
from engine.campaign.master.edits import Edit
from engine.campaign.projects.deciding import Amend, Approve, Retire
from engine.campaign.projects.proposing import AcceptTerms, Revise
from engine.campaign.projects.state import Draft, Terms
from engine.campaign.season_content import Reward
from engine.campaign.state import Pin, Stand
from engine.campaign.tasks.ventures import GiveReward
from engine.campaign.war import mustering
from engine.campaign.war.tactics import SetFormation
from engine.refusal import Refusal
from tests.engine.campaign.projects.driver import ProjectDriver, invention


def beast(**fields):
    block = {"name": {"ru": {"one": "зверь"}}, "hp": 9, "armor": 10, "size": 3, **fields}
    return invention("invent", species={"beast": block})


def ride(game, mount):
    game.lord(Fight(seat="fighter", stand=Stand(weapon="sword", rides=mount)))


def riders(game):
    army = mustering.drawn_up(game.campaign, game.rules, game.campaign.defenders())
    return [each.id for each in army.combatants if each.rides]


def test_a_lord_cannot_ride_what_is_no_mount():
    with pytest.raises(Refusal, match="not-a-mount"):
        ride(ProjectDriver(goblin=1), "goblin")


def test_riders_walk_once_an_amendment_makes_their_mount_unfit_to_ride():
    game = ProjectDriver(goblin=1)
    id = game.adopt(beast(traits=["mount"]))
    game.lord(Hire(creatures={f"{id}.beast": 2}))
    ride(game, f"{id}.beast")
    game.lord(SetFormation(pins=(Pin(species="goblin", rides=f"{id}.beast"),)))
    game.master(Amend(id=id, effect=beast()))
    assert (game.campaign.lords["fighter"].stand.rides, game.campaign.tactics.pins) == (None, ())
    game.fight("mage")
    assert game.campaign.defenders() == ["fighter", "mage"]


def test_a_mount_that_a_project_has_spoilt_keeps_nobody_out_of_battle():
    game = ProjectDriver(werewolf=1)
    game.adopt(invention("enchant", loses=["mount"]))
    ride(game, "werewolf")
    game.fight("mage")
    assert (game.campaign.defenders(), riders(game)) == (["fighter", "mage"], [])


def with_one_who_cannot_serve(why):
    game = ProjectDriver()
    id = game.adopt(beast(role="object" if why == "object" else "minion"))
    if why == "retired":
        game.master(Retire(id=id))
    return game, f"{id}.beast"


@pytest.mark.parametrize("why", ["object", "retired"])
@pytest.mark.parametrize("what", ["army", "prisoners"])
def test_the_master_cannot_write_in_one_who_cannot_serve(what, why):
    game, species = with_one_who_cannot_serve(why)
    with pytest.raises(Refusal, match="not-for-hire"):
        game.master(Edit(what=what, species=species, value=2, reason="a gift"))


@pytest.mark.parametrize("why", ["object", "retired"])
def test_a_reward_takes_no_prisoner_who_cannot_serve(why):
    game, species = with_one_who_cannot_serve(why)
    reward = Reward(prisoners={species: 1, "archer": 1})
    given = game.master(GiveReward(seats=["thief"], reward=reward))[0].given
    assert given.spoils.reward.prisoners == {"archer": 1}


def test_a_project_that_starts_in_mid_turn_frees_the_order_that_was_set_aside_for_it():
    game = ProjectDriver()
    game.propose(beast())
    game.master(Approve(number=1, terms=Terms(turns=3)))
    game.lord(AcceptTerms(number=1), "thief")
    game.end_turn()
    game.lord(Revise(number=1, draft=Draft(effect=beast(hp=5))), "thief")
    game.master(Approve(number=1))
    assert (game.in_force, game.campaign.lords["thief"].strategy) == (["p1"], None)
