"""A wrong or oversized text is refused with the place, the cause and a hint."""

import re
from pathlib import Path
from random import Random

import pytest

from bot.parsing.keyword_form import looks_like_keywords, parse_keywords
from bot.views.effects import explain, flaw_text, keyword_form
from content.texts import LANGUAGES, voice
from engine.effects import validation
from engine.effects.validation import read_effect
from engine.refusal import Refusal
from tests.bot.parsing.keyword_form.samples import (
    BUNDLED,
    RULES,
    blank,
    refusal_of,
    told_off,
    typed,
    whole_form,
)

ROOT = Path(__file__).parents[4]


def test_a_misspelt_word_is_named_with_its_line_and_the_word_that_was_meant():
    assert told_off("то: броня +1\nкогда: попадание; то: урн +1") == (
        "Строка 2, «то: урн +1»: не знаю, что такое «урн».\nМожет быть, «урон»?"
    )
    assert told_off("when: hit; if: target is undaed; then: damage +1", "en") == (
        "“if: target is undaed”: I do not know what “undaed” is.\nDid you mean “undead”?"
    )


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("когда", "кагда"),
        ("после", "псле"),
        ("попадания", "попаднаия"),
        ("скелет", "скилет"),
        ("лечить", "лчеить"),
    ],
)
def test_the_guess_comes_as_a_mended_text_that_reads(right, wrong):
    text = "когда: после попадания; если: цель скелет; то: лечить себя на 1"
    assert typed(refusal_of(text.replace(right, wrong)).facts["mended"]) == typed(text)


def test_a_step_at_the_wrong_moment_is_told_which_moment_would_do():
    assert told_off("когда: конец хода; то: призвать скелета") == (
        "«то: призвать скелета»: «призвать …» не сочетается с «когда: конец хода».\n"
        "Это бывает только в бою: например, «когда: начало раунда» или «когда: действие»."
    )


@pytest.mark.parametrize(
    ("text", "cause", "fragment"),
    [
        ("когда: удар; то: наложить яд", "unknown-status", "то: наложить яд"),
        ("когда: удар; то: счётчик души +1", "unknown-counter", "то: счётчик души +1"),
        ("когда: обряд; то: назначить срок через 2 хода", "unknown-cue", "то: назначить срок через 2 хода"),
        ("когда: удар; то: броня -1", "wrong-stat", "то: броня -1"),
        ("когда: действие; то: 1к6 урона", "nobody-chosen", "то: 1к6 урона"),
        ("когда: конец раунда; то: лечить 1", "dungeon-is-no-creature", "то: лечить 1"),
        ("то: лечить 1", "no-moment", "то: лечить 1"),
        ("когда: удар; если: цель нежить", "does-nothing", "когда: удар; если: цель нежить"),
        ("когда: удар; то:", "empty-key", "то:"),
        ("когда: удар; то: урон +", "unfinished", "то: урон +"),
        ("то: урон +1 цель цель", "misplaced", "то: урон +1 цель цель"),
        ("то: урон ×1,5", "not-whole", "то: урон ×1,5"),
        ("то: урон +5000", "too-large", "то: урон +5000"),
        ("когда: удар; то: 1к1 урона", "too-small", "то: 1к1 урона"),
        ("то: (урон +1", "open-bracket", "(урон +1"),
        ("то: заметка «ой", "open-quote", "«ой"),
        ("когда: удар; то: лечить 1; раз в бой; раз в ход", "said-twice", "раз в ход"),
        ("вид: огр, 12 хитов", "missing", "вид: огр, 12 хитов"),
        ("вид: goblin, хиты 1, броня 1", "name-taken", "вид: goblin, хиты 1, броня 1"),
        ("состояние: яд\nсостояние: Яд", "declared-twice", "состояние: Яд"),
        ("предмет: запас 3", "never-made", "предмет: запас 3"),
        ("когда: удар; то: урон +1\n" * 13, "too-many-clauses", "когда: удар"),
    ],
)
def test_a_mistake_is_refused_with_its_place_and_cause(text, cause, fragment):
    refusal = refusal_of(text)
    assert (refusal.facts["cause"], refusal.facts["fragment"]) == (cause, fragment)
    assert all(fragment in flaw_text(voice(language), refusal) for language in LANGUAGES)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "nothing-written"),
        ("то: урон +1, " * 2000, "too-long"),
        ("то: а; " * 2000, "too-many"),
        ("то: " + "урон +1, " * 21, "too-many"),
        ("то: урон +" + "9" * 5000, "too-large"),
        ("то: урон +" + "(" * 2000 + "1" + ")" * 2000, "too-tangled"),
        ("если: " + "не " * 2000 + "ранен; то: урон +1", "too-tangled"),
        ("то: урон " + "+1" * 5000, "too-tangled"),
        ("когда: удар; то: " + "если ранен то " * 500 + "лечить 1", "too-tangled"),
        ("когда: удар; то: " + "повторить 2 раза (" * 11 + "лечить 1" + ")" * 11, "too-deep"),
        ("заметка: " + "я" * 2001, "too-long"),
    ],
    ids=lambda text: text[:20],
)
def test_an_oversized_text_is_refused(text, cause):
    assert refusal_of(text).facts["cause"] == cause


