"""The `Platform` implementation for Telegram."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import timedelta

from aiogram.methods import AnswerCallbackQuery, PinChatMessage, UnpinChatMessage

from bot.adapters.telegram import members
from bot.adapters.telegram.account import Account
from bot.adapters.telegram.client import Client
from bot.adapters.telegram.decoding import decode
from bot.adapters.telegram.menus import Menu, Menus
from bot.adapters.telegram.polling import Poller
from bot.adapters.telegram.posting import Poster
from bot.adapters.telegram.records import PLATFORM, finding
from bot.adapters.telegram.topics import Topics
from bot.chat.incoming import Incoming, Standing, Where
from bot.chat.pacing import Limits, Rate, spread
from bot.chat.platform import Draw, Outgoing, Part, Rejected, Retention, Updates
from bot.chat.splitting import abridge

_LONGEST_TOAST = 200


class Telegram:
    """The `Platform` for Telegram: fetches and decodes updates, and sends messages."""

    name = PLATFORM
    limits = Limits(
        private=(Rate(1, 1),),
        group=(Rate(1, 1), *spread(Rate(20, 60), burst=8)),
        overall=Rate(30, 1),
        buttons=24,
    )
    retention: Retention | None = Retention(messages=timedelta(hours=24), presses=timedelta(seconds=150))
    bookmark: str | None = None

    def __init__(self, client: Client, menu: Menu, draw: Draw) -> None:
        self._client = client
        self._menus = Menus(client, menu)
        self._account = Account(client)
        topics = Topics()
        self._poller = Poller(client, self._account, topics)
        self._poster = Poster(client, self._account, topics, draw)

    def decode(self, raw: str) -> Incoming | None:
        return decode(raw)

    async def connect(self) -> None:
        await self._account.sign_in()

    async def check_hearing(self) -> None:
        await self._account.check_hearing()

    async def publish_menu(self) -> None:
        await self._menus.publish()

    async def fetch(self, *, wait: bool) -> Updates:
        return await self._poller.fetch(wait=wait)

    def parts(self, outgoing: Outgoing) -> list[Part]:
        return self._poster.parts(outgoing)

    async def pin(self, where: Where, message: str, former: str | None) -> None:
        chat = int(where.chat)
        await self._client.call(
            PinChatMessage(chat_id=chat, message_id=int(message), disable_notification=True)
        )
        if former:
            with suppress(Rejected):  # most likely it was deleted
                await self._client.call(UnpinChatMessage(chat_id=chat, message_id=int(former)))

    async def appoint(self, where: Where, masters: Collection[str], former: Collection[str]) -> None:
        await self._menus.appoint(where, masters, former)

    async def toast(self, press: str, text: str) -> None:
        shown = abridge(text, _LONGEST_TOAST)
        await self._client.call(AnswerCallbackQuery(callback_query_id=press, text=shown or None))

    async def survey(self, where: Where) -> Updates:
        await self._account.refresh()
        me = self._account.me
        return finding(me, where, standing=await members.member(self._client, where.chat, me.id))

    async def standings(self, where: Where, users: Collection[str]) -> Mapping[str, Standing]:
        return await members.standings(self._client, self._account.me, where.chat, users)

    async def close(self) -> None:
        await self._client.close()
