"""What is said of the words that were not read."""

from typing import get_args

import pytest

from bot.views.effects import snag_lines
from content.texts import LANGUAGES, voice
from engine.campaign.projects.state import Hitch, Snag
from tests.bot.parsing.prose.test_reading import read


@pytest.mark.parametrize(
    ("kind", "text", "snags"),
    [
        ("doctrine", "Гоблины получают +1 к Харизме", [("word", "Харизме")]),
        ("doctrine", "+1 к урону, если повезёт", [("word", "повезёт")]),
        ("doctrine", "стрелы щекочут врага", [("word", "щекочут")]),
        ("doctrine", "+1 к урону по нежити, по остальным -1", [("phrase", "-1")]),
        ("doctrine", "в обороне +1 к броне, а ПОТОМ -1 к урону", [("sense", "ПОТОМ")]),
        ("doctrine", "Броня +2. Только в полнолуние.", [("beside", "Броня +2"), ("word", "полнолуние")]),
        ("doctrine", "Гоблины получают +1 к урону. " * 140, [("length", "")]),
        ("forge", "стрелы отравляют врага", [("affliction", "отравляют")]),
        ("forge", "при попадании мечом цель горит", [("affliction", "горит")]),
        (
            "invent",
            "Обвал: в начале боя все получают 1d4 урона",
            [("whom", "в начале боя все получают 1d4 урона")],
        ),
        ("invent", "Бомба: одноразовая, 2д6 урона врагам", [("when", "одноразовая, 2д6 урона врагам")]),
        ("ritual", "Каждый ход все лечатся на 1", [("turn", "Каждый ход все лечатся на 1")]),
        ("enchant", "новое существо, 8 хитов, броня 11", [("name", "новое существо, 8 хитов, броня 11")]),
        ("enchant", "Жаба: 8 хитов, урон 1д6", [("stats", "8 хитов, урон 1д6")]),
        ("forge", "мечи +1 к урону", []),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_what_stopped_a_sentence_is_quoted_as_it_was_written(kind, text, snags):
    assert [(snag.why, snag.words) for snag in read(text, kind).snags] == snags


def test_poison_with_no_numbers_goes_to_the_master_and_the_bonus_before_it_stands():
    reading = read("копья наносят +1 урона и отравляют", "forge")
    assert (reading.read, reading.unread) == (("копья наносят +1 урона",), ("и отравляют",))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cause_has_its_own_advice(language):
    lines = [snag_lines(voice(language), [Snag(why=why, words="ы")])[0] for why in get_args(Hitch)]
    assert len(set(lines)) == len(lines)


def test_the_author_is_shown_the_words_to_change_until_they_are_gone(table):
    assert "Не знаю слова «харизме»." in table("Аня: /доктрина Лоск: +1 к харизме")
    assert "Не знаю слов «харизме», «обаянию»." in table("Аня: /дополнить 1 +1 к обаянию")
    assert "Не знаю" not in table("Аня: /переписать 1 +1 к броне")


@pytest.mark.parametrize(
    ("text", "is_offered"),
    [
        ("Порука. Когда гибнет кто-то из наших, прочие злятся и бьют на 1 сильнее. Не складывается", False),
        ("Огонь\\nЦена: 1 кубик\\nЦель: любой враг\\nУрон: 2д6", False),
        ("Натиск. Бойцы получают +2 к урону. Но после этого у них -1 к броне от усталости", True),
    ],
)
def test_what_was_understood_is_offered_only_if_it_is_a_rule(table, text, is_offered):
    assert ("✂️ Только понятое" in table(f"Аня: /доктрина {text}").buttons) == is_offered
    if is_offered:
        table("Аня: [Только понятое]\nАня: [Всё верно]")
        assert len(table.campaign.projects.plans[0].draft.effect.clauses) == 1
