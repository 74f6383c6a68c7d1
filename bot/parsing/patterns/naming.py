"""Finds a short name for an idea whose author gave none."""

import re
from collections.abc import Collection, Iterator, Sequence

from bot.chat.message import capital
from bot.parsing import names
from bot.parsing.morphology import (
    as_subject,
    doer,
    forms,
    in_nominative,
    in_plural,
    is_first_name,
    is_genitive,
    is_known,
    is_past,
    is_subject,
    may_be_animate,
    part_of_speech,
)
from bot.parsing.text import fold, words, words_in
from content.language.recipes import Part
from engine.rulebook import Rulebook

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*|[^\w\s]|\d+")
_CALLED = re.compile(
    r"""[«"“]([^«»"“”.!?\n\d]{2,40})[»"”]
      | (?:называ[ею]тся|назов[уё]м?|[Нн]азвал[аи]?|зов[её]тся|под\ названием|по\ имени|called|named)
        (?:\ (?:его|её|их|это))?
        \ ([^\W\d_][\w-]*(?:\ [^\W\d_][\w-]*){0,2})(?=\s*(?:[,.:;!(—–]|$))""",
    re.VERBOSE,
)
_SEEN = re.compile(r"(?i)(?:смотрел|читал|слушал|играл|фильм|сериал|книг|кино|как в)\w*(?: в)? $")
"""What comes before the title of a film or a book."""
_SHOUTED = re.compile(r"(?<=[:.!—–] )[А-ЯЁ-]{4,}(?: [А-ЯЁ-]{2,}){0,2}(?=[.!:,])")
_FOUNDED = re.compile(r"([а-яё]+) ([А-ЯЁ][а-яё-]+(?: [А-ЯЁа-яё-]+){0,2})(?=:)")
_LABELLED = re.compile(r"(?:^|[,.:;!—–]\s*)([^\W\d_][\w-]*(?: [^\W\d_][\w-]*){0,2}) ?(?::|[,.(—–] ?(?=\d))")
_HEADING = re.compile(r"(?:^|(?<=[.!?)] ))([^\W\d][^.!?:)\n\d]{2,39})[.!:]+\s")
_FAR = 120
"""In characters: how far into a text its name may stand."""
_OPENS = re.compile(r"[А-ЯЁ][а-яё-]+(?: [а-яё-]+){1,3}(?=,)")
_OPENING = re.compile(r"[^.!?\n\d]{1,120}[.!?:\n]")
_TITLE = re.compile(r"(?:(?<=[а-яё)] )|(?<=[а-яё][,:] ))[А-ЯЁ][а-яё-]+(?: [А-ЯЁа-яё-]+){0,2}(?=[.!?:\n])")
_SETTLED_ON = re.compile(
    r"(?:[Пп]усть|[Ээ]то|[Уу] нас) будет ([А-ЯЁ][а-яё-]+(?: [А-ЯЁа-яё-]+){0,2})(?=[.!:\n])"
)
_NEW_CREATURE = re.compile(r"(?i)\bнов\w+ (?:существо|твар[ьи]|вид)\b")
AROUND_A_NAME = ' \n:.—–-*«»"“”'
_ADJECTIVES = ("ADJF", "PRTF")
_LONGEST_LEAD, _LONGEST_NAME = 8, 5
"""In words."""


def name_and_story(text: str, heading: str | None) -> tuple[str, str]:
    """The `heading` that opens the text, if it is a name, and the words after it."""
    if not heading or not (is_a_name(heading) or text.lstrip().startswith(tuple('«"“*'))):
        return "", text
    return heading, text.partition(heading)[2].lstrip(AROUND_A_NAME) or text


def is_a_name(text: str) -> bool:
    """Not "Вывожу новое существо", nor a bare "Штуку"."""
    said = [fold(word) for word in _WORD.findall(text) if word[0].isalpha()]
    if all(map(_is_vague, said)) or _is_a_greeting(text) or not words("idea_small_talk").isdisjoint(said):
        return False
    if _NEW_CREATURE.search(text) or (
        part_of_speech(said[0]) == "PREP" and said[3:] and not any(map(doer, said))
    ):
        return False
    is_told = any(
        forms(word) & words("idea_verbs") and (doer(word) == "speaker" or is_past(word) or word.isascii())
        for word in said[:3]
    )
    return not is_told and not (said[_LONGEST_NAME - 1 :] and {*map(doer, said)} - {None, "unsaid"})


def _is_a_greeting(text: str) -> bool:
    """As in "Коллеги, прорыв"."""
    called, comma, _ = text.partition(",")
    opening = words_in(called)[:1]
    is_somebody = not called.split()[1:] and any(map(is_first_name, opening))
    return bool(comma) and (
        is_somebody or not words("idea_listeners").isdisjoint(opening) or any(map(_is_vague, opening))
    )


def _is_vague(word: str) -> bool:
    return bool(forms(word) & words("idea_vague"))


