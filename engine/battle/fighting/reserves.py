"""Those who are kept out of the line: reserves, those for whom a narrow field has no room, and crews."""

from typing import TYPE_CHECKING

from engine.battle.fighting import movement
from engine.battle.log import Crewed, Narrowed, Waited
from engine.battle.outcome import Reservist
from engine.battle.setup.muster import FRONT, REAR
from engine.battle.state import ranks

if TYPE_CHECKING:
    from engine.battle.state.field import Field
    from engine.battle.state.fighter import Fighter


def hold_back(fighter: "Fighter", rounds: int | None, effect: str) -> None:
    """Puts a fighter in reserve.

    Before the battle anyone can be, and later only one who is free to fall back.
    """
    field, leader = fighter.field, fighter.mount or fighter
    if not fighter.is_up or leader.id in field.reserves or (rounds is not None and rounds < 1):
        return
    why = "at_the_edge" if fighter.rank == REAR else field.round and ranks.held_by(fighter, back=True)
    if why:
        movement.hinder(fighter, why, effect)
    else:
        _withdraw(leader, None if rounds is None else field.round + rounds, effect)


def narrow(host: ranks.SideRanks, width: int, effect: str) -> None:
    """The first in each rank stay. Of two widths the lesser holds."""
    field = host.field
    if width < 1 or (host.width and host.width <= width):
        return
    host.width = width
    if field.log is not None:
        field.log.append(Narrowed(side=host.side, width=width, effect=effect))
    for rank in range(FRONT, REAR):
        taken = 0
        for fighter in [each for each in host.ranks[rank] if each.room and not each.kit.is_object]:
            if taken and taken + fighter.room > width:
                _withdraw(fighter, field.round, effect)
            else:
                taken += fighter.room


def _withdraw(leader: "Fighter", after: int | None, effect: str) -> None:
    leader.field.reserves[leader.id] = Reservist(rank=leader.rank, after=after, effect=effect)
    leader.holds_back = True
    movement.shift(leader, REAR, effect, "reserve")


def bring_up(field: "Field") -> None:
    """Between rounds, those whose time has come take their places, and so do all of a side that is broken."""
    broken = [host for host in (field.dungeon, field.enemy) if not host.fighting]
    breached = [host for host in (field.dungeon, field.enemy) if not host.ranks[FRONT]]
    for id, waiting in list(field.reserves.items()):
        fighter = field.fighters[id]
        if fighter.fate != "standing" or fighter.rank != REAR:
            del field.reserves[id]
            continue
        is_due = fighter.host in breached if waiting.after is None else waiting.after <= field.round
        # A side is not beaten while it has reserves, even if the helpless take up all the room.
        is_needed = not fighter.host.fighting
        if is_needed or ((is_due or fighter.host in broken) and ranks.has_room(fighter, waiting.rank)):
            del field.reserves[id]
            fighter.holds_back = False
            movement.shift(fighter, waiting.rank, waiting.effect, "return")


def hands(user: "Fighter") -> list["Fighter"]:
    """The minions in the line who are not yet in a crew."""
    crews = user.field.crews
    return [
        each
        for each in user.host.present()
        if each.holds_field and not each.is_lord and each is not user and each.id not in crews
    ]


def call_crew(user: "Fighter", fit: list["Fighter"], size: int, effect: str) -> None:
    """The lowliest go, and of those the nearest."""
    field = user.field
    for hand in sorted(fit, key=lambda it: (it.tier, abs(it.rank - user.rank), it.level))[:size]:
        field.crews[hand.id] = effect
        if field.log is not None:
            field.log.append(Crewed(who=hand.id, effect=effect))


def relieve_crews(field: "Field") -> dict[str, str]:
    """As a round begins, returns the crews who spend it on their work: the effect's id by fighter."""
    busy, field.crews = field.crews, {}
    if field.log is not None:
        for id, effect in busy.items():
            if field.fighters[id].fate == "standing":
                field.log.append(Waited(who=id, effect=effect))
    return busy
