"""Finds the steps that can do nothing, such as healing a corpse, and numbers that would be read in part.

These are refused in a new effect only. One that is already stored still loads and runs.
"""

from typing import Literal

from engine.effects.arithmetic import Quotient, Sum
from engine.effects.attack_steps import Attack, Deflect, IfHits, ShareDamage, Target, Urge
from engine.effects.campaign_steps import Alter, Bestow, DelayRaid, Enlist, Recruit, Teach
from engine.effects.clause import Clause
from engine.effects.dice_steps import GiveDice, LendDie, PassDice, Spending, StoreDice
from engine.effects.field_steps import Dismount, Move, Narrow, Place, Reserve, Reshuffle, Swap
from engine.effects.fighter_conditions import Is
from engine.effects.flaws import Flaw
from engine.effects.flow import Each, Repeat, Step
from engine.effects.grammar import Node, Role, entries_in
from engine.effects.selectors import OUR_GROUPS, THEIR_GROUPS, Group, Selector
from engine.effects.steps import (
    Apply,
    Cleanse,
    Harm,
    Heal,
    Modify,
    Revive,
    Rise,
    Summon,
    Survive,
    Sway,
    TakeAlive,
    TakeOut,
)
from engine.effects.triggers import Trigger

Plight = Literal["standing", "dead", "gone"]
Known = dict[Role, Plight]
"""What is certain of a clause's fighters."""

_ON_THE_STANDING: dict[type[Node], tuple[str, ...]] = {
    **dict.fromkeys((Harm, Heal, Survive, Apply, Move, GiveDice, StoreDice, Spending, IfHits), ("who",)),
    Attack: ("attack", "by"),
    Cleanse: ("cleanse",),
    Deflect: ("deflect",),
    Dismount: ("dismount",),
    LendDie: ("lend_die",),
    PassDice: ("who",),
    Place: ("place",),
    Reserve: ("reserve",),
    Reshuffle: ("reshuffle",),
    ShareDamage: ("share",),
    Swap: ("swap", "who"),
    Sway: ("sway",),
    TakeOut: ("take_out",),
    Target: ("target",),
    Urge: ("urge",),
}
"""Steps, with their fields for fighters who must be on the field."""
_ON_THE_DEAD: dict[type[Node], str] = {Revive: "revive", Rise: "rise", TakeAlive: "take_alive"}
_POSITIVE: dict[type[Node], str] = {
    Apply: "lasts",
    DelayRaid: "delay_raid",
    Harm: "harm",
    Heal: "heal",
    Narrow: "narrow",
    PassDice: "pass_dice",
    Recruit: "number",
    Repeat: "repeat",
    Reserve: "rounds",
    Revive: "hp",
    ShareDamage: "amount",
    StoreDice: "store_dice",
    Summon: "number",
    Survive: "survive",
    Teach: "xp",
}
"""Steps, with their number that does nothing unless it is above 0."""

_AT: dict[Trigger, Known] = {"death": {"self": "dead"}, "slew": {"victim": "dead"}, "fled": {"self": "gone"}}


def check_clause(clause: Clause, is_the_armys: bool) -> None:
    """Raises a `Flaw` at the first such step or number. `is_the_armys`: no enemy holds the clause."""
    factors = [entry.multiply for entry in entries_in(clause) if isinstance(entry, Modify)]
    for entry in entries_in(clause):
        if not (isinstance(entry, Quotient) and entry.by and any(entry is factor for factor in factors)):
            _check_number(entry)
    known = dict(_AT.get(clause.when, {}))
    if clause.when == "death":
        known["victim"] = "dead"
    _check_steps(clause.do, known, clause.to, is_the_armys)


def _check_number(entry: Node) -> None:
    if isinstance(entry, Quotient) and entry.fraction and entry.round == "down":
        raise Flaw("not-whole", found="{}/{}".format(*entry.fraction)).blame(entry)
    if isinstance(entry, Quotient) and entry.by == 0:
        raise Flaw("divides-by-zero").blame(entry)
    match entry:
        case Sum(sum=(int(first), int(second))) if 0 < first < -second:
            raise Flaw("is-a-range", found=f"{first}–{-second}").blame(entry)
    amount = getattr(entry, _POSITIVE[type(entry)]) if type(entry) in _POSITIVE else None
    # Typed damage of 0 still counts as a touch of that type, which stops a troll's healing.
    least = 0 if isinstance(entry, Harm) and entry.type else 1
    if isinstance(amount, int) and amount < least:
        raise Flaw("comes-to-nothing", found=amount).blame(entry)
    if isinstance(entry, Place) and isinstance(entry.rank, int) and not 1 <= entry.rank <= 4:
        raise Flaw("no-such-rank", found=entry.rank).blame(entry)


def _check_steps(steps: object, known: Known, to: Selector | None, is_the_armys: bool) -> None:
    known = {role: plight for role, plight in known.items() if role != "chosen"}
    if to and (plight := _plight_of(to)):
        known["chosen"] = plight
    inside_loops: set[int] = set()
    for step in entries_in(steps):
        if id(step) in inside_loops or not isinstance(step, Step):
            continue
        if isinstance(step, Each):
            _check_steps(step.do, known, step.each, is_the_armys)
            inside_loops.update(map(id, entries_in(step.do)))
        _check_step(step, known)
        if to:
            _check_sides(step, to.among, is_the_armys)
        if any(type(each) in _ON_THE_DEAD for each in entries_in(step)):
            known = {}  # Somebody may be up again.


def _plight_of(selector: Selector) -> Plight | None:
    states = {it.is_ for it in selector.where if isinstance(it, Is) and it.who == "chosen"}
    if selector.among in ("corpses", "fallen") or "dead" in states:
        return "dead"
    if states & {"fled", "captured"}:
        return "gone"
    return None if selector.among in ("all_allies", "all_enemies") else "standing"


def _check_step(step: Step, known: Known) -> None:
    for name in _ON_THE_STANDING.get(type(step), ()):
        if (plight := known.get(getattr(step, name), "standing")) != "standing":
            cause = "heals-the-dead" if isinstance(step, Heal | Survive) else "is-dead"
            if plight == "gone":
                raise Flaw("is-gone").blame(step)
            raise Flaw(cause).blame(step)
    if (name := _ON_THE_DEAD.get(type(step), "")) and known.get(getattr(step, name), "dead") != "dead":
        raise Flaw("is-not-dead").blame(step)
    match step:
        case Swap(swap=first, who=second) | PassDice(who=first, giver=second) if first == second:
            raise Flaw("with-itself").blame(step)
        case ShareDamage(share="self" | "victim"):
            raise Flaw("with-itself").blame(step)


def _check_sides(step: Step, among: Group, is_the_armys: bool) -> None:
    if isinstance(step, Swap) and {step.swap, step.who} == {"self", "chosen"} and among in THEIR_GROUPS:
        raise Flaw("swaps-sides").blame(step)
    match step:
        case Sway(sway="chosen") | Enlist(enlist="chosen") if is_the_armys and among in OUR_GROUPS:
            raise Flaw("is-ours-already").blame(step)
        case Alter(who="chosen") | Bestow(who="chosen") if is_the_armys and among in THEIR_GROUPS:
            raise Flaw("is-not-ours").blame(step)
