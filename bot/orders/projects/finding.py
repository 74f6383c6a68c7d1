"""Finding the proposal or the effect that an order names."""

import re
from collections.abc import Mapping

from bot.orders import names, numbers
from bot.orders.lexicon import Lexicon
from bot.orders.order import Request
from bot.orders.text import words_in
from bot.views.projects.wording import may_read
from engine.campaign.projects import plans
from engine.campaign.projects.state import Plan
from engine.effects.effect import Effect
from engine.refusal import Refusal

_NUMBER = re.compile(
    r"\s*(?:(?:заявк[ауие]|proposal)\s*)?(?:[#№]|номер|no\.?)?\s*(\d+)(?![\w+-])[\s:,.—-]*", re.IGNORECASE
)


def numbered(text: str) -> tuple[int | None, str]:
    """The proposal's number that the text begins with, and the rest."""
    found = _NUMBER.match(text)
    return (numbers.count(found[1]), text[found.end() :].strip()) if found else (None, text.strip())


def named_plan(request: Request, text: str) -> tuple[Plan | None, str]:
    """By its number, or by its name up to a colon."""
    scene = request.scene
    number, rest = numbered(text)
    if number is not None:
        return plans.proposal(scene.campaign, number), rest
    readable = {
        plan.id: plan for plan in scene.campaign.projects.plans if plan.number and may_read(scene, plan)
    }
    id, rest = named_effect({id: plan.draft.effect for id, plan in readable.items()}, text)
    return (readable[id] if id else None), rest


def named_effect(among: Mapping[str, Effect], text: str) -> tuple[str | None, str]:
    """By its name up to a colon. A name may have a colon of its own."""
    ends = [*(found.start() for found in re.finditer("[:\n]", text)), len(text)][:3]
    for end in ends:
        if id := _only(names.lexicon_of(among).match(words_in(text[:end])).values, text[:end]):
            return id, text[end + 1 :].strip()
    return None, text.strip()


def take_effect(among: Mapping[str, Effect], said: list[str], *, loosely: bool = False) -> str | None:
    """Takes the longest name out of the words, wherever it stands."""
    lexicon: Lexicon[str] = names.lexicon_of(among)
    for length in range(min(lexicon.longest, len(said)), 0, -1):
        for start in range(len(said) - length + 1):
            span = said[start : start + length]
            if id := _only(lexicon.match(span).values if loosely else lexicon.exactly(span), " ".join(span)):
                del said[start : start + length]
                return id
    return None


def _only(ids: tuple[str, ...], text: str) -> str | None:
    if ids[1:]:
        raise Refusal("several-effects", text=text.strip())
    return ids[0] if ids else None
