"""A fighter's numbers and rules under one set of statuses and settings."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.battle.setup.muster import LAST_LINE
from engine.effects.interpreter import Rule, weigh
from engine.effects.modifiers import Modifier, modified
from engine.effects.triggers import Trigger
from engine.species import Weapon

if TYPE_CHECKING:
    from engine.battle.fighting.hit_chance import HitChance
    from engine.battle.state.fighter import Fighter

UNARMED = "unarmed"
"""The tag of a fighter that has lost its weapon."""

HELPLESS = "helpless"
"""The tag of one that keeps its place but does not hold the field, such as an engine or a block of ice."""

INCURABLE = "incurable"
"""The tag of one that regains no HP."""

ELUSIVE = "elusive"
"""The tag of one that draws no free attacks when it flees."""

_INTERRUPTIONS: tuple[Trigger, ...] = ("action", "instead_of_attack", "before_attacking", "aiming")


@dataclass(slots=True, eq=False)
class Sheet:
    """A fighter's numbers with every effect applied. Attacks read it instead of asking each effect."""

    rules: dict[Trigger, tuple[Rule, ...]]
    tags: frozenset[str]
    traits: frozenset[str]
    immune_to: frozenset[str]
    weapon: Weapon
    arms: frozenset[str]
    """The weapon's id, reach and tags."""
    armed: bool
    damage_type: str
    hit_die: int
    armor: int
    damage_die: int
    reach: int
    size: int
    attacks: int
    """Those that cost no die."""
    modifiers: tuple[Modifier, ...]
    hit_modifiers: tuple[Modifier, ...]
    armor_modifiers: tuple[Modifier, ...]
    damage_modifiers: tuple[Modifier, ...]
    healing_modifiers: tuple[Modifier, ...]
    settled_attack: bool
    settled_defence: bool
    hit_chances: dict["Sheet", "HitChance"]
    """Against the sheets that it has met."""
    preamble: bool
    """Whether anything has to be done before or after its action."""
    plain: bool
    """Whether it has attacks, and nothing takes their place or comes before them."""
    follows_up: bool
    """Whether any clause answers its hits."""
    snared: bool
    helpless: bool

    @property
    def shoots(self) -> bool:
        """Whether it can attack from every fighting rank, by its weapon or otherwise."""
        return self.reach >= LAST_LINE


def fill_in(fighter: "Fighter") -> Sheet:
    kit = fighter.kit
    compiled, numbers = kit.compiled, kit.compiled.numbers
    active = [(compiled.status(id), it.stacks) for id, it in fighter.statuses.items()]
    has = kit.endowment([each.status for each, _ in active]) if active else kit.own
    weapon_id = numbers.bare_hands if UNARMED in has.tags else kit.weapon_id
    weapon, helpless = compiled.rulebook.weapons[weapon_id], HELPLESS in has.tags
    # The rules' gates ask the sheet who its fighter is, so that much is filled in before they are tried.
    fighter.sheet = sheet = Sheet.__new__(Sheet)
    sheet.tags, sheet.traits, sheet.armed = has.tags, frozenset(has.traits), not weapon.natural
    sheet.arms = frozenset([weapon_id, weapon.reach, *weapon.tags])
    stunned = helpless and not kit.is_object
    rules = _in_force(has.rules, fighter, stunned)
    modifiers = weigh(fighter, _at("always", rules)) + fighter.stance
    for each, stacks in active:
        rules += (its_rules := _in_force(each.rules, fighter, stunned))
        modifiers += weigh(fighter, _at("always", its_rules)) * stacks
    triggers = {rule.trigger: _at(rule.trigger, rules) for rule in rules}
    unsettled = {rule.trigger for rule in rules if not rule.settled}
    snared = any(each.status.hp for each, _ in active)
    attacks = (
        0 if stunned else min(modified(int(not kit.is_object), "attacks", modifiers), numbers.most_attacks)
    )
    return Sheet(
        rules=triggers,
        tags=sheet.tags,
        traits=sheet.traits,
        immune_to=frozenset(trait for gift in has.gifts for trait in gift.immune_to),
        weapon=weapon,
        arms=sheet.arms,
        armed=sheet.armed,
        damage_type=next((gift.deals for gift in reversed(has.gifts) if gift.deals), weapon.damage_type),
        hit_die=numbers.hit_die,
        armor=modified(kit.armor, "armor", modifiers),
        damage_die=max(1, modified(numbers.damage_die, "damage_die", modifiers)),
        reach=modified(numbers.reach[weapon.reach], "reach", modifiers),
        size=min(max(0, modified(kit.species.size, "size", modifiers)), numbers.largest_size),
        attacks=attacks,
        modifiers=modifiers,
        hit_modifiers=tuple(each for each in modifiers if each.stat == "hit"),
        armor_modifiers=tuple(each for each in modifiers if each.stat == "armor"),
        damage_modifiers=tuple(each for each in modifiers if each.stat == "damage"),
        healing_modifiers=tuple(each for each in modifiers if each.stat == "healing"),
        settled_attack=unsettled.isdisjoint(("attacking", "dealing_damage")),
        settled_defence=unsettled.isdisjoint(("attacked", "taking_damage")),
        hit_chances={},
        preamble=bool(fighter.stance)
        or not triggers.keys().isdisjoint(("stance", "activation", "compelled"))
        or any(each.status.activations for each, _ in active),
        plain=attacks > 0 and not snared and triggers.keys().isdisjoint(_INTERRUPTIONS),
        follows_up=not triggers.keys().isdisjoint(("instead_of_damage", "hit_landed")),
        snared=snared,
        helpless=helpless,
    )


def _in_force(rules: Iterable[Rule], fighter: "Fighter", stunned: bool) -> list[Rule]:
    """One who is stunned makes no choices, though its orders on what follows its death still hold."""
    settings = dict(fighter.settings)
    return [
        rule
        for rule in rules
        if (rule.settings is None or settings.get(rule.effect, "default") in rule.settings)
        and not (stunned and rule.settings is not None and rule.trigger != "death")
        and rule.gate(fighter.ctx)
    ]


def _at(trigger: Trigger, rules: Iterable[Rule]) -> tuple[Rule, ...]:
    return tuple(rule for rule in rules if rule.trigger == trigger)
