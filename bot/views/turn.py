"""Where the turn stands: for one Lord, for the table, and for the master."""

from bot.views.desk import matters
from bot.views.guidance import able_seats, next_step, project_button
from bot.views.lords import describe_task
from bot.views.message import Button, Message, grid, message, title
from bot.views.pool import pool_lines
from bot.views.raids import raid_line
from bot.views.scene import Scene, names_of
from bot.views.season import stakes, trophies, turn_number
from bot.views.seats import setup_card
from bot.views.settings import master_line
from bot.views.strategy import strategy_line
from bot.views.tasks import enemy_of, troops_line
from engine.campaign import pool, training
from engine.campaign.state import tally
from engine.motivation import Seat


def _lord(scene: Scene, seat: Seat) -> str:
    lord = scene.campaign.lords[seat]
    name = lord.player.name if lord.player else scene.say("regent")
    key = "lord-line-top" if lord.level >= scene.rules.campaign.top_level else "lord-line"
    return scene.say(key, seat=scene.seat(seat), name=name, level=lord.level, xp=lord.xp)


def _heading(scene: Scene) -> str:
    turn = scene.campaign.turn
    return scene.say("turn-title", turn=turn_number(scene)) if turn else scene.say("turn-title-setup")


def _dungeon(scene: Scene) -> list[str | None]:
    balances = pool.balances(scene.campaign, scene.rules.campaign)
    return [
        scene.say("army-brief", army=scene.creatures(tally(scene.campaign.army))),
        *pool_lines(scene, balances),
        stakes(scene),
        raid_line(scene),
    ]


def turn_card(scene: Scene) -> Message:
    campaign, say = scene.campaign, scene.say
    mine: list[str] = []
    for seat in scene.seats:
        lord = campaign.lords[seat]
        mine.append(_lord(scene, seat) + (" ✅" if lord.ready else ""))
        if campaign.turn:
            mine.append(say("turn-strategy", order=strategy_line(scene, seat)))
        if lord.spare_orders and not lord.extra:
            mine.append(say("turn-spare-order"))
        if campaign.is_down(seat):
            mine.append(say("turn-down"))
        elif campaign.turn:
            mine.append(say("turn-task", order=describe_task(scene, seat, lord.task)))
        if (outing := campaign.outing(lord.task)) and enemy_of(outing) and scene.may_know(seat, lord.task):
            mine.append(troops_line(scene, outing))
    hint, first = next_step(scene)
    buttons = {button.order: button for button in (*first, *_all_choices(scene))}
    return message(
        title(_heading(scene)),
        scene.deadline(),
        *(["", *mine] if mine else []),
        "",
        *_dungeon(scene),
        "",
        hint,
        rows=grid(buttons.values()),
        menu_of=scene.reader_id,
    )


def _all_choices(scene: Scene) -> list[Button]:
    campaign, button = scene.campaign, scene.button
    lords = [campaign.lords[seat] for seat in scene.seats] if campaign.live else []
    playing = bool(lords and campaign.turn and not campaign.battle)
    can_drill = any(any(training.pupils(campaign, scene.rules, seat)) for seat in scene.seats)
    ready = all(lord.ready for lord in lords)
    choices = [
        (bool(lords), button("hire", "hire")),
        (
            playing and any(not lord.strategy or lord.strategy.kind == "drill" for lord in lords),
            button("train", "train"),
        ),
        (playing, project_button(scene)),
        (playing and can_drill, button("drill", "drill")),
        (playing, button("unready", "unready") if ready else button("ready", "ready")),
        (playing, button("mission", "mission")),
        (playing and bool(campaign.raid and able_seats(scene)), button("fight", "fight")),
        (playing and bool(campaign.raid), button("odds", "odds")),
        (bool(campaign.projects.in_force), button("effects", "effects")),
        (playing and any(lord.strategy or lord.task for lord in lords), button("cancel", "cancel")),
        (True, button("army", "army")),
        (scene.is_master and campaign.live, button("master", "master")),
        (bool(lords), button("traits", "traits")),
        (True, button("help", "help")),
    ]
    return [choice for offered, choice in choices if offered]


def orders_view(scene: Scene) -> Message:
    say = scene.say
    lines = []
    for seat, player in scene.campaign.seated().items():
        lord = scene.campaign.lords[seat]
        order = strategy_line(scene, seat)
        if lord.task:
            order = f"{order}; " * bool(lord.strategy or lord.extra) + describe_task(scene, seat, lord.task)
        lines.append(f"{'✅' if lord.ready else '⌛'} {scene.seat(seat)}, {player.name}: {order}")
    return message(
        title(say("orders-title", turn=scene.campaign.turn)),
        *(lines or [say("orders-nobody")]),
        raid_line(scene),
        scene.deadline(),
        rows=[[scene.button("turn", "turn")]],
        menu_of=scene.reader_id,
    )


def status_view(scene: Scene) -> Message:
    campaign, button = scene.campaign, scene.button
    if campaign.state == "setup" and not campaign.army and not scene.private:
        return setup_card(scene)
    return message(
        title(_heading(scene)),
        scene.deadline(),
        "",
        master_line(scene),
        *(_lord(scene, seat) + (" ✅" if lord.ready else "") for seat, lord in campaign.lords.items()),
        "",
        *_dungeon(scene),
        trophies(scene),
        rows=grid(
            [
                button("turn", "turn"),
                button("orders", "orders") if campaign.turn else None,
                button("army", "army"),
                button("effects", "effects") if campaign.projects.in_force else None,
                button("summary", "summary") if campaign.turn > 1 else None,
                button("chronicle", "chronicle") if campaign.turn else None,
            ]
        ),
        menu_of=scene.reader_id,
    )


def master_panel(scene: Scene) -> Message:
    campaign, say, button = scene.campaign, scene.say, scene.button
    if campaign.state == "setup":
        return setup_card(scene)
    waiting = names_of(campaign.unready())
    return message(
        title(say("master-title", turn=campaign.turn)),
        scene.deadline(),
        say("master-waiting", names=waiting) if waiting else None,
        raid_line(scene) or say("raid-none"),
        rows=grid(
            [
                button("queue", "queue", count=sum(1 for _ in matters(scene))),
                button("raid", "raid"),
                button("close", "close"),
                button("extend", "extend", length=scene.length(scene.rules.campaign.extension)),
                button("resume", "resume") if campaign.state == "paused" else button("pause", "pause"),
                button("reward-any", "reward"),
                button("edit", "edit"),
                button("undo", "undo some"),
                button("settings", "settings"),
                button("turn", "turn"),
            ]
        ),
        menu_of=scene.reader_id,
    )
