"""What to do next. The first button is always the step that a newcomer should take."""

from bot.views.battles import pause_buttons
from bot.views.message import MOST_BUTTONS, Button, Message, Row, grid, message
from bot.views.projects.card import answer_button, restore_button
from bot.views.projects.using import due_rites
from bot.views.projects.wording import awaited_answers, craft_button, crafts_of
from bot.views.scene import Scene
from bot.views.season import looming_assault
from engine.campaign.seats import open_seats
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


def seat_buttons(scene: Scene, order: str, seats: list[Seat]) -> list[Button]:
    return [scene.labelled(scene.seat(seat), f"{order} {seat}") for seat in seats]


def join_buttons(scene: Scene) -> list[Button]:
    return seat_buttons(scene, "join", open_seats(scene.campaign, scene.rules))


def turn_buttons(scene: Scene, extra: Button | None = None) -> list[Row]:
    """For posts that the whole table reads. Each acts for whoever presses it."""
    orders = [
        "turn",
        "hire",
        "train",
        "project",
        "mission",
        *(["fight", "odds"] if scene.campaign.raid else []),
        "ready",
        "master",
    ]
    assault = (
        scene.button("assault", "odds assault")
        if not scene.campaign.raid and looming_assault(scene)
        else None
    )
    return grid([*(scene.button(order, order) for order in orders), assault, extra])


def project_button(scene: Scene) -> Button:
    """A Lord with one craft sees its name."""
    crafts = crafts_of(scene.seats)
    return craft_button(scene, crafts[0]) if len(crafts) == 1 else scene.button("project", "project")


def idle_seats(scene: Scene) -> list[Seat]:
    lords = scene.campaign.lords
    top = scene.rules.campaign.top_level
    return [seat for seat in scene.seats if lords[seat].strategy is None and lords[seat].level < top]


def able_seats(scene: Scene) -> list[Seat]:
    """The reader's Lords who are on their feet and have no task."""
    campaign = scene.campaign
    return [seat for seat in scene.seats if not campaign.lords[seat].task and not campaign.is_down(seat)]


def next_step(scene: Scene) -> tuple[str, list[Button]]:
    """A hint for the reader, and the buttons that follow it."""
    step, buttons = _step(scene)
    master = scene.campaign.master
    return scene.say(step, master=master.name if master else ""), buttons


def _step(scene: Scene) -> tuple[str, list[Button]]:
    campaign, button = scene.campaign, scene.button
    if not campaign.live:
        return "next-new", [button("new", "new")]
    if campaign.master is None:
        return "next-master", [button("be-master", "new")]
    if campaign.state == "setup":
        return _before_the_start(scene)
    if campaign.battle:
        if set(scene.seats) & set(campaign.battle.awaited):
            return "next-act", pause_buttons(scene, campaign.battle.snapshot.round)
        return "next-battle", [button("hurry", "close")] if scene.is_master else []
    if not scene.seats:
        if scene.is_master:
            step = "next-master-rests" if campaign.saga else "next-master-waits"
            return step, [button("raid", "raid"), button("master", "master")]
        seats = join_buttons(scene)
        return ("next-join", seats) if seats else ("next-watch", [button("status", "status")])
    step, buttons = _in_a_turn(scene)
    if awaited := awaited_answers(scene):
        return "next-answer", [answer_button(scene, awaited[0]), *buttons]
    return step, [*buttons, *_unfinished_business(scene)]


def _unfinished_business(scene: Scene) -> list[Button]:
    """A proposal that has left its Lord with no order, or else a rite not yet performed this turn."""
    for plan in reversed(scene.campaign.projects.shelved):
        if plan.seat in scene.seats and not scene.campaign.lords[plan.seat].strategy:
            return [restore_button(scene, plan)]
    return [scene.button("rite", "use")] if due_rites(scene) else []


def _before_the_start(scene: Scene) -> tuple[str, list[Button]]:
    button = scene.button
    seats = [] if scene.seats else join_buttons(scene)
    if not scene.campaign.seated() or (seats and not scene.is_master):
        return "next-join", seats
    hire = [button("hire", "hire")] if scene.seats else []
    if scene.is_master:
        return "next-begin", [button("begin", "begin"), *hire, *seats]
    return "next-await-begin", hire


def _in_a_turn(scene: Scene) -> tuple[str, list[Button]]:
    campaign, button = scene.campaign, scene.button
    hire, ready = button("hire", "hire"), button("ready", "ready")
    if all(campaign.lords[seat].ready for seat in scene.seats):
        return "next-wait", [button("orders", "orders")]
    train = [button("train", "train")] if idle_seats(scene) else []
    project = (
        [project_button(scene)] if any(not campaign.lords[seat].strategy for seat in scene.seats) else []
    )
    if not campaign.army:
        return "next-hire", [hire, *train, *project, ready]
    if train:
        return "next-strategy", [*train, *project, hire, ready]
    if campaign.raid and able_seats(scene):
        return "next-fight", [
            button("fight", "fight"),
            button("mission", "mission"),
            ready,
            button("odds", "odds"),
            hire,
        ]
    if campaign.board and able_seats(scene):
        return "next-mission", [button("mission", "mission"), ready, hire]
    return "next-ready", [ready, *project, hire]


def guided(scene: Scene, receipt: Message) -> Message:
    """A receipt with the next step under it. Its own buttons, such as an undo, mostly come after."""
    step, buttons = _step(scene)
    if receipt.unsettled:
        onward = [*buttons[:1], scene.button("turn", "turn")]
        orders = {button.order: button for button in (*receipt.buttons, *onward)}
        return receipt.model_copy(update={"rows": message(rows=grid(orders.values())).rows})
    if scene.seats and scene.campaign.turn:
        room = max(1, MOST_BUTTONS - 1 - len(receipt.buttons))
        buttons = [*buttons[:room], scene.button("turn", "turn")]
    return receipt.followed_by(message(None if step in _WAITING else scene.say(step), rows=grid(buttons)))
