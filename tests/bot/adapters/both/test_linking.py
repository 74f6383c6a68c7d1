"""One campaign in two messengers, and one person behind two accounts."""

from datetime import timedelta

import pytest

from tests.bot.chat_driver import OPENING
from tests.fakes.outbox import column


@pytest.fixture
async def code(both):
    return both.code_in(await both("Мастер: /новая песочница\nМастер: /связать"))


def tables(both):
    return sum(map(bool, column(both.database.location, "chat", "campaign_id")))


async def link_accounts(both, name):
    code = both.code_in(await both(f"{name}@telegram (dm): связать меня"))
    return await both(f"{name}@vk (dm): {code}\n{name}@telegram: [Да, это я]")


async def test_a_joining_chat_is_announced_and_speaks_the_campaigns_language(both, code):
    answer = await both(f"Мастер: /язык en\nБорис: {code.lower()}")
    assert "A tunnel now leads here from another chat (VK: Подземелье)" in answer.to("group")
    assert "The tunnel is dug" in answer.to("group@vk")
    await both("Борис: [Mage]")
    assert both.campaign.lords["mage"].player.name == "Борис"


async def test_a_reminder_notifies_each_lord_where_they_have_an_account(linked):
    telegram, vk = await linked("wait 47h")
    assert (telegram.post.notified, vk.post.notified) == (
        [linked.user("Аня")[1].id],
        [linked.user("Борис")[1].id],
    )
    assert "Борис" in telegram.message.text


async def test_equal_ids_on_two_platforms_are_different_people(linked):
    vk = linked.servers["vk"]
    vk.say(vk.user("Мастер", linked.user("Мастер")[1].id), linked.groups["vk"], "/закрыть")
    assert "только мастер" in await linked.settled()
    assert linked.campaign.turn == 1


async def test_the_master_decides_from_either_once_they_have_owned_the_second_account(linked):
    await linked("Аня: /нанять гоблина\nБорис: /уволить гоблина")
    assert "только мастер" in await linked("Мастер@vk: /закрыть")
    assert "другого игрока" in await linked("Аня: [Да, это я]")
    await linked("Мастер: [Да, это я]\nМастер@vk: [Разрешить]\nМастер@vk: /закрыть\nМастер: /закрыть")
    assert (linked.army, linked.campaign.turn) == ({}, 3)


async def test_a_proposal_made_in_one_messenger_is_approved_from_the_other(linked):
    await linked("Мастер (dm): /ход")
    card = (await linked("Борис: /зачаровать Хор: по пятницам все поют")).to("Мастер")
    assert "по пятницам все поют" in card
    answer = await linked("Мастер: [Одобрить]")
    assert "«Хор» одобрена" in answer.to("group@vk")
    assert linked.campaign.projects.plans[0].status == "approved"


async def test_a_code_works_once(both, code):
    await both(f"Борис: {code}")
    both.groups["vk"] = both.servers["vk"].group()
    assert "уже использован" in await both(f"Борис: {code}")
    assert tables(both) == 2


@pytest.mark.parametrize("meanwhile", ["wait 1h", "Мастер: /связать", "Мастер: /завершить да"])
async def test_an_old_code_is_refused(both, code, meanwhile):
    assert "истёк" in await both(f"{meanwhile}\nБорис: {code}")
    assert tables(both) == 1


async def test_a_code_said_in_time_counts_though_the_bot_was_down(both, code):
    async with both.downtime():
        both.act(f"Борис: {code}")
        both.now += timedelta(hours=2)
    assert "Тоннель прорыт" in await both.settled()


async def test_a_code_in_the_wrong_place_or_hands_is_refused_and_stays_good(both, code):
    assert "в другой группе" in await both(f"Мастер: {code}")
    assert "в другой группе" in await both(f"Борис (dm): {code}")
    both.groups["telegram"] = both.servers["telegram"].group()
    assert "выдан другому" in await both(f"Аня: {code}")
    assert tables(both) == 1
    assert "Тоннель прорыт" in await both(f"Мастер: {code}")


async def test_only_the_master_gets_a_code_for_a_chat(both, code):
    assert (await both("Аня: /связать")).buttons == ["🔗 Связать мои аккаунты"]


async def test_a_chats_own_campaign_gives_way_only_if_nobody_else_is_in_it(both, code):
    assert "идёт своя кампания" in await both(f"Борис: /новая\nВера@vk: /играть вор\nБорис: {code}")
    assert "Тоннель прорыт" in await both(f"Вера@vk: /выйти\nБорис: {code}")
    assert sorted(column(both.database.location, "game", "live")) == [0, 1]


async def test_a_chat_that_is_cut_off_hears_nothing_and_its_buttons_lead_nowhere(linked):
    assert "только мастер" in await linked("Аня: [Отвязать]")
    assert "Тоннель завален" in (await linked("Мастер: /отвязать\nМастер: [ВК: Подземелье]")).to("group@vk")
    await linked("Борис: [Тренировка]")
    assert linked.campaign.lords["mage"].strategy is None
    assert (await linked("Мастер: /закрыть")).to("group@vk") == []
    assert "Отключать нечего" in await linked("Мастер: /отвязать")


@pytest.mark.parametrize("name", ["Аня", "Борис"], ids=["from the seated account", "from the other"])
async def test_a_lord_with_linked_accounts_plays_from_both(linked, name):
    assert "Два обличья" in (await link_accounts(linked, name)).to(f"{name}@vk")
    await linked(f"{name}@telegram: /нанять крысу\n{name}@vk (dm): нанять крысу")
    assert linked.army == {"giant_rat": 2}


async def test_a_linked_account_does_not_rename_its_lord_and_can_be_parted(linked):
    linked.user("Аня@vk")[1].name = "Анна Петрова"
    await link_accounts(linked, "Аня")
    await linked("Аня@vk: /тренировка")
    assert linked.campaign.lords["fighter"].player.name == "Аня"
    assert "только Лорды" in await linked("Аня@vk: /отвязать меня\nАня@vk: /нанять крысу")
    await linked("Аня: /нанять крысу")
    assert linked.army == {"giant_rat": 1}


async def test_a_hero_outlives_linking_parting_and_the_campaigns_erasure(linked):
    await linked("Аня@vk: /поход\nАня@vk: /идти\nАня@vk: /наружу")
    await link_accounts(linked, "Аня")
    assert "пережито походов: 1" in await linked("Аня@vk: /герой")
    await linked("Аня: /отвязать меня\nМастер: /стереть\nМастер: [Да, стереть]")
    assert tables(linked) == 0
    assert "пережито походов: 1" in await linked("Аня@vk: /герой")


async def test_an_overheard_code_for_an_account_gives_nothing(linked):
    code = linked.code_in(await linked("Мастер: /связать меня"))
    assert "по одному аккаунту" in await linked(f"Вера: {code}")
    confirmation = linked.code_in(await linked(f"Вера@vk: {code}"))
    assert "выдан другому" in await linked(f"Вера@vk: {confirmation}")
    assert "только мастер" in await linked("Вера@vk: /закрыть")


async def test_two_accounts_that_both_play_are_told_what_to_do(linked):
    code = linked.code_in(await linked("Аня: /связать меня"))
    assert "Оба аккаунта уже играют" in await linked(f"Борис: {code}")


async def test_a_name_that_vk_does_not_give_stays_as_it_was(both):
    await both(OPENING.replace(":", "@vk:"))
    async with both.downtime():
        both.servers["vk"].fail("users.get", "html")
    assert "Аня" in await both("Аня@vk: /бросок 1к6")
