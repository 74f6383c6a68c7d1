"""The pool of motivation, and news of what changes it."""

from bot.views.message import Message, message, title
from bot.views.scene import SIGNS, Scene, capital, plain
from bot.views.telling import Reach, tells
from engine.campaign import pool
from engine.campaign.happenings import Repriced
from engine.campaign.play import NeedsChanged
from engine.motivation import Amounts

_BAR = 10


def pool_view(scene: Scene) -> Message:
    say, numbers = scene.say, scene.rules.campaign
    balances = pool.balances(scene.campaign, numbers)
    lines = []
    for currency, balance in balances.items():
        filled = round(_BAR * max(0, balance.free) / (balance.capacity or 1))
        lines += [
            say(
                "pool-line",
                currency=capital(say(f"currency-{currency}")),
                sign=SIGNS[currency],
                free=plain(balance.free),
                capacity=str(balance.capacity),
            ),
            "▰" * filled + "▱" * (_BAR - filled),
        ]
    return message(
        title(say("pool-title")),
        *lines,
        *deficit_lines(scene, balances),
        "",
        say("pool-how", each=numbers.motivation_per_level),
        rows=[[scene.button("hire", "hire"), scene.button("army", "army"), scene.button("turn", "turn")]],
        menu_of=scene.reader_id,
    )


def shortfall(balances: pool.Pool) -> Amounts:
    return {currency: -balance.free for currency, balance in balances.items() if balance.free < 0}


def deficit_lines(scene: Scene, balances: pool.Pool) -> list[str]:
    short = shortfall(balances)
    return [scene.say("deficit", amounts=scene.amounts(short))] if short else []


def pool_lines(scene: Scene, balances: pool.Pool) -> list[str]:
    """What is free, and a warning if something is short."""
    return [scene.free(balances), *deficit_lines(scene, balances)]


def repriced_line(scene: Scene, change: Repriced) -> str:
    effects = ", ".join(map(scene.effect, change.effects))
    return scene.say(
        "repriced-by" if effects else "repriced", changes=scene.changes(change.freed), effects=effects
    )


@tells(NeedsChanged)
def needs_changed(scene: Scene, event: NeedsChanged) -> Message:
    return message(repriced_line(scene, event.change), *pool_lines(scene, event.pool))


@tells(pool.Granted, Reach.PUBLIC)
def granted(scene: Scene, event: pool.Granted) -> Message:
    changes = scene.changes(event.amounts)
    return message(scene.say("granted", changes=changes), *pool_lines(scene, event.pool))
