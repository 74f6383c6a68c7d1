"""How a neutral message looks in Telegram."""

import pytest

from bot.chat.incoming import Moved, Reachable, Where
from bot.chat.message import Button, File, Line, Mention, Picture, Question, folded, message, title
from bot.chat.platform import ChatChanged, Outgoing
from tests.fakes.telegram_chats import Refusal

READY = [[Button(label="Готов", order="ready")]]


@pytest.fixture
def send(adapter):
    async def send(chat, content, *, accounts=None, thread=None, replaces=None):
        where = Where("telegram", str(chat.id), chat.type == "private", thread=thread)
        outgoing = Outgoing("0123456789abcdef", where, content, accounts or {}, replaces)
        return [await part.send() for part in adapter.parts(outgoing)]

    return send


async def test_styles_become_entities_counted_in_utf16(send, group):
    await send(group, message("💀💀 <b>", title("Ход 1 💀"), folded("раз"), folded("два"), "конец"))
    (post,) = group.posts
    assert post.text == "💀💀 <b>\nХод 1 💀\nраз\nдва\nконец"
    assert post.spans("bold") == ["Ход 1 💀"]
    assert post.spans("expandable_blockquote") == ["раз\nдва"]


async def test_each_mention_finds_its_own_name(send, group):
    names = {1: "Аня", 2: "Аня Б", 3: "@all", 4: "Гость"}
    mentions = tuple(Mention(person=person, name=name) for person, name in names.items())
    line = Line(text="⏳💀 Ждём: Аня Б, Гость, @all, Аня", mentions=mentions)
    await send(group, message(line), accounts={1: "11", 2: "22", 3: "33"})
    (post,) = group.posts
    assert post.spans("text_mention") == ["Аня Б", "@\u2060all", "Аня"]
    assert [entity["user"]["id"] for entity in post.entities] == [22, 33, 11]


async def test_a_handle_in_a_players_text_mentions_nobody(send, group):
    await send(group, message("Ритуал «@durov»"))
    assert group.texts == ["Ритуал «@\u2060durov»"]


async def test_buttons_carry_their_places_and_a_private_one_is_a_link(send, group):
    row = [Button(label="В личку", order="turn", private=True), Button(label="Армия", order="army")]
    await send(group, message("Ход", rows=[*READY, row]))
    assert [button.get("callback_data") or button["url"] for button in group.posts[0].buttons] == [
        "0123456789abcdef:0",
        "https://t.me/Keeper_test_bot?start=play",
        "0123456789abcdef:2",
    ]


async def test_a_question_without_buttons_asks_for_a_reply_even_in_place_of_an_edit(send, group):
    (menu,) = await send(group, message("Кого?", rows=READY))
    await send(group, message("Сколько?", question=Question(person=1, order="hire {}")), replaces=menu)
    assert group.posts[1].markup == {"force_reply": True, "selective": True}


@pytest.mark.parametrize(
    "lines",
    [
        [folded(f"Гоблин {number} бьёт 💀 и промахивается") for number in range(400)],
        [title(f"Раунд {number}") for number in range(250)],
    ],
    ids=["over 4096 characters", "over 100 entities"],
)
async def test_a_long_report_is_split_between_lines_with_the_buttons_last(send, group, lines):
    report = message(*lines, rows=READY)
    await send(group, report)
    assert "\n".join(group.texts) == report.text
    assert [post for post in group.posts if post.buttons] == [group.posts[-1]]
    assert len(group.posts) > 1


async def test_an_edit_keeps_the_message_and_may_change_nothing(send, group):
    (sent,) = await send(group, message("До", rows=READY))
    assert await send(group, message("После"), replaces=sent) == [sent]
    assert await send(group, message("После"), replaces=sent) == [sent]
    assert [(post.text, post.buttons) for post in group.posts] == [("После", [])]


async def test_what_cannot_be_edited_is_sent_anew(send, group):
    assert await send(group, message("После"), replaces="404") == [str(group.posts[0].id)]


async def test_a_post_goes_to_its_topic_or_to_the_group_if_that_is_gone(send, telegram):
    forum = telegram.group("supergroup", topics=[7])
    await send(forum, message("Итоги"), thread="7")
    await send(forum, message("Итоги"), thread="8")
    assert [post.topic for post in forum.posts] == [7, None]


async def test_refused_formatting_is_dropped_rather_than_the_text(send, telegram, group):
    telegram.fail("sendMessage", Refusal(400, "Bad Request: ENTITIES_TOO_LONG"))
    await send(group, message(title("Итоги")))
    assert [(post.text, post.entities) for post in group.posts] == [("Итоги", [])]


async def test_attachments_follow_the_text(send, group):
    picture = Picture(name="turn-1.png", kind="battle", data={"scene": "field"})
    await send(group, message("Бой", picture=picture, file=File(name="log.txt", text="Раунд 1")))
    uploads = [post.upload for post in group.posts]
    assert uploads == [None, ("turn-1.png", b"\x89PNGfield"), ("log.txt", "Раунд 1".encode())]


async def test_a_long_toast_is_shortened(telegram, adapter):
    telegram.presses["1"] = None
    await adapter.toast("1", "я" * 300)
    assert telegram.presses["1"] == "я" * 199 + "…"


async def test_a_closed_or_moved_chat_becomes_news_for_the_referee(send, adapter, telegram, anna, group):
    async def news(chat):
        with pytest.raises(ChatChanged) as change:
            await send(chat, message("Итоги"))
        return [adapter.decode(raw) for raw in change.value.updates.values()]

    new = telegram.migrate(anna, group, announce=False)
    assert await news(anna.chat) == [Reachable(Where("telegram", str(anna.id), True), False)]
    assert await news(group) == [Moved(Where("telegram", str(new.id), False), str(group.id))]
