"""The scouts' card: what the Order has learnt, and how far the final assault has been weakened."""

from bot.chat.message import Line, Message, grid, message, title
from bot.views.context import ViewContext
from bot.views.tasks.missions import sabotage_of, whose_work
from bot.views.turn.season import sabotage_line
from bot.views.war.lessons import lesson_lines
from bot.views.war.raids import raid_line
from bot.views.war.readiness import readiness_line
from engine.campaign.war import threat


def scouts_card(ctx: ViewContext) -> Message:
    """An announced raid answers what the Order knew then, and any later one what it knows now."""
    campaign, say, button = ctx.campaign, ctx.say, ctx.button
    waves = ctx.known_raid()
    learnt = [it for wave in waves for it in wave.lessons] or threat.next_lessons(campaign, ctx.rules)
    is_bound = bool(waves) and not any(wave.lessons for wave in waves)
    turn = threat.next_raid_turn(campaign, ctx.rules)
    assault = _assault(ctx)
    return message(
        title(say("scouts-title")),
        raid_line(ctx),
        say("scouts-next", turn=turn) if turn and (is_bound or not waves) and campaign.live else None,
        *(lesson_lines(ctx, learnt) or [say("scouts-nothing")]),
        *assault,
        rows=grid(
            [
                button("assault", "odds assault") if assault and not threat.is_last_turn(campaign) else None,
                button("odds", "odds") if waves else None,
                *(button(order, order) for order in ("mission", "hire", "formation", "tactics", "turn")),
            ]
        ),
        menu_of=ctx.reader_id,
    )


def _assault(ctx: ViewContext) -> list[str | Line | None]:
    campaign, say = ctx.campaign, ctx.say
    force = threat.final_assault(campaign, ctx.rules)
    if not (force and campaign.saga):
        return []
    if threat.is_last_turn(campaign):
        return ["", sabotage_line(ctx)] if campaign.saga.sabotage else []
    offers = [
        say("scouts-offer", name=ctx.text(mission.name), seat=whose_work(ctx, mission), most=most)
        for offer in campaign.board
        if (most := sabotage_of(ctx, mission := ctx.rules.missions[offer.mission]))
    ]
    renown = threat.renown(campaign, ctx.rules, campaign.saga.turns or 0).values()
    return [
        "",
        title(say("scouts-assault", turn=campaign.saga.turns or 0)),
        f"{ctx.bands(force.bands)}.",
        say("scouts-growing") if sum(renown) < len(campaign.seated()) > 1 else None,
        readiness_line(ctx, force),
        "",
        sabotage_line(ctx),
        *([say("scouts-offers"), *offers] if offers else []),
    ]
