"""The rulebook's twelve, from the order in the chat to what they do."""

import pytest

from tests.bot.chat_games.projects.queries import (
    CLOSE,
    capacity,
    entries,
    in_force,
    last_battle,
    proposals,
    raid,
)


@pytest.mark.parametrize(
    ("order", "name"),
    [
        ("Аня: /доктрина «Веселье!»", "Веселье"),
        ("Аня: !доктрину тактикульности", "Тактикульность"),
        ("Аня: /doctrine индивидуальнось", "Индивидуальность"),
        ("Аня: /проект веселье", "Веселье"),
        ("Вера: /ritual lust and debauchery", "Похоть и разврат"),
        ("Борис (dm): зачаровать ледяную скорбь", "Ледяная скорбь"),
        ("Борис: /зачаровать стрелы", "Проклинающие стрелы"),
        ("Гена: /изобрести ловушку с кольями", "Ловушка с кольями"),
        ("Гена: [Проект]\nГена: [Супермагнит]\nГена: [Взять]", "Супермагнит"),
    ],
)
def test_a_stock_project_needs_no_approval_and_is_in_force_from_the_close(lords, order, name):
    assert f"«{name}»" in lords(order)
    assert in_force(lords) == []
    assert f"«{name}»" in lords(CLOSE).to("group")
    assert (in_force(lords), proposals(lords)) == ([name], [])


def test_tactics_let_a_dull_creature_follow_a_conditional_order_with_no_roll(lords, rig):
    rig()
    lords("Аня: /нанять зомби\nАня: /тактика если ранены, бить слабых")
    raid(lords, "ополченца")
    assert entries(lords, "discipline")
    lords(f"Аня: /доктрина тактикульность\n{CLOSE}")
    assert "зомби" not in lords("Аня: /тактика")
    raid(lords, "ополченца")
    assert not entries(lords, "discipline")


def test_individuality_turns_a_1_on_a_neighbour_and_levels_a_killer(lords, rig):
    lords(f"Аня: /нанять 2 гоблинов\nАня: /доктрина индивидуальность\n{CLOSE}")
    lords("Мастер: /правка файтер уровень 3: так")
    rig()
    assert "«Индивидуальность»: опыт получили: 1 гоблин; новый уровень: 1 гоблин" in raid(lords, "ополченца")
    assert [each.level for each in lords.campaign.army] == [2, 1]
    lords("Аня: /тактика не тратить кубики")
    rig(1)
    raid(lords, "ополченца")
    assert entries(lords, "damage_roll")[0].target == "c2"


def test_merriment_adds_the_defeated_over_the_victors_rounding_halves_up_and_a_defeat_takes_it_away(
    lords, rig
):
    rig()
    lords(f"Аня: /нанять 2 гоблинов\nАня: /доктрина веселье\n{CLOSE}")
    assert "«Веселье»: +2 💀, +2 👑, +2 🗞, +2 🪙 навсегда" in raid(lords, "3 ополченца насмерть")
    assert capacity(lords) == (17,) * 4
    lords("Аня: /тактика бежать")
    raid(lords, "2 ополченца")
    assert capacity(lords) == (16,) * 4


def test_each_victim_gives_one_of_the_chosen_motivation_until_the_turn_ends(lords):
    lords(f"Вера: /нанять 3 гоблинов\nВера: /ритуал жертвоприношения\n{CLOSE}")
    assert "на алтаре 2 гоблина; вернулось 6 🪙; +2 👑 до конца хода 2" in lords(
        "Вера: /принести в жертву двух гоблинов ради власти"
    )
    assert (lords.free, lords.army) == ((15, 17, 15, 12), {"goblin": 1})
    assert "раз в ход" in lords("Вера: /применить жертвоприношения страх гоблина")
    assert "«Жертвоприношения», срок вышел: −2 👑" in lords(CLOSE)
    assert capacity(lords) == (15,) * 4


def test_a_sacrifice_by_buttons_kills_nobody_until_the_last_press_and_the_owners_word(lords):
    lords(f"Аня: /нанять 3 гоблинов\nВера: /ритуал жертвоприношения\n{CLOSE}")
    lords("Вера: /ход\nВера: [Обряд]\nВера: [Жертвоприношения]\nВера: [Страх]")
    lords("Вера: [1 гоблин]\nВера: [1 гоблин]")
    assert "Аня, нужно ваше слово" in lords("Вера: [Совершить]")
    assert lords.army == {"goblin": 3}
    lords("Аня: [Разрешить]")
    assert (lords.army, capacity(lords)) == ({"goblin": 1}, (17, 15, 15, 15))


