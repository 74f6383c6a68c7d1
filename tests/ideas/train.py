"""Learns the guesser's weights from the corpus. `make weights` runs it, for some minutes."""

import gc
import json
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

from bot.parsing.patterns.deeds import FURTHER, PATTERN
from bot.parsing.patterns.features import Words
from bot.parsing.patterns.omissions import OMISSION
from content.language.patterns import catalogue
from tests.ideas.fitting import Examples
from tests.ideas.labelled import extended, ideas
from tests.ideas.lessons import lessons, thinned

WEIGHTS = Path(__file__).parents[2] / "content" / "patterns" / "weights.json"
FIRST_HALF = {PATTERN, FURTHER, OMISSION, "only", "when"}
"""The choices that take about half of the time, and go to one of two processes."""


def _fitted(labelled, names):
    gc.disable()  # it would scan millions of features again and again
    examples, chance = defaultdict(Examples), Random(1)
    for clues, parts, is_whole, source in labelled:
        taught = names & {OMISSION} if source == "extended" else names
        for words in (Words(clues), thinned(clues, chance)):
            if source in ("retold", "ordered"):  # this takes up how much oftener rare answers are right there
                words.whole = (*words.whole, f"source {source}")
            for choice, is_right in lessons(words, parts, taught, is_whole=is_whole):
                examples[choice.name].add(choice, is_right)
    return {name: examples.pop(name).fitted() for name in sorted(examples) if examples[name].size}


def _labelled(idea):
    return idea.clues(), idea.parts, idea.is_whole, idea.source


def learnt(ideas):
    with ProcessPoolExecutor(2) as pool:
        labelled = list(pool.map(_labelled, ideas, chunksize=200))
        halves = pool.map(partial(_fitted, labelled), [FIRST_HALF, catalogue().slots.keys() - FIRST_HALF])
        return dict(sorted(each for half in halves for each in half.items()))


def as_text(tables):
    """JSON, with a line for each choice."""
    lines = (
        json.dumps({name: it}, ensure_ascii=False, separators=(",", ":"))[1:-1] for name, it in tables.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    WEIGHTS.write_text(as_text(learnt([*ideas(), *extended()])), encoding="utf-8")
