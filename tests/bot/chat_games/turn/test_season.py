"""The bundled season through the chat, to each of its endings."""

import pytest

from content.rulebook import bundled_rulebook
from tests.benchmarks.council import plan_turn, typed

EPILOGUES = {finale: text["ru"] for finale, text in bundled_rulebook().season.epilogues.items()}
MOST_PAUSES = 8


@pytest.fixture
def season(chat):
    chat("Мастер: /новая\nАня: /играть клирик\nМастер: /начать")
    return chat


def play(table, idle_in=()):
    """A sensible Lord with a generous master, who in some turns sends the army home instead."""
    table("Мастер: /выдать 150 каждой")
    while (campaign := table.campaign).live:
        orders = [typed(command) for _, command in plan_turn(*table.load())]
        for order in ["/уволить всех"] if campaign.turn in idle_in else orders:
            table(f"Аня: {order}")
        for _ in range(MOST_PAUSES):
            if table.campaign.live and table.campaign.turn == campaign.turn:
                told = table("Аня: /готов" + ("" if table.campaign.closing else " всё равно"))
        assert not (table.campaign.live and table.campaign.turn == campaign.turn)
    return told


@pytest.mark.parametrize(
    ("idle_in", "state", "finale"),
    [((), "won", "flawless"), ((2,), "won", "won"), ((12,), "lost", "fell_at_last")],
)
def test_a_season_is_played_to_its_last_turn(season, idle_in, state, finale):
    assert EPILOGUES[finale] in play(season, idle_in)
    assert (season.campaign.state, season.campaign.turn, season.campaign.clock.deadline) == (state, 12, None)
    assert "Итоги хода 12" in season("Аня: /итоги")
    assert "закончилась" in season("Аня: /нанять крысу")


def test_a_season_that_nobody_plays_pauses_and_falls_only_if_the_master_keeps_it_awake(season):
    season("wait 30d")
    assert season.campaign.state == "paused"
    season("Мастер: /статус\nwait 30d\n" * 2)
    told = season.heard
    assert EPILOGUES["fell"] in told
    assert (season.campaign.state, told.text.count("Враг добрался до Сердца")) == ("lost", 3)
    season("Мастер: /откат")
    assert (season.campaign.state, season.campaign.saga.heart) == ("running", 1)


def test_a_raid_is_announced_a_turn_ahead_and_the_master_may_change_or_cancel_it(season):
    assert "В конце хода набег" in season("Мастер: /закрыть")
    announced = season.campaign.raid[0].bands
    season("Мастер: /набег + 2 рыцаря")
    assert season.campaign.raid[0].bands[:-1] == announced
    season("Мастер: /набег отмена\nМастер: /закрыть")
    assert season.campaign.saga.heart == 3


def test_a_locked_species_waits_for_its_lair_or_the_masters_word(season):
    assert "ещё не знает о Подземелье" in season("Аня: /нанять тролля")
    season("Мастер: /награда Аня открыть троллей\nАня: /нанять тролля")
    assert season.army == {"forest_troll": 1}


def test_a_class_has_its_own_work_and_another_lord_may_go_along(season):
    season("Борис: /играть маг")
    assert "работа другого Лорда" in season("Борис: /задание 3")
    season("Аня: /задание 3 1\nБорис: /задание с Аней")
    assert "👑 Клирик (Аня), 🗞 Маг (Борис) — «" in season("wait 70h")


def test_the_master_switches_between_a_season_and_a_sandbox_until_the_start(chat):
    chat("Мастер: /новая\nМастер: [Песочница]")
    assert (chat.campaign.saga, chat.campaign.locked) == (None, [])
    chat("Мастер: [Сезон]\nМастер: /настройки сезон 6")
    assert chat.campaign.saga.turns == 6


def test_every_mission_on_a_full_board_has_its_button(chat):
    chat("Аня: /новая")
    for seat in ("файтер", "клирик", "маг", "вор"):
        chat(f"Аня: /играть {seat}")
    board = chat("Аня: /начать\nАня: /задание")
    assert [label[:2] for label in board.buttons[:8]] == [f"{number}." for number in range(1, 9)]
    assert board.buttons[8:] == ["✍️ Своё задание", "🕯 Поход"]


def test_an_english_table_reads_english_quotation_marks(chat):
    chat("Ann: /language english\nAnn: /new\nAnn: /join fighter\nAnn: /begin\nAnn: /close")
    chat("Ann: /doctrine Gloating: +1 to hit against the wounded\nAnn: /close\nAnn: /undo")
    assert "“Gloating" in chat.heard
    assert "«" not in chat.heard


def test_the_order_says_a_turn_ahead_what_it_has_learnt_and_the_card_says_how_to_reply(season):
    season("Мастер: /выдать 50 золота\nАня: /нанять 20 гоблинов\nМастер: /закрыть")
    eve = season("Мастер: /закрыть")
    assert "К следующему ходу ждите: охота на гоблинов" in eve
    assert "У гоблинов −2 к броне" in season("Аня: [Разведка]")
    assert "(охота на гоблинов)" in season("Мастер: /закрыть")
    season("Мастер: /набег + 2 рыцаря")
    assert [each.lesson for each in season.campaign.raid[0].lessons] == ["collectors"]
    season("Мастер: /закрыть")
    assert "−2 выучка Ордена" in season("Аня: /броски")[0].message.file.text


def test_the_assaults_card_and_odds_show_what_rewards_have_taken_from_it(season):
    assert "ослаблен на 0% из 50%" in season("Аня: /разведка")
    assert "штурм −10%" in season("Мастер: /награда Аня штурм -10%, предмет Череп")
    for order in ("/разведка", "/шансы штурм"):
        assert "▰▰▱▱▱▱▱▱▱▱ штурм ослаблен на 10%" in (told := season(f"Аня: {order}"))
        assert "по силам около 5% такого штурма" in told
    assert "Штурм так не изменить" in season(
        "Мастер: /настройки сезон бесконечный\nМастер: /награда Аня штурм -5%"
    )
    assert "при 57% потерь" in season("Аня: /статус")
    assert "каждый трофей отнимает от этого 3%" in season("Аня: /правила трофеи")


@pytest.mark.parametrize(("language", "name"), [("русский", "Светозар"), ("english", "Lucian")])
def test_the_grand_master_leads_the_assault_by_name(season, language, name):
    assert name in season(f"Мастер: /язык {language}\nМастер: /настройки сезон 2\nМастер: /закрыть")
    assert name in [band.name for band in season.campaign.raid[0].bands]
