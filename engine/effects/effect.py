"""The model of an effect as it is written and stored: clauses, statuses, counters and templates."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.battle.setup.muster import MOST_STACKS
from engine.battle.tactics.orders import DicePolicy
from engine.data import Value
from engine.effects.clause import Clause
from engine.effects.conditions import Conditions, Test, all_hold
from engine.effects.costs import Victims
from engine.effects.counters import STOCK, Counter
from engine.effects.fighter_conditions import Consents
from engine.effects.flaws import Flaw, parts
from engine.effects.flow import Each
from engine.effects.grammar import Scope, entries_in
from engine.effects.holders import Holder, Kin
from engine.effects.interpreter import Rule
from engine.effects.moment_conditions import Cue
from engine.effects.quantities import Amount, Reading, reading
from engine.effects.selectors import PICKED, Selection, Selector
from engine.effects.triggers import MOMENTS, Trigger
from engine.naming import Coined, DamageKind, Kind, Names, SpeciesId, Tag, TraitId, WeaponId
from engine.species import Species

PLAIN_SETTINGS = ("default", "on", "off")

Craft = Literal["trait", "forge", "doctrine", "ritual", "enchant", "invent", "ruling"]
"""How an effect comes about. A `ruling` is the master's word on one turn's battles."""


class Gifts(Value):
    """The passive properties of an effect's holder or a status's bearer."""

    name: Names
    tags: tuple[Tag, ...] = ()
    traits: tuple[TraitId, ...] = ()
    loses: tuple[TraitId, ...] = ()
    """Traits that do not work for it meanwhile."""
    immune_to: tuple[TraitId, ...] = ()
    """Traits whose statuses cannot be laid on it."""
    deals: DamageKind | None = None
    """In place of its weapon's type of damage."""


class Status(Gifts):
    """Something that an effect puts on a fighter, with clauses that its bearer then holds."""

    lasts: Literal["battle", "day", "while_source_stands"] | Annotated[int, Field(ge=1)] = "battle"
    """A number counts the bearer's activations."""
    stacks: bool = False
    most_stacks: int | None = Field(default=None, ge=2, le=MOST_STACKS)
    """Otherwise applying it again only refreshes it."""
    hp: int | None = Field(default=None, ge=1)
    """Makes it a snare, which attacks can tear off."""
    clauses: tuple[Clause, ...] = ()

    @property
    def activations(self) -> int | None:
        return self.lasts if isinstance(self.lasts, int) else None


class Item(Value):
    """What the effect makes and keeps in its `stock`: gear to carry, engines to field, or mere supplies."""

    at_once: int = Field(default=0, ge=0)
    """How many there are as soon as the project is done."""
    made: Amount = 0
    """How many more are made at a time, at the end of a turn."""
    every: int = Field(default=1, ge=1)
    """How many turns that takes."""
    most: int = Field(default=1, ge=1)
    """How many the store holds."""
    fits: Conditions = ()
    """Who can carry one."""
    weapon: WeaponId | None = None
    """It is such a weapon: only for those who fight with one, and lost with it."""
    engine: SpeciesId | None = None
    """Each stands on the field as this one of the effect's species, and is gone if destroyed."""
    haulers: int = Field(default=0, ge=0)
    """The total size of the creatures that it takes to bring one to a battle away from home."""


