"""The operator's settings, from the environment or `.env`."""

import re
from io import StringIO
from pathlib import Path
from typing import Any, Literal
from urllib.parse import unquote

from dotenv import dotenv_values
from pydantic import SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.failure import Failure
from content.user_files.decoding import decode

_PREFIX = "KEEPER_"
_CONTROL = re.compile(r"[\x00-\x1f]")
_URL_PASSWORD = re.compile(r"(?:\w+://)?[^:]*:(.*)@")


class Settings(BaseSettings):
    """The operator's settings.

    Each is `KEEPER_` and its name in capitals. `read_settings` adds those of `.env`.
    """

    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True, extra="ignore")

    db: str = "keeper.db"
    telegram_token: SecretStr | None = None
    telegram_api_url: str = "https://api.telegram.org"
    telegram_proxy: SecretStr | None = None
    vk_token: SecretStr | None = None
    vk_api_url: str = "https://api.vk.ru"
    send_limits: Literal["on", "off"] = "on"

    def secrets(self) -> set[str]:
        """Every piece of text that must stay out of logs."""
        found = set()
        if self.telegram_token:
            # What precedes the colon is the bot's public id, and a URL may spell the colon otherwise.
            found.add(self.telegram_token.get_secret_value().strip().rpartition(":")[2])
        if self.vk_token:
            found.add(self.vk_token.get_secret_value().strip())
        proxy = self.telegram_proxy.get_secret_value() if self.telegram_proxy else ""
        for url in (proxy, self.telegram_api_url, self.vk_api_url, self.db):
            if password := _URL_PASSWORD.match(url):
                found |= {password[1], unquote(password[1])}
        return found


def read_settings() -> Settings:
    """The environment overrides `.env`."""
    try:
        return Settings(**_read_env_file(Path(".env")) | Settings().model_dump(exclude_unset=True))
    except ValidationError as error:
        # Without the value, which may be a secret in the wrong place.
        mistake = error.errors()[0]
        raise Failure(f"{_PREFIX}{str(mistake['loc'][0]).upper()} is wrong. {mistake['msg']}.") from None


def _read_env_file(file: Path) -> dict[str, Any]:
    try:
        # A folder of that name is somebody's virtual environment.
        text = decode(file.read_bytes()) if file.exists() and not file.is_dir() else ""
    except OSError as error:
        raise Failure(f"The file {file} cannot be read: {error.strerror}.") from None
    if text is None:
        raise Failure(f"The encoding of {file} cannot be made out. Save it as UTF-8.")
    written = {name.upper(): it for name, it in dotenv_values(stream=StringIO(text, newline=None)).items()}
    found = {name: it for name in Settings.model_fields if (it := written.get(_PREFIX + name.upper()))}
    for name, value in found.items():
        if _CONTROL.search(value):
            raise Failure(
                f"{_PREFIX}{name.upper()} in {file} has a tab, a line break or the like in it. Inside double "
                r"quotes, \t and \n stand for those: write a Windows path with no quotes, or with / for \."
            )
    return found
