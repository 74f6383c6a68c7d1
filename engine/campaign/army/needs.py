"""Computes the army's needs and feuds from its effects, outside battle.

The army stands on a scratch field opposite its prisoners, under the same interpreter as in battle.
"""

from collections.abc import Sequence
from functools import lru_cache

from pydantic import NonNegativeInt

from engine.battle.setup.deployment import line_up
from engine.battle.setup.muster import Army, CampaignFacts, Combatant, Muster
from engine.battle.state.field import Field
from engine.battle.state.kit import CompiledRules
from engine.data import Same, Value
from engine.dice import Dice
from engine.effects.discounts import claims_in, share_out
from engine.effects.interpreter import weigh
from engine.effects.modifiers import modified
from engine.rulebook import Rulebook

_PEACEABLE = "peaceable"
"""The tag of one whose enmity kills no allies."""


class Member(Combatant):
    """A minion or a Lord on the scratch field. List the oldest first: ties go to them."""

    rate: NonNegativeInt = 1
    """The dearest rate at which it was paid, which is what each point of a discount saves."""


class Need(Value):
    """The motivation that one creature needs, after effects."""

    amount: int
    discount: int = 0
    """Below 0 if it needs more than its species does."""
    effects: tuple[str, ...] = ()
    """Those behind the discount."""
    claimant: bool = False
    """It qualifies for a discount that is shared out, so the rate at which it is paid matters."""


class Feud(Value):
    hater: str
    """A species id."""
    hated: str
    effect: str
    lord: str | None = None
    """The member's id, if the hater is a Lord."""


@lru_cache(maxsize=128)
def _compiled_rules(rulebook: Same[Rulebook]) -> CompiledRules:
    """Needs are counted after every command, which is too often to compile anything for."""
    return CompiledRules(rulebook.it)


def scratch_field(
    rulebook: Rulebook,
    roster: Sequence[Combatant],
    dice: Dice,
    facts: CampaignFacts | None = None,
    prisoners: Sequence[Combatant] = (),
) -> Field:
    sides = Muster(
        dungeon=Army(combatants=tuple(roster)),
        enemy=Army(combatants=tuple(prisoners)),
        realm=facts or CampaignFacts(),
    )
    return line_up(_compiled_rules(Same(rulebook)), sides, dice, log=True)


def count_needs(
    rulebook: Rulebook, roster: Sequence[Member], facts: CampaignFacts | None = None
) -> dict[str, Need]:
    """The motivation that each member but the Lords needs now, by id. It is never below 1."""
    field = scratch_field(rulebook, roster, Dice(0), facts)
    amounts: dict[str, int] = {}
    effects: dict[str, list[str]] = {}
    for id, member in field.fighters.items():
        need, effects[id] = member.kit.species.cost, []
        if "upkeep" in member.sheet.rules and (modifiers := weigh(member, member.sheet.rules["upkeep"])):
            need = modified(need, "need", modifiers)
            effects[id] = [each.effect for each in modifiers if (each.operation, each.value) != ("add", 0)]
        amounts[id] = max(1, need)
    rates = {each.id: 0 if field.fighters[each.id].is_lord else each.rate for each in roster}
    claims = claims_in(field.dungeon)
    claimants = {each for offer in claims.values() for qualified in offer.values() for each in qualified}
    for lucky, cut, effect in list(share_out(field.dungeon, claims, amounts, rates)):
        amounts[lucky.id] -= cut
        effects[lucky.id].append(effect)
    return {
        id: _need(amounts[id], member.kit.species.cost, member in claimants, *effects[id])
        for id, member in field.fighters.items()
        if not member.is_lord
    }


@lru_cache(maxsize=1024)
def _need(amount: int, cost: int, claimant: bool, *effects: str) -> Need:
    """An army of hundreds has only a few different needs."""
    return Need(
        amount=amount, discount=cost - amount, effects=tuple(dict.fromkeys(effects)), claimant=claimant
    )


def feuds(rulebook: Rulebook, roster: Sequence[Member]) -> tuple[Feud, ...]:
    """Who in this army hates which of its minions."""
    compiled = _compiled_rules(Same(rulebook))
    members = [(each, compiled.kit(each, "dungeon")) for each in roster]
    # Two of each kit are enough to tell whether a hater has anyone to hate but itself.
    samples = [
        *{kit: (each, kit) for each, kit in reversed(members)}.values(),
        *{kit: (each, kit) for each, kit in members}.values(),
    ]
    found = (
        Feud(hater=hater.species, hated=other.species, effect=effect, lord=hater.id if kit.is_lord else None)
        for hater, kit in members
        if _PEACEABLE not in kit.tags
        for effect, subject in kit.hatreds
        for other, theirs in samples
        if other is not hater and not theirs.is_lord and not subject.isdisjoint(theirs.tags)
    )
    return tuple(dict.fromkeys(found))
