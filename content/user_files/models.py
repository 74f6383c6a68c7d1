"""A person's YAML read into the engine's models by their own types and limits, with a line for a fault."""

import re
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo

from content.texts import LANGUAGES
from content.user_files.yaml import Mistake, Node
from content.vocabulary import vocabulary
from engine.motivation import Currency, Seat
from engine.naming import Names, Noun

M = TypeVar("M", bound=BaseModel)

LONGEST_NAME = 40
LONGEST_TEXT = 400
LONGEST_LIST = 30
LARGEST_NUMBER = 1000

_YES, _NO = ("true", "yes", "да"), ("false", "no", "нет")


def prose(node: Node, longest: int = LONGEST_TEXT) -> str:
    if text := " ".join(node.text(longest).split()):
        return text
    return Node(None, node.line).text()


def in_languages(node: Node, longest: int = LONGEST_TEXT) -> dict[str, str]:
    return {language: prose(each, longest) for language, each in _by_language(node).items()}


def names(node: Node, about: Node | None = None) -> Names:
    """Text or a noun's forms, for all languages or for each."""
    nouns = {language: _noun(each) for language, each in _by_language(node).items()}
    return described(nouns, about)


def described(nouns: Names, about: Node | None) -> Names:
    if about is None:
        return nouns
    lines = in_languages(about)
    return {
        language: noun.model_copy(update={"about": lines.get(language) or next(iter(lines.values()))})
        for language, noun in nouns.items()
    }


def listed(node: Node) -> list[Node]:
    if len(node.one_or_many()) > LONGEST_LIST:
        raise node.mistake("too-many-items", limit=LONGEST_LIST)
    return node.one_or_many()


def _by_language(node: Node) -> dict[str, Node]:
    if isinstance(node.value, dict) and not node.value.keys().isdisjoint(LANGUAGES):
        return node.fields(optional=LANGUAGES) or dict.fromkeys(LANGUAGES, Node(None, node.line))
    return dict.fromkeys(LANGUAGES, node)


def _noun(node: Node) -> Noun:
    if not isinstance(node.value, dict):
        return Noun(one=prose(node, LONGEST_NAME))
    forms = node.fields(required=("one",), optional=("few", "many", "accusative", "aliases", "about"))
    aliases = [prose(each, LONGEST_NAME) for each in listed(forms.pop("aliases", Node([], node.line)))]
    said = {form: prose(it, LONGEST_TEXT if form == "about" else LONGEST_NAME) for form, it in forms.items()}
    return Noun(aliases=tuple(aliases), **said)


def member(node: Node, kind: type[Enum]) -> Any:
    """Seats and motivations also go by the words that players use."""
    words: Mapping[Any, Any] = {Seat: vocabulary().seats, Currency: vocabulary().currencies}
    spellings = {word: each.value for each in kind for word in words.get(kind, {}).get(each, ())}
    return kind(node.choice("word", [each.value for each in kind], spellings))


