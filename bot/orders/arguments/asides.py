"""Separating a master's order from the reason, story or joke that follows it."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from types import MappingProxyType
from typing import Any, NamedTuple

from bot.chat.message import Button, grid, message, one_line
from bot.orders.arguments import common, people
from bot.orders.order import Asking, Impact, Order, Request
from bot.parsing import names, numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.scanner import Scanned, scan, values
from bot.parsing.text import fold, is_word, tokens, words, words_in
from bot.views.context import ViewContext
from content.vocabulary import vocabulary

_BULLET = re.compile(r"\n\s*(?:[-–—•*]\s+)?")
_LOOSE_MINUS = re.compile(r"(^\s*|[,;]\s*|\s(?:и|and)\s+)[-−]\s+(?=\d)")
_SENTENCE_END = re.compile(r"[!()…]|\.(?!\d)")
_CLAUSE_END = re.compile(r"[,;!()…:\n]|\.(?!\d)|\s[-–—]\s")
_TYPED_WORD = re.compile(r"[^\s,;.!()…:]+")
_EDGES = " ,;.:!-–—…\n"
_LONGEST_QUOTE = 60
_NEAR_ENOUGH = 0.8


class Wording(NamedTuple):
    """What one order is written in: the vocabulary's groups of phrases, and the kinds of names."""

    groups: tuple[str, ...]
    names: Mapping[str, Lexicon[Any]] = MappingProxyType({})


class Split(NamedTuple):
    """An order's arguments, cut where its own words stop."""

    order: str
    aside: str
    is_set_off: bool
    """Punctuation or a word such as "за" opens the aside, so it is no misspelt part of the order."""


def signed(text: str) -> list[str]:
    """The text's tokens, with numbers in digits and with "минус 3", "плюс 1" and "+ 1" as one token each."""
    text = _LOOSE_MINUS.sub(r"\1-", _BULLET.sub(", ", text))
    said = numbers.in_digits(tokens(_SENTENCE_END.sub(", ", text)))
    for place in range(len(said) - 1, 0, -1):
        if (said[place - 1] == "+" or said[place - 1] in words("plus")) and said[place][0].isdigit():
            said[place - 1 : place + 1] = ["+" + said[place]]
    return said


@cache
def _single_words(groups: tuple[str, ...]) -> Lexicon[str]:
    tables = [vocabulary().phrases[group] for group in groups]
    single = (each for table in tables for phrases in table.values() for each in phrases if " " not in each)
    return Lexicon({"word": single})


def labelled(said: Sequence[str], wording: Wording) -> list[Scanned]:
    """The scanner's marks, but stricter, since a story's word may well resemble a part of a phrase."""
    kinds = {meaning.split()[0] for group in wording.groups for meaning in vocabulary().phrases[group]}

    def only_resembles(mark: Scanned) -> bool:
        if mark.kind not in kinds or " " in mark.said:
            return False
        single = _single_words(wording.groups)
        return not (single.exactly([mark.said]) or single.nearest([mark.said], _NEAR_ENOUGH))

    return [
        Scanned("unread", mark.said, mark.said) if only_resembles(mark) else mark
        for mark in scan(" ".join(said), wording.groups, wording.names)
    ]


def outline(ctx: ViewContext, text: str, wording: Wording) -> list[Scanned]:
    """The text's marks, with every person as one `hash`. It asks nothing, even about namesakes."""
    said, known, place = signed(text), ctx.campaign.known(), 0
    while place < len(said):
        found, length = people.named_first(said[place:], known)
        if found and not any(each.exactly(said[place : place + length]) for each in wording.names.values()):
            said[place : place + length] = [f"#{found[0].id}"]
        place += 1
    return labelled(said, wording)


def marks(request: Request, said: list[str], wording: Wording) -> list[Scanned]:
    """The marks of an order's own words, with every person as one `hash`. An unread word stops the order."""
    found = labelled(people.numbered(request, said, wording.names.values()), wording)
    if unread := values(found, "unread"):
        raise common.not_understood(request, unread)
    return found


def split(ctx: ViewContext, text: str, wording: Wording) -> Split:
    """Cuts before the clause that holds the first word which the order has no use for."""
    found = [Scanned("start", "", ""), *outline(ctx, text, wording)]
    strange = (
        mark.said.split()[0]
        for before, mark in pairwise(found)
        if mark.kind == "unread" or (not mark.exact and before.kind == "break")
    )
    if (word := next(strange, None)) is None:
        return Split(text, "", is_set_off=True)
    typed = list(_TYPED_WORD.finditer(text))
    at = next((at for at, each in enumerate(typed) if word in tokens(each[0])), 0)
    clause = max((end.end() for end in _CLAUSE_END.finditer(text, 0, typed[at].start())), default=0)
    lead = [each for each in typed[: at + 1] if each.start() >= clause]
    for each in reversed(lead):
        said = words_in(each[0])
        if set(said[:1]) & words("because"):
            return _cut(text, each.start(), is_set_off=True)
        if each is not lead[-1] and any(map(numbers.is_number, numbers.in_digits(said))):
            if each is lead[-2]:
                return _cut(text, each.start(), is_set_off=False)  # "3 пряника"
            clause = 0
            break
    if clause:
        return _cut(text, clause, is_set_off=True)
    while at and not outline(ctx, typed[at - 1][0], wording):
        at -= 1  # "мы победили" begins with a word that any order skips
    return _cut(text, typed[at].start(), is_set_off=False)


