"""Commands that give and cancel a Lord's strategic order."""

from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.lords import training
from engine.campaign.state import Strategy
from engine.motivation import Seat
from engine.refusal import Refusal


class StrategySet(Event):
    seat: Seat
    strategy: Strategy
    displaced: Strategy | None
    extra: bool = False
    """It is filed beside the turn's order, on one that a late rejection gave back."""


class StrategyCancelled(Event):
    seat: Seat
    strategy: Strategy


class Train(Command):
    """Spends a Lord's strategic order on their own training."""

    role = Role.LORD
    seat: Seat

    def apply(self, ctx: CommandContext) -> None:
        ctx.require_begun()
        if ctx.own_lord(self.seat).level >= ctx.numbers.top_level:
            raise Refusal("top-level", level=ctx.numbers.top_level)
        _give(ctx, self.seat, Strategy(kind="train", private=ctx.private))


class Drill(Command):
    """Spends a Lord's strategic order on drilling minions."""

    role = Role.LORD
    seat: Seat
    pupils: tuple[str, ...] = ()

    def apply(self, ctx: CommandContext) -> None:
        ctx.require_begun()
        ctx.own_lord(self.seat)
        training.require_pupils(ctx.campaign, ctx.rules, self.seat, self.pupils)
        _give(ctx, self.seat, Strategy(kind="drill", pupils=self.pupils, private=ctx.private))


class CancelStrategy(Command):
    role = Role.LORD
    seat: Seat
    extra: bool = False
    """The project filed beside the turn's order. That is also what goes if there is no other."""

    def apply(self, ctx: CommandContext) -> None:
        lord = ctx.own_lord(self.seat)
        slot = "extra" if self.extra or lord.strategy is None else "strategy"
        if (order := getattr(lord, slot)) is None:
            raise Refusal("nothing-to-cancel")
        ctx.tell(StrategyCancelled(seat=self.seat, strategy=order))
        setattr(lord, slot, None)
        lord.ready = False


def _give(ctx: CommandContext, seat: Seat, strategy: Strategy) -> None:
    lord = ctx.campaign.lords[seat]
    ctx.tell(StrategySet(seat=seat, strategy=strategy, displaced=lord.strategy))
    lord.strategy = strategy
