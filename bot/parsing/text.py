"""Making what people type safe to keep, and easy to compare."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import TypeVar

import snowballstemmer

from bot.chat.message import shorten
from content.vocabulary import vocabulary

T = TypeVar("T")

LONGEST_NAME = 32

_EMOJI_JOINER = "\u200d"
_ENTITIES = {"&quot;": '"', "&laquo;": "«", "&raquo;": "»", "&#39;": "'", "&apos;": "'", "&nbsp;": " "}
_SIGNS = str.maketrans({"ё": "е", "×": "x", "_": " ", "№": "#"} | dict.fromkeys("−–—‑‒", "-"))
_LATIN_TO_CYRILLIC = str.maketrans("aceopxykmthb", "асеорхукмтнв")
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
    """Drops what cannot be stored or shown: control characters, direction marks, lone surrogates."""
    text = unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\t", " "))
    if not text.isprintable():
        text = "".join(_shown(char) for char in text)
    for entity, char in _ENTITIES.items():
        text = text.replace(entity, char)
    return text


def _shown(char: str) -> str:
    category = unicodedata.category(char)
    if char == "\n" or category in ("Zl", "Zp"):
        return "\n"
    if category == "Zs":
        return " "
    return "" if category in ("Cc", "Cf", "Cs") and char != _EMOJI_JOINER else char


def clean_name(name: str) -> str:
    return shorten(" ".join(clean(name).split()), LONGEST_NAME) or "?"


def fold(text: str) -> str:
    """The form in which two spellings are compared."""
    text = unicodedata.normalize("NFKC", text.replace("№", "#")).casefold().translate(_SIGNS)
    return re.sub("['’`ʼ\u0301\ufe0f]", "", text)


def tokens(text: str) -> list[str]:
    """Words, numbers, list separators and the four motivations' emoji. Quotes and other signs are dropped."""
    return list(_tokens(text))


def words_in(text: str) -> list[str]:
    """Its tokens without the separators."""
    return list(filter(is_word, tokens(text)))


@lru_cache(maxsize=256)
def _tokens(text: str) -> tuple[str, ...]:
    """Each step of reading an order asks for the same text's again."""
    # A dash that stands apart, or opens a list's line, is punctuation and not a minus.
    text = re.sub(r"(?<=\n)\s*(?:-|\d[.)](?=\s))", " ", fold(text))
    text = _NUMERALS_TAIL.sub("", _THOUSANDS_GAP.sub("", text))
    text = _AS_MANY_AS_POSSIBLE.sub("max", text)
    return tuple(map(_one_alphabet, _TOKEN.findall(text)))


def _one_alphabet(word: str) -> str:
    """Mends a Russian word typed with a look-alike Latin letter or two."""
    latin = sum("a" <= char <= "z" for char in word)
    return word.translate(_LATIN_TO_CYRILLIC) if 0 < latin < len(word) / 2 else word


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    russian = "а" <= word[0] <= "я"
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
    return bool(said & words("yes")) and said <= words("yes", "courtesy") and "?" not in text


def is_back(text: str) -> bool:
    said = gist(text)
    return len(said) == 1 and said[0] in words("back")


def is_word(token: str) -> bool:
    return token not in ",;+?&\n"
