"""Loader for the questions of the clause builder."""

from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import Field, TypeAdapter

from content.rulebook import read_bundled
from engine.data import Value


class Answer(Value):
    """One answer to a builder's question: what it sets, and what is asked next."""

    clause: dict[str, Any] = Field(default_factory=dict)
    species: dict[str, Any] = Field(default_factory=dict)
    let: dict[str, Any] = Field(default_factory=dict)
    ask: tuple[str, ...] = ()
    not_after: tuple[str, ...] = ()
    """Earlier answers after which it would be valid, but make no sense."""


Questions = dict[str, dict[str, Answer]]


@cache
def questions() -> Questions:
    return TypeAdapter(Questions).validate_python(read_bundled(files("content") / "builder.yaml"))
