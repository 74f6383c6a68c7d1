"""The conditions that test a fighter: its state, species, statuses, traits and weapon."""

from collections.abc import Callable
from operator import is_
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from engine.effects.conditions import Condition, Test
from engine.effects.flaws import Flaw
from engine.effects.grammar import Reads, Role, Scope, sheet_of
from engine.motivation import Seat
from engine.naming import Arms, Kind, StatusName, TraitId

if TYPE_CHECKING:
    from engine.battle.state.fighter import Fighter

State = Literal[
    "alive",
    "wounded",
    "below_half",
    "armed",
    "lord",
    "holder",
    "enemy",
    "kin",  # of the holder's species and side
    "riding",
    "snared",  # in a web or a net
    "running",  # under the free attacks that its flight draws
    "summoned",
    "prisoner",
    "standing",  # still on the field
    "dead",
    "fled",
    "captured",
]

_STATES: dict[State, Callable[["Fighter", "Fighter"], bool]] = {
    "alive": lambda it, _: it.hp > 0,
    "wounded": lambda it, _: it.hp < it.max_hp,
    "below_half": lambda it, _: it.hp * 2 < it.max_hp,
    "armed": lambda it, _: it.sheet.armed,
    "lord": lambda it, _: it.is_lord,
    "holder": is_,
    "enemy": lambda it, me: it.host is not me.host,
    "kin": lambda it, me: it.host is me.host and it.kind == me.kind,
    "riding": lambda it, _: it.mount is not None,
    "snared": lambda it, _: it.sheet.snared,
    "running": lambda it, _: it in it.field.runners,
    "summoned": lambda it, _: it.combatant.summoned,
    "prisoner": lambda it, _: it.host is it.field.enemy,
    "standing": lambda it, _: it.fate == "standing",
    "dead": lambda it, _: it.fate == "dead",
    "fled": lambda it, _: it.fate == "fled",
    "captured": lambda it, _: it.fate == "captured",
}


class Is(Condition):
    """The fighter is in this state."""

    is_: State = Field(alias="is")
    who: Role = "self"

    def reads(self) -> Reads:
        return sheet_of(self.who) if self.is_ in ("armed", "lord") else Reads.STATE

    def compile(self, scope: Scope) -> Test:
        who, test = scope.role(self.who), _STATES[self.is_]
        if self.is_ == "prisoner":
            scope.require("camp", "prisoner")
        # Asked at every activation of whoever regenerates or rages, so worth the calls that this saves.
        if (self.is_, self.who) == ("wounded", "self"):
            return lambda ctx: ctx.me.hp < ctx.me.max_hp
        if (self.is_, self.who) == ("below_half", "self"):
            return lambda ctx: ctx.me.hp * 2 < ctx.me.max_hp
        return lambda ctx: test(who(ctx), ctx.me)


class Tagged(Condition):
    """The fighter is of this species, or has this tag from its species, a trait or a status."""

    tagged: Kind
    who: Role = "self"

    def reads(self) -> Reads:
        return sheet_of(self.who)

    def compile(self, scope: Scope) -> Test:
        tag, who = scope.kind(self.tagged), scope.role(self.who)
        return lambda ctx: tag in who(ctx).sheet.tags


class IsLord(Condition):
    """The fighter is this Lord."""

    is_lord: Seat
    who: Role = "self"

    def compile(self, scope: Scope) -> Test:
        seat, who = self.is_lord, scope.role(self.who)
        return lambda ctx: who(ctx).id == seat

    def reads(self) -> Reads:
        return Reads.STATE


class IsSame(Condition):
    """Two roles are played by one fighter."""

    same_as: Role
    who: Role = "self"

    def reads(self) -> Reads:
        return Reads.STATE

    def compile(self, scope: Scope) -> Test:
        other, who = scope.role(self.same_as), scope.role(self.who)
        return lambda ctx: who(ctx) is other(ctx)


class IsSubject(Condition):
    """The fighter is one of those whom this bearer's trait is about."""

    subject: Role

    def reads(self) -> Reads:
        return sheet_of(self.subject)

    def compile(self, scope: Scope) -> Test:
        if not scope.subject:
            raise Flaw("no-subject")
        subject, who = scope.subject, scope.role(self.subject)
        return lambda ctx: not subject.isdisjoint(who(ctx).sheet.tags)


class Consents(Condition):
    """The fighter consents to this effect. A minion is never asked, and a Lord must have agreed."""

    consents: Role

    def compile(self, scope: Scope) -> Test:
        effect, who = scope.effect_id, scope.role(self.consents)
        return lambda ctx: not who(ctx).is_lord or effect in who(ctx).combatant.consents


class Bears(Condition):
    """The fighter bears this one of the effect's statuses."""

    bears: StatusName
    who: Role = "self"

    def reads(self) -> Reads:
        return sheet_of(self.who)

    def compile(self, scope: Scope) -> Test:
        status, who = scope.status(self.bears), scope.role(self.who)
        return lambda ctx: status in who(ctx).statuses


class Holds(Condition):
    """The fighter holds this effect too: follows the doctrine, carries the item, has the weapon or trait."""

    holds: Role

    def reads(self) -> Reads:
        return sheet_of(self.holds)

    def compile(self, scope: Scope) -> Test:
        effect, who = scope.effect_id, scope.role(self.holds)
        return lambda ctx: effect in who(ctx).kit.effects


class Has(Condition):
    """The fighter has this trait, by nature or as a gift."""

    has: TraitId
    who: Role = "self"

    def reads(self) -> Reads:
        return sheet_of(self.who)

    def compile(self, scope: Scope) -> Test:
        trait, who = self.has, scope.role(self.who)
        return lambda ctx: trait in who(ctx).sheet.traits


class Wields(Condition):
    """The fighter wields this weapon, one of this reach, or one so tagged."""

    wields: Arms
    who: Role = "self"

    def reads(self) -> Reads:
        return sheet_of(self.who)

    def compile(self, scope: Scope) -> Test:
        arms, who = self.wields, scope.role(self.who)
        return lambda ctx: arms in who(ctx).sheet.arms
