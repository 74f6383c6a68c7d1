"""The updates that wait in the inbox, put in an order that is fair to every game.

An update stands in one or more lanes: its chat, and each game that it may touch. Within a lane the
order of sending is kept. Between lanes it need not be, so a flood holds up only its own.
"""

import heapq
import logging
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice

from bot.chat.incoming import Incoming, Missed, Moved, Pressed, Said
from bot.runtime.games.follow_ups import FollowUp, Lane
from storage.directory import Address
from storage.transaction import Transaction

log = logging.getLogger(__name__)

HORIZON = 10_000
"""How far down each platform's queue it looks."""
RUN = 10
"""How many updates a lane's turn takes in."""

Decoder = Callable[[str], Incoming | None]


@dataclass(slots=True)
class Arrival:
    """A decoded update from the inbox, with its lanes."""

    id: int
    received_at: datetime
    incoming: Incoming | None
    lanes: set[Lane]
    follow_up: FollowUp | None = None
    """In place of `incoming`."""


class FairQueue:
    """Orders the inbox's waiting updates fairly.

    The inbox says what waits, and this only caches what each update was found to be.
    """

    def __init__(self, decoders: Mapping[str, Decoder], follow_ups: str) -> None:
        """`follow_ups` names their queue."""
        self._decoders = decoders
        self._follow_ups = follow_ups
        self._known: dict[int, Arrival] = {}
        self.overflowing = False
        """At the last look, more waited than it could see."""

    def waiting(self, transaction: Transaction) -> list[Arrival]:
        """Backlogs are saved a platform at a time, so they are merged back into the order of sending."""
        queues = [transaction.inbox.waiting(platform, HORIZON) for platform in self._decoders]
        self.overflowing = any(len(queue) == HORIZON for queue in queues)
        unfinished = transaction.inbox.waiting(self._follow_ups, HORIZON)
        ids = [each for queue in (unfinished, *queues) for each in queue]
        known = {each: self._known[each] for each in ids if each in self._known}
        new = list(self._decode(transaction, [each for each in ids if each not in known]))
        known |= {arrival.id: arrival for arrival in new}
        ordered = list(heapq.merge(*(filter(None, map(known.get, queue)) for queue in queues), key=_sent_at))
        if new:
            _find_games(transaction, new)
            _tie_private_to_public(ordered)
        self._known = known
        return sorted(filter(None, map(known.get, unfinished)), key=_precedence) + ordered

    def _decode(self, transaction: Transaction, ids: Sequence[int]) -> Iterator[Arrival]:
        for update_id, platform, received_at, raw in transaction.inbox.read(ids):
            try:
                if platform == self._follow_ups:
                    work = FollowUp.model_validate_json(raw)
                    yield Arrival(update_id, received_at, None, work.lanes, work)
                    continue
                incoming = self._decoders[platform](raw)
            except Exception as error:
                log.warning(
                    "Update %d from %s is malformed (%s); set aside",
                    update_id,
                    platform,
                    type(error).__name__,
                )
                transaction.inbox.mark_failed(update_id)
            else:
                yield Arrival(update_id, received_at, incoming, set(_chats(incoming)))


def _precedence(arrival: Arrival) -> tuple[bool, int]:
    """A close ends before the orders that wait for it."""
    assert arrival.follow_up
    return arrival.follow_up.rest is not None, arrival.follow_up.place or arrival.id


def not_behind(arrivals: Sequence[Arrival], held_up: Collection[int]) -> list[Arrival]:
    """Without the arrivals that are held up, and without those that stand behind them in any lane."""
    shut: set[Lane] = set()
    free = []
    for arrival in arrivals:
        if arrival.id in held_up or not shut.isdisjoint(arrival.lanes):
            shut |= arrival.lanes
        else:
            free.append(arrival)
    return free


def by_turns(arrivals: Sequence[Arrival]) -> Iterator[Arrival]:
    """Lanes take turns, the shortest first. A turn is a run of updates, which a game is saved once for."""
    queues: defaultdict[Lane, deque[Arrival]] = defaultdict(deque)
    for arrival in arrivals:
        for lane in arrival.lanes:
            queues[lane].append(arrival)

    def heads(lanes: Iterable[Lane]) -> Iterator[Arrival]:
        """Those that nothing stands before, in any of their lanes."""
        firsts = {queue[0].id: queue[0] for lane in lanes if (queue := queues[lane])}
        return (each for each in firsts.values() if all(queues[lane][0] is each for lane in each.lanes))

    def backlog(arrival: Arrival) -> int:
        return max(len(queues[lane]) for lane in arrival.lanes)

    def run_from(head: Arrival | None) -> Iterator[Arrival]:
        while head:
            for lane in head.lanes:
                queues[lane].popleft()
            yield head
            head = min(heads(head.lanes), key=lambda each: each.id, default=None)

    yield from (arrival for arrival in arrivals if not arrival.lanes)
    while starts := sorted(heads(queues), key=backlog):
        for start in starts:
            yield from islice(run_from(start), RUN)


def _sent_at(arrival: Arrival) -> datetime:
    match arrival.incoming:
        case Said(sent_at=sent_at):
            return sent_at
        case Pressed(undated=False):
            return arrival.received_at
    return datetime.min.replace(tzinfo=UTC)


def _chats(incoming: Incoming | None) -> list[Address]:
    if incoming is None or isinstance(incoming, Missed):
        return []
    where = incoming.where
    ids = [where.chat, incoming.old_chat] if isinstance(incoming, Moved) else [where.chat]
    return [(where.platform, each) for each in ids]


def speaker(incoming: Incoming | None, *, only_private: bool = False) -> Address | None:
    if isinstance(incoming, Said | Pressed) and incoming.who and (incoming.where.private or not only_private):
        return incoming.where.platform, incoming.who.user
    return None


def _find_games(transaction: Transaction, arrivals: Sequence[Arrival]) -> None:
    chats = transaction.directory.load_chats({chat for each in arrivals for chat in _chats(each.incoming)})
    hosted = {(chat.platform, chat.external_id): (chat.campaign_id, chat.tavern_id) for chat in chats}
    whisperers = [speaker(each.incoming, only_private=True) for each in arrivals]
    played = transaction.games.played_from(set(filter(None, whisperers)))
    for arrival, whisperer in zip(arrivals, whisperers, strict=True):
        for chat in _chats(arrival.incoming):
            arrival.lanes.update(filter(None, hosted.get(chat, ())))
        if whisperer:
            arrival.lanes.update(played.get(whisperer, ()))


def _tie_private_to_public(arrivals: Sequence[Arrival]) -> None:
    """A private order may be for a game that its author has joined by a message that still waits."""
    spoke_in: defaultdict[Address, set[Lane]] = defaultdict(set)
    for arrival in arrivals:
        if author := speaker(arrival.incoming, only_private=True):
            arrival.lanes |= spoke_in[author]
        elif author := speaker(arrival.incoming):
            spoke_in[author] |= arrival.lanes
