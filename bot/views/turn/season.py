"""Views of a season's progress."""

import math
from dataclasses import replace

from bot.chat.message import Line, title
from bot.views.context import ViewContext
from bot.views.war.lessons import warning_line, watching_line
from bot.views.war.raids import raid_line
from engine.campaign.season_content import Finale
from engine.campaign.state import Force
from engine.campaign.war import threat
from engine.campaign.war.mustering import breaking_point

_BAR = 10


def hearts(ctx: ViewContext, lives: int) -> str:
    lost = max(0, threat.season_of(ctx.rules).heart - lives)
    return "❤️" * lives + "🖤" * lost if lives <= 5 else f"❤️×{lives}"


def stakes(ctx: ViewContext) -> str | None:
    saga = ctx.campaign.saga
    return ctx.say("stakes", hearts=hearts(ctx, saga.heart), threat=saga.threat) if saga else None


def turn_number(ctx: ViewContext) -> str:
    turn, saga = ctx.campaign.turn, ctx.campaign.saga
    return ctx.say("turn-of", turn=turn, turns=saga.turns) if saga and saga.turns else str(turn)


def omen(ctx: ViewContext, turn: int) -> str | None:
    saga, season = ctx.campaign.saga, ctx.rules.season
    # The story's omens count down to its own last turn.
    if saga and season and saga.turns == season.turns and turn in season.omens:
        return ctx.text(season.omens[turn])
    return None


def dawn_lines(ctx: ViewContext) -> list[str | None]:
    """What the table learns as a turn opens."""
    campaign = ctx.campaign
    plan = threat.coming_plan(campaign, ctx.rules)
    opening = campaign.story.openings.get(campaign.turn) or omen(ctx, campaign.turn)
    lines = [opening, stakes(ctx), ctx.deadline()]
    if campaign.raid:
        lines += ["", raid_line(replace(ctx, reader=None))]
        lines += [f"{ctx.quoted(ctx.text(plan.name))}. {ctx.text(plan.herald)}" if plan else None]
    return [*lines, warning_line(ctx), watching_line(ctx)]


def sabotage_line(ctx: ViewContext) -> str | None:
    """A bar of how far the final assault is weakened. None in a season with no way to do that."""
    saga, most = ctx.campaign.saga, threat.season_of(ctx.rules).most_sabotage
    ways = (way for mission in ctx.rules.missions.values() for way in mission.approaches)
    if not (saga and (saga.sabotage or any(way.success.reward.assault for way in ways))):
        return None
    filled = min(_BAR, math.ceil(_BAR * saga.sabotage / most))
    return ctx.say("sabotage", bar="▰" * filled + "▱" * (_BAR - filled), done=saga.sabotage, most=most)


def assault_line(ctx: ViewContext) -> str | None:
    saga = ctx.campaign.saga
    if not (saga and saga.turns and ctx.campaign.live and (assault := _looming_assault(ctx))):
        return None
    count = sum(band.count for band in assault.bands)
    return ctx.say("assault-looms", turn=saga.turns, count=count, sabotage=saga.sabotage)


def _looming_assault(ctx: ViewContext) -> Force | None:
    """From a third of the way through the season, while there is still time to grow."""
    campaign, saga = ctx.campaign, ctx.campaign.saga
    if saga and saga.turns and saga.turns < 3 * campaign.turn and not threat.is_last_turn(campaign):
        return threat.final_assault(campaign, ctx.rules)
    return None


def epilogue(ctx: ViewContext, finale: Finale) -> list[str | Line | None]:
    campaign, say = ctx.campaign, ctx.say
    lords = [
        say("epilogue-lord", seat=ctx.styled(seat), name=player.name, level=campaign.lords[seat].level)
        for seat, player in campaign.seated().items()
    ]
    return [
        title(say(f"finale-{campaign.state}")),
        ctx.text(threat.season_of(ctx.rules).epilogues[finale]),
        *lords,
        trophies(ctx),
    ]


def fright_line(ctx: ViewContext) -> str | None:
    """What the trophies do."""
    now, usual = (round(100 * breaking_point(ctx.rules, it)) for it in (len(ctx.campaign.trophies), 0))
    return ctx.say("trophies-fright", now=now, usual=usual) if now < usual else None


def trophies(ctx: ViewContext) -> str | None:
    held = ctx.campaign.trophies
    return ctx.say("trophies", names=", ".join(map(ctx.text, held))) if held else None
