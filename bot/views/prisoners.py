"""The cells."""

from bot.views.message import Message, keyboard, message, title
from bot.views.scene import Scene, capital
from bot.views.telling import Reach, tells
from engine.campaign.prisoners import Released
from engine.campaign.state import tally


def prisoners_view(scene: Scene) -> Message:
    held, button = tally(scene.campaign.prisoners), scene.button
    choices = (
        [button("enlist", "prisoners enlist some"), button("release", "prisoners release some")]
        if held
        else []
    )
    return message(
        title(scene.say("prisoners-title", count=len(scene.campaign.prisoners))),
        *([scene.creatures(held), scene.say("prisoners-how")] if held else [scene.say("prisoners-none")]),
        rows=[choices, [button("back", "army")]],
        menu_of=scene.reader_id,
    )


def prisoners_menu(scene: Scene, verb: str) -> Message:
    held = tally(scene.campaign.prisoners)
    buttons = [scene.labelled(capital(scene.species(key)), f"prisoners {verb} some {key}") for key in held]
    return message(
        scene.say(f"prisoners-{verb}", creatures=scene.creatures(held)),
        rows=keyboard(
            buttons, scene.button("everyone", f"prisoners {verb} all"), scene.button("back", "prisoners")
        ),
        question=scene.question(f"prisoners {verb} {{}}"),
        menu_of=scene.reader_id,
    )


@tells(Released, Reach.PUBLIC)
def released(scene: Scene, event: Released) -> Message:
    return message(scene.say("released", creatures=scene.creatures(event.creatures)))
