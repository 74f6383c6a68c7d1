"""Checking the addresses in the operator's settings, without quoting them: they may hold passwords."""

from collections.abc import Collection
from urllib.parse import urlsplit

from bot.failure import WrongSetting


def base_url(setting: str, text: str) -> str:
    base = text.strip()
    if not is_url(base, ("http", "https")) or set(base) & set("?#{}"):
        raise WrongSetting(setting, f"{setting} must look like https://host or http://host:8081.")
    return base.rstrip("/")


def is_url(text: str, schemes: Collection[str]) -> bool:
    try:
        url = urlsplit(text)
        return url.scheme in schemes and bool(url.hostname) and url.port != 0 and " " not in text
    except ValueError:
        return False
