"""One service for two messengers, either of which may fail."""

from datetime import timedelta

import pytest

from bot.runtime import scheduler
from tests.fakes.host import Host
from tests.fakes.outbox import column
from tests.fakes.server import FOREVER
from tests.fakes.telegram import FakeTelegram
from tests.fakes.vk import FakeVk
from tests.fakes.waiting import until

PAIRS = pytest.mark.parametrize(("down", "up"), [("vk", "telegram"), ("telegram", "vk")])
LORDS = {"telegram": "Аня", "vk": "Борис"}


@PAIRS
@pytest.mark.parametrize("restart", [False, True], ids=["in mid-game", "from the start"])
async def test_either_carries_on_while_the_other_is_unreachable(linked, monkeypatch, down, up, restart):
    monkeypatch.setattr(scheduler, "GATHERING_SECONDS", 0)
    outage = linked.servers[down].fail("*", "html", times=FOREVER)
    if restart:
        async with linked.downtime():
            pass
    await until(lambda: outage.hits)
    linked.act(f"{LORDS[down]}: /нанять скелета\n{LORDS[up]}: /нанять крысу")
    await until(lambda: "крыса" in linked.groups[up].texts[-1])

    outage.lift()
    await linked.settled()
    assert linked.army == {"giant_rat": 1, "skeleton": 1}


@PAIRS
async def test_a_revoked_token_is_reported_and_stops_only_its_platform(linked, caplog, down, up):
    linked.servers[down].revoke_token()
    linked.act(f"{LORDS[down]}: /ход")
    await until(lambda: f"it serves only {up}" in caplog.text)
    assert f"KEEPER_{down.upper()}_TOKEN" in caplog.text
    linked.act(f"{LORDS[up]}: /нанять крысу")
    await until(lambda: "крыса" in linked.groups[up].texts[-1])


@pytest.mark.parametrize(("timely", "late"), [("Аня", "Борис"), ("Борис", "Аня")])
async def test_a_late_order_does_not_close_the_turn_over_a_timely_one_from_the_other(linked, timely, late):
    linked.now += timedelta(hours=48, seconds=-1)
    await linked.settled()
    slow = linked.user(timely)[0]
    outage = slow.fail(slow.POLL, "html", times=FOREVER)
    await until(lambda: outage.hits)
    linked.act(f"{timely}: /тренировка")
    linked.now += timedelta(seconds=3)
    linked.act(f"{late}: /нанять крысу")
    await until(lambda: linked.army)
    outage.lift()
    await linked.settled()
    levels = {lord.player.name: lord.level for lord in linked.campaign.lords.values() if lord.player}
    assert levels == {timely: 2, late: 1}


async def test_a_press_that_waited_at_vk_counts_for_its_turn(linked):
    async with linked.downtime():
        linked.act("Борис: [Тренировка]")
        linked.now += timedelta(hours=49)
    await linked("wait 48h")
    assert (linked.campaign.turn, linked.campaign.lords["mage"].level) == (2, 2)


@pytest.mark.parametrize(("failed", "warned"), [(1, True), (2, False), (3, True)])
async def test_when_vk_loses_events_its_group_is_told_and_play_goes_on(linked, failed, warned):
    vk = linked.servers["vk"]
    linked.act("Борис: /нанять крысу")
    if failed == 1:
        vk.oldest = len(vk.history)
    else:
        vk.expire_key(failed)
    answer = await linked.settled()
    assert ("могла пропасть" in answer.to("group@vk"), answer.to("group")) == (warned, [])
    await linked("Борис: /нанять крысу")
    assert linked.army == {"giant_rat": 1 if warned else 2}


async def test_a_vk_bot_killed_amid_orders_applies_and_answers_each_exactly_once(tmp_path):
    async with FakeVk() as vk, Host(tmp_path, vk) as host:
        anna, group = vk.user("Аня"), vk.group()
        vk.batch_size = 7
        await host.start()
        await until(lambda: vk.POLL in vk.calls)
        vk.say(anna, group, "/новая песочница\n/играть воин\n/выдать 1000 страха\n/начать")
        for _ in range(100):
            vk.say(anna, group, "/нанять крысу")
        await until(lambda: any("Наняты" in text for text in group.texts))
        await host.kill()
        assert sum("Наняты" in text for text in group.texts) < 100
        vk.say(anna, group, "/набег 2 ополченца\n/закрыть")
        await host.start()
        await until(lambda: any(post.upload for post in group.posts))
        assert column(host.database, "journal", "text").count("нанять крысу") == 100
        assert sum("Наняты" in text and "Итоги" not in text for text in group.texts) == 100
        assert await host.stop() == 0


async def test_with_both_tokens_bad_the_bot_names_both_and_stops(tmp_path):
    async with FakeTelegram() as telegram, FakeVk() as vk, Host(tmp_path, telegram, vk) as host:
        await host.start(KEEPER_TELEGRAM_TOKEN="1:wrong-secret", KEEPER_VK_TOKEN="vk1.a.wrong-secret")
        assert await host.exit_code() == 1
        assert "KEEPER_TELEGRAM_TOKEN" in host.log
        assert "KEEPER_VK_TOKEN" in host.log
        assert "wrong-secret" not in host.log
        assert "Traceback" not in host.log
