"""Takes updates and timers in batches, one transaction each. No game's noise or fault stops the rest."""

import logging
import math
import secrets
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from itertools import islice

from bot.chat.platform import Gap
from bot.runtime.games.allowance import Allowance
from bot.runtime.games.campaigns import Campaigns
from bot.runtime.games.crawls import Crawls
from bot.runtime.games.flood_limit import FloodLimit
from bot.runtime.games.follow_ups import Agenda, Lane, queue_of
from bot.runtime.games.roll_calls import Ask, RollCalls, ask_nobody
from bot.runtime.games.saves import GameCache
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.runtime.referee import work
from bot.runtime.referee.errands import Errands, run_on
from bot.runtime.referee.fair_queue import Decoder, FairQueue, by_turns, not_behind
from bot.runtime.referee.outages import GapItem, JumpItem, WaitingItem
from bot.runtime.referee.work import WorkItem
from content.rulebook import bundled_rulebook
from engine.dice import Dice
from storage.database import Database
from storage.errors import StorageError
from storage.games import ReadTo

log = logging.getLogger(__name__)

BATCH = 400
_RUSH = 20
"""Updates in one batch."""
LANE_SECONDS = 0.05
"""One lane's share of a batch."""
SLICE_SECONDS = 0.05
"""After so much CPU time, the rest of a message's orders are left for a later batch."""
CLOCK_SECONDS = 0.2
"""The timers' share, between two batches of updates. With less, a close would get a commit to itself."""


