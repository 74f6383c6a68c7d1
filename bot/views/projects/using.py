"""Rites and abilities: their menus and receipts."""

from collections import Counter

from bot.views.menus import spelled
from bot.views.message import Button, Message, grid, keyboard, message, title
from bot.views.projects.wording import about, heading, sentences
from bot.views.scene import Scene, capital
from bot.views.tactics import abilities, setting_buttons
from bot.views.telling import tells
from engine.campaign.projects import outlook, rites
from engine.campaign.projects.using import OpeningSet
from engine.campaign.state import tally
from engine.dice import Dice
from engine.species import Counts

_MOST_KINDS = 3


def is_rite(scene: Scene, id: str) -> bool:
    """One that the reader may perform."""
    project = scene.campaign.projects.in_force.get(id)
    return bool(
        project and project.effect.answers("used") and scene.seats and project.seat in (None, *scene.seats)
    )


def is_usable(scene: Scene, id: str) -> bool:
    return is_rite(scene, id) or (bool(scene.seats) and id in abilities(scene))


def due_rites(scene: Scene) -> list[str]:
    in_force = scene.campaign.projects.in_force
    return [
        id for id, each in in_force.items() if is_rite(scene, id) and each.used_turn != scene.campaign.turn
    ]


def use_menu(scene: Scene) -> Message:
    usable = [id for id in scene.rules.effects if is_usable(scene, id)]
    usable.sort(key=lambda id: not is_rite(scene, id))
    buttons = [
        scene.labelled(f"{'🕯' if is_rite(scene, id) else '✨'} {capital(scene.effect(id))}", f"use some {id}")
        for id in usable
    ]
    return message(
        scene.say("use-menu" if usable else "use-nothing"),
        rows=keyboard(buttons, scene.button("effects", "effects"), scene.button("back", "turn")),
        menu_of=scene.reader_id,
    )


def _introduction(scene: Scene, id: str) -> Message:
    effect = scene.rules.effects[id]
    described = about(scene, effect)
    return message(title(heading(scene, effect)), *([described] if described else sentences(scene, effect)))


def ability_menu(scene: Scene, id: str, in_person: bool) -> Message:
    """A Lord's own ability is their next action. The army's is a standing order."""
    settings = [each for each in scene.rules.effects[id].settings if each not in ("default", "off")]
    own = [
        scene.button("use-now", f"use {id} on")
        if each == "on"
        else scene.labelled(capital(scene.label(id, each)), f"use {id} {each}")
        for each in settings
    ]
    back = scene.button("back", "use")
    return message(
        *_introduction(scene, id).lines,
        "",
        scene.say("ability-own" if in_person else "ability-armys"),
        rows=keyboard(own, scene.button("tactics", f"tactics some {id}"), back)
        if in_person
        else keyboard(setting_buttons(scene, id), back),
        menu_of=scene.reader_id,
    )


def options_menu(scene: Scene, id: str, victims: Counts) -> Message:
    buttons = [
        scene.labelled(capital(scene.label(id, option)), f"use some {id} {option} {spelled(victims)}")
        if option
        else scene.button("perform", f"use some {id} plain {spelled(victims)}")
        for option in rites.options(scene.rules.in_force[id])
    ]
    return message(
        *_introduction(scene, id).lines,
        "",
        scene.say("rite-which"),
        rows=keyboard(buttons, scene.button("back", "use")),
        menu_of=scene.reader_id,
    )


def _calls(scene: Scene, id: str, option: str | None) -> rites.Calls:
    return rites.candidates(outlook.scratch_table(scene.campaign, scene.rules, Dice(0)), id, option)


def suitable(scene: Scene, id: str, option: str | None) -> Counts | None:
    """Who may be sacrificed. None if the rite asks for nobody."""
    calls = _calls(scene, id, option)
    return tally(rites.suitable(calls)) if calls else None


def altar(scene: Scene, id: str, option: str | None, victims: Counts) -> Message:
    """Each press adds to the victims, and nobody dies until the last."""
    say, calls, order = scene.say, _calls(scene, id, option), f"{id} {option or 'plain'}"
    fit = tally(rites.suitable(calls))
    lines: list[str] = []
    buttons: list[Button] = []
    if sum(victims.values()) >= min((cost.victims for cost, _ in calls), default=0):
        buttons.append(scene.button("perform", f"use {order} {spelled(victims)}".strip()))
    if calls:
        lines = [
            say("altar-fit", creatures=scene.creatures(fit)) if fit else say("altar-nobody"),
            *([say("altar-chosen", creatures=scene.creatures(victims))] if victims else []),
        ]
        for key, left in list(rites.room_for(calls, victims).items())[:_MOST_KINDS]:
            buttons += [
                scene.labelled(
                    f"+ {scene.creatures({key: count})}",
                    f"use some {order} {spelled(Counter(victims) + Counter({key: count}))}",
                )
                for count in dict.fromkeys((1, left))
            ]
    return message(
        *_introduction(scene, id).lines,
        "",
        say("rite-option", option=scene.label(id, option)) if option else None,
        *(lines or [say("rite-sure")]),
        rows=grid([*buttons, scene.button("back", f"use some {order}" if victims else "use")]),
        question=scene.question(f"use {order} {{}}") if fit else None,
        menu_of=scene.reader_id,
    )


@tells(OpeningSet)
def opening_set(scene: Scene, event: OpeningSet) -> Message:
    name = capital(scene.effect(event.effect))
    how = "" if event.setting == "on" else f" ({scene.label(event.effect, event.setting)})"
    return message(scene.say("opening-set", seat=scene.seat(event.seat), name=name, how=how))
