"""Deadlines, pauses and the reminder."""

from bot.views.message import Message, calling, grid, message
from bot.views.projects.card import author_of
from bot.views.projects.wording import proposal
from bot.views.scene import Scene, capital, names_of
from bot.views.telling import Reach, tells
from engine.campaign.clock import DeadlineMoved, PaceSet, Paused, Reminded, Resumed, ZoneSet, next_deadline

_PACES = ("24h", "48h", "72h", "21:00")
_ZONES = (
    "Europe/Kaliningrad",
    "Europe/Moscow",
    "Europe/Samara",
    "Asia/Yekaterinburg",
    "Asia/Novosibirsk",
    "Asia/Irkutsk",
    "Asia/Vladivostok",
    "Europe/Berlin",
)


def pace_menu(scene: Scene) -> Message:
    buttons = [scene.button(f"pace-{pace.replace(':', '')}", f"deadline {pace}") for pace in _PACES]
    return message(
        scene.say("pace-menu", pace=scene.pace()),
        rows=[*grid(buttons), [scene.button("back", "master")]],
        menu_of=scene.reader_id,
    )


def zone_menu(scene: Scene) -> Message:
    buttons = [scene.button(f"zone-{zone.partition('/')[2].lower()}", f"zone {zone}") for zone in _ZONES]
    return message(
        scene.say("zone-menu", zone=scene.zone()),
        rows=[*grid(buttons), [scene.button("back", "master")]],
        menu_of=scene.reader_id,
    )


def _clock_line(scene: Scene) -> str:
    if scene.campaign.state == "setup":
        example = next_deadline(scene.campaign.settings, scene.now)
        return scene.say("if-begun-now", moment=scene.moment(example))
    return scene.deadline()


@tells(PaceSet, Reach.PUBLIC)
def pace_set(scene: Scene, _: PaceSet) -> Message:
    return message(scene.say("pace-set", pace=scene.pace()), _clock_line(scene))


@tells(ZoneSet, Reach.PUBLIC)
def zone_set(scene: Scene, _: ZoneSet) -> Message:
    return message(scene.say("zone-set", zone=scene.zone(), now=scene.moment(scene.now)), _clock_line(scene))


@tells(DeadlineMoved, Reach.PUBLIC)
def deadline_moved(scene: Scene, event: DeadlineMoved) -> Message:
    say, turn = scene.say, scene.campaign.turn
    what = say("extended", turn=turn, length=scene.length(event.by)) if event.by else say("moved", turn=turn)
    return message(what, scene.deadline())


@tells(Paused, Reach.PUBLIC)
def paused(scene: Scene, event: Paused) -> Message:
    return message(
        scene.say("paused", left=scene.length(event.left)), rows=[[scene.button("resume", "resume")]]
    )


@tells(Resumed, Reach.PUBLIC)
def resumed(scene: Scene, _: Resumed) -> Message:
    return message(scene.say("resumed"), scene.deadline())


@tells(Reminded, Reach.BULLETIN)
def reminded(scene: Scene, event: Reminded) -> Message:
    names = names_of(event.late)
    return message(
        calling(scene.say("reminder", names=names, turn=scene.campaign.turn), event.late),
        *(
            scene.say(
                "reminder-unanswered", proposal=capital(proposal(scene, plan)), author=author_of(scene, plan)
            )
            for plan in scene.campaign.projects.returned()
        ),
        scene.deadline(),
        rows=[
            [scene.button("turn", "turn"), scene.button("ready", "ready")],
            [scene.button("extend", "extend", length=scene.length(scene.rules.campaign.extension))],
        ],
    )
