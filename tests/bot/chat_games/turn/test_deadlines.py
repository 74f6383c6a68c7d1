"""The clock, through the chat."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.bot.chat_driver import OPENING, START, ChatDriver


def test_one_reminder_names_only_the_late(table):
    (reminder,) = table("Аня: /готов\nwait 47h")
    assert [mention.name for mention in reminder.message.lines[0].mentions] == ["Борис"]
    assert "Аня" not in reminder.message.text


def test_an_extension_brings_no_second_reminder(table):
    table("wait 40h\nМастер: /продлить 2 дня")
    assert table("wait 55h") == []
    assert "Итоги хода 1" in table("wait 1h")


def test_extend_pressed_six_times_is_applied_once(table):
    table("wait 40h" + "\nМастер: [Продлить]" * 6)
    assert table.campaign.clock.deadline == START + timedelta(hours=72)


@pytest.mark.parametrize("timer_first", [False, True])
def test_extending_in_the_deadlines_own_second_never_both_extends_and_closes(table, timer_first):
    table("wait 40h")
    if timer_first:
        table("wait 8h")
    else:
        table.room.now += timedelta(hours=8)
    table("Мастер: [Продлить]")
    assert (table.campaign.turn, table.campaign.clock.deadline) == (2, START + timedelta(hours=96))


def test_a_pause_keeps_the_time_that_was_left(table):
    table("wait 10h\nМастер: /пауза")
    assert table("wait 30d") == []
    assert "через 38 ч" in table("Мастер: /продолжить")


def test_after_downtime_across_three_deadlines_one_turn_closes(table):
    table.room.now += timedelta(days=7)
    assert "позже срока" in table("wait 1m")
    assert (table.campaign.turn, table.campaign.clock.deadline) == (2, START + timedelta(days=9))


@pytest.mark.parametrize(
    "start", [datetime(2027, 3, 25, 9, tzinfo=UTC), datetime(2027, 10, 28, 9, tzinfo=UTC)]
)
def test_a_daily_deadline_falls_once_a_local_day_across_a_clock_change(database, start):
    table = ChatDriver(database, start=start)
    table(OPENING + "Мастер: /пояс Берлин\nМастер: /срок 02:30")
    days = []
    for _ in range(6):
        deadline = table.campaign.clock.deadline
        days.append(deadline.astimezone(ZoneInfo("Europe/Berlin")).date())
        table.room.wait(deadline - table.room.now)
        table("Аня: /ход")
    assert days == [start.date() + timedelta(days=number) for number in range(1, 7)]


def test_a_date_moves_this_turn_only(table):
    table("Мастер: /срок завтра в 12:00\nwait 24h")
    assert table.campaign.clock.deadline == START + timedelta(hours=72)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1с", "Слишком мало"),
        ("03.01 12:00", "в прошлом"),
        ("25:00", "не бывает"),
        ("когда-нибудь", "Не понял время"),
    ],
)
def test_an_impossible_deadline_is_refused(table, text, cause):
    assert cause in table(f"Мастер: /срок {text}")
    assert table.campaign.clock.deadline == START + timedelta(hours=48)


def test_a_pause_with_an_end_resumes_by_itself_after_a_restart(table, database):
    assert "10 января, 12:00" in table("wait 10h\nМастер: /пауза до 10 января")
    assert table("Мастер: /продлить 2ч\nwait 5d") == []
    restarted = ChatDriver(database, start=table.room.now)
    assert "Пауза кончилась" in restarted("wait 14h")
    assert restarted.campaign.clock.deadline == START + timedelta(days=6, hours=40)
    assert restarted.campaign.clock.resume_at is None


def test_undoing_an_early_resume_brings_the_pauses_end_back(table):
    table("Мастер: /пауза на 3 дня\nМастер: /продолжить\nМастер: /откат")
    assert table.campaign.state == "paused"
    assert "Пауза кончилась" in table("wait 3d")


def test_a_pause_that_is_made_open_ended_stays(table):
    table("Мастер: /пауза на день\nМастер: /пауза")
    assert table("wait 30d") == []
    assert table.campaign.state == "paused"


def test_a_reason_is_quoted_as_passed_over(table):
    assert "«праздники же» на приказ не влияют" in table("Мастер: /продлить на сутки, праздники же")
