"""What is read of a player's own words."""

import re
from pathlib import Path

import pytest

from bot.parsing.keyword_form import parse_keywords
from bot.parsing.prose import read_proposal
from bot.views.effects import explain
from content.rulebook import bundled_rulebook, read_bundled
from content.texts import voice
from engine.campaign.projects.limits import is_plain_step
from engine.campaign.projects.using import Use
from tests.bot.chat_games.projects.queries import CLOSE
from tests.engine.battle.arena import HIT, MISS, Arena, dummy, lord, unit
from tests.engine.campaign.projects.driver import ProjectDriver, forged, invention

RULES = bundled_rulebook()
READINGS = [
    (row["kind"], text, row["gives"])
    for row in read_bundled(Path(__file__).with_name("readings.yaml"))
    for text in row["says"]
]


def read(text, kind="doctrine", rules=RULES):
    return read_proposal(text, kind, rules, "ru")


@pytest.mark.parametrize(("kind", "text", "gives"), READINGS, ids=range(len(READINGS)))
def test_common_phrasings_are_read_in_full(kind, text, gives):
    reading = read(text, kind)
    assert reading.unread == ()
    # The base lends only its names and ids.
    assert reading.effect == parse_keywords(gives, RULES, reading.effect.model_copy(update={"holder": None}))


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("мечи +1 к урону", forged(damage=1)),
        ("+1 к урону мечам", forged(damage=1)),
        ("Мечи: урон+1", forged(damage=1)),
        ("наточить мечи, плюс один урон", forged(damage=1)),
        ("swords +1 damage", forged(damage=1)),
        ("Копьям +1 на попадание", forged("spear", hit=1)),
        ("дубины +2 к урону, -1 к попаданию", forged("club", damage=2, hit=-1)),
        ("Тяжёлые дубины: урон +2, попадание −1", forged("club", damage=2, hit=-1)),
        ("clubs +2 damage and -1 to hit", forged("club", damage=2, hit=-1)),
        ("+1 к броне", forged("army", armor=1)),
    ],
)
def test_short_forms_are_plain_forge_steps(text, step):
    effect = read(text, "forge").effect
    assert (effect.held_by, effect.clauses) == (step.held_by, step.clauses)
    assert is_plain_step(effect)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Натиск: +1 к урону", "Натиск"),
        ("**Стена щитов.** +1 к броне", "Стена щитов"),
        ("«В атаку!» +1 к урону", "В атаку!"),
        ("Натиск — +1 к урону", "Натиск"),
        ("Ни шагу назад\n1. +1 к урону\n2. +1 к броне", "Ни шагу назад"),
        ("Лучники: скелеты получают +1 к попаданию", "Лучники"),
        ("Гоблины: +1 к урону", None),
        ("В обороне: +1 к броне", None),
        ("+1 к урону", None),
    ],
)
def test_a_name_is_told_from_a_subject_or_a_condition(text, name):
    reading = read(text)
    assert (reading.name, reading.unread) == (name, ())
    assert reading.effect.name["ru"].one == (name or text)


def test_no_reading_is_explained_with_a_word_of_the_rule_language():
    for kind, text, _ in READINGS:
        told = " ".join(explain(voice("ru"), RULES, read(text, kind).effect))
        assert all(word in text for word in re.findall("[a-z]+", told)), told


def test_a_name_alone_is_only_a_name():
    reading = read("Веселье")
    assert (reading.name, reading.effect, reading.unread) == ("Веселье", None, ())


def test_flavour_is_handed_back_as_written_and_the_rule_stands():
    reading = read("Пир. Убив врага, боец лечится на 1.  Зрелище   *так себе*, <b>право</b>!")
    assert reading.read == ("Убив врага, боец лечится на 1.",)
    assert reading.unread == ("Зрелище   *так себе*, <b>право</b>!",)


def test_keyword_lines_join_the_prose_around_them():
    reading = read("Серебро\nмечи +1 к попаданию\nкогда: попадание; если: цель нежить; то: урон +1", "forge")
    assert [clause.when for clause in reading.effect.clauses] == ["always", "dealing_damage"]
    assert (reading.name, reading.unread, reading.mistakes) == ("Серебро", (), ())


def test_a_wrong_keyword_line_is_unread_and_its_mistake_is_named():
    line = "когда: попадание; если: цель абырвалг; то: урон +1"
    reading = read(f"Серебро: {line}", "forge")
    assert (reading.effect, reading.unread) == (None, (line,))
    assert [mistake.code for mistake in reading.mistakes] == ["bad-effect"]