def _cut(text: str, place: int, *, is_set_off: bool) -> Split:
    aside = text[place:].strip()
    aside = aside.rstrip(")") if text[:place].rstrip().endswith("(") else aside
    order = text[:place].rstrip(_EDGES + "(")
    head, _, last = order.rpartition(" ")
    return Split(head if last in words("and") else order, aside, is_set_off)


def may_keep(ctx: ViewContext, parts: Split, wording: Wording) -> bool:
    """Whether the aside can only be a story or a reason. After "за" it may speak of goblins and swords."""
    said = tokens(parts.aside)
    if not parts.is_set_off or _has_parts(ctx, said, wording):
        return False
    return bool(set(said[:1]) & words("because")) or not _has_terms(ctx, said)


def may_pass_over(request: Request, parts: Split, wording: Wording) -> bool:
    """Whether the order means the same without the aside: it names nothing, and sets no time or condition."""
    ctx, said = request.ctx, tokens(parts.aside)
    verbs = _verbs(tuple(request.catalogue))
    return parts.is_set_off and not (
        _has_parts(ctx, said, wording)
        or _has_terms(ctx, said)
        or any(set(verbs.as_written([word])) - {request.order.name} for word in said)
    )


@cache
def _verbs(catalogue: tuple[Order, ...]) -> Lexicon[str]:
    return Lexicon({each.name: each.spellings for each in catalogue if each.impact is not Impact.LOOKS})


def _has_parts(ctx: ViewContext, said: list[str], wording: Wording) -> bool:
    """A number, a person or one of the order's own phrases."""
    known = people.lexicon(ctx.campaign.known())
    # Species and the like are terms, which a reason may name.
    own = labelled(said, Wording(wording.groups))
    return (
        any(any(map(str.isdigit, word)) or known.exactly([word]) for word in numbers.in_digits(said))
        or any(mark.kind not in ("break", "unread", "ordinal", "idle") for mark in own)
        or any(names.currencies().exactly([word]) for word in said)
    )


def _has_terms(ctx: ViewContext, said: list[str]) -> bool:
    rules = ctx.rules
    terms: list[Lexicon[Any]] = [names.creatures(rules), names.seats()]
    terms += [names.lexicon_of(rules.known_weapons), names.lexicon_of(rules.known_traits)]
    return bool(set(said) & words("negation", "or", "later", "proviso")) or any(
        each.exactly(said[place : place + length])
        for each in terms
        for length in (1, 2)
        for place in range(len(said))
        if is_word(said[place])
    )


def pass_over(request: Request, parts: Split, wording: Wording) -> None:
    """Notes an idle aside on the receipt. For any other, it offers the order without it."""
    if not parts.aside:
        return
    ctx, quoted = request.ctx, one_line(parts.aside, _LONGEST_QUOTE)
    if may_pass_over(request, parts, wording):
        request.notes.append(ctx.say("passed-over", text=quoted))
        return
    label = f"{request.order.typed(ctx.say.language)} {' '.join(parts.order.split())}".strip()
    button = ctx.labelled(label, f"{request.order.name} {parts.order}".strip())
    raise offering(ctx, ctx.say("aside-unclear", text=quoted), buttons=[button])


def bare(request: Request, *groups: str) -> list[Scanned]:
    """The marks of an order that is a verb and a few set words, with its aside passed over."""
    wording = Wording(groups)
    parts = split(request.ctx, request.arguments, wording)
    found = [mark for mark in marks(request, signed(parts.order), wording) if mark.kind != "break"]
    if stray := [mark for mark in found if mark.kind in ("number", "ordinal", "hash")]:
        raise common.not_understood(request, [mark.said for mark in stray])
    # The scanner skips "потом" as it does a courtesy.
    if later := [word for word in tokens(parts.order) if word in words("postponing")]:
        raise common.not_understood(request, later)
    pass_over(request, parts, wording)
    return found


def offering(ctx: ViewContext, *lines: str, buttons: Sequence[Button]) -> Asking:
    """A question with buttons. A typed "yes" presses the only one."""
    takes_yes = len(buttons) == 1 and "{}" not in buttons[0].order
    question = ctx.question(buttons[0].order) if takes_yes else None
    return Asking(message(*lines, rows=grid(buttons, 1), question=question, menu_of=ctx.reader_id))


def require_plain_sign(request: Request, dash: re.Pattern[str], text: str) -> None:
    """Asks whether a `dash` that stands apart from its number is a minus or punctuation."""
    if found := dash.search(text):
        ctx, name = request.ctx, request.order.name
        before, after = text[: found.start("dash")], text[found.end("dash") :].lstrip()
        shown = one_line(fold(after), 20)
        buttons = [
            ctx.labelled(f"{label}{shown}", f"{name} {before}{sign}{after}")
            for sign, label in (("-", "−"), ("", ""))
        ]
        raise offering(ctx, ctx.say("sign-unclear"), buttons=buttons)
