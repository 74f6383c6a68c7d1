"""Translates stat blocks into new species, engines and items."""

from dataclasses import replace

from bot.parsing.declension import declined, is_russian
from bot.parsing.morphology import as_one
from bot.parsing.prose.sense.parts import Data, Newborn, Unclear
from bot.parsing.prose.writing.sketch import Sketch, coined, usual_holder
from content.language.phrasebook import phrasebook
from engine.motivation import Currency
from engine.naming import Noun


def define(sketch: Sketch, facts: Data) -> None:
    stats = {key: value for key, value in facts.items() if key not in ("new", "item", "parents", "attack")}
    item, parents, attack = facts.get("item"), facts.get("parents"), facts.get("attack", {})
    if sketch.setting.kind in ("trait", "doctrine") or sketch.before:
        raise Unclear
    if sketch.name is None:
        raise Unclear("name")
    if item and "used_up" in item:
        sketch.setting = replace(sketch.setting, is_used_up=True)
        item = _used_up(item, stats)
    if "attack" in facts:
        stats = _armed(stats, attack, is_creature=not item and "role" not in stats)
    if stats.get("role") == "object" and not parents:
        sketch.add(item=(item or {"at_once": 1}) | {"engine": add_species(sketch, sketch.name, stats)})
    elif item:
        if stats or parents:
            raise Unclear
        sketch.add(item={"most": item.get("at_once", phrasebook().numbers.store)} | item)
    elif parents:
        _stitch(sketch, sketch.name, stats, parents)
    elif sketch.setting.kind in ("forge", "invent") and not facts.get("new"):
        raise Unclear  # a smith's stat line is likelier an engine's than a creature's
    else:
        add_species(sketch, sketch.name, stats | {"role": "minion"})
    _give_attack(sketch, attack)
    own, is_weapon = usual_holder(sketch.data, sketch.setting.kind), "weapon" in (item or ())
    sketch.setting = replace(sketch.setting, own=own, is_weapon=is_weapon, is_for_all=False)


def _used_up(item: Data, stats: Data) -> Data:
    """Supplies are used up in any case. With no word of making more, there is just the one."""
    if stats or "weapon" in item:
        raise Unclear
    rest = {key: value for key, value in item.items() if key != "used_up"}
    return rest if "made" in rest else rest | {"at_once": 1}


def _armed(stats: Data, attack: Data, *, is_creature: bool) -> Data:
    """A creature has one attack, so it cannot both spit and wield something."""
    if not is_creature or ("reach" in attack and "weapon" in stats):
        raise Unclear
    return {"weapon": attack["weapon"]} | stats if "weapon" in attack else stats


def _give_attack(sketch: Sketch, attack: Data) -> None:
    """A species has only a weapon. Whatever its attack has beyond that is the effect's doing."""
    if "deals" in attack:
        sketch.add(deals=attack["deals"])
    if "reach" in attack:
        attack = attack | {"reach": sketch.setting.rules.battle.reach[attack["reach"]]}
    ways = (("damage_die", "set"), ("damage", "add"), ("reach", "floor"))
    if steps := [{"modify": stat, way: attack[stat]} for stat, way in ways if stat in attack]:
        sketch.add(clauses=[{"when": "always", "do": steps}])


def add_species(sketch: Sketch, name: str, facts: Data) -> str:
    """What is left unsaid is no bargain: bare hands, and the dearest usual cost of its tier."""
    rules = sketch.setting.rules
    if not {"hp", "armor"} <= facts.keys():
        raise Unclear("stats")
    if facts.get("tier", 1) not in rules.projects.tier_costs:
        raise Unclear
    species = {"name": {sketch.language: {"one": name}}, "weapon": rules.battle.bare_hands} | facts
    if species["role"] == "minion":
        species.setdefault("cost", rules.projects.tier_costs[facts.get("tier", 1)][1])
    liked = facts.get("prefers", [])
    species["prefers"] = liked + [currency.value for currency in Currency if currency not in liked]
    id = coined(name)
    if id in sketch.whole.get("species", {}):
        raise Unclear
    sketch.add(species={id: species})
    return id


def add_newborn(sketch: Sketch, born: Newborn) -> str:
    """It is named in passing, and so in any case: "лопается на двух паучат"."""
    name = declined(as_one(born.name)) if is_russian(born.name) else Noun(one=born.name)
    facts = born.facts | {"role": "made", "name": {sketch.language: name.model_dump()}}
    return add_species(sketch, name.one, facts)


def _stitch(sketch: Sketch, name: str, facts: Data, parents: list[Data]) -> None:
    """Each one is made by a rite, which uses up its parents."""
    kinds = [parent["kinds"][0] for parent in parents]
    if any(parent["number"] == "many" for parent in parents):
        raise Unclear
    weapon = sketch.setting.rules.creatures[kinds[0]].weapon
    id = add_species(sketch, name, {"weapon": weapon} | facts | {"role": "made"})
    cost = [
        {"victims": kinds.count(kind), "where": [{"tagged": kind, "who": "chosen"}]}
        for kind in dict.fromkeys(kinds)
    ]
    sketch.add(clauses=[{"when": "used", "holder": "dungeon", "cost": cost, "do": [{"recruit": id}]}])
