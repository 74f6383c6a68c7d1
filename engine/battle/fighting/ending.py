"""The end of a battle: who has won, and what becomes of the losers."""

from engine.battle.fighting import harm, movement
from engine.battle.log import Ended, Fled
from engine.battle.state.field import Field
from engine.battle.state.ranks import SideRanks
from engine.battle.state.sheet import HELPLESS


def judge(field: Field) -> None:
    """A side with nobody able to fight in ranks 1–3 loses."""
    holding = [host for host in (field.dungeon, field.enemy) if host.fighting]
    out_of_time = len(holding) == 2
    if out_of_time and field.round < field.numbers.last_round:
        return
    if not out_of_time and "leaving" in field.compiled.triggers:
        for host in (field.dungeon, field.enemy):
            if not host.fighting:
                movement.fire_leaving([each for each in host.present() if not each.sheet.helpless])
        holding = [host for host in holding if host.fighting]
    field.winner = holding[0].side if len(holding) == 1 else "draw"
    for host in (field.dungeon, field.enemy):
        if host not in holding:
            _give_way(host, beaten=bool(holding))
    if field.log is not None:
        field.log.append(Ended(winner=field.winner, out_of_time=out_of_time))
    field.announce("battle_over")


def _give_way(host: SideRanks, beaten: bool) -> None:
    """Its rank 4 escapes, its objects stay where they are, and the helpless are at the winner's mercy."""
    field = host.field
    for fighter in host.present():
        if fighter.kit.is_object:
            continue
        if beaten and fighter.sheet.helpless:
            holds = (
                it for id, it in fighter.statuses.items() if HELPLESS in field.compiled.status(id).status.tags
            )
            captor = next((active.source for active in holds), host.foe.fighters[0])
            # A captor of the victim's own side, or the Dungeon itself, has no orders for it.
            victor = captor if captor in host.foe.fighters else host.foe.fighters[0]
            harm.strike_down(fighter, captor, None, victor.captures(fighter))
        else:
            fighter.fate = "fled"
            host.remove(fighter)
            if field.log is not None:
                field.log.append(Fled(who=fighter.id, rank=fighter.rank))
