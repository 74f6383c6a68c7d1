"""A campaign's battles: the report, its rolls, and the pauses in which Lords take a hand."""

from collections.abc import Mapping

from bot.views import battle
from bot.views.message import Button, File, Message, calling, folded, grid, message, title
from bot.views.scene import Scene, capital, names_of
from bot.views.telling import Reach, tells
from engine.battle.battle import Battle
from engine.battle.muster import FRONT, REAR
from engine.battle.orders import Choice
from engine.battle.outcome import SavedFighter
from engine.battle.spent import spent_abilities
from engine.battle.story import story
from engine.campaign.battles import Acted, BattleFought, BattlePaused
from engine.campaign.state import Engagement, Task
from engine.dice import Dice
from engine.motivation import Seat

_LONGEST_INLINE_ROLLS = 3500
_MOST_ABILITIES = 4


def herald_of(scene: Scene, players: Mapping[Seat, str] | None = None) -> battle.Herald:
    """One player's several Lords are told apart by their seats."""
    players = players or {seat: player.name for seat, player in scene.campaign.seated().items()}
    names = list(players.values())
    lords = {
        str(seat): name if names.count(name) == 1 else f"{name}-{scene.say(f'seat-{seat}')}"
        for seat, name in players.items()
    }
    return battle.Herald(scene.say, scene.rules, lords)


def occasion(scene: Scene, task: Task, mission: str | None) -> str:
    if mission:
        return scene.say("battle-for-mission", name=scene.text(scene.rules.missions[mission].name))
    return (
        scene.say("battle-for-venture", number=task.number) if task.number else scene.say("battle-for-home")
    )


@tells(BattleFought, Reach.BULLETIN)
def battle_fought(scene: Scene, event: BattleFought) -> Message:
    herald, outcome = herald_of(scene, event.players), event.outcome
    return message(
        occasion(scene, event.task, event.mission),
        *battle.report(herald, story(scene.rules, outcome, event.log)),
        rows=[[scene.button("rolls", f"rolls {event.turn} {event.number}") if outcome.rounds else None]],
        picture=battle.formation_picture(herald, outcome.opening, outcome) if outcome.rounds else None,
    )


def rolls_view(scene: Scene, event: BattleFought) -> Message:
    lines = [
        line.text for line in battle.rolls(herald_of(scene, event.players), event.outcome.opening, event.log)
    ]
    heading = title(scene.say("rolls-title", turn=event.turn))
    if sum(map(len, lines)) + len(lines) <= _LONGEST_INLINE_ROLLS:
        return message(heading, *map(folded, lines))
    file = File(name=f"rolls-{event.turn}-{event.number}.txt", text="\n".join(lines))
    return message(heading, scene.say("rolls-in-file"), file=file)


def pause_buttons(scene: Scene, round: int) -> list[Button]:
    return [
        scene.button("carry-on", f"act carry on #{round}"),
        scene.button("act", f"act #{round}"),
        scene.button("tactics", "tactics"),
    ]


@tells(BattlePaused, Reach.BULLETIN)
def battle_paused(scene: Scene, event: BattlePaused) -> Message:
    herald, players = herald_of(scene), list(dict.fromkeys(event.awaited.values()))
    live = scene.campaign.settings.battle_mode == "live"
    return message(
        *battle.interlude(herald, event.news),
        "",
        calling(scene.say("pause-call", names=names_of(players)), players),
        scene.deadline(),
        rows=grid(pause_buttons(scene, event.news.last_round)),
        picture=None if live else battle.formation_picture(herald, event.posts),
    )


def _fighter(saved: Engagement, seat: Seat) -> SavedFighter:
    return next(each for each in saved.snapshot.fighters if each.id == seat)


def _condition(scene: Scene, lord: SavedFighter) -> str:
    name = scene.seat(Seat(lord.id))
    return scene.say("act-condition", name=name, hp=lord.hp, most=lord.max_hp, rank=lord.rank, dice=lord.dice)


def choice_menu(scene: Scene, saved: Engagement, seat: Seat) -> Message:
    lord, button = _fighter(saved, seat), scene.button
    tail = f"{seat} #{saved.snapshot.round}"
    foes = sorted(
        (each for each in saved.snapshot.fighters if each.side == "enemy" and each.fate == "standing"),
        key=lambda each: each.rank,
    )
    in_person = Battle.resume(scene.rules, saved.snapshot, Dice(0)).field.fighters[seat]
    known = dict.fromkeys(rule.effect for rule in in_person.kit.rules if rule.settings is not None)
    spent = spent_abilities(in_person)
    moves = [
        button("act-forward", f"act forward {tail}") if lord.rank > FRONT else None,
        button("act-back", f"act back {tail}") if lord.rank < REAR else None,
        button("act-leave", f"act leave {tail}"),
        button("carry-on", f"act carry on {tail}"),
    ]
    abilities = [
        scene.labelled(f"✨ {capital(scene.effect(id))}", f"act some {id} {tail}")
        for id in known
        if id not in spent
    ][:_MOST_ABILITIES]
    strikes = [
        button("act-strike", f"act some attack {key} {tail}", name=capital(scene.species(key)))
        for key in dict.fromkeys(each.species for each in foes)
    ]
    return message(
        _condition(scene, lord),
        *(scene.say("act-spent", name=capital(scene.effect(id))) for id in known if id in spent),
        scene.say("act-menu"),
        rows=grid([*strikes[: 6 - len(abilities)], *abilities, *moves]),
        question=scene.question(f"act {{}} {tail}"),
        menu_of=scene.reader_id,
    )


def dice_menu(scene: Scene, saved: Engagement, seat: Seat, choice: str) -> Message | None:
    """None if the Lord has no dice to split. `choice` is the order so far."""
    lord = _fighter(saved, seat)
    if not lord.dice:
        return None
    most = min(lord.dice, scene.rules.creatures[lord.species].tier - 1)
    splits = [
        (attacks, rerolls)
        for attacks in range(most + 1)
        for rerolls in range(min(2, lord.dice - attacks) + 1)
    ]
    buttons = [
        scene.button(
            "act-dice", f"act {choice} {attacks} attacks {rerolls} rerolls", attacks=attacks, rerolls=rerolls
        )
        for attacks, rerolls in splits
    ]
    return message(
        _condition(scene, lord),
        scene.say("act-dice-menu"),
        rows=[[scene.button("act-usual-dice", f"act {choice}")], *grid(buttons, 3)],
        menu_of=scene.reader_id,
    )


def _choice(scene: Scene, choice: Choice | None, target: str | None) -> str:
    say = scene.say
    if choice is None:
        return say("act-carries-on")
    parts = [say(f"act-{choice.action}", effect=scene.effect(choice.ability or ""))]
    if target:
        parts.append(say("act-target", name=scene.species(target)))
    if choice.attack_dice is not None or choice.reroll_dice is not None:
        parts.append(say("act-dice", attacks=choice.attack_dice or 0, rerolls=choice.reroll_dice or 0))
    return "; ".join(parts)


@tells(Acted)
def acted(scene: Scene, event: Acted) -> Message:
    waiting = names_of(event.waiting_for)
    return message(
        f"{', '.join(map(scene.seat, event.seats))}: {_choice(scene, event.choice, event.target)}.",
        scene.say("master-waiting", names=waiting) if waiting else None,
    )
