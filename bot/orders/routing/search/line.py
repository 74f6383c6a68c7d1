"""A line as the search sees it: words in clauses, each marked with the kinds of thing that it names."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Any

from bot.orders.arguments import people
from bot.orders.arguments.named import named_seats
from bot.orders.routing.situation import Situation
from bot.parsing import names, numbers
from bot.parsing.clauses import clauses
from bot.parsing.lexicon import Lexicon
from bot.parsing.morphology import forms, is_known, is_name
from bot.parsing.text import DIE, fold, words
from content.vocabulary import vocabulary

_WORD = re.compile(
    rf"(?P<dice>(?<!\w){DIE.pattern}\b)|(?P<number>(?:(?<!\w)[-−+#№])?\d+(?:[:.]\d+)*)"
    r"|[^\W\d_]+(?:['’][^\W\d_]+)?|[💀👑🗞🪙]",
    re.IGNORECASE,
)
_BREAK = re.compile(r"\*|:(?!\d)|(?<=\D),(?=\d)")
"""What parts clauses here and not in a post: an *action*, a colon, and a comma with no space after it."""
_CORRECTED = re.compile(r"\bне (?:[^\s,]+ ){0,2}[^\s,]+,? а ", re.IGNORECASE)
"""What "не к урону, а к попаданию" takes back."""
_OF_A_PLACE = re.compile(r"\w{2}ск(?:ий|ое|ие|ому|им|ого)$")
_LONGEST_TERM = 3
_SHORTEST_SLIP = 4


@dataclass(eq=False)
class Word:
    """One word, with what it names by kind. The later words of a long name have "" for that."""

    text: str
    start: int
    end: int
    clause: int
    asks: bool
    kinds: dict[str, str] = field(default_factory=dict)

    @cached_property
    def said(self) -> str:
        return fold(self.text)

    def has(self, *kinds: str) -> bool:
        return not self.kinds.keys().isdisjoint(kinds)


@dataclass(frozen=True)
class Line:
    """A line's text and its words."""

    text: str
    words: list[Word]

    def of(self, *kinds: str) -> list[Word]:
        return [word for word in self.words if word.has(*kinds)]

    @property
    def after_colon(self) -> list[Word]:
        colon = re.search(r":(?!\d)", self.text)
        return [word for word in self.words if colon and word.start > colon.start()]

    def around(self, some: Iterable[Word]) -> list[Word]:
        """The words of the clauses that these stand in."""
        held = {word.clause for word in some}
        return [word for word in self.words if word.clause in held]

    def spelled(self, some: Iterable[Word]) -> str:
        """These words as they were typed, with the punctuation between them."""
        kept, text, gap = set(some), "", ""
        for word, following in zip(self.words, [*self.words[1:], None], strict=True):
            after = self.text[word.end : following.start if following else None].replace("*", "")
            if word in kept:
                text, gap = text + gap + word.text, after
            elif text and not gap.strip():
                gap = after if after.strip() else " "
        return re.sub(r"\s*[()]+\s*", " ", text) if text.count("(") != text.count(")") else text


def fits(word: str, spellings: frozenset[str]) -> bool:
    """Whether a folded word has one of the spellings, as `content/words/themes.yaml` writes them."""
    return not _spellings_of(word).isdisjoint(spellings)


@lru_cache(maxsize=4096)
def _spellings_of(word: str) -> frozenset[str]:
    ends = range(2, min(len(word), 16) + 1)
    roots = (f"~{word[start:end]}*" for end in ends for start in range(min(end - 2, 6)))
    return frozenset((*forms(word), f"={word}", *(f"{word[:end]}*" for end in ends), *roots))


@cache
def _kinds() -> dict[str, frozenset[str]]:
    return {
        kind: frozenset(fold(" ".join(spellings)).split())
        for kind, spellings in vocabulary().phrases["theme_kinds"].items()
    }


