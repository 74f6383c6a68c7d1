"""The base classes of a campaign's commands and events, and the context in which a command runs."""

import math
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
from typing import ClassVar

from engine.campaign.numbers import Numbers
from engine.campaign.state import Campaign, Lord
from engine.campaign.state.summary import Happening
from engine.data import Value
from engine.dice import Dice
from engine.motivation import Seat
from engine.people import Player
from engine.refusal import Refusal
from engine.rulebook import Rulebook


class Role(Enum):
    """Who may give a command."""

    ANYONE = auto()
    LORD = auto()
    MASTER = auto()


class Event(Value):
    """Base class of a campaign's events: something that happened, with all that is needed to tell it."""


@dataclass
class CommandContext:
    """The context of one command: the campaign, rules, dice, time and actor, and the events so far."""

    campaign: Campaign
    rules: Rulebook
    """Give the content. While a command runs, this is the content as the campaign's effects extend it."""
    dice: Dice
    now: datetime
    actor: Player | None = None
    """None for the clock."""
    private: bool = False
    events: list[Event] = field(default_factory=list)
    checkpoint: tuple[int, str] | None = None
    """If this command began a close: how many events came before it, and the document as it then stood."""
    new_content: Rulebook | None = None
    """What the campaign runs on from now, if this command changed that."""
    effort: float = math.inf
    """How much fighting it may still do, in fighter-rounds. A close defers a battle that needs more."""
    counted_from: object = None
    """The `upkeep.needs_key` for which the army's receipts are known to be right."""
    language: Callable[[], str | None] = lambda: None
    """Finds the table's, in which the season's characters get their names. It is seldom needed."""

    @property
    def numbers(self) -> Numbers:
        return self.rules.campaign

    @property
    def player(self) -> Player:
        assert self.actor, "only people give this command"
        return self.actor

    @property
    def seats(self) -> list[Seat]:
        return self.campaign.seats_of(self.player.id)

    def own_lord(self, seat: Seat) -> Lord:
        if seat not in self.seats:
            raise Refusal("not-your-seat", seat=seat)
        return self.campaign.lords[seat]

    def require_begun(self) -> None:
        if self.campaign.state == "setup":
            raise Refusal("not-begun")

    def roll_for(self, *purpose: str | int) -> Dice:
        """This turn's dice for one purpose: the same however often the turn is closed."""
        return self.dice.fork(self.campaign.turn, *purpose)

    def report(self, happening: Happening) -> None:
        """Keeps something for the summary of the turn in which it was done."""
        if self.campaign.closing:
            self.campaign.closing.summary.happenings.append(happening)
        else:
            self.campaign.news = [*self.campaign.news, happening][-self.numbers.most_news :]

    def tell(self, event: Event) -> None:
        self.events.append(event)


class Command(Value):
    """Base class of a campaign's commands. A subclass's name and fields are stored in the journal."""

    role: ClassVar[Role]
    while_closing: ClassVar[bool] = False
    """Whether it applies while a battle holds up the close."""
    sets_the_table: ClassVar[bool] = False
    outside_play: ClassVar[bool] = False
    """It changes only who may act. It applies after the end too, and no undo reverses or repeats it."""

    @abstractmethod
    def apply(self, ctx: CommandContext) -> None:
        """Checks, then changes the campaign and tells what happened."""


def require_role(campaign: Campaign, person: int, role: Role, *, chief: str | None = None) -> None:
    """Refuses a person who lacks the role. `chief` names a deed that is beyond a co-master."""
    if role is Role.MASTER and not campaign.is_master(person):
        if campaign.master is None:
            raise Refusal("no-master")
        raise Refusal("master-only", master=campaign.master.name)
    if chief and campaign.master and not campaign.is_chief(person):
        raise Refusal("chief-only", master=campaign.master.name, deed=chief)
    if role is Role.LORD and not campaign.seats_of(person):
        raise Refusal("lords-only")


def require_short(most: int, *texts: str) -> None:
    for text in texts:
        if len(text) > most:
            raise Refusal("story-too-long", most=most, length=len(text))
