"""The menus by which a master marks an event that effects wait for, such as a desecration."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.chat.message import Message, keyboard, message
from bot.views.context import ViewContext
from content.texts import LANGUAGES, voice
from engine.campaign.projects.marks import DESECRATION
from engine.effects.campaign_steps import Schedule
from engine.effects.grammar import entries_in
from engine.naming import Names, Noun


class Cue(NamedTuple):
    name: Names


def awaited_events(ctx: ViewContext) -> dict[str, Cue]:
    """What the master may mark. The events that an effect schedules come by themselves."""
    cues = {DESECRATION: Cue({each: Noun(one=voice(each)("cue-desecration")) for each in LANGUAGES})}
    for effect in ctx.rules.in_force.values():
        own = {it.schedule for it in entries_in(effect) if isinstance(it, Schedule)}
        for cue in effect.cues("event"):
            if cue not in own:
                cues.setdefault(cue, Cue(effect.labels.get(cue, {"": Noun(one=cue.replace("_", " "))})))
    return cues


def events_menu(ctx: ViewContext, cues: Mapping[str, Cue]) -> Message:
    buttons = [ctx.labelled(ctx.title(each.name), f"mark some {cue}") for cue, each in cues.items()]
    return message(
        ctx.say("mark-menu"),
        rows=keyboard(buttons, ctx.button("back", "master")),
        menu_of=ctx.reader_id,
    )


def object_prompt(ctx: ViewContext, cue: str) -> Message:
    return message(
        ctx.say("mark-object"),
        rows=[[ctx.button("mark-as-is", f"mark {cue}"), ctx.button("back", "mark")]],
        question=ctx.question(f"mark {cue} {{}}", prose=True),
        menu_of=ctx.reader_id,
    )
