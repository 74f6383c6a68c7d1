"""The declaration of an order: its spellings, who may give it, and how its arguments are read.

The parser, `/help` and the docs' table all follow from the declarations. Its help is
the texts `help-<name>` and `usage-<name>`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, Literal

from bot.chat.message import Message
from bot.orders.lookups import Lookups
from bot.orders.readings import Reading
from bot.parsing.text import gist, words
from bot.views.context import ViewContext
from content.texts import Voice
from engine.campaign.command import Role
from engine.refusal import Refusal


class Impact(Enum):
    """What carrying an order out does to the game."""

    LOOKS = auto()
    """Changes nothing, so a question mark does not stop it."""
    CHANGES = auto()
    ADDS = auto()
    """Doing it twice does twice as much, so its button works once."""


GameKind = Literal["campaign", "crawl"]
OwnWords = Literal["none", "all", "after colon"]
"""Which of its arguments an order keeps word for word for a person to read. These may well ask something."""


class Asking(Exception):
    """Raised by a reader when the order cannot go ahead until its author has answered a question."""

    def __init__(self, question: Message) -> None:
        self.question = question


class Unclear(Asking):
    """The order has words that its reader makes nothing of."""


@dataclass(frozen=True)
class Request:
    """One order as it was given: its arguments, and all that its reader may look at."""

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
    """A chat command: its spellings, who may give it, how it is treated, and the reader of its arguments."""

    name: str
    russian: str
    read: Callable[[Request], Reading]
    also: tuple[str, ...]
    role: Role = Role.ANYONE
    impact: Impact = Impact.CHANGES
    needs_campaign: bool = True
    timeless: bool = False
    """Its buttons still work in later turns."""
    literal: bool = False
    """Its arguments have numbers side by side, as dates do, that are no range."""
    prose: bool = False
    """Its arguments are sentences, whose "not", "if" and "or" cast no doubt on the order itself."""
    own_words: OwnWords = "none"
    exact: bool = False
    """It is given only by one of its spellings as they stand, after a slash."""
    verbatim: bool = False
    """It is exact, and all the rest of the message is its text, whatever that looks like."""
    secret: bool = False
    """Wherever it is typed, it counts as given in private, and the group is never quoted its words."""
    answer: str | None = None
    """The order that answers it when it is put as a question."""
    opposite: str | None = None
    """The order to offer when it is negated."""
    guided: bool = True
    """A Lord's receipt ends with the next step."""
    acts_bare: bool = False
    """With no arguments it acts, where the others open a menu."""
    starts_afresh: bool = False
    """Its button is about the chat's present campaign, and not the one that it was posted for."""
    needs_master: bool = False
    """Even on the set-up card, where anyone may press the rest until there is a master."""
    outlives_campaign: bool = False
    """In private, with no live campaign, it is about the last one played."""
    describes_file: bool = False
    """As a file's caption it says what the file is, and orders nothing more."""
    in_story: bool = False
    """Given in reply to a scene, its result is kept as a part of that scene."""
    slow: bool = False
    """Its answer is a draft for a worker process, and shares no reply with another such."""
    game: GameKind = "campaign"
    stands_in_for: tuple[str, ...] = ()
    """The campaign's orders whose words mean this one in a chat that has a crawl and no campaign."""

    def adds(self, arguments: str) -> bool:
        """Whether a second press would do it again. Bare, or with "some", it only opens a menu."""
        opens_menu = not self.acts_bare and (not arguments or {"some", "page"} & set(arguments.split()))
        return self.impact is Impact.ADDS and not opens_menu

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, self.russian, *self.also)

    @property
    def on_button(self) -> str:
        """Its verb as a button carries it."""
        return f"/{self.name}" if self.exact else self.name

    def spelling(self, language: str) -> str:
        return self.russian if language == "ru" else self.name

    def typed(self, language: str) -> str:
        return f"/{self.spelling(language)}"

    def help_line(self, say: Voice) -> str:
        return f"{self.typed(say.language)} — {say(f'help-{self.name}')}"


def order(
    name: str, russian: str, also: str = "", **flags: Any
) -> Callable[[Callable[[Request], Reading]], Order]:
    """Declares an order. `also` lists its other spellings, and the `flags` are `Order`'s fields."""
    synonyms = tuple(filter(None, map(str.strip, also.split(","))))

    def declare(read: Callable[[Request], Reading]) -> Order:
        stated = Order(name, russian, read, synonyms, **flags)
        return replace(
            stated,
            timeless=stated.timeless or stated.impact is Impact.LOOKS,
            prose=stated.prose or stated.verbatim or stated.own_words != "none",
            exact=stated.exact or stated.verbatim,
            guided=stated.guided and stated.role is not Role.MASTER,
        )

    return declare
