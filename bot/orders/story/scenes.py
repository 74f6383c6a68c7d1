"""The orders for an offered scene: the master's offer, and a Lord's answer."""

import re

from bot.orders.arguments import common
from bot.orders.order import Asking, Impact, Request, order
from bot.orders.readings import Reading
from bot.orders.story.addressing import addressed, unreached
from bot.parsing.text import fold, words, words_in
from bot.views.story import scenes as views
from engine.campaign.command import Role
from engine.campaign.story.scenes import AnswerScene, CallOffScene, OfferScene, WithdrawScene
from engine.campaign.tasks import ventures
from engine.refusal import Refusal

_SHORTEST_TEXT = 30
"""In characters. What is longer is never a mere choice."""


@order("scene", "сцена", "предложить сцену", role=Role.MASTER, impact=Impact.ADDS, verbatim=True)
def scene(request: Request) -> Reading:
    """`2` is an open scene's menu, `2 cancel` calls it off, and `offer 5 cancel` withdraws an offer."""
    ctx = request.ctx
    if choice := _choice(request):
        return choice
    to = addressed(request)
    if not to.text:
        return views.offer_prompt(ctx, to.seats, secret=to.secret)
    if to.secret:
        request.notes.extend(unreached(request, to.seats))
    return OfferScene(seats=to.seats, text=to.text, secret=to.secret)


def _choice(request: Request) -> Reading | None:
    ctx, text = request.ctx, request.arguments
    said = words_in(text) if len(text) < _SHORTEST_TEXT and ":" not in text else []
    strikes = not words("striking").isdisjoint(said)
    match [word for word in said if word not in words("striking")]:
        case ["offer", id] if strikes and id.isdecimal():
            return WithdrawScene(id=int(id))
        case [number] if number.isdecimal():
            venture = ventures.find(ctx.campaign, int(number))
            return CallOffScene(number=venture.number) if strikes else views.scene_menu(ctx, venture)
        case [] if strikes:
            return views.calling_off_menu(ctx)
    return None


@order("scenes", "сцены", impact=Impact.LOOKS, exact=True)
def scenes(request: Request) -> Reading:
    return views.scenes_view(request.ctx)


def is_answer(text: str) -> bool:
    """Whether it is a bare yes or no, which a Lord may well put after "/сцена"."""
    return re.sub(r"\W", "", fold(text[:_SHORTEST_TEXT])) in words("partaking", "declining")


@order("partake", "участвую", role=Role.LORD, exact=True, acts_bare=True)
def partake(request: Request) -> Reading:
    """Buttons give `yes` or `no`, the offer's id and, if the player has several Lords, the seat."""
    ctx, said = request.ctx, words_in(request.arguments)
    accepts = words("declining").isdisjoint(said)
    said = [word for word in said if word not in words("partaking", "declining", "courtesy")]
    named = common.take_seat(request.ctx, said)
    if said[1:] or not all(map(str.isdecimal, said)):
        raise common.not_understood(request, said)
    waiting = [
        (offer, seat)
        for offer in ctx.campaign.story.scenes
        for seat in offer.invited
        if seat in ctx.seats and named in (None, seat) and said in ([], [str(offer.id)])
    ]
    if not waiting:
        raise Refusal("no-scene-offer")
    if waiting[1:]:
        raise Asking(views.which_offer(ctx, waiting, accepts=accepts))
    return AnswerScene(seat=waiting[0][1], id=waiting[0][0].id, accepts=accepts)
