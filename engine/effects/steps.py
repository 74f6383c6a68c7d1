"""The steps that change a fighter. Each hands over to the battle's own rule for it."""

from typing import Literal

from engine.battle.fighting import harm, movement, statuses, summoning
from engine.battle.log import Waited
from engine.effects.arithmetic import Quotient
from engine.effects.context import Blow, ClauseContext
from engine.effects.flaws import Flaw
from engine.effects.flow import Deed, Step
from engine.effects.grammar import Reads, Role, Scope, exactly_one
from engine.effects.modifiers import LARGEST, Modifier, Operation, Stat
from engine.effects.quantities import Amount, reading
from engine.effects.triggers import MOMENTS
from engine.naming import DamageKind, SpeciesId, StatusName

_OPERATIONS: tuple[Operation, ...] = ("set", "add", "floor", "cap", "multiply")


class Modify(Step):
    """Changes a stat. In an attack, `armor` is the victim's and the others are the attacker's."""

    modify: Stat
    set: Amount | None = None
    add: Amount | None = None
    floor: Amount | None = None
    cap: Amount | None = None
    multiply: Amount | None = None

    def reads(self) -> Reads:
        return Reads.OWN_SHEET

    def compile(self, scope: Scope) -> Deed:
        if self.modify not in MOMENTS[scope.trigger].stats:
            moments = tuple(trigger for trigger, moment in MOMENTS.items() if self.modify in moment.stats)
            raise Flaw("wrong-stat", stat=self.modify, trigger=scope.trigger, known=moments)
        if self.modify in ("hp", "dice") and scope.within:
            raise Flaw("not-in-status", stat=self.modify)
        effect, stat, operation = scope.effect_id, self.modify, exactly_one(self, _OPERATIONS)
        if isinstance(self.multiply, Quotient) and (fraction := self.multiply.fraction):
            # The product is rounded, and not the factor, which would make a half into nothing.
            scaling = [Modifier(effect, stat, "multiply", fraction[0])] * (fraction[0] != 1)
            scaling.append(Modifier(effect, stat, self.multiply.round, fraction[1]))
            return lambda ctx: ctx.modifiers.extend(scaling)
        value = reading(getattr(self, operation), scope)
        return lambda ctx: ctx.modifiers.append(Modifier(effect, stat, operation, value(ctx)))


class Harm(Step):
    """Damage with no roll to hit and no bonuses. Only if it has a type can the victim resist it."""

    harm: Amount
    who: Role
    by: Role | None = None
    type: DamageKind | None = None

    def compile(self, scope: Scope) -> Deed:
        scope.require("outcome" if scope.offers("outcome") else "fray", "harm")
        amount, who = reading(self.harm, scope), scope.role(self.who)
        by = scope.role(self.by) if self.by else scope.agent()
        damage_type, effect = self.type, scope.effect_id
        if scope.offers("outcome"):
            return lambda ctx: harm.wear_down(who(ctx), amount(ctx), effect)
        return lambda ctx: harm.inflict(Blow(by(ctx), who(ctx), damage_type), amount(ctx), effect)


class Heal(Step):
    """Gives back HP, up to the maximum and never from 0."""

    heal: Amount
    who: Role = "self"

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "heal")
        scope.require("battle", "heal")
        amount, who, effect = reading(self.heal, scope), scope.role(self.who), scope.effect_id
        if isinstance(fixed := self.heal, int):
            return lambda ctx: harm.heal(who(ctx), fixed, ctx.me, effect)
        return lambda ctx: harm.heal(who(ctx), amount(ctx), ctx.me, effect)


class Survive(Step):
    """Keeps a fighter who has just been brought to 0 HP standing, with so many."""

    survive: Amount
    who: Role = "self"

    def compile(self, scope: Scope) -> Deed:
        scope.require("damage", "survive")
        if scope.offers("share"):
            raise Flaw("wrong-moment", entry="survive", trigger=scope.trigger, needs="damage")
        hp, who, effect = reading(self.survive, scope), scope.role(self.who), scope.effect_id
        return lambda ctx: harm.spare(who(ctx), hp(ctx), ctx.me, effect)


