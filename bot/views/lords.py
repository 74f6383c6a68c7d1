"""A Lord in person: their picks, and how they go to battle."""

from collections import Counter
from collections.abc import Iterable

from bot.views.bestiary import trait_line
from bot.views.menus import paged
from bot.views.message import Button, Message, folded, grid, message, title
from bot.views.scene import Scene, capital
from bot.views.telling import tells
from engine.battle.muster import FRONT, REAR
from engine.campaign import mustering, upkeep
from engine.campaign.lords import Picked, TaskCancelled
from engine.campaign.mounts import is_mount
from engine.campaign.state import Offer, Stand, Task, tally
from engine.effects.effect import split_trait
from engine.effects.roster import Feud
from engine.motivation import Seat

_SWAPS = (mustering.HP, mustering.ARMOR)
_OWN = "+"
"""In the menu, a trait that is yet to be invented."""
_WEAPONS = ("sword", "club", "spear", "bow")


def _pick(scene: Scene, pick: str, times: int = 1) -> str:
    numbers = scene.rules.campaign
    if pick not in _SWAPS:
        return scene.effect(pick)
    return scene.say(
        f"pick-{pick}", amount=times * (numbers.pick_hp if pick == mustering.HP else numbers.pick_armor)
    )


def armament(scene: Scene, seat: Seat) -> str:
    return (
        f"{body(scene, seat)} · {_stand(scene, mustering.stand_of(scene.campaign.lords[seat], scene.rules))}"
    )


def body(scene: Scene, seat: Seat) -> str:
    lord = mustering.lord_combatant(scene.campaign, scene.rules, seat)
    species = scene.rules.creatures[lord.species]
    return scene.say(
        "lord-body",
        hp=species.max_hp(lord.level) + lord.hp_bonus,
        armor=upkeep.armours(scene.campaign, scene.rules, ()).get(seat, species.armor) + lord.armor_bonus,
        dice=species.daily_dice(lord.level),
    )


def _picks_lines(scene: Scene, seat: Seat) -> list[str]:
    picks, most = scene.campaign.lords[seat].picks, scene.rules.campaign.lord_picks
    named = ", ".join(_pick(scene, pick, times) for pick, times in Counter(picks).items())
    return [
        scene.say("picks", seat=scene.seat(seat), picks=named, taken=len(picks), most=most),
        body(scene, seat),
    ]


def picks_menu(scene: Scene, seat: Seat, page: int) -> Message:
    lord, say = scene.campaign.lords[seat], scene.say
    reset = (
        scene.button("picks-reset", f"traits {seat} reset") if lord.picks and not lord.has_fought else None
    )
    if len(lord.picks) >= scene.rules.campaign.lord_picks:
        return message(
            *_picks_lines(scene, seat),
            *(folded(trait_line(scene, trait)) for trait in mustering.traits_of(lord)),
            say("picks-fixed" if lord.has_fought else "picks-open"),
            rows=[[reset, scene.button("back", "turn")]],
            menu_of=scene.reader_id,
        )
    taken = {split_trait(pick)[0] for pick in lord.picks}
    taken |= {id for id, project in scene.campaign.projects.in_force.items() if project.seat != seat}
    keys = [*_SWAPS, _OWN, *(key for key in scene.rules.traits if key not in taken)]

    def button(key: str) -> Button:
        if key == _OWN:
            return scene.button("own-trait", "revise new.trait write")
        return scene.labelled(capital(_pick(scene, key)), f"traits {seat} {key}")

    shown, rows = paged(scene, keys, page, f"traits {seat}", button, "turn")
    return message(
        *_picks_lines(scene, seat),
        say("picks-open"),
        "",
        *(trait_line(scene, key) for key in shown if key not in (*_SWAPS, _OWN)),
        rows=rows,
        menu_of=scene.reader_id,
    )


def feud_lines(scene: Scene, feuds: Iterable[Feud]) -> list[str]:
    return [
        scene.say(
            "feud",
            hater=scene.seat(Seat(feud.lord)) if feud.lord else scene.species(feud.hater),
            hated=scene.species(feud.hated),
            effect=capital(scene.effect(feud.effect)),
        )
        for feud in feuds
    ]


