"""Questions to the platforms about who is in a group, which are asked and answered between transactions.

A handler that needs an answer raises `Postponed`. Its update stays in the inbox,
with whatever came after it for the same game, and is handled again once the answer is here. So nothing
needs saving: after a restart the question is simply asked again.
"""

from collections.abc import Callable, Collection, Mapping
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TypeVar

from bot.chat.incoming import Standing, Where
from bot.runtime.games.follow_ups import Postponed

TRUSTED_FOR = timedelta(minutes=1)
"""How long a sign that someone is in a group spares asking about them."""
_MOST_SIGNS = 20_000

Standings = dict[Where, Mapping[str, Standing]]
"""By group and user. Whoever a platform would not tell of is left out."""
Asker = int | str
"""An update's id, or the id of a game whose timer asks."""
A = TypeVar("A", int, str)


@dataclass
class RollCall:
    """One question about some people's standing in their campaigns' groups."""

    people: Mapping[str, Collection[int]]
    """By campaign."""
    users: Mapping[Where, AbstractSet[str]]
    asked_at: datetime
    answer: Standings | None = None
    """Set by whoever asks the platforms, even if none of them answers."""


Ask = Callable[[RollCall], None]
"""Starts asking, and does not wait. It is called on the database's thread."""


def ask_nobody(call: RollCall) -> None:
    call.answer = {}


class RollCalls:
    """The roll calls under way, and when each person was last checked on. It outlives transactions."""

    def __init__(self, ask: Ask) -> None:
        self._ask = ask
        self._calls: dict[Asker, RollCall] = {}
        self._checked: dict[tuple[str, int], datetime] = {}

    def start(self, asker: Asker, call: RollCall) -> None:
        self._calls[asker] = call
        self._ask(call)

    def answered(self, asker: Asker) -> RollCall | None:
        """Hands over the asker's call, if it has one. Raises `Postponed` while that is under way."""
        if asker in self._calls and self._calls[asker].answer is None:
            raise Postponed
        return self._calls.pop(asker, None)

    def under_way(self, kind: type[A]) -> set[A]:
        """The askers of one kind who still wait."""
        return {it for it, call in self._calls.items() if call.answer is None and isinstance(it, kind)}

    def note_checked(self, game_id: str, person: int, at: datetime) -> None:
        if len(self._checked) > _MOST_SIGNS:
            self._checked.clear()
        self._checked[game_id, person] = at

    def checked_since(self, game_id: str, person: int, moment: datetime) -> bool:
        return self._checked.get((game_id, person), moment) > moment
