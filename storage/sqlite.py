"""The SQLite backend, which keeps a database in one file."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event

from storage.errors import LockLost, Occupied, StorageError, Unprepared

_BUSY_SECONDS = 10
_GLANCE_SECONDS = 0.1
"""Longer than `is_locked` ever keeps the lock's file."""


class Sqlite:
    """The `Backend` for SQLite."""

    def __init__(self, path: Path, read_only: bool) -> None:
        if not path.parent.is_dir():
            raise StorageError(f"Cannot open the database {path}: {path.parent} does not exist.")
        if read_only and not path.exists():
            raise Unprepared(f"The database {path} does not exist; `keeper run` makes it.")
        self.name = str(path)
        self.path: Path | None = path
        self._file = path.resolve()
        self._read_only = read_only
        # The lock is an endless transaction on an empty database: it works on every system, and the
        # system frees it however the process ends.
        self._lock_file = self._file.with_name(f"{self._file.name}.lock")
        self._lock: tuple[sqlite3.Connection, os.stat_result] | None = None
        self.engine = create_engine(
            URL.create("sqlite", database=str(path)), creator=self._connect, hide_parameters=True
        )
        event.listen(self.engine, "connect", _configure)
        event.listen(self.engine, "begin", self._begin)

    def lock(self) -> None:
        holder = _open(self._lock_file, "rwc", _GLANCE_SECONDS)
        try:
            holder.execute("PRAGMA journal_mode=OFF")
            holder.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            holder.close()
            raise Occupied(self.name) if _is_busy(error) else error from None
        self._lock = holder, self._lock_file.stat()

    def unlock(self) -> None:
        if self._lock:
            self._lock[0].close()
            self._lock = None

    def is_locked(self) -> bool:
        try:
            with closing(_open(self._lock_file, "ro", 0)) as glance:
                glance.execute("PRAGMA schema_version")
        except sqlite3.Error as error:
            return _is_busy(error)
        return False

    def verify(self, connection: Connection) -> None:
        verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
        if verdict != "ok":
            raise self._damaged(" ".join(verdict.split()))

    def tune(self) -> None:
        with self.engine.connect() as connection:
            # Through the driver, since the journal mode cannot change inside a transaction.
            connection.connection.cursor().execute("PRAGMA journal_mode=WAL")

    def renumber(self, connection: Connection, table: str, column: str) -> None:
        """Does nothing: SQLite goes on from the highest id by itself."""

    def explain(self, error: Exception) -> StorageError | None:
        if isinstance(error, sqlite3.OperationalError):
            return StorageError(f"Cannot use the database {self.name}: {error}.")
        return self._damaged(str(error)) if type(error) is sqlite3.DatabaseError else None

    def _connect(self) -> sqlite3.Connection:
        return _open(self._file, "ro" if self._read_only else "rwc", _BUSY_SECONDS)

    def _begin(self, connection: Connection) -> None:
        if self._lock and not self._is_lock_file(self._lock[1]):
            raise LockLost(self.name)
        # A deferred transaction that reads and then writes fails at once if another wrote meanwhile.
        connection.exec_driver_sql("BEGIN" if self._read_only else "BEGIN IMMEDIATE")

    def _is_lock_file(self, held: os.stat_result) -> bool:
        """Whether the lock file is still ours. If it was deleted, a standby can lock a new one."""
        with suppress(FileNotFoundError):
            return os.path.samestat(held, self._lock_file.stat())
        return False

    def _damaged(self, cause: str) -> StorageError:
        return StorageError(
            f"The database {self.name} is damaged ({cause}). It was left as it is: "
            "restore it from a backup, or choose another file."
        )


def _open(file: Path, mode: str, patience: float) -> sqlite3.Connection:
    # With no isolation level the driver starts no transactions of its own.
    return sqlite3.connect(
        f"{file.as_uri()}?mode={mode}",
        uri=True,
        timeout=patience,
        isolation_level=None,
        check_same_thread=False,
    )


def _configure(connection: sqlite3.Connection, _record: Any) -> None:
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA secure_delete=ON")
    # Or the write-ahead log would stay as large as the largest transaction has made it.
    connection.execute("PRAGMA journal_size_limit=4194304")


def _is_busy(error: sqlite3.Error) -> bool:
    return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
