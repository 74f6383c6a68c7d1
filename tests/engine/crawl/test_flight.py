from engine.crawl.combat.fighting import Engage, SetAuto, Strike
from engine.crawl.combat.fleeing import Flee, Stand
from engine.crawl.events import Abandoned, CaughtUp, CrawlEnded, PursuerTrapped, ShakenOff
from engine.crawl.exploring.walking import Cross, Go
from engine.crawl.party.using import Use
from tests.engine.crawl.driver import BORYA, HIT, MISS, VERA, CrawlDriver


def walked(plan, *saves, **party):
    """To the end of a straight passage, across whatever lies in it."""
    delve = CrawlDriver(plan, **party)
    for cell, card in enumerate(plan.split()[1:], 1):
        delve.do(Go(to=cell), *(saves if card == "blade" else ()))
        if delve.crawl.facing:
            delve.do(Cross())
    return delve


def test_an_equal_roll_gets_the_party_one_cell_back_with_the_monster_behind_it():
    delve = walked("E hall hall ogre").do(Flee(), 3, 3)
    assert (delve.crawl.phase, delve.crawl.at, delve.crawl.beast.at, delve.hp) == ("chase", 2, 3, [10])


def test_one_roll_serves_all_and_a_failure_spends_the_round():
    delve = walked("E ogre", heroes=2).do(Flee()).do(Flee(), 2, 3, *HIT, *HIT, by=BORYA)
    assert (delve.crawl.at, delve.crawl.fight.round, delve.hp) == (1, 2, [6, 6])


def test_a_failure_brings_no_second_answer_to_a_hero_who_has_acted():
    delve = walked("E ogre", heroes=2).do(Strike(), *MISS, *HIT).do(Flee(), by=BORYA)
    assert delve.do(Flee(), *MISS, *HIT).hp == [6, 6]


def test_one_voice_against_keeps_everyone_in_the_fight_for_this_round():
    delve = walked("E ogre", heroes=3).do(Flee()).do(Flee(), by=BORYA)
    assert delve.refusal(Flee(), by=BORYA) == "already-voted"
    assert delve.refusal(Strike(), by=VERA) == "not-now-vote"
    assert delve.do(Stand(), by=VERA).refusal(Flee()) == "flight-refused"
    assert delve.do(Strike(), *HIT, *MISS).crawl.beast.hp == 27


def test_a_hero_who_has_acted_cannot_call_for_flight_but_has_a_vote():
    delve = walked("E hall ogre", heroes=2).do(Strike(), *MISS, *MISS)
    assert delve.refusal(Flee()) == "already-acted"
    assert delve.do(Flee(), by=BORYA).do(Flee(), *HIT).crawl.phase == "chase"


def test_silence_consents():
    assert walked("E hall ogre", heroes=2).do(Flee()).wait(*HIT, minutes=5).crawl.phase == "chase"
    on_auto = walked("E hall ogre", heroes=2).do(SetAuto(floor=4), by=BORYA)
    assert on_auto.do(Flee(), *HIT).crawl.phase == "chase"


def test_the_cowards_boots_help():
    assert walked("E hall ogre", carrying=["cowards_boots"]).do(Flee(), 2, 4).crawl.phase == "chase"


def test_the_monster_follows_to_the_exit_halts_there_and_keeps_its_wounds():
    delve = walked("E hall hall ogre").do(Strike(), *HIT, *MISS).do(Flee(), *HIT).do(Go(to=0))
    assert (delve.crawl.phase, delve.told(ShakenOff)) == ("exploring", [ShakenOff(card="ogre", at="exit")])
    assert delve.do(Go(to=1)).crawl.beast.hp == 27


def test_the_pursuer_saves_against_an_armed_trap_like_a_hero():
    def chased_over_a_blade(roll):
        return walked("E hall blade ogre", 6).do(Flee(), *HIT, 6).do(Go(to=1), roll)

    assert [chased_over_a_blade(roll).crawl.beast.hp for roll in (3, 4)] == [27, 30]


def test_a_trap_may_kill_the_pursuer():
    delve = walked("E hall blade rat", 6).do(Flee(), *HIT, 6).do(Go(to=1), 1)
    assert (delve.crawl.phase, delve.crawl.slain) == ("exploring", ["rat"])


def test_a_sprung_trap_is_no_danger_to_the_pursuer():
    delve = CrawlDriver("E spikes ogre").do(Go(to=1), 6).do(Go(to=2)).do(Flee(), *HIT).do(Go(to=0))
    assert (delve.crawl.at, delve.told(PursuerTrapped)) == (0, [])


def test_the_pursuer_halts_at_an_obstacle():
    delve = walked("E pit hall ogre").do(Flee(), *HIT).do(Go(to=0)).do(Cross())
    assert delve.told(ShakenOff) == [ShakenOff(card="ogre", at="obstacle")]
    assert (delve.crawl.at, delve.crawl.beasts[3].at) == (1, 2)


def test_fleeing_straight_into_an_obstacle_uses_the_best_means_to_hand():
    delve = walked("E pit ogre", carrying=["rope"]).do(Flee(), *HIT, 1)
    assert (delve.crawl.at, delve.crawl.phase, delve.things(), delve.hp) == (1, "exploring", {}, [8])


def test_there_is_no_time_to_dig_in_a_chase():
    delve = walked("E rubble hall ogre", carrying=["pick"]).do(Flee(), *HIT).do(Go(to=1))
    assert delve.refusal(Cross(tool="pick")) == "no-time-to-dig"


def test_the_pursuer_catches_a_party_that_turns_back_or_aside():
    for turn in (Engage(), Go(to=2), Go(to=3)):
        delve = CrawlDriver("E hall ogre / . hall .").do(Go(to=1)).do(Go(to=2)).do(Flee(), *HIT).do(turn)
        assert (delve.crawl.phase, delve.crawl.at, delve.crawl.cells[3].face_up) == ("fight", 1, False)


def test_the_pursuer_catches_a_party_that_stops_to_drink_or_dawdles():
    def chase():
        return walked("E hall ogre", carrying=["rage_potion"]).do(Flee(), *HIT)

    assert chase().do(Use(item="rage_potion")).told(CaughtUp)
    assert not chase().wait(minutes=29).told(CaughtUp)
    assert chase().wait(minutes=30).told(CaughtUp)


def test_a_second_flight_goes_on_towards_the_exit():
    delve = walked("E hall hall ogre").do(Flee(), *HIT).do(Engage()).do(Flee(), *HIT)
    assert (delve.crawl.at, delve.crawl.beast.at) == (1, 2)


def test_flight_from_the_entrance_leads_out():
    delve = CrawlDriver("E ogre", carrying=["torch"]).do(Use(item="torch"), 1).do(Flee(), *HIT)
    assert delve.told(CrawlEnded)[0].outcome == "escaped"


def test_a_party_silent_for_three_days_flees_and_walks_out_by_itself():
    delve = walked("E blade pit hall ogre", 6)
    assert delve.wait(hours=71).events == []
    delve.wait(*MISS, *MISS, *HIT, 1, hours=1)
    assert delve.told(Abandoned)
    assert (delve.tavern.records[0].outcome, delve.tavern.wake_at) == ("escaped", None)
