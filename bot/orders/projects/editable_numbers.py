"""The numbers in an effect that can be changed by tapping, each shown in its own sentence."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

from bot.orders.projects.drafting import changed
from bot.views.context import ViewContext
from bot.views.effects import explain
from engine.effects.effect import Effect
from engine.effects.flaws import Place
from engine.refusal import Refusal

_BEFORE, _AFTER = 7, 4
"""Words around a number."""


class EditableNumber(NamedTuple):
    place: Place
    value: int
    context: str


def figures(ctx: ViewContext, effect: Effect) -> Iterator[EditableNumber]:
    """The numbers of an effect that a player may change.

    Each is found where the explanation would differ if it did. One that is told in words is left out.
    """
    told = explain(ctx.say, ctx.rules, effect)
    for place, value in _integers(_written(effect)):
        try:
            other = explain(ctx.say, ctx.rules, with_figure(effect, place, value + 1))
        except Refusal:
            continue
        old, new = next(
            ((a.split(), b.split()) for a, b in zip(told, other, strict=False) if a != b), ([], [])
        )
        differing = (at for at, (a, b) in enumerate(zip_longest(old, new)) if a != b and a)
        if (at := next((at for at in differing if str(abs(value)) in old[at]), None)) is not None:
            yield EditableNumber(place, value, _marked(old, at))


def with_figure(effect: Effect, place: Place, value: int) -> Effect:
    data = _written(effect)
    holder: Any = data
    for key in place[:-1]:
        holder = holder[key]
    holder[place[-1]] = value
    return changed(effect, **data)


def _written(effect: Effect) -> dict[str, Any]:
    return effect.model_dump(mode="json", exclude_defaults=True, exclude={"name"})


def _integers(part: object, place: Place = ()) -> Iterator[tuple[Place, int]]:
    if type(part) is int:
        yield place, part
    elif isinstance(part, dict | list):
        for key, inner in part.items() if isinstance(part, dict) else enumerate(part):
            yield from _integers(inner, (*place, key))


def _marked(words: list[str], at: int) -> str:
    start, end, number = max(0, at - _BEFORE), at + 1 + _AFTER, words[at].rstrip(".,;:)")
    shown = [*words[start:at], words[at].replace(number, f"[{number}]", 1), *words[at + 1 : end]]
    return "…" * (start > 0) + " ".join(shown) + "…" * (end < len(words))
