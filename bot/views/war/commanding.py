"""Menus and receipts for a Lord's own conduct in battle, in a pause or planned for the first round."""

from bot.chat.message import Button, Message, capital, grid, keyboard, message
from bot.views.audience import event_view
from bot.views.context import ViewContext, names_of
from bot.views.lords.sheet import WEAPONS
from bot.views.war.reports import pause_buttons
from engine.battle.battle import Battle
from engine.battle.setup.muster import FRONT, REAR
from engine.battle.state import ranks
from engine.battle.state.fighter import Fighter
from engine.battle.tactics.orders import Choice
from engine.battle.tactics.spent import spent_abilities
from engine.campaign.state import Offer, Venture
from engine.campaign.war.commanding import OpeningPlanned, PausesAsked, Rearmed, on_parade
from engine.campaign.war.pauses import Acted
from engine.dice import Dice
from engine.motivation import Seat

_MOST_ABILITIES = 3
_MOST_BUTTONS = 10
_MOST_PATIENTS = 8


def in_person(ctx: ViewContext, seat: Seat) -> Fighter:
    """The Lord in the paused battle, or else as they would come to one."""
    if saved := ctx.campaign.battle:
        return Battle.resume(ctx.rules, saved.snapshot, Dice(0)).field.fighters[seat]
    return on_parade(ctx.campaign, ctx.rules, seat)


def _tail(lord: Fighter) -> str:
    """What ends a button's order: whose it is, and for which pause. Before the battle that is 0."""
    return f"{lord.id} #{lord.field.round}"


def _condition(ctx: ViewContext, lord: Fighter) -> str:
    name, dice = ctx.seat(Seat(lord.id)), lord.dice
    return ctx.say("act-condition", name=name, hp=lord.hp, most=lord.max_hp, rank=lord.rank, dice=dice)


def _foes(ctx: ViewContext, lord: Fighter) -> list[str]:
    """The enemy's species: those on the field, or those that the Lord is known to meet first."""
    if ctx.campaign.battle:
        return list(dict.fromkeys(each.combatant.species for each in lord.host.foe.present()))
    outing = ctx.campaign.outing(ctx.campaign.lords[Seat(lord.id)].task)
    if isinstance(outing, Offer):
        force = outing.enemies[outing.approach]
    else:
        force = outing.enemy if isinstance(outing, Venture) else next(iter(ctx.campaign.raid), None)
    return list(dict.fromkeys(band.species for band in force.seen().bands)) if force else []


def choice_menu(ctx: ViewContext, lord: Fighter) -> Message:
    button, tail, paused = ctx.button, _tail(lord), ctx.campaign.battle is not None
    known = dict.fromkeys(rule.effect for rule in lord.kit.rules if rule.settings is not None)
    spent = spent_abilities(lord)
    offered = [
        button("act-forward", f"act forward {tail}") if lord.rank > FRONT else None,
        button("act-back", f"act back {tail}") if lord.rank < REAR else None,
        button("act-leave", f"act leave {tail}") if paused else None,
        button("act-weapon", f"weapon some {lord.id}") if paused else None,
        button("carry-on" if paused else "act-no-plan", f"act carry on {tail}"),
    ]
    moves = [each for each in offered if each]
    abilities = [
        ctx.labelled(f"✨ {capital(ctx.effect(id))}", f"act some {id} {tail}")
        for id in known
        if id not in spent
    ][:_MOST_ABILITIES]
    strikes = [
        button("act-strike", f"act some attack {key} {tail}", name=capital(ctx.species(key)))
        for key in _foes(ctx, lord)
    ] or [button("act-attack", f"act some attack {tail}")]
    return message(
        _condition(ctx, lord),
        *(ctx.say("act-spent", name=capital(ctx.effect(id))) for id in known if id in spent),
        ctx.say("act-menu" if paused else "act-plan-menu"),
        rows=grid([*strikes[: _MOST_BUTTONS - len(abilities) - len(moves)], *abilities, *moves]),
        question=ctx.question(f"act {{}} {tail}"),
        menu_of=ctx.reader_id,
    )


def patient_menu(ctx: ViewContext, lord: Fighter, ability: str) -> Message | None:
    """A menu of whom to heal.

    None if nobody is hurt. A species stands for its worst hurt, in the healer's rank if there is one.
    """
    hurt = [each for each in lord.host.present() if each.wounds and not each.kit.is_object]
    worst: dict[str, Fighter] = {}
    for each in sorted(hurt, key=lambda it: (it.rank != lord.rank, -it.wounds)):
        worst.setdefault(each.kind, each)
    if not worst or not ctx.campaign.battle:
        return None

    def button(kind: str, patient: Fighter) -> Button:
        name = ctx.seat(Seat(kind)) if patient.is_lord else capital(ctx.species(kind))
        order = f"act some {ability} {'myself' if patient is lord else kind} {_tail(lord)}"
        return ctx.button(
            "act-patient", order, name=name, hp=patient.hp, most=patient.max_hp, rank=patient.rank
        )

    buttons = [button(*each) for each in worst.items()][:_MOST_PATIENTS]
    return message(
        _condition(ctx, lord),
        ctx.say("act-patient-menu"),
        rows=keyboard(buttons, ctx.button("back", f"act {_tail(lord)}")),
        menu_of=ctx.reader_id,
    )


