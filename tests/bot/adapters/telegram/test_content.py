"""Rich messages, albums and mentions, as the adapter reports them."""

from functools import partial, reduce

import pytest

from tests.fakes.adapters import heard_by
from tests.fakes.telegram import HANDLE
from tests.fakes.telegram_content import (
    details,
    heading,
    media,
    numbered,
    photo,
    quote,
    styled,
    table,
    text_mention,
)


@pytest.fixture
def heard(adapter):
    return partial(heard_by, adapter)


def mentions(said):
    return [(said.text[each.start : each.end], each.user or each.username) for each in said.mentions]


async def test_each_block_of_a_rich_message_is_a_line(telegram, heard, anna, group):
    telegram.say_rich(
        anna,
        group,
        heading("Стратегический ход"),
        ["Я ", styled("bold", styled("italic", "не")), " сплю: 2", styled("superscript", "2")],
        numbered("/нанять беса", numbered("вложенный")),
        {"type": "divider"},
        quote("Так не пойдёт.", "Дети мои.", credit="Морвенна"),
        details("Тайна", [{"type": "custom_emoji", "custom_emoji_id": "1", "alternative_text": "💀"}]),
        table(["Тактика", "сражаюсь"], ["", "гоблин", "2"]),
        photo("Карта"),
    )
    (said,) = await heard()
    assert said.overheard
    assert said.text.split("\n") == [
        *("Стратегический ход", "Я не сплю: 2^2", "/нанять беса", "вложенный", ""),
        *("Так не пойдёт.", "Дети мои.", "Морвенна", "Тайна", "💀"),
        *("Тактика — сражаюсь", "гоблин — 2", "Карта"),
    ]


async def test_an_edit_may_be_rich(telegram, heard, anna, group):
    telegram.edit_rich(telegram.say(anna, group, "#ход"), heading("#ход"), "тренируюсь")
    assert [(said.text, said.edited) for said in await heard()] == [
        ("#ход", False),
        ("#ход\nтренируюсь", True),
    ]


async def test_deep_unknown_and_malformed_blocks_lose_no_words(telegram, heard, anna, group):
    deep = reduce(lambda text, _: styled("bold", text), range(600), "глубоко")
    odd = [None, 7, {"type": [], "items": 1, "cells": [3, [4]]}, {"type": "text_mention", "text": "Оля"}]
    blocks = [styled("paragraph", deep), styled("not_yet_invented", "новое"), *odd]
    telegram.say(anna, group, "краткая замена", rich_message={"blocks": blocks})
    telegram.say(anna, group, "только текст", rich_message={"blocks": "?"})
    assert [said.text for said in await heard()] == ["глубоко\nновое\nОля", "только текст"]


async def test_a_rich_message_of_pictures_alone_is_wordless(telegram, heard, anna):
    telegram.say_rich(anna, anna.chat, photo(), {"type": "divider"})
    assert [(said.text, said.wordless) for said in await heard()] == [("", True)]


async def test_a_service_message_or_a_moving_location_is_not_wordless(telegram, heard, anna):
    telegram.say(anna, anna.chat, None, write_access_allowed={})
    live = telegram.say(anna, anna.chat, None, location={"latitude": 1, "longitude": 2})
    telegram.push(edited_message=live | {"edit_date": live["date"] + 1})
    assert [(said.wordless, said.edited) for said in await heard()] == [(True, False)]


@pytest.mark.parametrize(
    ("captions", "batches", "texts"),
    [
        (["/ready"] * 3, [1, 2], ["/ready"]),
        (["/ready", "", ""], [1, 2], ["/ready"]),
        (["", "", "/ready"], [3], ["/ready"]),
        (["/train", "", "/ready"], [3], ["/train", "/ready"]),
        (["", "", ""], [2, 1], [""]),
    ],
)
async def test_an_album_says_each_thing_once(telegram, heard, anna, captions, batches, texts):
    for caption in captions:
        telegram.say(anna, anna.chat, None, media_group_id="77", **media("photo", caption))
    telegram.batch_sizes = list(batches)
    assert [said.text for _ in batches for said in await heard()] == texts


async def test_mentions_keep_their_places_when_handles_and_other_bots_lines_go(telegram, heard, anna, group):
    boris, vera = telegram.user("Борис"), telegram.user("Вера", username="Vera_9")
    text = f" {HANDLE}, 💀💀 {{}}\n/roll@dice_bot {{}}\n/comaster{HANDLE} {{}} и {{}}, a@mail.ru "
    telegram.say_mentioning(anna, group, text, boris, anna, vera, boris)
    (said,) = await heard()
    assert said.text == "💀💀 Борис\n/comaster @Vera_9 и Борис, a@mail.ru"
    assert mentions(said) == [("Борис", str(boris.id)), ("@Vera_9", "Vera_9"), ("Борис", str(boris.id))]


async def test_captions_and_rich_messages_mention_people_too(telegram, heard, anna, group):
    entity = {"type": "text_mention", "offset": 4, "length": 3, "user": anna.json()}
    telegram.say(anna, group, None, **media("photo", "Дар Ане и @vera"), caption_entities=[entity])
    telegram.say_rich(anna, group, heading("Дар"), [text_mention(anna, styled("bold", "Ане")), " и @vera"])
    assert [mentions(said) for said in await heard()] == [[("Ане", str(anna.id)), ("@vera", "vera")]] * 2
