"""Cutting a turn post into sections by its headings, and telling a post from talk."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from bot.parsing.text import by_spelling, stem, words, words_in
from content.vocabulary import vocabulary

MOVES = ("strategy", "task")

_OPENS = re.compile(r"(?:^|[\n.!?…;,/|])[\W\d_]*$")
_SIGN = re.compile(
    r"(?:\.(?=:| [—–-]))?(?: ?\([^()\n]{0,40}\))?"
    r"(?: на (?:этот ход|сегодня)| this turn)?(?:[^\w\n:=.,?!«\"—–-]|_)*"
    r"(?:(?P<colon>:)|(?P<dash>[—–=]|-(?!\w)|(?<= )-)>?|(?P<line>\.?[ *_]*\n|\. ))?",
    re.IGNORECASE,
)
_AFTERWORD = re.compile(r"(?:\(|\[|[—–-] это |, это |— that is )$", re.IGNORECASE)
_SENTENCE_START = re.compile(r".*(?:[.!?…]\s|\n)", re.DOTALL)
_BULLET = re.compile(r"^(?:[^\w«\"(/+№]|_|\d[.)\ufe0f](?!\d|\W*$)|п\. ?\d|[^\W\d_]\))+")
_NUMBERED = re.compile(r"^(\d) (?=[^\W\d_])", re.MULTILINE)
_LOOSE_END = re.compile(r"(?:\n[\W\d_]{0,6}|\n[IV]+\.?|(?<=[.!?;])\s\d[.)]|\s[аи]|[\s,;/|*_~=\[(—–-])$")
_PARAGRAPH = re.compile(r"\n\s*\n")
_LOOKBACK = 24
_LABEL = re.compile(
    r"^(?P<lead>[^\n\w]*(?:\d[.)]|[IV]+\.)?[^\n\w]*)(?P<name>[^\W\d_]+(?:\.? [^\W\d_]+| \d){0,4})"
    r"(?P<sign>(?: ?\([^()\n]{0,40}\))?\.? *(?:[^\w\s,.!?«\"(+№#-]+|-+>? |$)[^\w\n«\"+-]*)",
    re.MULTILINE,
)
"""A few words that open a line and are set off from the rest of it, as "~ Дела тактические ~" is."""
_MOVE_NAME = re.compile(r"(?P<strategy>страт\w*|strat\w*)|такт(?!икул|ичн)\w*|tact\w*")
_NEXT_ITEM = re.compile(r"\n[^\w\n]*([^\W\d_]+(?:[ -]\w+){0,2})(?::| [—–>-]) ")
_ITEM = re.compile(
    r"^ *(?:(?:[^\w\n]*+\w++){1,4}[^\w\n,?)]*+\n(?=[^\n]{24})"
    r"|(?:(?:п\.? ?)?\d[.)]?|[^\W\d_]\)|[^\w\s/!«\"(@>*—]+(?: [—–-])?"
    r"|[^\n:.!?,]{1,24}(?::| [—–>-])) +)([^\n]+)",
    re.MULTILINE,
)
"""An item of a list: it stands under a short title, or opens with a number, a bullet or a label."""
_MARKUP = re.compile(
    r"\[/?(?:[bius]|center|quote|spoiler|color|size)\b[^\]\n]{0,20}\]|\*\*|__", re.IGNORECASE
)
_ACTION = re.compile(r"\*([^*\n]{12,}?)[.!]?\*")
_ASIDE = re.compile(r"\(\((.*?)\)\)+|(?<![:/])// ?([^\n]*)", re.DOTALL)


@dataclass(frozen=True)
class Section:
    """A stretch of a post, under its heading if it has one."""

    heading: str | None
    """`strategy`, `task`, or the name of an order."""
    text: str
    label: str = ""
    is_aside: bool = False
    """It is said out of character, in double brackets or after two slashes."""


@dataclass(frozen=True)
class _Heading:
    kind: str
    start: int
    end: int
    plain: bool
    """Nobody would write it so in talk."""
    opens_line: bool = False
    label: str = ""
    """Its own word, such as "доктрина", which may say more of the move."""
    follows: bool = False
    """It labels the words before it, as in "тренируюсь (стратегия)"."""


@cache
def _kinds() -> tuple[dict[str, str], dict[str, str]]:
    phrases = vocabulary().phrases
    return by_spelling(phrases["post_headings"]), by_spelling(phrases["post_lead_ins"])


@cache
def _own_kinds() -> dict[tuple[str, ...], str]:
    labels = by_spelling(vocabulary().phrases["post_labels"]) | _kinds()[0]
    return {tuple(map(stem, label.split())): kind for label, kind in labels.items()}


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


def _headings(text: str) -> list[_Heading]:
    """Those that the vocabulary lists, and for a part that has none of these, one in the author's words."""
    found = list(_listed_headings(text))
    plain = {each.kind for each in found if each.kind in MOVES and (each.plain or each.follows)}
    for own in _own_headings(text):
        if own.kind not in plain and not any(it.plain and own.start <= it.start < own.end for it in found):
            found = [it for it in found if it.plain or it.kind != own.kind] + [own]
            plain |= {own.kind} & set(MOVES)
    return sorted(found, key=lambda each: each.start)


