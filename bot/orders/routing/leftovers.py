"""The check that no meaningful word of an order has gone unread.

A reader's own word for what it consumed could be wrong, so it is put to the test. Each number, die, sign,
negation and game term is altered in turn, and the order is read again. If the reading stays the same, that
word was not read. This holds for every order, and asks nothing of a reader but to have no side effects.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from bot.chat.message import Message, message, one_line
from bot.orders.catalogue import BY_NAME, verbs
from bot.orders.guesses import Guess, put_back
from bot.orders.order import Asking, Impact, Request, Unclear
from bot.orders.readings import Reading
from bot.parsing import names, numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.morphology import part_of_speech
from bot.parsing.text import DIE, tokens, words
from bot.views.context import ViewContext
from engine.data import Same
from engine.refusal import Refusal
from engine.rulebook import Rulebook

MOST_MEANINGFUL = 40
"""Words in one order. Each costs another reading."""

_LONGEST_CHOICE = 160
"""In characters. Own words that run longer are a description, kept whole or parsed to the last word."""
_LONGEST_TERM = 3
_NONSENSE = "ъыъ"
_SLOT = re.compile(r"(?<!\S)[a-z_]+=[a-z]\S*")
"""A pattern's slot as a button carries it. Its value may rest while another slot makes it moot."""
_WORD = re.compile(
    rf"(?P<die>(?<!\w){DIE.pattern}\b)|(?P<number>(?:(?<!\w)[-−+])?\d+)|[^\W\d_]+(?:['’][^\W\d_]+)?|[💀👑🗞🪙]",
    re.IGNORECASE,
)


class LeftOver(Unclear):
    """The order has words that its reading does not depend on."""


@dataclass(frozen=True)
class Meaningful:
    """A word that must count, and its alterations. If none of them changes the reading, it is unread."""

    start: int
    end: int
    alterations: tuple[str, ...]
    is_sign: bool = False


def accounted_for(request: Request, reading: Reading) -> Reading:
    """The reading, unless it would act with words left over. An answer only gains a line that quotes them."""
    is_answer = isinstance(reading, Message)
    if (
        not request.arguments
        or request.order.verbatim
        or (is_answer and request.order.impact is not Impact.LOOKS)
    ):
        return reading
    ctx, text = request.ctx, request.arguments
    if not (left := _left_over(request, reading)):
        return reading
    quoted = one_line(", ".join(text[word.start : word.end] for word in left), 60)
    if isinstance(reading, Message):
        return reading.with_lines(ctx.say("unread-words", text=quoted))
    for word in reversed(left):
        text = text[: word.start] + text[word.end :]
    # Without its bows, "4 гоблина с луками" would end in a preposition.
    head, _, last = text.rstrip(" ,").rpartition(" ")
    if part_of_speech(last.lower()) == "PREP" and _read(request, head) == reading:
        text = head
    cause = ctx.say("extra-words", text=quoted)
    if _read(request, text) == reading:
        rest = Guess(request.order, " ".join(filter(None, text.strip(" ,").split(" "))), reading)
        raise LeftOver(put_back(ctx, rest, cause, ctx.say("without-those")))
    raise LeftOver(message(cause, ctx.say("for-example", usage=ctx.say(f"usage-{request.order.name}"))))


def _left_over(request: Request, reading: Reading) -> list[Meaningful]:
    text, own_words = request.arguments, request.order.own_words
    checked = text.partition(":")[0] if own_words == "after colon" else text
    if own_words == "all" and len(text) > _LONGEST_CHOICE:
        return []
    found = [word for word in meaningful(checked, request.ctx) if not _is_own_verb(request, word)]
    held = list(_values(reading)) if found else []
    # A scene or the master's comment is kept word for word.
    kept = [
        (at, at + len(it)) for it in held if isinstance(it, str) and " " in it and (at := text.find(it)) >= 0
    ]
    kept += [slot.span() for slot in _SLOT.finditer(text)] if own_words == "all" else []
    found = [word for word in found if not any(start <= word.start < end for start, end in kept)]
    # In "отнять -5" the minus only repeats the verb.
    if any(isinstance(it, int) and it < 0 for it in held) and sum(isinstance(it, int) for it in held) == 1:
        found = [word for word in found if not word.is_sign]
    if len(found) > MOST_MEANINGFUL:
        raise Refusal("list-too-long")
    unread = (
        word
        for word in found
        if all(
            _read(request, text[: word.start] + it + text[word.end :]) == reading for it in word.alterations
        )
    )
    return list({word.start: word for word in unread}.values())


