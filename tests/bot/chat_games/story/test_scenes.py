"""Offered scenes, their rolls and battles, the enemy's orders, gifts, and the master's own missions."""

import random

import pytest

from bot.runtime.games import campaigns
from engine.campaign.state.story import Challenge
from engine.campaign.war.mustering import enemy_army
from tests.bot.chat_driver import OPENING, ChatDriver
from tests.bot.chat_games.general.test_tapping import MISREAD
from tests.bot.chat_games.story.test_narration import book

SCENE = "Мастер (dm): /сцена Аня: В ворота стучит гонец\nАня: [Принять]\n"


def test_only_the_invited_take_a_scene_and_a_called_off_one_leaves_no_trace(table):
    (card,) = table("Мастер (dm): /сцена Аня и Борис: В ворота стучит гонец").to("group")
    assert [each.name for line in card.message.lines for each in line.mentions] == ["Аня", "Борис"]
    assert "предложения для вас нет" in table("Вера: /играть вор\nВера: [Принять]")
    table("Борис: [Принять]\nАня: /сцена да\nАня (reply): Открываю")
    assert (table.campaign.assigned("venture", 1), table.campaign.story.scenes) == (["fighter", "mage"], [])
    book(table).tells_in_order("гонец", "Открываю")
    assert "отменена" in table("Мастер: [Вести сцену]\nМастер: [Отменить сцену]")
    assert (table.campaign.ventures, table.campaign.lords["mage"].task) == ([], None)
    table("Борис: /сцена Сварить зелье\nБорис (reply): Мешаю\nБорис: /отмена задание")
    assert "отказывается" in table("Мастер: /сцена Вера: Клад\nВера: [Отказаться]")
    table("Мастер: /сцена Вера: Сундук\nМастер: /откат\nМастер: /сцена Вера: Мимик\nМастер: /закрыть")
    assert "предложения для вас нет" in table("Вера: /сцена да")
    page = book(table)
    assert [
        it for it in ("гонец", "Открываю", "зелье", "Мешаю", "Клад", "Сундук", "Мимик") if it in page
    ] == []


def test_a_master_who_plays_still_opens_a_scene_of_their_own(table):
    table("Мастер: /играть вор\nМастер: /сцена Украсть ложки\nМастер: /сцена Аня: Ложек нет\nБорис: /сцена 1")
    campaign = table.campaign
    assert (campaign.assigned("venture", 1), len(campaign.story.scenes)) == (["mage", "thief"], 1)


def test_a_secret_scene_and_its_rolls_stay_out_of_the_group_and_the_book(table):
    start = len(table.heard)
    table(
        "Мастер (dm): /сцена Аня, тайно: Шкаф зовёт\nАня (dm): [Принять]\nМастер (dm): /проверка Аня 1: шкаф"
    )
    assert "Успех" in table("Аня (dm): [Бросить к20]").to("Мастер")
    assert [each for each in table.heard[start:] if each.to == "group"] == []
    assert "каф" not in book(table)


@pytest.mark.parametrize(
    ("typed", "challenge"),
    [
        ("Аня 15: взломать 2 замка?", Challenge(needed=15, reason="взломать 2 замка?")),
        ("у Ани 2к6-1 против 7", Challenge(needed=7, count=2, sides=6, bonus=-1)),
        ("файтер на Взлом d20 + 3 сл 12", Challenge(needed=12, bonus=3, reason="на Взлом")),
        ("Аня 12 или 15", None),
        ("Аня 99к6 против 3", None),
        ("Аня 0", None),
    ],
)
def test_a_check_is_read_whole_or_not_at_all(table, typed, challenge):
    table(f"Мастер: /проверка {typed}")
    assert [each.challenge for each in table.campaign.story.checks] == [challenge] * bool(challenge)


def test_a_check_is_rolled_once_by_its_lord_and_no_undo_rolls_it_anew(table):
    table(SCENE + "Мастер: [Вести сцену]\nМастер: [Проверка]\nМастер: [12]\nМастер: /выдать 1 страха")
    assert "другого игрока" in table("Борис: [Бросить к20]")
    result = table("Аня: [Бросить к20]")[0].message.lines[0].text
    assert ("Успех" in result) == (int(result.split(": ")[1].split()[0]) >= 12)
    assert "уже сделан" in table("Аня: /проверка")
    free = table("Мастер: /откат\nАня: /сцена\nМастер: /сцена 1\nАня (reply): /бросок к6")[0].message.text
    page = book(table)
    page.tells_in_order("гонец", result)
    assert (page.text.count("против 12"), free in page) == (1, True)


