"""Quotes the words of an idea that a guess at it did not use."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby

from bot.parsing.patterns.choice import NOTHING
from bot.parsing.patterns.clues import SCENERY, Clue
from bot.parsing.patterns.features import Words
from bot.parsing.patterns.omissions import Omissions
from bot.parsing.text import fold
from content.language.recipes import Part

_PHRASE = re.compile(r"[^,;:.!?()\n☀-➿🌀-🫿]+[.!?]*")
_WORD = re.compile(r"\w+|[,;:.()]")
_FIGURE, _UNUSED, _ANY_CLAUSE = 0.005, 0.25, 4.0
"""The odds of having been left out at which a clause is quoted. From the rule's first sentence on, little is
needed if it has an unused figure, price or limit, or gave the guess nothing."""
_WILD = 3
"""So many lost figures show that the idea is about something else."""


class Leftovers:
    """What a recipe's parts have no place for, in the author's own words."""

    def __init__(self, story: str, words: Words, parts: Sequence[Part]) -> None:
        self._words, self._clues, self._parts = story, words.clues, parts
        self._omissions = Omissions(words, parts)
        self._phrases = list(_PHRASE.finditer(story))
        self._places = self._aligned()
        self._clauses = list(self._lost()) if self._phrases else []

    @property
    def is_wild(self) -> bool:
        """Whether so much was lost that the catalogue is a better offer than the guess."""
        return sum(figures for _, figures in self._clauses) >= _WILD + len(self._parts) - 1

    def quoted(self) -> str:
        lost = sorted({self._places[it.start] for clause, _ in self._clauses for it in clause})
        runs = ([place for _, place in run] for _, run in groupby(enumerate(lost), lambda it: it[1] - it[0]))
        spans = ((self._phrases[run[0]].start(), self._phrases[run[-1]].end()) for run in runs)
        return " … ".join(self._words[start:end].strip() for start, end in spans)

    def _aligned(self) -> dict[int, int]:
        """For each character of the simplified text, the phrase of the author's that it came from."""
        ends = [*(it.start() for it in self._phrases[1:]), len(self._words)]
        said = [
            (word, place)
            for place, (phrase, end) in enumerate(zip(self._phrases, ends, strict=False))
            for word in _WORD.findall(fold(self._words[phrase.start() : end]).translate({33: ".", 63: "."}))
        ]
        plain = list(_WORD.finditer(self._clues.text, self._clues.body + 1))
        matcher = SequenceMatcher(None, [it[0] for it in plain], [word for word, _ in said], autojunk=False)
        places = dict.fromkeys(range(len(self._clues.text)), 0)
        for _, first, last, start, end in matcher.get_opcodes() if said else ():
            for step, word in enumerate(plain[first:last]):
                origin = said[max(0, min(start + step, end - 1))]
                places |= dict.fromkeys(range(word.start() - 1, word.end()), origin[1])
        return places

    def _lost(self) -> Iterator[tuple[Sequence[Clue], int]]:
        """The clauses to be quoted, each with its number of lost figures."""
        omissions, sentence = self._omissions, self._clues.sentence
        ruling = (it for it in omissions.used if it.start > self._clues.body and it.name not in SCENERY)
        start, chances = min(map(sentence, ruling), default=0), omissions.choice().chances()
        nothing = chances.pop(NOTHING)
        for answer, chance in chances.items():
            clause = omissions.clauses[int(answer.partition(":")[2])]
            is_of_the_rule = sentence(clause[0]) >= start
            figures = sum(omissions.is_lost_figure(it) and self._is_in_digits(it) for it in clause)
            is_unused = not any(token.overlaps(it) for token in clause for it in omissions.used)
            least = (
                _FIGURE
                if figures or omissions.has_lost_terms(clause)
                else _UNUSED
                if is_unused
                else _ANY_CLAUSE
            )
            if chance > nothing * (least if is_of_the_rule else _ANY_CLAUSE):
                yield clause, figures * is_of_the_rule

    def _is_in_digits(self, figure: Clue) -> bool:
        """A number in words is as often story."""
        return re.findall(r"\d+", figure.name)[-1] in self._phrases[self._places[figure.start]][0]
