"""The key, the community's settings, and the naming of faults."""

import asyncio
import traceback

import pytest

from bot.adapters.vk import client
from bot.chat.platform import Outage, Rejected, ShutOut, Throttled
from bot.failure import Failure
from tests.fakes.adapters import connected
from tests.fakes.vk_chats import VkError
from tests.fakes.vk_server import TOKEN
from tests.fakes.waiting import until


async def complaint(vk, **settings):
    with pytest.raises(Failure) as failure:
        async with connected(vk, **settings):
            pass
    return str(failure.value)


@pytest.fixture
def api(vk):
    api = client.Client(vk.settings())
    yield api
    api.close()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("vk_token", "123:hunter2"),
        ("vk_token", '"vk1.a.hunter2"'),
        ("vk_token", "vk1.a.hunter2"),
        ("vk_api_url", "127.0.0.1:8081"),
        ("vk_api_url", "http://127.0.0.1:hunter2"),
    ],
)
async def test_a_bad_setting_is_named_but_not_quoted(vk, name, value):
    said = await complaint(vk, **{name: value})
    assert f"KEEPER_{name.upper()}" in said
    assert "hunter2" not in said


async def test_an_address_with_no_api_stops_the_start(vk):
    assert "KEEPER_VK_API_URL" in await complaint(vk, vk_api_url=f"{vk.url}/wrong")


async def test_a_persons_key_is_told_from_a_communitys(vk):
    vk.fail("groups.getById", VkError(100, "group_ids is undefined"))
    assert "not a person's" in await complaint(vk)


async def test_every_missing_step_is_listed_at_once(vk):
    vk.rights.remove("messages")
    vk.long_poll |= {"is_enabled": False, "api_version": "5.92"}
    vk.long_poll["events"]["message_event"] = 0
    heading, key, switch, version, event = (await complaint(vk)).split("\n")
    assert "«Хранитель»" in heading
    assert key.startswith("1. The key lacks «сообщения сообщества».")
    assert switch.endswith("Long Poll API → Настройки, choose «Включено».")
    assert version.endswith("choose the version 5.199.")
    assert event.endswith("Типы событий, tick «Действие с сообщением» (message_event).")


async def test_a_key_that_cannot_read_the_settings_is_told_what_it_lacks(vk):
    vk.rights.remove("manage")
    assert "The key lacks «управление сообществом»" in await complaint(vk)


async def test_what_the_bot_can_do_without_is_only_a_warning(vk, caplog):
    vk.rights.remove("photos")
    vk.long_poll["events"]["message_edit"] = 0
    async with connected(vk):
        assert "pictures are not sent. The key lacks «фотографии»" in caplog.text
        assert "tick «Редактирование сообщения»" in caplog.text


async def test_an_event_that_vk_does_not_report_is_not_taken_to_be_off(vk, caplog):
    del vk.long_poll["events"]["message_event"]
    async with connected(vk):
        assert "message_event" not in caplog.text


async def test_long_poll_switched_off_later_gets_the_same_advice(vk, adapter):
    vk.long_poll["is_enabled"] = False
    vk.expire_key()
    with pytest.raises(Failure, match="Включено"):
        await adapter.fetch(wait=False)


async def test_every_fault_is_named_after_one_attempt_and_none_carries_the_key(vk, api):
    faults = [
        ("html", Outage, "HTTP 502"),
        ("reset", Outage, "No answer"),
        (VkError(6), Outage, "error 6"),
        (VkError(10), Outage, "error 10"),
        (VkError(9), Throttled, "60 s"),
        (VkError(14), Throttled, "600 s"),
        (VkError(100), Rejected, "error 100"),
        (VkError(901), ShutOut, "error 901"),
        (VkError(27), Failure, "rejected the access key"),
    ]
    for answer, error, words in faults:
        vk.fail("groups.getById", answer)
        with pytest.raises(error, match=words) as raised:
            await api.call("groups.getById")
        assert TOKEN not in "".join(traceback.format_exception(raised.value))
    assert len(vk.calls) == len(faults)


async def test_silence_is_an_outage(vk, api, monkeypatch):
    monkeypatch.setattr(client, "TIMEOUT_SECONDS", 0.05)
    vk.fail("groups.getById", "hang")
    with pytest.raises(Outage, match="Timeout"):
        await api.call("groups.getById")


async def test_a_hung_call_holds_up_neither_the_loop_nor_another_call(vk, api):
    stuck = vk.fail("groups.getById", "hang")
    hung = asyncio.create_task(api.call("groups.getById"))
    await until(lambda: stuck.hits)
    assert (await api.call("groups.getById"))["groups"] == [vk.community]
    assert hung.cancel()


def test_the_key_is_a_secret(vk):
    assert TOKEN in vk.settings().secrets()
