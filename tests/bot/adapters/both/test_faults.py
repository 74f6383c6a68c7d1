"""A messenger that misbehaves. Each test runs on every platform."""

import pytest

from bot.chat.message import Picture, message, title
from tests.fakes.outbox import column, post
from tests.fakes.server import FOREVER
from tests.fakes.waiting import until


@pytest.fixture
def group(chat, messenger):
    return chat.groups[messenger.name]


@pytest.fixture
def announce(chat, messenger):
    """Posts as a timer would, and has the service notice."""

    async def announce(where, *contents):
        async with chat.downtime():
            private = where.type == "private"
            post(chat.database, messenger.address(where), *contents, platform=messenger.name, private=private)
        return await chat.settled()

    return announce


async def test_a_malformed_update_between_two_good_ones(chat, messenger):
    chat.act("Аня: /roll 1d6")
    messenger.send_garbage()
    assert len(await chat("Аня: /roll 1d20")) == 2
    assert column(chat.database.location, "inbox", "status")[:3] == ["done", "failed", "done"]


async def test_a_batch_delivered_again_after_a_restart(table, messenger):
    table.act("Аня: /нанять гоблина")
    batch = list(messenger.pending)
    await table.settled()
    async with table.downtime():
        messenger.deliver_again(batch)
    assert (await table.settled(), table.army) == ([], {"goblin": 1})


async def test_what_was_said_during_downtime_is_taken_in_once(table):
    for _ in range(2):
        async with table.downtime():
            table.act("Аня: /нанять гоблина")
        assert len(await table.settled()) == 1
    assert table.army == {"goblin": 2}


async def test_an_anonymous_admin_or_a_community_is_answered_but_not_obeyed(chat, messenger, anna, group):
    messenger.say_anonymously(anna, group, "/новая песочница")
    assert "от своего имени" in await chat.settled()
    assert column(chat.database.location, "game", "id") == []


async def test_an_edited_order_is_not_applied_again(table, messenger):
    messenger.edit(table.speak("Аня", "/нанять гоблина"), "/нанять двух гоблинов")
    answers = {"telegram": 2, "vk": 1}[messenger.name]  # VK tells of no edit in a conversation
    assert (len(await table.settled()), table.army) == (answers, {"goblin": 1})


@pytest.mark.parametrize("status", ["left", "kicked"], ids=["never opened", "blocked"])
async def test_a_closed_private_chat_keeps_its_posts_until_it_opens(chat, announce, status):
    (_, anna), (_, boris) = chat.user("Аня"), chat.user("Борис")
    anna.chat.status, boris.chat.status = status, "member"
    assert await announce(anna.chat, "Тайна Ани") == []
    assert (await announce(boris.chat, "Тайна Бориса")).text == "Тайна Бориса"
    await chat("Аня (dm): /start")
    assert anna.chat.texts[0] == "Тайна Ани"
    assert chat.heard.to("group") == []


@pytest.mark.parametrize("kind", ["too fast", "internal", "reset", "html"])
async def test_passing_faults_lose_and_repeat_nothing(chat, messenger, group, kind):
    fault = messenger.ERRORS.get(kind, kind)
    async with chat.downtime():
        faults = [messenger.fail(method, fault, times=2) for method in (messenger.CONNECT, messenger.SEND)]
        chat.act("Аня: /бросок 1к6 первый\nАня: /бросок 1к6 второй")
    await chat.settled()
    first, second = group.texts
    assert ("первый" in first, "второй" in second) == (True, True)
    assert [fault.hits for fault in faults] == [2, 2]


async def test_a_chat_whose_sends_hang_delays_no_other(chat, messenger, group):
    stuck = messenger.fail(messenger.SEND, "hang")
    chat.act("Аня: /roll 1d6")
    await until(lambda: stuck.hits)
    chat.act("Аня (dm): /roll 1d6")
    await until(lambda: chat.user("Аня")[1].chat.posts)
    assert group.posts == []


async def test_a_long_report_is_split_cleanly_and_goes_once_though_a_part_fails(messenger, group, announce):
    report = message(*(title(f"Раунд {number}: гоблины бьют 💀 и промахиваются") for number in range(250)))
    fault = messenger.fail(messenger.SEND, "html", times=3, after=1)
    await announce(group, report)
    assert ("\n".join(group.texts), fault.hits) == (report.text, 3)


@pytest.mark.parametrize("kind", ["reset", "refused"])
async def test_the_text_arrives_once_when_a_picture_fails(messenger, group, announce, kind):
    messenger.fail(messenger.SEND_PICTURE, messenger.ERRORS.get(kind, kind), times=FOREVER)
    await announce(
        group, message("Бой", picture=Picture(name="turn-1.png", kind="battle", data={})), "Дальше"
    )
    assert [sent.text for sent in group.posts] == ["Бой", "Дальше"]


async def test_a_newly_added_bot_asks_to_be_an_administrator_and_notices_when_it_is(chat, messenger, anna):
    group = chat.groups[messenger.name] = messenger.group(status="left")
    messenger.add_bot(anna, group)
    assert "администратором" in await chat.settled()
    messenger.set_status(anna, group, "administrator")
    assert "Теперь я слышу" in await chat("Аня: всем привет")
