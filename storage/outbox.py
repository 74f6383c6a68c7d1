"""The outbox: messages that are saved with the change that caused them, and sent afterwards."""

import secrets
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import bindparam, delete, func, insert, or_, update
from sqlmodel import Session, col, select

from storage.tables import Chat, Post

_KEY_BYTES = 8
_STATUS_BOARD = "status:"
_NO_STATUS = or_(col(Post.board).is_(None), ~col(Post.board).startswith(_STATUS_BOARD))
_GOES_BY_ITSELF = or_(col(Post.merged_into).is_(None), col(Post.merged_into) == Post.id)


def status_board(chat_id: int) -> str:
    """The board of a group's pinned status, which serves one campaign after another."""
    return f"{_STATUS_BOARD}{chat_id}"


class Outbox:
    """Queries on the queue of outgoing messages."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._new: list[dict[str, Any]] = []

    def add(
        self,
        chat_id: int,
        document: str,
        now: datetime,
        *,
        thread: str | None = None,
        game_id: str | None = None,
        turn: int | None = None,
        press: str | None = None,
        replaces: str | None = None,
        board: str | None = None,
        quotes: str | None = None,
        status: Literal["waiting", "draft", "translating"] = "waiting",
    ) -> None:
        if board:
            self._supersede(board)
        self._new.append(
            {
                "chat_id": chat_id,
                "thread": thread,
                "game_id": game_id,
                "turn": turn,
                "document": document,
                "press": press,
                "replaces": replaces,
                "board": board,
                "quotes": quotes,
                "created_at": now,
                "status": status,
                "spent": False,
            }
        )

    def _supersede(self, board: str) -> None:
        """Drops a board's unsent states, so that one that changes fast never falls behind."""
        self.flush()
        self._session.connection().execute(
            update(Post)
            .where(col(Post.board) == board, col(Post.status) == "waiting")
            .values(status="superseded")
        )

    def flush(self) -> None:
        if self._new:
            # Drawn at once, since each call to the system lets another thread in.
            keys = secrets.token_bytes(_KEY_BYTES * len(self._new)).hex(" ", _KEY_BYTES).split()
            for post, key in zip(self._new, keys, strict=True):
                post["key"] = key
            self._session.flush()
            self._session.connection().execute(insert(Post), self._new)
            self._new = []

    def waiting(
        self, platform: str, limit: int, skip_chats: Iterable[int] = ()
    ) -> Sequence[tuple[Post, Chat]]:
        """The oldest unsent posts. Those for a chat that the bot cannot reach stay parked."""
        return self._oldest(platform, limit, col(Chat.reachable), col(Chat.id).not_in(skip_chats))

    def waiting_messages(
        self, platform: str, limit: int, skip_chats: Iterable[int]
    ) -> Sequence[tuple[Post, Chat]]:
        """Like `waiting`, without the toasts, and with only the first of the posts that are merged."""
        conditions = col(Post.press).is_(None), col(Chat.reachable), col(Chat.id).not_in(skip_chats)
        return self._oldest(platform, limit, _GOES_BY_ITSELF, *conditions)

    def queue_of(self, chat_id: int, limit: int) -> Sequence[Post]:
        """One chat's oldest unsent messages."""
        unsent = Post.chat_id == chat_id, Post.status == "waiting", col(Post.press).is_(None)
        return self._session.exec(select(Post).where(*unsent).order_by(col(Post.id)).limit(limit)).all()

    def merged_with(self, first: Post) -> Sequence[Post]:
        """The later posts that go out in this one's message."""
        later = Post.chat_id == first.chat_id, Post.id > first.id, Post.merged_into == first.id
        return self._session.exec(select(Post).where(*later).order_by(col(Post.id))).all()

    def waiting_toasts(
        self, platform: str, limit: int, skip_posts: Iterable[int]
    ) -> Sequence[tuple[Post, Chat]]:
        """The unsent toasts. One goes to whoever pressed, so it is not parked with its chat."""
        return self._oldest(platform, limit, col(Post.press).is_not(None), col(Post.id).not_in(skip_posts))

    def _oldest(self, platform: str, limit: int, *conditions: Any) -> Sequence[tuple[Post, Chat]]:
        query = select(Post, Chat).join(Chat).where(Post.status == "waiting", Chat.platform == platform)
        found = self._session.exec(query.where(*conditions).order_by(col(Post.id)).limit(limit)).all()
        for post, _ in found:
            if post.board:
                # Not known any sooner: the board may have been redrawn before it was first sent.
                post.replaces = self.message_of(post.board) or post.replaces
        return found

    def message_of(self, board: str) -> str | None:
        """The platform's id of the message that shows the board."""
        query = select(Post.external_id).where(Post.board == board, Post.status == "sent")
        return self._session.exec(query.order_by(col(Post.id).desc()).limit(1)).first() or None

    def latest_state(self, board: str) -> Post | None:
        self.flush()
        query = select(Post).where(Post.board == board).order_by(col(Post.id).desc())
        return self._session.exec(query.limit(1)).first()

    def latest_board(self, chat_id: int) -> Post | None:
        """The latest state of a crawl's board."""
        self.flush()
        query = select(Post).where(Post.chat_id == chat_id, col(Post.board).is_not(None), _NO_STATUS)
        return self._session.exec(query.order_by(col(Post.id).desc()).limit(1)).first()

    def messages_below(self, chat_id: int, board: str) -> int:
        """How many messages the bot has added to the chat since the board first appeared."""
        first = select(func.min(Post.id)).where(Post.board == board).scalar_subquery()
        added = (col(column).is_(None) for column in (Post.press, Post.replaces, Post.board))
        query = select(func.count()).where(Post.chat_id == chat_id, col(Post.id) > first, *added)
        return self._session.exec(query).one()

    def drafts_by_chat(self) -> Counter[int]:
        stored = self._session.exec(select(Post.chat_id).where(Post.status == "draft"))
        return Counter([*stored, *(post["chat_id"] for post in self._new if post["status"] == "draft")])

    def oldest_draft(self, platforms: Iterable[str], served_chat: int = 0) -> Post | None:
        """The next draft to finish. The chat that has just been served comes after every other."""
        query = select(Post).join(Chat).where(Post.status == "draft", col(Chat.platform).in_(platforms))
        query = query.order_by(col(Post.chat_id) == served_chat, col(Post.id))
        return self._session.exec(query.limit(1)).first()

    def finish_draft(self, post_id: int, document: str) -> None:
        self._session.connection().execute(
            update(Post).where(col(Post.id) == post_id).values(status="waiting", document=document)
        )

    def next_translations(self, platforms: Iterable[str]) -> dict[str | None, int]:
        """For each game, the id of its oldest text that waits for the model. The oldest come first."""
        query = select(Post.game_id, func.min(Post.id)).join(Chat).group_by(col(Post.game_id))
        query = query.where(Post.status == "translating", col(Chat.platform).in_(platforms))
        return dict(self._session.exec(query.order_by(func.min(Post.id))).all())

    def by_id(self, post_id: int) -> Post | None:
        return self._session.get(Post, post_id)

    def remove(self, post_id: int) -> None:
        self._session.connection().execute(delete(Post).where(col(Post.id) == post_id))

    def mark_sent(self, external_ids: Mapping[int, str | None]) -> None:
        """Takes the platform's message id for each post id."""
        if external_ids:
            self._session.connection().execute(
                update(Post)
                .where(col(Post.id) == bindparam("post"))
                .values(status="sent", external_id=bindparam("external")),
                [{"post": post, "external": external} for post, external in external_ids.items()],
            )

    def mark_failed(self, ids: Iterable[int]) -> None:
        self._session.connection().execute(update(Post).where(col(Post.id).in_(ids)).values(status="failed"))

    def by_key(self, key: str) -> Post | None:
        return self._session.exec(select(Post).where(Post.key == key)).first()

    def shown_as(self, chat_id: int, external_id: str) -> Post | None:
        """What a message in the chat shows now, after any edits."""
        query = select(Post).where(Post.chat_id == chat_id, Post.external_id == external_id)
        return self._session.exec(query.order_by(col(Post.id).desc())).first()

    def latest_documents(self, chat_id: int, limit: int) -> Sequence[str]:
        """The chat's last messages, whether or not they have been sent yet."""
        self.flush()
        query = select(Post.document).where(Post.chat_id == chat_id, col(Post.press).is_(None))
        return self._session.exec(query.order_by(col(Post.id).desc()).limit(limit)).all()

    def newest_first(self, chat_ids: Iterable[int]) -> Iterator[Post]:
        """The chats' messages, without toasts and the pinned status."""
        self.flush()
        query = select(Post).where(col(Post.chat_id).in_(chat_ids), col(Post.press).is_(None), _NO_STATUS)
        query = query.where(Post.status != "translating")
        before = None
        while True:
            page = query if before is None else query.where(Post.id < before)
            posts = self._session.exec(page.order_by(col(Post.id).desc()).limit(10)).all()
            if not posts:
                return
            yield from posts
            before = posts[-1].id

    def detach(self, chat_id: int, game_id: str) -> None:
        """Unlinks a chat's posts from a game that it has left, so that their buttons no longer lead there."""
        self.flush()
        theirs = update(Post).where(col(Post.chat_id) == chat_id, col(Post.game_id) == game_id)
        self._session.connection().execute(theirs.values(game_id=None, turn=None))

    def move(self, old_chat_id: int, new_chat_id: int) -> bool:
        """Readdresses a chat's posts, and says whether any had been shown.

        Message ids do not survive the move, so edits become new messages.
        """
        self._supersede(status_board(old_chat_id))
        sent = select(Post.id).where(Post.chat_id == old_chat_id, Post.status == "sent")
        shown = self._session.exec(sent.limit(1)).first() is not None
        self._session.connection().execute(
            update(Post)
            .where(col(Post.chat_id) == old_chat_id)
            .values(chat_id=new_chat_id, external_id=None, replaces=None, quotes=None, thread=None)
        )
        return shown
