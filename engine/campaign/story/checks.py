"""Commands for a check: the master asks a Lord for a roll against a number, and the player makes it."""

from pydantic import Field

from engine.campaign.command import Command, CommandContext, Event, Role, require_short
from engine.campaign.state import Venture
from engine.campaign.state.story import MOST_CHECKS, AskedCheck, Challenge
from engine.campaign.story.narration import require_played
from engine.motivation import Seat
from engine.people import Player
from engine.refusal import Refusal


class ChecksAsked(Event):
    checks: tuple[AskedCheck, ...]
    """Of one challenge, and all private or all public."""


class CheckRolled(Event):
    check: AskedCheck
    by: Player
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.faces) + self.check.challenge.bonus

    @property
    def succeeded(self) -> bool:
        return self.total >= self.check.challenge.needed


class AskCheck(Command):
    """Asks each of these Lords for the roll. It is a part of their scene, and as secret as that is."""

    role = Role.MASTER
    while_closing = True
    seats: tuple[Seat, ...] = Field(min_length=1)
    challenge: Challenge
    secret: bool = False

    def apply(self, ctx: CommandContext) -> None:
        campaign, story = ctx.campaign, ctx.campaign.story
        require_short(ctx.numbers.longest_story, self.challenge.reason)
        require_played(campaign, self.seats)
        asked = []
        for seat in self.seats:
            outing = campaign.outing(campaign.lords[seat].task)
            scene = outing if isinstance(outing, Venture) else None
            asked.append(
                AskedCheck(
                    id=story.next_id(),
                    seat=seat,
                    challenge=self.challenge,
                    venture=scene.number if scene else None,
                    private=self.secret or bool(scene and scene.private),
                )
            )
        story.checks = [*story.checks, *asked][-MOST_CHECKS:]
        for private in (False, True):
            if checks := tuple(each for each in asked if each.private == private):
                ctx.tell(ChecksAsked(checks=checks))


class RollCheck(Command):
    """Makes a roll that was asked for. Its dice depend on nothing that a player can change."""

    role = Role.LORD
    while_closing = True
    id: int

    def apply(self, ctx: CommandContext) -> None:
        checks = ctx.campaign.story.checks
        check = next((each for each in checks if each.id == self.id and each.seat in ctx.seats), None)
        if check is None:
            raise Refusal("no-check")
        checks.remove(check)
        dice = ctx.dice.fork("check", check.id)
        faces = tuple(dice.roll(check.challenge.sides) for _ in range(check.challenge.count))
        ctx.tell(CheckRolled(check=check, by=ctx.player, faces=faces))
