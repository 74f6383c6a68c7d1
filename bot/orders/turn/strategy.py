"""Orders about a Lord's seat and turn: joining, training, drilling, cancelling and being ready."""

from bot.chat.message import grid, message
from bot.orders.arguments import common, creatures
from bot.orders.arguments.named import named_seats
from bot.orders.order import Asking, Impact, Request, order
from bot.orders.readings import Reading
from bot.orders.war.wording import our_species
from bot.parsing import names
from bot.parsing.scanner import Scanned, named_seat, one, scan, values
from bot.parsing.text import stem, words
from bot.views.army.hiring import take_back_menu
from bot.views.general.next_step import idle_seats, join_buttons
from bot.views.turn.posts import move_menu
from bot.views.turn.status import orders_view, turn_card
from bot.views.turn.strategy import cancel_menu, last_and_idle, unordered
from engine.campaign.command import Role
from engine.campaign.lords import training
from engine.campaign.lords.seats import Join, Leave
from engine.campaign.lords.sheet import CancelTask
from engine.campaign.state import tally
from engine.campaign.turn.closing import MarkReady, awaits_master
from engine.campaign.turn.strategy import CancelStrategy, Drill, Train
from engine.campaign.war.pauses import Act
from engine.motivation import Seat
from engine.refusal import Refusal

_TURN_WORDS = ("ход", "ходу", "к", "на", "этот", "все", "turn", "this", "for", "all")
_SELF_WORDS = ("себя", "сам", "сама", "самого", "саму", "лорда", "за", "myself", "self", "as", "lord")
_EVERY_SEAT = {"всем", "всеми", "обоим", "обоих", "оба", "обоими", "both"}
_MINION_STEMS = frozenset(
    map(stem, ("миньонов", "армию", "войска", "всех", "существ", "minions", "army", "troops", "all"))
)


@order("turn", "ход", "меню, что делать, что дальше, menu, what now, what next", impact=Impact.LOOKS)
def turn(request: Request) -> Reading:
    """With a text it is a post, which `routing.posts` reads. A post's buttons add `some` and the move."""
    if request.choosing and request.chosen in ("strategy", "task") and request.ctx.seats:
        return move_menu(request.ctx, request.chosen)
    return turn_card(request.ctx)


@order("join", "играть", "играю, сыграю, вступить, присоединиться, сесть, занять, play, sit", timeless=True)
def join(request: Request) -> Reading:
    ctx = request.ctx
    said = request.words("за", "место", "как", "as", "seat")
    seats = common.take_seats(request.ctx, said)
    if seats and said:
        raise common.not_understood(request, said, f"join {seats[0]}")
    if seats[1:]:
        raise common.all_at_once(request, [f"join {seat}" for seat in seats])
    if seats:
        return Join(seat=seats[0])
    if not (buttons := join_buttons(ctx)):
        raise Refusal("no-free-seats")
    return message(
        ctx.say("unknown-seat", text=" ".join(said)[:40]) if said else None,
        ctx.say("join-menu"),
        rows=grid(buttons),
        question=ctx.question("join {}"),
        menu_of=ctx.reader_id,
    )


@order("leave", "выйти", "выхожу, покинуть игру, покинуть, quit", role=Role.LORD, guided=False)
def leave(request: Request) -> Reading:
    said = request.words("из", "игры", "игру", "за", "место", "game", "seat")
    seat = common.take_seat(request.ctx, said)
    if said:
        raise common.not_understood(request, said)
    return Leave(seat=common.own_seat(request, seat, bool))


@order(
    "train",
    "тренировка",
    "тренироваться, тренируюсь, тренируемся, тренировать, тренирую, тренируй, потренироваться, потренируюсь, "
    "потренировать, тренировался, тренировалась, трен, треня, качаться, качаюсь, "
    "прокачка, прокачаться, practise, practice",
    role=Role.LORD,
)
def train(request: Request) -> Reading:
    said = request.words(*_SELF_WORDS, "ход", "этот", "на", "в", "этом", "ходу", "this", "turn")
    seats = common.take_seats(request.ctx, said)
    if said and set(said) <= _EVERY_SEAT and request.ctx.seats[1:]:
        seats, said = request.ctx.seats, []
    if said:
        return _drill(request)
    if seats[1:]:
        raise common.all_at_once(request, [f"train {seat}" for seat in seats])
    named = seats[0] if seats else None
    return Train(seat=common.own_seat(request, named, idle_seats(request.ctx).__contains__))


