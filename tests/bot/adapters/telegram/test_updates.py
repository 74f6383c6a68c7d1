"""What the adapter reports of the things that people do."""

from datetime import UTC, datetime
from functools import partial

import pytest
from pydantic import ValidationError

from bot.adapters.telegram import polling
from bot.chat.incoming import Arrived, HearingKnown, Moved, Pressed, Reachable, Said, Where, Who
from tests.fakes.adapters import heard_by
from tests.fakes.bot_api import BOT
from tests.fakes.telegram import HANDLE
from tests.fakes.telegram_chats import Post


@pytest.fixture
def heard(adapter):
    return partial(heard_by, adapter)


def where(chat):
    private = chat.type == "private"
    return Where("telegram", str(chat.id), private, "" if private else chat.title)


async def test_a_message_comes_with_its_author_place_and_time(telegram, heard, anna, group):
    telegram.say(anna, group, "/hire 3 goblins", date=1_800_000_000)
    sent_at = datetime(2027, 1, 15, 8, tzinfo=UTC)
    assert await heard() == [Said(where(group), Who(str(anna.id), "Аня"), "/hire 3 goblins", "1", sent_at)]


async def test_the_handle_is_taken_out_of_every_line(telegram, heard, anna, group):
    cases = {
        f"/hire{HANDLE} 3 goblins": ("/hire 3 goblins", False),
        f"/нанять{HANDLE.upper()} беса\n/ready{HANDLE}": ("/нанять беса\n/ready", False),
        f"{HANDLE}, нанять беса": ("нанять беса", True),
        f"нанять беса\nготов {HANDLE}": ("нанять беса\nготов", True),
        f"спроси {HANDLE}2 или me{HANDLE}": (f"спроси {HANDLE}2 или me{HANDLE}", False),
        "/roll@dice_bot 1d6\n/ready": ("/ready", False),
        "/start play": ("/start", False),
    }
    for text in cases:
        telegram.say(anna, group, text)
    assert [(said.text, said.mentioned) for said in await heard()] == list(cases.values())


async def test_what_nobody_says_to_us_is_dropped(telegram, heard, anna, group):
    telegram.say(anna, group, "/close@other_bot")
    telegram.say(anna, group, "/close", **{"from": {"id": 9, "is_bot": True, "first_name": "Bot"}})
    telegram.say(anna, group, "/close", forward_origin={"type": "hidden_user"})
    telegram.say(anna, group, "/close", is_automatic_forward=True, sender_chat={"id": -5})
    telegram.say(anna, group, None, sticker={"file_id": "x"})
    telegram.push(poll={"id": "1"})
    assert await heard() == []


async def test_captions_and_private_forwards_count_as_text(telegram, heard, anna, group):
    telegram.say(anna, group, None, caption="/ready", photo=[])
    telegram.say(anna, anna.chat, "/train", forward_origin={"type": "hidden_user"})
    assert [said.text for said in await heard()] == ["/ready", "/train"]


async def test_an_anonymous_admin_is_nobody(telegram, heard, anna, group):
    telegram.say_anonymously(anna, group, "/close")
    assert [said.who for said in await heard()] == [None]


async def test_only_topics_are_threads_and_only_real_replies_are_replies(telegram, heard, anna):
    forum = telegram.group("supergroup", topics=[7])
    telegram.say(anna, forum, "три", topic=7)
    telegram.say(anna, forum, "три", topic=7, reply_to=Post(40, forum, topic=7))
    telegram.say(anna, forum, "три", reply_to=Post(41, forum))
    telegram.say(anna, forum, "три", reply_to_message={"message_id": 42, "from": anna.json()})
    places = [(said.where.thread, said.reply_to) for said in await heard()]
    assert places == [("7", None), ("7", "40"), (None, "41"), (None, None)]


async def test_an_edit_is_dated_by_the_edit(telegram, heard, anna, group):
    telegram.edit(telegram.say(anna, group, "/hire imp"), "/hire goblin")
    first, second = await heard()
    assert (second.edited, second.message) == (True, first.message)
    assert second.sent_at > first.sent_at


async def test_only_what_privacy_mode_withholds_is_overheard(telegram, heard, anna, group):
    telegram.say(anna, group, "всем привет")
    telegram.say(anna, group, "/help")
    telegram.say(anna, group, f"{HANDLE} помощь")
    telegram.say(anna, group, "три", reply_to=Post(1, group))
    telegram.say(anna, anna.chat, "привет")
    assert [said.overheard for said in await heard()] == [True, False, False, False, False]


