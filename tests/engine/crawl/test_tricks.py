"""Smashing, distracting and covering. An ogre deals 4 to a newcomer, who deals 3."""

from itertools import product

import pytest

from engine.crawl.combat import odds
from engine.crawl.combat.duels import Challenge
from engine.crawl.combat.fighting import SetAuto, Strike
from engine.crawl.combat.fleeing import Flee
from engine.crawl.combat.tricks import Cover, Distract, Smash
from engine.crawl.command import CrawlContext
from engine.crawl.events import Died, Mauled, Struck
from engine.crawl.execute import execute
from engine.crawl.exploring.walking import Go
from tests.dice import ScriptedDice
from tests.engine.crawl import simulated_fights as fights
from tests.engine.crawl.driver import ANYA, BOOK, BORYA, HIT, MISS, VERA, CrawlDriver


def fight(card="ogre", heroes=2, **party):
    return CrawlDriver(f"E {card}", heroes, **party).do(Go(to=1))


def test_a_smash_adds_two_past_any_armour_and_its_answer_cannot_miss():
    delve = fight().do(Smash(), *HIT, *MISS)
    assert (delve.crawl.beast.hp, delve.hp) == (25, [6, 10])
    assert delve.refusal(Distract()) == "already-acted"
    assert delve.do(Strike(), *MISS, *MISS, by=BORYA).do(Strike(), *MISS, *MISS).hp == [6, 10]
    assert fight("golem").do(Smash(), *HIT, *MISS).crawl.beast.hp == 27
    assert fight("rat").do(Smash(), *HIT).hp == [10, 10]


def test_a_distraction_helps_one_blow_even_a_round_later_and_does_not_add_up():
    delve = fight().do(Distract(), 4, 3).do(Distract(), 5, 3, by=BORYA)
    assert (delve.crawl.beast.hp, delve.hp) == (30, [10, 6])
    assert delve.do(Strike(), 3, 4, *MISS).told(Struck)[0].throw.bonus == 1
    assert delve.do(Strike(), 3, 4, *MISS, by=BORYA).crawl.beast.hp == 27


def test_a_guard_faces_the_next_blow_at_the_weakest_whenever_it_comes():
    delve = fight(heroes=3)
    delve.hero(VERA).hp = 2
    delve.do(Strike(), *MISS, *MISS, by=VERA).do(Cover(), *MISS)
    assert delve.refusal(Cover(ward=VERA.id), by=BORYA) == "already-covered"
    assert delve.refusal(Cover(ward=BORYA.id), by=BORYA) == "not-yourself"
    delve.do(Strike(), *MISS, *MISS, by=BORYA).do(Smash(), *MISS, *MISS, by=VERA)
    assert (delve.hp, delve.crawl.fight.guards) == ([6, 10, 2], {})
    assert fight(heroes=1).refusal(Cover()) == "nobody-to-cover"


def test_one_sweep_meets_each_hero_in_their_own_stance():
    def swept(*dice):
        delve = fight("drake", heroes=3).do(Cover(ward=BORYA.id)).do(Strike(), *MISS, by=BORYA)
        return delve.do(Smash(), *MISS, *dice, by=VERA)

    assert [swept(*dice).hp for dice in (MISS, (4, 3), HIT)] == [[10, 10, 6], [10, 10, 6], [2, 10, 6]]
    assert swept(4, 3).told(Mauled)[0].parried == (ANYA,)


@pytest.mark.parametrize("failed_flight", [False, True])
def test_a_guard_who_falls_before_their_turn_neither_acts_nor_is_answered(failed_flight):
    delve = fight().do(Strike(), *MISS, *MISS).do(Cover(), *MISS, by=BORYA)
    delve.hero(BORYA).hp = 1
    delve.hero(BORYA).auto = 0
    if failed_flight:
        delve.do(Flee(), *MISS, *HIT)
    else:
        delve.hero().hp = 5  # automatic attacks stop after this round
        delve.do(SetAuto(floor=4), *MISS, *HIT, *MISS, *HIT)
    assert delve.told(Died) == [Died(hero=BORYA)]
    assert all(each.hero == ANYA for each in delve.told(Struck))


def test_a_duel_has_no_tricks():
    delve = CrawlDriver("E hall", heroes=2).do(Challenge(rival=BORYA.id))
    assert delve.do(Challenge(rival=ANYA.id), *HIT, by=BORYA).refusal(Smash()) == "no-tricks-in-a-duel"


@pytest.mark.parametrize(("card", "smash"), [("ogre", False), ("rat", False), ("rat", True)])
def test_the_odds_shown_are_those_of_every_fall_of_the_dice(card, smash):
    charm = next(id for id, item in BOOK.items.items() if item.kind == "gear" and "dodge" in item.luck)
    delve = fight(card, carrying=[charm]).do(Distract(), *MISS, by=BORYA)

    def table(*rolls):
        return CrawlContext(delve.tavern.model_copy(deep=True), BOOK, ScriptedDice(*rolls), delve.now, ANYA)

    hits = wounds = 0
    # A strike and its answer are thrown apart, so 36 falls of each are all there is to count.
    for fall in product(range(1, 7), repeat=2):
        execute(ctx := table(*fall, *MISS), Smash() if smash else Strike())
        hits += bool(ctx.events[0].damage)
        execute(ctx := table(*MISS, *fall), Smash() if smash else Strike())
        wounds += ctx.hero.hp < 10
    lives = 1 - hits / 36 if card == "rat" else 1
    assert odds.to_hit(table(), delve.hero(), distracted=True) == pytest.approx(hits / 36)
    assert odds.risk_of_striking(table(), delve.hero(), smash=smash) == pytest.approx(lives * wounds / 36)


def test_choosing_well_beats_every_habit():
    """`tests.benchmarks.crawl_fights` has more fights, and the situation in which each move is best."""
    delve = fights.situation("late_cellarer", [10, 6, 2])
    best = fights.cost(delve, fights.choose_well, 80)
    assert all(best < fights.cost(delve, habit, 80) for habit in (fights.attack, fights.smash))
