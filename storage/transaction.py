"""The transaction, through which every query is reached."""

from sqlalchemy import Connection
from sqlmodel import Session

from storage.directory import Directory
from storage.erasing import erase
from storage.games import Games
from storage.inbox import Inbox
from storage.invitations import Invitations
from storage.journal import Journal
from storage.outbox import Outbox
from storage.tables import Mark
from storage.transfers import Transfers


class Transaction:
    """One database transaction, with a repository for each group of tables."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.inbox = Inbox(session)
        self.outbox = Outbox(session)
        self.directory = Directory(session)
        self.games = Games(session)
        self.invitations = Invitations(session)
        self.journal = Journal(session)
        self.transfers = Transfers(session)

    def mark(self, name: str) -> str | None:
        mark = self._session.get(Mark, name)
        return mark.value if mark else None

    def set_mark(self, name: str, value: str) -> None:
        self._session.merge(Mark(name=name, value=value))

    def erase_game(self, game_id: str) -> None:
        erase(self.connection(), game_id)
        self.games.forget(game_id)
        self._session.expire_all()

    def connection(self) -> Connection:
        """The connection, for work on whole tables. It has all that this transaction has done so far."""
        self._flush()
        self._session.flush()
        return self._session.connection()

    def commit(self) -> None:
        self._flush()
        self._session.commit()

    def _flush(self) -> None:
        self.inbox.flush()
        self.journal.flush()
        self.outbox.flush()
