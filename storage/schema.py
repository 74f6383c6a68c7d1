"""Checking the schema's version, and running the migrations."""

from pathlib import Path

from sqlalchemy import Connection, inspect

from storage.errors import StorageError

REVISIONS = ("0001", "0002", "0003", "0004")
"""Every migration, oldest first. Listed here so that an up-to-date database opens without Alembic."""

MIGRATIONS = Path(__file__).parent / "migrations"


def is_current(connection: Connection, name: str) -> bool:
    """Whether no migration is needed. Refuses a database that no migration of ours could mend."""
    tables = inspect(connection).get_table_names()
    if not tables:
        return False
    if "alembic_version" not in tables:
        raise StorageError(f"{name} is some other program's database. It was left as it is.")
    revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if revision not in REVISIONS:
        raise StorageError(
            f"{name} has schema {revision}, from a newer version of the bot or from another program. "
            "It was left as it is: upgrade the bot to open it."
        )
    return bool(revision == REVISIONS[-1])


def upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
