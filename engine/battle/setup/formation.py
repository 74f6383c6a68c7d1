"""The automatic formation: checks what players have pinned, and places everyone else."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from operator import gt

from engine.battle.setup.muster import FRONT, LAST_LINE, REAR, Army, Combatant, Side
from engine.battle.state.field import Field
from engine.battle.state.kit import CompiledRules, Kit
from engine.battle.state.ranks import breaches
from engine.refusal import Refusal
from engine.rulebook import Rulebook

CARRIER = "carrier"
"""The tag of a fighter that can be ridden."""

SECOND = 2


def arrange(rulebook: Rulebook, army: Army) -> Army:
    """The army with everyone in a rank. It refuses only if no placing of the rest makes the pins legal."""
    return draw_up(CompiledRules(rulebook), army, "dungeon", screens_rear=True)


def rearrange(rulebook: Rulebook, army: Army, compiled: CompiledRules | None = None) -> Army:
    """Arranges an army, letting illegal pins give way: riders dismount, and crowded ranks spill forward."""
    return draw_up(compiled or CompiledRules(rulebook), army, "dungeon", forgiving=True, screens_rear=True)


@dataclass(eq=False)
class _Unit:
    """A fighter on foot, or a mount with its riders."""

    leader: Combatant
    kit: Kit
    room: list[int]
    """Its size in each rank, which a stance can make differ."""
    reach: int
    """With its effects, so that one who spits stands with the archers."""
    pin: int | None
    spare_load: int
    rank: int = FRONT
    riders: list[Combatant] = field(default_factory=list)


def draw_up(
    compiled: CompiledRules, army: Army, side: Side, forgiving: bool = False, screens_rear: bool = False
) -> Army:
    """Gives each of an army's combatants a rank.

    With `screens_rear` the size rule binds rank 4 too, as it does when Lords deploy their army.
    """
    if len(army.combatants) > compiled.numbers.largest_side:
        raise Refusal("side_too_large", count=len(army.combatants), limit=compiled.numbers.largest_side)
    units = _units(compiled, army, side, forgiving)
    if screens_rear:
        _screen_rear(units, forgiving)
    _honour_pins(units, forgiving)
    if army.mounts_up:
        units = _mount_up(units)
    _shelter(units)
    places: dict[str, dict[str, object]] = {}
    for unit in units:
        places[unit.leader.id] = {"rank": unit.rank, "rides": None}
        places |= {rider.id: {"rank": unit.rank, "rides": unit.leader.id} for rider in unit.riders}
    placed = tuple(
        each
        if places[each.id] == {"rank": each.rank, "rides": each.rides}
        else each.model_copy(update=places[each.id])
        for each in army.combatants
    )
    return army.model_copy(update={"combatants": placed})


def _units(compiled: CompiledRules, army: Army, side: Side, forgiving: bool) -> list[_Unit]:
    units: dict[str, _Unit] = {}
    for each in army.combatants:
        if each.id in units:
            raise Refusal("duplicate_combatant", who=each.id)
        kit = compiled.kit(each, side)
        load = kit.species.size if CARRIER in kit.tags else 0
        units[each.id] = _Unit(each, kit, *_measure(kit, army, side, each), each.rank, load)
    seated = set()
    for rider in units.values():
        if rider.leader.rides is None:
            continue
        try:
            _seat(rider, units.get(rider.leader.rides), forgiving)
            seated.add(rider)
        except Refusal:
            if not forgiving:
                raise
    return [unit for unit in units.values() if unit not in seated]


def _measure(kit: Kit, army: Army, side: Side, combatant: Combatant) -> tuple[list[int], int]:
    """Its room and reach, found by standing it in each rank of an empty field, where its traits speak."""
    if not any(rule.trigger in ("always", "stance") for rule in kit.rules):
        return [kit.species.size] * (REAR + 1), kit.compiled.numbers.reach[kit.weapon.reach]
    parade = Field.parade(kit.compiled)
    fighter = parade.enlist(combatant, parade.host(side))
    fighter.follow(army.orders_of(combatant))
    room = [0]
    for rank in range(FRONT, REAR + 1):
        fighter.host.remove(fighter)
        fighter.host.add(fighter, rank)
        fighter.take_stance()
        room.append(fighter.sheet.size)
    return room, fighter.sheet.reach


def _seat(rider: _Unit, mount: _Unit | None, forgiving: bool) -> None:
    facts = {"rider": rider.leader.id, "mount": rider.leader.rides}
    if mount is None:
        raise Refusal("unknown_mount", **facts)
    if CARRIER not in mount.kit.tags:
        raise Refusal("not_a_mount", **facts)
    if CARRIER in rider.kit.tags:
        raise Refusal("mount_cannot_ride", **facts)
    size, capacity = rider.kit.species.size, mount.kit.species.size
    if size > mount.spare_load:
        raise Refusal("mount_overloaded", **facts, load=capacity - mount.spare_load + size, size=capacity)
    if rider.pin and mount.pin and rider.pin != mount.pin and not forgiving:
        raise Refusal("rider_apart", **facts, rider_rank=rider.pin, mount_rank=mount.pin)
    mount.pin = mount.pin or rider.pin
    mount.spare_load -= size
    mount.riders.append(rider.leader)


def _sizes(units: Sequence[_Unit]) -> list[int]:
    sizes = [0] * (REAR + 1)
    for unit in units:
        sizes[unit.rank] += unit.room[unit.rank]
    return sizes


def _screen_rear(units: list[_Unit], forgiving: bool) -> None:
    """Pins to rank 3 the least that rank 4 needs ahead of it. Forgiven, fugitives give way instead."""
    while fugitives := [unit for unit in units if unit.pin == REAR and unit.room[REAR]]:
        size = sum(unit.room[REAR] for unit in fugitives)
        ahead = sum(unit.room[LAST_LINE] for unit in units if unit.pin == LAST_LINE)
        if size <= ahead and not forgiving:
            return
        free = sorted((unit for unit in units if unit.pin is None), key=_wish_for_shelter)
        screen = _just_enough(free, max(0, size - ahead), LAST_LINE)
        if ahead + sum(unit.room[LAST_LINE] for unit in screen) >= size:
            trial = [replace(unit, pin=LAST_LINE if unit in screen else unit.pin) for unit in units]
            with suppress(Refusal):
                _honour_pins(trial, forgiving=False)
                for unit in screen:
                    unit.pin = LAST_LINE
                return
        if not forgiving:
            raise Refusal("rank_too_wide", rank=REAR, size=size, size_ahead=ahead)
        max(fugitives, key=_wish_for_shelter).pin = LAST_LINE


def _honour_pins(units: list[_Unit], forgiving: bool) -> None:
    """Puts the free in front, but for the least that rank 2 needs to screen a pinned rank 3."""
    while True:
        for unit in units:
            unit.rank = unit.pin or FRONT
        free = sorted((unit for unit in units if unit.pin is None), key=_wish_for_shelter)
        for unit in _just_enough(free, breaches(_sizes(units))[1], SECOND):
            unit.rank = SECOND
        sizes = _sizes(units)
        if breaches(sizes) == (0, 0):
            return
        rank = LAST_LINE if sizes[LAST_LINE] > sizes[SECOND] else SECOND
        if not forgiving:
            raise Refusal("rank_too_wide", rank=rank, size=sizes[rank], size_ahead=sizes[rank - 1])
        # Rank 2 may be crowded only because it has to screen rank 3.
        pinned = [unit for unit in units if unit.pin in (SECOND, LAST_LINE) and unit.room[unit.rank]]
        crowded = LAST_LINE if sizes[LAST_LINE] >= sizes[SECOND] else SECOND
        unit = max(pinned, key=lambda unit: (unit.pin == crowded, _wish_for_shelter(unit)))
        unit.pin = unit.rank - 1


def _just_enough(units: list[_Unit], wanted: int, rank: int) -> list[_Unit]:
    """The smallest total size that reaches `wanted`, from the earliest units; all of them if none does."""
    if not wanted:
        return []
    ways: dict[int, list[_Unit]] = {0: []}
    for unit in units:
        for total in [total for total in ways if total < wanted and total + unit.room[rank] not in ways]:
            ways[total + unit.room[rank]] = [*ways[total], unit]
        if wanted in ways:
            break
    return ways[min((total for total in ways if total >= wanted), default=max(ways))]


def _wish_for_shelter(unit: _Unit) -> tuple[int, int]:
    """Sorts first those who lose least by standing behind: the longest reach, then the frailest."""
    return -unit.reach, unit.kit.species.max_hp(unit.leader.level)


def _mount_up(units: list[_Unit]) -> list[_Unit]:
    """Seats the strongest of those who hold a hand weapon. Lords ride only when they ask to."""
    mounts = [unit for unit in units if unit.spare_load and unit.rank < LAST_LINE]
    walkers = [
        unit
        for unit in units
        if unit.pin is None
        and CARRIER not in unit.kit.tags
        and unit.kit.species.role not in ("lord", "object")
        and unit.reach < LAST_LINE
        and not unit.kit.weapon.natural
    ]
    sizes, seated = _sizes(units), set()
    for walker in sorted(walkers, key=lambda unit: -unit.kit.species.tier):
        size = walker.kit.species.size
        mount = next((mount for mount in mounts if mount.spare_load >= size), None)
        if mount and _try_move(walker, REAR, sizes):
            mount.spare_load -= size
            mount.riders.append(walker.leader)
            seated.add(walker)
    return [unit for unit in units if unit not in seated]


def _shelter(units: list[_Unit]) -> None:
    """Sends shooters as far back as the size rule lets them go, and only then polearms to rank 2."""
    sizes = _sizes(units)
    free = sorted((unit for unit in units if unit.pin is None), key=_wish_for_shelter)
    shooters = [unit for unit in free if unit.reach >= LAST_LINE]
    polearms = [unit for unit in free if unit.reach == SECOND]
    unshrunk = [sum(max(unit.room) for unit in units if unit.rank == rank) for rank in range(REAR + 1)]

    def move(unit: _Unit, rank: int) -> bool:
        """It must fit at full size too, or those who can shrink would leave one to take every blow."""
        after = unshrunk.copy()
        after[unit.rank] -= max(unit.room)
        after[rank] += max(unit.room)
        if any(map(gt, breaches(after), breaches(unshrunk))) or not _try_move(unit, rank, sizes):
            return False
        unshrunk[:] = after
        return True

    moved = True
    while moved:  # each move to rank 3 makes room in rank 2, and each move to rank 2 screens more of rank 3
        moves = [move(unit, SECOND) for unit in shooters if unit.rank == FRONT]
        if all(unit.rank != FRONT for unit in shooters):
            moves += [move(unit, SECOND) for unit in polearms if unit.rank == FRONT]
        moves += [move(unit, LAST_LINE) for unit in shooters if unit.rank == SECOND and sizes[SECOND]]
        moved = any(moves)


def _try_move(unit: _Unit, rank: int, sizes: list[int]) -> bool:
    """Moves it, and keeps `sizes` in step, unless that breaks the size rule or empties the front."""
    after = sizes.copy()
    after[unit.rank] -= unit.room[unit.rank]
    after[rank] += unit.room[rank]
    if breaches(after) != (0, 0) or not after[FRONT]:
        return False
    unit.rank, sizes[:] = rank, after
    return True
