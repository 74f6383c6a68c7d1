"""The master's words: to the group, to a Lord, for a turn's opening and for a raid."""

import pytest

from tests.bot.chat_games.chronicle.page import Page

LIKE_ORDERS = (
    "Не ждите: 3 крысы или 2к6?\n\nСтратегия: нанять 5 гоблинов\n/закрыть\n#ход <b>*всё*</b> { $x } {}"
)
PARAGRAPH = "Туман ползёт по коридорам, и кто-то в нём считает вслух. " * 60


def line(text):
    return text.replace("\n", "\\n")


def book(table):
    return Page(table("Вера: /хроника"))


@pytest.mark.parametrize(
    "script",
    [
        "Мастер: /объявить {}",
        "Мастер (dm): объявить: {}",
        "Мастер (dm): /мастер\nМастер (dm): [Рассказ]\nМастер (dm): [Объявить]\nМастер (dm): {}",
    ],
)
def test_narration_is_told_whole_rings_and_orders_nothing(table, script):
    text = f"{LIKE_ORDERS}\n{PARAGRAPH * 2}Конец?"
    (told,) = table(script.replace("{}", line(text))).to("group")
    assert (told.message.text, told.message.rings) == (f"📖 {text}", True)
    assert (table.campaign.turn, table.army) == (1, {})
    page = book(table)
    page.tells_in_order(*filter(None, text.split("\n")))
    assert "<b>*" not in page.source
    table("Мастер: /откат")
    assert "Туман" not in book(table)


def test_narration_that_the_app_cut_in_two_is_one_story(table):
    table(f"Мастер: /объявить {PARAGRAPH}\nАня: ого\nМастер: закрыть ход было некому")
    assert table(f"Мастер (dm): /шепнуть Аня: {PARAGRAPH}\nМастер (dm): набег 3 рыцаря").to("group") == []
    assert "набег 3 рыцаря" in table.heard.to("Аня")
    table(f"Мастер (dm): /вступление {PARAGRAPH}\nМастер (dm): закрыть\nwait 1m\nМастер: а это болтовня")
    assert table.campaign.story.openings == {2: f"{PARAGRAPH.strip()}\nзакрыть"}
    page = book(table)
    assert ("было некому" in page, "ого\n" in page, "болтовня" in page) == (True, False, False)
    assert (table.campaign.turn, table.campaign.raid) == (1, ())


def test_too_long_a_narration_is_refused_whole_and_nothing_is_published_on_a_guess(table):
    assert "Слишком много" in table(f"Мастер: /объявить {PARAGRAPH * 4}")
    assert table("Мастер (dm): рассказать как играть").to("group") == []
    assert "только мастер" in table("Аня: /объявить Я победила")
    assert "Туман" not in book(table)


def test_a_short_answer_that_looks_like_an_order_is_read_back(table):
    assert table("Мастер (dm): /объявить\nМастер (dm): Закрыть ворота").to("group") == []
    assert "Закрыть ворота" in table("Мастер (dm): [Всё верно]").to("group")
    assert "Беги" in table("Мастер (dm): /шепнуть Аня\nМастер (dm): Беги").to("Аня")
    table("Мастер (dm): /сцена Аня\nМастер (dm): Набег близко\nМастер (dm): [Всё верно]")
    assert [each.text for each in table.campaign.story.scenes] == ["Набег близко"]
    assert table.campaign.turn == 1


