"""The scouts' card: what the Order has learnt, and how far the final assault has been weakened."""

from collections.abc import Sequence

from bot.chat.message import Line, Message, grid, message, title
from bot.views.context import ViewContext
from bot.views.tasks.missions import sabotage_of, whose_work
from bot.views.turn.season import sabotage_line
from bot.views.war.lessons import coming_lessons, is_eve, lesson_lines, lesson_names, watching_line
from bot.views.war.raids import raid_line
from bot.views.war.readiness import readiness_line
from engine.campaign.state.world import Force, Learnt
from engine.campaign.war import strength, threat


def scouts_card(ctx: ViewContext) -> Message:
    campaign, say, button = ctx.campaign, ctx.say, ctx.button
    waves, assault = ctx.known_raid(), _assault(ctx)
    return message(
        title(say("scouts-title")),
        raid_line(ctx),
        *_learning(ctx),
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


def _learning(ctx: ViewContext) -> list[str | Line | None]:
    """An announced raid answers what the Order knew then, and any later one what it knows now."""
    campaign, say, waves = ctx.campaign, ctx.say, ctx.known_raid()
    if learnt := _lessons_of(waves):
        return [*lesson_lines(ctx, learnt), *_tomorrow(ctx, learnt)]
    turn = None if threat.is_last_turn(campaign) else threat.next_raid_turn(campaign, ctx.rules)
    learnt = coming_lessons(ctx) if turn else []
    delayed = campaign.delayed_raid
    if delayed and delayed.waves and delayed.turn <= (turn or delayed.turn):
        learnt = _lessons_of(delayed.waves, *(learnt if delayed.turn == turn else ()))
        turn = delayed.turn
    if turn is None:
        return [] if waves else [say("scouts-quiet")]
    return [
        (watching_line(ctx) or say("scouts-next", turn=turn)) if campaign.live else None,
        say("scouts-nothing") if ctx.rules.lessons and not learnt else None,
        *lesson_lines(ctx, learnt),
    ]


def _tomorrow(ctx: ViewContext, told: Sequence[Learnt]) -> list[str | Line | None]:
    """The raid that follows on the heels of today's, whose lessons are `told`."""
    if not is_eve(ctx):
        return []
    learnt, old = coming_lessons(ctx), {each.subject for each in told}
    return [
        "",
        watching_line(ctx),
        ctx.say("scouts-tomorrow", lessons=", ".join(lesson_names(ctx, learnt))) if learnt else None,
        *lesson_lines(ctx, [each for each in learnt if each.subject not in old]),
    ]


def _lessons_of(waves: Sequence[Force], *more: Learnt) -> list[Learnt]:
    """Each once, though two waves have learnt it."""
    learnt = (*(each for wave in waves for each in wave.lessons), *more)
    return list({each.subject: each for each in learnt}.values())


def _assault(ctx: ViewContext) -> list[str | Line | None]:
    campaign, say, saga = ctx.campaign, ctx.say, ctx.campaign.saga
    if not (saga and saga.turns):
        return []
    if threat.is_last_turn(campaign):
        return ["", sabotage_line(ctx)] if saga.sabotage else []
    force = threat.final_assault(campaign, ctx.rules)
    assert force
    offers = [
        say("scouts-offer", name=ctx.text(mission.name), seat=whose_work(ctx, mission), most=most)
        for offer in campaign.board
        if (most := sabotage_of(ctx, mission := ctx.rules.missions[offer.mission]))
    ]
    renown = strength.renown(campaign, ctx.rules, threat.season_of(ctx.rules), saga.turns).values()
    return [
        "",
        title(say("scouts-assault", turn=saga.turns)),
        f"{ctx.bands(force.bands)}.",
        say("scouts-growing") if sum(renown) < len(campaign.seated()) > 1 else None,
        readiness_line(ctx, force),
        "",
        sabotage_line(ctx),
        *([say("scouts-offers"), *offers] if offers else []),
    ]
