"""For whoever was away."""

from collections.abc import Sequence

from bot.views.happenings import tell
from bot.views.message import Line, Message, folded, grid, message, title
from bot.views.projects.news import news_lines
from bot.views.raids import raid_line
from bot.views.scene import Scene
from bot.views.season import stakes
from engine.campaign.closing import TurnClosed
from engine.campaign.happenings import Idled, Repriced, StoodGuard, ThreatGrew
from engine.campaign.state import Campaign, tally

MOST_TURNS = 6


def first_missed_turn(campaign: Campaign, person: int) -> int | None:
    """Missing a turn means saying nothing in the whole of it."""
    lords = [campaign.lords[seat] for seat in campaign.seats_of(person)]
    away = lords and campaign.turn > 1 and all(lord.absences for lord in lords)
    return max(1, lords[0].last_seen) if away else None


def welcome_back(scene: Scene, first: int) -> Message:
    return message(
        scene.say("welcome-back", turn=scene.campaign.turn),
        rows=[[scene.button("catchup", f"catchup {first}")]],
    )


def catchup_view(scene: Scene, closes: Sequence[TurnClosed]) -> Message:
    lines: list[Line] = []
    for close in closes:
        notable = [
            each
            for each in close.summary.happenings
            if not isinstance(each, Idled | StoodGuard | ThreatGrew | Repriced)
        ]
        started = news_lines(scene, (each for each in close.summary.projects if each.kind == "started"))
        told = [*started, *(line for each in notable for line in tell(scene, each))] or [
            scene.say("catchup-quiet")
        ]
        lines += [title(scene.say("turn-title", turn=close.summary.turn)), *map(folded, told)]
    return message(
        *lines,
        "",
        title(scene.say("catchup-now")),
        scene.say("army-brief", army=scene.creatures(tally(scene.campaign.army))),
        scene.free(),
        stakes(scene),
        raid_line(scene),
        scene.deadline(),
        rows=grid([scene.button("turn", "turn")]),
    )
