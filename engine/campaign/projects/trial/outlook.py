"""The turns of a proposal's trial: what it does to the pool and the army as time passes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from engine.campaign.army import pool
from engine.campaign.command import CommandContext
from engine.campaign.projects import forecast, outside_battle
from engine.campaign.projects.crafts import rites
from engine.data import Value
from engine.motivation import Amounts
from engine.species import Counts


class PoolChange(Value):
    """The pool as it would be without the effect, and with it. A `free` below 0 is a deficit."""

    without: pool.Pool
    with_it: pool.Pool

    @property
    def difference(self) -> Amounts:
        """In what is free."""
        changes = {each: self.with_it[each].free - self.without[each].free for each in self.with_it}
        return {currency: change for currency, change in changes.items() if change}


@dataclass(frozen=True)
class Peace:
    """The result of some turns with no orders and no battle."""

    turns: int
    pool: PoolChange
    came: Counts
    """Those whom the effect brought, at its start too, whether or not they have stayed."""
    promoted: int
    """How many more creatures have gained a level than would have."""
    income: float
    """The capacity that it added for good in a turn, on average."""
    unpaid: float
    """The same for the cost of the creatures that it keeps for free."""


def keep_peace(without: CommandContext, with_it: CommandContext, id: str) -> Peace:
    """Plays on in both, for longer than usual if the effect waits on the calendar and has yet to show."""
    limits, effect = with_it.rules.projects, with_it.rules.in_force[id]
    waits = any(effect.answers(it) for it in ("turn_start", "turn_end"))
    earlier = {each.id for each in without.campaign.army}
    levels = {each.id: each.level for each in without.campaign.army}
    income, unpaid = _windfall(with_it, id)
    came, turns = _sent(with_it, id), 0
    while True:
        change = PoolChange(without=forecast.pass_turn(without), with_it=forecast.pass_turn(with_it))
        came, turns = came | _sent(with_it, id), turns + 1
        arrivals = Counter(species for key, species in came.items() if key not in earlier)
        before, after = (
            sum(each.level > levels.get(each.id, each.level) for each in ctx.campaign.army)
            for ctx in (without, with_it)
        )
        has_shown = arrivals or change.difference or after != before
        is_due = any(timer.effect == id for timer in with_it.campaign.projects.timers)
        is_pending = not has_shown and (waits or is_due)
        if turns >= (limits.longest_term if is_pending else limits.outlook_turns):
            break
    more_income, more_unpaid = _windfall(with_it, id)
    rates = (more_income - income) / turns, (more_unpaid - unpaid) / turns
    return Peace(turns, change, dict(arrivals), max(0, after - before), *rates)


def _sent(ctx: CommandContext, id: str) -> dict[int, str]:
    return {each.id: each.species for each in ctx.campaign.army if each.sent_by == id}


def _windfall(ctx: CommandContext, id: str) -> tuple[int, int]:
    free = (it for it in ctx.campaign.army if it.sent_by == id and not it.receipt and not it.serves_through)
    gained = sum(ctx.campaign.projects.gained.get(id, {}).values())
    return gained, sum(ctx.rules.creatures[each.species].cost for each in free)


@dataclass(frozen=True)
class RiteResult:
    """One rite, performed with the fewest victims."""

    option: str | None
    after: CommandContext
    pool: pool.Pool
    came: Counts
    income: int
    unpaid: int


def try_rites(start: CommandContext, id: str) -> Iterator[RiteResult]:
    """Performs each option of a rite on a copy of its own. Impossible ones are left out."""
    effect = start.rules.in_force[id]
    for option in (None, *effect.cues("used")) if effect.answers("used") else ():
        ctx = forecast.scratch_context(start.campaign, start.rules, start.dice)
        calls = rites.candidates(ctx, id, option)
        victims = [victim.id for cost, fit in calls for victim in fit[: cost.victims]]
        if field := rites.rehearse(ctx, id, option, list(dict.fromkeys(victims))):
            outside_battle.commit(ctx, field)
            came = Counter(_sent(ctx, id).values()) - Counter(_sent(start, id).values())
            income, unpaid = (a - b for a, b in zip(_windfall(ctx, id), _windfall(start, id), strict=True))
            yield RiteResult(option, ctx, forecast.balances(ctx), dict(came), income, unpaid)
