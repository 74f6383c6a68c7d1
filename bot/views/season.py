"""Where a season stands."""

from bot.views.message import Line, title
from bot.views.raids import raiders
from bot.views.scene import Scene
from engine.campaign import threat
from engine.campaign.saga import Finale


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
        key = "raid-final" if threat.is_last_turn(campaign) else "raid-coming"
        lines += ["", scene.say(key, raiders=raiders(scene, [wave.seen() for wave in campaign.raid]))]
        lines += [f"{scene.quoted(scene.text(plan.name))}. {scene.text(plan.herald)}" if plan else None]
    return lines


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
