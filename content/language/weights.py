"""Loader for the weights by which an idea's words speak for patterns and for slots' values."""

import json
from functools import cache
from importlib.resources import files

Table = dict[str, dict[str, float]]
"""By feature, what it adds to each option's score."""

EVERY = "*"
"""In place of an option, it stands for all of them."""
UNTAUGHT = {"its-sign": 4.0, "filled": 5.0, "cued firm": 4.0, "preset False": 2.0, "preset True": 2.0}
"""What the plainest features weigh before any learning, so that a new pattern or slot works at once."""


@cache
def _learnt() -> dict[str, Table]:
    tables: dict[str, Table] = json.loads((files("content") / "patterns" / "weights.json").read_bytes())
    return tables


@cache
def weights(choice: str) -> Table:
    return {feature: {EVERY: it} for feature, it in UNTAUGHT.items()} | _learnt().get(choice, {})
