"""Gives the creatures of an invention their portraits, from the emoji in its name and its words."""

from content.emoji import EMOJI, first_emoji, is_a_portrait, with_portrait_from_name
from engine.effects.effect import Effect

_SMILES = frozenset("😀😁😂😃😄😅😆😉😊🙂🙃🤣🤔👍🙏")
"""In a text they are its author's tone."""


def without_portraits(words: str) -> str:
    return EMOJI.sub(lambda found: " " if is_a_portrait(found[0]) else found[0], words)


def with_portraits_from(words: str, effect: Effect) -> Effect:
    """Creatures that have none, even in their own names, take the emoji in the order of both."""
    if not effect.species:
        return effect
    species = {id: with_portrait_from_name(each) for id, each in effect.species.items()}
    in_words = (it for it in EMOJI.findall(words) if is_a_portrait(it) and it not in _SMILES)
    said = dict.fromkeys(map(first_emoji, [*(noun.one for noun in effect.name.values()), *in_words]))
    taken = {"", *(each.portrait for each in species.values())}
    free = (it for it in said if it not in taken)
    for id, each in species.items():
        species[id] = each.model_copy(update={"portrait": each.portrait or next(free, "")})
    return effect.model_copy(update={"species": species})
