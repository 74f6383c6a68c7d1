"""Preloads the bot's slow imports, so that a forked process starts at once."""

import gc

import sqlalchemy.dialects.postgresql  # noqa: F401

import bot.adapters.telegram.adapter
import bot.adapters.vk.adapter
import bot.cli.app
import bot.cli.service  # noqa: F401
import storage.postgres  # noqa: F401
import tests.fakes.forked  # noqa: F401
from bot.adapters.console.script import perform
from bot.adapters.console.scripted import demo_script, open_room
from bot.parsing.patterns import guessing

with open_room(None, seed=1, language="ru") as room:
    for line in demo_script("ru")[:10]:
        perform(room, line)
guessing.prepare()
gc.freeze()
