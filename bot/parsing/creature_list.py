"""Parser for lists of creatures, such as "двух зомби и крысу" or "goblin x3, 2 level 2 archers"."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby
from typing import Literal

from bot.parsing import asides, numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.list_clauses import (
    SHARES,
    SetAside,
    chunks_of,
    drafts_of,
    is_quantity,
    list_tokens,
    shared_out,
)
from bot.parsing.names import creatures, is_plural
from bot.parsing.text import is_word, words
from engine.data import Same
from engine.refusal import Refusal
from engine.rulebook import Rulebook

Quantity = int | Literal["all", "some"]

EVERYONE = ""
"""The species of an item such as "всех" or "половину армии"."""


@dataclass(frozen=True)
class Item:
    """One name in a list, with its number and level."""

    said: str
    readings: tuple[str, ...]
    """The species that it may mean: none, one or several."""
    exact: bool = True
    quantity: Quantity = 1
    level: int | None = None
    counted: bool = False
    """Its quantity was said, and does not just follow from the form of its name."""
    divisor: int = 1
    """2 where it is a half of "all"."""

    @property
    def species(self) -> str:
        return self.readings[0]

    def naming(self, species: str) -> str:
        """In the form that buttons use, with that name."""
        amount = min(words(SHARES[f"1/{self.divisor}"])) if self.divisor > 1 else self.quantity
        number = f"{amount} " if self.counted or amount != 1 else ""
        return f"{number}{species}" + (f" level {self.level}" if self.level else "")

    def __str__(self) -> str:
        return self.naming(self.species)


@dataclass
class CreatureList:
    """A list as it was read. Its `aside` is shared with other readings, and must not be changed."""

    items: list[Item] = field(default_factory=list)
    aside: SetAside = field(default_factory=SetAside)

    @property
    def clear(self) -> list[Item]:
        return [item for item in self.items if len(item.readings) == 1]

    def spelled(self, old: Item | None = None, new: Item | str | None = None) -> str:
        """The clear items in the form that buttons use, with one item swapped."""
        items = (
            new if item is old else item for item in self.items if item is old or len(item.readings) == 1
        )
        return ", ".join(map(str, items))


def read_creatures(text: str, rules: Rulebook, *, shares: bool = False) -> CreatureList:
    """Reads a list of creatures with their counts.

    With `shares` it also reads "половину зомби", and a "всех" that names nobody.
    """
    found = _read(text, Same(rules), shares)
    return CreatureList(list(found.items), found.aside)


@lru_cache(maxsize=256)
def _read(text: str, book: Same[Rulebook], shares: bool) -> CreatureList:
    """The same short lists recur, and each is read again with every one of its words altered."""
    rules = book.it
    aside, lexicon = SetAside(), creatures(rules)
    first, *corrections = drafts_of(list_tokens(text))
    chunks = chunks_of(first, lexicon, aside, shares=shares)
    for draft in corrections:
        new = chunks_of(draft, lexicon, aside, shares=shares)
        if not chunks or words("afterthought") & set(draft):
            chunks += new
        elif new:
            chunks, aside.corrected = _corrected(chunks, new, lexicon), True
        else:
            aside.unread.append(" ".join(filter(is_word, draft)))
    items = [item for chunk in shared_out(chunks) for item in _read_chunk(chunk, rules, aside, shares=shares)]
    return CreatureList(items, aside)


def _corrected(old: list[list[str]], new: list[list[str]], lexicon: Lexicon[str]) -> list[list[str]]:
    """A bare number corrects the last item, and a name its namesake or else the only item."""

    def split(chunk: list[str]) -> tuple[list[str], list[str]]:
        return list(filter(is_quantity, chunk)), [word for word in chunk if not is_quantity(word)]

    def named(chunk: list[str]) -> set[str]:
        return {key for item in _names(split(chunk)[1], lexicon, SetAside()) for key in item.readings}

    head, *others = new
    namesakes = [chunk for chunk in old if named(chunk) & named(head)]
    target = (namesakes or old)[-1]
    (count, name), (old_count, old_name) = split(head), split(target)
    if old_count[1:] or (named(target) - named(head) and (named(target) & named(head) or (name and old[1:]))):
        raise Refusal("correction-unclear")
    mended = head if count[1:] else [*(count or old_count), *(name or old_name)]
    repeated = set().union(*map(named, others))
    kept = [chunk for chunk in old if chunk is target or not named(chunk) & repeated]
    return [mended if chunk is target else chunk for chunk in kept] + others


def _take_level(chunk: list[str]) -> int | None:
    """Takes "2 уровня", "второго уровня" or "level 2" out of the chunk."""
    for place, word in enumerate(chunk):
        if word in words("level"):
            # In "2 level 3 archers" the level follows its word; in "лучник 3 уровня" it leads.
            for at in (place + 1, place - 1):
                if 0 <= at < len(chunk) and (numbers.is_number(chunk[at]) or chunk[at] in numbers.ordinals()):
                    level = numbers.ordinals().get(chunk[at]) or numbers.count(chunk[at])
                    del chunk[min(at, place) : max(at, place) + 1]
                    return level
    return None


def _read_chunk(chunk: list[str], rules: Rulebook, aside: SetAside, *, shares: bool) -> list[Item]:
    level = _take_level(chunk)
    parts: list[str | Item] = []
    for counts, run in ((counts, list(run)) for counts, run in groupby(chunk, is_quantity)):
        parts += _one_quantity(run) if counts else _names(run, creatures(rules), aside)
    if shares and len(parts) == 1 and parts[0] in (*SHARES, *words("all")):
        parts.append(Item("", (EVERYONE,)))
    if parts and isinstance(parts[0], Item) and isinstance(parts[-1], str):
        return _pair(parts[::-1], level, rules)[::-1]
    return _pair(parts, level, rules)


def _one_quantity(run: list[str]) -> list[str]:
    """Of several quantities the exact one counts: "всех трёх" is three, and "половину всех" a half."""
    return [word for word in run if word not in words("all", "some")] or run[-1:]


def _names(run: list[str], lexicon: Lexicon[str], aside: SetAside) -> list[Item]:
    """An epithet is passed over only if it is no part of a name, as it is in "боевой конь"."""
    items = _whole_names(run, lexicon)
    bare = [word for word in run if not asides.is_epithet(word)]
    if not run:
        return []
    if bare == run or (items and all(item.exact for item in items)):
        # "огненного гоблина" is not a goblin: one strange word leaves the whole name unknown.
        return items or [Item(" ".join(run), ())]
    if bare and not (items := _whole_names(bare, lexicon)):
        return [Item(" ".join(run), ())]
    aside.passed_over += [word for word in run if word not in bare]
    return items if bare else []


def _whole_names(run: list[str], lexicon: Lexicon[str]) -> list[Item]:
    """Nothing, unless every word goes into a name."""
    items = []
    while run:
        match, length = lexicon.take(run)
        if not length:
            return []
        items.append(Item(" ".join(run[:length]), match.values, match.exact))
        run = run[length:]
    return items if len(items) == 1 or all(item.exact for item in items) else []


def _counted(item: Item, token: str) -> Item:
    if token in SHARES:
        return replace(item, quantity="all", divisor=int(token.removeprefix("1/")), counted=True)
    return replace(item, quantity=_quantity(token), counted=True)


def _quantity(token: str) -> Quantity:
    return "all" if token in words("all") else "some" if token in words("some") else numbers.count(token)


def _pair(parts: list[str | Item], level: int | None, rules: Rulebook) -> list[Item]:
    """Gives each quantity to the name after it."""
    items = []
    waiting: str | None = None
    for part in parts:
        if isinstance(part, str):
            if waiting is not None:
                raise Refusal("two-numbers", first=waiting, second=part)
            waiting = part
            continue
        if waiting is not None:
            part = _counted(part, waiting)
        elif any(is_plural(part.said.split(), rules.creatures[key].name) for key in part.readings[:1]):
            part = replace(part, quantity="some")
        items.append(replace(part, level=level))
        waiting = None
    if waiting is not None:
        _counted(Item("", ()), waiting)
        raise Refusal("number-without-name", number=waiting)
    return items
