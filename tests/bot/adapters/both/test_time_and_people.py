"""Deadlines, races and stale buttons. Each test runs on every platform."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.bot.chat_driver import OPENING, START


async def test_orders_count_though_ready_was_never_pressed(table):
    await table("Аня: /тренировка\nwait 49h")
    fighter = table.campaign.lords["fighter"]
    assert (fighter.level, fighter.absences) == (2, 0)


async def test_extend_pressed_six_times_is_applied_once(table):
    await table("wait 40h")
    table.act("Мастер: [Продлить]\n" * 6)
    answer = await table.settled()
    assert (len(answer.to("group")), len(answer.to("Мастер"))) == (1, 5)
    assert table.campaign.clock.deadline == START + timedelta(hours=72)


@pytest.mark.parametrize("order", ["[Продлить]", "/продлить"])
async def test_extending_in_the_deadlines_own_second_never_both_extends_and_closes(table, order):
    await table("wait 40h")
    table.now += timedelta(hours=8, seconds=0.5)
    table.act(f"Мастер: {order}")
    await table.settled()
    outcome = (table.campaign.turn, (table.campaign.clock.deadline - START) // timedelta(hours=1))
    assert outcome in [(1, 72), (2, 96)]


async def test_an_extension_brings_no_second_reminder(table):
    (reminder,) = await table("Аня: /готов\nwait 40h")
    assert reminder.post.notified == [table.user("Борис")[1].id]
    assert await table("Мастер: /продлить 2 дня\nwait 55h") == []


@pytest.mark.parametrize(
    "start", [datetime(2027, 3, 26, 9, tzinfo=UTC), datetime(2027, 10, 29, 9, tzinfo=UTC)]
)
async def test_a_daily_deadline_falls_once_a_local_day_across_a_clock_change(chat, start):
    chat.now = start
    chat.act(OPENING + "Мастер: /пояс Берлин\nМастер: /срок 02:30")
    await chat.settled()
    for day in range(1, 4):
        chat.now = chat.campaign.clock.deadline
        assert chat.now.astimezone(ZoneInfo("Europe/Berlin")).date() == start.date() + timedelta(days=day)
        assert f"Итоги хода {day}" in await chat.settled()


async def test_of_two_lords_who_spend_the_last_motivation_at_once_one_is_told_why_not(table):
    table.act("Аня: /нанять 8 гоблинов\nБорис: /нанять 8 гоблинов")
    assert "не хватает мотивации" in await table.settled()
    assert table.army == {"goblin": 8}


async def test_the_summary_says_why_an_ordered_creature_did_not_come(table):
    table.act("Аня: /нанять крысу и скелета\n" + "Аня: /тренировка\nМастер: /закрыть\n" * 3)
    table.act("Аня: /обучить крыс\nАня: /уволить крысу\nМастер: /закрыть")
    assert "их уволили в этом ходу" in await table.settled()


async def test_a_replaced_lord_leaves_orders_and_keeps_no_rights(table):
    assert "По наследству" in await table("Борис: /тренировка\nБорис: /выйти\nВера: /играть маг")
    assert "только Лорды" in await table("Борис: /отмена")
    await table("Мастер: /закрыть")
    assert table.campaign.lords["mage"].level == 2


async def test_yes_and_no_pressed_ten_times_at_once_make_one_decision(table):
    await table("Аня: /нанять 2 гоблинов\nБорис: /уволить гоблина")
    table.act("Мастер: [Разрешить]\nМастер: [Возразить]\n" * 5)
    answer = await table.settled()
    assert (len(answer.to("group")), len(answer.to("Мастер")), table.army) == (1, 9, {"goblin": 1})


async def test_approve_and_reject_pressed_ten_times_at_once_make_one_decision(table):
    await table("Аня: /доктрина Хор: по пятницам все поют\nМастер: /очередь")
    table.act("Мастер: [Одобрить]\nМастер: [Отклонить]\n" * 5)
    answer = await table.settled()
    assert [each.toast for each in answer.to("Мастер")] == [True] * 9
    assert (len(answer.to("group")), table.campaign.projects.plans[0].status) == (1, "approved")


async def test_a_master_who_approves_their_own_ritual_does_so_in_public_even_if_it_is_secret(table):
    await table("Мастер: /играть клирик\nМастер (dm): ритуал Хор: по пятницам все поют")
    told = (await table("Мастер: [Одобрить]")).to("group")
    assert ("по собственной заявке" in told, "Хор" in told) == (True, False)
    assert "«Хор»" in (await table("Мастер: /закрыть")).to("group")


async def test_an_old_button_gives_a_toast_and_no_post(table):
    (toast,) = await table("Аня: /цена 2 гоблинов\nМастер: /закрыть\nАня: [Нанять: 2 гоблина]")
    assert (toast.toast, table.army) == (True, {})


async def test_rights_are_checked_on_every_press(table):
    (toast,) = await table("Мастер: /мастер\nАня: [Закрыть]")
    assert (toast.toast, table.campaign.turn) == (True, 1)


async def test_a_forged_payload_gives_a_toast_and_no_post(table, messenger):
    _, master = table.user("Мастер")
    card, _ = table.find_button("Мастер", "Готов")
    presses = [messenger.forge_press(master, card, data) for data in ("close", "0" * 16 + ":0", "", "\0:-1")]
    assert await table.settled() == []
    assert all("не работает" in messenger.presses[press] for press in presses)


async def test_a_link_code_that_is_forwarded_reused_or_old_is_refused(table, messenger):
    code = table.code_in(await table("Мастер: /связать"))
    table.groups[messenger.name] = messenger.group()
    assert "выдан другому" in await table(f"Аня: {code}")
    fresh = table.code_in(await table(f"Мастер: {code}\nМастер: /связать"))
    table.groups[messenger.name] = messenger.group()
    assert "уже использован" in await table(f"Мастер: {code}")
    assert "истёк" in await table(f"wait 1h\nМастер: {fresh}")
