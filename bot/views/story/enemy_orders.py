"""Views of the enemy's standing orders, which only the master sees."""

from collections.abc import Sequence

from bot.chat.message import Message, capital, grid, keyboard, message, title
from bot.views.audience import event_view, private_view
from bot.views.context import ViewContext
from bot.views.story.menus import seen_by_all
from bot.views.war.tactics import orders_lines
from engine.campaign.story.enemy_orders import EnemyOrdered, forces_of

_SAMPLES = {
    "lords": "attack lords",
    "weakest": "attack the weakest",
    "shooters": "attack shooters",
    "healers": "attack healers",
    "retreat": "if wounded retreat",
    "forget": "forget",
}


def _order(venture: int | None) -> str:
    return f"/enemyorders {'raid' if venture is None else f'scene {venture}'}:"


def _battle(ctx: ViewContext, venture: int | None) -> str:
    return ctx.say("button-raid") if venture is None else ctx.say("button-scene", number=venture)


def which_battle(ctx: ViewContext, battles: Sequence[int | None], text: str) -> Message:
    buttons = [ctx.labelled(_battle(ctx, each), f"{_order(each)} {text}".strip()) for each in battles]
    rows = keyboard(buttons, ctx.button("back", "/story"))
    return message(ctx.say("which-enemy"), rows=rows, menu_of=ctx.reader_id)


def orders_menu(ctx: ViewContext, venture: int | None) -> Message:
    told = (each for force in forces_of(ctx.campaign, venture) for each in (force.orders or {}).items())
    lines = [
        line
        for who, orders in dict(told).items()
        for line in orders_lines(ctx, capital(ctx.species(who)) if who else ctx.say("all-enemies"), orders)
    ]
    samples = [ctx.button(f"enemy-{key}", f"{_order(venture)} {text}") for key, text in _SAMPLES.items()]
    return message(
        title(ctx.say("enemy-orders-title", battle=_battle(ctx, venture))),
        *(lines or [ctx.say("enemy-orders-none")]),
        "",
        ctx.say("enemy-orders-how"),
        rows=grid([*samples, ctx.button("back", "/story")]),
        question=ctx.question(f"{_order(venture)} {{}}", prose=True),
        menu_of=ctx.reader_id,
    )


@event_view(EnemyOrdered)
def enemy_ordered(ctx: ViewContext, event: EnemyOrdered) -> Message:
    return orders_menu(ctx, event.venture) if ctx.private else seen_by_all(ctx, "enemy-orders-in-group")


@private_view(EnemyOrdered, to=lambda _, event: [event.by])
def orders_for_their_author(ctx: ViewContext, event: EnemyOrdered) -> Message:
    return orders_menu(ctx, event.venture)
