"""Adds fighters to a running battle: the summoned, and enemies who are won over."""

from engine.battle.fighting import movement, statuses
from engine.battle.log import Summoned
from engine.battle.setup.muster import FRONT, REAR, Combatant
from engine.battle.state.fighter import Fighter


def summon(by: Fighter, species: str, number: int, effect: str, status: str | None = None) -> None:
    """Adds new fighters to the summoner's side.

    They crowd into their summoner's rank, whatever the size rule says, and take only the plain orders.
    """
    field = by.field
    if species not in field.compiled.rulebook.creatures:
        return  # The project that it came from has been retired.
    rank = FRONT if by.rank == REAR else by.rank
    for _ in range(min(number, field.numbers.most_summons - _summoned(by))):
        newcomer = _bring_in(by, Combatant(id="", species=species, rank=rank), effect)
        if status:
            statuses.apply(newcomer, status, by)


def win_over(enemy: Fighter, by: Fighter, effect: str) -> Fighter | None:
    """Moves an enemy into the Dungeon's front rank as a summoned fighter, wounds and all.

    Only the Dungeon wins anyone over, and never a Lord or an engine.
    """
    field = enemy.field
    if not enemy.is_up or field.winner:
        return None
    if not _can_be_won(enemy, by) or _summoned(by) >= field.numbers.most_summons:
        movement.hinder(enemy, "unswayed", effect)
        return None
    movement.defect(enemy, effect)
    kept = enemy.combatant.model_dump(include={"species", "weapon", "traits", "hp_bonus", "armor_bonus"})
    return _bring_in(by, Combatant(id="", level=enemy.level, rank=FRONT, **kept), effect, enemy)


def recruit(enemy: Fighter, by: Fighter, effect: str, at_home: bool) -> Fighter | None:
    """Wins an enemy for the army, and returns who is to join it: a prisoner, a captive or a turncoat."""
    field = enemy.field
    if enemy.is_up and not at_home:
        return win_over(enemy, by, effect)
    is_held = enemy.is_up if at_home else enemy.fate == "captured"
    key = f"enlisted/{enemy.id}"
    if not is_held or not _can_be_won(enemy, by) or enemy.combatant.summoned or key in field.tallies:
        return None
    field.tallies[key] = 1
    if at_home:
        enemy.fate = "fled"
        enemy.host.remove(enemy)
    return enemy


def _can_be_won(enemy: Fighter, by: Fighter) -> bool:
    field = enemy.field
    return (
        by.host is field.dungeon and enemy.host is field.enemy and not (enemy.is_lord or enemy.kit.is_object)
    )


def _summoned(by: Fighter) -> int:
    field = by.field
    return len(field.fighters) - len(field.dungeon.army.combatants) - len(field.enemy.army.combatants)


def _bring_in(by: Fighter, newcomer: Combatant, effect: str, was: Fighter | None = None) -> Fighter:
    field, host = by.field, by.host
    combatant = newcomer.model_copy(update={"id": f"summoned-{_summoned(by) + 1}", "summoned": True})
    fighter = field.enlist(combatant, host)
    fighter.obey(host.army.orders_of(combatant).model_copy(update={"directives": ()}))
    if was:
        fighter.hp, fighter.dice = min(was.hp, fighter.max_hp), was.dice
    if field.log is not None:
        field.log.append(
            Summoned(
                who=fighter.id,
                by=by.id,
                side=host.side,
                species=combatant.species,
                rank=fighter.rank,
                hp=fighter.hp,
                effect=effect,
            )
        )
    return fighter
