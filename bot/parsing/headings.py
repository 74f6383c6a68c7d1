"""Cutting a turn post into sections by its headings, and telling a post from talk."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from bot.parsing.text import by_spelling, words, words_in
from content.vocabulary import vocabulary

MOVES = ("strategy", "task")

_OPENS = re.compile(r"(?:^|[\n.!?…;,/|])[\W\d_]*$")
_SIGN = re.compile(
    r"(?: ?\([^()\n]{0,40}\))?(?: на (?:этот ход|сегодня)| this turn)?(?:[^\w\n:=.,?!«\"—–-]|_)*"
    r"(?:(?P<colon>:)|(?P<dash>[—–=]|-(?!\w)|(?<= )-)>?|(?P<line>\.?[ *_]*\n|\. ))?",
    re.IGNORECASE,
)
_AFTERWORD = re.compile(r"(?:\(|\[|[—–-] это |, это |— that is )$", re.IGNORECASE)
_SENTENCE_START = re.compile(r".*(?:[.!?…]\s|\n)", re.DOTALL)
_BULLET = re.compile(r"^(?:[^\w«\"(/+]|_|\d[.)\ufe0f](?!\d))+")
_LOOSE_END = re.compile(r"(?:\n[\W\d_]{0,6}|\s\d[.)]|\s[аи]|[\s,;/|*_\[(—–-])$")
_PARAGRAPH = re.compile(r"\n\s*\n")
_LOOKBACK = 24


@dataclass(frozen=True)
class Section:
    """A stretch of a post, under its heading if it has one."""

    heading: str | None
    """`strategy`, `task`, or the name of an order."""
    text: str


@dataclass(frozen=True)
class _Heading:
    kind: str
    start: int
    end: int
    plain: bool
    """Nobody would write it so in talk."""
    follows: bool = False
    """It labels the words before it, as in "тренируюсь (стратегия)"."""


@cache
def _kinds() -> tuple[dict[str, str], dict[str, str]]:
    phrases = vocabulary().phrases
    return by_spelling(phrases["post_headings"]), by_spelling(phrases["post_lead_ins"])


@cache
def _pattern() -> re.Pattern[str]:
    spellings = sorted((name for kinds in _kinds() for name in kinds), key=len, reverse=True)
    names = "|".join(name.replace("е", "[её]").replace(" ", r"[ .-]{1,2}") for name in spellings)
    leads = "|".join(words("post_heading_leads"))
    return re.compile(rf"(?<![^\W_])(?:(?:{leads}) ){{0,2}}({names})(?![^\W_])", re.IGNORECASE)


@cache
def _tag() -> re.Pattern[str]:
    return re.compile(
        rf"(?<!\w)#(?:{'|'.join(words('post_tags'))})(?:_?\d+| \d+(?= *\n))?(?:@\w+)?(?!\w)", re.IGNORECASE
    )


def _headings(text: str) -> Iterator[_Heading]:
    headings, lead_ins = _kinds()
    for found in _pattern().finditer(text):
        name, before = " ".join(words_in(found[1])), text[max(0, found.start() - _LOOKBACK) : found.start()]
        sign = _SIGN.match(text, found.end())
        assert sign
        start, end, rest = (
            found.start(),
            sign.end(),
            text[sign.end() : sign.end() + _LOOKBACK].lstrip().lower(),
        )
        opens = bool(_OPENS.search(before if found.start() <= _LOOKBACK else f"a{before}"))
        kind = headings.get(name, "")
        if name in lead_ins:
            yield _Heading(
                lead_ins[name], start, end, plain=bool(sign["colon"]) or (opens and " ходом" in name)
            )
        elif (
            kind in MOVES
            and (label := _AFTERWORD.search(before))
            and _closes(text, start - len(label[0]), found.end())
        ):
            yield _Heading(kind, start - len(label[0]), end, plain=" " in name, follows=True)
        elif sign["colon"] and (opens or kind in MOVES):
            yield _Heading(kind, start, end, plain=opens)
        elif opens and (sign["dash"] or sign["line"]) and kind:
            yield _Heading(kind, start, end, plain=bool(rest) and not rest.startswith(("это", "is ")))
        elif opens and kind in MOVES:
            # "[Стратегия] тренировка" is labelled as plainly as with a colon.
            yield _Heading(kind, start, end, plain=bool(set(sign[0]) & set("]*")))


def _closes(text: str, start: int, end: int) -> bool:
    """Whether a label stands at the end of words on its own line, and not before them."""
    line = text[text.rfind("\n", 0, start) + 1 : start]
    return any(map(str.isalpha, line)) and bool(re.match(r"[)\]]? *(?:[.,;!\n]|[иа] |$)", text[end:]))


def is_tagged(text: str) -> bool:
    return "#" in text and _tag().search(text) is not None


def has_headings(text: str) -> bool:
    """Whether a move is labelled as only a post would label it. "Стратегия у нас хромает" is talk."""
    found = [each for each in _headings(text) if each.kind in MOVES]
    if len({each.kind for each in found}) > 1 and any(each.plain or each.follows for each in found):
        return True
    if text.rstrip().endswith("?") and "\n" not in text:
        return False
    lead_ins = {each.kind for each in found if " ".join(words_in(text[each.start : each.end])) in _kinds()[1]}
    return any(each.plain for each in found) or len(lead_ins) > 1


def untagged(text: str) -> str:
    return _tag().sub("", text).strip()


def sections(text: str) -> list[Section]:
    """In the order written. A heading holds up to the next one, or to the end of its paragraph."""
    found: list[Section] = []
    kind, place = None, 0
    for heading in _labels(text):
        before = text[place : heading.start]
        if heading.follows:
            cut = sentence.end() if (sentence := _SENTENCE_START.match(before)) else 0
            found += [*_under(kind, before[:cut]), *_under(heading.kind, before[cut:])]
        else:
            found += _under(kind, before)
        kind, place = None if heading.follows or heading.kind == "story" else heading.kind, heading.end
    return [*found, *_under(kind, text[place:])]


def _labels(text: str) -> Iterator[_Heading]:
    """Each move has one heading, and the plainest wins: "тактика" is also a word that stories use."""
    found = list(_headings(text))
    best = {
        kind: max((it for it in found if it.kind == kind), key=lambda it: it.plain, default=None)
        for kind in MOVES
    }
    place = 0
    for each in found:
        if each.start >= place and (each.plain or each is best.get(each.kind)):
            place = each.end
            yield each


def _under(heading: str | None, text: str) -> list[Section]:
    first, *rest = [each for each in map(tidy, _PARAGRAPH.split(text)) if each] or [""]
    return [Section(heading, first)] * bool(heading or first) + [Section(None, each) for each in rest]


def tidy(text: str) -> str:
    """Without the bullets, list numbers and emphasis around it."""
    text = "\n".join(_BULLET.sub("", line) for line in text.replace("**", "").split("\n")).strip()
    while end := _LOOSE_END.search(text, max(0, len(text) - 8)):
        text = text[: end.start()]
    return text
