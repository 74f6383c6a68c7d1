"""A strict Bot API server on loopback, with faults on demand. `telegram.py` adds the people."""

import json
import time

from aiohttp import web

from tests.fakes.server import FOREVER, FakeServer
from tests.fakes.telegram_chats import (
    Post,
    Refusal,
    Violation,
    check_markup,
    check_menu,
    check_rate,
    check_text,
    require,
)

TOKEN = "7000000001:AAFake-token_of-the-loopback-server"
BOT = {"id": 7000000001, "is_bot": True, "first_name": "Keeper", "username": "Keeper_test_bot"}

_SCOPES = {"default": (), "all_private_chats": (), "chat_member": ("chat_id", "user_id")}


class BotApi(FakeServer):
    """A fake Bot API server, which checks each request as Telegram would."""

    def __init__(self):
        super().__init__(TOKEN)
        self.privacy = True
        self.joins_groups = True
        self.webhook = ""
        self.enforce_rate = False
        self.pending = []
        """Updates that the bot has not confirmed."""
        self.next_update_id = 500
        self.batch_sizes = []
        """Caps on the next answers to getUpdates, as if the rest had yet to come."""
        self.menus = {}
        """By the scope's values and then the language."""
        self.allowed_updates = []
        self._expiry = {}
        self._methods = {
            "getMe": self._get_me,
            "getUpdates": self._get_updates,
            "getWebhookInfo": self._get_webhook_info,
            "deleteWebhook": self._delete_webhook,
            "getChatMember": self._get_chat_member,
            "getFile": self._get_file,
            "setMyCommands": self._set_my_commands,
            "deleteMyCommands": self._delete_my_commands,
            "pinChatMessage": self._pin_chat_message,
            "unpinChatMessage": self._unpin_chat_message,
            "sendMessage": self._send_message,
            "sendPhoto": self._send_upload,
            "sendDocument": self._send_upload,
            "editMessageText": self._edit_message_text,
            "editMessageMedia": self._edit_message_media,
            "answerCallbackQuery": self._answer_callback_query,
        }

    def push(self, **update):
        self.pending.append({"update_id": self.next_update_id, **update})
        self._expiry[self.next_update_id] = self.clock() + (150 if "callback_query" in update else 24 * 3600)
        self.next_update_id += 1
        self._news.set()
        return self.pending[-1]

    def deliver_again(self, updates):
        self.pending[:0] = updates
        self._news.set()

    def _routes(self):
        return [web.post("/bot{token}/{method}", self._handle), web.get("/file/{path:.+}", self._download)]

    async def _handle(self, request):
        method, form = request.match_info["method"], dict(await request.post())
        try:
            await self._receive(request, method, form)
            if request.match_info["token"] != self.token:
                raise Refusal(401, "Unauthorized")
            if method not in self._methods:
                raise Refusal(404, "Not Found")
            return web.json_response({"ok": True, "result": await self._methods[method](form)})
        except Refusal as refusal:
            if isinstance(refusal, Violation):
                self.violations.append(f"{method}: {refusal}")
            answer = {"ok": False, "error_code": refusal.status, "description": refusal.description}
            extra = {"parameters": refusal.parameters} if refusal.parameters else {}
            return web.json_response(answer | extra, status=refusal.status)

    async def _get_me(self, _form):
        return BOT | {"can_read_all_group_messages": not self.privacy, "can_join_groups": self.joins_groups}

    async def _get_webhook_info(self, _form):
        return {
            "url": self.webhook,
            "has_custom_certificate": False,
            "pending_update_count": len(self.pending),
        }

    async def _delete_webhook(self, form):
        require(form.get("drop_pending_updates") != "true", "orders would be lost")
        self.webhook = ""
        return True

    async def _get_updates(self, form):
        if self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        offset = int(form.get("offset", 0))
        self.allowed_updates = json.loads(form.get("allowed_updates", "null")) or self.allowed_updates
        self.pending[:] = [
            update
            for update in self.pending
            if update["update_id"] >= offset
            and self.clock() <= self._expiry.get(update["update_id"], FOREVER)
        ]
        if not self.pending:
            await self._wait_for_news(int(form.get("timeout", 0)))
        return self.pending[: self.batch_sizes.pop(0) if self.batch_sizes else 100]

    async def _get_chat_member(self, form):
        chat, user = self._chat(form), int(form["user_id"])
        if user == BOT["id"]:
            return {"user": BOT, "status": chat.status}
        status = chat.people.get(user, "member")
        # The worst that the API's description allows: to a bot that is no admin, plain members have left.
        unseen = chat.status != "administrator" and status in ("member", "kicked")
        return {
            "user": {"id": user, "is_bot": False, "first_name": "?"},
            "status": "left" if unseen else status,
        }

    async def _get_file(self, form):
        return {"file_id": form["file_id"], "file_path": f"documents/{form['file_id']}"}

    async def _set_my_commands(self, form):
        commands = json.loads(form["commands"])
        check_menu(commands)
        self.menus[self._scope(form)] = {each["command"]: each["description"] for each in commands}
        return True

    async def _delete_my_commands(self, form):
        self.menus.pop(self._scope(form), None)
        return True

    def _scope(self, form):
        scope = json.loads(form.get("scope", '{"type": "default"}'))
        fields = _SCOPES.get(scope["type"])
        require(fields is not None and set(scope) == {"type", *fields}, "can't parse BotCommandScope")
        if fields:
            require(self._chat(scope).type != "private", "can't use specified scope in private chats")
        return scope["type"], *(scope[each] for each in fields), form.get("language_code")

    def menu_of(self, user, chat, language="ru"):
        """What a person sees: the narrowest scope that has a menu, in their language if it has that."""
        narrow = ("all_private_chats",) if chat.type == "private" else ("chat_member", chat.id, user.id)
        keys = ((*scope, each) for scope in (narrow, ("default",)) for each in (language, None))
        return next((self.menus[key] for key in keys if key in self.menus), {})

    async def _pin_chat_message(self, form):
        chat, post = self._chat(form), self._pinnable(form)
        require(form.get("disable_notification") == "true", "the pin would ring every phone")
        chat.pinned.append(post)
        notice = {"message_id": chat.next_id(), "from": BOT, "chat": chat.json(), "date": int(time.time())}
        self.push(message=notice | {"pinned_message": shown(self._edited(form))})
        return True

    async def _unpin_chat_message(self, form):
        chat, post = self._chat(form), self._pinnable(form)
        chat.pinned[:] = [each for each in chat.pinned if each != post]
        return True

    def _pinnable(self, form):
        chat = self._chat(form)
        if not (chat.status == "administrator" and chat.may_pin):
            raise Refusal(400, "Bad Request: not enough rights to manage pinned messages in the chat")
        return self._edited(form).id

    async def _send_message(self, form):
        return self._post(form, **_content(form))

    async def _send_upload(self, form):
        upload = _upload(form, form.get("photo") or form["document"], photo="photo" in form)
        entities = json.loads(form.get("caption_entities", "[]"))
        return self._post(form, upload=upload, **_caption(form, form.get("caption"), entities))

    async def _edit_message_text(self, form):
        if self._edited(form).upload:
            raise Refusal(400, "Bad Request: there is no text in the message to edit")
        return self._edit(form, _content(form))

    async def _edit_message_media(self, form):
        media = json.loads(form["media"])
        require(media["type"] == "photo" and "parse_mode" not in media, "a plain photo expected")
        caption = _caption(form, media.get("caption"), media.get("caption_entities", []))
        return self._edit(form, {"upload": _upload(form, media["media"], photo=True), **caption})

    def _edited(self, form):
        post = next((post for post in self._chat(form).posts if post.id == int(form["message_id"])), None)
        if post is None:
            raise Refusal(400, "Bad Request: message to edit not found")
        return post

    def _edit(self, form, content):
        post = self._edited(form)
        require(
            not {"reply_parameters", "disable_notification"} & set(form), "only a new message takes these"
        )
        require("force_reply" not in content["markup"], "inline keyboard expected")
        if content.items() <= vars(post).items():
            raise Refusal(400, "Bad Request: message is not modified")
        if self.enforce_rate:
            check_rate(post.chat, time.monotonic())
        vars(post).update(content)
        return shown(post)

    async def _answer_callback_query(self, form):
        require(len(form.get("text", "")) <= 200, "MESSAGE_TOO_LONG")
        if self.presses.get(form["callback_query_id"], "unknown") is not None:
            raise Refusal(400, "Bad Request: query is too old and response timeout expired")
        self.presses[form["callback_query_id"]] = form.get("text", "")
        return True

    def _chat(self, form):
        chat = self.chats.get(int(form["chat_id"]))
        if chat is None:
            raise Refusal(400, "Bad Request: chat not found")
        chat.check_writable()
        return chat

    def _post(self, form, **content):
        chat = self._chat(form)
        topic = int(form["message_thread_id"]) if "message_thread_id" in form else None
        if topic and topic not in chat.topics:
            raise Refusal(400, "Bad Request: message thread not found")
        if topic in chat.closed:
            raise Refusal(400, "Bad Request: TOPIC_CLOSED")
        if self.enforce_rate:
            check_rate(chat, time.monotonic())
        manners = {"rings": form.get("disable_notification") != "true", "quotes": _quoted(form, chat)}
        chat.posts.append(Post(chat.next_id(), chat, topic, **content, **manners))
        return shown(chat.posts[-1])


