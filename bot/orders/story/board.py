"""The order that puts the master's own mission on the board: a title, its text, and labelled lines."""

import re
from collections import Counter
from dataclasses import replace
from typing import Any

from bot.chat.message import one_line
from bot.orders.arguments import asides, common
from bot.orders.order import Impact, Request, order
from bot.orders.readings import Reading
from bot.orders.story.addressing import take_lords
from bot.orders.tasks import reward_text, spoils
from bot.orders.war.raids import read_force
from bot.parsing import names
from bot.parsing.text import fold, words, words_in
from bot.views.story import board as views
from content.vocabulary import vocabulary
from engine.campaign.command import Role, require_short
from engine.campaign.execute import dry_run
from engine.campaign.season_content import Approach, Ending, Mission, Reward
from engine.campaign.state import Band, Force
from engine.campaign.story.board import LONGEST_TITLE, PostMission, TakeDownMission
from engine.motivation import Seat
from engine.refusal import Refusal

_LABELLED = re.compile(r"\s*([^\W\d_]+)(?:\s*:|\s+(?=\d)|(?<=для) )\s*(.*)", re.IGNORECASE)
_TITLE_END = re.compile(r":|\n|[.!]\s|\s[-–—]\s")
_USUAL_CHECK, _CHECKS = 12, range(2, 41)
_LONGEST_PART = 400
"""In characters, of a line that is read word by word."""


@order(
    "addmission",
    "надоску",
    "на доску, новое задание, добавить задание, add mission, new mission",
    role=Role.MASTER,
    impact=Impact.ADDS,
    verbatim=True,
)
def add_mission(request: Request) -> Reading:
    """It is shown first, with buttons that change its parts. The one that posts it begins with `sure`."""
    ctx, text = request.ctx, request.chosen
    match words_in(text[:_LONGEST_PART]):
        case []:
            return views.board_menu(ctx)
        case [word, number] | [number, word] if word in words("striking") and number.isdecimal():
            return TakeDownMission(number=int(number[:9]))
    is_sure, text = text.startswith(views.SURE), text.removeprefix(views.SURE)
    story, parts = _take_apart(text)
    command = PostMission(mission=_mission(request, story, parts))
    if is_sure:
        return command
    if not ctx.campaign.closing:
        dry_run(ctx.campaign, ctx.rules, [command], ctx.reader, ctx.now)
    return views.draft_view(ctx, command.mission, story, parts)


def _take_apart(text: str) -> tuple[str, dict[str, str]]:
    """The lines with no label, and the others by what their labels mean. The first line is never labelled."""
    labels = {fold(word): key for key, some in vocabulary().phrases["own_mission"].items() for word in some}
    first, *lines = text.split("\n")
    story, parts = [first], {}
    for line in lines:
        if (found := _LABELLED.fullmatch(line)) and (key := labels.get(fold(found[1]))):
            if key in parts:
                raise Refusal("mission-part-twice", text=found[1])
            parts[key] = found[2].strip()
        else:
            story.append(line)
    return "\n".join(story).strip(), parts


def _mission(request: Request, story: str, parts: dict[str, str]) -> Mission:
    say = request.ctx.say
    end = _TITLE_END.search(story, 1, LONGEST_TITLE + 2)
    name = story[: end.start()] if end else one_line(story, LONGEST_TITLE)
    about = story[end.end() :].strip() if end else story
    if not name:
        raise request.misused("mission-untitled")
    trial = _trial(request, parts)
    success = _ending(request, parts, "reward", "success", xp=request.ctx.rules.campaign.task_xp)
    way = Approach(
        name={say.language: say("own-mission-way")},
        success=success,
        failure=_ending(request, parts, "penalty", "failure", xp=0) if trial else None,
        **trial,
    )
    seat = _seat(request, parts.get("for", ""))
    return Mission(
        name={say.language: name}, about={say.language: about or name}, seat=seat, approaches=(way,)
    )


def _seat(request: Request, text: str) -> Seat | None:
    said = words_in(text[:_LONGEST_PART])
    if set(said) <= words("all", "everybody", "anybody"):
        return None
    if named := names.seats().exactly(said):
        return named[0]
    to = take_lords(request, text[:_LONGEST_PART])
    if len(to.seats) != 1 or to.rest:
        raise common.not_understood(request, said)
    return to.seats[0]


def _trial(request: Request, parts: dict[str, str]) -> dict[str, Any]:
    """An approach's fields for its check or its battle."""
    check = parts.get("check", "" if "battle" in parts else str(_USUAL_CHECK)).rstrip(".")
    if "battle" in parts:
        if check:
            raise Refusal("check-or-battle")
        require_short(_LONGEST_PART, parts["battle"])
        force = read_force(request, parts["battle"])
        if force != Force(bands=tuple(Band(species=it.species, count=it.count) for it in force.bands)):
            raise Refusal("plain-enemies-only")
        return {"enemies": dict(sum((Counter({it.species: it.count}) for it in force.bands), Counter()))}
    if fold(check) in words("no", "declining"):
        return {}
    if not (check.isdecimal() and int(check[:9]) in _CHECKS):
        raise Refusal("mission-check-range", least=_CHECKS[0], most=_CHECKS[-1])
    return {"check": int(check)}


def _ending(request: Request, parts: dict[str, str], gain: str, told: str, *, xp: int) -> Ending:
    ctx, fields, story = request.ctx, {"xp": xp}, ""
    if typed := parts.get(gain):
        require_short(_LONGEST_PART, typed)
        reward = replace(request, arguments=typed)
        split, things, story, _ = reward_text.take_apart(reward)
        marks = asides.marks(reward, asides.signed(split.order), spoils.wording(ctx))
        fields |= things | spoils.read(reward, marks)
    text = " ".join(filter(None, (story, parts.get(told)))) or ctx.say(f"own-mission-{told}")
    return Ending(text={ctx.say.language: text}, reward=Reward.model_validate(fields))
