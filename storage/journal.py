"""A game's history of commands and events. It only grows, but for the logs of battles.

Loading a game never replays it: the saved document is the truth. Reports and the chronicle read its events,
and undoing a master's act runs again the players' commands that came after that act.
"""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, case, delete, func, insert, update
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select

from storage.tables import Entry

_PAGE = 250


class Excerpt(NamedTuple):
    """The columns of an entry that a chronicle needs. Thousands are read much faster than rows."""

    id: int
    turn: int
    at: datetime
    kind: str
    document: str


class Journal:
    """Queries on the journal table. New entries are buffered, and inserted together."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._new: list[dict[str, Any]] = []

    def add(
        self,
        game_id: str,
        turn: int,
        at: datetime,
        kind: str,
        document: str,
        *,
        person_id: int | None = None,
        private: bool = False,
        text: str | None = None,
        source: str | None = None,
    ) -> None:
        self._new.append(
            {
                "game_id": game_id,
                "turn": turn,
                "at": at,
                "kind": kind,
                "document": document,
                "person_id": person_id,
                "private": private,
                "text": text,
                "source": source,
            }
        )

    def flush(self) -> None:
        if self._new:
            self._session.flush()
            self._session.connection().execute(insert(Entry), self._new)
            self._new = []

    def after(self, game_id: str, turn: int, kind: str, document: str, but: str) -> Sequence[Entry]:
        """Everything since one entry, `but` one kind."""
        self.flush()
        query = select(Entry).where(_since(game_id, turn, kind, document), Entry.kind != but)
        return self._session.exec(query.order_by(col(Entry.id))).all()

    def delete_after(self, game_id: str, turn: int, kind: str, document: str, only: str) -> None:
        """Deletes one kind's entries since one entry."""
        self.flush()
        found = _since(game_id, turn, kind, document), col(Entry.kind) == only
        self._session.connection().execute(delete(Entry).where(*found))

    def of_kind(self, game_id: str, kind: str) -> Sequence[str]:
        self.flush()
        query = select(Entry.document).where(Entry.game_id == game_id, Entry.kind == kind)
        return self._session.exec(query.order_by(col(Entry.id))).all()

    def kinds(self, game_id: str) -> Sequence[str]:
        """Each kind of entry that a game has."""
        self.flush()
        return self._session.exec(select(Entry.kind).where(Entry.game_id == game_id).distinct()).all()

    def latest_turn(self, game_id: str) -> Sequence[tuple[str, str]]:
        """The kinds and documents of the entries of the last turn that the journal has."""
        self.flush()
        turn = select(func.max(Entry.turn)).where(Entry.game_id == game_id).scalar_subquery()
        query = select(Entry.kind, Entry.document).where(Entry.game_id == game_id, Entry.turn == turn)
        return self._session.exec(query.order_by(col(Entry.id))).all()

    def latest(
        self, game_id: str, but: Collection[str], last_turn: int | None, most: int, most_characters: int
    ) -> tuple[list[Excerpt], bool]:
        """The newest entries that fit, of all kinds `but` these, oldest first, and whether that is all."""
        self.flush()
        wanted = select(Entry.id).where(Entry.game_id == game_id, col(Entry.kind).not_in(but))
        if last_turn is not None:
            wanted = wanted.where(Entry.turn <= last_turn)
        ids = self._session.exec(wanted.order_by(col(Entry.id).desc()).limit(most + 1)).all()
        query = select(*(getattr(Entry, name) for name in Excerpt._fields)).order_by(col(Entry.id).desc())
        found: list[Excerpt] = []
        for start in range(0, len(ids), _PAGE):
            for row in self._session.exec(query.where(col(Entry.id).in_(ids[start : start + _PAGE]))).all():
                if len(found) == most or most_characters < 0:
                    return found[::-1], False
                found.append(Excerpt(*row))
                most_characters -= len(found[-1].document)
        return found[::-1], True

    def excerpts(
        self, game_id: str, kinds: Collection[str], turn: int | None = None, bare: Collection[str] = ()
    ) -> list[Excerpt]:
        """The entries of these kinds, in one turn or in all. Those of a `bare` kind come with no document."""
        self.flush()
        columns = [getattr(Entry, name) for name in Excerpt._fields]
        if bare:
            columns[-1] = case((col(Entry.kind).in_(bare), ""), else_=Entry.document)
        query = select(*columns)
        query = query.where(Entry.game_id == game_id, col(Entry.kind).in_(kinds))
        if turn is not None:
            query = query.where(Entry.turn == turn)
        return [Excerpt(*row) for row in self._session.exec(query.order_by(col(Entry.id))).all()]

    def document(self, entry_id: int) -> str:
        return self._session.exec(select(Entry.document).where(Entry.id == entry_id)).one()

    def empty_large(self, game_id: str, kind: str, size: int, spared: int, new_kind: str) -> None:
        """Empties a kind's entries of over `size` characters, but for the last few, and renames them."""
        self.flush()
        large = select(Entry.id).where(Entry.game_id == game_id, Entry.kind == kind)
        large = large.where(func.length(Entry.document) > size).order_by(col(Entry.id).desc()).offset(spared)
        emptied = update(Entry).where(col(Entry.id).in_(self._session.exec(large).all()))
        self._session.connection().execute(emptied.values(kind=new_kind, document="{}"))

    def turns_with(self, game_id: str, kind: str) -> Sequence[int]:
        """The latest first."""
        self.flush()
        query = select(Entry.turn).where(Entry.game_id == game_id, Entry.kind == kind).distinct()
        return self._session.exec(query.order_by(col(Entry.turn).desc())).all()

    def first_chat(self, game_id: str) -> int | None:
        """The id of the chat in which the game's first typed order was given."""
        self.flush()
        query = select(Entry.source).where(Entry.game_id == game_id, col(Entry.source).is_not(None))
        source = self._session.exec(query.order_by(col(Entry.id)).limit(1)).first()
        return int(source.partition(":")[0]) if source else None

    def from_source(self, source: str) -> Sequence[Entry]:
        """The commands that one chat message gave and the game took."""
        self.flush()
        return self._session.exec(select(Entry).where(Entry.source == source).order_by(col(Entry.id))).all()


def _since(game_id: str, turn: int, kind: str, document: str) -> ColumnElement[bool]:
    first = aliased(Entry)
    start = select(first.id).where(
        first.game_id == game_id, first.turn == turn, first.kind == kind, first.document == document
    )
    return (col(Entry.game_id) == game_id) & (col(Entry.turn) >= turn) & (Entry.id > start.scalar_subquery())