def dice_menu(ctx: ViewContext, lord: Fighter, choice: str) -> Message | None:
    """A menu of ways to split a Lord's extra dice, or None if there are none.

    `choice` is the order so far.
    """
    if lord.dice <= 0:
        return None
    splits = [
        (attacks, rerolls)
        for attacks in range(min(lord.dice, lord.tier - 1) + 1)
        for rerolls in range(min(2, lord.dice - attacks) + 1)
    ]
    buttons = [
        ctx.button(
            "act-dice", f"act {choice} {attacks} attacks {rerolls} rerolls", attacks=attacks, rerolls=rerolls
        )
        for attacks, rerolls in splits
    ]
    return message(
        _condition(ctx, lord),
        ctx.say("act-dice-menu"),
        rows=[[ctx.button("act-usual-dice", f"act {choice}")], *grid(buttons, 3)],
        menu_of=ctx.reader_id,
    )


def weapon_menu(ctx: ViewContext, lord: Fighter) -> Message:
    """A menu of weapons to change to in a paused battle.

    The buttons carry their pause, so that a late press is no order for the next turn.
    """
    buttons = [
        ctx.labelled(capital(ctx.weapon(key)), f"weapon {key} {_tail(lord)}")
        for key in WEAPONS
        if key != lord.kit.weapon_id
    ]
    return message(
        f"{_condition(ctx, lord)} · {ctx.weapon(lord.kit.weapon_id)}",
        ctx.say("rearm-menu"),
        rows=[buttons, [ctx.button("back", f"act {_tail(lord)}")]],
        menu_of=ctx.reader_id,
    )


def pauses_menu(ctx: ViewContext) -> Message:
    asked = all(ctx.campaign.lords[seat].every_round for seat in ctx.seats)
    return message(
        ctx.say("pauses-menu", asked=int(asked)),
        rows=[
            [ctx.button("pauses-usual", "rounds off") if asked else ctx.button("pauses-every", "rounds on")]
        ],
        menu_of=ctx.reader_id,
    )


def _choice(ctx: ViewContext, choice: Choice | None, target: str | None, name: str = "") -> str:
    say = ctx.say
    if choice is None:
        return say("act-carries-on")
    parts = [say(f"act-{choice.action}", effect=ctx.effect(choice.ability or ""))]
    if choice.target in ctx.campaign.lords:
        parts.append(say("act-target", name=ctx.seat(Seat(choice.target))))
    elif target:
        parts.append(say("act-target", name=name or ctx.species(target)))
    elif aim := choice.aim:
        parts.append(
            say("act-target", name=say(f"aim-{aim.at}", kind=aim.name or ctx.kind(aim.kind or ""), rank=0))
        )
    if choice.attack_dice is not None or choice.reroll_dice is not None:
        parts.append(say("act-dice", attacks=choice.attack_dice or 0, rerolls=choice.reroll_dice or 0))
    return "; ".join(parts)


@event_view(Acted)
def acted(ctx: ViewContext, event: Acted) -> Message:
    waiting = names_of(event.waiting_for)
    choice = _choice(ctx, event.choice, event.target, event.target_name)
    return message(
        f"{', '.join(map(ctx.seat, event.seats))}: {choice}.",
        ctx.say("master-waiting", names=waiting) if waiting else None,
        ctx.deadline() if waiting and ctx.campaign.settings.battle_mode == "live" else None,
    )


@event_view(OpeningPlanned)
def opening_planned(ctx: ViewContext, event: OpeningPlanned) -> Message:
    plan = _choice(ctx, event.choice, None) if event.choice else ctx.say("act-no-plan")
    return message(ctx.say("opening-planned", seat=ctx.seat(event.seat), plan=plan))


def _back_to_battle(ctx: ViewContext) -> list[Button]:
    saved = ctx.campaign.battle
    return pause_buttons(ctx, saved.snapshot.round)[:2] if saved and {*saved.awaited} & {*ctx.seats} else []


@event_view(PausesAsked)
def pauses_asked(ctx: ViewContext, event: PausesAsked) -> Message:
    numbers, is_live = ctx.rules.campaign, ctx.campaign.settings.battle_mode == "live"
    wait = ctx.length(numbers.live_wait if is_live else numbers.checkpoint_wait)
    key, seats = "pauses-every" if event.every_round else "pauses-usual", map(ctx.seat, event.seats)
    return message(ctx.say(key, seats=", ".join(seats), wait=wait), rows=[_back_to_battle(ctx)])


@event_view(Rearmed)
def rearmed(ctx: ViewContext, event: Rearmed) -> Message:
    lord, weapon = in_person(ctx, event.seat), ctx.weapon(event.weapon)
    return message(
        ctx.say("rearmed", seat=ctx.seat(event.seat), weapon=weapon),
        None if ranks.has_target(lord) else ctx.say("stand-out-of-reach", weapon=weapon, rank=lord.rank),
    )
