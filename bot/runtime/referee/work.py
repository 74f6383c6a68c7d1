"""The referee's work items, an update, a timer and a redraw, each with a fallback for when it fails."""

import logging
from collections.abc import Callable, Sequence
from collections.abc import Set as AbstractSet
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Protocol, assert_never

from bot.chat.incoming import Arrived, HearingKnown, MembersChanged, Missed, Moved, Pressed, Reachable, Said
from bot.chat.message import message
from bot.runtime.games.follow_ups import FollowUp, Lane, Postponed
from bot.runtime.games.saves import DamagedSave
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.runtime.handlers import chats
from bot.runtime.handlers.buttons import handle_press
from bot.runtime.handlers.crawl.playing import run_crawl_timer
from bot.runtime.handlers.dispatch import resume, wake_campaign
from bot.runtime.handlers.long_closes import abandon_close, go_on_closing
from bot.runtime.handlers.messages import handle_message
from bot.runtime.handlers.pinned import redraw_status
from bot.runtime.handlers.rights.membership import note_members
from bot.runtime.referee.errands import Errands, Request
from bot.runtime.referee.fair_queue import Arrival, speaker

log = logging.getLogger(__name__)

_RETRY_FAILED_TIMER = timedelta(minutes=10)
_TIMERS: dict[str, Callable[[UnitOfWork, str], None]] = {
    "campaign": wake_campaign,
    "tavern": run_crawl_timer,
}


class WorkItem(Protocol):
    """The interface of one piece of work in a batch."""

    @property
    def lanes(self) -> AbstractSet[Lane]: ...

    def do(self, uow: UnitOfWork) -> None: ...

    def give_up(self, uow: UnitOfWork, error: Exception) -> None: ...


@dataclass(slots=True)
class UpdateItem:
    """The work item that passes one incoming update, or one follow-up, to its handler."""

    arrival: Arrival
    errands: Errands

    @property
    def lanes(self) -> AbstractSet[Lane]:
        return self.arrival.lanes

    def do(self, uow: UnitOfWork) -> None:
        arrival, agenda = self.arrival, uow.agenda
        if not agenda.stalled.isdisjoint(arrival.lanes):
            agenda.stalled |= arrival.lanes
            return
        uow.update = arrival.id
        agenda.begin(self.errands.results_for(arrival.id))
        try:
            self._handle(uow)
        except Postponed as postponed:
            arrival.lanes.update(postponed.lanes)
            agenda.stalled |= arrival.lanes
            if postponed.errand:
                is_battle = arrival.follow_up is not None and arrival.follow_up.rest is None
                agenda.on_commit.append(
                    partial(self.errands.ask, Request(arrival.id, *postponed.errand, is_battle))
                )
        else:
            uow.transaction.inbox.mark_done(arrival.id)

    def _handle(self, uow: UnitOfWork) -> None:
        arrival = self.arrival
        if (work := arrival.follow_up) and work.rest:
            resume(uow, work.rest, work.place or arrival.id)
        elif work:
            go_on_closing(uow, *work.games)
        match incoming := arrival.incoming:
            case Said():
                handle_message(uow, incoming, arrival.received_at)
            case Pressed():
                handle_press(uow, incoming, arrival.received_at)
            case Arrived():
                chats.arrive(uow, incoming)
            case HearingKnown():
                chats.learn_hearing(uow, incoming)
            case Moved():
                chats.move(uow, incoming)
            case Reachable():
                chats.chat_at(uow, incoming.where).reachable = incoming.reachable
            case MembersChanged():
                note_members(uow, incoming)
            case Missed():
                chats.warn_of_loss(uow, incoming)
            case None:
                pass
            case _:
                assert_never(incoming)

    def give_up(self, uow: UnitOfWork, error: Exception) -> None:
        _log_fault(f"Update {self.arrival.id}", error)
        incoming = self.arrival.incoming
        if work := self.arrival.follow_up:
            _give_up_on(uow, self.arrival.id, work)
            return
        if not isinstance(incoming, Said | Pressed):
            uow.transaction.inbox.mark_failed(self.arrival.id)
            return
        chat = chats.chat_at(uow, incoming.where)
        uow.transaction.inbox.mark_failed(self.arrival.id, chat.id)
        apology = uow.voice(chat)("damaged-save" if isinstance(error, DamagedSave) else "our-fault")
        toast = incoming.press if isinstance(incoming, Pressed) else None
        uow.post(chat, message(apology), thread=incoming.where.thread, press=toast)


@dataclass(slots=True)
class TimerItem:
    """The work item that runs one game's due timer."""

    game_id: str

    lanes = frozenset({"clock"})
    """All timers share one lane, so that a thousand closes at once leave room for replies."""

    def do(self, uow: UnitOfWork) -> None:
        with suppress(Postponed):  # it is still due, and so comes up again
            _TIMERS[uow.transaction.games.get(self.game_id).kind](uow, self.game_id)

    def give_up(self, uow: UnitOfWork, error: Exception) -> None:
        _log_fault(f"The timer of game {self.game_id}", error)
        uow.transaction.games.get(self.game_id).wake_at = uow.now + _RETRY_FAILED_TIMER


@dataclass(slots=True)
class RedrawItem:
    """The work item that brings one campaign's pinned status up to date."""

    game_id: str

    lanes = frozenset({"pins"})

    def do(self, uow: UnitOfWork) -> None:
        game = uow.campaigns.open(self.game_id)
        game.row.redraw_at = None
        if not game.state.deferred:  # or else its next battle will ask again
            redraw_status(uow, game)

    def give_up(self, uow: UnitOfWork, error: Exception) -> None:
        _log_fault(f"The pinned status of game {self.game_id}", error)
        uow.transaction.games.get(self.game_id).redraw_at = None


def _give_up_on(uow: UnitOfWork, update_id: int, work: FollowUp) -> None:
    chat = uow.transaction.directory.find_chat(work.chat) if work.chat else None
    uow.transaction.inbox.mark_failed(update_id, chat.id if chat else None)
    if chat:
        uow.post(chat, message(uow.voice(chat)("our-fault-midway")), thread=chat.thread)
    elif work.rest is None:
        with suppress(DamagedSave):
            abandon_close(uow, *work.games)


def updates(uow: UnitOfWork, arrivals: Sequence[Arrival], errands: Errands) -> list[WorkItem]:
    """Reads in bulk the rows that they will ask for one by one."""
    transaction, lanes = uow.transaction, {lane for arrival in arrivals for lane in arrival.lanes}
    transaction.directory.load_people({who for each in arrivals if (who := speaker(each.incoming))})
    transaction.directory.load_chats({lane for lane in lanes if isinstance(lane, tuple)})
    transaction.games.load(lane for lane in lanes if isinstance(lane, str))
    if private := [each for each in arrivals if speaker(each.incoming, only_private=True)]:
        authors = transaction.directory.load_people(
            {who for each in private if (who := speaker(each.incoming))}
        )
        transaction.games.load_played(person.id for person in authors)
        transaction.directory.load_tables(
            lane for each in private for lane in each.lanes if isinstance(lane, str)
        )
    return [UpdateItem(arrival, errands) for arrival in arrivals]


def _log_fault(what: str, error: Exception) -> None:
    if isinstance(error, DamagedSave):
        log.error("%s failed: %s", what, error)
    else:
        log.error("%s failed, and changed nothing", what, exc_info=error)
