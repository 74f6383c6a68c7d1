"""Brings the army and the cells into line with a sheet, disturbing as few creatures as it can."""

from collections.abc import Callable, Sequence

from engine.campaign.army import mounts, pool, prisoners
from engine.campaign.command import CommandContext
from engine.campaign.master.edits import bring_in
from engine.campaign.master.sheet.model import Troop
from engine.campaign.master.sheet.problems import Problems, require_within
from engine.campaign.projects.rules import can_serve
from engine.campaign.state import Creature, Prisoner
from engine.campaign.state.army import Somebody
from engine.refusal import Refusal

_LIKENESSES: tuple[Callable[[Creature | Prisoner, Troop], bool], ...] = (
    lambda one, troop: one.name == troop.name and troop.level == one.level,
    lambda one, troop: one.name == troop.name != "",
    lambda one, troop: one.name == troop.name == "" and troop.level is None,
    lambda one, troop: troop.level == one.level,
    lambda *_: True,
)
"""From the surest sign that a creature is one of a troop, to none."""


def set_army(ctx: CommandContext, troops: Sequence[Troop], problems: Problems) -> None:
    """Newcomers are paid for even into a deficit, and their species is open for hire from now on."""
    campaign = ctx.campaign
    if not _are_possible(ctx, troops, campaign.army, ctx.numbers.largest_army, "army", problems):
        return
    staying, leaving, missing = _paired(campaign.army, troops)
    known = {each.species for each in campaign.army}
    pool.release(campaign, leaving)
    for troop, count in missing:
        staying += [(recruit, troop) for recruit in bring_in(ctx, troop.species, count)]
        if troop.species in campaign.locked and troop.species not in known:
            campaign.locked.remove(troop.species)
    for creature, troop in staying:
        creature.name = troop.name
        if troop.level not in (None, creature.level):
            creature.level, creature.xp = troop.level or 1, 0
    if leaving:
        mounts.dismount(campaign, ctx.rules)


def set_prisoners(ctx: CommandContext, troops: Sequence[Troop], problems: Problems) -> None:
    campaign = ctx.campaign
    if not _are_possible(ctx, troops, campaign.prisoners, ctx.numbers.most_prisoners, "prisoners", problems):
        return
    staying, leaving, missing = _paired(campaign.prisoners, troops)
    campaign.take_from_cells(leaving)
    for troop, count in missing:
        staying += [(captive, troop) for captive in prisoners.take_in(ctx, [(troop.species, 1)] * count)]
    for prisoner, troop in staying:
        prisoner.level, prisoner.name = troop.level or prisoner.level, troop.name


def _are_possible(
    ctx: CommandContext,
    troops: Sequence[Troop],
    present: Sequence[Creature | Prisoner],
    most: int,
    part: str,
    problems: Problems,
) -> bool:
    before, levels = len(problems), {each.level for each in present}
    with problems.about(part):
        require_within("count", sum(troop.count for troop in troops), 0, max(most, len(present)))
    for level in dict.fromkeys(it.level for it in troops if it.level is not None and it.level not in levels):
        with problems.about(part):
            require_within("level", level, 1, ctx.numbers.top_level)
    for species in dict.fromkeys(troop.species for troop in troops):
        if not can_serve(ctx.rules, species):
            problems.append((part, Refusal("sheet-cannot-serve", species=species)))
    return len(problems) == before


def _paired(
    present: Sequence[Somebody], troops: Sequence[Troop]
) -> tuple[list[tuple[Somebody, Troop]], list[Somebody], list[tuple[Troop, int]]]:
    """Who stays, and in which troop; who goes, the most junior first; and how many each troop lacks."""
    waiting: dict[str, list[Somebody]] = {}
    for one in sorted(present, key=lambda each: (-each.level, each.id)):
        waiting.setdefault(one.species, []).append(one)
    places, staying = [troop.count for troop in troops], []
    for is_like in _LIKENESSES:
        for at, troop in enumerate(troops):
            if places[at] and (kin := waiting.get(troop.species)):
                taken = [one for one in kin if is_like(one, troop)][: places[at]]
                ids = {one.id for one in taken}
                waiting[troop.species] = [one for one in kin if one.id not in ids]
                staying += [(one, troop) for one in taken]
                places[at] -= len(taken)
    leaving = [one for kin in waiting.values() for one in kin]
    return staying, leaving, [(troop, count) for troop, count in zip(troops, places, strict=True) if count]
