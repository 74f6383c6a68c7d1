"""Groups parsed fields into clauses, in whatever order and on however many lines they came."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, islice

from bot.parsing.keyword_form.atoms import Readings, Source
from bot.parsing.keyword_form.grammar import choices
from bot.parsing.keyword_form.outline import Field
from bot.parsing.keyword_form.reader import Reader
from bot.parsing.keyword_form.roles import Data
from bot.parsing.keyword_form.values import Way, by_key, misread, read_field
from engine.effects.clause import Clause

_LISTS = ("if", "do", "cost", "note", "otherwise")
"""Keys that may be said twice running."""


@dataclass
class Typed:
    """A clause as it was typed."""

    status: Field | None
    """The declaration that it stands under."""
    fields: list[Field] = field(default_factory=list)
    data: Data = field(default_factory=dict)
    aims: list[Data] = field(default_factory=list)
    """What its "to whom" may mean: a selection, one of the blow's fighters, or the clause's holder."""
    places: dict[str, Field] = field(default_factory=dict)

    def has(self, name: str) -> bool:
        return any(each.name == name and each.has_key for each in self.fields)


def read_clauses(source: Source, fields: Sequence[Field], most: int) -> list[Typed]:
    typed = list(islice(_Layout(fields).clauses(), most + 1))
    if len(typed) > most:
        raise misread(source, typed[-1].fields[0], "too-many-clauses", limit=most)
    for each in typed:
        _read(source, each)
    # A player may declare a status first and lay it after. The printer, which quotes names, never does.
    if all(each.status and each.status.tokens[0].kind == "word" for each in typed):
        for each in typed:
            if any("apply" in step for step in each.data.get("do", ())):
                each.status = None
    return typed


class _Layout:
    def __init__(self, fields: Sequence[Field]) -> None:
        self.fields = fields
        self.lines = {line: list(together) for line, together in groupby(fields, lambda each: each.line)}

    def clauses(self) -> Iterator[Typed]:
        """A status owns the clauses under it, down to a blank line or the next declaration."""
        typed: Typed | None = None
        status: Field | None = None
        for each, following in zip(self.fields, (*self.fields[1:], None), strict=True):
            if each.heading.section in ("effect", "declarations"):
                typed, status = None, each if each.name == "statuses" else None
                continue
            if typed and each.paragraph != typed.fields[-1].paragraph:
                status = None
            if typed is None or self._opens_clause(each, following, typed):
                typed = Typed(status, [*self._inherited(each, typed), each])
                yield typed
            else:
                typed.fields.append(each)

    def _opens_clause(self, field: Field, following: Field | None, typed: Typed) -> bool:
        last, line = typed.fields[-1], self.lines[field.line]
        if field.paragraph != last.paragraph:
            return typed.has("do") or typed.has(field.name)
        is_beside = field.line == last.line or len(line) == len(self.lines[last.line]) == 1
        if not field.has_key or (field.name == last.name in _LISTS and is_beside):
            return False
        if field is line[0] and any(each.has_key and typed.has(each.name) for each in line):
            return True
        leads_to_steps = field.name in ("if", "to") and following is not None and following.name == "do"
        return typed.has(field.name) or (leads_to_steps and typed.has("do"))

    def _inherited(self, field: Field, before: Typed | None) -> list[Field]:
        """One "when" serves the rest of its line, or all that is under it if it has the line to itself."""
        when = next((each for each in before.fields if each.name == "when"), None) if before else None
        if when is None or field.paragraph != when.paragraph:
            return []
        has_its_own = any(each.name == "when" and each is not when for each in self.lines[field.line])
        return (
            [when] if not has_its_own and (field.line == when.line or self.lines[when.line] == [when]) else []
        )


def _read(source: Source, typed: Typed) -> None:
    previous = "do"
    for each in typed.fields:
        # "then: note: …"
        if each.name == "do" and not each.tokens and each is not typed.fields[-1]:
            continue
        readings = read_field(source, each, *_ways(each, previous))
        if each.name == "to":
            typed.aims, typed.places["to"] = readings, each
            continue
        for key, value in readings[0].items():
            if key in typed.data and not isinstance(value, list) and key != "may":
                raise misread(source, each, "said-twice")
            known = typed.data.get(key, type(value)())
            typed.data[key] = known | value if key == "may" else known + value if key in _LISTS else value
            typed.places[key], previous = each, key


def _ways(field: Field, previous: str) -> list[Way]:
    if not field.has_key:
        # It goes on with the list before it, or else is whatever it can be read as.
        names = dict.fromkeys([previous if previous in ("if", "cost") else "do", "do", "limit", "when", "if"])
        return [by_key(Clause, "clause", name) for name in names]
    if field.name == "to":
        return [by_key(Clause, "clause", "to"), _role, by_key(Clause, "clause", "holder")]
    return [{"otherwise": _otherwise, "note": _note}.get(field.name) or by_key(Clause, "clause", field.name)]


def _role(reader: Reader) -> Readings:
    return {end: (cost, {"role": role}) for end, role, cost in choices("role", ()).at(reader.said, 0)}


def _otherwise(reader: Reader) -> Readings:
    found = by_key(Clause, "clause", "do")(reader)
    return {end: (cost, {"otherwise": it["do"]}) for end, (cost, it) in found.items() if "if" not in it}


def _note(reader: Reader) -> Readings:
    found = reader.by_language(0, reader.quotation)
    return {end: (cost, {"do": [{"note": words}]}) for end, (cost, words) in found.items()}
