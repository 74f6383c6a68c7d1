"""Sorting the annals into chapters, and leaving out what is not for everyone's eyes."""

from dataclasses import dataclass, field
from datetime import datetime

from bot.views.chronicle.source import KINDS, BattleRecorded, ChronicleSource
from engine.campaign.command import Event
from engine.campaign.lords.seats import Begun
from engine.campaign.state.summary import Rewarded
from engine.campaign.tasks.ventures import Remarked, RewardGiven, VentureOpened
from engine.campaign.turn.closing import TurnClosed


@dataclass
class Tale:
    """One venture, from its opening on."""

    opened: VentureOpened
    stands: bool = False
    parts: dict[int, "Episode"] = field(default_factory=dict)
    """By turn."""


@dataclass
class Episode:
    """What was said in a venture in one turn."""

    tale: Tale
    remarks: list[Remarked] = field(default_factory=list)
    ending: Rewarded | None = None


@dataclass
class Chapter:
    turn: int
    """0 is the time before the first."""
    day: datetime
    passages: list[Event | Episode] = field(default_factory=list)
    battles: list[BattleRecorded] = field(default_factory=list)
    close: TurnClosed | None = None


def chapters_of(source: ChronicleSource) -> list[Chapter]:
    binder = _Binder(source.leaves[0][0] if source.leaves else 0)
    for turn, at, kind, document, stands in source.leaves:
        binder.add(turn, at, KINDS[kind].model_validate_json(document), stands)
    return [chapter for turn, chapter in sorted(binder.chapters.items()) if turn >= source.first_turn]


class _Binder:
    def __init__(self, turn: int) -> None:
        self.chapters: dict[int, Chapter] = {}
        self._turn = turn
        self._tales: dict[tuple[int, int, str, bool], Tale] = {}
        self._by_number: dict[int, Tale] = {}

    def add(self, turn: int, at: datetime, event: Event, stands: bool) -> None:
        if not (stands or isinstance(event, VentureOpened)):
            return
        # What was said in a turn that was then undone belongs to the turn that went on instead.
        turn = min(turn, self._turn)
        chapter = self.chapters.setdefault(turn, Chapter(turn, at))
        match event:
            case Begun():
                self._turn = 1
            case TurnClosed():
                chapter.close, chapter.day, self._turn = event, at, turn + 1
            case BattleRecorded():
                chapter.battles.append(event)
            case VentureOpened():
                self._open(chapter, event, stands)
            case Remarked():
                tale = self._by_number.get(event.venture)
                if tale and not (tale.opened.venture.private or event.private):
                    _episode(chapter, tale).remarks.append(event)
            case RewardGiven() if tale := self._by_number.get(event.given.venture or 0):
                _episode(chapter, tale).ending = event.given
            case _:
                chapter.passages.append(event)

    def _open(self, chapter: Chapter, event: VentureOpened, stands: bool) -> None:
        """An undo may open the same venture anew, or free its number for another."""
        venture = event.venture
        key = venture.number, venture.opened, venture.text, venture.private
        tale = self._by_number[venture.number] = self._tales.setdefault(key, Tale(event))
        tale.stands |= stands
        if stands and not venture.private:
            _episode(chapter, tale)


def _episode(chapter: Chapter, tale: Tale) -> Episode:
    if chapter.turn not in tale.parts:
        tale.parts[chapter.turn] = Episode(tale)
        chapter.passages.append(tale.parts[chapter.turn])
    return tale.parts[chapter.turn]
