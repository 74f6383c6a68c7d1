"""The handler that keeps each group's pinned status up to date."""

from bot.chat.message import message
from bot.runtime.games.campaigns import OpenCampaign
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.views.turn.status import pinned_status
from storage.outbox import status_board
from storage.tables import Chat


def redraw_status(uow: UnitOfWork, game: OpenCampaign) -> None:
    """Updates the pinned status in each group. Until the first turn, the set-up card does its work."""
    for table in uow.tables(game) if game.state.turn else ():
        if not table.private:
            _redraw(uow, game, table)


def _redraw(uow: UnitOfWork, game: OpenCampaign, table: Chat) -> None:
    outbox, board = uow.transaction.outbox, status_board(table.id)
    status, latest = pinned_status(uow.ctx(table, game)), outbox.latest_state(board)
    unpinned = latest and latest.status == "sent" and latest.external_id != table.pinned
    if unpinned:
        status = status.with_lines("", uow.voice(table)("pin-advice"))
    shown = latest and latest.status != "failed" and latest.game_id == game.row.id and latest.document
    if unpinned or shown != status.model_dump_json(exclude_defaults=True):
        uow.post(table, status, game, thread=table.thread, board=board)


def blank_status(uow: UnitOfWork, table: Chat) -> None:
    """Wipes the status in a group that is losing its campaign. The next one will use the same message."""
    board = status_board(table.id)
    # Named outright, since the posts that know it may be about to be erased.
    if shown := uow.transaction.outbox.message_of(board):
        blank = message(uow.voice(table)("pinned-blank"), pinned=True)
        uow.post(table, blank, thread=table.thread, replaces=shown, board=board)
