"""An index of the words that stand anywhere in a pattern's or an option's names and cues."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from math import log

from bot.parsing.text import fold, stem
from content.language.patterns import catalogue, compiled

Entry = tuple[str, str]
"""A slot and its option, or `PATTERN` and a pattern's id."""
PATTERN = ""

_SHORTEST, _LONGEST = 3, 5
"""In letters. Longer stems are cut, so that a word's relatives are found too."""
_NAMED, _CUED, _IN_A_TERM = 1.4, 1.0, 0.7
_NEGATED = re.compile(r"\(\?<?!(?:[^()]|\([^()]*\))*\)|\?P<\w+>|\\\w|\[\^[^]]*\]")
_ENDINGS = re.compile(r"(?<=[^\W\d])(?:\((?! )[^()]*\)|\[[^]]*\])\w*")
_TERM = re.compile(r"<(\w+)(?::\w*)?>")
_WORD = re.compile(r"[^\W\d]+\*?")


def _key(word: str) -> str:
    """A short word must be met whole, unless it is marked as a beginning."""
    bare = word.rstrip("*")
    if not bare.islower():
        return bare
    return f"{bare[:_LONGEST]}*" if bare != word or len(bare) >= _LONGEST else bare


def _in_cue(cue: str, weight: float = _CUED) -> Iterator[tuple[str, float]]:
    cue = _NEGATED.sub(" ", cue)
    for term in _TERM.findall(cue) if weight == _CUED else ():
        yield from _in_cue(catalogue().terms[term], _IN_A_TERM)
    yield from ((_key(it), weight) for it in _WORD.findall(_ENDINGS.sub("*", _TERM.sub(" ", cue))))


def _in_name(name: str) -> Iterator[tuple[str, float]]:
    for word in _WORD.findall(fold(name)):
        yield _plain(word), _NAMED


@cache
def _plain(word: str) -> str:
    """As it would stand in a simplified text."""
    for cue, plain in catalogue().synonyms:
        if plain.isidentifier() and compiled(cue, numbered=False).fullmatch(word):
            return _key(plain)
    return _key(f"{stem(word)}*" if len(stem(word)) > _SHORTEST else word)


def _entries() -> Iterator[tuple[Entry, Iterable[str], Iterable[str]]]:
    """Each with its names and its cues."""
    known = catalogue()
    for name, slot in known.slots.items():
        for key, option in slot.options.items():
            yield (name, key), (option.ru, option.en), (option.cue, option.hint, *option.cues.values())
    for id, it in known.patterns.items():
        names = (
            name for text in (it.name, it.title, it.epithet, it.status) if text for name in text.values()
        )
        yield (PATTERN, id), names, (it.themes or "", *(known.signs.get(sign, "") for sign in it.signs))


@cache
def _index() -> dict[str, dict[Entry, float]]:
    """A word tells the more, the fewer entries have it, and the fewer words its entry has."""
    found: dict[str, dict[Entry, float]] = defaultdict(dict)
    count = 0
    for entry, names, cues in _entries():
        words = [
            *(it for cue in cues for it in _in_cue(cue)),
            *(it for name in names for it in _in_name(name)),
        ]
        best = dict(sorted(words, key=lambda each: each[1]))
        count += 1
        for word, weight in best.items():
            if len(word.rstrip("*")) >= _SHORTEST or word.isupper():
                found[word][entry] = weight if weight == _NAMED else weight * 4 / log(len(best) + 30)
    return {
        word: {entry: weight * log(count / len(entries)) / log(count) for entry, weight in entries.items()}
        for word, entries in found.items()
    }


@lru_cache(maxsize=4096)
def entries_with(token: str) -> dict[Entry, float]:
    """What a simplified text's token speaks for, and how strongly."""
    keys = [token, *(f"{token[:length]}*" for length in range(_SHORTEST, _LONGEST + 1))]
    found = (each for key in keys for each in _index().get(key, {}).items())
    return dict(sorted(found, key=lambda each: each[1]))
