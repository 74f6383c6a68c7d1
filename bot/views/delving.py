"""A crawl as the Lords' task."""

from bot.views.message import Message, message
from bot.views.scene import Scene
from bot.views.spoils import spoils_lines
from bot.views.telling import Reach, tells
from engine.campaign.delving import CameBack, WentDown
from engine.campaign.happenings import Delved


def crawl_receipt(scene: Scene) -> Message:
    numbers = scene.rules.campaign
    terms = scene.say(
        "delving-terms",
        xp=numbers.task_xp,
        more=numbers.crawl_guardian_xp,
        gold=numbers.crawl_gold_per_motivation,
    )
    elsewhere = scene.private and len(scene.campaign.people()) > 1
    return message(
        terms,
        scene.say("delving-where") if elsewhere else None,
        rows=[[None if elsewhere else scene.button("crawl-gather", "crawl")]],
    )


@tells(WentDown, Reach.BULLETIN)
def went_down(scene: Scene, event: WentDown) -> Message:
    return message(scene.say("delving-begun", lords=scene.lords(event.players)))


def delved_lines(scene: Scene, what: Delved) -> list[str]:
    result = "lost" if not what.survivors else "paid" if what.spoils.reward.xp else "empty"
    line = scene.say(f"delving-{result}", lords=scene.lords(what.players), dungeon=scene.text(what.dungeon))
    fallen = {
        seat: name for seat, name in what.players.items() if what.survivors and seat not in what.survivors
    }
    return [
        line,
        *spoils_lines(scene, what.spoils),
        *([scene.say("delving-unpaid", lords=scene.lords(fallen))] if fallen else []),
    ]


@tells(CameBack, Reach.BULLETIN)
def came_back(scene: Scene, event: CameBack) -> Message:
    return message(
        *delved_lines(scene, event.result), scene.free(event.pool), rows=[[scene.button("turn", "turn")]]
    )
