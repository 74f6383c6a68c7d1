"""The partly parsed effect: what the text declares and gives, and where in the text each part is."""

from typing import Any

from pydantic import BaseModel

from bot.parsing.keyword_form.atoms import Source
from bot.parsing.keyword_form.glossary import coined
from bot.parsing.keyword_form.hints import guesses
from bot.parsing.keyword_form.outline import Field
from bot.parsing.keyword_form.roles import Data, Setting, settled
from bot.parsing.keyword_form.tokens import located
from bot.parsing.keyword_form.values import by_key, declaration, misread, read_field
from content.emoji import EMOJI, first_emoji, is_a_portrait, with_portrait_from_name
from content.language.naming import LABELLED, spaced
from engine.effects.attack_steps import Attack, Urge
from engine.effects.campaign_steps import Note
from engine.effects.counters import Counter
from engine.effects.effect import Effect, Status
from engine.effects.flaws import Place
from engine.effects.grammar import entries_in
from engine.effects.validation import references
from engine.naming import Names, Noun, Vocabulary
from engine.portraits import Pictured
from engine.refusal import Refusal
from engine.species import Species

_DECLARED: dict[str, tuple[Vocabulary, type[BaseModel] | None]] = {
    "labels": ("word", None),
    "counters": ("counter", Counter),
    "species": ("species", Species),
    "statuses": ("status", Status),
}
_UNKNOWN: dict[str, Vocabulary] = {
    "unknown-status": "status",
    "unknown-counter": "counter",
    "unknown-result": "result",
    "unknown-engine": "species",
    "unknown-setting": "word",
    "unknown-cue": "word",
}
"""Flaws that list the ids that would have done."""


class Draft:
    """An effect's data as it is gathered from the fields, with each part's place in the text."""

    def __init__(self, source: Source, base: Effect, adding: bool, bare_hands: str) -> None:
        self.bare_hands = bare_hands
        self.source, self.base, self.naming = source, base, source.glossary.naming
        kept = base.model_dump(exclude_defaults=True, include=None if adding else {"name", "kind", "holder"})
        self.data: Data = kept | {"labels": dict(base.labels)}
        self.places: dict[Place, Field] = {}
        self.ids: dict[Field, str] = {}
        """Of what each declaration declares."""

    def declare(self, field: Field) -> None:
        vocabulary, model = _DECLARED[field.name]
        portrait = self._take_portrait(field) if model is Species else ""
        ((id, said, data),) = read_field(self.source, field, declaration(model))
        nouns = {language: Noun(**noun) for language, noun in said.items()}
        if model is Species:
            named = with_portrait_from_name(Pictured(name=nouns, portrait=portrait))
            nouns, portrait = named.name, named.portrait
        if id is None:
            id, nouns = self._recognised(vocabulary, nouns)
        if (field.name, id) in self.places:
            raise misread(self.source, field, "declared-twice")
        self.places[field.name, id], self.ids[field] = field, id
        stands_for_itself = [noun.one for noun in nouns.values()] in ([], [spaced(id)])
        if vocabulary in LABELLED and not (model and stands_for_itself):
            self.data["labels"][id] = nouns
        if model:
            names: Data = {} if vocabulary in LABELLED else {"name": nouns}
            if model is Species:
                names["portrait"] = portrait or (
                    known.portrait if (known := self.base.species.get(id)) else ""
                )
            is_creature = model is Species and data.get("role") != "object"
            unsaid = {"weapon": self.bare_hands} if is_creature else {}
            declared = unsaid | settled(data, model, Setting("always")) | names
            self.data.setdefault(field.name, {})[id] = declared
        self.source.glossary.coin(vocabulary, id, nouns)
        self._coin_tags(data)

    def _take_portrait(self, field: Field) -> str:
        """Takes out the unquoted emoji, and returns the first. Notation counts only if it leads."""
        starts = [token.start for token in field.tokens]
        found = EMOJI.finditer(self.source.text, field.start, field.end)
        taken = [it for it in found if it.start() in (starts if is_a_portrait(it[0]) else starts[:1])]
        inside = {at for it in taken for at in range(*it.span())}
        field.tokens[:] = [token for token in field.tokens if token.start not in inside]
        return first_emoji(taken[0][0]) if taken else ""

    def _recognised(self, vocabulary: Vocabulary, nouns: Names) -> tuple[str, Names]:
        """The id and all the names of what is already called so, or else new ones."""
        ((language, noun),) = nouns.items()
        own = self.naming.own[vocabulary]
        alike = (id for id, it in own.items() if noun.one.casefold() in map(str.casefold, it.titles))
        id = next((id for id, it in own.items() if noun.one in it.titles), None) or next(alike, None)
        if id is None:
            return coined(noun.one), nouns
        forms = noun.model_dump(exclude_defaults=True, exclude={"one"})
        is_same = forms.items() <= own[id].noun(language).model_dump().items()
        return id, own[id].nouns if is_same else own[id].nouns | nouns

    def give(self, field: Field) -> None:
        (data,) = read_field(self.source, field, by_key(Effect, "effect", field.name))
        self._coin_tags(data)
        value = settled(data, Effect, Setting("stance"))[field.name]
        self.data[field.name] = [*self.data.get(field.name, ()), *value] if isinstance(value, list) else value
        self.places[field.name,] = field

    def _coin_tags(self, data: Data) -> None:
        for tag in data.get("tags", ()):
            if tag not in self.naming.own["tag"] and tag not in self.naming.common["tag"]:
                self.source.glossary.coin("tag", tag, {})

    def with_translations(self, data: Any) -> Any:
        """A note that the base has keeps its other languages."""
        if isinstance(data, list):
            return [self.with_translations(each) for each in data]
        if not isinstance(data, dict):
            return data
        if len(words := data.get("note", ())) == 1:
            notes = (entry.note for entry in entries_in(self.base) if isinstance(entry, Note))
            return {"note": next((note for note in notes if {*words.values()} <= {*note.values()}), words)}
        return {key: self.with_translations(value) for key, value in data.items()}

    def with_labels_in_use(self, effect: Effect) -> Effect:
        dropped = _labelled(self.base) - _labelled(effect)
        labels = {id: names for id, names in effect.labels.items() if id not in dropped}
        return effect if labels == effect.labels else Effect(**dict(effect) | {"labels": labels})

    def check_engines(self, effect: Effect) -> None:
        """An engine strikes only when a rule makes it, so without one its weapon would be idle."""
        if any(isinstance(entry, Attack | Urge) for entry in entries_in(effect)):
            return
        for id, species in self.data.get("species", {}).items():
            is_armed = species.get("weapon", self.bare_hands) != self.bare_hands
            if is_armed and species.get("role") == "object" and (field := self.places.get(("species", id))):
                raise misread(self.source, field, "armed-engine")

    def in_the_text(self, refused: Refusal) -> Refusal:
        """The engine's refusal, with the player's own line and names in place of its paths and ids."""
        facts = refused.facts
        if vocabulary := _UNKNOWN.get(facts["cause"]):
            names = (self.naming.name(vocabulary, id) for id in (facts["found"], *facts["known"]))
            found, *known = (name.noun(self.source.language).one for name in names)
            facts |= {"found": found, "known": tuple(known)}
            if alike := guesses(found, known):
                facts["guess"] = alike[0]
        for length in range(len(facts["place"]), 0, -1):
            if field := self.places.get(facts["place"][:length]):
                return located(refused, self.source.text, field.start, field.end)
        return refused


def _labelled(effect: Effect) -> set[str]:
    return {*effect.counters, *(id for _, vocabulary, id in references(effect) if vocabulary in LABELLED)}
