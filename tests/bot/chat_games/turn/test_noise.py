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
