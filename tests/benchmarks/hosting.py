"""How the whole bot bears load. Run `python -m tests.benchmarks.hosting [throughput|age|closing|replies]`.

Each figure is a ratio of medians over rounds that alternate between its two sides.
"""

import asyncio
import shutil
import sys
import time
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp

from bot.cli.service import REALM
from tests.benchmarks import databases
from tests.benchmarks.metering import EchoHost, MeteredTelegram, serving
from tests.fakes.sql import sql
from tests.fakes.waiting import running, until

# Who says it, whether in private, and what. All but the two looks change the campaign.
ORDERS = (
    (0, False, "/нанять двух гоблинов"),
    (1, False, "/тренировка"),
    (2, True, "обучить"),
    (3, False, "/статус"),
    (0, False, "/уволить 2 гоблинов"),
    (1, False, "/обучить"),
    (2, True, "тренируюсь"),
    (3, False, "/готов"),
    (0, False, "/ход"),
    (3, False, "/не готов"),
)


class Bench:
    def __init__(self, folder):
        self._folder = folder
        self._mid_season = folder / "mid-season.db"
        self.met = True
        campaign = databases.play_to_mid_season(self._mid_season)
        print(f"Mid-season is turn {campaign.turn}, with an army of {len(campaign.army)}.")

    def folder(self):
        return Path(mkdtemp(dir=self._folder))

    def mid_season(self, telegram, campaigns, deadline=None):
        folder = self.folder()
        shutil.copy(self._mid_season, folder / "keeper.db")
        return folder, databases.multiply(folder / "keeper.db", telegram, campaigns, deadline)

    def report(self, what, ours, base, unit, *, least=0, most=float("inf")):
        ratio = median(ours) / median(base)
        met = least <= ratio <= most
        self.met &= met
        target = f"at least {least}" if least else f"at most {most}" if most < float("inf") else "no target"
        figures = f"{median(ours):9,.2f} against {median(base):9,.2f} {unit:<4}"
        print(f"{what:<44}{figures}{ratio:6.2f}x ({target}){'' if met else ' MISSED'}", flush=True)


def _spoken(party, order):
    seat, private, text = order
    lord = party.lords[seat]
    return lord, lord.chat if private else party.chat, text


async def throughput(bench, rounds=11):
    async def burst(telegram, parties):
        goal = telegram.sent[None] + len(ORDERS) * len(parties)
        for order in ORDERS:
            for party in parties:
                telegram.say(*_spoken(party, order))
        await telegram.until_sent(goal)

    async with AsyncExitStack() as stack:
        sides = []
        for kind in ({}, {"kind": EchoHost}):
            telegram = await stack.enter_async_context(MeteredTelegram())
            folder, parties = bench.mid_season(telegram, 200)
            sides.append(
                (await stack.enter_async_context(serving(folder, telegram, **kind)), telegram, parties)
            )
        costs = [[await host.measure(burst(*rest)) for host, *rest in sides] for _ in range(1 + rounds)]
    copies = f"SELECT id FROM game WHERE realm = '{REALM}'"
    ((taken,),) = sql(sides[0][0].database, f"SELECT count(text) FROM journal WHERE game_id IN ({copies})")
    assert taken == (1 + rounds) * 200 * (len(ORDERS) - 2), f"only {taken} orders were carried out"
    ours, echo = zip(*costs[1:], strict=True)
    for clock, what in enumerate(("Orders a second, against an echo bot", "The same, a second of CPU")):
        rates = ([200 * len(ORDERS) / cost[clock] for cost in side] for side in (ours, echo))
        bench.report(what, *rates, "/s", least=0 if clock else 0.5)


