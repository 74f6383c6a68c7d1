"""The master's orders for narration: to the table, to a Lord, for a turn's opening and for a raid."""

import re

from bot.orders.order import Impact, Request, order
from bot.orders.readings import Reading
from bot.orders.story.addressing import addressed, head_and_text, unreached
from bot.parsing import numbers
from bot.parsing.text import words, words_in
from bot.views.story import menus
from bot.views.story.narration import openings_view
from engine.campaign.command import Role
from engine.campaign.story.narration import HeraldRaid, Narrate, Whisper, WriteOpening
from engine.refusal import Refusal

_TURN_AND_TEXT = re.compile(r"(\d{1,4})\s+(?=[A-ZА-ЯЁ«\"])")


@order("story", "рассказ", "сюжет", role=Role.MASTER, impact=Impact.LOOKS, exact=True)
def story(request: Request) -> Reading:
    return menus.story_menu(request.ctx)


@order(
    "announce",
    "объявить",
    "объявление, объяви, рассказать, narrate",
    role=Role.MASTER,
    impact=Impact.ADDS,
    verbatim=True,
)
def announce(request: Request) -> Reading:
    if not request.arguments:
        return menus.prompt(request.ctx, request.ctx.say("announce-prompt"), "/announce {}")
    return Narrate(text=request.arguments)


@order(
    "whisper",
    "шепнуть",
    "шепни, шепчу, шёпот, шепот, прошептать",
    role=Role.MASTER,
    impact=Impact.ADDS,
    verbatim=True,
    secret=True,
)
def whisper(request: Request) -> Reading:
    ctx = request.ctx
    if not (request.arguments or ctx.private):
        return menus.in_private_only(ctx, request.order.typed(ctx.say.language))
    to = addressed(request, needs_colon=False)
    if not to.text:
        line = ctx.say("whisper-prompt", lords=ctx.lords(ctx.campaign.names(to.seats)))
        prompt = menus.prompt(ctx, line, f"/whisper {to.spelled}: {{}}")
        return prompt if ctx.private else menus.in_private_only(ctx, request.order.typed(ctx.say.language))
    request.notes.extend(unreached(request, to.seats))
    return Whisper(seats=to.seats, text=to.text)


@order(
    "opening",
    "вступление",
    "зачин, пролог, prologue",
    role=Role.MASTER,
    impact=Impact.ADDS,
    verbatim=True,
    secret=True,
)
def opening(request: Request) -> Reading:
    """With no number it is the next turn's. `3 more:` adds to the third's, and `3 cancel` strikes it out."""
    ctx, (head, text) = request.ctx, head_and_text(request.arguments)
    said = [word for word in numbers.in_digits(words_in(head)) if word not in words("of_turn")]
    turn = int(said.pop(0)[:6]) if said and said[0].isdecimal() else ctx.campaign.next_turn
    appends = len(said) == 1 and said[0] in words("further")
    if len(said) == 1 and said[0] in words("striking") and not text:
        return WriteOpening(turn=turn, text="")
    if said and not appends:
        lead = _TURN_AND_TEXT.match(request.arguments)
        turn = int(lead[1]) if lead else ctx.campaign.next_turn
        text = request.arguments[lead.end() if lead else 0 :]
    if text:
        return WriteOpening(turn=turn, text=text, appends=appends)
    if not ctx.private:
        return menus.in_private_only(ctx, request.order.typed(ctx.say.language))
    return openings_view(ctx, max(turn, ctx.campaign.next_turn))


@order("herald", "глашатай", "слова набега", role=Role.MASTER, impact=Impact.ADDS, verbatim=True)
def herald(request: Request) -> Reading:
    if not request.ctx.campaign.raid:
        raise Refusal("no-raid")
    if not request.arguments:
        return menus.prompt(request.ctx, request.ctx.say("herald-prompt"), "/herald {}")
    return HeraldRaid(text=request.arguments)
