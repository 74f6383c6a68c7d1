"""Reader for a battle file: two armies, and any species of its own. See docs/battle-files.md."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from content.rulebook import bundled_rulebook
from content.user_files.stat_blocks import KEYS, POLICIES, Block, pick, traits, with_species
from content.user_files.yaml import Node, as_id, load
from engine.battle.setup import gear
from engine.battle.setup.formation import arrange
from engine.battle.setup.muster import FRONT, REAR, SIDES, Army, CampaignFacts, Combatant, Muster, Side
from engine.battle.tactics.orders import Orders
from engine.effects.counters import STOCK, tally_key
from engine.refusal import Refusal
from engine.rulebook import Rulebook

_MOST_SPECIES = 200
_MOST_HP = 10**9


def read_battle(data: bytes) -> tuple[Rulebook, Muster]:
    """The rules and the armies of a battle that can be fought. Raises `Mistake`."""
    file = load(data).fields(required=SIDES, optional=("creatures", "effects"))
    rulebook = bundled_rulebook()
    if "creatures" in file:
        rulebook = _with_species(rulebook, file["creatures"])
    dungeon, enemy = (_ArmyBuilder(rulebook, side, file[side]).army() for side in SIDES)
    muster = Muster(dungeon=dungeon, enemy=enemy, nobody_withdraws=True)
    return _with_projects(rulebook, muster, file["effects"]) if "effects" in file else (rulebook, muster)


def _with_projects(rulebook: Rulebook, muster: Muster, section: Node) -> tuple[Rulebook, Muster]:
    """Adds projects: all follow the doctrine, items go to all who can use them, one of each engine."""
    known = rulebook.stock | rulebook.examples
    projects = {}
    for node in section.one_or_many():
        id = pick(node, "project", {id: effect for id, effect in known.items() if effect.kind != "trait"})
        projects[id] = known[id]
        if sum(effect.kind == "doctrine" for effect in projects.values()) > 1:
            raise node.mistake("second-doctrine")
    rulebook = rulebook.extended(projects)
    doctrine = next((id for id, effect in projects.items() if effect.kind == "doctrine"), None)
    ours = [each.model_copy(update={"doctrine": doctrine}) for each in muster.dungeon.combatants]
    stock = {
        tally_key(id, STOCK): len(ours) if effect.is_carried else 1
        for id, effect in projects.items()
        if effect.item
    }
    facts = CampaignFacts(lasting_tallies=stock)
    army = muster.dungeon.model_copy(update={"combatants": (*ours, *gear.engines(rulebook, facts, ours))})
    army = gear.equip(rulebook, facts, arrange(rulebook, army))
    return rulebook, muster.model_copy(update={"dungeon": army, "realm": facts})


def _with_species(rulebook: Rulebook, section: Node) -> Rulebook:
    if len(section.pairs()) > _MOST_SPECIES:
        raise section.mistake("too-many-species", limit=_MOST_SPECIES)
    blocks = {
        as_id(key.text()): Block(key, block.fields(required=("hp", "armor"), optional=KEYS), defaults={})
        for key, block in section.pairs()
    }
    return with_species(rulebook, blocks, _MOST_HP)


@dataclass
class _Enlisted:
    combatant: Combatant
    fields: Mapping[str, Node]
    """Of the entry that listed it."""
    size: int
    load: int = 0


class _ArmyBuilder:
    """Builds one side's army from its list of entries."""

    def __init__(self, rulebook: Rulebook, side: Side, entries: Node) -> None:
        self._rulebook, self._side = rulebook, side
        self._enlisted: dict[str, _Enlisted] = {}
        for entry in entries.items():
            fields = entry.fields(
                required=("creature",),
                optional=("count", "rank", "level", "dice", "rides", "weapon", "traits"),
            )
            count = fields["count"].integer(1) if "count" in fields else 1
            self._enlist(self._combatant(fields), count, fields, blamed=fields.get("count", entry))
        self._seat_riders()

    def army(self) -> Army:
        army = Army(combatants=tuple(each.combatant for each in self._enlisted.values()), mounts_up=False)
        try:
            arrange(self._rulebook, army)
        except Refusal as refusal:
            raise self._blamed(refusal).mistake(refusal.code, **self._worded(refusal.facts)) from None
        return army

    def _combatant(self, fields: Mapping[str, Node]) -> Combatant:
        rules = self._rulebook
        return Combatant(
            id="",
            species=pick(fields["creature"], "species", rules.creatures),
            level=fields["level"].integer(1, rules.campaign.top_level) if "level" in fields else 1,
            rank=fields["rank"].integer(FRONT, REAR) if "rank" in fields else None,
            weapon=pick(fields["weapon"], "weapon", rules.weapons) if "weapon" in fields else None,
            traits=traits(rules, fields["traits"]) if "traits" in fields else (),
            orders=Orders(dice=fields["dice"].choice("dice", POLICIES)) if "dice" in fields else None,
        )

    def _enlist(self, model: Combatant, count: int, fields: Mapping[str, Node], blamed: Node) -> None:
        listed, limit = len(self._enlisted), self._rulebook.battle.largest_side
        if listed + count > limit:
            raise blamed.mistake("side-too-large", side=self._side, count=str(listed + count), limit=limit)
        size = self._rulebook.creatures[model.species].size
        for id in (f"{self._side}-{listed + number}" for number in range(1, count + 1)):
            self._enlisted[id] = _Enlisted(model.model_copy(update={"id": id}), fields, size)

    def _seat_riders(self) -> None:
        """Seats riders, largest first, each on the emptiest mount. The engine refuses a misfit."""
        listed = list(self._enlisted.values())
        for rider in sorted((each for each in listed if "rides" in each.fields), key=lambda each: -each.size):
            rides, rank = rider.fields["rides"], rider.combatant.rank
            species = pick(rides, "species", self._rulebook.creatures)
            mounts = [each for each in listed if each.combatant.species == species]
            if not mounts:
                self._enlist(Combatant(id="", species=species), 1, {}, blamed=rides)
                mounts = [next(reversed(self._enlisted.values()))]
            mount = min(
                mounts,
                key=lambda it: (
                    it.load + rider.size > it.size,
                    rank is not None and it.combatant.rank not in (rank, None),
                    it.load,
                    it.combatant.rank != rank,
                ),
            )
            mount.load += rider.size
            mount.combatant = mount.combatant.model_copy(update={"rank": mount.combatant.rank or rank})
            rider.combatant = rider.combatant.model_copy(update={"rides": mount.combatant.id})

    def _blamed(self, refusal: Refusal) -> Node:
        if "rider" in refusal.facts:
            return self._enlisted[refusal.facts["rider"]].fields["rides"]
        # A rank may be too wide only because it has to screen the one behind, with nobody pinned in it.
        pinned = [each for each in self._enlisted.values() if "rank" in each.fields]
        return min(
            pinned, key=lambda each: (each.fields["rank"].integer(FRONT) - refusal.facts["rank"]) % REAR
        ).fields["rank"]

    def _worded(self, facts: Mapping[str, Any]) -> dict[str, Any]:
        """A refusal's facts with species in place of fighters' ids, which the file does not know."""
        return {
            name: self._enlisted[fact].combatant.species if name in ("rider", "mount") else fact
            for name, fact in facts.items()
        }
