"""Finds a short name for an idea whose author gave none."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import dropwhile, takewhile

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
    parses,
    part_of_speech,
)
from bot.parsing.text import fold, words, words_in
from content.language.recipes import Part
from content.texts import voice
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
_FAR_MADE = 400
"""And the sentence that tells what is made."""
_SENTENCE = re.compile(r"[^.!?:;,()\n]+")
_MAKING = re.compile(
    r"(?i)\b(?:с?дела[юе]м?|став(?:лю|им)|ввод(?:им|у)|ввожу|кую|сошью|шью|строю|варю|рою|хочу|предлагаю"
    r"|устраива[юе]м?|объявляю|придумала?|пусть буд[еу]т|нуж(?:ен|на|ны)) ((?:[а-яё-]+ ?){1,6})"
)
_CREATURES = ("creature", "variant", "conjure")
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
_SHORTEST_WORD = 4
"""A name that is cut short ends with no word of fewer letters, such as a preposition."""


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
    first = next(iter(parts), None)
    found = next(filter(_reads_as_a_name, _from_the_words(text, first)), None)
    name = found or (_from_the_rule(first, rules, language) if first else _from_the_opening(text))
    return capital(name) if name else None


def _from_the_words(text: str, first: Part | None) -> Iterator[str]:
    """The best first."""
    yield from (in_nominative(it, "accs") for it in _titles(text) if is_a_name(it) and _is_no_lord(it))
    if first:
        yield from (it[1] for it in _HEADING.finditer(text, 0, _FAR) if _is_a_thing(it[1]) or _is_a_motto(it))
    if (opens := _OPENS.match(text)) and _is_a_thing(opens[0]):
        yield opens[0]
    if not (first and first.id in _CREATURES):
        things = _things(text, has_rule=first is not None)
        yield from (it for it in things if " " in it or not (first and _holder(first)))
        return
    labelled = (it[1] for it in _LABELLED.finditer(text) if is_a_name(it[1]) and not _has_verb(it[1]))
    coined = {
        it
        for it in _WORD.findall(text)
        if it[4:] and it.isalpha() and not (it.isascii() or is_known(it.lower()))
    }
    for found in filter(
        None, [*labelled, _subject(text, alive=True, among=coined), _subject(text, alive=True)]
    ):
        # The dictionary takes an unknown "голема" for a feminine noun, even after "одного".
        is_masculine = found.endswith("а") and not is_known(found.lower()) and f"го {found}" in text
        if " " in found:
            yield in_nominative(found, "accs")
        else:
            yield found[:-1] if is_masculine else as_subject(found)


def _from_the_opening(text: str) -> str | None:
    """The first thing that the text speaks of, or else its first words."""
    sentences = [it.split() for it in _SENTENCE.findall(text[:_FAR]) if any(map(str.isalpha, it))]
    for said in sentences:
        tails = (said[at:] for at in range(len(said)) if not (at and _is_bound(said[at - 1])))
        if thing := next(filter(_reads_as_a_name, filter(None, map(_thing_made, tails))), None):
            return thing
    said = next(iter(sentences), [])
    kept = list(dropwhile(lambda it: len(it) < _SHORTEST_WORD, reversed(said[: _LONGEST_NAME - 1])))[::-1]
    return " ".join(kept) + "…" * (kept != said) if kept else None


def _is_bound(word: str) -> bool:
    """Whether the word after it cannot open a name."""
    return part_of_speech(word.lower()) in ("PREP", "NUMR") or word.isdecimal()


def _things(text: str, *, has_rule: bool) -> Iterator[str]:
    """What the text opens with, and then what any later sentence says is made."""
    if (thing := _subject(text, made=has_rule)) and (
        " " in thing or not has_rule or _stands_alone(thing, text)
    ):
        yield thing
    for sentence in _SENTENCE.findall(text[:_FAR_MADE]) if has_rule else ():
        if (making := _MAKING.search(sentence)) and (thing := _thing_made(making[1].split())):
            yield thing


def _thing_made(said: Sequence[str]) -> str | None:
    """The object of a verb of making: a lifeless noun, with its adjectives or its genitive."""
    said = list(dropwhile(lambda it: _is_aside(it.lower()), said))
    said = said[2:] if said and part_of_speech(said[0].lower()) == "PREP" else said  # where it is put
    lead = len(list(takewhile(lambda it: _is_epithet(it.lower()), said)))
    if not said[lead:] or not _is_an_object(head := said[lead].lower()):
        return None
    after = "".join(said[lead + 1 : lead + 2]).lower()
    has_genitive = part_of_speech(after) == "NOUN" and is_genitive(after)
    if _is_vague(fold(head)) and not has_genitive:
        return None
    thing = in_nominative(" ".join(said[: lead + 1]), "accs")
    return " ".join([thing, *said[lead + 1 : lead + 1 + has_genitive]])


def _is_aside(word: str) -> bool:
    """Whether it only says for whom a thing is made: "себе", "гоблинам"."""
    return part_of_speech(word) in ("NPRO", "PRCL") or any(
        {"anim", "datv"} in it.tag for it in parses(word)[:1]
    )


def _is_an_object(word: str) -> bool:
    return part_of_speech(word) == "NOUN" and any(
        it.is_known and {"inan", "accs"} in it.tag for it in parses(word)
    )


def _reads_as_a_name(name: str) -> bool:
    """One word must be a common noun in the nominative: not "Культу", "Второе", or the town in "Режем"."""
    if " " in name or not is_known(word := name.lower()):
        return True
    found = parses(word)
    is_noun = any({"NOUN", "nomn"} in it.tag and not {"Geox", "Surn"} & it.tag.grammemes for it in found)
    return is_noun and not any("Anum" in it.tag for it in found)


def _from_the_rule(part: Part, rules: Rulebook, language: str) -> str:
    """By whose it is, or else by what it gains, or else by its pattern."""
    if part.id in _CREATURES:
        return part.pattern.name[language]
    is_loss = part.key("by") and ("-" in part.value("by") or "enemies" in part.key("who"))
    what = "loss" if is_loss else part.key("currency") or part.key("stat")
    return (
        _by_holder(part, rules, language)
        or voice(language)("made-up-name", of=f"{part.id}-{what}")
        or (part.pattern.title or part.pattern.name)[language]
    )


def _stands_alone(noun: str, text: str) -> bool:
    """Whether one word will do for a name. A listener will not, nor a word from the story's midst."""
    word = fold(noun)
    is_thing = word[2:] and is_subject(word) and not (may_be_animate(word) or is_first_name(word))
    made = (it for it in words_in(text)[:_LONGEST_LEAD] if forms(it) & words("idea_verbs"))
    return bool(is_thing and (fold(text).startswith(word) or any(made)))


