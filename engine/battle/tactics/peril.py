"""Judges whether the blows of one round may well bring a Lord down."""

from math import sqrt

from engine.battle.fighting.hit_chance import damage_if, odds
from engine.battle.setup.muster import REAR
from engine.battle.state.fighter import Fighter


def in_peril(lord: Fighter) -> bool:
    """Whether a bad round, some deviations above the enemies' mean damage, takes all the Lord's HP."""
    host, mean, variance = lord.host, 0.0, 0.0
    known: dict[object, tuple[float, float]] = {}
    for enemy in host.foe.present():
        if (alike := (enemy.sheet, enemy.rank, enemy.dice > 0)) not in known:
            known[alike] = _one_attack(enemy, lord)
        attacks = enemy.sheet.attacks + max(0, min(enemy.dice, enemy.tier - 1))
        mean += attacks * known[alike][0]
        variance += attacks * known[alike][1]
    return mean + lord.field.numbers.peril_deviations * sqrt(max(0.0, variance)) >= lord.hp


def _one_attack(enemy: Fighter, lord: Fighter) -> tuple[float, float]:
    """The mean and variance of what the Lord loses to an attack that may go at anyone in reach."""
    sheet = enemy.sheet
    targets = lord.host.exposed(sheet.reach - 1 - enemy.host.screens[enemy.rank])
    if enemy.rank == REAR or lord not in targets:
        return 0.0, 0.0
    if any(aim.at == "lords" for aim in enemy.conduct.targets or ()):
        targets = [each for each in targets if each.is_lord]
    hits = min(1.0, max(0.0, (sheet.hit_die + 1 - odds(enemy, lord).needs) / sheet.hit_die))
    if enemy.dice > 0:
        hits += (1 - hits) * hits  # a miss may be rerolled
    faces = [damage_if(enemy, lord, face) for face in range(1, sheet.damage_die + 1)]
    chance = hits / len(targets) / len(faces)
    mean = chance * sum(faces)
    return mean, chance * sum(damage * damage for damage in faces) - mean * mean
