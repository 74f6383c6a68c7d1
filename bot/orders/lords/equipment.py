"""The /fight and /weapon orders: a Lord's weapon, rank and mount in battle."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from bot.orders.arguments import common
from bot.orders.order import Asking, Request, order
from bot.orders.readings import Reading
from bot.orders.war import actions, wording
from bot.parsing import names
from bot.parsing.scanner import Scanned, first, named_seat, one, rank_in, scan, values
from bot.parsing.text import words
from bot.views.lords.sheet import stand_menu
from bot.views.war.commanding import in_person, weapon_menu
from engine.battle.setup.muster import FRONT, LAST_LINE
from engine.campaign.army.mounts import is_mount
from engine.campaign.command import Role
from engine.campaign.lords.sheet import Fight
from engine.campaign.state import Engagement, Stand
from engine.campaign.war import mustering
from engine.campaign.war.commanding import Rearm
from engine.campaign.war.pauses import Act, present
from engine.refusal import Refusal


@order(
    "fight",
    "сражаться",
    "сражаюсь, сражусь, сразиться, драться, дерусь, биться, воевать, воюю, в бой, иду в бой, "
    "повоюю, подерусь, сражался, сражалась, battle, defend",
    role=Role.LORD,
    opposite="cancel",
)
def fight(request: Request) -> Reading:
    return _strike_now(request) or wording.offering_the_rest(request, partial(_stand, keeps_task=False))


def _strike_now(request: Request) -> Act | None:
    """While a battle waits for this Lord, "/бить жреца" is their action in it, not the next turn's task."""
    paused = request.ctx.campaign.battle
    if request.choosing or not (
        paused and request.catalogue and set(request.ctx.seats) & set(paused.awaited)
    ):
        return None
    found = scan(request.arguments, ("conduct",), {"species": names.creatures(request.ctx.rules)})
    if not values(found, "species", "aim") or any(
        is_mount(request.ctx.rules, it) for it in values(found, "species")
    ):
        return None
    act = next(each for each in request.catalogue if each.name == "act")
    try:
        action = act.read(replace(request, order=act, arguments=f"attack {request.arguments}"))
    except Asking:
        return None
    return action if isinstance(action, Act) else None


@order("weapon", "оружие", "вооружиться, снаряжение, arm", role=Role.LORD)
def weapon(request: Request) -> Reading:
    request = request if request.words() else replace(request, arguments="some")
    return wording.offering_the_rest(request, partial(_stand, keeps_task=True))


def _stand(request: Request, *, keeps_task: bool) -> Reading:
    ctx, rules = request.ctx, request.ctx.rules
    found = wording.read_words(
        request,
        ("fight", "ranks"),
        request.chosen,
        weapon=names.lexicon_of(names.arms(rules)),
        seat=names.seats(),
        species=names.creatures(rules),
    )
    found, lords = _with_lords(request, found), ctx.campaign.lords
    actions.require_pause(request, found)
    if keeps_task and (saved := ctx.campaign.battle):
        named = named_seat(found)
        if {*([named] if named else ctx.seats)} & {*present(saved)}:
            return _rearm(request, saved, found)
    seat = common.own_seat(
        request,
        named_seat(found),
        lambda s: bool(lords[s].task) == keeps_task,
        request.arguments,
    )
    if request.choosing:
        return stand_menu(ctx, seat, keeps_task=keeps_task)
    before = mustering.stand_of(lords[seat], rules)
    found = _with_rank(request, _without_foes(request, _without_old_weapon(request, found, before)))
    if first(found, "afoot") is not None:  # "слезаю с мага"
        found = [mark for mark in found if mark.value != before.rides]
    species, carrier = one(found, "species"), one(found, "carrier")
    if species and not is_mount(rules, species):
        raise Refusal("not-a-mount", species=species)
    if len(mounts := [mark.said for mark in found if mark.kind in ("species", "carrier", "afoot")]) > 1:
        raise Refusal("one-of", text=", ".join(mounts))
    if not mounts and any(mark.said in words("astride") for mark in found):
        return stand_menu(ctx, seat, keeps_task=keeps_task)
    stand = Stand(
        weapon=one(found, "weapon") or before.weapon,
        rank=rank_in(found) or before.rank,
        rides=species or carrier or (None if mounts else mustering.kept_mount(ctx.campaign, rules, seat)),
    )
    return Fight(seat=seat, stand=stand, keeps_task=keeps_task)


