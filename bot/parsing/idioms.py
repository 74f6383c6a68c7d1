"""Set phrases and questions that amount to an order without starting with its verb."""

from functools import cache

from bot.parsing.lexicon import Lexicon
from bot.parsing.text import gist, stem, tokens, words, words_in
from content.vocabulary import vocabulary

_LONGEST_QUESTION = 8


def _core(text: str) -> list[str]:
    return [word for word in gist(text) if word not in ("a", "an", "the")]


@cache
def _idioms() -> Lexicon[str]:
    return Lexicon(vocabulary().idioms)


@cache
def _topics() -> list[tuple[frozenset[str], str]]:
    return [
        (frozenset(map(stem, tokens(phrase))), order)
        for order, phrases in vocabulary().topics.items()
        for phrase in phrases
    ]


def idiom_in(text: str) -> str | None:
    """The order, as a button would carry it, that the whole line is a way of saying."""
    said = [word for word in words_in(text) if word not in words("courtesy")]
    core = _core(text)
    # A single word has too short a stem to go by.
    orders = _idioms().as_written(said) or (_idioms().exactly if core[1:] else _idioms().as_written)(core)
    return orders[0] + " ?" * ("?" in text) if orders else None


def answer_to(text: str, *, has_verb: bool) -> str | None:
    """The order that answers a question such as "сколько у нас золота"."""
    core = _core(text)
    if len(core) > _LONGEST_QUESTION or ":" in text:
        return None  # a description, which may well begin with "когда"
    if not core or not (core[0] in words("inquiring") or ("?" in text and not has_verb)):
        return None
    stems = set(map(stem, words_in(text)))
    for topic, order in _topics():
        if topic <= stems:
            idle = words("inquiring", "asking", "inquiry_filler")
            subject = [word for word in core if stem(word) not in topic and word not in idle]
            return order.replace("{}", " ".join(subject))
    return None
