"""Plain explanations."""

import re

import pytest

from bot.parsing.keyword_form import looks_like_keywords
from bot.views.effects import CHEAT_TOPICS, cheat_sheet, explain
from content.texts import LANGUAGES, voice
from tests.bot.parsing.keyword_form.samples import BUNDLED, RULES, typed
from tests.engine.effects.random_effects import random_effect

UNTIDY = re.compile(r"[{}^|\[\]<>]|  | [,.;:)]|,[,.;:)]|\( |\(\)|None|True|False")


def told(text, language="ru", kind="trait"):
    return " ".join(explain(voice(language), RULES, typed(text, kind)))


def assert_is_prose(effect):
    for language in LANGUAGES:
        lines = explain(voice(language), RULES, effect)
        assert len(lines) >= len(effect.clauses) + len(effect.statuses)
        for line in lines:
            assert line[0] == line[0].upper(), line
            assert line.endswith("."), line
            assert not UNTIDY.search(line), line
            assert line.count("(") == line.count(")"), line


@pytest.mark.parametrize("seed", range(40))
def test_a_random_effect_has_an_explanation_in_both_languages(seed):
    assert_is_prose(random_effect(seed))


@pytest.mark.parametrize("id", BUNDLED)
def test_a_bundled_effect_is_explained_with_no_word_of_another_language(id):
    assert_is_prose(BUNDLED[id])
    assert not re.search("[a-z]", "".join(explain(voice("ru"), RULES, BUNDLED[id])))
    assert not re.search("[а-я_]", "".join(explain(voice("en"), RULES, BUNDLED[id])))


@pytest.mark.parametrize(
    ("text", "russian", "english"),
    [
        (
            "когда: попадание; если: цель нежить; то: урон +1",
            "При попадании, если цель — нежить, боец получает +1 к урону.",
            "On a hit, if the target is undead, the fighter gets +1 damage.",
        ),
        (
            "когда: удар; если: цель ранена и не Лорд; то: 2 урона огнём, отнять у цели 5 кубиков",
            "После попадания, если цель ранена и не Лорд, она получает 2 урона огнём и теряет 5 кубиков.",
            "After a hit, if the target is wounded and is not a Lord, it takes 2 fire damage"
            " and loses 5 extra dice.",
        ),
        (
            "когда: убийство; кому: самый слабый союзник где ранен; то: лечить 21;"
            " цена: 2 кубика; раз в 5 раундов",
            "Когда боец убивает, самый слабый союзник, который ранен, восстанавливает 21 хит."
            " Цена — 2 кубика. Не чаще раза в 5 раундов.",
            "When the fighter makes a kill, the weakest ally that is wounded regains 21 HP."
            " It costs 2 extra dice. At most once in 5 rounds.",
        ),
        (
            "когда: победа; то: нанять 5 гоблинов на 2 хода",
            "После победы в войско на 2 хода приходят 5 гоблинов.",
            "After a victory, 5 goblins join the army for 2 turns.",
        ),
    ],
)
def test_words_agree_with_their_numbers_and_subjects(text, russian, english):
    assert (told(text), told(text, "en")) == (russian, english)


@pytest.mark.parametrize(
    ("text", "russian", "english"),
    [
        (
            "when: death; then: remember 2d6 as roll, for all enemies (deal chosen damage equal to roll)",
            "Когда боец гибнет, каждый враг получает 2к6 урона (бросок один на всех).",
            "When the fighter dies, each enemy takes 2d6 damage (one roll for all).",
        ),
        (
            "when: hit taken; if: attacker wields melee; then: deal attacker 1 damage",
            "Когда по бойцу попали в ближнем бою, ещё до броска урона атакующий получает 1 урона.",
            "When the fighter is hit in melee, before the damage is rolled, the attacker takes 1 damage.",
        ),
        (
            "when: dodged; if: attacker is wounded; then: deal attacker 1 damage",
            "Когда по бойцу промахиваются и при этом атакующий ранен, атакующий получает 1 урона.",
            "When an attack misses the fighter and the attacker is wounded, the attacker takes 1 damage.",
        ),
        (
            "when: hit; if: round number at least 2; then: damage +1",
            "При попадании, если идёт 2-й раунд или более поздний, боец получает +1 к урону.",
            "On a hit, if it is round 2 or later, the fighter gets +1 damage.",
        ),
    ],
)
def test_an_explanation_has_no_needless_name_and_no_doubtful_pronoun(text, russian, english):
    assert (told(text), told(text, "en")) == (russian, english)


def test_a_status_lasts_for_rounds():
    assert "держится 2 раунда." in told("when: kill; then: apply glee to self\nstatus: glee, lasts 2")


def test_a_roll_that_is_used_twice_keeps_its_name():
    steps = "remember 1d6 as dose, for all enemies (deal chosen damage equal to dose), heal self by dose"
    assert told(f"when: kill; then: {steps}").count("«dose»") == 3


def test_a_note_is_quoted_as_it_was_written():
    assert "«а ,  б. в {it} (x) (y)»" in told("заметка: а ,  б. в {it} (x) (y)")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("topic", CHEAT_TOPICS)
def test_a_cheat_sheet_fits_a_screen_and_its_examples_work(topic, language):
    sheet = cheat_sheet(voice(language), topic)
    assert len(sheet) < 800
    examples = [line if looks_like_keywords(line) else "" for line in sheet.split("\n")]
    assert len(typed("\n".join(examples)).clauses) >= 1
    assert sum(":" in line for line in sheet.split("\n")) == sum(map(bool, examples))


@pytest.mark.parametrize(
    ("rule", "russian", "english"),
    [
        (
            "if: number of enemies at least 3; then: damage +1",
            "наших бойцов не меньше 3",
            "of ours",
        ),
        ("then: damage + total tier of allies", "всех врагов", "of all enemies"),
        ("then: damage + number of fallen allies", "павших врагов", "fallen enemies"),
        ("then: damage + number of enemies who fought", "в бой союзников", "allies who came"),
        ("when: hit; to: nearest enemy; then: 1 damage", "ближайший наш боец", "fighter of ours"),
        ("when: hit; to: 2 random allies; then: heal 1", "случайных врагов", "random enemies"),
        ("when: enemy moves; then: heal 1", "когда наш боец переходит", "a fighter of ours changes"),
    ],
)
def test_a_rule_that_enemies_hold_is_told_from_the_players_side(rule, russian, english):
    text = f"holder: enemies; {rule}"
    assert russian in told(text, kind="enchant").lower()
    assert english in told(text, "en", "enchant")


@pytest.mark.parametrize(
    ("rule", "russian", "english"),
    [
        (
            "then: repeat (number of enemies who fought (dead)) times heal 1",
            "за каждого убитого в бою врага боец восстанавливает 1 хит",
            "for each enemy slain in the battle, the fighter",
        ),
        (
            "to: all enemies; then: if 1d6 at least 5 then 1 damage",
            "каждый враг получает 1 урона, если на 1к6 выпадает 5 или больше (бросок за каждого свой)",
            "each enemy takes 1 damage if",
        ),
    ],
)
def test_what_is_done_for_each_is_told_as_a_person_would(rule, russian, english):
    assert russian in told(f"when: round start; {rule}")
    assert english in told(f"when: round start; {rule}", "en")
