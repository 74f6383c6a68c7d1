"""Finds a proposal's name, and what the name says of whom the rules are for."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from bot.chat.message import capital
from bot.parsing.keyword_form import looks_like_keywords
from bot.parsing.names import is_plural
from bot.parsing.prose.matching.chart import Chart
from bot.parsing.prose.matching.words import sentences, span_of
from bot.parsing.prose.sense.passages import Sentence
from bot.parsing.prose.writing.cast import Setting
from bot.parsing.prose.writing.sketch import usual_holder
from bot.parsing.text import DIE, clean, fold
from bot.parsing.text import words as listed
from content.language.phrasebook import phrasebook
from engine.effects.effect import Craft
from engine.rulebook import Rulebook

_MARKED = re.compile(
    r"""\s*(?: \*\*([^*\n]+)\*\* | «([^»\n]+)» | ["“]([^"”\n]+)["”] )
        (?: \s*[.:!—–] | \s+-\s | \s*$ | \s+(?=[^a-zа-яё]) )""",
    re.VERBOSE,
)
_PLAIN = re.compile(r"\s*([^.:!?;\n]{1,200}?)(?:[.!]*:|[.!]+(?=\s|$)| [—–-] |\n|$)")
_CLASSED = re.compile(r"""(\w+) [«"“]([^«»"“”]+)[»"”]""")
_LISTED = re.compile(r"\s*([^\W\d_]+(?:[ -][^\W\d_]+){0,2})(?:,| \()")
_WISH = re.compile(r"[^\d\n.;!?]{1,120}")
_NAME_ENDS = re.compile(r"\s*[,:(.;!\n]|\s+[—–-]\s|\s+(?=(?:со?|with) |\d)")
_LONGEST_BRED = 3
_AMOUNT = re.compile(rf"[+−-]\s?\d|(?=\d){DIE.pattern}", re.IGNORECASE)


def split_title(text: str, longest: int, cut: Callable[[str], Sentence]) -> tuple[str | None, str]:
    """The name, if it has one, and the rest."""
    if (bred := _bred(text, cut)) and len(bred[0]) <= longest:
        return bred
    found = _MARKED.match(text) or _before_block(text, cut) or _PLAIN.match(text)
    name = " ".join(clean(found[found.lastindex or 1]).split()).strip(" .:*") if found else ""
    if not found or not 0 < len(name) <= longest or _AMOUNT.search(name):
        return None, text
    if looks_like_keywords(f"{name}:") and looks_like_keywords(text.partition("\n")[0]):
        return None, text
    if found.re is _PLAIN and not _is_name(cut(name).parsed(), _first(text, cut)):
        return None, text
    if (quoted := _CLASSED.fullmatch(name)) and fold(quoted[1]) in listed("idea_vague"):
        name = quoted[2]
    return name, text[found.end() :]


def _bred(text: str, cut: Callable[[str], Sentence]) -> tuple[str, str] | None:
    """Of "I want to breed a fire toad, 8 HP…": the creature's name, and its stat block."""
    opening = _WISH.match(text)
    chart = cut(opening[0] if opening else "").chart
    wishes = chart.at("breeding", 0)
    if not wishes or (start := max(wishes)) == len(chart.words):
        return None
    begins = span_of(chart.words, start, start + 1, text).start
    if not (end := _NAME_ENDS.search(text, begins)):
        return None
    words, rest = clean(text[begins : end.start()]).strip('«»"“”').split(), text[end.end() :]
    if not 0 < len(words) <= _LONGEST_BRED or not _first(rest, cut).facts:
        return None
    name = cut(" ".join(words)).parsed()
    if name.facts or name.chart.has("number") or not "".join(words).replace("-", "").isalpha():
        return None
    return capital(" ".join(_in_nominative(words) if wishes[start] == "accusative" else words)), rest


def _in_nominative(words: list[str]) -> list[str]:
    """As far as the noun, since what follows that does not change: "огненную жабу бездны"."""
    book = phrasebook()
    noun = next(
        (place for place, it in enumerate(words) if not it.endswith(tuple(book.adjective_endings))), 0
    )
    adjectives = [_reworded(word, book.adjective_endings) for word in words[:noun]]
    halves = [_reworded(half, book.noun_endings) for half in words[noun].split("-")]
    return [*adjectives, "-".join(halves), *words[noun + 1 :]]


def _reworded(word: str, endings: Mapping[str, str]) -> str:
    ending = max(filter(word.lower().endswith, endings), key=len, default="")
    return word[: len(word) - len(ending)] + endings.get(ending, "")


def _first(text: str, cut: Callable[[str], Sentence]) -> Sentence:
    return cut("".join(sentences(text)[:1])).parsed()


def _before_block(text: str, cut: Callable[[str], Sentence]) -> re.Match[str] | None:
    found = _LISTED.match(text)
    return (
        found if found and _first(text[found.end() :], cut).facts and not _first(text, cut).is_read else None
    )


def _is_name(head: Sentence, first: Sentence) -> bool:
    length = len(head.chart.words)
    if not 0 < length <= phrasebook().numbers.longest_name or head.chart.at("no_name", 0) or head.facts:
        return False
    if head.is_read and (length > 2 or head.says("when", "proviso", "limit", "cost")):
        return False
    # "Мечи: +1 к урону" needs its first word, but "Лучники: скелеты получают +1" is named by it.
    subjects = [phrase for phrase in first.before_deed() if phrase.kind == "who"]
    is_subject = len(subjects) == 1 or first.says("when", "proviso")
    return not (first.is_read and head.says("who") and is_subject)


def setting_of(name: Chart, kind: Craft, rules: Rulebook) -> Setting:
    """Whom it is for, if no sentence says: "Barbed whips" are whips."""
    if kind not in ("forge", "enchant"):
        return Setting(rules, kind, None if kind == "invent" else usual_holder({}, kind))
    found: list[Any] = []
    for place in range(len(name.words)):
        if name.at("opposing", place):
            break  # "Shields against arrows" are not for archers
        for end, weapon in name.at("weapon", place).items():
            said = [word.text for word in name.words[place:end]]
            if kind == "forge" or is_plural(said, rules.weapons[weapon].name):
                found.append({"weapon": weapon})
        for breed in name.at("breed", place).values():
            species = breed["kinds"][0]
            is_for_them = breed["number"] != "one" and rules.creatures[species].role == "minion"
            found.append({"species": species} if is_for_them else None)
    own = found[0] if found and all(each == found[0] for each in found) else None
    is_for_all = kind == "forge" and not found and not name.has("for_some")
    return Setting(rules, kind, own, is_weapon=bool(own and "weapon" in own), is_for_all=is_for_all)
