"""Where a season stands."""

from dataclasses import replace

from bot.views.message import Line, title
from bot.views.raids import raid_line
from bot.views.scene import Scene
from engine.campaign import threat
from engine.campaign.saga import Finale
from engine.campaign.state import Force


def hearts(scene: Scene, lives: int) -> str:
    lost = max(0, threat.season_of(scene.rules).heart - lives)
    return "❤️" * lives + "🖤" * lost if lives <= 5 else f"❤️×{lives}"


def stakes(scene: Scene) -> str | None:
    saga = scene.campaign.saga
    return scene.say("stakes", hearts=hearts(scene, saga.heart), threat=saga.threat) if saga else None


def turn_number(scene: Scene) -> str:
    turn, saga = scene.campaign.turn, scene.campaign.saga
    return scene.say("turn-of", turn=turn, turns=saga.turns) if saga and saga.turns else str(turn)


def omen(scene: Scene, turn: int) -> str | None:
    saga, season = scene.campaign.saga, scene.rules.season
    # The story's omens count down to its own last turn.
    if saga and season and saga.turns == season.turns and turn in season.omens:
        return scene.text(season.omens[turn])
    return None


def dawn_lines(scene: Scene) -> list[str | None]:
    """What the table learns as a turn opens."""
    campaign = scene.campaign
    plan = threat.coming_plan(campaign, scene.rules)
    lines = [omen(scene, campaign.turn), stakes(scene), scene.deadline()]
    if campaign.raid:
        lines += ["", raid_line(replace(scene, reader=None))]
        lines += [f"{scene.quoted(scene.text(plan.name))}. {scene.text(plan.herald)}" if plan else None]
    elif campaign.saga and campaign.saga.turns and (assault := looming_assault(scene)):
        size = sum(band.count for band in assault.bands)
        lines += ["", scene.say("assault-looms", turn=campaign.saga.turns, count=size)]
    return lines


def looming_assault(scene: Scene) -> Force | None:
    """From a third of the way through the season, while there is still time to grow."""
    campaign, saga = scene.campaign, scene.campaign.saga
    if saga and saga.turns and saga.turns < 3 * campaign.turn and not threat.is_last_turn(campaign):
        return threat.final_assault(campaign, scene.rules)
    return None


def epilogue(scene: Scene, finale: Finale) -> list[str | Line | None]:
    campaign, say = scene.campaign, scene.say
    lords = [
        say("epilogue-lord", seat=scene.seat(seat), name=player.name, level=campaign.lords[seat].level)
        for seat, player in campaign.seated().items()
    ]
    return [
        title(say(f"finale-{campaign.state}")),
        scene.text(threat.season_of(scene.rules).epilogues[finale]),
        *lords,
        trophies(scene),
    ]


def trophies(scene: Scene) -> str | None:
    held = scene.campaign.trophies
    return scene.say("trophies", names=", ".join(map(scene.text, held))) if held else None
