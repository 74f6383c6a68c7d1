"""Descriptions of a crawl's cards and items, generated from their numbers."""

from collections.abc import Iterable, Iterator

from bot.chat.message import capital
from bot.views.crawl.context import CARD_SIGNS, CrawlViewContext, sentence
from engine.crawl.cards import Monster, Trap
from engine.crawl.items import Gear, Item, Potion, Scroll, Tool, Torch
from engine.crawl.state import Beast


def item_line(ctx: CrawlViewContext, id: str, note: str = "") -> str:
    return f"{ctx.item_label(id)}{note} — {effect(ctx, id)}"


def effect(ctx: CrawlViewContext, id: str) -> str:
    return ", ".join(_effects(ctx, ctx.book.items[id])) or ctx.say("crawl-effect-none")


def _effects(ctx: CrawlViewContext, item: Item) -> Iterator[str]:
    def amounts(prefix: str, *fields: str) -> Iterator[str]:
        for field in fields:
            if amount := int(getattr(item, field)):
                yield ctx.say(f"crawl-effect-{prefix}-{field}", count=amount)

    match item:
        case Gear():
            yield from amounts("gear", "attack", "defence", "hp")
            for roll, bonus in item.luck.items():
                yield ctx.say("crawl-effect-luck", roll=ctx.say(f"crawl-roll-{roll}"), count=bonus)
            if item.rerolls:
                rolls = ", ".join(ctx.say(f"crawl-roll-{roll}") for roll in item.rerolls)
                yield ctx.say("crawl-effect-rerolls", rolls=rolls)
        case Potion():
            yield from amounts("potion", "heals", "attack", "defence")
        case Scroll():
            yield from amounts("scroll", "damage", "stuns", "lulls", "heals")
        case Torch():
            yield from amounts("torch", "reach")
        case Tool():
            kind = (
                "clears"
                if item.clears
                else "breaks"
                if item.breaks_on
                else "spent"
                if item.one_use
                else "kept"
            )
            yield ctx.say(f"crawl-effect-tool-{kind}", faces=faces(item.breaks_on))


def introduce(ctx: CrawlViewContext, id: str) -> str:
    card = ctx.book.cards[id]
    sign = card.portrait or CARD_SIGNS[card.kind]
    mark = "!" if isinstance(card, Monster | Trap) else "."
    return f"{sign} {capital(ctx.card(id))}{mark} {sentence(ctx.noun(card.name).about)}".strip()


def either(ctx: CrawlViewContext, items: Iterable[str]) -> str:
    return f" {ctx.say('crawl-or')} ".join(map(ctx.item, items))


def harm(trap: Trap) -> str:
    return " ".join(f"−{loss} {sign}" for loss, sign in ((trap.damage, "❤️"), (trap.weakens, "⚔️")) if loss)


def faces(highest: int) -> str:
    return f"1–{highest}" if highest > 1 else "1"


def beast_line(ctx: CrawlViewContext, beast: Beast) -> str:
    monster = ctx.book.card(beast.card, Monster)
    numbers = f"❤️ {beast.hp}/{beast.max_hp}  ⚔️ {beast.attack}  🛡 {monster.defence}"
    marks = {mark: int(getattr(monster, mark)) for mark in ("sweeps", "pierces", "drains", "regenerates")}
    marks["stunned"] = beast.stunned
    ways = ", ".join(ctx.say(f"crawl-monster-{mark}", count=count) for mark, count in marks.items() if count)
    return f"{monster.portrait or CARD_SIGNS['monster']} {capital(ctx.card(beast.card))}  {numbers}" + (
        f" ({ways})" if ways else ""
    )
