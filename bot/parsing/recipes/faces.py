"""Writes a die's faces in the keyword form, as a condition or as a table."""

from itertools import groupby

_SIDES = {"hit die": "20", "damage die": "6"}


def on_faces(die: str, faces: str) -> str:
    """The condition that a die shows one of these faces."""
    top = _SIDES.get(die) or die.partition("d")[2]
    low, _, high = faces.rstrip("+").partition("-")
    if not faces:
        return ""
    if faces.endswith("+") or (high or low) == top:
        return f"{die} at least {low}" if high or die[0].isalpha() or "+" in faces else f"{die} = {low}"
    if low == "1" and high:
        return f"{die} at most {high}"
    return f"{die} at least {low} and {die} at most {high}" if high else f"{die} = {low}"


def table_rows(rows: dict[str, list[str]], sides: int) -> str:
    """A table's rows, for every face of its die."""

    def steps(face: int) -> str:
        spans = {it: [*map(int, it.replace("+", f"-{sides}").split("-"))] for it in rows}
        return ", ".join(
            step for it, span in spans.items() if span[0] <= face <= span[-1] for step in rows[it]
        )

    runs = groupby(range(1, sides + 1), key=steps)
    return " ".join(f"up to {max(faces)} {f'({deed})' if deed else 'nothing'}" for deed, faces in runs)
