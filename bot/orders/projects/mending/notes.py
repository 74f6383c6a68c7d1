"""Finds what a recipe leaves out of an idea, which stays a note to the master."""

import re

from bot.orders.projects.guessing import clues_in
from bot.parsing.mends.evidence import Evidence, figures_of, holds
from bot.parsing.patterns.leftovers import Leftovers
from bot.views.context import ViewContext
from content.language.recipes import STOCK, Part, Recipe, read_recipe
from engine.campaign.projects.state import Draft

_GAP = " … "
_FIGURE = re.compile(r"(?<!\S)[+-]?(\d\S*?)(?:th|%|\+)?(?!\S)")
_TELLING = 1.0


def guessed(draft: Draft) -> Recipe:
    return (read_recipe(draft.guess.recipe.split()) if draft.guess else None) or Recipe()


def words_for(draft: Draft, recipe: Recipe) -> str:
    """Those that the recipe's parts are to say."""
    return draft.unread if recipe.base and not recipe.base.startswith(STOCK) else draft.words


def left_out(ctx: ViewContext, draft: Draft, recipe: Recipe) -> str:
    if draft.guess and recipe == guessed(draft):
        return draft.guess.unread
    if not (draft.unread and recipe.parts) or recipe.base.startswith(STOCK):
        return ""
    words = words_for(draft, recipe)
    quoted = Leftovers(words, clues_in(ctx, "", words, draft.effect.kind), recipe.parts).quoted()
    return _GAP.join(it for it in quoted.split(_GAP) if not _is_put_in(ctx, draft, recipe, it))


def _is_put_in(ctx: ViewContext, draft: Draft, recipe: Recipe, phrase: str) -> bool:
    """Whether taps have said what no cue could read: all the phrase's figures, and some of its words."""
    clues, before = clues_in(ctx, "", phrase, draft.effect.kind), guessed(draft).parts
    held = {figure for part in recipe.parts for figure in figures_of(part)}
    figures = set(_FIGURE.findall(clues.text))
    if not figures <= held:
        return False
    evidence = Evidence(clues)

    def is_told(part: Part) -> bool:
        if all(part.id != it.id for it in before) and figures & {*figures_of(part)}:
            return True
        new = (it for it in part.values.items() if not any(holds(old, *it) for old in before))
        return any(evidence.said(slot).get(value, 0) >= _TELLING for slot, value in new)

    return any(map(is_told, recipe.parts))
