"""Checks that stop an order which names a project that is not yet in force."""

from bot.orders.order import Asking
from bot.parsing import names
from bot.parsing.text import words_in
from bot.views.context import ViewContext
from bot.views.projects.card import not_yet
from bot.views.projects.wording import may_read
from engine.effects.effect import Effect


def in_the_works(ctx: ViewContext) -> dict[str, Effect]:
    """The projects that have yet to come into force, as far as the reader may know them."""
    coming = (plan for plan in ctx.campaign.projects.plans if plan.id not in ctx.rules.in_force)
    return {plan.id: plan.draft.effect for plan in coming if may_read(ctx, plan)}


def too_soon(ctx: ViewContext, id: str, species: str | None = None) -> Asking:
    plan = ctx.campaign.projects.plan(id)
    assert plan
    return Asking(not_yet(ctx, plan, species))


def require_born(ctx: ViewContext, name: str) -> None:
    """Stops an order about a species whose project has yet to come into force."""
    for id, effect in in_the_works(ctx).items():
        if species := names.lexicon_of(effect.species).take(words_in(name))[0].only:
            raise too_soon(ctx, id, species)
