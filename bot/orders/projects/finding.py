"""Look-ups of the proposal or the effect that an order names."""

import re
from collections.abc import Mapping, Sequence

from bot.orders.arguments import people
from bot.orders.order import Asking, Request
from bot.parsing import names, numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.projects.reference import Reference, leading_reference, read_reference
from bot.parsing.text import words, words_in
from bot.views.projects.questions import which_proposal
from bot.views.projects.wording import may_read
from engine.campaign.projects import plans
from engine.campaign.projects.state import Plan
from engine.effects.effect import Effect
from engine.motivation import Seat
from engine.refusal import Refusal

_FIRST = r"\s*(?:(?:заявк[ауие]|proposals?)\s*)?(?:[#№]|номер|no\.?)?\s*(\d+)"
_NUMBER = re.compile(rf"{_FIRST}(?![\w+-])[\s:,.—-]*", re.IGNORECASE)
_LIST_START = re.compile(rf"{_FIRST}\b", re.IGNORECASE)
_ANOTHER = re.compile(r"(?:([-–])|[ ,]+(?:([^\W\d_]+) +)?)[#№]?(\d+)\b")
_LONGEST_RANGE = 20


def numbered(text: str) -> tuple[int | None, str]:
    """The proposal's number that the text begins with, and the rest."""
    found = _NUMBER.match(text)
    return (numbers.count(found[1]), text[found.end() :].strip()) if found else (None, text.strip())


def number_list(text: str) -> tuple[list[int], set[str], str]:
    """The numbers that the text begins with, as in "1, 2 и 5" or "1-3", what joins them, and the rest."""
    if not (found := _LIST_START.match(text)):
        return [], set(), text
    listed, joints, place = [numbers.count(found[1])], set(), found.end(1)
    while more := _ANOTHER.match(text, place):
        joint, number = (more[2] or more[1] or "").lower(), numbers.count(more[3])
        if joint.isalpha() and joint not in words("and", "or"):
            break
        is_range = joint in ("-", "–") and 0 < number - listed[-1] <= _LONGEST_RANGE
        listed += range(listed[-1] + 1, number + 1) if is_range else [number]
        joints.add(joint)
        place = more.end()
    return listed, joints, text[place:]


def own_plans(request: Request) -> list[Plan]:
    ctx = request.ctx
    return [plan for plan in ctx.campaign.projects.plans if plan.number and plan.seat in ctx.seats]


def past_plan(request: Request, number: int | None) -> Plan | None:
    """One that has started, or was rejected or withdrawn, as it last stood."""
    if number is None or any(plan.number == number for plan in request.ctx.campaign.projects.plans):
        return None
    moves = reversed(request.lookups.history(plans.ProposalMoved))
    return next((each.plan for each in moves if each.plan.number == number), None)


def named_plan(request: Request, text: str) -> tuple[Plan | None, str]:
    """The plan that the text names, by its number or by its name up to a colon, and the rest of the text."""
    ctx = request.ctx
    listed, joints, rest = number_list(text)
    if joints & words("or"):
        meant = [plan for plan in ctx.campaign.projects.plans if plan.number in listed]
        raise Asking(which_proposal(ctx, meant, request.order.name, rest.strip()))
    number, rest = numbered(text)
    if number is not None:
        return plans.proposal(ctx.campaign, number), rest
    id, rest = named_effect(_readable(request), text)
    return ctx.campaign.projects.plan(id), rest


def reference_to(request: Request, among: Mapping[str, Effect], text: str) -> Reference:
    """What the text says of which of these is meant."""
    return read_reference(text, names.lexicon_of(among), players(request))


def players(request: Request) -> Lexicon[Seat]:
    """The seats by their players' names."""
    campaign = request.ctx.campaign
    return people.by_seat(campaign.names(campaign.seated()))


def plans_meant(request: Request, among: Sequence[Plan], text: str) -> tuple[list[Plan], Reference]:
    """The plans that fit all that the text says.

    A number or a name may be of one that is not `among` them.
    """
    ctx = request.ctx
    known = {plan.id: plan for plan in (*ctx.campaign.projects.plans, *among) if plan.number}
    readable = {id: plan.draft.effect for id, plan in known.items() if may_read(ctx, plan) or plan in among}
    said = reference_to(request, readable, text)
    return _fitting(list(known.values()) if said.ids or said.number or said.seats else among, said), said


def plan_before_rules(request: Request, text: str) -> tuple[Plan | None, str]:
    """Of "в мою заявку ещё +1 к урону": the proposal, if the words single one out, and what follows them."""
    ctx, readable = request.ctx, _readable(request)
    said = leading_reference(text, names.lexicon_of(readable), players(request))
    if said.number:
        return plans.proposal(ctx.campaign, said.number), said.rest
    everyones = [plan for plan in ctx.campaign.projects.plans if plan.id in readable]
    meant = _fitting(everyones if said.ids or said.seats or not ctx.seats else own_plans(request), said)
    return (meant[0], said.rest) if len(meant) == 1 and said.rest != text else (None, text)


def _fitting(among: Sequence[Plan], said: Reference) -> list[Plan]:
    fitting = [
        plan
        for plan in among
        if (not said.ids or plan.id in said.ids)
        and said.number in (None, plan.number)
        and said.craft in (None, plan.draft.effect.kind)
        and (not said.seats or plan.seat in said.seats)
    ]
    return fitting[-1:] if said.is_latest else fitting


def _readable(request: Request) -> dict[str, Effect]:
    ctx = request.ctx
    proposals = (plan for plan in ctx.campaign.projects.plans if plan.number and may_read(ctx, plan))
    return {plan.id: plan.draft.effect for plan in proposals}


def named_effect(among: Mapping[str, Effect], text: str) -> tuple[str | None, str]:
    """The id of the effect named up to a colon, and the rest of the text.

    A name may have a colon of its own.
    """
    ends = [*(found.start() for found in re.finditer("[:\n]", text)), len(text)][:3]
    for end in ends:
        if id := _only(names.lexicon_of(among).match(words_in(text[:end])).values, text[:end]):
            return id, text[end + 1 :].strip()
    return None, text.strip()


def leading_effect(among: Mapping[str, Effect], text: str) -> tuple[str | None, str]:
    """The id of the effect whose whole name opens the text, and the rest of the text."""
    lexicon, parts = names.lexicon_of(among), text.split()
    for length in range(min(lexicon.longest, len(parts)), 0, -1):
        name = " ".join(parts[:length])
        if id := _only(lexicon.exactly(words_in(name)), name):
            return id, "".join(text.split(maxsplit=length)[length:])
    return None, text


def leading_plan(request: Request, text: str) -> tuple[Plan | None, str]:
    id, rest = leading_effect(_readable(request), text)
    return request.ctx.campaign.projects.plan(id), rest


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
