"""Missions in a Lord's own words, and the master's rewards."""

import pytest

from engine.campaign.tasks.ventures import Remarked

DIARY = "Аня: /задание Украсть дневник принцессы, а не то — саму принцессу\n"


def remarks(table):
    with table.database.transaction() as transaction:
        (game,) = transaction.games.all()
        documents = [each.document for each in transaction.journal.excerpts(game.id, ["Remarked"], 1)]
    return [(each.by.name, each.text) for each in map(Remarked.model_validate_json, documents)]


def test_a_lords_words_open_a_numbered_scene(table):
    card = table(DIARY)
    assert "Сцена 1: 💀 Файтер (Аня)\nУкрасть дневник принцессы, а не то — саму принцессу" in card
    assert "Сцена 2" in table("Борис: /задание прочесть его вслух")


def test_replies_to_the_card_are_kept_in_silence_with_their_rolls(table):
    table(DIARY)
    assert table("Аня (reply): Лезу в окно, не нанимая никого") == []
    table("Мастер (reply): Окно заперто.")
    rolled = table("Аня (reply): /бросок к20 на взлом")
    assert remarks(table) == [
        ("Аня", "Лезу в окно, не нанимая никого"),
        ("Мастер", "Окно заперто."),
        ("Аня", rolled.text),
    ]


def test_a_scene_spans_turns_and_occupies_the_task_until_abandoned(table):
    assert "сцена 1 продолжается" in table(DIARY + "wait 49h")
    assert "ещё в сцене 1" in table("Аня: /сражаться")
    table("Аня: /отмена\nАня: /сражаться")
    assert (table.campaign.ventures, table.campaign.defenders()) == ([], ["fighter"])


def test_all_ready_asks_the_master_and_the_reward_closes_the_turn(table):
    assert "Ход закроется, как только вы решите" in table(DIARY + "Аня: /готов\nБорис: /готов")
    assert table.campaign.turn == 1
    summary = table("Мастер: /награда Аня 1 xp, +3 gold: Дневник у нас: там скучно")[-1].message.text
    assert "🎭 💀 Файтер (Аня): Дневник у нас: там скучно" in summary
    assert (table.campaign.turn, table.free) == (2, (30, 15, 15, 18))


def test_the_master_is_warned_before_experience_is_lost(table):
    assert "2 опыта сверх него сгорит" in table(
        DIARY + "Мастер: /награда Ане 3 опыта, +2 страха, предмет Дневник: ура"
    )
    assert table.campaign.lords["fighter"].level == 1
    table("Мастер: [Всё равно выдать 3]\nМастер: /статус")
    lord = table.campaign.lords["fighter"]
    assert (lord.level, lord.xp, table.free[0], table.campaign.trophies) == (2, 0, 32, [{"ru": "Дневник"}])


@pytest.mark.parametrize(
    ("text", "brought"),
    [
        ("Аня: молодец", "+1 опыта"),
        ("файтер 0 опыта, -2 власти", "−2 👑 навсегда"),
        ("Аня опыт 1, золото +3", "+1 опыта; +3 🪙 навсегда"),
        ("+3 🪙 и +1 💀 на два хода", "+1 опыта; +3 🪙, +1 💀 на 2 хода"),
        ("сцена 1 пленные 2 лучника и рыцарь", "+1 опыта; в плену 2 лучника, 1 рыцарь"),
        (
            "Аня предмет «Меч, что поёт», осквернение алтарь",
            "+1 опыта; трофей «Меч, что поёт»; осквернение (алтарь)",
        ),
    ],
)
def test_a_reward_is_read_as_typed(table, text, brought):
    assert f"↳ {brought}." in table(f"{DIARY}Мастер: /награда {text}")
    assert table.campaign.ventures == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Аня 4 опыта", "от 0 до 3"),
        ("Аня 2", "а чего?"),
        ("Аня 1 опыт и пряник", "пряник"),
        ("вор 1 опыт", "регент"),
    ],
)
def test_a_wrong_reward_gives_nothing(table, text, cause):
    assert cause in table(f"{DIARY}Мастер: /награда {text}")
    assert (len(table.campaign.ventures), table.free) == (1, (15, 15, 15, 15))


def test_a_reward_can_be_given_by_tapping(table):
    table(DIARY + "Мастер: /очередь\nМастер: [Награда: сцена 1]\nМастер: [+1 золото]\nМастер: [+1 золото]")
    assert "Вот это да" in table("Мастер (reply): Вот это да")
    assert table.free == (30, 15, 15, 17)


def test_motivation_for_some_turns_runs_out(table):
    table("Мастер: /награда Аня +5 золота на 2 хода\nМастер: /закрыть")
    assert table.free[3] == 20
    assert "вышел срок, теперь −5 🪙" in table("Мастер: /закрыть")
    assert table.free[3] == 15


def test_lords_go_together_and_share_the_experience(table):
    table(DIARY + "Борис: /задание с Аней\nМастер: /награда Аня 1 опыт")
    assert [lord.level for lord in table.campaign.lords.values()] == [2, 1, 2, 1]


def test_a_scenes_battle_is_fought_at_the_close_by_its_detachment(table):
    table(
        DIARY + "Мастер: /настройки без пауз\nАня: /нанять 4 гоблинов\n"
        "Мастер: /стычка Аня 1 ополченец\nАня: /отряд 2 гоблина"
    )
    assert "Наши потери в среднем" in table("Аня: /шансы")
    assert "Подземелье: Аня, 2 гоблина" in table("Мастер: /закрыть")
    assert [each.enemy for each in table.campaign.ventures] == [None]


def test_a_secret_scene_is_played_through_the_bot(table):
    opened = table("Аня (dm): задание подменить корону Мага")
    assert "подменить корону" in opened.to("Мастер")
    assert "Он спит" in table("Мастер (reply): Он спит").to("Аня")
    table("Мастер: /очередь\nБорис: /задание\nБорис: /приказы\nМастер: /закрыть")
    assert "нет" in table("Борис: /задание сцена 1")
    assert "корону" not in table.heard.to("group")
    assert "Он спит" not in table.heard.to("group")