def test_a_whisper_reaches_its_lord_alone(table):
    heard = table(f"Мастер (dm): /шепнуть Ане: яд в кубке\\n{line(LIKE_ORDERS)}")
    assert [each.to for each in heard] == ["Мастер", "Аня"]
    assert heard.to("Аня")[0].message.rings
    assert LIKE_ORDERS in heard.to("Аня")
    assert "пока не открыта" in heard.to("Мастер")
    assert "пока не открыта" not in table("Мастер (dm): /шепнуть файтер: яд в супе")
    assert "Кому шепнуть" in table("Мастер (dm): /шепнуть Гриша: яд в чае")
    assert "яд в чае" in table("Мастер (dm): [Борис]").to("Борис")
    assert "регент" in table("Мастер (dm): /шепнуть вор: яд")
    heard = table("Мастер: /шепнуть Борис: яд в пиве")
    assert "удалите" in heard.to("group")
    assert "яд в пиве" in heard.to("Борис")
    table("Мастер: /мастер\nМастер: [Откат]\nМастер: /откат")
    assert "яд " not in table.heard.to("group")
    assert "яд " not in book(table)
    assert "Ничего не отправлено" in table("Борис (leaves)\nМастер (dm): /шепнуть Борис: ты где?")


def test_a_whisper_needs_no_colon_unless_its_address_is_in_doubt(table):
    for typed, hearers, text in (
        ("шепнуть Ане казначей врёт", ["Аня"], "казначей врёт"),
        ("шепнуть Ане, Борис врёт", ["Аня"], "Борис врёт"),
        ("шепнуть магу 5 монет под камнем", ["Борис"], "5 монет под камнем"),
        ("шепнуть Ане и Борису голос говорит: бегите", ["Аня", "Борис"], "голос говорит: бегите"),
        ("whisper fighter the treasurer lies", ["Аня"], "the treasurer lies"),
        ("шепнуть Ане, Борису нельзя верить", [], ""),
        ("шепнуть Ане и Грише пора бежать", [], ""),
        ("шепнуть Аня всех предала", [], ""),
        ("шепнуть всем известно про яд", [], ""),
    ):
        master, *others = table(f"Мастер (dm): /{typed}")
        assert [each.to for each in others] == hearers, typed
        assert all(each.message.lines[-1].text == text for each in others), typed
        assert ("Кому шепнуть" in master.message.text) == (not hearers), typed


def test_an_opening_waits_for_its_turn_and_takes_the_omens_place(chat):
    chat("Мастер: /новая\nАня: /играть маг\nМастер (dm): /вступление В начале был подвал")
    heard = chat("Мастер: /начать")
    assert "В начале был подвал" in heard
    assert chat.load()[1].season.omens[1]["ru"] not in heard
    chat("Мастер (dm): /вступление 3: Колокола\nМастер (dm): /вступление\nМастер (dm): 7 ворон на воротах")
    chat("Мастер (dm): /вступление ход 4: Лишнее\nМастер (dm): [Вычеркнуть]")
    assert "уже начался" in chat("Мастер (dm): /вступление 1: Поздно")
    assert "последний ход — 12" in chat("Мастер (dm): /вступление 13: Рано")
    assert "7 ворон" not in chat.heard.to("group")
    assert "7 ворон" not in book(chat)
    assert "7 ворон" in chat("Мастер: /закрыть")
    assert chat.campaign.story.openings == {2: "7 ворон на воротах", 3: "Колокола"}
    book(chat).tells_in_order("Ход 1", "подвал", "Ход 2", "7 ворон")
    chat("Мастер: /откат")
    assert "7 ворон" not in book(chat)
    assert "7 ворон" in chat("Мастер: /закрыть")


def test_a_raid_has_its_own_words_until_it_is_fought_or_called_off(table):
    assert "Зря пришли" in table("Мастер: /набег 2 лучника: Зря пришли\nМастер: /набег 1 лучник: Зря пришли")
    table("Мастер: /набег отмена\nМастер (dm): /набег 2 ополченца\\n3 рыцаря в засаде")
    assert (table.campaign.story.raid_words, "рыцар" in table.heard.to("group")) == ("", False)
    table("Мастер: /набег\nМастер: [Слова набега]\nМастер (reply): Деревня идёт за курами")
    assert "за курами" in table("Мастер: /набег добавить лучника\nМастер: /закрыть")
    page = book(table)
    assert (page.text.count("за курами"), "Зря" in page, table.campaign.story.raid_words) == (1, False, "")
