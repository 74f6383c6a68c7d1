"""Test driver that runs a campaign's commands with no chat."""

from datetime import UTC, datetime

from content.rulebook import bundled_rulebook
from engine.campaign.army import pool
from engine.campaign.command import CommandContext
from engine.campaign.execute import execute, new_campaign
from engine.campaign.lords.seats import BecomeMaster, Begin, Join
from engine.campaign.projects.rules import rules_of
from engine.campaign.turn.closing import Close, TurnClosed
from engine.dice import Dice
from engine.motivation import Seat
from engine.people import Player

MASTER = Player(id=0, name="master")
PLAYERS = {seat: Player(id=number, name=seat) for number, seat in enumerate(Seat, start=1)}


class CampaignDriver:
    """A campaign at turn 1, by default with all four seats taken."""

    def __init__(self, seed=1, sandbox=True, seats=Seat, rules=None):
        self.content, self.dice = rules or bundled_rulebook(), Dice(seed)
        self.campaign = new_campaign(self.content)
        self.now = datetime(2027, 1, 4, tzinfo=UTC)
        self.master(BecomeMaster(sandbox=sandbox))
        for seat in seats:
            self.lord(Join(seat=seat), seat)
        self.master(Begin())

    @property
    def rules(self):
        return rules_of(self.campaign, self.content)

    def run(self, command, actor, private=False):
        ctx = CommandContext(self.campaign, self.content, self.dice, self.now, actor, private)
        execute(ctx, command)
        self.content = ctx.new_content or self.content
        return ctx.events

    def master(self, command):
        return self.run(command, MASTER)

    def lord(self, command, seat="fighter"):
        return self.run(command, PLAYERS[seat])

    def close(self):
        """Closes the turn, through any battle's pauses, and returns its `TurnClosed`."""
        events = self.master(Close())
        if self.campaign.closing:
            events = self.master(Close())
        return next(event for event in events if isinstance(event, TurnClosed))

    @property
    def free(self):
        """Fear, power, knowledge, gold."""
        return tuple(pool.free(self.campaign, self.rules.campaign).values())