def _is_own_verb(request: Request, word: Meaningful) -> bool:
    return request.order.name in verbs().as_written(tokens(request.arguments[word.start : word.end]))


def _read(request: Request, arguments: str) -> Reading | None:
    try:
        return request.order.read(replace(request, arguments=arguments.strip(), notes=[]))
    except (Asking, Refusal):
        return None


def _values(value: Any) -> Iterator[object]:
    """The plain values that a command is made of."""
    if isinstance(value, dict) or (isinstance(value, BaseModel) and not isinstance(value, Message)):
        for field in (value if isinstance(value, dict) else vars(value)).values():
            yield from _values(field)
    else:
        yield value


def meaningful(text: str, ctx: ViewContext) -> Iterator[Meaningful]:
    """The numbers, dice, signs, negations and game terms in a text."""
    spans = list(_WORD.finditer(text))
    said = [(tokens(span[0]) or [span[0]])[0] for span in spans]
    place = 0
    while place < len(spans):
        span, length = spans[place], 1
        if span["die"]:
            # A die must count as a die, and not as its number of sides.
            yield Meaningful(*span.span(), (" ".join(re.findall(r"\d+", span[0])),))
            yield Meaningful(*span.span(), (f"{span[0]}0", f"2{span[0]}"))
        elif span["number"]:
            sign, size = span[0].rstrip("0123456789"), int(span[0].lstrip("-−+")[:9])
            others = (size + 1, size - 1 if size > 1 else size + 10)
            yield Meaningful(*span.span(), tuple(f"{sign}{other}" for other in others))
            if sign in ("-", "−"):
                yield Meaningful(*span.span(), (str(size), f"+{size}"), is_sign=True)
        else:
            alterations, length = _alterations(said[place : place + _LONGEST_TERM], ctx)
            if alterations:
                yield Meaningful(span.start(), spans[place + length - 1].end(), alterations)
        place += length


def _alterations(said: list[str], ctx: ViewContext) -> tuple[tuple[str, ...], int]:
    """What the term that the words begin with is altered to, and how many words it takes."""
    word = said[0]
    if word in words("negation"):
        return ("",), 1
    if (value := numbers.in_digits([word])[0]) != word or word in numbers.ordinals():
        return ("2" if value != "2" and numbers.ordinals().get(word) != 2 else "3", _NONSENSE), 1
    if word in words("courtesy", "intent", "padding"):
        return (), 1
    for length in range(len(said), 0, -1):
        for lexicon, samples in _terms(Same(ctx.rules)):
            if named := lexicon.exactly(said[:length]):
                # A Lord may well sign an order with their own class.
                others = () if named[0] in ctx.seats else [it for it in samples if it not in named][:2]
                return tuple(other.replace("_", " ") for other in others), length
    is_verb = any(BY_NAME[name].impact is not Impact.LOOKS for name in verbs().as_written([word]))
    return ((_NONSENSE,) if is_verb else ()), 1


@lru_cache(maxsize=512)
def _terms(rules: Same[Rulebook]) -> list[tuple[Lexicon[Any], tuple[str, ...]]]:
    """The names of each kind of thing in the game, with a few of that kind."""
    book = rules.it
    lexicons: list[Lexicon[Any]] = [names.creatures(book), names.seats(), names.currencies()]
    lexicons += [names.lexicon_of(book.weapons), names.lexicon_of(book.traits), names.lexicon_of(book.stock)]
    return [(lexicon, lexicon.values[:3]) for lexicon in lexicons]
