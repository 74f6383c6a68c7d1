"""Checking an effect that a person wrote: its form, its size, and the things that it names."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from engine.effects.campaign_steps import Recruit
from engine.effects.clause import Clause
from engine.effects.effect import Effect, Gifts, split_trait
from engine.effects.flaws import Flaw, Place, parts, refusal
from engine.effects.futility import check_clause
from engine.effects.grammar import Node
from engine.effects.numbers import ProjectNumbers
from engine.naming import Noun, Refers, Vocabulary
from engine.species import Species

if TYPE_CHECKING:
    from engine.rulebook import Rulebook

_CAUSES = {
    "missing": "missing",
    "extra_forbidden": "unknown-key",
    "greater_than_equal": "too-small",
    "less_than_equal": "too-large",
    "too_short": "too-few",
    "string_pattern_mismatch": "not-one-word",
    "literal_error": "unknown-choice",
    "enum": "unknown-choice",
}


def read_effect(data: Mapping[str, Any]) -> Effect:
    """Parses an effect, or refuses with `bad-effect`. `vet` then checks it against a rulebook."""
    try:
        return Effect.model_validate(data)
    except ValidationError as error:
        # Where a field takes a number or an entry, both readings fail. The one that got further was meant.
        mistakes = [(_place(data, mistake), mistake) for mistake in error.errors()]
        inside = [(place, it) for place, it in mistakes if place[: len(mistakes[0][0])] == mistakes[0][0]]
        place, mistake = max(inside, key=lambda pair: (len(pair[0]), pair[1]["type"] == "value_error"))
    context = mistake.get("ctx", {})
    if isinstance(flaw := context.get("error"), Flaw):
        raise refusal(place + flaw.place, flaw.cause, **flaw.facts)
    limit = next((context[bound] for bound in ("ge", "le", "min_length") if bound in context), None)
    facts = {} if limit is None else {"limit": limit}
    if isinstance(mistake["input"], str | int):
        facts["found"] = mistake["input"]
    raise refusal(place, _CAUSES.get(mistake["type"], "wrong-type"), **facts)


def _place(data: Any, mistake: ErrorDetails) -> Place:
    """Pydantic's location, without its labels for the members of a union."""
    place = []
    for key in mistake["loc"]:
        if key in data if isinstance(data, dict) else isinstance(data, list | tuple) and isinstance(key, int):
            place.append(key)
            data = data[key]
    return (*place, *mistake["loc"][-1:]) if mistake["type"] == "missing" else tuple(place)


@cache
def vocabularies(model: type[BaseModel]) -> dict[str, Vocabulary]:
    """For each field that holds ids, what they are ids of."""

    def marks(annotation: object) -> Iterator[Vocabulary]:
        if isinstance(annotation, Refers):
            yield annotation.to
        for inner in get_args(annotation):
            yield from marks(inner)

    return {
        name: mark
        for name, field in model.model_fields.items()
        for annotation in (field.annotation, *field.metadata)
        for mark in marks(annotation)
    }


def references(effect: Effect) -> Iterator[tuple[Place, Vocabulary, str]]:
    for place, part in parts(effect):
        if isinstance(part, BaseModel):
            for name, vocabulary in vocabularies(type(part)).items():
                for inner, id in parts(getattr(part, name), (*place, name)):
                    if isinstance(id, str):
                        yield inner, vocabulary, id


def known_ids(rulebook: "Rulebook", effect: Effect) -> dict[Vocabulary, Collection[str]]:
    """What an effect may name besides the words that it coins."""
    species = [*(id for id, it in rulebook.known_creatures.items() if it.role != "lord"), *effect.species]
    givers = (part for each in (*rulebook.effects.values(), effect) for part in each.givers())
    tags = {*rulebook.projects.tags, *(tag for giver in givers for tag in giver.tags)}
    weapons = rulebook.known_weapons
    arms = [*weapons, *rulebook.battle.reach, *(tag for weapon in weapons.values() for tag in weapon.tags)]
    return {
        "weapon": list(weapons),
        "arms": list(dict.fromkeys(arms)),
        "species": species,
        "kind": [*rulebook.known_creatures, *effect.species, *sorted(rulebook.groups | tags)],
        # A Lord's own trait is not for giving away, and may be retired.
        "trait": [id for id in rulebook.known_traits if id not in rulebook.in_force],
        "damage_type": rulebook.battle.damage_types,
    }


