"""Orders that join a second chat to a campaign, or a second account to a person."""

import secrets

from bot.orders.arguments import common
from bot.orders.order import Request, order
from bot.orders.readings import Linking, Reading

_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
"""No vowels and no digits, so that a code is never read as a word or a number."""
_CODE_LENGTH = 10
_ME = {"меня", "себя", "я", "аккаунт", "аккаунты", "me", "myself", "account", "accounts"}
_IDLE = ("чат", "чаты", "беседу", "группу", "код", "мой", "мои", "chat", "chats", "group", "code", "my")


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))


@order("link", "связать", "свяжи, привязать, привяжи", needs_campaign=False, timeless=True)
def link(request: Request) -> Reading:
    match request.words(*_IDLE):
        case []:
            return Linking("invite-chat")
        case said if set(said) <= _ME:
            return Linking("invite-account")
        case [code]:
            return Linking("redeem", code.upper())
        case said:
            raise common.not_understood(request, said)


@order("unlink", "отвязать", "отвяжи", needs_campaign=False, timeless=True)
def unlink(request: Request) -> Reading:
    match request.words(*_IDLE):
        case said if said and set(said) <= _ME:
            return Linking("unlink-account")
        case [] | [_] as said:
            return Linking("unlink-chat", "".join(said))
        case said:
            raise common.not_understood(request, said)
