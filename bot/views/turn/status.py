"""Views of the turn's status: for one Lord, for the group, and for the master."""

from bot.chat.message import Button, Message, grid, message, shorten, title
from bot.views.army.pool import pool_lines
from bot.views.context import ViewContext, names_of
from bot.views.general.next_step import able_seats, next_step, project_button
from bot.views.lords.seats import setup_card
from bot.views.lords.sheet import describe_task
from bot.views.master.desk import matters
from bot.views.master.settings import master_line
from bot.views.tasks.receipts import enemy_of, troops_line
from bot.views.turn.season import assault_line, fright_line, stakes, trophies, turn_number
from bot.views.turn.strategy import strategy_line
from bot.views.war.raids import raid_line
from engine.campaign.army import pool
from engine.campaign.lords import training
from engine.campaign.state.lord import Lord
from engine.motivation import Seat

_LONGEST_PINNED_LINE = 400
"""The status must stay one chat message, whatever the army or the raid."""


def _lord(ctx: ViewContext, seat: Seat) -> str:
    lord = ctx.campaign.lords[seat]
    name = lord.player.name if lord.player else ctx.say("regent")
    key = "lord-line-top" if lord.level >= ctx.rules.campaign.top_level else "lord-line"
    return ctx.say(key, seat=ctx.styled(seat), name=name, level=lord.level, xp=lord.xp)


def _mark(lord: Lord) -> str:
    return "✅" if lord.ready else "💤" if lord.is_absent else ""


def _heading(ctx: ViewContext) -> str:
    turn = ctx.campaign.turn
    return _at_home(
        ctx, ctx.say("turn-title", turn=turn_number(ctx)) if turn else ctx.say("turn-title-setup")
    )


def _at_home(ctx: ViewContext, heading: str) -> str:
    return f"{heading} · {ctx.campaign.name}" if ctx.campaign.name else heading


def _dungeon(ctx: ViewContext) -> list[str | None]:
    balances = pool.balances(ctx.campaign, ctx.rules.campaign)
    return [
        ctx.say("army-brief", army=ctx.company(ctx.campaign.army)),
        *pool_lines(ctx, balances),
        stakes(ctx),
        raid_line(ctx),
        assault_line(ctx),
    ]


def turn_card(ctx: ViewContext) -> Message:
    campaign, say = ctx.campaign, ctx.say
    mine: list[str] = []
    for seat in ctx.seats:
        lord = campaign.lords[seat]
        mine.append(_lord(ctx, seat) + (" ✅" if lord.ready else ""))
        if campaign.turn:
            mine.append(say("turn-strategy", order=strategy_line(ctx, seat)))
        if lord.spare_orders and not lord.extra:
            mine.append(say("turn-spare-order"))
        if campaign.is_down(seat):
            mine.append(say("turn-down"))
        elif campaign.turn:
            mine.append(say("turn-task", order=describe_task(ctx, seat, lord.task)))
        if (outing := campaign.outing(lord.task)) and enemy_of(outing) and ctx.may_know(seat, lord.task):
            mine.append(troops_line(ctx, outing))
    hint, first = next_step(ctx)
    buttons = {button.order: button for button in (*first, *_all_choices(ctx))}
    return message(
        title(_heading(ctx)),
        ctx.deadline(),
        *(["", *mine] if mine else []),
        "",
        *_dungeon(ctx),
        "",
        hint,
        rows=grid(buttons.values()),
        menu_of=ctx.reader_id,
    )


def _all_choices(ctx: ViewContext) -> list[Button]:
    campaign, button = ctx.campaign, ctx.button
    lords = [campaign.lords[seat] for seat in ctx.seats] if campaign.live else []
    playing = bool(lords and campaign.turn and not campaign.battle)
    can_drill = any(any(training.pupils(campaign, ctx.rules, seat)) for seat in ctx.seats)
    ready = all(lord.ready for lord in lords)
    choices = [
        (bool(lords), button("hire", "hire")),
        (
            playing and any(not lord.strategy or lord.strategy.kind == "drill" for lord in lords),
            button("train", "train"),
        ),
        (playing, project_button(ctx)),
        (playing and can_drill, button("drill", "drill")),
        (playing, button("unready", "unready") if ready else button("ready", "ready")),
        (playing, button("mission", "mission")),
        (playing and bool(campaign.raid and able_seats(ctx)), button("fight", "fight")),
        (playing and bool(campaign.raid), button("odds", "odds")),
        (bool(campaign.projects.in_force), button("effects", "effects")),
        (playing and any(lord.strategy or lord.task for lord in lords), button("cancel", "cancel")),
        (True, button("army", "army")),
        (ctx.is_master and campaign.live, button("master", "master")),
        (bool(lords), button("traits", "traits")),
        (True, button("help", "help")),
    ]
    return [choice for offered, choice in choices if offered]


