"""Finds what a proposal says and its effect lacks, although every sentence of it was read."""

from collections.abc import Iterator

from bot.parsing.morphology import doer
from bot.parsing.prose.matching.chart import Chart
from bot.parsing.prose.sense.parts import Who, entries
from engine.effects.effect import Effect
from engine.effects.grammar import entries_in
from engine.effects.steps import Harm
from engine.rulebook import Rulebook

_KEPT_AS = {
    "limit": {"limit"},
    "cost": {"cost"},
    "term": {"lasts", "turns", "statuses"},
    "setting": {"if"},
    "at_the_door": {"if"},
    "place": {"rank"},
    "tier": {"tier", "level"},
    "of_a_species": {"species", "tagged"},
    "single_use": {"item"},
}
"""By the kind of a phrase in a name: the effect's words, one of which shows that it was kept."""


def is_loosely_aimed(sentence: Chart, effect: Effect) -> bool:
    """Whether it speaks of "magic", or of "the owner" of a thing with no word of how many there are."""
    is_shared = effect.kind not in ("doctrine", "trait") and not effect.item
    return not effect.species and (sentence.has("magic") or (is_shared and sentence.has("owner")))


def name_says_more(name: Chart, effect: Effect, rules: Rulebook) -> bool:
    """Whether the name holds a part of the rule that the effect lacks."""
    if effect.species:  # a creature may be called after anything, but not by a sentence
        return any(it.text == "," or doer(it.text) == "speaker" for it in name.words)
    data = effect.model_dump(mode="json", exclude_defaults=True, exclude={"name"})
    kept = {value for _, value in entries(data) if isinstance(value, str)}
    is_typeless = any(isinstance(it, Harm) and not it.type for it in entries_in(tuple(effect.every_clause())))
    return (
        any(name.has(kind) and kept.isdisjoint(words) for kind, words in _KEPT_AS.items())
        or any(kept.isdisjoint(words) for words in _named(name, rules))
        or any(map(name.has, ("n", "gives", "gets")))
        or (is_typeless and (name.has("element") or name.has("tainted")))
    )


def _named(name: Chart, rules: Rulebook) -> Iterator[set[str]]:
    """For each Lord, kind, rank or sort of fighter in the name, the effect's words for them."""
    for place in range(len(name.words)):
        for means in name.at("noun", place).values():
            who = Who.model_validate(means)
            if who.seat:
                yield {who.seat}
            for kind in who.kinds:
                yield {kind, *(rules.creatures[kind].tags if kind in rules.creatures else ())}
            for test in who.where:
                yield {it for _, it in entries(test) if it in ("rank", "shooting", "riding", "lord", "kin")}
