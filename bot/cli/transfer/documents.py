"""The documents in a bundle, each with the model that reads it."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from bot.chat.message import Message, shorten
from bot.cli.transfer.bundle import Bundle, CrawlRow, EntryRow, MessageRow, Save
from bot.orders.routing.split import read_message
from bot.runtime.games.entries import CAMPAIGN_ENTRIES, CRAWL_ENTRIES, MARK, Kinds
from bot.runtime.games.formats import CAMPAIGN, TAVERN, SaveFormat, Unconvertible
from engine.campaign.state import Campaign
from engine.crawl.state import Tavern
from engine.people import Renumbering

_ORDERS_THAT_NUMBER_PEOPLE = ("replace", "comaster", "handover", "duel")
_MOST_ERRORS_LISTED = 1000


class Flaw(Exception):
    """A fault in a bundle, with its place."""

    def __init__(self, place: str, cause: str) -> None:
        # Both may quote the file, which must not get to write to the terminal.
        said = f"{shorten(place, 120)}: {shorten(cause, 200)}"
        super().__init__("".join(char if char.isprintable() else "?" for char in said))

    @classmethod
    def of(cls, place: str, error: ValidationError) -> "Flaw":
        if error.error_count() > _MOST_ERRORS_LISTED:
            return cls(place or "all of it", "nothing is as it should be")
        first = error.errors(include_input=False)[0]
        return cls(".".join(map(str, [place, *first["loc"]])).lstrip("."), first["msg"])


class Unknown(Flaw):
    """A flaw that need not be damage: the bundle holds something that this version does not know."""

    ADVICE = "If a newer version of the bot wrote it, upgrade this one."


class Embedded(NamedTuple):
    """One JSON document of a bundle, with its place and the model that reads it."""

    place: str
    row: Save | CrawlRow | EntryRow | MessageRow
    model: type[BaseModel]

    def renumber(self, new_id: Callable[[int], int]) -> None:
        """Checks the document, and writes it anew with each person's id put through the function."""
        try:
            read = self.model.model_validate_json(self.row.document, context=Renumbering(new_id))
        except ValidationError as error:
            raise Flaw.of(f"{self.place}.document", error) from None
        if isinstance(read, Message):
            read = _with_orders_renumbered(read, new_id)
        self.row.document = read.model_dump_json(exclude_defaults=isinstance(read, Message))

    def people(self) -> set[int]:
        found: set[int] = set()

        def note(id: int) -> int:
            found.add(id)
            return id

        self.renumber(note)
        return found


def saves(bundle: Bundle) -> dict[str, Save]:
    """The campaign and its checkpoints, by their places in the file."""
    return {"campaign": bundle.campaign} | {
        f"checkpoints.{at}": it for at, it in enumerate(bundle.checkpoints)
    }


def upgrade_saves(bundle: Bundle) -> None:
    for place, save in saves(bundle).items():
        _upgrade(place, save, CAMPAIGN)
    for at, crawl in enumerate(bundle.crawls):
        _upgrade(f"crawls.{at}", crawl, TAVERN)


def _upgrade(place: str, save: Save | CrawlRow, today: SaveFormat[Any]) -> None:
    try:
        save.document, save.version = today.upgraded(save.document, save.version), today.version
    except Unconvertible as error:
        raise (Unknown if save.version > today.version else Flaw)(place, f"it {error}") from None


def embedded_documents(bundle: Bundle) -> Iterator[Embedded]:
    yield from (Embedded(place, save, Campaign) for place, save in saves(bundle).items())
    yield from (Embedded(f"messages.{at}", row, Message) for at, row in enumerate(bundle.messages))
    yield from _entries("journal", bundle.journal, CAMPAIGN_ENTRIES)
    for at, crawl in enumerate(bundle.crawls):
        yield Embedded(f"crawls.{at}", crawl, Tavern)
        if crawl.board:
            yield Embedded(f"crawls.{at}.board", crawl.board, Message)
        yield from _entries(f"crawls.{at}.journal", crawl.journal, CRAWL_ENTRIES)


def _entries(place: str, journal: list[EntryRow], known: Kinds) -> Iterator[Embedded]:
    for at, entry in enumerate(journal):
        if entry.kind in known:
            yield Embedded(f"{place}.{at}", entry, known[entry.kind])
        elif entry.kind != MARK:
            raise Unknown(f"{place}.{at}.kind", f"this version of the bot knows no `{entry.kind}`")


def renumbered_order(text: str, new_id: Callable[[int], int]) -> str:
    """An order with new ids for its people. Buttons and held orders name a person as `#id`."""
    orders = (
        (each.order.name for each in read_message(text, addressed=True) if each.order) if "#" in text else ()
    )
    if not any(name in _ORDERS_THAT_NUMBER_PEOPLE for name in orders):
        return text
    return re.sub(r"#([0-9]{1,9})\b", lambda found: f"#{new_id(int(found[1]))}", text)


def _with_orders_renumbered(message: Message, new_id: Callable[[int], int]) -> Message:
    rows = tuple(
        tuple(each.model_copy(update={"order": renumbered_order(each.order, new_id)}) for each in row)
        for row in message.rows
    )
    return message.model_copy(update={"rows": rows})
