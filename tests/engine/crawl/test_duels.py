from engine.crawl.combat.duels import Challenge, Decline
from engine.crawl.combat.fighting import SetAuto, Strike
from engine.crawl.combat.fleeing import Flee
from engine.crawl.ending import Leave
from engine.crawl.events import CrawlEnded, DuelBegan, DuelCalledOff
from engine.crawl.exploring.walking import Go
from engine.crawl.party.death import Claim
from engine.crawl.party.using import Give, Use
from tests.engine.crawl.driver import ANYA, BORYA, HIT, MISS, VERA, CrawlDriver

CALL_BORYA, CALL_ANYA = Challenge(rival=BORYA.id), Challenge(rival=ANYA.id)


def duel(*rolls, heroes=2, **party):
    return CrawlDriver("E hall", heroes, **party).do(CALL_BORYA).do(CALL_ANYA, *(rolls or HIT), by=BORYA)


def test_a_duel_needs_both_heroes_consent():
    delve = CrawlDriver("E hall", heroes=2).do(CALL_BORYA)
    assert delve.refusal(Strike()) == "not-now-exploring"
    assert delve.do(Decline(), by=BORYA).do(CALL_ANYA, by=BORYA).crawl.duel is None
    assert delve.refusal(CALL_ANYA) == "not-yourself"


def test_a_challenge_lapses_when_the_party_moves():
    delve = CrawlDriver("E hall", heroes=2).do(CALL_BORYA).do(Go(to=1))
    assert delve.refusal(Decline(), by=BORYA) == "no-challenge"


def test_the_higher_die_starts_and_ties_are_rerolled():
    order = duel(4, 4, 2, 5).told(DuelBegan)[0].order
    assert [(each.hero, each.rolls) for each in order] == [(BORYA, (4, 5)), (ANYA, (4, 2))]


def test_duellists_take_turns_while_the_rest_wait():
    delve = duel(heroes=3)
    assert delve.refusal(Strike(), by=BORYA) == "rivals-turn"
    assert delve.refusal(Strike(), by=VERA) == delve.refusal(Go(to=1)) == "not-now-duel"
    assert delve.do(Strike(), 3, 3).do(Strike(), 2, 3, by=BORYA).hp == [10, 8, 10]


def test_the_survivor_inherits():
    delve = duel(*MISS, carrying=["rope"])
    delve.hero().hp = 2
    delve.do(Strike(), *HIT, by=BORYA)
    assert (delve.crawl.phase, delve.crawl.leader, delve.things(BORYA)) == (
        "exploring",
        BORYA.id,
        {"rope": 1},
    )


def test_borrowed_kit_goes_back_whoever_ends_up_with_it_and_won_gold_is_no_find():
    delve = CrawlDriver(heroes=3)
    delve.hero().bag.things["rope"], delve.hero().bag.gold = 1, 50
    delve.descend("E hall")
    delve.do(Give(item="torch", to=ANYA.id), by=VERA).do(CALL_BORYA).do(CALL_ANYA, *MISS, by=BORYA)
    delve.hero().hp = 1
    delve.do(Strike(), *HIT, by=BORYA).do(Claim(items=("rope", "torch", "healing_potion")), by=BORYA)
    assert delve.do(Claim(done=True), by=VERA).things(BORYA) == {"rope": 3, "torch": 3, "healing_potion": 2}
    delve.do(Leave(), by=BORYA)
    assert (delve.things(BORYA), delve.things(VERA), delve.told(CrawlEnded)[0].gold) == ({"rope": 1}, {}, 0)


def test_scrolls_work_on_a_rival_except_sleep():
    delve = duel(carrying=["frost_scroll", "sleep_scroll"])
    assert delve.refusal(Use(item="sleep_scroll")) == "spell-needs-a-monster"
    delve.do(Use(item="frost_scroll")).do(Strike(), *HIT).do(Strike(), *HIT)
    assert (delve.hp, delve.crawl.duel.turn) == ([10, 4], BORYA.id)


def test_flight_ends_a_duel_or_costs_the_turn():
    delve = duel().do(Flee(), 2, 3)
    assert delve.do(Flee(), 3, 3, by=BORYA).crawl.phase == "exploring"


def test_a_silent_duellist_strikes_by_timeout_and_two_are_parted():
    delve = duel().wait(*HIT, minutes=10)
    assert delve.hp == [10, 8]
    assert delve.wait(minutes=10).told(DuelCalledOff)


def test_automatic_attacks_work_in_a_duel_down_to_their_floor():
    delve = duel().do(SetAuto(floor=8), *HIT)
    assert delve.hp == [10, 8]
    assert delve.do(Strike(), *HIT, by=BORYA).hp == [8, 8]
    assert delve.refusal(Strike(), by=BORYA) == "rivals-turn"
    assert delve.refusal(SetAuto(floor=8)) == "too-hurt-for-auto"


def test_automatic_attacks_that_were_set_against_monsters_strike_no_rival():
    delve = CrawlDriver("E hall", heroes=2).do(SetAuto(floor=0)).do(CALL_BORYA)
    assert delve.do(CALL_ANYA, *HIT, by=BORYA).hp == [10, 10]
    assert delve.hero().auto is None
