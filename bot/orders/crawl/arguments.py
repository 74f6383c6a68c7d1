"""Declaring a crawl's orders, and reading the items, companions and dungeons that they name."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import takewhile

from bot.chat.message import message
from bot.orders.arguments.common import not_understood
from bot.orders.order import Asking, Impact, Order, Request, order
from bot.orders.readings import Reading
from bot.parsing import names, numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.morphology import is_known
from bot.parsing.text import fold, words, words_in
from bot.views.crawl.context import CrawlViewContext
from bot.views.crawl.hero import item_menu
from engine.crawl.book import Crawlbook

Reader = Callable[[Request, CrawlViewContext], Reading]

_MOST_ALIKE = 10


def crawl_order(
    name: str,
    russian: str,
    also: str = "",
    *,
    impact: Impact = Impact.CHANGES,
    timeless: bool = False,
    exact: bool = False,
    stands_in_for: tuple[str, ...] = (),
) -> Callable[[Reader], Order]:
    declare = order(name, russian, also, impact=impact, needs_campaign=False, timeless=timeless, exact=exact)

    def declared(read: Reader) -> Order:
        plain = declare(lambda request: read(request, request.lookups.crawl_context()))
        return replace(plain, game="crawl", stands_in_for=stands_in_for)

    return declared


def says(said: list[str], group: str) -> bool:
    """Whether all the words are of one of the vocabulary's groups."""
    return bool(said) and set(said) <= words(group)


def before_instead(said: list[str]) -> list[str]:
    return list(takewhile(lambda word: word not in words("instead"), said))


def dungeon(request: Request, book: Crawlbook, said: list[str]) -> str:
    if request.arguments in book.dungeons:
        return request.arguments
    if found := names.lexicon_of(book.dungeons).match(said).only:
        return found
    raise not_understood(request, said, "dungeon")


def _items(book: Crawlbook, said: list[str], likely: Iterable[str]) -> tuple[str, ...]:
    """An exact name always means its own item. A loose one is looked for among the `likely` first."""
    everything = names.lexicon_of(book.items)
    by_id = tuple(id for id in book.items if fold(id) == " ".join(said))
    near = names.lexicon_of({id: book.items[id] for id in likely}).match(said)
    return by_id or everything.exactly(said) or near.values or everything.match(said).values


def item(
    request: Request, ctx: CrawlViewContext, said: list[str], likely: Iterable[str], rest: str = ""
) -> str:
    """The id of the item that the words name.

    `rest` is what follows the item in the order, for the buttons that ask which was meant.
    """
    likely = list(likely)
    match _items(ctx.book, said, likely):
        case [only]:
            return only
        case []:
            raise not_understood(request, said)
        case several if set(several).isdisjoint(likely):
            raise Asking(message(ctx.say("crawl-no-such-thing", text=" ".join(said))))
        case several:
            order = f"{request.order.name} {{}} {rest}".strip()
            raise Asking(item_menu(ctx, ctx.say("crawl-which-item"), several, order))


def items(request: Request, ctx: CrawlViewContext, said: list[str], likely: Iterable[str]) -> list[str]:
    """A list, with or without commas. "2 potions" names two."""
    said = numbers.in_digits([word for word in said if word not in words("and", "crawl_filler")])
    found, likely = [], list(likely)
    while said:
        count = min(numbers.count(said.pop(0)), _MOST_ALIKE) if numbers.is_number(said[0]) and said[1:] else 1
        lengths = range(len(said), 0, -1)
        length = next((each for each in lengths if _items(ctx.book, said[:each], likely)), len(said))
        found += [item(request, ctx, said[:length], likely)] * count
        del said[:length]
    return found


def take_companion(ctx: CrawlViewContext, said: list[str]) -> int | None:
    """Takes a party member's name, or the number that a button gives them, from either end of the words."""
    party = Lexicon({hero.id: [f"#{hero.id}", hero.player.name] for hero in ctx.tavern.party})
    for length in range(min(party.longest, len(said)), 0, -1):
        for part in (slice(-length, None), slice(length)):
            if (id := party.match(said[part]).only) is not None and not _is_other_word(ctx, id, said[part]):
                del said[part]
                return id
    return None


def _is_other_word(ctx: CrawlViewContext, id: int, said: list[str]) -> bool:
    """A real word, such as "вчера", is no typo of a name, such as "Вера"."""
    name = words_in(ctx.tavern.heroes[id].player.name)
    return any(is_known(word) and not any(part[:2] == word[:2] for part in name) for word in said)


def companion(request: Request, ctx: CrawlViewContext) -> int | None:
    """The one whom an order names, if it names anything."""
    said = request.words(*words("crawl_filler"))
    id = take_companion(ctx, said)
    if said:
        raise not_understood(request, said)
    return id


def item_and_companion(request: Request, ctx: CrawlViewContext) -> tuple[str | None, int | None]:
    said, carried = request.words(*words("crawl_filler")), ctx.hero.bag.things if ctx.hero else ()
    # A companion may well be called Torch, so the words are first tried as an item alone.
    id = None if _items(ctx.book, said, carried) else take_companion(ctx, said)
    return (item(request, ctx, said, carried, "" if id is None else f"#{id}") if said else None), id