def _own_headings(text: str) -> Iterator[_Heading]:
    for found in _LABEL.finditer(text):
        said = [word for word in words_in(found["name"]) if word not in words("post_heading_leads")]
        named = next(filter(None, map(_MOVE_NAME.fullmatch, said)), None)
        kind = (
            ("strategy" if named["strategy"] else "task")
            if named
            else _own_kinds().get(tuple(map(stem, said)))
        )
        # "Тактика первое задание" is a heading and its move.
        others = len(set(said) - words("post_heading_filler")) - 1
        is_whole = ":" in found["sign"] or others <= bool(found["sign"].strip()) or not named
        if kind and is_whole:
            label = "" if named else " ".join(said)
            yield _Heading(kind, found.start(), found.end(), plain=False, opens_line=True, label=label)


def _listed_headings(text: str) -> Iterator[_Heading]:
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
            is_marked = bool(set(sign[0]) & set("]*")) or before.endswith("#")
            opens_line = not any(map(str.isalpha, text[text.rfind("\n", 0, start) + 1 : start]))
            end += len(text[end:]) - len(text[end:].lstrip("?.… "))
            yield _Heading(kind, start, end, plain=is_marked, opens_line=opens_line)


def _closes(text: str, start: int, end: int) -> bool:
    """Whether a label stands at the end of words on its own line, and not before them."""
    line = text[text.rfind("\n", 0, start) + 1 : start]
    return any(map(str.isalpha, line)) and bool(
        re.match(r"(?!\.?[)\]]:)[)\]]? *(?:[.,;!\n]|[иа] |$)", text[end:])
    )


def is_tagged(text: str) -> bool:
    return "#" in text and _tag().search(text) is not None


def has_headings(text: str) -> bool:
    """Whether a move is labelled as only a post would label it. "Стратегия у нас хромает" is talk."""
    text = _MARKUP.sub("", text)
    found = [each for each in _headings(text) if each.kind in MOVES]
    if len({each.kind for each in found}) > 1 and (
        any(each.plain or each.follows for each in found) or all(each.opens_line for each in found)
    ):
        return True
    if text.rstrip().endswith("?") and "\n" not in text:
        return False
    lead_ins = {each.kind for each in found if " ".join(words_in(text[each.start : each.end])) in _kinds()[1]}
    return any(each.plain for each in found) or len(lead_ins) > 1


def list_items(text: str) -> list[str]:
    """The lines of a list, without their numbers, bullets or labels. One line is no list."""
    found = _ITEM.findall(text) if "\n" in text else []
    return [tidy(each) for each in found] if found[1:] else []


def first_item(text: str) -> tuple[str, str]:
    """The text up to a line with a label of its own, and the rest. "Эффект:" only goes on describing."""
    for found in _NEXT_ITEM.finditer(text):
        if words("post_details").isdisjoint(words_in(found[1])):
            return text[: found.start()], text[found.start() + 1 :]
    return text, ""


def untagged(text: str) -> str:
    return _tag().sub("", text).strip()


def sections(text: str) -> list[Section]:
    """Cuts a post at its headings. A heading holds up to the next one, or to the end of its paragraph."""
    text = _ACTION.sub(r"\1.", _MARKUP.sub("", text))
    if _NUMBERED.findall(text)[:3] == list("123"):
        text = _NUMBERED.sub(r"\1) ", text)  # or "3 нанимаю паука" would hire three
    asides = [Section(None, tidy(it[1] or it[2] or ""), is_aside=True) for it in _ASIDE.finditer(text)]
    text = _ASIDE.sub("", text)
    found: list[Section] = []
    kind, label, place = None, "", 0
    for heading in _labels(text):
        before = text[place : heading.start]
        if heading.follows:
            cut = sentence.end() if (sentence := _SENTENCE_START.match(before)) else 0
            found += [*_under(kind, before[:cut], label), *_under(heading.kind, before[cut:])]
        else:
            found += _under(kind, before, label)
        kind, place = None if heading.follows or heading.kind == "story" else heading.kind, heading.end
        label = heading.label
    return [*found, *_under(kind, text[place:], label), *asides]


def _labels(text: str) -> Iterator[_Heading]:
    """Each move has one heading, and the plainest wins: "тактика" is also a word that stories use."""
    found = _headings(text)
    best = {
        kind: max((it for it in found if it.kind == kind), key=lambda it: it.plain, default=None)
        for kind in MOVES
    }
    place = 0
    for each in found:
        if each.start >= place and (each.plain or each.opens_line or each is best.get(each.kind)):
            place = each.end
            yield each


def _under(heading: str | None, text: str, label: str = "") -> list[Section]:
    first, *rest = [each for each in map(tidy, _PARAGRAPH.split(text)) if each] or [""]
    return [Section(heading, first, label)] * bool(heading or first) + [Section(None, each) for each in rest]


def tidy(text: str) -> str:
    """The text without the bullets, list numbers and emphasis around it."""
    text = "\n".join(_BULLET.sub("", line) for line in text.split("\n")).strip()
    while end := _LOOSE_END.search(text, max(0, len(text) - 8)):
        text = text[: end.start()]
    return text