@pytest.mark.parametrize("words", ["гоблинов", "", "страх", "всех гоблинов"])
def test_a_sacrifice_that_leaves_anything_open_is_asked_about(lords, words):
    lords(f"Вера: /нанять 3 гоблинов\nВера: /ритуал жертвоприношения\n{CLOSE}")
    assert lords(f"Вера: /применить жертвоприношения {words}").buttons
    assert lords.army == {"goblin": 3}


def test_prisoners_go_to_the_altar_by_that_name(lords):
    lords(f"Вера: /ритуал жертвоприношения\nМастер: /награда Вера 2 пленных ополченца\n{CLOSE}")
    lords("Вера: /применить жертвоприношения страх, всех пленных")
    assert (capacity(lords)[0], lords.campaign.prisoners) == (17, [])


def test_debauchery_lowers_needs_in_peace_blunts_the_battle_and_its_deficit_is_forecast(lords, rig):
    lords(f"Аня: /нанять 2 гоблинов\nВера: /ритуал похоть и разврат\n{CLOSE}")
    assert lords.free == (15, 15, 15, 11)
    assert "«Похоть и разврат»: дни праздности: 2" in lords(CLOSE)
    assert lords.free == (15, 15, 15, 13)
    lords("Мастер: /отнять 15 страха, 15 власти, 15 знаний, 11 золота")
    assert "не хватит 2 🪙" in lords("Аня: /мотивация")
    rig()
    raid(lords, "ополченца")
    assert {each.damage for each in entries(lords, "damage_roll", "c")} == {6 - 2}
    assert lords.free[3] == -2


def test_unholy_chants_give_knowledge_once_for_each_desecration(lords):
    lords(f"Вера: /ритуал нечестивые песнопения\n{CLOSE}")
    assert "«Нечестивые песнопения»: +1 🗞 навсегда" in lords("Мастер: /отметить осквернение алтарь Зари")
    assert "второй раз не считается" in lords("Мастер: /осквернить Алтарь зари")
    assert "только мастер" in lords("Вера: /осквернить колодец")
    lords("Мастер: /отметить\nМастер: [Осквернение]\nМастер (reply): мощи")
    lords("Мастер: /награда Вера осквернение «часовня»")
    assert capacity(lords) == (15, 15, 18, 15)


def test_cursed_arrows_take_dice_instead_of_hp_when_the_archers_are_told_to(lords, rig):
    rig()
    lords("Аня: /нанять скелета и 2 гоблинов\nБорис: /зачаровать проклинающие стрелы")
    lords("Борис: /тактика проклинающие стрелы всегда")
    raid(lords, "3 ополченца")
    assert entries(lords, "dice_given", "e")[0].amount == -6
    assert "Проклинающие стрелы — беречь" in lords("Борис: /тактика проклинающие стрелы беречь")
    assert "Проклинающие стрелы — никогда" in lords("Борис: /tactics cursed arrows never")
    lords("Борис: /тактика стрелы всегда")
    lords("Борис: /тактика\nБорис: [Умения]\nБорис: [Проклинающие стрелы]\nБорис: [Никогда]")
    raid(lords, "3 ополченца")
    assert not entries(lords, "dice_given")


def test_frost_sorrow_is_one_sword_that_freezes_for_as_many_rounds_in_the_hands_it_is_given_to(lords, rig):
    rig()
    lords(f"Аня: /нанять 2 гоблинов\nБорис: /зачаровать ледяная скорбь\n{CLOSE}\nАня: /сражаться")
    assert "В бой понесут: 💀 Файтер" in lords("Борис: /снарядить")
    assert "В бой понесут: 1 гоблин" in lords("Борис: /вручить ледяную скорбь гоблинам")
    assert "«Ледяная скорбь»" in lords.heard.to("group")
    lords("Аня: /сражаться дубиной")
    raid(lords, "паладина")
    frozen = entries(lords, "status_gained", "e")
    assert [(each.status, each.by) for each in frozen] == [("frost_sorrow.frozen", "c1")]
    assert "уже действует" in lords("Борис: /зачаровать ледяная скорбь")


