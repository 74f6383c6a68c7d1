"""What a card or an item does, in words that follow from its numbers."""

from collections.abc import Iterable, Iterator

from bot.views.crawl.scene import CARD_SIGNS, CrawlScene, sentence
from bot.views.scene import capital
from engine.crawl.cards import Monster, Trap
from engine.crawl.items import Gear, Item, Potion, Scroll, Tool, Torch
from engine.crawl.state import Beast


def item_line(scene: CrawlScene, id: str, note: str = "") -> str:
    return f"{capital(scene.item(id))}{note} — {effect(scene, id)}"


def effect(scene: CrawlScene, id: str) -> str:
    return ", ".join(_effects(scene, scene.book.items[id])) or scene.say("crawl-effect-none")


def _effects(scene: CrawlScene, item: Item) -> Iterator[str]:
    def amounts(prefix: str, *fields: str) -> Iterator[str]:
        for field in fields:
            if amount := int(getattr(item, field)):
                yield scene.say(f"crawl-effect-{prefix}-{field}", count=amount)

    match item:
        case Gear():
            yield from amounts("gear", "attack", "defence", "hp")
            for roll, bonus in item.luck.items():
                yield scene.say("crawl-effect-luck", roll=scene.say(f"crawl-roll-{roll}"), count=bonus)
            if item.rerolls:
                rolls = ", ".join(scene.say(f"crawl-roll-{roll}") for roll in item.rerolls)
                yield scene.say("crawl-effect-rerolls", rolls=rolls)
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
            yield scene.say(f"crawl-effect-tool-{kind}", faces=faces(item.breaks_on))


def introduce(scene: CrawlScene, id: str) -> str:
    card = scene.book.cards[id]
    sign = "🪦" if id == scene.book.numbers.grave_card else CARD_SIGNS[card.kind]
    mark = "!" if isinstance(card, Monster | Trap) else "."
    return f"{sign} {capital(scene.card(id))}{mark} {sentence(scene.noun(card.name).about)}".strip()


def either(scene: CrawlScene, items: Iterable[str]) -> str:
    return f" {scene.say('crawl-or')} ".join(map(scene.item, items))


def harm(trap: Trap) -> str:
    return " ".join(f"−{loss} {sign}" for loss, sign in ((trap.damage, "❤️"), (trap.weakens, "⚔️")) if loss)


def faces(highest: int) -> str:
    return f"1–{highest}" if highest > 1 else "1"


def beast_line(scene: CrawlScene, beast: Beast) -> str:
    monster = scene.book.card(beast.card, Monster)
    numbers = f"❤️ {beast.hp}/{beast.max_hp}  ⚔️ {beast.attack}  🛡 {monster.defence}"
    marks = {mark: int(getattr(monster, mark)) for mark in ("sweeps", "pierces", "drains", "regenerates")}
    marks["stunned"] = beast.stunned
    ways = ", ".join(
        scene.say(f"crawl-monster-{mark}", count=count) for mark, count in marks.items() if count
    )
    return f"👹 {capital(scene.card(beast.card))}  {numbers}" + (f" ({ways})" if ways else "")
