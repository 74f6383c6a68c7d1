"""Followers' votes on the way."""

from engine.crawl.combat.fighting import Engage
from engine.crawl.ending import Leave
from engine.crawl.events import VotesSettled
from engine.crawl.exploring.walking import Cross, Go
from engine.crawl.party.gathering import Lead
from engine.crawl.party.owners import passed
from engine.crawl.party.using import Use
from tests.engine.crawl.driver import ANYA, BORYA, EGOR, GLEB, VERA, CrawlDriver


def test_a_majority_moves_the_party_and_the_leader_keeps_the_lead():
    delve = CrawlDriver("hall E hall", heroes=3).do(Go(to=1), by=BORYA).do(Go(to=2), by=VERA)
    assert (delve.crawl.at, delve.crawl.deadline) == (0, None)
    assert delve.refusal(Go(to=1), by=BORYA) == "vote-counted"
    assert delve.refusal(Go(to=9), by=BORYA) == "no-such-cell"
    delve.do(Go(to=1), by=VERA)
    assert delve.told(VotesSettled) == [VotesSettled(leader=None, backers=(BORYA, VERA))]
    assert (delve.crawl.at, delve.crawl.leader, delve.crawl.votes) == (1, ANYA.id, {})


def test_the_leader_waits_for_no_vote_and_votes_lapse_with_the_step():
    delve = CrawlDriver("hall E hall", heroes=3).do(Go(to=1), by=BORYA).do(Go(to=2))
    assert delve.told(VotesSettled) == [VotesSettled(leader=ANYA, backers=())]
    assert delve.do(Go(to=1), by=VERA).crawl.at == 2
    assert delve.do(Go(to=1)).told(VotesSettled) == [VotesSettled(leader=ANYA, backers=(VERA,))]
    assert not delve.do(Go(to=0)).told(VotesSettled)


def test_half_is_no_majority_and_neither_sleepers_nor_the_dead_are_counted():
    assert CrawlDriver("E hall", heroes=2).do(Go(to=1), by=BORYA).crawl.at == 0
    for change, at in (({}, 0), ({"asleep": True}, 1), ({"hp": 0}, 1)):
        delve = CrawlDriver("E hall", heroes=4)
        vars(delve.hero(GLEB)).update(change)
        assert delve.do(Go(to=1), by=BORYA).do(Go(to=1), by=VERA).crawl.at == at


def test_crossing_attacking_and_leaving_are_voted_on_too():
    def carried(delve, command, *rolls):
        before = delve.tavern.turn
        assert delve.do(command, by=BORYA).tavern.turn == before
        return delve.do(command, *rolls, by=VERA)

    delve = CrawlDriver("E pit", heroes=3, carrying=["rope"]).do(Go(to=1)).do(Cross(), by=VERA)
    assert (carried(delve, Cross(tool="rope"), 6).crawl.at, delve.hp) == (1, [10, 10, 10])
    delve = CrawlDriver("E rat", heroes=3, carrying=["torch"]).do(Use(item="torch"), 6).do(Go(to=1))
    assert carried(delve, Engage()).crawl.phase == "fight"
    assert carried(CrawlDriver("E hall", heroes=3), Leave()).crawl is None


def test_a_vote_follows_its_hero_and_is_dropped_when_they_take_the_lead():
    delve = CrawlDriver("E hall", heroes=3).do(Go(to=1), by=BORYA)
    assert list(passed(delve.tavern, BORYA.id, EGOR).crawl.votes) == [EGOR.id]
    assert delve.do(Lead(to=BORYA.id)).crawl.votes == {}