def shown(post):
    """One of the bot's messages, as the API describes it."""
    message = {"message_id": post.id, "from": BOT, "chat": post.chat.json(), "date": int(time.time())}
    topic = {"message_thread_id": post.topic, "is_topic_message": True} if post.topic else {}
    return message | topic | {"text": post.text}


def _quoted(form, chat):
    if "reply_parameters" not in form:
        return None
    reply = json.loads(form["reply_parameters"])
    require(isinstance(reply["message_id"], int), "message_id must be a number")
    if reply["message_id"] <= chat.last_id and reply["message_id"] not in chat.deleted:
        return reply["message_id"]
    if not reply.get("allow_sending_without_reply"):
        raise Refusal(400, "Bad Request: message to be replied not found")
    return None


def _content(form):
    text, entities = form.get("text", ""), json.loads(form.get("entities", "[]"))
    markup = json.loads(form.get("reply_markup", "{}"))
    require("parse_mode" not in form, "players' text would be read as markup")
    require(json.loads(form.get("link_preview_options", "{}")).get("is_disabled"), "links would be previewed")
    check_text(text, entities)
    check_markup(markup)
    return {"text": text, "entities": entities, "markup": markup}


def _upload(form, reference, photo):
    upload = form[reference.removeprefix("attach://")]
    with upload.file as file:
        data = file.read()
    require(data, "file must be non-empty")
    require(not photo or data.startswith(b"\x89PNG"), "IMAGE_PROCESS_FAILED")
    return upload.filename, data


def _caption(form, text, entities):
    markup = json.loads(form.get("reply_markup", "{}"))
    check_markup(markup)
    if text is not None:
        require(len(text.encode("utf-16-le")) <= 2 * 1024, "message caption is too long")
        check_text(text, entities)
    return {"text": text or "", "entities": entities, "markup": markup}
