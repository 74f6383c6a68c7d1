"""The results of reading an order: an engine command, a request to the runtime, or the answer itself."""

from dataclasses import dataclass
from typing import Literal

from bot.chat.message import Message
from engine.campaign.command import Command
from engine.crawl.command import Command as CrawlCommand
from engine.rolls import Roll


@dataclass(frozen=True)
class SetLanguage:
    language: str


@dataclass(frozen=True)
class ChooseGame:
    game_id: str


@dataclass(frozen=True)
class Linking:
    step: Literal["invite-chat", "invite-account", "redeem", "unlink-chat", "unlink-account"]
    argument: str = ""


@dataclass(frozen=True)
class Undo:
    """Takes back the last close or master's act."""


@dataclass(frozen=True)
class ShowBoard:
    """Brings the crawl's board down to the end of the chat."""


@dataclass(frozen=True)
class ClearDeck:
    """Takes out the crawl cards that packs have added."""

    sure: bool


@dataclass(frozen=True)
class Claiming:
    """Asks to take the campaign over, which needs the platform's word that the asker is an admin."""


@dataclass(frozen=True)
class Erasing:
    game_id: str | None = None
    sure: bool = False


@dataclass(frozen=True)
class Translate:
    """Has a proposal translated, or asks for the brief."""

    number: int


@dataclass(frozen=True)
class StatBlocks:
    """A master's stat blocks, to be read back, or taken if the master is `sure`."""

    text: str
    enemies: bool
    sure: bool = False
    trait: str = ""
    """In place of a text: the trait that the master wants to word."""


@dataclass(frozen=True)
class SheetGiven:
    """The order's text is a campaign sheet to read. With none, it asks for the present one."""


Reading = (
    Command
    | CrawlCommand
    | Undo
    | SetLanguage
    | ChooseGame
    | Linking
    | Erasing
    | Claiming
    | ShowBoard
    | ClearDeck
    | Translate
    | StatBlocks
    | SheetGiven
    | Roll
    | Message
)
"""What to do, or else the answer itself: a view, a menu, a question."""
