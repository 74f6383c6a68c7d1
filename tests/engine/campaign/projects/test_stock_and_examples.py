"""The bundled projects in a campaign, from the order to the pool's arithmetic."""

import pytest

from engine.battle.tactics.orders import Orders
from engine.campaign.army import prisoners
from engine.campaign.army.consent import AnswerPetition
from engine.campaign.army.hiring import Hire
from engine.campaign.army.petitions import ConsentAsked
from engine.campaign.army.pool import Grant
from engine.campaign.command import CommandContext
from engine.campaign.lords.seats import Attend
from engine.campaign.projects import forecast
from engine.campaign.projects.marks import Mark
from engine.campaign.projects.notes import BattleNoted
from engine.campaign.projects.using import Equip, Use
from engine.campaign.season_content import Reward
from engine.campaign.state import Band, Force, Pin
from engine.campaign.tasks.ventures import GiveReward
from engine.campaign.turn.closing import Close
from engine.campaign.war import mustering
from engine.campaign.war.tactics import Briefing, SetFormation, SetTactics
from engine.dice import Dice
from engine.motivation import Seat
from tests.dice import ScriptedDice
from tests.engine.battle.arena import refused
from tests.engine.campaign.projects.driver import BUNDLED, ProjectDriver, only


def rigged(game, *rolls):
    """Every attack hits for 6, and the dungeon strikes first."""
    game.dice = ScriptedDice(*rolls, then=20)
    return game


def following(game, doctrine):
    game.adopt(doctrine)
    for creature in game.campaign.army:
        creature.doctrine = doctrine
    return game


@pytest.mark.parametrize("id", ProjectDriver().content.stock)
def test_a_stock_project_needs_no_approval_and_is_in_force_from_the_close(id):
    game = ProjectDriver(goblin=2)
    game.propose(id)
    assert (game.in_force, game.campaign.projects.last_proposal) == ([], 0)
    started = game.end_turn()[0]
    assert (game.in_force, started.kind, started.name) == ([id], "started", BUNDLED[id].name)


def test_a_doctrine_wins_one_recruit_a_turn_oldest_first_and_all_who_fight_beside_the_fighter():
    game = ProjectDriver(goblin=4)
    game.adopt("tactics")
    rigged(game).battle(militia=1)
    assert [each.doctrine for each in game.campaign.army] == ["tactics", "tactics", None, None]
    game.lord(Hire(creatures={"giant_rat": 2}))
    game.fight("fighter")
    game.battle(militia=1)
    assert {each.doctrine for each in game.campaign.army} == {"tactics"}


def test_an_old_doctrine_lasts_until_its_last_follower_is_converted():
    game = following(ProjectDriver(goblin=2), "tactics")
    game.adopt("merriment")
    assert game.in_force == ["tactics", "merriment"]
    assert [news.kind for news in game.end_turn()] == ["converted", "faded"]
    assert game.in_force == ["merriment"]


def test_an_individualist_who_kills_and_survives_levels_but_stays_below_the_fighter():
    game = rigged(following(ProjectDriver(goblin=2), "individuality"))
    game.campaign.lords["fighter"].level = 2
    game.battle(militia=1)
    assert [each.level for each in game.campaign.army] == [1, 1]
    game.campaign.lords["fighter"].level = 3
    game.battle(militia=1)
    assert [(each.level, each.xp) for each in game.campaign.army] == [(2, 0), (1, 0)]


@pytest.mark.parametrize(("victors", "defeated", "gain"), [(4, 1, 0), (4, 2, 1), (2, 3, 2), (2, 1, 1)])
def test_merriment_adds_the_defeated_over_the_victors_with_halves_rounded_up(victors, defeated, gain):
    game = rigged(following(ProjectDriver(goblin=victors), "merriment"))
    assert game.battle(militia=defeated).outcome.winner == "dungeon"
    game.end_turn(2)
    assert game.capacity == (15 + gain,) * 4


def test_a_merry_army_loses_as_much_in_a_defeat():
    game = rigged(following(ProjectDriver(goblin=3), "merriment"))
    game.lord(SetTactics(briefings=[Briefing(orders=Orders(fall_back="leave"))]))
    assert game.battle(militia=2).outcome.winner == "enemy"
    assert game.capacity == (13,) * 4


def test_merriment_moves_the_pool_only_if_half_of_those_who_fight_follow_it():
    game = ProjectDriver(goblin=4)
    game.adopt("merriment")
    rigged(game).battle(militia=4)
    assert (game.capacity, game.summary.projects[0].curbs) == ((15,) * 4, ["pool_quorum"])
    game.battle(militia=4)
    assert game.capacity == (16,) * 4


