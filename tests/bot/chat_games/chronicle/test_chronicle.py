"""The whole story as one page."""

import re

import pytest

from bot.adapters.console.room import CONSOLE, GROUP
from bot.chat.incoming import Said, Where, Who
from bot.parsing.text import clean_name
from bot.views import jobs
from bot.views.chronicle.charts import _columns
from tests.bot.chat_driver import START
from tests.bot.chat_games.chronicle.page import Page

SCENE = """
    Аня: /задание Украсть дневник принцессы
    Аня (reply): Лезу в окно
    Мастер (reply): Окно заперто
"""
SHORT_SEASON = """
    Мастер: /новая
    Аня: /играть файтер
    Мастер: /начать
    Мастер: /настройки 2 хода
    Мастер: /закрыть
    Мастер: /закрыть
"""


def chronicle(table, script=""):
    return Page(table(f"{script}\nВера: /хроника"))


def test_it_tells_scenes_battles_edits_and_summaries_in_their_order(table):
    table(SCENE + "Аня: /нанять 4 гоблинов\nБорис: /тренировка\nМастер: /набег 2 ополченца")
    report = table("Мастер: /закрыть")[0].message.text
    table("Мастер: /правка Борис уровень 4: за красивые глаза\nМастер: /награда Аня 1 опыт: Дневник скучен")
    page = chronicle(table, "Мастер: /закрыть")
    page.tells_in_order(
        "Аня занимает трон",
        "Ход 1",
        "4 января 2027",
        "Украсть дневник принцессы",
        "Аня\nЛезу в окно",
        "Мастер\nОкно заперто",
        *filter(None, report.split("\n")[1:]),
        "Маг (Борис) тренируется",
        "Наняты: 4 гоблина",
        "Ход 2",
        "2 → 4. Причина: за красивые глаза",
        "Сцена 1: 💀 Файтер (продолжение)",
        "Дневник скучен",
        "Подземелье в цифрах",
    )
    assert (page.text.count("Дневник скучен"), page.text.count("красивые глаза")) == (1, 1)
    assert page.file.name == "chronicle-3.html"


def test_a_season_has_its_prologue_raids_threat_and_epilogue(chat):
    chat(SHORT_SEASON)
    page, season = Page(chat("Вера: [Хроника]")), chat.load()[1].season
    page.tells_in_order(
        season.prologue["ru"],
        season.final.herald["ru"],
        "Подземелье пало",
        season.epilogues["fell_at_last"]["ru"],
        "Угроза",
    )
    assert [name for name, _ in page.tags].count("svg") == 4 + 1 + 4 + 1


def test_an_ended_campaigns_button_outlives_the_next_campaigns_start(table):
    table(SCENE + "Мастер: /завершить да")
    assert "Мастер завершает кампанию" in chronicle(table)
    assert "Лезу в окно" in Page(table("Аня (dm): хроника"))
    assert "писать пока не о чем" in table("Борис: /новая\nБорис: /хроника")
    assert "Лезу в окно" in Page(table("Борис: [Хроника]"))


def test_the_status_has_a_button_and_the_page_is_in_the_chats_language(table):
    page = Page(
        table("Мастер: /language en\nМастер: /raid 2 archers\nМастер: /close\nАня: /status\nАня: [Chronicle]")
    )
    assert page.tags[0] == ("html", {"lang": "en"})
    assert set(re.findall("[А-я]+", page.text)) == {
        "Аня",
        "Борис",
        "Мастер",
        *re.findall("[А-я]+", table.room.say("console-group")),
    }


def test_what_was_undone_is_not_told_as_fact(table):
    table("Мастер: /набег 3 лучника\nМастер: /закрыть\nМастер: /правка Аня уровень 5: каприз")
    page = chronicle(table, "Мастер (dm): откат\nМастер: /откат\nМастер: /набег отмена\nМастер: /закрыть")
    assert "Откат" not in page
    assert "Причина: каприз" not in page
    assert "лучник" not in page
    assert (page.turns, page.text.count("Армия: никого")) == ([0, 1], 1)


def test_a_scene_that_an_undo_gave_again_is_told_once_with_its_words(table):
    page = chronicle(table, f"Мастер: /выдать 5 страха\n{SCENE}Мастер: /откат\nАня (reply): Стучу")
    page.tells_in_order("Лезу в окно", "Окно заперто", "Стучу")
    assert (page.text.count("Украсть дневник"), "отменена" in page, "меняет запас" in page) == (
        1,
        False,
        False,
    )


def test_the_words_of_an_undone_scene_do_not_pass_to_the_next_with_its_number(table):
    page = chronicle(table, f"Мастер: /закрыть\n{SCENE}Мастер: /откат\nБорис: /задание Сварить зелье")
    page.tells_in_order("Сцена 1: 🗞 Маг", "Сварить зелье")
    assert ("дневник" in page, "Лезу в окно" in page) == (False, False)
    assert page.turns == [0, 1]


SECRETS = """
    Мастер: /выдать 1 страха
    Аня (dm): задание подменить корону
    Мастер (reply): Маг храпит
    Аня (reply): Крадусь на цыпочках
    Мастер (dm): стычка Аня 2 паладина
    Борис (dm): нанять 12 скелетов
    Мастер (dm): выдать 77 власти
    Мастер: /откат
    Мастер: /откат
    Борис: /задание Сварить зелье
    Мастер: /закрыть
    Борис (dm): тренировка
    Мастер: /откат
    Мастер: /закрыть
    Мастер: /награда Аня 0 опыта: Что-то случилось
    Борис (dm): тренировка
    Мастер (dm): набег 2 ополченца, 3 рыцаря в засаде
"""


