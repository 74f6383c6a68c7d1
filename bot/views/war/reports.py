"""Views of a campaign's battles: the story, the transcript, and the menus of a pause."""

from collections.abc import Mapping

from bot.chat.message import Button, File, Message, calling, capital, folded, grid, message, title
from bot.views import battle
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext, names_of
from engine.battle.battle import Battle
from engine.battle.muster import FRONT, REAR
from engine.battle.orders import Choice
from engine.battle.outcome import SavedFighter
from engine.battle.spent import spent_abilities
from engine.battle.story import story
from engine.campaign.state import Engagement, Task
from engine.campaign.war.battles import Acted, BattleFought, BattlePaused
from engine.dice import Dice
from engine.motivation import Seat

_LONGEST_INLINE_TRANSCRIPT = 3500
_MOST_ABILITIES = 4


def battle_context(ctx: ViewContext, players: Mapping[Seat, str] | None = None) -> battle.BattleContext:
    """One player's several Lords are told apart by their seats."""
    players = players or {seat: player.name for seat, player in ctx.campaign.seated().items()}
    names = list(players.values())
    lords = {
        str(seat): name if names.count(name) == 1 else f"{name}-{ctx.say(f'seat-{seat}')}"
        for seat, name in players.items()
    }
    return battle.BattleContext(ctx.say, ctx.rules, lords)


def occasion(ctx: ViewContext, task: Task, mission: str | None) -> str:
    if mission:
        return ctx.say("battle-for-mission", name=ctx.text(ctx.rules.missions[mission].name))
    return ctx.say("battle-for-venture", number=task.number) if task.number else ctx.say("battle-for-home")


@event_view(BattleFought, Audience.BULLETIN)
def battle_fought(ctx: ViewContext, event: BattleFought) -> Message:
    battle_ctx, outcome = battle_context(ctx, event.players), event.outcome
    return message(
        occasion(ctx, event.task, event.mission),
        *battle.report(battle_ctx, story(ctx.rules, outcome, event.log)),
        rows=[[ctx.button("rolls", f"rolls {event.turn} {event.number}") if outcome.rounds else None]],
        picture=battle.formation_picture(battle_ctx, outcome.opening, outcome) if outcome.rounds else None,
    )


def transcript_view(ctx: ViewContext, event: BattleFought) -> Message:
    lines = [
        line.text
        for line in battle.rolls(battle_context(ctx, event.players), event.outcome.opening, event.log)
    ]
    heading = title(ctx.say("rolls-title", turn=event.turn))
    if sum(map(len, lines)) + len(lines) <= _LONGEST_INLINE_TRANSCRIPT:
        return message(heading, *map(folded, lines))
    file = File(name=f"rolls-{event.turn}-{event.number}.txt", text="\n".join(lines))
    return message(heading, ctx.say("rolls-in-file"), file=file)


def pause_buttons(ctx: ViewContext, round: int) -> list[Button]:
    return [
        ctx.button("carry-on", f"act carry on #{round}"),
        ctx.button("act", f"act #{round}"),
        ctx.button("tactics", "tactics"),
    ]


@event_view(BattlePaused, Audience.BULLETIN)
def battle_paused(ctx: ViewContext, event: BattlePaused) -> Message:
    battle_ctx, players = battle_context(ctx), list(dict.fromkeys(event.awaited.values()))
    live = ctx.campaign.settings.battle_mode == "live"
    return message(
        *battle.pause_story(battle_ctx, event.news),
        "",
        calling(ctx.say("pause-call", names=names_of(players)), players),
        ctx.deadline(),
        rows=grid(pause_buttons(ctx, event.news.last_round)),
        picture=None if live else battle.formation_picture(battle_ctx, event.posts),
    )


def _fighter(saved: Engagement, seat: Seat) -> SavedFighter:
    return next(each for each in saved.snapshot.fighters if each.id == seat)


def _condition(ctx: ViewContext, lord: SavedFighter) -> str:
    name = ctx.seat(Seat(lord.id))
    return ctx.say("act-condition", name=name, hp=lord.hp, most=lord.max_hp, rank=lord.rank, dice=lord.dice)


def choice_menu(ctx: ViewContext, saved: Engagement, seat: Seat) -> Message:
    lord, button = _fighter(saved, seat), ctx.button
    tail = f"{seat} #{saved.snapshot.round}"
    foes = sorted(
        (each for each in saved.snapshot.fighters if each.side == "enemy" and each.fate == "standing"),
        key=lambda each: each.rank,
    )
    in_person = Battle.resume(ctx.rules, saved.snapshot, Dice(0)).field.fighters[seat]
    known = dict.fromkeys(rule.effect for rule in in_person.kit.rules if rule.settings is not None)
    spent = spent_abilities(in_person)
    moves = [
        button("act-forward", f"act forward {tail}") if lord.rank > FRONT else None,
        button("act-back", f"act back {tail}") if lord.rank < REAR else None,
        button("act-leave", f"act leave {tail}"),
        button("carry-on", f"act carry on {tail}"),
    ]
    abilities = [
        ctx.labelled(f"✨ {capital(ctx.effect(id))}", f"act some {id} {tail}")
        for id in known
        if id not in spent
    ][:_MOST_ABILITIES]
    strikes = [
        button("act-strike", f"act some attack {key} {tail}", name=capital(ctx.species(key)))
        for key in dict.fromkeys(each.species for each in foes)
    ]
    return message(
        _condition(ctx, lord),
        *(ctx.say("act-spent", name=capital(ctx.effect(id))) for id in known if id in spent),
        ctx.say("act-menu"),
        rows=grid([*strikes[: 6 - len(abilities)], *abilities, *moves]),
        question=ctx.question(f"act {{}} {tail}"),
        menu_of=ctx.reader_id,
    )


def dice_menu(ctx: ViewContext, saved: Engagement, seat: Seat, choice: str) -> Message | None:
    """None if the Lord has no dice to split. `choice` is the order so far."""
    lord = _fighter(saved, seat)
    if not lord.dice:
        return None
    most = min(lord.dice, ctx.rules.creatures[lord.species].tier - 1)
    splits = [
        (attacks, rerolls)
        for attacks in range(most + 1)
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


def _choice(ctx: ViewContext, choice: Choice | None, target: str | None) -> str:
    say = ctx.say
    if choice is None:
        return say("act-carries-on")
    parts = [say(f"act-{choice.action}", effect=ctx.effect(choice.ability or ""))]
    if target:
        is_lord = target == ctx.rules.campaign.lord_species
        parts.append(
            say("act-target", name=ctx.seat(Seat(choice.target or "")) if is_lord else ctx.species(target))
        )
    if choice.attack_dice is not None or choice.reroll_dice is not None:
        parts.append(say("act-dice", attacks=choice.attack_dice or 0, rerolls=choice.reroll_dice or 0))
    return "; ".join(parts)


@event_view(Acted)
def acted(ctx: ViewContext, event: Acted) -> Message:
    waiting = names_of(event.waiting_for)
    return message(
        f"{', '.join(map(ctx.seat, event.seats))}: {_choice(ctx, event.choice, event.target)}.",
        ctx.say("master-waiting", names=waiting) if waiting else None,
    )