def name_for(text: str, parts: Sequence[Part], rules: Rulebook, language: str) -> str | None:
    """What the text calls it, or else what it is, or else what it does."""
    if (opening := _OPENING.match(text)) and _is_a_greeting(opening[0]) and not _has_verb(opening[0]):
        text = text[opening.end() :].lstrip() if not _CALLED.search(opening[0]) else text
    called = next((it for it in _CALLED.finditer(text) if not _SEEN.search(text, 0, it.start())), None)
    if called and is_a_name(name := called[1] or called[2]):
        is_an_object = called.start() and name.split()[0].endswith(("ую", "юю"))
        return capital(in_nominative(name, "accs") if is_an_object else name)
    if shouted := next((it[0] for it in _SHOUTED.finditer(text) if _is_a_thing(it[0])), None):
        return shouted.capitalize()
    if titled := next((it for it in _titles(text) if is_a_name(it) and _is_no_lord(it)), None):
        return in_nominative(titled, "accs")
    if parts and (
        heading := next(
            (it[1] for it in _HEADING.finditer(text, 0, _FAR) if _is_a_thing(it[1]) or _is_a_motto(it)), None
        )
    ):
        return capital(heading)
    if (opens := _OPENS.match(text)) and _is_a_thing(opens[0]):
        return opens[0]
    first = next(iter(parts), None)
    if first and first.id in ("creature", "variant", "conjure"):
        labelled = (it[1] for it in _LABELLED.finditer(text) if is_a_name(it[1]) and not _has_verb(it[1]))
        coined = (
            it
            for it in _WORD.findall(text)
            if it[4:] and it.isalpha() and not (it.isascii() or is_known(it.lower()))
        )
        found = (
            next(labelled, None)
            or _subject(text, alive=True, among=set(coined))
            or _subject(text, alive=True)
        )
        return (
            capital(in_nominative(found, "accs") if " " in found else as_subject(found))
            if found
            else first.pattern.name[language]
        )
    by_holder = first and _by_holder(first, rules, language)
    thing = _subject(text, made=first is not None)
    thing = thing if thing and (" " in thing or not first or _stands_alone(thing, text)) else None
    is_plain = by_holder and not (thing and " " in thing)
    name = (
        by_holder if is_plain else thing or (first and (first.pattern.title or first.pattern.name)[language])
    )
    return capital(name) if name else None


def _stands_alone(noun: str, text: str) -> bool:
    """Whether one word will do for a name. A listener will not, nor a word from the story's midst."""
    word = fold(noun)
    is_thing = word[2:] and is_subject(word) and not (may_be_animate(word) or is_first_name(word))
    made = (it for it in words_in(text)[:_LONGEST_LEAD] if forms(it) & words("idea_verbs"))
    return bool(is_thing and (fold(text).startswith(word) or any(made)))


def _titles(text: str) -> Iterator[str]:
    """Capitalised words in the midst of a sentence that tells of making something."""
    opening = _OPENING.match(text)
    yield from _TITLE.findall(opening[0] if opening else "")
    yield from _SETTLED_ON.findall(text[:_FAR])
    yield from (name for verb, name in _FOUNDED.findall(text) if forms(fold(verb)) & words("idea_verbs"))


def _is_a_motto(heading: re.Match[str]) -> bool:
    """The very first words need not be a thing: "Каждый сам за себя"."""
    return (
        not heading.start() and is_a_name(heading[1]) and not _has_verb(heading[1]) and "," not in heading[1]
    )


def _is_a_thing(text: str) -> bool:
    said = text.lower().split()
    is_noun = part_of_speech(said[0]) in ("NOUN", "NPRO", None) or _is_epithet(said[0])
    return is_noun and is_a_name(text) and not (_has_verb(text) or _is_vague(fold(said[0])))


def _is_no_lord(text: str) -> bool:
    return not names.seats().exactly(words_in(text)[:1])


def _has_verb(text: str) -> bool:
    return any(doer(fold(word)) for word in text.split())


def _by_holder(part: Part, rules: Rulebook, language: str) -> str | None:
    """As in "Poisoned bows"."""
    id = part.value("who").partition(":")[2] if part.key("who") in ("weapon", "kin") else None
    named = rules.weapons.get("bow" if part.key("who") == "shooters" else id or "") or rules.creatures.get(
        id or ""
    )
    if not (named and part.pattern.epithet and (noun := named.name.get(language))):
        return None
    many = in_plural(noun.one) if language == "ru" else noun.many or noun.one
    return f"{part.pattern.epithet[language]} {many}"


def _subject(
    text: str, *, made: bool = False, alive: bool = False, among: Collection[str] | None = None
) -> str | None:
    """The first noun with its adjectives. If it is `made`, only the first thing that is named."""
    said = _WORD.findall(text)
    verb = next(
        (at for at, it in enumerate(said[:_LONGEST_LEAD]) if forms(fold(it)) & words("idea_verbs")), None
    )
    start = 0 if verb is None else verb + 1
    for place in range(start, min(len(said), start + _LONGEST_LEAD * (1 + alive))):
        word = said[place].lower()
        kind = part_of_speech(word)
        if among is not None and said[place] not in among:
            continue
        if kind == "NOUN" and not _is_vague(fold(word)) and (not alive or may_be_animate(word)):
            first, last = place, place + 1
            while first > start and _is_epithet(said[first - 1].lower()):
                first -= 1
            after = "".join(said[last : last + 1]).lower()
            last += first == place and part_of_speech(after) == "NOUN" and is_genitive(after) and not alive
            is_alive = may_be_animate(word) or is_first_name(word) or doer(fold(word))
            if made and verb is None and first == place and (place or is_alive):
                return None
            return in_nominative(in_nominative(" ".join(said[first:last]), "accs"), "ablt")
        if made and kind not in (*_ADJECTIVES, "ADVB", "PRCL", "NPRO"):
            return None
    return None


def _is_epithet(word: str) -> bool:
    return part_of_speech(word) in _ADJECTIVES and not _is_vague(fold(word))
