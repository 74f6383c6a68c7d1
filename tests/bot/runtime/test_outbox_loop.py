import asyncio
from contextlib import closing
from functools import partial

import pytest

from bot.chat.message import File, message
from bot.chat.pacing import Limits, Pacer, Rate
from bot.chat.platform import ChatChanged, Outage, Rejected, Throttled
from bot.failure import Failure
from bot.runtime.delivery.outbox_cursor import BATCH, OutboxCursor
from bot.runtime.delivery.outbox_loop import OutboxLoop
from bot.runtime.delivery.sender import MOST_STRIKES, Sender
from bot.runtime.process import backoff
from bot.runtime.process.database_thread import DatabaseThread
from storage.database import Database
from storage.errors import StorageError
from storage.outbox import Outbox
from tests.fakes.outbox import column, post
from tests.fakes.platform import FakePlatform
from tests.fakes.waiting import running, until


class OutboxFixture:
    """A database, a platform, and as many outbox loops between them as a test starts."""

    def __init__(self, database, thread):
        self.database, self.thread = database, thread
        self.platform = FakePlatform()
        self.reports = []
        self.post = partial(post, database, platform="fake")
        self.column = partial(column, database.path, "outbox")

    def outbox_loop(self, limits=None):
        sender = Sender(Pacer(limits or Limits()))
        return OutboxLoop(self.platform, OutboxCursor("fake", self.thread), sender, self._report)

    async def settled(self):
        await until(lambda: "waiting" not in self.column("status"))

    async def deliver_all(self):
        async with running(self.outbox_loop().run()):
            await self.settled()

    async def _report(self, updates):
        self.reports.append(updates)


@pytest.fixture
def outbox(tmp_path, monkeypatch):
    monkeypatch.setattr(backoff, "FIRST_PAUSE", 0.001)
    monkeypatch.setattr(backoff, "LONGEST_PAUSE", 0.002)
    with (
        closing(Database(str(tmp_path / "keeper.db"))) as database,
        closing(DatabaseThread(database)) as thread,
    ):
        yield OutboxFixture(database, thread)


async def test_a_chat_gets_its_posts_in_order_and_once(outbox):
    texts = [str(number) for number in range(2 * BATCH + 1)]
    outbox.post("a", *texts)
    await outbox.deliver_all()
    assert outbox.platform.sent == texts


async def test_the_last_text_is_recorded_as_the_message(outbox):
    outbox.post("a", message("one", "two", file=File(name="log", text="")))
    await outbox.deliver_all()
    assert outbox.column("external_id") == ["id of two"]


@pytest.mark.parametrize("fault", [Throttled(3600), Outage("down")], ids=["throttled", "failing"])
async def test_a_backed_up_chat_holds_up_neither_other_chats_nor_its_own_toasts(outbox, fault):
    outbox.platform.faults["stuck"] = fault
    outbox.post("a", *["stuck"] * (2 * BATCH))
    outbox.post("a", "toast", press="7")
    outbox.post("b", "free")
    async with running(outbox.outbox_loop().run()):
        await until(lambda: outbox.platform.sent and outbox.platform.toasts)
    assert (outbox.platform.sent, outbox.platform.toasts) == (["free"], [("7", "toast")])


async def test_pacing_holds_back_only_the_busy_chat(outbox):
    outbox.post("a", "first", "too soon")
    outbox.post("b", "other")
    async with running(outbox.outbox_loop(Limits(group=(Rate(1, 3600),))).run()):
        await until(lambda: outbox.column("status") == ["sent", "waiting", "sent"])
    assert "too soon" not in outbox.platform.attempts


async def test_an_outage_of_any_length_loses_nothing_and_repeats_no_part(outbox):
    outbox.platform.faults["two"] = Outage("down")
    outbox.post("a", message("one", "two"), "three")
    async with running(outbox.outbox_loop().run()):
        await until(lambda: outbox.platform.attempts["two"] > 2 * MOST_STRIKES)
        outbox.platform.faults.clear()
        await outbox.settled()
    assert outbox.platform.sent == ["one", "two", "three"]


