"""How a neutral message looks in VK."""

import json
from io import BytesIO
from itertools import count
from zipfile import ZipFile

import pytest

from bot.chat.incoming import Reachable, Where
from bot.chat.message import Button, File, Line, Mention, Picture, folded, message, title
from bot.chat.platform import ChatChanged, Outage, Outgoing, Rejected
from tests.fakes.vk_chats import Post, VkError

READY = [[Button(label="Готов", order="ready")]]
PICTURE = Picture(name="turn-1.png", kind="battle", data={"scene": "field"})


@pytest.fixture
def send(vk, adapter):
    keys = count()

    async def send(chat, content, *, accounts=None, replaces=None, key=None):
        where = Where("vk", vk.address(chat), chat.type == "private")
        outgoing = Outgoing(key or f"key{next(keys)}", where, content, accounts or {}, replaces)
        return [await part.send() for part in adapter.parts(outgoing)]

    return send


async def test_styled_lines_are_plain_text_that_notifies_nobody(send, group):
    await send(group, message(title("Ход 1"), folded("<b>раз</b> a&b <3")))
    assert [(post.text, post.silent) for post in group.posts] == [("Ход 1\n<b>раз</b> a&b <3", True)]


@pytest.mark.parametrize("text", ["@all", "*все", "[id1|x]", "[club1|x]", "&#64;all", "&lt;", "a<br>b"])
async def test_a_players_markup_stays_text(send, group, text):
    await send(group, message(text))
    (shown,) = group.texts
    assert shown != text
    assert shown.replace("\u2060", "") == text


async def test_only_people_with_an_account_here_are_mentioned(send, group):
    names = {1: "Аня", 2: "Аня Б", 3: "x] [id9|y", 4: "Гость"}
    mentions = tuple(Mention(person=person, name=name) for person, name in names.items())
    line = Line(text="Ждём: Аня Б, Гость, x] [id9|y, Аня", mentions=mentions)
    await send(group, message(line), accounts={1: "11", 2: "22", 3: "33"})
    assert group.texts == ["Ждём: [id22|Аня Б], Гость, [id33|x) (\u2060id9/y], [id11|Аня]"]
    assert group.posts[0].notified == [22, 33, 11]


async def test_buttons_carry_their_places_and_a_private_one_is_a_link(send, vk, group):
    row = [Button(label="В личку", order="turn", private=True), Button(label="Армия", order="army")]
    await send(group, message("Ход", rows=[*READY, row]), key="abc")
    ready, private, army = group.posts[0].buttons
    assert [json.loads(each["payload"])["button"] for each in (ready, army)] == ["abc:0", "abc:2"]
    assert private["link"] == f"https://vk.me/club{vk.community['id']}"


async def test_a_wide_row_is_wrapped_and_a_label_of_emoji_is_shortened(send, group):
    await send(group, message("Кого?", rows=[[Button(label="💀" * 40, order="army")] * 7]))
    assert [len(row) for row in group.posts[0].keyboard["buttons"]] == [5, 2]
    assert set(group.posts[0].labels) == {"💀" * 19 + "…"}


async def test_a_long_report_is_split_with_the_buttons_last_and_again_if_vk_finds_it_long(send, vk, group):
    report = message(*(f"Гоблин {number} бьёт 💀 и промахивается" for number in range(200)), rows=READY)
    vk.fail("messages.send", VkError(914))
    await send(group, report)
    assert "\n".join(group.texts) == report.text
    assert [post for post in group.posts if post.buttons] == [group.posts[-1]]
    assert len(group.posts) > 2


async def test_a_message_whose_answer_was_lost_is_not_posted_twice(send, vk, group):
    vk.lost_answers = 1
    with pytest.raises(Outage):
        await send(group, message("Итоги"), key="same")
    assert await send(group, message("Итоги"), key="same") == ["1"]
    await send(group, message("Итоги"), key="another")
    assert group.texts == ["Итоги", "Итоги"]


async def test_an_edit_keeps_the_message_and_passes_its_keyboard(send, group):
    (sent,) = await send(group, message("До"))
    assert await send(group, message("После", rows=READY), replaces=sent) == [sent]
    assert [(post.text, post.labels) for post in group.posts] == [("После", ["Готов"])]