def altar():
    game = ProjectDriver(goblin=3)
    game.adopt("sacrifice")
    prisoners.take_in(CommandContext(game.campaign, game.rules, game.dice, game.now), [("knight", 1)] * 2)
    return game


def test_each_victim_gives_one_of_the_chosen_currency_until_the_next_turn_opens():
    game = altar()
    game.lord(Use(effect="sacrifice", option="power", victims={"goblin": 2, "knight": 1}), "cleric")
    assert (game.capacity, game.free) == ((15, 18, 15, 15), (15, 18, 15, 12))
    assert (game.army, len(game.campaign.prisoners)) == ({"goblin": 1}, 1)
    with refused("already-performed"):
        game.lord(Use(effect="sacrifice", option="fear", victims={"knight": 1}), "cleric")
    assert ([news.amounts for news in game.end_turn()], game.capacity) == ([{"power": 3}], (15,) * 4)


def test_a_sacrifice_is_the_clerics_and_needs_a_currency_and_victims_who_have_served():
    game = altar()
    game.lord(Hire(creatures={"imp": 1}), "cleric")
    with refused("not-your-seat"):
        game.lord(Use(effect="sacrifice", option="fear", victims={"knight": 1}), "mage")
    with refused("choose-option", options=("fear", "power")):
        game.lord(Use(effect="sacrifice", victims={"knight": 1}), "cleric")
    with refused("name-victims"):
        game.lord(Use(effect="sacrifice", option="fear"), "cleric")
    with refused("unfit-victims", suitable={"knight": 2, "goblin": 3}):
        game.lord(Use(effect="sacrifice", option="fear", victims={"imp": 1}), "cleric")


def asking_for_the_mages_goblin():
    game = altar()
    game.campaign.army[0].hired_by = Seat.MAGE
    events = game.lord(Use(effect="sacrifice", option="fear", victims={"goblin": 3}), "cleric")
    assert game.army == {"goblin": 3}
    return game, only(events, ConsentAsked).petition


@pytest.mark.parametrize(
    ("seat", "agreed", "fear"), [("mage", True, 18), ("mage", False, 17), ("cleric", False, 15)]
)
def test_a_rite_waits_for_the_lord_whose_creature_it_takes(seat, agreed, fear):
    game, petition = asking_for_the_mages_goblin()
    game.lord(AnswerPetition(petition=petition, agreed=agreed), seat)
    assert (game.capacity[0], len(game.campaign.army), game.campaign.projects.rites) == (fear, 18 - fear, [])


def test_silence_until_the_close_consents_to_a_sacrifice():
    game, _ = asking_for_the_mages_goblin()
    assert game.end_turn()[0].went == {"sacrificed": {"goblin": 3}}
    assert (game.army, game.capacity) == ({}, (15,) * 4)


def test_idle_days_lower_every_need_to_no_less_than_1_and_blunt_the_day_of_battle():
    game = ProjectDriver(goblin=2, bugbear=1)
    game.adopt("debauchery")
    assert game.free == (15, 11, 15, 11)
    game.end_turn(2)
    assert game.free == (15, 13, 15, 13)
    game.lord(Hire(creatures={"goblin": 1}))
    assert game.free == (15, 13, 15, 12)
    log = rigged(game).battle(militia=1).log
    assert {entry.damage for entry in log if entry.kind == "damage_roll" and entry.who.startswith("c")} == {3}
    assert game.free == (15, 10, 15, 6)


def test_the_deficit_after_a_debauch_is_forecast_and_gets_a_turn_of_grace():
    game = ProjectDriver()
    game.adopt("debauchery")
    game.end_turn()
    game.master(Grant(amounts={"fear": -15, "power": -15, "knowledge": -15}))
    game.lord(Hire(creatures={"goblin": 10}))
    assert forecast.pool_after_battle(game.campaign, game.content, Dice(0))["gold"].free == -15
    rigged(game).battle(militia=1)
    assert (game.army, game.free[3]) == ({"goblin": 10}, -15)


def test_each_desecration_gives_knowledge_for_good_once_for_an_object():
    game = ProjectDriver()
    game.adopt("unholy_chants")
    game.master(Mark(object="Алтарь Зари"))
    with refused("already-marked"):
        game.master(Mark(object=" алтарь  зари"))
    for shrine in ("Алтарь зари", "Мощи"):
        game.master(GiveReward(seats=["mage"], reward=Reward(desecration={"ru": shrine})))
    game.end_turn(2)
    assert game.capacity == (15, 15, 17, 15)


