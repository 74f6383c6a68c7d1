"""Maps VK's error codes to `PlatformError`s."""

import logging
from typing import Any

from bot.chat.platform import Outage, PlatformError, Rejected, ShutOut, Throttled
from bot.failure import Failure

log = logging.getLogger(__name__)

_PASSING = {1, 6, 10, 36}
_BAD_TOKEN = {5, 27, 28, 1116}
_PAUSES = {9: 60, 14: 600, 29: 600, 984: 600}
"""In seconds: flood control, a captcha, a spent quota, a restriction for spam."""
_SHUT_OUT = {900, 901, 902, 917, 922, 927, 932, 945, 946, 1021}
_DENIED = 7
_BOT_FEATURES_OFF = 912
_TOO_LONG = 914


class NoKeyboards(Rejected):
    """The community's bot features are switched off."""


class TooLong(Rejected):
    pass


def fault_for(method: str, code: Any, description: Any) -> PlatformError | Failure:
    text = f"VK answered {method} with error {code}: {description}."
    if code in _BAD_TOKEN:
        return Failure(
            f"VK rejected the access key (error {code}): it is mistyped, deleted, or not a community's. "
            "Create one in the community under Управление → Работа с API → Ключи доступа, "
            "and set KEEPER_VK_TOKEN."
        )
    if code in _PAUSES:
        log.warning("VK is holding the bot back. %s", text)
        return Throttled(_PAUSES[code])
    # "Denied" is also what a bot gets from a conversation that has removed it.
    if code in _SHUT_OUT or (code == _DENIED and method == "messages.send"):
        return ShutOut(text)
    if code in _PASSING:
        return Outage(text)
    return {_BOT_FEATURES_OFF: NoKeyboards, _TOO_LONG: TooLong}.get(code, Rejected)(text)