@tells(Picked)
def picked(scene: Scene, event: Picked) -> Message:
    full = len(event.picks) >= scene.rules.campaign.lord_picks
    return message(
        *_picks_lines(scene, event.seat),
        *feud_lines(scene, event.feuds),
        rows=[[scene.button("traits" if full else "picks-more", f"traits {event.seat} page 1")]],
    )


def _stand(scene: Scene, stand: Stand) -> str:
    text = scene.say("stand", weapon=scene.weapon(stand.weapon), rank=stand.rank)
    return scene.say("stand-mounted", stand=text, mount=scene.species(stand.rides)) if stand.rides else text


def describe_task(scene: Scene, seat: Seat, task: Task | None) -> str:
    if task is None:
        return scene.say("strategy-none")
    if not scene.may_know(seat, task):
        return scene.say("strategy-secret")
    if task.kind in ("crawl", "underground", "crawled"):
        return scene.say(f"task-{task.kind}")
    if task.kind == "venture":
        return scene.say("task-venture", number=task.number)
    if isinstance(offer := scene.campaign.outing(task), Offer):
        return scene.say("task-mission", name=scene.text(scene.rules.missions[offer.mission].name))
    return scene.say(
        "task-fight", stand=_stand(scene, mustering.stand_of(scene.campaign.lords[seat], scene.rules))
    )


def stand_menu(scene: Scene, seat: Seat) -> Message:
    away = scene.campaign.outing(scene.campaign.lords[seat].task)
    rules, order = scene.rules, f"{'weapon' if away else 'fight'} {seat}"
    stand = mustering.stand_of(scene.campaign.lords[seat], rules)
    weapons = [
        scene.labelled(capital(scene.weapon(key)), f"{order} {key}")
        for key in _WEAPONS
        if key != stand.weapon
    ]
    ranks = [
        scene.button("rank", f"{order} rank {rank}", rank=rank)
        for rank in range(FRONT, REAR)
        if rank != stand.rank
    ]
    mounts = [
        scene.button("ride", f"{order} {key}", mount=scene.species(key))
        for key in tally(scene.campaign.army)
        if is_mount(rules, key) and key != stand.rides
    ]
    return message(
        title(f"{scene.seat(seat)}: {_stand(scene, stand)}"),
        scene.say("stand-menu"),
        rows=[
            weapons,
            ranks,
            [*mounts[:2], scene.button("afoot", f"{order} afoot") if stand.rides else None],
            [scene.button("back", "turn")],
        ],
        menu_of=scene.reader_id,
    )


def _out_of_reach(scene: Scene, seat: Seat) -> str | None:
    stand = mustering.stand_of(scene.campaign.lords[seat], scene.rules)
    if stand.rank == REAR:
        return scene.say("stand-in-rear")
    if stand.rank > scene.rules.battle.reach[scene.rules.weapons[stand.weapon].reach] and not stand.rides:
        return scene.say("stand-out-of-reach", weapon=scene.weapon(stand.weapon), rank=stand.rank)
    return None


def fight_receipt(scene: Scene, seat: Seat) -> Message:
    say, spare = scene.say, scene.rules.campaign.lord_picks - len(scene.campaign.lords[seat].picks)
    return message(
        body(scene, seat),
        _out_of_reach(scene, seat),
        say("fight-outcome" if scene.campaign.raid else "fight-no-raid", xp=scene.rules.campaign.victory_xp),
        say("picks-spare", count=spare) if spare else None,
        rows=grid(
            [
                scene.button("traits", f"traits {seat} page 1") if spare else None,
                scene.button("stand", f"fight some {seat}"),
                scene.button("odds", "odds") if scene.campaign.raid else None,
            ]
        ),
    )


@tells(TaskCancelled)
def task_cancelled(scene: Scene, event: TaskCancelled) -> Message:
    order = describe_task(scene, event.seat, event.task)
    return message(scene.say("strategy-cancelled", seat=scene.seat(event.seat), order=order))
