"""The names of the things that an effect mentions: the rulebook's, and those that it defines."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from content.language.keywords import Word, keywords
from content.language.templates import spelled_out
from content.texts import LANGUAGES, voice
from engine.data import Same
from engine.effects.effect import PLAIN_SETTINGS, Effect
from engine.effects.validation import known_ids, references
from engine.naming import Names, Noun, Vocabulary
from engine.rulebook import Rulebook

LABELLED: tuple[Vocabulary, ...] = ("counter", "result", "word", "tag")
"""An effect's `labels` name these."""


@dataclass(frozen=True)
class Name:
    """One thing's id, with its names in each language."""

    id: str
    nouns: Names = field(default_factory=dict)
    words: dict[str, Word] = field(default_factory=dict)
    """The language's own words for it, by language."""

    def noun(self, language: str) -> Noun:
        if self.words:
            return Noun(one=spelled_out(self.words[language].form())[0])
        return self.nouns.get(language) or next(iter(self.nouns.values()), Noun(one=spaced(self.id)))

    @cached_property
    def titles(self) -> set[str]:
        """How it is printed, in any language."""
        return {self.noun(language).one for language in (*LANGUAGES, *self.nouns)}

    def spellings(self) -> list[str]:
        nouns = (form for it in self.nouns.values() for form in (it.few, it.many, it.accusative, *it.aliases))
        words = (
            spelling
            for word in self.words.values()
            for name, templates in word.forms.items()
            if not name.startswith("plain")
            for template in templates
            for spelling in spelled_out(template)
        )
        return [spaced(self.id), *filter(None, nouns), *words]


Register = dict[Vocabulary, dict[str, Name]]


def spaced(id: str) -> str:
    return id.replace("_", " ")


class Naming:
    """Look-up of the names that an effect may mention. Its own names hide the rulebook's."""

    def __init__(self, rules: Rulebook, effect: Effect) -> None:
        self.common = common_names(Same(rules))
        self.own: Register = {vocabulary: {} for vocabulary in self.common}
        for id, status in effect.statuses.items():
            self.coin("status", id, status.name)
        for id, species in effect.species.items():
            self.coin("species", id, species.name)
        used = [(vocabulary, id) for _, vocabulary, id in references(effect) if vocabulary in LABELLED]
        used += [("counter", id) for id in effect.counters]
        for vocabulary, id in used:
            if id in effect.labels or id not in self.common[vocabulary]:
                self.coin(vocabulary, id, effect.labels.get(id, {}))

    def coin(self, vocabulary: Vocabulary, id: str, nouns: Names) -> None:
        self.own[vocabulary][id] = Name(id, nouns)
        if vocabulary in ("species", "tag"):
            self.coin("kind", id, nouns)

    def name(self, vocabulary: Vocabulary, id: str) -> Name:
        return self.own[vocabulary].get(id) or self.common[vocabulary].get(id) or Name(id)

    def called(self, vocabulary: Vocabulary, title: str) -> str | None:
        """The id of the one thing that is printed just so."""
        for register in (self.own, self.common):
            if found := [id for id, name in register[vocabulary].items() if title in name.titles]:
                return found[0] if len(found) == 1 else None
        return None


@lru_cache(maxsize=32)
def common_names(same: Same[Rulebook]) -> Register:
    rules, words = same.it, keywords().names
    known = known_ids(rules, Effect(name={}))
    settings = [*PLAIN_SETTINGS, *(word for trait in rules.traits.values() for word in trait.settings)]
    weapons = {id: weapon.name for id, weapon in rules.weapons.items()}
    creatures = {id: species.name for id, species in rules.creatures.items()}

    def named(ids: Iterable[str], nouns: dict[str, Names], table: str = "") -> dict[str, Name]:
        own = words.get(table, {})
        return {id: Name(id, nouns.get(id, {}), {} if id in nouns else own.get(id, {})) for id in ids}

    return {
        "weapon": named(known["weapon"], weapons),
        "arms": named(known["arms"], weapons, "arms"),
        "species": named(known["species"], creatures),
        "kind": named(known["kind"], creatures, "tag"),
        "tag": named([id for id in known["kind"] if id not in creatures], {}, "tag"),
        "trait": named(known["trait"], {id: trait.name for id, trait in rules.traits.items()}),
        "damage_type": named(known["damage_type"], {}, "damage_type"),
        "status": {},
        "counter": named(words["counter"], {}, "counter"),
        "result": {},
        "word": {id: Name(id, nouns) for id in settings if (nouns := _setting(id))},
    }


def _setting(id: str) -> Names:
    """As orders call it."""
    voices = (voice(language) for language in LANGUAGES)
    key = f"setting-{id}"
    return {say.language: Noun(one=say(key).strip('«»“”"')) for say in voices if say.has(key)}
