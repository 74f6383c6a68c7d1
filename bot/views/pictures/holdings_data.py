"""The data of a `holdings` picture. Every word in it is already in the reader's language."""

from bot.views.pictures.formation_data import Emblem
from engine.data import Value
from engine.motivation import Currency


class Purse(Value):
    currency: Currency
    name: str
    lord: str
    capacity: int
    free: int
    """Negative in a deficit."""
    verdict: str


class Company(Value):
    emblem: Emblem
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
