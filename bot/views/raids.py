"""The master's raid: its menu, its announcement, and the line that recalls it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.views.menus import spelled
from bot.views.message import Message, grid, message, title
from bot.views.scene import Scene
from bot.views.telling import Reach, tells
from engine.campaign.raids import RaidAnnounced, RaidCalledOff
from engine.campaign.state import Force, tally
from engine.campaign.threat import is_last_turn


def raiders(scene: Scene, waves: Sequence[Force]) -> str:
    return scene.say("raid-then").join(_wave(scene, wave) for wave in waves)


def _wave(scene: Scene, wave: Force) -> str:
    say = scene.say
    bands = [
        say("raid-hidden", band=scene.band(each)) if each.hidden else scene.band(each) for each in wave.bands
    ]
    habits = [say(f"raid-{habit}") for habit in ("hunts_lords", "to_the_death") if getattr(wave, habit)]
    return (", ".join(bands) or say("raid-unseen")) + (f" ({', '.join(habits)})" if habits else "")


def raid_line(scene: Scene) -> str | None:
    waves = scene.known_raid()
    key = "raid-final" if is_last_turn(scene.campaign) else "raid-coming"
    return scene.say(key, raiders=raiders(scene, waves)) if waves else None


def raid_menu(scene: Scene) -> Message:
    samples = [
        scene.labelled(scene.creatures(each), f"raid {spelled(each)}")
        for each in scene.rules.campaign.sample_raids
    ]
    coming = bool(scene.campaign.raid)
    return message(
        raid_line(scene),
        scene.say("raid-menu"),
        rows=[
            *grid(samples, 1),
            [
                scene.button("raid-more" if coming else "raid-own", "raid page 1"),
                scene.button("raid-off", "raid cancel") if coming else None,
            ],
            [scene.button("back", "master")],
        ],
        question=scene.question("raid {}"),
        menu_of=scene.reader_id,
    )


def defence_lines(scene: Scene) -> list[str | None]:
    """Who will meet a raid."""
    campaign, say = scene.campaign, scene.say
    lords = ", ".join(
        f"{scene.seat(seat)} ({campaign.seated()[seat].name})" for seat in scene.known_defenders()
    )
    return [
        say("raid-defenders", army=scene.creatures(tally(campaign.army)))
        if campaign.army
        else say("raid-no-army"),
        say("raid-lords", lords=lords) if lords else say("raid-no-lords"),
    ]


@tells(RaidAnnounced, Reach.BULLETIN)
def raid_announced(scene: Scene, event: RaidAnnounced) -> Message:
    scene = replace(scene, reader=None)
    say, button = scene.say, scene.button
    displaced = [wave.seen() for wave in event.displaced]
    return message(
        title(say("raid-title", turn=max(1, scene.campaign.turn))),
        say("raid-raiders", raiders=raiders(scene, [wave.seen() for wave in event.waves])),
        say("raid-displaced", raiders=raiders(scene, displaced)) if displaced else None,
        "",
        *defence_lines(scene),
        rows=grid(
            [
                button("fight", "fight"),
                button("hire", "hire"),
                button("formation", "formation"),
                button("odds", "odds"),
                button("turn", "turn"),
            ]
        ),
    )


@tells(RaidCalledOff, Reach.PUBLIC)
def raid_called_off(scene: Scene, _: RaidCalledOff) -> Message:
    return message(scene.say("raid-called-off"))
