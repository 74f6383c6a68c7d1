"""The people, chats and messages that the fake Telegram keeps, and the limits on what a bot may send."""

import re
from dataclasses import dataclass, field

from tests.fakes.server import is_status


class Refusal(Exception):
    """An error answer that the real server gives in the ordinary course of things."""

    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status, self.description, self.parameters = status, description, parameters


class Violation(Refusal):
    """A request that a correct bot never makes."""

    def __init__(self, description):
        super().__init__(400, f"Bad Request: {description}")


@dataclass(eq=False)
class Chat:
    id: int
    type: str
    title: str = ""
    status: str = "left"
    """The bot's: left, member, administrator or kicked. A private chat is "left" until it is opened."""
    privacy: bool = True
    """The bot's privacy mode at the time when it joined."""
    topics: set[int] = field(default_factory=set)
    closed: set[int | None] = field(default_factory=set)
    """The topics that take no messages. None is General."""
    moved_to: "Chat | None" = None
    posts: list["Post"] = field(default_factory=list)
    """What the bot has sent here."""
    sent_at: list[float] = field(default_factory=list)
    last_id: int = 0
    may_pin: bool = True
    """Whether the bot has that right when it is an administrator."""
    pinned: list[int] = field(default_factory=list)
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

    def json(self):
        name = "first_name" if self.type == "private" else "title"
        return {"id": self.id, "type": self.type, name: self.title}

    def check_writable(self):
        if self.moved_to:
            upgraded = "Bad Request: group chat was upgraded to a supergroup chat"
            raise Refusal(400, upgraded, migrate_to_chat_id=self.moved_to.id)
        reasons = {
            (True, "left"): "bot can't initiate conversation with a user",
            (True, "kicked"): "bot was blocked by the user",
            (False, "left"): "bot is not a member of the group chat",
            (False, "kicked"): "bot was kicked from the group chat",
        }
        if reason := reasons.get((self.type == "private", self.status)):
            raise Refusal(403, f"Forbidden: {reason}")


@dataclass(eq=False)
class User:
    id: int
    name: str
    chat: Chat
    """Their private chat with the bot."""
    username: str | None = None

    def json(self):
        username = {"username": self.username} if self.username else {}
        return {"id": self.id, "is_bot": False, "first_name": self.name} | username


@dataclass(eq=False)
class Post:
    id: int
    chat: Chat = field(repr=False)
    topic: int | None = None
    text: str = ""
    entities: list = field(default_factory=list)
    markup: dict = field(default_factory=dict)
    upload: tuple[str, bytes] | None = None
    rings: bool = True
    quotes: int | None = None

    @property
    def buttons(self):
        return [button for row in self.markup.get("inline_keyboard", ()) for button in row]

    @property
    def labels(self):
        return [button["text"] for button in self.buttons]

    @property
    def notified(self):
        """The ids of the people whom it notifies."""
        return [entity["user"]["id"] for entity in self.entities if entity["type"] == "text_mention"]

    def spans(self, kind):
        """The pieces of text under the entities of one type."""
        units = self.text.encode("utf-16-le")
        return [
            units[2 * entity["offset"] : 2 * (entity["offset"] + entity["length"])].decode("utf-16-le")
            for entity in self.entities
            if entity["type"] == kind
        ]


def require(condition, description):
    if not condition:
        raise Violation(description)


def check_text(text, entities):
    units = text.encode("utf-16-le")
    require(text.strip(), "message text is empty")
    require(len(units) <= 2 * 4096, "message is too long")
    require(len(entities) <= 100, "entities past the hundredth would be dropped")
    for entity in entities:
        start, end = 2 * entity["offset"], 2 * (entity["offset"] + entity["length"])
        require(0 <= start < end <= len(units), "entity is out of bounds")
        splits_pair = any(edge < len(units) and 0xDC <= units[edge + 1] <= 0xDF for edge in (start, end))
        require(not splits_pair, "entity ends in the middle of a UTF-16 symbol")
        require(entity["type"] != "text_mention" or "user" in entity, "text_mention has no user")


def check_markup(markup):
    require(not markup or markup.get("force_reply") or markup.get("inline_keyboard"), "unknown reply markup")
    for row in markup.get("inline_keyboard", ()):
        require(1 <= len(row) <= 8, "a row has 1 to 8 buttons")
        for button in row:
            require(button.get("text"), "button has no text")
            require(("url" in button) != ("callback_data" in button), "button needs exactly one action")
            if "url" in button:
                link = r"https://t\.me/\w+\?start=[\w-]{1,64}"
                require(re.fullmatch(link, button["url"], re.ASCII), "BUTTON_URL_INVALID")
            else:
                require(1 <= len(button["callback_data"].encode()) <= 64, "BUTTON_DATA_INVALID")


def check_menu(commands):
    require(len(commands) <= 100, "BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        require(re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]), "BOT_COMMAND_INVALID")
        require(1 <= len(command["description"]) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")


def check_rate(chat, now):
    """A little looser than one a second, as the real limit is."""
    in_a_second = sum(now - moment < 0.9 for moment in chat.sent_at)
    in_a_minute = sum(now - moment < 59 for moment in chat.sent_at)
    require(not in_a_second and (chat.type == "private" or in_a_minute < 20), "sending too fast")
    chat.sent_at.append(now)
