"""Lexicons of the game's names: seats, currencies, species, weapons and effects."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from bot.parsing.lexicon import Lexicon
from bot.parsing.text import fold, tokens
from content.vocabulary import vocabulary
from engine.data import Same
from engine.effects.effect import Effect
from engine.motivation import Currency, Seat
from engine.naming import Named, Names
from engine.rulebook import Rulebook
from engine.species import Species, Weapon

_PLURAL_ENDINGS = ("ов", "ев", "ей", "ы", "и", "s", "men")


@cache
def seats() -> Lexicon[Seat]:
    return Lexicon(vocabulary().seats)


@cache
def currencies() -> Lexicon[Currency]:
    return Lexicon(vocabulary().currencies)


@cache
def languages() -> Lexicon[str]:
    return Lexicon(vocabulary().languages)


def spellings(names: Names) -> tuple[str, ...]:
    return tuple(
        form
        for noun in names.values()
        for form in (noun.one, noun.few, noun.many, noun.accusative, *noun.aliases)
    )


def lexicon_of(things: Mapping[str, Named]) -> Lexicon[str]:
    """Content by its names in every language, and by its ids, which buttons use."""
    return _lexicon(tuple((key, spellings(thing.name)) for key, thing in things.items()))


@lru_cache(maxsize=256)
def _lexicon(entries: tuple[tuple[str, tuple[str, ...]], ...]) -> Lexicon[str]:
    return Lexicon({key: (key, *forms) for key, forms in entries})


def settings(effects: Mapping[str, Effect]) -> Lexicon[str]:
    """The words that these effects have for their own settings and options."""
    known: dict[str, tuple[str, ...]] = {}
    for effect in effects.values():
        for word in (*effect.settings, *effect.cues("used")):
            known[word] = (*known.get(word, ()), *spellings(effect.labels.get(word, {})))
    return _lexicon(tuple(known.items()))


def is_plural(said: Iterable[str], names: Names) -> bool:
    """Tells "гоблинов" from "гоблина": with no number given, only the first needs a question."""
    singular = {word for noun in names.values() for word in tokens(f"{noun.one} {noun.accusative}")}
    plural = {word for noun in names.values() for word in tokens(noun.many)}
    aliases = {fold(alias) for noun in names.values() for alias in noun.aliases}
    return any(
        word not in singular and (word in plural or (word.endswith(_PLURAL_ENDINGS) and word not in aliases))
        for word in said
    )


def bestiary(rules: Rulebook) -> dict[str, Species]:
    return {key: each for key, each in rules.known_creatures.items() if each.role != "lord"}


def creatures(rules: Rulebook) -> Lexicon[str]:
    return _creatures(Same(rules))


@lru_cache(maxsize=512)
def _creatures(rules: Same[Rulebook]) -> Lexicon[str]:
    """A species' own name stops being another's alias: a master's wolf is no werewolf."""
    known = bestiary(rules.it)
    owners = {fold(noun.one): key for key, species in known.items() for noun in species.name.values()}
    return _lexicon(
        tuple(
            (key, tuple(it for it in spellings(species.name) if owners.get(fold(it), key) == key))
            for key, species in known.items()
        )
    )


def weapons(rules: Rulebook) -> Lexicon[str]:
    return _weapons(Same(rules))


@lru_cache(maxsize=512)
def _weapons(rules: Same[Rulebook]) -> Lexicon[str]:
    return lexicon_of(rules.it.weapons)


def arms(rules: Rulebook) -> dict[str, Weapon]:
    """The weapons that a Lord can take up and a smith can work on."""
    return {key: each for key, each in rules.known_weapons.items() if not each.natural}
