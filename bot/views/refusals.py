"""Renders refusals as messages, each with a way forward where there is one."""

from datetime import date, datetime, time, timedelta
from typing import Any

from bot.chat.message import Button, Message, grid, message, shorten
from bot.views.context import ViewContext
from bot.views.effects import flaw_text
from bot.views.general.next_step import join_buttons
from bot.views.menus import spelled
from engine.motivation import Seat
from engine.refusal import Refusal

_LONGEST_ECHO = 60

# A refusal's code, and the buttons' keys and orders.
_WAYS_OUT = {
    "no-campaign": (("be-master", "new"),),
    "no-master": (("be-master", "new"),),
    "campaign-over": (("new", "new"),),
    "campaign-exists": (("status", "status"),),
    "takeover-unverified": (("takeover", "takeover"),),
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


def refusal_view(ctx: ViewContext, refusal: Refusal, order: str = "") -> Message:
    """A refusal in words. `order` is the refused order's name, for offering the part that would work."""
    if refusal.code == "bad-effect":
        return message(flaw_text(ctx.say, refusal))
    facts = {name: _in_words(ctx, name, value) for name, value in refusal.facts.items()}
    rest = refusal.facts.get("rest")
    lines = [ctx.say(f"refusal-{refusal.code}", **facts)]
    buttons = _ways_out(ctx, refusal)
    if rest:
        lines.append(ctx.say("refusal-rest", rest=facts["rest"]))
    if rest and order in _IN_PART:
        key, smaller = _IN_PART[order]
        buttons.append(ctx.button(key, f"{smaller} {spelled(rest)}", creatures=facts["rest"]))
    if refusal.code == "cannot-afford":
        lines.append(ctx.free())
    # A Lord who says "конец хода" or "срок" most likely means their own turn, or asks when it ends.
    if refusal.code == "master-only" and order == "close" and ctx.seats:
        buttons.append(ctx.button("ready", "ready"))
    if refusal.code == "master-only" and order == "deadline":
        lines.append(ctx.deadline())
    return message(*lines, rows=grid(buttons))


def _ways_out(ctx: ViewContext, refusal: Refusal) -> list[Button]:
    match refusal.code:
        case "lords-only" | "no-lords" | "seat-taken":
            return join_buttons(ctx)
        case "not-begun" if ctx.is_master:
            return [ctx.button("begin", "begin")]
        case "not-fighting":
            return [
                ctx.button("fight-and-use", "fight {seat}\nuse {effect} {setting}".format(**refusal.facts))
            ]
        case "proposal-changed":
            return [ctx.button("look-again", f"proposal {refusal.facts['number']}")]
        case "already-in-force" | "works-by-itself":
            return [ctx.button("details", f"rules {refusal.facts['effect']}")]
        case "unfit-victims" | "too-many-victims":
            return [ctx.button("choose-victims", f"use some {refusal.facts['effect']}")]
    return [ctx.button(key, order) for key, order in _WAYS_OUT.get(refusal.code, ())]


def _in_words(ctx: ViewContext, name: str, value: Any) -> str | int:
    match value:
        case Seat():
            return ctx.seat(value)
        case str() if name == "species":
            return ctx.kind(value)
        case str() if name in ("trait", "effect"):
            return ctx.effect(value)
        case str() if name == "weapon" and value in ctx.rules.weapons:
            return ctx.weapon(value)
        case str():
            return shorten(value, _LONGEST_ECHO)
        case tuple() if name == "settings":
            return ", ".join(map(ctx.setting, value)) or "—"
        case int():
            return value
        case dict():
            return ctx.creatures(value)
        case timedelta():
            return ctx.length(value)
        case datetime():
            return ctx.moment(value)
        case date():
            return ctx.day(value)
        case time():
            return f"{value:%H:%M}"
    return str(value)
