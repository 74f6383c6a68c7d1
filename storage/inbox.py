"""The inbox: updates that are saved before a platform is told that they arrived."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime

from sqlalchemy import insert, update
from sqlmodel import Session, col, select

from storage.tables import Update

_PAGE = 500


class Inbox:
    """Queries on the queue of incoming updates."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._done: list[int] = []

    def add(self, platform: str, updates: Mapping[str, str], now: datetime) -> int:
        """Saves raw updates by their keys, skipping those delivered before. Returns how many were new."""
        seen = set(
            self._session.exec(
                select(Update.key).where(Update.platform == platform, col(Update.key).in_(updates))
            )
        )
        rows = [
            {"platform": platform, "key": key, "raw": raw, "received_at": now, "status": "waiting"}
            for key, raw in updates.items()
            if key not in seen
        ]
        if rows:
            self._session.connection().execute(insert(Update), rows)
        return len(rows)

    def waiting(self, platform: str, limit: int) -> Sequence[int]:
        query = select(Update.id).where(Update.status == "waiting", Update.platform == platform)
        return self._session.connection().scalars(query.order_by(col(Update.id)).limit(limit)).all()

    def has_waiting(self, platform: str, raw: str) -> bool:
        same = Update.status == "waiting", Update.platform == platform, Update.raw == raw
        return self._session.exec(select(Update.id).where(*same)).first() is not None

    def read(self, ids: Sequence[int]) -> Iterator[tuple[int, str, datetime, str]]:
        query = select(Update.id, Update.platform, Update.received_at, Update.raw)
        for start in range(0, len(ids), _PAGE):
            yield from self._session.exec(query.where(col(Update.id).in_(ids[start : start + _PAGE]))).all()

    def mark_done(self, update_id: int) -> None:
        self._done.append(update_id)

    def mark_failed(self, update_id: int, chat_id: int | None = None) -> None:
        failed = update(Update).where(col(Update.id) == update_id)
        self._session.connection().execute(failed.values(status="failed", chat_id=chat_id))

    def flush(self) -> None:
        """Marks the handled updates. Only their keys stay, so the bot keeps nothing of a group's talk."""
        if self._done:
            done = update(Update).where(col(Update.id).in_(self._done))
            self._session.connection().execute(done.values(status="done", raw=""))
            self._done = []
