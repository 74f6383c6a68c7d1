"""How a raid answers what the Order has learnt: with specialists, veterans and statuses."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil

from engine.battle.setup.muster import Army
from engine.campaign.season_content import ANSWERS, Lesson, Mix
from engine.campaign.state import Force
from engine.campaign.state.world import Learnt
from engine.rulebook import Rulebook

_PARTS = 1000
"""Mixes are in whole numbers, so they are blended in thousandths of the strength."""


def with_lessons(rules: Rulebook, learnt: Sequence[Learnt]) -> Iterator[tuple[Lesson, Learnt]]:
    """Pairs what has been learnt with its lessons. One that the content does not have is passed over."""
    return ((rules.lessons[each.lesson], each) for each in learnt if each.lesson in rules.lessons)


def with_specialists(rules: Rulebook, mix: Mix, learnt: Sequence[Learnt]) -> Mix:
    """The mix with a share of its strength given to the lessons' specialists, in equal parts."""
    added = [lesson.mix for lesson, _ in with_lessons(rules, learnt) if lesson.mix]
    if not (added and rules.season):
        return mix
    share, blend = rules.season.specialists, Counter[str]()
    for part, weight in ((mix, 1 - share), *((each, share / len(added)) for each in added)):
        cost = sum(rules.creatures[key].cost * count for key, count in part.items())
        blend.update({key: ceil(_PARTS * weight * count / cost) for key, count in part.items()})
    return dict(+blend)


def taught(rules: Rulebook, force: Force, learnt: Sequence[Learnt]) -> Force:
    """Whole bands become veterans, the dearest species first, until the lessons' share is nearest met."""
    known = list(with_lessons(rules, learnt))
    worth = {band: rules.creatures[band.species].cost * band.count for band in force.bands}
    left = sum(lesson.veterans * each.excess for lesson, each in known) * sum(worth.values())
    levels = {band: band.level for band in force.bands}
    queue = sorted(force.bands, key=lambda band: -rules.creatures[band.species].cost)
    for _ in range(rules.campaign.top_level - max(levels.values())):
        for band in queue:
            if 2 * left > worth[band]:
                levels[band], left = levels[band] + 1, left - worth[band]
    return force.model_copy(
        update={
            "bands": tuple(band.model_copy(update={"level": level}) for band, level in levels.items()),
            "hunts_lords": any(lesson.hunts_lords for lesson, _ in known),
            "lessons": tuple(learnt),
        }
    )


def stacks(lesson: Lesson, learnt: Learnt) -> int:
    """How many stacks of the lesson's status the raiders bear."""
    return min(lesson.most_stacks, max(1, ceil(learnt.excess)))


def raiders_statuses(rules: Rulebook, force: Force) -> dict[str, int]:
    return {
        f"{ANSWERS}.{lesson.raiders_bear}": stacks(lesson, each)
        for lesson, each in with_lessons(rules, force.lessons)
        if lesson.raiders_bear
    }


def studied(rules: Rulebook, force: Force, army: Army) -> Army:
    """The Dungeon's army, in which any species that these raiders have studied bears a status."""
    borne = {
        each.species: {f"{ANSWERS}.{lesson.species_bears}": 1}
        for lesson, each in with_lessons(rules, force.lessons)
        if lesson.species_bears
    }
    if not borne:
        return army
    combatants = (
        it.model_copy(update={"statuses": it.statuses | borne[it.species]}) if it.species in borne else it
        for it in army.combatants
    )
    return army.model_copy(update={"combatants": tuple(combatants)})
