"""Conversion between a running field and its saved snapshot."""

from typing import Any

from engine.battle.fighting import statuses
from engine.battle.outcome import BattleSnapshot, Post, Record, SavedFighter, SavedStatus
from engine.battle.setup.deployment import seat
from engine.battle.state.field import Field
from engine.battle.state.fighter import ActiveStatus, Fighter
from engine.battle.state.kit import CompiledRules
from engine.dice import Dice


def post(fighter: Fighter) -> Post:
    return Post(**_post(fighter))


def record(fighter: Fighter) -> Record:
    return Record(**_record(fighter))


def _post(fighter: Fighter) -> dict[str, Any]:
    return {
        "id": fighter.id,
        "side": fighter.host.side,
        "species": fighter.combatant.species,
        "level": fighter.level,
        "rank": fighter.rank,
        "rides": fighter.mount.id if fighter.mount else None,
        "hp": fighter.hp,
        "max_hp": fighter.max_hp,
        "dice": fighter.dice,
    }


def _record(fighter: Fighter) -> dict[str, Any]:
    compiled = fighter.field.compiled
    return _post(fighter) | {
        "fate": fighter.fate,
        "dice_spent": fighter.kit.vigour(fighter.level)[1] - fighter.dice,
        "statuses": {
            id: active.stacks
            for id, active in fighter.statuses.items()
            if compiled.status(id).status.lasts == "day"
        },
        "kills": fighter.kills,
        "damage": fighter.damage,
        "rose": fighter.rose_in is not None,
        "summoned": fighter.combatant.summoned,
    }


def save_fighters(field: Field) -> tuple[SavedFighter, ...]:
    # The order within a rank decides whom a given roll of the dice picks, so it is kept.
    gone = [fighter for fighter in field.fighters.values() if fighter.fate != "standing"]
    return tuple(_save(fighter) for fighter in (*field.dungeon.present(), *field.enemy.present(), *gone))


def _save(fighter: Fighter) -> SavedFighter:
    told = fighter.host.army.orders_of(fighter.combatant)
    return SavedFighter(
        **_record(fighter),
        borne=tuple(
            SavedStatus(id=id, source=it.source.id, stacks=it.stacks, hp=it.hp, activations=it.activations)
            for id, it in fighter.statuses.items()
        ),
        stance=fighter.stance,
        holds_back=fighter.holds_back,
        confused=fighter.confused,
        old_orders=None if fighter.orders == told else fighter.orders,
        choice=fighter.choice,
    )


def restore_field(compiled: CompiledRules, snapshot: BattleSnapshot, dice: Dice, log: bool) -> Field:
    field = Field(compiled, snapshot.muster, dice, log)
    field.round, field.attacks, field.order_changes = snapshot.round, snapshot.attacks, snapshot.order_changes
    field.blood_seen, field.tallies = snapshot.blood_seen, dict(snapshot.tallies)
    field.day_tallies, field.lasting_tallies = dict(snapshot.day_tallies), dict(snapshot.lasting_tallies)
    field.spent, field.winner = dict(snapshot.spent), snapshot.winner
    field.chain.work.update(snapshot.work)
    field.reserves, field.crews = dict(snapshot.reserves), dict(snapshot.crews)
    field.tempers = dict(snapshot.tempers)
    for side, width in snapshot.widths.items():
        field.host(side).width = width
    for host in (field.dungeon, field.enemy):
        for combatant in host.army.combatants:
            field.enlist(combatant, host)
    for side, combatant in snapshot.summoned:
        field.enlist(combatant, field.host(side))
    for saved in snapshot.fighters:
        _restore(field.fighters[saved.id], saved)
    for saved in snapshot.fighters:
        fighter = field.fighters[saved.id]
        for it in saved.borne:
            statuses.lay_on(
                fighter, it.id, ActiveStatus(field.find(it.source), it.stacks, it.hp, it.activations)
            )
    riding = {saved.id: saved.rides for saved in snapshot.fighters}
    for fighter in field.fighters.values():
        if mount := riding[fighter.id]:
            seat(fighter, field.fighters[mount])
    field.corpses = [field.fighters[id] for id in snapshot.corpses]
    return field


def _restore(fighter: Fighter, saved: SavedFighter) -> None:
    host = fighter.host
    host.remove(fighter)
    fighter.rank, fighter.fate = saved.rank, saved.fate
    if saved.fate == "standing":
        host.add(fighter, saved.rank)
    fighter.level, fighter.hp, fighter.max_hp, fighter.dice = saved.level, saved.hp, saved.max_hp, saved.dice
    fighter.kills, fighter.damage = saved.kills, saved.damage
    fighter.rose_in = fighter.field.round if saved.rose else None
    fighter.holds_back, fighter.confused, fighter.choice = saved.holds_back, saved.confused, saved.choice
    fighter.obey(saved.old_orders or host.army.orders_of(fighter.combatant))
    fighter.stance = saved.stance
    fighter.refresh()
