"""A mention, from each real adapter, becomes words that name the same person in an order."""

import pytest

from bot.runtime.handlers import messages
from bot.runtime.handlers.mentions import with_mentions_named
from tests.bot.messenger_driver import MessengerDriver
from tests.fakes.telegram import FakeTelegram
from tests.fakes.vk import FakeVk


@pytest.fixture
def location(new_location):
    return new_location()


@pytest.fixture(params=[FakeTelegram, FakeVk], ids=["telegram", "vk"])
async def chat(request, database, monkeypatch):
    """A campaign in which `chat.text` is the last message that had its mentions rewritten."""

    def watched(exchange, said):
        chat.text = with_mentions_named(exchange, said)
        return chat.text

    monkeypatch.setattr(messages, "with_mentions_named", watched)
    async with request.param() as server, MessengerDriver(database, [server], monkeypatch) as chat:
        chat.server, chat.group = server, chat.groups[server.name]
        await chat("Мастер: /новая песочница")
        yield chat


async def guest(chat, name, username=None):
    user = chat.server.user(name, username=username)
    chat.server.say(user, chat.group, "/ход")
    await chat.settled()
    return user


async def rewritten(chat, text, *people):
    """Talk never gets that far, so words with no order of their own are given one."""
    order = "" if text.startswith("/") else "/правила "
    chat.server.say_mentioning(chat.user("Мастер")[1], chat.group, order + text, *people)
    await chat.settled()
    return chat.text.removeprefix(order)


async def test_a_mention_becomes_a_name_that_an_order_takes(chat):
    anna, boris = await guest(chat, "Аня Петрова", "Anna_P"), await guest(chat, "Борис Иванов")
    joker = await guest(chat, "🔥 Вера; /закрыть: 🔥", "joker")
    text = await rewritten(chat, "{} и {} ждут {}, @ANNA_p и @nobody.", anna, boris, joker)
    assert text == "Аня Петрова и Борис ждут Вера закрыть, Аня Петрова и @nobody."
    await rewritten(chat, "/соведущий {}", anna)
    assert [each.name for each in chat.campaign.deputies] == ["Аня Петрова"]


async def test_a_name_that_could_mislead_gives_way_to_the_id(chat):
    people = [
        await guest(chat, *each) for each in (("Аня", "one"), ("Аня",), ("Маг", "mage"), ("🔥", "fire"))
    ]
    ids = [each.id for each in chat.campaign.guests]
    assert await rewritten(chat, "{} {} {} {}", *people) == " ".join(f"#{id}" for id in ids)
    await rewritten(chat, "/соведущий {}", people[1])
    assert [each.id for each in chat.campaign.deputies] == [ids[1]]


async def test_a_stranger_stays_as_typed_and_is_never_taken_for_a_namesake(chat):
    await guest(chat, "Борис")
    outsider = chat.server.user("Тайный Игрок", username="elsewhere")
    chat.server.say(outsider, outsider.chat, "/помощь")
    assert await rewritten(chat, "{} и {}", outsider, chat.server.user("Оля")) == "@elsewhere и Оля"
    await rewritten(chat, "/соведущий {}", chat.server.user("Борис"))
    assert (chat.text, chat.campaign.deputies) == ("/соведущий #0", [])


async def test_a_username_belongs_to_whoever_wrote_under_it_last(chat):
    await guest(chat, "Аня", "keeper")
    await guest(chat, "Борис", "Keeper")
    assert await rewritten(chat, "@keeper") == "Борис"


async def test_a_voice_message_in_private_is_told_that_only_text_is_read(chat):
    anna = await guest(chat, "Аня")
    chat.server.send_media(anna, anna.chat, "voice")
    await chat.settled()
    assert "только текст" in anna.chat.texts[-1]


def test_a_username_is_its_platforms_own_and_can_be_given_up(database):
    with database.transaction() as transaction:
        directory = transaction.directory
        anna, boris = directory.person(("telegram", "1"), "Аня"), directory.person(("vk", "1"), "Борис")
        directory.set_username(("telegram", "1"), "Nick")
        directory.set_username(("vk", "1"), "nick")
        assert [directory.owner_of_username(each, "NICK") for each in ("telegram", "vk")] == [
            anna.id,
            boris.id,
        ]
    with database.transaction() as transaction:
        transaction.directory.set_username(("telegram", "1"), "")
        assert transaction.directory.owner_of_username("telegram", "nick") is None
