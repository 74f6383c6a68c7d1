"""The master's orders for a venture: its battle, and its reward ("Аня 2 опыта, +3 золота: рассказ")."""

import re
from itertools import groupby
from typing import Any

from bot.orders.arguments import asides, people
from bot.orders.arguments.named import leading_lord
from bot.orders.order import Asking, Impact, Request, order
from bot.orders.readings import Reading
from bot.orders.tasks import reward_text, spoils
from bot.orders.war.champions import with_champions
from bot.orders.war.raids import calls_off, read_force, without_banter
from bot.parsing import names, numbers
from bot.parsing.reinforcements import without_filler
from bot.parsing.scanner import Scanned, values
from bot.parsing.text import is_word, tokens, words, words_in
from bot.views.context import ViewContext
from bot.views.tasks import reward_menus as views
from bot.views.tasks.ventures import encounter_menu, which_venture
from engine.campaign.command import Role
from engine.campaign.season_content import Reward
from engine.campaign.story.skirmishes import FightNow
from engine.campaign.tasks import ventures
from engine.motivation import Seat
from engine.refusal import Refusal

_LOOSE_DASH = re.compile(r"^[^:]*?\d ?[^\W\d]+ (?P<dash>-) +\d")
_SPECIES_PAGE = re.compile(r"some species (.*) page (\d{1,4})", re.DOTALL)


def _take_scene(request: Request, said: list[str]) -> int | None:
    """Takes "сцена 2" from the start of the words. A bare `#2` is a button's scene, or a person's mention."""
    ctx, campaign = request.ctx, request.ctx.campaign
    if set(said[:1]) & words("scene") and said[1:] and said[1].lstrip("#").isdigit():
        del said[0]
    elif not (said and said[0].startswith("#")):
        return None
    elif not request.choosing:
        if not any(said[0] == f"#{each.number}" for each in campaign.ventures):
            return None
        number = int(said[0][1:])
        seats = campaign.seats_of(number)
        if seats and not set(seats) & set(ventures.members(campaign, number)):
            scene = {f"scene {number}": ctx.say("button-scene", number=number)}
            raise people.which(
                request, said[:1], {**scene, **people.seat_choices(ctx, seats)}, "doubt-choice"
            )
    return ventures.find(campaign, numbers.count(said.pop(0).lstrip("#"))).number


def _take_lords(request: Request, said: list[str]) -> list[Seat]:
    """Those named at the start of the words, by themselves or by their scene."""
    campaign = request.ctx.campaign
    while said and (said[0] in words("against", "courtesy", "intent") or not is_word(said[0])):
        del said[0]
    if number := _take_scene(request, said):
        return ventures.members(campaign, number)
    if said and said[0] in words("all", "everybody"):
        del said[0]
        return _all_but(request, said)
    return people.take_seats(request, said)


def _all_but(request: Request, said: list[str]) -> list[Seat]:
    """Every seated Lord, less those after "кроме"."""
    campaign, left_out = request.ctx.campaign, []
    at = 1 if said[:1] == [","] else 0
    if set(said[at : at + 1]) & words("save_for") and (
        left_out := people.take_seats(request, rest := said[at + 1 :])
    ):
        said[:] = rest
    seats = [seat for seat in campaign.seated() if seat not in left_out]
    if left_out and (not seats or set(left_out) & set(ventures.rewarded_with(campaign, tuple(seats)))):
        raise Refusal("one-reward")
    return seats


def _of_only_venture(ctx: ViewContext) -> list[Seat]:
    open = ctx.campaign.ventures
    return ventures.members(ctx.campaign, open[0].number) if len(open) == 1 else []


@order(
    "reward",
    "награда",
    "наградить, награждаю, награждаем, награди, вознаградить, вознаграждение, award",
    role=Role.MASTER,
    impact=Impact.ADDS,
    own_words="after colon",
)
def reward(request: Request) -> Reading:
    """Buttons add `some` while the reward is still being put together."""
    ctx, wording = request.ctx, spoils.wording(request.ctx)
    if paging := _SPECIES_PAGE.fullmatch(request.arguments):
        return views.species_menu(ctx, paging[1], int(paging[2]), list(names.bestiary(ctx.rules)))
    asides.require_plain_sign(request, _LOOSE_DASH, request.arguments)
    parts, fields, story, is_narrated = reward_text.take_apart(request)
    said = asides.signed(parts.order)
    seats = _take_lords(request, said)
    found = asides.marks(request, said, wording)
    if not seats and set(said) & words("all", "everybody") and values(found, "whom"):
        start = next(at for at, word in enumerate(said) if word in words("all", "everybody"))
        seats = _all_but(request, rest := said[start + 1 :])
        found = asides.marks(request, [*said[: start + 1], *rest], wording)
    shares = _shares(request, seats, found)
    if parts.aside and not (shares[0][0] or parts.is_set_off):
        _require_no_stranger(request, parts.aside)
    if shares[1:]:
        raise _several(request, shares, story, has_things=bool(fields))
    seats, marks = shares[0]
    if not (seats := seats or _of_only_venture(ctx)):
        return views.whom_to_reward(ctx, request.chosen.strip())
    command = _command(request, seats, fields | spoils.read(request, marks), story)
    if parts.aside and not asides.may_keep(ctx, parts, wording):
        raise Asking(views.story_question(ctx, command, parts.aside))
    if request.choosing or not (values(marks, *spoils.STATED) or fields or is_narrated):
        return views.reward_menu(ctx, command)
    if not values(marks, "sure") and (warning := views.waste_warning(ctx, command)):
        raise Asking(warning)
    return command


