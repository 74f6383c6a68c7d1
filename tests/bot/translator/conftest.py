import pytest

from tests.bot.chat_driver import ChatDriver
from tests.fakes.model import FakeModel


@pytest.fixture
def fake():
    with FakeModel() as server:
        yield server


@pytest.fixture
def game(table, fake):
    """The `table`, once its host has set a model."""
    return ChatDriver(table.database, model=fake.client())
