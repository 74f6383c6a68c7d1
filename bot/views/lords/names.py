"""Views of names: the list of them, the menus that give one, the receipt, and what befell their bearers."""

from typing import NamedTuple

from bot.chat.message import Button, Message, capital, folded, grid, message, title
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext
from bot.views.menus import handle, paged
from engine.campaign.lords.names import Kind, NameGiven, bearers
from engine.campaign.state.summary import Fared
from engine.motivation import Seat


class Target(NamedTuple):
    """Who is to be named, in the fields of `GiveName`."""

    of: Kind
    seat: Seat | None = None
    species: str | None = None
    level: int | None = None
    called: str = ""


def creatures(ctx: ViewContext) -> list[Target]:
    """Each creature with a name and each species with a nameless one: minions, prisoners, then enemies."""
    campaign, secret = ctx.campaign, ctx.is_master and ctx.private
    scenes = [it.enemy for it in campaign.ventures if it.enemy and (secret or not it.private)]
    bands = [band for it in (*campaign.raid, *scenes) for band in it.bands if secret or not band.hidden]
    everyone = [
        *(Target("minion", species=it.species, called=it.name) for it in campaign.army),
        *(Target("prisoner", species=it.species, called=it.name) for it in campaign.prisoners),
        *(Target("enemy", species=it.species, called=it.name) for it in bands),
    ]
    return list(dict.fromkeys(everyone))


def _spelled(ctx: ViewContext, target: Target) -> str:
    """In the form that buttons use."""
    if target.seat or not target.species:
        return target.seat or target.of
    if target.called:
        ids = (each.id for each in bearers(ctx.campaign) if each.name == target.called)
        return handle(found) if (found := next(ids, None)) else target.called
    side = "" if target.of == "minion" else f"{target.of} "
    return f"{side}{target.species}" + (f" level {target.level}" if target.level else "")


def _who(ctx: ViewContext, of: Kind, seat: Seat | None, species: str | None, name: str = "") -> str:
    if seat or not species:
        return f"{ctx.throne(seat) if seat else ctx.say('name-dungeon')} {name}".strip()
    return ctx.say(f"name-of-{of}", who=capital(f"{ctx.species(species)} {name}".strip()))


def names_menu(ctx: ViewContext) -> Message:
    everyone = bearers(ctx.campaign, secret=ctx.is_master and ctx.private)
    lines = [_who(ctx, it.kind, it.seat, it.species, it.name) for it in everyone]
    kinds, button = {each.of for each in creatures(ctx)}, ctx.button
    may_name = bool(ctx.seats or ctx.is_master)
    choices = [
        button("name-lords", "name some lords") if ctx.is_master or ctx.seats[1:] else None,
        button("name-own", "name some lord") if len(ctx.seats) == 1 and not ctx.is_master else None,
        button("name-minions", "name some minions") if kinds - {"enemy"} else None,
        button("name-enemies", "name some enemies") if ctx.is_master and "enemy" in kinds else None,
        button("name-dungeon", "name some dungeon"),
    ]
    return message(
        title(ctx.say("names-title")),
        *(lines or [ctx.say("names-none")]),
        folded(ctx.say("names-how")) if may_name else None,
        rows=grid([*(choices if may_name else ()), button("back", "turn")]),
        menu_of=ctx.reader_id,
    )


def _lords(ctx: ViewContext) -> list[Target]:
    seats = list(Seat) if ctx.is_master else ctx.seats
    return [Target("lord", seat, called=ctx.campaign.lords[seat].name) for seat in seats]


def whom_menu(ctx: ViewContext, kind: str, page: int) -> Message:
    """A menu of whom to name. `kind` is lords, minions or enemies."""
    ones = [each for each in creatures(ctx) if (each.of == "enemy") == (kind == "enemies")]
    targets = {_spelled(ctx, each): each for each in (_lords(ctx) if kind == "lords" else ones)}

    def button(key: str) -> Button:
        it = targets[key]
        return ctx.labelled(_who(ctx, it.of, it.seat, it.species, it.called), f"name some {key}")

    _, rows = paged(ctx, list(targets), page, f"name some {kind}", button, "name")
    return message(ctx.say("name-whom"), rows=rows, menu_of=ctx.reader_id)


def whose_menu(ctx: ViewContext, name: str) -> Message:
    """Asks who is to bear a name that the master, or one who plays several Lords, gave with no bearer."""
    if not name:
        return whom_menu(ctx, "lords", 1)
    buttons = [
        ctx.labelled(_who(ctx, it.of, it.seat, None, it.called), f"name {_spelled(ctx, it)}: {name}")
        for it in (*_lords(ctx), Target("dungeon"))
    ]
    return message(
        ctx.say("name-whom"), folded(ctx.say("names-how")), rows=grid(buttons), menu_of=ctx.reader_id
    )


def name_question(ctx: ViewContext, target: Target) -> Message:
    campaign, spelled = ctx.campaign, _spelled(ctx, target)
    now = (
        campaign.lords[target.seat].name
        if target.seat
        else target.called
        if target.species
        else campaign.name
    )
    return message(
        ctx.say("name-ask", who=_who(ctx, target.of, target.seat, target.species, now)),
        rows=[
            [ctx.button("name-off", f"name remove {spelled}") if now else None, ctx.button("back", "name")]
        ],
        question=ctx.question(f"name {spelled}: {{}}", prose=True),
        menu_of=ctx.reader_id,
    )


@event_view(NameGiven, lambda event: Audience.RECEIPT if event.secret else Audience.PUBLIC)
def name_given(ctx: ViewContext, event: NameGiven) -> Message:
    return message(naming_line(ctx, event), ctx.say("named-last") if _is_a_new_pet(event) else None)


def _is_a_new_pet(event: NameGiven) -> bool:
    return event.of == "minion" and not event.before


def naming_line(ctx: ViewContext, event: NameGiven) -> str:
    key = "name-taken-away" if not event.name else "name-changed" if event.before else "named"
    return ctx.say(
        key, who=_who(ctx, event.of, event.seat, event.species), name=event.name, before=event.before
    )


def fared_line(ctx: ViewContext, what: Fared) -> str:
    who = ", ".join(f"{ctx.species(species)} {name}" for name, species in what.named.items())
    return ctx.say(f"fate-{what.fate}", who=capital(who), count=min(len(what.named), 2))
