"""Takes updates and timers in batches, one transaction each. No game's noise or fault stops the rest."""

import logging
import secrets
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from itertools import islice

from bot.runtime.games.campaigns import Campaigns
from bot.runtime.games.crawls import Crawls
from bot.runtime.games.flood_limit import FloodLimit
from bot.runtime.games.saves import GameCache
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.runtime.referee import work
from bot.runtime.referee.fair_queue import Decoder, FairQueue, Lane, by_turns
from bot.runtime.referee.work import WorkItem
from engine.dice import Dice
from storage.database import Database
from storage.errors import StorageError

log = logging.getLogger(__name__)

BATCH = 200
LANE_SECONDS = 0.05
"""One lane's share of a batch."""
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
    ) -> None:
        """If `rationed`, a person may send only so many messages a minute."""
        self._database = database
        self._realm = realm
        self._queue = FairQueue(decoders)
        self._flood_limit = FloodLimit(enforced=rationed)
        self._seed = seed
        self._cache = GameCache()
        self._dice = Dice(secrets.token_hex(16) if seed is None else seed).fork("loose")

    def handle_waiting(self, now: datetime) -> int:
        """Handles one batch from the inbox, and returns its size."""

        def choose(uow: UnitOfWork) -> Sequence[WorkItem]:
            waiting = by_turns(self._queue.waiting(uow.transaction))
            return work.updates(uow, list(islice(waiting, BATCH)))

        return self._take(choose, now, LANE_SECONDS)

    def fire_timers(self, now: datetime) -> int:
        """Visits one batch of the games whose wake-up has come, and returns its size.

        A game with updates in the inbox is passed over, since they may have been sent in time.
        """

        def choose(uow: UnitOfWork) -> Sequence[WorkItem]:
            arrivals = self._queue.waiting(uow.transaction)
            if self._queue.overflowing:
                return []
            busy = {lane for arrival in arrivals for lane in arrival.lanes if isinstance(lane, str)}
            due = uow.transaction.games.due(self._realm, now, BATCH + len(busy))
            # Not read in bulk, since only a few closes fit into their share of a batch.
            return [work.TimerItem(game_id) for game_id in due if game_id not in busy][:BATCH]

        return self._take(choose, now, CLOCK_SECONDS)

    def redraw_statuses(self, now: datetime) -> int:
        """Redraws one batch of the pinned statuses that have fallen behind, and returns its size."""

        def choose(uow: UnitOfWork) -> Sequence[WorkItem]:
            return list(map(work.RedrawItem, uow.transaction.games.due_for_redraw(self._realm, now, BATCH)))

        return self._take(choose, now, LANE_SECONDS)

    def has_timers_due(self, now: datetime) -> bool:
        with self._database.transaction() as transaction:
            return bool(transaction.games.due(self._realm, now, 1))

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
            self._redo(batch.begun[:-1], now)
            self._redo(batch.begun[-1:], now)
            self._redo(batch.bystanders(), now)
        return len(batch.begun)

    def _redo(self, part: Sequence[WorkItem], now: datetime) -> None:
        """Halves whatever fails, until a culprit stands alone."""
        if not part:
            return
        try:
            with self._uow(now) as uow:
                for item in part:
                    item.do(uow)
        except StorageError:
            raise
        except Exception as error:
            if len(part) > 1:
                self._redo(part[: len(part) // 2], now)
                self._redo(part[len(part) // 2 :], now)
            else:
                with self._uow(now) as uow:
                    part[0].give_up(uow, error)

    @contextmanager
    def _uow(self, now: datetime) -> Iterator[UnitOfWork]:
        with self._database.transaction() as transaction:
            setting = transaction, self._cache, self._realm, self._seed, now
            campaigns, crawls = Campaigns(*setting), Crawls(*setting)
            yield UnitOfWork(transaction, campaigns, crawls, now, self._dice, self._flood_limit)
            campaigns.save()
            crawls.save()
        for milestone in campaigns.milestones + crawls.milestones:
            log.info("%s", milestone)


class _Batch:
    """A lane that has had its share of time, or has failed, is shut. Its items wait for the next batch."""

    def __init__(self, share: float) -> None:
        self._share = share
        self.begun: list[WorkItem] = []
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
