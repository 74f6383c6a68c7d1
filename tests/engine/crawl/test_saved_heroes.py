"""What a change of rules, of cards or of owner does to a chat's heroes and its crawl."""

from content.crawlbook import bundled_crawlbook
from engine.crawl.book import Expansion, Scale
from engine.crawl.combat.fighting import Strike
from engine.crawl.ending import Leave
from engine.crawl.exploring.walking import Go
from engine.crawl.party.gathering import Descend, Join, PickKit
from engine.crawl.party.owners import can_pass, passed
from engine.crawl.renewal import forget_missing, with_numbers
from tests.engine.crawl.driver import ANYA, BORYA, EGOR, HIT, SCALED, CrawlDriver


def test_a_monster_of_the_released_rules_loses_its_harder_blow_and_keeps_its_share_of_wounds():
    released = SCALED.numbers.model_copy(update={"scales": (Scale(hp=2.3, attack=2, sweep=1, draws=2),) * 5})
    delve = CrawlDriver("E ogre", heroes=3, book=SCALED.model_copy(update={"numbers": released})).do(Go(to=1))
    delve.crawl.beast.hp, delve.crawl.beast.attack = 23, 7
    delve.book = with_numbers(delve.tavern, delve.book, SCALED.numbers)
    delve.do(Strike(), *HIT, *HIT)
    assert (delve.crawl.beast.hp, delve.crawl.beast.max_hp, delve.hp) == (27, 90, [6, 10, 10])


def test_without_a_pack_its_items_are_gone_and_the_next_party_goes_elsewhere():
    name = {"en": {"one": "x"}}
    pack = {
        "items": {"ladle": {"kind": "gear", "price": 1, "name": name}},
        "dungeons": {"closet": {"name": name, "maps": ["E##"], "deck": {}, "borrows": ["cellars"]}},
    }
    delve = CrawlDriver(heroes=0, book=SCALED.extended(Expansion.model_validate(pack)))
    delve.do(Join(dungeon="closet")).do(PickKit(items=("ladle",))).do(Descend()).do(Leave())
    delve.hero().bag.things.update(["ladle", "rope"])
    delve.book = bundled_crawlbook()
    forget_missing(delve.tavern, delve.book)
    assert delve.things() == {"rope": 1}
    assert delve.do(Join()).do(Descend()).crawl.dungeon == "cellars"


def test_a_hero_passes_to_another_person_in_mid_fight():
    delve = CrawlDriver("E ogre", heroes=2).do(Go(to=1)).do(Strike(), *HIT, *HIT)
    delve.tavern = passed(delve.tavern, ANYA.id, EGOR)
    assert (delve.crawl.leader, delve.tavern.host, delve.hero(EGOR).player) == (EGOR.id, EGOR.id, EGOR)
    assert delve.refusal(Strike(), by=EGOR) == "already-acted"


def test_two_heroes_become_one_with_the_things_of_both_but_not_underground():
    delve = CrawlDriver("E hall", heroes=2, carrying=["rope"])
    delve.hero(BORYA).bag.things["torch"], delve.hero(BORYA).bag.gold = 1, 5
    assert not can_pass(delve.tavern, ANYA.id, BORYA.id)
    assert can_pass(delve.do(Leave()).tavern, ANYA.id, BORYA.id)
    (hero,) = passed(delve.tavern, ANYA.id, BORYA).heroes.values()
    assert (hero.player, hero.bag.things, hero.bag.gold) == (BORYA, {"rope": 1, "torch": 1}, 5)
