"""Orders that are easily taken for others: each is carried out as meant, or asked about."""

from datetime import timedelta

import pytest

from engine.campaign.state import tally

RAID = "Мастер: /набег 3 рыцаря, 4 ополченца\n"


@pytest.fixture
def season(chat):
    chat("Оля: /новая\nОля: /играть файтер\nДима: /играть маг\nОля: /начать")
    return chat


@pytest.fixture
def cells(chat):
    """Three militia and a hound are held."""
    chat("Оля: /новая\nОля: /играть файтер\nОля: /начать\nОля: /нанять 3 багбиров")
    chat("Оля: /правка пленные 3 ополченца: взяты\nОля: /правка пленные 1 гончая: взята")
    return chat


def task_of(table, seat="mage"):
    task = table.campaign.lords[seat].task
    return task and (task.kind, task.number)


def raiders(table):
    return [{band.species: band.count for band in wave.bands} for wave in table.campaign.raid]


def test_a_deadline_that_is_put_off_or_brought_forward_leaves_the_pace_alone(table):
    pace = table.campaign.settings.pace
    for text, hours in [
        ("срок +1 день", 24),
        ("срок + 12ч", 12),
        ("deadline +1 day", 24),
        ("срок продлить на 12 часов", 12),
        ("срок на день позже", 24),
        ("срок ещё 2 часа", 2),
        ("перенеси срок на сутки", 24),
        ("продлить на час позже", 1),
        ("срок на 2 часа раньше", -2),
        ("срок -3ч", -3),
    ]:
        before = table.campaign.clock.deadline
        table(f"Мастер (dm): {text}")
        assert table.campaign.clock.deadline - before == timedelta(hours=hours), text
    assert table.campaign.settings.pace == pace


def test_a_plus_between_two_lengths_adds_them_up(table):
    table("Мастер: /срок 1 день + 12 часов")
    assert table.campaign.settings.pace == timedelta(hours=36)


def test_a_mission_is_taken_with_its_approach_in_other_words(season):
    for text, approach in [
        ("гримуар, оплачу штраф", 2),
        ("6, расскажу чем кончится", 0),
        ("просроченный гримуар: разогнать зал", 1),
        ("гримуар 3", 2),
    ]:
        season(f"Дима (dm): задание {text}")
        offer = next(each for each in season.campaign.board if each.number == 6)
        assert (task_of(season), offer.approach) == (("mission", 6), approach), text


def test_what_may_be_a_mission_opens_no_scene_unasked(season):
    for text, button in [
        ("6, спою ему песню", "Оплатить его штраф"),
        ("6, расскажу анекдот", "Оплатить его штраф"),
        ("гримуар, не оплачу штраф", "Оплатить его штраф"),
        ("расскажу чем кончится", "Оплатить его штраф"),
        ("псарня", "🗺 Задание"),
        ("псарня, рявкну на собак", "🗺 Задание"),
        ("19, как получится", "🗺 Задание"),
    ]:
        assert {button, "🎭 Открыть свою сцену"} <= set(season(f"Дима (dm): задание {text}").buttons), text
        assert task_of(season) is None


def test_a_scene_that_was_asked_about_keeps_its_words(season):
    season("Дима (dm): /задание 6 гномов, и кто из них вор?\nДима: [Открыть свою сцену]")
    assert [each.text for each in season.campaign.ventures] == ["6 гномов, и кто из них вор?"]


def test_a_friends_mission_is_joined(season):
    season("Оля: /задание дань 1")
    for line in [
        "Дима: [Пойти вместе]",
        "Дима (dm): иду с Олей",
        "Дима (dm): помогу Оле с заданием",
        "Дима (dm): пойду вместе с файтером на задание дань",
        "Дима: /присоединиться к Оле",
    ]:
        season(line)
        assert task_of(season) == ("mission", 1), line
        season("Дима: /отмена задания")


