import pytest

from content.rulebook import bundled_rulebook
from engine.battle.forecast import forecast
from engine.campaign.army.hiring import Hire
from engine.campaign.army.pool import Grant
from engine.campaign.lords.sheet import Fight
from engine.campaign.projects.deciding import Approve
from engine.campaign.projects.proposing import Propose
from engine.campaign.projects.state import SEAT_OF, Draft
from engine.campaign.state import Band, Force, Stand
from engine.campaign.state.world import Learnt
from engine.campaign.turn.closing import Close
from engine.campaign.war import lessons, mustering, threat
from engine.campaign.war.battles import BattleFought
from engine.campaign.war.raids import Raid
from engine.dice import Dice
from engine.motivation import Currency
from tests.engine.campaign.projects.driver import BUNDLED, invention
from tests.engine.campaign.small_season import raid, season

RULES = bundled_rulebook()
LEARNING = {"lessons": RULES.lessons, "specialists": 0.25}


def dungeon(army, **numbers):
    game = season(**LEARNING | numbers)
    game.campaign.settings.battle_mode = "auto"
    game.master(Grant(amounts=dict.fromkeys(Currency, 100)))
    game.lord(Hire(creatures=army)) if army else None
    return game


def adopt(game, effect):
    game.lord(Propose(draft=Draft(effect=effect)), SEAT_OF[effect.kind])
    if number := game.campaign.projects.plans[-1].number:
        game.master(Approve(number=number))
    game.close()


def plus_one(stat, **parts):
    return invention("enchant", {"when": "always", "do": [{"modify": stat, "add": 1}]}, **parts)


def militia(count, *learnt):
    return Force(bands=(Band(species="militia", count=count),), lessons=learnt)


def known(game):
    return {each.lesson: each for each in threat.next_lessons(game.campaign, game.rules)}


@pytest.mark.parametrize(
    ("army", "lesson", "species"),
    [
        ({"zombie": 9}, "exorcists", "zombie"),
        ({"goblin": 9, "zombie": 1}, "collectors", "goblin"),
        ({"forest_troll": 4}, "torches", "forest_troll"),
        ({"giant_spider": 9}, "anatomy", "giant_spider"),
        ({"skeleton": 6}, "pavises", None),
        ({}, "bounty", None),
    ],
)
def test_the_next_raid_answers_whoever_beat_the_last(army, lesson, species):
    game = dungeon(army, raid_every=2, base_strength=200)
    if not army:
        game.campaign.lords["fighter"].level = 9
        game.lord(Fight(seat="fighter", stand=Stand(weapon="sword")))
    game.master(Raid(waves=(militia(2),)))
    game.close()
    (wave,) = game.campaign.raid
    assert wave.lessons == (Learnt(lesson=lesson, species=species),)
    assert {band.species for band in wave.bands} == {"militia", *(RULES.lessons[lesson].mix or ())}
    assert wave.hunts_lords == (lesson == "bounty")


def test_an_order_that_has_won_sends_a_weaker_raid_but_no_weaker_assault():
    game = dungeon({}, raid_every=1, base_strength=100, strength_per_threat=0)
    game.close()
    forces = (*game.campaign.raid, threat.final_assault(game.campaign, game.rules))
    assert [(it.bands[0].count, len(it.lessons)) for it in forces] == [(35, 1), (50, 0)]


def test_only_the_studied_species_is_weakened_and_only_in_that_battle():
    game = dungeon({"goblin": 1, "bugbear": 1})
    game.master(Raid(waves=(militia(1, Learnt(lesson="anatomy", species="goblin")),)))
    sides = mustering.muster(game.campaign, game.rules, game.campaign.raid[0], [])
    assert {it.species: list(it.statuses) for it in sides.dungeon.combatants} == {
        "goblin": ["@order.studied"],
        "bugbear": [],
    }
    (battle,) = (each for each in game.master(Close()) if isinstance(each, BattleFought))
    assert not any(record.statuses for record in battle.outcome.records)


def test_drill_is_answered_by_veterans_the_dearest_first():
    game = dungeon(
        {"goblin": 38, "zombie": 28, "bugbear": 23, "imp": 38},
        base_strength=76,
        final=raid(mix={"militia": 2, "knight": 1}),
    )
    levels = []
    for level in (1, 2, 4):
        for each in game.campaign.army:
            each.level = level
        levels.append(
            {band.species: band.level for band in threat.final_assault(game.campaign, game.rules).bands}
        )
    assert levels == [{"militia": 1, "knight": 1}, {"militia": 1, "knight": 2}, {"militia": 2, "knight": 3}]


def test_army_wide_bonuses_beyond_two_are_copied_and_a_few_creatures_own_are_not():
    game, armour = dungeon({"goblin": 9, "zombie": 1}), []
    adopt(game, plus_one("hp", holder={"species": "zombie"}))
    for stat in ("hit", "damage", "armor") * 2:
        adopt(game, plus_one(stat))
        armour.append(
            sum(lessons.raiders_statuses(RULES, threat.final_assault(game.campaign, game.rules)).values())
        )
    assert armour == [0, 0, 1, 2, 3, 3]


@pytest.mark.parametrize(("project", "is_warded"), [("poisoned_air", True), ("frost_sorrow", False)])
def test_scouts_see_a_way_to_hurt_everyone_before_it_is_used(project, is_warded):
    game = dungeon({"goblin": 3})
    adopt(game, BUNDLED[project])
    assert ("wards" in known(game)) == is_warded


def test_a_ward_halves_an_effects_harm_even_if_it_has_no_type():
    game = dungeon({"goblin": 1})
    adopt(
        game,
        invention(
            "enchant", {"when": "deployed", "to": {"among": "enemies"}, "do": [{"harm": 3, "who": "chosen"}]}
        ),
    )
    game.master(Raid(waves=(militia(1, *known(game).values()),)))
    (battle,) = (each for each in game.master(Close()) if isinstance(each, BattleFought))
    assert next(each.amount for each in battle.log if each.kind == "harmed") == 1


@pytest.mark.parametrize(("species", "is_hindered"), [("skeleton", True), ("goblin", False)])
def test_tower_shields_stop_only_shots(species, is_hindered):
    game = dungeon({species: 8})
    plain, shielded = (
        forecast(RULES, mustering.muster(game.campaign, RULES, force, []), 10, Dice(1)).losses("enemy")
        for force in (militia(40), militia(40, Learnt(lesson="pavises")))
    )
    assert (shielded < plain) == is_hindered


def test_a_lesson_that_the_content_lacks_is_passed_over():
    game = dungeon({"goblin": 5})
    game.campaign.saga.conclusion = gone = Learnt(lesson="gone", species="goblin")
    assert known(game) == {}
    game.master(Raid(waves=(militia(1, gone),)))
    assert game.close().heart == 3
