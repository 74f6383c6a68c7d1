"""Sends an outgoing message's texts and attachments to a Telegram chat."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, cast

from aiogram.methods import EditMessageMedia, EditMessageText, SendDocument, SendPhoto
from aiogram.types import BufferedInputFile, InputMediaPhoto

from bot.adapters.telegram.account import Account
from bot.adapters.telegram.client import Client, Method, Migrated, SendText
from bot.adapters.telegram.records import finding
from bot.adapters.telegram.rendering import Text, render
from bot.adapters.telegram.topics import Topics, is_closed_topic
from bot.chat.incoming import Where
from bot.chat.message import LONGEST_CAPTION, File, Picture, utf16_length
from bot.chat.platform import ChatChanged, Draw, Outgoing, Part, Rejected, ShutOut

log = logging.getLogger(__name__)


class Poster:
    """Turns an outgoing message into the Bot API requests that send or edit it."""

    def __init__(self, client: Client, account: Account, topics: Topics, draw: Draw) -> None:
        self._client = client
        self._account = account
        self._topics = topics
        self._draw = draw

    def parts(self, outgoing: Outgoing) -> list[Part]:
        """Texts go first and on their own, so that no trouble with an upload can touch them."""
        where, message = outgoing.where, outgoing.message
        texts = render(outgoing, self._account.me.username)
        parts = [Part(partial(self._send_text, where, text)) for text in texts]
        if outgoing.replaces and texts:
            parts[0] = Part(partial(self._edit, where, outgoing.replaces, texts[0]))
        if message.picture and message.captioned and utf16_length(texts[0].text) <= LONGEST_CAPTION:
            show = partial(self._show_captioned, where, outgoing.replaces, message.picture, texts[0])
            parts[0] = Part(show, attachment=True, stand_in=parts[0])
        elif message.picture:
            parts.append(Part(partial(self._send_picture, where, message.picture), attachment=True))
        if message.file:
            parts.append(Part(partial(self._send_file, where, message.file), attachment=True))
        return parts

    async def _edit(self, where: Where, message: str, text: Text) -> str:
        if text.asks_for_reply:
            return await self._send_text(where, text)
        edit = EditMessageText(chat_id=int(where.chat), message_id=int(message), **text.as_message())
        return message if await self._edited(where, edit) else await self._send_text(where, text)

    async def _edited(self, where: Where, edit: Method) -> bool:
        try:
            await self._call(where, edit)
        except Rejected as refusal:
            return "not modified" in str(refusal)
        return True

    async def _show_captioned(self, where: Where, message: str | None, picture: Picture, text: Text) -> str:
        photo = BufferedInputFile(await self._draw(picture), picture.name)
        caption, markup = text.as_caption(), cast(Any, text.markup)
        if message and not text.asks_for_reply:
            edit = EditMessageMedia(
                chat_id=int(where.chat),
                message_id=int(message),
                media=InputMediaPhoto(media=photo, **caption),
                reply_markup=markup,
            )
            if await self._edited(where, edit):
                return message
        send = partial(SendPhoto, photo=photo, reply_markup=markup, **caption, **text.manners())
        return await self._send(where, send)

    async def _send_text(self, where: Where, text: Text) -> str:
        try:
            return await self._send(where, partial(SendText, **text.as_message(), **text.manners()))
        except Rejected as refusal:
            if not text.entities:
                raise
            log.warning("Sending to chat %s again without formatting. %s", where.chat, refusal)
            return await self._send_text(where, replace(text, entities=[]))

    async def _send_picture(self, where: Where, picture: Picture) -> str:
        photo = BufferedInputFile(await self._draw(picture), picture.name)
        return await self._send(where, partial(SendPhoto, photo=photo, disable_notification=True))

    async def _send_file(self, where: Where, file: File) -> str:
        document = BufferedInputFile(file.text.encode(), file.name)
        return await self._send(where, partial(SendDocument, document=document, disable_notification=True))

    async def _send(self, where: Where, request: Callable[..., Method]) -> str:
        for topic in self._topics.to_try(where):
            try:
                sent = await self._call(where, request(chat_id=int(where.chat), message_thread_id=topic))
                return str(sent["message_id"])
            except Rejected as refusal:
                if not is_closed_topic(refusal):
                    raise
        # The message waits for the next word in the forum, which shows an open topic.
        raise ChatChanged(
            "No topic of the forum is known to be open.", finding(self._account.me, where, shut_out=True)
        )

    async def _call(self, where: Where, method: Method) -> Any:
        try:
            return await self._client.call(method)
        except Migrated as move:
            raise ChatChanged(str(move), finding(self._account.me, where, moved_to=move.new_chat)) from None
        except ShutOut as refusal:
            raise ChatChanged(str(refusal), finding(self._account.me, where, shut_out=True)) from None
