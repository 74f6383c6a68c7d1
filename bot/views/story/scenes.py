"""Views of an offered scene, of the master's menu for an open one, and of a battle fought in it at once."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.message import Message, calling, grid, keyboard, message, one_line, title
from bot.views.army.pool import pool_lines
from bot.views.audience import Audience, event_view, private_view
from bot.views.context import ViewContext, names_of
from bot.views.story.menus import in_private_only, prompt, seen_by_all
from bot.views.story.narration import players_of
from bot.views.tasks.ventures import battle_controls, masters_buttons
from bot.views.turn.summary_lines import tell
from engine.campaign.state import Campaign, Venture
from engine.campaign.state.story import SceneOffer
from engine.campaign.story.scenes import SceneCalledOff, SceneDeclined, SceneOffered
from engine.campaign.story.skirmishes import SkirmishEnded
from engine.campaign.tasks import ventures
from engine.motivation import Seat
from engine.people import Player

_TEASER = 120


def offer_prompt(ctx: ViewContext, seats: Sequence[Seat], *, secret: bool) -> Message:
    if secret and not ctx.private:
        return in_private_only(ctx, ctx.say("usage-scene").split()[0])
    order, campaign = f"/scene {' '.join(seats)}", ctx.campaign
    others = [seat for seat in campaign.seated() if seat not in seats]
    hush = " secretly" * secret
    return prompt(
        ctx,
        ctx.say("scene-prompt-secret" if secret else "scene-prompt", lords=ctx.lords(campaign.names(seats))),
        f"{order}{hush}: {{}}",
        *(ctx.labelled(f"+ {ctx.lords(campaign.names([it]))}", f"{order} {it}{hush}:") for it in others),
        ctx.button("scene-public", f"{order}:")
        if secret
        else ctx.button("scene-secret", f"{order} secretly:"),
    )


def _offer_card(ctx: ViewContext, offer: SceneOffer) -> Message:
    players = players_of(ctx.campaign, offer.invited)
    return message(
        title(ctx.say("scene-offer-secret" if offer.private else "scene-offer")),
        offer.text,
        "",
        calling(ctx.say("scene-offer-call", names=names_of(players)), players),
        rows=[
            [
                ctx.button("partake", f"/partake yes {offer.id}"),
                ctx.button("partake-no", f"/partake no {offer.id}"),
            ]
        ],
    )


def _only_if_public(private: bool) -> Audience:
    return Audience.RECEIPT if private else Audience.PUBLIC


@event_view(SceneOffered, lambda event: Audience.RECEIPT if event.offer.private else Audience.BULLETIN)
def scene_offered(ctx: ViewContext, event: SceneOffered) -> Message:
    offer = event.offer
    if not offer.private:
        return _offer_card(ctx, offer)
    if not ctx.private:
        return seen_by_all(ctx, "secret-in-group")
    return message(
        ctx.say("scene-offer-sent", lords=ctx.lords(ctx.campaign.names(offer.invited))),
        rows=[[ctx.button("withdraw-offer", f"/scene offer {offer.id} cancel")]],
    )


@private_view(
    SceneOffered, to=lambda campaign, it: players_of(campaign, it.offer.invited) if it.offer.private else []
)
def secret_offer(ctx: ViewContext, event: SceneOffered) -> Message:
    return _offer_card(ctx, event.offer)


def which_offer(ctx: ViewContext, waiting: Sequence[tuple[SceneOffer, Seat]], *, accepts: bool) -> Message:
    buttons = [
        ctx.labelled(
            f"{ctx.seat(seat)}: {_teaser(ctx, offer)}",
            f"/partake {'yes' if accepts else 'no'} {offer.id} {seat}",
        )
        for offer, seat in waiting
    ]
    return message(ctx.say("which-offer"), rows=keyboard(buttons), menu_of=ctx.reader_id)


def _teaser(ctx: ViewContext, scene: SceneOffer | Venture) -> str:
    return ctx.say("strategy-secret") if scene.private and not ctx.private else one_line(scene.text, _TEASER)


def offer_line(ctx: ViewContext, offer: SceneOffer) -> str:
    lords = ctx.lords(ctx.campaign.names(offer.invited))
    return ctx.say("matter-offer", lords=lords, text=_teaser(ctx, offer))


@event_view(SceneDeclined, lambda event: _only_if_public(event.private))
def scene_declined(ctx: ViewContext, event: SceneDeclined) -> Message:
    return message(ctx.say("scene-declined", lords=ctx.lords(ctx.campaign.names([event.seat]))))


@private_view(SceneDeclined, to=lambda campaign, event: campaign.masters if event.private else [])
def secret_refusal(ctx: ViewContext, event: SceneDeclined) -> Message:
    return scene_declined.view(ctx, event)


@event_view(SceneCalledOff, lambda event: _only_if_public(event.private))
def scene_called_off(ctx: ViewContext, event: SceneCalledOff) -> Message:
    if event.venture is None:
        return message(ctx.say("scene-withdrawn"))
    players = players_of(ctx.campaign, event.seats)
    return message(
        calling(ctx.say("scene-called-off", number=event.venture, names=names_of(players)), players),
        rows=[[ctx.button("mission", "mission")]],
    )


def _confidants(campaign: Campaign, event: SceneCalledOff) -> list[Player]:
    return players_of(campaign, event.seats) if event.private else []


@private_view(SceneCalledOff, to=_confidants)
def secret_calling_off(ctx: ViewContext, event: SceneCalledOff) -> Message:
    return scene_called_off.view(ctx, event)


def calling_off_menu(ctx: ViewContext) -> Message:
    campaign = ctx.campaign
    buttons = [
        *(
            ctx.button("scene-off", f"/scene {it.number} cancel", number=it.number)
            for it in campaign.ventures
        ),
        *(
            ctx.labelled(f"✖️ {_teaser(ctx, it)}", f"/scene offer {it.id} cancel")
            for it in campaign.story.scenes
            if ctx.private or not it.private
        ),
    ]
    line = ctx.say("which-to-call-off" if buttons else "nothing-to-call-off")
    return message(line, rows=keyboard(buttons, ctx.button("back", "/story")), menu_of=ctx.reader_id)


def scenes_view(ctx: ViewContext) -> Message:
    """The scenes that are open or on offer. The words of a secret one are for the master alone."""
    campaign = ctx.campaign
    shown = ctx if ctx.is_master else replace(ctx, private=False)
    lines = [
        *(f"{_heading(ctx, it)}\n{_teaser(shown, it)}" for it in campaign.ventures),
        *(offer_line(shown, it) for it in campaign.story.scenes if shown.private or not it.private),
    ]
    if ctx.is_master:
        numbers = (it.number for it in campaign.ventures)
        buttons = [*(ctx.button("scene", f"/scene {it}", number=it) for it in numbers)]
        rows = keyboard(buttons, ctx.button("story", "/story"))
    else:
        rows = keyboard([ctx.button("mission", "mission")])
    return message(title(ctx.say("scenes-title")), *(lines or [ctx.say("scenes-none")]), rows=rows)


def _heading(ctx: ViewContext, venture: Venture) -> str:
    lords = ctx.lords(ctx.campaign.names(ventures.members(ctx.campaign, venture.number)))
    return ctx.say("venture-title", number=venture.number, lords=lords)


def scene_menu(ctx: ViewContext, venture: Venture) -> Message:
    number, seats = venture.number, ventures.members(ctx.campaign, venture.number)
    return message(
        title(_heading(ctx, venture)),
        _teaser(ctx, venture),
        rows=grid(
            [
                *masters_buttons(ctx, number),
                ctx.button("check", f"/check {' '.join(seats)}"),
                *(battle_controls(ctx, number) if venture.enemy else ()),
                ctx.button("scene-off", f"/scene {number} cancel", number=number),
                ctx.button("back", "/story"),
            ]
        ),
        menu_of=ctx.reader_id,
    )


@event_view(SkirmishEnded, Audience.BULLETIN)
def skirmish_ended(ctx: ViewContext, event: SkirmishEnded) -> Message:
    number = event.venture
    players = players_of(ctx.campaign, ventures.members(ctx.campaign, number))
    return message(
        *(line for happening in event.happenings for line in tell(ctx, happening)),
        *pool_lines(ctx, event.pool),
        calling(ctx.say("skirmish-over", number=number, names=names_of(players)), players),
        rows=grid(masters_buttons(ctx, number)),
        venture=number,
    )
