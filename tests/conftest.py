"""The fixtures and command-line options that all tests share."""

import gc
import os
import shutil
from contextlib import closing
from functools import partial
from itertools import count

import pytest
from sqlalchemy import create_engine
from sqlalchemy.util import LRUCache

from bot.views.war import odds
from engine.campaign.projects.trial import sparring
from storage import sqlite
from storage.database import Database
from tests.bot.chat_driver import OPENING, ChatDriver
from tests.bot.cli import keeper as command_line
from tests.fakes.postgres import Cluster
from tests.fakes.telegram import FakeTelegram
from tests.fakes.vk import FakeVk


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="run the database's tests on PostgreSQL instead")


def pytest_collection_modifyitems(config, items):
    if config.getoption("postgres"):
        items[:] = [item for item in items if {"new_location", "postgres"} & set(item.fixturenames)]


def pytest_collection_finish():
    """The collector would comb through every library and test again and again, for nothing."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)


@pytest.fixture(autouse=True)
def short_forecasts(monkeypatch):
    monkeypatch.setattr(odds, "RUNS", 100)
    monkeypatch.setattr(sparring, "RUNS", 5)
    monkeypatch.setattr(sparring, "SEARCH_RUNS", 6)


@pytest.fixture(scope="session", autouse=True)
def statements_compiled_once():
    """SQLAlchemy keeps compiled statements by engine and dialect, and each test has a new database."""
    dialects, compiled = {}, LRUCache(2000)

    def sharing(*arguments, **options):
        engine = create_engine(*arguments, **options, execution_options={"compiled_cache": compiled})
        engine.dialect = dialects.setdefault(engine.name, engine.dialect)
        return engine

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite, "create_engine", sharing)
        yield


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """Copying a file is quicker than migrating one."""
    path = tmp_path_factory.mktemp("template") / "keeper.db"
    Database(str(path)).close()
    return path


@pytest.fixture(scope="session")
def opened(migrated):
    """And quicker than playing the opening."""
    path = shutil.copy(migrated, migrated.with_name("opened.db"))
    with closing(Database(str(path))) as database:
        ChatDriver(database)(OPENING)
    return path


@pytest.fixture(scope="session")
def postgres(request):
    if not request.config.getoption("postgres"):
        pytest.skip("needs PostgreSQL: make test-postgres")
    with Cluster() as cluster:
        yield cluster


@pytest.fixture
def new_location(request, migrated, tmp_path):
    """Makes databases of the kind under test: with the tables, or `blank`."""
    if request.config.getoption("postgres"):
        cluster = request.getfixturevalue("postgres")
        yield cluster.new_database
        cluster.drop_databases()
    else:
        paths = (tmp_path / f"game-{number}.db" for number in count())
        yield lambda blank=False: str(next(paths) if blank else shutil.copy(migrated, next(paths)))


@pytest.fixture
def location(request, new_location):
    if "table" in request.fixturenames and not request.config.getoption("postgres"):
        return str(shutil.copy(request.getfixturevalue("opened"), new_location(blank=True)))
    return new_location()


@pytest.fixture
def database(location):
    with closing(Database(location)) as database:
        database.location = location  # for looking into it from outside
        yield database


@pytest.fixture
def chat(database):
    """A group with no campaign yet."""
    return ChatDriver(database)


@pytest.fixture
def table(request, chat):
    """Turn 1 of a sandbox, with Аня as the Fighter and Борис as the Mage."""
    if request.config.getoption("postgres"):
        chat(OPENING)
    return chat


@pytest.fixture
async def telegram():
    async with FakeTelegram() as server:
        yield server


@pytest.fixture
async def vk():
    async with FakeVk() as server:
        yield server


@pytest.fixture
def keeper(monkeypatch, capsys, tmp_path):
    """The command line, in an empty folder and with no settings."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith("KEEPER_")]:
        monkeypatch.delenv(name)
    return partial(command_line.run, monkeypatch, capsys)


@pytest.fixture
def real_trials(short_forecasts, monkeypatch):
    """Enough runs for a proposal's trial to mean something."""
    monkeypatch.setattr(sparring, "RUNS", 100)
    monkeypatch.setattr(sparring, "SEARCH_RUNS", 40)
