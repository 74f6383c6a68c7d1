"""A Lord in battle: with what, where, and on whom."""

from dataclasses import replace

from bot.orders.arguments import common
from bot.orders.order import Request, order
from bot.orders.readings import Reading
from bot.parsing import names
from bot.parsing.scanner import Scanned, first, named_seat, one, rank_in
from bot.views.lords.sheet import stand_menu
from engine.campaign.army.mounts import is_mount
from engine.campaign.command import Role
from engine.campaign.lords.sheet import Fight
from engine.campaign.state import Stand
from engine.campaign.war import mustering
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
    return _stand(request, keeps_task=False)


@order("weapon", "оружие", "вооружиться, снаряжение, arm", role=Role.LORD)
def weapon(request: Request) -> Reading:
    return _stand(request if request.words() else replace(request, arguments="some"), keeps_task=True)


def _stand(request: Request, *, keeps_task: bool) -> Reading:
    ctx, rules = request.ctx, request.ctx.rules
    found = common.marks(
        request,
        ("fight", "ranks"),
        request.chosen,
        weapon=names.lexicon_of(names.arms(rules)),
        seat=names.seats(),
        species=names.creatures(rules),
    )
    lords = ctx.campaign.lords
    seat = common.own_seat(
        request,
        named_seat(found),
        lambda s: bool(lords[s].task) == keeps_task,
        request.arguments,
    )
    if request.choosing:
        return stand_menu(ctx, seat)
    found = _without_foes(request, found)
    before, mount = mustering.stand_of(lords[seat], rules), one(found, "species")
    if mount and not is_mount(rules, mount):
        raise Refusal("not-a-mount", species=mount)
    has_mount = any(each.species == before.rides for each in ctx.campaign.army)
    stand = Stand(
        weapon=one(found, "weapon") or before.weapon,
        rank=rank_in(found) or before.rank,
        rides=mount or (before.rides if has_mount and first(found, "afoot") is None else None),
    )
    return Fight(seat=seat, stand=stand, keeps_task=keeps_task)


def _without_foes(request: Request, found: list[Scanned]) -> list[Scanned]:
    """In "сражаться с ополченцами" the species is the enemy, and no mount."""
    ctx = request.ctx
    raiders = {band.species for wave in ctx.known_raid() for band in wave.bands}
    ours = {each.species for each in ctx.campaign.army}
    return [
        mark
        for before, mark in zip([None, *found], found, strict=False)
        if mark.kind != "species"
        or (before and before.kind == "ride")
        or mark.value in ours
        or (mark.value not in raiders and ctx.rules.creatures[mark.value].role == "minion")
    ]
