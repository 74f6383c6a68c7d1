"""Helpers that read or change a test database of either kind directly, by SQL."""

import sqlite3
from contextlib import closing
from pathlib import Path


def sql(location, statement):
    """The rows, if there are any."""
    with closing(_connect(str(location))) as connection:
        cursor = connection.execute(statement)
        rows = cursor.fetchall() if cursor.description else None
        connection.commit()
        return rows


def dump(location):
    """Every table's rows."""
    listing = (
        "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
        if "://" in location
        else "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    )
    return {
        table: sorted(sql(location, f"SELECT * FROM {table}"), key=repr)
        for (table,) in sql(location, listing)
    }


def break_lock(location):
    """Takes the primary's lock from under it."""
    if "://" not in location:
        Path(f"{location}.lock").unlink()
        return
    sql(
        location,
        "SELECT pg_terminate_backend(pid, 9000) FROM pg_locks WHERE locktype = 'advisory' AND objid = 1 "
        "AND database = (SELECT oid FROM pg_database WHERE datname = current_database())",
    )


def _connect(location):
    if "://" not in location:
        return sqlite3.connect(location)
    import psycopg

    return psycopg.connect(location, options="-c timezone=UTC")
