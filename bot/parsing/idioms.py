"""Set phrases that amount to an order without starting with its verb."""

from functools import cache

from bot.parsing.lexicon import Lexicon
from bot.parsing.text import gist, words, words_in
from content.vocabulary import vocabulary


def _core(text: str) -> list[str]:
    return [word for word in gist(text) if word not in ("a", "an", "the")]


@cache
def _idioms() -> Lexicon[str]:
    return Lexicon(vocabulary().idioms)


def idiom_in(text: str) -> str | None:
    """The order, as a button would carry it, that the whole line is a way of saying."""
    said = [word for word in words_in(text) if word not in words("courtesy")]
    core = _core(text)
    # A single word has too short a stem to go by.
    orders = _idioms().as_written(said) or (_idioms().exactly if core[1:] else _idioms().as_written)(core)
    return orders[0] + " ?" * ("?" in text) if orders else None
