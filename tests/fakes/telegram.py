"""The fake Telegram: a test acts as people in chats, and the bot hears of it by the Bot API."""

import re
from itertools import count
from types import MappingProxyType

from bot.settings import Settings
from tests.fakes.bot_api import BOT, TOKEN, BotApi, shown
from tests.fakes.telegram_chats import Chat, Refusal, User
from tests.fakes.telegram_content import checked, media, mentioning, rich_message

HANDLE = f"@{BOT['username']}"
ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}


class FakeTelegram(BotApi):
    """A fake Bot API server with people and chats that a test controls."""

    name = "telegram"
    CONNECT = POLL = "getUpdates"
    SEND, SEND_PICTURE = "sendMessage", "sendPhoto"
    ERRORS = MappingProxyType(
        {
            "too fast": Refusal(429, "Too Many Requests", retry_after=0.01),
            "internal": Refusal(500, "Internal Server Error"),
            "refused": Refusal(400, "Bad Request: IMAGE_PROCESS_FAILED"),
        }
    )

    def __init__(self):
        super().__init__()
        self._ids = count(5_000_000_001)  # past 32 bits, as real ones are

    def settings(self, **changes):
        values = {"telegram_token": TOKEN, "telegram_api_url": self.url, "telegram_proxy": None}
        return Settings(_env_file=None, **values | changes)

    def address(self, chat):
        """The chat's id in the bot's database."""
        return str(chat.id)

    def user(self, name, user_id=None, username=None):
        user_id = user_id or next(self._ids)
        self.chats[user_id] = Chat(user_id, "private", name)
        return User(user_id, name, self.chats[user_id], username)

    def group(self, kind="group", status="administrator", topics=()):
        """By default the bot is already there, and hears everything."""
        chat = Chat(-next(self._ids), kind, "Подземелье", status, self.privacy, set(topics))
        chat.last_id = max(topics, default=0)
        self.chats[chat.id] = chat
        return chat

    def add_bot(self, user, chat, status="member"):
        chat.privacy = self.privacy
        self.set_status(user, chat, status)
        self.push(message=self._message(user, chat, new_chat_members=[BOT]))

    def set_status(self, user, chat, status):
        """Promotes, demotes or removes the bot; in a private chat, "kicked" blocks it."""
        old, chat.status = chat.status, status
        self.push(
            my_chat_member={
                "chat": chat.json(),
                "from": user.json(),
                "date": int(self.clock()),
                "old_chat_member": {"user": BOT, "status": old},
                "new_chat_member": {"user": BOT, "status": status},
            }
        )

    def set_member(self, user, chat, status, told="service message"):
        """Changes a person's status. The bot is `told` by a "service message", an "update", or not at all."""
        old, chat.people[user.id] = chat.people.get(user.id, "member"), status
        was_in, is_in = (each not in ("left", "kicked") for each in (old, status))
        if told == "update" and chat.status == "administrator" and "chat_member" in self.allowed_updates:
            change = {"chat": chat.json(), "from": user.json(), "date": int(self.clock())}
            for side, each in (("old", old), ("new", status)):
                change[f"{side}_chat_member"] = {"user": user.json(), "status": each}
            self.push(chat_member=change)
        elif told == "service message" and was_in != is_in:
            sign = {"new_chat_members": [user.json()]} if is_in else {"left_chat_member": user.json()}
            self.push(message=self._message(user, chat, **sign))

    def migrate(self, user, chat, announce=True):
        """Turns a group into a supergroup. Unannounced, the bot finds out only by writing to it."""
        new = chat.moved_to = self.group("supergroup", "left" if announce else chat.status)
        new.people = chat.people
        if announce:
            self.set_status(user, new, chat.status)
            self.push(message=self._message(user, chat, migrate_to_chat_id=new.id))
            self.push(message=self._message(user, new, migrate_from_chat_id=chat.id))
        return new

    def reopen_general(self, user, chat):
        chat.closed.remove(None)
        self.push(message=self._message(user, chat, forum_topic_reopened={}))

    def say(self, user, chat, text, *, topic=None, reply_to=None, **fields):
        """Returns the message, which privacy mode may keep from the bot."""
        if chat.type == "private":
            chat.status = "member"
        message = self._message(user, chat) | ({} if text is None else {"text": text})
        if topic:
            opening = {"message_id": topic, "date": 1, "chat": chat.json(), "from": BOT}
            opening["forum_topic_created"] = {"name": "Игра", "icon_color": 0}
            message |= {"message_thread_id": topic, "is_topic_message": True, "reply_to_message": opening}
        if reply_to:
            message["reply_to_message"] = shown(reply_to)
            if chat.type == "supergroup":
                message.setdefault("message_thread_id", reply_to.id)
        message |= fields
        if reply_to or _hears(chat, text or message.get("caption") or ""):
            self.push(message=message)
        return message

    def say_anonymously(self, user, chat, text):
        return self.say(user, chat, text, sender_chat=chat.json(), **{"from": ANONYMOUS_ADMIN})

    def say_mentioning(self, user, chat, text, *people):
        """Each `{}` is a mention of the next person: by username if they have one, else by first name."""
        return checked(self.say(user, chat, **mentioning(text, people)))

    def say_rich(self, user, chat, *blocks):
        """A message with no `text`. A string is a paragraph; `telegram_content` makes the other blocks."""
        return checked(self.say(user, chat, None, rich_message=rich_message(blocks)))

    def send_media(self, user, chat, kind, caption="", count=1):
        """A photo, video, voice or sticker. Several are an album, whose first message has the caption."""
        album = {"media_group_id": str(next(self._ids))} if count > 1 else {}
        captions = [caption, *[""] * (count - 1)]
        first, *_ = (checked(self.say(user, chat, None, **media(kind, each), **album)) for each in captions)
        return first

    def send_file(self, user, chat, name, content, text="", size=None, **fields):
        file_id = str(next(self._ids))
        self.files[f"/file/bot{TOKEN}/documents/{file_id}"] = content
        document = {
            "file_id": file_id,
            "file_name": name,
            "file_size": len(content) if size is None else size,
        }
        return self.say(user, chat, None, document=document, caption=text or None, **fields)

    def send_garbage(self):
        self.push(message={"message_id": "?", "chat": None})

    def edit(self, message, text):
        self.push(edited_message=message | {"text": text, "edit_date": message["date"] + 1})

    def edit_rich(self, message, *blocks):
        edited = {name: value for name, value in message.items() if name not in ("text", "entities")}
        edited |= {"rich_message": rich_message(blocks), "edit_date": message["date"] + 1}
        self.push(edited_message=checked(edited))

    def press(self, user, post, label):
        """Presses the first button whose label holds `label`. Returns the press's id."""
        button = next(button for button in post.buttons if label.lower() in button["text"].lower())
        return self.forge_press(user, post, button["callback_data"])

    def forge_press(self, user, post, data):
        press = str(next(self._ids))
        self.presses[press] = None
        query = {"id": press, "from": user.json(), "chat_instance": "1", "message": shown(post)}
        self.push(callback_query=query | {"data": data})
        return press

    def _message(self, user, chat, **content):
        head = {"message_id": chat.next_id(), "from": user.json(), "chat": chat.json()}
        return head | {"date": int(self.clock())} | content


def _hears(chat, text):
    if chat.type == "private" or chat.status == "administrator":
        return True
    command = re.match(rf"/[a-z0-9_]+({HANDLE})?(\s|$)", text, re.IGNORECASE)
    return chat.status == "member" and bool(command or not chat.privacy)
