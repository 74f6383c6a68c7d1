"""Lasting changes to single creatures and Lords, and the graves of those whom a rite could revive."""

from collections.abc import Sequence
from typing import TypeVar

from engine.battle.campaign_entries import Altered
from engine.battle.setup.muster import Combatant, creature_key
from engine.campaign.projects.news import Change, Curb, Worked
from engine.campaign.projects.state import Alteration, Grave
from engine.campaign.state import Campaign, Creature, added
from engine.motivation import Seat
from engine.rulebook import Rulebook

SomeCombatant = TypeVar("SomeCombatant", bound=Combatant)


def as_altered(campaign: Campaign, combatant: SomeCombatant) -> SomeCombatant:
    change = campaign.projects.altered.get(combatant.id)
    if change is None:
        return combatant
    return combatant.model_copy(
        update={
            "hp_bonus": combatant.hp_bonus + change.hp,
            "armor_bonus": combatant.armor_bonus + change.armor,
            "traits": (*combatant.traits, *change.traits),
        }
    )


def alter(campaign: Campaign, rules: Rulebook, entry: Altered, worked: Worked) -> Curb | None:
    """Makes as much of the change as the limits allow, and returns the limit that held it back."""
    species = next((it.species for it in campaign.army if creature_key(it.id) == entry.who), None)
    if species is None and entry.who not in tuple(Seat):
        return None  # It has died since.
    block, limits = rules.creatures[species or rules.campaign.lord_species], rules.projects
    old = campaign.projects.altered.get(entry.who, Alteration())
    curb: Curb | None = None
    if entry.trait:
        if entry.trait in (*old.traits, *block.traits):
            return None
        if len(old.traits) >= limits.most_lasting_traits:
            return "most_lasting_traits"
        new, amount = old.model_copy(update={"traits": (*old.traits, entry.trait)}), 0
    else:
        is_hp = entry.what == "hp"
        had, most = (old.hp, limits.most_lasting_hp) if is_hp else (old.armor, limits.most_lasting_armor)
        total = max(-most, min(had + entry.amount, most))
        new, amount = old.model_copy(update={entry.what: total}), total - had
        if amount != entry.amount:
            curb = "most_lasting_hp" if is_hp else "most_lasting_armor"
    if new != old:
        campaign.projects.altered[entry.who] = new
        _report(worked, Change(what=entry.what, amount=amount, trait=entry.trait), entry.who, species)
    return curb


def _report(worked: Worked, change: Change, who: str, species: str | None) -> None:
    """Like changes are told together."""
    alike = [it for it in worked.changes if it.model_copy(update={"lords": (), "creatures": {}}) == change]
    told = alike[0] if alike else change
    more = (
        {"creatures": added(told.creatures, {species: 1})} if species else {"lords": (*told.lords, Seat(who))}
    )
    worked.changes = [*(it for it in worked.changes if it is not told), told.model_copy(update=more)]


def bury(campaign: Campaign, rules: Rulebook, dead: Sequence[Creature]) -> None:
    """Remembers a battle's dead as graves. The costliest are remembered the longest."""
    projects = campaign.projects
    graves = [
        Grave(
            **each.model_dump(include=Grave.model_fields.keys() - {"free"}),
            free=bool(each.sent_by) and not each.receipt,
        )
        for each in sorted(dead, key=lambda it: (rules.creatures[it.species].cost, it.level), reverse=True)
    ]
    projects.graves = [*graves, *projects.graves][: rules.projects.fallen_kept]


def forget_the_gone(campaign: Campaign) -> None:
    """Keeps the changes only of those who serve or could be revived."""
    projects = campaign.projects
    if projects.altered:
        kept = {
            *Seat,
            *(creature_key(it.id) for it in campaign.army),
            *(creature_key(it.id) for it in projects.graves),
        }
        projects.altered = {key: change for key, change in projects.altered.items() if key in kept}
