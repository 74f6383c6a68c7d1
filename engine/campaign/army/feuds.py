"""Rules for feuds: which creatures in the army hate each other."""

from collections import Counter
from collections.abc import Sequence

from engine.campaign.army import needs
from engine.campaign.army.needs import Feud
from engine.campaign.army.upkeep import members
from engine.campaign.state import Campaign, Creature
from engine.rulebook import Rulebook


def feuds(campaign: Campaign, rules: Rulebook, army: Sequence[Creature] | None = None) -> tuple[Feud, ...]:
    army = campaign.army if army is None else army
    # Two of a species are enough to show whom it hates.
    first = {each.species: each for each in reversed(army)}
    last = {each.species: each for each in army}
    samples = {each.id: each for each in (*first.values(), *last.values())}
    return needs.feuds(rules, members(campaign, rules, list(samples.values())))


def feuds_brought(
    campaign: Campaign, rules: Rulebook, veterans: Sequence[Creature], recruits: Sequence[Creature]
) -> tuple[Feud, ...]:
    serving = Counter((each.species, each.doctrine) for each in veterans)
    if all(serving[each.species, each.doctrine] >= 2 for each in recruits):
        return ()
    after = feuds(campaign, rules, [*veterans, *recruits])
    return new_feuds(feuds(campaign, rules, veterans), after) if after else ()


def new_feuds(before: Sequence[Feud], after: Sequence[Feud]) -> tuple[Feud, ...]:
    return tuple(feud for feud in after if feud not in before)
