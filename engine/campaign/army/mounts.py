"""Rules for mounts: who can be ridden, and who rides whom."""

from collections.abc import Mapping

from engine.battle.setup.formation import CARRIER
from engine.battle.setup.muster import Combatant
from engine.battle.state.kit import CompiledRules
from engine.campaign.state import Campaign
from engine.refusal import Refusal
from engine.rulebook import Rulebook


def is_mount(rules: Rulebook, species: str) -> bool:
    return species in rules.creatures and CARRIER in rules.tags_of(species)


def require_mount(rules: Rulebook, species: str | None) -> None:
    if species and not is_mount(rules, species):
        raise Refusal("not-a-mount", species=species)


def seat_riders(rules: Rulebook, fighters: dict[str, Combatant], mounts: Mapping[str, str | None]) -> None:
    """Gives each rider the first mount of its chosen species that has room. The rest walk."""
    room = {key: rules.creatures[each.species].size for key, each in fighters.items()}
    for key, species in mounts.items():
        size = rules.creatures[fighters[key].species].size
        for mount, each in fighters.items() if species else ():
            if each.species == species and mount != key and room[mount] >= size and _can_carry(rules, each):
                room[mount] -= size
                fighters[key] = fighters[key].model_copy(update={"rides": mount})
                break


def _can_carry(rules: Rulebook, mount: Combatant) -> bool:
    """A project may have taken away what its species has by nature."""
    return CARRIER in CompiledRules(rules).kit(mount, "dungeon").tags


def dismount(campaign: Campaign, rules: Rulebook) -> None:
    """A rider whose mount can no longer be ridden walks."""
    for lord in campaign.lords.values():
        if lord.stand and lord.stand.rides and not is_mount(rules, lord.stand.rides):
            lord.stand = lord.stand.model_copy(update={"rides": None})
    pins = campaign.tactics.pins
    campaign.tactics.pins = tuple(pin for pin in pins if not pin.rides or is_mount(rules, pin.rides))
