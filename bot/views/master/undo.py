"""Views of an undo: its confirmation, and its announcement with the orders that it dropped."""

from bot.chat.message import Message, calling, folded, message, shorten, title
from bot.views.audience import Audience, event_view, private_view
from bot.views.context import ViewContext
from bot.views.general.next_step import turn_buttons
from engine.campaign.master.undo import Undone
from engine.people import Player

_MOST_DROPPED = 12
_LONGEST_ACT, _LONGEST_ORDER = 120, 60


def reversed_act(ctx: ViewContext, closed_turn: int | None, act: str | None) -> str:
    if closed_turn is not None:
        return ctx.say("undo-close", turn=closed_turn)
    return ctx.say("undo-act", text=shorten(act, _LONGEST_ACT)) if act else ctx.say("undo-secret-act")


def undo_menu(ctx: ViewContext, closed_turn: int | None, act: str | None) -> Message:
    return message(
        ctx.say("undo-sure", what=reversed_act(ctx, closed_turn, act)),
        rows=[[ctx.button("undo-yes", "undo"), ctx.button("back", "master")]],
        menu_of=ctx.reader_id,
    )


@event_view(Undone, Audience.BULLETIN)
def undone(ctx: ViewContext, event: Undone) -> Message:
    say, closed = ctx.say, event.closed_turn is not None
    orders: dict[Player, list[str]] = {}
    for each in event.dropped:
        orders.setdefault(each.by, []).append(
            say("undo-secret-order") if each.private else ctx.quoted(shorten(each.text, _LONGEST_ORDER))
        )
    return message(
        title(say("undone", what=reversed_act(ctx, event.closed_turn, event.act))),
        say("undone-close" if closed else "undone-act"),
        *(
            calling(say("undone-orders", name=by.name, orders=", ".join(texts[:_MOST_DROPPED])), [by])
            for by, texts in orders.items()
        ),
        # A long order is a project's text, which its author would not want to write again.
        *(
            folded(each.text)
            for each in event.dropped[:_MOST_DROPPED]
            if not each.private and len(each.text) > _LONGEST_ORDER
        ),
        ctx.free(),
        ctx.deadline(),
        rows=turn_buttons(ctx) if closed else [],
    )


@private_view(Undone, to=lambda _, event: dict.fromkeys(each.by for each in event.dropped if each.private))
def secret_orders_undone(ctx: ViewContext, event: Undone) -> Message:
    texts = [ctx.quoted(each.text) for each in event.dropped if each.private and each.by.id == ctx.reader_id]
    return message(ctx.say("undone-secret", orders=", ".join(texts)), rows=[[ctx.button("turn", "turn")]])
