"""A workload for fault tests: groups that play on whatever happens to the bot, and then audit the result."""

import asyncio
import random
from contextlib import closing
from functools import partial
from itertools import takewhile
from operator import ne

from bot.runtime.games.campaigns import read_campaign
from storage.database import Database
from tests.fakes.sql import sql
from tests.fakes.waiting import running, until

TOO_LATE = "закрылся раньше, чем это сообщение дошло"


class Group:
    """One group of the workload. Its turns are closed either by the clock or by its master."""

    def __init__(self, server, by_clock):
        self.server, self.by_clock = server, by_clock
        self.master, self.chat = server.user("Мастер"), server.group()
        self.orders = []
        self.gold = 0

    def say(self, text):
        self.server.say(self.master, self.chat, text)

    def order(self, chance):
        if self.by_clock or chance.random() < 0.9:
            self.gold += (amount := chance.randint(1, 9))
            self.orders.append(f"выдать {amount} золота")
        else:
            self.orders.append("закрыть")
        self.say(f"/{self.orders[-1]}")

    def heard(self, words):
        return sum(words in text for text in self.chat.texts)


class Workload:
    """Plays several groups at once, and audits what the bot made of their orders."""

    def __init__(self, location, servers):
        self.chance = random.Random(8)
        self._location = location
        self._groups = [Group(server, by_clock) for server in servers for by_clock in (False, True)]

    @property
    def replies(self):
        return sum(len(group.chat.texts) for group in self._groups)

    async def begin(self):
        # VK gives a new bot only what is said after it has first asked.
        await until(lambda: all(group.server.POLL in group.server.calls for group in self._groups))
        for group in self._groups:
            group.say(f"/новая песочница\n/играть воин\n/срок {'5с' if group.by_clock else '24ч'}\n/начать")
        await until(lambda: all(group.heard("Подземелье открыто") for group in self._groups))

    def order(self, times=1):
        for _ in range(times):
            self.chance.choice(self._groups).order(self.chance)

    def playing(self):
        async def play():
            while True:
                self.order(self.chance.randint(1, 3))
                await asyncio.sleep(self.chance.uniform(0, 0.3))

        return running(play())

    async def goes_on(self):
        before = self.replies
        await until(lambda: self.replies > before + 4)

    async def audit(self):
        """No order is lost or applied twice, each turn has closed once, and everybody has been told."""
        for group in self._groups:
            group.say("/пауза\n/бросок к6 последний")
        await until(lambda: all(group.heard("последний") for group in self._groups))
        for group in self._groups:
            self._audit(group)
        assert sql(self._location, "SELECT id FROM inbox WHERE status = 'failed'") == []

    def _audit(self, group):
        with closing(Database(self._location, read_only=True)) as database, database.transaction() as reading:
            game_id = reading.directory.find_chat(
                (group.server.name, group.server.address(group.chat))
            ).campaign_id
            campaign = read_campaign(reading.games.get(game_id))
        journal = sql(
            self._location, f"SELECT kind, turn, text FROM journal WHERE game_id = '{game_id}' ORDER BY id"
        )
        done = [text for kind, _, text in journal if kind in ("Grant", "Close")]
        # On a slow machine two closes may wait together, and the second is then rightly refused.
        refused, rest = [], iter(group.orders)
        for order in [*done, None]:
            refused += takewhile(partial(ne, order), rest)
        assert len(done) + len(refused) == len(group.orders), (done, group.orders)
        assert set(refused) <= {"закрыть"}, (done, group.orders)
        assert len(refused) <= sum(text.count(TOO_LATE) for text in group.chat.texts), (done, group.orders)
        assert campaign.grants["gold"] == group.gold
        closed = [turn for kind, turn, _ in journal if kind == "TurnClosed"]
        assert closed == list(range(1, campaign.turn))
        assert group.by_clock or len(closed) == done.count("закрыть")
        assert all(group.heard(f"Итоги хода {turn}") for turn in closed)
        replies = f"SELECT count(*) FROM outbox WHERE game_id = '{game_id}' AND board IS NULL"
        (sent,) = sql(self._location, replies)[0]
        assert len(group.chat.texts) >= sent > len(group.orders)
