"""The two things that the referee does, each with what to do instead if it fails."""

import logging
from collections.abc import Callable, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from datetime import timedelta
from typing import Protocol, assert_never

from bot.runtime import chats
from bot.runtime.anteroom import Arrival, Lane, speaker
from bot.runtime.crawling import visit_tavern
from bot.runtime.incoming import Arrived, HearingKnown, Missed, Moved, Pressed, Reachable, Said
from bot.runtime.messages import hear
from bot.runtime.obeying import visit
from bot.runtime.presses import press
from bot.runtime.saves import DamagedSave
from bot.runtime.sitting import Sitting
from bot.views.message import message

log = logging.getLogger(__name__)

_RETRY_FAILED_TIMER = timedelta(minutes=10)
_VISITS: dict[str, Callable[[Sitting, str], None]] = {
    "campaign": lambda sitting, game_id: visit(sitting, sitting.campaigns.open(game_id)),
    "tavern": visit_tavern,
}


class Chore(Protocol):
    @property
    def lanes(self) -> AbstractSet[Lane]: ...

    def do(self, sitting: Sitting) -> None: ...

    def give_up(self, sitting: Sitting, error: Exception) -> None: ...


@dataclass(slots=True)
class Update:
    arrival: Arrival

    @property
    def lanes(self) -> AbstractSet[Lane]:
        return self.arrival.lanes

    def do(self, sitting: Sitting) -> None:
        arrival = self.arrival
        sitting.update = arrival.id
        match incoming := arrival.incoming:
            case Said():
                hear(sitting, incoming, arrival.received_at)
            case Pressed():
                press(sitting, incoming, arrival.received_at)
            case Arrived():
                chats.arrive(sitting, incoming)
            case HearingKnown():
                chats.learn_hearing(sitting, incoming)
            case Moved():
                chats.move(sitting, incoming)
            case Reachable():
                chats.chat_at(sitting, incoming.where).reachable = incoming.reachable
            case Missed():
                chats.warn_of_loss(sitting, incoming)
            case None:
                pass
            case _:
                assert_never(incoming)
        sitting.transaction.inbox.mark_done(arrival.id)

    def give_up(self, sitting: Sitting, error: Exception) -> None:
        _log_fault(f"Update {self.arrival.id}", error)
        incoming = self.arrival.incoming
        if not isinstance(incoming, Said | Pressed):
            sitting.transaction.inbox.mark_failed(self.arrival.id)
            return
        chat = chats.chat_at(sitting, incoming.where)
        sitting.transaction.inbox.mark_failed(self.arrival.id, chat.id)
        apology = sitting.voice(chat)("damaged-save" if isinstance(error, DamagedSave) else "our-fault")
        toast = incoming.press if isinstance(incoming, Pressed) else None
        sitting.post(chat, message(apology), thread=incoming.where.thread, press=toast)


@dataclass(slots=True)
class Timer:
    game_id: str

    lanes = frozenset({"clock"})
    """All timers share one lane, so that a thousand closes at once leave room for replies."""

    def do(self, sitting: Sitting) -> None:
        _VISITS[sitting.transaction.games.get(self.game_id).kind](sitting, self.game_id)

    def give_up(self, sitting: Sitting, error: Exception) -> None:
        _log_fault(f"The timer of game {self.game_id}", error)
        sitting.transaction.games.get(self.game_id).wake_at = sitting.now + _RETRY_FAILED_TIMER


def updates(sitting: Sitting, arrivals: Sequence[Arrival]) -> list[Chore]:
    """Reads in bulk the rows that they will ask for one by one."""
    transaction, lanes = sitting.transaction, {lane for arrival in arrivals for lane in arrival.lanes}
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
    return [Update(arrival) for arrival in arrivals]


def _log_fault(what: str, error: Exception) -> None:
    if isinstance(error, DamagedSave):
        log.error("%s failed: %s", what, error)
    else:
        log.error("%s failed, and changed nothing", what, exc_info=error)
