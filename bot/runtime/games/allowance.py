"""The quotas of texts that the host's model is sent."""

from dataclasses import dataclass
from datetime import date

from bot.runtime.games.campaigns import OpenCampaign
from storage.transaction import Transaction

_USED = "translator.used"


@dataclass(frozen=True)
class Allowance:
    """The name of the host's model, and how many texts a day it is sent."""

    model: str
    per_campaign: int
    in_all: int

    def has_room(self, transaction: Transaction, game: OpenCampaign, today: date) -> bool:
        used = game.state.translator.used_on(today)
        return used < self.per_campaign and _used_by_all(transaction, today) < self.in_all

    def spend(self, transaction: Transaction, game: OpenCampaign, today: date) -> None:
        use = game.state.translator
        use.day, use.used, game.changed = today, use.used_on(today) + 1, True
        transaction.set_mark(_USED, f"{today} {_used_by_all(transaction, today) + 1}")


def _used_by_all(transaction: Transaction, today: date) -> int:
    day, _, count = (transaction.mark(_USED) or "").partition(" ")
    return int(count) if day == str(today) else 0