class Form:
    def __init__(self, ids: Mapping[str, Callable[[Node], str]]) -> None:
        """`ids` reads the words of the fields that name other entries, by the field's name."""
        self._ids = ids

    def entry(self, key: Node, block: Node, kind: Any) -> Any:
        """One of a section's entries. With no `name`, it is called by its key."""
        name = {"name": (Node("name", key.line), key)}
        return self._value(Node(name | _pairs(block), key.line), kind, "")

    def _model(self, node: Node, model: type[M]) -> M:
        """A model that needs only one field may be given as just that, like an ending with no reward."""
        declared = model.model_fields
        has_nouns = "name" in declared and declared["name"].annotation == Names
        required = [name for name, field in declared.items() if field.is_required()]
        if len(required) == 1 and isinstance(node.value, str):
            node = Node({required[0]: (Node(required[0], node.line), node)}, node.line)
        given = node.fields(required, optional=[*declared, *["about"] * has_nouns])
        values = {"name": names(given.pop("name"), given.pop("about", None))} if has_nouns else {}
        for name, each in given.items():
            values[name] = self._value(each, declared[name].annotation, name, declared[name].metadata)
        try:
            return model.model_validate(values)
        except ValidationError as error:
            raise broken_rule(error, node.line) from None

    def _value(self, node: Node, kind: Any, field: str, limits: Sequence[Any] = ()) -> Any:
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Annotated:
            more = [
                it for each in parts[1:] for it in (each.metadata if isinstance(each, FieldInfo) else [each])
            ]
            return self._value(node, parts[0], field, [*limits, *more])
        if origin in (Union, UnionType):
            return self._value(
                node, _meant(node, [each for each in parts if each is not NoneType]), field, limits
            )
        if origin is Literal:
            return node.choice("word", parts)
        if kind == dict[str, str]:
            return in_languages(node, LONGEST_TEXT if field in ("about", "text") else 2 * LONGEST_NAME)
        if origin is tuple:
            items = _sized(node, listed(node), limits)
            return tuple(self._value(each, parts[0], field) for each in items)
        if origin is dict:
            return self._mapping(node, parts[0], parts[1], field, limits)
        if issubclass(kind, BaseModel):
            return self._model(node, kind)
        if issubclass(kind, Enum):
            return member(node, kind)
        if kind is str:
            return self._ids[field](node)
        return node.choice("word", _YES + _NO) in _YES if kind is bool else _number(node, kind, limits)

    def _mapping(self, node: Node, keys: Any, values: Any, field: str, limits: Sequence[Any]) -> Any:
        read, lines = {}, dict[Any, int]()
        for key, value in _sized(node, node.pairs(), limits):
            id = self._value(key.as_key(), keys, field)
            if id in read:
                raise key.mistake("duplicate-key", found=key.quoted, first=str(lines[id]))
            read[id], lines[id] = self._value(value, values, field), key.line
        return read


def broken_rule(error: ValidationError, line: int | None) -> Mistake:
    """A model's own check, which names its rule and its facts."""
    first = error.errors()[0]
    return Mistake(first["type"], line, **first.get("ctx", {}))


def _pairs(node: Node) -> dict[str, tuple[Node, Node]]:
    node.pairs()
    assert isinstance(node.value, dict)
    return {id: pair for id, pair in node.value.items() if id != "name" or pair[1].value is not None}


def _meant(node: Node, kinds: list[Any]) -> Any:
    """Of several models, the one whose `kind` is given."""
    if len(kinds) == 1:
        return kinds[0]
    by_kind = {get_args(each.model_fields["kind"].annotation)[0]: each for each in kinds}
    if "kind" not in _pairs(node):
        raise node.mistake("missing-key", key="kind", options=", ".join(by_kind))
    return by_kind[_pairs(node)["kind"][1].choice("word", by_kind)]


def _limit(limits: Sequence[Any], name: str, otherwise: Any) -> Any:
    return next((getattr(each, name) for each in limits if getattr(each, name, None) is not None), otherwise)


def _sized(node: Node, items: list[Any], limits: Sequence[Any]) -> list[Any]:
    if len(items) < _limit(limits, "min_length", 0):
        raise node.mistake("no-items")
    if len(items) > (most := _limit(limits, "max_length", LONGEST_LIST)):
        raise node.mistake("too-many-items", limit=most)
    return items


def _number(node: Node, kind: type, limits: Sequence[Any]) -> float:
    above, most = _limit(limits, "gt", -LARGEST_NUMBER - 1), _limit(limits, "le", LARGEST_NUMBER)
    if kind is int:
        return node.integer(_limit(limits, "ge", above + 1), most)
    written = isinstance(node.value, str) and re.fullmatch(r"\d{1,9}([.,]\d{1,9})?", node.value)
    if not (written and above < (number := float(written[0].replace(",", "."))) <= most):
        raise node.mistake("not-a-share", above=above, most=most)
    return number
