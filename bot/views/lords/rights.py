"""Announcements of people's leaving the campaign's chats and coming back, and of an admin's takeover."""

from bot.chat.message import Message, calling, grid, message
from bot.views.audience import Audience, event_view, private_view
from bot.views.context import ViewContext
from engine.campaign.lords.presence import Departed, Rejoined
from engine.campaign.lords.takeover import ClaimDropped, ClaimMade, TakenOver
from engine.campaign.state import Campaign
from engine.people import Player


@event_view(Departed, Audience.BULLETIN)
def departed(ctx: ViewContext, event: Departed) -> Message:
    campaign, player = ctx.campaign, event.player
    if campaign.is_chief(player.id):
        button = None if campaign.rights.claim else ctx.button("takeover", "takeover")
        return message(ctx.say("master-departed", name=player.name), rows=[[button]])
    buttons = [
        ctx.button("give-seat", f"replace some {seat}", seat=ctx.styled(seat))
        for seat in campaign.seats_of(player.id)
    ]
    if campaign.is_master(player.id):
        buttons.append(ctx.button("deputy-off", f"comaster off #{player.id}", name=player.name))
    return message(ctx.say("departed", name=player.name), rows=grid(buttons, 1))


def _other_masters(campaign: Campaign, event: Departed) -> list[Player]:
    return [each for each in campaign.masters if each.id != event.player.id]


@private_view(Departed, to=_other_masters)
def departure_for_masters(ctx: ViewContext, event: Departed) -> Message:
    told = departed.view(ctx, event)
    # A takeover is public, so its button has no place here.
    return message(*told.lines) if ctx.campaign.is_chief(event.player.id) else told


@event_view(Rejoined, Audience.BULLETIN)
def rejoined(ctx: ViewContext, event: Rejoined) -> Message:
    return message(ctx.say("rejoined", name=event.player.name))


@event_view(ClaimMade, Audience.PUBLIC)
def claim_made(ctx: ViewContext, event: ClaimMade) -> Message:
    claim, master = event.claim, event.master
    return message(
        ctx.say("claim-made", name=claim.by.name, moment=ctx.moment(claim.due)),
        calling(ctx.say("claim-may-object", master=master.name), [master]),
        rows=[
            [ctx.button("object", "takeover cancel").only_for(master.id)],
            [None if ctx.private else ctx.button("withdraw-claim", "takeover cancel").only_for(claim.by.id)],
        ],
    )


@private_view(ClaimMade, to=lambda _, event: [event.master])
def claim_for_master(ctx: ViewContext, event: ClaimMade) -> Message:
    return claim_made.view(ctx, event)


@event_view(ClaimDropped, Audience.PUBLIC)
def claim_dropped(ctx: ViewContext, event: ClaimDropped) -> Message:
    return message(calling(ctx.say(f"claim-{event.cause}", name=event.by.name), [event.by]))


def takeover_line(ctx: ViewContext, event: TakenOver) -> str:
    key = "taken-over-gone" if event.former_gone else "taken-over-silent"
    return ctx.say(key, name=event.master.name, former=event.former.name)


@event_view(TakenOver, Audience.PUBLIC)
def taken_over(ctx: ViewContext, event: TakenOver) -> Message:
    return message(
        calling(takeover_line(ctx, event), [event.master]), rows=[[ctx.button("master", "master")]]
    )


@private_view(TakenOver, to=lambda _, event: [event.former])
def takeover_for_former(ctx: ViewContext, event: TakenOver) -> Message:
    return message(takeover_line(ctx, event))
