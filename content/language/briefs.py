"""Loaders for the translator's briefs, their worked examples and the recorded cases."""

from functools import cache
from importlib.resources import files
from typing import Literal

import yaml

from engine.data import Value
from engine.effects.effect import Craft


class Example(Value):
    """An idea and its keyword form, shown to the model."""

    craft: Craft
    idea: str
    answer: str
    left_over: str = "nothing"


class Case(Value):
    """An idea that the brief does not show, with a model's last answer to it."""

    craft: Craft
    idea: str
    answer: str
    rule: str | None = None
    """The keyword form that the answer was read as. None if it had no rule that could be read."""
    meaning: str = ""
    """What the idea was meant to say, written before the model was asked."""
    right: bool = True
    """Whether the rule says that."""


def _text(name: str) -> str:
    return (files("content") / "briefs" / name).read_text(encoding="utf-8")


def template(name: Literal["rule", "orders"]) -> str:
    return _text(f"{name}.md")


@cache
def examples() -> tuple[Example, ...]:
    return tuple(map(Example.model_validate, yaml.safe_load(_text("examples.yaml"))))


def cases() -> tuple[Case, ...]:
    return tuple(map(Case.model_validate, yaml.safe_load(_text("cases.yaml"))))
