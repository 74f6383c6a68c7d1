"""Views of the prisoners."""

from bot.chat.message import Message, capital, keyboard, message, title
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext
from bot.views.menus import handle
from engine.campaign.army.prisoners import Released
from engine.campaign.state import tally


def prisoners_view(ctx: ViewContext) -> Message:
    held, button = tally(ctx.campaign.prisoners), ctx.button
    choices = (
        [button("enlist", "prisoners enlist some"), button("release", "prisoners release some")]
        if held
        else []
    )
    return message(
        title(ctx.say("prisoners-title", count=len(ctx.campaign.prisoners))),
        *(
            [ctx.company(ctx.campaign.prisoners), ctx.say("prisoners-how")]
            if held
            else [ctx.say("prisoners-none")]
        ),
        rows=[choices, [button("back", "army")]],
        menu_of=ctx.reader_id,
    )


def prisoners_menu(ctx: ViewContext, verb: str) -> Message:
    captives = ctx.campaign.prisoners
    buttons = [
        ctx.labelled(each.name, f"prisoners {verb} {handle(each.id)}") for each in captives if each.name
    ]
    held = tally(each for each in captives if not each.name)
    buttons += [ctx.labelled(capital(ctx.species(key)), f"prisoners {verb} some {key}") for key in held]
    return message(
        ctx.say(f"prisoners-{verb}", creatures=ctx.company(captives)),
        rows=keyboard(
            buttons, ctx.button("everyone", f"prisoners {verb} all"), ctx.button("back", "prisoners")
        ),
        question=ctx.question(f"prisoners {verb} {{}}"),
        menu_of=ctx.reader_id,
    )


@event_view(Released, Audience.PUBLIC)
def released(ctx: ViewContext, event: Released) -> Message:
    return message(ctx.say("released", creatures=ctx.creatures(event.creatures, event.named)))