def test_joining_a_friend_who_goes_elsewhere_is_asked_about(season):
    assert "никуда не собирается" in season("Дима (dm): иду с Олей на мост")
    assert "Дань с Малых Грязей" in season("Оля: /задание дань 1\nДима (dm): пойду вместе с Олей на мост")
    season("Дима (dm): не иду с Олей\nДима (dm): иду с Олей?")
    assert task_of(season) is None
    season("Дима (dm): иду с Олей на мост\nДима: [Пойти вместе]")
    assert task_of(season) == ("mission", 1)


def test_a_secret_mission_is_not_given_away_to_whoever_asks_to_join(season):
    assert "Дань" not in season("Оля (dm): задание дань 1\nДима (dm): иду с Олей на мост")


def test_a_raid_is_added_to_and_taken_from(table):
    for text, waves in [
        ("набег добавь 2 лучников", [{"knight": 3, "militia": 4, "archer": 2}]),
        ("добавь рыцаря в набег", [{"knight": 4, "militia": 4}]),
        ("набег рыцаря добавь", [{"knight": 4, "militia": 4}]),
        ("набег добавь потом 2 лучников", [{"knight": 3, "militia": 4}, {"archer": 2}]),
        ("набег убрать 2 рыцарей", [{"knight": 1, "militia": 4}]),
        ("убери рыцарей из набега", [{"militia": 4}]),
        ("набег -3 рыцаря, +1 лучник", [{"militia": 4, "archer": 1}]),
        ("набег -3 рыцаря, -4 ополченца", []),
        ("набег -5 рыцарей", [{"knight": 3, "militia": 4}]),
        ("набег 1 рыцарь, потом ещё 2 лучника", [{"knight": 1}, {"archer": 2}]),
    ]:
        table(f"{RAID}Мастер (dm): {text}")
        assert raiders(table) == waves, text


def test_a_question_about_a_change_of_the_raid_keeps_the_rest_of_it(table):
    table(RAID + "Мастер: /набег убери рыцаря, добавь 2 лучников и бубубу\nМастер: [Только]")
    assert raiders(table) == [{"knight": 2, "militia": 4, "archer": 2}]


def test_a_question_about_a_hidden_raider_keeps_it_hidden(table):
    table("Мастер (dm): набег 4 ополченца, тайно 2 рыцаря и бубубу\nМастер: [Только]")
    assert [(band.species, band.hidden) for band in table.campaign.raid[0].bands] == [
        ("militia", False),
        ("knight", True),
    ]


def test_hidden_raiders_are_not_counted_aloud(table):
    table("Мастер (dm): набег 1 рыцарь, тайно 5 рыцарей")
    assert "таких в набеге 1" in table("Мастер: /набег убери 9 рыцарей")


def test_a_menu_that_asks_whom_takes_a_typed_answer(table):
    table(RAID + "Мастер: /набег\nМастер: [Добавить врагов]\nМастер (reply): 2 лучника")
    assert raiders(table) == [{"knight": 3, "militia": 4, "archer": 2}]
    assert "Борис" in table("Мастер: /награда 1 опыт\nМастер (reply): Борису")
    assert table.campaign.lords["mage"].level == 2


def test_prisoners_are_recruited_and_released_by_the_words_on_their_buttons(cells):
    cells("Оля: /завербовать ополченца\nОля: /отпустить ополченца")
    assert (cells.army["militia"], tally(cells.campaign.prisoners)["militia"]) == (1, 1)
    cells("Оля: /нанять ополченца и крысу\nОля (reply): да")
    assert (cells.army["militia"], cells.army["giant_rat"]) == (2, 1)
    assert "Кого завербовать?" in cells("Оля: /завербовать")
    army = cells.army
    assert "Уволить: 1 багбир" in cells("Оля: /отпустить багбира")
    cells("Оля: /отпустить\nОля (reply): всех")
    assert (cells.army, cells.campaign.prisoners) == (army, [])


