"""Compiled traits and projects, shared by all fighters that are alike."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from engine.battle.setup.muster import KEEPER, Combatant, Side
from engine.battle.state.ranks import ROOTED
from engine.battle.state.sheet import HELPLESS, UNARMED, Sheet, fill_in
from engine.data import Same
from engine.effects.effect import Effect, Gifts, Status, split_trait
from engine.effects.holders import Candidate, Holder, Particular, Wielders, covers
from engine.effects.interpreter import Rule
from engine.effects.modifiers import modified
from engine.effects.triggers import Trigger
from engine.refusal import Refusal
from engine.rulebook import Rulebook
from engine.species import Species

if TYPE_CHECKING:
    from engine.battle.state.fighter import Fighter

_KEEPER = Species(name={}, hp=1, armor=0, temperament="never")
"""The Dungeon itself needs a stat block only to hold its clauses."""


class CompiledStatus(NamedTuple):
    """A status with its clauses compiled to rules."""

    effect: str
    status: Status
    rules: tuple[Rule, ...]


class Endowment(NamedTuple):
    """The tags, traits and rules that a kit has under one set of statuses."""

    tags: frozenset[str]
    traits: dict[str, frozenset[str]]
    """Each with its subject."""
    gifts: list[Gifts]
    rules: tuple[Rule, ...]
    """Apart from those of statuses."""


class Kit:
    """The data that identical fighters share: species, weapon and compiled rules."""

    def __init__(self, compiled: "CompiledRules", combatant: Combatant, side: Side) -> None:
        rulebook = compiled.rulebook
        self.compiled = compiled
        self.species = species = compiled.species(combatant)
        self.weapon_id = combatant.weapon or species.weapon
        if self.weapon_id not in rulebook.weapons:
            raise Refusal("unknown_weapon", weapon=self.weapon_id)
        self.weapon = rulebook.weapons[self.weapon_id]
        self.armor = species.armor + combatant.armor_bonus
        self.tier = species.tier
        self.is_lord, self.is_object = species.role == "lord", species.role == "object"
        self._nature = {combatant.species, *species.tags, *((HELPLESS, ROOTED) if self.is_object else ())}
        self._traits = compiled.subjects([*species.traits, *combatant.traits])

        born_tags = frozenset(self._nature.union(*(rulebook.traits[id].tags for id in self._traits)))
        if combatant.items:  # a Lord who has changed weapon in a pause leaves the old one's gear unused
            usable = tuple(id for id in combatant.items if _fits(rulebook.effects.get(id), self.weapon_id))
            combatant = combatant.model_copy(update={"items": usable})
        who = Candidate(combatant, side, self.weapon_id, born_tags, self.is_object)
        held = {id: it for id, it in compiled.projects.items() if covers(it.held_by, id, who)}
        self._gifts = [(effect, _goes_with_weapon(effect, effect.held_by)) for effect in held.values()]
        self._project_rules = [
            (rule, _goes_with_weapon(effect, rule.holder))
            for id, effect in compiled.projects.items()
            for rule in compiled.rules(id, frozenset(effect.subject))
            if covers(rule.holder, id, who)
        ]

        self.own = self.endowment(())
        self.tags, self.rules = self.own.tags, self.own.rules
        self.effects = frozenset([*self.own.traits, *held])
        subjects = self.own.traits | {id: frozenset(effect.subject) for id, effect in held.items()}
        effects = {id: rulebook.traits.get(id) or held[id] for id in subjects}
        self.hatreds = tuple((id, subject) for id, subject in subjects.items() if effects[id].hates_subject)
        self.hates = frozenset(kind for _, subject in self.hatreds for kind in subject)
        tempers = (effect.temperament for effect in reversed(effects.values()) if effect.temperament)
        self.temperament = next(tempers, species.temperament)
        self.sheets: dict[object, Sheet] = {}
        self._levels: dict[int, tuple[int, int]] = {}

    def endowment(self, statuses: Sequence[Status]) -> Endowment:
        compiled, known = self.compiled, self.compiled.rulebook.traits
        armed = all(UNARMED not in status.tags for status in statuses)
        given: list[Gifts] = [gift for gift, with_weapon in self._gifts if armed or not with_weapon]
        given += statuses
        givers = [*(known[id] for id in self._traits), *given]
        traits = dict(self._traits)
        for id, subject in compiled.subjects(trait for giver in givers for trait in giver.traits).items():
            traits[id] = traits.get(id, subject) | subject
        for id in (trait for giver in givers for trait in giver.loses):
            traits.pop(id, None)
        gifts = [*(known[id] for id in traits), *given]
        rules = [rule for id, subject in traits.items() for rule in compiled.rules(id, subject)]
        rules += [rule for rule, with_weapon in self._project_rules if armed or not with_weapon]
        return Endowment(
            frozenset(self._nature.union(*(it.tags for it in gifts))), traits, gifts, tuple(rules)
        )

    def vigour(self, level: int) -> tuple[int, int]:
        """Its HP and the day's dice at that level. It takes a fighter to have been made of this kit."""
        found = self._levels.get(level)
        if found is None:
            modifiers = self.sheets[()].modifiers
            hp = max(1, modified(self.species.max_hp(level), "hp", modifiers))
            dice = modified(0 if self.is_object else self.species.daily_dice(level), "dice", modifiers)
            found = self._levels[level] = hp, min(max(0, dice), self.compiled.numbers.most_dice)
        return found

    def sheet_for(self, fighter: "Fighter") -> Sheet:
        statuses = fighter.statuses
        key: object = fighter.stance
        if statuses or fighter.settings:
            key = (fighter.stance, fighter.settings)
            for id, active in statuses.items():
                key = (key, id, active.stacks)
        sheet = self.sheets.get(key)
        if sheet is None:
            sheet = self.sheets[key] = fill_in(fighter)
        return sheet


