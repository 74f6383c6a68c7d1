"""The guess at what an idea's unread words mean, and the effect that a recipe makes of a draft."""

import re
from contextlib import suppress
from functools import lru_cache

from bot.parsing.morphology import is_plural
from bot.parsing.patterns.clues import Clues
from bot.parsing.patterns.guessing import clues_of, readings, stock_in
from bot.parsing.patterns.leftovers import Leftovers
from bot.parsing.patterns.simplifying import simplified
from bot.parsing.projects.portraits import with_portraits_from
from bot.parsing.prose import read_proposal
from bot.parsing.prose.matching.words import sentences
from bot.parsing.recipes.writing import written
from bot.views.context import ViewContext
from content.language.recipes import KEPT, STOCK, UNDERSTOOD, Part, Recipe
from engine.campaign.projects.state import Draft, Guess
from engine.data import Same
from engine.effects.effect import Craft, Effect
from engine.effects.validation import read_effect
from engine.refusal import Refusal
from engine.rulebook import Rulebook

_FOR_THEM = re.compile(r"(?i)\w[ая]м\b|\b(?:для|на|for) ")
"""As in "Helmets for skeletons", where Russian needs only the dative."""


def clues_in(ctx: ViewContext, name: str, text: str, craft: Craft) -> Clues:
    return _clues(Same(ctx.rules), name, text, craft)


@lru_cache(maxsize=64)
def _clues(rules: Same[Rulebook], name: str, text: str, craft: Craft) -> Clues:
    """A post's step is read several times over, and each tap on a guess reads its words again."""
    title = simplified(name, rules.it).replace(" .", "")
    # "Barbed spears" and "Winged goblins" say whom they are for, but "Cornered rat" is a figure of speech.
    last = name.lower().rpartition(" ")[2]
    is_for_them = _FOR_THEM.search(name) or (is_plural(last) and last.endswith(("ы", "и", "s")))
    if craft not in ("forge", "enchant", "invent") or not is_for_them:
        title = re.sub(r"[KT]_\S+" if craft in ("forge", "enchant") else r"[KTW]_\S+", "", title)
    body = simplified(text, rules.it)
    if "W_" in title and is_plural(re.split("[ -]", last)[0]):  # each of many weapons has its owner
        body = re.sub(r"владел\w+", "боец", body)
    return clues_of(title, body, craft)


def effect_of(ctx: ViewContext, draft: Draft, recipe: Recipe) -> Effect:
    """Under the draft's name. A `Refusal` says that the recipe makes no rule."""
    if recipe.base:
        effect = written(recipe.parts, _base_of(ctx, draft, recipe), ctx.rules)
    else:
        effect = _afresh(Same(ctx.rules), Same(draft.effect), tuple(map(Same, recipe.parts)))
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


@lru_cache(maxsize=8)
def _afresh(rules: Same[Rulebook], old: Same[Effect], parts: tuple[Same[Part], ...]) -> Effect:
    """The parts that were tried last are written once more, as the guess."""
    return written([each.it for each in parts], Effect(name=old.it.name, kind=old.it.kind), rules.it)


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


def likeliest(ctx: ViewContext, draft: Draft, clues: Clues, base: str = "") -> list[Part]:
    """For each of the idea's rules, the likeliest reading that the engine accepts beside the others."""
    parts: list[Part] = []
    for ranked in readings(clues, draft.effect.kind):
        tried = [ranked[0], *ranked[0].simpler(), *ranked[1:]]
        fitting = (it for it in tried if works(ctx, draft, Recipe((*parts, it), base)))
        parts += [part] if (part := next(fitting, None)) else []
    return parts


def guess_at(ctx: ViewContext, draft: Draft, name: str) -> Guess | None:
    """At the whole of a draft's words. `name` is the one that its author gave, if any."""
    clues = clues_in(ctx, name, draft.words, draft.effect.kind)
    if (stock := stock_in(clues)) in ctx.rules.stock and (
        guess := _guess(ctx, draft, Recipe(base=f"{STOCK}{stock}"))
    ):
        return guess
    rest = ""
    if read := understood(ctx, draft):
        said = _readable(ctx, draft) if any(it.why == "beside" for it in draft.snags) else None
        rest = " ".join(it for it in sentences(draft.unread) if it not in (said or ()))
        left = clues_in(ctx, "", rest, draft.effect.kind)
        has_stats = read.species and re.search(r"\d|C_", left.text)
        if left.is_story and not has_stats:
            return _guess(ctx, draft, Recipe(base=UNDERSTOOD))
    parts = likeliest(ctx, draft, clues)
    if not parts or (left_out := Leftovers(draft.words, clues, parts)).is_wild:
        return _guess(ctx, draft, Recipe(base=UNDERSTOOD), rest)
    return _guess(ctx, draft, Recipe(tuple(parts)), left_out.quoted())


def guess_at_addition(ctx: ViewContext, draft: Draft, text: str) -> Guess | None:
    """At words that were added to rules that stand."""
    clues = clues_in(ctx, "", text, draft.effect.kind)
    parts = likeliest(ctx, draft, clues, KEPT)
    if not parts or (left_out := Leftovers(text, clues, parts)).is_wild:
        return None
    return _guess(ctx, draft, Recipe(tuple(parts), KEPT), left_out.quoted())


def _guess(ctx: ViewContext, draft: Draft, recipe: Recipe, unread: str = "") -> Guess | None:
    with suppress(Refusal):
        if (effect := effect_of(ctx, draft, recipe)).does_anything:
            return Guess(effect=effect, recipe=str(recipe), unread=unread)
    return None
