"""Whatever the views can show fits both platforms.

`ChatDriver` checks the limits on every message of every test. This one leads it to them all: it gives each
order of the catalogue, then presses each new kind of button from the state in which it was shown.
"""

import re
import sqlite3
import sys
from collections import deque
from contextlib import closing

import pytest

from bot.chat import message
from bot.orders.catalogue import ORDERS
from bot.views import jobs
from tests.bot.chat_driver import ChatDriver

MASTER, FIGHTER, MAGE = "@all [id1|x] &#64;все *online", "💀" * 500, "<3 a&b {$x} \u202e\0<br>"
STAGES = [
    [(MASTER, "/new sandbox"), (FIGHTER, "/join fighter"), (MAGE, "/join mage"), (MASTER, "/grant 99 each")],
    [
        (MASTER, "/begin\n/settings live\n/raid 9 militia, 4 archers"),
        (FIGHTER, "/hire 3 goblins, 2 giant spiders, dark mistress, orc berserker, giant skeleton\n/fight"),
    ],
    [(MASTER, "/close")],
]


def save(table):
    with closing(sqlite3.connect(table.database.location)) as connection:
        return connection.execute("SELECT document, wake_at, live, id FROM game").fetchall()


def restore(table, games, language):
    with closing(sqlite3.connect(table.database.location)) as connection, connection:
        connection.execute("PRAGMA synchronous = OFF")
        connection.executemany("UPDATE game SET document = ?, wake_at = ?, live = ? WHERE id = ?", games)
        connection.execute("UPDATE chat SET language = ?", [language])
        connection.execute("UPDATE chat SET campaign_id = ? WHERE NOT private", [games[0][-1]])
        connection.execute("UPDATE outbox SET spent = 0 WHERE spent")


@pytest.fixture
def location(tmp_path):
    """Always SQLite, whose file is quick to put back."""
    return str(tmp_path / "game.db")


@pytest.fixture
def crowded(monkeypatch):
    """The views whose buttons were cut to fit. Only two messages joined into one may lose some."""
    views, fit = set(), message._fit

    def watched(rows):
        rows = list(rows)
        fitted = fit(rows)
        if sum(map(len, fitted)) < sum(map(len, rows)) and sys._getframe(1).f_code.co_name == "message":
            views.add(sys._getframe(2).f_code.co_name)
        return fitted

    monkeypatch.setattr(message, "_fit", watched)
    return views


def kind_of(button):
    """Buttons that differ only in numbers or past their third word lead to the same view."""
    return tuple(re.sub(r"\d+", "0", button.order).split()[:3])


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_reachable_view_fits_both_platforms_with_awkward_names(
    database, language, crowded, monkeypatch
):
    monkeypatch.setattr(jobs, "finish", jobs.give_up)  # the battles' own tests show the forecasts
    table, pressed = ChatDriver(database, language=language), set()
    for stage in STAGES:
        for name, text in stage:
            table.watch(table.room.speak, name, text)
        games = save(table)
        ahead = deque(
            (games, table.room.speak, MASTER if order.role.name == "MASTER" else FIGHTER, f"/{order.name}")
            for order in ORDERS
        )
        while ahead:
            state, action, name, *what = ahead.popleft()
            restore(table, state, language)
            answer = table.watch(action, name, *what)
            after = save(table)
            for shown in answer:
                for index, button in enumerate(shown.message.buttons):
                    if kind_of(button) not in pressed:
                        pressed.add(kind_of(button))
                        ahead.append((after, table.room.press, name, shown, index))
        restore(table, games, language)
    assert crowded == set()
    assert len(pressed) > 100
    assert all(name in table.heard for name in ("@all [id1|x]", "💀" * 30, "a&b {$x}"))