async def test_a_post_that_keeps_failing_while_others_go_is_set_aside(outbox):
    outbox.platform.faults["poison"] = Outage("500")
    outbox.post("a", "poison", "next")
    outbox_loop = outbox.outbox_loop()

    def next_goes_amid_traffic():
        outbox.post("b", "traffic")
        outbox_loop.wake()
        return "next" in outbox.platform.sent

    async with running(outbox_loop.run()):
        await until(next_goes_amid_traffic)
    assert outbox.column("status")[:2] == ["failed", "sent"]


@pytest.mark.parametrize("fault", [Rejected("400"), KeyError("a bug")])
async def test_a_hopeless_post_is_tried_once(outbox, fault):
    outbox.platform.faults["bad"] = fault
    outbox.post("a", "bad", "good")
    await outbox.deliver_all()
    assert outbox.column("status") == ["failed", "sent"]
    assert outbox.platform.attempts["bad"] == 1


async def test_an_unreadable_post_is_set_aside(outbox):
    outbox.post("a", File(name="not a message", text=""), "good")
    await outbox.deliver_all()
    assert outbox.column("status") == ["failed", "sent"]


@pytest.mark.parametrize("fault", [Outage("502"), Rejected("400"), ChatChanged("no files", {}), KeyError()])
async def test_a_failed_attachment_leaves_the_text_sent_once(outbox, fault):
    outbox.platform.faults["log"] = fault
    outbox.post("a", message("text", file=File(name="log", text="", apology="no log")))
    await outbox.deliver_all()
    assert (outbox.platform.sent, outbox.column("status")) == (["text"], ["sent"])
    assert outbox.platform.edited == [("id of text", "text\nno log")]


async def test_a_failed_toast_is_not_repeated(outbox):
    outbox.platform.faults["toast"] = Outage("down")
    outbox.post("a", "toast", press="7")
    await outbox.deliver_all()
    assert outbox.platform.attempts == {"toast": 1}


async def test_a_changed_chat_is_reported_and_keeps_its_posts(outbox):
    outbox.platform.faults["one"] = ChatChanged("blocked", {"key": "raw"})
    outbox.post("a", "one", "two")
    async with running(outbox.outbox_loop().run()):
        await until(lambda: outbox.reports)
    assert outbox.reports[0] == {"key": "raw"}
    assert outbox.column("status") == ["waiting", "waiting"]


async def test_a_group_of_unknown_hearing_is_surveyed(outbox):
    outbox.post("known", "one")
    outbox.post("unknown", "two")
    with outbox.database.transaction() as transaction:
        transaction.directory.find_chat(("fake", "unknown")).hearing = None
    await outbox.deliver_all()
    assert outbox.reports == [{"survey": "unknown"}]


async def test_a_stop_finishes_the_request_under_way_and_a_restart_goes_on_from_there(outbox):
    answer = outbox.platform.faults["one"] = asyncio.Event()
    outbox.platform.faults["two"] = Outage("down")
    outbox.post("a", message("one", "two"))
    async with running(outbox.outbox_loop().run()):
        await until(lambda: outbox.platform.attempts)
        asyncio.get_running_loop().call_later(0.05, answer.set)
    outbox.platform.faults.clear()
    await outbox.deliver_all()
    assert outbox.platform.sent == ["one", "two"]
    assert outbox.platform.attempts["one"] == 1


async def test_marks_outlive_a_storage_fault(outbox, monkeypatch):
    def full_disk_once(self, external_ids):
        if external_ids:
            monkeypatch.undo()
            raise StorageError("The disk is full.")

    monkeypatch.setattr(Outbox, "mark_sent", full_disk_once)
    outbox.post("a", "one")
    await outbox.deliver_all()
    assert outbox.platform.sent == ["one"]


async def test_a_revoked_token_stops_the_loop_and_keeps_the_post(outbox):
    outbox.platform.faults["one"] = Failure("revoked")
    outbox.post("a", "one")
    with pytest.raises(Failure, match="revoked"):
        await outbox.outbox_loop().run()
    assert outbox.column("status") == ["waiting"]
