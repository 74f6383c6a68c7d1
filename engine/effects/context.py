"""The runtime context of a clause. These are plain slotted objects, since a forecast makes millions."""

from typing import TYPE_CHECKING

from engine.effects.modifiers import Modifier

if TYPE_CHECKING:
    from engine.battle.log import Occasion
    from engine.battle.state.fighter import Fighter


class Blow:
    """An attack as it goes through its stages, or harm from an effect."""

    __slots__ = (
        "attacker",
        "captures",
        "damage",
        "damage_type",
        "hit_die",
        "natural",
        "occasion",
        "parried",
        "victim",
        "was_wounded",
    )

    # Set from the roll to hit on.
    captures: bool
    hit_die: int
    parried: bool

    def __init__(
        self,
        attacker: "Fighter",
        victim: "Fighter",
        damage_type: str | None,
        occasion: "Occasion" = "action",
    ) -> None:
        self.attacker = attacker
        self.victim = victim
        self.damage_type = damage_type
        self.occasion = occasion
        self.was_wounded = victim.hp < victim.max_hp
        self.natural = 0
        self.damage = 0


class ClauseContext:
    """One clause being tried for one holder.

    Only `me` is always set. A clause that would read another slot where it is unset does not compile.
    """

    __slots__ = ("blow", "chosen", "me", "modifiers", "picked", "results")

    blow: Blow
    chosen: "Fighter"
    modifiers: list[Modifier]
    picked: set["Fighter"]
    results: dict[str, int]

    def __init__(self, me: "Fighter") -> None:
        self.me = me
