"""Commands for the master's own words: to the table, to a Lord, for a turn's opening and for a raid."""

from collections.abc import Iterable

from pydantic import Field

from engine.campaign.command import Command, CommandContext, Event, Role, require_short
from engine.campaign.state import Campaign
from engine.campaign.state.story import LONGEST_NARRATION, MOST_OPENINGS
from engine.motivation import Seat
from engine.people import Player
from engine.refusal import Refusal


class Narrated(Event):
    text: str


class Whispered(Event):
    by: Player
    seats: tuple[Seat, ...]
    text: str


class OpeningWritten(Event):
    by: Player
    turn: int
    text: str
    """Empty if it has been struck out."""
    replaced: bool


class RaidHeralded(Event):
    text: str


def require_played(campaign: Campaign, seats: Iterable[Seat]) -> None:
    for seat in seats:
        if seat not in campaign.seated():
            raise Refusal("regent-hears-nothing", seat=seat)
        if (player := campaign.seated()[seat]).id in campaign.rights.gone:
            raise Refusal("gone-hears-nothing", name=player.name)


class Narrate(Command):
    """Tells something to the table and the chronicle."""

    role = Role.MASTER
    while_closing = True
    text: str = Field(min_length=1)

    def apply(self, ctx: CommandContext) -> None:
        require_short(LONGEST_NARRATION, self.text)
        ctx.tell(Narrated(text=self.text))


class Whisper(Command):
    """Tells something to some Lords alone."""

    role = Role.MASTER
    while_closing = True
    seats: tuple[Seat, ...] = Field(min_length=1)
    text: str = Field(min_length=1)

    def apply(self, ctx: CommandContext) -> None:
        require_short(LONGEST_NARRATION, self.text)
        require_played(ctx.campaign, self.seats)
        ctx.tell(Whispered(by=ctx.player, seats=self.seats, text=self.text))


class WriteOpening(Command):
    """Sets the words that a later turn opens with, or with no text strikes them out."""

    role = Role.MASTER
    while_closing = True
    turn: int
    text: str
    appends: bool = False

    def apply(self, ctx: CommandContext) -> None:
        campaign, openings = ctx.campaign, ctx.campaign.story.openings
        last = (campaign.saga and campaign.saga.turns) or campaign.turn + ctx.numbers.longest_season
        if self.turn < campaign.next_turn:
            raise Refusal("opening-too-late", turn=self.turn)
        old = openings.get(self.turn, "")
        if not (self.text or old):
            raise Refusal("no-opening", turn=self.turn)
        if self.text and self.turn > last:
            raise Refusal("opening-too-far", last=last)
        if not old and sum(turn > campaign.turn for turn in openings) >= MOST_OPENINGS:
            raise Refusal("too-many-openings", most=MOST_OPENINGS)
        text = f"{old}\n{self.text}".strip() if self.appends else self.text
        require_short(LONGEST_NARRATION, text)
        campaign.story.openings = {
            turn: words for turn, words in sorted((openings | {self.turn: text}).items()) if words
        }
        replaced = bool(old) and not self.appends
        ctx.tell(OpeningWritten(by=ctx.player, turn=self.turn, text=text, replaced=replaced))


class HeraldRaid(Command):
    """Gives the coming raid the master's words, in place of the season's or of earlier ones."""

    role = Role.MASTER
    text: str = Field(min_length=1)

    def apply(self, ctx: CommandContext) -> None:
        if not ctx.campaign.raid:
            raise Refusal("no-raid")
        require_short(LONGEST_NARRATION, self.text)
        ctx.campaign.story.raid_words = self.text
        ctx.tell(RaidHeralded(text=self.text))
