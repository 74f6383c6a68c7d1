from tests.benchmarks.noise import play_season


def test_a_turn_of_four_has_short_receipts_and_rings_once():
    season = play_season(seed=1)
    next(season)  # the first turn's receipts also teach its steps
    turn = next(season)
    assert max(len(each.lines) for each in turn if each.addressee) == 2
    assert [each.lines[0].text for each in turn if each.rings] == ["📖 Итоги хода 2"]


def test_a_great_battle_is_told_in_brief_and_in_full_on_request(table):
    table(
        "Мастер: /выдать 300 каждой\nАня: /нанять 9 гоблинов, 9 скелетов, 9 пауков, 9 крыс\nАня: /сражаться"
    )
    told = table(
        "Мастер: /набег 20 ополченцев, 9 лучников, 5 рыцарей\nМастер: /настройки паузы нет\nМастер: /закрыть"
    )
    assert "Победа за" in told
    assert "Потери врага" not in told
    in_full = table("Борис: [Подробно]")
    assert "Потери врага" in in_full


def test_what_a_short_receipt_leaves_out_is_one_tap_away(chat):
    chat("Мастер: /новая\nАня: /играть файтер\nБорис: /играть маг\nМастер: /начать")
    assert "Успех: +1 опыта" in chat("Аня: /задание 1 1\nАня: [Награда]")
    assert "заморозить" in chat("Борис: /проект ледяная скорбь\nБорис: [Что это даёт]")
    assert "стрела отнимает" in chat("Борис: Стратегия: проклинающие стрелы\nБорис: [Что это даёт]")


def test_a_weapon_for_a_sortie_does_not_repeat_the_sortie(table):
    table("Аня: /задание подкупить звонаря\nМастер: /стычка Аня 1 рыцарь")
    armed = table("Аня: /оружие копьё")
    assert "копьё" in armed
    assert "Шанс победы" in armed
    assert "сцена" not in armed
