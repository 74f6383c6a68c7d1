"""Which enemies the Lords know of, and the rulebook as they may read it."""

from functools import lru_cache

from engine.campaign.state import Campaign
from engine.data import Same
from engine.effects.effect import split_trait
from engine.rulebook import Rulebook


def known_species(campaign: Campaign) -> set[str]:
    """The species that the dungeon has fought, has under its roof, or can see coming."""
    taken = (offer for offer in campaign.board if campaign.assigned("mission", offer.number))
    forces = (
        *campaign.raid,
        *(offer.enemies[offer.approach] for offer in taken),
        *(venture.enemy for venture in campaign.ventures if not venture.private),
    )
    return {
        *(campaign.met or ()),
        *(each.species for each in campaign.army),
        *(each.species for each in campaign.prisoners),
        *(band.species for force in forces if force for band in force.bands if not band.hidden),
    }


def veiled(rules: Rulebook, campaign: Campaign, *, only_own: bool = False) -> Rulebook:
    """The rules with the unmet enemies marked as secret, along with what only they wield or can do.

    `only_own` leaves out the bundled enemies, whose names anybody can read in the manual.
    """
    among = rules.pack.creatures if only_own else rules.creatures
    enemies = frozenset(id for id, species in among.items() if species.role == "enemy")
    unmet = enemies - known_species(campaign) if enemies else enemies
    return without(rules, unmet)


def without(rules: Rulebook, species: frozenset[str]) -> Rulebook:
    """The rules with just these species secret."""
    return _veiled(Same(rules), species) if species else rules


@lru_cache(maxsize=512)
def _veiled(same: Same[Rulebook], unmet: frozenset[str]) -> Rulebook:
    rules = same.it

    def parts_of(id: str) -> set[tuple[str, str]]:
        species = rules.creatures[id]
        traits = {("traits", split_trait(trait)[0]) for trait in species.traits}
        return {("creatures", id), ("weapons", species.weapon), *traits}

    own = {(section, id) for section, entries in rules.pack for id in entries}
    theirs = set().union(*map(parts_of, unmet)) & own
    shown = set().union(*map(parts_of, rules.creatures.keys() - unmet))
    secret = (theirs - shown) | {("creatures", id) for id in unmet}
    return rules.model_copy(update={"secret": frozenset(secret), "base": rules.content})
