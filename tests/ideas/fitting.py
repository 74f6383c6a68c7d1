"""Fits one choice's weights to its examples, by penalised maximum likelihood."""

from array import array
from collections import defaultdict
from itertools import count

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

from bot.parsing.patterns.choice import option_in
from content.language.weights import EVERY, UNTAUGHT

PENALTY = {"word~": 0.7, "word2~": 0.7, "near~": 1.0, "clause~": 0.7, "~": 0.4, "": 0.12}
"""By a feature's kind. A text has many words, so each is trusted less than a cue."""
STAGES = [(0, 50), (0.15, 30)]
"""Each drops the weights below a size, and fits the rest in so many steps. That keeps the file small."""


def _penalty(feature):
    kind = feature.partition(" ")[0]
    return PENALTY.get(kind) or PENALTY["~" if kind.endswith("~") else ""]


def _numbering():
    return defaultdict(count().__next__)


class Examples:
    """Choices of one name, each with its right answers."""

    def __init__(self):
        self._features, self._groups, self._options = _numbering(), _numbering(), _numbering()
        self._options[EVERY]
        self._contexts, self._reasons = (array("i"), array("i")), (array("i"), array("i"))
        self._choice, self._option, self._is_right = array("i"), array("i"), array("b")
        self.size = 0

    def add(self, choice, is_right):
        """False if no candidate is right."""
        marks = [is_right(it.answer) for it in choice.candidates]
        if not any(marks):
            return False
        for group in choice.context:
            self._contexts[0].append(self.size)
            self._contexts[1].append(self._groups[group])
        for answer, reasons in choice.candidates:
            for group in filter(None, reasons):
                self._reasons[0].append(len(self._choice))
                self._reasons[1].append(self._groups[group])
            self._choice.append(self.size)
            self._option.append(self._options[option_in(answer)])
        self._is_right.extend(marks)
        self.size += 1
        return True

    def fitted(self):
        columns = [[self._features[it] for it in group] for group in self._groups]
        ends = np.cumsum([0, *map(len, columns)])
        width, flat = len(self._options), np.fromiter((it for each in columns for it in each), np.int32)
        groups = csr_array((np.ones(len(flat), np.float32), flat, ends))
        choice, option, is_right = (np.array(it) for it in (self._choice, self._option, self._is_right))
        starts = np.flatnonzero(np.diff(choice, prepend=-1))
        # Each candidate's score is a sum of cells in the table of groups by options.
        reasoned, reason = map(np.array, self._reasons)
        own = csr_array(
            (
                np.ones(2 * len(reason), np.float32),
                (np.tile(reasoned, 2), np.concatenate([reason * width + option[reasoned], reason * width])),
            ),
            shape=(len(choice), len(columns) * width),
        )
        contexts = csr_array(
            (np.ones(len(self._contexts[0]), np.float32), tuple(map(np.array, self._contexts))),
            shape=(self.size, len(columns)),
        )
        place = choice * width + option

        def by_feature(shares):
            by_choice = np.bincount(place, shares, self.size * width).astype(np.float32).reshape(-1, width)
            return groups.T @ (contexts.T @ by_choice + (own.T @ shares).reshape(-1, width))

        # A weight exists only where the feature has stood with a right answer: twice, if it is a word.
        names = list(self._features)
        least = np.array([2 if "~" in it else 1 for it in names])[:, None]
        support = by_feature(is_right.astype(np.float32))
        is_free = support >= least
        is_free[:, 0] |= (groups.T @ np.bincount(reason, minlength=len(columns))) >= 5
        base = np.zeros(is_free.shape, np.float32)
        base[:, 0] = [UNTAUGHT.get(it, 0) for it in names]
        scales = np.broadcast_to(np.array([_penalty(it) ** -0.5 for it in names])[:, None], base.shape)

        def table(free):
            weights.ravel()[cells] = centre + free * scale
            return weights

        def loss(free):
            by_group = groups @ table(free)
            scores = (contexts @ by_group).ravel()[place] + own @ by_group.ravel()
            shares = np.exp(scores - np.maximum.reduceat(scores, starts)[choice], dtype=np.float64) + 1e-30
            total, right = np.add.reduceat(shares, starts), np.add.reduceat(shares * is_right, starts)
            slope = shares * (1 / total[choice] - is_right / right[choice])
            gradient = by_feature(slope.astype(np.float32)).ravel()[cells] * scale + free
            return np.log(total / right).sum() + free @ free / 2, gradient

        weights = base
        for least_weight, steps in STAGES:
            is_free &= abs(weights - base) >= least_weight
            rows = np.flatnonzero(is_free.any(1) | base.any(1))
            groups, names = groups[:, rows], [names[it] for it in rows]
            base, is_free, scales = base[rows], is_free[rows], scales[rows]
            weights, cells = np.where(is_free, weights[rows], base), np.flatnonzero(is_free)
            centre, scale = base[is_free], scales[is_free]
            start = (weights[is_free] - centre) / scale
            table(
                minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": steps, "maxcor": 5}).x
            )
        found, options = defaultdict(dict), list(self._options)
        for row, column in zip(*np.nonzero(weights), strict=True):
            found[names[row]][options[column]] = round(float(weights[row, column]), 2)
        return dict(sorted(found.items()))