def vet(rulebook: "Rulebook", effect: Effect, *, stored: bool = False) -> None:
    """Refuses an effect that is too large or names what does not exist, and a new one with a futile step."""
    _check_size(rulebook.projects, effect)
    for name, species in effect.species.items():
        _check_species(rulebook, name, species)
    known = known_ids(rulebook, effect)
    for place, vocabulary, id in references(effect):
        if vocabulary == "trait":
            id, subject = split_trait(id)
            _check_subject(rulebook, place, id, subject)
        if vocabulary in known and id not in known[vocabulary]:
            raise refusal(place, f"unknown-{vocabulary.replace('_', '-')}", found=id)
    for place, part in parts(effect):
        if isinstance(part, Recruit) and (effect.species | rulebook.creatures)[part.recruit].role == "object":
            raise refusal(place, "object-in-army", found=part.recruit)
    if effect.item and effect.item.engine and effect.item.most > rulebook.projects.most_engines:
        raise refusal(("item", "most"), "too-large", limit=rulebook.projects.most_engines)
    if not stored:
        _check_sense(effect)


def _check_sense(effect: Effect) -> None:
    try:
        for clause in effect.clauses:
            check_clause(clause, is_the_armys=effect.holder_of(clause) not in ("enemies", "everyone"))
        for status in effect.statuses.values():
            for clause in status.clauses:
                check_clause(clause, is_the_armys=False)
    except Flaw as flaw:
        place = next(place for place, part in parts(effect) if part is flaw.part)
        raise refusal(place, flaw.cause, **flaw.facts) from None


def _check_subject(rulebook: "Rulebook", place: Place, trait: str, subject: tuple[str, ...]) -> None:
    if subject and trait in rulebook.traits and not rulebook.traits[trait].subject:
        raise refusal(place, "no-subject")
    # Only what no master can retire: a species that hated a retired one could not be fielded.
    lasting = rulebook.content
    for kind in subject:
        if kind not in lasting.creatures and kind not in lasting.groups:
            raise refusal(place, "unknown-kind", found=kind)


def _check_species(rulebook: "Rulebook", name: str, species: Species) -> None:
    if name in rulebook.creatures:
        raise refusal(("species", name), "name-taken", found=name)
    if species.role in ("lord", "enemy"):
        raise refusal(("species", name, "role"), "unknown-choice", found=species.role)
    if species.size > rulebook.battle.largest_size:
        raise refusal(("species", name, "size"), "too-large", limit=rulebook.battle.largest_size)


def _check_size(limits: ProjectNumbers, effect: Effect) -> None:
    if sum(1 for _ in effect.every_clause()) > limits.most_clauses:
        raise refusal(("clauses",), "too-many", limit=limits.most_clauses)
    for place, part in parts(effect):
        if isinstance(part, Clause):
            entries = [inner for inner, entry in parts(part) if isinstance(entry, Node)]
            if len(entries) > limits.most_entries:
                raise refusal(place, "too-many", limit=limits.most_entries)
            if any(sum(isinstance(key, str) for key in inner) > limits.deepest for inner in entries):
                raise refusal(place, "too-deep", limit=limits.deepest)
        elif isinstance(part, Gifts | Species):
            if not part.name or not all(noun.one.strip() for noun in part.name.values()):
                raise refusal((*place, "name"), "missing")
        elif isinstance(part, Noun) and len(part.one) > limits.longest_name:
            raise refusal(place, "too-long", limit=limits.longest_name)
        elif isinstance(part, str) and len(part) > limits.longest_text:
            raise refusal(place, "too-long", limit=limits.longest_text)
        elif isinstance(part, dict | tuple) and len(part) > limits.most_in_list:
            raise refusal(place, "too-many", limit=limits.most_in_list)
        elif isinstance(part, int) and place[-1] == "turns" and part > limits.longest_term:
            raise refusal(place, "too-large", limit=limits.longest_term)
        elif isinstance(part, int) and abs(part) > limits.largest_number and place[-1] != "creature":
            raise refusal(place, "too-large", limit=limits.largest_number)
