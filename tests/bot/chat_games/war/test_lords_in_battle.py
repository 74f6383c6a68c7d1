"""A Lord's own conduct in battle, through the chat: plans, pauses, weapons, patients and rolls."""

from datetime import timedelta

from engine.battle.tactics.orders import Aim, Choice

ARMY = """
    Мастер: /правка Аня уровень 5: так надо
    Мастер: /правка Борис уровень 5: так надо
    Борис: /свойства лечение
    Аня: /нанять 5 зомби
    Мастер: /набег 8 ополченцев, 2 лучника насмерть
"""


def time_left(table):
    return table.campaign.clock.deadline - table.room.now


def test_a_planned_first_round_is_fought_and_the_pause_shows_its_rolls(table):
    table(ARMY + "Аня: /сражаться луком\nАня: [Первый раунд]\nАня: [Лучник]")
    assert "первый раунд: атака; цель — лучник" in table("Аня: [🗡 2 · 🔁 0]")
    aim = Aim(at="kind", kind="archer")
    assert table.campaign.lords["fighter"].opening == Choice(aim=aim, attack_dice=2, reroll_dice=0)
    assert "не больше 3 атак" in table("Аня: /действие бью слабого, 3 на атаки")
    assert "после каждого раунда" in table("Аня: /пауза каждый раунд")
    pause = table("Мастер: /закрыть")
    assert "Файтер, ваши броски:\nРаунд 1\n🔴 Аня → лучник" in pause
    assert (pause.text.count("Аня →"), pause.text.count("на переброс")) == (3, 0)
    assert "→ зомби" in table("Борис: /броски")
    assert "первый раунд позади" in table("Аня: [Первый раунд]")


def test_every_round_is_asked_for_in_any_mode_and_silence_ends_it_for_that_close(table):
    table(ARMY + "Мастер: /настройки авто\nАня: /сражаться\nБорис: /сражаться")
    table("Аня: [Передышки]\nАня: [После каждого раунда]\nМастер: /закрыть")
    assert "позади раунд 2" in table("Аня: /действие дальше")
    assert table.campaign.battle.awaited == ["fighter"]
    assert "Итоги хода 1" in table("wait 5h")
    assert table.campaign.lords["fighter"].every_round
    table("Аня: /раунды выкл")
    assert not table.campaign.lords["fighter"].every_round


def test_live_rounds_wait_until_a_lord_has_come(table):
    table(ARMY + "Мастер: /настройки вживую\nАня: /сражаться\nБорис: /сражаться\nМастер: /закрыть\nwait 3h")
    assert table.campaign.battle.snapshot.round == 1
    table("Аня: /действие дальше")
    assert time_left(table) == timedelta(seconds=90)
    assert "позади раунд 2" in table("wait 100s")


def test_a_weapon_and_the_masters_modifier_count_in_the_paused_battle(table):
    table(ARMY + "Аня: /сражаться\nАня: /раунды каждый\nМастер: /закрыть")
    assert "только оружие" in table("Аня: /оружие копьё во втором")
    assert "Уже в этом бою" in table("Аня: /действие\nАня: [Сменить оружие]\nАня: [Копьё]")
    table("Аня: /оружие лук\nМастер: /поправка врагам -2 к броне")
    pause = table("Аня: /действие бить лучника")
    assert "Аня → лучник" in pause
    assert "(−2 слово мастера)" in pause
    assert "(−2 слово мастера)" not in table("Мастер: /поправка отмена\nАня: /действие дальше")


def test_a_healer_taps_whom_to_heal(table):
    table(ARMY + "Аня: /уволить 5 зомби\nАня: /сражаться\nБорис: /сражаться\nБорис: /раунды каждый")
    table("Аня: /действие жду\nБорис: /действие жду\nМастер: /закрыть")
    labels = table("Борис: /действие\nБорис: [Лечение]").buttons
    table(f"Борис: [{next(it for it in labels if 'Файтер' in it)}]")
    assert "Маг: лечение; цель — 💀 Файтер" in table("Борис: [Как обычно]")


def test_standing_orders_are_set_by_tapping_and_followed(table):
    table(ARMY + "Аня: /сражаться луком\nАня: /раунды каждый")
    for taps in (
        ("Кубики", "Промахи: никогда"),
        ("Отход", "Мой Лорд: при хитах", "3"),
        ("Враги и пленные", "Ополченец", "Не трогать"),
        ("Враги и пленные", "Лучник", "Не брать их"),
        ("Кого лечить", "Лорды"),
    ):
        table("Борис: /тактика" + "".join(f"\nБорис: [{tap}]" for tap in taps))
    orders = table.campaign.tactics.orders
    assert (orders.rerolls, orders.prisoners, orders.heals) == ({"miss": False}, {"archer": False}, ("lord",))
    assert table.campaign.lords["mage"].orders.directives[0].when.hp_under == 3
    pause = table("Мастер: /закрыть")
    assert ("Аня → лучник" in pause, "Аня → ополченец" in pause, "↻" in pause) == (True, False, False)


def test_a_lord_who_may_not_last_the_first_round_is_asked_before_it(table):
    table("Аня: /сражаться\nМастер: /набег 6 ополченцев")
    assert "Бой вот-вот начнётся\n❗ Аня под ударом" in table("Мастер: /закрыть")
    assert "кубиков на атаки — 2" in table("Аня: [Моё действие]\nАня: [Ополченец]\nАня: [🗡 2 · 🔁 1]")


def test_choosing_a_weapon_joins_no_battle(table):
    assert "не записаны" in table("Аня: /оружие арбалет")
    table("Аня: /оружие\nАня: [Копьё]")
    assert table.campaign.lords["fighter"].task is None
    assert "в бой (копьё" in table("Аня: [Сражаться]")
