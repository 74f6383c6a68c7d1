"""Views of a Lord's picks, stand in battle and tactical task."""

from collections import Counter
from collections.abc import Iterable

from bot.chat.message import Button, Message, capital, folded, grid, message, title
from bot.views.army.bestiary import trait_line
from bot.views.army.roster import figures
from bot.views.audience import event_view
from bot.views.context import ViewContext
from bot.views.menus import paged
from engine.battle.setup.muster import FRONT, REAR
from engine.campaign.army import upkeep
from engine.campaign.army.mounts import is_mount
from engine.campaign.army.needs import Feud
from engine.campaign.lords.sheet import Picked, TaskCancelled
from engine.campaign.state import Offer, Stand, Task, tally
from engine.campaign.war import mustering
from engine.effects.effect import split_trait
from engine.motivation import Seat

_SWAPS = (mustering.HP, mustering.ARMOR)
_OWN = "+"
"""In the menu, a trait that is yet to be invented."""
WEAPONS = ("sword", "club", "spear", "bow")


def _pick(ctx: ViewContext, pick: str, times: int = 1) -> str:
    numbers = ctx.rules.campaign
    if pick not in _SWAPS:
        return ctx.effect(pick)
    return ctx.say(
        f"pick-{pick}", amount=times * (numbers.pick_hp if pick == mustering.HP else numbers.pick_armor)
    )


def armament(ctx: ViewContext, seat: Seat) -> str:
    return f"{body(ctx, seat)} · {_stand(ctx, mustering.stand_of(ctx.campaign.lords[seat], ctx.rules))}"


def body(ctx: ViewContext, seat: Seat) -> str:
    seats = list(dict.fromkeys([*ctx.known_defenders(), seat]))
    lord = upkeep.as_they_fight(ctx.campaign, ctx.rules, seats)[seat]
    return ctx.say("lord-body", figures=figures(ctx, [lord]), dice=lord.kit.vigour(lord.level)[1])


def _picks_lines(ctx: ViewContext, seat: Seat) -> list[str]:
    picks, most = ctx.campaign.lords[seat].picks, ctx.rules.campaign.lord_picks
    named = ", ".join(_pick(ctx, pick, times) for pick, times in Counter(picks).items())
    return [
        ctx.say("picks", seat=ctx.seat(seat), picks=named, taken=len(picks), most=most),
        body(ctx, seat),
    ]


def picks_menu(ctx: ViewContext, seat: Seat, page: int) -> Message:
    lord, say = ctx.campaign.lords[seat], ctx.say
    reset = ctx.button("picks-reset", f"traits {seat} reset") if lord.picks and not lord.has_fought else None
    if len(lord.picks) >= ctx.rules.campaign.lord_picks:
        return message(
            *_picks_lines(ctx, seat),
            *(folded(trait_line(ctx, trait)) for trait in mustering.traits_of(lord)),
            say("picks-fixed" if lord.has_fought else "picks-open"),
            rows=[[reset, ctx.button("back", "turn")]],
            menu_of=ctx.reader_id,
        )
    taken = {split_trait(pick)[0] for pick in lord.picks}
    taken |= {id for id, project in ctx.campaign.projects.in_force.items() if project.seat != seat}
    taken.update(ctx.rules.pack.traits)
    keys = [*_SWAPS, _OWN, *(key for key in ctx.rules.traits if key not in taken)]

    def button(key: str) -> Button:
        if key == _OWN:
            return ctx.button("own-trait", "revise new.trait write")
        return ctx.labelled(capital(_pick(ctx, key)), f"traits {seat} {key}")

    shown, rows = paged(ctx, keys, page, f"traits {seat}", button, "turn")
    return message(
        *_picks_lines(ctx, seat),
        say("picks-open"),
        "",
        *(trait_line(ctx, key) for key in shown if key not in (*_SWAPS, _OWN)),
        rows=rows,
        menu_of=ctx.reader_id,
    )


def feud_lines(ctx: ViewContext, feuds: Iterable[Feud]) -> list[str]:
    return [
        ctx.say(
            "feud",
            hater=ctx.seat(Seat(feud.lord)) if feud.lord else ctx.species(feud.hater),
            hated=ctx.species(feud.hated),
            effect=capital(ctx.effect(feud.effect)),
        )
        for feud in feuds
    ]


@event_view(Picked)
def picked(ctx: ViewContext, event: Picked) -> Message:
    full = len(event.picks) >= ctx.rules.campaign.lord_picks
    return message(
        *_picks_lines(ctx, event.seat),
        *feud_lines(ctx, event.feuds),
        rows=[[ctx.button("traits" if full else "picks-more", f"traits {event.seat} page 1")]],
    )


def _stand(ctx: ViewContext, stand: Stand) -> str:
    text = ctx.say("stand", weapon=ctx.weapon(stand.weapon), rank=stand.rank)
    if carrier := mustering.ridden_lord(stand, ctx.rules):
        return ctx.say("stand-mounted", stand=ctx.weapon(stand.weapon), mount=ctx.seat(carrier))
    return ctx.say("stand-mounted", stand=text, mount=ctx.species(stand.rides)) if stand.rides else text


