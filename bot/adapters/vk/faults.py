"""Maps VK's error codes to `PlatformError`s."""

import logging
from typing import Any

from bot.chat.platform import Outage, PlatformError, Rejected, ShutOut, Throttled
from bot.failure import Failure, WrongSetting

log = logging.getLogger(__name__)

_PASSING = {1, 6, 10, 36}
_BAD_TOKEN = {5, 27, 28, 1116, 1117}
_PAUSES = {9: 60, 14: 600, 29: 600, 984: 600}
"""In seconds: flood control, a captcha, a spent quota, a restriction for spam."""
_SHUT_OUT = {900, 901, 902, 917, 922, 927, 932, 936, 945, 946, 962, 983, 985, 987, 988, 1012, 1021}
_MAY_NOT_SEND = {7, 925}
"""A bot that is removed, or is no admin where only admins write. From other methods they mean less."""


class BadKeyboard(Rejected):
    """VK would take the message without its buttons."""


class NoKeyboards(BadKeyboard):
    """The community's bot features are switched off."""


class TooLong(Rejected):
    """VK would take the message in smaller pieces."""


class PinnedForNow(Rejected):
    """A pinned message cannot be edited yet."""


_REJECTIONS = {910: TooLong, 911: BadKeyboard, 912: NoKeyboards, 914: TooLong, 949: PinnedForNow}


def fault_for(method: str, code: Any, description: Any) -> PlatformError | Failure:
    text = f"VK answered {method} with error {code}: {description}."
    if code in _BAD_TOKEN:
        return WrongSetting(
            "KEEPER_VK_TOKEN",
            f"VK rejected the access key (error {code}): it is mistyped, deleted, or not a community's. "
            "Create one in the community under Управление → Работа с API → Ключи доступа, "
            "and set KEEPER_VK_TOKEN.",
        )
    if code in _PAUSES:
        log.warning("VK is holding the bot back. %s", text)
        return Throttled(_PAUSES[code])
    if code in _SHUT_OUT or (code in _MAY_NOT_SEND and method == "messages.send"):
        return ShutOut(text)
    if code in _PASSING:
        return Outage(text)
    return _REJECTIONS.get(code, Rejected)(text)
