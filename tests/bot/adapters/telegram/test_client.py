"""Settings, the bot's account, and the naming of faults."""

from contextlib import asynccontextmanager

import pytest
from aiogram.methods import GetMe

from bot.adapters.telegram.account import Account
from bot.adapters.telegram.client import Client
from bot.chat.platform import Outage, Rejected, ShutOut, Throttled
from bot.failure import Failure
from tests.fakes.telegram_chats import Refusal


@asynccontextmanager
async def client_for(settings):
    client = Client(settings)
    yield client
    await client.close()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("telegram_token", "hunter2"),
        ("telegram_token", "123:hunter2 hunter2"),
        ("telegram_token", "123:hunter2/../"),
        ("telegram_api_url", "127.0.0.1:8081"),
        ("telegram_api_url", "http://127.0.0.1:hunter2"),
        ("telegram_proxy", "ftp://user:hunter2@127.0.0.1:21"),
        ("telegram_proxy", "socks5://user:hunter2@127.0.0.1"),
        ("telegram_proxy", "socks5://user:hunter2/@127.0.0.1:1080"),
    ],
)
async def test_a_bad_setting_is_named_but_not_quoted(telegram, name, value):
    with pytest.raises(Failure, match=f"KEEPER_{name.upper()}") as failure:
        Client(telegram.settings(**{name: value}))
    assert "hunter2" not in str(failure.value)


async def test_an_address_with_no_bot_api_stops_the_start(telegram):
    async with client_for(telegram.settings(telegram_api_url=f"{telegram.url}/wrong")) as client:
        with pytest.raises(Failure, match="KEEPER_TELEGRAM_API_URL"):
            await Account(client).sign_in()


async def test_a_proxy_that_refuses_is_an_outage(telegram):
    async with client_for(telegram.settings(telegram_proxy=telegram.url)) as client:
        with pytest.raises(Outage, match="Proxy"):
            await client.call(GetMe())


async def test_every_fault_is_named(telegram):
    faults = [
        ("html", Outage, "HTTP 502"),
        ("reset", Outage, "No answer"),
        (Refusal(500, "Internal Server Error"), Outage, "500"),
        (Refusal(409, "Conflict: terminated by other getUpdates request"), Outage, "same token"),
        (Refusal(409, "Conflict: can't use getUpdates while webhook is active"), Outage, "deleteWebhook"),
        (Refusal(429, "Too Many Requests", retry_after=7), Throttled, "7 s"),
        (Refusal(429, "Too Many Requests"), Throttled, "5 s"),
        (Refusal(400, "Bad Request: message is too long"), Rejected, "too long"),
        (Refusal(400, "Bad Request: chat not found"), ShutOut, "not found"),
        (Refusal(403, "Forbidden: user is deactivated"), ShutOut, "deactivated"),
        (Refusal(401, "Unauthorized"), Failure, "rejected the bot token"),
    ]
    async with client_for(telegram.settings()) as client:
        for answer, error, words in faults:
            telegram.fail("getMe", answer)
            with pytest.raises(error, match=words):
                await client.call(GetMe())


async def test_silence_is_an_outage(telegram):
    telegram.fail("getMe", "hang")
    async with client_for(telegram.settings()) as client:
        with pytest.raises(Outage, match="timeout"):
            await client.call(GetMe(), seconds=0.05)


async def test_the_menus_are_short_and_russian_except_for_english_apps(telegram, adapter):
    await adapter.publish_menu()
    anna, group = telegram.user("Аня"), telegram.group()
    assert telegram.menu_of(anna, group, "de")["ready"] == "закончить свой ход"
    assert telegram.menu_of(anna, group, "en")["ready"].isascii()
    assert "game" in telegram.menu_of(anna, anna.chat).keys() - telegram.menu_of(anna, group).keys()
    assert all(len(menu) <= 12 for menu in telegram.menus.values())


async def test_a_menu_that_cannot_be_set_is_only_logged(telegram, adapter, caplog):
    telegram.fail("setMyCommands", Refusal(404, "Not Found"), times=2)
    await adapter.publish_menu()
    assert "menus were not set" in caplog.text
