"""Views of a party before it sets out: its card, and the menus of kit, goods and dungeons."""

from bot.chat.message import MOST_BUTTONS, Button, Line, Message, grid, message, title
from bot.views.crawl.cards import item_line
from bot.views.crawl.context import CrawlViewContext, names, sentence
from engine.crawl.events import Bought
from engine.crawl.state import Hero, Pace

_KIT_ON_A_PAGE = MOST_BUTTONS - 2


def card(ctx: CrawlViewContext) -> Message:
    say, button, crawl, party = ctx.say, ctx.button, ctx.crawl, ctx.tavern.party
    most = len(ctx.book.numbers.scales)
    leader = ctx.tavern.heroes[crawl.leader].player.name
    rich = any(hero.bag.gold >= min(ctx.book.kit.values()) for hero in party)
    return message(
        title(say("crawl-card-title", dungeon=ctx.dungeon(crawl.dungeon))),
        *_about(ctx, crawl.dungeon),
        "",
        None if ctx.private else say("crawl-card-party", count=len(party), most=most),
        *(_packed(ctx, hero) for hero in party),
        "",
        None if ctx.private else pace_line(ctx, ctx.tavern.pace),
        say("crawl-card-alone") if ctx.private else say("crawl-card-next", name=leader),
        rows=grid(
            [
                button("crawl-set-out", "go"),
                None if ctx.private else button("crawl-join", "crawl"),
                button("crawl-kit", "kit"),
                button("crawl-shop", "shop") if rich else None,
                button("crawl-dungeon", "dungeon"),
                None if ctx.private else other_pace(ctx),
                button("crawl-rules", "crawl rules"),
                button("crawl-withdraw", "exit"),
            ]
        ),
    )


def pace_line(ctx: CrawlViewContext, pace: Pace) -> str:
    waits = ctx.book.numbers.waits_at(pace)
    return ctx.say(f"crawl-pace-{pace}", round=ctx.length(waits.round), leader=ctx.length(waits.leader))


def other_pace(ctx: CrawlViewContext) -> Button:
    pace = "slow" if ctx.tavern.pace == "live" else "live"
    return ctx.button(f"crawl-pace-{pace}", f"tempo {pace}")


def pace_menu(ctx: CrawlViewContext) -> Message:
    return message(pace_line(ctx, ctx.tavern.pace), rows=[[other_pace(ctx)]], menu_of=ctx.reader_id)


def closed_card(ctx: CrawlViewContext) -> Message:
    crawl = ctx.crawl
    return message(
        title(ctx.say("crawl-card-title", dungeon=ctx.dungeon(crawl.dungeon))),
        ctx.say("crawl-card-gone", names=names(ctx.tavern.party)),
    )


def _packed(ctx: CrawlViewContext, hero: Hero) -> str:
    kit = f"🎒 {hero.player.name}: {ctx.things(hero.picks)}"
    own = ctx.things(hero.bag.things, hero.bag.gold)
    return ctx.say("crawl-kit-and-own", kit=kit, own=own) if hero.bag else kit


def _about(ctx: CrawlViewContext, id: str) -> list[str]:
    dungeon, say = ctx.book.dungeons[id], ctx.say
    facts = [say("crawl-danger", skulls="💀" * dungeon.danger)]
    if dungeon.guardian:
        facts.append(say("crawl-guardian", monster=ctx.card(dungeon.guardian)))
    if graves := sum(grave.dungeon == id for grave in ctx.tavern.graves):
        facts.append(say("crawl-graves", count=graves))
    return [line for line in (sentence(ctx.noun(dungeon.name).about), " ".join(facts)) if line]


def dungeon_menu(ctx: CrawlViewContext) -> Message:
    dungeons = sorted(ctx.book.dungeons, key=lambda id: ctx.book.dungeons[id].danger)
    lines: list[str | Line] = []
    for id in dungeons:
        lines += [title(ctx.dungeon(id)), *_about(ctx, id), ""]
    return message(
        *lines,
        ctx.say("crawl-dungeon-menu"),
        rows=grid(
            (ctx.labelled(ctx.dungeon(id), f"dungeon {id}") for id in dungeons[:MOST_BUTTONS]),
            width=1 if len(dungeons) <= 6 else 2,
        ),
        menu_of=ctx.reader_id,
    )


def kit_menu(ctx: CrawlViewContext) -> Message:
    hero, kit = ctx.hero, list(ctx.book.kit)
    assert hero
    picks = [ctx.item_button(id, f"kit {id}", " ✓" * hero.picks.count(id)) for id in kit[:_KIT_ON_A_PAGE]]
    return message(
        title(kit_line(ctx)),
        ctx.say("crawl-kit-menu", count=len(hero.picks), item=ctx.item(hero.picks[0])),
        "",
        *(item_line(ctx, id) for id in kit),
        rows=[*grid(picks), _menu_ends(ctx)],
        menu_of=hero.id,
    )


def kit_line(ctx: CrawlViewContext) -> str:
    assert ctx.hero
    return _packed(ctx, ctx.hero)


def shop_menu(ctx: CrawlViewContext, bought: Bought | None = None) -> Message:
    hero, kit = ctx.hero, ctx.book.kit
    assert hero
    goods = [
        ctx.item_button(id, f"shop {id}", f" · {price}")
        for id, price in kit.items()
        if price <= hero.bag.gold
    ]
    return message(
        title(ctx.say("crawl-shop-title", name=hero.player.name, gold=hero.bag.gold)),
        ctx.say("crawl-bought", item=ctx.item(bought.item), price=bought.price) if bought else None,
        ctx.say("crawl-shop-menu"),
        "",
        *(item_line(ctx, id, f", {price} 🪙") for id, price in kit.items()),
        rows=[*grid(goods[:_KIT_ON_A_PAGE]), _menu_ends(ctx)],
        menu_of=hero.id,
    )


def _menu_ends(ctx: CrawlViewContext) -> list[Button | None]:
    leads = ctx.reader_id == ctx.crawl.leader
    return [ctx.button("crawl-packed", "kit done"), ctx.button("crawl-set-out", "go") if leads else None]
