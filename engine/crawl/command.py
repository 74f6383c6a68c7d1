"""The base class of a crawl's commands, and the context in which one runs."""

from abc import abstractmethod
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import ClassVar

from engine.crawl.book import Crawlbook, Numbers, Scale, Waits
from engine.crawl.events import Event
from engine.crawl.state import Crawl, Hero, Phase, Tavern, Vote
from engine.data import Value
from engine.dice import Dice
from engine.people import Player
from engine.refusal import Refusal


@dataclass
class CrawlContext:
    """The context of one command: the saved document, content, dice, time, actor and events so far."""

    tavern: Tavern
    book: Crawlbook
    dice: Dice
    now: datetime
    actor: Player | None = None
    """None for the clock."""
    events: list[Event] = field(default_factory=list)

    @property
    def numbers(self) -> Numbers:
        return self.book.numbers

    @property
    def waits(self) -> Waits:
        return self.numbers.waits_at(self.tavern.pace)

    @property
    def crawl(self) -> Crawl:
        assert self.tavern.crawl, "only while a party is together"
        return self.tavern.crawl

    @property
    def scale(self) -> Scale:
        return self.numbers.scales[len(self.crawl.party) - 1]

    @property
    def player(self) -> Player:
        assert self.actor, "only people give this command"
        return self.actor

    @property
    def hero(self) -> Hero:
        return self.tavern.heroes[self.player.id]

    def companion(self, id: int) -> Hero:
        """A living member of the party, whom a command names."""
        if id not in self.crawl.party:
            raise Refusal("no-such-companion")
        hero = self.tavern.heroes[id]
        if not hero.hp:
            raise Refusal("companion-dead", name=hero.player.name)
        return hero

    def roll(self) -> int:
        return self.dice.roll(self.numbers.die)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def next_turn(self, wait: timedelta | None = None) -> None:
        """The party faces a new choice, and has `wait` to make it."""
        self.tavern.turn += 1
        self.crawl.votes = {}
        self.crawl.deadline = self.now + wait if wait else None


class Who(Enum):
    """Who may give a command."""

    ANYONE = auto()
    HERO = auto()
    """A living member of the party."""
    LEADER = auto()
    """Or any hero, who thereby takes the lead, once the leader has been silent too long."""


class Command(Value):
    """Base class of a crawl's commands. A subclass's name and fields are stored in the journal."""

    who: ClassVar[Who] = Who.HERO
    phases: ClassVar[tuple[Phase, ...]] = ()
    """When a member of the party may give it. Empty for any time."""

    def check(self, ctx: CrawlContext) -> None:
        """Raises a `Refusal` if it cannot be done, and changes nothing."""

    def as_vote(self) -> Vote | None:
        """What a leader's command counts as when a follower gives it. With None, a follower is refused."""
        return None

    @abstractmethod
    def apply(self, ctx: CrawlContext) -> None:
        """Changes the tavern and tells what happened. It never refuses."""
