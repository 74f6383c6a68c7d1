"""Menus for choosing a project: a craft's stock and its examples."""

from bot.chat.message import Button, Line, Message, capital, folded, grid, message, shorten, title
from bot.views.context import ViewContext
from bot.views.menus import paged
from bot.views.projects.wording import (
    SIGNS,
    about,
    craft_button,
    crafts_of,
    heading,
    order_of,
    samples,
    sentences,
)
from engine.campaign.projects.state import SEAT_OF
from engine.effects.effect import Craft, Effect


def crafts_menu(ctx: ViewContext, crafts: list[Craft], text: str = "") -> Message:
    """With the `text` of a project whose craft is not known."""
    buttons = [
        craft_button(ctx, craft).model_copy(update={"order": f"{craft} {text}".strip()}) for craft in crafts
    ]
    return message(
        ctx.say("which-craft"),
        *(f"{SIGNS[craft]} {ctx.say(f'craft-about-{craft}')}" for craft in crafts),
        rows=grid([*buttons, ctx.button("back", "turn")]),
        menu_of=ctx.reader_id,
    )


def not_your_craft(ctx: ViewContext, craft: Craft) -> Message:
    return message(
        ctx.say("not-your-craft", craft=ctx.say("craft-menu", craft=craft), seat=ctx.seat(SEAT_OF[craft])),
        rows=grid(craft_button(ctx, each) for each in crafts_of(ctx.seats)),
    )


def other_craft(ctx: ViewContext, id: str) -> Message:
    """A bundled project that was asked for under the wrong order."""
    return message(ctx.say("other-craft")).followed_by(sample_card(ctx, id))


def sample_or_own(ctx: ViewContext, ids: list[str], text: str, own_idea: str) -> Message:
    """For a text that names bundled projects among other words, and may be an idea of its own."""
    buttons = []
    for id in ids[:3]:
        effect, name = samples(ctx)[id], capital(ctx.title(samples(ctx)[id].name))
        if id in ctx.rules.in_force and effect.answers("used"):
            buttons.append(ctx.labelled(f"🕯 {name}", f"use some {id}"))
        elif id in ctx.rules.in_force:
            buttons.append(ctx.labelled(f"📖 {name}", f"effects {id}"))
        else:
            buttons.append(ctx.labelled(f"✅ {name}", f"{order_of(effect.kind)} {id}"))
    return message(
        ctx.say("sample-or-own", text=shorten(text, 60)),
        rows=grid([*buttons, ctx.button("my-own-idea", own_idea)], 1),
        menu_of=ctx.reader_id,
    )


def description_prompt(ctx: ViewContext, name: str, order: str, as_written: str) -> Message:
    """For a name that comes with no description."""
    return message(
        ctx.say("describe-it", name=capital(shorten(name, ctx.rules.projects.longest_name))),
        rows=[[ctx.button("as-written", as_written)], [ctx.button("back", "project")]],
        question=ctx.question(order, prose=True),
        menu_of=ctx.reader_id,
    )


def sample_button(ctx: ViewContext, id: str) -> Button:
    return ctx.labelled(ctx.title(samples(ctx)[id].name), f"project some {id}")


def _sample_line(ctx: ViewContext, id: str) -> str:
    effect, projects = samples(ctx)[id], ctx.campaign.projects
    active = id == projects.doctrine if effect.kind == "doctrine" else id in projects.in_force
    noun = ctx.noun(effect.name)
    return f"{'✅' if active else '▫️'} {capital(noun.one)} — {noun.about}."


def _of_craft(effects: dict[str, Effect], craft: Craft) -> list[str]:
    return [id for id, effect in effects.items() if effect.kind == craft]


def own_idea_buttons(ctx: ViewContext, craft: Craft) -> list[Button]:
    return [
        ctx.button("own-idea", f"revise new.{craft} write"),
        ctx.button("bench-build", f"revise new.{craft} build"),
        ctx.button("examples", f"project some {craft}"),
    ]


def cult_name(ctx: ViewContext) -> str:
    return ctx.campaign.projects.cult or ctx.title(ctx.rules.projects.cult)


def craft_menu(ctx: ViewContext, craft: Craft) -> Message:
    stock, say = _of_craft(ctx.rules.stock, craft)[:6], ctx.say
    name = cult_name(ctx) if craft == "ritual" else say("craft-menu", craft=craft)
    return message(
        title(f"{SIGNS[craft]} {name}"),
        say(f"craft-about-{craft}"),
        *(line for id in stock for line in ("", _sample_line(ctx, id))),
        "",
        say("craft-how"),
        rows=grid(
            [
                *(sample_button(ctx, id) for id in stock),
                *own_idea_buttons(ctx, craft),
                ctx.button("bench-breed", "revise new.enchant breed") if craft == "enchant" else None,
                ctx.button("cult", "cult") if craft == "ritual" else None,
                ctx.button("back", "turn"),
            ]
        ),
        question=ctx.question(f"{craft} {{}}", prose=True),
        menu_of=ctx.reader_id,
    )


def examples_menu(ctx: ViewContext, craft: Craft, page: int) -> Message:
    shown, rows = paged(
        ctx,
        _of_craft(ctx.rules.examples, craft),
        page,
        f"project some {craft}",
        lambda id: sample_button(ctx, id),
        order_of(craft),
    )
    return message(
        title(ctx.say("examples-title")),
        *(line for id in shown for line in (_sample_line(ctx, id), "")),
        ctx.say("examples-how"),
        rows=rows,
        menu_of=ctx.reader_id,
    )


def sample_lines(ctx: ViewContext, effect: Effect) -> list[str | Line | None]:
    return [title(heading(ctx, effect)), about(ctx, effect), *map(folded, sentences(ctx, effect))]


def sample_card(ctx: ViewContext, id: str) -> Message:
    effect, button = samples(ctx)[id], ctx.button
    craft, is_stock = effect.kind, id in ctx.rules.stock
    may_order = bool(ctx.seats) and (craft == "trait" or craft in crafts_of(ctx.seats))
    choices = [
        button("take-stock" if is_stock else "take-example", f"{order_of(craft)} {id}"),
        button("change-sample", f"revise from.{id}"),
        button("back", craft if is_stock else f"project some {craft}"),
    ]
    return message(
        *sample_lines(ctx, effect),
        ctx.say("sample-stock" if is_stock else "sample-example"),
        None if may_order or craft == "trait" else ctx.say("sample-owner", seat=ctx.seat(SEAT_OF[craft])),
        rows=grid(choices if may_order else [button("back", "rules")]),
        menu_of=ctx.reader_id,
    )
