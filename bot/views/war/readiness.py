"""How much of the final assault today's army could hold. It is slow work, done as a background job."""

from bot.chat.message import Line, Message, message
from bot.views.context import ViewContext
from bot.views.war.odds import OddsJob, known_campaign, pending_line
from engine.campaign.projects.trial.sparring import Sparring, size_of
from engine.campaign.state import Force
from engine.campaign.war import foresight, mustering

_STEP = 5
"""Per cent. It is not known any better."""
_MOST = 1.5


def readiness_line(ctx: ViewContext, assault: Force) -> Line:
    return pending_line(ctx, "readiness", foresight.with_raid(known_campaign(ctx), [assault], today=False))


def tell_readiness(data: str) -> Message:
    """Says how much of the final assault the army could hold, with every seated Lord in the battle."""
    ctx = OddsJob.model_validate_json(data).ctx()
    campaign, (assault,) = ctx.campaign, ctx.campaign.raid
    army = mustering.drawn_up(campaign, ctx.rules, list(campaign.seated()))
    sparring, size = (
        Sparring(ctx.rules, army, mustering.campaign_facts(campaign, ctx.rules)),
        size_of(assault),
    )
    share = _STEP * round(100 / _STEP * sparring.match(assault, size / 2, size * _MOST) / size)
    state = "ready" if share > 100 else "short" if share else "none"
    return message(ctx.say("assault-readiness", share=share, state=state))
