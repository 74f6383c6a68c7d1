"""A closed turn, told to the table."""

from dataclasses import replace

from bot.views.guidance import turn_buttons
from bot.views.happenings import tell
from bot.views.hiring import replacing_button
from bot.views.holdings import holdings_picture
from bot.views.message import Line, Message, message, title
from bot.views.pool import pool_lines
from bot.views.projects.news import news_lines
from bot.views.scene import Scene
from bot.views.season import dawn_lines, epilogue, turn_number
from bot.views.telling import Reach, tells
from engine.campaign.closing import TurnClosed
from engine.campaign.happenings import Downed, Fought


def past_summary(scene: Scene, event: TurnClosed) -> Message:
    turn = event.summary.turn
    return message(
        title(scene.say("summary-title", turn=turn)),
        *story_lines(scene, event),
        rows=[
            [
                scene.button("earlier", f"summary {turn - 1}", turn=turn - 1) if turn > 1 else None,
                scene.button("later", f"summary {turn + 1}", turn=turn + 1)
                if turn < scene.campaign.last_closed
                else None,
                scene.button("rolls", f"rolls {turn}")
                if any(isinstance(each, Fought) for each in event.summary.happenings)
                else None,
                scene.button("turn", "turn"),
            ]
        ],
        menu_of=scene.reader_id,
    )


@tells(TurnClosed, Reach.BULLETIN)
def turn_closed(scene: Scene, event: TurnClosed) -> Message:
    told: list[str | Line | None] = [
        title(scene.say("summary-title", turn=event.summary.turn)),
        *story_lines(scene, event),
        "",
    ]
    picture = holdings_picture(scene, event)
    if event.finale:
        rows = [[scene.button("chronicle", "chronicle"), scene.button("new", "new")]]
        return message(*told, *epilogue(scene, event.finale), rows=rows, picture=picture)
    return message(
        *told,
        title(scene.say("summary-next", turn=turn_number(scene))),
        *dawn_lines(scene),
        rows=turn_buttons(replace(scene, reader=None), replacing_button(scene, event.summary)),
        picture=picture,
    )


def story_lines(scene: Scene, event: TurnClosed) -> list[str | None]:
    say, summary = scene.say, event.summary
    # A project is in force from the start of the close, so it is told ahead of the battles that it serves in.
    started = [each for each in summary.projects if each.kind == "started"]
    # After the last turn nobody misses the next.
    happenings = [
        each
        for each in summary.happenings
        if not (event.finale and isinstance(each, Downed) and not each.for_good)
    ]
    return [
        say("summary-late") if summary.late else None,
        say("summary-by-master") if summary.cause == "master" else None,
        *news_lines(scene, started),
        *(line for happening in happenings for line in tell(scene, happening)),
        *news_lines(scene, (each for each in summary.projects if each not in started)),
        say("summary-hired", creatures=scene.creatures(summary.hired)) if summary.hired else None,
        say("summary-dismissed", creatures=scene.creatures(summary.dismissed)) if summary.dismissed else None,
        "",
        say("army-brief", army=scene.creatures(event.army)),
        *pool_lines(scene, event.pool),
    ]
