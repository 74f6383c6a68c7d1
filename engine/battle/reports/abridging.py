"""A battle's log with a ceiling. Past it the rolls are only tallied, so the story still adds up."""

from collections import Counter
from collections.abc import Iterable

from engine.battle import log as entries
from engine.battle.log import Abridged, Entry
from engine.battle.reports.credits import Deeds
from engine.battle.reports.story_data import Figure
from engine.battle.setup.muster import SIDES, Side
from engine.battle.state.field import Field

FULL_ENTRIES = 10_000
"""So many are kept whatever they are: about 3,500 attacks."""
MOST_ENTRIES = 15_000
"""Of a finished battle, with the abridged part."""

_TALLIED = (
    *(entries.HitRoll, entries.DamageRoll, entries.Harmed, entries.Healed, entries.Waited, entries.Moved),
    *(entries.DieSpent, entries.DiceGiven, entries.Fired, entries.Rolled, entries.Resisted, entries.Parried),
    *(entries.StatusGained, entries.StatusLost, entries.SnareStruck, entries.ClosedUp),
    *(entries.Hindered, entries.Outpaced, entries.Crewed, entries.Urged, entries.Shared, entries.DicePassed),
    entries.TemperChanged,
)


class BoundedLog(list[Entry]):
    """The log that a field writes to. Once full, it keeps only what decides a fate, and the Lords' rolls.

    Each round from there on has an `Abridged` entry, with the totals of all that comes after it.
    """

    def __init__(self, field: Field, earlier: Iterable[Entry] = ()) -> None:
        """Takes the place of the field's own log. `earlier` is the battle's, up to its last pause."""
        super().__init__(earlier)
        self._field = field
        self._deeds: Deeds | None = None
        """None until the ceiling is reached."""
        self._healed: Counter[str] = Counter()
        self._open = 0
        """Where the `Abridged` entry stands that is being tallied."""
        self._seen: set[object] = set()
        begun, field.log = field.log or [], self
        for entry in begun:
            self.append(entry)

    def append(self, entry: Entry) -> None:
        if len(self) < FULL_ENTRIES:
            super().append(entry)
        elif isinstance(entry, entries.RoundBegan):
            self._sum_up()
            super().append(entry)
            self._begin({side: self._strength(side) for side in SIDES})
        else:
            self._abridge(entry)

    def entries(self) -> list[Entry]:
        """The log so far, with its totals up to date."""
        self._sum_up()
        return list(self)

    def _abridge(self, entry: Entry) -> None:
        deeds = self._deeds or self._begin({})
        deeds.enter(entry)
        if isinstance(entry, entries.Healed) and entry.by != entry.who:
            self._healed[entry.by] += entry.amount
        if self._is_kept(entry):
            super().append(entry)

    def _is_kept(self, entry: Entry) -> bool:
        match entry:
            case entries.Harmed() if entry.amount:
                firsts = self._is_new("blood"), self._is_lord(entry.who) and self._is_new((entry.who, "hurt"))
                return any(firsts) or not entry.hp or (self._is_lord(entry.by) and not entry.effect)
            case entries.HitRoll() | entries.DamageRoll() | entries.DieSpent() | entries.Moved():
                return self._is_lord(entry.who)
            case entries.ChainStopped():
                return self._is_new(entry.effect)
            case entries.DisciplineRoll():
                return entry.result != "obeys" and self._is_new((entry.who, entry.result))
        return not isinstance(entry, _TALLIED)

    def _is_new(self, key: object) -> bool:
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new

    def _is_lord(self, id: str) -> bool:
        return self._field.find(id).is_lord

    def _begin(self, strengths: dict[Side, int]) -> Deeds:
        if self._deeds is None:
            # What was laid on whom before the ceiling still decides who is credited after it.
            self._deeds = Deeds(self._field.compiled.rulebook, _Cast(self._field), self)
            self._deeds.take_totals()
        self._open = len(self)
        super().append(Abridged(strengths=strengths))
        return self._deeds

    def _sum_up(self) -> None:
        if self._deeds and self._open:
            totals = {"deeds": self._deeds.take_totals(), "healed": dict(self._healed)}
            self[self._open] = self[self._open].model_copy(update=totals)
            self._open, self._healed = 0, Counter()

    def _strength(self, side: Side) -> int:
        mustered = [each for each in self._field.host(side).present() if not each.combatant.summoned]
        return sum(each.hp for each in mustered) * sum(each.tier for each in mustered)


class _Cast(dict[str, Figure]):
    """The figures of a field that may still summon more."""

    def __init__(self, field: Field) -> None:
        self._field = field

    def __missing__(self, id: str) -> Figure:
        fighter = self._field.find(id)
        self[id] = Figure(id=id, side=fighter.host.side, species=fighter.combatant.species)
        return self[id]


def for_keeping(log: list[Entry]) -> list[Entry]:
    """A finished battle's log within `MOST_ENTRIES`. It still tells how the battle ended."""
    return log if len(log) <= MOST_ENTRIES else [*log[: MOST_ENTRIES - 1], log[-1]]