class Referee:
    """Processes the inbox's updates and the due timers in batches.

    It is synchronous, and not for use from two threads: that is what keeps each game's commands in order.
    """

    def __init__(
        self,
        database: Database,
        realm: str,
        decoders: Mapping[str, Decoder],
        seed: int | None = None,
        *,
        rationed: bool = False,
        errands: Errands | None = None,
        ask: Ask = ask_nobody,
        allowance: Allowance | None = None,
    ) -> None:
        """If `rationed`, a person may send only so many messages a minute. `ask` makes roll calls.

        `errands` is where a worker takes them from. With none, nobody else is waiting: the referee runs them
        itself, and gives a message all the time that it needs.
        """
        self._errands, self._alone = errands or Errands(), errands is None
        self._overran: set[Lane] = set()
        self._rushed = False
        self._database = database
        self._realm = realm
        self._queue = FairQueue(decoders, queue_of(realm))
        self._flood_limit = FloodLimit(enforced=rationed)
        self._roll_calls = RollCalls(ask)
        self._allowance = allowance
        self._seed = seed
        self._cache = GameCache()
        self._dice = Dice(secrets.token_hex(16) if seed is None else seed).fork("loose")
        self._read_to: ReadTo | None = None
        self._explained: dict[str, datetime | None] = {}

    def handle_waiting(self, now: datetime, read_to: ReadTo | None = None) -> int:
        """Handles one batch from the inbox, and returns its size."""
        self._read_to = read_to

        def choose(uow: UnitOfWork) -> Sequence[WorkItem]:
            waiting = self._queue.waiting(uow.transaction)
            self._errands.forget_all_but(lambda: {arrival.id for arrival in waiting})
            if awaited := self._errands.awaited | self._roll_calls.under_way(int):
                waiting = not_behind(waiting, awaited)
            if self._overran:
                # Whoever has just kept the others waiting lets them go first, in a batch of their own.
                hogs = {each.id for each in waiting if not self._overran.isdisjoint(each.lanes)}
                waiting, self._overran = not_behind(waiting, hogs) or waiting, set()
            return work.updates(uow, list(islice(by_turns(waiting), BATCH)), self._errands)

        handled = self._take(choose, now, LANE_SECONDS)
        self._rushed |= handled >= _RUSH
        for request in self._errands.take_new() if self._alone else ():
            try:
                result = run_on(self._database, self._realm, now, request.errand)
            except Exception as error:
                result = error
            self._errands.answer(request, result)
        return handled

    def fire_timers(self, now: datetime, read_to: ReadTo | None = None) -> int:
        """Visits one batch of the games whose wake-up has come, and returns its size.

        A game with updates in the inbox is passed over, since they may have been sent in time. So is one
        with a platform that has not been read up to its wake-up.
        """
        self._read_to = read_to
        chosen: list[WorkItem] = []

        def choose(uow: UnitOfWork) -> Sequence[WorkItem]:
            arrivals = self._queue.waiting(uow.transaction)
            if self._queue.overflowing:
                return []
            busy = {lane for arrival in arrivals for lane in arrival.lanes if isinstance(lane, str)}
            busy |= self._roll_calls.under_way(str)
            due = uow.transaction.games.due(self._realm, now, BATCH + len(busy), read_to)
            # Not read in bulk, since only a few closes fit into their share of a batch.
            chosen.extend([work.TimerItem(game_id) for game_id in due if game_id not in busy][:BATCH])
            return chosen

        with self._cache.sweeping():
            fired = self._take(choose, now, CLOCK_SECONDS)
        self._rushed |= fired < len(chosen)
        return fired

    def redraw_statuses(self, now: datetime) -> int:
        """Redraws one batch of the pinned statuses that have fallen behind, and returns its size.

        Replies and summaries go first, so it does nothing if there has been a rush since the last call:
        of orders, or of more timers than a batch could take.
        """
        rushed, self._rushed = self._rushed, False
        if rushed:
            return 0

        def choose(uow: UnitOfWork) -> Sequence[WorkItem]:
            return list(map(work.RedrawItem, uow.transaction.games.due_for_redraw(self._realm, now, BATCH)))

        with self._cache.sweeping():
            return self._take(choose, now, LANE_SECONDS)

    def awaited_platforms(self, now: datetime, read_to: ReadTo) -> set[str]:
        with self._database.transaction() as transaction:
            return transaction.games.awaited_platforms(self._realm, now, read_to)

    def explain_waiting(self, now: datetime, silent: Collection[str], answering: Collection[str]) -> int:
        """Tells the campaigns that a silent platform holds up, once for each timer. Returns how many."""
        with self._database.transaction() as transaction:
            held = transaction.games.timed(self._realm, silent, answering, before=now)
        untold = [game_id for game_id, wake_at in held.items() if self._explained.get(game_id) != wake_at]
        rest = self.do_some([WaitingItem(game_id, silent) for game_id in untold], now) if untold else ()
        told = untold[: len(untold) - len(rest)]
        self._explained |= {game_id: held[game_id] for game_id in told}
        return len(told)

    def plan_giving_back(self, gap: Gap, now: datetime) -> list[WorkItem]:
        """A brief gap, such as a restart, opens only the games whose timers are near."""
        numbers, length = bundled_rulebook().campaign, now - gap.since
        with self._database.transaction() as transaction:
            wakes = transaction.games.timed(self._realm, [gap.platform])
        return [
            GapItem(game_id, gap)
            for game_id, wake_at in wakes.items()
            if wake_at and numbers.is_outage(length, wake_at - gap.since)
        ]

    def plan_shifting(self, jump: timedelta) -> list[WorkItem]:
        with self._database.transaction() as transaction:
            return [JumpItem(game_id, jump) for game_id in transaction.games.timed(self._realm)]

    def do_some(self, items: Sequence[WorkItem], now: datetime) -> Sequence[WorkItem]:
        """Does one batch of items that share the timers' lane, and returns the rest."""
        return items[self._take(lambda _: items, now, CLOCK_SECONDS) :]

    def _take(self, choose: Callable[[UnitOfWork], Sequence[WorkItem]], now: datetime, share: float) -> int:
        batch = _Batch(share)
        try:
            with self._uow(now) as uow:
                for item in batch.admit(choose(uow)):
                    item.do(uow)
        except StorageError:
            raise
        except Exception:
            if not batch.begun:
                raise
            # Nothing was saved. The last to begin is the likely culprit, so the rest can still go in bulk.
            stalled: set[Lane] = set()
            for part in (batch.begun[:-1], batch.begun[-1:], batch.bystanders()):
                self._redo(part, now, stalled)
        if not self._alone:
            self._overran |= batch.overran
        return len(batch.begun)

    def _redo(self, part: Sequence[WorkItem], now: datetime, stalled: set[Lane]) -> None:
        """Halves whatever fails, until a culprit stands alone."""
        if not part:
            return
        try:
            with self._uow(now) as uow:
                uow.agenda.stalled |= stalled
                for item in part:
                    item.do(uow)
            stalled |= uow.agenda.stalled
        except StorageError:
            raise
        except Exception as error:
            if len(part) > 1:
                self._redo(part[: len(part) // 2], now, stalled)
                self._redo(part[len(part) // 2 :], now, stalled)
            else:
                with self._uow(now) as uow:
                    part[0].give_up(uow, error)

    @contextmanager
    def _uow(self, now: datetime) -> Iterator[UnitOfWork]:
        with self._database.transaction() as transaction:
            setting = transaction, self._cache, self._realm, self._seed, now
            campaigns, crawls = Campaigns(*setting), Crawls(*setting)
            agenda = Agenda(transaction.inbox, self._realm, now, math.inf if self._alone else SLICE_SECONDS)
            yield UnitOfWork(
                transaction,
                campaigns,
                crawls,
                now,
                self._dice,
                self._flood_limit,
                agenda,
                self._roll_calls,
                self._read_to,
                self._allowance,
            )
            for game_id in campaigns.deferred():
                agenda.finish_close(game_id)
            campaigns.save()
            crawls.save()
        for action in agenda.on_commit:
            action()
        for milestone in campaigns.milestones + crawls.milestones:
            log.info("%s", milestone)


class _Batch:
    """A lane that has had its share of time, or has failed, is shut. Its items wait for the next batch."""

    def __init__(self, share: float) -> None:
        self._share = share
        self.begun: list[WorkItem] = []
        self.overran: set[Lane] = set()
        self._rest: Iterator[WorkItem] = iter(())
        self._shut: set[Lane] = set()

    def admit(self, chosen: Sequence[WorkItem]) -> Iterator[WorkItem]:
        """Times what the caller does with each."""
        self._rest = filter(self._is_open, chosen)
        spent: defaultdict[Lane, float] = defaultdict(float)
        for item in self._rest:
            self.begun.append(item)
            started = time.perf_counter()
            yield item
            for lane in item.lanes:
                spent[lane] += time.perf_counter() - started
                if spent[lane] > self._share:
                    self._shut.add(lane)
                    self.overran.add(lane)

    def bystanders(self) -> list[WorkItem]:
        """After a failure: the first item of each other lane that had not come up yet."""
        self._shut |= self.begun[-1].lanes
        firsts = []
        for item in self._rest:
            firsts.append(item)
            self._shut |= item.lanes
        return firsts

    def _is_open(self, item: WorkItem) -> bool:
        if self._shut.isdisjoint(item.lanes):
            return True
        # What stands behind it in its other lanes must not overtake it.
        self._shut |= item.lanes
        return False
