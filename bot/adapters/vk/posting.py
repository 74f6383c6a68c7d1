"""Sends an outgoing message's texts and attachments to a VK chat."""

import asyncio
import hashlib
import json
import logging
import math
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from bot.adapters.vk.client import Client
from bot.adapters.vk.community import Community, bot_features
from bot.adapters.vk.faults import BadKeyboard, NoKeyboards, PinnedForNow, TooLong, fault_for
from bot.adapters.vk.records import chat_id, finding, peer_of
from bot.adapters.vk.rendering import Text, halved, render
from bot.chat.incoming import Where
from bot.chat.message import File, Picture
from bot.chat.platform import ChatChanged, Draw, Outage, Outgoing, Part, Rejected, ShutOut, Throttled
from content.texts import voice

log = logging.getLogger(__name__)

_LARGEST_RANDOM_ID = 2**31 - 1
_REPOST_SECONDS = 6 * 3600
"""The least time between two new copies of a status that VK will not let be edited for now."""

Values = dict[str, str | int | None]


class Poster:
    """Turns an outgoing message into the VK requests that send or edit it.

    Every message has a `seed` that is the same on each attempt, by which VK drops a repeat.
    """

    def __init__(self, client: Client, community: Community, draw: Draw) -> None:
        self._client = client
        self._community = community
        self._draw = draw
        self._reposted_at: dict[str, float] = {}

    def parts(self, outgoing: Outgoing) -> list[Part]:
        """Texts go first and on their own, so that no trouble with an upload can touch them."""
        where, message, key = outgoing.where, outgoing.message, outgoing.key
        parts, texts = [], render(outgoing, self._community.me.id)
        for place, text in enumerate(texts):
            edited = outgoing.replaces if place == 0 else None
            parts.append(Part(partial(self._show, where, f"{key}/{place}", text, edited, message.pinned)))
        if message.picture and message.captioned:
            show = partial(
                self._show_captioned, where, f"{key}/0", texts[0], outgoing.replaces, message.picture
            )
            parts[0] = Part(show, attachment=True, stand_in=parts[0])
        elif message.picture:
            upload = partial(self._upload_picture, message.picture)
            parts.append(Part(partial(self._attach, where, f"{key}/picture", upload), attachment=True))
        if message.file:
            upload = partial(self._upload_file, message.file)
            parts.append(Part(partial(self._attach, where, f"{key}/file", upload), attachment=True))
        return parts

    async def _show(self, where: Where, seed: str, text: Text, edited: str | None, pinned: bool) -> str:
        try:
            if edited and await self._edit(where, edited, _values(text), pinned=pinned):
                return edited
            return await self._send_text(where, seed, text)
        except ShutOut as refusal:
            raise ChatChanged(str(refusal), finding(self._community.me, "shut_out", where)) from None

    async def _show_captioned(
        self, where: Where, seed: str, text: Text, edited: str | None, picture: Picture
    ) -> str:
        with _never_waiting():
            values = _values(text) | {"attachment": await self._upload_picture(picture, self._peer(where))}
        if edited and await self._edit(where, edited, values):
            return edited
        return await self._send(where, seed, values)

    async def _edit(self, where: Where, message: str, values: Values, *, pinned: bool = False) -> bool:
        # The schema calls the id `cmid`, and VK's SDKs `conversation_message_id`.
        ids: Values = {"peer_id": self._peer(where), "cmid": message, "conversation_message_id": message}
        try:
            await self._client.call("messages.edit", **(values | ids))
        except (PinnedForNow, Throttled) as refusal:  # edits have a flood control of their own
            if pinned:
                self._ration_reposts(where, refusal)
            return False
        except Rejected:
            return False
        return True

    def _ration_reposts(self, where: Where, refusal: Exception) -> None:
        """The next copy may be refused in the same way, and each would ring every phone."""
        if time.monotonic() - self._reposted_at.get(where.chat, -math.inf) < _REPOST_SECONDS:
            raise Rejected(f"The pinned status stays as it is until its next change. {refusal}")
        self._reposted_at[where.chat] = time.monotonic()

    async def _send_text(self, where: Where, seed: str, text: Text) -> str:
        try:
            return await self._send_quoting(where, seed, text)
        except BadKeyboard as refusal:
            if text.keyboard is None:
                raise
            cause = bot_features(voice("en")) if isinstance(refusal, NoKeyboards) else refusal
            log.error("VK refuses buttons, so the message goes without them. %s", cause)
            return await self._send_text(where, seed, replace(text, keyboard=None))
        except TooLong:
            if len(halves := halved(text)) == 1:
                raise
            sent = [await self._send_text(where, f"{seed}/{n}", half) for n, half in enumerate(halves)]
            return sent[-1]

    async def _send_quoting(self, where: Where, seed: str, text: Text) -> str:
        if text.quotes:
            reply = {
                "peer_id": self._peer(where),
                "conversation_message_ids": [int(text.quotes)],
                "is_reply": True,
            }
            with suppress(Rejected):  # the order may have been deleted; any other fault will recur
                return await self._send(where, seed, _values(text) | {"forward": json.dumps(reply)})
        return await self._send(where, seed, _values(text))

    async def _attach(self, where: Where, seed: str, upload: Callable[[int], Awaitable[str]]) -> str:
        with _never_waiting():
            return await self._send(where, seed, {"attachment": await upload(self._peer(where))})

    async def _upload_picture(self, picture: Picture, peer: int) -> str:
        image = await self._draw(picture)
        try:
            return await self._client.upload_photo(picture.name, image, peer)
        except (Outage, Rejected):
            # An upload for a conversation that a community created is known to fail.
            return await self._client.upload_photo(picture.name, image, None)

    async def _upload_file(self, file: File, peer: int) -> str:
        try:
            return await self._client.upload_document(file.name, file.text.encode(), peer)
        except Rejected:
            # VK bars some kinds of file, and does not say which.
            return await self._client.upload_document(
                f"{file.name}.zip", await asyncio.to_thread(_zipped, file), peer
            )

    async def _send(self, where: Where, seed: str, values: Values) -> str:
        random_id = int.from_bytes(hashlib.sha256(seed.encode()).digest()) % _LARGEST_RANDOM_ID + 1
        # Only with `peer_ids` does VK tell a message's id in a conversation.
        answer = await self._client.call(
            "messages.send", peer_ids=self._peer(where), random_id=random_id, **values
        )
        match answer:
            case [{"error": {"code": int(code)} as error}]:
                raise fault_for("messages.send", code, error.get("description"))
            case [{"conversation_message_id": int(message)}]:
                return str(message)
        return ""  # it did go, and only cannot be replied to

    def _peer(self, where: Where) -> int:
        peer = peer_of(where.chat)
        if chat_id(self._community.me, peer) != where.chat:
            raise ShutOut("The conversation belongs to another community than the key does.")
        return peer


@contextmanager
def _never_waiting() -> Iterator[None]:
    try:
        yield
    except Throttled as pause:
        raise Rejected(f"It is not worth holding the chat up for: VK {pause}.") from None


def _zipped(file: File) -> bytes:
    with ZipFile(archive := BytesIO(), "w", ZIP_DEFLATED) as folder:
        folder.writestr(file.name, file.text)
    return archive.getvalue()


def _values(text: Text) -> Values:
    return {
        "message": text.text,
        "keyboard": text.keyboard,
        "dont_parse_links": 1,
        "disable_mentions": int(not text.notifies),
    }
