import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.bot.chat_driver import OPENING

BATTLE = OPENING + "Аня: /нанять 5 гоблинов\nМастер: /набег 5 ополченцев\nwait 49h\nАня: /бросок к100\n"


def test_each_line_gets_exactly_one_line_and_play_goes_on_after_a_bad_one(keeper):
    bad = "nonsense\nАня: [Нет такой]\nwait soon\nАня (reply): три\nАня (file): no.yaml\n"
    script = f"\ufeffМастер: /новая\r\n# a comment\n\n{bad}Аня: [файтер]\n"
    lines = keeper("play", "--json", stdin=script).lines
    assert [line["line"] for line in lines] == list(range(1, 10))
    assert [line["line"] for line in lines if "error" in line] == [4, 5, 6, 7, 8]
    assert [message["to"] for message in lines[-1]["messages"]] == ["group", "Аня"]
    assert lines[0]["messages"][0].keys() == {"to", "text", "buttons", "files"}
    assert list(Path().iterdir()) == []


def test_the_same_seed_and_lines_give_the_same_dice(keeper):
    def dice(seed):
        lines = keeper("play", "--json", "--seed", seed, stdin=BATTLE).lines
        return lines[-2]["messages"][1]["text"], lines[-1]["messages"][0]["text"]

    assert dice(1) == dice(1) != dice(2)


def test_pictures_are_saved_where_asked(keeper):
    report = keeper("play", "--json", "--out", "pictures", stdin=BATTLE).lines[-2]["messages"][1]
    assert Path("pictures", *report["files"]).read_bytes().startswith(b"\x89PNG")


def test_a_second_run_carries_on_the_same_game_and_clock(keeper):
    keeper("play", "--db", "game.db", stdin=OPENING + "Аня: /тренировка\nАня: /нанять крысу\nwait 47h")
    keeper("play", "--db", "sqlite:///game.db", stdin="wait 61m")
    (campaign,) = keeper("status", "--db", "game.db", "--json").json["campaigns"]
    assert (campaign["state"], campaign["turn"]) == ("running", 2)
    assert campaign["pool"]["fear"] == {"capacity": 30, "free": 28}
    assert campaign["lords"]["fighter"] == {"player": "Аня", "level": 2, "xp": 0}
    assert campaign["lords"]["thief"]["player"] is None
    assert campaign["army"] == [{"creature": "giant_rat", "level": 1}]
    assert "Аня (fighter)" in keeper("status", "--db", "game.db").out


def test_a_newcomer_at_a_terminal_reaches_a_battle_within_ten_inputs_and_can_continue(keeper):
    first = keeper("play", "--seed", 1, stdin="1\n" * 10, terminal=True)
    assert "🔵 Враг: " in first.out
    assert "keeper-solo.db" in first.out
    again = keeper("play", stdin="\nнанять крысу\nвыход\n", terminal=True)
    assert "Продолжить" in again.out
    assert "Наняты: 1 гигантская крыса" in again.out
    assert "Ход 1" not in again.out
    assert "Ход 1" in keeper("play", stdin="2\n", terminal=True).out
    assert len(list(Path().glob("*.db"))) == 2


@pytest.mark.parametrize(("language", "ending"), [("ru", "Итоги хода 1"), ("en", "turn 1")])
def test_the_demo_plays_a_turn_with_no_stumble(keeper, language, ending):
    result = keeper("demo", "--lang", language)
    assert ending in result.out
    assert not any(word in result.out for word in ("Строка", "Line ", "Не понял", "not understand"))
    assert (result.code, result.err, list(Path().iterdir())) == (0, "", [])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["status", "--db", "absent.db"], "does not exist"),
        (["play", "--db", "no/such/folder.db"], "does not exist"),
        (["play", "--db", "junk.db"], "is damaged"),
        (["play", "--lang", "fr"], "'fr' is not one of"),
        (["run"], "KEEPER_TELEGRAM_TOKEN"),
        (["battle", "absent.yaml"], "absent.yaml"),
    ],
)
def test_bad_input_gets_one_clear_message(keeper, arguments, cause):
    Path("junk.db").write_text("junk" * 500)
    result = keeper(*arguments)
    assert result.code != 0
    assert cause in result.err
    assert result.out == ""


def test_a_wrong_setting_is_named(keeper):
    Path(".env").write_text("KEEPER_SEND_LIMITS=sometimes")
    assert "KEEPER_SEND_LIMITS is wrong" in keeper("status").err


def test_a_damaged_campaign_is_reported_and_left_as_it_is(keeper):
    keeper("play", "--db", "game.db", stdin=OPENING)
    with closing(sqlite3.connect("game.db")) as connection:
        with connection:
            connection.execute("UPDATE game SET document = '{broken'")
        assert (
            "Сохранение этой кампании не читается" in keeper("play", "--db", "game.db", stdin="Аня: /ход").out
        )
        assert "is damaged" in keeper("status", "--db", "game.db").err
        assert connection.execute("SELECT document FROM game").fetchall() == [("{broken",)]