@pytest.mark.parametrize("code", [9, 909, 920, 949])
async def test_what_cannot_be_edited_is_sent_anew(send, vk, group, code):
    (sent,) = await send(group, message("До"))
    vk.fail("messages.edit", VkError(code))
    await send(group, message("После"), replaces=sent)
    assert group.texts == ["До", "После"]


async def test_without_bot_features_the_text_goes_and_the_log_says_what_to_switch_on(send, vk, group, caplog):
    vk.bot_features = False
    await send(group, message("Ход", rows=READY))
    assert [(post.text, post.buttons) for post in group.posts] == [("Ход", [])]
    assert "«Возможности ботов»" in caplog.text


async def test_a_refused_keyboard_does_not_take_the_text_with_it(send, vk, group):
    vk.fail("messages.send", VkError(911))
    await send(group, message("Ход", rows=READY))
    assert [(post.text, post.buttons) for post in group.posts] == [("Ход", [])]


@pytest.mark.parametrize("code", [925, 936, 983, 985, 987, 988, 1012])
async def test_a_chat_that_bars_the_bot_keeps_its_messages(send, group, code):
    group.barred = code
    with pytest.raises(ChatChanged):
        await send(group, message("Итоги"))


async def test_a_kind_of_file_that_vk_bars_goes_in_an_archive(send, vk, group):
    vk.barred_files = [b"<!DOCTYPE"]
    await send(group, message(file=File(name="chronicle.html", text="<!DOCTYPE html>Летопись")))
    name, data = group.posts[0].upload
    assert name == "chronicle.html.zip"
    assert ZipFile(BytesIO(data)).read("chronicle.html").decode() == "<!DOCTYPE html>Летопись"


@pytest.mark.parametrize("attached", [{"picture": PICTURE}, {"file": File(name="log.txt", text="Раунд 1")}])
async def test_an_empty_answer_to_an_upload_is_worth_another_try(send, vk, group, attached):
    vk.empty_uploads = 2 if "picture" in attached else 1
    with pytest.raises(Outage, match="did not take an upload"):
        await send(group, message(**attached))
    await send(group, message(**attached))
    assert [bool(post.upload) for post in group.posts] == [True]


async def test_attachments_follow_the_text(send, group):
    await send(group, message("Бой", picture=PICTURE, file=File(name="log.txt", text="Раунд 1")))
    uploads = [post.upload for post in group.posts]
    assert uploads == [None, ("file0.png", b"\x89PNGfield"), ("log.txt", "Раунд 1".encode())]


async def test_a_photo_refused_for_its_conversation_is_uploaded_for_nobody(send, vk, group):
    fault = vk.fail("photos.getMessagesUploadServer", VkError(1), times=9, peer_id=group.id)
    await send(group, message(picture=PICTURE))
    assert (fault.hits, len(group.posts)) == (1, 1)


async def test_a_spent_quota_of_photos_does_not_hold_the_chat(send, vk, group):
    vk.fail("photos.getMessagesUploadServer", VkError(29))
    with pytest.raises(Rejected):
        await send(group, message(picture=PICTURE))


@pytest.mark.parametrize(("text", "shown"), [("", ""), ("Готово", "Готово"), ("я" * 99, "я" * 89 + "…")])
async def test_a_press_is_answered_even_with_nothing_to_say(vk, adapter, anna, group, text, shown):
    press = vk.forge_press(anna, Post(1, group), "abc:0")
    await adapter.toast(":".join(map(str, press)), text)
    assert vk.presses[press] == shown


async def test_a_closed_chat_becomes_news_for_the_referee(send, adapter, vk, anna):
    for chat in (anna.chat, vk.group("kicked"), vk.group("left")):
        with pytest.raises(ChatChanged) as change:
            await send(chat, message("Итоги"))
        (raw,) = change.value.updates.values()
        assert adapter.decode(raw) == Reachable(Where("vk", vk.address(chat), chat is anna.chat), False)


async def test_a_former_communitys_post_does_not_go_to_the_conversation_with_its_number(send, vk, group):
    vk.community["id"] += 1
    with pytest.raises(ChatChanged, match="another community"):
        await send(group, message("Тайна"))
    assert group.posts == []
