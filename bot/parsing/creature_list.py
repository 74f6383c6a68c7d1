"""Lists of creatures, such as "двух зомби и крысу" or "goblin x3, 2 level 2 archers"."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from bot.parsing import numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.names import creatures, currencies, is_plural
from bot.parsing.text import fold, is_word, tokens, without_courtesy, words
from engine.refusal import Refusal
from engine.rulebook import Rulebook
from engine.species import Species

Quantity = int | Literal["all", "some"]

_LONGEST_LIST = 200
_DICE = re.compile(r"(?<!\w)\d*[dкд]\d+\b")
_EACH = ("по", "each")
_SHARE = re.compile(r"\bпо (\d+)|(\d+) each\b")


@dataclass(frozen=True)
class Item:
    said: str
    readings: tuple[str, ...]
    """The species that it may mean: none, one or several."""
    exact: bool = True
    quantity: Quantity = 1
    level: int | None = None

    @property
    def species(self) -> str:
        return self.readings[0]

    def __str__(self) -> str:
        """In the form that buttons use."""
        return f"{self.quantity} {self.species}" + (f" level {self.level}" if self.level else "")


@dataclass
class CreatureList:
    items: list[Item] = field(default_factory=list)
    remark: str = ""
    """Trailing words such as "для охраны", which change nothing."""

    @property
    def clear(self) -> list[Item]:
        return [item for item in self.items if len(item.readings) == 1]

    def spelled(self, old: Item | None = None, new: Item | str | None = None) -> str:
        """The clear items in the form that buttons use, with one item swapped."""
        items = (
            new if item is old else item for item in self.items if item is old or len(item.readings) == 1
        )
        return ", ".join(map(str, items))


def read_creatures(text: str, rules: Rulebook) -> CreatureList:
    lexicon = creatures(rules)
    if dice := _DICE.search(fold(text)):
        raise Refusal("roll-first", text=dice[0])
    said = tokens(text)
    if len(said) > _LONGEST_LIST:
        raise Refusal("list-too-long")
    result = CreatureList()
    said = without_courtesy(_cut_remark(said, lexicon, result))
    chunks = _chunks(
        numbers.in_digits([word for word in said if word in _EACH or word not in words("padding")])
    )
    for chunk in _shared_out(chunks):
        result.items += _read_chunk(chunk, lexicon, rules.creatures)
    return result


def _cut_remark(said: list[str], lexicon: Lexicon[str], result: CreatureList) -> list[str]:
    for place, word in enumerate(said):
        if word not in words("remark") or not any(map(is_word, without_courtesy(said[:place]))):
            continue
        tail = numbers.in_digits(said[place:])
        # The number in "за 3 золота" or "в 1 ряд" counts no creatures.
        measured = any(w in words("rank") or currencies().exactly([w]) for w in tail)
        if not any(lexicon.exactly([w]) or (_is_quantity(w) and not measured) for w in tail):
            result.remark = " ".join(filter(is_word, said[place:]))
            return said[:place]
    return [word for word in said if word not in ("в", "на", "for", "to", "into", *words("army"))]


def _shared_out(chunks: list[list[str]]) -> list[list[str]]:
    """In "по 2 гоблина и зомби" and "гоблинов и зомби по 2" the number is for every name that has none."""
    found = _SHARE.search(" , ".join(" ".join(chunk) for chunk in chunks))
    each = found and (found[1] or found[2])
    chunks = [kept for chunk in chunks if (kept := [word for word in chunk if word not in _EACH])]
    return [chunk if each is None or any(map(_is_quantity, chunk)) else [each, *chunk] for chunk in chunks]


def _chunks(said: list[str]) -> list[list[str]]:
    chunks: list[list[str]] = [[]]
    for token in said:
        if not is_word(token) or token in words("and"):
            chunks.append([])
        else:
            chunks[-1].append(token)
    chunks = [chunk for chunk in chunks if chunk]
    # "гоблины, 3": a lone number belongs to the name before it.
    for place in range(len(chunks) - 1, 0, -1):
        lone = all(_is_quantity(word) or word in _EACH for word in chunks[place])
        if lone and not any(map(_is_quantity, chunks[place - 1])):
            chunks[place - 1] += chunks.pop(place)
    return chunks


def _is_quantity(token: str) -> bool:
    return numbers.is_number(token) or token in words("all", "some")


def _quantity(token: str) -> Quantity:
    return "all" if token in words("all") else "some" if token in words("some") else numbers.count(token)


def _take_level(chunk: list[str]) -> int | None:
    """Takes "2 уровня", "второго уровня" or "level 2" out of the chunk."""
    chunk[:] = [word for word in chunk if word != "го"]
    for place, word in enumerate(chunk):
        if word in words("level"):
            # In "2 level 3 archers" the level follows its word; in "лучник 3 уровня" it leads.
            for at in (place + 1, place - 1):
                if 0 <= at < len(chunk) and (numbers.is_number(chunk[at]) or chunk[at] in numbers.ordinals()):
                    level = numbers.ordinals().get(chunk[at]) or numbers.count(chunk[at])
                    del chunk[min(at, place) : max(at, place) + 1]
                    return level
    return None


def _read_chunk(chunk: list[str], lexicon: Lexicon[str], bestiary: dict[str, Species]) -> list[Item]:
    level = _take_level(chunk)
    parts = _parts(chunk, lexicon)
    if parts and isinstance(parts[0], Item) and isinstance(parts[-1], str):
        parts = [*reversed(parts)]
        return _pair(parts, level, bestiary)[::-1]
    return _pair(parts, level, bestiary)


def _parts(chunk: list[str], lexicon: Lexicon[str]) -> list[str | Item]:
    """Quantities as they stand, and runs of words as items."""
    parts: list[str | Item] = []
    place = 0
    while place < len(chunk):
        if _is_quantity(chunk[place]):
            parts.append(chunk[place])
            place += 1
            continue
        end = next((at for at in range(place, len(chunk)) if _is_quantity(chunk[at])), len(chunk))
        parts += _names(chunk[place:end], lexicon)
        place = end
    return parts


def _names(run: list[str], lexicon: Lexicon[str]) -> list[Item]:
    items = []
    rest = run
    while rest:
        match, length = lexicon.take(rest)
        if not length:
            # "огненного гоблина" is not a goblin: one strange word leaves the whole name unknown.
            return [Item(" ".join(run), ())]
        items.append(Item(" ".join(rest[:length]), match.values, match.exact))
        rest = rest[length:]
    if len(items) > 1 and not all(item.exact for item in items):
        return [Item(" ".join(run), ())]
    return items


def _pair(parts: list[str | Item], level: int | None, bestiary: dict[str, Species]) -> list[Item]:
    """Gives each quantity to the name after it."""
    items = []
    waiting: str | None = None
    for part in parts:
        if isinstance(part, str):
            if waiting is not None:
                raise Refusal("two-numbers", first=waiting, second=part)
            waiting = part
            continue
        plural = any(is_plural(part.said.split(), bestiary[key].name) for key in part.readings[:1])
        quantity = _quantity(waiting) if waiting is not None else "some" if plural else 1
        items.append(replace(part, quantity=quantity, level=level))
        waiting = None
    if waiting is not None:
        _quantity(waiting)
        raise Refusal("number-without-name", number=waiting)
    return items
