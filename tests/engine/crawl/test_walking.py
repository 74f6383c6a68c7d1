from engine.crawl.combat.fighting import Engage, Strike
from engine.crawl.ending import Leave
from engine.crawl.events import Found, Glimpsed, Halted, Sneaked
from engine.crawl.exploring.walking import Cross, Go
from engine.crawl.party.heroes import stats
from engine.crawl.party.using import Use
from tests.engine.crawl.driver import BOOK, BORYA, HIT, SCALED, CrawlDriver

TORCH = Use(item="torch")


def face_up(delve):
    return [number for number, cell in enumerate(delve.crawl.cells) if cell.face_up]


def test_a_step_turns_one_card_and_it_stays_up():
    delve = CrawlDriver("E hall hall").do(Go(to=1)).do(Go(to=0))
    assert (face_up(delve), delve.hp) == ([0, 1], [10])


def test_no_walk_leads_over_a_face_down_card_or_off_the_map():
    delve = CrawlDriver("E hall hall")
    refusals = [delve.refusal(Go(to=cell)) for cell in (2, 3, -1, 0)]
    assert refusals == ["no-known-way", "no-such-cell", "no-such-cell", "already-here"]


def test_walking_back_is_one_command_and_leaving_is_a_choice_made_on_the_entrance():
    delve = CrawlDriver("E hall hall hall").do(Go(to=1)).do(Go(to=2)).do(Go(to=3))
    assert delve.refusal(Leave()) == "not-at-the-exit"
    assert delve.do(Go(to=0)).crawl.at == 0
    assert delve.do(Leave()).tavern.records[0].outcome == "escaped"


def test_a_long_walk_stops_short_of_a_known_trap_and_goes_on_when_told_again():
    delve = CrawlDriver("E blade hall hall").do(Go(to=1), 6).do(Go(to=2)).do(Go(to=3)).do(Go(to=0))
    assert (delve.crawl.at, delve.told(Halted)) == (2, [Halted(before=1)])
    assert delve.do(Go(to=0), 6).crawl.at == 0


def test_a_long_walk_stops_once_somebody_is_hurt():
    assert CrawlDriver("E blade hall").do(Go(to=1), 6).do(Go(to=2)).do(Go(to=0), 1).crawl.at == 1


def test_a_walk_goes_round_a_known_trap_if_it_can():
    delve = CrawlDriver("E blade hall / hall hall hall", carrying=["torch"]).do(TORCH).do(Go(to=3))
    assert [event.cell for event in delve.events] == [2, 4, 5, 3]


def test_everyone_saves_against_a_trap_on_4_and_defence_does_not_help():
    delve = CrawlDriver("E spikes", heroes=3, carrying=["buckler"]).do(Go(to=1), 3, 4, 1)
    assert delve.hp == [7, 10, 7]


def test_a_trap_fires_once_unless_it_repeats():
    assert CrawlDriver("E spikes").do(Go(to=1), 1).do(Go(to=0)).do(Go(to=1)).hp == [7]
    assert CrawlDriver("E blade").do(Go(to=1), 1).do(Go(to=0)).do(Go(to=1), 1).hp == [4]


def test_a_card_may_name_its_own_save_and_weaken_until_the_next_fight_ends():
    delve = CrawlDriver("E fumes rat").do(Go(to=1), 5).do(Go(to=2)).do(Strike(), *HIT, 1, 6)
    assert delve.crawl.beast.hp == 2
    delve.do(Strike(), *HIT, 1, 6).do(Strike(), *HIT)
    assert stats(BOOK, delve.hero()).attack == 3


def test_a_treasure_is_taken_once_and_its_gear_goes_to_whoever_lacks_it():
    delve = CrawlDriver("E chest", heroes=2, carrying=["padded_jack"]).do(Go(to=1))
    assert [hero.bag.gold for hero in delve.tavern.party] == [7, 7]
    assert delve.things(BORYA) == {"chainmail": 1}
    assert not delve.do(Go(to=0)).do(Go(to=1)).told(Found)


def test_a_larger_party_finds_more():
    delve = CrawlDriver("E shelf", heroes=5, book=SCALED).do(Go(to=1))
    assert [hero.bag.things["torch"] for hero in delve.tavern.party] == [1, 1, 1, 0, 0]


