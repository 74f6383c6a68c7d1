"""A battle's replay: who stood where after each round. It is small enough to keep when the log is freed."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

from pydantic import Field

from engine.battle.battle import Battle
from engine.battle.log import Entry, Harmed
from engine.battle.outcome import Fate, Outcome
from engine.battle.reports.highlights import by_round, notable_strokes, stroke
from engine.battle.reports.story_data import MOST_NAMED, MOST_SPECIES, Stroke, figures
from engine.battle.setup.muster import SIDES, Side
from engine.data import Value

MOST_FRAMES = 20
"""After the opening. A longer battle has several rounds to a frame."""
MOST_SINGLED = 8
"""A side that came with no more is shown fighter by fighter."""

Place = int | Literal["dead", "fled", "captured"]
"""A rank, or the way in which the field was left."""
Turnover = Literal["fell", "fled", "rose", "summoned"]


class Squad(NamedTuple):
    """Those of one species in one place, or one fighter. A tuple, since a replay stores many."""

    place: Place
    species: str
    """Empty for the rarest species of a motley side, which are counted together."""
    who: str
    """The id of one who is shown apart, or empty."""
    size: int
    hp: int
    max_hp: int


class Frame(Value):
    """The field after a round, and what has happened since the frame before. Round 0 is the opening."""

    round: int
    squads: dict[Side, tuple[Squad, ...]]
    strokes: tuple[Stroke, ...] = ()
    turnover: dict[Side, dict[Turnover, int]] = Field(default_factory=dict)


def frame_of(battle: Battle) -> Frame:
    """The field as it stands. It is read off the fighters, since a long log leaves out wounds and steps."""
    fighters = battle.field.fighters.values()
    rows = (
        (it.id, it.host.side, it.combatant.species, _place(it.fate, it.rank), it.hp, it.max_hp)
        for it in fighters
    )
    return _frame(battle.round, rows, _singled(battle))


def replay(battle: Battle, outcome: Outcome, log: Sequence[Entry], frames: list[Frame]) -> list[Frame]:
    """A finished battle's replay, from the `frames` taken after its rounds. The first few may be missing."""
    if not outcome.rounds:
        return []
    rows = ((it.id, it.side, it.species, it.rank, it.hp, it.max_hp) for it in outcome.opening)
    if len(frames) > MOST_FRAMES:
        frames = [frames[step * len(frames) // MOST_FRAMES - 1] for step in range(1, MOST_FRAMES + 1)]
    return [_frame(0, rows, _singled(battle)), *_captioned(frames, battle, outcome, log)]


def _place(fate: Fate, rank: int) -> Place:
    return rank if fate == "standing" else fate


def _singled(battle: Battle) -> set[str]:
    singled: set[str] = set()
    for side in SIDES:
        came = [it for it in battle.field.host(side).fighters if not it.combatant.summoned]
        named = [it.id for it in came if it.combatant.name and not it.is_lord]
        singled.update(named[:MOST_NAMED], (it.id for it in came if it.is_lord or len(came) <= MOST_SINGLED))
    return singled


def _frame(
    round: int, rows: Iterable[tuple[str, Side, str, Place, int, int]], singled: Collection[str]
) -> Frame:
    everyone, squads = list(rows), {}
    for side in SIDES:
        own = [row for row in everyone if row[1] == side]
        kinds = dict(Counter(row[2] for row in own if row[0] not in singled).most_common(MOST_SPECIES))
        sums: dict[tuple[Place, str, str], tuple[int, int, int]] = {}
        for id, _, species, place, hp, max_hp in own:
            key = (place, species, id) if id in singled else (place, species if species in kinds else "", "")
            size, left, most = sums.get(key, (0, 0, 0))
            sums[key] = size + 1, left + hp, most + max_hp
        squads[side] = tuple(Squad(*key, *totals) for key, totals in sums.items())
    return Frame(round=round, squads=squads)


def _captioned(frames: list[Frame], battle: Battle, outcome: Outcome, log: Sequence[Entry]) -> list[Frame]:
    cast, fighters = figures(outcome.records), battle.field.fighters
    famous = {id for id, it in fighters.items() if it.is_lord or it.combatant.name}
    shown_in = {
        round: next(it.round for it in frames if it.round >= round) for round in range(outcome.rounds + 1)
    }
    turnover: dict[int, dict[Side, Counter[Turnover]]] = {it.round: {} for it in frames}
    worst: dict[int, tuple[int, Harmed]] = {}
    for round, entry in by_round(log):
        shown = shown_in[round]
        match entry.kind:
            case "fled" | "rose" | "summoned":
                turnover[shown].setdefault(cast[entry.who].side, Counter())[entry.kind] += 1
            case "harmed" if entry.hp and entry.amount > (worst[shown][1].amount if shown in worst else 0):
                worst[shown] = round, entry

    def weight(it: Stroke) -> tuple[bool, bool, int, int]:
        return it.victim.id in famous, it.by.id in famous, fighters[it.victim.id].max_hp, it.damage

    falls = [it for it in notable_strokes(log, cast) if it.result != "wounded"]
    for fall in falls:
        turnover[shown_in[fall.round]].setdefault(fall.victim.side, Counter())["fell"] += 1
    captioned = []
    for frame in frames:
        own = [it for it in falls if shown_in[it.round] == frame.round]
        strokes = sorted(_most_telling(sorted(own, key=weight, reverse=True), famous), key=own.index)
        if not strokes and frame.round in worst:
            round, wound = worst[frame.round]
            strokes = [stroke(round, wound, wound, cast)]
        counts = {side: dict(counted) for side, counted in turnover[frame.round].items()}
        captioned.append(frame.model_copy(update={"strokes": tuple(strokes), "turnover": counts}))
    return captioned


def _most_telling(falls: list[Stroke], famous: Collection[str]) -> list[Stroke]:
    """The weightiest, and another if it is another story: a character's fall, or the other side's blow."""
    others = [it for it in falls[1:] if it.victim.id in famous or it.by.side != falls[0].by.side]
    return falls[:1] + others[:1]
