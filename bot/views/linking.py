"""Codes, and news of the chats and accounts that they join."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from bot.views.message import Message, calling, grid, message
from bot.views.scene import Scene
from bot.views.seats import setup_card
from bot.views.turn import status_view


class ChatLabel(NamedTuple):
    id: int
    platform: str
    title: str


def code(scene: Scene, kind: Literal["chat", "account"], code: str) -> Message:
    """The line to say comes last and alone, so that it is easy to copy."""
    life = scene.length(scene.rules.campaign.link_life)
    return message(scene.say(f"link-code-{kind}", life=life), "", f"/link {code}")


def only_accounts(scene: Scene) -> Message:
    return message(scene.say("link-only-accounts"), rows=[[scene.button("link-me", "link me")]])


def welcome(scene: Scene, title: str) -> Message:
    card = setup_card(scene) if scene.campaign.state == "setup" else status_view(scene)
    news = message(scene.say("link-welcome", title=title), "")
    return card.model_copy(update={"lines": news.lines + card.lines})


def chat_joined(scene: Scene, chat: ChatLabel) -> Message:
    text = scene.say("link-joined", chat=_named(scene, chat))
    return message(text, rows=[[scene.button("unlink", f"unlink {chat.id}")]])


def chat_left(scene: Scene, chat: ChatLabel) -> Message:
    return message(scene.say("link-left", chat=_named(scene, chat)))


def which_chat(scene: Scene, chats: Iterable[ChatLabel]) -> Message:
    buttons = [scene.labelled(_named(scene, chat), f"unlink {chat.id}") for chat in chats]
    return message(scene.say("unlink-which"), rows=grid(buttons, 1), menu_of=scene.reader_id)


def is_it_you(scene: Scene, guest: str, platform: str, code: str) -> Message:
    owner = scene.reader
    assert owner
    text = scene.say("link-is-it-you", name=owner.name, guest=guest, platform=_platform(scene, platform))
    confirm = scene.button("it-is-me", f"link {code}").only_for(owner.id)
    return message(calling(text, [owner]), scene.say("link-confirm", code=code), rows=[[confirm]])


def accounts_linked(scene: Scene, name: str) -> Message:
    return message(scene.say("accounts-linked", name=name))


def _named(scene: Scene, chat: ChatLabel) -> str:
    platform = _platform(scene, chat.platform)
    return f"{platform}: {chat.title}" if chat.title else platform


def _platform(scene: Scene, platform: str) -> str:
    return scene.say("platform", platform=platform)
