"""Estimates whether a clause that replaces a hit's damage does more than that damage would.

Both are measured as a share of the harm that the victim has yet to do. Damage takes its share of the victim's
HP. A status or a loss of dice takes the share of attacks that it stops or weakens. The estimate reads the
clause's own steps, and takes everyone on a side to hit as hard as these two do.
"""

from collections.abc import Callable
from math import ceil
from typing import TYPE_CHECKING

from engine.battle.fighting.hit_chance import chance_to_hit, mean_damage
from engine.battle.state.fighter import ActiveStatus
from engine.effects.attack_steps import HitAgain
from engine.effects.conditions import Test
from engine.effects.context import ClauseContext
from engine.effects.dice_steps import GiveDice
from engine.effects.flow import Step, Steps
from engine.effects.grammar import Reads, Scope, entries_in, reads
from engine.effects.quantities import Amount, Result, reading
from engine.effects.steps import Apply

if TYPE_CHECKING:
    from engine.battle.state.fighter import Fighter

Share = Callable[[ClauseContext], float]

_MARGIN = 1.25
"""The estimate is rough and the damage is sure, so a near tie goes to the damage."""

_ENDLESS = 50.0
"""Rounds, for one who cannot be hurt."""


def beats_damage(scope: Scope) -> Test:
    share = _of_steps(scope.steps, scope)

    def test(ctx: ClauseContext) -> bool:
        damage, hp = ctx.blow.damage * _MARGIN, ctx.blow.victim.hp
        return damage < hp and share(ctx) * hp >= damage

    return test


def _of_steps(steps: Steps, scope: Scope) -> Share:
    shares = [share for step in steps if (share := _of_step(step, scope))]
    return shares[0] if len(shares) == 1 else lambda ctx: sum(share(ctx) for share in shares)


def _of_step(step: Step, scope: Scope) -> Share | None:
    match step:
        case HitAgain():
            then = _of_steps(step.hit_again, scope)
            return lambda ctx: chance_to_hit(ctx.me, ctx.blow.victim) * then(ctx)
        case Apply(who="victim") if _is_known(step.lasts):
            return _of_status(step, scope)
        case GiveDice(who="victim") if _is_known(step.give_dice):
            given = reading(step.give_dice, scope)
            return lambda ctx: _of_dice(-given(ctx), ctx.blow.victim, ctx.me)
    return None


def _is_known(amount: Amount | None) -> bool:
    """Whether it can be read beforehand, with no roll and no earlier step."""
    return reads(amount) < Reads.DICE and not any(isinstance(it, Result) for it in entries_in(amount))


def _of_status(step: Apply, scope: Scope) -> Share:
    id, status = scope.status(step.apply), scope.effect.statuses[step.apply]
    lasts = reading(step.lasts or status.activations or 0, scope)
    stops = any(clause.when == "compelled" for clause in status.clauses)

    def share(ctx: ClauseContext) -> float:
        me, victim = ctx.me, ctx.blow.victim
        if scope.effect_id in victim.sheet.immune_to:
            return 0
        life = _rounds_left(victim, me)
        if status.hp:  # it spends its attacks on tearing free
            return min(1, ceil(2 * status.hp / (victim.sheet.damage_die + 1)) / life)
        rounds = _rounds_left(me, victim) if status.lasts == "while_source_stands" else lasts(ctx) or life
        return min(1, rounds / life) * (1 if stops else _weakening(victim, id, me))

    return share


def _weakening(victim: "Fighter", id: str, me: "Fighter") -> float:
    """The share of its damage that the status takes, found by trying it on."""
    before, sheet, statuses = mean_damage(victim, me), victim.sheet, victim.statuses
    stacks = statuses[id].stacks + victim.field.compiled.status(id).status.stacks if id in statuses else 1
    victim.statuses = statuses | {id: ActiveStatus(me, stacks, None, None)}
    victim.sheet = victim.kit.sheet_for(victim)
    after = mean_damage(victim, me)
    victim.sheet, victim.statuses = sheet, statuses
    return 1 - after / before if before else -after


def _of_dice(taken: int, victim: "Fighter", me: "Fighter") -> float:
    """A die is worth an attack, but only if the victim would live to spend it, or to suffer for the debt."""
    life, hits = _rounds_left(victim, me), chance_to_hit(victim, me)

    def attacks(dice: int) -> float:
        return life + min(dice, life) if dice >= 0 else life - min(-dice / (hits or 1), life) * (1 - hits)

    return 1 - attacks(victim.dice - taken) / (attacks(victim.dice) or 1)


def _rounds_left(fighter: "Fighter", foe: "Fighter") -> float:
    suffered = mean_damage(foe, fighter) * foe.host.fighting / (fighter.host.fighting or 1)
    return min(fighter.hp / suffered, _ENDLESS) if suffered and fighter.hp else _ENDLESS
