"""Views of the formation: the army's ranks, and the menus that move a species between them."""

from bot.chat.message import Button, Line, Message, capital, grid, message, title
from bot.views import battle
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext
from bot.views.menus import paged
from bot.views.war.reports import battle_context
from engine.campaign.army.mounts import is_mount
from engine.campaign.state import Pin, tally
from engine.campaign.war import mustering
from engine.campaign.war.tactics import FormationSet, legal_ranks


def _ranks(ctx: ViewContext) -> list[Line]:
    return battle.formation(
        battle_context(ctx), mustering.drawn_up(ctx.campaign, ctx.rules, ctx.known_defenders())
    )


def formation_view(ctx: ViewContext, page: int) -> Message:
    army, say, pinned = tally(ctx.campaign.army), ctx.say, bool(ctx.campaign.tactics.pins)

    def button(key: str) -> Button:
        if key == "auto":
            return ctx.button("formation-auto", "formation auto")
        return ctx.labelled(capital(ctx.species(key)), f"formation some {key}")

    _, rows = paged(ctx, [*army, *["auto"] * pinned], page, "formation", button, "turn")
    return message(
        title(say("formation-title-pinned" if pinned else "formation-title")),
        *_ranks(ctx),
        "",
        say("formation-how" if army else "next-hire"),
        rows=rows if army else [[ctx.button("hire", "hire")]],
        menu_of=ctx.reader_id,
    )


def place_menu(ctx: ViewContext, species: str, count: int | None = None) -> Message:
    """It offers only the ranks that the size rule allows."""
    rules, order = ctx.rules, f"formation {count} {species}" if count else f"formation {species}"
    ranks = [
        ctx.button("rank", f"{order} rank {rank}", rank=rank)
        for rank in legal_ranks(ctx.campaign, rules, ctx.known_defenders(), Pin(species=species, count=count))
    ]
    mounts = [
        ctx.button("ride", f"{order} riding {key}", mount=ctx.species(key))
        for key in tally(ctx.campaign.army)
        if key != species
        and is_mount(rules, key)
        and rules.creatures[species].size <= rules.creatures[key].size
    ]
    return message(
        ctx.say("place-menu", name=capital(ctx.species(species))),
        ctx.say(f"reach-{rules.weapons[rules.creatures[species].weapon].reach}"),
        *_ranks(ctx),
        rows=[
            *grid(ranks),
            mounts[:2],
            [ctx.button("formation-auto", f"formation {species} auto"), ctx.button("back", "formation")],
        ],
        menu_of=ctx.reader_id,
    )


@event_view(FormationSet, Audience.PUBLIC)
def formation_set(ctx: ViewContext, _: FormationSet) -> Message:
    return message(
        ctx.say("formation-set", name=ctx.reader.name if ctx.reader else ""),
        *_ranks(ctx),
        rows=[
            [
                ctx.button("formation", "formation"),
                ctx.button("odds", "odds") if ctx.campaign.raid else None,
            ]
        ],
    )
