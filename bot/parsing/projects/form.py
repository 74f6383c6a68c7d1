"""Decides whether a project's text is in the keyword form or in prose."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.parsing.keyword_form import has_steps, looks_like_keywords, parse_keywords
from bot.parsing.morphology import doer
from bot.parsing.text import words_in
from engine.effects.effect import Effect
from engine.refusal import Refusal
from engine.rulebook import Rulebook

AS_WRITTEN = "verbatim"
"""Buttons put it before a text with a wrong keyword line, to send that to the master as it is."""


class Keywords(NamedTuple):
    """A text that is all in the keyword form, but for a name before it."""

    name: str | None
    body: str


@dataclass(frozen=True)
class Form:
    """How a project's text is to be read."""

    text: str
    """Without `AS_WRITTEN`, and with quotes around a name that would be taken for a key."""
    keywords: Keywords | None
    """The reading to try first. Without it the text is prose, which may have keyword lines in it."""
    means_its_keys: bool
    """Whether a keyword line that does not parse is a mistake to point out. If not, it is prose."""
    is_as_written: bool


def form_of(text: str, rules: Rulebook, base: Effect) -> Form:
    """Decides how to read a project's text.

    `base` is the effect that the text describes, whose own statuses and options it may name.
    """
    is_as_written, text = text.startswith(f"{AS_WRITTEN} "), text.removeprefix(f"{AS_WRITTEN} ").strip()
    if _is_named_as_a_key(text, rules, base):
        text = f"«{text.replace(':', '»:')}"
    if is_as_written:
        return Form(text, keywords=None, means_its_keys=False, is_as_written=True)
    return Form(text, keywords_in(text), means_its_keys=has_steps(text), is_as_written=False)


def keywords_in(text: str) -> Keywords | None:
    """The text's name and keywords, or None unless each line has a key."""
    head, _, body = text.partition(":")
    if not (looks_like_keywords(f"{head}:") or set(head) & set(";\n")) and _has_keys_throughout(body):
        return Keywords(head, body.strip())
    return Keywords(None, text) if _has_keys_throughout(text) else None


def _has_keys_throughout(text: str) -> bool:
    return bool(text.strip()) and all(map(looks_like_keywords, filter(str.strip, text.split("\n"))))


def _is_named_as_a_key(text: str, rules: Rulebook, base: Effect) -> bool:
    """As in "Метка: враг получает…": its one key is a minor one, and a sentence follows that is no value."""
    head, _, story = text.partition(":")
    if ":" in story or not looks_like_keywords(text) or looks_like_keywords(f"… {head}:"):
        return False
    try:
        parse_keywords(text, rules, base)
    except Refusal:
        return any(map(doer, words_in(story)))
    return False
