"""Backup and restore. A backup is always a SQLite file, so it also moves games between databases."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import delete, func, insert, select
from sqlmodel import SQLModel

from storage.database import Database
from storage.errors import StorageError
from storage.tables import Game, Mark

_ROWS_AT_ONCE = 200


def back_up(location: str, file: Path) -> int:
    """Saves one moment of a database that may be in use. Returns how many games it held."""
    if file.exists():
        raise StorageError(f"{file} exists already, and was left as it is. Choose another name.")
    try:
        with (
            closing(Database(location, read_only=True)) as source,
            # Beside the file, which appears only once it is whole.
            TemporaryDirectory(dir=file.parent, prefix=f"{file.name}.") as folder,
        ):
            draft = Path(folder, "unfinished")
            draft.touch(0o600)  # it holds private orders and the seeds of the dice
            with closing(Database(str(draft))) as target:
                games = _copy(source, target)
            with closing(sqlite3.connect(draft)) as finished:
                finished.execute("PRAGMA journal_mode=DELETE")  # so that it can be read on a read-only disk
            draft.rename(file)
    except OSError as error:
        raise StorageError(f"Cannot write {file}: {error.strerror}.") from None
    return games


def restore(file: Path, location: str) -> int:
    """Fills an empty database, wholly or not at all. Returns how many games it has now."""
    if not (file.is_file() and file.stat().st_size):
        raise StorageError(f"There is no backup at {file}.")
    with TemporaryDirectory() as folder:
        # An older version's backup has to be migrated, which must not change the backup itself.
        spare = Path(folder, file.name)
        try:
            with (
                closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as original,
                closing(sqlite3.connect(spare)) as copy,
            ):
                original.backup(copy)
            source = Database(str(spare))
        except (sqlite3.Error, StorageError) as error:
            raise StorageError(
                f"Cannot read the backup {file}: {str(error).replace(str(spare), str(file))}"
            ) from None
        with closing(source), closing(Database(location, primary=True)) as target:
            return _copy(source, target)


def _copy(source: Database, target: Database) -> int:
    tables = SQLModel.metadata.sorted_tables
    with source.connection() as reading, target.connection() as writing:
        # A bot that was only started and stopped has left nothing but marks.
        if any(writing.execute(select(table).limit(1)).first() for table in tables if table.name != "mark"):
            raise StorageError(
                f"{target.name} is not empty, and was left as it is. Restore into a new database."
            )
        writing.execute(delete(Mark))
        for table in tables:
            rows = reading.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
            for page in rows.mappings().partitions():
                writing.execute(insert(table), [dict(row) for row in page])
            if (serial := table.autoincrement_column) is not None:
                target.backend.renumber(writing, table.name, serial.name)
        return writing.execute(select(func.count()).select_from(Game)).scalar_one()
