"""Refusals in words, each with a way forward where there is one."""

from datetime import date, datetime, time, timedelta
from typing import Any

from bot.views.effects import flaw_text
from bot.views.guidance import join_buttons
from bot.views.menus import spelled
from bot.views.message import Button, Message, grid, message, shorten
from bot.views.scene import Scene
from engine.motivation import Seat
from engine.refusal import Refusal

_LONGEST_ECHO = 60

# A refusal's code, and the buttons' keys and orders.
_WAYS_OUT = {
    "no-campaign": (("be-master", "new"),),
    "no-master": (("be-master", "new"),),
    "campaign-over": (("new", "new"),),
    "campaign-exists": (("status", "status"),),
    "already-paused": (("resume", "resume"),),
    "resume-first": (("resume", "resume"),),
    "already-ready": (("unready", "unready"),),
    "not-ready": (("cancel", "cancel"),),
    "no-recruits": (("dismiss", "dismiss"),),
    "too-green-to-drill": (("train", "train"),),
    "none-in-army": (("army", "army"),),
    "army-empty": (("hire", "hire"),),
    "no-odds": (("turn", "turn"),),
    "rank_too_wide": (("formation", "formation"),),
    "too-many-picks": (("traits", "traits"),),
    "too-many-directives": (("tactics", "tactics"),),
    "in-a-venture": (("abandon", "cancel task"),),
    "no-such-mission": (("mission", "mission"),),
    "not-your-work": (("mission", "mission"),),
    "no-outing": (("mission", "mission"),),
    "no-such-proposal": (("effects", "effects"),),
    "no-such-effect": (("effects", "effects"),),
    "several-effects": (("effects", "effects"),),
    "too-many-plans": (("effects", "effects"),),
    "too-many-effects": (("effects", "effects"),),
    "which-proposal": (("proposals", "proposal"),),
    "not-in-force": (("effects", "effects"),),
    "no-free-pick": (("traits", "traits"),),
    "adjust-unclear": (("adjust", "adjust"),),
    "no-pupils": (("hire", "hire"), ("train", "train")),
}

# An order that can be given for fewer creatures, and its button's key and order.
_IN_PART = {
    "hire": ("hire-these", "hire"),
    "dismiss": ("dismiss-these", "dismiss"),
    "troops": ("troops-these", "troops"),
    "prisoners": ("hire-these", "prisoners enlist"),
}


def refusal_view(scene: Scene, refusal: Refusal, order: str = "") -> Message:
    """`order` is the refused order's name, for offering the part of it that would work."""
    if refusal.code == "bad-effect":
        return message(flaw_text(scene.say, refusal))
    facts = {name: _in_words(scene, name, value) for name, value in refusal.facts.items()}
    rest = refusal.facts.get("rest")
    lines = [scene.say(f"refusal-{refusal.code}", **facts)]
    buttons = _ways_out(scene, refusal)
    if rest:
        lines.append(scene.say("refusal-rest", rest=facts["rest"]))
    if rest and order in _IN_PART:
        key, smaller = _IN_PART[order]
        buttons.append(scene.button(key, f"{smaller} {spelled(rest)}", creatures=facts["rest"]))
    if refusal.code == "cannot-afford":
        lines.append(scene.free())
    # A Lord who says "конец хода" or "срок" most likely means their own turn, or asks when it ends.
    if refusal.code == "master-only" and order == "close" and scene.seats:
        buttons.append(scene.button("ready", "ready"))
    if refusal.code == "master-only" and order == "deadline":
        lines.append(scene.deadline())
    return message(*lines, rows=grid(buttons))


def _ways_out(scene: Scene, refusal: Refusal) -> list[Button]:
    match refusal.code:
        case "lords-only" | "no-lords" | "seat-taken":
            return join_buttons(scene)
        case "not-begun" if scene.is_master:
            return [scene.button("begin", "begin")]
        case "not-fighting":
            return [
                scene.button("fight-and-use", "fight {seat}\nuse {effect} {setting}".format(**refusal.facts))
            ]
        case "proposal-changed":
            return [scene.button("look-again", f"proposal {refusal.facts['number']}")]
        case "already-in-force" | "works-by-itself":
            return [scene.button("details", f"rules {refusal.facts['effect']}")]
        case "unfit-victims" | "too-many-victims":
            return [scene.button("choose-victims", f"use some {refusal.facts['effect']}")]
    return [scene.button(key, order) for key, order in _WAYS_OUT.get(refusal.code, ())]


def _in_words(scene: Scene, name: str, value: Any) -> str | int:
    match value:
        case Seat():
            return scene.seat(value)
        case str() if name == "species":
            return scene.kind(value)
        case str() if name in ("trait", "effect"):
            return scene.effect(value)
        case str() if name == "weapon" and value in scene.rules.weapons:
            return scene.weapon(value)
        case str():
            return shorten(value, _LONGEST_ECHO)
        case tuple() if name == "settings":
            return ", ".join(map(scene.setting, value)) or "—"
        case int():
            return value
        case dict():
            return scene.creatures(value)
        case timedelta():
            return scene.length(value)
        case datetime():
            return scene.moment(value)
        case date():
            return scene.day(value)
        case time():
            return f"{value:%H:%M}"
    return str(value)
