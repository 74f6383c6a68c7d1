"""Leaving a campaign's chats, an admin's takeover and the host's commands, through each messenger."""

import asyncio
from datetime import timedelta

from bot.adapters.vk import members
from bot.cli import ending
from bot.runtime import roll_caller
from tests.fakes.outbox import column
from tests.fakes.telegram import FakeTelegram

GONE = "Вас нет в чате"


def roll_calls(messenger):
    return messenger.calls.count(_method(messenger))


def _method(messenger):
    return "getChatMember" if isinstance(messenger, FakeTelegram) else "messages.getConversationMembers"


async def test_a_lord_who_leaves_has_no_rights_until_they_return(table, messenger):
    await table("Мастер (dm): /статус\nАня (dm): /ход")
    news = await table("Аня (leaves)")
    assert "Аня больше не в чате" in news.to("Мастер")
    assert "Отдать место" in news.to("Мастер").buttons[0]
    for line in (
        "Аня (dm): /нанять 2 гоблинов",
        "Аня (dm): /армия",
        "Аня (dm): #ход Тренируюсь",
        "Аня: [Нанять]",
        "Аня (dm): /помощь",
    ):
        assert GONE in await table(line)
    assert "больше не в чате" in await table("Мастер: /передать Ане")
    assert (table.army, table.campaign.seated()["fighter"].name) == ({}, "Аня")

    assert "снова с нами" in await table("Аня (returns)")
    await table("Аня (dm): /нанять 2 гоблинов")
    assert table.army == {"goblin": 2}

    # Only a check can tell of this, and an ordinary order in the group makes none.
    table.set_standing("Борис", "gone", told=None)
    table.now += timedelta(minutes=2)
    asked = roll_calls(messenger)
    await table("Аня: /тренировка")
    assert roll_calls(messenger) == asked
    assert GONE in await table("Борис (dm): /тренировка")
    table.set_standing("Борис", "member", told=None)
    table.now += timedelta(seconds=1)
    await table("Борис (dm): /тренировка")
    assert table.campaign.lords["mage"].strategy.kind == "train"


async def test_a_master_kicked_unseen_can_do_nothing_and_an_admin_takes_over_at_once(table, monkeypatch):
    monkeypatch.setattr(members, "PAGE", 2)
    await table("Мастер: /выдать 5 страха\nМастер (dm): /стереть")
    fear = table.free[0]
    table.set_standing("Мастер", "gone", told=None)
    answer = await table("Мастер: [Да, стереть]")
    assert GONE in answer
    assert "/перехватить" in answer.to("group")
    for order in ("/завершить", "/откат", "/стереть", "/связать", "/передать Ане", "/закрыть"):
        assert not (await table(f"Мастер (dm): {order}")).to("group")
    assert not (await table("Аня (dm): /бросок скрытый д20")).to("Мастер")

    assert "только администратор" in await table("Борис: /перехватить")
    await table("Борис (admin)")
    assert "на людях" in await table("Борис (dm): /перехватить")
    assert "(Мастер) нет в чате" in (await table("Борис: /takeover")).to("group")
    await table("Борис: /откат\nМастер (returns)")
    assert (table.campaign.master.name, table.free[0], table.campaign.turn) == ("Борис", fear - 5, 1)
    assert "только мастер (Борис)" in await table("Мастер: /откат")


async def test_a_claim_waits_a_turn_for_an_objection_even_on_a_pause(table, messenger):
    await table("Мастер (dm): /статус\nМастер: /срок 2 часа\nМастер: /пауза\nБорис (admin)")
    messenger.say_anonymously(table.user("Борис")[1], table.groups[messenger.name], "/takeover")
    assert "не вижу, кто это пишет" in await table.settled()
    claim = await table("Борис: [Перехватить]")
    assert "хочет вести кампанию" in claim.to("group")
    assert claim.to("Мастер").buttons == ["✋ Возразить"]
    assert "только мастер" in await table("Аня: /перехватить отмена")
    assert "переворот отменяется" in (await table("Мастер: [Возразить]")).to("group")
    assert not await table("wait 3h")

    assert "переворот отменяется" in await table("Борис: /перехватить\nМастер (dm): возражаю")
    await table("Борис: /перехватить")
    table.set_standing("Борис", "member")
    assert "Перехват отменён" in await table("wait 2h")

    await table("Борис (admin)\nБорис: /перехватить")
    assert not await table("wait 119m")
    assert "Кампанию теперь ведёт Борис" in (await table("wait 1m")).to("Мастер")
    assert (table.campaign.master.name, table.campaign.state) == ("Борис", "paused")


