"""Text normalisation for orders, the keyword form and prose, and the tokeniser of orders."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import TypeVar

import snowballstemmer

from bot.chat.message import shorten
from content.spelling import printable
from content.vocabulary import vocabulary

T = TypeVar("T")

LONGEST_NAME = 32
DIE = re.compile(r"(\d*)[dкдk](\d+|%)", re.IGNORECASE)
"""Dice as in "к6", "2d8" or "d%". Its groups are the count and the sides. Each grammar adds its own edges."""

_ENTITIES = {"&quot;": '"', "&laquo;": "«", "&raquo;": "»", "&#39;": "'", "&apos;": "'", "&nbsp;": " "}
_SIGNS = str.maketrans({"ё": "е", "×": "x", "_": " ", "№": "#"} | dict.fromkeys("−–—‑‒", "-"))
_LATIN_TWINS, _CYRILLIC_TWINS = "aceopxykmthb", "асеорхукмтнв"
_TO_CYRILLIC = str.maketrans(_LATIN_TWINS, _CYRILLIC_TWINS)
_TO_LATIN = str.maketrans(_CYRILLIC_TWINS, _LATIN_TWINS)
_ALPHABETS_MEET = re.compile("[a-z][а-я]|[а-я][a-z]")
_LETTERS = re.compile("[a-zа-я]{3,}")
_TOKEN = re.compile(
    r"""(?<![^\W\d_])[+-]?\d+(?:[.,]\d+)?   # a number, with its sign and fraction
      | \d+
      | \#\d+
      | \bp\d+                              # the id of a player's own effect
      | [^\W\d_]+
      | [,;+?&\n💀👑🗞🪙💰]""",
    re.VERBOSE,
)
_NUMERALS_TAIL = re.compile(r"(?<=\d)-?(?:ух|ех|ти|ть|ми|ро|их|ых)\b")  # 2ух, 5-ть
_THOUSANDS_GAP = re.compile(r"(?<=\d) (?=000\b)")
_AS_MANY_AS_POSSIBLE = re.compile(
    r"\b(?:(?:на ?)?сколько (?:хватит|влезет|получится)|по максимуму|на все деньги|на всю мотивацию"
    r"|всех?,? (?:на )?(?:кого|что) (?:хватит|хватает|можно|можем)"
    r"|(?:all|everyone|everything|as many as) (?:possible|(?:i|we) can(?: afford)?))\b"
)
_FLEETING_VOWEL = re.compile(r"(?<=\w{3})[ео]([цнк])$")
_STEMMERS = {True: snowballstemmer.stemmer("russian"), False: snowballstemmer.stemmer("english")}


def clean(text: str) -> str:
    """The text as it may be stored and shown, without control characters or VK's HTML entities."""
    text = printable(unicodedata.normalize("NFC", text))
    for entity, char in _ENTITIES.items():
        text = text.replace(entity, char)
    return text


def clean_name(name: str) -> str:
    return shorten(" ".join(clean(name).split()), LONGEST_NAME) or "?"


def fold(text: str) -> str:
    """The form in which two spellings are compared."""
    text = unicodedata.normalize("NFKC", text.replace("№", "#")).casefold().translate(_SIGNS)
    return in_one_alphabet(re.sub("['’`ʼ\u0301\ufe0f]", "", text))


def in_one_alphabet(text: str) -> str:
    """Mends the lower-case words that were typed with look-alike letters of the other alphabet."""
    return _LETTERS.sub(_in_its_alphabet, text) if _ALPHABETS_MEET.search(text) else text


def _in_its_alphabet(found: re.Match[str]) -> str:
    either = (found[0].translate(_TO_CYRILLIC), found[0].translate(_TO_LATIN))
    return next((each for each in either if not _ALPHABETS_MEET.search(each)), found[0])


def tokens(text: str) -> list[str]:
    """Words, numbers, list separators and the four motivations' emoji. Quotes and other signs are dropped."""
    return list(_tokens(text))


def words_in(text: str) -> list[str]:
    """The text's tokens without the separators."""
    return list(filter(is_word, tokens(text)))


@lru_cache(maxsize=256)
def _tokens(text: str) -> tuple[str, ...]:
    """Each step of reading an order asks for the same text's again."""
    # A dash that stands apart, or opens a list's line, is punctuation and not a minus.
    text = re.sub(r"(?<=\n)\s*(?:-|\d[.)](?=\s))", " ", fold(text))
    text = _NUMERALS_TAIL.sub("", _THOUSANDS_GAP.sub("", text))
    text = _AS_MANY_AS_POSSIBLE.sub("max", text)
    return tuple(_TOKEN.findall(text))


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    russian = "а" <= word[:1] <= "я"
    base: str = _STEMMERS[russian].stemWord(word)
    # оборотень and оборотня, боец and бойца
    return _FLEETING_VOWEL.sub(r"\1", base) if russian else base


@cache
def words(*groups: str) -> frozenset[str]:
    """The vocabulary's words of these groups."""
    return frozenset(fold(word) for group in groups for word in vocabulary().groups[group])


def by_spelling(table: Mapping[T, Iterable[str]]) -> dict[str, T]:
    return {fold(spelling): value for value, spellings in table.items() for spelling in spellings}


def without_courtesy(said: list[str]) -> list[str]:
    """Leaves out greetings, thanks and words such as "I would like"."""
    idle = words("courtesy", "intent")
    kept = []
    for place, word in enumerate(said):
        before, after = said[place - 1] if place else "", said[place + 1] if place + 1 < len(said) else ""
        greets = word in words("greeting_tails") and (before.startswith("добр") or before == "good")
        greets |= word == "good" and after in words("greeting_tails")
        greets |= word == "всем" and (after in words("courtesy") or before in words("courtesy"))
        if word not in idle and not greets:
            kept.append(word)
    return kept


def gist(text: str) -> list[str]:
    return list(filter(is_word, without_courtesy(tokens(text))))


def is_yes(text: str) -> bool:
    said = set(words_in(text))
    is_plain = bool(said & words("yes")) and said <= words("yes", "courtesy")
    return (is_plain or " ".join(gist(text)) in words("accepting")) and "?" not in text


def is_back(text: str) -> bool:
    said = gist(text)
    return len(said) == 1 and said[0] in words("back")


def is_word(token: str) -> bool:
    return token not in ",;+?&\n"
