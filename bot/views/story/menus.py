"""The master's menu for telling a story, and the prompts that its orders share."""

from bot.chat.message import Button, Message, grid, message, title
from bot.views.context import ViewContext


def story_menu(ctx: ViewContext) -> Message:
    campaign, button = ctx.campaign, ctx.button
    has_enemy = campaign.raid or any(each.enemy for each in campaign.ventures)
    return message(
        title(ctx.say("story-title")),
        ctx.say("story-how"),
        None if ctx.private else ctx.say("story-in-private"),
        rows=grid(
            [
                button("announce", "/announce"),
                button("whisper", "/whisper"),
                button("offer-scene", "/scene"),
                button("check", "/check"),
                button("opening", "/opening"),
                button("add-mission", "/addmission"),
                button("herald", "/herald") if campaign.raid else None,
                button("enemy-orders", "/enemyorders") if has_enemy else None,
                button("chronicle", "chronicle"),
                button("back", "master"),
            ]
        ),
        menu_of=ctx.reader_id,
    )


def prompt(ctx: ViewContext, line: str, order: str, *buttons: Button | None) -> Message:
    """Asks for the text that `{}` stands for in the order."""
    return message(
        line,
        rows=grid([*buttons, ctx.button("back", "/story")]),
        question=ctx.question(order, prose=True),
        menu_of=ctx.reader_id,
    )


def private_button(ctx: ViewContext) -> Button:
    return Button(label=ctx.say("button-to-private"), order="start", private=True)


def in_private_only(ctx: ViewContext, typed: str) -> Message:
    return message(
        ctx.say("in-private-only", order=typed),
        rows=[[private_button(ctx), ctx.button("back", "/story")]],
        menu_of=ctx.reader_id,
    )


def seen_by_all(ctx: ViewContext, key: str) -> Message:
    """The group's receipt for a secret that was typed there. It repeats none of it."""
    return message(ctx.say(key), ctx.say("seen-by-all"), rows=[[private_button(ctx)]])


def whom_menu(ctx: ViewContext, order: str, joint: str, kept: str) -> Message:
    """Asks which Lord an order is for.

    Each button gives the order for its Lord, with the `joint` and the words `kept` after the name.
    """
    campaign = ctx.campaign
    names = campaign.names(campaign.seated())
    rest = f"{joint} {kept}".rstrip()
    buttons = [
        ctx.labelled(ctx.lords({seat: name}), f"/{order} {seat}{rest}") for seat, name in names.items()
    ]
    buttons += [ctx.button("all-lords", f"/{order} all{rest}")] if len(names) > 1 else []
    if order == "scene" and not kept:
        buttons += [ctx.button("scene", f"/scene {it.number}", number=it.number) for it in campaign.ventures]
    return message(
        ctx.say(f"whom-{order}"),
        ctx.say("words-kept") if kept else ctx.say("for-example", usage=ctx.say(f"usage-{order}")),
        rows=grid([*buttons, ctx.button("back", "/story")]),
        menu_of=ctx.reader_id,
    )
