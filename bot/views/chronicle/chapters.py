"""Sorts journal entries into a chapter for each turn, and leaves out what is private, cancelled or undone."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from bot.views.chronicle.source import KINDS, ChronicleSource
from engine.campaign.command import Event
from engine.campaign.lords.seats import Begun
from engine.campaign.lords.sheet import TaskCancelled
from engine.campaign.master.sheet.applying import SheetApplied
from engine.campaign.master.undo import Undone
from engine.campaign.state.summary import Rewarded
from engine.campaign.story.checks import CheckRolled
from engine.campaign.story.narration import Narrated
from engine.campaign.story.scenes import SceneCalledOff
from engine.campaign.story.skirmishes import SkirmishEnded
from engine.campaign.tasks.ventures import Remarked, RewardGiven, VentureOpened
from engine.campaign.turn.closing import TurnClosed
from engine.campaign.turn.posts import PostKept
from engine.campaign.war.records import BattleRecorded


@dataclass
class VentureStory:
    """One venture, from its opening on."""

    opened: VentureOpened
    stands: bool = False
    """It has been neither undone nor called off."""
    parts: list["Episode"] = field(default_factory=list)


@dataclass
class Episode:
    """What was said and rolled in a venture in one turn, up to any narration or battle."""

    story: VentureStory
    remarks: list[Remarked | CheckRolled] = field(default_factory=list)
    ending: Rewarded | None = None


@dataclass
class Chapter:
    """All that the chronicle tells of one turn."""

    turn: int
    """0 is the time before the first."""
    day: datetime
    opening: str | None = None
    passages: list[Event | Episode] = field(default_factory=list)
    battles: list[BattleRecorded] = field(default_factory=list)
    """Those that were fought ahead of the close are among the passages too."""
    close: TurnClosed | None = None


def chapters_of(source: ChronicleSource) -> list[Chapter]:
    builder = _ChapterBuilder(source.leaves[0][0] if source.leaves else 0)
    for turn, at, kind, document, stands in source.leaves:
        if kind in KINDS:
            builder.add(turn, at, KINDS[kind].model_validate_json(document), stands)
    for chapter in builder.chapters.values():
        chapter.passages = [it for it in chapter.passages if not isinstance(it, Episode) or it.story.stands]
    told = range(source.first_turn, source.last_turn + 1)
    return [chapter for turn, chapter in sorted(builder.chapters.items()) if turn in told]


class _ChapterBuilder:
    """Builds the chapters from events, taken in the journal's order."""

    def __init__(self, turn: int) -> None:
        self.chapters: dict[int, Chapter] = {}
        self._turn = turn
        self._in_skirmish = False
        self._stories: dict[tuple[int, int, str, bool], VentureStory] = {}
        self._by_number: dict[int, VentureStory] = {}

    def add(self, turn: int, at: datetime, event: Event, stands: bool) -> None:
        if isinstance(event, Undone) or not (stands or isinstance(event, VentureOpened)):
            return
        # What was said in a turn that was then undone belongs to the turn that went on instead.
        turn = min(turn, self._turn)
        chapter = self.chapters.setdefault(turn, Chapter(turn, at))
        match event:
            case Begun():
                self._open_turn(event.turn, at, event.opening)
            case SheetApplied(opened=int(opened)):
                chapter.passages.append(event)
                self._open_turn(opened, at, event.opening)
            case TurnClosed():
                chapter.close, chapter.day = event, at
                self._open_turn(turn + 1, at, event.opening)
            case SkirmishEnded():
                self._in_skirmish = True  # its record comes next
            case BattleRecorded():
                chapter.battles.append(event)
                chapter.passages += [event] * self._in_skirmish
                self._in_skirmish = False
            case TaskCancelled():
                self._call_off(event.deserted)
            case SceneCalledOff():
                self._call_off([event.venture or 0])
            case CheckRolled(check=check) if check.private or check.venture in self._by_number:
                if not check.private:
                    _episode(chapter, self._by_number[check.venture or 0]).remarks.append(event)
            case VentureOpened():
                self._open(chapter, event, stands)
            case PostKept():
                _keep_post(chapter, event)
            case Remarked():
                story = self._by_number.get(event.venture)
                if story and not (story.opened.venture.private or event.private):
                    _episode(chapter, story).remarks.append(event)
            case RewardGiven() if story := self._by_number.get(event.given.venture or 0):
                _episode(chapter, story).ending = event.given
            case _:
                chapter.passages.append(event)

    def _open_turn(self, turn: int, at: datetime, opening: str | None) -> None:
        self._turn = turn
        if opening:
            self.chapters.setdefault(turn, Chapter(turn, at)).opening = opening

    def _call_off(self, numbers: Iterable[int]) -> None:
        for number in numbers:
            if story := self._by_number.get(number):
                story.stands = False

    def _open(self, chapter: Chapter, event: VentureOpened, stands: bool) -> None:
        """An undo may open the same venture anew, or free its number for another."""
        venture = event.venture
        key = venture.number, venture.opened, venture.text, venture.private
        story = self._by_number[venture.number] = self._stories.setdefault(key, VentureStory(event))
        story.stands |= stands
        if stands and not venture.private:
            _episode(chapter, story)


def _keep_post(chapter: Chapter, post: PostKept) -> None:
    """An edited post takes the place of what it was."""
    if post.private:
        return
    for place, each in enumerate(chapter.passages):
        if post.edited and isinstance(each, PostKept) and each.origin == post.origin:
            chapter.passages[place] = post
            return
    chapter.passages.append(post)


def _episode(chapter: Chapter, story: VentureStory) -> Episode:
    """The story's last part, unless a turn, a narration or a battle has come since."""
    for passage in reversed(chapter.passages):
        if isinstance(passage, Episode) and passage.story is story:
            return passage
        if isinstance(passage, Narrated | BattleRecorded):
            break
    story.parts.append(Episode(story))
    chapter.passages.append(story.parts[-1])
    return story.parts[-1]