def _fits(gear: Effect | None, weapon: str) -> bool:
    return not (gear and gear.item) or gear.item.weapon in (None, weapon)


def _goes_with_weapon(effect: Effect, holder: Holder) -> bool:
    return isinstance(holder, Wielders) or bool(holder == "carriers" and effect.item and effect.item.weapon)


@lru_cache(maxsize=4096)
def _compiled(effect: Same[Effect], id: str, subject: frozenset[str]) -> tuple[Rule, ...]:
    """Rules hold no state, so every battle and scratch field can share them."""
    return effect.it.compile(id, subject)


class CompiledRules:
    """A rulebook's effects, each compiled when it is first needed. All the runs of a forecast share one."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.numbers = rulebook.battle
        self.low_roll_share = self.numbers.low_roll_share
        self.projects = {id: effect for id, effect in rulebook.in_force.items() if effect.kind != "trait"}
        self.triggers: set[Trigger] = {it.when for each in self.projects.values() for it in each.clauses}
        """Those that the projects answer, or anything else compiled so far."""
        self._named = {
            holder.names
            for effect in self.projects.values()
            for holder in (effect.held_by, *map(effect.holder_of, effect.clauses))
            if isinstance(holder, Particular)
        }
        self._kits: dict[object, Kit] = {}
        self.max_hps: dict[tuple[Kit, int, int], int] = {}
        """By kit, level and bonus."""
        self._effects = rulebook.effects
        self._statuses: dict[str, CompiledStatus] = {}

    def kit(self, combatant: Combatant, side: Side) -> Kit:
        key: object = (combatant.species, combatant.weapon, combatant.traits, combatant.armor_bonus)
        if self.projects:
            named = combatant.id if combatant.id in self._named or combatant.id == KEEPER else None
            key = (key, side, combatant.doctrine, combatant.items, named)
        kit = self._kits.get(key)
        if kit is None:
            kit = self._kits[key] = Kit(self, combatant, side)
        return kit

    def species(self, combatant: Combatant) -> Species:
        if combatant.id == KEEPER:
            return _KEEPER
        if combatant.species not in self.rulebook.creatures:
            raise Refusal("unknown_species", species=combatant.species)
        return self.rulebook.creatures[combatant.species]

    def status(self, id: str) -> CompiledStatus:
        if id not in self._statuses:
            status = self.rulebook.status(id)
            effect, _, name = id.partition(".")
            owner = self.rulebook.at_work(effect)
            assert owner
            rules = self._noted(owner.compile_status(effect, name))
            self._statuses[id] = CompiledStatus(effect, status, rules)
        return self._statuses[id]

    def rules(self, id: str, subject: frozenset[str]) -> tuple[Rule, ...]:
        return self._noted(_compiled(Same(self._effects[id]), id, subject))

    def subjects(self, traits: Iterable[str]) -> dict[str, frozenset[str]]:
        """A trait listed twice counts once, with both subjects."""
        subjects: dict[str, frozenset[str]] = {}
        for trait in traits:
            self.rulebook.check_trait(trait)
            id, subject = split_trait(trait)
            subjects[id] = subjects.get(id, frozenset()).union(subject or self.rulebook.traits[id].subject)
        return subjects

    def _noted(self, rules: tuple[Rule, ...]) -> tuple[Rule, ...]:
        self.triggers.update(rule.trigger for rule in rules)
        return rules