@pytest.mark.parametrize(
    "text",
    [
        "/зачаровать Туман\\nУсловие: только дома\\nВраги мажут, -1 к попаданию",
        "/зачаровать Кольцо. Предмет: даёт носителю +1 к урону",
        "/зачаровать Жаба\\nБроня: 12\\nХиты: 8\\nСвойства: прыгает высоко",
        "/зачаровать Капкан. Цель: случайный враг. Урон: 1д6 перед боем",
    ],
)
def test_prose_under_headings_that_are_keys_is_filed_as_any_other(table, text):
    table(f"Борис: {text}")
    (plan,) = table.campaign.projects.plans
    assert plan.draft.guess or plan.draft.effect.does_anything


def test_a_creature_that_is_named_in_passing_gets_its_names_forms():
    text = "Матка: 10 хитов, броня 10. Погибая, лопается на двух паучат с 1 хитом и бронёй 10"
    told = " ".join(explain(voice("ru"), RULES, read(text, "enchant").effect)).replace("ё", "е")
    assert "появляются 2 паучонка" in told
    assert "Паучонок — новый вид" in told


def test_species_invented_in_this_campaign_can_be_named():
    ogre = {"name": {"ru": {"one": "огр", "many": "огров"}}, "hp": 9, "armor": 9}
    rules = RULES.extended({"p1": invention("enchant", species={"ogre": ogre})})
    assert read("+1 к броне ограм", "forge", rules).effect.holder.species == "p1.ogre"


def test_no_more_clauses_are_read_than_an_effect_may_have():
    most = RULES.projects.most_clauses
    reading = read("Жадность. " + "Гоблины получают +1 к урону. " * (most + 2))
    assert most - 1 <= len(reading.effect.clauses) == len(reading.read) <= most
    assert len(reading.read + reading.unread) == most + 2


def test_a_lords_trait_answers_what_befalls_others():
    grief = read("Когда союзник погибает, Лорд получает +1 к попаданию", "trait").effect
    ours = [dummy("a", hp=1), lord("mage", "p1", rank=3, weapon="bow")]
    arena = Arena([*ours, dummy("b", rank=2)], [unit("x")], projects={"p1": grief})
    arena.play(MISS, HIT, 1).play(MISS, MISS)
    assert [roll.bonus for roll in arena.entries("hit_roll", who="mage")] == [0, 1]


def test_a_fading_bolt_leaps_until_it_is_spent():
    text = "Маг наносит 1d6 урона врагу, затем молния прыгает на другого врага, каждый раз на 1 слабее"
    theirs = [dummy(f"x{n}") for n in range(5)]
    arena = Arena([lord("mage")], theirs, projects={"p1": read(text, "enchant").effect}).play(3)
    assert sorted(20 - arena[f"x{n}"].hp for n in range(5)) == [0, 0, 1, 2, 3]


def test_a_loan_that_is_not_redeemed_is_called_in():
    text = "Получаем +10 власти на два хода. В конце срока жертвуем гоблина или навсегда теряем 3 власти."
    game = ProjectDriver()
    loan = game.adopt(read(text, "ritual").effect)
    before = game.capacity[1]
    game.lord(Use(effect=loan), "cleric")
    assert game.capacity[1] == before + 10
    game.end_turn(2)
    assert game.capacity[1] == before - 3


def test_a_creature_bred_in_plain_words_is_shown_with_its_attack_and_can_be_hired(table):
    card = table("Борис: /зачаровать хочу вывести огненную жабу, 8 хитов, броня 11, плюется огнем")
    assert all(part in card for part in ("«Огненная жаба»", "урон огнём", "в любом эшелоне", "8 хитов"))
    table(f"Мастер: /одобрить 1\n{CLOSE}\nБорис: /нанять 2 огненных жаб")
    assert list(table.army.values()) == [2]


def test_whoever_casts_and_then_skips_a_turn_is_the_one_who_skips():
    spell = read("раз за бой маг наносит 2 урона врагу, потом пропускает ход", "enchant").effect
    arena = Arena([lord("mage")], [dummy("x")], projects={"p1": spell}).play().play().play(MISS)
    assert (arena["x"].hp, len(arena.entries("hit_roll", who="mage"))) == (18, 1)


@pytest.mark.parametrize(
    ("wish", "name"),
    [
        ("хочу вывести огненную жабу,", "Огненная жаба"),
        ("Создаю болотного слизня:", "Болотный слизень"),
        ("выведем ледяного паука-волка —", "Ледяной паук-волк"),
        ("хочу создать гончую бездны.", "Гончая бездны"),
        ("новое существо: жаба,", "Жаба"),
        ("I want to breed a fire toad with", "Fire toad"),
    ],
)
def test_a_creature_is_named_by_the_wish_to_breed_it(wish, name):
    reading = read(f"{wish} 8 хитов, броня 11", "enchant")
    (species,) = reading.effect.species.values()
    assert (reading.name, species.name["ru"].one, species.hp, reading.unread) == (name, name, 8, ())
