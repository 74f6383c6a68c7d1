"""Parser for one field's value. Each reading of each stretch is tried once, and the closest wins."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from pydantic import BaseModel

from bot.parsing.keyword_form.atoms import Atoms, Readings, Source, keep
from bot.parsing.keyword_form.grammar import (
    Blank,
    Options,
    Pattern,
    Production,
    Settings,
    Words,
    joints,
    nothing,
    productions,
)
from bot.parsing.keyword_form.spellings import SYNONYM
from bot.parsing.keyword_form.tokens import Token
from bot.parsing.text import stem
from content.language.keywords import keywords
from content.language.shapes import TIGHTEST, binding, is_family
from engine.effects.arithmetic import Minus
from engine.effects.flaws import Flaw
from engine.effects.quantities import Quantity

Read = Callable[[int], Readings]


class Trail(NamedTuple):
    """A partial match of a pattern: its cost and the values read so far."""

    cost: float
    settings: Settings


Trails = dict[int, Trail]


class Reader(Atoms):
    """Matches the grammar's patterns against one field's tokens."""

    def __init__(self, source: Source, tokens: Sequence[Token]) -> None:
        super().__init__(source, tokens)
        self._stems = {stem(word) for word in self.said if word}
        self._possible: dict[tuple[type[BaseModel], int], list[Production]] = {}
        self._memory: dict[Hashable, Readings] = {}
        self._depth = 0

    def matches(self, pattern: Pattern, start: int) -> Trails:
        return self._follow(pattern, start) if self._has_words_for(pattern) else {}

    def _has_words_for(self, pattern: Pattern) -> bool:
        return not any(map(self._stems.isdisjoint, pattern.needs))

    def part(self, model: type[BaseModel], start: int, binds: int = 0) -> Readings:
        """As plain data."""
        if (model, start, binds) not in self._memory:
            self._depth += binds == TIGHTEST
            if self._depth > keywords().limits.deepest:
                raise Flaw("too-tangled")
            self._memory[model, start, binds] = self._part(model, start, binds)
            self._depth -= binds == TIGHTEST
        return self._memory[model, start, binds]

    def _part(self, model: type[BaseModel], start: int, binds: int) -> Readings:
        found = dict(self.part(model, start, binds + 1)) if binds < TIGHTEST else {}
        if model is Quantity and binds in (binding(Minus), TIGHTEST):
            for end, (cost, number) in self.number(start, signed=binds < TIGHTEST).items():
                keep(found, end, cost, number)
        if binds == TIGHTEST and is_family(model):
            for end, (cost, inner) in self._bracketed(lambda at: self.part(model, at), start).items():
                keep(found, end, cost + SYNONYM / 2, inner)
        if (model, binds) not in self._possible:
            self._possible[model, binds] = [
                it for it in productions(model, binds) if self._has_words_for(it.pattern)
            ]
        for production in self._possible[model, binds]:
            for end, trail in self._follow(production.pattern, start).items():
                if end not in found or trail.cost + production.cost < found[end][0]:
                    found[end] = trail.cost + production.cost, built(trail.settings, production.model)
        return found

    def _follow(self, pattern: Pattern, first: int) -> Trails:
        trails = {first: Trail(0, ())}
        for item in pattern.items:
            ahead: Trails = {}
            for start, trail in trails.items():
                self.spend()
                for end, cost, settings in self._steps(item, start):
                    if end not in ahead or trail.cost + cost < ahead[end].cost:
                        ahead[end] = Trail(trail.cost + cost, trail.settings + settings)
            if not (trails := ahead):
                return {}
        return {end: Trail(cost, pattern.settings + settings) for end, (cost, settings) in trails.items()}

    def _steps(self, item: Words | Blank | Options, start: int) -> Iterator[tuple[int, float, Settings]]:
        if isinstance(item, Words):
            if item.may_be_missing:
                yield start, 0, ()
            for end, settings, cost in item.spellings.at(self.said, start):
                self.reach(end)
                yield end, cost, settings
        elif isinstance(item, Blank):
            if (key := (item.shape, item.forms, item.binds, start)) not in self._memory:
                self._memory[key] = self._blank(item, start)
            for end, (cost, value) in self._memory[key].items():
                yield end, cost, ((item.path, value),)
        else:
            yield from ((end, *trail) for end, trail in self._options(item, start).items())

    def _options(self, options: Options, start: int) -> Trails:
        trails, waiting = {start: Trail(0, ())}, {start}
        while waiting:
            waiting.remove(at := min(waiting))
            cost, settings = trails[at]
            for pattern in options.patterns:
                for end, more in self.matches(pattern, at).items():
                    is_new = dict(settings).keys().isdisjoint(dict(more.settings))
                    if end > at and is_new and (end not in trails or cost + more.cost < trails[end].cost):
                        trails[end] = Trail(cost + more.cost, settings + more.settings)
                        waiting.add(end)
        return trails

    def _blank(self, blank: Blank, start: int) -> Readings:
        forms = blank.forms
        if not blank.shape.many:
            return self._one(blank, start)
        if "body" in forms:
            return self._body(blank, start)
        joint = next((form for form in forms if form in keywords().joins), "comma")
        found = self._list(lambda at: self._one(blank, at), joint, start)
        return {end: it for end, it in found.items() if len(it[1]) > ("several" in forms)}

    def _one(self, blank: Blank, start: int) -> Readings:
        shape, forms = blank.shape, blank.forms
        if shape.by_language:
            return self.by_language(start, self.quotation)
        found = dict(self.atom(shape, forms, start))
        if "signed" in forms:
            found = self._signed(lambda at: self.part(Quantity, at), start)
        elif shape.model and "whole" not in forms:
            for end, (cost, value) in self.part(shape.model, start, blank.binds).items():
                keep(found, end, cost, value)
        return {end: (cost, _as_meant(value, forms)) for end, (cost, value) in found.items()}

    def _signed(self, read: Read, start: int) -> Readings:
        """A minus belongs to the number after it, and a plus only announces one."""
        sign = self.said[start] if start < len(self.said) else ""
        return read(start + 1) if sign == "+" else read(start) if sign == "-" else {}

    def _list(self, read: Read, joint: str, start: int) -> Readings:
        found = {end: (cost, [value]) for end, (cost, value) in read(start).items()}
        waiting = set(found)
        while waiting:
            waiting.remove(at := min(waiting))
            cost, values = found[at]
            onward = [(end, price) for end, _, price in joints(joint).at(self.said, at)]
            if joint == "row" or (joint == "plus" and self.said[at : at + 1] == ["-"]):
                onward.append((at, 0))
            for after, price in onward:
                self.reach(after)
                for end, (more, value) in read(after).items():
                    self.spend(len(values))
                    if keep(found, end, cost + price + more, [*values, value]):
                        waiting.add(end)
        return found

    def _body(self, blank: Blank, start: int) -> Readings:
        """Steps inside a step. Without brackets they end at a comma."""

        def steps(joint: str) -> Read:
            return lambda at: self._list(lambda inner: self._one(blank, inner), joint, at)

        found = steps("also")(start)
        for end, (cost, values) in self._bracketed(steps("comma"), start).items():
            keep(found, end, cost, values)
        for end, _, cost in nothing().at(self.said, start):
            keep(found, end, cost, [])
        return found

    def _bracketed(self, read: Read, start: int) -> Readings:
        if self.said[start : start + 1] != ["("]:
            return {}
        self.reach(start + 1)
        found = {end + 1: it for end, it in read(start + 1).items() if self.said[end : end + 1] == [")"]}
        self.reach(max(found, default=0))
        return found


def _as_meant(value: Any, forms: Sequence[str]) -> Any:
    """What is "above 2" is at least 3, and "lower by 2" adds −2."""
    if "less" in forms:
        return -value if isinstance(value, int) else {"minus": value}
    if shift := ("above" in forms) - ("below" in forms):
        return value + shift if isinstance(value, int) else {"sum": [value, shift]}
    return value


def built(settings: Settings, model: type[BaseModel]) -> dict[str, Any]:
    data: dict[Any, Any] = {}
    for (*way, last), value in settings:
        inner = data
        for step in way:
            inner = inner.setdefault(step, {})
        inner[last] = value
    # The keyword tells which entry it is, so it is there even if it is left unsaid.
    if (entry := keywords().entries.get(model.__name__)) and entry.subject:
        data.setdefault(entry.subject, None)
    data = {key: [it[0]] if isinstance(it, dict) and 0 in it else it for key, it in data.items()}
    return {"not": data} if data.pop("no", False) else data
