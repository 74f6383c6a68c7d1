"""Parser for questions about the game, such as "сколько у нас золота". A read-only order answers each."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from bot.parsing import names, numbers
from bot.parsing.dice.pieces import has_dice
from bot.parsing.text import fold, gist, stem, words, words_in
from content.rulebook import bundled_rulebook
from content.vocabulary import vocabulary

Verb = Literal["none", "leads", "looks", "acts"]
"""The line's verb: it has none, it opens the line, or it comes later and is a looking or another order's."""

_LONGEST_QUESTION = 10


@dataclass(frozen=True)
class _Topic:
    """One way of asking for an order. All of its parts must be in the question."""

    order: str
    stems: frozenset[str]
    as_written: frozenset[str]
    names_a_thing: bool


@cache
def _topics() -> list[_Topic]:
    return [
        _Topic(
            order,
            frozenset(stem(word) for word in parts if word.isalpha()),
            frozenset(word[1:] for word in parts if word.startswith("=")),
            "<thing>" in parts,
        )
        for order, phrases in vocabulary().topics.items()
        for parts in (fold(phrase).split() for phrase in phrases)
    ]


def answer_to(text: str, verb: Verb) -> str | None:
    """The order that answers the text, as a button would carry it. None if it is no such question."""
    core = [word for word in gist(text) if word not in ("a", "an", "the")]
    # What is longer, or has a colon, is a description, which may well begin with "когда".
    if not core or len(core) > _LONGEST_QUESTION or ":" in text or has_dice(text):
        return None
    if not _is_question(core, text, verb):
        return None
    said = words_in(text)
    # "Как получить золото" asks for a rule, and not for the amount.
    asks_how = core[0] in words("wondering") - words("inquiring")
    asks_how &= not set(core[1:2]) & words("how_things_stand")
    if set(core[1:2]) & words("inquiring") and core[0] == "расскажи":
        said.remove(core.pop(0))
    stems, things = set(map(stem, said)), _things_in(core)
    for topic in _topics():
        if not (topic.stems <= stems and topic.as_written <= set(said)) or (
            topic.names_a_thing and not things
        ):
            continue
        own = topic.stems | set(map(stem, topic.as_written))
        if asks_how and stem(core[0]) not in own:
            continue
        idle = words("inquiring", "asking", "inquiry_filler", "requesting")
        subject = (
            things if topic.names_a_thing else [it for it in core if stem(it) not in own and it not in idle]
        )
        return (
            topic.order.replace("{}", " ".join(subject)).replace("{turns}", " ".join(_turns_in(core))).strip()
        )
    return None


def _is_question(core: list[str], text: str, verb: Verb) -> bool:
    if core[0] in words("inquiring", "wondering") or core[:2] in (["дай", it] for it in words("requesting")):
        return True
    asks = "?" in text or "ли" in core or core[0] in words("requesting")
    return asks and verb in ("none", "looks")


def _things_in(said: list[str]) -> list[str]:
    """The words of the longest name of a bundled creature or trait."""
    rules = bundled_rulebook()
    creatures, traits = names.creatures(rules), names.lexicon_of(rules.traits)
    for length in (3, 2, 1):
        for start in range(len(said) - length + 1):
            name = said[start : start + length]
            # Fear is a trait, but a question about it means the motivation.
            if (creatures.exactly(name) or traits.exactly(name)) and not names.currencies().exactly(name):
                return name
    return []


def _turns_in(said: list[str]) -> list[str]:
    """The words that say which turns are meant."""
    kept = words("turn_count", "turn_relation", "turn_before_last")
    return [
        it for it in numbers.in_digits(said) if it in kept or it in numbers.ordinals() or it[-1].isdigit()
    ]
