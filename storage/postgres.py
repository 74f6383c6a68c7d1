"""The PostgreSQL backend."""

from pathlib import Path
from typing import Any

import psycopg
from psycopg.abc import Buffer
from psycopg.conninfo import make_conninfo
from psycopg.types.string import StrDumperUnknown
from sqlalchemy import URL, Connection, create_engine, event, text

from storage.errors import LockLost, Occupied, StorageError, Unreachable

_OURS = int.from_bytes(b"keep")
_PRIMARY, _WRITER = 1, 2
"""Advisory locks, each named by `_OURS` and its own number."""

# Each end gives a silent other up in about half a minute. The client does so first, so that a primary
# that is cut off has stepped down by the time that the server frees its lock.
_CLIENT_SETTINGS = {
    "application_name": "keeper",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "2",
    "tcp_user_timeout": "20000",
}
_SESSION_SETTINGS = """
    SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
    SET tcp_user_timeout = 30000; SET lock_timeout = '10s'; SET timezone = 'UTC';
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""
_SERVER_GONE = ("08", "57P")
_SERVERS_FAULTS = ("25006", "3F", "40", "42501", "53", "55", "57", "58", "XX")
"""How an error's code starts when the cause is rights, resources, another session or damage."""


class Postgres:
    """The `Backend` for PostgreSQL."""

    path: Path | None = None

    def __init__(self, url: URL, read_only: bool) -> None:
        self.name = URL.create(
            "postgresql", url.username, host=url.host, port=url.port, database=url.database
        ).render_as_string()
        try:
            make_conninfo("", **dict.fromkeys(url.query, ""))
        except psycopg.ProgrammingError as error:
            raise StorageError(f"The database URL has an {str(error).strip()}.") from None
        self._read_only = read_only
        self._locked = False
        # One connection both holds the primary's lock and writes, so nothing can be written without it.
        self.engine = create_engine(
            url.set(drivername="postgresql+psycopg").update_query_dict({**_CLIENT_SETTINGS, **url.query}),
            pool_size=1,
            max_overflow=0,
            hide_parameters=True,
            use_native_hstore=False,
        )
        event.listen(self.engine, "do_connect", self._refuse_to_reconnect)
        event.listen(self.engine, "connect", _configure)
        event.listen(self.engine, "begin", self._begin)

    def lock(self) -> None:
        if not self._ask(f"SELECT pg_try_advisory_lock({_OURS}, {_PRIMARY})"):
            raise Occupied(self.name)
        self._locked = True

    def unlock(self) -> None:
        self.engine.dispose()
        self._locked = False

    def is_locked(self) -> bool:
        return self._ask(
            "SELECT count(*) > 0 FROM pg_locks JOIN pg_database ON pg_database.oid = database "
            "WHERE datname = current_database() AND locktype = 'advisory' "
            f"AND classid = {_OURS} AND objid = {_PRIMARY}"
        )

    def verify(self, connection: Connection) -> None:
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar_one()
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise StorageError(
                f"The database {self.name} is in {encoding}, which cannot hold what players write. "
                "Make one with `createdb --encoding UTF8 --template template0`."
            )

    def tune(self) -> None:
        """Does nothing: a server's settings are its operator's."""

    def renumber(self, connection: Connection, table: str, column: str) -> None:
        sequence = f"pg_get_serial_sequence('\"{table}\"', '{column}')"
        connection.execute(text(f'SELECT setval({sequence}, max("{column}")) FROM "{table}"'))

    def explain(self, error: Exception) -> StorageError | None:
        if not isinstance(error, psycopg.Error):
            return None
        cause = error.diag.message_primary or str(error).partition("\n")[0]
        words = f"Cannot use the database {self.name}: {' '.join(cause.split()).rstrip('.')}."
        if error.sqlstate is None:
            return Unreachable(words) if isinstance(error, psycopg.OperationalError) else None
        if error.sqlstate.startswith(_SERVER_GONE):
            return Unreachable(words)
        return StorageError(words) if error.sqlstate.startswith(_SERVERS_FAULTS) else None

    def _ask(self, question: str) -> bool:
        """Runs a query outside any transaction of ours, so that it waits for no writer."""
        with self.engine.connect() as connection:
            cursor = connection.connection.cursor()
            cursor.execute(question)
            return cursor.fetchone() == (True,)

    def _refuse_to_reconnect(self, *_: Any) -> None:
        if self._locked:
            raise LockLost(self.name)

    def _begin(self, connection: Connection) -> None:
        connection.exec_driver_sql(
            "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
            if self._read_only
            else f"SELECT pg_advisory_xact_lock({_OURS}, {_WRITER})"
        )


class _TextWithoutNul(StrDumperUnknown):
    """Column type that keeps NUL from PostgreSQL, where one in a text would fail a whole batch."""

    def dump(self, obj: str) -> Buffer | None:
        return super().dump(obj.replace("\0", "\N{REPLACEMENT CHARACTER}"))


def _configure(connection: psycopg.Connection[Any], _record: Any) -> None:
    connection.adapters.register_dumper(str, _TextWithoutNul)
    connection.execute(_SESSION_SETTINGS)
    connection.commit()
