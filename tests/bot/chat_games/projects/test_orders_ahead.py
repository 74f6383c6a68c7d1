"""Orders about a project in the turn that creates it, and what the army is shown to fight with."""

ARROWS = "Борис: /зачаровать проклинающие стрелы"
RAID = "Мастер: /набег 2 ополченца\nМастер: /закрыть"


def test_standing_orders_name_a_project_that_starts_at_this_close(lords):
    lords(f"Борис: /нанять 2 скелета\n{ARROWS}")
    assert "Проклинающие стрелы — беречь" in lords("Аня: /тактика проклинающие стрелы беречь")
    assert "Проклинающие стрелы — всегда" in lords("Борис: /применить проклинающие стрелы всегда")
    lords(RAID)
    assert lords.campaign.tactics.orders.abilities == {"cursed_arrows": "on"}


def test_an_order_about_a_project_that_never_starts_does_no_harm(lords):
    lords(f"Борис: /нанять 2 скелета\n{ARROWS}\nАня: /тактика проклинающие стрелы всегда\nБорис: /тренировка")
    assert "Проклинающие" not in lords("Аня: /тактика")
    assert "Итоги хода" in lords(RAID)


def test_a_secret_project_is_not_named_to_the_group(lords):
    lords("Борис (dm): /зачаровать проклинающие стрелы")
    told = lords("Борис (dm): /тактика проклинающие стрелы всегда")
    assert not any("Проклинающие" in each.message.text for each in told if each.to == "group")
    assert "Проклинающие" not in lords("Аня: /тактика")
    assert lords.campaign.tactics.orders.abilities == {"cursed_arrows": "on"}


def test_gear_is_assigned_before_it_is_made(lords):
    lords("Борис: /нанять 2 гоблина\nБорис: /зачаровать ледяная скорбь")
    lords("Борис: /снарядить ледяная скорбь гоблинам")
    lords("Мастер: /закрыть")
    assert lords.campaign.projects.in_force["frost_sorrow"].carriers == ("goblin",)


def test_the_army_is_shown_as_it_fights(lords):
    lords("Аня: /нанять 2 крысы, гоблина\nАня: /ковать мечи +1 к урону")
    lords("Вера: /ритуал Пост: крысы получают -1 хит\nМастер: /одобрить 1\nМастер: /закрыть")
    army = lords("Аня: /армия")
    assert "крысы · ❤️ 1 · 🛡 10 · занято" in army
    assert "❤️ 5 · 🛡 11 · +1 к урону" in army


def test_the_undead_can_be_told_not_to_rise_and_a_lord_cannot_refuse_the_pain_bridge(lords):
    assert "не вставать из мёртвых" in lords("Аня: /тактика зомби не вставать")
    lords("Аня: /тактика undead off")
    assert lords.campaign.tactics.orders.abilities == {"undead": "off"}
    assert "согласия не спрашивает" in lords("Аня: /тактика не согласен на мост боли")


def test_the_report_and_the_summary_count_the_levels_of_those_who_rose(lords, rig):
    lords("Аня: /нанять зомби\nМастер: /правка Аня уровень 3: так надо\nАня: /drill\nМастер: /закрыть")
    # The zombie kills one, the other two kill it, and the new one kills them.
    rig(20, 6, 20, 6, 20, 6)
    told = lords("Мастер: /набег 3 ополченца\nМастер: /закрыть")
    assert "в могиле остаётся 1 уровень" in told
    assert "Восстали: 1 зомби (−1 ур.)" in told
    assert "Наши потери: нет" not in told


def test_a_creature_that_spits_is_a_shooter_in_the_formation_and_in_orders(lords):
    lords("Борис: /зачаровать Плевун: существо 1 УС, 5 хитов, броня 10, цена 4, плюётся кислотой")
    lords("Мастер: /одобрить 1\nМастер: /закрыть\nБорис: /нанять плевуна и 2 гоблинов")
    assert "2-й эшелон (размер 1): Плевун" in lords("Борис: /строй")
    assert "Плевун: " in lords("Борис: /тактика стрелки: бить слабых")
