"""What the scouts and the trial say of the Order, when the season does not run its usual course."""

import pytest


@pytest.fixture
def hunted(chat):
    """Turn 4, whose raid hunts goblins."""
    chat("Мастер: /новая\nАня: /играть вор\nМастер: /начать\nМастер: /выдать 300 золота")
    chat("Аня: /нанять 40 гоблинов" + "\nМастер: /закрыть" * 3)
    return chat


def test_old_news_is_not_told_again_and_no_lesson_is_listed_for_a_raid_that_will_not_come(hunted):
    assert "Нового Орден не придумал. К следующему ходу ждите: охота на гоблинов" in hunted(
        "Мастер: /закрыть"
    )
    hunted("Мастер: /настройки набеги нет\nМастер: /настройки сезон без конца")
    assert "Набегов не предвидится" in (card := hunted("Аня: /разведка"))
    assert "Охота" not in card
    hunted("Мастер: /настройки сезон 6\nМастер: /закрыть")
    assert "))" not in hunted("Мастер: /набег 2 рыцаря 2 уровня насмерть")
    assert "2 рыцаря (ур. 2) · не отступят" in (card := hunted("Аня: /разведка"))
    assert "Следующий набег" not in card
    assert "Охота" not in card


def test_a_delayed_raid_is_the_next_one(hunted):
    hunted("Аня: /проект Указатели: набег откладывается на 1 ход\nАня: [Всё верно]\nМастер: /одобрить 1")
    hunted("Мастер: /закрыть\nМастер: /закрыть\nАня: /применить Указатели")
    assert "Следующий набег — на ходу 7" in (card := hunted("Аня: /разведка"))
    assert card.text.count("Охота на гоблинов") == 1


def test_a_raid_on_the_eve_of_another_does_not_hide_the_warning(hunted):
    hunted("Аня: /проект Указатели: набег откладывается на 1 ход\nАня: [Всё верно]\nМастер: /одобрить 1")
    hunted("Мастер: /закрыть\nМастер: /закрыть\nАня: /применить Указатели")
    hunted("Мастер (dm): /лист Армия: 40 гоблинов 3 уровня\nМастер (dm): [Всё верно]")
    for told in (hunted("Мастер: /закрыть"), hunted("Аня: /разведка")):
        (warning,) = (line for line in told.text.splitlines() if "К следующему ходу ждите" in line)
        assert "ветераны" in warning
        assert "охота" not in warning
        assert "На ходу 8 будет ещё один набег" in told
    assert "На ходу 8 будет ещё один набег" in hunted("Мастер: /набег 2 ополченца")
    assert "Охота" not in hunted("Аня: /разведка")


def test_the_trial_of_a_third_bonus_says_that_it_will_be_copied(chat):
    chat("Мастер: /новая\nАня: /играть вор\nМастер: /начать\nАня: /нанять 3 гоблина")
    chat("Мастер: /настройки набеги нет")
    for number, bonus in enumerate(["броне", "урону", "попаданию"], start=1):
        told = chat(f"Аня: /проект Штука {bonus}: все миньоны получают +1 к {bonus}")
        assert ("Орден скопирует" in told) == (number == 3)
        chat(f"Мастер: /одобрить {number}\nМастер: /закрыть")


def test_a_mission_that_fails_again_is_told_in_other_words(chat):
    chat("Мастер: /новая\nАня: /играть файтер\nМастер: /начать\nМастер: /настройки набеги нет")
    chat("Мастер: /настройки передышки нет")
    offer = next(each for each in chat.campaign.board if any(each.enemies))
    way = next(number for number, enemy in enumerate(offer.enemies, start=1) if enemy)
    failures = []
    for _ in range(2):
        chat("Мастер: /закрыть" if failures else "Аня: /статус")
        told = chat(f"Аня: /задание {offer.number} {way}\nМастер: /закрыть")
        failures += [line for line in told.text.splitlines() if line.startswith("❌")]
    assert ["Грабли те же" in line for line in failures] == [False, True]
