"""Creates an adapter for each messenger that has a token in the settings."""

from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing

from bot.chat.platform import Draw, Platform
from bot.failure import Failure
from bot.orders.catalogue import menu
from bot.runtime.delivery.pictures import PictureWorker
from bot.settings import Settings


def require_token(settings: Settings) -> None:
    if not (settings.telegram_token or settings.vk_token):
        raise Failure(
            "There is no bot token. `keeper setup` (or `python start.py setup`) asks for one. Or set "
            "KEEPER_TELEGRAM_TOKEN (from @BotFather in Telegram), KEEPER_VK_TOKEN "
            "(a VK community's access key) or both, in the environment or in the file .env. "
            "To play without one, use `keeper play`."
        )


@asynccontextmanager
async def open_platforms(settings: Settings) -> AsyncIterator[list[Platform]]:
    """Checks the form of their settings, and makes no request."""
    async with AsyncExitStack() as stack:
        platforms, pictures = [], stack.enter_context(closing(PictureWorker()))
        for platform in _adapters(settings, pictures.paint):
            stack.push_async_callback(platform.close)
            platforms.append(platform)
        yield platforms


def _adapters(settings: Settings, paint: Draw) -> Iterator[Platform]:
    # aiogram takes seconds to import, which neither a fault in the database nor a bot for VK should wait for.
    if settings.vk_token:
        from bot.adapters.vk import adapter, client

        yield adapter.Vk(client.Client(settings), paint)
    if settings.telegram_token:
        from bot.adapters.telegram.adapter import Telegram
        from bot.adapters.telegram.client import Client

        yield Telegram(Client(settings), menu, paint)
