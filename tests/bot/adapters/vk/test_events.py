"""What the adapter reports of the things that people do."""

from datetime import UTC, datetime
from functools import partial

import pytest
from yarl import URL

from bot.adapters.vk.web import may_follow
from bot.chat.incoming import Arrived, HearingKnown, Missed, Pressed, Reachable, Said, Where, Who
from tests.fakes.adapters import heard_by
from tests.fakes.vk import HANDLE, FakeVk
from tests.fakes.vk_chats import Post, VkError


@pytest.fixture
def heard(adapter):
    return partial(heard_by, adapter)


@pytest.fixture
def where(vk):
    def where(chat):
        title = chat.title if chat.status == "administrator" else ""
        return Where("vk", vk.address(chat), chat.type == "private", title)

    return where


async def test_a_message_comes_with_its_author_place_and_time(vk, heard, where, anna, group):
    vk.say(anna, group, "/нанять беса", date=1_800_000_000)
    who, sent_at = Who(str(anna.id), "Аня Петрова", f"id{anna.id}"), datetime(2027, 1, 15, 8, tzinfo=UTC)
    assert await heard() == [Said(where(group), who, "/нанять беса", "1", sent_at, overheard=True)]


async def test_the_bots_handle_is_taken_out_and_other_mentions_become_names(vk, heard, anna, group):
    cases = {
        f"{HANDLE} нанять беса": ("нанять беса", True),
        f"[club{vk.community['id']}|Хранитель], /ход": ("/ход", True),
        f"нанять беса\nготов {HANDLE}": ("нанять беса\nготов", True),
        "/hire@keeper_test 3 imps": ("/hire 3 imps", True),
        "спроси @keeper_test2": ("спроси @keeper_test2", False),
        "/награда [id5|Борис] 2 xp": ("/награда Борис 2 xp", False),
        HANDLE: ("", True),
    }
    for text in cases:
        vk.say(anna, group, text)
    assert [(said.text, said.mentioned) for said in await heard()] == list(cases.values())


async def test_what_nobody_says_to_us_is_dropped(vk, heard, anna, group):
    vk.say(anna, group, "[club1|Другой бот] /close")
    vk.say(anna, group, "", fwd_messages=[{"text": "/close"}])
    vk.say(anna, group, "", attachments=[{"type": "sticker", "sticker": {}}])
    vk.say(anna, group, "", action={"type": "chat_invite_user", "member_id": -5})
    vk.edit(vk.say(anna, anna.chat, "/close", from_id=-vk.community["id"]), "/ready")
    vk.push("wall_post_new", {"id": 1})
    assert await heard() == []


async def test_vks_own_start_button_does_not_begin_the_campaign(vk, heard, anna):
    vk.say(anna, anna.chat, "Начать", payload='{"command":"start"}')
    assert [said.text for said in await heard()] == ["/start"]


async def test_only_an_answer_to_the_bot_is_a_reply(vk, heard, anna, group):
    vk.say(anna, group, "три", reply_to=Post(40, group))
    vk.say(anna, group, "три", reply_message={"from_id": anna.id, "conversation_message_id": 41})
    assert [(said.reply_to, said.overheard) for said in await heard()] == [("40", False), (None, False)]


async def test_an_edit_is_dated_by_the_edit(vk, heard, anna):
    vk.edit(vk.say(anna, anna.chat, "/hire imp"), "/hire goblin")
    first, second = await heard()
    assert (second.edited, second.message) == (True, first.message)
    assert second.sent_at > first.sent_at


async def test_a_payload_is_read_as_an_object_or_as_json_and_a_forged_one_as_nothing(vk, heard, anna, group):
    for payload in ({"button": "abc:0"}, '{"button": "abc:0"}', {"button": [1]}, "{", 7, None):
        vk.press_with(anna, Post(9, group), payload)
    assert [pressed.payload for pressed in await heard()] == ["abc:0", "abc:0", "", "", "", ""]


