"""Views of the formation: the army's ranks, and the menus that move a species between them."""

from bot.chat.message import Button, Line, Message, capital, grid, message, title
from bot.views import battle
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext
from bot.views.menus import handle, paged
from bot.views.war.reports import battle_context
from engine.campaign.army.mounts import is_mount
from engine.campaign.state import Pin, tally
from engine.campaign.war import mustering
from engine.campaign.war.tactics import FormationSet, legal_ranks


def _ranks(ctx: ViewContext) -> list[Line]:
    army = mustering.drawn_up(ctx.campaign, ctx.rules, ctx.known_defenders())
    names = {each.id: each.name for each in army.combatants if each.name}
    return battle.formation(battle_context(ctx, names=names), army)


def formation_view(ctx: ViewContext, page: int) -> Message:
    army, say, pinned = tally(ctx.campaign.army), ctx.say, bool(ctx.campaign.tactics.pins)

    def button(key: str) -> Button:
        if key == "auto":
            return ctx.button("formation-auto", "formation auto")
        return ctx.labelled(named.get(key) or capital(ctx.species(key)), f"formation some {key}")

    named = {handle(each.id): each.name for each in ctx.campaign.army if each.name}
    _, rows = paged(ctx, [*army, *named, *["auto"] * pinned], page, "formation", button, "turn")
    return message(
        title(say("formation-title-pinned" if pinned else "formation-title")),
        *_ranks(ctx),
        "",
        say("formation-how" if army else "next-hire"),
        rows=rows if army else [[ctx.button("hire", "hire")]],
        menu_of=ctx.reader_id,
    )


def place_menu(ctx: ViewContext, pin: Pin) -> Message:
    """A menu of where to put a species or a minion. It offers only the ranks that the size rule allows."""
    rules, species = ctx.rules, pin.species
    who = handle(pin.creature) if pin.creature else species
    order = f"formation {pin.count} {who}" if pin.count and not pin.creature else f"formation {who}"
    name = next(
        (each.name for each in ctx.campaign.army if each.id == pin.creature), capital(ctx.species(species))
    )
    ranks = [
        ctx.button("rank", f"{order} rank {rank}", rank=rank)
        for rank in legal_ranks(ctx.campaign, rules, ctx.known_defenders(), pin)
    ]
    mounts = [
        ctx.button("ride", f"{order} riding {key}", mount=ctx.species(key))
        for key in tally(ctx.campaign.army)
        if key != species
        and is_mount(rules, key)
        and rules.creatures[species].size <= rules.creatures[key].size
    ]
    return message(
        ctx.say("place-menu", name=name),
        ctx.say(f"reach-{rules.weapons[rules.creatures[species].weapon].reach}"),
        *_ranks(ctx),
        rows=[
            *grid(ranks),
            mounts[:2],
            [ctx.button("formation-auto", f"formation {who} auto"), ctx.button("back", "formation")],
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