def _command(request: Request, seats: list[Seat], fields: dict[str, Any], story: str) -> ventures.GiveReward:
    ctx = request.ctx
    usual_xp = ctx.rules.campaign.task_xp if ventures.joined_by(ctx.campaign, seats) else 0
    return ventures.GiveReward(
        seats=tuple(seats), reward=Reward(**{"xp": usual_xp} | fields), narration=story
    )


def _shares(
    request: Request, first: list[Seat], marks: list[Scanned]
) -> list[tuple[list[Seat], list[Scanned]]]:
    """Who gets what. The Lords of a single reward may be named anywhere in it."""
    shares: list[tuple[list[Seat], list[Scanned]]] = [([*first], [])]
    for is_name, run in groupby(marks, lambda mark: mark.kind in ("hash", "seat")):
        if not is_name:
            shares[-1][1].extend(run)
            continue
        if shares[-1][0] and values(shares[-1][1], *spoils.STATED):
            shares.append(([], []))
        for mark in run:
            seat = Seat(mark.value) if mark.kind == "seat" else people.seat_of(request, mark.value)
            shares[-1][0].append(seat)
    # In "1 опыт Ане и Борису" the reward is whole before its Lords, so more of them may follow.
    if shares[1:] and not first:
        if any(values(marks, *spoils.STATED) for _, marks in shares[1:]):
            raise Refusal("one-reward")
        return [(list(dict.fromkeys(seat for seats, _ in shares for seat in seats)), shares[0][1])]
    return shares


def _several(
    request: Request, shares: list[tuple[list[Seat], list[Scanned]]], story: str, *, has_things: bool
) -> Exception:
    """Companions in a scene share one reward, so only Lords who are apart can each be given their own."""
    ctx = request.ctx
    everyone = [each for seats, _ in shares for each in ventures.rewarded_with(ctx.campaign, tuple(seats))]
    is_stated = all(values(marks, *spoils.STATED) for _, marks in shares)
    if has_things or not is_stated or len(set(everyone)) < len(everyone):
        return Refusal("one-reward")
    commands = [
        _command(request, seats, spoils.read(request, marks), story if marks is shares[-1][1] else "")
        for seats, marks in shares
    ]
    return Asking(views.several_question(ctx, commands))


def _require_no_stranger(request: Request, aside: str) -> None:
    """A strange word where a Lord should be is most likely a name that the bot does not know."""
    ctx = request.ctx
    for word in values(asides.outline(ctx, aside, spoils.wording(ctx))[:1], "unread"):
        if aside[0].isupper() or request.chosen.startswith(aside):
            raise people.unknown(request, word, people.seat_choices(ctx, ctx.campaign.seated()))


@order("encounter", "стычка", "схватка, бой в сцене, skirmish", role=Role.MASTER, prose=True)
def encounter(request: Request) -> Reading:
    return with_champions(request, _encounter)


def _encounter(request: Request) -> Reading:
    ctx, campaign = request.ctx, request.ctx.campaign
    if not campaign.ventures:
        raise Refusal("no-ventures")
    said = tokens(without_banter(request, request.arguments))
    seats = _take_lords(request, said)
    # "2 рыцаря против Ани"
    for place in range(len(said) if not seats else 0):
        rest = said[place + 1 :]
        if said[place] in words("against") and (
            people.named_first(rest, campaign.known())[0] or leading_lord(ctx, rest)
        ):
            seats = people.take_seats(request, rest)
            said = [*said[:place], ",", *rest]
            break
    numbered = ventures.joined_by(campaign, seats or _of_only_venture(ctx))
    if seats and not numbered:
        raise Refusal("in-no-venture", seat=seats[0])
    text = " ".join(said)
    if not numbered and (calls_off(request, text) or (said and set(said) <= words("at_once", "fighting"))):
        numbered = [each.number for each in campaign.ventures if each.enemy]
    if len(numbered) != 1:
        return which_venture(ctx, text)
    if calls_off(request, text):
        return ventures.SetEnemy(number=numbered[0], enemy=None)
    at_once = not words("at_once").isdisjoint(tokens(request.arguments))
    idle = words("facing", "at_once", "fighting") if at_once else words("facing")
    text = " ".join(word for word in tokens(without_filler(text)) if word not in idle)
    within = f"scene {numbered[0]} {{}}{' now' * at_once}"
    enemy = read_force(request, text, within) if words_in(text) else None
    if at_once:
        return FightNow(number=numbered[0], enemy=enemy)
    return ventures.SetEnemy(number=numbered[0], enemy=enemy) if enemy else encounter_menu(ctx, numbered[0])
