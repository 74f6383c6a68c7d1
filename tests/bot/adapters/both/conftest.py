"""Fixtures that run a test once on each messenger."""

import pytest

from tests.bot.chat_driver import OPENING
from tests.bot.messenger_driver import MessengerDriver
from tests.fakes.telegram import FakeTelegram
from tests.fakes.vk import FakeVk


@pytest.fixture(params=[FakeTelegram, FakeVk], ids=["telegram", "vk"])
async def messenger(request):
    """A test that takes this, `chat` or `table` runs once on each platform."""
    async with request.param() as server:
        yield server


@pytest.fixture
def location(new_location):
    """Never the console's opened table, whose deadline no messenger's clock would fire."""
    return new_location()


@pytest.fixture
def anna(messenger):
    return messenger.user("Аня")


@pytest.fixture
def group(messenger):
    return messenger.group()


@pytest.fixture
def faults_are_failures(caplog):
    """The service survives its own faults, which a test must not."""
    yield
    assert [record.getMessage() for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
async def chat(database, messenger, monkeypatch, faults_are_failures):
    """A group with no campaign yet."""
    async with MessengerDriver(database, [messenger], monkeypatch) as chat:
        yield chat


@pytest.fixture
async def table(chat):
    """Turn 1 of a sandbox, with Аня as the Fighter and Борис as the Mage."""
    chat.act(OPENING)
    await chat.settled()
    return chat


@pytest.fixture
async def both(database, monkeypatch, faults_are_failures):
    """A group in Telegram and one in VK, not yet linked. Борис writes from VK."""
    async with (
        FakeTelegram() as telegram,
        FakeVk() as vk,
        MessengerDriver(database, [telegram, vk], monkeypatch) as both,
    ):
        both.homes["Борис"] = "vk"
        yield both


@pytest.fixture
async def linked(both):
    """Turn 1 in both groups, with Аня as the Fighter in Telegram and Борис as the Mage in VK."""
    code = both.code_in(await both("Мастер: /новая песочница\nМастер: /связать"))
    await both(f"Мастер@vk: {code}\nАня: /играть файтер\nБорис: /играть маг\nМастер: /начать")
    return both