def read_line(text: str, situation: Situation) -> Line:
    text = _CORRECTED.sub("", text)
    found: list[Word] = []
    for number, clause in enumerate(clauses(_BREAK.sub(";", text))):
        for span in _WORD.finditer(text, clause.start, clause.end):
            word = Word(span[0], span.start(), span.end(), number, clause.asks)
            word.kinds = dict(_own_kinds(word, span.lastgroup if not span["dice"] else "dice"))
            found.append(word)
    for kind, lexicon in _lexicons(situation).items():
        _mark(found, kind, lexicon)
    line = Line(text, found)
    for word in found:
        _refine(word, situation)
        asks_nothing = text[word.end :].startswith("-") or line.around([word])[-1] is word
        if word.has("ask") and not word.asks and asks_nothing:
            del word.kinds["ask"]  # "когда-нибудь", "ну что, начинаем"
    return line


def _own_kinds(word: Word, shape: str | None) -> Iterator[tuple[str, str]]:
    said = word.said
    if shape:
        yield shape, said.lstrip("#")
        return
    if (digits := numbers.in_digits([said])[0]) != said:
        yield "number", digits
    if said in numbers.ordinals():
        yield "ordinal", str(numbers.ordinals()[said])
    if _OF_A_PLACE.search(said):
        yield "local", word.text
    for kind, groups in (("not", ["negation"]), ("all", ["all"]), ("ask", ["inquiring", "wondering"])):
        if said in words(*groups):
            yield kind, word.text
    for entry, spellings in _kinds().items():
        if fits(said, spellings):
            kind, _, plain = entry.partition(" ")
            yield kind, plain or word.text


def _lexicons(situation: Situation) -> dict[str, Lexicon[Any]]:
    ctx, rules = situation.ctx, situation.ctx.rules
    lexicons: dict[str, Lexicon[Any]] = {
        "creature": names.creatures(rules),
        "currency": names.currencies(),
        "seat": named_seats(ctx),
        "person": people.lexicon(ctx.campaign.known()),
        "trait": names.lexicon_of(rules.known_traits),
        "stock": names.lexicon_of(rules.stock),
        "effect": names.lexicon_of(rules.in_force),
    }
    if situation.crawl and situation.in_party:
        return lexicons | {"item": names.lexicon_of(situation.crawl.book.items)}
    return lexicons | {"weapon": names.lexicon_of(names.arms(rules))}


def _mark(found: list[Word], kind: str, lexicon: Lexicon[Any]) -> None:
    place = 0
    while place < len(found):
        ahead = [it for it in found[place : place + _LONGEST_TERM] if it.clause == found[place].clause]
        said = [it.said for it in ahead]
        length = next((n for n in range(len(said), 0, -1) if lexicon.exactly(said[:n])), 0)
        is_slip = (
            kind in ("creature", "seat", "trait") and len(said[0]) >= _SHORTEST_SLIP and not is_known(said[0])
        )
        if not length and is_slip and not ahead[0].kinds and lexicon.match(said[:1]).only:
            length = 1
        for word in ahead[:length]:
            word.kinds[kind] = " ".join(it.text for it in ahead[:length]) if word is ahead[0] else ""
        place += length or 1


def _refine(word: Word, situation: Situation) -> None:
    """Settles the words that name two things, and marks a name that the bot has not been told."""
    if word.has("currency") and word.kinds.get("trait") == word.text:
        del word.kinds["trait"]
    if not situation.in_party:
        word.kinds = {kind: it for kind, it in word.kinds.items() if kind not in ("way", "item")}
    if word.has("seat"):
        word.kinds.pop("weapon", None)
        if word.has("creature"):
            del word.kinds["seat"]
    if word.has("creature"):
        rules = situation.ctx.rules
        named = names.creatures(rules).match(fold(word.kinds["creature"]).split()).values
        for id in named[:1]:
            word.kinds["minion" if rules.creatures[id].role == "minion" else "foe"] = word.text
    if not word.kinds and word.text[0].isupper() and is_name(word.said, opens=not word.start):
        word.kinds["stranger"] = word.text
    if word.has("person", "seat", "stranger"):
        word.kinds["lord"] = word.text
