"""A strict VK API, Long Poll and upload server on loopback. `vk.py` adds the people."""

import json
from itertools import count

from aiohttp import web

from tests.fakes.server import FakeServer
from tests.fakes.vk_chats import Post, Violation, VkError, check_keyboard, check_text, require, units

TOKEN = "vk1.a.Fake-key_of-the-loopback-server"
COMMUNITY = {"id": 220000001, "name": "Хранитель", "screen_name": "keeper_test"}
EVENTS = ("message_new", "message_event", "message_edit", "message_allow", "message_deny")
_SWITCHES = {"messages": "messages", "bots_capabilities": "bot_features", "bots_add_to_chat": "joins_chats"}


class VkServer(FakeServer):
    """A fake VK server, which checks each request as VK would.

    For `fail`, Long Poll is the method "a_check" and an upload server is "upload".
    """

    def __init__(self):
        super().__init__(TOKEN)
        self.community = dict(COMMUNITY)
        self.rights = {"manage", "messages", "photos", "docs"}
        self.long_poll = {"is_enabled": True, "api_version": "5.199", "events": dict.fromkeys(EVENTS, 1)}
        self.bot_features = self.messages = self.joins_chats = True
        self.users = {}
        self.history = []
        """Every event so far. A `ts` is a place in it."""
        self.oldest = 0
        """Events before this one are forgotten."""
        self.batch_size = 100
        self.lost_answers = 0
        """So many of the next messages arrive, though the connection breaks before the answer."""
        self.empty_uploads = 0
        """So many of the next uploads are answered as if nothing had come."""
        self.barred_files = ()
        """How the documents that it does not take begin."""
        self.redirect_to = ""
        """The server to which a document's link leads, if not this one."""
        self._asked_from = 0
        self._key = None
        self._key_fault = 2
        self._serial = count(1)
        self._uploads = {}

    @property
    def pending(self):
        """Events that the bot has not yet asked to go past."""
        return self.history[self._asked_from :]

    def push(self, kind, body):
        if self.long_poll["events"].get(kind, True):
            envelope = {"group_id": self.community["id"], "event_id": f"{next(self._serial):040x}"}
            self.deliver_again([envelope | {"type": kind, "v": "5.199", "object": body}])

    def deliver_again(self, events):
        self.history += events
        self._news.set()

    def expire_key(self, failed=2):
        self._key, self._key_fault = None, failed
        self._news.set()

    def _routes(self):
        return [
            web.post("/method/{method}", self._handle),
            web.get("/poll", self._poll),
            web.post("/upload/{kind}", self._upload),
            web.get("/doc/{name}", self._redirect),
            web.get("/storage/{name}", self._download),
        ]

    async def _handle(self, request):
        method, form = request.match_info["method"], dict(await request.post())
        try:
            await self._receive(request, method, form)
            if form.get("access_token") != self.token:
                raise VkError(5, "User authorization failed: invalid access_token (4).")
            require(form.get("v") == "5.199", "an old version of the API")
            answer = getattr(self, f"_{method.replace('.', '_')}", None)
            require(answer, "Unknown method passed", 3)
            response = answer(form)
        except VkError as error:
            if isinstance(error, Violation):
                self.violations.append(f"{method}: {error}")
            echo = [{"key": name, "value": value} for name, value in form.items()]
            fields = {"error_code": error.code, "error_msg": error.description, "request_params": echo}
            return web.json_response({"error": fields})
        if method == "messages.send" and self.lost_answers:
            self.lost_answers -= 1
            request.transport.abort()
        return web.json_response({"response": response})

    async def _poll(self, request):
        query = dict(request.query)
        await self._receive(request, query["act"], query)
        place, wait = int(query["ts"]), int(query["wait"])
        if not 1 <= wait <= 90:
            self.violations.append(f"a_check: wait={wait}")
        if query["key"] == self._key and self.oldest <= place <= len(self.history):
            self._asked_from = place
            if not self.pending and wait > 1:  # a second's wait would only slow the tests down
                await self._wait_for_news(wait)
                if not self.pending:
                    return web.json_response({"ts": str(place), "updates": []})
        if query["key"] != self._key:
            return web.json_response({"failed": self._key_fault})
        if not self.oldest <= place <= len(self.history):
            return web.json_response({"failed": 1, "ts": len(self.history)})
        events = self.history[place : place + self.batch_size]
        return web.json_response({"ts": str(place + len(events)), "updates": events})

    async def _upload(self, request):
        ((field, upload),) = (await request.post()).items()
        with upload.file as file:
            data = file.read()
        await self._receive(request, "upload", {})
        if self.empty_uploads:
            self.empty_uploads, data = self.empty_uploads - 1, b""
        if data.startswith(tuple(self.barred_files)):
            return web.json_response({"error": "wrong_file"})
        ticket = str(next(self._serial))
        self._uploads[ticket] = (upload.filename, data)
        if request.match_info["kind"] == "doc":
            return web.json_response({"file": ticket} if field == "file" and data else {"error": "no_file"})
        is_png = upload.filename.endswith(".png") and data.startswith(b"\x89PNG")
        return web.json_response({"server": 1, "photo": ticket if is_png else "[]", "hash": "h"})

    async def _redirect(self, request):
        raise web.HTTPFound(f"{self.redirect_to}/storage/{request.match_info['name']}")

    def _groups_getById(self, _form):
        return {"groups": [self.community], "profiles": []}

    def _groups_getTokenPermissions(self, _form):
        return {"mask": 1, "permissions": [{"name": name, "setting": 1} for name in self.rights]}

    def _groups_getLongPollSettings(self, form):
        self._need("manage")
        require(int(form["group_id"]) == self.community["id"], "another community", 15)
        return self.long_poll

    def _groups_setSettings(self, form):
        self._groups_getLongPollSettings(form)
        for name, own in _SWITCHES.items():
            if name in form:
                setattr(self, own, _flag(form[name]))
        return 1

    def _groups_setLongPollSettings(self, form):
        settings = self._groups_getLongPollSettings(form)
        settings["is_enabled"] = _flag(form.get("enabled", "0"))
        settings["api_version"] = form.get("api_version", settings["api_version"])
        settings["events"] |= {event: int(_flag(form[event])) for event in EVENTS if event in form}
        return 1

    def _groups_getLongPollServer(self, form):
        if not self._groups_getLongPollSettings(form)["is_enabled"]:
            raise VkError(100, "longpoll for this group is not enabled")
        self._key = self._key or f"key-{next(self._serial)}"  # a second reader does not void it
        return {"server": f"{self.url}/poll", "key": self._key, "ts": str(len(self.history))}

    def _users_get(self, form):
        people = [self.users[int(each)] for each in form["user_ids"].split(",")]
        require(form.get("fields", "screen_name") == "screen_name", "unknown fields")

        def described(user):
            first, _, last = user.name.partition(" ")
            fields = {"screen_name": user.username or f"id{user.id}"} if "fields" in form else {}
            return {"id": user.id, "first_name": first, "last_name": last} | fields

        return [described(each) for each in people]

    def _messages_getConversationsById(self, form):
        chats = [self.chats[int(peer)] for peer in form["peer_ids"].split(",")]
        visible = [chat for chat in chats if chat.status == "administrator"]
        items = [{"peer": {"id": chat.id}, "chat_settings": {"title": chat.title}} for chat in visible]
        return {"count": len(items), "items": items}

    def _messages_getConversationMembers(self, form):
        chat = self.chats[int(form["peer_id"])]
        if chat.status != "administrator":
            raise VkError(917, "You don't have access to this chat")
        start, size = int(form.get("offset", 0)), int(form.get("count", 20))
        require(size <= 200, "count should be less or equal to 200")
        flags = {"creator": {"is_owner": True}, "administrator": {"is_admin": True}, "member": {}}
        statuses = {-self.community["id"]: chat.status} | dict.fromkeys(self.users, "member") | chat.people
        items = [{"member_id": id} | flags[status] for id, status in statuses.items() if status in flags]
        return {"count": len(items), "items": items[start : start + size]}

    def _messages_send(self, form):
        self._need("messages")
        require("peer_id" not in form, "with peer_id, a conversation's message has no id")
        random_id, content = int(form["random_id"]), self._content(form)
        require(0 < random_id < 2**31, "random_id would not stop a repeat")
        chat = self.chats[int(form["peer_ids"])]
        try:
            chat.check_writable()
        except VkError as error:
            return [{"peer_id": chat.id, "error": {"code": error.code, "description": error.description}}]
        post = next((post for post in chat.posts[-100:] if post.random_id == random_id), None)
        if post is None:
            chat.posts.append(
                post := Post(chat.next_id(), chat, random_id, quotes=_quoted(form, chat), **content)
            )
        return [{"peer_id": chat.id, "message_id": 0, "conversation_message_id": post.id}]

    def _messages_edit(self, form):
        chat, content = self.chats[int(form["peer_id"])], self._content(form)
        chat.check_writable()
        post = next((post for post in chat.posts if post.id == int(form["cmid"])), None)
        require("forward" not in form, "only a new message can quote")
        if post is None or post.too_old:
            raise VkError(909, "Can't edit this message, because it's too old")
        vars(post).update(content)
        return 1

    def _messages_pin(self, form):
        chat, message = self.chats[int(form["peer_id"])], int(form["cmid"])
        require(chat.type != "private" and any(post.id == message for post in chat.posts), "no such message")
        if chat.status != "administrator":
            raise VkError(925, "You are not admin of this chat")
        chat.pinned[:] = [message]
        return {"conversation_message_id": message}

    def _messages_sendMessageEventAnswer(self, form):
        action = json.loads(form.get("event_data", '{"type": "show_snackbar", "text": ""}'))
        require(action["type"] == "show_snackbar" and units(action["text"]) <= 90, "bad event_data")
        require(action["text"] or "event_data" not in form, "the snackbar is empty")
        press = (int(form["peer_id"]), int(form["user_id"]), form["event_id"])
        if self.presses.get(press, "unknown") is not None:
            raise VkError(100, "invalid event_id")
        self.presses[press] = action["text"]
        return 1

    def _photos_getMessagesUploadServer(self, _form):
        self._need("photos")
        return {"upload_url": f"{self.url}/upload/photo"}

    def _photos_saveMessagesPhoto(self, form):
        require(form["photo"] in self._uploads, "photos_list is invalid")
        return [{"owner_id": -self.community["id"], "id": int(form["photo"]), "access_key": "k"}]

    def _docs_getMessagesUploadServer(self, form):
        self._need("docs")
        require(form.get("type") == "doc" and "peer_id" in form, "type and peer_id are needed")
        return {"upload_url": f"{self.url}/upload/doc"}

    def _docs_save(self, form):
        require("file" in form, "file is undefined")
        self._uploads[form["file"]] = (form["title"], self._uploads[form["file"]][1])
        return {"type": "doc", "doc": {"owner_id": -self.community["id"], "id": int(form["file"])}}

    def _need(self, right):
        if right not in self.rights:
            raise VkError(15, "Access denied: no access to call this method")

    def _content(self, form):
        upload = self._uploads[form["attachment"].split("_")[1]] if "attachment" in form else None
        if upload and "message" not in form:
            return {"upload": upload}
        text, keyboard = form.get("message", ""), json.loads(form.get("keyboard", "{}"))
        require(form.get("dont_parse_links") == "1", "links would be previewed")
        check_text(text)
        if keyboard:
            check_keyboard(keyboard)
            if not self.bot_features:
                raise VkError(912, "This is a chat bot feature, change this status in settings")
        silent = form.get("disable_mentions") == "1"
        return {"text": text, "keyboard": keyboard, "silent": silent, "upload": upload}


def _quoted(form, chat):
    require("reply_to" not in form, "a conversation's messages have no id for reply_to")
    if "forward" not in form:
        return None
    forward = json.loads(form["forward"])
    (message,) = forward["conversation_message_ids"]
    require(forward.get("is_reply") and forward["peer_id"] == chat.id, "it would be forwarded, not answered")
    if message > chat.last_id or message in chat.deleted:
        raise VkError(
            100, "One of the parameters specified was missing or invalid: cannot reply this message"
        )
    return message


def _flag(value):
    require(value in ("0", "1"), "a flag is 0 or 1")
    return value == "1"
