"""Arranges a statement's steps in order, within their branches and the rows of their table."""

from collections.abc import Sequence
from itertools import groupby

from bot.parsing.prose.sense.parts import OTHER_FACES, Data, Deed, Statement, Unclear
from bot.parsing.prose.writing.cast import Cast
from bot.parsing.prose.writing.steps import Done


def arranged(statement: Statement, dones: Sequence[Done], cast: Cast) -> list[Data]:
    pairs = list(zip(statement.deeds, dones, strict=True))
    rows = {
        row: _branched([pair for pair in pairs if pair[0].row == row], cast)
        for row in sorted({deed.row for deed in statement.deeds if deed.row})
    }
    steps = _branched([pair for pair in pairs if not pair[0].row], cast)
    return (
        [*steps, {"table": statement.roll, "rows": _table(rows, statement.roll)}] if statement.roll else steps
    )


def _table(rows: dict[tuple[int, int], list[Data]], roll: Data) -> list[Data]:
    top = roll["roll"] * roll.get("dice", 1) if "roll" in roll else OTHER_FACES[1]
    otherwise = rows.pop(OTHER_FACES, [])
    table: list[Data] = []
    reached = 0
    for (least, most), steps in rows.items():
        if most < least or 0 < reached >= least:
            raise Unclear
        if least > reached + 1:
            table.append({"up_to": least - 1, "do": otherwise})
        table.append({"up_to": max(top, least) if most == OTHER_FACES[1] else most, "do": steps})
        reached = most
    if otherwise and reached < top:
        table.append({"up_to": top, "do": otherwise})
    return table


def _branched(pairs: Sequence[tuple[Deed, Done]], cast: Cast) -> list[Data]:
    steps: list[Data] = []
    for branch, group in groupby(pairs, lambda pair: pair[0].branch):
        then: list[Data] = []
        otherwise: list[Data] = []
        for deed, done in group:
            guarded = [{"if": done.guards, "then": done.steps}] if done.guards else done.steps
            (otherwise if deed.otherwise else then).extend(guarded)
        if branch:
            steps.append(
                {"if": cast.conditions(branch, cast.role(None)), "then": then, "otherwise": otherwise}
            )
        else:
            steps += then
    return steps
