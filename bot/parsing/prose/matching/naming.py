"""Matches names in prose: the rulebook's species, weapons and traits, and the proposal's own name."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from bot.parsing import names
from bot.parsing.lexicon import Lexicon
from bot.parsing.prose.matching.words import Word, words_of
from bot.parsing.text import stem, tokens
from engine.data import Same
from engine.rulebook import Rulebook

_ENOUGH_TO_TELL = 3
_LONGEST_PHRASE = 3
_OBLIQUE_PLURAL = re.compile(r"([ая])(?:м|ми|х)$")


class Glossary:
    """Index of the rulebook's names, by the slot that they can fill."""

    def __init__(self, rules: Rulebook) -> None:
        self.creatures = {
            id: it for id, it in rules.known_creatures.items() if it.role not in ("lord", "object")
        }
        traits = {id: it for id, it in rules.known_traits.items() if id not in rules.in_force}
        things: dict[str, dict[str, Any]] = {
            "breed": self.creatures,
            "weapon": rules.known_weapons,
            "trait": traits,
        }
        self.lexicons: dict[str, Lexicon[str]] = {slot: names.lexicon_of(it) for slot, it in things.items()}
        self._meaning = lru_cache(maxsize=512)(self._look_up)
        self._slots: dict[str, set[str]] = {}
        for slot, named in things.items():
            for thing in named.values():
                for word in tokens(" ".join(names.spellings(thing.name))):
                    self._slots.setdefault(word[:_ENOUGH_TO_TELL], set()).add(f"#{slot}")

    def keys(self, word: Word) -> set[str]:
        """The slots that it may open. Stemming is slow, so first letters rule most words out."""
        return self._slots.get(word.text[:_ENOUGH_TO_TELL], set())

    def take(self, slot: str, words: Sequence[Word]) -> dict[int, Any]:
        """What the first words name, by how many of them it takes."""
        found: dict[int, Any] = {}
        said: list[str] = []
        for word in words[:_LONGEST_PHRASE]:
            if f"#{slot}" not in self.keys(word):
                break
            said.append(word.text)
            if meaning := self._meaning(slot, tuple(said)):
                found[len(said)] = meaning
        return found

    def _look_up(self, slot: str, said: tuple[str, ...]) -> Any:
        # To the stemmer, копьям could be копья or копыта.
        lexicon, nominative = self.lexicons[slot], [_OBLIQUE_PLURAL.sub(r"\1", word) for word in said]
        if len(ids := lexicon.as_written(nominative) or lexicon.exactly(said)) != 1:
            return None
        return self._breed(ids[0], said) if slot == "breed" else ids[0]

    def _breed(self, id: str, said: Sequence[str]) -> dict[str, Any]:
        name = self.creatures[id].name
        if any(noun.one == noun.many == " ".join(said) for noun in name.values()):
            return {"kinds": [id], "number": "either"}
        plural = names.is_plural(said, name) or _OBLIQUE_PLURAL.search(said[-1])
        return {"kinds": [id], "number": "many" if plural else "one"}


@lru_cache(maxsize=64)
def glossary(rules: Same[Rulebook]) -> Glossary:
    return Glossary(rules.it)


class Namesake:
    """The words by which a proposal may speak of itself."""

    def __init__(self, name: str) -> None:
        self._written = {word.text for word in words_of(name) if word.text.isalpha() and len(word.text) > 2}
        self._beginnings = {word[:_ENOUGH_TO_TELL] for word in self._written}
        self._stems = set(map(stem, self._written))

    def keys(self, word: Word) -> set[str]:
        if word.text in self._written:
            return {"#namesake", "#namesake_in_any_case"}
        alike = word.text[:_ENOUGH_TO_TELL] in self._beginnings and stem(word.text) in self._stems
        return {"#namesake_in_any_case"} if alike else set()


namesake = lru_cache(maxsize=8)(Namesake)
