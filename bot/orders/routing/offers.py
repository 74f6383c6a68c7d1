"""Trying out the buttons under a question, so that each of them works."""

from dataclasses import dataclass, replace

from bot.chat.message import Button, Message, message
from bot.orders.catalogue import BY_NAME
from bot.orders.order import Asking, Impact, Order, Request, Unclear
from bot.orders.readings import Reading
from bot.orders.routing.doubts import Doubt, repeats_words
from bot.orders.routing.reader import read_order
from bot.orders.routing.resolve import resolve
from bot.orders.routing.situation import Situation
from bot.orders.routing.split import Phrase, read_message
from bot.views.crawl import notices
from bot.views.refusals import refusal_view
from engine.campaign.command import Command, require_role
from engine.campaign.execute import dry_run
from engine.campaign.turn.closing import Close, MarkReady
from engine.campaign.war.pauses import Act
from engine.crawl.command import Command as CrawlCommand
from engine.crawl.execute import check
from engine.refusal import Refusal


@dataclass(frozen=True)
class Trial:
    """What a button that works would do."""

    asks: bool = False
    """It opens a menu, puts a question of its own, or has to guess at a word."""
    answer: Message | None = None
    """What it shows, if it is a look."""
    deed: Reading | None = None
    question: Message | None = None
    """What its reader stops to ask."""


def try_button(button: Button, order: Order, situation: Situation) -> Trial | None:
    """Tries a button out. None unless pressing it gives this order, and that is understood and allowed."""
    situation = replace(situation, prompted_by=order.game)
    phrases = [resolve(each, situation) for each in read_message(button.order, addressed=True)]
    if [each.order for each in phrases] != [order]:
        return None
    try:
        request, reading = _rehearse(phrases[0], situation)
    except (Unclear, Doubt):
        return None
    except Asking as asking:
        works = not is_dead_end(asking) and vetted(asking.question, situation).rows
        return Trial(asks=True, question=asking.question) if works else None
    except Refusal as refusal:
        return Trial() if refusal.code == "closing" else None
    if not isinstance(reading, Message):
        return Trial(asks=bool(request.notes), deed=reading)
    return Trial(answer=reading) if order.impact is Impact.LOOKS else Trial(asks=True)


def rules_against(phrase: Phrase, situation: Situation) -> Message | None:
    """The refusal of an order whose words are all understood."""
    assert phrase.order
    try:
        read_order(phrase, situation)
    except (Asking, Refusal):
        return None
    try:
        _rehearse(phrase, situation)
    except Refusal as refusal:
        if phrase.order.game == "crawl" and notices.has_words_for(situation.ctx, refusal):
            return notices.refusal_view(situation.lookups.crawl_context(), refusal)
        return refusal_view(situation.ctx, refusal, phrase.order.name)
    return None


def is_dead_end(asking: Asking) -> bool:
    """Whether the question is about stray words, or has no button that would do anything."""
    orders = (BY_NAME.get(button.order.partition(" ")[0]) for button in asking.question.buttons)
    return isinstance(asking, Unclear) or all(each and each.impact is Impact.LOOKS for each in orders)


def _rehearse(phrase: Phrase, situation: Situation) -> tuple[Request, Reading]:
    """Raises whatever carrying the order out would."""
    ctx = situation.ctx
    assert phrase.order
    assert ctx.reader
    require_role(ctx.campaign, ctx.reader.id, phrase.order.role)
    request, reading = read_order(phrase, situation)
    if isinstance(reading, CrawlCommand):
        check(situation.lookups.crawl_context().table(), reading)
    # A trial of these would fight the turn's battles.
    elif isinstance(reading, Command) and not isinstance(reading, MarkReady | Close | Act):
        dry_run(ctx.campaign, ctx.rules, [reading], ctx.reader, ctx.now, private=situation.in_secret)
    return request, reading


def vetted(
    question: Message, situation: Situation, tried: dict[Button, Message | None] | None = None
) -> Message:
    """The question without the buttons that would be refused. If none is left, it says why.

    `tried` keeps the trials for further questions, while the game stays as it is.
    """
    tried = {} if tried is None else tried
    tried |= {button: _refusal(button, situation) for button in question.buttons if button not in tried}
    refusals = {button: why for button in question.buttons if (why := tried[button])}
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
        _rehearse(phrase, situation)
    except (Unclear, Doubt) as unclear:
        # Only a button that repeats its author's words can be as unclear as they were.
        return unclear.question if repeats_words(ctx, button.label) else None
    except Asking:
        return None
    except Refusal as refusal:
        return None if refusal.code == "closing" else refusal_view(ctx, refusal, order.name)
    return None
