"""Prints an effect in the keyword form, which players can type back."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from pydantic import BaseModel

from bot.views.context import in_language
from bot.views.effects.frames import Field, Frame, Stand
from bot.views.effects.prose import Phrase, Verbatim, joined, written
from bot.views.effects.template_filler import TemplateFiller
from content.language.keywords import Keys, keywords
from content.language.shapes import entry_of, has_parts_inside
from content.language.templates import Path, Slot, Template, path_of, spelled_out
from content.texts import Voice
from engine.effects.campaign_steps import Note
from engine.effects.clause import Clause
from engine.effects.effect import Effect, Status, split_trait
from engine.effects.flow import Step
from engine.effects.grammar import entries_in
from engine.effects.quantities import Quantity
from engine.naming import Names, Noun, Vocabulary
from engine.rulebook import Rulebook
from engine.species import Species

_PLAIN_NAME = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*")


def keyword_form(say: Voice, rules: Rulebook, effect: Effect) -> str:
    """All of the effect but its name and kind, a line for each clause and each thing declared.

    What it coins goes by the reader's names, and the parser finds the ids and the translations in the effect
    that is being edited.
    """
    return "\n".join(KeywordPrinter(say, rules, effect).lines())


class KeywordPrinter(TemplateFiller):
    """Renders a whole effect in the keyword form."""

    def __init__(self, say: Voice, rules: Rulebook, effect: Effect) -> None:
        super().__init__(say, rules, effect)
        self.stand = Stand(cast={role: it[self.language] for role, it in self.words.choices["role"].items()})

    def lines(self) -> Iterator[str]:
        effect = self.effect
        yield from self._fields(effect, self.words.effect, self.stand)
        yield from map(self._clause, effect.clauses)
        for id, counter in effect.counters.items():
            yield self._declaration("counters", self._name("counter", id, self.stand), counter)
        for id, species in effect.species.items():
            portrait: Phrase = [Verbatim(species.portrait), " "] if species.portrait else []
            yield self._declaration(
                "species", [*portrait, *self._title("species", id, species.name)], species
            )
        for id, status in effect.statuses.items():
            yield self._declaration("statuses", self._title("status", id, status.name), status)
            yield from map(self._clause, status.clauses)

    def _clause(self, clause: Clause) -> str:
        return "; ".join(self._fields(clause, self.words.clause, Stand(clause.when, cast=self.stand.cast)))

    def _fields(self, record: BaseModel, keys: Keys, stand: Stand) -> Iterator[str]:
        frame = Frame(record, stand)
        for name, wordings in keys.items():
            key, path = wordings[self.language], path_of(name)
            is_implied = any(it.startswith(f"{name}.") and self.stands_out(path_of(it), frame) for it in keys)
            if self.stands_out(path, frame) and not is_implied:
                yield f"{key.keys[0]}: {written(self.first(key.form or [(Slot(path),)], frame))}"

    def _declaration(self, section: str, title: Phrase, part: BaseModel) -> str:
        phrase = [*title, *self.part(part, self.stand)]
        return f"{self.words.declarations[section][self.language].keys[0]}: {written(phrase)}"

    def _title(self, vocabulary: Vocabulary, id: str, nouns: Names) -> Phrase:
        noun = self.naming.name(vocabulary, id).noun(self.language)
        if self.naming.called(vocabulary, noun.one) != id:
            return [Verbatim(f"#{id}"), " ", *self._by_language(nouns)]
        forms = noun.model_dump(include={"one", "few", "many", "accusative"} if noun.many else {"one"})
        return self.part(Noun(**forms), self.stand)

    def _by_language(self, texts: dict[str, Any]) -> Phrase:
        said = (self.value(Field(text), (), Frame(None, self.stand)) for text in texts.values())
        return joined([[language, " ", *it] for language, it in zip(texts, said, strict=True)], " ")

    def templates(self, part: BaseModel) -> Iterable[Template]:
        return self.wording(part).form

    def aids(self, part: BaseModel, stand: Stand) -> dict[str, Any]:
        aids: dict[str, Any] = (
            dict.fromkeys(("name", "portrait", "clauses")) if isinstance(part, Status | Species) else {}
        )
        subject = entry_of(type(part)).subject
        implied = "chosen" if stand.filtering else "self" if isinstance(part, Quantity) else None
        if subject and getattr(part, subject) == implied:
            aids[subject] = None
        return aids

    def stands_out(self, path: Path, frame: Frame) -> bool:
        """The parser guesses at a fighter who is left unsaid, so one is named even if it is the default."""
        entry = self.words.entries.get(type(frame.part).__name__)
        if entry and path == (entry.subject,):
            return frame.at(path).value is not None
        # A creature typed with no weapon is given bare hands.
        if isinstance(frame.part, Species) and path == ("weapon",) and frame.part.role != "object":
            return True
        return super().stands_out(path, frame)

    def listing(self, found: Field, forms: tuple[str, ...], frame: Frame) -> Phrase:
        values, shape = found
        if not values:
            return self.line("nothing", frame.stand)
        joint = next((form for form in forms if form in self.words.joins), "comma")
        phrases = [self.value(Field(value, shape), forms, frame, len(values)) for value in values]
        for number, value in enumerate(values[:-1]):
            # The parser knows that a comma ends "if … then …", but a reader may not.
            if isinstance(value, Step) and has_parts_inside(value) and phrases[number][-1] != ")":
                phrases[number] = ["(", *phrases[number], ")"]
        phrase = joined(phrases, self.joint(joint))
        is_bracketed = "body" in forms and (len(values) > 1 or has_parts_inside(values[0]))
        return ["(", *phrase, ")"] if is_bracketed else phrase

    def word(self, found: Field, forms: tuple[str, ...], frame: Frame) -> Phrase:
        value, shape = found
        if isinstance(value, dict):
            text = in_language(self.say, value)
            notes = (entry.note for entry in entries_in(self.effect) if isinstance(entry, Note))
            has_namesake = any(text in note.values() and note != value for note in notes)
            return self._by_language(value) if has_namesake else self._quoted(text)
        if shape and shape.table:
            word = self.choice(shape.table, value)
            return self.filled(word.form(*forms, f"if_{frame.stand.when}"), frame)
        if not shape or not shape.names:
            return self._quoted(value)
        if shape.names == "trait":
            id, subject = split_trait(value)
            kinds = joined([self._name("kind", kind, self.stand) for kind in subject], ", ")
            return [*self._name("trait", id, self.stand), *([" (", *kinds, ")"] if subject else [])]
        name = self.naming.name(shape.names, value)
        if name.words and self.naming.called(shape.names, name.noun(self.language).one) == value:
            return self.filled(name.words[self.language].form(*forms), frame)
        return self._name(shape.names, value, frame.stand)

    def _name(self, vocabulary: Vocabulary, id: str, stand: Stand) -> Phrase:
        noun = self.naming.name(vocabulary, id).noun(self.language)
        if self.naming.called(vocabulary, noun.one) != id:
            return [Verbatim(f"#{id}")]
        if (
            id in self.naming.own[vocabulary]
            or vocabulary == "word"
            or not _PLAIN_NAME.fullmatch(noun.one)
            or noun.one.lower() in _taken()
        ):
            return self._quoted(noun.one)
        return [Verbatim(noun.accusative or noun.one if stand.case == "acc" else noun.one)]

    def _quoted(self, text: str) -> Phrase:
        opening, closing = written(self.line("quoted", self.stand, it=["_"])).split("_")
        text = text.replace("\\", "\\\\").replace("\n", "\\n")
        if not _is_balanced(text, opening, closing):
            text = text.replace(opening, f"\\{opening}").replace(closing, f"\\{closing}")
        return [Verbatim(opening + text + closing)]


def _is_balanced(text: str, opening: str, closing: str) -> bool:
    depth = 0
    for char in text:
        depth += (char == opening) - (char == closing)
        if depth < 0:
            return False
    return depth == 0


@cache
def _taken() -> set[str]:
    """The language's own words. A name that is one of them needs quotes."""
    return {
        spelling.lower()
        for table in ("state", "circle", "seat", "outcome", "role", "group")
        for wordings in keywords().choices[table].values()
        for word in wordings.values()
        for template in word.forms["key"]
        for spelling in spelled_out(template)
    }
