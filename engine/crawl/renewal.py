"""Fitting a chat's heroes and its crawl to another book: the bot's newer rules, or a deck without a pack."""

from collections import Counter
from math import ceil

from engine.crawl.book import Crawlbook, Numbers
from engine.crawl.cards import Monster
from engine.crawl.exploring.dealing import grown
from engine.crawl.state import Tavern


def with_numbers(tavern: Tavern, book: Crawlbook, numbers: Numbers) -> Crawlbook:
    """The book with other numbers, by which the monsters that the party has met are grown anew.

    Each keeps its share of wounds, and what traps have taken from its attack.
    """
    if crawl := tavern.crawl:
        before, now = (each.scales[len(crawl.party) - 1] for each in (book.numbers, numbers))
        for beast in crawl.beasts.values():
            monster = book.card(beast.card, Monster)
            most = grown(beast.card, monster, now).max_hp
            beast.attack = max(0, beast.attack - (before.sweep if monster.sweeps else before.attack))
            beast.hp, beast.max_hp = ceil(most * beast.hp / beast.max_hp), most
    return book.model_copy(update={"numbers": numbers})


def forget_missing(tavern: Tavern, book: Crawlbook) -> None:
    """Drops the items that the book lacks, and leaves its missing dungeons. Nobody may be underground."""

    def known(things: Counter[str]) -> Counter[str]:
        return Counter({id: count for id, count in things.items() if id in book.items})

    for hero in tavern.heroes.values():
        hero.bag.things = known(hero.bag.things)
        picks = zip(hero.picks, book.numbers.usual_kit, strict=True)
        hero.picks = tuple(pick if pick in book.kit else usual for pick, usual in picks)
    for grave in tavern.graves:
        grave.bag.things, grave.lent = known(grave.bag.things), known(grave.lent)
    for place in (*tavern.graves, tavern.crawl):
        if place and place.dungeon not in book.dungeons:
            place.dungeon = book.first_dungeon