async def test_a_platform_that_will_not_say_takes_no_rights_and_gives_none(table, messenger, monkeypatch):
    group, (_, master), (_, boris) = table.groups[messenger.name], table.user("Мастер"), table.user("Борис")
    await table("Аня (dm): /ход")
    with monkeypatch.context() as patch:
        patch.setattr(roll_caller, "PATIENCE", 0.2)
        messenger.fail(_method(messenger), "hang")
        table.act("Мастер (dm): /передать Ане\nАня: /передать Борису")
        await table.settled()
    assert table.campaign.master.name == "Борис", "the order behind the check kept its place"

    group.status = "member"
    messenger.say(boris, boris.chat, "/пауза")
    messenger.say(master, group, "/takeover", reply_to=group.posts[-1])
    assert "Не могу проверить" in await table.settled()
    assert (table.campaign.state, table.campaign.rights.claim) == ("paused", None)


async def test_any_linked_chat_or_account_counts_and_only_the_first_group_takes_over(linked):
    await linked("Мастер: [Да, это я]\nБорис (admin)\nАня (admin)")
    assert "первой группы" in await linked("Борис: /перехватить")
    assert not await linked("Мастер (leaves)")
    await linked("Мастер (dm): /соведущий Борис")
    code = linked.code_in(await linked("Мастер (dm): /связать"))
    await linked("Борис: /отвязать")
    assert "только главный мастер" in await linked("Борис: [Telegram]")
    assert "хочет вести" in await linked("Аня: /перехватить")

    assert "Кампанию теперь ведёт Аня" in (await linked("Мастер@vk (leaves)")).to("group@vk")
    server, stranger = linked.user("Вера@vk")
    server.say(stranger, other := server.group(), code)
    await linked.settled()
    assert len(other.texts) == 1
    assert len([each for each in column(linked.database.location, "chat", "campaign_id") if each]) == 2


async def test_telegrams_member_updates_count_and_follow_a_group_that_moves(both):
    await both("Мастер: /новая\nАня: /играть файтер")
    server, master = both.user("Мастер")
    both.groups["telegram"] = server.migrate(master, both.groups["telegram"])
    await both("Аня (dm): /ход")
    both.set_standing("Аня", "gone", told="update")
    assert "Аня больше не в чате" in await both.settled()
    assert len(both.campaign.rights.gone) == 1


async def test_the_host_ends_and_erases_a_campaign_while_the_bot_runs(table):
    location = table.database.location
    await table("Мастер: /выдать 5 страха")
    (game,) = column(location, "game", "id")
    await asyncio.to_thread(ending.end, game, location)
    assert "завершил владелец бота" in await table.settled()
    await table("Мастер: /откат")
    assert table.campaign.state == "ended"

    await asyncio.to_thread(ending.erase, game, location, sure=True)
    assert "стёр владелец бота" in await table.settled()
    assert column(location, "game", "id") == column(location, "journal", "id") == []
    await table("Аня: /новая")
    assert table.campaign.master.name == "Аня"


async def test_a_co_master_cannot_overrule_the_chief(table):
    refused = "только главный мастер"
    await table("Вера: /статус\nМастер: /соведущий Аня\nМастер: /соведущий Борис")
    for order in ("/откат", "/соведущий убрать Борис", "/передать Ане", "/стереть", "/завершить да"):
        assert refused in await table(f"Аня: {order}")
    await table("Мастер: /заменить маг на Веру")
    for order in ("/откат", "/заменить маг на Бориса", "/заменить маг"):
        assert refused in await table(f"Аня: {order}")
    assert "Откат" in await table("Аня: /заменить вор на Бориса\nАня: /откат")

    # Nor by making turns short, to take over before the chief has seen it.
    await table("Аня: /срок 1 минута\nАня: /пауза\nАня (admin)\nАня: /перехватить\nwait 2h")
    assert refused in await table("Борис: /возразить")
    campaign = table.campaign
    assert [each.name for each in campaign.masters] == ["Мастер", "Аня", "Борис"]
    assert [each.name for each in campaign.seated().values()] == ["Аня", "Вера"]
