"""Views of a petition for another Lord's or the master's consent, and of its answer."""

from bot.chat.message import Message, calling, capital, message
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext
from engine.campaign.army.consent import ConsentAnswered
from engine.campaign.army.petitions import ConsentAsked
from engine.campaign.army.swapping import SwapSettled


@event_view(ConsentAsked, Audience.BULLETIN)
def consent_asked(ctx: ViewContext, event: ConsentAsked) -> Message:
    text = ctx.say(
        f"consent-asked-{event.kind}",
        owner=event.owner.name,
        asker=event.asker.name,
        rite=capital(ctx.effect(event.effect or "")),
        creatures=ctx.creatures(event.creatures, event.named),
    )
    return message(
        calling(text, [event.owner]),
        ctx.say("swap-in-place", coming=ctx.creatures(event.coming)) if event.coming else None,
        None if event.kind == "enlist" else ctx.say("consent-silence"),
        rows=[
            [
                ctx.button("agree", f"agree {event.petition}"),
                ctx.button("object", f"object {event.petition}"),
            ]
        ],
    )


@event_view(ConsentAnswered, Audience.PUBLIC)
def consent_answered(ctx: ViewContext, event: ConsentAnswered) -> Message:
    name, creatures = event.by.name, ctx.creatures(event.creatures)
    key = f"consent-{'given' if event.agreed else 'refused'}-{event.kind}"
    if event.swap and event.agreed:
        key = "swap-agreed"
    return message(
        ctx.say(key, name=name, creatures=creatures, refund=ctx.amounts(event.refund)),
        ctx.free() if event.refund else None,
    )


@event_view(SwapSettled, Audience.PUBLIC)
def swap_settled(ctx: ViewContext, event: SwapSettled) -> Message:
    key = "swap-done" if event.done else "swap-lapsed"
    return message(ctx.say(key, going=ctx.creatures(event.going), coming=ctx.creatures(event.coming)))
