"""The models of the rulebook, which is all the content that the rules run on, and of a master's pack."""

from collections.abc import Mapping
from typing import Any, Self, TypeVar

from pydantic import Field, model_validator

from engine.battle.numbers import BattleNumbers
from engine.campaign.numbers import Numbers
from engine.campaign.season_content import ANSWERS, Lesson, Mission, Season
from engine.data import Value
from engine.effects.effect import Effect, Status, split_trait
from engine.effects.numbers import ProjectNumbers
from engine.portraits import with_portraits
from engine.refusal import Refusal
from engine.species import Species, Weapon

T = TypeVar("T")


class Pack(Value):
    """A master's own content."""

    weapons: dict[str, Weapon] = Field(default_factory=dict)
    creatures: dict[str, Species] = Field(default_factory=dict)
    missions: dict[str, Mission] = Field(default_factory=dict)
    traits: dict[str, Effect] = Field(default_factory=dict)
    """Those that came in stat blocks."""


class Rulebook(Value):
    """All of a campaign's content: numbers, weapons, species, traits, the season, missions and projects."""

    campaign: Numbers
    battle: BattleNumbers
    projects: ProjectNumbers
    weapons: dict[str, Weapon]
    creatures: dict[str, Species]
    traits: dict[str, Effect]
    season: Season | None = None
    lessons: dict[str, Lesson] = Field(default_factory=dict)
    answers: Effect | None = None
    """It holds the lessons' statuses. They stand apart from the season, since battles need them."""
    missions: dict[str, Mission] = {}  # noqa: RUF012 (pydantic copies defaults)
    stock: dict[str, Effect] = Field(default_factory=dict)
    """Projects that need no approval."""
    examples: dict[str, Effect] = Field(default_factory=dict)
    """Proposals to start from."""
    pack: Pack = Pack()
    """All the master's packs together. Their entries are in the sections above as well."""
    former_groups: tuple[str, ...] = ()
    """Those that a change of content has left with no member. Traits and orders may still name them."""

    # What `extended` adds. Content has none of these.
    in_force: dict[str, Effect] = Field(default_factory=dict)
    retired: dict[str, Effect] = Field(default_factory=dict)
    """Kept only so that old reports can name them."""
    base: "Rulebook | None" = Field(default=None, exclude=True, repr=False)
    secret: frozenset[tuple[str, str]] = Field(default=frozenset(), exclude=True, repr=False)
    """In a copy made for a reader: the sections and ids of the entries that they may not know of."""

    @model_validator(mode="after")
    def _species_use_what_exists(self) -> Self:
        for id, species in self.creatures.items():
            if species.weapon not in self.weapons:
                raise ValueError(f"{id} has the unknown weapon `{species.weapon}`")
            for trait in species.traits:
                try:
                    self.check_trait(trait)
                except Refusal as refusal:
                    raise ValueError(f"{id} cannot have the trait `{trait}` ({refusal.code})") from None
        return self

    def with_pack(self, pack: Pack) -> "Rulebook":
        sections = {name: getattr(self, name) | entries for name, entries in pack}
        own = Pack(**{name: getattr(self.pack, name) | entries for name, entries in pack})
        return self._revised(sections | {"pack": own})

    def renewed(self, bundled: "Rulebook") -> "Rulebook":
        """Newer content under the master's packs. No entry is removed, since the history names them."""
        own = dict(self.pack)
        sections = {
            name: getattr(self, name) | part | own.get(name, {}) if isinstance(part, dict) else part
            for name, part in bundled
        }
        return self._revised(sections | {"pack": self.pack})

    def with_rules_of(self, bundled: "Rulebook") -> "Rulebook":
        """This book's bestiary and story under another's numbers, traits, stock projects and portraits."""
        own = with_portraits(self.pack.creatures, bundled.creatures)
        rules = {
            "campaign": bundled.campaign,
            "battle": bundled.battle,
            "projects": bundled.projects,
            "traits": self.traits | bundled.traits,
            "stock": self.stock | bundled.stock,
            "creatures": with_portraits(self.creatures, bundled.creatures),
            "pack": self.pack.model_copy(update={"creatures": own}),
        }
        is_current = all(getattr(self, name) == part for name, part in rules.items())
        return self if is_current else self._revised(rules)

    def _revised(self, sections: Mapping[str, Any]) -> "Rulebook":
        draft = self.model_copy(update={**sections, "former_groups": ()})
        return Rulebook(**dict(draft) | {"former_groups": sorted(self.groups - draft.groups)})

    def extended(self, in_force: Mapping[str, Effect], retired: Mapping[str, Effect] = {}) -> "Rulebook":
        """The content with just these projects in force. Their species and traits join it."""
        base = self.content
        invented = {
            f"{id}.{name}": species
            for id, effect in (*retired.items(), *in_force.items())
            for name, species in effect.species.items()
        }
        own_traits = {id: effect for id, effect in in_force.items() if effect.kind == "trait"}
        return base.model_copy(
            update={
                "creatures": base.creatures | invented,
                "traits": base.traits | own_traits,
                "in_force": dict(in_force),
                "retired": dict(retired),
                "base": base,
            }
        )

    @property
    def content(self) -> "Rulebook":
        """Without the projects that `extended` has added."""
        return self.base or self

    @property
    def known_creatures(self) -> dict[str, Species]:
        return self._known("creatures", self.creatures)

    @property
    def known_weapons(self) -> dict[str, Weapon]:
        return self._known("weapons", self.weapons)

    @property
    def known_traits(self) -> dict[str, Effect]:
        return self._known("traits", self.traits)

    def _known(self, section: str, entries: dict[str, T]) -> dict[str, T]:
        if not self.secret:
            return entries
        return {id: entry for id, entry in entries.items() if (section, id) not in self.secret}

    @property
    def effects(self) -> dict[str, Effect]:
        """All that can act: the traits, and the projects in force."""
        return self.traits | self.in_force if self.in_force else self.traits

    def settings_of(self, id: str) -> tuple[str, ...]:
        """What orders may say of a trait or a project in force. Nothing, of any other."""
        effect = self.in_force.get(id) or self.traits.get(id)
        return effect.settings if effect else ()

    def describing(self, id: str) -> Effect | None:
        """An effect to take names from, whether or not it is still in force."""
        return self.at_work(id) or self.retired.get(id) or self.stock.get(id)

    def at_work(self, id: str) -> Effect | None:
        """A trait, a project in force, or the Order's answers, which only lend their statuses."""
        return self.answers if id == ANSWERS else self.effects.get(id)

    @property
    def groups(self) -> set[str]:
        """The tags that creatures have by nature. A trait's subject is one of these or a species id."""
        of_species = {tag for species in self.creatures.values() for tag in species.tags}
        return of_species.union(self.former_groups, *(effect.tags for effect in self.effects.values()))

    def tags_of(self, species: str) -> set[str]:
        """Its own, and those of its traits."""
        block = self.creatures[species]
        return set(block.tags).union(*(self.traits[split_trait(trait)[0]].tags for trait in block.traits))

    def check_trait(self, trait: str) -> None:
        """Refuses a trait, written as a species or a combatant lists it, that cannot be borne."""
        id, subject = split_trait(trait)
        if id not in self.traits:
            raise Refusal("unknown_trait", trait=id)
        if subject and not self.traits[id].subject:
            raise Refusal("trait_takes_no_subject", trait=id)
        for kind in subject:
            if kind not in self.creatures and kind not in self.groups:
                raise Refusal("unknown_subject", trait=id, subject=kind)

    def status(self, id: str) -> Status:
        """By the id that logs and records give it, such as `web.webbed`."""
        owner, _, name = id.partition(".")
        effect = self.at_work(owner)
        if effect is None or name not in effect.statuses:
            raise Refusal("unknown_status", status=id)
        return effect.statuses[name]
