"""Calling on a project: before it is in force, at the altar, and in a battle's pause."""

import pytest

from tests.bot.chat_games.projects.queries import CLOSE, entries, raid

CURSE = "Борис: /зачаровать Куриное проклятье: раз за бой маг оглушает самого сильного врага на 2 раунда"
AIR = "Борис: /зачаровать отравление воздуха\nБорис: /сражаться\nБорис: /применить отравление воздуха"


@pytest.fixture
def paused(table, rig):
    """The Mage has cast the curse in round 1, and everybody misses."""
    rig(then=1)
    table(f"{CURSE}\nМастер: /одобрить 1\nБорис: /нанять 2 гоблинов\nБорис: /сражаться")
    table("Мастер: /настройки вживую")
    raid(table, "3 рыцаря")
    table("Борис: /действие дальше")
    return table


def test_a_spent_spell_is_neither_offered_nor_taken(paused):
    menu = paused("Борис: [Моё действие]")
    assert ("уже использовано" in menu, [it for it in menu.buttons if "✨" in it]) == (True, [])
    assert "уже использовано" in paused("Борис: /применить куриное проклятье")
    assert paused.campaign.battle.awaited == ["mage"]


def test_a_spell_for_each_round_is_offered_again(table, rig):
    rig(then=1)
    table(
        CURSE.replace("за бой", "в раунд")
        + "\nМастер: /одобрить 1\nБорис: /сражаться\nМастер: /настройки вживую"
    )
    raid(table, "3 рыцаря")
    assert "✨ Куриное проклятье" in table("Борис: [Моё действие]").buttons


@pytest.mark.parametrize(
    "line",
    ["Борис: /отхожу назад", "Борис (dm): отступаю", "Борис: [Моё действие]\nБорис (reply): отхожу назад"],
)
def test_a_step_back_in_a_lords_own_words_is_taken(paused, line):
    assert "Маг: шаг назад" in paused(line)


@pytest.mark.parametrize("line", ["/не отхожу назад", "/отхожу назад?"])
def test_a_doubtful_step_back_is_not(paused, line):
    paused(f"Борис: {line}")
    assert (paused.campaign.battle.snapshot.round, paused.campaign.battle.awaited) == (1, ["mage"])


def test_an_ability_that_starts_at_this_close_can_open_its_battle(lords, rig):
    rig()
    assert "начнёт ближайший бой так: «Отравление воздуха»" in lords(AIR)
    assert "Шанс победы" in lords("Мастер: /набег 2 ополченца\nБорис: /шансы")
    lords(CLOSE)
    assert [each.effect for each in entries(lords, "fired", "mage")] == ["poisoned_air"]


def test_the_opening_goes_with_its_project(lords):
    lords(f"{AIR}\nБорис: /тренировка")
    assert lords.campaign.lords["mage"].opening is None


def test_a_name_is_not_taken_for_a_stock_project_that_shares_a_word(lords):
    assert "Не нашёл «куриное проклятье»" in lords("Борис: /применить куриное проклятье")
    assert "«Куриное проклятье» пока не действует" in lords(f"{CURSE}\nБорис: /применить куриное проклятье")


@pytest.mark.parametrize(
    ("project", "order"),
    [
        ("Вера: /ритуал жертвоприношения", "Вера: /применить жертвоприношения"),
        ("Аня: /доктрина веселье", "Аня: /эффекты веселье"),
        (
            "Борис: /зачаровать Огненная жаба: существо 1 УС, 8 хитов, броня 11\nМастер: /одобрить 1",
            "Аня: /нанять 2 огненых жаб",
        ),
    ],
)
def test_an_order_about_what_starts_at_the_close_is_told_when_it_will_work(lords, project, order):
    assert "можно будет со следующего" in lords(f"{project}\n{order}")


def test_a_secret_species_is_unknown_to_the_group(lords):
    lords("Борис (dm): зачаровать Жаба: существо 1 УС, 8 хитов, броня 11")
    assert "Не знаю существа" in lords("Аня: /нанять жабу")


def more_victims(menu):
    return [label for label in menu.buttons if label.startswith("+")]


def test_the_altar_offers_no_more_victims_than_the_rite_takes(lords):
    lords("Вера: /ритуал Десятина: приносим в жертву двух миньонов и получаем +3 страха на два хода")
    lords(f"Мастер: /одобрить 1\nВера: /нанять 3 крыс и гоблина\n{CLOSE}")
    menu = lords("Вера: /применить десятина")
    assert sorted(more_victims(menu)) == ["+ 1 гигантская крыса", "+ 1 гоблин", "+ 2 гигантские крысы"]
    assert "🕯 Совершить" not in lords("Вера: [+ 1 гоблин]").buttons
    assert more_victims(lords("Вера: [+ 1 гигантская крыса]")) == []
    lords("Вера: [Совершить]")
    assert lords.army == {"giant_rat": 2}


def test_whom_a_rite_is_for_is_tapped_or_typed(lords):
    rule = "когда: применение; кому: союзник на выбор где не Лорд; то: навсегда +2 к хитам"
    lords(f"Вера: /нанять гоблина и скелета\nВера: /ритуал Закалка\\n{rule}\nМастер: /одобрить 1\n{CLOSE}")
    assert {"Гоблин", "Скелет"} <= set(lords("Вера: /применить закалка").buttons)
    assert "1 скелет — навсегда +2 к хитам" in lords("Вера: [Скелет]")
    lords(CLOSE)
    assert "не годится" in lords("Вера: /применить закалка на мага")
    assert "1 гоблин — навсегда +2 к хитам" in lords("Вера: /применить закалка на гоблина")


def test_whom_a_spell_is_for_is_tapped_in_a_pause(table, rig):
    rig(then=1)
    rule = "носитель: Маг\\nкогда: действие; кому: враг на выбор; то: 2 урона; по выбору: по приказу"
    table(f"Борис: /зачаровать Щелбан\\n{rule}\nМастер: /одобрить 1\nБорис: /сражаться")
    table("Мастер: /настройки вживую")
    raid(table, "2 рыцаря и лучник")
    table("Борис: [Моё действие]\nБорис: [Щелбан]\nБорис: [Лучник]")
    hurt = [it.species for it in table.campaign.battle.snapshot.fighters if it.wounds]
    assert hurt == ["archer"]
