"""The whole service, with the real referee and database, against what only Telegram does."""

import asyncio

import pytest

from bot.cli import service
from bot.failure import Failure
from tests.fakes.outbox import column, post
from tests.fakes.telegram import HANDLE
from tests.fakes.waiting import running, until


@pytest.fixture
def serving(database, adapter):
    return lambda paced=False: running(service.run(database, [adapter], paced=paced))


@pytest.fixture
def settled(telegram, database):
    """Waits until all that was said is handled, and all that can be delivered is."""

    def idle():
        unsent = "status = 'waiting' AND chat_id IN (SELECT id FROM chat WHERE reachable)"
        return not (
            telegram.pending
            or "waiting" in column(database.location, "inbox", "status")
            or any(column(database.location, "outbox", unsent))
        )

    return lambda: until(idle)


@pytest.fixture
def campaign(telegram, anna, settled):
    async def begin(chat, **place):
        for order in ("/новая песочница", "/играть воин", "/начать"):
            telegram.say(anna, chat, order, **place)
        await settled()

    return begin


@pytest.mark.parametrize("announced", [True, False], ids=["by service messages", "by a failed send"])
async def test_the_campaign_follows_its_group_into_a_supergroup(
    telegram, serving, settled, campaign, database, anna, group, announced
):
    async with serving():
        await campaign(group)
        telegram.say(anna, group, "/нанять зомби")
        supergroup = telegram.migrate(anna, group, announced)
        await until(lambda: supergroup.posts)
        telegram.say(anna, supergroup, "/армия")
        await settled()
    receipt, notice, _status, army = supergroup.texts
    assert "супергруппой" in notice
    assert "зомби" in receipt.lower()
    assert "зомби" in army.lower()


async def test_the_set_up_card_follows_its_group_and_works_there(telegram, serving, settled, anna):
    group = telegram.group(status="left")
    async with serving():
        telegram.add_bot(anna, group)
        await until(lambda: group.posts)
        telegram.press(anna, group.posts[0], "Я мастер")
        await settled()
        supergroup = telegram.migrate(anna, group)
        await settled()
        _notice, card = supergroup.posts
        telegram.press(anna, card, "Маг")
        await settled()
    assert "Мастер: Аня" in card.text
    assert "Маг: Аня" in card.text


async def test_a_crawls_board_follows_its_group(telegram, serving, settled, anna, group):
    async with serving():
        telegram.say(anna, group, "/поход")
        await settled()
        supergroup = telegram.migrate(anna, group)
        await settled()
        _notice, board = supergroup.posts
        assert board.labels == group.posts[-1].labels
        telegram.press(anna, board, board.labels[0])
        await settled()
    assert "Аня" in board.text
    assert board.text != group.posts[-1].text


@pytest.mark.parametrize("topic", [7, None], ids=["a word in another topic", "General reopened"])
async def test_the_card_waits_for_an_open_topic(telegram, serving, settled, anna, topic, monkeypatch):
    monkeypatch.setattr("bot.runtime.delivery.outbox_loop._HOLD_SECONDS", 0.05)
    forum = telegram.group("supergroup", status="left", topics=[7])
    forum.closed.add(None)
    async with serving():
        telegram.add_bot(anna, forum, "administrator")
        await until(lambda: "sendMessage" in telegram.calls)
        await settled()
        if topic:
            telegram.say(anna, forum, "ну и где он?", topic=topic)
        else:
            telegram.reopen_general(anna, forum)
        await until(lambda: forum.posts)
        telegram.press(anna, forum.posts[0], "Я мастер")
        await until(lambda: "Мастер: Аня" in forum.posts[0].text)
    assert {sent.topic for sent in forum.posts} == {topic}


async def test_a_campaign_stays_in_its_forum_topic(telegram, serving, settled, campaign, anna):
    forum = telegram.group("supergroup", topics=[7])
    async with serving():
        await campaign(forum, topic=7)
        before = len(forum.posts)
        telegram.say(anna, anna.chat, "/ready anyway")
        await settled()
    assert len(forum.posts) > before
    assert {sent.topic for sent in forum.posts} == {7}


async def test_paced_sending_keeps_to_the_limits(telegram, serving, settled, database, group):
    telegram.enforce_rate = True
    post(database, group.id, "раз", "два")
    async with serving(paced=True):
        await settled()
    assert group.texts == ["раз", "два"]


async def test_a_deaf_bot_tells_the_master_how_to_mend_that(telegram, serving, settled, database, anna):
    chat = telegram.group(status="member")
    telegram.say(anna, chat, f"/new{HANDLE} sandbox")
    async with serving():
        await until(lambda: any("администратор" in text for text in chat.texts))
        telegram.set_status(anna, chat, "administrator")
        await settled()
    assert column(database.location, "chat", "hearing") == ["all"]


async def test_a_token_revoked_later_stops_the_service(telegram, database, adapter):
    work = asyncio.create_task(service.run(database, [adapter], paced=False))
    await until(lambda: "getUpdates" in telegram.calls)
    telegram.revoke_token()
    with pytest.RaisesGroup(pytest.RaisesExc(Failure, match="revoked"), flatten_subgroups=True):
        await work
