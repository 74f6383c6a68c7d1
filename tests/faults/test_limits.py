import asyncio
import time
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest

from bot.chat.message import Picture, message
from bot.cli import service
from bot.cli.platforms import open_platforms
from bot.runtime.delivery import drafts, pictures
from bot.runtime.games import unit_of_work
from bot.runtime.games.flood_limit import MOST_A_MINUTE, FloodLimit
from bot.runtime.process import worker
from bot.runtime.process.database_thread import DatabaseThread
from content.texts import voice
from tests.bot.chat_driver import START
from tests.fakes.many_chats import PLATFORM, ManyChats
from tests.fakes.outbox import column, post
from tests.fakes.waiting import PATIENCE, running, until

HIRE = "/нанять крысу"


@pytest.fixture
def crowd(database):
    crowd = ManyChats(database, rationed=True)
    crowd.begin("group", "Аня")
    crowd.wait(minutes=5)
    return crowd


def test_a_flooder_is_told_once_and_heard_again_in_a_minute_while_others_play_on(crowd):
    crowd.say("group", "Аня", *["болтовня"] * 100, *["/бросок к6"] * (MOST_A_MINUTE - 1))
    crowd.wait(seconds=20)
    crowd.say("group", "Аня", HIRE, HIRE, HIRE)
    crowd.say("group", "Борис", "/играть маг")
    crowd.settle()
    (warning,) = [text for text in crowd.texts("group") if "слишком много" in text]
    assert "40 секунд" in warning
    assert (len(crowd.campaign("group").army), len(crowd.campaign("group").seated())) == (1, 2)
    crowd.wait(seconds=40)
    crowd.say("group", "Аня", HIRE)
    crowd.settle()
    assert len(crowd.campaign("group").army) == 2


def test_presses_count_too_and_each_refused_one_gets_a_toast(crowd, location):
    crowd.press("group", "Аня", "Тренировка", times=MOST_A_MINUTE + 2)
    crowd.settle()
    assert sum("Слишком часто" in document for document in column(location, "outbox", "document")) == 2


def test_a_backlog_after_downtime_is_no_flood(crowd):
    for second in range(MOST_A_MINUTE + 10):
        crowd.say("group", "Аня", "/бросок к6", sent_at=crowd.now + timedelta(seconds=second))
    crowd.wait(hours=1)
    crowd.settle()
    assert sum("🎲" in text for text in crowd.texts("group")) == MOST_A_MINUTE + 10


def test_a_batch_that_is_gone_through_twice_is_counted_once():
    flood_limit = FloodLimit(enforced=True)
    first, second = (
        [flood_limit.excess(1, 1, each, START) for each in range(MOST_A_MINUTE + 2)] for _ in "12"
    )
    assert first == second
    assert [excess.first for excess in first if excess] == [True, False]


def ask_odds(crowd, chat, name, times):
    crowd.say(chat, name, "/нанять крысу\n/набег 1 ополченец", *["/шансы"] * times)
    crowd.settle()
    return [post.status == "draft" for post in crowd.posts(chat)[-times:]]


def test_forecasts_past_a_chats_or_the_queues_limit_are_refused_at_once(crowd, monkeypatch):
    monkeypatch.setattr(unit_of_work, "MOST_DRAFTS", 4)
    crowd.begin("other", "Борис")
    assert ask_odds(crowd, "group", "Аня", 4) == [True, True, True, False]
    assert ask_odds(crowd, "other", "Борис", 2) == [True, False]
    assert "Оракул ещё занят" in crowd.texts("other")[-1]


async def finish_drafts(crowd, location):
    """Returns the chats of the drafts that were left, before and after each."""

    def waiting():
        return [
            chat for chat in column(location, "outbox", "CASE status WHEN 'draft' THEN chat_id END") if chat
        ]

    with closing(DatabaseThread(crowd.database)) as thread:
        shop, left = drafts.DraftWorker(thread, [PLATFORM]), [waiting()]
        shop.after_work(lambda: left.append(waiting()))
        async with running(shop.run()):
            await until(lambda: not left[-1])
    return left


async def test_chats_take_turns_at_the_draft_worker(crowd, location, monkeypatch):
    monkeypatch.setattr(worker, "_new_pool", lambda *_: ThreadPoolExecutor())
    monkeypatch.setattr("bot.views.war.odds.RUNS", 10)
    crowd.begin("other", "Борис")
    ask_odds(crowd, "group", "Аня", 3)
    ask_odds(crowd, "other", "Борис", 1)
    assert await finish_drafts(crowd, location) == [[1, 1, 1, 2], [1, 1, 2], [1, 1], [1], []]


async def test_a_job_that_outruns_its_time_goes_out_with_an_apology(crowd, location, monkeypatch):
    monkeypatch.setattr(worker, "LONGEST_JOB", 0.001)
    ask_odds(crowd, "group", "Аня", 1)
    await finish_drafts(crowd, location)
    assert voice("ru")("odds-failed") in crowd.texts("group")[-1]


async def test_a_stop_does_not_wait_for_the_job_in_hand():
    busy = worker.Worker()
    await busy.run(time.sleep, 0)
    job = asyncio.create_task(busy.run(time.sleep, 600))
    await asyncio.sleep(0.05)
    busy.close()
    await asyncio.wait([job], timeout=PATIENCE)
    assert job.cancelled() or isinstance(job.exception(), BrokenExecutor)


async def test_past_the_limit_of_pictures_a_message_goes_without_its_own(database, telegram, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_WAITING", 0)
    group = telegram.group()
    post(
        database,
        group.id,
        message("first", picture=Picture(name="a.png", kind="formation", data={})),
        "second",
    )
    async with (
        open_platforms(telegram.settings(vk_token=None)) as platforms,
        running(service.run(database, platforms, paced=False)),
    ):
        await until(lambda: len(group.posts) == 2)
    assert group.texts == ["first", "second"]