def test_cursed_arrows_serve_in_the_battle_of_the_very_close_that_makes_them():
    game = ProjectDriver(skeleton=1, goblin=2)
    game.propose("cursed_arrows")
    game.lord(SetTactics(briefings=[{"orders": {"abilities": {"cursed_arrows": "on"}}}]), "mage")
    assert {it.by for it in rigged(game).battle(militia=3).log if it.kind == "dice_given"} == {"c1"}


def carriers(game, item):
    army = mustering.drawn_up(game.campaign, game.rules, game.campaign.defenders())
    return [each.id for each in army.combatants if item in each.items]


def test_there_is_one_frost_sword_for_the_best_swordsman_unless_the_lords_say_otherwise():
    game = ProjectDriver(goblin=2, bugbear=1)
    game.adopt("frost_sorrow")
    game.end_turn()
    assert carriers(game, "frost_sorrow") == ["c1"]
    game.fight("thief")
    assert carriers(game, "frost_sorrow") == ["thief"]
    game.lord(Equip(effect="frost_sorrow", to=["bugbear", "c2"]))
    assert carriers(game, "frost_sorrow") == ["c2"]
    with refused("already-in-force"):
        game.propose("frost_sorrow")


def test_the_mage_poisons_the_air_once_in_person_and_pays_for_good():
    game = ProjectDriver(goblin=1)
    game.adopt("poisoned_air")
    with refused("not-fighting"):
        game.lord(Use(effect="poisoned_air"), "mage")
    with refused("ability-not-held"):
        game.lord(Use(effect="poisoned_air"), "thief")
    game.fight("mage")
    game.lord(Use(effect="poisoned_air"), "mage")
    outcome = rigged(game).battle(militia=9).outcome
    assert (outcome.winner, outcome.rounds, game.campaign.grants["knowledge"]) == ("dungeon", 1, -1)


def test_one_trap_is_made_a_day_and_one_that_springs_is_gone():
    game = ProjectDriver(goblin=2)
    game.adopt("spike_trap")
    assert (game.stock("spike_trap"), game.end_turn()[0].made) == (1, 1)
    assert rigged(game).battle(paladin=1).outcome.winner == "dungeon"
    assert game.stock("spike_trap") == 2 - 1 + 1


def test_a_d6_of_bombs_is_made_a_day_for_those_who_can_throw():
    game = ProjectDriver(goblin=2, giant_rat=1, imp=1)
    rigged(game, 4).adopt("acid_bomb")
    assert (game.stock("acid_bomb"), carriers(game, "acid_bomb")) == (4, ["c1", "c2", "c4"])


def test_a_magnet_stands_at_home_needs_haulers_away_and_can_be_rebuilt_when_broken():
    game = ProjectDriver(goblin=3)
    game.adopt("supermagnet")

    def fielded(at_home):
        force = Force(bands=[Band(species="archer", count=1)])
        army = mustering.muster(game.campaign, game.rules, force, [], at_home=at_home).dungeon
        return "supermagnet.magnet" in {each.species for each in army.combatants}

    assert (fielded(True), fielded(False)) == (True, False)
    game.lord(Hire(creatures={"goblin": 1}))
    assert fielded(False)
    game.lord(SetFormation(pins=[Pin(species="goblin", count=2, rank=2), Pin(species="goblin", rank=3)]))
    game.battle(knight=40)
    assert game.stock("supermagnet") == 0
    game.adopt("supermagnet")
    assert game.stock("supermagnet") == 1


def vigil(roll):
    game = ProjectDriver(goblin=1, werewolf=1)
    game.adopt("moonless_vigil")
    assert game.end_turn() == []
    return game, rigged(game, roll).end_turn()[0]


def test_the_vigil_rolls_on_every_fourth_turn_and_a_1_loses_a_tier_1_minion():
    game, news = vigil(1)
    assert (game.campaign.turn, news.rolls, game.army, game.free[3]) == (4, [(6, 1)], {"werewolf": 1}, 15)


def test_a_middling_vigil_gives_everyone_a_die_for_that_day_only():
    game, _ = vigil(3)
    assert [[it.dice for it in game.battle(militia=1).outcome.opening[:2]] for _ in range(2)] == [
        [2, 3],
        [1, 2],
    ]


