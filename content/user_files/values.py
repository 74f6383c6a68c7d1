"""Readers of the values that packs and battle files share: names, texts, lists, seats and motivations."""

from collections.abc import Mapping
from enum import Enum
from typing import Any

from content.emoji import EMOJI, first_emoji
from content.texts import LANGUAGES
from content.user_files.yaml import Node
from content.vocabulary import vocabulary
from engine.motivation import Currency, Seat
from engine.naming import Names, Noun

LONGEST_NAME = 40
LONGEST_TEXT = 400
LONGEST_LIST = 30


def prose(node: Node, longest: int = LONGEST_TEXT) -> str:
    if text := " ".join(node.text(longest).split()):
        return text
    return Node(None, node.line).text()


def in_languages(node: Node, longest: int = LONGEST_TEXT) -> dict[str, str]:
    return {language: prose(each, longest) for language, each in _by_language(node).items()}


def names(node: Node, about: Node | None = None) -> Names:
    """A name given as text or as a noun's forms, for all languages or for each."""
    nouns = {language: _noun(each) for language, each in _by_language(node).items()}
    return described(nouns, about)


def described(nouns: Names, about: Node | None) -> Names:
    if about is None:
        return nouns
    lines = in_languages(about)
    return {
        language: noun.model_copy(update={"about": lines.get(language) or next(iter(lines.values()))})
        for language, noun in nouns.items()
    }


def portrait(node: Node) -> str:
    if not EMOJI.fullmatch(node.text().strip()):
        raise node.mistake("bad-portrait", found=node.quoted)
    return first_emoji(node.text())


def listed(node: Node) -> list[Node]:
    if len(node.one_or_many()) > LONGEST_LIST:
        raise node.mistake("too-many-items", limit=LONGEST_LIST)
    return node.one_or_many()


def _by_language(node: Node) -> dict[str, Node]:
    if isinstance(node.value, dict) and not node.value.keys().isdisjoint(LANGUAGES):
        return node.fields(optional=LANGUAGES) or dict.fromkeys(LANGUAGES, Node(None, node.line))
    return dict.fromkeys(LANGUAGES, node)


def _noun(node: Node) -> Noun:
    if not isinstance(node.value, dict):
        return Noun(one=prose(node, LONGEST_NAME))
    forms = node.fields(required=("one",), optional=("few", "many", "accusative", "aliases", "about"))
    aliases = [prose(each, LONGEST_NAME) for each in listed(forms.pop("aliases", Node([], node.line)))]
    said = {form: prose(it, LONGEST_TEXT if form == "about" else LONGEST_NAME) for form, it in forms.items()}
    return Noun(aliases=tuple(aliases), **said)


def member(node: Node, kind: type[Enum]) -> Any:
    """An enum's member. Seats and motivations also go by the words that players use."""
    words: Mapping[Any, Any] = {Seat: vocabulary().seats, Currency: vocabulary().currencies}
    spellings = {word: each.value for each in kind for word in words.get(kind, {}).get(each, ())}
    return kind(node.choice("word", [each.value for each in kind], spellings))
