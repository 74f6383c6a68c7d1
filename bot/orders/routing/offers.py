"""Checking the buttons under a question, so that none of them leads to a refusal."""

from bot.chat.message import Button, Message, message
from bot.orders.order import Asking, Impact
from bot.orders.routing.reader import read_order
from bot.orders.routing.resolve import resolve
from bot.orders.routing.situation import Situation
from bot.orders.routing.split import read_message
from bot.views.refusals import refusal_view
from engine.campaign.command import Command, require_role
from engine.campaign.execute import dry_run
from engine.campaign.turn.closing import Close, MarkReady
from engine.campaign.war.battles import Act
from engine.refusal import Refusal


def vetted(question: Message, situation: Situation) -> Message:
    """The question without the buttons that would be refused. If none is left, it says why."""
    refusals = {button: why for button in question.buttons if (why := _refusal(button, situation))}
    if not refusals:
        return question
    waiting = question.question
    if waiting and any(waiting.order == button.order for button in refusals):
        waiting = None
    rows = message(rows=([each for each in row if each not in refusals] for row in question.rows)).rows
    kept = question.model_copy(update={"rows": rows, "question": waiting})
    return kept if rows else kept.followed_by(next(iter(refusals.values())))


def _refusal(button: Button, situation: Situation) -> Message | None:
    ctx = situation.ctx
    phrases = [] if "{}" in button.order else read_message(button.order, addressed=True)
    # Of several orders, the later ones can be read only once the first has run.
    phrase = resolve(phrases[0], situation) if phrases else None
    order = phrase and phrase.order
    if not (phrase and order and ctx.reader and situation.has_campaign and ctx.campaign.master):
        return None
    if order.impact is Impact.LOOKS or order.game == "crawl" or button.owner not in (None, ctx.reader.id):
        return None
    try:
        require_role(ctx.campaign, ctx.reader.id, order.role)
        _, reading = read_order(phrase, situation)
        # A trial of these would fight the turn's battles.
        if isinstance(reading, Command) and not isinstance(reading, MarkReady | Close | Act):
            dry_run(ctx.campaign, ctx.rules, [reading], ctx.reader, ctx.now, private=situation.in_secret)
    except Asking:
        return None
    except Refusal as refusal:
        return None if refusal.code == "closing" else refusal_view(ctx, refusal, order.name)
    return None
