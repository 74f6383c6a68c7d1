"""The master's desk: what waits, edits, undoing, and who plays."""

from bot.orders.arguments import common, people
from bot.orders.order import Impact, Request, order
from bot.orders.readings import Reading, Undo
from bot.parsing import names, numbers
from bot.parsing.scanner import first, one
from bot.parsing.text import words
from bot.views.lords.roles import deputies_menu, handover_menu, seats_menu, successor_menu
from bot.views.master import desk as views
from bot.views.master import edits as menus
from bot.views.master.undo import undo_menu
from engine.campaign.command import Role
from engine.campaign.lords.roles import HandOver, Replace, SetDeputy
from engine.campaign.master.edits import OF_A_LORD, OF_A_SPECIES, Edit
from engine.campaign.projects.notes import MasterNoted
from engine.motivation import Seat
from engine.people import Player
from engine.refusal import Refusal

_GLUE = (
    "на",
    "вместо",
    "место",
    "игрока",
    "игру",
    "кампанию",
    "ведение",
    "with",
    "by",
    "to",
    "player",
    "over",
)


@order("queue", "очередь", "стол, дела, desk", role=Role.MASTER, impact=Impact.LOOKS)
def queue(request: Request) -> Reading:
    # A master whom the bot cannot reach in private has had no word of these.
    turn = request.ctx.campaign.turn
    notes = [note for each in (turn - 1, turn) for note in request.lookups.events(each, MasterNoted)]
    return views.desk_view(request.ctx, list({note.effect: note for note in notes}.values()))


@order("undo", "откат", "откатить, откати, rollback", role=Role.MASTER, impact=Impact.ADDS)
def undo(request: Request) -> Reading:
    """Typed, it acts at once. The desk's button adds `some`, and first says what would be undone."""
    last = request.lookups.undoable()
    if request.arguments == "some" and last:
        return undo_menu(request.ctx, last.turn if last.closes else None, last.act)
    common.nothing_more(request, "some", "ход", "закрытие", "последний", "последнее", "last", "close", "turn")
    return Undo()


@order(
    "edit",
    "правка",
    "исправить, поправить, изменить, set",
    role=Role.MASTER,
    impact=Impact.ADDS,
    own_words="after colon",
)
def edit(request: Request) -> Reading:
    ctx, campaign = request.ctx, request.ctx.campaign
    spec, _, reason = request.chosen.partition(":")
    spec, page = common.without_page(spec)
    seated = {seat: player.name for seat, player in campaign.seated().items()}
    found = common.marks(
        request,
        ["edit"],
        spec,
        seat=names.seats(),
        species=names.creatures(ctx.rules),
        player=people.by_seat(seated),
    )
    what, species = one(found, "what"), one(found, "species")
    named = one(found, "seat") or one(found, "player")
    seat, number = Seat(named) if named else None, one(found, "number")
    what = "minion_level" if what == "level" and species else what or ("army" if species else None)
    if what is None:
        return menus.what_menu(ctx, seat)
    if what == "lord" or (what in OF_A_LORD and not seat) or (what in OF_A_SPECIES and not species):
        return menus.whose_menu(ctx, what, page)
    number = number or first(found, "value") or ("1" if what == "unlocked" and not request.choosing else None)
    target = f"{what} {seat if what in OF_A_LORD else species if what in OF_A_SPECIES else ''}".strip()
    if number is None:
        return menus.value_menu(ctx, what, seat, species, target)
    if not reason.strip():
        return menus.reason_menu(ctx, f"{target} {number}")
    fields = {
        "what": what,
        "seat": seat if what in OF_A_LORD else None,
        "species": species if what in OF_A_SPECIES else None,
    }
    return Edit.model_validate(
        fields | {"value": numbers.whole(number), "relative": number[0] in "+-", "reason": reason.strip()}
    )


def _person(request: Request, said: list[str]) -> Player:
    player = people.take_person(said, request.ctx.campaign.known())
    if player is None or said:
        raise Refusal("unknown-person", text=" ".join(said))
    return player


@order("replace", "заменить", "замена, замени, сместить, kick", role=Role.MASTER)
def replace_(request: Request) -> Reading:
    ctx, said = request.ctx, request.words("some", *_GLUE)
    if not said:
        return seats_menu(ctx)
    for length in range(1, len(said) + 1):
        head = said[:length]
        if (seats := people.take_seats(request, head)) and not head:
            break
    else:
        raise Refusal("unknown-person", text=" ".join(said))
    rest = said[length:]
    if request.choosing:
        return successor_menu(ctx, seats[0])
    nobody = not rest or rest[0].startswith(("регент", "regent"))
    return Replace(seat=seats[0], successor=None if nobody else _person(request, rest).id)


@order("comaster", "соведущий", "сомастер, помощник, co master, deputy", role=Role.MASTER)
def comaster(request: Request) -> Reading:
    said = request.words(*_GLUE, "назначить", "добавить", "add")
    if not said:
        return deputies_menu(request.ctx)
    rest = [word for word in said if word not in words("no") and word != "remove"]
    return SetDeputy(serving=rest == said, person=_person(request, rest).id)


@order("handover", "передать", "передаю, hand over", role=Role.MASTER)
def handover(request: Request) -> Reading:
    said = request.words(*_GLUE)
    return HandOver(person=_person(request, said).id) if said else handover_menu(request.ctx)
