"""Views of a hero's sheet, and the menus that open from it."""

from collections.abc import Iterable

from bot.chat.message import MOST_BUTTONS, Button, Message, folded, grid, message, title
from bot.views.crawl.board import hero_line
from bot.views.crawl.cards import item_line
from bot.views.crawl.context import CrawlViewContext, sentence
from bot.views.crawl.gathering import other_pace
from engine.crawl.combat.duels import Challenge
from engine.crawl.execute import allows
from engine.crawl.items import Gear
from engine.crawl.party.gathering import Lead
from engine.crawl.party.heroes import stats, worn
from engine.crawl.party.using import Use
from engine.crawl.state import Hero

_FLOORS = (7, 4, 0)


def sheet(ctx: CrawlViewContext) -> Message:
    say, hero = ctx.say, ctx.hero
    if hero is None:
        return message(say("crawl-no-hero"), *_chronicle(ctx), rows=[[ctx.button("crawl-gather", "crawl")]])
    underground = ctx.in_party and ctx.crawl.phase != "gathering"
    if not underground:
        hero = hero.model_copy(update={"hp": stats(ctx.book, hero).max_hp})
    things = hero.bag.things
    return message(
        title(hero_line(ctx, hero)),
        say("crawl-sheet-tally", gold=hero.bag.gold, count=hero.escapes)
        if hero.hp
        else say("crawl-sheet-dead"),
        *(item_line(ctx, id, _note(ctx, hero, id)) for id in things),
        *(
            folded(f"{sentence(ctx.item(id))} {sentence(about)}")
            for id in things
            if (about := _about(ctx, id))
        ),
        *(() if underground else _chronicle(ctx)),
        rows=grid(_actions(ctx, hero) if underground else [ctx.button("crawl-gather", "crawl")]),
        menu_of=hero.id,
    )


def _about(ctx: CrawlViewContext, id: str) -> str:
    return ctx.noun(ctx.book.items[id].name).about


def _note(ctx: CrawlViewContext, hero: Hero, id: str) -> str:
    count = hero.bag.things[id]
    spare = isinstance(ctx.book.items[id], Gear) and id not in worn(ctx.book, hero)
    return f" ×{count}" * (count > 1) + (f" ({ctx.say('crawl-spare')})" if spare else "")


def _chronicle(ctx: CrawlViewContext) -> list[str]:
    records = [each for each in ctx.tavern.records if each.dungeon in ctx.book.dungeons][-3:]
    lines = [
        ctx.say(
            "crawl-record",
            number=each.number,
            dungeon=ctx.dungeon(each.dungeon),
            went=each.went,
            returned=each.returned,
        )
        for each in records
    ]
    return ["", *lines] if lines else []


def companions(ctx: CrawlViewContext) -> list[Hero]:
    return [hero for hero in ctx.tavern.living if hero is not ctx.hero]


def _actions(ctx: CrawlViewContext, hero: Hero) -> list[Button]:
    table, button, others = ctx.table(), ctx.button, companions(ctx)
    actions = [button("crawl-auto-menu", "auto menu")] if hero.hp else []
    if others and allows(table, Challenge(rival=others[0].id)):
        actions += [button("crawl-hand", "hand")] * bool(hero.bag.things) + [button("crawl-duel", "duel")]
    if others and allows(table, Lead(to=others[0].id)):
        actions.append(
            button("crawl-pass-lead" if hero.id == ctx.crawl.leader else "crawl-take-lead", "lead")
        )
    if others and hero.hp:
        actions.append(other_pace(ctx))
    actions.append(button("crawl-map", "map"))
    return [*uses(ctx, hero)[: MOST_BUTTONS - len(actions)], *actions]


def uses(ctx: CrawlViewContext, hero: Hero) -> list[Button]:
    """What the hero can use now, and then whom they can dose."""
    table, things = ctx.table(), hero.bag.things
    own = [ctx.item_button(id, f"use {id}") for id in things if allows(table, Use(item=id))]
    return own + [
        ctx.item_button(id, f"use {id} #{other.id}", f" → {other.player.name}")
        for other in sorted(companions(ctx), key=lambda other: other.hp)
        for id in things
        if allows(table, Use(item=id, on=other.id))
    ]


def item_menu(ctx: CrawlViewContext, prompt: str, items: Iterable[str], order: str) -> Message:
    """A menu of items.

    `order` has `{}` where the item goes. Of too many, the latest found get the buttons.
    """
    buttons = (ctx.item_button(id, order.format(id)) for id in list(items)[-MOST_BUTTONS:])
    return message(prompt, rows=grid(buttons), menu_of=ctx.reader_id)


def companion_menu(ctx: CrawlViewContext, prompt: str, order: str) -> Message:
    if not (others := companions(ctx)):
        return message(ctx.say("crawl-all-alone"))
    buttons = (ctx.labelled(hero.player.name, f"{order} #{hero.id}") for hero in others)
    return message(prompt, rows=grid(buttons), menu_of=ctx.reader_id)


def auto_menu(ctx: CrawlViewContext) -> Message:
    floors = [ctx.button("crawl-floor", f"auto {floor}", floor=floor) for floor in _FLOORS]
    return message(
        ctx.say("crawl-auto-menu"),
        rows=grid([*floors, ctx.button("crawl-auto-off", "auto off")]),
        menu_of=ctx.reader_id,
    )
