"""The steps that make, aim or deflect an attack."""

from typing import Literal

from pydantic import Field

from engine.battle.fighting import attack, harm
from engine.battle.fighting.hit_chance import odds
from engine.battle.log import Hindered, Resisted, Urged
from engine.battle.tactics import extra_dice, targets
from engine.effects.context import ClauseContext
from engine.effects.flow import Deed, Step, Steps, in_sequence
from engine.effects.grammar import Role, Scope
from engine.effects.quantities import Amount, reading


class Attack(Step):
    """Makes one whole attack, whatever the distance."""

    attack: Role
    by: Role = "self"

    def compile(self, scope: Scope) -> Deed:
        scope.require("fray", "attack")
        victim, by = scope.role(self.attack), scope.role(self.by)
        compelled = scope.trigger == "compelled"

        def strike(ctx: ClauseContext) -> None:
            attacker, target = by(ctx), victim(ctx)
            if attacker.is_up and target.is_up and not attacker.sheet.helpless:
                attack.attack(attacker, target, "compelled" if compelled else "extra")

        return strike


class Urge(Step):
    """Makes a fighter attack at once whomever it would, or else one of its own side."""

    urge: Role
    own_side: bool = False

    def compile(self, scope: Scope) -> Deed:
        scope.require("fray", "urge")
        who, by, own_side, effect = scope.role(self.urge), scope.agent(), self.own_side, scope.effect_id

        def urge(ctx: ClauseContext) -> None:
            fighter = who(ctx)
            if not fighter.is_up or fighter.sheet.helpless:
                return
            victim = targets.choose_comrade(fighter) if own_side else targets.choose_victim(fighter)
            if (log := fighter.field.log) is not None:
                log.append(
                    Urged(who=fighter.id, by=by(ctx).id, effect=effect)
                    if victim
                    else Hindered(who=fighter.id, why="nobody_in_reach", effect=effect)
                )
            if victim:
                attack.attack(fighter, victim, "compelled" if own_side else "extra")

        return urge


class ShareDamage(Step):
    """Another fighter takes so much of the damage that the holder is about to, or else half of it."""

    share: Role
    amount: Amount | None = None

    def compile(self, scope: Scope) -> Deed:
        scope.require("share", "share")
        who, effect = scope.role(self.share), scope.effect_id
        if self.amount is None:
            return lambda ctx: harm.share(ctx.blow, who(ctx), ctx.blow.damage // 2, effect)
        amount = reading(self.amount, scope)
        return lambda ctx: harm.share(ctx.blow, who(ctx), amount(ctx), effect)


class Target(Step):
    """Makes the holder attack this fighter, whatever the distance or the side."""

    target: Role
    only: bool = False
    """It can attack nobody else, even if it is a Lord who has named another."""

    def compile(self, scope: Scope) -> Deed:
        scope.require("aim", "target")
        victim, only = scope.role(self.target), self.only
        return lambda ctx: ctx.me.field.marks.append((victim(ctx), only))


class Parry(Step):
    """Cancels the attack."""

    parry: Literal[True]

    def compile(self, scope: Scope) -> Deed:
        scope.require("parry", "parry")
        effect = scope.effect_id
        return lambda ctx: attack.parry(ctx.blow, ctx.me, effect)


class Deflect(Step):
    """Redirects the attack to this fighter. It does all that it does before the next step."""

    deflect: Role

    def compile(self, scope: Scope) -> Deed:
        scope.require("parry", "deflect")
        victim = scope.role(self.deflect)
        return lambda ctx: attack.deflect(ctx.blow, victim(ctx))


class HitAgain(Step):
    """A second roll to hit the same victim, and what follows if it succeeds."""

    hit_again: Steps = Field(min_length=1)

    def compile(self, scope: Scope) -> Deed:
        scope.require("attack", "hit_again")
        then, effect = in_sequence(self.hit_again, scope.branch()), scope.effect_id

        def hit_again(ctx: ClauseContext) -> None:
            blow = ctx.blow
            against = odds(blow.attacker, blow.victim)
            if (
                attack.roll_to_hit(blow.attacker, blow.victim, blow.occasion, against, effect)
                >= against.needs
            ):
                then(ctx)

        return hit_again


class IfHits(Step):
    """A roll to hit a fighter, whatever the distance, and what follows in place of damage if it succeeds."""

    if_hits: Steps = Field(min_length=1)
    who: Role

    def compile(self, scope: Scope) -> Deed:
        scope.require("fray", "if_hits")
        scope.require_creature()
        then = in_sequence(self.if_hits, scope.branch())
        who, effect = scope.role(self.who), scope.effect_id

        def throw(ctx: ClauseContext) -> None:
            me, victim = ctx.me, who(ctx)
            if me.is_up and victim.is_up:
                against = odds(me, victim)
                if attack.roll_to_hit(me, victim, "extra", against, effect) >= against.needs:
                    then(ctx)

        return throw


class UnlessResisted(Step):
    """What follows unless the fighter cancels it with an extra die of its own."""

    unless_resisted: Steps = Field(min_length=1)
    who: Role

    def compile(self, scope: Scope) -> Deed:
        scope.require("fray", "unless_resisted")
        then = in_sequence(self.unless_resisted, scope.branch())
        who, effect = scope.role(self.who), scope.effect_id

        def contest(ctx: ClauseContext) -> None:
            victim = who(ctx)
            if not extra_dice.resists(victim):
                then(ctx)
                return
            extra_dice.spend(victim, "resistance")
            if (log := victim.field.log) is not None:
                log.append(Resisted(who=victim.id, by=ctx.me.id, effect=effect))

        return contest
