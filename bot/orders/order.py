"""An order is declared once: its spellings, who may give it, and how its arguments are read.

The parser, `/help`, Telegram's menu and the docs' table all follow from the declarations. Its help is
the texts `help-<name>` and `usage-<name>`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal, NamedTuple, Protocol, TypeVar

from bot.chat.message import Button, Message
from bot.parsing.text import gist, words
from bot.views.chronicle.source import ChronicleSource
from bot.views.context import ViewContext
from bot.views.crawl.context import CrawlViewContext
from content.texts import Voice
from engine.campaign.command import Command, Event, Role
from engine.crawl.command import Command as CrawlCommand
from engine.dice import Dice
from engine.refusal import Refusal

E = TypeVar("E", bound=Event)


class Impact(Enum):
    LOOKS = auto()
    """Changes nothing, so a question mark does not stop it."""
    CHANGES = auto()
    ADDS = auto()
    """Doing it twice does twice as much, so its button works once."""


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


class Undo:
    pass


class Undoable(NamedTuple):
    turn: int
    closes: bool
    act: str | None


@dataclass(frozen=True)
class ShowBoard:
    """Brings the crawl's board down to the end of the chat."""


@dataclass(frozen=True)
class Erasing:
    game_id: str | None = None
    sure: bool = False


Reading = Command | CrawlCommand | Undo | SetLanguage | ChooseGame | Linking | Erasing | ShowBoard | Message
"""What to do, or else the answer itself: a view, a menu, a question."""


OwnWords = Literal["none", "all", "after colon"]
"""Which of its arguments an order keeps word for word for a person to read. These may well ask something."""


class Asking(Exception):
    """The order cannot go ahead until its author has answered this."""

    def __init__(self, question: Message) -> None:
        self.question = question


class Lookups(Protocol):
    """What an order may look up beyond the campaign's document."""

    def events(self, turn: int, kind: type[E]) -> Sequence[E]: ...

    def history(self, kind: type[E]) -> Sequence[E]:
        """Of all turns, without what has been undone."""

    def last_turn_with(self, kind: type[Event]) -> int | None: ...

    def chronicle(self, last_turn: int | None) -> ChronicleSource: ...

    def undoable(self) -> Undoable | None: ...

    def buttons_in_sight(self) -> Sequence[Button]:
        """Those that the asker may press under the chat's latest messages, the newest first."""

    def games(self) -> dict[str, str]:
        """The asker's live campaigns: their titles by id."""

    def crawl_context(self) -> CrawlViewContext:
        """The chat's heroes, and its crawl if there is one."""

    def loose_dice(self) -> Dice:
        """Dice that have nothing to do with any campaign's."""


@dataclass(frozen=True)
class Request:
    order: "Order"
    arguments: str
    ctx: ViewContext
    lookups: Lookups
    catalogue: Sequence["Order"]
    notes: list[str] = field(default_factory=list)
    """Remarks on how the order was read, for its receipt."""

    @property
    def choosing(self) -> bool:
        """A button puts `some` first while there is more to choose, and gets the next menu."""
        return self.arguments.split(maxsplit=1)[:1] == ["some"]

    @property
    def chosen(self) -> str:
        """The arguments without that `some`."""
        return self.arguments.removeprefix("some").lstrip() if self.choosing else self.arguments

    def misused(self, code: str, **facts: str | int | None) -> Refusal:
        """A refusal that shows the order's example."""
        return Refusal(code, usage=self.ctx.say(f"usage-{self.order.name}"), **facts)

    def words(self, *ignored: str) -> list[str]:
        """The arguments' words, without courtesy, padding and the `ignored`."""
        return [word for word in gist(self.arguments) if word not in words("padding") and word not in ignored]


@dataclass(frozen=True)
class Order:
    name: str
    russian: str
    read: Callable[[Request], Reading]
    also: tuple[str, ...]
    role: Role
    impact: Impact
    needs_campaign: bool
    timeless: bool
    """Its buttons still work in later turns."""
    literal: bool
    """Its arguments have numbers side by side, as dates do, that are no range."""
    prose: bool
    """Its arguments are sentences, whose "not", "if" and "or" cast no doubt on the order itself."""
    own_words: OwnWords
    answer: str | None
    """The order that answers it when it is put as a question."""
    opposite: str | None
    """The order to offer when it is negated."""
    listed: bool = True
    """In a platform's own menu, which has room for a hundred. Buttons lead to the others."""
    game: Literal["campaign", "crawl"] = "campaign"
    stands_in_for: tuple[str, ...] = ()
    """The campaign's orders whose words mean this one in a chat that has a crawl and no campaign."""

    @property
    def guided(self) -> bool:
        """Whether its receipt ends with the next step. The master's routine acts need no such hint."""
        return self.role is not Role.MASTER and self.name not in ("ready", "leave", "agree", "object", "act")

    def adds(self, arguments: str) -> bool:
        """Whether a second press would do it again. Bare, or with "some", it only opens a menu."""
        opens_menu = self.name != "extend" and (not arguments or {"some", "page"} & set(arguments.split()))
        return self.impact is Impact.ADDS and not opens_menu

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, self.russian, *self.also)

    def spelling(self, language: str) -> str:
        return self.russian if language == "ru" else self.name

    def typed(self, language: str) -> str:
        return f"/{self.spelling(language)}"

    def help_line(self, say: Voice) -> str:
        return f"{self.typed(say.language)} — {say(f'help-{self.name}')}"


def order(
    name: str,
    russian: str,
    also: str = "",
    *,
    role: Role = Role.ANYONE,
    impact: Impact = Impact.CHANGES,
    needs_campaign: bool = True,
    timeless: bool = False,
    literal: bool = False,
    prose: bool = False,
    own_words: OwnWords = "none",
    answer: str | None = None,
    opposite: str | None = None,
    listed: bool = True,
) -> Callable[[Callable[[Request], Reading]], Order]:
    synonyms = tuple(filter(None, map(str.strip, also.split(","))))
    timeless = timeless or impact is Impact.LOOKS
    return lambda read: Order(
        name,
        russian,
        read,
        synonyms,
        role,
        impact,
        needs_campaign,
        timeless,
        literal,
        prose or own_words != "none",
        own_words,
        answer,
        opposite,
        listed,
    )
