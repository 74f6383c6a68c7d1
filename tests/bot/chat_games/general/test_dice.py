"""Rolls as people write them."""

import re

import pytest

from tests.bot.orders.reader import Reader

SHOWN = {
    "к20 плюс два": "1к20+2",
    "к20 минус двадцать пять": "1к20−25",
    "d20 обман +4": "1к20+4 (обман)",
    "1d8 + -2": "1к8−2",
    "1d20++1d6": "1к20+1к6",
    "d20-d4": "1к20−1к4",
    "3+к6": "3+1к6",
    "к20 со штрафом 2": "1к20−2",
    "к20 штраф -2": "1к20−2",
    "к20 (+3)": "1к20+3",
    "к20, атака +3": "1к20+3 (атака)",
    "к20 - из-за угла": "1к20 (из-за угла)",
    "атака — к20+1": "1к20+1 (атака)",
    "к20 против 15": "1к20 (против 15)",
    "к20 ищу скрытый проход": "1к20 (ищу скрытый проход)",
    "не скрытый к20": "1к20 (не скрытый)",
    "к20 без помехи": "1к20 (без помехи)",
    "к20 не с преимуществом": "1к20 (не с преимуществом)",
    "к20 с преимуществом": "1к20 с преимуществом",
    "2к20 с преимуществом +1": "1к20+1 с преимуществом",
    "d20 dis": "1к20 с помехой",
    "к20+3, урон к6": "1к20+3 | 1к6 (урон)",
    "к20+3, атака к6": "1к20+3 | 1к6 (атака)",
    "атака к20 с помехой урон 2к6+1": "1к20 с помехой (атака) | 2к6+1 (урон)",
    "к20 на атаку и к6 на урон": "1к20 (на атаку) | 1к6 (на урон)",
    "к20 два раза": "1к20 | 1к20",
    "20": "1к20",
    "2 к 6": "2к6",
    "три д6": "3к6",
    "два кубика д8": "2к8",
    "кубик на удачу": "1к6 (на удачу)",
    "двадцатку +1 сл15?": "1к20+1 (сл15)",
    "к20 помеха нет": "1к20 (помеха нет)",
    "d%": "1к100",
}
CAUSES = {
    "которого я не умею": "(1d8+2)*3|6d6!|d100 % 7|4d6kh3|к6 х 2|к6×2|к6/2|к20-(к4+1)|к6+1.5|4к6 без худшего",
    "что делать с числом": "к20 3|к20 ловкость 3|к6+1,5",
    "отрицание или выбор": "не к20, а к6|к6 или к8|к20 без +2",
    "Не понял бросок": "к20 +|к20 + ловкость|к20+3 к6|к20 обман — 4",
    "что-то одно": "к20 adv dis",
    "не больше 10": "к6 11 раз",
    "до 100 кубиков": "60к6, 60к6",
}


def shown(answer):
    return " | ".join(re.findall(r"🎲 Аня, (.*): ", answer.text))


def test_every_word_of_a_roll_counts(table):
    assert {text: shown(table(f"wait 9s\nАня: /бросок {text}")) for text in SHOWN} == SHOWN


def test_what_cannot_be_thrown_whole_is_refused_with_its_cause(table):
    anya = Reader.at(table, "Аня")
    for cause, texts in CAUSES.items():
        for text in texts.split("|"):
            assert cause in anya.answer(f"/бросок {text}").text, text


@pytest.mark.parametrize(
    ("text", "thrown"),
    [
        ("кинь д20 на скрытность с помехой", "1к20 с помехой (на скрытность)"),
        ("кинь кубик", "1к6"),
        ("бросок два кубика", "2к6"),
        ("бросаю 2к6+1", "2к6+1"),
        ("кинь мне д двадцать пожалуйста", "1к20"),
        ("д20+3 на атаку", "1к20+3 (на атаку)"),
        ("не кидай к20", ""),
    ],
)
def test_a_roll_in_private_needs_no_slash_and_stays_there(table, text, thrown):
    answer = table(f"Аня (dm): {text}")
    assert (shown(answer), len(answer)) == (thrown, 1)


@pytest.mark.parametrize(("edge", "pick"), [("adv", max), ("dis", min)])
def test_an_edge_keeps_one_of_two_dice(table, edge, pick):
    throws = re.findall(
        r"\[(\d+)\] \+ 2 = (\d+) · отброшено \[(\d+)\]", table(f"Аня: /r d20+2 {edge} 10 раз").text
    )
    assert len(set(throws)) > 5
    for kept, total, other in (map(int, throw) for throw in throws):
        assert (kept, total) == (pick(kept, other), kept + 2)


@pytest.mark.parametrize(
    "line",
    [
        "Аня: /бросок скрытый к20 на яд",
        "Аня: /скрытый бросок к20 на яд",
        "Аня: /бросок к20 на яд, в закрытую",
        "Аня (dm): тайно кинь к20 на яд",
        "Аня (dm): тайный бросок к20 на яд",
        "Аня: /бросок скрытый на яд\nАня: [к20]",
    ],
)
def test_a_hidden_roll_reaches_only_the_thrower_and_the_master(table, line):
    answer = table(line)
    assert sorted(each.to for each in answer) == ["group", "Аня", "Мастер"]
    assert shown(answer.to("Аня")) == "1к20 (на яд)"
    assert answer.to("Аня").text == answer.to("Мастер").text
    assert not re.search(r"\d|яд", answer.to("group").text)


def test_a_masters_hidden_roll_is_told_once(table):
    assert sorted(each.to for each in table("Мастер: /бросок скрытый к20")) == ["group", "Мастер"]


def test_a_hidden_roll_needs_no_campaign(chat):
    assert shown(chat("Аня: /roll hidden d20").to("Аня")) == "1к20"


def test_a_scene_keeps_the_open_roll_and_not_the_hidden_one(table):
    table("Аня: /задание украсть у принцессы дневник и сжечь")
    table("Аня (reply): /бросок скрытый к20 на яд\\n/бросок к6 на взлом")
    with table.database.transaction() as transaction:
        game = transaction.games.played_by(table.campaign.master.id)[0]
        (remark,) = (each.document for each in transaction.journal.excerpts(game.id, ["Remarked"], 1))
    assert "взлом" in remark
    assert not re.search("яд|ширмой", remark)
