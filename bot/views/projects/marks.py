"""The menus by which a master marks an event that effects wait for, such as a desecration."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.views.message import Message, keyboard, message
from bot.views.scene import Scene
from content.texts import LANGUAGES, voice
from engine.campaign.projects.marks import DESECRATION
from engine.effects.grammar import entries_in
from engine.effects.realm_steps import Schedule
from engine.naming import Names, Noun


class Cue(NamedTuple):
    name: Names


def awaited_events(scene: Scene) -> dict[str, Cue]:
    """What the master may mark. The events that an effect schedules come by themselves."""
    cues = {DESECRATION: Cue({each: Noun(one=voice(each)("cue-desecration")) for each in LANGUAGES})}
    for effect in scene.rules.in_force.values():
        own = {it.schedule for it in entries_in(effect) if isinstance(it, Schedule)}
        for cue in effect.cues("event"):
            if cue not in own:
                cues.setdefault(cue, Cue(effect.labels.get(cue, {"": Noun(one=cue.replace("_", " "))})))
    return cues


def events_menu(scene: Scene, cues: Mapping[str, Cue]) -> Message:
    buttons = [scene.labelled(scene.title(each.name), f"mark some {cue}") for cue, each in cues.items()]
    return message(
        scene.say("mark-menu"),
        rows=keyboard(buttons, scene.button("back", "master")),
        menu_of=scene.reader_id,
    )


def object_prompt(scene: Scene, cue: str) -> Message:
    return message(
        scene.say("mark-object"),
        rows=[[scene.button("mark-as-is", f"mark {cue}"), scene.button("back", "mark")]],
        question=scene.question(f"mark {cue} {{}}", prose=True),
        menu_of=scene.reader_id,
    )
