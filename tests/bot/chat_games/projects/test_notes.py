"""Projects that are only notes to the master."""

import pytest

from bot.parsing.projects.note_moment import moment_in

FOG = "Борис: /зачаровать Морок: герои видят своих бабушек{}\nМастер: /одобрить 1\nМастер: /закрыть"
UNRULED = "По заметке «Морок» решения мастера не было"


def test_using_a_note_asks_the_master_and_the_players_learn_of_silence(lords):
    assert "Это заметка: решать будет мастер" in lords(FOG.format(""))
    assert "Морок — 📝 заметка" in lords("Аня: /эффекты")
    assert "📝 Морок" in lords("Борис: /применить").buttons
    used = lords("Борис: /применить морок")
    assert ("я спросил мастера" in used, "применяет это сейчас" in used) == (True, True)
    assert "уже было" in lords("Борис: /применить морок")
    assert "бабушек" in lords("Мастер (dm): /очередь")
    assert UNRULED in lords("Мастер: /закрыть")
    assert UNRULED not in lords("Мастер: /закрыть")


@pytest.mark.parametrize(
    "ruling",
    ["(dm): [Учтено]", ": /учтено Морок: все плачут", ": /поправка врагам -1 к урону", ": /выдать 2 золота"],
)
def test_a_note_that_was_ruled_on_is_not_complained_of(lords, ruling):
    lords(FOG.format("") + "\nБорис: /применить морок")
    lords(f"Мастер{' ' * ruling.startswith('(')}{ruling}")
    assert UNRULED not in lords("Мастер: /закрыть")


def test_a_note_about_a_battle_lapses_with_the_battle(lords):
    lords(FOG.format("") + "\nАня: /нанять 5 гоблинов\nМастер: /набег 1 ополченец")
    assert UNRULED in lords("Мастер: /закрыть")


def test_a_note_for_each_turn_comes_each_turn_and_waits_until_its_close(lords):
    opened = lords(FOG.format(" каждый ход"))
    assert ("решать вам" in opened, UNRULED in opened) == (True, False)
    assert UNRULED in lords("Мастер: /закрыть")
    assert "🎩 «все плачут»" in lords("Мастер: /учтено морок: все плачут")
    assert "бабушек" not in lords("Мастер (dm): /очередь")
    assert "без решения сейчас нет" in lords("Мастер: /учтено")


@pytest.mark.parametrize(
    ("words", "moment"),
    [
        ("Каждый ход бесы воруют ложки", "turn_start"),
        ("в конце каждого хода все поют", "turn_end"),
        ("Перед каждым боем гадаем", "deployed"),
        ("каждый ход, после боя, делим сапоги", "battle_over"),
        ("не перед боем, а после битвы", "battle_over"),
        ("we sing after each battle", "battle_over"),
        ("обходим каждый проход", None),
    ],
)
def test_a_notes_own_words_set_its_moment(words, moment):
    assert moment_in(words) == moment
