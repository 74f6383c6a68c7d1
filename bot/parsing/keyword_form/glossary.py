"""Look-up of the id that a name stands for, and the making of ids for new names."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from bot.parsing.keyword_form.spellings import SYNONYM, Spellings
from bot.parsing.keyword_form.tokens import words_of
from bot.parsing.text import in_one_alphabet
from content.language.naming import Name, Naming, common_names
from engine.data import Same
from engine.effects.effect import Effect
from engine.naming import Names, Vocabulary
from engine.rulebook import Rulebook

_LONGEST_ID = 30


class Glossary:
    """Index from names to ids, for the rulebook's things and the effect's own."""

    def __init__(self, rules: Rulebook, base: Effect) -> None:
        self._rules, self.naming = Same(rules), Naming(rules, base)
        self._own: dict[Vocabulary, Spellings[str]] = {}
        self.largest_number = rules.projects.largest_number

    def coin(self, vocabulary: Vocabulary, id: str, nouns: Names) -> None:
        self.naming.coin(vocabulary, id, nouns)
        self._own.clear()

    def at(self, vocabulary: Vocabulary, said: Sequence[str], start: int) -> Iterator[tuple[int, str, float]]:
        """The end, the id and the cost of each name that starts there."""
        own, common = self._spellings(vocabulary)
        yield from own.at(said, start)
        for end, id, cost in common.at(said, start):
            yield end, id, cost + SYNONYM / 2

    def called(self, vocabulary: Vocabulary, name: str) -> str | None:
        if exact := self.naming.called(vocabulary, name):
            return exact
        said = words_of(name)
        whole = [(cost, id) for end, id, cost in self.at(vocabulary, said, 0) if end == len(said)]
        return min(whole)[1] if whole else None

    def words(self) -> set[str]:
        return {word for each in self.naming.common for it in self._spellings(each) for word in it.words}

    def _spellings(self, vocabulary: Vocabulary) -> tuple[Spellings[str], Spellings[str]]:
        if vocabulary not in self._own:
            self._own[vocabulary] = _spelled(self.naming.own[vocabulary])
        return self._own[vocabulary], _common(self._rules, vocabulary)


@lru_cache(maxsize=256)
def _common(rules: Same[Rulebook], vocabulary: Vocabulary) -> Spellings[str]:
    return _spelled(common_names(rules)[vocabulary])


def _spelled(names: Mapping[str, Name]) -> Spellings[str]:
    spellings = Spellings[str]()
    for id, name in names.items():
        for title in sorted(name.titles):
            spellings.add(title, id)
        for other in name.spellings():
            spellings.add(other, id, SYNONYM)
    return spellings


def coined(name: str) -> str:
    """The id for a new name. A phone's capital letter or a lazy "е" must not make two of one."""
    return "_".join(re.findall(r"\w+", in_one_alphabet(name.lower().replace("ё", "е"))))[:_LONGEST_ID] or "_"
