"""Suggests a player's next step. The first button is always the step that a newcomer should take."""

from bot.chat.message import MOST_BUTTONS, Button, Message, Row, grid, keyboard, message
from bot.views.context import ViewContext
from bot.views.projects.card import answer_button, restore_button
from bot.views.projects.using import due_rites
from bot.views.projects.wording import awaited_answers, craft_button, crafts_of
from bot.views.war.reports import pause_buttons
from engine.campaign.lords.seats import open_seats
from engine.motivation import Seat

_WAITING = {
    "next-begin",
    "next-await-begin",
    "next-wait",
    "next-watch",
    "next-battle",
    "next-master-rests",
    "next-master-waits",
}
"""Hints that only say to wait. They answer whoever asks, but would be noise under every receipt."""
_ROUTINE = {"next-strategy", "next-fight", "next-mission", "next-ready"}
"""Hints that teach a turn's steps. After the first turn, a receipt's first button says as much."""


def seat_buttons(ctx: ViewContext, order: str, seats: list[Seat]) -> list[Button]:
    return [ctx.labelled(ctx.styled(seat), f"{order} {seat}") for seat in seats]


def join_buttons(ctx: ViewContext) -> list[Button]:
    return seat_buttons(ctx, "join", open_seats(ctx.campaign, ctx.rules))


def turn_buttons(ctx: ViewContext, *extra: Button | None) -> list[Row]:
    """The turn's usual buttons, for posts that the whole table reads. Each acts for whoever presses it."""
    orders = [
        "turn",
        "hire",
        "train",
        "project",
        "mission",
        *(["fight", "odds"] if ctx.campaign.raid else []),
        "ready",
    ]
    buttons = [
        *(ctx.button(order, order) for order in orders),
        *extra,
        ctx.button("scouts", "scouts") if ctx.campaign.saga and ctx.campaign.turn > 1 else None,
        ctx.button("master", "master"),
    ]
    # The master's button is the first to give way, since the pinned status has it too.
    return keyboard(filter(None, buttons))


def project_button(ctx: ViewContext) -> Button:
    """A Lord with one craft sees its name."""
    crafts = crafts_of(ctx.seats)
    return craft_button(ctx, crafts[0]) if len(crafts) == 1 else ctx.button("project", "project")


def idle_seats(ctx: ViewContext) -> list[Seat]:
    lords = ctx.campaign.lords
    top = ctx.rules.campaign.top_level
    return [seat for seat in ctx.seats if lords[seat].strategy is None and lords[seat].level < top]


def able_seats(ctx: ViewContext) -> list[Seat]:
    """The reader's Lords who are on their feet and have no task."""
    campaign = ctx.campaign
    return [seat for seat in ctx.seats if not campaign.lords[seat].task and not campaign.is_down(seat)]


def next_step(ctx: ViewContext) -> tuple[str, list[Button]]:
    """A hint for the reader, and the buttons that follow it."""
    step, buttons = _step(ctx)
    master = ctx.campaign.master
    return ctx.say(step, master=master.name if master else ""), buttons


def _step(ctx: ViewContext) -> tuple[str, list[Button]]:
    campaign, button = ctx.campaign, ctx.button
    if not campaign.live:
        return "next-new", [button("new", "new")]
    if campaign.master is None:
        return "next-master", [button("be-master", "new")]
    if campaign.state == "setup":
        return _before_the_start(ctx)
    if campaign.battle:
        if set(ctx.seats) & set(campaign.battle.awaited):
            return "next-act", pause_buttons(ctx, campaign.battle.snapshot.round)
        return "next-battle", [button("hurry", "close")] if ctx.is_master else []
    if not ctx.seats:
        if ctx.is_master:
            step = "next-master-rests" if campaign.saga else "next-master-waits"
            return step, [button("raid", "raid"), button("master", "master")]
        seats = join_buttons(ctx)
        return ("next-join", seats) if seats else ("next-watch", [button("status", "status")])
    step, buttons = _in_a_turn(ctx)
    if awaited := awaited_answers(ctx):
        return "next-answer", [answer_button(ctx, awaited[0]), *buttons]
    return step, [*buttons, *_unfinished_business(ctx)]


def _unfinished_business(ctx: ViewContext) -> list[Button]:
    """A proposal that has left its Lord with no order, or else a rite not yet performed this turn."""
    for plan in reversed(ctx.campaign.projects.shelved):
        if plan.seat in ctx.seats and not ctx.campaign.lords[plan.seat].strategy:
            return [restore_button(ctx, plan)]
    return [ctx.button("rite", "use")] if due_rites(ctx) else []


def _before_the_start(ctx: ViewContext) -> tuple[str, list[Button]]:
    button = ctx.button
    seats = [] if ctx.seats else join_buttons(ctx)
    if not ctx.campaign.seated() or (seats and not ctx.is_master):
        return "next-join", seats
    hire = [button("hire", "hire")] if ctx.seats else []
    if ctx.is_master:
        return "next-begin", [button("begin", "begin"), *hire, *seats]
    return "next-await-begin", hire


def _in_a_turn(ctx: ViewContext) -> tuple[str, list[Button]]:
    campaign, button = ctx.campaign, ctx.button
    hire, ready = button("hire", "hire"), button("ready", "ready")
    if all(campaign.lords[seat].ready for seat in ctx.seats):
        return "next-wait", [button("orders", "orders")]
    train = [button("train", "train")] if idle_seats(ctx) else []
    project = [project_button(ctx)] if any(not campaign.lords[seat].strategy for seat in ctx.seats) else []
    if not campaign.army:
        return "next-hire", [hire, *train, *project, ready]
    if train:
        return "next-strategy", [*train, *project, hire, ready]
    if campaign.raid and able_seats(ctx):
        return "next-fight", [
            button("fight", "fight"),
            button("mission", "mission"),
            ready,
            button("odds", "odds"),
            hire,
        ]
    if campaign.board and able_seats(ctx):
        return "next-mission", [button("mission", "mission"), ready, hire]
    return "next-ready", [ready, *project, hire]


def guided(ctx: ViewContext, receipt: Message) -> Message:
    """A receipt with the next step under it. Its own buttons, such as an undo, mostly come after."""
    step, buttons = _step(ctx)
    if receipt.unsettled:
        onward = [*buttons[:1], ctx.button("turn", "turn")]
        orders = {button.order: button for button in (*receipt.buttons, *onward)}
        return receipt.model_copy(update={"rows": message(rows=grid(orders.values())).rows})
    if ctx.seats and ctx.campaign.turn:
        room = max(1, MOST_BUTTONS - 1 - len(receipt.buttons))
        buttons = [*buttons[:room], ctx.button("turn", "turn")]
    is_noise = step in _WAITING or (step in _ROUTINE and ctx.campaign.turn > 1)
    hinted = receipt if is_noise else receipt.with_lines(ctx.say(step))
    return hinted.followed_by(message(rows=grid(buttons)))