class Effect(Gifts):
    """A trait or a project in the rule language: its holder, clauses, statuses and counters."""

    language: Literal[1] = 1
    kind: Craft = "trait"
    holder: Holder | None = None
    """If it names none, `held_by` says who that is."""
    subject: tuple[Kind, ...] = ()
    """If any, the effect is about certain species or tags, and these stand when a bearer names none."""
    hates_subject: bool = False
    """Its holder prefers the subject as a target, and the two should not serve together."""
    temperament: DicePolicy | None = None
    """In place of its holder's own."""
    clauses: tuple[Clause, ...] = ()
    statuses: dict[Coined, Status] = Field(default_factory=dict)
    counters: dict[Coined, Counter] = Field(default_factory=dict)
    species: dict[Coined, Species] = Field(default_factory=dict)
    """New ones. Outside the effect each has the id `<effect>.<name>`."""
    item: Item | None = None
    labels: dict[Coined, Names] = Field(default_factory=dict)
    """What to call its settings, cues, counters and results, if not by their own words."""

    @model_validator(mode="after")
    def _compiles(self) -> Self:
        """Each entry checks itself as it compiles, so whatever loads will also run."""
        try:
            self._check_holder(self.held_by)
            self.compile("", frozenset(self.subject))
            for status in self.statuses:
                self.compile_status("", status)
            if self.item:
                self._check_item(self.item)
        except Flaw as flaw:
            flaw.place = next((place for place, part in parts(self) if flaw.part is part is not None), ())
            raise
        return self

    @property
    def held_by(self) -> Holder:
        if self.holder:
            return self.holder
        if self.kind in ("trait", "doctrine"):
            return "bearers" if self.kind == "trait" else "followers"
        if self.item and self.item.engine:
            return Kin(species=self.item.engine)
        if self.item:
            return "carriers"
        return Kin(species=next(iter(self.species))) if self.species else "army"

    def holder_of(self, clause: Clause) -> Holder:
        if clause.holder:
            return clause.holder
        return "dungeon" if self.kind != "trait" and MOMENTS[clause.when].public else self.held_by

    @property
    def gives(self) -> bool:
        """Whether it does anything for its holder without a clause."""
        gifts = (self.tags, self.traits, self.loses, self.immune_to, self.deals, self.temperament)
        return any(gifts) or self.hates_subject

    @property
    def does_anything(self) -> bool:
        return bool(self.clauses or self.gives or self.species)

    @property
    def takes_victims(self) -> bool:
        """Whether its Lord names any for a rite."""
        return any(isinstance(cost, Victims) for it in self.clauses if it.when == "used" for cost in it.cost)

    @property
    def picks(self) -> list[tuple[Clause, Selector]]:
        """Its selections that are left to the player, each with its clause."""
        return [
            (clause, selector)
            for clause in self.every_clause()
            for selector in (clause.to, *(it.each for it in entries_in(clause.do) if isinstance(it, Each)))
            if selector and selector.order in PICKED
        ]

    @property
    def asks_consent(self) -> bool:
        return any(isinstance(entry, Consents) for entry in entries_in(tuple(self.every_clause())))

    @property
    def is_carried(self) -> bool:
        """Whether its item is of any use in somebody's hands."""
        holders = [*map(self.holder_of, self.clauses), *([self.held_by] if self.gives else [])]
        return "carriers" in holders

    def givers(self) -> tuple[Gifts | Species, ...]:
        """The parts that have names, tags and traits."""
        return (self, *self.statuses.values(), *self.species.values())

    def every_clause(self) -> Iterator[Clause]:
        yield from self.clauses
        for status in self.statuses.values():
            yield from status.clauses

    @property
    def settings(self) -> tuple[str, ...]:
        """What orders may say of it. Empty if it leaves its holder no choice."""
        choices = [clause.may for clause in self.every_clause() if clause.may]
        named = [name for may in choices for name in (*may.always, *may.under)]
        return tuple(dict.fromkeys([*PLAIN_SETTINGS, *named])) if named else ()

    def answers(self, trigger: Trigger) -> bool:
        return any(clause.when == trigger for clause in self.every_clause())

    def cues(self, trigger: Trigger) -> tuple[str, ...]:
        """At `used` these are the rite's options, and at `event` the events that it waits for."""
        clauses = tuple(clause for clause in self.every_clause() if clause.when == trigger)
        return tuple(dict.fromkeys(entry.cue for entry in entries_in(clauses) if isinstance(entry, Cue)))

    def counter(self, name: str) -> Counter:
        if name == STOCK and self.item:
            return Counter(per="campaign", least=0, most=self.item.most)
        if name not in self.counters:
            raise Flaw("unknown-counter", found=name, known=(*self.counters, *([STOCK] if self.item else [])))
        return self.counters[name]

    def compile(self, id: str, subject: frozenset[str]) -> tuple[Rule, ...]:
        return self._compile(id, subject, None)

    def compile_status(self, id: str, status: str) -> tuple[Rule, ...]:
        return self._compile(id, frozenset(), status)

    def compile_fits(self, id: str, item: Item) -> Test:
        return all_hold(item.fits, Scope(id, self, frozenset(self.subject), "stance", "army"))

    def compile_victims(self, id: str, clause: Clause) -> list[tuple[Victims, Test]]:
        """A rite's calls for victims, each with its test of who will do."""
        scope = Scope(id, self, frozenset(self.subject), clause.when, self.holder_of(clause))
        return [(cost, cost.suits(scope)) for cost in clause.cost if isinstance(cost, Victims)]

    def compile_pick(self, id: str, clause: Clause, selector: Selector) -> Selection:
        """Everyone who could be picked, the likeliest first."""
        scope = Scope(id, self, frozenset(self.subject), clause.when, self.holder_of(clause), steps=clause.do)
        return selector.model_copy(update={"count": None}).compile(scope)

    def compile_output(self, id: str, item: Item) -> Reading:
        return reading(item.made, Scope(id, self, frozenset(), "turn_end", "dungeon"))

    def _compile(self, id: str, subject: frozenset[str], status: str | None) -> tuple[Rule, ...]:
        rules: list[Rule] = []
        for number, clause in enumerate(self.statuses[status].clauses if status else self.clauses, start=1):
            holder = "bearers" if status else self.holder_of(clause)
            try:
                if status and clause.holder:
                    raise Flaw("wrong-holder")
                if not status:
                    self._check_holder(holder)
                scope = Scope(id, self, subject, clause.when, holder, status, bool(clause.may), clause.do)
                rules += clause.compile(scope, f"{status or 'clause'} {number}")
            except Flaw as flaw:
                raise flaw.blame(clause) from None
        return tuple(rules)

    def _check_holder(self, holder: Holder) -> None:
        if (
            (holder == "bearers") != (self.kind == "trait")
            or (holder == "followers" and self.kind != "doctrine")
            or (holder == "carriers" and (self.item is None or self.item.engine))
        ):
            raise Flaw("wrong-holder")

    def _check_item(self, item: Item) -> None:
        self.compile_fits("", item)
        self.compile_output("", item)
        objects = tuple(name for name, species in self.species.items() if species.role == "object")
        if item.engine and item.engine not in objects:
            raise Flaw("unknown-engine", found=item.engine, known=objects).blame(item)
        if not (item.at_once or item.made):
            raise Flaw("never-made").blame(item)


def split_trait(trait: str) -> tuple[str, tuple[str, ...]]:
    """A trait's id and its subject: `enmity:goblin,undead` is `enmity` with a subject of two kinds."""
    id, _, subject = trait.partition(":")
    return id.strip(), tuple(kind.strip() for kind in subject.split(",") if kind.strip())
