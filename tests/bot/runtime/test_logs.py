import logging

from bot.runtime.process.logs import RedactingFormatter
from bot.settings import Settings


def test_no_secret_survives_in_a_message_or_a_traceback():
    settings = Settings(
        _env_file=None, telegram_token="42:AAtoken", telegram_proxy="socks5://me:p%40ss@127.0.0.1:1080"
    )
    error = OSError("cannot reach /bot42%3AAAtoken/getMe as me, p@ss")
    fields = {"msg": "Via %s", "args": ("me:p%40ss",), "exc_info": (OSError, error, None)}
    text = RedactingFormatter(settings.secrets()).format(logging.makeLogRecord(fields))
    assert text.endswith("Via me:[hidden]\nOSError: cannot reach /bot42%3A[hidden]/getMe as me, [hidden]")


def test_an_ordinary_address_holds_no_secret():
    settings = Settings(_env_file=None, telegram_token=None, telegram_proxy="http://127.0.0.1:3128")
    assert settings.secrets() == set()