@order("drill", "обучить", "обучаю, обучать, обучение, учить, учу, муштра, муштровать, teach", role=Role.LORD)
def drill(request: Request) -> Reading:
    return _drill(request)


def _drill(request: Request) -> Reading:
    campaign, rules = request.ctx.campaign, request.ctx.rules
    said = [word for word in request.words("за", "as", "своих", "моих") if stem(word) not in _MINION_STEMS]
    seat = common.take_seat(request.ctx, said)
    pupils: tuple[str, ...] = ()
    marks = scan(" ".join(said), ["kinds"], {"species": names.creatures(rules)})
    if values(marks, "kind") and {mark.kind for mark in marks} <= {"kind", "species", "break"}:
        pupils = tuple(dict.fromkeys(key for mark in marks for key in _named_by(request, mark)))
    elif said:
        found = creatures.listed(request, " ".join(said))
        creatures.own_up(request, found)
        pupils = tuple(dict.fromkeys(item.species for item in found.items))
    rest = ", ".join(pupils) or "minions"
    seat = common.own_seat(request, seat, lambda each: any(training.pupils(campaign, rules, each)), rest)
    return Drill(seat=seat, pupils=pupils)


def _named_by(request: Request, mark: Scanned) -> list[str]:
    """The species that a word such as "нежить" or "крыс" stands for."""
    if mark.kind != "kind":
        return [mark.value] * (mark.kind == "species")
    if ours := our_species(request, mark):
        return ours
    raise Refusal("none-of-group", text=mark.said)


@order("orders", "приказы", "кто готов, кого ждём", impact=Impact.LOOKS)
def orders(request: Request) -> Reading:
    return orders_view(request.ctx)


@order("cancel", "отмена", "отменить, отменяю, отмени", role=Role.LORD)
def cancel(request: Request) -> Reading:
    ctx, lords = request.ctx, request.ctx.campaign.lords
    found = common.marks(request, ["cancel"], seat=named_seats(ctx), species=names.creatures(ctx.rules))
    what = one(found, "what")
    if what == "ready":
        return MarkReady(ready=False)
    if what == "hire" or values(found, "species"):
        return _take_back_hire(request, values(found, "species"))
    common.only(request, found, "what", "seat", "all")

    def given(seat: Seat) -> list[str]:
        saved = {"strategy": lords[seat].strategy, "extra": lords[seat].extra, "task": lords[seat].task}
        return [kind for kind, order in saved.items() if order and what in (None, kind)]

    everything = [f"cancel {kind} {seat}" for seat in ctx.seats for kind in given(seat)]
    if values(found, "all") and not values(found, "seat") and everything[1:]:
        raise common.all_at_once(request, everything)
    named = named_seat(found) or (None if any(map(given, ctx.seats)) else ctx.seats[0])
    seat = common.own_seat(request, named, given, what or "")
    if len(given(seat)) > 1:
        return cancel_menu(ctx, seat)
    if what == "task" or given(seat) == ["task"]:
        return CancelTask(seat=seat)
    return CancelStrategy(seat=seat, extra=what == "extra")


def _take_back_hire(request: Request, species: list[str]) -> Reading:
    """A hire is no saved order, but letting this turn's recruits go returns all that they cost."""
    ctx, campaign = request.ctx, request.ctx.campaign
    recruits = tally(
        each
        for each in campaign.army
        if each.hired_by in ctx.seats
        and each.hired_turn == campaign.turn
        and each.species in (species or [each.species])
    )
    if not recruits:
        raise Refusal("no-recruits")
    return take_back_menu(ctx, recruits)


@order(
    "ready",
    "готов",
    "готова, готово, готовы, пас, done, pass",
    role=Role.LORD,
    answer="orders",
    opposite="unready",
    guided=False,
)
def ready(request: Request) -> Reading:
    said = request.words(*_TURN_WORDS)
    common.take_seat(request.ctx, said)
    if not set(said) <= words("regardless"):
        raise common.not_understood(request, said)
    campaign = request.ctx.campaign
    if campaign.battle:
        return Act()
    # The others are warned in their receipt. The last one's would come after the close.
    is_last = [it.id for it in campaign.unready()] == [request.ctx.reader_id]
    closes = is_last and campaign.state == "running" and not awaits_master(campaign)
    if closes and not said and unordered(request.ctx):
        raise Asking(last_and_idle(request.ctx))
    return MarkReady()


@order("unready", "неготов", "неготова, передумал, передумала", role=Role.LORD)
def unready(request: Request) -> Reading:
    common.nothing_more(request)
    return MarkReady(ready=False)
