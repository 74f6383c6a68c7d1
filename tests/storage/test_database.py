import threading
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy.exc import IntegrityError
from sqlmodel import SQLModel

from storage import schema
from storage.database import Database
from storage.errors import LockLost, Occupied, StorageError, Unreachable
from storage.tables import HeldOrder
from tests.fakes.postgres import PASSWORD
from tests.fakes.sql import break_lock, dump, sql


def set_mark(database, value):
    with database.transaction() as transaction:
        transaction.set_mark("test", value)


def mark(database):
    with database.transaction() as transaction:
        return transaction.mark("test")


def test_a_text_with_a_nul_in_it_is_saved(database):
    set_mark(database, "before\0after")
    assert mark(database) in ("before\0after", "before\N{REPLACEMENT CHARACTER}after")


def test_the_migrations_build_exactly_the_declared_tables(new_location):
    with closing(Database(new_location(blank=True))) as database, database.connection() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []


@pytest.mark.parametrize(
    "spoil", [lambda data: b"not a database at all" * 99, lambda data: data[:4096].ljust(len(data), b"\xff")]
)
def test_a_damaged_file_is_refused_untouched(migrated, tmp_path, spoil):
    path = tmp_path / "spoilt.db"
    path.write_bytes(spoilt := spoil(migrated.read_bytes()))
    with pytest.raises(StorageError, match="is damaged"):
        Database(str(path))
    assert path.read_bytes() == spoilt


@pytest.mark.parametrize("mode", [{}, {"primary": True}, {"read_only": True}])
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "newer version"),
        ("DROP TABLE alembic_version", "other program"),
    ],
)
def test_a_database_that_is_not_ours_to_use_is_refused_untouched(location, change, cause, mode):
    def contents():
        return dump(location) if "://" in location else Path(location).read_bytes()

    sql(location, change)
    before = contents()
    with pytest.raises(StorageError, match=cause):
        Database(location, **mode)
    assert contents() == before


def test_a_failed_transaction_leaves_nothing(database):
    def fail():
        with database.transaction() as transaction:
            transaction.set_mark("test", "half done")
            raise KeyError

    with pytest.raises(KeyError):
        fail()
    assert mark(database) is None


def test_a_fault_of_ours_is_not_blamed_on_the_database(database):
    with pytest.raises(IntegrityError), database.transaction() as transaction:
        transaction.games.hold(HeldOrder(game_id="none", chat_id=1, person_id=1, text=""))


def test_writers_that_read_first_lose_no_update(database, location):
    def count():
        with closing(Database(location)) as own:
            for _ in range(10):
                with own.transaction() as transaction:
                    transaction.set_mark("test", (transaction.mark("test") or "") + "+")

    threads = [threading.Thread(target=count) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert mark(database) == "+" * 40


def test_a_reader_sees_one_moment_and_can_write_nothing(database, location):
    with closing(Database(location, read_only=True)) as reader:
        with reader.transaction() as transaction:
            assert transaction.mark("other") is None
            set_mark(database, "later")
            assert transaction.mark("test") is None
        with pytest.raises(StorageError, match=r"read-?only"):
            set_mark(reader, "mine")


def test_there_is_one_primary_at_a_time_and_others_can_still_write(database, location):
    assert not database.has_primary()
    with closing(Database(location, primary=True)) as primary:
        assert database.has_primary()
        with pytest.raises(Occupied):
            Database(location, primary=True)
        set_mark(database, "a guest's")
        assert mark(primary) == "a guest's"
    Database(location, primary=True).close()


def test_a_primary_that_has_lost_its_lock_never_writes_again(location):
    with closing(Database(location, primary=True)) as primary:
        break_lock(location)
        if "://" in location:
            with pytest.raises(Unreachable):
                set_mark(primary, "old")
        with closing(Database(location, primary=True)) as heir:
            for _ in range(2):
                with pytest.raises(LockLost):
                    set_mark(primary, "old")
            assert mark(heir) is None


def test_a_newer_bot_does_not_migrate_under_a_running_one(location, monkeypatch):
    with closing(Database(location, primary=True)):
        monkeypatch.setattr(schema, "REVISIONS", (*schema.REVISIONS, "next"))
        with pytest.raises(StorageError, match="older version of the bot is serving"):
            Database(location)


@pytest.mark.parametrize(
    "url", ["mysql://u:secret@h/d", "postgresql://u:top@secret@h/d", "sqlite://", "?://"]
)
def test_a_url_of_no_use_is_refused_without_its_password(url):
    with pytest.raises(StorageError, match="postgresql://user:password@host") as refusal:
        Database(url)
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize("scheme", ["postgres", "postgresql+psycopg2", "postgresql+asyncpg"])
def test_any_spelling_of_a_postgresql_url_works(postgres, location, scheme):
    with closing(Database(location.replace("postgresql", scheme))) as database:
        assert mark(database) is None


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda url: url.replace(PASSWORD, f"{PASSWORD}x"), "password authentication failed"),
        (lambda url: f"{url}x", "does not exist"),
        (lambda url: f"{url}?colour=red", 'option "colour"'),
        (lambda url: f"{url}?sslmode=sometimes", "sslmode"),
    ],
)
def test_a_wrong_postgresql_url_is_explained_without_its_password(postgres, location, spoil, cause):
    with pytest.raises(StorageError, match=cause) as refusal:
        Database(spoil(location))
    assert PASSWORD not in str(refusal.value)


def test_a_postgresql_database_that_cannot_hold_emoji_is_refused(postgres):
    with pytest.raises(StorageError, match="WIN1251"):
        Database(postgres.new_database(blank=True, options="ENCODING 'WIN1251'"))


def test_a_postgresql_user_who_may_not_make_tables_is_told_so(postgres):
    postgres.execute(f"CREATE ROLE guest LOGIN PASSWORD '{PASSWORD}'")
    url = postgres.new_database(blank=True)
    sql(url, "REVOKE CREATE ON SCHEMA public FROM public")
    with pytest.raises(StorageError, match="permission denied"):
        Database(url.replace("//keeper:", "//guest:"))
