"""The army as it stands."""

from collections import Counter

from bot.views.message import Message, grid, message, title
from bot.views.scene import Scene
from engine.battle.muster import creature_key
from engine.campaign import pool, upkeep
from engine.campaign.state import Band


def army_view(scene: Scene) -> Message:
    army, say = scene.campaign.army, scene.say
    armours, lines = upkeep.armours(scene.campaign, scene.rules, army), []
    for (key, level), count in sorted(Counter((each.species, each.level) for each in army).items()):
        species = scene.rules.creatures[key]
        band = [each for each in army if (each.species, each.level) == (key, level)]
        armour = sorted({armours[creature_key(each.id)] for each in band})
        lines.append(
            say(
                "army-line",
                band=scene.band(Band(species=key, count=count, level=level)),
                hp=species.max_hp(level),
                armor="/".join(map(str, armour)),
                held=scene.amounts(pool.nonzero(pool.held_by(band))),
            )
        )
    return message(
        title(say("army-title", count=len(army))),
        *(lines or [say("army-empty")]),
        scene.free(),
        rows=grid(
            [
                scene.button("hire", "hire"),
                scene.button("dismiss", "dismiss") if army else None,
                scene.button("formation", "formation") if army else None,
                scene.button("tactics", "tactics") if army else None,
                scene.button("prisoners", "prisoners") if scene.campaign.prisoners else None,
                scene.button("pool", "pool"),
                scene.button("turn", "turn"),
            ]
        ),
        menu_of=scene.reader_id,
    )
