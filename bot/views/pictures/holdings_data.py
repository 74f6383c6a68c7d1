"""The data of a `holdings` picture. Every word in it is already in the reader's language."""

from bot.views.pictures.formation_data import Emblem
from bot.views.portraits import Portrait
from engine.data import Value
from engine.motivation import Currency


class Purse(Value):
    currency: Currency
    name: str
    lord: str
    portrait: Portrait | None = None
    """The Lord's."""
    capacity: int
    free: int
    """Negative in a deficit."""
    verdict: str


class Company(Value):
    portrait: Portrait | None = None
    emblem: Emblem | None = None
    count: int
    name: str


class Stakes(Value):
    lives: int
    lost: int
    heart: str
    threat: str


class HoldingsData(Value):
    heading: str
    stakes: Stakes | None
    purses: tuple[Purse, ...]
    army: str
    strength: str
    companies: tuple[Company, ...]
