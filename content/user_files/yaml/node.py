"""A parsed YAML value with its line number, and typed accessors that raise `Mistake`."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar, cast

from rapidfuzz import fuzz, process

from content.emoji import without_emoji
from content.user_files.yaml.mistake import Mistake, Mistakes, quoted

T = TypeVar("T", bound=str)

_LONGEST_VALUE = 2000
_MOST_OPTIONS_LISTED = 20
_LIKELY = 65
"""How alike, out of 100, a misspelling and a name must be to earn a "did you mean"."""


@lru_cache(maxsize=4096)
def as_id(text: str) -> str:
    """`Giant Rat`, `giant-rat` and `🐀 giant rat` are all `giant_rat`."""
    return re.sub(r"[\s_-]+", "_", without_emoji(text).strip().casefold().replace("ё", "е"))


@dataclass(frozen=True)
class Node:
    """A scalar, list or mapping of a YAML file, and the line that it starts on."""

    value: "str | list[Node] | dict[str, tuple[Node, Node]] | None"
    """A mapping is by its keys as ids, and holds each key as it was written beside its value."""
    line: int

    def mistake(self, code: str, **facts: str | int) -> Mistake:
        return Mistake(code, self.line, **facts)

    @property
    def quoted(self) -> str:
        return quoted(self.value) if isinstance(self.value, str) else ""

    def text(self, longest: int = _LONGEST_VALUE) -> str:
        if not isinstance(self.value, str):
            raise self.wrong_type("text")
        if len(self.value) > longest:
            raise self.mistake("too-long", found=self.quoted, length=len(self.value), most=longest)
        return self.value

    def as_key(self) -> "Node":
        if ":" in self.text():
            raise self.mistake("colon-needs-space", found=self.quoted)
        return self

    def integer(self, least: int, most: int | None = None) -> int:
        found = isinstance(self.value, str) and re.fullmatch(r"([+-]?\d{1,100})(?:[.,]0)?", self.value)
        if not found:
            raise self.wrong_type("integer")
        number = int(found[1])
        if number < least:
            raise self.mistake("too-small", found=quoted(found[1]), least=least)
        if most is not None and number > most:
            raise self.mistake("too-big", found=quoted(found[1]), most=most)
        return number

    def items(self) -> "list[Node]":
        if not isinstance(self.value, list):
            raise self.wrong_type("list")
        return self.value

    def one_or_many(self) -> "list[Node]":
        """A list, whose brackets may be left off around a single item."""
        return self.value if isinstance(self.value, list) else [self]

    def pairs(self) -> "list[tuple[Node, Node]]":
        if not isinstance(self.value, dict):
            raise self.wrong_type("mapping")
        return list(self.value.values())

    def fields(
        self, required: Collection[str] = (), optional: Collection[str] = (), noting: Mistakes | None = None
    ) -> "dict[str, Node]":
        """A mapping of known keys. An optional one that is left blank is left out.

        With `noting`, wrong and missing keys go there, and the rest are returned to be checked too.
        """
        found, meant, mistakes = {}, set(), noting or Mistakes()
        for key, value in self.pairs():
            try:
                name = key.as_key().choice("key", [*required, *optional])
            except Mistake as mistake:
                meant |= {mistake.facts.get("guess"), as_id(key.quoted.partition(":")[0])}
                mistakes.add(mistake)
                continue
            if value.value is not None or name in required:
                found[name] = value
        for name in required:
            if name not in found and name not in meant:
                mistakes.add(self.mistake("missing-key", key=name))
        if not noting:
            mistakes.raise_any()
        return found

    def choice(self, what: str, ids: Collection[T], names: Mapping[str, T] | None = None) -> T:
        """One of `ids`, by itself or by another of its `names`. A miss is worded by `file-unknown-<what>`."""
        if (said := as_id(self.text())) in ids:
            return cast(T, said)
        spellings = {as_id(name): id for name, id in (names or {}).items()} | {as_id(id): id for id in ids}
        if said in spellings:
            return spellings[said]
        raise self.misfit(what, ids, spellings)

    def misfit(self, what: str, ids: Collection[str], spellings: Mapping[str, str] | None = None) -> Mistake:
        """The mistake of being none of `ids`, with the likeliest of them or else a list."""
        said, spellings, hint = as_id(self.text()), spellings or {id: id for id in ids}, {}
        if near := process.extractOne(said[:100], list(spellings), scorer=fuzz.ratio, score_cutoff=_LIKELY):
            hint["guess"] = str(spellings[near[0]])
        elif ids:
            listed = list(ids)[:_MOST_OPTIONS_LISTED]
            hint["options"] = ", ".join(listed) + (", …" if len(listed) < len(ids) else "")
        return self.mistake(f"unknown-{what}", found=self.quoted, **hint)

    def wrong_type(self, wanted: str) -> Mistake:
        kinds: dict[type, str] = {str: "text", list: "list", dict: "mapping"}
        return self.mistake(
            "wrong-type", wanted=wanted, kind=kinds.get(type(self.value), "nothing"), found=self.quoted
        )
