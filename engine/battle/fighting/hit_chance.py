"""Hit chances: the roll that one fighter needs against another, and the damage of each face."""

from statistics import fmean
from typing import TYPE_CHECKING

from engine.effects.context import Blow
from engine.effects.interpreter import may_fire, weigh
from engine.effects.modifiers import Modifier, modified

if TYPE_CHECKING:
    from engine.battle.state.fighter import Fighter

_ON_ROLLING = frozenset(("hit_rolled", "missed"))
_ON_BEING_ROLLED_AT = frozenset(("dodged", "hit_taken"))


class HitChance:
    """One attacker's numbers against one victim. It is cached when their two sheets alone decide it."""

    __slots__ = ("answered", "armor", "bonus", "can_hurt", "damage", "eventful", "mean", "modifiers", "needs")

    def __init__(self, attacker: "Fighter", victim: "Fighter") -> None:
        mine, theirs = attacker.sheet, victim.sheet
        blow = Blow(attacker, victim, mine.damage_type)
        situational = weigh(attacker, mine.rules.get("attacking", ()), blow)
        situational += weigh(victim, theirs.rules.get("attacked", ()), blow)
        self.modifiers = mine.hit_modifiers + theirs.armor_modifiers + situational
        self.bonus = modified(0, "hit", mine.hit_modifiers + situational, attacker.field.numbers.bonus_cap)
        # These go on top of the victim's finished armour, so that "its armour counts as 10" means exactly 10.
        self.armor = modified(theirs.armor, "armor", situational)
        self.needs = self.armor - self.bonus
        """The least natural roll that hits."""
        self.eventful = bool(mine.rules.keys() & _ON_ROLLING or theirs.rules.keys() & _ON_BEING_ROLLED_AT)
        """Whether any clause answers the roll to hit."""
        self.answered = "before_damage" in theirs.rules or (
            "struck" in theirs.rules and may_fire(victim, "struck", blow)
        )
        """Whether any of the victim's clauses may answer the damage."""
        self.damage: dict[int, int] = {}
        """By natural roll, as far as it has been worked out."""
        self.mean: float | None = None
        """The damage of an average attack, once it has been worked out."""
        best = self.damage[mine.damage_die] = reckon(attacker, victim, mine.damage_die)[0]
        self.can_hurt = self.needs <= mine.hit_die and best > 0
        """Whether its best rolls would hit and do damage."""


def odds(attacker: "Fighter", victim: "Fighter") -> HitChance:
    mine, theirs = attacker.sheet, victim.sheet
    found = mine.hit_chances.get(theirs)
    if found is None:
        found = HitChance(attacker, victim)
        if mine.settled_attack and theirs.settled_defence:
            mine.hit_chances[theirs] = found
    return found


def chance_to_hit(attacker: "Fighter", victim: "Fighter") -> float:
    sides = attacker.sheet.hit_die
    return min(max(sides + 1 - odds(attacker, victim).needs, 0), sides) / sides


def mean_damage(attacker: "Fighter", victim: "Fighter") -> float:
    """The mean damage of one attack, misses included."""
    against = odds(attacker, victim)
    if against.mean is None:
        sides = attacker.sheet.damage_die
        # A die of very many sides is sampled.
        faces = range(1, sides + 1, 1 + sides // 20)
        against.mean = chance_to_hit(attacker, victim) * fmean(
            damage_if(attacker, victim, it) for it in faces
        )
    return against.mean


def damage_if(attacker: "Fighter", victim: "Fighter", natural: int) -> int:
    known = attacker.sheet.hit_chances.get(victim.sheet)
    if known is None:
        return reckon(attacker, victim, natural)[0]
    damage = known.damage.get(natural)
    if damage is None:
        damage = known.damage[natural] = reckon(attacker, victim, natural)[0]
    return damage


def reckon(attacker: "Fighter", victim: "Fighter", natural: int) -> tuple[int, tuple[Modifier, ...]]:
    """The damage for this natural roll, and the modifiers behind it."""
    mine, theirs = attacker.sheet, victim.sheet
    blow = Blow(attacker, victim, mine.damage_type)
    blow.natural = natural
    modifiers = mine.damage_modifiers
    if "dealing_damage" in mine.rules:
        modifiers += weigh(attacker, mine.rules["dealing_damage"], blow)
    if "taking_damage" in theirs.rules:
        modifiers += weigh(victim, theirs.rules["taking_damage"], blow)
    return max(0, modified(natural, "damage", modifiers, attacker.field.numbers.bonus_cap)), modifiers


def is_chance_to_kill(attacker: "Fighter", victim: "Fighter") -> bool:
    """Whether a thrifty attacker sees a kill here: a middling roll, 4 on a d6, would do it."""
    return (
        attacker.policy == "thrifty"
        and damage_if(attacker, victim, attacker.sheet.damage_die // 2 + 1) >= victim.hp
    )
