"""Sorts journal entries into a chapter for each turn, and leaves out what is private."""

from dataclasses import dataclass, field
from datetime import datetime

from bot.views.chronicle.source import KINDS, ChronicleSource
from engine.campaign.command import Event
from engine.campaign.lords.seats import Begun
from engine.campaign.state.summary import Rewarded
from engine.campaign.tasks.ventures import Remarked, RewardGiven, VentureOpened
from engine.campaign.turn.closing import TurnClosed
from engine.campaign.turn.posts import PostKept
from engine.campaign.war.records import BattleRecorded


@dataclass
class VentureStory:
    """One venture, from its opening on."""

    opened: VentureOpened
    stands: bool = False
    parts: dict[int, "Episode"] = field(default_factory=dict)
    """By turn."""


@dataclass
class Episode:
    """What was said in a venture in one turn."""

    story: VentureStory
    remarks: list[Remarked] = field(default_factory=list)
    ending: Rewarded | None = None


@dataclass
class Chapter:
    """All that the chronicle tells of one turn."""

    turn: int
    """0 is the time before the first."""
    day: datetime
    passages: list[Event | Episode] = field(default_factory=list)
    battles: list[BattleRecorded] = field(default_factory=list)
    close: TurnClosed | None = None


def chapters_of(source: ChronicleSource) -> list[Chapter]:
    builder = _ChapterBuilder(source.leaves[0][0] if source.leaves else 0)
    for turn, at, kind, document, stands in source.leaves:
        if kind in KINDS:
            builder.add(turn, at, KINDS[kind].model_validate_json(document), stands)
    return [chapter for turn, chapter in sorted(builder.chapters.items()) if turn >= source.first_turn]


class _ChapterBuilder:
    """Builds the chapters from events, taken in the journal's order."""

    def __init__(self, turn: int) -> None:
        self.chapters: dict[int, Chapter] = {}
        self._turn = turn
        self._stories: dict[tuple[int, int, str, bool], VentureStory] = {}
        self._by_number: dict[int, VentureStory] = {}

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
    if chapter.turn not in story.parts:
        story.parts[chapter.turn] = Episode(story)
        chapter.passages.append(story.parts[chapter.turn])
    return story.parts[chapter.turn]
