"""The course of `keeper setup`: asks for tokens, finds a way to each messenger, and saves what works."""

import asyncio
import logging
import os
import re
import sys
from contextlib import closing, suppress
from importlib import import_module

from bot.chat.platform import PlatformError
from bot.cli.setup.dialogue import Dialogue, GivenUp
from bot.env_file import ENV_FILE, write_values
from bot.failure import Failure, WrongSetting
from bot.runtime.process.logs import RedactingFormatter
from bot.settings import read_settings
from storage.database import Database
from storage.errors import StorageError

# Strict, so that half of one messenger's token is never sent to the other.
_TOKENS = {
    "telegram": re.compile(r"(?:KEEPER_\w+=|bot)?([0-9]+:[A-Za-z0-9_-]+)"),
    "vk": re.compile(r"(?:KEEPER_\w+=)?(vk1\.[A-Za-z0-9._-]+|[0-9a-f]{64,})"),
}
_PROXY, _TELEGRAM_URL = "KEEPER_TELEGRAM_PROXY", "KEEPER_TELEGRAM_API_URL"

Values = dict[str, str]


def run(language: str) -> None:
    dialogue, settings = Dialogue(language), read_settings()
    logging.getLogger("bot").addHandler(logging.NullHandler())  # the adapters' advice is said here instead
    saved = [name for name in _TOKENS if getattr(settings, f"{name}_token")]
    outcomes: dict[str, str | None] = {}
    dialogue.say("setup-welcome")
    while not all(map(outcomes.get, _TOKENS)):
        step = "next" if any(outcomes.values()) else "again" if outcomes else "saved" if saved else "first"
        if not (answer := dialogue.ask("setup-token", step=step)):
            break
        if found := next(
            ((name, it) for name, form in _TOKENS.items() if (it := form.fullmatch(answer))), None
        ):
            name, token = found
            outcomes[name] = _set_up(name, {f"KEEPER_{name.upper()}_TOKEN": token[1]}, dialogue)
        else:
            dialogue.say("setup-no-token")
    outcomes = outcomes or {name: _set_up(name, {}, dialogue) for name in saved}
    if any(outcomes.values()):
        print()
        dialogue.say("setup-done", python="python" if sys.platform == "win32" else "python3")
        print(*filter(None, outcomes.values()), sep="\n")
    if not (outcomes and all(outcomes.values())):
        raise Failure(dialogue.voice("setup-unfinished"))


def _set_up(name: str, token: Values, dialogue: Dialogue) -> str | None:
    """Returns how to add the bot to a group, or None if the messenger has not been set up."""
    # Each imports its own library, and aiogram takes seconds.
    steps = import_module(f"bot.cli.setup.{name}")
    route: Values | None = {}
    while route is not None:
        settings = read_settings(token | route)
        dialogue.say("setup-checking")
        try:
            how = asyncio.run(steps.set_up(settings, dialogue, running=_is_served(settings.db)))
        except GivenUp:
            break
        except (Failure, PlatformError) as fault:
            setting = fault.setting if isinstance(fault, WrongSetting) else ""
            if setting.endswith("_TOKEN"):
                dialogue.say("setup-refused", platform=name)
                break
            if setting == _PROXY:
                dialogue.say("setup-bad-proxy")
            else:
                cause = RedactingFormatter(settings.secrets()).redact(str(fault))
                dialogue.say("setup-unreachable", platform=name, cause=cause)
            route = _another_route(dialogue) if name == "telegram" else None
        else:
            _save(token | route, dialogue)
            return str(how)
    return None


def _another_route(dialogue: Dialogue) -> Values | None:
    """The settings for another way to reach Telegram. None if the host has none to offer."""
    while answer := dialogue.ask("setup-blocked"):
        if answer == "1":
            return {_PROXY: ""}
        if answer == "2":
            if url := dialogue.ask("setup-own-server"):
                return {_TELEGRAM_URL: url, _PROXY: ""}
        elif proxy := _proxy(answer):
            return {_PROXY: proxy}
        else:
            dialogue.say("setup-bad-proxy")
    return None


def _proxy(answer: str) -> str | None:
    """A proxy's URL as it is, or made of the link to a SOCKS proxy that Telegram's apps share."""
    if link := re.fullmatch(r"(?:tg://|https://t\.me/)socks\?(\S+)", answer):
        # Left as they are quoted in the link, which is how a URL needs them.
        fields = dict(field.partition("=")[::2] for field in link[1].split("&"))
        login = f"{fields['user']}:{fields.get('pass', '')}@" if fields.get("user") else ""
        return f"socks5://{login}{fields.get('server', '')}:{fields.get('port', '')}"
    return answer if "://" in answer else None


def _is_served(location: str) -> bool:
    with suppress(StorageError), closing(Database(location, read_only=True)) as database:
        return database.has_primary()
    return False


def _save(values: Values, dialogue: Dialogue) -> None:
    if values:
        write_values(values)
        dialogue.say("setup-saved", file=str(ENV_FILE.resolve()))
    for name, value in values.items():
        if os.environ.get(name) not in (None, "", value):
            dialogue.say("setup-overridden", name=name)
