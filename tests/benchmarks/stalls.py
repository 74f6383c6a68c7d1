"""What the worst legal messages cost the other groups. Run `python -m tests.benchmarks.stalls [NAME...]`.

A calm group gives one order after another while a heavy one's message is worked off. The clock is the bot's
own CPU time, so a busy machine hardly matters.
"""

import asyncio
import re
import sys
from collections.abc import Callable
from itertools import cycle, product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.benchmarks.hosting import ORDERS, Bench
from tests.benchmarks.metering import MeteredTelegram, serving
from tests.fakes.sql import sql

MOST_REPLIES, MOST_MEMORY, MOST_MEGABYTES = 50, 1.5, 30


def _waves(enemy):
    return "/набег " + ", потом ".join([f"500 {enemy}"] * 5)


def _largest_pack():
    ids = ["".join(letters) for letters in product("абвгдежзиклмноп", repeat=2)][:200]
    story = "Да. " * 20
    ways = f"{{name: Способ, check: 10, success: {{text: {story}, reward: {{xp: 1}}}}, failure: {story}}}"
    sections = {
        "creatures": "{name: зверь%s, hp: 9, armor: 11, cost: 4, traits: [regeneration]}",
        "missions": f"{{name: Дело %s, about: {story}, seat: mage, approaches: [{ways}]}}",
        "items": "{kind: gear, name: крышка%s, slot: shield, defence: 1}",
    }
    return "".join(
        f"{section}:\n" + "".join(f"  {section}{id}: {entry % id}\n" for id in ids)
        for section, entry in sections.items()
    ).encode()


TITANS = """
creatures: {titan: {name: {one: титан, many: титанов}, hp: 1000, armor: 10, cost: 1}}
enemies: {giant: {name: {one: великан, many: великанов}, hp: 1000, armor: 10, cost: 1}}
""".encode()
GOBLINS = "/нанять 490 гоблинов"
GIANTS = (TITANS, "/нанять 490 титанов", _waves("великанов"))
MUDDLE = "/ну-ка %d гоблинов мне бы в строй нанять вместо орка на задание с ритуалом"
GUESSWORK = "/зюзя %d ополченцев атакуют подземелье"
IDEA = "Каждый ход +1 к страху, гоблинам +2 к урону и -1 к броне, на 5-6 враг теряет 3 хита и оглушён. "
POST = (
    "Стратегия: "
    + "".join(f"Я долго думаю о {n} орках, а гоблины пусть бьют раненых и держат строй. " for n in range(80))
    + "\nТактика: "
    + "".join(f"Иду в деревню с {n} гоблинами, чтобы украсть козу и сражаться. " for n in range(90))
)


class Case(NamedTuple):
    """Its master has a sandbox and plays the Fighter. Bytes are a file."""

    before: tuple[str | bytes, ...]
    message: str | bytes
    proof: str
    """What the chat must then be told, or else the work was not done."""
    times: int = 1


CASES = {
    "close-undo": Case((GOBLINS, _waves("крыс")), "/close\n/undo\n" * 10, "Итоги хода", 10),
    "titans": Case(GIANTS, "/закрыть", "Оборона Подземелья", 5),
    "rolls": Case((GOBLINS, "/набег 500 ополченцев", "/закрыть"), "/броски\n" * 20, "они в файле", 3),
    "paused": Case(
        (*GIANTS, "/fight", "/паузы каждый раунд", "/закрыть", *["/act carry on"] * 4),
        "/act carry on\n/rolls\n/odds\n/tactics бить раненых\n/act carry on",
        "они в файле",
    ),
    "odds": Case((GOBLINS, _waves("крыс")), "/шансы\n" * 20, "Шанс", 3),
    "chronicle": Case((GOBLINS, *["/закрыть\n" * 20] * 3), "/летопись\n" * 20, "Летописец"),
    "failing": Case((GOBLINS,), "\n".join(MUDDLE % n for n in range(1, 21)), "гоблин", 10),
    "short-failing": Case((GOBLINS,), "\n".join(MUDDLE % n for n in range(1, 14)), "гоблин", 10),
    "searched": Case((GOBLINS, "/leave"), "\n".join(GUESSWORK % n for n in range(1, 21)), "ополчен", 10),
    "hiring": Case((), f"{GOBLINS}\n/уволить всех гоблинов\n" * 10, "Уволены", 10),
    "post": Case((GOBLINS,), POST, "✒️"),
    "short-post": Case((GOBLINS,), POST[:1000], "✒️"),
    "idea": Case((GOBLINS,), f"/доктрина {IDEA * 20}", "Заявка"),
    "pack": Case((), _largest_pack(), "принят"),
    "dice": Case((), "/бросок 100d1000+10000\n" * 20, "100к1000", 20),
}


