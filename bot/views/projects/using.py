"""Menus and receipts for rites and abilities."""

from collections import Counter
from collections.abc import Sequence

from bot.chat.message import Button, Message, capital, grid, keyboard, message, title
from bot.views.audience import event_view
from bot.views.context import ViewContext
from bot.views.menus import spelled
from bot.views.projects.wording import about, heading, sentences
from bot.views.war.tactics import abilities, setting_buttons
from engine.campaign.lords.names import Bearer
from engine.campaign.projects import picking
from engine.campaign.projects.crafts import rites
from engine.campaign.projects.crafts.altar import Altar
from engine.campaign.projects.notes import is_only_notes
from engine.campaign.projects.using import OpeningSet
from engine.motivation import Seat
from engine.species import Counts

_MOST_KINDS = 3


def is_rite(ctx: ViewContext, id: str) -> bool:
    """One that the reader may perform."""
    project = ctx.campaign.projects.in_force.get(id)
    return bool(
        project and project.effect.answers("used") and ctx.seats and project.seat in (None, *ctx.seats)
    )


def is_note(ctx: ViewContext, id: str) -> bool:
    """One of the reader's that only the master can carry out."""
    project = ctx.campaign.projects.in_force.get(id)
    return bool(project and project.seat in ctx.seats and is_only_notes(project.effect))


def _sign(ctx: ViewContext, id: str) -> str:
    return "📝" if is_note(ctx, id) else "🕯" if is_rite(ctx, id) else "✨"


def is_usable(ctx: ViewContext, id: str) -> bool:
    effect = ctx.rules.in_force.get(id)
    takes_a_pick = bool(effect and effect.picks and not effect.answers("used"))
    return (
        is_rite(ctx, id) or is_note(ctx, id) or (bool(ctx.seats) and (takes_a_pick or id in abilities(ctx)))
    )


def due_rites(ctx: ViewContext) -> list[str]:
    in_force = ctx.campaign.projects.in_force
    return [id for id, each in in_force.items() if is_rite(ctx, id) and each.used_turn != ctx.campaign.turn]


def use_menu(ctx: ViewContext) -> Message:
    usable = [id for id in ctx.rules.effects if is_usable(ctx, id)]
    usable.sort(key=lambda id: not is_rite(ctx, id))
    buttons = [ctx.labelled(f"{_sign(ctx, id)} {capital(ctx.effect(id))}", f"use some {id}") for id in usable]
    return message(
        ctx.say("use-menu" if usable else "use-nothing"),
        rows=keyboard(buttons, ctx.button("effects", "effects"), ctx.button("back", "turn")),
        menu_of=ctx.reader_id,
    )


def _introduction(ctx: ViewContext, id: str) -> Message:
    effect = ctx.rules.effects[id]
    described = about(ctx, effect)
    return message(title(heading(ctx, effect)), *([described] if described else sentences(ctx, effect)))


def ability_menu(ctx: ViewContext, id: str, in_person: bool) -> Message:
    """A Lord's own ability is their next action. The army's is a standing order."""
    settings = [each for each in ctx.rules.effects[id].settings if each not in ("default", "off")]
    own = [
        ctx.button("use-now", f"use {id} on")
        if each == "on"
        else ctx.labelled(capital(ctx.label(id, each)), f"use {id} {each}")
        for each in settings
    ]
    back = ctx.button("back", "use")
    return message(
        *_introduction(ctx, id).lines,
        "",
        ctx.say("ability-own" if in_person else "ability-armys"),
        rows=keyboard(own, ctx.button("tactics", f"tactics some {id}"), back)
        if in_person
        else keyboard(setting_buttons(ctx, id), back),
        menu_of=ctx.reader_id,
    )


def _picked(ctx: ViewContext, who: str) -> str:
    return ctx.seat(Seat(who)) if who in tuple(Seat) else ctx.noun(ctx.rules.creatures[who].name).one


def _aimed(id: str, pick: str | None) -> str:
    """The effect in a button's order, with whom it is for."""
    return f"{id} for {pick}" if pick else id


