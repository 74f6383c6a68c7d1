"""Posts, media and mentions reach the referee alike from each messenger."""

from functools import partial

import pytest

from tests.fakes.adapters import connected, heard_by

POSTS = ["Стратегический ход: тренируюсь.\nТактический ход: сражаюсь.", "#ход\n1. Стратегия — тренировка"]


@pytest.fixture
async def heard(messenger):
    async with connected(messenger) as adapter:
        yield partial(heard_by, adapter)


async def test_a_post_needs_no_slash_where_the_bot_hears_the_group(messenger, heard, anna, group):
    for post in POSTS:
        messenger.say(anna, group, post)
        messenger.say(anna, messenger.group(status="member"), post)
    assert [(said.text, said.overheard) for said in await heard()] == [(post, True) for post in POSTS]


async def test_a_caption_is_a_message_and_an_album_has_it_once(messenger, heard, anna, group):
    for chat in (group, anna.chat):
        messenger.send_media(anna, chat, "video", POSTS[0])
        messenger.send_media(anna, chat, "photo", POSTS[1], count=3)
    assert [(said.text, said.wordless) for said in await heard()] == [(post, False) for post in POSTS] * 2


async def test_what_has_no_words_is_reported_only_from_a_private_chat(messenger, heard, anna, group):
    for chat in (group, anna.chat):
        messenger.send_media(anna, chat, "voice")
        messenger.send_media(anna, chat, "sticker")
        messenger.send_media(anna, chat, "photo", count=2)
        messenger.send_file(anna, chat, "ход.docx", b"PK")
    reported = [(said.where.private, said.text, said.wordless) for said in await heard()]
    assert reported == [(True, "", True)] * 4


async def test_a_message_comes_with_its_authors_username_and_its_mentions(messenger, heard, anna, group):
    boris = messenger.user("Борис", username="boris_b")
    messenger.say_mentioning(boris, group, "💀 {}, {} и @vera.", anna, boris)
    (said,) = await heard()
    assert (said.who.username, said.text) == ("boris_b", "💀 Аня, @boris_b и @vera.")
    assert [said.text[each.start : each.end] for each in said.mentions] == ["Аня", "@boris_b", "@vera"]
    assert (said.mentions[0].user, said.mentions[2].username) == (str(anna.id), "vera")
