"""The people, chats and messages that the fake VK keeps, and the limits on what a community may send."""

import json
import re
from dataclasses import dataclass, field

from tests.fakes.server import is_status

_MENTION = re.compile(r"\[id(\d+)\|([^\]]*)\]")
_CALL_TO_OTHERS = re.compile(r"[@*]\w|\[(?!id\d+\|)\w+\||&#\d+;")


class VkError(Exception):
    """An error answer that the real server gives in the ordinary course of things."""

    def __init__(self, code, description="Something is wrong"):
        super().__init__(description)
        self.code, self.description = code, description


class Violation(VkError):
    """A request that a correct bot never makes."""


@dataclass(eq=False)
class Chat:
    id: int
    """Its `peer_id`."""
    type: str
    title: str = ""
    status: str = "left"
    """The bot's: left, member, administrator or kicked. A private chat is "left" until it is opened."""
    posts: list["Post"] = field(default_factory=list)
    """What the bot has sent here."""
    last_id: int = 0
    barred: int | None = None
    """The error with which it refuses the bot's messages, as when only admins may write."""
    pinned: list[int] = field(default_factory=list)
    """One at most."""
    deleted: set[int] = field(default_factory=set)
    """The ids of people's messages that are gone."""
    people: dict[int, str] = field(default_factory=dict)
    """By id: creator, administrator, left or kicked. Everyone else is a member."""

    def next_id(self):
        self.last_id += 1
        return self.last_id

    @property
    def texts(self):
        return [post.text for post in self.posts if post.upload is None and not is_status(post.text)]

    def check_writable(self):
        codes = {(True, "left"): 901, (True, "kicked"): 901, (False, "left"): 917, (False, "kicked"): 7}
        if code := self.barred or codes.get((self.type == "private", self.status)):
            raise VkError(code, "Can't send messages here")


@dataclass(eq=False)
class User:
    id: int
    name: str
    chat: Chat
    """Their private chat with the community."""
    username: str | None = None


@dataclass(eq=False)
class Post:
    id: int
    chat: Chat = field(repr=False)
    random_id: int = 0
    text: str = ""
    keyboard: dict = field(default_factory=dict)
    silent: bool = True
    upload: tuple[str, bytes] | None = None
    quotes: int | None = None
    too_old: bool = False
    """To be edited."""

    @property
    def buttons(self):
        return [button["action"] for row in self.keyboard.get("buttons", ()) for button in row]

    @property
    def labels(self):
        return [button["label"] for button in self.buttons]

    @property
    def notified(self):
        """The ids of the people whom it notifies."""
        return [] if self.silent else [int(found[1]) for found in _MENTION.finditer(self.text)]


def require(condition, description, code=100):
    if not condition:
        raise Violation(code, description)


def units(text):
    return len(text.encode("utf-16-le")) // 2


def check_text(text):
    require(text.strip(), "message is empty or invalid")
    require(units(text) <= 4096, "message is too long", 914)
    require(not _CALL_TO_OTHERS.search(text), f"a player's text would be read as a mention: {text}")


def check_keyboard(keyboard):
    rows = keyboard["buttons"]
    require(keyboard.get("inline") and not keyboard.get("one_time"), "the keyboard is not inline", 911)
    require(1 <= len(rows) <= 6, "an inline keyboard has 1 to 6 rows", 911)
    require(all(1 <= len(row) <= 5 for row in rows), "a row has 1 to 5 buttons", 911)
    require(sum(map(len, rows)) <= 10, "an inline keyboard has 10 buttons at most", 911)
    for action in (button["action"] for row in rows for button in row):
        require(1 <= units(action["label"]) <= 40, "a label has 1 to 40 characters", 911)
        if action["type"] == "open_link":
            require(action["link"].startswith("https://"), "the link is invalid", 911)
        else:
            require(action["type"] == "callback", "unknown type of button", 911)
            require(len(action["payload"]) <= 255 and json.loads(action["payload"]), "bad payload", 911)