async def test_only_a_press_from_the_backlog_is_undated(vk, adapter, where, anna, group):
    for wait in (True, False):
        peer, user, event = vk.forge_press(anna, Post(9, group), "abc:0")
        (raw,) = (await adapter.fetch(wait=wait)).values()
        who, press = Who(str(anna.id), anna.name, f"id{anna.id}"), f"{peer}:{user}:{event}"
        assert adapter.decode(raw) == Pressed(where(group), who, press, "9", "abc:0", undated=not wait)


async def test_adding_forbidding_and_allowing_are_reported(vk, heard, where, anna):
    chat = vk.group("left")
    vk.add_bot(anna, chat)
    vk.set_status(anna, anna.chat, "kicked")
    vk.set_status(anna, anna.chat, "member")
    assert await heard() == [
        Arrived(where(chat), "commands"),
        Reachable(where(anna.chat), False),
        Reachable(where(anna.chat), True),
    ]


@pytest.mark.parametrize(("status", "hearing"), [("administrator", "all"), ("member", "unsure")])
async def test_a_survey_finds_what_the_bot_hears(vk, adapter, status, hearing):
    where = Where("vk", vk.address(vk.group(status)), False)
    (raw,) = (await adapter.survey(where)).values()
    assert adapter.decode(raw) == HearingKnown(where, hearing)


async def test_names_are_asked_for_once_and_their_lack_holds_nothing_up(vk, heard, anna, group):
    vk.fail("users.get", VkError(29))
    names = []
    for _ in range(3):
        vk.say(anna, group, "/ход")
        names += [said.who.name for said in await heard()]
    assert names == ["", anna.name, anna.name]
    assert (vk.calls.count("users.get"), vk.calls.count("messages.getConversationsById")) == (2, 1)


async def test_odd_characters_are_saved_as_ascii(vk, adapter, anna):
    vk.say(anna, anna.chat, "/hire \0\ud83d")
    (raw,) = (await adapter.fetch(wait=False)).values()
    assert raw.isascii()
    assert adapter.decode(raw).text == "/hire \0\ud83d"


async def test_an_expired_key_is_renewed_without_losing_the_place(vk, heard, anna, group):
    vk.say(anna, group, "/ход")
    vk.expire_key()
    assert [said.text for said in await heard()] == ["/ход"]


@pytest.mark.parametrize("failed", [1, 3])
async def test_a_lost_history_is_reported_and_polling_goes_on(vk, heard, anna, group, failed):
    vk.say(anna, group, "/готов")
    if failed == 1:
        vk.oldest = len(vk.history)
    else:
        vk.expire_key(failed)
    assert await heard() == [Missed("vk")]
    vk.say(anna, group, "/ход")
    assert [said.text for said in await heard()] == ["/ход"]


async def test_a_lost_history_with_nothing_in_it_is_no_news(vk, heard):
    vk.expire_key(failed=3)
    assert await heard() == []


async def test_another_communitys_bookmark_is_not_used(vk, adapter, heard, anna, group):
    vk.say(anna, group, "/готов")
    adapter.bookmark = "1:0"
    assert await heard() == []
    assert adapter.bookmark == f"{vk.community['id']}:1"


async def test_a_files_link_is_not_followed_to_a_strangers_server(vk, heard, anna):
    async with FakeVk() as stranger:
        vk.redirect_to = stranger.url
        vk.send_file(anna, anna.chat, "pack.yaml", b"creatures: {}")
        assert [said.attachment.content for said in await heard()] == ["unavailable"]
        assert stranger.calls == []


@pytest.mark.parametrize(
    ("target", "followed"),
    [
        ("https://psv4.userapi.com/file", True),
        ("http://psv4.userapi.com/file", False),
        ("https://notuserapi.com/file", False),
        ("https://vk.ru.example/file", False),
    ],
)
def test_a_redirect_must_stay_within_vk(target, followed):
    assert may_follow(URL("https://vk.ru/doc1_2"), URL(target)) is followed
