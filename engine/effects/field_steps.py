"""The steps that move fighters, and that shape the field."""

from typing import Literal

from engine.battle.fighting import movement, reserves
from engine.battle.state.ranks import Direction
from engine.effects.context import ClauseContext
from engine.effects.flow import Deed, Step
from engine.effects.grammar import Role, Scope
from engine.effects.quantities import Amount, reading


class Move(Step):
    """Moves a fighter one step, or off the field under the usual free attacks.

    An illegal move is not made, and the log says why.
    Only a step of the holder's own choice may skip empty ranks.
    """

    move: Direction | Literal["away"]
    who: Role = "self"

    def compile(self, scope: Scope) -> Deed:
        scope.require("fray", "move")
        where, who, effect = self.move, scope.role(self.who), scope.effect_id
        if where == "away":
            return lambda ctx: movement.leave(who(ctx), effect)
        forced = scope.forces(self.who)
        return lambda ctx: movement.step(who(ctx), where, effect, forced)


class Swap(Step):
    """Two fighters of one side change places, each with its mount or riders."""

    swap: Role
    who: Role = "self"

    def compile(self, scope: Scope) -> Deed:
        scope.require("fray", "swap")
        other, who, effect = scope.role(self.swap), scope.role(self.who), scope.effect_id
        return lambda ctx: movement.swap(who(ctx), other(ctx), effect)


class Reshuffle(Step):
    """A fighter changes places with one of its own side in the farthest other rank."""

    reshuffle: Role
    same_size: bool = False

    def compile(self, scope: Scope) -> Deed:
        scope.require("fray", "reshuffle")
        who, same_size, effect = scope.role(self.reshuffle), self.same_size, scope.effect_id
        return lambda ctx: movement.reshuffle(who(ctx), same_size, effect)


class Place(Step):
    """Drags a fighter straight to a rank of its own side, past any between."""

    place: Role
    rank: Amount = 1

    def compile(self, scope: Scope) -> Deed:
        scope.require("fray", "place")
        who, rank, effect = scope.role(self.place), reading(self.rank, scope), scope.effect_id
        return lambda ctx: movement.place(who(ctx), rank(ctx), effect)


class Dismount(Step):
    """Unseats a rider, or all the riders of a mount."""

    dismount: Role

    def compile(self, scope: Scope) -> Deed:
        scope.require("fray", "dismount")
        who, effect = scope.role(self.dismount), scope.effect_id
        return lambda ctx: movement.dismount(who(ctx), effect)


class Reserve(Step):
    """A fighter waits in rank 4, and comes back after so many rounds or once the line is broken."""

    reserve: Role
    rounds: Amount | None = None

    def compile(self, scope: Scope) -> Deed:
        scope.require("fray", "reserve")
        who, effect = scope.role(self.reserve), scope.effect_id
        if self.rounds is None:
            return lambda ctx: reserves.hold_back(who(ctx), None, effect)
        rounds = reading(self.rounds, scope)
        return lambda ctx: reserves.hold_back(who(ctx), rounds(ctx), effect)


class Narrow(Step):
    """Each fighting rank of a side holds only so much size. The rest wait in rank 4 until there is room."""

    narrow: Amount
    side: Literal["theirs", "ours", "both"] = "both"

    def compile(self, scope: Scope) -> Deed:
        scope.require("fray", "narrow")
        width, by, side, effect = reading(self.narrow, scope), scope.agent(), self.side, scope.effect_id

        def narrow(ctx: ClauseContext) -> None:
            own, size = by(ctx).host, width(ctx)
            for host in {"ours": (own,), "theirs": (own.foe,), "both": (own, own.foe)}[side]:
                reserves.narrow(host, size, effect)

        return narrow
