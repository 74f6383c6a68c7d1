from collections import Counter

from engine.crawl.combat.fighting import Strike
from engine.crawl.combat.fleeing import Flee
from engine.crawl.ending import Leave
from engine.crawl.events import CrawlEnded, Disputed, Fate, GraveFound
from engine.crawl.exploring.walking import Go
from engine.crawl.party.death import Claim
from engine.crawl.party.gathering import Descend, Join
from tests.engine.crawl.driver import ANYA, BORYA, HIT, MISS, VERA, CrawlDriver


def bereaved(heroes=3, carrying=("rope", "rune_axe")):
    delve = CrawlDriver("E spikes", heroes, carrying)
    delve.hero().hp, delve.hero().bag.gold = 1, 5
    return delve.do(Go(to=1), 1, *[6] * (heroes - 1))


def wipe(delve, dungeon="cellars"):
    delve.do(Join(dungeon=dungeon)).descend("E spikes")
    delve.hero().hp, delve.hero().bag.gold = 1, 5
    return delve.do(Go(to=1), 1)


def graves_dealt(delve, dungeon):
    delve.do(Join(dungeon=dungeon), by=BORYA).do(Descend(), by=BORYA)
    return [number for number, cell in enumerate(delve.crawl.cells) if cell.card == "place_of_death"]


def test_the_dead_only_watch_and_the_lead_passes_on():
    delve = bereaved(heroes=2)
    assert (delve.refusal(Go(to=0)), delve.refusal(Join())) == ("dead", "already-in-party")
    assert delve.crawl.leader == BORYA.id


def test_a_sole_survivor_takes_everything_at_once():
    delve = bereaved(heroes=2)
    assert (delve.things(BORYA), delve.hero(BORYA).bag.gold) == ({"rope": 1, "rune_axe": 1}, 5)


def test_survivors_get_what_they_claim_and_split_the_gold():
    delve = bereaved()
    assert delve.refusal(Go(to=0), by=BORYA) == "not-now-sharing"
    assert delve.refusal(Claim(items=("torch",)), by=BORYA) == "not-in-spoils"
    delve.do(Claim(items=("rope", "rune_axe")), by=VERA).do(Claim(done=True), by=BORYA)
    assert (delve.things(BORYA), delve.things(VERA)) == ({}, {"rope": 1, "rune_axe": 1})
    assert [hero.bag.gold for hero in delve.tavern.living] == [3, 2]


def test_a_dispute_goes_to_the_higher_d6():
    axe = Claim(items=("rune_axe",), done=True)
    delve = bereaved().do(axe, by=BORYA).do(axe, 4, 4, 1, 2, by=VERA)
    assert delve.things(VERA)["rune_axe"] == 1
    assert "rune_axe" not in delve.things(BORYA)


def test_there_is_no_dispute_when_there_is_enough_to_go_round():
    rope = Claim(items=("rope",))
    delve = bereaved(carrying=["rope", "rope"]).do(rope, by=BORYA).do(rope, by=VERA)
    assert (delve.told(Disputed), delve.things(BORYA), delve.things(VERA)) == ([], {"rope": 1}, {"rope": 1})


def test_what_nobody_claims_in_time_is_dealt_round():
    delve = bereaved().wait(minutes=10)
    assert (delve.things(BORYA), delve.things(VERA)) == ({"rope": 1}, {"rune_axe": 1})
    assert not any(hero.asleep for hero in delve.tavern.living)


def test_sharing_waits_until_the_chase_is_over():
    delve = CrawlDriver("E hall ogre", heroes=3, carrying=["rope"]).do(Go(to=1)).do(Go(to=2))
    delve.hero().hp = 1
    delve.do(Strike(), *MISS, *HIT)
    assert delve.do(Flee(), by=BORYA).do(Flee(), *HIT, by=VERA).crawl.phase == "chase"
    assert delve.do(Go(to=0), by=BORYA).crawl.phase == "sharing"


def test_the_end_says_who_went_who_survived_how_deep_they_got_and_what_they_carried_out():
    delve = CrawlDriver("E rat spikes hall", heroes=2, carrying=["rope"]).do(Go(to=1)).do(Strike(), *HIT)
    delve.hero().hp = 1
    delve.do(Go(to=2), 1, 6).do(Go(to=0), by=BORYA).do(Leave(), by=BORYA)
    (end,) = delve.told(CrawlEnded)
    assert end.party == (
        Fate(hero=ANYA, survived=False, things={}, gold=0),
        Fate(hero=BORYA, survived=True, things={"rope": 1}, gold=10),
    )
    assert (end.outcome, end.depth, end.full_depth, end.turned, end.slain) == ("escaped", 2, 3, 2, ("rat",))
    assert list(delve.tavern.heroes) == [BORYA.id]


def test_a_wipe_leaves_a_place_of_death_in_that_dungeon_only():
    assert graves_dealt(wipe(CrawlDriver(heroes=0)), "crypt") == []
    assert len(graves_dealt(wipe(CrawlDriver(heroes=0)), "cellars")) == 1


def test_a_place_of_death_is_dealt_again_until_somebody_takes_it():
    delve = wipe(CrawlDriver(heroes=0))
    graves_dealt(delve, "cellars")
    delve.do(Leave(), by=BORYA)
    (grave,) = graves_dealt(delve, "cellars")
    cells = delve.crawl.cells
    cells[1].card, cells[1].grave = cells[grave].card, cells[grave].grave
    assert delve.do(Go(to=1), by=BORYA).told(GraveFound) == [GraveFound(names=("Anya",))]
    assert delve.things(BORYA) == {"healing_potion": 2, "torch": 2, "rope": 2}
    delve.do(Go(to=0), by=BORYA).do(Leave(), by=BORYA)
    assert (delve.things(BORYA), delve.hero(BORYA).bag.gold) == ({}, 5)
    assert graves_dealt(delve, "cellars") == []


def test_many_wipes_lose_nothing_and_do_not_grow_the_document():
    delve, sizes = CrawlDriver(heroes=0), []
    for _ in range(60):
        sizes.append(len(wipe(delve).tavern.model_dump_json()))
    graves = delve.tavern.graves
    assert sum((grave.bag.things for grave in graves), Counter()) == dict.fromkeys(
        ("healing_potion", "torch", "rope"), 60
    )
    assert (len(graves), sum(grave.bag.gold for grave in graves)) == (3, 300)
    assert sizes[-1] <= sizes[35] + 2


def test_whoever_has_been_away_longest_is_forgotten():
    delve = CrawlDriver(heroes=0)
    delve.book = delve.book.model_copy(
        update={"numbers": delve.book.numbers.model_copy(update={"most_heroes": 2})}
    )
    for player in (ANYA, BORYA, ANYA, VERA):
        delve.do(Join(), by=player).do(Descend(), by=player).do(Leave(), by=player)
    assert list(delve.tavern.heroes) == [ANYA.id, VERA.id]
