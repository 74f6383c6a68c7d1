"""Finds what a proposal says and its effect lacks, although every sentence of it was read."""

from collections.abc import Iterator
from itertools import combinations

from bot.parsing.morphology import (
    doer,
    is_dative,
    is_genitive,
    is_known,
    is_plural,
    is_subject,
    is_thing,
    may_be_animate,
    part_of_speech,
)
from bot.parsing.prose.matching.chart import Chart
from bot.parsing.prose.sense.parts import Who, entries, mentions
from engine.effects.clause import Clause
from engine.effects.effect import Effect
from engine.effects.grammar import entries_in
from engine.effects.steps import Harm, Modify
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
    "opposing": {"if", "immune_to"},
}
"""By the kind of a phrase in a name: the effect's words, one of which shows that it was kept."""


def is_loosely_aimed(sentence: Chart, effect: Effect) -> bool:
    """Whether it speaks of "magic", of "the champion", or of "the owner" of an uncounted thing."""
    is_shared = effect.kind not in ("doctrine", "trait") and not effect.item
    return not effect.species and (
        sentence.has("magic")
        or (effect.kind != "trait" and sentence.has("own_weapon"))
        or (is_shared and sentence.has("owner"))
        or (effect.kind != "trait" and _is_about_its_namesake(sentence))
    )


def _is_about_its_namesake(sentence: Chart) -> bool:
    """Whether a person of the name, as in "if the chosen one dies", was taken for every holder."""
    return any(
        sentence.at("namesake", place) and not sentence.at("noun", place)
        for place, word in enumerate(it.text for it in sentence.words)
        if is_known(word) and is_subject(word) and may_be_animate(word) and not is_plural(word)
    )


def name_says_more(name: Chart, effect: Effect, rules: Rulebook) -> bool:
    """Whether the name holds a part of the rule that the effect lacks."""
    if effect.species:
        return not _is_a_breeds(name)
    data = effect.model_dump(mode="json", exclude_defaults=True, exclude={"name"})
    kept = {value for _, value in entries(data) if isinstance(value, str)}
    is_typeless = any(isinstance(it, Harm) and not it.type for it in entries_in(tuple(effect.every_clause())))
    return (
        any(name.has(kind) and kept.isdisjoint(words) for kind, words in _KEPT_AS.items())
        or any(kept.isdisjoint(words) for words in _named(name, rules))
        or any(map(name.has, ("n", "gives", "gets")))
        or (name.has("stat") and has_verb(name))
        or (effect.kind == "forge" and (is_for_some(name) or _is_for_strangers(name)))
        or (effect.kind == "doctrine" and any(map(may_be_animate, _recipients(name))))
        or (is_typeless and (name.has("element") or name.has("tainted")))
    )


def is_left_open(sentence: Chart, effect: Effect) -> bool:
    """Whether a second bonus may replace the first, or a new creature's gift would work without it."""
    for_hire = [id for id, it in effect.species.items() if it.role == "minion"]
    holders = [effect.holder_of(it) for it in effect.clauses if it.when != "used"]
    if for_hire and any(getattr(it, "species", None) not in effect.species for it in holders):
        return True
    return not sentence.has("extra") and any(_may_replace(*two) for two in combinations(effect.clauses, 2))


def _may_replace(first: Clause, second: Clause) -> bool:
    """In "+1 damage, and +2 against the undead" the undead take either 2 or 3 more."""
    wide, narrow = (it.model_dump(mode="json", by_alias=True).get("if") or [] for it in (first, second))
    is_graded = mentions(wide, "wounded") and mentions(narrow, "below_half")
    if first.holder != second.holder or wide == narrow or not (is_graded or all(it in narrow for it in wide)):
        return False
    before, after = (
        {it.modify: it.add for it in clause.do if isinstance(it, Modify) and isinstance(it.add, int)}
        for clause in (first, second)
    )
    return any(add and after.get(stat, 0) / add > 1 for stat, add in before.items())


def is_for_some(story: Chart) -> bool:
    """Whether the words around a forge step give it to only some: "Мой меч", "Мечи ветеранов"."""
    return (
        story.has("narrowing")
        or any(_recipients(story))
        or any(
            part_of_speech(word) == "NOUN" and is_plural(word) and may_be_animate(word)
            for place, word in _strangers(story)
            if place or not is_subject(word)
        )
    )


def _is_for_strangers(name: Chart) -> bool:
    return any(word in ("для", "for") for _, word in _strangers(name))


def _recipients(name: Chart) -> Iterator[str]:
    """Those whom it is for, and whom the table does not know: "Щиты пехоте"."""
    for place, word in _strangers(name):
        before = (part_of_speech(it.text) for it in reversed(name.words[:place]))
        if is_dative(word) and next((it for it in before if it != "ADJF"), None) != "PREP":
            yield word


def _strangers(name: Chart) -> Iterator[tuple[int, str]]:
    """The words that name no fighter or number that the table knows, with their places."""
    known = {
        place
        for start in range(len(name.words))
        for kind in ("who", "stat")
        for end in name.at(kind, start)
        for place in range(start, end)
    }
    return ((place, word.text) for place, word in enumerate(name.words) if place not in known)


def has_verb(name: Chart) -> bool:
    return any(is_known(it.text) and doer(it.text) for it in name.words)


def _is_a_breeds(name: Chart) -> bool:
    """Whether it only names a creature, unlike "A golem of two skeletons" or "The summoning of a demon"."""
    first, *others = words = [it.text for it in name.words] or [""]
    return not (
        has_verb(name)
        or any(map(name.has, ("n", "proviso_of_a_breed")))
        or any(it == "," or part_of_speech(it) in ("PREP", "CONJ", "PRCL") for it in words)
        or (is_thing(first) and any(is_genitive(it) and may_be_animate(it) for it in others))
        or (is_thing(first) and name.has("kind"))
        or len(words) in name.at("breed", 0)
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
