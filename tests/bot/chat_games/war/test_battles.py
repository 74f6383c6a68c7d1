"""Raids, Lords in person, formations and tactics, through the chat."""

import pytest

from engine.battle.tactics.orders import Aim, Circumstances, Directive, Orders
from engine.campaign.state import Pin, Stand
from storage.database import Database
from tests.bot.chat_driver import OPENING, ChatDriver

LIVE = """
    Мастер: /настройки вживую
    Аня: /свойства +6 хитов
    Аня: /нанять 5 зомби
    Аня: /сражаться луком во втором эшелоне
    Мастер: /набег 6 ополченцев, 2 лучника насмерть
    Мастер: /закрыть
"""


def test_a_raid_is_fought_at_the_close_and_the_dead_are_refunded(table):
    table("Аня: /нанять 2 гоблинов\nМастер: /набег 6 ополченцев, 3 лучника")
    report, summary = table("Мастер: /закрыть")
    assert report.message.picture
    assert len(report.message.lines) <= 18
    assert (
        "Бой проигран (враг: 6 ополченцев, 3 лучника). Потери: 2 гоблина; вернулось 6 🪙"
        in summary.message.text
    )
    assert (table.army, table.free) == ({}, (15, 15, 15, 15))
    assert "к20=" in table("Борис: [Все броски]")


def test_an_empty_army_loses(table):
    assert "Поражение без боя" in table("Мастер: /набег ополченец\nМастер: /закрыть")


def test_the_announcement_names_who_will_fight(table):
    told = table("Аня: /нанять крысу\nАня: /сражаться\nМастер: /набег 2 лучника")
    assert "1 гигантская крыса" in told
    assert "Файтер (Аня)" in told
    assert {"⚔️ Сражаться", "📐 Строй", "🔮 Шансы"} <= set(told.buttons)


def test_players_see_nothing_of_a_hidden_band(table):
    table(
        "Аня: /нанять 5 гоблинов\nМастер (dm): набег 1 ополченец, тайно 3 рыцаря\nАня: /ход\nМастер: /мастер"
    )
    assert "Шанс победы: >99%" in table("Аня: /шансы")
    assert "рыцар" not in table.heard.to("group")
    assert "3 рыцаря" in table("Мастер (dm): шансы")


def test_asking_for_the_odds_does_not_change_the_battle(database, tmp_path):
    def report(database, extra):
        return ChatDriver(database)(
            OPENING + f"Аня: /нанять 5 гоблинов\nМастер: /набег 5 ополченцев\n{extra}Мастер: /закрыть"
        ).text

    assert report(database, "Аня: /шансы\nАня: /бросок к6\n") == report(
        Database(str(tmp_path / "other.db")), ""
    )


def test_a_side_of_more_than_500_is_refused(table):
    assert "не больше 500 бойцов" in table("Мастер: /набег 501 ополченец")
    assert not table.campaign.raid


def test_a_victorious_lord_gains_experience_and_their_picks_are_fixed(table):
    table(
        "Аня: /свойства +3 броня\nАня: /нанять 5 гоблинов\nАня: /сражаться\n"
        "Мастер: /набег ополченец\nМастер: /закрыть"
    )
    assert table.campaign.lords["fighter"].level == 2
    assert "не меняются" in table("Аня: /свойства сброс")


@pytest.mark.parametrize(("mortal", "level", "refused"), [("выкл", 2, True), ("вкл", 1, False)])
def test_a_fallen_lord_sits_out_a_turn_or_leaves_an_heir(table, mortal, level, refused):
    table(
        f"Мастер: /настройки смерть {mortal}\nМастер: /настройки без пауз\nАня: /тренировка\nАня: /сражаться"
    )
    table("Мастер: /набег 12 рыцарей\nМастер: /закрыть")
    assert table.campaign.lords["fighter"].level == level
    assert ("отлёживается" in table("Аня: /сражаться")) is refused


@pytest.mark.parametrize(
    ("text", "picks"),
    [
        ("полёт, регенерация, +2 хита", ("flight", "regeneration", "hp")),
        ("+4 хита и +1 к броне", ("hp", "hp", "armor")),
        ("вражда к нежити", ("enmity:undead",)),
        ("berserk, fear", ("berserk", "fear")),
        ("полёт, полёт", ()),
        ("полёт, страх, паутина, лечение", ()),
    ],
)
def test_picks(table, text, picks):
    table(f"Аня: /свойства {text}")
    assert table.campaign.lords["fighter"].picks == picks


@pytest.mark.parametrize(
    ("text", "stand"),
    [
        ("", Stand(weapon="sword")),
        ("копьём во втором эшелоне", Stand(weapon="spear", rank=2)),
        ("с луком, 2 ряд", Stand(weapon="bow", rank=2)),
        ("with an axe", Stand(weapon="axe")),
        ("верхом на волколаке", Stand(weapon="sword", rides="werewolf")),
    ],
)
def test_a_lord_chooses_a_weapon_and_a_place(table, text, stand):
    table(f"Аня: /нанять волколака и гоблина\nАня: /сражаться {text}")
    assert table.campaign.lords["fighter"].stand == stand