def test_poisoned_air_harms_every_enemy_and_costs_knowledge_for_good(lords, rig):
    rig()
    lords(f"Борис: /зачаровать отравление воздуха\n{CLOSE}\nБорис: /применить отравление воздуха")
    lords("Борис: [Выйти на бой и применить]")
    assert "«Отравление воздуха»: −1 🗞 навсегда" in raid(lords, "9 ополченцев")
    outcome = last_battle(lords).outcome
    assert (outcome.winner, outcome.rounds, capacity(lords)[2]) == ("dungeon", 1, 2 * 15 - 1)


@pytest.mark.parametrize(
    "order",
    [
        "Борис: [Моё действие]\nБорис: [Отравление воздуха]\nБорис: [Как обычно]",
        "Борис: /применить отравление",
    ],
)
def test_a_spell_can_be_cast_in_a_pause(lords, rig, order):
    rig(then=2)
    lords(f"Борис: /зачаровать отравление воздуха\nМастер: /настройки вживую\n{CLOSE}\nБорис: /сражаться")
    raid(lords, "2 ополченца")
    assert "«Отравление воздуха» у нас" in lords(order)


def test_one_spike_trap_is_made_a_day_and_destroys_the_enemy_who_steps_in(lords, rig):
    rig()
    assert "сделано 1; на складе: 1" in lords(f"Аня: /нанять 2 гоблинов\nГена: /изобрести ловушку\n{CLOSE}")
    assert "«Ловушка с кольями» у нас: убивает 1" in raid(lords, "паладина")
    assert "на складе: 1" in lords("Гена: /эффекты")


def test_a_d6_of_acid_bombs_is_made_a_day_and_each_corrodes_a_rank(lords, rig):
    rig(4)
    assert "сделано 4" in lords(f"Аня: /нанять 2 гоблинов и крысу\nГена: /изобрести кислотную бомбу\n{CLOSE}")
    assert "В бой понесут: 2 гоблина" in lords("Гена: /снарядить гоблинов бомбами")
    assert "на складе: 8" in raid(lords, "3 ополченца")
    assert len(entries(lords, "status_gained", "e")) == 2 * 3


def test_the_supermagnet_draws_every_arrow_and_takes_no_harm(lords, rig):
    rig()
    lords("Аня: /нанять 3 гоблинов\nГена: /изобрести супермагнит")
    raid(lords, "6 лучников")
    shots = entries(lords, "damage_roll", "e")
    assert {(each.target, each.damage) for each in shots} == {("supermagnet-1", 0)}


def test_a_forge_step_by_buttons_serves_its_weapon_and_stops_at_the_limit(lords, rig):
    lords("Аня: /нанять гоблина и багбира")
    for _ in range(2):
        lords(f"Аня: /ковать\nАня: [Меч]\nАня: [+1 к урону]\n{CLOSE}")
    menu = lords("Аня: /ковать мечи")
    assert ("уже +2 к урону" in menu, "+1 к урону" in menu.buttons) == (True, False)
    rig()
    raid(lords, "паладина")
    assert {each.who: each.damage for each in entries(lords, "damage_roll", "c")} == {"c1": 8, "c2": 6}
    assert proposals(lords) == []


def test_a_rewarded_stock_item_is_real_but_nobody_makes_more_until_it_is_invented(lords):
    assert "На склад: «Ловушка с кольями»" in lords("Мастер: /награда Аня предмет «ловушка с кольями»")
    lords(CLOSE)
    assert "на складе: 1" in lords("Аня: /эффекты")
    assert "на складе: 2" in lords(f"Гена: /изобрести ловушку\n{CLOSE}")
    lords("Мастер: /награда Аня предмет: Ледяная скорбь")
    assert "склад полон" in lords("Мастер: /награда Аня предмет: Ледяная скорбь")
    assert lords.campaign.trophies == []


def test_a_project_of_another_class_or_craft_is_not_ordered(lords):
    assert "ремесло другого Лорда: 💀 Файтер" in lords("Борис: /доктрина веселье")
    assert "из другого ремесла" in lords("Аня: /ковать супермагнит")
    assert [lord.strategy for lord in lords.campaign.lords.values()] == [None] * 4


def test_the_cleric_names_the_cult(lords):
    assert "Отныне культ зовётся «Свидетели <b>Конца</b>»" in lords("Вера: /культ «Свидетели <b>Конца</b>»")
    assert "Свидетели <b>Конца</b>" in lords("Вера: /ритуал")
    lords("Аня: /культ Аня")
    assert lords.campaign.projects.cult == "Свидетели <b>Конца</b>"
