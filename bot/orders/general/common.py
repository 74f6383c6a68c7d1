"""The orders that show the state and the past of a campaign, choose a game, and greet a newcomer."""

import re

from bot.chat.message import Message, grid, message, title
from bot.orders.arguments import common
from bot.orders.order import Impact, Request, order
from bot.orders.readings import ChooseGame, Reading
from bot.parsing import numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.text import words
from bot.views.chronicle.source import chronicle_view
from bot.views.context import ViewContext
from bot.views.lords.seats import setup_card
from bot.views.turn.catchup import MOST_TURNS, catchup_view
from bot.views.turn.status import status_view, turn_card
from bot.views.turn.summary import past_summary
from engine.campaign.turn.closing import TurnClosed
from engine.campaign.war.records import BattleRecorded
from engine.refusal import Refusal

_SINCE = re.compile(r"(?:^(?=#?\d+$)|\b(?:с|со|from|since) (?:хода |turn )?)#?(\d+)")
_LAST_FEW = re.compile(r"(\d+) (?:хода?|ходов|turns?)\b|последние (\d+)")


@order("status", "статус", "состояние, обстановка, state", impact=Impact.LOOKS)
def status(request: Request) -> Reading:
    return status_view(request.ctx)


def _no_summary(last: int) -> Refusal:
    return Refusal("no-such-summary", last=last) if last > 0 else Refusal("no-summary-yet")


def _in_digits(said: list[str]) -> list[str]:
    return [str(numbers.ordinals().get(word, word)).lstrip("#") for word in numbers.in_digits(said)]


def _turn_named(request: Request) -> int | None:
    """Reads "3", "за второй ход", "позапрошлого хода" and "два хода назад"."""
    last = request.ctx.campaign.last_closed
    match _in_digits(request.words(*words("turn_filler"))):
        case []:
            return None
        case [word] if word in words("turn_before_last"):
            return last - 1
        case [number] if numbers.is_number(number):
            return numbers.count(number)
        case [number, "назад" | "ago"] if numbers.is_number(number):
            return last + 1 - numbers.count(number)
        case said:
            raise common.not_understood(request, said)


@order("summary", "итоги", "сводка, отчёт, результаты, results, recap", impact=Impact.LOOKS)
def summary(request: Request) -> Reading:
    last = request.ctx.campaign.last_closed
    turn = _turn_named(request)
    turn = last if turn is None else turn
    closed = request.lookups.events(turn, TurnClosed)
    if not closed and 0 < turn <= last:
        raise Refusal("turn-skipped", turn=turn)
    if not 0 < turn <= last:
        raise _no_summary(last)
    return past_summary(request.ctx, closed[-1], request.lookups.events(turn, BattleRecorded))


@order(
    "catchup",
    "пропущенное",
    "что я пропустил, что я пропустила, что было, catch up, what did i miss",
    impact=Impact.LOOKS,
)
def catchup(request: Request) -> Reading:
    last = request.ctx.campaign.last_closed
    # Whoever is back says why they were away, which changes nothing.
    said = " ".join(_in_digits(request.words()))
    first = last - 2
    if since := _SINCE.search(said):
        first = numbers.count(since[1])
    elif few := _LAST_FEW.search(said):
        first = last + 1 - numbers.count(few[1] or few[2])
    first = max(first, last - MOST_TURNS + 1, 1)
    closes = [
        found[-1] for turn in range(first, last + 1) if (found := request.lookups.events(turn, TurnClosed))
    ]
    if not closes and first <= last:
        raise Refusal("turn-skipped", turn=last)
    if not closes:
        raise _no_summary(last)
    return catchup_view(request.ctx, closes)


@order("chronicle", "хроника", "летопись, история, history", impact=Impact.LOOKS, outlives_campaign=True)
def chronicle(request: Request) -> Reading:
    last = _turn_named(request)
    if not request.ctx.campaign.turn or (last is not None and last < 1):
        raise Refusal("no-chronicle-yet")
    return chronicle_view(request.ctx, request.lookups.chronicle(last))


@order("game", "игра", "игры, кампания, games, campaign", needs_campaign=False, timeless=True)
def game(request: Request) -> Reading:
    ctx, games = request.ctx, request.lookups.games()
    if not ctx.private:
        raise Refusal("private-only")
    if not games:
        raise Refusal("no-games")
    chosen = request.arguments if request.arguments in games else None
    chosen = chosen or Lexicon({key: [name] for key, name in games.items()}).match(request.words()).only
    return ChooseGame(chosen) if chosen else which_game(ctx, games)


def which_game(ctx: ViewContext, games: dict[str, str], then: str = "") -> Message:
    """Asks which game is meant. `then` is an order that waits for the choice, and is given with it."""
    buttons = [ctx.labelled(name, f"game {key}\n{then}".strip()) for key, name in games.items()]
    return message(ctx.say("which-game-first" if then else "which-game"), rows=grid(buttons))


@order("start", "старт", impact=Impact.LOOKS, needs_campaign=False)
def start(request: Request) -> Reading:
    ctx = request.ctx
    if ctx.private and not ctx.campaign.people():
        buttons = [ctx.button("solo", "new"), ctx.button("other-language", ctx.say("other-language"))]
        rows = [buttons, [ctx.button("crawl-alone", "crawl")]]
        return message(title(ctx.say("card-title")), ctx.say("start-private"), rows=rows)
    if ctx.private:
        return message(ctx.say("start-secret")).followed_by(turn_card(ctx))
    return setup_card(ctx) if ctx.campaign.state == "setup" else turn_card(ctx)
