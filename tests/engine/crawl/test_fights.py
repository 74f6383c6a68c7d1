from itertools import product

import pytest

from engine.crawl.combat.fighting import SetAuto, Strike
from engine.crawl.events import Dozed, Drank, Mauled, Reeled, Struck
from engine.crawl.exploring.walking import Go
from engine.crawl.party.heroes import stats
from engine.crawl.party.using import Give, Use
from tests.engine.crawl.driver import BOOK, BORYA, HIT, MISS, SCALED, VERA, CrawlDriver

POTION = Use(item="healing_potion")


def fight(monster="ogre", **party):
    return CrawlDriver(f"E {monster} hall", **party).do(Go(to=1))


def test_stepping_on_a_monster_forces_a_fight_in_which_heroes_go_first():
    delve = fight()
    assert (delve.crawl.phase, delve.hp) == ("fight", [10])
    assert delve.refusal(Go(to=2)) == "not-now-fight"


def test_the_striker_wins_ties_so_21_of_the_36_throws_land_either_way():
    rounds = [fight().do(Strike(), *dice, *dice) for dice in product(range(1, 7), repeat=2)]
    assert sum(delve.crawl.beast.hp < 30 for delve in rounds) == 21
    assert sum(delve.hp < [10] for delve in rounds) == 21


def test_damage_is_attack_less_defence():
    delve = fight().do(Strike(), *HIT, *HIT)
    assert (delve.crawl.beast.hp, delve.hp) == (27, [6])


def test_damage_is_at_least_1_both_ways():
    delve = fight("golem").do(Strike(), *HIT, *HIT)
    assert (delve.crawl.beast.hp, delve.hp) == (29, [9])


def test_each_hero_acts_once_in_any_order_and_is_answered_at_once():
    delve = fight(heroes=3).do(Strike(), *HIT, *HIT, by=VERA)
    assert (delve.hp, delve.refusal(Strike(), by=VERA)) == ([10, 10, 6], "already-acted")
    delve.do(Strike(), *HIT, *MISS).do(Strike(), *HIT, *HIT, by=BORYA)
    assert (delve.crawl.beast.hp, delve.hp, delve.crawl.fight.round) == (21, [10, 6, 6], 2)


def test_the_answer_goes_to_whoever_acted_and_not_to_whoever_drank():
    delve = fight(heroes=2, carrying=["rage_potion"])
    assert delve.do(Use(item="rage_potion", on=BORYA.id), *HIT).hp == [6, 10]


def test_a_round_goes_on_without_a_hero_whom_the_answer_kills():
    delve = fight(heroes=2)
    delve.hero().hp = 1
    assert delve.do(Strike(), *MISS, *HIT).crawl.leader == BORYA.id
    assert delve.do(Strike(), *MISS, *MISS, by=BORYA).crawl.fight.round == 2


def test_a_monster_that_sweeps_answers_everyone_with_one_blow():
    delve = fight("drake", heroes=2).do(Strike(), *HIT)
    assert delve.do(Strike(), *HIT, *HIT, by=BORYA).hp == [6, 6]


def test_frost_costs_the_monster_two_answers_in_a_party_too():
    delve = fight(heroes=3, carrying=["frost_scroll"]).do(Use(item="frost_scroll"))
    assert delve.do(Strike(), *MISS, by=BORYA).do(Strike(), *MISS, *HIT, by=VERA).hp == [10, 10, 6]


def test_a_slain_monster_does_not_answer_drops_its_loot_and_stays_dead():
    delve = fight("rat").do(Strike(), *HIT).do(Go(to=0)).do(Go(to=1))
    assert (delve.crawl.phase, delve.hero().bag.gold, delve.crawl.slain) == ("exploring", 5, ["rat"])


def test_a_larger_party_meets_more_hit_points_and_not_harder_blows():
    one, five = (fight(heroes=size, book=SCALED).crawl.beast for size in (1, 5))
    assert [(beast.hp, beast.attack) for beast in (one, five)] == [(30, 5), (150, 5)]


@pytest.mark.parametrize(
    ("monster", "heroes_hp", "own_hp"),
    [("ghost", [5, 5], 24), ("leech", [6, 6], 28), ("troll", [6, 6], 25)],
)
def test_a_monster_does_what_its_card_says(monster, heroes_hp, own_hp):
    delve = fight(monster, heroes=2).do(Strike(), *HIT, *HIT).do(Strike(), *HIT, *HIT, by=BORYA)
    assert (delve.hp, delve.crawl.beast.hp) == (heroes_hp, own_hp)


def test_only_the_best_weapon_and_armour_count_and_a_charm_counts_once():
    gear = ["rune_axe", "short_sword", "padded_jack", "chainmail", "buckler", "dragon_heart", "dragon_heart"]
    assert stats(BOOK, CrawlDriver("E hall", carrying=gear).hero()) == (17, 6, 3)


def test_armour_given_away_takes_its_hit_points_along():
    delve = CrawlDriver("E hall", heroes=2, carrying=["padded_jack"])
    delve.hero().hp = 13
    assert delve.do(Give(item="padded_jack", to=BORYA.id)).hp == [10, 10]


def test_unique_items_add_to_the_die():
    delve = fight(carrying=["rat_crown", "auditors_monocle"]).do(Strike(), 3, 4, 4, 4)
    assert (delve.crawl.beast.hp, delve.hp) == (27, [10])
    assert CrawlDriver("E spikes", carrying=["rabbit_foot"]).do(Go(to=1), 3).hp == [10]


