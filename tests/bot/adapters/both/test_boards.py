"""A picture with a caption and buttons, kept up to date as one message."""

import pytest

from bot.chat.message import Button, Picture, message
from bot.chat.pacing import Limits, Pacer
from bot.runtime.delivery.outbox_cursor import OutboxCursor
from bot.runtime.delivery.outbox_loop import OutboxLoop
from bot.runtime.delivery.sender import Sender
from bot.runtime.process import backoff
from bot.runtime.process.database_thread import DatabaseThread
from tests.fakes import outbox
from tests.fakes.adapters import connected
from tests.fakes.server import FOREVER
from tests.fakes.waiting import running, until

UPLOADS = ("sendPhoto", "editMessageMedia", "photos.getMessagesUploadServer")


@pytest.fixture
async def show(messenger, group, database):
    """Posts these states of one board, and waits until the outbox is empty."""
    thread = DatabaseThread(database)

    async def show(*scenes):
        states = [
            message(
                scene,
                rows=[[Button(label=f"{scene}!", order="map")]],
                picture=Picture(name="map.png", kind="dungeon", data={"scene": scene}),
                captioned=True,
            )
            for scene in scenes
        ]
        outbox.post(database, messenger.address(group), *states, platform=messenger.name, board="map")
        outbox_loop = OutboxLoop(
            adapter, OutboxCursor(messenger.name, thread), Sender(Pacer(Limits())), report=None
        )
        async with running(outbox_loop.run()):
            await until(lambda: "waiting" not in outbox.column(database.location, "outbox", "status"))
        return [(post.text, post.labels, post.upload and post.upload[1][4:].decode()) for post in group.posts]

    async with connected(messenger) as adapter:
        yield show
    thread.close()


async def test_text_buttons_and_picture_change_together_in_one_message(show):
    assert await show("hall") == [("hall", ["hall!"], "hall")]
    assert await show("trap") == [("trap", ["trap!"], "trap")]


async def test_of_the_states_that_wait_only_the_latest_is_sent(show, messenger):
    assert await show("hall", "trap", "grave") == [("grave", ["grave!"], "grave")]
    assert sum(call in UPLOADS for call in messenger.calls) == 1


async def test_a_deleted_board_is_sent_anew_and_then_edited_there(show, group):
    await show("hall")
    group.posts.clear()
    await show("trap")
    assert await show("grave") == [("grave", ["grave!"], "grave")]


async def test_when_uploads_fail_the_text_and_buttons_still_arrive_once(show, messenger, monkeypatch):
    monkeypatch.setattr(backoff, "FIRST_PAUSE", 0.001)
    faults = [messenger.fail(method, "html", FOREVER) for method in UPLOADS]
    await show("hall")
    assert await show("trap") == [("trap", ["trap!"], None)]
    for fault in faults:
        fault.lift()
    assert await show("grave") == [("grave", ["grave!"], "grave")]
