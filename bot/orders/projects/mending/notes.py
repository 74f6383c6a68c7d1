"""Finds what a recipe leaves out of an idea, which stays a note to the master."""

from bot.orders.projects.guessing import not_understood, words_of
from bot.parsing.patterns.features import Words
from bot.parsing.patterns.leftovers import Leftovers
from bot.parsing.patterns.naming import name_for
from bot.views.context import ViewContext
from content.language.recipes import KEPT, STOCK, UNDERSTOOD, Recipe, read_recipe
from engine.campaign.projects.state import Draft


def guessed(draft: Draft) -> Recipe:
    return (read_recipe(draft.guess.recipe.split()) if draft.guess else None) or Recipe()


def _story_for(ctx: ViewContext, draft: Draft, recipe: Recipe) -> str:
    if recipe.base == UNDERSTOOD:
        return not_understood(ctx, draft)
    return draft.unread if recipe.base == KEPT else draft.words


def is_named_by_guess(ctx: ViewContext, draft: Draft) -> bool:
    """Whether the bot made its name from the guess, for want of one in its words."""
    made = name_for(draft.words, guessed(draft).parts, ctx.rules, ctx.say.language)
    return ctx.title(draft.effect.name) == made


def words_for(ctx: ViewContext, draft: Draft, recipe: Recipe) -> Words:
    """Those that the recipe's parts are to say.

    A name is left out if it would only speak for the guess, or for the rules that are read already.
    """
    story, is_whole = _story_for(ctx, draft, recipe), recipe.base not in (KEPT, UNDERSTOOD)
    name = ctx.title(draft.effect.name) if story and is_whole and not is_named_by_guess(ctx, draft) else ""
    return words_of(ctx, name, story, draft.effect.kind)


def left_out(ctx: ViewContext, draft: Draft, recipe: Recipe) -> str:
    if draft.guess and recipe == guessed(draft):
        return draft.guess.unread
    if not (draft.unread and recipe.parts) or recipe.base.startswith(STOCK):
        return ""
    return Leftovers(_story_for(ctx, draft, recipe), words_for(ctx, draft, recipe), recipe.parts).quoted()