def _rearm(request: Request, saved: Engagement, found: list[Scanned]) -> Reading:
    """In a pause only the weapon changes at once. A rank takes a step, and a mount cannot be changed."""
    ctx, seat = request.ctx, actions.seat_in_battle(request, saved, named_seat(found))
    lord, before = in_person(ctx, seat), mustering.stand_of(ctx.campaign.lords[seat], ctx.rules)
    found = [mark for mark in _without_old_weapon(request, found, before) if mark.kind != "hash"]
    if rank_in(found) not in (None, lord.rank) or values(found, "back", "species", "carrier", "afoot"):
        raise Refusal("place-is-fixed")
    weapon = one(found, "weapon")
    return Rearm(seat=seat, weapon=weapon) if weapon and not request.choosing else weapon_menu(ctx, lord)


def _with_lords(request: Request, found: list[Scanned]) -> list[Scanned]:
    """Makes a Lord after "верхом на" the mount. There and after "за", "маг" never means a staff."""
    marks = []
    for before, mark in zip([None, *found], found, strict=False):
        role = before.kind if before else None
        seats = names.seats().exactly(mark.said.split()) if role in ("ride", "as", "afoot") else ()
        if seats and not (mark.kind == "species" and before and before.said not in words("astride")):
            mark = Scanned("seat", seats[0], mark.said)
        if mark.kind == "seat" and role in ("ride", "afoot"):
            mark = mark._replace(kind="carrier")
        elif mark.kind == "seat" and role != "as" and not names.seats().as_written([mark.said]):
            # "Против жрецов" are enemies, and "вместе с Верой" is not an order for her.
            mark = wording.as_species(request, mark)
            if mark.kind == "seat" and mark.value not in request.ctx.seats:
                raise wording.stop_at(request, [mark])
        marks.append(mark)
    return marks


def _without_old_weapon(request: Request, found: list[Scanned], before: Stand) -> list[Scanned]:
    """Leaves only the new one of "лук вместо меча" and "меняю меч на лук"."""
    weapons = [mark for mark in found if mark.kind == "weapon"]
    if len(weapons) != 2:
        if instead := [mark for mark in found if mark.kind == "instead"]:
            raise wording.stop_at(request, instead)
        return found
    leads = {after: mark.kind for mark, after in pairwise(found)}
    old = next((it for it in weapons if leads.get(it) == "instead"), None)
    old = old or (weapons[0] if leads.get(weapons[1]) == "ride" else None)
    return [mark for mark in found if not (mark is old and mark.value == before.weapon)]


def _with_rank(request: Request, found: list[Scanned]) -> list[Scanned]:
    """Puts a rank in the place of "сзади", unless the order gives one, and of "за скелетами"."""
    ctx, marks = request.ctx, []
    for before, mark in zip([None, *found], found, strict=False):
        if mark.kind == "species" and before and before.kind in ("as", "back"):
            ranks = mustering.ranks_of(ctx.campaign, ctx.rules, ctx.known_defenders(), mark.value)
            mark = Scanned("place", str(min(max(ranks) + 1, LAST_LINE)), mark.said)
        marks.append(mark)
    if first(marks, "back") is not None and rank_in(marks) in (None, FRONT):
        rank = wording.last_rank(request) if "last" in values(marks, "back") else FRONT + 1
        marks.append(Scanned("place", str(rank), ""))
    return marks


def _without_foes(request: Request, found: list[Scanned]) -> list[Scanned]:
    """In "сражаться с ополченцами" the species is the enemy, and no mount."""
    ctx = request.ctx
    raiders = {band.species for wave in ctx.known_raid() for band in wave.bands}
    ours = {each.species for each in ctx.campaign.army}
    return [
        mark
        for before, mark in zip([None, *found], found, strict=False)
        if mark.kind != "species"
        or (before and before.kind == "ride" and before.said in words("astride"))
        or (before and before.kind == "ride" and is_mount(ctx.rules, mark.value))
        or mark.value in ours
        or (mark.value not in raiders and ctx.rules.creatures[mark.value].role == "minion")
    ]
