"""Opening a database safely, and running transactions on it."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session

from storage import schema
from storage.backend import backend_at
from storage.errors import StorageError, Unprepared
from storage.transaction import Transaction


class Database:
    """A synchronous database. Async callers use it from one worker thread."""

    def __init__(self, location: str, *, read_only: bool = False, primary: bool = False) -> None:
        """Opens a SQLite file or a URL, creating or migrating the tables unless `read_only`.

        One process at a time can be the `primary`, until it closes the database or dies.
        """
        self.backend = backend_at(location, read_only=read_only)
        self.location = location
        """It may hold a password, which `name` does not."""
        self.name, self.path = self.backend.name, self.backend.path
        try:
            with self._explaining_faults():
                self._prepare(read_only, primary)
        except StorageError:
            self.close()
            raise

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        """Commits when the block ends; an exception leaves the database as it was."""
        with self._explaining_faults(), Session(self.backend.engine, expire_on_commit=False) as session:
            transaction = Transaction(session)
            yield transaction
            transaction.commit()

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """A transaction for work on whole tables."""
        with self._explaining_faults(), self.backend.engine.begin() as connection:
            yield connection

    def has_primary(self) -> bool:
        with self._explaining_faults():
            return self.backend.is_locked()

    def verify(self) -> None:
        """Checks the database's integrity. That may read all of it, so opening to read skips it."""
        with self.connection() as connection:
            self.backend.verify(connection)

    def close(self) -> None:
        self.backend.engine.dispose()
        self.backend.unlock()

    def _prepare(self, read_only: bool, primary: bool) -> None:
        if primary:
            self.backend.lock()
        # Look before writing anything: a damaged, foreign or newer database must stay untouched.
        with self.connection() as connection:
            current = schema.is_current(connection, self.name)
        if read_only:
            if not current:
                raise Unprepared(f"{self.name} is empty or from an older version; `keeper run` prepares it.")
            return
        self.verify()
        if not current and not primary and self.has_primary():
            raise StorageError(f"An older version of the bot is serving {self.name}. Upgrade that one first.")
        self.backend.tune()
        if not current:
            with self.connection() as connection:
                schema.upgrade(connection)

    @contextmanager
    def _explaining_faults(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            if isinstance(cause, Exception) and (fault := self.backend.explain(cause)):
                raise fault from None
            raise