async def test_a_press_names_its_message_and_topic(telegram, heard, anna, group):
    keyboard = {"inline_keyboard": [[{"text": "Готов", "callback_data": "abc:0"}]]}
    press = telegram.press(anna, Post(9, group, topic=7, markup=keyboard), "Готов")
    place = Where("telegram", str(group.id), False, group.title, "7")
    assert await heard() == [Pressed(place, Who(str(anna.id), "Аня"), press, "9", "abc:0")]


@pytest.mark.parametrize(
    ("privacy", "status", "hearing"),
    [(True, "member", "commands"), (True, "administrator", "all"), (False, "member", "all")],
)
async def test_an_adding_is_reported_once(telegram, heard, anna, privacy, status, hearing):
    telegram.privacy = privacy
    chat = telegram.group(status="left")
    telegram.add_bot(anna, chat, status)
    assert await heard() == [Arrived(where(chat), hearing)]


async def test_either_sign_of_an_adding_is_enough_and_the_later_is_dropped(telegram, heard, anna):
    chat = telegram.group(status="left")
    telegram.push(message={"message_id": 1, "date": 1 << 31, "chat": chat.json(), "new_chat_members": [BOT]})
    assert await heard() == [Arrived(where(chat), "commands")]
    telegram.set_status(anna, chat, "member")
    assert await heard() == []


async def test_a_bot_removed_and_added_again_arrives_again(telegram, heard, anna):
    chat = telegram.group(status="left")
    telegram.add_bot(anna, chat)
    telegram.set_status(anna, chat, "kicked")
    telegram.add_bot(anna, chat)
    assert [type(incoming) for incoming in await heard()] == [Arrived, Reachable, Arrived]


async def test_a_migration_is_no_arrival(telegram, heard, anna):
    old = telegram.group(status="member")
    new = telegram.migrate(anna, old)
    assert await heard() == [Moved(where(new), str(old.id))] * 2


async def test_a_migration_is_no_arrival_even_if_its_first_sign_comes_alone(telegram, heard, anna):
    telegram.migrate(anna, telegram.group(status="member"))
    telegram.batch_sizes = [1]
    assert [type(incoming) for incoming in await heard()] == [Moved, Moved]


async def test_promotion_demotion_and_blocking_are_reported(telegram, heard, anna):
    chat = telegram.group(status="member")
    telegram.set_status(anna, chat, "administrator")
    telegram.set_status(anna, chat, "member")
    telegram.set_status(anna, anna.chat, "kicked")
    telegram.set_status(anna, anna.chat, "member")
    assert await heard() == [
        HearingKnown(where(chat), "all"),
        HearingKnown(where(chat), "commands"),
        Reachable(where(anna.chat), False),
        Reachable(where(anna.chat), True),
    ]


@pytest.mark.parametrize(
    ("privacy", "status", "hearing"),
    [(True, "member", "commands"), (True, "administrator", "all"), (False, "member", "unsure")],
)
async def test_a_survey_finds_what_the_bot_hears(telegram, adapter, privacy, status, hearing):
    chat = telegram.group(status=status)
    telegram.privacy = privacy
    (raw,) = (await adapter.survey(where(chat))).values()
    assert adapter.decode(raw) == HearingKnown(where(chat), hearing)


async def test_only_the_next_fetch_confirms(telegram, adapter, anna, group):
    telegram.say(anna, group, "/ready")
    await adapter.fetch(wait=False)
    assert len(telegram.pending) == 1
    await adapter.fetch(wait=False)
    assert telegram.pending == []


async def test_ids_that_start_again_are_neither_skipped_nor_taken_for_repeats(
    telegram, adapter, anna, group, monkeypatch
):
    monkeypatch.setattr(polling, "POLL_SECONDS", 0)
    telegram.say(anna, group, "/ready")
    before = await adapter.fetch(wait=True)
    await adapter.fetch(wait=True)
    telegram.next_update_id -= 1
    telegram.say(anna, group, "/ready")
    after = await adapter.fetch(wait=True)
    assert len(before | after) == 2


async def test_odd_characters_are_saved_as_ascii_and_unknown_fields_do_no_harm(telegram, adapter, anna):
    telegram.say(anna, anna.chat, "/hire \0\ud83d", entities="of a kind not yet invented")
    (raw,) = (await adapter.fetch(wait=False)).values()
    assert raw.isascii()
    assert adapter.decode(raw).text == "/hire \0\ud83d"


async def test_a_malformed_update_is_fetched_and_fails_only_when_read(telegram, adapter):
    telegram.push(my_chat_member={"chat": "none"})
    (raw,) = (await adapter.fetch(wait=False)).values()
    with pytest.raises(ValidationError):
        adapter.decode(raw)
