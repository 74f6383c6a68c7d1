"""Selectors, which pick the fighters that a clause acts on."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Literal

from engine.battle.state.ranks import spare_reach
from engine.data import Value
from engine.dice import Dice
from engine.effects.conditions import Conditions, Test, all_hold, every
from engine.effects.context import ClauseContext
from engine.effects.flaws import Flaw
from engine.effects.grammar import Reads, Scope, entries_in
from engine.effects.quantities import Amount, FighterStat, Quantity, Reading, StatOf, reading
from engine.effects.triggers import Offer

if TYPE_CHECKING:
    from engine.battle.state.fighter import Fighter

Selection = Callable[[ClauseContext], list["Fighter"]]

Group = Literal[
    "allies",  # on the field, or at home in the army; the holder too
    "enemies",
    "everyone",
    "own_rank",  # the holder too
    "in_reach",  # the enemies that the holder could attack
    "riders",
    "corpses",
    "fallen",  # the side's own dead, or at home the last few whom battles have cost the army
    "objects",  # of both sides; no other group has them
    "all_allies",  # all who came to the battle, whatever has become of them
    "all_enemies",
    "prisoners",
]
OUR_GROUPS: tuple[Group, ...] = ("allies", "own_rank", "riders", "fallen", "all_allies")
THEIR_GROUPS: tuple[Group, ...] = ("enemies", "in_reach", "all_enemies", "prisoners")
"""The groups that have only the holder's own side, and those that have only the other."""
Order = Literal[
    "listed",
    "random",
    "most_wounded",
    "healthiest",
    "weakest",
    "farthest",
    "deadliest",
    "picked",
    "picked_kind",
]
PICKED: tuple[Order, ...] = ("picked", "picked_kind")
"""The orders that leave the choice to the player."""
Gathering = Callable[["Fighter"], Sequence["Fighter"]]

_GROUPS: dict[Group, tuple[Offer | None, Gathering]] = {
    "allies": (None, lambda me: me.host.present()),
    "enemies": ("battle", lambda me: me.host.foe.present()),
    "everyone": ("battle", lambda me: me.host.present() + me.host.foe.present()),
    "own_rank": ("battle", lambda me: me.host.ranks[me.rank]),
    "in_reach": ("battle", lambda me: me.host.foe.exposed(spare_reach(me))),
    "riders": ("battle", attrgetter("riders")),
    "corpses": ("battle", attrgetter("field.corpses")),
    "fallen": (None, lambda me: me.host.fallen()),
    "objects": ("battle", lambda me: [each for each in me.field.objects if each.fate == "standing"]),
    "all_allies": ("battle", attrgetter("host.fighters")),
    "all_enemies": ("battle", attrgetter("host.foe.fighters")),
    "prisoners": ("camp", lambda me: me.field.enemy.present()),
}


def _gathering(among: Group, scope: Scope) -> Gathering:
    offer, group = _GROUPS[among]
    if offer:
        scope.require(offer, among)
    if among in ("own_rank", "in_reach", "riders"):
        scope.require_creature()
    effect, leaves_out_objects = scope.effect_id, among != "objects"

    def gather(me: "Fighter") -> Sequence["Fighter"]:
        fighters, field = group(me), me.field
        chain = field.chain
        # Nearly every look is within the budget, which is worth knowing without a call.
        if (work := chain.work[effect] + len(fighters)) <= chain.budget:
            chain.work[effect] = work
        elif not chain.afford(me, effect, len(fighters)):
            return ()
        if field.objects and leaves_out_objects:
            return [each for each in fighters if not each.kit.is_object]
        return fighters

    return gather


def _at_random(fighters: Sequence["Fighter"], dice: Dice) -> Iterator["Fighter"]:
    """Yields them in random order, lazily, since most clauses stop at the first."""
    left = list(fighters)
    while left:
        yield left.pop(dice.pick(range(len(left))))


def _missing_hp(fighter: "Fighter") -> int:
    return fighter.hp - fighter.max_hp


def _most_wounded(fighters: Sequence["Fighter"], _: Dice) -> list["Fighter"]:
    wounded = []
    for fighter in fighters:
        if fighter.hp < fighter.max_hp:
            wounded.append(fighter)
    if len(wounded) > 1:
        wounded.sort(key=_missing_hp)
    return wounded


_KILLS = attrgetter("kills")
_ORDERS: dict[Order, Callable[[Sequence["Fighter"], Dice], Iterable["Fighter"]]] = {
    "listed": lambda fighters, _: fighters,
    "random": _at_random,
    "most_wounded": _most_wounded,
    "healthiest": lambda fighters, _: sorted(fighters, key=attrgetter("hp"), reverse=True),
    "weakest": lambda fighters, _: sorted(fighters, key=attrgetter("hp")),
    "deadliest": lambda fighters, _: sorted(filter(_KILLS, fighters), key=_KILLS, reverse=True),
    "farthest": lambda fighters, _: sorted(fighters, key=attrgetter("rank"), reverse=True),
}