def _titles(text: str) -> Iterator[str]:
    """Capitalised words in the midst of a sentence that tells of making something."""
    opening = _OPENING.match(text)
    titles = _TITLE.finditer(opening[0] if opening else "")
    yield from (it[0] for it in titles if not _is_bound(text[: it.start()].split()[-1]))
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


def _holder(part: Part) -> str:
    """The weapon or kind that it is for, if its pattern can be named after one."""
    if not part.pattern.epithet or part.key("who") not in ("weapon", "kin", "shooters"):
        return ""
    return "bow" if part.key("who") == "shooters" else part.value("who").partition(":")[2]


def _by_holder(part: Part, rules: Rulebook, language: str) -> str | None:
    """As in "Poisoned bows"."""
    named = rules.weapons.get(_holder(part)) or rules.creatures.get(_holder(part))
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
        if _is_a_common_noun(word) and not _is_vague(fold(word)) and (not alive or may_be_animate(word)):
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


def _is_a_common_noun(word: str) -> bool:
    """Not the town in "режем"."""
    return any("NOUN" in it.tag and not (it.is_known and "Geox" in it.tag) for it in parses(word)[:1])


def _is_epithet(word: str) -> bool:
    return part_of_speech(word) in _ADJECTIVES and not _is_vague(fold(word))