def test_the_engines_own_refusal_is_placed_by_clause_and_key():
    clauses = [{"when": "always", "do": [{"modify": "hit", "add": 1}, {"modify": "need", "add": 1}]}]
    with pytest.raises(Refusal) as raised:
        read_effect({"name": {}, "statuses": {"old_wound": {"name": {}, "clauses": clauses}}})
    assert flaw_text(voice("en"), raised.value) == (
        "Status “old wound”, rule 1, item 2 of “then”: “need” cannot change at “when: always”."
        " These will do: upkeep. To change it for a while, apply a status."
    )


def test_every_flaw_that_can_be_raised_has_words():
    files = [*(ROOT / "engine").rglob("*.py"), *(ROOT / "bot/parsing/keyword_form").glob("*.py")]
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    raised = re.findall(r'\b(?:Flaw|refusal|mistake|misread)\((?:[^"()]|\([^()]*\))*"([a-z-]+)"', source)
    unknown = (f"unknown-{each.replace('_', '-')}" for each in validation.known_ids(RULES, blank()))
    causes = {*raised, *unknown, *validation._CAUSES.values(), "wrong-type"}
    assert len(causes) > 45
    assert {cause for cause in causes if not voice("ru").has(f"flaw-{cause}")} == set()


def garbled(chance, text, scraps):
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(chance.randint(1, 3)):
        place = chance.randrange(len(pieces))
        pieces[place : place + chance.choice([0, 1, 1, 4])] = chance.choices(scraps, k=chance.randint(0, 2))
        pieces = pieces or [""]
    return "".join(pieces)


@pytest.mark.parametrize("seed", range(4))
def test_a_garbled_text_is_refused_in_words_or_read_as_something_that_prints(seed):
    chance, say = Random(seed), voice(LANGUAGES[seed % 2])
    form = whole_form if seed > 2 else keyword_form
    forms = [(form(say, RULES, each), each.kind) for each in BUNDLED.values()]
    scraps = re.findall(r"\w+ ?|\W", "".join(text for text, _ in forms))
    scraps += [
        *'«»"“#\\():;,\n-+/%²½٣\0\ud800\u202e💀',
        " то: ",
        "\nвид: ",
        " иначе: ",
        " кому: ",
        "заметка: ",
    ] * 20
    outcomes, answers = set(), []
    for _ in range(40):
        text, kind = chance.choice(forms)
        text = garbled(chance, text, scraps)
        looks_like_keywords(text)
        try:
            effect = typed(text, kind)
        except Refusal as refusal:
            answers.append(flaw_text(say, refusal))
            outcomes.add(refusal.facts["cause"])
        else:
            assert parse_keywords(keyword_form(say, RULES, effect), RULES, effect) == effect
            assert all(explain(say, RULES, effect))
            outcomes.add("read")
    assert all(0 < len(answer) < 600 for answer in answers)
    assert {"read", "unknown-word", "misplaced"} <= outcomes