def test_a_6_at_the_vigil_brings_a_zombie_for_three_turns_for_free():
    game, _ = vigil(6)
    assert game.campaign.army[-1].receipt == {}
    game.end_turn(2)
    assert "zombie" in game.army
    assert (game.end_turn()[0].creatures, "zombie" in game.army) == ({"zombie": 1}, False)


def pawned():
    game = ProjectDriver(goblin=1, skeleton=1)
    id = game.adopt("pawned_soul")
    game.lord(Use(effect=id), "cleric")
    game.end_turn(2)
    assert game.capacity[1] == 25
    return game, id


def test_an_unredeemed_soul_costs_3_power_for_good_and_there_is_no_second_pledge_meanwhile():
    game, id = pawned()
    with refused("rite-impossible"):
        game.lord(Use(effect=id), "cleric")
    game.end_turn()
    assert game.capacity[1] == 12
    game.lord(Use(effect=id), "cleric")
    assert game.capacity[1] == 22


def test_a_victim_of_tier_2_redeems_the_soul():
    game, id = pawned()
    game.lord(Use(effect=id, option="redeem"), "cleric")
    game.end_turn()
    assert (game.capacity[1], game.army) == (15, {"goblin": 1})


def test_rats_pay_dividends_until_the_limits_stop_them():
    game = ProjectDriver(giant_rat=1)
    id = game.adopt("rat_dividends")
    game.lord(Use(effect=id, victims={"giant_rat": 1}), "cleric")
    assert (game.army, game.free) == ({"giant_rat": 2}, (15, 15, 15, 16))
    for _ in range(10):
        game.end_turn()
        (performed,) = game.lord(Use(effect=id, victims=game.army), "cleric")
    assert (game.army, game.capacity[3]) == ({"giant_rat": 30}, 15 + 150)
    assert set(performed.news[0].curbs) == {"most_yield", "most_unpaid"}


def test_a_flinger_takes_two_turns_to_build():
    game = ProjectDriver()
    id = game.adopt("goblin_flinger")
    assert (game.stock(id), game.end_turn()[0].made, game.end_turn(2), game.stock(id)) == (0, 1, [], 1)


def test_a_rat_and_a_spider_become_a_stitchling_that_holds_motivation_and_cannot_be_hired():
    game = ProjectDriver(giant_rat=2, giant_spider=2)
    id = game.adopt("stitchling")
    assert game.army == {"giant_rat": 1, "giant_spider": 1, f"{id}.stitchling": 1}
    game.lord(Use(effect=id), "mage")
    game.end_turn()
    assert (game.army, game.free) == ({f"{id}.stitchling": 2}, (15, 15, 5, 15))
    with refused("not-for-hire"):
        game.lord(Hire(creatures={f"{id}.stitchling": 1}))


def test_spiderlings_do_not_outlive_their_battle():
    game = ProjectDriver(giant_rat=1, giant_spider=1)
    game.adopt("stitchling")
    assert any(entry.kind == "summoned" for entry in game.battle(knight=9).log)
    assert (game.army, game.free) == ({}, (15,) * 4)


def test_the_store_holds_three_barrels_of_oil():
    game = ProjectDriver()
    id = game.adopt("slick_floor")
    game.end_turn(5)
    assert game.stock(id) == 3


def test_the_doors_note_reaches_the_master_once_before_each_raid():
    game = ProjectDriver(goblin=1)
    game.adopt("talking_door")
    for _ in range(2):
        assert "riddle" in only(game.raid(militia=1), BattleNoted).notes[0].words["en"]
        assert not [it for it in game.raid(militia=2) + game.master(Close()) if isinstance(it, BattleNoted)]


def test_fear_from_a_delegated_death_lasts_through_the_next_turn():
    game = ProjectDriver(goblin=1)
    game.adopt("delegation", "thief")
    game.fight("thief")
    rigged(game).battle(knight=2)
    assert game.capacity[0] == 16
    game.end_turn()
    assert game.capacity[0] == 15


def test_a_swarm_gives_no_orders():
    game = ProjectDriver(goblin=1)
    id = game.adopt("mouse_tide", "thief")
    game.campaign.settings.battle_mode = "live"
    game.fight("thief")
    game.lord(Attend(), "thief")
    game.lord(Use(effect=id), "thief")
    game.raid(war_horse=2)
    game.master(Close())
    with refused("lord-is-mute"):
        game.lord(SetTactics(briefings=[Briefing(orders=Orders(dice="burn"))]), "thief")
    game.lord(Use(effect=id), "thief")
    game.lord(SetTactics(briefings=[Briefing(orders=Orders(dice="burn"))]), "thief")
    assert game.campaign.tactics.orders.dice == "burn"
