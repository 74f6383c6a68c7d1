"""The `Platform` implementation for VK."""

import json
from collections.abc import Collection, Mapping

from bot.adapters.vk import members
from bot.adapters.vk.client import Client
from bot.adapters.vk.community import Community
from bot.adapters.vk.decoding import decode
from bot.adapters.vk.polling import Poller
from bot.adapters.vk.posting import Poster
from bot.adapters.vk.records import PLATFORM, chat_id, finding, peer_of
from bot.adapters.vk.web import Web
from bot.chat.incoming import Incoming, Standing, Where
from bot.chat.pacing import Limits, Rate
from bot.chat.platform import Draw, Outgoing, Part, Retention, ShutOut, Updates
from bot.chat.splitting import abridge

LONGEST_TOAST = 90


class Vk:
    """The `Platform` for VK: fetches and decodes events, and sends messages."""

    name = PLATFORM
    # VK publishes only its 20 requests a second. Messages leave some of them to toasts and look-ups.
    limits = Limits(private=(Rate(2, 1),), group=(Rate(1, 1),), overall=Rate(15, 1))
    retention: Retention | None = None
    bookmark: str | None = None

    def __init__(self, client: Client, draw: Draw) -> None:
        self._client = client
        self._web = Web()
        self._community = Community(client)
        self._poller = Poller(client, self._community, self._web)
        self._poster = Poster(client, self._community, draw)

    def decode(self, raw: str) -> Incoming | None:
        return decode(raw)

    async def connect(self) -> None:
        await self._community.sign_in()

    async def check_hearing(self) -> None:
        await self._poller.probe()

    async def publish_menu(self) -> None:
        """VK has no menu of commands."""

    async def fetch(self, *, wait: bool) -> Updates:
        updates, self.bookmark = await self._poller.fetch(self.bookmark, wait=wait)
        return updates

    def parts(self, outgoing: Outgoing) -> list[Part]:
        return self._poster.parts(outgoing)

    async def pin(self, where: Where, message: str, former: str | None) -> None:
        """A conversation has one pinned message, so the former gives way by itself."""
        # The schema calls the id `cmid`, and VK's SDKs `conversation_message_id`.
        await self._client.call(
            "messages.pin", peer_id=peer_of(where.chat), cmid=message, conversation_message_id=message
        )

    async def appoint(self, where: Where, masters: Collection[str], former: Collection[str]) -> None:
        """VK has no menu of commands."""

    async def toast(self, press: str, text: str) -> None:
        peer, user, event = press.split(":", 2)
        snackbar = {"type": "show_snackbar", "text": abridge(text, LONGEST_TOAST)}
        await self._client.call(
            "messages.sendMessageEventAnswer",
            peer_id=peer,
            user_id=user,
            event_id=event,
            event_data=json.dumps(snackbar, ensure_ascii=False) if text else None,
        )

    async def survey(self, where: Where) -> Updates:
        try:
            await self._client.call("messages.getConversationMembers", peer_id=peer_of(where.chat))
        except ShutOut:
            return finding(self._community.me, "not_admin", where)
        return finding(self._community.me, "admin", where)

    async def standings(self, where: Where, users: Collection[str]) -> Mapping[str, Standing]:
        peer = peer_of(where.chat)
        # Under another community's key, the same number is another conversation.
        is_ours = where.chat == chat_id(self._community.me, peer)
        return await members.standings(self._client, peer, users) if is_ours else {}

    async def close(self) -> None:
        await self._web.close()
        self._client.close()
