"""Reads a YAML block into one of the engine's models, and maps a validation error back to its line.

The model checks types and limits. A field that people may spell in several ways has a reader, by its name.
"""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from content.user_files.values import listed, names
from content.user_files.yaml import Mistake, Mistakes, Node, as_id, read_all
from engine.naming import Names

M = TypeVar("M", bound=BaseModel)

Reader = Callable[[Node], Any]

LARGEST_NUMBER = 1000
"""For a field whose model sets no limit of its own."""

_TRUTHS = {"true": True, "yes": True, "да": True, "false": False, "no": False, "нет": False}


class ModelReader:
    """Reader of one section's entries. Every method raises `Mistake`."""

    def __init__(self, **readers: Reader) -> None:
        self.readers = readers
        self._numbers: list[Node] = []

    def entry(self, key: Node, block: Node, *models: type[BaseModel]) -> Any:
        """With no `name`, it is called by its key. Of several models, its `kind` picks one."""
        pairs = {as_id(name.text()): (name, value) for name, value in block.pairs()}
        if "name" not in pairs or pairs["name"][1].value is None:
            pairs["name"] = Node("name", key.line), key
        model = models[0]
        if len(models) > 1:
            by_kind = {get_args(each.model_fields["kind"].annotation)[0]: each for each in models}
            if "kind" not in pairs:
                raise key.mistake("missing-key", key="kind", options=", ".join(by_kind))
            model = by_kind[pairs["kind"][1].choice("word", by_kind)]
        self._numbers.clear()
        entry = self.model(model, Node(pairs, key.line))
        # Last, so that a number is refused by its model's own limit, which is the tighter.
        read_all(lambda number: number.integer(-LARGEST_NUMBER, LARGEST_NUMBER), self._numbers)
        return entry

    def model(self, model: type[M], node: Node) -> M:
        """A model that needs only one field may be given as just that, like an ending with no reward."""
        declared = model.model_fields
        has_nouns = "name" in declared and declared["name"].annotation == Names
        required = [name for name, field in declared.items() if field.is_required()]
        if len(required) == 1 and isinstance(node.value, str):
            node = Node({required[0]: (Node(required[0], node.line), node)}, node.line)
        mistakes, values = Mistakes(), dict[str, Any]()
        given = node.fields(required, [*declared, *["about"] * has_nouns], mistakes)
        about = given.pop("about", None) if has_nouns else None
        for name, each in given.items():
            read = partial(names, about=about) if has_nouns and name == "name" else self.readers.get(name)
            with mistakes.noted():
                values[name] = (read or self.scalar)(each)
        try:
            read_model = model.model_validate(values, strict=True)
        except ValidationError as error:
            # A union fails once for each of its members, and a field that was not read has been told of.
            by_field = {
                each["loc"][:1]: each for each in reversed(error.errors()) if each["type"] != "missing"
            }
            for first in by_field.values():
                if first["loc"]:
                    field, *steps = first["loc"]
                    mistakes.add(_worded(first, _located(given[str(field)], values[str(field)], steps)))
                elif not mistakes.found:
                    mistakes.add(broken_rule(error, node.line))
        mistakes.raise_any()
        return read_model

    def scalar(self, node: Node) -> Any:
        """A number, a truth or an id, by its looks. Anything else is left for the model to refuse."""
        if not isinstance(node.value, str):
            return node
        if whole := re.fullmatch(r"([+-]?\d{1,100})([.,]0)?", node.value):
            self._numbers.append(node)
            return int(whole[1])
        if re.fullmatch(r"\d{1,9}[.,]\d{1,9}", node.value):
            return float(node.value.replace(",", "."))
        return _TRUTHS.get(word := as_id(node.value), word)

    def counts(self, read_key: Reader) -> Reader:
        """A reader of things and their numbers."""

        def read(node: Node) -> dict[Any, Any]:
            found, lines = {}, dict[Any, int]()
            listed(Node([key for key, _ in node.pairs()], node.line))
            mistakes = Mistakes()
            for key, value in node.pairs():
                with mistakes.noted():
                    if (id := read_key(key.as_key())) in found:
                        raise key.mistake("duplicate-key", found=key.quoted, first=str(lines[id]))
                    found[id], lines[id] = self.scalar(value), key.line
            mistakes.raise_any()
            return found

        return read


def many(read: Reader) -> Reader:
    return lambda node: tuple(read_all(read, listed(node)))


def broken_rule(error: ValidationError, line: int | None) -> Mistake:
    """The mistake for a model's own check, which names its rule and its facts."""
    first = error.errors()[0]
    return Mistake(first["type"], line, **first.get("ctx", {}))


def _located(node: Node, value: Any, steps: list[int | str]) -> Node:
    """The node at the rest of an error's `loc`. A key is found by its place, as it may be spelt otherwise."""
    if not steps:
        return node
    if isinstance(value, Mapping):
        key, held = node.pairs()[list(value).index(steps[0])]
        return key if steps[-1] == "[key]" else held
    return node.one_or_many()[int(steps[0])]


def _worded(error: ErrorDetails, node: Node) -> Mistake:
    match error["type"], error.get("ctx", {}):
        case "literal_error", {"expected": expected}:
            return node.misfit("word", re.findall(r"'(.*?)'", expected))
        case "bool_type", _:
            return node.misfit("word", _TRUTHS)
        case "int_type", _:
            return node.wrong_type("integer")
        case ("float_type", _) | (_, {"gt": float()}):
            return node.mistake("not-a-share")
        case _, {"gt": above}:
            return node.mistake("too-small", found=node.quoted, least=above + 1)
        case _, {"ge": least}:
            return node.mistake("too-small", found=node.quoted, least=least)
        case _, {"le": most}:
            return node.mistake("too-big", found=node.quoted, most=most)
        case "too_short", _:
            return node.mistake("no-items")
        case "too_long", {"max_length": most}:
            return node.mistake("too-many-items", limit=most)
    return node.mistake("unknown-word", found=node.quoted)
