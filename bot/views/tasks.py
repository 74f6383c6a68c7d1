"""The receipt for a Lord's task, and the troops that go with them."""

from bot.views.delving import crawl_receipt
from bot.views.lords import armament, describe_task, fight_receipt
from bot.views.message import Button, Line, Message, grid, message
from bot.views.missions import approach_lines, known_party
from bot.views.odds import chance_line
from bot.views.scene import Scene
from bot.views.telling import tells
from engine.campaign import mustering
from engine.campaign.lords import TaskSet
from engine.campaign.state import Force, Offer, Outing, Task, Venture, tally
from engine.motivation import Seat


def enemy_of(outing: Outing | None) -> Force | None:
    if isinstance(outing, Offer):
        return outing.enemies[outing.approach]
    return outing.enemy if isinstance(outing, Venture) else None


def troops_line(scene: Scene, outing: Outing) -> str:
    going = tally(mustering.detachment(scene.campaign, outing.troops))
    return scene.say("troops-all" if outing.troops is None else "troops", creatures=scene.creatures(going))


def battle_buttons(scene: Scene) -> list[Button]:
    return [
        scene.button("troops", "troops"),
        scene.button("odds", "odds mission"),
        scene.button("stand", "weapon"),
    ]


def troops_menu(scene: Scene, seat: Seat) -> Message:
    outing = scene.campaign.outing(scene.campaign.lords[seat].task)
    assert outing
    buttons = [scene.button(f"troops-{size}", f"troops {size} {seat}") for size in ("all", "half", "none")]
    return message(
        troops_line(scene, outing),
        scene.say("troops-menu"),
        rows=[buttons, [scene.button("back", "turn")]],
        question=scene.question(f"troops {{}} {seat}"),
        menu_of=scene.reader_id,
    )


@tells(TaskSet)
def task_set(scene: Scene, event: TaskSet) -> Message:
    say, seat, task = scene.say, event.seat, event.task
    outing, old = scene.campaign.outing(task), event.displaced
    if outing:
        details = _outing_receipt(scene, seat, task, outing)
    else:
        details = fight_receipt(scene, seat) if task.kind == "fight" else crawl_receipt(scene)
    replaced = old and (old.kind, old.number) != (task.kind, task.number)
    return message(
        say("task-set", seat=scene.seat(seat), task=describe_task(scene, seat, task)),
        *details.lines,
        say("task-displaced", task=describe_task(scene, seat, old)) if replaced else None,
        say("strategy-kept-secret") if task.private else None,
        rows=details.rows,
    )


def _outing_receipt(scene: Scene, seat: Seat, task: Task, outing: Offer | Venture) -> Message:
    lines: list[str | Line | None] = []
    buttons: list[Button] = []
    if isinstance(outing, Offer):
        party = known_party(scene, outing)
        name = scene.text(scene.rules.missions[outing.mission].approaches[outing.approach].name)
        lines += [
            scene.say("approach-chosen", name=name),
            *approach_lines(scene, outing, outing.approach, party),
        ]
        lines += [
            scene.say("already-going", lords=scene.lords(scene.campaign.names(party))) if party[1:] else None
        ]
        buttons += [scene.button("other-way", f"mission some {outing.number}")] if outing.enemies[1:] else []
        if not scene.private and set(scene.campaign.seated()) - {*party, *scene.seats}:
            buttons.append(scene.button("go-along", f"mission {outing.number}"))
    if enemy := enemy_of(outing):
        lines += [
            armament(scene, seat),
            troops_line(scene, outing),
            chance_line(scene, enemy.seen(), task) if enemy.seen().bands else None,
            scene.say("troops-tire") if scene.campaign.raid and outing.troops != {} else None,
        ]
        buttons = [*battle_buttons(scene), *buttons]
    return message(*lines, rows=grid(buttons))
