"""Hands out the projects' gear and engines for a battle."""

from collections.abc import Mapping, Sequence

from engine.battle.setup.muster import Army, CampaignFacts, Combatant
from engine.battle.state.field import Field
from engine.battle.state.fighter import Fighter
from engine.battle.state.kit import CompiledRules
from engine.effects.counters import STOCK, tally_key
from engine.effects.effect import Item
from engine.rulebook import Rulebook

Wishes = Mapping[str, Sequence[str]]
"""For an item, the only ones who may carry it, best first: combatants' ids, species or tags."""


def in_stock(facts: CampaignFacts, effect: str) -> int:
    return facts.lasting_tallies.get(tally_key(effect, STOCK), 0)


def engines(rulebook: Rulebook, facts: CampaignFacts, army: Sequence[Combatant]) -> list[Combatant]:
    """The engines that take the field: at home all that fit, and away those that the army can haul."""
    strength = sum(rulebook.creatures[each.species].size for each in army)
    fielded = []
    for id, effect in rulebook.in_force.items():
        if (item := effect.item) and item.engine:
            for number in range(1, in_stock(facts, id) + 1):
                if facts.at_home or strength >= item.haulers:
                    strength -= item.haulers
                    fielded.append(Combatant(id=f"{id}-{number}", species=f"{id}.{item.engine}"))
    return fielded[: max(0, rulebook.battle.largest_side - len(army))]


def equip(rulebook: Rulebook, facts: CampaignFacts, army: Army, wishes: Wishes | None = None) -> Army:
    """Hands the dungeon's army, already in its ranks, one of an item each while the stock lasts."""
    carried = {
        id: (effect, effect.item)
        for id, effect in rulebook.in_force.items()
        if effect.item and effect.is_carried and in_stock(facts, id)
    }
    if not carried:
        return army
    parade = Field.parade(CompiledRules(rulebook), facts)
    fighters = [parade.enlist(each, parade.dungeon) for each in army.combatants]
    given: dict[str, tuple[str, ...]] = {each.id: () for each in fighters}
    for id, (effect, item) in carried.items():
        fits = effect.compile_fits(id, item)
        able = [
            each
            for each in _by_precedence(fighters, item, (wishes or {}).get(id))
            if not each.kit.is_object and item.weapon in (None, each.kit.weapon_id) and fits(each.ctx)
        ]
        for each in able[: in_stock(facts, id)]:
            given[each.id] += (id,)
    equipped = tuple(each.model_copy(update={"items": given[each.id]}) for each in army.combatants)
    return army.model_copy(update={"combatants": equipped})


def _by_precedence(fighters: list[Fighter], item: Item, wanted: Sequence[str] | None) -> list[Fighter]:
    """A weapon goes to the strongest. Other gear takes actions, which the weakest can best spare."""
    ordered = sorted(fighters, key=lambda it: (it.is_lord, it.tier, it.level), reverse=bool(item.weapon))
    if wanted is None:
        return ordered
    return list(dict.fromkeys(it for who in wanted for it in ordered if who == it.id or who in it.kit.tags))
