"""Fixtures for the chat tests of projects."""

import pytest

from bot.runtime.games import campaigns
from tests.dice import ScriptedDice


@pytest.fixture
def lords(table):
    """Вера is the Cleric and Гена the Thief, and no battle pauses."""
    table("Вера: /играть клирик\nГена: /играть вор\nМастер: /настройки без пауз")
    return table


@pytest.fixture
def rig(monkeypatch):
    """After these rolls every die shows its highest face. The Dungeon acts first."""

    def rig(*rolls, then=20):
        dice = ScriptedDice(*rolls, then=then)
        monkeypatch.setattr(campaigns, "Dice", lambda _: dice)

    return rig
