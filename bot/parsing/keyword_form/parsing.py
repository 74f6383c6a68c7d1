"""The entry point that turns a text in the keyword form into a validated effect."""

from collections.abc import Sequence
from dataclasses import replace

from bot.parsing.keyword_form.atoms import Source
from bot.parsing.keyword_form.clauses import Typed, read_clauses
from bot.parsing.keyword_form.draft import Draft
from bot.parsing.keyword_form.glossary import Glossary
from bot.parsing.keyword_form.meanings import meanings
from bot.parsing.keyword_form.outline import Field, outline
from bot.parsing.keyword_form.roles import Data
from bot.parsing.keyword_form.values import misread
from bot.parsing.text import clean
from content.language.keywords import keywords
from content.texts import DEFAULT_LANGUAGE
from engine.effects.effect import Effect
from engine.effects.flaws import Place, refusal
from engine.effects.validation import read_effect, vet
from engine.refusal import Refusal
from engine.rulebook import Rulebook

_UNTIMELY = ("wrong-moment", "wrong-stat", "not-constant")


def parse_keywords(text: str, rules: Rulebook, base: Effect, *, adding: bool = False) -> Effect:
    """Reads a text in the keyword form as an effect.

    `base` gives the name, the kind and the holder if the text names none. When `adding`, all of it stays.

    Whatever the text calls by a name that `base` has keeps its id and its translations.
    A mistake is refused as `bad-effect`, with the line and the words where it is.
    """
    if len(text) > keywords().limits.longest:
        raise refusal((), "too-long", limit=keywords().limits.longest)
    text = clean(text)
    if not (fields := outline(text)):
        raise refusal((), "nothing-written")
    languages = (*(field.heading.language for field in fields), *base.name, DEFAULT_LANGUAGE)
    source = Source(text, next(filter(None, languages)), Glossary(rules, base))
    draft = Draft(source, base, adding, rules.battle.bare_hands)
    _lift_holder(fields)
    # What has a name comes before whatever may use that name.
    for field in fields:
        if field.heading.section == "declarations":
            draft.declare(field)
    for field in sorted(fields, key=lambda field: field.name != "tags"):
        if field.heading.section == "effect":
            draft.give(field)
    effect = _first_that_works(draft, read_clauses(source, fields, rules.projects.most_clauses))
    draft.check_engines(effect)
    try:
        vet(rules, effect)
    except Refusal as refused:
        raise draft.in_the_text(refused) from None
    return effect


def _lift_holder(fields: list[Field]) -> None:
    """A "for" on a line of its own at the top is the whole effect's."""
    first, *others = fields
    if first.name == "holder" and all(other.line != first.line for other in others):
        first.heading = first.heading._replace(section="effect")


def _first_that_works(draft: Draft, typed: Sequence[Typed]) -> Effect:
    """Takes each clause literally, and then in its looser meanings until the language accepts one."""
    others = [meanings(each, draft.base.kind) for each in typed]
    tried = [next(each) for each in others]
    blames: dict[int, list[Refusal]] = {}
    while True:
        data, origins = _together(draft, typed, tried)
        try:
            return draft.with_labels_in_use(read_effect(data))
        except Refusal as refused:
            place, blame = refused.facts["place"], draft.in_the_text(refused)
        number = next((number for start, number in origins.items() if place[: len(start)] == start), None)
        if number is None:
            raise blame
        blames.setdefault(number, []).append(blame)
        if (meaning := next(others[number], None)) is None:
            raise _most_telling(draft, typed[number], blames[number])
        tried[number] = meaning


def _together(
    draft: Draft, typed: Sequence[Typed], tried: Sequence[list[Data]]
) -> tuple[Data, dict[Place, int]]:
    """The effect's data, and which typed clause each of its clauses came from."""
    statuses = {id: dict(status) for id, status in draft.data.get("statuses", {}).items()}
    data, origins = draft.data | {"statuses": statuses}, {}
    for number, (each, clauses) in enumerate(zip(typed, tried, strict=True)):
        status = each.status and draft.ids[each.status]
        owner, way = (statuses[status], ("statuses", status)) if status else (data, ())
        for clause in clauses:
            place = (*way, "clauses", len(owner.get("clauses", ())))
            owner["clauses"] = [*owner.get("clauses", ()), draft.with_translations(clause)]
            origins[place] = number
            draft.places[place] = _whole(each)
            draft.places |= {(*place, key): field for key, field in each.places.items()}
    return data, origins


def _whole(typed: Typed) -> Field:
    return replace(typed.fields[0], end=typed.fields[-1].end)


def _most_telling(draft: Draft, typed: Typed, blames: list[Refusal]) -> Refusal:
    """A meaning that found its moment and failed for another cause was the one intended."""
    if timely := [blame for blame in blames if blame.facts["cause"] not in _UNTIMELY]:
        return timely[0]
    return blames[0] if "when" in typed.data else misread(draft.source, _whole(typed), "no-moment")
