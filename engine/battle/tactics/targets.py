"""Target selection: whom a fighter attacks."""

from collections.abc import Callable

from engine.battle.fighting.hit_chance import odds
from engine.battle.setup.muster import FRONT, REAR
from engine.battle.state.fighter import Fighter
from engine.battle.state.ranks import of_kinds
from engine.battle.tactics.orders import Aim, Choice
from engine.effects.interpreter import fire

HEALER = "healer"
"""The tag that an order to aim at healers looks for."""

# An aim keeps the enemies with the highest score. A test that nobody passes thus keeps them all.
_SCORES: dict[str, Callable[[Fighter, Aim], int]] = {
    "weakest": lambda enemy, _: -enemy.hp,
    "strongest": lambda enemy, _: enemy.hp,
    "nearest": lambda enemy, _: -enemy.rank,
    "farthest": lambda enemy, _: enemy.rank,
    "shooters": lambda enemy, _: enemy.sheet.shoots,
    "healers": lambda enemy, _: HEALER in enemy.sheet.tags,
    "lords": lambda enemy, _: enemy.is_lord,
    "kind": lambda enemy, aim: aim.kind in enemy.sheet.tags and aim.name in (None, enemy.combatant.name),
    "rank": lambda enemy, aim: enemy.rank == aim.rank,
}


def marked(fighter: Fighter) -> tuple[Fighter | None, bool]:
    """Whom its effects point it at, and whether it may attack nobody else."""
    if "aiming" not in fighter.sheet.rules or fighter.rank == REAR:
        return None, False
    marks = fighter.field.marks
    marks.clear()
    fire(fighter, "aiming")
    alive = [mark for mark in marks if mark[0].is_up and mark[0] is not fighter]
    return max(alive, key=lambda mark: mark[1]) if alive else (None, False)


def choose_victim(fighter: Fighter) -> Fighter | None:
    """Effects come before orders, but one that only prefers a victim yields to a Lord's own word."""
    victim, only = marked(fighter)
    return victim if only or (victim and not fighter.named_target()) else choose_target(fighter)


def choose_target(fighter: Fighter) -> Fighter | None:
    """A random enemy in reach: as ordered, then one that it can hurt, then one that it hates."""
    if fighter.rank == REAR:
        return None
    host, sheet = fighter.host, fighter.sheet
    spare = sheet.reach - 1 - host.screens[fighter.rank]
    foe = host.foe
    if spare == 0 and foe.screens[FRONT + 1]:
        enemies = foe.ranks[FRONT]
    else:
        enemies = foe.known_exposed.get(spare) or foe.exposed(spare)
    if not enemies:
        return None
    dice, hated = fighter.field.dice, None
    if fighter.choice and (named := fighter.named_target()) in enemies:
        return named
    if fighter.confused:
        return dice.pick(enemies)
    if fighter.aims:
        for aim in fighter.conduct.spares or ():
            spared = set(_narrow(enemies, aim))
            enemies = [enemy for enemy in enemies if enemy not in spared] or enemies
        for aim in fighter.conduct.targets or ():
            enemies = _narrow(enemies, aim)
        hated = of_kinds(enemies, fighter.kit.hates)
    elif fighter.kit.hates and not fighter.kit.hates.isdisjoint(foe.tags):
        hated = foe.exposed_of_kinds(spare, fighter.kit.hates)
    # The first draw nearly always does, which spares sifting them all.
    enemy = dice.pick(hated or enemies)
    if (sheet.hit_chances.get(enemy.sheet) or odds(fighter, enemy)).can_hurt:
        return enemy
    if len(enemies) == 1:
        return enemy
    vulnerable = (hated and _vulnerable(fighter, hated)) or _vulnerable(fighter, enemies)
    return dice.pick(vulnerable) if vulnerable else enemy


def choose_comrade(fighter: Fighter) -> Fighter | None:
    """The target of one who is turned on its own side: anyone else in the nearest rank that has somebody."""
    others = [each for each in fighter.host.present() if each is not fighter and each.is_up]
    nearest = min((abs(each.rank - fighter.rank) for each in others), default=0)
    near = [each for each in others if abs(each.rank - fighter.rank) == nearest]
    return fighter.field.dice.pick(near) if near else None


def aimed(lord: Fighter, choice: Choice) -> Choice:
    """A plan for round 1 with its target picked: of those who fit, the nearest and then the weakest."""
    if choice.aim is None:
        return choice
    host, effect = lord.host, lord.field.compiled.rulebook.effects.get(choice.ability or "")
    if effect:
        among = (host if HEALER in effect.tags else host.foe).present()
    else:
        among = host.foe.exposed(lord.sheet.reach - 1 - host.screens[lord.rank])
    if choice.aim.at in ("kind", "shooters", "healers"):
        among = [each for each in among if _SCORES[choice.aim.at](each, choice.aim)]
    target = min(_narrow(among, choice.aim), key=lambda it: (it.rank, it.hp)) if among else None
    return choice.model_copy(update={"target": target and target.id})


def _narrow(enemies: list[Fighter], aim: Aim) -> list[Fighter]:
    score = _SCORES[aim.at]
    scores = [score(enemy, aim) for enemy in enemies]
    best = max(scores)
    return [enemy for enemy, its in zip(enemies, scores, strict=True) if its == best]


def _vulnerable(fighter: Fighter, enemies: list[Fighter]) -> list[Fighter]:
    known, vulnerable = fighter.sheet.hit_chances, []
    for enemy in enemies:
        if (known.get(enemy.sheet) or odds(fighter, enemy)).can_hurt:
            vulnerable.append(enemy)
    return vulnerable
