"""The orders for a check: the master's "Аня к20+2 против 15: взлом замка", and the Lord's roll."""

import re

from pydantic import ValidationError

from bot.orders.arguments import common
from bot.orders.order import Asking, Impact, Request, order
from bot.orders.readings import Reading
from bot.orders.story.addressing import head_and_text, take_lords, unreached
from bot.parsing.text import words, words_in
from bot.views.story import checks as views
from bot.views.story.menus import whom_menu
from engine.campaign.command import Role
from engine.campaign.state.story import LARGEST_TARGET, MOST_DICE, MOST_SIDES, Challenge
from engine.campaign.story.checks import AskCheck, RollCheck
from engine.refusal import Refusal

_DICE = re.compile(r"(?<![\w#])(\d{0,6})[кдdk](\d{1,6})(?!\w)", re.IGNORECASE)
_BONUS = re.compile(r"(?<!\w)(\+ ?|[−-])(\d{1,6})(?!\w)")
_NUMBER = re.compile(r"(?<![\w#])\d{1,6}(?!\w)")
_WORD = re.compile(r"#?\w+")


@order("check", "проверка", "испытание, проверить", role=Role.MASTER, impact=Impact.ADDS, verbatim=True)
def check(request: Request) -> Reading:
    """Words that are neither Lords nor numbers say what the roll is for, as those after a colon do."""
    ctx, (head, reason) = request.ctx, head_and_text(request.arguments)
    if not reason:
        head = request.arguments.rstrip(": ")
    dice, bonuses = _DICE.findall(head), _BONUS.findall(head := _DICE.sub(" ", head))
    targets = _NUMBER.findall(head := _BONUS.sub(" ", head))
    if dice[1:] or bonuses[1:] or targets[1:]:
        raise request.misused("one-check")
    to = take_lords(request, head := _NUMBER.sub(" ", head))
    if not to.seats:
        raise Asking(whom_menu(ctx, "check", "", request.arguments))
    rest = [word for word in to.rest if word.isalnum() and word not in words("checking")]
    typed = [word for word in _WORD.findall(head) if set(words_in(word)) & set(rest)]
    reason = ": ".join(filter(None, (" ".join(typed), reason)))
    if not targets:
        return views.target_menu(ctx, request.arguments)
    fields = {"needed": int(targets[0])}
    for count, sides in dice:
        fields |= {"count": int(count or 1), "sides": int(sides)}
    for sign, size in bonuses:
        fields["bonus"] = int(size) if sign[0] == "+" else -int(size)
    try:
        challenge = Challenge(reason=reason, **fields)
    except ValidationError:
        raise Refusal("check-range", most=LARGEST_TARGET, dice=MOST_DICE, sides=MOST_SIDES) from None
    if to.secret:
        request.notes.extend(unreached(request, to.seats))
    return AskCheck(seats=to.seats, challenge=challenge, secret=to.secret)


@order("attempt", "попытка", role=Role.LORD, exact=True, acts_bare=True, timeless=True, guided=False)
def attempt(request: Request) -> Reading:
    """A button gives the check's id. Without one it is the latest that was asked of the player."""
    id, ctx = common.one_number(request), request.ctx
    own = [each for each in ctx.campaign.story.checks if each.seat in ctx.seats and id in (None, each.id)]
    if not own:
        raise Refusal("no-check")
    return RollCheck(id=own[-1].id)