_HARMFUL = frozenset(("harm", "take_out", "sacrifice", "share", "deflect"))
"""The keywords of steps that nobody would pick their best fighter for."""


def _as_picked(
    among: Group, scope: Scope, *, whole_kind: bool
) -> Callable[[Sequence["Fighter"], Dice], Iterable["Fighter"]]:
    """Whoever the player has picked, and then the rest as a player would likely pick them.

    That is the mightiest first, but the worst hurt for healing, and the lowliest ally for harm.
    A `whole_kind` is the first of them with all of its species, and nobody else.
    """
    steps = {next(iter(type(entry).model_fields)) for entry in entries_in(scope.steps)}
    is_ours = among in (*OUR_GROUPS, "prisoners")
    effect, heals, sign = scope.effect_id, "heal" in steps, 1 if is_ours and steps & _HARMFUL else -1

    def precedence(it: "Fighter") -> tuple[int, ...]:
        pick = it.field.muster.realm.picks.get(effect)
        might = (sign * each for each in (it.is_lord, it.tier, it.level, it.max_hp))
        return pick not in (it.id, it.combatant.species), -it.wounds * heals, *might

    def kindred(fighters: Sequence["Fighter"], _: Dice) -> list["Fighter"]:
        first = min(fighters, key=precedence, default=None)
        return [each for each in fighters if first and each.kind == first.kind]

    return kindred if whole_kind else lambda fighters, _: sorted(fighters, key=precedence)


class Selector(Value):
    """Picks distinct fighters, each of whom is `chosen` in turn.

    If it finds nobody, the clause does not fire.
    """

    among: Group
    where: Conditions = ()
    order: Order = "listed"
    """`listed` starts from the nearest rank, or at home the oldest. `most_wounded` omits the unhurt."""
    count: Amount | None = None
    """Everyone, if not given. A die here is rolled only once somebody is found."""

    def compile(self, scope: Scope, aimed: bool = True, also: Test | None = None) -> Selection:
        """If it is `aimed`, a Lord who names a target for the effect leaves it only that one."""
        group = _gathering(self.among, scope)
        order = _ORDERS.get(self.order) or _as_picked(
            self.among, scope, whole_kind=self.order == "picked_kind"
        )
        effect = scope.effect_id if aimed else None
        fits = all_hold(self.where, scope.with_chosen())
        if also:
            fits = every([also, fits])
        count = None if self.count is None else reading(self.count, scope)
        only_one = self.count == 1

        def select(ctx: ClauseContext) -> list["Fighter"]:
            me = ctx.me
            candidates = group(me)
            if me.choice and effect and me.choice.ability == effect and (named := me.named_target()):
                candidates = [named] if named in candidates else []
            chosen: list[Fighter] = []
            wanted = None
            for ctx.chosen in order(candidates, me.field.dice):
                if not fits(ctx):
                    continue
                if only_one:
                    return [ctx.chosen]
                if wanted is None:
                    wanted = count(ctx) if count else len(candidates)
                chosen.append(ctx.chosen)
                if len(chosen) >= wanted:
                    return chosen[: max(wanted, 0)]
            return chosen

        return select


class Census(Quantity):
    """How many of a group fit, or the total of one of their numbers."""

    number: Group
    where: Conditions = ()
    """Each is `chosen` in turn."""
    total: FighterStat | None = None
    species: bool = False
    """Counts the different species among them instead."""

    def reads(self) -> Reads:
        return Reads.FIELD

    def compile(self, scope: Scope) -> Reading:
        group, inner = _gathering(self.number, scope), scope.with_chosen()
        if self.species:
            if self.total:
                raise Flaw("one-keyword", found=("total", "species"), known=("total", "species"))
            select = Selector(among=self.number, where=self.where).compile(scope, aimed=False)

            def count_species(ctx: ClauseContext) -> int:
                outer = getattr(ctx, "chosen", ctx.me)
                found, ctx.chosen = select(ctx), outer
                return len({it.kind for it in found})

            return count_species
        if not self.where and not self.total:
            if self.number not in ("allies", "enemies"):
                return lambda ctx: len(group(ctx.me))
            side = attrgetter("me.host" if self.number == "allies" else "me.host.foe")
            # Default policies count heads at every turn, and that takes no list unless objects are about.
            return lambda ctx: len(group(ctx.me)) if ctx.me.field.objects else side(ctx).standing
        fits = all_hold(self.where, inner)
        worth = reading(StatOf(stat=self.total, of="chosen") if self.total else 1, inner)

        def census(ctx: ClauseContext) -> int:
            outer, total = getattr(ctx, "chosen", ctx.me), 0
            for fighter in group(ctx.me):
                ctx.chosen = fighter
                if fits(ctx):
                    total += worth(ctx)
            ctx.chosen = outer
            return total

        return census
