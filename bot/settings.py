"""The operator's settings, from the environment or `.env`."""

import re
from collections.abc import Mapping
from typing import Any, Literal
from urllib.parse import unquote

from pydantic import NonNegativeInt, PositiveFloat, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.env_file import PREFIX, read_values
from bot.failure import Failure

_URL_PASSWORD = re.compile(r"(?:\w+://)?[^:]*:(.*)@")


class Settings(BaseSettings):
    """The operator's settings.

    Each is `KEEPER_` and its name in capitals. `read_settings` adds those of `.env`.
    """

    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, extra="ignore")

    db: str = "keeper.db"
    telegram_token: SecretStr | None = None
    telegram_api_url: str = "https://api.telegram.org"
    telegram_proxy: SecretStr | None = None
    vk_token: SecretStr | None = None
    vk_api_url: str = "https://api.vk.ru"
    send_limits: Literal["on", "off"] = "on"
    model_url: str | None = None
    model: str | None = None
    model_key: SecretStr | None = None
    model_seconds: PositiveFloat = 60
    model_quota: NonNegativeInt = 30
    model_total_quota: NonNegativeInt = 300

    def secrets(self) -> set[str]:
        """Every piece of text that must stay out of logs."""
        found = set()
        if self.telegram_token:
            # What precedes the colon is the bot's public id, and a URL may spell the colon otherwise.
            found.add(self.telegram_token.get_secret_value().strip().rpartition(":")[2])
        found |= {key.get_secret_value().strip() for key in (self.vk_token, self.model_key) if key}
        proxy = self.telegram_proxy.get_secret_value() if self.telegram_proxy else ""
        for url in (proxy, self.telegram_api_url, self.vk_api_url, self.model_url or "", self.db):
            if password := _URL_PASSWORD.match(url):
                found |= {password[1], unquote(password[1])}
        return found


def read_settings(changes: Mapping[str, str] = {}) -> Settings:
    """The environment overrides `.env`, and `changes`, which are named as there, override both."""
    try:
        return Settings(
            **_fields(read_values()) | Settings().model_dump(exclude_unset=True) | _fields(changes)
        )
    except ValidationError as error:
        # Without the value, which may be a secret in the wrong place.
        mistake = error.errors()[0]
        raise Failure(f"{PREFIX}{str(mistake['loc'][0]).upper()} is wrong. {mistake['msg']}.") from None


def _fields(values: Mapping[str, str]) -> dict[str, Any]:
    return {
        field: values[name] for field in Settings.model_fields if (name := PREFIX + field.upper()) in values
    }
