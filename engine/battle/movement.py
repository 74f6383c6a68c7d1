"""Movement: stepping between ranks, leaving the field, and closing up."""

from typing import TYPE_CHECKING

from engine.battle import harm, ranks
from engine.battle.attack import attack
from engine.battle.log import ClosedUp, Fled, Moved
from engine.battle.muster import FRONT, LAST_LINE, REAR
from engine.battle.targets import marked
from engine.effects.interpreter import fire

if TYPE_CHECKING:
    from engine.battle.fighter import Fighter


def step(
    fighter: "Fighter", direction: ranks.Direction, effect: str | None = None, forced: bool = False
) -> bool:
    """Makes the step if it is legal. A mount and its riders go together."""
    rank = ranks.destination(fighter, direction, forced)
    if rank is None:
        return False
    for each in fighter.with_mount:
        if (log := each.field.log) is not None:
            log.append(Moved(who=each.id, from_rank=each.rank, to_rank=rank, effect=effect))
        _transfer(each, rank)
    return True


def leave(fighter: "Fighter", effect: str | None = None) -> bool:
    """Runs, unless it cannot move. Whoever survives the free attacks is gone."""
    runners = list(fighter.with_mount)
    if not all(runner.is_up for runner in runners) or not ranks.can_move(fighter):
        return False
    if fighter.rank != REAR:
        runners = _run_the_gauntlet(runners)
    for runner in runners:
        _go(runner, effect)
    for runner in runners:
        fire(runner, "fled")
    return True


def vanish(fighter: "Fighter", effect: str) -> None:
    """Gone alone and at once, whatever holds it."""
    if fighter.is_up:
        _go(fighter, effect)
        harm.cut_ties(fighter)
        fire(fighter, "fled")


def _go(runner: "Fighter", effect: str | None) -> None:
    runner.fate = "fled"
    runner.host.remove(runner)
    if (log := runner.field.log) is not None:
        log.append(Fled(who=runner.id, rank=runner.rank, effect=effect))


def _run_the_gauntlet(runners: list["Fighter"]) -> list["Fighter"]:
    """Each enemy in reach gets one attack. One who falls and rises is a new creature, and stays."""
    host, rank = runners[0].host, runners[0].rank
    for enemy in host.foe.present():
        if not enemy.is_up or _just_rose(enemy) or enemy.sheet.attacks < 1:
            continue
        if ranks.spare_reach(enemy) >= host.screens[rank] and not marked(enemy)[1]:
            runner = host.field.dice.pick(runners)
            attack(enemy, runner, "free", enemy.captures(runner))
            runners = [each for each in runners if each.is_up and not _just_rose(each)]
            if not runners:
                break
    return runners


def _just_rose(fighter: "Fighter") -> bool:
    return fighter.rose_in == fighter.field.round


def close_up(host: ranks.SideRanks) -> None:
    lines = host.ranks
    if lines[FRONT] and (lines[FRONT + 1] or not lines[LAST_LINE]):
        return
    vacant = FRONT
    for rank in range(FRONT, REAR):
        if not host.ranks[rank]:
            continue
        if rank != vacant:
            for fighter in host.ranks[rank].copy():
                _transfer(fighter, vacant)
            if host.field.log is not None:
                host.field.log.append(ClosedUp(side=host.side, from_rank=rank, to_rank=vacant))
        vacant += 1


def _transfer(fighter: "Fighter", rank: int) -> None:
    fighter.host.remove(fighter)
    fighter.host.add(fighter, rank)
