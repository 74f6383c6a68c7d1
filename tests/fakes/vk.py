"""The fake VK. A test acts as people in chats, with the same verbs as in `telegram.py`."""

import json
from itertools import count
from types import MappingProxyType

from bot.settings import Settings
from tests.fakes.vk_chats import Chat, User, VkError
from tests.fakes.vk_server import COMMUNITY, TOKEN, VkServer

HANDLE = f"[club{COMMUNITY['id']}|@{COMMUNITY['screen_name']}]"

_ATTACHMENTS = {"photo": "photo", "video": "video", "sticker": "sticker", "voice": "audio_message"}


class FakeVk(VkServer):
    """A fake VK server with people and chats that a test controls."""

    name = "vk"
    CONNECT, POLL = "groups.getLongPollServer", "a_check"
    SEND, SEND_PICTURE = "messages.send", "photos.saveMessagesPhoto"
    ERRORS = MappingProxyType({"too fast": VkError(6), "internal": VkError(10), "refused": VkError(100)})

    def __init__(self):
        super().__init__()
        self._user_ids = count(700_000_001)
        self._peer_ids = count(2_000_000_001)

    def settings(self, **changes):
        return Settings(_env_file=None, **{"vk_token": TOKEN, "vk_api_url": self.url} | changes)

    def address(self, chat):
        """The chat's id in the bot's database."""
        return str(chat.id) if chat.type == "private" else f"{self.community['id']}:{chat.id}"

    def user(self, name, user_id=None, username=None):
        user_id = user_id or next(self._user_ids)
        self.chats[user_id] = Chat(user_id, "private", name)
        self.users[user_id] = User(user_id, name, self.chats[user_id], username)
        return self.users[user_id]

    def group(self, status="administrator"):
        """By default the bot is already there, and hears everything."""
        chat = Chat(next(self._peer_ids), "chat", "Подземелье", status)
        self.chats[chat.id] = chat
        return chat

    def add_bot(self, user, chat):
        chat.status = "member"
        action = {"type": "chat_invite_user", "member_id": -self.community["id"]}
        self._tell(self._message(user, chat, action=action))

    def set_status(self, user, chat, status):
        """VK tells of none of this in a conversation. In a private chat, "kicked" forbids messages."""
        chat.status = status
        if chat.type == "private":
            self.push("message_deny" if status == "kicked" else "message_allow", {"user_id": user.id})

    def set_member(self, user, chat, status, told="service message"):
        """Changes a person's status. The bot is `told` by a "service message", or not at all."""
        old, chat.people[user.id] = chat.people.get(user.id, "member"), status
        was_in, is_in = (each not in ("left", "kicked") for each in (old, status))
        if told and was_in != is_in and chat.status == "administrator":
            kick = {"type": "chat_kick_user", "member_id": user.id}
            self._tell(
                self._message(user, chat, action={"type": "chat_invite_user_by_link"} if is_in else kick)
            )

    def say(self, user, chat, text, *, reply_to=None, **fields):
        """Returns the message, which a bot without access to the conversation may not get."""
        if chat.type == "private":
            chat.status = "member"
        message = self._message(user, chat, text=text) | fields
        if reply_to:
            quoted = {"from_id": -self.community["id"], "conversation_message_id": reply_to.id}
            message["reply_message"] = quoted
        addressed = chat.type == "private" or reply_to or HANDLE in text
        if chat.status == "administrator" or (chat.status == "member" and addressed):
            self._tell(message)
        return message

    def say_anonymously(self, user, chat, text):
        return self.say(user, chat, text, from_id=-1)

    def say_mentioning(self, user, chat, text, *people):
        """Each `{}` is a mention of the next person: by username if they have one, else by first name."""
        labels = [f"@{each.username}" if each.username else each.name.split()[0] for each in people]
        links = (f"[id{each.id}|{label}]" for each, label in zip(people, labels, strict=True))
        return self.say(user, chat, text.format(*links))

    def send_media(self, user, chat, kind, caption="", count=1):
        """A photo, video, voice or sticker. Several come as one message."""
        kind = _ATTACHMENTS[kind]
        attachments = [{"type": kind, kind: {"id": next(self._serial)}} for _ in range(count)]
        return self.say(user, chat, caption, attachments=attachments)

    def send_file(self, user, chat, name, content, text="", size=None):
        serial = next(self._serial)
        self.files[f"/storage/{serial}"] = content
        document = {"title": name, "ext": name.rpartition(".")[2], "url": f"{self.url}/doc/{serial}"}
        document["size"] = len(content) if size is None else size
        return self.say(user, chat, text, attachments=[{"type": "doc", "doc": document}])

    def send_garbage(self):
        self.push("message_new", {"message": {"peer_id": "?", "from_id": None}})

    def edit(self, message, text):
        """VK tells of an edit only in a private chat."""
        if self.chats[message["peer_id"]].type == "private":
            self.push("message_edit", message | {"text": text, "update_time": message["date"] + 1})

    def press(self, user, post, label):
        """Presses the first button whose label holds `label`. Returns the press's id."""
        button = next(button for button in post.buttons if label.lower() in button["label"].lower())
        return self.press_with(user, post, json.loads(button["payload"]))

    def forge_press(self, user, post, data):
        return self.press_with(user, post, {"button": data})

    def press_with(self, user, post, payload):
        press = (post.chat.id, user.id, f"{next(self._serial):012x}")
        self.presses[press] = None
        event = {"peer_id": post.chat.id, "user_id": user.id, "event_id": press[-1]}
        self.push("message_event", event | {"payload": payload, "conversation_message_id": post.id})
        return press

    def _tell(self, message):
        self.push("message_new", {"message": message, "client_info": {"inline_keyboard": True}})

    def _message(self, user, chat, **content):
        head = {"id": 0, "conversation_message_id": chat.next_id(), "peer_id": chat.id, "from_id": user.id}
        return head | {"date": int(self.clock()), "text": "", "attachments": []} | content
