"""Finds a battle's highlights in its log, for its story and replay: first blood, and the felling blows."""

from collections.abc import Iterator, Mapping, Sequence

from engine.battle.log import Entry, Fell, Harmed
from engine.battle.reports.story_data import Figure, Stroke


def by_round(log: Sequence[Entry]) -> Iterator[tuple[int, Entry]]:
    round = 0
    for entry in log:
        if entry.kind == "round":
            round = entry.round
        yield round, entry


def notable_strokes(log: Sequence[Entry], figures: Mapping[str, Figure]) -> list[Stroke]:
    """The first blood, and after it only the strokes that brought somebody down."""
    strokes: list[Stroke] = []
    wounds: dict[str, Harmed] = {}
    down: dict[str, int] = {}  # by whoever is down, the place of the stroke
    for round, entry in by_round(log):
        if entry.kind == "harmed" and entry.amount:
            wounds[entry.who] = entry
            if not strokes and entry.hp:
                strokes.append(stroke(round, entry, entry, figures))
        elif entry.kind == "rose":
            down.pop(entry.who, None)
        elif entry.kind == "fell" and entry.who in down:
            # An effect has taken the slain alive, so the blow was no killing after all.
            strokes[down[entry.who]] = strokes[down[entry.who]].model_copy(update={"result": "captured"})
        elif entry.kind == "fell":
            down[entry.who] = len(strokes)
            wound = wounds.pop(entry.who, None)
            strokes.append(stroke(round, entry, wound if wound and not wound.hp else None, figures))
    return strokes


def stroke(round: int, entry: Harmed | Fell, wound: Harmed | None, figures: Mapping[str, Figure]) -> Stroke:
    return Stroke(
        round=round,
        by=figures[entry.by],
        victim=figures[entry.who],
        damage=wound.amount if wound else 0,
        damage_type=wound.damage_type if wound else None,
        effect=entry.effect,
        result="wounded" if entry.kind == "harmed" else "captured" if entry.captured else "dead",
    )
