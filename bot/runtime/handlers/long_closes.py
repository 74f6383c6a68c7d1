"""The handler for a deferred close. Its battles are fought as errands, and saved one at a time."""

import hashlib
import math
from dataclasses import dataclass
from functools import partial

from bot.chat.message import message
from bot.runtime.games import history
from bot.runtime.games.campaigns import Written, written
from bot.runtime.games.follow_ups import Postponed
from bot.runtime.games.saves import DamagedSave
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.runtime.handlers.dispatch import announce
from engine.campaign.command import Event
from engine.campaign.execute import execute
from engine.campaign.state import Campaign
from engine.campaign.turn.closing import FightOn
from engine.campaign.war.battles import BattleFought
from engine.refusal import Refusal


@dataclass(frozen=True)
class _Progress:
    """A close after one more battle."""

    state: Campaign
    events: list[Event]
    """Without the logs, which the referee has no need to read."""
    entries: list[Written]


def go_on_closing(uow: UnitOfWork, game_id: str) -> None:
    """Raises `Postponed` until the close is deferred no longer."""
    if not uow.transaction.games.exists(game_id) or not (game := uow.campaigns.open(game_id)).state.deferred:
        return
    # A result is good only for the saved document that it was made from.
    if game.changed:
        raise Postponed
    key = hashlib.sha256(game.row.document.encode()).digest()
    progress: _Progress = uow.agenda.aside(key, partial(_fight_on, game_id))
    uow.campaigns.adopt(game, progress.state, progress.entries)
    announce(uow, game, progress.events)
    if game.state.deferred:
        raise Postponed


def _fight_on(game_id: str, uow: UnitOfWork) -> _Progress:
    ctx = uow.campaigns.ctx(uow.campaigns.open(game_id), None)
    ctx.effort = math.inf
    execute(ctx, FightOn())
    told = [it.model_copy(update={"log": []}) if isinstance(it, BattleFought) else it for it in ctx.events]
    return _Progress(ctx.campaign, told, written([FightOn(), *ctx.events]))


def abandon_close(uow: UnitOfWork, game_id: str) -> None:
    """Reopens a turn whose battle cannot be fought, so that the game is not stuck in it."""
    game = uow.campaigns.open(game_id)
    if game.state.closing is None:
        return
    game.state.closing.deferred, game.changed = False, True
    try:
        events: list[Event] = [history.undo(uow, game, None)]
    except (Refusal, DamagedSave):
        return  # it is left for the master to close again
    for chat in uow.tables(game):
        uow.post(chat, message(uow.voice(chat, game)("close-failed")), game, thread=chat.thread)
    announce(uow, game, events)
