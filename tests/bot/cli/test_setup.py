"""`keeper setup`, against the fake messengers."""

import asyncio
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli.setup import dialogue
from bot.settings import read_settings
from storage.database import Database
from tests.fakes.server import FOREVER
from tests.fakes.socks import socks_proxy
from tests.fakes.telegram import FakeTelegram
from tests.fakes.telegram_chats import Refusal
from tests.fakes.vk_chats import VkError

ENV = Path(".env")


@pytest.fixture
def setup(keeper, telegram, vk, monkeypatch):
    """Answers each question at a terminal in turn, then with Enter. A function is something done first."""
    ENV.write_text(f"KEEPER_TELEGRAM_API_URL={telegram.url}\nKEEPER_VK_API_URL={vk.url}\n")

    async def run(*answers, options=()):
        left, loop = iter(answers), asyncio.get_running_loop()

        def unechoed(_prompt):
            while callable(answer := next(left, "")):
                loop.call_soon_threadsafe(answer)
            return answer

        monkeypatch.setattr(dialogue, "getpass", unechoed)
        result = await asyncio.to_thread(keeper, "setup", *options, terminal=True)
        for secret in (telegram.token.partition(":")[2], vk.token, "hunter2"):
            assert secret not in result.out + result.err
        return result

    return run


def greeting(server):
    anna = server.user("Аня")
    return lambda: server.say(anna, anna.chat, "привет")


async def test_a_new_host_gets_both_messengers_working_and_loses_no_setting(setup, telegram, vk):
    own = f'# Мои игры\nKEEPER_DB="C:\\temp\\new.db"\n\nkeeper_vk_token=old\n{ENV.read_text()}OTHER=1'
    ENV.write_bytes(own.encode("utf-16"))
    vk.bot_features = vk.messages = vk.joins_chats = False
    vk.long_poll = {
        "is_enabled": False,
        "api_version": "5.92",
        "events": {"message_new": 0, "wall_post_new": 1},
    }

    result = await setup(f' "{telegram.token}" ', greeting(telegram), "", vk.token, "", greeting(vk), "1")

    assert (result.code, result.out.count("Слышу!")) == (0, 2)
    assert "https://t.me/Keeper_test_bot?startgroup&admin=pin_messages" in result.out
    assert "https://vk.ru/club220000001" in result.out
    assert ENV.read_text() == (
        own.replace("keeper_vk_token=old", f"KEEPER_VK_TOKEN={vk.token}")
        + f"\nKEEPER_TELEGRAM_TOKEN={telegram.token}\n"
    )
    assert (ENV.stat().st_mode & 0o777, list(Path().iterdir())) == (0o600, [ENV])
    assert (vk.bot_features, vk.messages, vk.joins_chats, vk.long_poll["api_version"]) == (1, 1, 1, "5.199")
    assert all(vk.long_poll["events"][event] for event in ("message_event", "wall_post_new"))
    assert len(telegram.pending) == 1


async def test_what_is_no_working_token_is_asked_for_again_and_never_saved(setup, telegram, vk):
    before = ENV.read_text()
    result = await setup(
        telegram.token.partition(":")[2], "1:hunter2", "vk1.a.hunter2", options=["--lang", "en"]
    )
    for words in ("does not look like a token", "Telegram refused", "VK refused"):
        assert words in result.out
    assert (result.code, ENV.read_text(), vk.calls) == (1, before, ["groups.getById"])


async def test_a_webhook_is_removed_only_on_the_hosts_word(setup, telegram):
    telegram.webhook, telegram.joins_groups = "https://hooks.example/hunter2", False
    result = await setup(telegram.token, "")
    assert (result.code, bool(telegram.webhook), read_settings().telegram_token) == (1, True, None)
    assert "hooks.example" in result.out
    result = await setup(telegram.token, "1")
    assert (result.code, telegram.webhook) == (0, "")
    assert "/setjoingroups" in result.out
    assert "живым сообщением она не проверена" in result.out


async def test_where_telegram_is_blocked_the_proxy_that_works_is_saved(setup, telegram):
    async with FakeTelegram() as blocked, socks_proxy(telegram) as (port, _):
        blocked.fail("*", "reset", times=FOREVER)
        ENV.write_text(f"KEEPER_TELEGRAM_API_URL={blocked.url.replace('127.0.0.1', 'localhost')}\n")
        mtproto = f"tg://proxy?server=127.0.0.1&port={port}&secret=hunter2"
        result = await setup(telegram.token, "1", mtproto, f"tg://socks?server=127.0.0.1&port={port}")
    assert (result.code, result.out.count("не может связаться"), "MTProto" in result.out) == (0, 2, True)
    assert read_settings().telegram_proxy.get_secret_value() == f"socks5://127.0.0.1:{port}"


async def test_or_another_server_is(setup, telegram):
    ENV.write_text(f"KEEPER_TELEGRAM_API_URL={telegram.url}/wrong\nKEEPER_TELEGRAM_PROXY={telegram.url}\n")
    assert (await setup(telegram.token, "2", telegram.url)).code == 0
    assert (read_settings().telegram_api_url, read_settings().telegram_proxy) == (telegram.url, None)
    assert f"# KEEPER_TELEGRAM_PROXY={telegram.url}\n" in ENV.read_text()


async def test_what_vk_will_not_switch_on_is_left_to_the_host_in_russian(setup, vk):
    vk.long_poll["is_enabled"] = False
    vk.rights.remove("docs")
    vk.fail("groups.setLongPollSettings", VkError(15))
    result = await setup(vk.token)
    assert (result.code, read_settings().vk_token) == (1, None)
    for words in ("выберите «Включено»", "не хватает прав: «документы»", "Без этого не отправляются файлы"):
        assert words in result.out


async def test_a_failing_long_poll_is_no_success(setup, vk):
    vk.fail(vk.POLL, "html", times=FOREVER)
    result = await setup(vk.token)
    assert (result.code, "не слышит ВК" in result.out) == (1, True)


async def test_a_saved_token_is_checked_without_cutting_off_a_running_bot(setup, telegram):
    ENV.write_text(f"{ENV.read_text()}KEEPER_TELEGRAM_TOKEN={telegram.token}\n")
    with closing(Database("keeper.db", primary=True)):
        assert "startgroup" in (await setup()).out
    assert telegram.POLL not in telegram.calls
    telegram.fail(telegram.POLL, Refusal(409, "Conflict: terminated by other getUpdates request"))
    assert "другая программа" in (await setup()).out


async def test_piped_answers_work_and_the_environment_is_warned_of(setup, keeper, vk, monkeypatch):
    monkeypatch.setenv("KEEPER_VK_TOKEN", "vk1.a.hunter2")
    result = await asyncio.to_thread(keeper, "setup", stdin=vk.token)
    assert (result.code, "KEEPER_VK_TOKEN задана иначе" in result.out) == (0, True)
    assert vk.token in ENV.read_text()