@pytest.mark.parametrize("effort", [campaigns.EFFORT, 0], ids=["at once", "as an errand"])
def test_a_scenes_battle_is_fought_now_and_the_turn_goes_on(table, monkeypatch, effort):
    monkeypatch.setattr(campaigns, "EFFORT", effort)
    table(SCENE + "Аня: /нанять 4 гоблинов\nАня: /отряд все\nМастер: /стычка Аня паладин\nМастер: [Отменить]")
    assert "не с кем" in table("Мастер: /стычка сейчас")
    table("Мастер: /стычка Аня 2 ополченца")
    before = table.campaign
    assert "бой окончен" in table("Мастер: [Бой сейчас]")
    after = table.campaign
    assert (after.turn, after.closing, after.ventures[0].enemy) == (1, None, None)
    assert after.clock.deadline == before.clock.deadline
    table("Мастер: /откат")
    assert (table.campaign.ventures, table.campaign.wear, table.campaign.news) == (before.ventures, {}, [])
    table("Мастер: /стычка Аня лучник, бой сейчас\nАня (reply): Вытираю меч\nМастер: /набег ополченец")
    assert "rolls 1 2" in table("Мастер: /закрыть").orders
    assert "учник" in table("Аня: /броски 1 1")
    page = book(table)
    page.tells_in_order("гонец", "Враг: лучник", "Вытираю меч", "Враг: ополченец")
    assert (page.text.count("Враг: "), table.campaign.skirmishes) == (2, 0)


def test_the_enemy_takes_standing_orders_in_secret(table):
    assert "Приказывать некому" in table("Мастер: /врагам бить лордов")
    table(SCENE + "Аня: /нанять 2 гоблинов\nМастер: /набег 2 лучника\nМастер: /стычка Аня рыцарь")
    table(
        "Мастер (dm): /врагам лучники бьют гоблинов\nМастер (dm): [Набег]\nМастер: /набег добавить ополченца"
    )
    assert "лорд" not in table("Мастер: /врагам Аня: бить лордов").to("group").text.lower()
    assert "нет таких" in table("Мастер (dm): /врагам набег: гоблины отступают")
    campaign, rules = table.load()
    assert enemy_army(rules, campaign.raid[0]).species_orders["archer"].targets[0].kind == "goblin"
    assert enemy_army(rules, campaign.ventures[0].enemy).orders.targets[0].at == "lords"
    assert campaign.raid[0].seen().orders is None
    table("Мастер (dm): /врагам набег\nМастер (dm): бить лордов")
    assert table.campaign.raid[0].orders[""].targets[0].at == "lords"
    table("Мастер (dm): [Забыть]")
    assert table.campaign.raid[0].orders is None


def test_a_creature_that_is_a_reward_serves_for_free(table):
    free = table.free
    table("Мастер: /награда Аня 1 опыт, гоблин: Прибился\nМастер: /награда Борис существо рыцарь, 2 крысы")
    table("Мастер: /награда Аня\nМастер: [Существо]\nМастер: [Крыса]\nМастер: [Выдать]\nМастер: /закрыть")
    assert table.army == {"goblin": 1, "knight": 1, "giant_rat": 3}
    assert table.free[1:] == free[1:]
    assert "не хватит места" in table("Мастер: /награда Аня 999 гоблинов")


@pytest.mark.parametrize("kind", ["песочница", ""])
def test_the_masters_mission_hangs_until_it_is_done(chat, kind):
    chat(OPENING.replace("песочница", kind))
    mission = "Мельница: мельник прячет <золото>\\nпроверка: нет\\nнаграда: +3 золота, гоблин\\nуспех: Сдался"
    chat(f"Мастер (dm): /надоску {mission}")
    assert chat.campaign.posted == []
    chat("Мастер (dm): [Всё верно]\nМастер: /надоску Мост\\nдля: маг\\nбой: 2 ополченца\nМастер: [Всё верно]")
    first, second = (each.number for each in chat.campaign.posted)
    assert "другого Лорда" in chat(f"Аня: /задание {second}")
    assert "Мельница" in chat("Мастер: /закрыть\nАня: /задание")
    chat(f"Аня: /задание мельница\nБорис: /задание {second}\nМастер: /надоску снять {second}")
    assert (chat.campaign.lords["fighter"].task.number, chat.campaign.lords["mage"].task) == (first, None)
    assert "Сдался" in chat("Мастер: /набег отмена\nМастер: /закрыть")
    assert (chat.campaign.posted, chat.army, chat.campaign.grants["gold"]) == ([], {"goblin": 1}, 3)
    assert not any(each.mission.startswith("board.") for each in chat.campaign.board)
    assert "либо проверка, либо бой" in chat("Мастер: /надоску Яма\\nбой: лучник\\nпроверка 12")
    chat("Мастер: /надоску Яма\nМастер: [Всё верно]\nМастер: /откат")
    assert (chat.campaign.posted, "board.3" in chat.load()[1].missions) == ([], False)


def test_every_button_of_the_story_is_understood(database):
    table, chance = ChatDriver(database, language="en"), random.Random(1)
    table(OPENING + "Мастер: /raid 2 archers\nАня: /mission to rob a bank\nМастер: /encounter a knight")
    complaints = [table.room.say(key, text="…").split("…") for key in MISREAD]
    pressed, answer = set(), []
    for _ in range(70):
        shown = (
            [(it, at, each) for it in answer.to("Мастер") for at, each in enumerate(it.message.buttons)]
            if answer
            else []
        )
        fresh = [each for each in shown if each[2].order.startswith("/") and each[2].order not in pressed]
        if not fresh:
            opener = chance.choice(["story", "enemyorders raid", "addmission Mill", "scene 1", "check mage"])
            answer = table(f"Мастер (dm): /{opener}")
            continue
        message, index, button = chance.choice(fresh)
        pressed.add(button.order)
        answer = table.watch(table.room.press, "Мастер", message, index)
        assert not any(all(part in answer for part in parts) for parts in complaints), (button, answer)
    assert len(pressed) > 30
