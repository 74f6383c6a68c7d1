"""Parser for the templates of keywords.yaml.

One template both prints an entry of the rule language and reads it.

heal|cure|      a word: the first is printed, any is read, and an empty one may be left out. `_` is a space.
{who:acc}       a field, with the forms that it takes: a case, a list's joint, a kind of number.
{value.stat}    a field of a field.
{fate=fled}     says nothing, and stands for this value. `a|b` is either and `*` is any.
{free?yes/no}   one text if the field is true, and another if not.
turn{n~/s}      endings that agree with a number, or with the gender of a role.
foe{/'s}        endings for each case.
[ … ]           printed if it holds a field that is not at its default. Neighbours are read in any order.
^               a seam: a run of sentences says only once what stands before it.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

Path = tuple[str | int, ...]

CASES = {"nom": 0, "gen": 1, "near": 1, "dat": 2, "by": 2, "acc": 3, "ins": 4, "than": 0}
"""Which ending each takes. `near` and `by` follow a preposition, which changes a Russian pronoun.
`than` is what one head count is compared with."""


@dataclass(frozen=True)
class Text:
    spellings: tuple[str, ...]


@dataclass(frozen=True)
class Slot:
    path: Path
    forms: tuple[str, ...] = ()


@dataclass(frozen=True)
class Guard:
    path: Path
    values: tuple[Any, ...]
    """Empty for any."""


@dataclass(frozen=True)
class Switch:
    path: Path
    on: tuple[str, ...]
    off: tuple[str, ...]


@dataclass(frozen=True)
class Agreement:
    path: Path
    """Empty for the case."""
    spellings: tuple[str, ...]


@dataclass(frozen=True)
class Option:
    items: "Template"


@dataclass(frozen=True)
class Seam:
    pass


Item = Text | Slot | Guard | Switch | Agreement | Option | Seam
Template = tuple[Item, ...]

_PIECE = re.compile(
    r"""(?P<stem>\w*)\{(?:(?P<with>[\w.]+)~)?(?P<endings>[^{}?=]*/[^{}]*)\}
      | \{(?P<path>[\w.]+)(?:(?P<sign>[:=?])(?P<rest>[^{}]*))?\}
      | \s+ | [\[\]^,()] | [^\s\[\]{}^,()]+""",
    re.VERBOSE,
)


def template(source: str) -> Template:
    nests: list[list[Item]] = [[]]
    for piece in _PIECE.finditer(source):
        if piece[0] == "[":
            nests.append([])
        elif piece[0] == "]":
            option = Option(tuple(nests.pop()))
            nests[-1].append(option)
        else:
            nests[-1].append(_item(piece))
    (items,) = nests
    return tuple(items)


def _item(piece: re.Match[str]) -> Item:
    if piece["endings"]:
        spellings = tuple(piece["stem"] + ending for ending in piece["endings"].split("/"))
        return Agreement(path_of(piece["with"] or ""), spellings)
    if not piece["path"]:
        return Seam() if piece[0] == "^" else Text(tuple(piece[0].replace("_", " ").split("|")))
    path, rest = path_of(piece["path"]), piece["rest"] or ""
    if piece["sign"] == "=":
        return Guard(path, () if rest == "*" else tuple(map(_value, rest.split("|"))))
    if piece["sign"] == "?":
        on, _, off = rest.partition("/")
        return Switch(path, tuple(on.split("|")), tuple(off.split("|")))
    return Slot(path, tuple(rest.split()))


def path_of(dotted: str) -> Path:
    return tuple(int(step) if step.isdigit() else step for step in dotted.split(".") if step)


def _value(source: str) -> Any:
    try:
        return () if source == "[]" else json.loads(source)
    except ValueError:
        return source


def items_in(items: Template) -> Iterator[Item]:
    """A template's items at any depth."""
    for item in items:
        yield from items_in(item.items) if isinstance(item, Option) else (item,)


def spelled_out(word: Template) -> list[str]:
    """Every way to write a template that has no fields: its words, with each ending that they agree in."""
    longest = max((len(item.spellings) for item in word if isinstance(item, Agreement)), default=1)
    texts = [item.spellings for item in word if isinstance(item, Text | Agreement)]
    return ["".join(nth(spellings, index) for spellings in texts) for index in range(longest)]


def nth(spellings: tuple[str, ...], index: int) -> str:
    """An ending that is not listed is the first."""
    return spellings[index if index < len(spellings) else 0]
