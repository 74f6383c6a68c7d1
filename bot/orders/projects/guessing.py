"""The guess at what an idea's unread words mean, and the effect that a recipe makes of a draft."""

import re
from contextlib import suppress
from functools import lru_cache
from itertools import islice

from bot.parsing.patterns.features import Words
from bot.parsing.patterns.guessing import recipes, stock_in
from bot.parsing.patterns.leftovers import Leftovers
from bot.parsing.patterns.simplifying import clues_of, simplified
from bot.parsing.projects.portraits import with_portraits_from
from bot.parsing.prose import read_proposal
from bot.parsing.prose.matching.words import sentences
from bot.parsing.recipes.writing import written
from bot.views.context import ViewContext
from bot.views.projects import wording
from content.language.recipes import KEPT, STOCK, UNDERSTOOD, Part, Recipe, read_recipe
from engine.campaign.projects.state import Draft, Guess
from engine.data import Same
from engine.effects.effect import Craft, Effect
from engine.effects.validation import read_effect
from engine.refusal import Refusal
from engine.rulebook import Rulebook

_LEAST_CHANCE = 0.08
"""Below it the catalogue is a better offer than a guess."""
_PHRASE = re.compile(r"(?:\d[.,]\d|[^,;:.!?()\n])+")
_FRACTION = re.compile(r"\d+[.,]\d+")
"""No rule has one, so it can only tell how to round."""
_FIGURE = re.compile(r"\b\d+(?:d\d+)?\b")
_recipes = lru_cache(maxsize=32)(recipes)


def words_of(ctx: ViewContext, name: str, text: str, craft: Craft) -> Words:
    return _words(Same(ctx.rules), name, text, craft)


@lru_cache(maxsize=32)
def _words(rules: Same[Rulebook], name: str, text: str, craft: Craft) -> Words:
    """A post's step is read several times over, and each tap on a guess reads its words again."""
    return Words(clues_of(rules.it, name, text, craft))


def effect_of(ctx: ViewContext, draft: Draft, recipe: Recipe) -> Effect:
    """Under the draft's name. A `Refusal` says that the recipe makes no rule."""
    if recipe.base:
        effect = written(recipe.parts, _base_of(ctx, draft, recipe), ctx.rules)
    else:
        blank = draft.effect.model_dump_json(include={"name", "kind"})
        if isinstance(found := _afresh(Same(ctx.rules), blank, str(recipe)), Refusal):
            raise found.with_traceback(None)
        effect = found
    return with_portraits_from(draft.words, effect)


def _base_of(ctx: ViewContext, draft: Draft, recipe: Recipe) -> Effect:
    """The rules that the recipe's parts are added to."""
    own = {"name": draft.effect.name, "kind": draft.effect.kind}
    base = draft.effect if recipe.base == KEPT else Effect.model_validate(own)
    if recipe.base == UNDERSTOOD:
        base = understood(ctx, draft) or base
    elif stock := ctx.rules.stock.get(recipe.base.removeprefix(STOCK)):
        base = read_effect(dict(stock) | own)
    return base


@lru_cache(maxsize=256)
def _afresh(rules: Same[Rulebook], blank: str, recipe: str) -> Effect | Refusal:
    """Each reading of a post, and each card of a guess, tries the same recipes again."""
    parts = (read_recipe(recipe.split()) or Recipe()).parts
    try:
        return written(parts, Effect.model_validate_json(blank), rules.it)
    except Refusal as refusal:
        return refusal.with_traceback(None)


def works(ctx: ViewContext, draft: Draft, recipe: Recipe) -> bool:
    try:
        return effect_of(ctx, draft, recipe).does_anything
    except Refusal:
        return False


def understood(ctx: ViewContext, draft: Draft) -> Effect | None:
    """What the phrase table read, with the rules that it set aside for fear of their neighbours."""
    effect = draft.effect
    if any(snag.why == "beside" for snag in draft.snags) and (said := _readable(ctx, draft)):
        title = ctx.title(effect.name)
        if read := read_proposal(
            f"«{title}»: {' '.join(said)}", effect.kind, ctx.rules, ctx.say.language
        ).effect:
            return read.model_copy(update={"name": effect.name})
    return effect if effect.does_anything else None


