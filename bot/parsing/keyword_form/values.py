"""Parser for a whole field, which reports where it fails."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from bot.parsing.keyword_form.atoms import Readings, Source, keep
from bot.parsing.keyword_form.grammar import known_words, pattern
from bot.parsing.keyword_form.hints import guesses, mended
from bot.parsing.keyword_form.outline import Field
from bot.parsing.keyword_form.reader import Reader, built
from bot.parsing.keyword_form.tokens import Token, mistake
from bot.parsing.text import fold, stem
from content.language.keywords import keywords
from content.language.templates import Slot, path_of
from engine.effects.flaws import Flaw
from engine.naming import Noun
from engine.refusal import Refusal

Way = Callable[[Reader], Readings]
"""One way to read a field from its start."""


def by_key(model: type[BaseModel], section: str, name: str) -> Way:
    """Gives a part of the model's data."""
    templates = [template for key in getattr(keywords(), section)[name].values() for template in key.form]

    def read(reader: Reader) -> Readings:
        found: Readings = {}
        for template in templates or [(Slot(path_of(name)),)]:
            for end, (cost, settings) in reader.matches(pattern(template, model), 0).items():
                keep(found, end, cost, built(settings, model))
        return found

    return read


def declaration(model: type[BaseModel] | None) -> Way:
    """Gives an id if there is one, the names, and the rest as the model's data."""

    def read(reader: Reader) -> Readings:
        found: Readings = {}
        for at, (price, title) in _titles(reader).items():
            for end, (cost, data) in (reader.part(model, at) if model else {at: (0, {})}).items():
                keep(found, end, price + cost, (*title, data))
        return found

    return read


def _titles(reader: Reader) -> Readings:
    """A name, or an id and then a name for each language."""
    first = reader.tokens[0]
    if first.kind != "id":
        language = reader.source.language
        return {end: (cost, (None, {language: noun})) for end, (cost, noun) in reader.part(Noun, 0).items()}

    def noun(start: int) -> Readings:
        found = reader.part(Noun, start) if reader.quotation(start) else {}
        return {end: it for end, it in found.items() if reader.quotation(end - 1)}

    reader.reach(1)
    named = {} if reader.quotation(1) else reader.by_language(1, noun)
    return {end: (cost, (first.text, nouns)) for end, (cost, nouns) in ({1: (0, {})} | named).items()}


def read_field(source: Source, field: Field, *ways: Way) -> list[Any]:
    """What each way that can read all of it makes of it."""
    if not field.tokens:
        raise misread(source, field, "empty-key", key=field.heading[:2])
    reader = Reader(source, field.tokens)
    try:
        if found := _whole(reader, ways):
            return found
        raise _stuck(source, field, reader.farthest, ways)
    except Flaw as flaw:
        raise misread(source, field, flaw.cause, **flaw.facts) from None


def misread(source: Source, field: Field, cause: str, **facts: Any) -> Refusal:
    return mistake(source.text, field.start, field.end, cause, **facts)


def _whole(reader: Reader, ways: Sequence[Way]) -> list[Any]:
    end = len(reader.tokens)
    return [found[end][1] for way in ways if end in (found := way(reader))]


def _stuck(source: Source, field: Field, at: int, ways: Sequence[Way]) -> Refusal:
    if at >= len(field.tokens):
        return misread(source, field, "unfinished", key=field.heading[:2])
    known = known_words() | source.glossary.words()
    stems = set(map(stem, known))
    # A phrase of several words fails at its first, whichever of them is wrong.
    ahead = field.tokens[at:]
    strange = [it for it in ahead if it.kind == "word" and stem(it.word) not in stems]
    token = ahead[0] if ahead[0].kind == "quote" or not strange else strange[0]
    is_strange = token.kind == "quote" or bool(strange)
    found = token.text if token.kind == "quote" else source.text[token.start : token.end]
    alike = guesses(found, known)
    mending = (guess for guess in alike if _reads_with(source, field, token, guess, ways))
    guess = next(mending, alike[0] if alike and is_strange else None)
    facts = {
        "key": field.heading[:2],
        **(mended(source.text, token.start, token.end, guess) if guess else {}),
    }
    if is_strange:
        return misread(source, field, "unknown-word", found=found, **facts)
    return misread(source, field, "misplaced", found=source.text[token.start : field.end], **facts)


def _reads_with(source: Source, field: Field, wrong: Token, guess: str, ways: Sequence[Way]) -> bool:
    tokens = [it._replace(kind="word", text=fold(guess)) if it is wrong else it for it in field.tokens]
    return bool(_whole(Reader(replace(source), tokens), ways))
