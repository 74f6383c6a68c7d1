"""Views of link codes, and announcements of the chats and accounts that they join."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from bot.chat.message import Message, calling, grid, message
from bot.views.context import ViewContext
from bot.views.lords.seats import setup_card
from bot.views.turn.status import status_view


class ChatLabel(NamedTuple):
    id: int
    platform: str
    title: str


def code(ctx: ViewContext, kind: Literal["chat", "account"], code: str) -> Message:
    """The line to say comes last and alone, so that it is easy to copy."""
    life = ctx.length(ctx.rules.campaign.link_life)
    return message(ctx.say(f"link-code-{kind}", life=life), "", f"/link {code}")


def only_accounts(ctx: ViewContext) -> Message:
    return message(ctx.say("link-only-accounts"), rows=[[ctx.button("link-me", "link me")]])


def welcome(ctx: ViewContext, title: str) -> Message:
    card = setup_card(ctx) if ctx.campaign.state == "setup" else status_view(ctx)
    news = message(ctx.say("link-welcome", title=title), "")
    return card.model_copy(update={"lines": news.lines + card.lines})


def chat_joined(ctx: ViewContext, chat: ChatLabel) -> Message:
    text = ctx.say("link-joined", chat=_named(ctx, chat))
    return message(text, rows=[[ctx.button("unlink", f"unlink {chat.id}")]])


def chat_left(ctx: ViewContext, chat: ChatLabel) -> Message:
    return message(ctx.say("link-left", chat=_named(ctx, chat)))


def which_chat(ctx: ViewContext, chats: Iterable[ChatLabel]) -> Message:
    buttons = [ctx.labelled(_named(ctx, chat), f"unlink {chat.id}") for chat in chats]
    return message(ctx.say("unlink-which"), rows=grid(buttons, 1), menu_of=ctx.reader_id)


def is_it_you(ctx: ViewContext, guest: str, platform: str, code: str) -> Message:
    owner = ctx.reader
    assert owner
    text = ctx.say("link-is-it-you", name=owner.name, guest=guest, platform=_platform(ctx, platform))
    confirm = ctx.button("it-is-me", f"link {code}").only_for(owner.id)
    return message(calling(text, [owner]), ctx.say("link-confirm", code=code), rows=[[confirm]])


def accounts_linked(ctx: ViewContext, name: str) -> Message:
    return message(ctx.say("accounts-linked", name=name))


def _named(ctx: ViewContext, chat: ChatLabel) -> str:
    platform = _platform(ctx, chat.platform)
    return f"{platform}: {chat.title}" if chat.title else platform


def _platform(ctx: ViewContext, platform: str) -> str:
    return ctx.say("platform", platform=platform)