def test_a_spring_heals_but_not_above_the_maximum():
    delve = CrawlDriver("E spring", heroes=2)
    delve.hero().hp, delve.hero(BORYA).hp = 2, 9
    assert delve.do(Go(to=1)).hp == [5, 10]


def test_an_obstacle_stops_the_party_before_it_and_the_party_may_turn_away():
    delve = CrawlDriver("hall E pit").do(Go(to=2))
    assert (delve.crawl.at, delve.crawl.facing) == (0, 2)
    assert delve.refusal(Go(to=2)) == "obstacle-in-the-way"
    assert delve.do(Go(to=1)).refusal(Cross()) == "no-obstacle"


def test_one_rope_roll_takes_everyone_across_even_when_it_breaks():
    delve = CrawlDriver("E pit", heroes=2, carrying=["rope"]).do(Go(to=1)).do(Cross(tool="rope"), 4)
    assert (delve.crawl.at, delve.things()) == (1, {"rope": 1})
    delve.do(Go(to=0)).do(Go(to=1)).do(Cross(tool="rope"), 3)
    assert (delve.crawl.at, delve.things(), delve.hp) == (1, {}, [10, 10])


def test_a_better_rope_stands_in_for_the_common_one():
    delve = CrawlDriver("E pit", carrying=["spider_rope"]).do(Go(to=1)).do(Cross(tool="spider_rope"), 2)
    assert (delve.crawl.at, delve.things()) == (1, {"spider_rope": 1})


def test_every_obstacle_has_a_harmful_way_across():
    delve = CrawlDriver("E pit", heroes=2, carrying=["pick"]).do(Go(to=1))
    assert delve.refusal(Cross(tool="pick")) == "wrong-tool"
    assert delve.refusal(Cross(tool="rope")) == "nobody-has"
    assert (delve.do(Cross()).hp, delve.crawl.at) == ([8, 8], 1)


def test_a_pick_clears_rubble_for_good_and_is_kept():
    delve = CrawlDriver("E rubble", carrying=["pick"]).do(Go(to=1)).do(Cross(tool="pick"))
    delve.do(Go(to=0)).do(Go(to=1))
    assert (delve.crawl.at, delve.things()) == (1, {"pick": 1})


def test_supplies_are_used_up_when_a_card_asks_and_at_no_other_time():
    delve = CrawlDriver("E desert", carrying=["supplies"])
    assert delve.refusal(Use(item="supplies")) == "no-obstacle"
    delve.do(Go(to=1)).do(Cross(tool="supplies"))
    assert (delve.crawl.at, delve.things(), delve.hp) == (1, {}, [10])


def test_a_torch_turns_three_steps_along_passages_triggers_nothing_and_burns_out():
    delve = CrawlDriver("E spikes chest / . . pit / hall hall hall", carrying=["torch"]).do(TORCH)
    assert (face_up(delve), delve.things(), delve.hp, delve.crawl.at) == ([0, 1, 2, 3], {}, [10], 0)


def test_a_torch_is_not_wasted_on_what_is_already_seen():
    assert CrawlDriver("E hall", carrying=["torch"]).do(Go(to=1)).refusal(TORCH) == "nothing-to-light"


def test_each_monster_shown_comes_to_fight_on_1_to_3():
    delve = CrawlDriver("E rat ogre rat", carrying=["torch"]).do(TORCH, 3, 4, 1)
    assert [event.noticed for event in delve.told(Glimpsed)] == [True, False, True]
    assert (delve.crawl.foe, delve.do(Strike(), *HIT).crawl.foe) == (1, 3)
    assert delve.do(Strike(), *HIT).crawl.phase == "exploring"


def test_an_unaware_monster_may_be_passed_or_attacked():
    delve = CrawlDriver("E ogre hall", carrying=["torch"]).do(TORCH, 4).do(Go(to=2))
    assert (delve.crawl.at, delve.told(Sneaked)) == (2, [Sneaked(card="ogre")])
    assert delve.refusal(Engage()) == "nobody-to-fight"
    assert delve.do(Go(to=1)).do(Engage()).crawl.phase == "fight"
