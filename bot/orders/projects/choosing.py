"""Finds the stock project or example that an order chooses, by its name alone or in a sentence."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.chat.message import grid, message, shorten
from bot.orders.order import Asking, Request
from bot.orders.projects.guessing import words_of
from bot.parsing import names, numbers
from bot.parsing.patterns.guessing import stock_in
from bot.parsing.projects.form import AS_WRITTEN
from bot.parsing.projects.wording import Piece, is_qualified, phrase_at, pieces
from bot.parsing.prose import read_proposal
from bot.parsing.scanner import scan, values
from bot.parsing.text import words, words_in
from bot.views.context import ViewContext
from bot.views.projects import menus
from bot.views.projects.wording import samples
from engine.effects.effect import Craft

_LONGEST_NAME = 5
_LONGEST_SENTENCE = 60
"""These two are in words. A longer text is a description."""
_NEAR = 0.65


class _Mention(NamedTuple):
    id: str
    start: int
    end: int


def chosen_sample(request: Request, craft: Craft, text: str, lead: str) -> str | None:
    """The id of the bundled project that the text asks for.

    None for the player's own idea. It asks if the text may be either. `lead` came before the text.
    """
    ctx, said = request.ctx, words_in(text)
    if text.startswith(AS_WRITTEN):
        return None
    everything = names.lexicon_of(samples(ctx))
    is_name = ":" not in text.rstrip(": ")
    if is_name and (exact := everything.exactly(said)):
        return next((id for id in exact if samples(ctx)[id].kind == craft), exact[0])
    if id := sample_in_sentence(ctx, text):
        return id
    if len(said) > _LONGEST_NAME and stock_in(words_of(ctx, "", text, craft).clues):
        return None  # a retelling may have changed it, so it is offered as a guess
    own_idea = f"{lead} {AS_WRITTEN} {text}"
    if (titled := _titled(ctx, craft, text)) and not read_proposal(
        text, craft, ctx.rules, ctx.say.language
    ).effect:
        raise Asking(menus.sample_or_own(ctx, titled, text, own_idea))
    said = [word for word in said if not _is_filler(word)]
    if not (is_name and 0 < len(said) <= _LONGEST_NAME) or any(map(numbers.is_number, said)):
        return None
    stock = names.lexicon_of({id: each for id, each in ctx.rules.stock.items() if each.kind == craft})
    if id := stock.match(said).only:
        request.notes.append(ctx.say("read-as", text=text, name=ctx.title(samples(ctx)[id].name)))
        return id
    if near := everything.nearest(said, _NEAR):
        buttons = [*(menus.sample_button(ctx, id) for id in near), ctx.button("my-own-idea", own_idea)]
        raise Asking(message(ctx.say("did-you-mean", text=shorten(text, 60)), rows=grid(buttons, 1)))
    return None


def names_nothing(text: str) -> bool:
    """Whether the text is all filler, as "хочу новую" and "какие есть" are."""
    return all(map(_is_filler, words_in(text)))


def sample_in_sentence(ctx: ViewContext, text: str) -> str | None:
    """The one that the text plainly asks for: "пусть будет X", "Грог меняет X на Y, а то скучно"."""
    said = pieces(text)
    mentions = list(_mentions(ctx, said))
    present = {*ctx.rules.in_force, *(plan.id for plan in ctx.campaign.projects.plans)}
    given_up = [it for it in mentions if it.id in present and _is_given_up(said, it, mentions)]
    if len(wanted := [it for it in mentions if it not in given_up]) != 1 or _is_given_up(
        said, wanted[0], mentions
    ):
        return None
    named = {place for it in mentions for place in range(it.start, it.end)}
    reason = next(
        (at for at in range(wanted[0].end, len(said)) if phrase_at(said, at, "project_reasons")), None
    )
    others = [
        at for at, it in enumerate(said[:reason]) if not (at in named or it.is_break or _is_filler(it.text))
    ]
    if is_qualified(said) or any(it.text in words("negation", "asking") for it in said[:reason]):
        return None
    # A story may lead up to the verb, as long as nothing but small words stands between that and the name.
    lead = said[others[-1] + 1 : wanted[0].start] if others else []
    return wanted[0].id if not others or any(_is_verb(it.text) for it in lead) else None


def _mentions(ctx: ViewContext, said: Sequence[Piece]) -> Iterator[_Mention]:
    lexicon, texts, place = names.lexicon_of(samples(ctx)), [piece.text for piece in said], 0
    while place < len(said) <= _LONGEST_SENTENCE:
        ends = range(min(place + lexicon.longest, len(said)), place, -1)
        end = next((end for end in ends if lexicon.exactly(texts[place:end])), None)
        if end:
            yield _Mention(lexicon.exactly(texts[place:end])[0], place, end)
        place = end or place + 1


def _is_given_up(said: Sequence[Piece], mention: _Mention, mentions: Sequence[_Mention]) -> bool:
    before = {piece.text for piece in said[max(0, mention.start - 2) : mention.start]}
    is_swapped = any(other.start == mention.end + 1 for other in mentions) and (
        said[mention.end].text in words("project_swapped_for")
    )
    return is_swapped or bool(before & words("project_instead"))


def _titled(ctx: ViewContext, craft: Craft, text: str) -> list[str]:
    """This craft's that are called by their own titles. "Ловушка" alone may be any trap."""
    said, found = pieces(text), []
    for id, start, end in _mentions(ctx, said):
        titles = tuple("".join(words_in(noun.one))[:-1] for noun in samples(ctx)[id].name.values())
        if samples(ctx)[id].kind == craft and (end - start > 1 or said[start].text.startswith(titles)):
            found.append(id)
    return list(dict.fromkeys(found))


def _is_verb(word: str) -> bool:
    return word.startswith(tuple(words("choosing_verb_roots")))


def _is_filler(word: str) -> bool:
    small = words(
        "courtesy", "intent", "padding", "choosing_filler", "project_instead", "project_swapped_for"
    )
    return word in small or _is_verb(word) or bool(values(scan(word, ["crafts"], {}), "craft"))