class TakeOut(Step):
    """Removes a creature from the field, or at home from the army, with no roll or free attacks."""

    take_out: Role
    fate: Literal["dead", "captured", "fled"] = "dead"

    def compile(self, scope: Scope) -> Deed:
        who, by, fate, effect = scope.role(self.take_out), scope.agent(), self.fate, scope.effect_id
        if scope.offers("camp") and fate != "captured":
            return lambda ctx: harm.cast_out(who(ctx), by(ctx), effect, fate)
        if scope.offers("outcome") and fate == "dead":
            return lambda ctx: harm.put_to_death(it, effect) if (it := who(ctx)).hp else None
        scope.require("fray", "take_out")
        if fate == "fled":
            return lambda ctx: movement.vanish(who(ctx), effect)
        return lambda ctx: harm.fall(who(ctx), by(ctx), effect, fate == "captured")


class TakeAlive(Step):
    """After a battle, a slain enemy turns out to be alive, and is a prisoner."""

    take_alive: Role

    def compile(self, scope: Scope) -> Deed:
        scope.require("outcome", "take_alive")
        who, by, effect = scope.role(self.take_alive), scope.agent(), scope.effect_id
        return lambda ctx: harm.take_alive(who(ctx), by(ctx), effect)


class Rise(Step):
    """The dead holder is replaced by a new creature, made of a corpse."""

    rise: Role
    level: Amount = 1

    def compile(self, scope: Scope) -> Deed:
        scope.require("corpse", "rise")
        corpse, level, effect = scope.role(self.rise), reading(self.level, scope), scope.effect_id
        return lambda ctx: harm.rise(ctx.me, corpse(ctx), level(ctx), effect)


class Revive(Step):
    """One who has died gets up as the same creature, with so many HP. At home it rejoins the army."""

    revive: Role
    hp: Amount | None = None
    """All of them, if not given."""

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "revive")
        who, effect = scope.role(self.revive), scope.effect_id
        hp = reading(LARGEST if self.hp is None else self.hp, scope)
        return lambda ctx: harm.revive(who(ctx), hp(ctx), effect)


class Sway(Step):
    """An enemy fights for the Dungeon until the battle ends, and then goes its way."""

    sway: Role

    def compile(self, scope: Scope) -> Deed:
        scope.require("fray", "sway")
        who, by, effect = scope.role(self.sway), scope.agent(), scope.effect_id
        return lambda ctx: summoning.win_over(who(ctx), by(ctx), effect)


class Summon(Step):
    """New fighters for this battle only, who act from the next round."""

    summon: SpeciesId
    number: Amount = 1
    bearing: StatusName | None = None
    """A status that they come with."""

    def compile(self, scope: Scope) -> Deed:
        scope.require("fray", "summon")
        status = self.bearing and scope.status(self.bearing)
        species, number = scope.kind(self.summon), reading(self.number, scope)
        by, effect = scope.agent(), scope.effect_id
        return lambda ctx: summoning.summon(by(ctx), species, number(ctx), effect, status)


class Apply(Step):
    """Applies one of the effect's statuses. One applied at home lasts into the turn's next battle."""

    apply: StatusName
    who: Role = "self"
    lasts: Amount | None = None
    """So many activations, in place of the status's own number."""

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "apply")
        status, who, by = scope.status(self.apply), scope.role(self.who), scope.agent()
        if self.lasts is None:
            return lambda ctx: statuses.apply(who(ctx), status, by(ctx))
        scope.require("battle", "lasts")
        if not scope.effect.statuses[self.apply].activations:
            raise Flaw("status-not-timed", found=self.apply)
        lasts = reading(self.lasts, scope)
        return lambda ctx: statuses.apply(who(ctx), status, by(ctx), lasts(ctx))


class Remove(Step):
    """Takes one of the effect's statuses off."""

    remove: StatusName
    who: Role = "self"

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "remove")
        status, who = scope.status(self.remove), scope.role(self.who)
        return lambda ctx: statuses.remove(who(ctx), status)


class Cleanse(Step):
    """Takes off every status that the other side has laid on a fighter."""

    cleanse: Role

    def compile(self, scope: Scope) -> Deed:
        scope.require("fray", "cleanse")
        who = scope.role(self.cleanse)
        return lambda ctx: statuses.cleanse(who(ctx))


class Wait(Step):
    """Records that the action is lost."""

    wait: Literal[True]

    def compile(self, scope: Scope) -> Deed:
        scope.require("action", "wait")
        effect = scope.effect_id

        def wait(ctx: ClauseContext) -> None:
            if (log := ctx.me.field.log) is not None:
                log.append(Waited(who=ctx.me.id, effect=effect))

        return wait