def _megabytes(database):
    return sum(file.stat().st_size for file in database.parent.glob(f"{database.name}*")) / 1e6


def _workers_megabytes(host):
    """The largest one's peak, or 0 if none has been started."""
    children = " ".join(file.read_text() for file in Path(f"/proc/{host.pid}/task").glob("*/children"))
    peaks = (
        re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text()) for pid in children.split()
    )
    return max((int(peak[1]) for peak in peaks if peak), default=0) / 1024


class _Run:
    def __init__(self, telegram, host, calm):
        self._telegram, self._host, self._calm, self._orders = telegram, host, calm, cycle(ORDERS)

    async def wait(self):
        """The bot's CPU seconds from the calm group's next order to its reply."""
        (seat, private, text), before = next(self._orders), self._host.cpu
        lord = self._calm.lords[seat]
        await self._telegram.ask(lord, lord.chat if private else self._calm.chat, text)
        return self._host.cpu - before

    async def send(self, master, chat, message, meanwhile: Callable):
        """Returns what each call of `meanwhile` gave, until the bot has no more to do."""
        if isinstance(message, bytes):
            self._telegram.send_file(master, chat, "pack.yaml", message, "/пак")
        else:
            self._telegram.say(master, chat, message)
        results = [await meanwhile()]
        while self._is_busy():
            await asyncio.sleep(0.02)
            results.append(await meanwhile())
        return results

    def _is_busy(self):
        queues = ("inbox WHERE status = 'waiting'", "outbox WHERE status IN ('draft', 'waiting')")
        query = " UNION ALL ".join(f"SELECT id FROM {queue}" for queue in queues)
        # The calm group's last reply may not have been marked yet.
        return self._telegram.pending or sql(self._host.database, query + " AND chat_id NOT IN " + _CALM)


_CALM = "(SELECT id FROM chat WHERE private OR title != 'heavy')"


async def measure(bench, names):
    async with MeteredTelegram() as telegram:
        folder, (calm,) = bench.mid_season(telegram, 1)
        async with serving(folder, telegram) as host:
            run = _Run(telegram, host, calm)
            ordinary = median([await run.wait() for _ in range(110)][10:])
            idle, size, added = host.peak_megabytes, _megabytes(host.database), 0
            for name in names:
                case, master, chat = CASES[name], telegram.user("Мастер"), telegram.group()
                chat.title = "heavy"
                for message in (
                    "/новая песочница\n/играть воин\n/выдать 10000 страха\n/начать",
                    *case.before,
                ):
                    await run.send(master, chat, message, lambda: asyncio.sleep(0.05))
                earlier, before = len(chat.texts), _megabytes(host.database)
                waits = await run.send(master, chat, case.message, run.wait)
                added += _megabytes(host.database) - before
                told = "\n".join(chat.texts[earlier:])
                assert told.count(case.proof) >= case.times, f"{name}: {told[-2000:]}"
                what = f"Longest wait amid `{name}`"
                bench.report(what, [1000 * max(waits)], [1000 * ordinary], "ms", most=MOST_REPLIES)
            bench.report("Peak memory, against idle", [host.peak_megabytes], [idle], "MiB", most=MOST_MEMORY)
            bench.report(
                "The largest worker's, against the idle bot", [_workers_megabytes(host)], [idle], "MiB"
            )
            bench.report("Added to the database, against the limit", [added], [MOST_MEGABYTES], "MB", most=1)
            grown = _megabytes(host.database) - size
            bench.report("The same, with the campaigns' set-up", [grown], [MOST_MEGABYTES], "MB")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        asyncio.run(measure(bench, sys.argv[1:] or CASES))
    sys.exit(0 if bench.met else 1)
