"""The game's limits on a project. The master may knowingly override them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal

from engine.campaign.state import Campaign
from engine.data import Value
from engine.effects.campaign_steps import Note
from engine.effects.clause import Clause
from engine.effects.effect import Effect, Status
from engine.effects.flow import Branch, Count, Each, Lookup, Remember, Step, Steps
from engine.effects.grammar import entries_in
from engine.effects.holders import Holder, Wielders
from engine.effects.modifiers import Stat
from engine.effects.steps import Apply, Harm, Modify, Remove, TakeOut, Wait
from engine.rulebook import Rulebook

_FORGED: tuple[Stat, ...] = ("hit", "damage", "armor")
_HINDRANCES = frozenset({"rooted", "unarmed", "helpless", "incurable"})


class Breach(Value):
    """A limit that a project exceeds."""

    limit: Literal["forge_step", "forge_total", "attacks"]
    """One step gains too much, a stat's total is too high, or a creature gets attacks unbought."""
    value: int
    most: int
    stat: Stat | None = None


def breaches(campaign: Campaign, rules: Rulebook, effect: Effect, id: str | None = None) -> list[Breach]:
    """The limits on projects that an effect exceeds. `id` is its own, if it is in force or in the works."""
    found = list(_forge_breaches(campaign, rules, effect, id)) if effect.kind == "forge" else []
    attacks = [_attacks(it) for it in entries_in(effect) if isinstance(it, Modify) and it.modify == "attacks"]
    if max(attacks, default=1) > 1:
        found.append(Breach(limit="attacks", value=max(attacks), most=1))
    return found


def is_plain_step(effect: Effect) -> bool:
    """Flat changes to one weapon's rolls, or to the army's armour, and nothing else."""
    if effect.kind != "forge" or effect.gives or effect.item or effect.species or not effect.clauses:
        return False
    for clause in effect.clauses:
        holder = effect.holder_of(clause)
        stats = ("hit", "damage") if isinstance(holder, Wielders) else ("armor",) if holder == "army" else ()
        if (
            holder != effect.holder_of(effect.clauses[0])
            or clause.when != "always"
            or clause.if_
            or clause.may
        ):
            return False
        if not all(
            isinstance(it, Modify) and it.modify in stats and _flat(it) is not None for it in clause.do
        ):
            return False
    return True


def forged(effects: Iterable[Effect]) -> Counter[tuple[Holder, Stat]]:
    """What the forge's work among these adds up to."""
    totals: Counter[tuple[Holder, Stat]] = Counter()
    for effect in effects:
        if effect.kind == "forge":
            totals.update(_bonuses(effect))
    return totals


def _forge_breaches(campaign: Campaign, rules: Rulebook, effect: Effect, id: str | None) -> Iterator[Breach]:
    limits, projects, bonuses = rules.projects, campaign.projects, _bonuses(effect)
    gain = bonuses.total() + _side_effects(effect)
    if gain > limits.forge_step:
        yield Breach(limit="forge_step", value=gain, most=limits.forge_step)
    others = {plan.id: plan.draft.effect for plan in projects.plans if plan.status == "approved"}
    others |= {key: project.effect for key, project in projects.in_force.items()}
    totals = forged([effect, *(other for key, other in others.items() if key != id)])
    for (holder, stat), bonus in bonuses.items():
        # What is forged for the whole army adds to the best of what is forged for a part of it.
        parts = [
            0,
            *(each for (whose, its), each in totals.items() if its == stat and isinstance(whose, Wielders)),
        ]
        total = totals[holder, stat] + (max(parts) if holder == "army" else totals["army", stat])
        if bonus > 0 and total > limits.forge_total:
            yield Breach(limit="forge_total", value=total, most=limits.forge_total, stat=stat)


def _flat(step: Modify) -> int | None:
    return step.add if step.modify in _FORGED and isinstance(step.add, int) else None


def _bonuses(effect: Effect) -> Counter[tuple[Holder, Stat]]:
    """What it adds to its holders' own rolls and armour, whatever the conditions."""
    bonuses: Counter[tuple[Holder, Stat]] = Counter()
    for clause in effect.clauses:
        for step in entries_in(clause.do):
            if isinstance(step, Modify) and (bonus := _flat(step)):
                # On the far end of an attack, less is better.
                theirs = (clause.when, step.modify) in _THEIRS
                flip = theirs != (effect.holder_of(clause) == "enemies")
                bonuses[effect.holder_of(clause), step.modify] += -bonus if flip else bonus
    return bonuses


_THEIRS = {("attacking", "armor"), ("attacked", "hit"), ("taking_damage", "damage")}


def _side_effects(effect: Effect) -> int:
    """An engine or an item is one, whatever it does. So is one deed, at however many moments it is done."""
    if effect.item or effect.species:
        return 1
    gifts = len(effect.traits) + len(effect.immune_to) + bool(effect.deals)
    gainful = (
        it for it in effect.clauses if _gains(effect, it.do, is_ours=effect.holder_of(it) != "enemies")
    )
    return gifts + len({(repr(it.to), repr(it.do)) for it in gainful})


def _gains(effect: Effect, steps: Steps, *, is_ours: bool) -> bool:
    """Whether they count as a side effect, as flat bonuses, bookkeeping and drawbacks do not."""
    for step in entries_in(steps):
        match step:
            case Note() | Count() | Remember() | Remove() | Branch() | Each() | Lookup():
                pass
            case Modify() if _flat(step) is not None:
                pass
            case Apply(apply=id) if _is_a_mark(effect.statuses[id]):
                pass
            case Apply(apply=id, who="self") if is_ours and _is_a_burden(effect.statuses[id]):
                pass
            case Harm(who="self") | TakeOut(take_out="self") | Wait() if is_ours:
                pass
            case Step():
                return True
    return False


def _is_a_mark(status: Status) -> bool:
    """Whether it does nothing by itself, and is only there for another rule to look for."""
    gifts = (status.tags, status.traits, status.loses, status.immune_to, status.deals)
    return not any(gifts) and all(isinstance(step, Remove) for it in status.clauses for step in it.do)


def _is_a_burden(status: Status) -> bool:
    """Whether its clauses only hinder or hurt its bearer."""

    def hinders(clause: Clause, step: Step) -> bool:
        if isinstance(step, Modify):
            return (_flat(step) or 0) * (-1 if (clause.when, step.modify) in _THEIRS else 1) < 0
        return isinstance(step, Wait | Remove) or (isinstance(step, Harm) and step.who == "self")

    is_gift = status.traits or status.immune_to or status.deals or not _HINDRANCES.issuperset(status.tags)
    return not is_gift and all(hinders(it, step) for it in status.clauses for step in it.do)


def _attacks(step: Modify) -> int:
    """How many one who had a single attack is left with. A number worked out in battle may well be more."""
    if step.cap is not None:
        return 1
    amount = next(it for it in (step.add, step.set, step.floor, step.multiply) if it is not None)
    return 2 if not isinstance(amount, int) else amount + (step.add is not None)
