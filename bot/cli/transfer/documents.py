"""The documents in a bundle, each with the model that reads it."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from bot.chat.message import Message, shorten
from bot.cli.transfer.bundle import Bundle, EntryRow, MessageRow, Save
from bot.orders.routing.split import read_message
from bot.runtime.games.entries import CAMPAIGN_ENTRIES, MARK
from bot.runtime.games.formats import CAMPAIGN, Unconvertible
from engine.campaign.state import Campaign
from engine.people import Renumbering

_ORDERS_THAT_NUMBER_PEOPLE = ("replace", "comaster", "handover")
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
    """A flaw that need not be damage: the bundle holds something that this version does not know.

    A flaw that need not be damage: the bundle holds something that this version does not know.
    """

    ADVICE = "If a newer version of the bot wrote it, upgrade this one."


class Embedded(NamedTuple):
    """One JSON document of a bundle, with its place and the model that reads it."""

    place: str
    row: Save | EntryRow | MessageRow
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
        try:
            save.document, save.version = CAMPAIGN.upgraded(save.document, save.version), CAMPAIGN.version
        except Unconvertible as error:
            raise (Unknown if save.version > CAMPAIGN.version else Flaw)(place, f"it {error}") from None


def embedded_documents(bundle: Bundle) -> Iterator[Embedded]:
    yield from (Embedded(place, save, Campaign) for place, save in saves(bundle).items())
    yield from (Embedded(f"messages.{at}", row, Message) for at, row in enumerate(bundle.messages))
    for at, entry in enumerate(bundle.journal):
        if entry.kind in CAMPAIGN_ENTRIES:
            yield Embedded(f"journal.{at}", entry, CAMPAIGN_ENTRIES[entry.kind])
        elif entry.kind != MARK:
            raise Unknown(f"journal.{at}.kind", f"this version of the bot knows no `{entry.kind}`")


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
