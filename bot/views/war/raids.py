"""Views of a raid: its menu, its announcement, and its line in the status."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.message import Message, grid, message, title
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext
from bot.views.menus import spelled
from bot.views.war.lessons import lesson_names, watching_line
from engine.campaign.state import Force
from engine.campaign.war.raids import RaidAnnounced, RaidCalledOff
from engine.campaign.war.threat import is_last_turn


def raiders(ctx: ViewContext, waves: Sequence[Force]) -> str:
    return ctx.say("raid-then").join(_wave(ctx, wave) for wave in waves)


def _wave(ctx: ViewContext, wave: Force) -> str:
    say = ctx.say
    hidden = [say("raid-hidden", band=ctx.band(each)) for each in wave.bands if each.hidden]
    bands = filter(None, [ctx.bands(wave.seen().bands), *hidden])
    habits = [say(f"raid-{habit}") for habit in ("hunts_lords", "to_the_death") if getattr(wave, habit)]
    habits += lesson_names(ctx, wave.lessons)
    who = ", ".join(bands) or say("raid-unseen")
    if not habits:
        return who
    return f"{who} · {', '.join(habits)}" if who.endswith(")") else f"{who} ({', '.join(habits)})"


def raid_line(ctx: ViewContext) -> str | None:
    waves = ctx.known_raid()
    key = "raid-final" if is_last_turn(ctx.campaign) else "raid-coming"
    return ctx.say(key, raiders=raiders(ctx, waves)) if waves else None


def raid_menu(ctx: ViewContext) -> Message:
    samples = [
        ctx.labelled(ctx.creatures(each), f"raid {spelled(each)}") for each in ctx.rules.campaign.sample_raids
    ]
    coming = bool(ctx.campaign.raid)
    return message(
        raid_line(ctx),
        ctx.say("raid-menu"),
        rows=[
            *grid(samples, 1),
            [
                ctx.button("raid-more" if coming else "raid-own", "raid page 1"),
                ctx.button("raid-off", "raid cancel") if coming else None,
            ],
            [ctx.button("herald", "/herald"), ctx.button("enemy-orders", "/enemyorders raid")]
            if coming
            else [],
            [ctx.button("back", "master")],
        ],
        question=ctx.question("raid {}"),
        menu_of=ctx.reader_id,
    )


def defence_lines(ctx: ViewContext) -> list[str | None]:
    """Who will meet a raid."""
    campaign, say = ctx.campaign, ctx.say
    lords = ", ".join(f"{ctx.seat(seat)} ({campaign.seated()[seat].name})" for seat in ctx.known_defenders())
    nobody = say("raid-no-minions" if lords else "raid-no-army")
    return [
        say("raid-defenders", army=ctx.company(campaign.army)) if campaign.army else nobody,
        say("raid-lords", lords=lords) if lords else say("raid-no-lords"),
    ]


@event_view(RaidAnnounced, Audience.BULLETIN)
def raid_announced(ctx: ViewContext, event: RaidAnnounced) -> Message:
    ctx = replace(ctx, reader=None)
    say, button = ctx.say, ctx.button
    displaced = [wave.seen() for wave in event.displaced]
    return message(
        title(say("raid-title", turn=ctx.campaign.turn or ctx.campaign.first_turn)),
        event.words or None,
        say("raid-raiders", raiders=raiders(ctx, [wave.seen() for wave in event.waves])),
        say("raid-displaced", raiders=raiders(ctx, displaced)) if displaced else None,
        watching_line(ctx),
        "",
        *defence_lines(ctx),
        rows=grid(
            [
                button("fight", "fight"),
                button("hire", "hire"),
                button("formation", "formation"),
                button("odds", "odds"),
                button("turn", "turn"),
            ]
        ),
        rings=True,
    )


@event_view(RaidCalledOff, Audience.PUBLIC)
def raid_called_off(ctx: ViewContext, _: RaidCalledOff) -> Message:
    return message(ctx.say("raid-called-off"))