def describe_task(ctx: ViewContext, seat: Seat, task: Task | None) -> str:
    if task is None:
        return ctx.say("strategy-none")
    if not ctx.may_know(seat, task):
        return ctx.say("strategy-secret")
    if task.kind in ("crawl", "underground", "crawled", "rewarded"):
        return ctx.say(f"task-{task.kind}")
    if task.kind == "venture":
        return ctx.say("task-venture", number=task.number)
    if isinstance(offer := ctx.campaign.outing(task), Offer):
        return ctx.say("task-mission", name=ctx.text(ctx.rules.missions[offer.mission].name))
    return ctx.say("task-fight", stand=_stand(ctx, mustering.stand_of(ctx.campaign.lords[seat], ctx.rules)))


def armed_receipt(ctx: ViewContext, seat: Seat) -> Message:
    """The receipt for a weapon and a place, to a Lord who has no task."""
    stand = mustering.stand_of(ctx.campaign.lords[seat], ctx.rules)
    return message(
        ctx.say("armed", seat=ctx.seat(seat), stand=_stand(ctx, stand)),
        rows=[[ctx.button("fight", "fight"), ctx.button("stand", "weapon")]],
    )


def stand_menu(ctx: ViewContext, seat: Seat, *, keeps_task: bool) -> Message:
    away = keeps_task or ctx.campaign.outing(ctx.campaign.lords[seat].task)
    rules, order = ctx.rules, f"{'weapon' if away else 'fight'} {seat}"
    stand = mustering.stand_of(ctx.campaign.lords[seat], rules)
    weapons = [
        ctx.labelled(capital(ctx.weapon(key)), f"{order} {key}") for key in WEAPONS if key != stand.weapon
    ]
    ranks = [
        ctx.button("rank", f"{order} rank {rank}", rank=rank)
        for rank in range(FRONT, REAR)
        if rank != stand.rank
    ]
    mounts = [
        ctx.button("ride", f"{order} {key}", mount=ctx.species(key))
        for key in tally(ctx.campaign.army)
        if is_mount(rules, key) and key != stand.rides
    ]
    mounts += [
        ctx.button("ride", f"{order} riding {other}", mount=ctx.seat(other))
        for other in ctx.campaign.seated()
        if other != stand.rides and mustering.can_be_ridden(ctx.campaign, rules, other)
    ]
    if mustering.can_be_ridden(ctx.campaign, rules, seat):
        mounts = []
    return message(
        title(f"{ctx.seat(seat)}: {_stand(ctx, stand)}"),
        ctx.say("stand-menu"),
        rows=[
            weapons,
            ranks,
            [*mounts[:2], ctx.button("afoot", f"{order} afoot") if stand.rides else None],
            [ctx.button("back", "turn")],
        ],
        menu_of=ctx.reader_id,
    )


def _stand_warning(ctx: ViewContext, seat: Seat) -> str | None:
    stand = mustering.stand_of(ctx.campaign.lords[seat], ctx.rules)
    if carrier := mustering.ridden_lord(stand, ctx.rules):
        return ctx.say("stand-on-lord", seat=ctx.seat(carrier))
    if stand.rank == REAR:
        return ctx.say("stand-in-rear")
    if stand.rank > ctx.rules.battle.reach[ctx.rules.weapons[stand.weapon].reach] and not stand.rides:
        return ctx.say("stand-out-of-reach", weapon=ctx.weapon(stand.weapon), rank=stand.rank)
    return None


def fight_receipt(ctx: ViewContext, seat: Seat) -> Message:
    say, spare = ctx.say, ctx.rules.campaign.lord_picks - len(ctx.campaign.lords[seat].picks)
    in_rear = mustering.stand_of(ctx.campaign.lords[seat], ctx.rules).rank == REAR
    outcome = "fight-outcome" if ctx.campaign.raid else "fight-no-raid"
    return message(
        body(ctx, seat),
        _stand_warning(ctx, seat),
        None if in_rear else say(outcome, xp=ctx.rules.campaign.victory_xp),
        say("picks-spare", count=spare) if spare else None,
        rows=grid(
            [
                ctx.button("traits", f"traits {seat} page 1") if spare else None,
                ctx.button("stand", f"fight some {seat}"),
                ctx.button("act-plan", f"act {seat} #0"),
                ctx.button("pauses", "rounds"),
                ctx.button("odds", "odds") if ctx.campaign.raid else None,
            ]
        ),
    )


@event_view(TaskCancelled)
def task_cancelled(ctx: ViewContext, event: TaskCancelled) -> Message:
    order = describe_task(ctx, event.seat, event.task)
    return message(ctx.say("strategy-cancelled", seat=ctx.seat(event.seat), order=order))
