"""The trial on the master's card."""

import re

import pytest

BALLISTA = (
    r"item: made 1, every 2 turns, engine ballista, haulers 2"
    r"\nspecies: ballista, engine, HP 8, armour 10, size 2"
    r"\nwhen: action; to: farthest enemy; then: 2d6 piercing damage; limit: once per 2 rounds"
)


@pytest.fixture
def card(lords, real_trials):
    lords("Аня: /нанять 6 гоблинов")

    def card(rule, order="Вера: /ритуал"):
        lords(f"{order} Затея: {rule}")
        return lords("Мастер (dm): /очередь").text

    return card


def chances(text):
    return tuple(map(int, re.search(r"победа (\d+)% → >?(\d+)%", text).groups()))


def test_a_ballista_differs_from_armour_that_nothing_can_hit(card, lords):
    lords("Мастер: /набег 1 ополченец")
    ballista = card(BALLISTA, "Гена: /изобрести")
    before, after = chances(ballista)
    assert (25 <= before <= 75, before < after < 99, "🚨" in ballista) == (True, True, False)
    lords("Мастер: /отклонить 1")
    assert "выигрывает любой бой" in card("вся армия получает +30 к броне")


def test_the_trial_scales_the_raid_and_leaves_out_its_hidden_part(card, lords):
    lords("Мастер (dm): /набег 2 ополченца, hidden 2 копейщика")
    enemy = re.search(r"враг равный \((.*)\)", card("вся армия получает +1 к урону"))[1]
    assert re.fullmatch(r"\d+ ополчен\w+", enemy)


def test_it_runs_long_enough_for_a_periodic_effect_and_warns_only_of_a_large_one(card):
    skeletons = card("when: every 3 turns; then: recruit skeleton free")
    assert ("За 6 ходов в армию придут: 2 скелета" in skeletons, "⚠️" in skeletons) == (True, False)
    assert chances(skeletons)[1] > 80
    assert "придут: 1 скелет" in card("when: every 10 turns; then: recruit skeleton free")
    gold = card("when: turn start; then: gold +1")
    assert ("+6 🪙" in gold, "⚠️" in gold) == (True, False)
    assert "расти без конца" in card("when: turn start; then: gold +10")


def test_a_rule_that_never_comes_into_play_is_warned_of(card):
    assert "ни разу ничего не изменило" in card("when: hit; if: target is undead; then: damage +1")


def test_a_sixth_bonus_shows_the_other_five(card, lords):
    for number, stat in enumerate(["попаданию", "урону", "броне", "урону", "броне"], start=1):
        lords(f"Вера: /ритуал Песнь {'абвгд'[number - 1]}: вся армия получает +1 к {stat}")
        lords(f"Мастер: /одобрить {number}\nМастер: /закрыть")
    sixth = card("вся армия получает +1 к попаданию")
    assert "Уже действуют 5 бонусов" in sixth
    assert "до +2 к попаданию, +2 к урону, +2 к броне" in sixth
    now, then = map(int, re.search(r"от бонусов: \+(\d+)%, с этим \+(\d+)%", sixth).groups())
    assert 30 < now <= then
