"""Fixtures for the Telegram adapter's tests."""

import pytest

from bot.adapters.telegram import polling
from bot.runtime.process import backoff
from tests.fakes.adapters import connected


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(backoff, "FIRST_PAUSE", 0.005)
    monkeypatch.setattr(backoff, "LONGEST_PAUSE", 0.02)
    monkeypatch.setattr(polling, "SETTLE_SECONDS", 0)


@pytest.fixture
async def adapter(telegram):
    async with connected(telegram) as adapter:
        yield adapter


@pytest.fixture
def anna(telegram):
    return telegram.user("Аня")


@pytest.fixture
def group(telegram):
    return telegram.group()