@pytest.mark.parametrize("asker", ["Вера", "Аня (dm)", "Мастер (dm)"])
def test_nobodys_copy_holds_a_secret_or_the_seed(table, asker):
    table(SECRETS)
    with table.database.transaction() as transaction:
        (game,) = transaction.games.all()
        game.secret = "the-seed"
    assert table.campaign.raid[0].bands[1].hidden
    heard = table(f"{asker}: /хроника")
    page = Page(heard)
    page.tells_in_order("Сцена 1: 💀 Файтер (тайная)", "Что-то случилось")
    received = "".join(each.message.model_dump_json() for each in heard).lower()
    for secret in ("корону", "храпит", "цыпочках", "паладин", "77 ", "трениров", "рыцар", "the-seed"):
        assert secret not in received.replace(re.search("<style>.*</style>", received)[0], "")
    assert "3 рыцаря" in chronicle(table, "Мастер: /закрыть")


def test_a_project_is_told_once_it_starts_and_a_private_proposal_is_not(table):
    table("Борис: /зачаровать Проклинающие стрелы\nАня (dm): доктрина Заговор: бить Мага во сне")
    page = chronicle(table, "Мастер: /закрыть")
    assert "Проклинающие стрелы" in page
    assert "во сне" not in page


def test_a_private_word_in_an_open_scene_is_left_out(table):
    table(SCENE + "Мастер (dm): стычка Аня 1 ополченец")
    (receipt,) = [each for each in table.heard.to("Мастер") if each.message.venture]
    table.watch(table.room.answer, "Мастер", "Между нами", receipt)
    assert "Между нами" not in chronicle(table)


@pytest.mark.parametrize(
    "name",
    [
        "<3",
        "a&b",
        "@all",
        "[id1|x]",
        "{$x}",
        "a\0b",
        "\u202eaня\u200f",
        "я" * 500,
        '"><script>x</script>',
        "</style>&lt;",
    ],
    ids=range(10),
)
def test_peoples_words_stay_text(table, name):
    def say(text, reply_to=None):
        where, who = Where(CONSOLE, GROUP, private=False), Who("stranger", name)
        return table.watch(table.room.receive, Said(where, who, text, "1", START, False, reply_to=reply_to))

    words = f"<img src=//x onerror=1> <!-- {name}"
    table("Мастер: /настройки без пауз\nМастер: /набег 1 ополченец")
    say("/играть вор\n/сражаться")
    table("Мастер: /закрыть")
    card = say(f"/задание {words}")[-1]
    say(words, card.id)
    page = chronicle(table, f"Мастер: /награда вор: {words}")
    assert f"Подземелье: {clean_name(name)}" in page
    assert page.text.count("<img src=//x onerror=1> <!-- ") == 3
    assert not re.search("[\0\u202e\u200f]", page.source)
    assert not {"script", "img", "link", "iframe"} & {name for name, _ in page.tags}


def test_the_page_asks_the_network_for_nothing_and_its_links_lead_somewhere(chat):
    page = chronicle(chat, SHORT_SEASON)
    assert not re.search(r"https?:|url\(|@import|src=|<script", page.source)
    links = {each["href"] for _, each in page.tags if "href" in each}
    assert {"#turn-2"} < links <= {f"#{each['id']}" for _, each in page.tags if "id" in each}


@pytest.mark.parametrize(("limit", "most"), [("MOST_ENTRIES", 9), ("MOST_CHARACTERS", 2500)])
def test_a_story_too_long_for_one_page_comes_in_parts_that_miss_no_turn(table, monkeypatch, limit, most):
    monkeypatch.setattr(f"bot.runtime.games.chronicle.{limit}", most)
    heard = table("wait 6d\nАня: /ход\nwait 6d\nМастер: /откат\nМастер: /откат\nwait 8d\nВера: /хроника")
    parts = [Page(heard).turns]
    while any("По ход" in label for label in heard.buttons):
        assert f"Более ранние: /хроника {parts[0][0] - 1}" in heard
        heard = table("Вера: [По ход]")
        parts.insert(0, Page(heard).turns)
    assert len(parts) > 1
    assert [turn for part in parts for turn in part if turn] == list(range(1, 9))


def test_one_message_gets_one_chronicle(table):
    heard = table("Вера: /хроника\\n/хроника")
    assert "Летописец не успевает" in heard
    assert Page(heard).turns == [0]


def test_a_failed_job_leaves_an_apology_and_none_of_its_material(table, monkeypatch):
    monkeypatch.setattr(jobs, "finish", jobs.give_up)
    (shown,) = table("Аня (dm): задание подменить корону\nВера: /хроника")
    assert "чернильницу" in shown.message.text
    assert "корону" not in shown.message.model_dump_json()


def test_a_charts_columns_are_in_proportion():
    assert 'd="M0.08 100v-25.0h0.84V100zM2.08 100v-100.0h0.84V100z"' in _columns("solid", [2, 0, 8], 8).source
    assert (
        'd="M0 100v-50.0h30V100zM30 100v-100.0h20V100z"' in _columns("solid", [1] * 30 + [2] * 20, 2).source
    )