def pick_menu(ctx: ViewContext, id: str, order: str) -> Message:
    """A press gives `order` with its pick. An ability can also be left to pick for itself."""
    effect, order = ctx.rules.effects[id], " ".join(order.split())
    fit = picking.candidates(ctx.campaign, ctx.rules, id)
    buttons = [ctx.labelled(capital(_picked(ctx, who)), f"{order} for {who}") for who in fit]
    is_ability, last = not effect.answers("used"), ctx.campaign.projects.picks.get(id)
    unaimed = [ctx.button("pick-anyone", order)] if is_ability and effect.settings else []
    return message(
        *_introduction(ctx, id).lines,
        "",
        ctx.say("pick-whom" if fit else "pick-nobody"),
        ctx.say("pick-last", who=_picked(ctx, last)) if is_ability and last in fit and last else None,
        ctx.say("pick-default") if is_ability else None,
        rows=keyboard(buttons, *unaimed, ctx.button("back", "use")),
        question=ctx.question(f"{order} for {{}}") if fit else None,
        menu_of=ctx.reader_id,
    )


def options_menu(
    ctx: ViewContext, id: str, victims: Counts, pick: str | None, named: Sequence[Bearer] = ()
) -> Message:
    aimed = _aimed(id, pick)
    buttons = [
        ctx.labelled(capital(ctx.label(id, option)), f"use some {aimed} {option} {spelled(victims, named)}")
        if option
        else ctx.button("perform", f"use some {aimed} plain {spelled(victims, named)}")
        for option in rites.options(ctx.rules.in_force[id])
    ]
    return message(
        *_introduction(ctx, id).lines,
        "",
        ctx.say("rite-which"),
        rows=keyboard(buttons, ctx.button("back", "use")),
        menu_of=ctx.reader_id,
    )


def altar_menu(
    ctx: ViewContext,
    id: str,
    option: str | None,
    altar: Altar,
    victims: Counts,
    pick: str | None,
    named: Sequence[Bearer] = (),
) -> Message:
    """Each press adds to the victims, and nobody dies until the last."""
    say, fit, order = ctx.say, altar.suitable, f"{_aimed(id, pick)} {option or 'plain'}"
    lines: list[str] = []
    buttons: list[Button] = []
    if sum(victims.values()) >= altar.fewest:
        buttons.append(ctx.button("perform", f"use {order} {spelled(victims, named)}".strip()))
    if altar.takes_victims:
        lines = [
            say("altar-fit", creatures=ctx.creatures(fit)) if fit else say("altar-nobody"),
            *(
                [
                    say(
                        "altar-chosen",
                        creatures=ctx.creatures(victims, {it.name: it.species or "" for it in named}),
                    )
                ]
                if victims
                else []
            ),
        ]
        for key, left in list(altar.room_after(victims).items())[:_MOST_KINDS]:
            buttons += [
                ctx.labelled(
                    f"+ {ctx.creatures({key: count})}",
                    f"use some {order} {spelled(Counter(victims) + Counter({key: count}), named)}",
                )
                for count in dict.fromkeys((1, left))
            ]
    return message(
        *_introduction(ctx, id).lines,
        "",
        say("rite-option", option=ctx.label(id, option)) if option else None,
        say("pick-last", who=_picked(ctx, pick)) if pick else None,
        *(lines or [say("rite-sure")]),
        rows=grid([*buttons, ctx.button("back", f"use some {order}" if victims else "use")]),
        question=ctx.question(f"use {order} {{}}") if fit else None,
        menu_of=ctx.reader_id,
    )


@event_view(picking.FighterPicked)
def picked(ctx: ViewContext, event: picking.FighterPicked) -> Message:
    return message(ctx.say("picked", name=capital(ctx.effect(event.effect)), who=_picked(ctx, event.who)))


@event_view(OpeningSet)
def opening_set(ctx: ViewContext, event: OpeningSet) -> Message:
    name = capital(ctx.effect(event.effect))
    how = "" if event.setting == "on" else f" ({ctx.label(event.effect, event.setting)})"
    return message(ctx.say("opening-set", seat=ctx.seat(event.seat), name=name, how=how))
