"""Movement: stepping between ranks, changing places, dismounting, leaving the field, and closing up."""

from typing import TYPE_CHECKING

from engine.battle.fighting import harm, statuses
from engine.battle.fighting.attack import attack
from engine.battle.log import ClosedUp, Dismounted, Fled, Hindered, Hindrance, Manoeuvre, Moved
from engine.battle.setup.muster import FRONT, LAST_LINE, REAR
from engine.battle.state import ranks
from engine.battle.state.sheet import ELUSIVE
from engine.battle.tactics.targets import marked
from engine.effects.context import Blow
from engine.effects.interpreter import fire

if TYPE_CHECKING:
    from engine.battle.state.fighter import Fighter


def step(
    fighter: "Fighter",
    direction: ranks.Direction,
    effect: str | None = None,
    forced: bool = False,
    explained: bool = False,
) -> bool:
    """Tries the step if it is legal. If it is an effect's, or is to be `explained`, the log says why not."""
    rank = ranks.destination(fighter, direction, forced)
    if rank is None:
        if (effect or explained) and fighter.field.log is not None:
            hinder(fighter, ranks.why_no_step(fighter, direction, forced), effect)
        return False
    if "stepping" in fighter.sheet.rules and not forced and fire(fighter, "stepping"):
        # What that set off may have felled it, held it, or filled the place.
        if fighter.is_up and (rank := ranks.destination(fighter, direction, forced)) is None:
            hinder(fighter, ranks.why_no_step(fighter, direction, forced), effect)
        if rank is None or not fighter.is_up:
            return True
    _react(shift(fighter, rank, effect), effect)
    return True


def swap(first: "Fighter", second: "Fighter", effect: str) -> None:
    if not (first.is_up and second.is_up):
        return
    moves = (first, second.rank), (second, first.rank)
    if first.host is not second.host or first.rank == second.rank:
        hinder(first, "same_rank" if first.host is second.host else "other_side", effect)
    elif _are_legal(moves, effect):
        _react(
            tuple(each for fighter, rank in moves for each in shift(fighter, rank, effect, "swap")), effect
        )


def reshuffle(fighter: "Fighter", same_size: bool, effect: str) -> None:
    """Swaps a fighter with one of its side, from the fighting rank farthest from its own that has one."""
    others = [
        each
        for each in fighter.host.present()
        if each.rank not in (fighter.rank, REAR)
        and not each.kit.is_object
        and (not same_size or each.sheet.size == fighter.sheet.size)
    ]
    if not others:
        hinder(fighter, "same_rank", effect)
        return
    farthest = max(others, key=lambda each: abs(each.rank - fighter.rank)).rank
    swap(fighter, fighter.field.dice.pick([each for each in others if each.rank == farthest]), effect)


def place(fighter: "Fighter", rank: int, effect: str) -> None:
    rank = max(FRONT, min(rank, REAR))
    if fighter.rank == rank:
        hinder(fighter, "same_rank", effect)
    elif fighter.is_up and _are_legal(((fighter, rank),), effect):
        _react(shift(fighter, rank, effect, "drag"), effect)


def _are_legal(moves: tuple[tuple["Fighter", int], ...], effect: str) -> bool:
    """If they are not, the log says why."""
    for fighter, rank in moves:
        if why := ranks.held_by(fighter, back=rank > fighter.rank):
            hinder(fighter, why, effect)
            return False
    first = moves[0][0]
    if why := ranks.bar_to(first.host, *moves):
        hinder(first, why, effect)
    return not why


def dismount(fighter: "Fighter", effect: str) -> None:
    """Riders stay in the rank whatever its size, as when their mount falls, and lose what the mount gave."""
    mount = fighter.mount or fighter
    riders = (fighter,) if fighter.mount else fighter.riders
    if not riders:
        hinder(fighter, "on_foot", effect)
    for rider in riders:
        mount.riders, rider.mount = tuple(each for each in mount.riders if each is not rider), None
        if (log := rider.field.log) is not None:
            log.append(Dismounted(who=rider.id, effect=effect))
        rider.refresh()
        statuses.release(rider, mount)


def shift(
    fighter: "Fighter", rank: int, effect: str | None, how: Manoeuvre | None = None
) -> tuple["Fighter", ...]:
    """Moves it with its mount or riders, unchecked, and returns them all."""
    movers = fighter.with_mount
    for each in movers:
        if (log := each.field.log) is not None:
            log.append(Moved(who=each.id, from_rank=each.rank, to_rank=rank, effect=effect, how=how))
        _transfer(each, rank)
    return movers


def hinder(fighter: "Fighter", why: Hindrance, effect: str | None) -> None:
    if (log := fighter.field.log) is not None and fighter.fate == "standing":
        log.append(Hindered(who=fighter.id, why=why, effect=effect))


def _react(movers: tuple["Fighter", ...], effect: str | None) -> None:
    field = movers[0].field
    if "moved" in field.compiled.triggers:
        for mover in movers:
            if mover.is_up:
                fire(mover, "moved")
    if "foe_moved" in field.compiled.triggers:
        for mover in movers:
            watchers = mover.host.foe.present()
            if effect and not field.chain.afford(mover, effect, len(watchers)):
                return
            for watcher in watchers:
                if "foe_moved" in watcher.sheet.rules and watcher.is_up and mover.is_up:
                    fire(watcher, "foe_moved", Blow(watcher, mover, watcher.sheet.damage_type))


def leave(fighter: "Fighter", effect: str | None = None) -> bool:
    """Runs, unless it cannot move. Whoever survives the free attacks is gone."""
    runners = list(fighter.with_mount)
    if not all(runner.is_up for runner in runners):
        return False
    if why := ranks.held_by(fighter, back=True):
        if effect or why == "steadfast":
            hinder(fighter, why, effect)
        return False
    field = fighter.field
    if "leaving" in field.compiled.triggers:
        runners = fire_leaving(runners)
        if runners and (why := ranks.held_by(runners[0], back=True)):
            hinder(runners[0], why, effect)
            return True
    if runners and fighter.rank != REAR and ELUSIVE not in fighter.sheet.tags:
        others, field.runners = field.runners, runners
        runners = _run_the_gauntlet(runners)
        field.runners = others
    for runner in runners:
        _go(runner, effect)
    for runner in runners:
        fire(runner, "fled")
    return True


def fire_leaving(runners: list["Fighter"]) -> list["Fighter"]:
    """Fires the runners' `leaving` clauses, and returns those who are still up."""
    for runner in runners:
        if runner.is_up:
            fire(runner, "leaving")
    return [each for each in runners if each.is_up]


def vanish(fighter: "Fighter", effect: str) -> None:
    """Gone alone and at once, whatever holds it."""
    if fighter.is_up:
        _go(fighter, effect)
        harm.cut_ties(fighter)
        fire(fighter, "fled")


def defect(fighter: "Fighter", effect: str) -> None:
    """Leaves its side for the other, which is no flight to anything that waits for one."""
    _go(fighter, effect, turned=True)
    harm.cut_ties(fighter)


def _go(runner: "Fighter", effect: str | None, turned: bool | None = None) -> None:
    runner.fate = "fled"
    runner.host.remove(runner)
    if (log := runner.field.log) is not None:
        log.append(Fled(who=runner.id, rank=runner.rank, effect=effect, turned=turned))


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
