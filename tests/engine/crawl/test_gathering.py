from engine.crawl.ending import Leave
from engine.crawl.events import CrawlEnded, Disbanded
from engine.crawl.exploring.walking import Go
from engine.crawl.party.gathering import Buy, ChooseDungeon, Descend, Join, Lead, PickKit, Withdraw
from engine.crawl.party.heroes import stats
from engine.crawl.party.using import Give, Use
from tests.engine.crawl.driver import ANYA, BOOK, BORYA, EGOR, VERA, CrawlDriver


def test_a_newcomer_sets_out_with_10_hp_attack_3_defence_1_and_the_usual_kit():
    delve = CrawlDriver().do(Descend())
    assert (delve.hero().hp, stats(BOOK, delve.hero())) == (10, (10, 3, 1))
    assert delve.things() == {"healing_potion": 1, "torch": 1, "rope": 1}
    assert (delve.crawl.dungeon, delve.crawl.at, delve.crawl.phase) == ("cellars", 0, "exploring")


def test_a_sixth_player_is_refused():
    assert CrawlDriver(heroes=5).refusal(Join(), by=EGOR) == "party-full"


def test_nobody_joins_twice_or_after_the_party_has_gone():
    assert CrawlDriver().refusal(Join()) == "already-in-party"
    assert CrawlDriver("E hall").refusal(Join(), by=BORYA) == "party-gone"


def test_an_outsider_gives_no_orders():
    assert CrawlDriver(heroes=0).refusal(Go(to=1)) == "no-crawl"
    assert CrawlDriver().refusal(Descend(), by=BORYA) == "join-first"
    assert CrawlDriver("E hall").refusal(Go(to=1), by=BORYA) == "not-in-party"


def test_a_pick_pushes_out_the_oldest_and_may_repeat():
    delve = CrawlDriver().do(PickKit(items=("pick",))).do(PickKit(items=("pick",)))
    assert delve.hero().picks == ("healing_potion", "pick", "pick")


def test_only_three_picks_and_only_from_the_kit():
    assert CrawlDriver().refusal(PickKit(items=("torch",) * 4)) == "too-many-picks"
    assert CrawlDriver().refusal(PickKit(items=("rune_axe",))) == "not-in-kit"


def test_only_the_leader_chooses_the_dungeon_and_the_next_party_heads_there_too():
    delve = CrawlDriver(heroes=2)
    assert delve.refusal(ChooseDungeon(dungeon="mine"), by=BORYA) == "leader-only"
    assert delve.refusal(ChooseDungeon(dungeon="moon")) == "no-such-dungeon"
    delve.do(ChooseDungeon(dungeon="mine")).do(Descend()).do(Leave()).do(Join())
    assert (delve.crawl.dungeon, delve.crawl.number) == ("mine", 2)


def test_a_withdrawing_leader_is_replaced_and_the_last_one_out_disbands_the_party():
    delve = CrawlDriver(heroes=2).do(Withdraw())
    assert (delve.crawl.party, delve.crawl.leader) == ([BORYA.id], BORYA.id)
    delve.do(Withdraw(), by=BORYA)
    assert (delve.crawl, delve.tavern.heroes, delve.tavern.records) == (None, {}, [])


def test_the_party_cannot_split_underground():
    assert CrawlDriver("E hall", heroes=2).refusal(Withdraw(), by=BORYA) == "party-cannot-split"


def test_a_gathering_that_is_silent_for_a_day_disbands():
    delve = CrawlDriver()
    assert delve.wait(hours=23).crawl
    assert delve.wait(hours=1).events == [Disbanded(by_clock=True)]
    assert delve.tavern.wake_at is None


def test_survivors_keep_their_loot_and_hand_back_the_kit():
    delve = CrawlDriver()
    delve.descend("E chest shelf")
    delve.do(Go(to=1)).do(Go(to=2)).do(Go(to=0)).do(Leave())
    assert (delve.things(), delve.hero().bag.gold) == ({"chainmail": 1, "torch": 1}, 7)
    delve.do(Join()).do(Descend())
    assert (delve.hero().hp, delve.things()["torch"]) == (12, 2)


def test_kit_is_spent_before_a_heros_own_and_stays_kit_in_other_hands():
    delve = CrawlDriver(heroes=2)
    delve.hero().bag.things["torch"] = 1
    delve.descend("E hall")
    delve.do(Use(item="torch")).do(Give(item="rope", to=BORYA.id)).do(Leave())
    assert (delve.things(ANYA), delve.things(BORYA)) == ({"torch": 1}, {})


def test_gold_buys_kit_for_keeps():
    delve = CrawlDriver()
    delve.hero().bag.gold = 20
    delve.do(Buy(item="healing_potion"))
    assert delve.refusal(Buy(item="torch")) == "too-poor"
    delve.do(Descend()).do(Leave())
    assert (delve.things(), delve.hero().bag.gold) == ({"healing_potion": 1}, 5)
    assert delve.told(CrawlEnded)[0].party[0].things == {}


def test_anyone_takes_the_lead_once_the_leader_has_been_silent_for_ten_minutes():
    delve = CrawlDriver("E hall hall", heroes=2)
    assert delve.wait(minutes=9).do(Go(to=1), by=BORYA).crawl.at == 0
    delve.wait(minutes=1).do(Go(to=1), by=BORYA)
    assert (delve.crawl.at, delve.crawl.leader) == (1, BORYA.id)
    assert delve.do(Go(to=2), by=ANYA).crawl.at == 1


def test_the_leader_may_hand_over():
    delve = CrawlDriver("E hall", heroes=2)
    assert delve.refusal(Lead(to=ANYA.id)) == "already-leading"
    assert delve.refusal(Lead(to=VERA.id)) == "no-such-companion"
    assert delve.do(Lead(to=BORYA.id)).crawl.leader == BORYA.id