async def age(bench, rounds=9, orders=100):
    async def one_by_one(telegram, party):
        for order in islice(cycle(ORDERS), orders):
            await telegram.ask(*_spoken(party, order))

    async with AsyncExitStack() as stack:
        sides = []
        for turn in (300, 3):
            telegram, folder = await stack.enter_async_context(MeteredTelegram()), bench.folder()
            databases.play_sandbox(folder / "keeper.db", turn)
            party = databases.hand_over(folder / "keeper.db", telegram)
            sides.append((await stack.enter_async_context(serving(folder, telegram)), telegram, party))
        costs = [[await host.measure(one_by_one(*rest)) for host, *rest in sides] for _ in range(1 + rounds)]
    old, young = ([1000 * cost.cpu / orders for cost in side] for side in zip(*costs[1:], strict=True))
    bench.report("An order's CPU at turn 300, against turn 3", old, young, "ms", most=1.2)


async def closing(bench, rounds=3):
    async def close(campaigns):
        """The deadlines have passed, and the bot learns so only once it has warmed up on one more."""
        async with MeteredTelegram() as telegram:
            folder, (first, *parties) = bench.mid_season(telegram, 1 + campaigns, deadline=datetime.now(UTC))
            async with serving(folder, telegram) as host:
                await telegram.ask(first.master, first.chat, "/статус")
                await _all_sent(host)
                idle = host.cpu
                sql(host.database, f"UPDATE game SET wake_at = created_at WHERE realm = '{REALM}'")
                await until(lambda: host.cpu > idle + 0.01)  # the clock starts at the bot's next tick
                began = time.perf_counter()
                for party in parties:
                    while not any("Итоги хода" in text for text in party.chat.texts):
                        await telegram.until_sent(telegram.sent[party.chat.id] + 1, party.chat)
                return time.perf_counter() - began, host.cpu - idle, host.peak_megabytes

    runs = [[await close(2000), await close(200)] for _ in range(rounds)]
    many, few = (list(zip(*side, strict=True)) for side in zip(*runs, strict=True))
    bench.report("Closing 2,000 campaigns, against 200", many[0], few[0], "s", most=11)
    bench.report("The same, in CPU time", many[1], few[1], "s", most=11)
    bench.report("The same, in peak memory", many[2], few[2], "MiB", most=1.5)


async def _all_sent(host):
    await until(lambda: not sql(host.database, "SELECT id FROM outbox WHERE status IN ('draft', 'waiting')"))


async def replies(bench, rounds=7, orders=60):
    async def pester(party, text):
        while True:
            await telegram.ask(party.lords[0], party.chat, text)

    async def reply_time():
        times = []
        for order in islice(cycle(ORDERS), orders):
            times.append(1000 * await telegram.ask(*_spoken(calm, order)))
            await asyncio.sleep(0.01)
        return median(times)

    async with MeteredTelegram() as telegram:
        folder, (calm, *busy) = bench.mid_season(telegram, 5)
        async with serving(folder, telegram) as host:
            for party in busy[:2]:
                await telegram.ask(party.master, party.chat, "/набег 20 ополченцев, 10 лучников")
            for party in busy[2:]:
                await telegram.ask(party.lords[0], party.chat, "/поход\n/идти")
            await _all_sent(host)
            loaded, idle = [], []
            for _ in range(1 + rounds):
                idle.append(await reply_time())
                async with running(*map(pester, busy, ("/шансы", "/шансы", "/карта", "/карта"))):
                    loaded.append(await reply_time())
                await _all_sent(host)
    forecasts = sum("Шанс победы" in text for party in busy for text in party.chat.texts)
    pictures = telegram.calls.count("sendPhoto")
    assert min(forecasts, pictures) > rounds, f"only {forecasts} forecasts and {pictures} pictures were made"
    what = f"A reply amid {forecasts} forecasts and {pictures} pictures"
    bench.report(what, loaded[1:], idle[1:], "ms", most=3)


async def main(names):
    measures = {measure.__name__: measure for measure in (throughput, age, closing, replies)}
    with TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        for name in names or measures:
            await measures[name](bench)
    return bench.met


if __name__ == "__main__":
    sys.exit(0 if asyncio.run(main(sys.argv[1:])) else 1)
