"""Adds summoned fighters to a running battle."""

from engine.battle.fighter import Fighter
from engine.battle.log import Summoned
from engine.battle.muster import FRONT, REAR, Combatant


def summon(by: Fighter, species: str, number: int, effect: str) -> None:
    """They crowd into their summoner's rank, whatever the size rule says, and take only the plain orders."""
    field, host = by.field, by.host
    if species not in field.compiled.rulebook.creatures:
        return  # The project that it came from has been retired.
    earlier = len(field.fighters) - len(field.dungeon.army.combatants) - len(field.enemy.army.combatants)
    rank = FRONT if by.rank == REAR else by.rank
    for serial in range(earlier + 1, min(earlier + number, field.numbers.most_summons) + 1):
        combatant = Combatant(id=f"summoned-{serial}", species=species, rank=rank, summoned=True)
        fighter = field.enlist(combatant, host)
        fighter.obey(host.army.orders_of(combatant).model_copy(update={"directives": ()}))
        if field.log is not None:
            field.log.append(
                Summoned(
                    who=fighter.id,
                    by=by.id,
                    side=host.side,
                    species=species,
                    rank=rank,
                    hp=fighter.hp,
                    effect=effect,
                )
            )
