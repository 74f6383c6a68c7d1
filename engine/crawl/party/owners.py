"""Passing a hero to another person, when their accounts are linked or parted."""

from engine.crawl.state import Tavern
from engine.people import Player, Renumbering


def can_pass(tavern: Tavern, giver: int, taker: int) -> bool:
    """Two heroes cannot become one while either is underground, or both are in the party."""
    if tavern.crawl is None or not {giver, taker} <= tavern.heroes.keys():
        return True
    return len({giver, taker}.intersection(tavern.crawl.party)) < (1 if tavern.crawl.cells else 2)


def passed(tavern: Tavern, giver: int, taker: Player) -> Tavern:
    """The tavern with the taker in the giver's place. Two heroes become one, with the things of both."""
    if giver in tavern.heroes and (other := tavern.heroes.pop(taker.id, None)):
        other.bag.pour_into(tavern.heroes[giver].bag)
        tavern.heroes[giver].escapes += other.escapes
        tavern.heroes[giver].hp = max(tavern.heroes[giver].hp, other.hp)
    renumbering = Renumbering(lambda id: taker.id if id == giver else id)
    tavern = Tavern.model_validate_json(tavern.model_dump_json(), context=renumbering)
    if hero := tavern.heroes.get(taker.id):
        hero.player = taker
    return tavern
