"""Reduces an idea's text to the plain tokens that `content/patterns/words.yaml` describes."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from bot.parsing import names, numbers
from bot.parsing.morphology import doer, is_genitive, is_known, is_plural, part_of_speech
from bot.parsing.patterns.clues import Clues
from bot.parsing.text import fold
from content.language.patterns import catalogue, compiled
from engine.effects.effect import Craft
from engine.rulebook import Rulebook

_DIE = re.compile(r"(?<![^\W\d])(\d*)[dкд](\d+)(?: ?([+-]) ?(\d)(?!\d| ?(?:к|ко|to) ))?")
_ORDINAL = re.compile(r"(\d)-?(?:й|ый|ой|ий|го|ого|м|ом|ем|st|nd|rd|th)\b")
_LOOSE_SIGN = re.compile(r"(?<!\S)\+ (?=\d)")
_BREAK = re.compile(r"[!?\n…]+|\.{2,}|\){2,}")
_SMILEY_AS_STOP = re.compile(r"(?![💀👑🗞🪙💰])[☀-➿🌀-🫿]\ufe0f?(?= [А-ЯЁA-Z])")
_TOKEN = re.compile(
    r"""(?<![\w])[+-]?\d+d\d+(?:[+-]\d+)? | \d+th | \d+-\d+ | (?<![^\W\d])[+-]?\d+[%+]? | x\d
      | [^\W\d_]+(?:-[^\W\d_]+)* | [.,;:()💀👑🗞🪙💰-]""",
    re.VERBOSE,
)
_LISTED = re.compile(
    r"\bW_\S+(?: (?:,|и|или|and|or) W_\S+)+|\b[KTE]_\S+(?: (?:и|или|and|or)(?: прочи[хем])? [KTE]_\S+)+"
)
_ID = re.compile(r"\b[KTEW]_(\S+)")
_SHORTENED = re.compile(
    r"\b((?i:страт|макс|доп|нат|закл|шт|защ|след|мин|ед|ур|атк|попад|ближ|случ|эш|р))\.(?! [А-ЯЁ]|$)"
)
_IN_WORDS = (
    (re.compile(r"(?i)\b(ус|уо|хп|кд|тир)(?=\d)"), r"\1 "),
    (re.compile(r"(?<=\w) ?/ ?(?=день|ход|бой|раунд|day|turn|battle|round)"), " за "),
    (re.compile(r"(?<!\w)[х×*] ?(?=\d\b)"), "x"),
    (re.compile(r"(?i)\bдэ ?(?=\d)"), "d"),
    (re.compile(r"(?<=[^\W\d]{4})-(?=[^\W\d]{5})"), " "),
    (re.compile(r"[-=]+>|[→⇒]"), " - "),
    (re.compile(r"<=|≤"), " не больше "),
    (re.compile(r">=|≥"), " не меньше "),
    (re.compile(r"<(?= ?\d)"), " меньше "),
    (re.compile(r">(?= ?\d)"), " больше "),
    (re.compile(r"\b1/2\b|½"), " половина "),
    (re.compile(r"\b1/([3-6])\b"), r"1 из \1"),
)
_SHORTEST_SLIP = 5
_ELEMENTS = ("acid", "cold", "holy_water")
_LONGEST_NAME = 3


def clues_of(rules: Rulebook, name: str, text: str, craft: Craft) -> Clues:
    title, first = simplified(name, rules).replace(" .", ""), re.findall(r"[^\W\d]+", fold(name or text))[:1]
    return Clues(title, simplified(text, rules), craft, are_many=any(map(is_plural, first)))


def simplified(text: str, rules: Rulebook) -> str:
    text = _SHORTENED.sub(r"\1 ", _SMILEY_AS_STOP.sub("!", text))
    for sign, words in _IN_WORDS:
        text = sign.sub(words, text)
    text = _BREAK.sub(" . ", _LOOSE_SIGN.sub("+", fold(text)))
    text = _DIE.sub(lambda die: f"{die[1] or 1}d{die[2]}{die[3] or ''}{die[4] or ''}", text)
    said = [*map(_respelt, _TOKEN.findall(_ORDINAL.sub(r"\1th", text)))]
    ordinals = numbers.ordinals()
    text = " ".join(numbers.in_digits([f"{ordinals[it]}th" if it in ordinals else it for it in said]))
    text = " ".join(_with_names(_reworded(text, catalogue().synonyms).split(), rules))
    text = _reworded(text, catalogue().renamings)
    return _LISTED.sub(lambda found: found[0][:2] + "+".join(_ID.findall(found[0])), text)


def _reworded(text: str, synonyms: Iterable[tuple[str, str]]) -> str:
    for cue, plain in synonyms:
        text, changes = compiled(cue, numbered=False).subn(plain, text)
        text = " ".join(text.split()) if changes else text
    return text


@lru_cache(maxsize=4096)
def _respelt(word: str) -> str:
    """A word that no dictionary has may be one of the game's with a slip in it."""
    if len(word) < _SHORTEST_SLIP or word.isascii() or is_known(word):
        return word
    alike = (it for it in catalogue().misspelt if it[0] == word[0] and abs(len(it) - len(word)) < 2)
    return next(iter(get_close_matches(word, alike, n=1, cutoff=0.82)), word)


def _with_names(said: list[str], rules: Rulebook) -> list[str]:
    marked, place = [], 0
    while place < len(said):
        length = _LONGEST_NAME
        while not (name := _name(said[place : place + length], rules)) and length > 1:
            length -= 1
        marked.append(said[place] if not name or (name[0] != "W" and _is_a_source(said, place)) else name)
        place += length
    return marked


def _is_a_source(said: list[str], place: int) -> bool:
    """In "кожа тролля" the troll is only what something is made of."""
    word, before = said[place], said[place - 1] if place else ""
    is_owned = part_of_speech(before) == "NOUN" and before not in ("жертву", "режем")
    return is_owned and is_genitive(word) and not is_plural(word)


def _name(said: list[str], rules: Rulebook) -> str | None:
    if not all(word[0].isalpha() and word.islower() for word in said):
        return None
    if any(map(doer, said)) and all(map(is_known, said)):
        return None
    halves, creatures = [half for word in said for half in word.split("-")], names.creatures(rules)
    for id in creatures.exactly(halves) or (() if said[1:] else creatures.exactly(halves[:1])):
        return f"{'E' if rules.creatures[id].role == 'enemy' else 'K'}_{id}"
    # "Cold" and "flask" name weapons too, but in an idea they mean themselves.
    named = names.weapons(rules).exactly(said if said[1:] else halves[:1])
    arms = (id for id in named if rules.weapons[id].damage_type not in _ELEMENTS)
    return next((f"W_{id}" for id in arms), None)
