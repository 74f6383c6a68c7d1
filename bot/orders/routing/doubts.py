"""Detects a question, a negation, an either-or or a range in an order.

Such an order is answered or asked about, never run.
"""

import re
from dataclasses import replace

from bot.chat.message import Button, Message, grid, message
from bot.orders.catalogue import BY_NAME
from bot.orders.guesses import Guess, confirmation, put_back
from bot.orders.order import Asking, Impact, Order, Request
from bot.orders.routing.split import Phrase, gives_order, read_message
from bot.parsing import numbers
from bot.parsing.text import gist, tokens, words
from bot.views.context import ViewContext
from bot.views.turn.strategy import describe_strategy
from engine.campaign.command import Role
from engine.refusal import Refusal

_RANGE = re.compile(r"(?:\b(?:от|from|between) )?(?<!\S)(\d+) (?:-|до |to |или |либо |or |)(\d+)(?!\S)")
_STATEMENT = re.compile(r"(?::|[.!]\s|\n).*[^\W\d_]", re.DOTALL)
_LONGEST_NAME = 2
"""In words. "/доктрина Злая воля?" asks about a project, and does not describe one."""
_RATHER = re.compile(r"(?:^(?:нет|no)[,.!]|\b(?:а|but)\b|\b(?:лучше|rather)\b)\s*", re.IGNORECASE)
_SLASH = re.compile(r"(?<=[^\W\d_]) ?/ ?(?=\w)")


class Doubt(Asking):
    """The order is not plainly given."""


def offer(ctx: ViewContext, order: Order, arguments: str) -> Button:
    """A button that gives the order as it would be typed."""
    label = f"{order.typed(ctx.say.language)} {' '.join(arguments.split())}".strip()
    return ctx.labelled(label, f"{order.on_button} {arguments}".strip())


def repeats_words(ctx: ViewContext, label: str) -> bool:
    """Whether a button with this label gives a person's own words back, and not a menu's."""
    return label.startswith("/") or label == ctx.say("button-thats-right")


def doubt_about(request: Request, phrase: Phrase) -> Message | None:
    """What to say instead of carrying the order out, if it was not plainly given."""
    order, ctx = request.order, request.ctx
    if order.impact is Impact.LOOKS or order.verbatim:
        return None
    if order.prose:
        return _doubt_about_prose(request, phrase)
    if order.exact:
        return None  # its "no" is an answer
    said = tokens(request.arguments if order.literal else _SLASH.sub(" or ", request.arguments))
    # A setting is switched off with a closing "no".
    if words("negation") & set(said[:-1] if order.name == "settings" and said[1:] else said):
        opposite = [offer(ctx, BY_NAME[order.opposite], "")] if order.opposite else []
        return _correction(request, phrase) or message(ctx.say("doubt-negation"), rows=[opposite])
    plain = [word for word in said if word != "?" and word not in words("asking")]
    if choices := _choices(order, plain):
        options = (_option(request, each) for each in choices[:4])
        buttons = (offer(ctx, each.order, each.arguments) for each in options)
        return message(ctx.say("doubt-choice"), rows=grid(buttons, 1))
    if order.role is Role.LORD and words("later") & set(said):
        return message(ctx.say("doubt-later"))
    if plain == said and (phrase.prompted or not _is_hearsay(tokens(phrase.text))):
        return None
    plain = [word for word in plain if word not in words("hearsay")]
    arguments = request.arguments.replace("?", "") if order.literal else " ".join(plain)
    button = offer(ctx, order, arguments)
    if order.answer and (
        answer := _answer(replace(request, order=BY_NAME[order.answer], arguments=arguments))
    ):
        asked = confirmation(ctx, ctx.say("doubt-question"), buttons=[button])
        # The answer has buttons of its own.
        return asked.model_copy(update={"rows": ()}).followed_by(answer)
    about = f"{order.help_line(ctx.say)}."
    return put_back(ctx, Guess(order, arguments), ctx.say("doubt-question"), about)


def _correction(request: Request, phrase: Phrase) -> Message | None:
    """Offers what "не тренировка, а муштра" asks for instead, and says what stands until then."""
    ctx, (*denied, wanted) = request.ctx, _RATHER.split(phrase.text)
    if not (denied and gist(wanted)) or words("negation") & set(tokens(wanted)):
        return None
    # Only a list, as in "нанять не 3, а 5 крыс", can do without a verb of its own.
    if not (gives_order(wanted) or request.order.impact is Impact.ADDS):
        return None
    saved = ((seat, ctx.campaign.lords[seat].strategy) for seat in ctx.seats)
    standing = [
        ctx.say("doubt-stands", seat=ctx.seat(seat), order=describe_strategy(ctx, seat, strategy))
        for seat, strategy in saved
        if strategy and request.order.impact is not Impact.ADDS
    ]
    return put_back(ctx, _option(request, wanted), *standing, ctx.say("doubt-correction"))


def _is_hearsay(said: list[str]) -> bool:
    """ "Я уже нанял" and "я бы нанял" ask for nothing."""
    return bool(words("past") & set(said) and words("hearsay") & set(said))


def _doubt_about_prose(request: Request, phrase: Phrase) -> Message | None:
    ctx, order, text = request.ctx, request.order, request.arguments.rstrip()
    if words("negation") & set(tokens(phrase.lead)):
        return _correction(request, phrase) or message(ctx.say("doubt-negation"))
    is_own = phrase.prompted or _asks_in_own_words(order, text, prefixed=phrase.prefixed and not phrase.lead)
    if not phrase.lead and (is_own or not text.endswith("?")):
        return None
    # What is offered must not raise the same doubt again.
    return put_back(ctx, Guess(order, text if is_own else text.rstrip("? \n")), ctx.say("doubt-prose"))


def _asks_in_own_words(order: Order, text: str, *, prefixed: bool) -> bool:
    """Whether a question mark would be a part of the story or the comment, and not put to the bot."""
    if order.own_words != "all":
        return order.own_words == "after colon" and any(map(str.isalpha, text.partition(":")[2]))
    is_described = sum(map(str.isalpha, tokens(text))) > _LONGEST_NAME
    return bool(_STATEMENT.search(text)) or (prefixed and is_described)


def _answer(request: Request) -> Message | None:
    try:
        answer = request.order.read(request)
    except Refusal:
        return None
    return answer if isinstance(answer, Message) else None


def _option(request: Request, text: str) -> Guess:
    """One side of an either-or, which may be another order altogether."""
    for phrase in read_message(text, addressed=True):
        if phrase.order:
            return Guess(phrase.order, phrase.arguments)
    return Guess(request.order, text)


def _choices(order: Order, said: list[str]) -> list[str]:
    text = " ".join(numbers.in_digits(said))
    if not order.literal and (span := _RANGE.search(text)) and int(span[2][:9]):
        return [text.replace(span[0], end, 1) for end in span.groups()]
    if words("or") & set(said):
        options = re.split(rf"\b(?:{'|'.join(words('or'))})\b", text)
        return list(dict.fromkeys(option.strip(" ,") for option in options))
    return []
