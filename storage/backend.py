"""The interface that hides what differs between SQLite and PostgreSQL."""

from pathlib import Path
from typing import Protocol

from sqlalchemy import Connection, Engine, make_url
from sqlalchemy.exc import ArgumentError

from storage.errors import StorageError
from storage.sqlite import Sqlite

_URL_ADVICE = "Give a file's path, or a URL such as postgresql://user:password@host/keeper."


class Backend(Protocol):
    """One kind of database. Its engine runs writing transactions one at a time, across processes."""

    name: str
    """Fit for a log."""
    path: Path | None
    engine: Engine

    def lock(self) -> None:
        """Makes this process the primary, or raises `Occupied`. Once the lock is lost, the engine fails."""

    def unlock(self) -> None: ...

    def is_locked(self) -> bool:
        """Whether any process is the primary."""

    def verify(self, connection: Connection) -> None:
        """Raises if the database is unfit to keep games. Writes nothing."""

    def tune(self) -> None:
        """Makes the lasting settings, once the database is known to be ours."""

    def renumber(self, connection: Connection, table: str, column: str) -> None:
        """After rows were written with their ids, makes new ones go on from the highest."""

    def explain(self, error: Exception) -> StorageError | None:
        """The operator's version of a driver's error. None if the fault is ours, not the database's."""


def backend_at(location: str, *, read_only: bool) -> Backend:
    if "://" not in location:
        return Sqlite(Path(location).expanduser(), read_only)
    try:
        url = make_url(location)
    except (ArgumentError, ValueError):
        url = None
    # With a bare @ in the password, the rest of it would be shown as the host's name.
    if url is None or "@" in (url.host or ""):
        raise StorageError(
            f"The database URL cannot be read. {_URL_ADVICE} An @ in the password is written as %40."
        )
    kind = url.get_backend_name()
    if kind in ("postgresql", "postgres"):
        from storage.postgres import Postgres  # its driver takes a while to import

        return Postgres(url, read_only)
    if kind != "sqlite" or url.database in (None, "", ":memory:"):
        raise StorageError(f"This {kind} URL names neither a SQLite file nor PostgreSQL. {_URL_ADVICE}")
    return Sqlite(Path(str(url.database)), read_only)
