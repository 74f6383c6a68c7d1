"""One choice among answers, and the chance of each by the learnt weights: a log-linear model."""

import re
from collections import defaultdict
from functools import lru_cache
from math import exp
from typing import NamedTuple

from bot.parsing.patterns.features import Features
from content.language.weights import EVERY, weights

NOTHING = "nothing"
"""The answer for a sign that is no deed, an idea that has no more deeds, and one that lost no words."""


@lru_cache(maxsize=4096)
def option_in(answer: str) -> str:
    """Answers that differ only in their blanks have the same weights."""
    return re.split("[:,]", answer)[0]


class Candidate(NamedTuple):
    """One way to come to an answer. An answer's chance is that of all its candidates together."""

    answer: str
    reasons: tuple[Features, ...]


class Choice(NamedTuple):
    name: str
    """Of its table of weights."""
    context: tuple[Features, ...]
    """What weighs on every candidate, by its option."""
    candidates: list[Candidate]

    def chances(self) -> dict[str, float]:
        """By answer, the likeliest first."""
        table = weights(self.name)
        summed: dict[Features, dict[str, float]] = {}

        def by_option(features: Features) -> dict[str, float]:
            if (found := summed.get(features)) is None:
                found = summed[features] = defaultdict(float)
                for feature in filter(table.__contains__, features):
                    for option, weight in table[feature].items():
                        found[option] += weight
            return found

        context, scores = by_option(sum(self.context, ())), []
        for answer, reasons in self.candidates:
            option = option_in(answer)
            scores.append(context[option] + sum(it[option] + it[EVERY] for it in map(by_option, reasons)))
        top, shares = max(scores), defaultdict[str, float](float)
        for candidate, score in zip(self.candidates, scores, strict=True):
            shares[candidate.answer] += exp(score - top)
        total = sum(shares.values())
        return {answer: it / total for answer, it in sorted(shares.items(), key=lambda each: -each[1])}
