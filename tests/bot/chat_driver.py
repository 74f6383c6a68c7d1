"""Plays lines of `keeper play` in a test, through the real parser, engine, database, clock and views."""

import logging
from datetime import UTC, datetime

from bot.adapters.console.room import CONSOLE, GROUP, Room
from bot.adapters.console.script import perform
from bot.runtime.games.campaigns import read_campaign
from bot.runtime.games.saves import GameCache
from engine.campaign.army import pool
from engine.campaign.state import tally
from tests.bot.limits import check_limits

START = datetime(2027, 1, 4, 9, 0, tzinfo=UTC)
"""A Monday, at noon in Moscow."""

OPENING = """
    Мастер: /новая песочница
    Аня: /играть файтер
    Борис: /играть маг
    Мастер: /начать
"""


class Replies(list):
    """The list of the bot's replies. `in` looks for text."""

    @property
    def text(self):
        return "\n".join(each.message.text for each in self)

    @property
    def buttons(self):
        return [button.label for each in self for button in each.message.buttons]

    @property
    def orders(self):
        """What the buttons would order."""
        return [button.order for each in self for button in each.message.buttons]

    def to(self, name):
        return Replies(each for each in self if each.to == name)

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return f"{self.text}\n{self.buttons}"


class _Faults(logging.Handler):
    """The referee survives its own faults, which a test must not."""

    def emit(self, record):
        if record.exc_info:
            raise record.exc_info[1]


class ChatDriver:
    """Test driver for a game at the console. Call it with script lines to get the bot's replies."""

    def __init__(self, database, seed=1, language=None, start=START, model=None):
        self.database = database
        self.room = Room(database, seed=seed, language=language, start=start, model=model)
        self.heard = Replies()
        """Everything so far."""
        self._cache = GameCache()

    def __call__(self, script):
        """Plays lines as `keeper play` reads them, and returns the answer to the last."""
        for line in script.strip().split("\n"):
            answer = self.watch(perform, self.room, line)
        return answer

    def watch(self, action, *arguments, **options):
        logger, faults = logging.getLogger("bot"), _Faults()
        logger.addHandler(faults)
        try:
            answer = Replies(action(*arguments, **options))
        finally:
            logger.removeHandler(faults)
        for shown in answer:
            check_limits(shown.message, shown.where.private)
        self.heard += answer
        return answer

    def restarted(self):
        return ChatDriver(self.database)

    def load(self):
        with self.database.transaction() as transaction:
            game = transaction.games.get(
                transaction.directory.chat((CONSOLE, GROUP), private=False).campaign_id
            )
            return read_campaign(game), self._cache.rulebook(transaction, game)

    @property
    def campaign(self):
        return self.load()[0]

    @property
    def army(self):
        return tally(self.campaign.army)

    @property
    def free(self):
        """Fear, power, knowledge, gold."""
        campaign, rules = self.load()
        return tuple(pool.free(campaign, rules.campaign).values())
