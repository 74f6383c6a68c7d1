"""The master's orders for the queue, undo, edits, and who plays or masters."""

from bot.orders.arguments import asides, common, people
from bot.orders.master.edits import read_edit
from bot.orders.order import Impact, Request, order
from bot.orders.readings import Reading, Undo
from bot.parsing import names
from bot.parsing.scanner import Scanned, values
from bot.parsing.text import fold, tokens, words
from bot.views.lords.roles import deputies_menu, handover_menu, seats_menu, successor_menu
from bot.views.master import desk as views
from bot.views.master.undo import undo_menu
from engine.campaign.command import Role
from engine.campaign.lords.roles import HandOver, Replace, SetDeputy
from engine.campaign.projects.notes import MasterNoted, NotesRuled
from engine.motivation import Seat
from engine.people import Player
from engine.refusal import Refusal


@order("queue", "очередь", "стол, дела, desk", role=Role.MASTER, impact=Impact.LOOKS)
def queue(request: Request) -> Reading:
    # A master whom the bot cannot reach in private has had no word of these.
    turn = request.ctx.campaign.turn
    notes = [note for each in (turn - 1, turn) for note in request.lookups.events(each, MasterNoted)]
    ruled = {
        id for each in (turn - 1, turn) for it in request.lookups.events(each, NotesRuled) for id in it.names
    }
    ruled -= request.ctx.campaign.projects.unruled.keys()
    return views.desk_view(
        request.ctx, list({it.effect: it for it in notes if it.effect not in ruled}.values())
    )


@order(
    "undo",
    "откат",
    "откатить, откати, откатываю, откатываем, вернуть как было, верни как было, rollback",
    role=Role.MASTER,
    impact=Impact.ADDS,
)
def undo(request: Request) -> Reading:
    """It first says what would be undone if a button adds `some`, or if the words may mean something else."""
    found, last = asides.bare(request, "undo"), request.lookups.undoable()
    if last and (values(found, "ask", "act") or (values(found, "close") and not last.closes)):
        return undo_menu(request.ctx, last.turn if last.closes else None, last.act)
    return Undo()


@order(
    "edit",
    "правка",
    "исправить, исправь, исправляю, исправление, поправить, поправь, поправляю, изменить, измени, set",
    role=Role.MASTER,
    impact=Impact.ADDS,
    own_words="after colon",
)
def edit(request: Request) -> Reading:
    return read_edit(request)


def wording(group: str) -> asides.Wording:
    return asides.Wording((group,), {"seat": names.seats()})


def _marks(request: Request, group: str, wanted: int) -> tuple[list[Scanned], asides.Split]:
    """A strange word is taken for a name until the order has the `wanted` number of them."""
    ctx = request.ctx
    parts = asides.split(ctx, request.chosen, wording(group))
    found = asides.marks(request, asides.signed(parts.order), wording(group))
    if parts.aside and not parts.is_set_off and len(values(found, "hash", "seat", "regent")) < wanted:
        rest = asides.outline(ctx, parts.aside, wording(group))
        if values(rest, "hash", "seat") and not parts.aside[0].isupper():
            raise common.not_understood(request, values(rest, "unread"))
        for word in values(rest, "unread")[:1]:
            raise people.unknown(request, word, _others(request, found))
    if stray := [mark.said for mark in found if mark.kind in ("number", "ordinal")]:
        raise common.not_understood(request, stray)
    return found, parts


def _others(request: Request, found: list[Scanned]) -> people.Choices:
    ctx, named = request.ctx, values(found, "hash")
    others = [each for each in ctx.campaign.known() if str(each.id) not in named and each != ctx.reader]
    return people.person_choices(ctx, others)


def _person(request: Request, mark: Scanned) -> Player:
    if mark.kind == "hash":
        return people.person(request, mark.value, _others(request, []))
    if player := request.ctx.campaign.lords[Seat(mark.value)].player:
        return player
    raise Refusal("seat-empty", seat=Seat(mark.value))


def _names_newcomer_first(request: Request, found: list[Scanned], named: list[Scanned]) -> bool:
    """As "Оля вместо Пети", "Оля садится, Петя уходит" and "Оля заменит Петю" do."""
    start, end = found.index(named[0]), found.index(named[-1])
    if values(found, "by", "instead", "leaves"):
        return bool(
            values(found[start:end], "instead")
            or (values(found[end:], "leaves") and not values(found[:end], "by"))
        )
    said, known = tokens(request.arguments), {str(each.id): each for each in request.ctx.campaign.known()}
    undeclined = [it.value in known and fold(known[it.value].name.split()[0]) in said for it in named]
    return undeclined == [True, False] and named[1].kind == "hash" and "#" not in request.arguments


@order(
    "replace",
    "заменить",
    "замена, замени, заменяю, заменяем, сместить, кик, кикнуть, кикни, исключить, kick",
    role=Role.MASTER,
)
def replace_(request: Request) -> Reading:
    found, parts = _marks(request, "replace", wanted=2)
    if not (named := [mark for mark in found if mark.kind in ("hash", "seat", "regent")]):
        if parts.aside:
            raise request.misused("replace-whom")
        return seats_menu(request.ctx)
    going, *coming = reversed(named) if _names_newcomer_first(request, found, named) else named
    if coming[1:] or going.kind == "regent":
        raise request.misused("replace-whom")
    seat = Seat(going.value) if going.kind == "seat" else people.seat_of(request, going.value)
    # "Вместо Пети" and "Петю на" are unfinished.
    if request.choosing or (not coming and values(found, "instead", "by")):
        return successor_menu(request.ctx, seat)
    successor = _person(request, coming[0]) if coming and coming[0].kind != "regent" else None
    if parts.aside and not coming:
        return successor_menu(request.ctx, seat)  # the aside may be about who comes
    asides.pass_over(request, parts, wording("replace"))
    return Replace(seat=seat, successor=successor.id if successor else None)


def _one_person(request: Request, group: str) -> tuple[Player | None, list[Scanned]]:
    found, parts = _marks(request, group, wanted=1)
    named = [_person(request, mark) for mark in found if mark.kind in ("hash", "seat")]
    named = [each for each in named if each != request.ctx.reader] or named
    if len(set(named)) > 1:
        raise request.misused("one-person")
    if named:
        asides.pass_over(request, parts, wording(group))
    return next(iter(named), None), found


@order(
    "comaster",
    "соведущий",
    "со ведущий, сомастер, со мастер, второй мастер, вторым мастером, помощник, заместитель, "
    "co master, deputy",
    role=Role.MASTER,
)
def comaster(request: Request) -> Reading:
    person, found = _one_person(request, "comaster")
    if person is None:
        return deputies_menu(request.ctx)
    return SetDeputy(person=person.id, serving=not values(found, "off"))


@order(
    "handover",
    "передать",
    "передаю, передай, новый мастер, сменить мастера, смена мастера, hand over",
    role=Role.MASTER,
)
def handover(request: Request) -> Reading:
    ctx = request.ctx
    person, _ = _one_person(request, "handover")
    if person is None:
        return handover_menu(ctx)
    # "Передай привет Ане" gives away no campaign.
    if words("regards") & set(tokens(request.arguments.partition(",")[0])):
        button = ctx.button("hand-over-yes", f"handover #{person.id}")
        raise asides.offering(ctx, ctx.say("handover-unclear", name=person.name), buttons=[button])
    return HandOver(person=person.id)
