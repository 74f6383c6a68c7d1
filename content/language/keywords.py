"""Models and loader of keywords.yaml, which holds the words of the rule language."""

import re
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, PlainValidator, PositiveInt, model_validator

from content.language.templates import Template, template
from content.rulebook import read_bundled
from content.texts import LANGUAGES
from engine.data import Value
from engine.effects.triggers import Trigger

Written = Annotated[Template, PlainValidator(template)]
Templates = Annotated[tuple[Written, ...], BeforeValidator(lambda it: [it] if isinstance(it, str) else it)]


class Word(Value):
    """One value of a closed list in one language."""

    forms: dict[str, Templates]
    gender: Literal["masculine", "feminine", "neuter", "plural", "thing"] = "masculine"
    """A masculine `thing` has its nominative for an accusative."""
    noun: str = "chosen"

    @model_validator(mode="before")
    @classmethod
    def _the_rest_are_forms(cls, data: dict[str, Any]) -> dict[str, Any]:
        own = {key: value for key, value in data.items() if key in cls.model_fields}
        return {"forms": {key: value for key, value in data.items() if key not in own}, **own}

    def form(self, *wanted: str) -> Template:
        """The first of these forms that it has, or else its key."""
        return self.forms[next(name for name in (*wanted, "key", "plain") if name in self.forms)][0]


Table = dict[str, dict[str, Word]]
"""By value, then by language."""


class Key(Value):
    keys: tuple[str, ...]
    sample: str
    form: Templates = ()


class Wording(Value):
    form: Templates = ()
    plain: Templates = ()
    attribute: Templates = ()
    moment: Templates = ()
    called: str = ""


class Entry(Value):
    wordings: dict[str, Wording]
    subject: str | None = None
    unsaid: Literal["self", "foe", "victim"] = "self"
    binds: int | None = None
    examples: tuple[dict[str, Any], ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _languages_together(cls, data: dict[str, Any]) -> dict[str, Any]:
        wordings = {language: data[language] for language in LANGUAGES}
        return {"wordings": wordings, **{key: value for key, value in data.items() if key not in wordings}}


class Limits(Value):
    longest: PositiveInt
    most_fields: PositiveInt
    deepest: PositiveInt
    effort: PositiveInt
    longest_name: PositiveInt


Keys = dict[str, dict[str, Key]]
"""By field, then by language."""


class Keywords(Value):
    """The whole of keywords.yaml."""

    limits: Limits
    joins: dict[str, dict[str, tuple[str, ...]]]
    clause: Keys
    shortcuts: Keys
    effect: Keys
    declarations: Keys
    entries: dict[str, Entry]
    idioms: dict[str, Entry]
    lines: dict[str, dict[str, Written]]
    nouns: Table
    pronouns: dict[str, dict[str, tuple[str, ...]]]
    choices: dict[str, Table]
    kindred: dict[Trigger, tuple[Trigger, ...]]
    names: dict[str, Table]


@cache
def keywords() -> Keywords:
    data = read_bundled(files("content") / "keywords.yaml")
    return Keywords.model_validate(_expanded(data, data.pop("snippets")))


def _expanded(data: Any, snippets: dict[str, str]) -> Any:
    if isinstance(data, dict):
        return {key: _expanded(value, snippets) for key, value in data.items()}
    if isinstance(data, list):
        return [_expanded(value, snippets) for value in data]
    return re.sub(r"<(\w+)>", lambda found: snippets[found[1]], data) if isinstance(data, str) else data