def test_a_hire_that_spends_the_pool_is_offered_and_takes_one_press(season):
    for text in ["нанять всех на кого хватит", "нанять на все", "hire everyone we can afford", "нанять"]:
        answer = season(f"Дима (dm): {text}")
        answer = season("Дима: [На всю мотивацию]") if text == "нанять" else answer
        assert answer.buttons[0] == "Нанять за 14 💀 + 15 👑 + 15 🗞 + 15 🪙", text
    assert not season.army
    season("Дима: [Нанять за]")
    assert season.free == (1, 0, 0, 0)
    assert "больше некого" in season("Дима (dm): Наймите всех, на кого хватит")


def test_the_hire_that_spends_the_pool_starts_no_feud(table):
    table("Аня: /нанять оборотня\nМастер: /выдать 2 власти\nАня: /нанять на все")
    table("Аня (reply): да")
    # Only a bat, whom the werewolf hates, would take the power that is left.
    assert (table.free[1], "giant_bat" in table.army) == (3, False)


def test_a_word_from_the_forges_menu_is_no_invention(table):
    for text in ("доспехи", "броню", "armour"):
        assert "+1 к броне" in table(f"Аня: /ковать {text}").buttons
    assert "Что придумывали другие" in table("Аня: /ковать примеры")


def test_what_a_reward_is_for_is_its_story(table):
    for text, story, gold in [
        ("Ане +1 золото за сцену", "За сцену", 16),
        ("Ане за победу над 3 рыцарями +2 золота", "За победу над 3 рыцарями", 18),
        ("Аня 1 gold for 2 turns for courage", "For courage", 19),
        ("Ане 1 золото за кражу 100 золота", "Не понял", 19),
        ("Ане за храбрость", "Награда", 19),
    ]:
        assert story in table(f"Мастер: /награда {text}")
        assert table.free[3] == gold, text


def test_everyday_phrases_get_their_answer(table):
    table("Мастер: /закрыть\nМастер: /набег 1 ополченец\nБорис: /ход")
    for text, same in [
        ("я проспал, что было?", "/пропущенное"),
        ("проспала", "/пропущенное"),
        ("what should I do?", "/ход"),
        ("what do I do", "/ход"),
    ]:
        assert table(f"Борис (dm): {text}").text == table(f"Борис (dm): {same}").text
    assert "Против: 1 ополченец" in table("Борис (dm): сколько у нас шансов?")
    table("Борис (dm): I'll fight too")
    assert table.campaign.lords["mage"].task.kind == "fight"


def test_a_trait_or_a_stock_project_named_alone_is_offered(table):
    table("Борис (dm): хочу регенерацию и полет\nБорис (dm): да")
    assert table.campaign.lords["mage"].picks == ("regeneration", "flight")
    assert "приказ записан" in table("Борис (dm): отравление воздуха\nБорис (dm): да")
    assert "Подтверждать сейчас нечего" in table("Борис (dm): всё верно")


def test_a_correction_is_offered_beside_what_stands(table):
    table("Борис: /нанять беса\nМастер: /правка маг уровень 3: чтобы было чему учить")
    answer = table("Борис (dm): тренировка\nБорис (dm): нет, лучше не тренировка а муштра")
    assert "пока в силе: тренировка" in answer
    assert answer.orders == ["drill"]
    table("Борис (dm): нанять не 3, а 2 гоблинов\nБорис (dm): да")
    assert table.army == {"imp": 1, "goblin": 2}
    assert not table("Борис (dm): не нанимай крыс, зомби").buttons


def test_a_typed_back_is_obeyed_even_where_a_description_is_awaited(table):
    menu = table("Борис (dm): нанять")
    assert table("Борис: [Гоблин]\nБорис (dm): назад").text == menu.text
    assert table("Борис: /зачаровать\nБорис (reply): назад").text == table("Борис: /ход").text


def test_a_value_is_not_taken_for_a_modifier(table):
    assert "со знаком" in table("Мастер: /поправка гоблинам броню 12")
    assert "+2 к броне" in table("Мастер: /поправка гоблинам броню на 2")