def test_the_loaded_die_throws_a_1_again_but_only_once():
    assert fight(carrying=["loaded_die"]).do(Strike(), 1, 5, 5, *MISS).crawl.beast.hp == 27
    assert fight(carrying=["loaded_die"]).do(Strike(), 1, 1, 2, *MISS).crawl.beast.hp == 30


def test_a_potion_takes_the_place_of_a_strike_and_is_gone():
    delve = fight(carrying=["healing_potion"]).do(Strike(), *MISS, *HIT).do(POTION, *MISS)
    assert (delve.hp, delve.things(), delve.crawl.fight.round) == ([10], {}, 3)


def test_a_potion_works_outside_a_fight_and_on_a_companion_but_is_never_wasted():
    delve = CrawlDriver("E spikes", heroes=2, carrying=["healing_potion"]).do(Go(to=1), 6, 1)
    assert delve.refusal(POTION) == "not-hurt"
    assert delve.refusal(POTION, by=BORYA) == "not-carried"
    assert delve.do(Use(item="healing_potion", on=BORYA.id)).hp == [10, 10]


def test_a_potions_boost_lasts_one_fight():
    delve = CrawlDriver("E rat", carrying=["rage_potion", "stone_potion"])
    delve.do(Use(item="rage_potion")).do(Use(item="stone_potion")).do(Go(to=1))
    assert stats(BOOK, delve.hero()) == (10, 5, 3)
    assert stats(BOOK, delve.do(Strike(), *HIT).hero()) == (10, 3, 1)


def test_a_scroll_needs_no_roll_ignores_defence_and_is_gone():
    delve = fight("golem", carrying=["spark_scroll"]).do(Use(item="spark_scroll"), *MISS)
    assert (delve.crawl.beast.hp, delve.things()) == (26, {})


def test_a_hostile_scroll_needs_a_foe_and_a_torch_needs_peace():
    assert (
        CrawlDriver("E hall", carrying=["spark_scroll"]).refusal(Use(item="spark_scroll"))
        == "spell-needs-a-foe"
    )
    assert fight(carrying=["torch"]).refusal(Use(item="torch")) == "not-now-fight"


def test_frost_costs_the_monster_two_blows():
    delve = fight(carrying=["frost_scroll"]).do(Use(item="frost_scroll"))
    assert delve.told(Reeled)
    assert delve.do(Strike(), *MISS).told(Reeled)
    assert delve.do(Strike(), *MISS, *HIT).hp == [6]


def test_sleep_ends_the_fight_and_lets_the_party_pass():
    delve = fight(carrying=["sleep_scroll"]).do(Use(item="sleep_scroll")).do(Go(to=2)).do(Go(to=0))
    assert (delve.crawl.at, delve.crawl.beasts[1].hp) == (0, 30)


def test_mending_heals_the_whole_party():
    delve = CrawlDriver("E spikes", heroes=2, carrying=["mending_scroll"])
    assert delve.refusal(Use(item="mending_scroll")) == "nobody-hurt"
    assert delve.do(Go(to=1), 1, 1).do(Use(item="mending_scroll")).hp == [10, 10]


def test_automatic_attacks_stop_at_the_chosen_hp():
    delve = fight("golem").do(SetAuto(floor=7), then=6)
    assert (delve.hp, len(delve.told(Struck)), delve.tavern.crawl.deadline) == ([7], 3, None)
    assert delve.refusal(SetAuto(floor=7)) == "too-hurt-for-auto"
    assert delve.refusal(SetAuto(floor=10)) == "bad-floor"


def test_automatic_attacks_stop_a_blow_short_of_death_unless_the_floor_is_0():
    assert fight().do(SetAuto(floor=1), then=6).hp == [2]
    assert fight().do(SetAuto(floor=0), then=6).tavern.records[0].outcome == "wiped"


def test_the_leaders_automatic_attacks_end_with_the_fight_and_a_followers_do_not():
    delve = fight("rat", heroes=2).do(SetAuto(floor=4), by=BORYA).do(SetAuto(floor=4), *HIT)
    assert [hero.auto for hero in delve.tavern.party] == [None, 4]


def test_a_round_has_no_time_limit_until_somebody_is_kept_waiting():
    delve = fight(heroes=2).wait(hours=40)
    assert (delve.events, delve.crawl.fight.round) == ([], 1)


def test_a_silent_hero_strikes_by_timeout_and_is_not_waited_for_until_they_speak():
    delve = fight(heroes=2).do(Strike(), *MISS, *MISS)
    assert delve.wait(minutes=4).events == []
    assert delve.wait(*HIT, *MISS, minutes=1).told(Dozed) == [Dozed(heroes=(BORYA,))]
    assert delve.do(Strike(), *MISS, *MISS, *HIT, *MISS).told(Mauled)
    delve.do(Strike(), *MISS, *MISS, by=BORYA)
    assert not delve.hero(BORYA).asleep


def test_a_sleeper_at_deaths_door_drinks_a_potion():
    delve = fight(heroes=2, carrying=["healing_potion"])
    delve.hero().hp = 4
    delve.do(Strike(), *MISS, *MISS, by=BORYA).wait(*MISS, minutes=5)
    assert (delve.told(Drank)[0].healed, delve.things()) == (5, {})


def test_sleepers_are_not_fought_to_the_death_once_nobody_is_awake():
    delve = fight(heroes=2)
    delve.hero().hp = 1
    delve.do(Strike(), *MISS, *MISS).wait(*MISS, *MISS, minutes=5).do(Strike(), *MISS, *HIT)
    assert (delve.hp, delve.crawl.phase, delve.crawl.deadline) == ([0, 10], "fight", None)
