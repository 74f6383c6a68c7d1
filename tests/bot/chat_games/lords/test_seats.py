"""The set-up card, and what a newcomer is told before the first turn."""

import pytest

SEATS = ("файтер", "клирик", "маг", "вор")


def test_receipts_before_the_start_offer_the_next_step_without_saying_to_wait(chat):
    chat("Мастер: /новая")
    for line in ("Аня: /играть маг", "Аня: /нанять гоблина", "Мастер: /играть вор", "Мастер: /нанять крысу"):
        receipt = chat(line)
        assert "👉" not in receipt
        assert not receipt.text.endswith("\n")
        assert "👹 Нанять" in receipt.buttons
    assert receipt.buttons[0] == "▶️ Начать"
    assert "Игру начнёт мастер" in chat("Аня: /ход")


def test_a_lord_who_is_ready_is_not_told_so_under_every_receipt(table):
    assert "👉 Отдайте приказ" in table("Аня: /нанять гоблина")
    assert "Вы готовы" not in table("Аня: /готов\nАня: /нанять крысу")
    assert "Вы готовы" in table("Аня: /ход")


@pytest.mark.parametrize("seated", range(len(SEATS) + 1))
def test_the_card_has_room_for_the_crawl_and_the_link_however_many_seats_are_free(chat, seated):
    chat("Мастер: /новая")
    for seat in SEATS[:seated]:
        chat(f"Аня: /играть {seat}")
    buttons = chat("Мастер: /мастер").buttons
    assert buttons[-2:] == ["🕯 Поход в подземелье", "🔗 Второй чат"]
    assert ("▶️ Начать" in buttons) == bool(seated)


@pytest.mark.parametrize("opening", ["Аня: /start", "Мастер: /новая"])
def test_a_newcomer_goes_from_the_card_into_a_crawl(chat, opening):
    chat(opening)
    assert "Отряд, 1 из 5" in chat("Аня: [Поход в подземелье]")
    assert "Куда дальше" in chat("Аня: [В путь]")


@pytest.mark.parametrize("opening", ["Мастер: /новая", "Мастер: /новая\nМастер: /настройки"])
def test_a_button_gives_the_master_a_code_for_a_second_chat_and_leaves_the_card_standing(chat, opening):
    chat(opening)
    assert "/link " in chat("Мастер: [Второй чат]")
    assert "🗞 Маг: Аня" in chat("Аня: [Маг]")


def test_a_player_who_presses_the_link_gets_no_code_for_a_chat(chat):
    answer = chat("Мастер: /новая\nАня: [Второй чат]")
    assert "подключает мастер" in answer
    assert "/link " not in answer


def test_hurried_turns_never_open_a_seat_that_the_chief_gave(table):
    table("Вера: /статус\nГлеб: /статус\nМастер: /соведущий Глеб\nМастер: /заменить Бориса на Веру")
    told = "".join(table("Глеб: /закрыть").text for _ in range(5))
    assert ("/играть файтер" in told, "/играть маг" in told) == (True, False)
    table("Глеб: /играть маг\nГлеб: /заменить Веру на Бориса")
    assert table.campaign.seated()["mage"].name == "Вера"
    assert "Вера" in "".join(table("Мастер: /очередь").buttons)


def test_an_onlooker_asks_for_a_seat_in_private_while_they_are_in_the_group(table):
    assert "ни в одной кампании" in table("Вера (dm): хочу быть вором")
    table("Вера: /статус\nГлеб: /статус\nГлеб (leaves)")
    assert "Вас нет в чате" in table("Глеб (dm): /играть вор")
    assert "Занять место Лорда: 🪙 Вор" in table("Вера (dm): хочу быть вором")
    assert "Вера теперь 🪙 Вор" in table("Вера (dm): [Всё верно]").to("group")