def _orders(ctx: ViewContext) -> list[str]:
    lines = []
    for seat, player in ctx.campaign.seated().items():
        lord = ctx.campaign.lords[seat]
        order = strategy_line(ctx, seat)
        if lord.task:
            order = f"{order}; " * bool(lord.strategy or lord.extra) + describe_task(ctx, seat, lord.task)
        lines.append(f"{_mark(lord) or '⌛'} {ctx.seat(seat)}, {player.name}: {order}")
    return lines or [ctx.say("orders-nobody")]


def pinned_status(ctx: ViewContext) -> Message:
    """The status that is pinned in the group.

    It may stand for days, so it has no countdown, and only buttons that never grow old.
    """
    campaign, button = ctx.campaign, ctx.button
    lines = (*(["", *_orders(ctx)] if campaign.live else []), "", *_dungeon(ctx))
    return message(
        title(_at_home(ctx, ctx.say("pinned-title", turn=turn_number(ctx)))),
        ctx.deadline(countdown=False),
        *(line and shorten(line, _LONGEST_PINNED_LINE) for line in lines),
        rows=grid(
            [
                button("turn", "turn") if campaign.live else None,
                button("army", "army"),
                button("summary", "summary") if campaign.last_closed else None,
                button("master", "master") if campaign.live else button("chronicle", "chronicle"),
            ]
        ),
        pinned=True,
        masters=tuple(each.id for each in campaign.masters) if campaign.live else (),
    )


def orders_view(ctx: ViewContext) -> Message:
    return message(
        title(ctx.say("orders-title", turn=ctx.campaign.turn)),
        *_orders(ctx),
        raid_line(ctx),
        ctx.deadline(),
        rows=[[ctx.button("turn", "turn")]],
        menu_of=ctx.reader_id,
    )


def status_view(ctx: ViewContext) -> Message:
    campaign, button = ctx.campaign, ctx.button
    if campaign.state == "setup" and not campaign.army and not ctx.private:
        return setup_card(ctx)
    return message(
        title(_heading(ctx)),
        ctx.deadline(),
        "",
        master_line(ctx),
        *(f"{_lord(ctx, seat)} {_mark(lord)}".rstrip() for seat, lord in campaign.lords.items()),
        "",
        *_dungeon(ctx),
        trophies(ctx),
        fright_line(ctx),
        rows=grid(
            [
                button("turn", "turn"),
                button("orders", "orders") if campaign.turn else None,
                button("army", "army"),
                button("effects", "effects") if campaign.projects.in_force else None,
                button("summary", "summary") if campaign.turn > 1 else None,
                button("chronicle", "chronicle") if campaign.turn else None,
                button("names", "name") if campaign.live else None,
            ]
        ),
        menu_of=ctx.reader_id,
    )


def master_panel(ctx: ViewContext) -> Message:
    campaign, say, button = ctx.campaign, ctx.say, ctx.button
    if campaign.state == "setup":
        return setup_card(ctx)
    waiting = names_of(campaign.unready())
    return message(
        title(say("master-title", turn=campaign.turn)),
        ctx.deadline(),
        say("master-waiting", names=waiting) if waiting else None,
        raid_line(ctx) or say("raid-none"),
        rows=grid(
            [
                button("queue", "queue", count=sum(1 for _ in matters(ctx))),
                button("raid", "raid"),
                button("close", "close"),
                button("extend", "extend", length=ctx.length(ctx.rules.campaign.extension)),
                button("resume", "resume") if campaign.state == "paused" else button("pause", "pause"),
                button("reward-any", "reward"),
                button("edit", "edit"),
                button("undo", "undo some"),
                button("settings", "settings"),
                button("story", "/story"),
            ]
        ),
        menu_of=ctx.reader_id,
    )
