"""The four Lords' seats and the motivation that each yields."""

from enum import StrEnum


class Currency(StrEnum):
    """The four kinds of motivation, in which creatures are paid."""

    FEAR = "fear"
    POWER = "power"
    KNOWLEDGE = "knowledge"
    GOLD = "gold"


class Seat(StrEnum):
    """The four Lords' classes, each of which is a place for one player."""

    FIGHTER = "fighter"
    CLERIC = "cleric"
    MAGE = "mage"
    THIEF = "thief"


CURRENCY_OF = dict(zip(Seat, Currency, strict=True))

Amounts = dict[Currency, int]