def _readable(ctx: ViewContext, draft: Draft) -> list[str]:
    """The sentences that are no cause of trouble themselves."""
    title, kind = ctx.title(draft.effect.name), draft.effect.kind
    return [
        each
        for each in sentences(draft.words)
        if each not in draft.unread
        or read_proposal(f"«{title}»: {each}", kind, ctx.rules, ctx.say.language).effect
    ]


def not_understood(ctx: ViewContext, draft: Draft) -> str:
    """The unread words, less those that `understood` takes after all."""
    said = _readable(ctx, draft) if any(it.why == "beside" for it in draft.snags) else ()
    return " ".join(it for it in sentences(draft.unread) if it not in said)


def retold_stock(ctx: ViewContext, words: Words) -> str | None:
    return stock if (stock := stock_in(words.clues)) in ctx.rules.stock else None


def _other_figures(ctx: ViewContext, stock: Effect, text: str) -> str:
    """The text's phrases with a figure that the stock project does not have."""

    def figures(said: str) -> set[str]:
        return set(_FIGURE.findall(simplified(_FRACTION.sub("", said), ctx.rules)))

    stats = wording.sentences(ctx, stock) if stock.species else []  # the summary leaves a stat block out
    known = figures(" ".join([wording.about(ctx, stock) or "", *stats])) | {"1"}
    return " … ".join(it.strip() for it in _PHRASE.findall(text) if figures(it) - known)


def likeliest(ctx: ViewContext, draft: Draft, words: Words, base: str = "") -> list[Part]:
    """The likeliest parts that the engine accepts: a whole reading, or else what it accepts of the best."""
    readings = [parts for chance, parts in _recipes(words) if chance > _LEAST_CHANCE]
    for whole in readings:
        if not whole or works(ctx, draft, Recipe(tuple(whole), base)):
            return whole
    parts: list[Part] = []
    for first in readings[0] if readings else ():
        fitting = (it for it in (first, *first.simpler()) if works(ctx, draft, Recipe((*parts, it), base)))
        parts += islice(fitting, 1)
    return parts


def guess_at(ctx: ViewContext, draft: Draft, name: str) -> Guess | None:
    """At the whole of a draft's words. `name` is the one that its author gave, if any."""
    words = words_of(ctx, name, draft.words, draft.effect.kind)
    if (stock := retold_stock(ctx, words)) and (guess := _guess(ctx, draft, Recipe(base=f"{STOCK}{stock}"))):
        return guess.model_copy(update={"dropped": _other_figures(ctx, ctx.rules.stock[stock], draft.words)})
    rest = ""
    if read := understood(ctx, draft):
        rest = not_understood(ctx, draft)
        left = words_of(ctx, "", rest, draft.effect.kind).clues
        has_figure = re.search(r"\d|C_", left.text)
        if left.is_story and not (read.species and has_figure):
            may_restrict = has_figure and not draft.effect.does_anything
            return _guess(ctx, draft, Recipe(base=UNDERSTOOD), rest if may_restrict else "")
    parts = likeliest(ctx, draft, words)
    if not parts or (left_out := Leftovers(draft.words, words, parts)).is_wild:
        return _guess(ctx, draft, Recipe(base=UNDERSTOOD), rest)
    return _guess(ctx, draft, Recipe(tuple(parts)), left_out.quoted())


def guess_at_addition(ctx: ViewContext, draft: Draft, text: str) -> Guess | None:
    """At words that were added to rules that stand."""
    words = words_of(ctx, "", text, draft.effect.kind)
    parts = likeliest(ctx, draft, words, KEPT)
    if not parts or (left_out := Leftovers(text, words, parts)).is_wild:
        return None
    return _guess(ctx, draft, Recipe(tuple(parts), KEPT), left_out.quoted())


def _guess(ctx: ViewContext, draft: Draft, recipe: Recipe, unread: str = "") -> Guess | None:
    with suppress(Refusal):
        if (effect := effect_of(ctx, draft, recipe)).does_anything:
            return Guess(effect=effect, recipe=str(recipe), unread=unread)
    return None
