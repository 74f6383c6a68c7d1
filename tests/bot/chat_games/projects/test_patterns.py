"""An idea's guess in the chat: accepted, mended, replaced and put together by tapping."""

from tests.bot.chat_games.projects.queries import (
    CLOSE,
    capacity,
    draft,
    entries,
    in_force,
    open_slot,
    proposals,
    raid,
    taps,
)

GAMBLE = (
    "Гадание на потрохах. кидаю д6 каждый ход, на шестёрке +2 знаний, на единице минус 2 страха, вот так вот"
)
CLEAVERS = "Аня: /ковать Ржавые тесаки. Неделю держал их в болоте)) кого зацепили, тот гниёт: по хиту в раунд"


def test_an_idea_is_filed_as_written_and_its_guess_runs_only_once_accepted(lords, rig):
    rig()
    assert "Похоже, правило такое" in lords(f"Вера: /ритуал {GAMBLE}").to("group")
    assert (proposals(lords), draft(lords).effect.clauses) == (["pending"], ())
    lords("Аня: [Всё верно]")
    assert draft(lords).effect.clauses == ()
    lords("Вера: [Всё верно]")
    assert (draft(lords).unread, draft(lords).guess) == ("", None)
    lords(f"Мастер: /одобрить 1\n{CLOSE}")
    assert capacity(lords) == (15, 15, 17, 15)


def test_an_approval_takes_no_guess_and_ends_it(lords):
    lords(f"Вера: /ритуал {GAMBLE}\nМастер: /одобрить 1")
    assert "уже не в ходу" in lords("Вера: [Всё верно]")
    assert (proposals(lords), draft(lords).effect.clauses) == (["approved"], ())


def test_slots_are_mended_by_taps_or_words_and_another_pattern_is_added(lords):
    lords(CLEAVERS)
    open_slot(lords, "Аня", "Сколько длится")
    lords("Аня: [Раундов: 3]")
    open_slot(lords, "Аня", "Кто: оружие")
    assert "не подходит" in lords("Аня (reply): табуретки")
    lords("Аня (reply): копья")
    if "📂 Все образцы" in lords("Аня: [Добавить]").buttons:
        lords("Аня: [Все образцы]")
    lords(taps("Аня", "Бонусы > Прибавка"))
    assert draft(lords).effect.clauses == ()
    lords("Аня: [Всё верно]")
    effect = draft(lords).effect
    assert (effect.holder.weapon, effect.statuses["poison"].lasts, len(effect.clauses)) == ("spear", 3, 2)


def test_what_was_understood_is_taken_without_the_rest(lords):
    lords("Вера: /ритуал Луна. Вся нежить получает +1 к попаданию. По ночам она воет.\nВера: [Всё верно]")
    assert (draft(lords).effect.holder.species, draft(lords).unread) == ("undead", "")
    lords("Аня: /доктрина Злость: +1 к урону. А ещё, прикиньте, у всех шкура дубеет: +1 к броне")
    lords(taps("Аня", "Только понятое > Всё верно"))
    assert (len(draft(lords).effect.clauses), draft(lords).unread) == (1, "")


def test_a_posts_card_carries_the_guess_under_its_one_button(lords):
    lords("Вера: /тренировка")
    card = lords(f"Вера: #ход Морвенна зевает. Ввожу ритуал {GAMBLE}").to("group")
    assert ("Похоже, правило такое" in card, card.buttons.count("✅ Всё верно")) == (True, 1)
    lords("Вера: [Всё верно]")
    assert (len(draft(lords).effect.clauses), draft(lords).unread) == (1, "")


def test_a_retold_stock_project_is_that_project_under_any_name(lords):
    lords(
        "Гена: /изобрести Едкий горшок. Боец тратит действие и швыряет его, у врагов падает защита на 1,"
        " а у кого стало 10 и меньше, тот теряет ещё 1 хит. В день выходит 1д6 горшков."
    )
    lords(f"Гена: [Всё верно]\n{CLOSE}")
    assert (proposals(lords), in_force(lords)) == (["withdrawn"], ["Кислотная бомба"])


def test_a_rule_is_made_by_tapping_alone_and_runs(lords, rig):
    rig()
    lords("Аня: /нанять гоблина\nБорис: /проект")
    lords(
        taps("Борис", "Правило кнопками > Бонусы > Прибавка > На сколько > +2 > Против кого > Только: люди")
    )
    lords(taps("Борис", "Всё верно > Пусть будет") + "\nМастер: [Одобрить]")
    raid(lords, "ополченца")
    assert entries(lords, "damage_roll")[0].damage == 8


def test_what_its_owner_gets_is_one_item(lords):
    lords("Борис: /зачаровать Кольцо силы. Владелец получает +2 к урону.")
    assert not draft(lords).effect.does_anything
    lords("Борис: [Всё верно]")
    assert (draft(lords).effect.held_by, draft(lords).effect.item.at_once) == ("carriers", 1)


BOMB = (
    "Метатели тратят один из своих ходов, чтобы швырнуть бомбу и снизить защиту врагов на {}. Если"
    " защита снижается до 10 и менее, существо теряет 1 хит. За один день производится 1d6 бомб."
)


def test_an_unnamed_stock_project_has_its_own_name_and_is_ordered_without_fuss(lords):
    receipt = lords(f"Гена: /изобрести {BOMB.format(1)}").to("group")
    assert ("Заявка №1 «Кислотная бомба»" in receipt, "другие числа" in receipt) == (True, False)
    receipt = lords("Гена: [Всё верно]")
    assert "заявка №1 закрыта" in receipt
    assert not any(it in receipt for it in ("заменяет", "отозвана", "Восстановить"))


def test_figures_that_a_stock_project_would_drop_are_pointed_out(lords):
    answer = lords(f"Гена: /изобрести {BOMB.format(2)}")
    for reader in ("group", "Мастер"):
        assert "другие числа: «чтобы швырнуть бомбу и снизить защиту врагов на 2»" in answer.to(reader)


def test_the_masters_card_of_a_guess_says_what_approving_now_would_do(lords):
    card = lords(f"Вера: /ритуал {GAMBLE}").to("Мастер")
    assert ("Если одобрить без этого, затея станет заметкой" in card, "не разобрал" in card) == (True, False)
    lords("Вера: /отозвать 1")
    assert "Если одобрить" not in lords("Вера: /заявка 1")


def test_an_idea_with_no_rule_is_named_by_its_words(lords):
    for words, name in [
        ("Распускаю в городе слух, что мэр носит парик.", "Слух"),
        ("У каждого взвода есть свой цвет носков.", "Цвет носков"),
        ("режем хлеб и молчим", "Хлеб"),
        ("My lord grew up on a beet farm.", "My lord grew…"),
    ]:
        assert f"ритуал «{name}»" in lords(f"Вера: /ритуал {words}")


def test_a_confirmed_guess_is_not_repeated_to_its_author_and_is_approved_at_one_tap(lords):
    answer = lords(f"Вера: /ритуал {GAMBLE}\nВера: [Всё верно]")
    assert ("Правило внесено" in answer.to("group"), "Я понял так" in answer.to("group")) == (True, False)
    assert "одобрена" in lords("Мастер: [Одобрить]")


def test_approving_an_idea_with_no_rule_says_that_it_is_a_note(lords):
    assert "Это заметка" in lords(f"Вера: /ритуал {GAMBLE}\nМастер: [Одобрить]").to("group")
