"""Menus and announcements for replacing a player, naming a co-master and handing a campaign over."""

from bot.chat.message import Button, Message, calling, grid, keyboard, message
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext
from engine.campaign.lords.roles import DeputySet, HandedOver
from engine.motivation import Seat


def _people_menu(ctx: ViewContext, text: str, buttons: list[Button]) -> Message:
    back = ctx.button("back", "settings some people")
    return message(text, ctx.say("people-known"), rows=keyboard(buttons, back), menu_of=ctx.reader_id)


def seats_menu(ctx: ViewContext) -> Message:
    names = ctx.campaign.names(Seat)
    buttons = [
        ctx.labelled(ctx.lords({seat: names.get(seat) or ctx.say("regent")}), f"replace some {seat}")
        for seat in Seat
    ]
    return message(
        ctx.say("replace-whom"),
        rows=grid([*buttons, ctx.button("back", "settings some people")]),
        menu_of=ctx.reader_id,
    )


def successor_menu(ctx: ViewContext, seat: Seat) -> Message:
    holder = ctx.campaign.lords[seat].player
    heirs = [
        ctx.labelled(each.name, f"replace {seat} #{each.id}")
        for each in reversed(ctx.campaign.known())
        if each != holder
    ]
    regent = [ctx.button("to-regent", f"replace {seat}")] if holder else []
    return _people_menu(ctx, ctx.say("replace-by", seat=ctx.styled(seat)), [*regent, *heirs])


def deputies_menu(ctx: ViewContext) -> Message:
    campaign = ctx.campaign
    buttons = [
        ctx.button("deputy-off", f"comaster off #{each.id}", name=each.name) for each in campaign.deputies
    ]
    buttons += [
        ctx.labelled(each.name, f"comaster #{each.id}")
        for each in campaign.known()
        if each not in campaign.masters
    ]
    return _people_menu(ctx, ctx.say("deputies-menu"), buttons)


def handover_menu(ctx: ViewContext) -> Message:
    buttons = [
        ctx.labelled(each.name, f"handover #{each.id}")
        for each in ctx.campaign.known()
        if each != ctx.campaign.master
    ]
    return _people_menu(ctx, ctx.say("handover-menu"), buttons)


@event_view(DeputySet, Audience.PUBLIC)
def deputy_set(ctx: ViewContext, event: DeputySet) -> Message:
    return message(
        calling(
            ctx.say("deputy-on" if event.serving else "deputy-off", name=event.player.name), [event.player]
        )
    )


@event_view(HandedOver, Audience.PUBLIC)
def handed_over(ctx: ViewContext, event: HandedOver) -> Message:
    return message(
        calling(ctx.say("handed-over", name=event.master.name), [event.master]),
        rows=[[ctx.button("master", "master")]],
    )
