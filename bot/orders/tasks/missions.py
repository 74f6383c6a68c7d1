"""The orders for tactical tasks: the board's missions, and those in a Lord's own words."""

import re

from bot.orders.arguments import common, missions, people
from bot.orders.order import Asking, Request, order
from bot.orders.readings import Reading
from bot.parsing import numbers
from bot.parsing.creature_list import read_creatures
from bot.parsing.text import stem, words, words_in
from bot.views.general.next_step import able_seats
from bot.views.tasks import missions as views
from bot.views.tasks.missions import known_party
from engine.campaign.command import Role
from engine.campaign.state import Offer
from engine.campaign.tasks.crawl_task import GoCrawling
from engine.campaign.tasks.missions import TakeMission, is_open_to
from engine.campaign.tasks.ventures import JoinVenture, OpenVenture
from engine.motivation import Seat
from engine.refusal import Refusal

_IDLE_WORDS = ("номер", "беру", "взять", "способ", "вариант", "пожалуйста", "number", "take", "way", "please")
_CLAUSE_END = re.compile(r"[,.:;\n]| [-–—] ")
_WITH_TROOPS = re.compile(r"[#№]?(\d+(?: \d+)?),? (?:со мной|беру с собой|беру|со?|with) (.+)", re.IGNORECASE)
_VENTURE = ("сцена", "сцену", "scene")


@order(
    "mission",
    "задание",
    "задания, миссия, квест, вылазка, доска, missions, quest, board",
    role=Role.LORD,
    own_words="all",
)
def mission(request: Request) -> Reading:
    """Buttons add `some` to look before choosing."""
    ctx = request.ctx
    named, text = people.leading_seat(request.ctx, request.arguments)
    if text.startswith(views.OWN_WORDS):
        return _venture(request, named, text.removeprefix(views.OWN_WORDS).strip())
    said = numbers.in_digits([word.lstrip("#") for word in words_in(text) if word not in _IDLE_WORDS])
    if len(said) <= 2 and all(word.isdigit() or word in numbers.ordinals() for word in said):
        said = [str(numbers.ordinals().get(word, word)) for word in said]
    if len(said) in (2, 3) and said[0].isdigit() and not named:
        named = common.take_seat(request.ctx, said)
    match said:
        case [] | ["some"]:
            return views.board_view(ctx, everything=bool(said))
        case ["поход" | "crawl"] | ["в", "поход"]:
            return GoCrawling(seat=people.seat_for_prose(request, named, able_seats(ctx), text))
        case ["some", "own"]:
            return views.own_words_prompt(ctx)
        case ["some", number] if number.isdigit():
            return views.mission_card(ctx, _offer(request, numbers.count(number)))
        case [number, *way] if len(way) < 2 and all(map(numbers.is_number, said)):
            return _take(
                request,
                named,
                text,
                _offer(request, numbers.count(number)),
                numbers.count(way[0]) - 1 if way else None,
            )
        case [word, number] if word in _VENTURE and number.isdigit():
            return JoinVenture(
                seat=people.seat_for_prose(request, named, able_seats(ctx), text),
                number=numbers.count(number),
            )
    if (escort := _WITH_TROOPS.fullmatch(text)) and _are_creatures(request, escort[2]):
        seat = f"{named}: " if named else ""
        raise common.all_at_once(
            request, [f"/mission {seat}{escort[1]}", f"/troops {escort[2]} {named or ''}".strip()]
        )
    if company := people.company_in(ctx, words_in(text)):
        return _go_with(request, named, text, company)
    if meant := missions.offers_named(ctx, said):
        if len(meant) > 1:
            raise Asking(views.which_mission(ctx, [_offer(request, number) for number, _ in meant]))
        return _take(request, named, text, _offer(request, meant[0][0]), meant[0][1])
    return _retold(request, named, text, said) or _venture(request, named, text)


def _are_creatures(request: Request, text: str) -> bool:
    found = read_creatures(text, request.ctx.rules)
    return bool(found.items) and len(found.clear) == len(found.items) and not found.aside.unread


def _retold(request: Request, named: Seat | None, text: str, said: list[str]) -> Reading | None:
    """A mission with more words after it. A scene holds up the turn, so none opens for what may be one."""
    ctx, own = request.ctx, views.own_words_button(request.ctx, named, text)
    leading, rest = missions.leading_offers(ctx, said)
    meant = [_offer(request, number) for number in leading or missions.offers_retold(ctx, said)]
    if meant[1:]:
        raise Asking(views.which_mission(ctx, meant, own))
    if meant:
        way = missions.approach_retold(ctx.rules.missions[meant[0].mission], rest) if leading else None
        if way is None:
            raise Asking(views.which_approach(ctx, meant[0], own))
        return _take(request, named, text, meant[0], way)
    opening = _CLAUSE_END.split(text)[0]
    if missions.is_off_the_board(ctx, [word for word in words_in(opening) if word not in _IDLE_WORDS]):
        raise Asking(views.not_on_the_board(ctx, opening, own))
    return None


def _venture(request: Request, named: Seat | None, text: str) -> Reading:
    ctx, stems = request.ctx, set(map(stem, words_in(text)))
    seat = people.seat_for_prose(request, named, able_seats(ctx), request.arguments)
    for offer in ctx.campaign.board:
        name = ctx.rules.missions[offer.mission].name
        if any(set(map(stem, words_in(title))) <= stems for title in name.values()):
            request.notes.append(ctx.say("mission-alike", name=ctx.text(name), number=offer.number))
    return OpenVenture(seat=seat, text=text)


def _offer(request: Request, number: int) -> Offer:
    offer = next((each for each in request.ctx.campaign.board if each.number == number), None)
    if offer is None:
        raise Refusal("no-such-mission", number=number)
    return offer


def _take(request: Request, named: Seat | None, text: str, offer: Offer, approach: int | None) -> Reading:
    ctx = request.ctx
    going = [seat for seat in ctx.campaign.party("mission", offer.number) if seat in ctx.seats]
    owner = [seat for seat in ctx.seats if seat == ctx.rules.missions[offer.mission].seat]
    may_go = any(is_open_to(ctx.campaign, ctx.rules, offer, seat) for seat in ctx.seats)
    if approach is None and offer.enemies[1:] and may_go and not known_party(ctx, offer):
        raise Asking(views.mission_card(ctx, offer))
    likely = (
        (going if approach is not None else [])[:1]
        or [seat for seat in owner if seat not in going]
        or able_seats(ctx)
    )
    return TakeMission(
        seat=people.seat_for_prose(request, named, likely, text), number=offer.number, approach=approach
    )


def _go_with(request: Request, named: Seat | None, text: str, said: list[str]) -> Reading:
    """The words begin with the companion, and may go on to say where to."""
    ctx = request.ctx
    companion = people.take_seats(request, said)[0]
    rest = [word for word in said if word not in words("errand", "courtesy", "intent")]
    task = ctx.campaign.lords[companion].task
    if task is None or task.kind not in ("mission", "venture") or not ctx.may_know(companion, task):
        if rest:
            raise Asking(views.going_nowhere(ctx, companion, views.own_words_button(ctx, named, text)))
        raise Refusal("nobody-to-go-with", seat=companion)
    if rest and not (task.kind == "mission" and (task.number, None) in missions.offers_named(ctx, rest)):
        raise Asking(views.going_elsewhere(ctx, companion, views.own_words_button(ctx, named, text)))
    kind = TakeMission if task.kind == "mission" else JoinVenture
    return kind(seat=people.seat_for_prose(request, named, able_seats(ctx), text), number=task.number)
