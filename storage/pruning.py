"""Deleting the queues' old rows, a page at a time so that no order waits for it."""

from collections.abc import Callable
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, delete, exists, func, or_, select
from sqlalchemy.orm import aliased
from sqlmodel import col

from storage.tables import Entry, Game, Post, Update

UPDATE_LIFE = timedelta(days=7)
"""Its key is what stops a repeat, and Telegram repeats for a day at most."""
POST_LIFE = timedelta(days=30)
LAST_POSTS_KEPT = 10
PAGE = 500
_CHRONICLE_BUTTON = '"order":"chronicle"'
"""Once a chat has another campaign, this button is its only way to the finished one's story."""

Pruner = Callable[[Connection, datetime, int], tuple[int, int | None]]
"""Looks at the page after a row's id. Returns how many rows went, and the id to go on from, if any."""


def prune_inbox(connection: Connection, now: datetime, after: int) -> tuple[int, int | None]:
    old = col(Update.received_at) < now - UPDATE_LIFE
    return _prune_page(connection, Update, after, old, col(Update.status) != "waiting")


def prune_outbox(connection: Connection, now: datetime, after: int) -> tuple[int, int | None]:
    """Deletes a page of old posts, but for a chat's last ones and those that a game may still wait on."""
    old = col(Post.created_at) < now - POST_LIFE
    later = aliased(Post)
    last_kept = (
        select(col(later.id))
        .where(col(later.chat_id) == Post.chat_id, col(later.press).is_(None))
        .order_by(col(later.id).desc())
        .offset(LAST_POSTS_KEPT - 1)
        .limit(1)
    )
    buried = or_(col(Post.press).is_not(None), col(Post.id) < last_kept.scalar_subquery())
    return _prune_page(connection, Post, after, old, buried & ~_in_play())


def _in_play() -> ColumnElement[bool]:
    # An undo makes the turn before the journal's last the present one again.
    last_turn = select(func.max(Entry.turn)).where(col(Entry.game_id) == Game.id).scalar_subquery()
    recent = or_(col(Post.turn).is_(None), col(Post.turn) >= last_turn - 1)
    wanted = or_(col(Game.live), col(Post.document).contains(_CHRONICLE_BUTTON))
    return exists().where(col(Game.id) == Post.game_id, wanted, recent)


def _prune_page(
    connection: Connection,
    queue: type[Update | Post],
    after: int,
    old: ColumnElement[bool],
    useless: ColumnElement[bool],
) -> tuple[int, int | None]:
    """Deletes one page's old rows. Rows age in the order of their ids, so a page with none is the last."""
    row_id = col(queue.id)
    page = connection.execute(select(row_id, old).where(row_id > after).order_by(row_id).limit(PAGE)).all()
    ids = [each for each, is_old in page if is_old]
    if not ids:
        return 0, None
    return connection.execute(delete(queue).where(row_id.in_(ids), useless)).rowcount, page[-1][0]
