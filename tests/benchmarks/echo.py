"""The benchmarks' baseline: a bare aiogram bot that repeats what it is told, and saves nothing."""

import os

from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer

dispatcher = Dispatcher()


@dispatcher.message()
async def echo(message):
    await message.answer(message.text, link_preview_options={"is_disabled": True})


if __name__ == "__main__":
    session = AiohttpSession(api=TelegramAPIServer.from_base(os.environ["KEEPER_TELEGRAM_API_URL"]))
    dispatcher.run_polling(Bot(os.environ["KEEPER_TELEGRAM_TOKEN"], session))
