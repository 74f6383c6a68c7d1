"""Commands by which Lords run themselves in battle: a first round's plan, more pauses, another weapon."""

from engine.battle.state.field import Field
from engine.battle.state.fighter import Fighter
from engine.battle.state.kit import CompiledRules
from engine.battle.tactics.order_intake import check_choice
from engine.battle.tactics.orders import Choice
from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.state import Campaign
from engine.campaign.war import mustering, pauses
from engine.motivation import Seat
from engine.refusal import Refusal
from engine.rulebook import Rulebook


class OpeningPlanned(Event):
    seat: Seat
    choice: Choice | None


class PausesAsked(Event):
    seats: tuple[Seat, ...]
    every_round: bool


class Rearmed(Event):
    seat: Seat
    weapon: str


def may_fight(campaign: Campaign, seat: Seat) -> bool:
    """Whether the Lord's task can bring a battle at the coming close."""
    task = campaign.lords[seat].task
    return bool(task and task.kind in ("fight", "mission", "venture")) and not campaign.is_down(seat)


def on_parade(campaign: Campaign, rules: Rulebook, seat: Seat) -> Fighter:
    """The Lord as they would come to a battle now."""
    parade = Field.parade(CompiledRules(rules), mustering.campaign_facts(campaign, rules))
    lord = mustering.lord_combatant(campaign, rules, seat)
    if wear := campaign.wear.get(seat):
        lord = lord.model_copy(update=dict(wear))
    return parade.enlist(lord, parade.dungeon)


class PlanOpening(Command):
    """Sets what a Lord does in the first round of their next battle this turn. None drops the plan."""

    role = Role.LORD
    seat: Seat
    choice: Choice | None

    def apply(self, ctx: CommandContext) -> None:
        lord = ctx.own_lord(self.seat)
        if not may_fight(ctx.campaign, self.seat):
            raise Refusal("no-battle")
        if self.choice:
            check_choice(on_parade(ctx.campaign, ctx.rules, self.seat), self.choice)
        lord.opening = self.choice
        ctx.tell(OpeningPlanned(seat=self.seat, choice=self.choice))


class AskPauses(Command):
    """Asks for a pause after every round that the player's Lords fight in, until they say otherwise."""

    role = Role.LORD
    while_closing = True
    every_round: bool

    def apply(self, ctx: CommandContext) -> None:
        for seat in ctx.seats:
            ctx.campaign.lords[seat].every_round = self.every_round
        if ctx.campaign.battle:
            pauses.show_up(ctx)
        ctx.tell(PausesAsked(seats=tuple(ctx.seats), every_round=self.every_round))


class Rearm(Command):
    """Changes a Lord's weapon in a pause. It takes no action, and the Lord keeps the weapon afterwards."""

    role = Role.LORD
    while_closing = True
    seat: Seat
    weapon: str

    def apply(self, ctx: CommandContext) -> None:
        lord, saved = ctx.own_lord(self.seat), pauses.require_present(ctx)
        mustering.require_wieldable(ctx.rules, self.weapon)
        saved.snapshot = pauses.resumed(ctx).rearmed(self.seat, self.weapon)
        lord.stand = mustering.stand_of(lord, ctx.rules).model_copy(update={"weapon": self.weapon})
        pauses.show_up(ctx)
        ctx.tell(Rearmed(seat=self.seat, weapon=self.weapon))
