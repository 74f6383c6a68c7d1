"""Views of the bestiary, and of each species' card."""

from collections.abc import Callable

from bot.chat.message import Button, Message, capital, folded, message, title
from bot.views.context import SIGNS, ViewContext
from bot.views.menus import paged
from bot.views.portraits import portrayed
from engine.campaign.projects.rules import with_plans
from engine.effects.effect import split_trait


def price_tag(ctx: ViewContext, key: str) -> str:
    species = ctx.rules.creatures[key]
    return f"{species.cost} {SIGNS[species.prefers[0]]}" + " 🔒" * (key in ctx.campaign.locked)


def stats_phrase(ctx: ViewContext, key: str) -> str:
    species = ctx.rules.creatures[key]
    return ctx.say("stats", hp=species.hp, armor=species.armor, weapon=ctx.weapon(species.weapon))


def name_button(ctx: ViewContext, order: str) -> Callable[[str], Button]:
    return lambda key: ctx.labelled(capital(ctx.species(key)), f"{order} {key}")


def need_phrase(ctx: ViewContext, key: str) -> str:
    species = ctx.rules.creatures[key]
    return ctx.say("need", cost=species.cost, prefers=" › ".join(SIGNS[each] for each in species.prefers))


def unmet_line(ctx: ViewContext) -> str | None:
    """Says that a list lacks the enemies that nobody has met, and not how many."""
    if not ctx.shown_rules().secret:
        return None
    return ctx.say("unmet-for-master" if ctx.is_master else "unmet")


def bestiary_view(ctx: ViewContext, page: int) -> Message:
    creatures = ctx.shown_rules().known_creatures
    keys = [key for key, species in creatures.items() if species.role != "lord"]
    keys.sort(key=lambda key: (creatures[key].role == "enemy", creatures[key].tier))
    own = [ctx.button("own-species", "/creature some")] if ctx.is_master else []
    shown, rows = paged(ctx, keys, page, "bestiary", name_button(ctx, "bestiary"), "turn", *own)
    lines = []
    for key in shown:
        price = price_tag(ctx, key) if creatures[key].role == "minion" else ctx.say("enemy")
        lines.append(
            f"{portrayed(creatures[key], capital(ctx.species(key)))} — {price} · {stats_phrase(ctx, key)}"
        )
    return message(
        title(ctx.say("bestiary-title")), *lines, unmet_line(ctx), rows=rows, menu_of=ctx.reader_id
    )


def trait_line(ctx: ViewContext, trait: str) -> str:
    about = ctx.noun(
        with_plans(ctx.rules, ctx.campaign.projects.plans).effects[split_trait(trait)[0]].name
    ).about
    return f"✨ {capital(ctx.effect(trait))}" + (f": {about}." if about else "")


def species_card(ctx: ViewContext, key: str) -> Message:
    say, species = ctx.say, ctx.rules.creatures[key]
    for_hire = species.role == "minion"
    about = ctx.noun(species.name).about
    return message(
        title(portrayed(species, capital(ctx.species(key)))),
        f"{capital(about)}." if about else None,
        say("species-body", tier=species.tier, size=species.size, stats=stats_phrase(ctx, key)),
        say(f"reach-{ctx.rules.weapons[species.weapon].reach}"),
        say(f"temperament-{species.temperament}", discipline=species.discipline),
        *(trait_line(ctx, trait) for trait in species.traits),
        capital(need_phrase(ctx, key)) if for_hire else None,
        say("locked") if key in ctx.campaign.locked else None,
        folded(say("rates-how")) if for_hire else None,
        rows=[[ctx.button("hire", f"hire some {key}") if for_hire else None, ctx.button("back", "bestiary")]],
        menu_of=ctx.reader_id,
    )