@pytest.mark.parametrize(
    "text",
    [
        "1: зомби, 2: 2 гоблина",
        "зомби вперёд, 2 гоблинов во второй эшелон",
        "rank 1 zombies, rank 2 two goblins",
    ],
)
def test_a_formation_is_set_in_words(table, text):
    assert "2-й эшелон (размер 2): 2 гоблина" in table(
        f"Аня: /нанять 3 зомби и 2 гоблинов\nАня: /строй {text}"
    )
    assert set(table.campaign.tactics.pins) == {
        Pin(species="zombie", rank=1),
        Pin(species="goblin", count=2, rank=2),
    }


def test_an_illegal_formation_is_refused_with_the_sizes(table):
    answer = table("Аня: /нанять зомби и 3 гоблинов\nАня: /строй 1: зомби, 2: гоблины")
    assert "2-й эшелон (размер 3) вышел шире того, что перед ним (размер 1)" in answer
    assert table.campaign.tactics.pins == ()


def when(**circumstances):
    return lambda **conduct: (Directive(when=Circumstances(**circumstances), **conduct),)


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("бить лучников", Orders(targets=(Aim(at="kind", kind="archer"),))),
        ("добивать раненых", Orders(targets=(Aim(at="weakest"),))),
        ("сначала лекарей, потом стрелков", Orders(targets=(Aim(at="healers"), Aim(at="shooters")))),
        ("кубики не тратить", Orders(dice="never")),
        ("если ранены, отступать", Orders(directives=when(hp_below=1)(fall_back="retreat"))),
        ("бежать, если потери 30%", Orders(directives=when(losses_reach=0.3)(fall_back="leave"))),
        (
            "беречь кубики; с 3 раунда жечь",
            Orders(dice="thrifty", directives=when(from_round=3)(dice="burn")),
        ),
        ("if hp below half step back", Orders(directives=when(hp_below=0.5)(fall_back="step_back"))),
        ("берсерк никогда", Orders(abilities={"berserk": "off"})),
    ],
)
def test_tactics_are_set_in_words(table, text, orders):
    table(f"Аня: /тактика {text}")
    assert table.campaign.tactics.orders == orders


def test_an_order_too_complex_for_a_species_is_warned_of(table):
    assert "Условий больше, чем держат в голове: зомби" in table(
        "Аня: /нанять зомби\nАня: /тактика зомби: если ранены, бежать"
    )
    assert list(table.campaign.tactics.species_orders) == ["zombie"]


def test_a_live_battle_waits_for_the_lord_after_each_round(table):
    assert "Аня, что дальше?" in table(LIVE)
    assert (table.campaign.turn, table.campaign.battle.snapshot.round) == (1, 1)
    assert "командуют только Лорды, которые в нём стоят" in table("Борис: [Моё действие]")
    table("Аня: [Моё действие]\nАня: [Лучник]")
    assert "цель — лучник; кубиков на атаки — 0, на перебросы — 0" in table("Аня: [🗡 0 · 🔁 0]")
    assert table.campaign.battle.snapshot.round == 2


def test_silence_carries_a_battle_on_and_a_restart_changes_nothing(table, tmp_path):
    table(LIVE)
    steady = ChatDriver(Database(str(tmp_path / "other.db")))
    steady(OPENING + LIVE)
    assert table.restarted()("wait 20h").text == steady("wait 20h").text
    assert table.campaign.turn == 2


def test_the_masters_close_skips_the_remaining_pauses(table):
    table(LIVE)
    assert "Итоги хода 1" in table("Мастер: /закрыть")


def test_an_order_given_in_mid_battle_waits_for_the_next_turn(table):
    table(LIVE)
    assert "выполню его, если после боя начнётся новый ход" in table("Борис: /тренировка")
    assert table.campaign.lords["mage"].strategy is None
    table("Мастер: /закрыть")
    assert (table.campaign.turn, table.campaign.lords["mage"].strategy.kind) == (2, "train")


def test_checkpoints_pause_at_most_three_times(table):
    table(LIVE.replace("вживую", "с паузами").replace("6 ополченцев", "12 ополченцев") + "wait 13h")
    assert 1 <= table.heard.text.count("Передышка") <= 3
    assert table.campaign.turn == 2


def test_prisoners_are_released_or_hired_with_the_masters_word(table):
    table("Мастер: /выдать 60 каждой\nАня: /нанять 12 скелетов")
    while len(table.campaign.prisoners) < 2:
        table("Мастер: /набег 10 ополченцев\nМастер: /закрыть")
        assert table.campaign.turn < 8
    held = len(table.campaign.prisoners)
    table("Аня: /пленные нанять ополченца")
    assert "решает мастер" in table("Борис: [Разрешить]")
    table("Мастер: [Разрешить]\nАня: /пленные отпустить ополченца")
    assert (table.army["militia"], len(table.campaign.prisoners)) == (1, held - 2)


def test_a_report_does_not_credit_horses_with_being_ridden(table):
    report = table("Аня: /нанять крысу\nМастер: /набег 4 рыцаря, 4 боевых коня\nМастер: /закрыть")
    assert "Поражение" in report
    assert "верхом" not in report


def test_a_summary_gives_a_stock_once_however_often_it_changed(table):
    table("Вера: /играть вор\nВера: /изобрести ловушка с кольями\nАня: /нанять 3 паука")
    summary = table("Мастер: /закрыть\nМастер: /набег 6 рыцарей\nМастер: /закрыть")
    assert "«Ловушка с кольями» у нас" in summary
    assert summary.text.count("на складе") == 1
