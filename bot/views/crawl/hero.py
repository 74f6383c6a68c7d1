"""A hero's own sheet, and the menus that open from it."""

from collections.abc import Iterable

from bot.views.crawl.board import hero_line
from bot.views.crawl.cards import item_line
from bot.views.crawl.gathering import other_pace
from bot.views.crawl.scene import CrawlScene, sentence
from bot.views.message import MOST_BUTTONS, Button, Message, folded, grid, message, title
from engine.crawl.duels import Challenge
from engine.crawl.gathering import Lead
from engine.crawl.heroes import stats, worn
from engine.crawl.items import Gear
from engine.crawl.play import allows
from engine.crawl.state import Hero
from engine.crawl.using import Use

_FLOORS = (7, 4, 0)


def sheet(scene: CrawlScene) -> Message:
    say, hero = scene.say, scene.hero
    if hero is None:
        return message(
            say("crawl-no-hero"), *_chronicle(scene), rows=[[scene.button("crawl-gather", "crawl")]]
        )
    underground = scene.in_party and scene.crawl.phase != "gathering"
    if not underground:
        hero = hero.model_copy(update={"hp": stats(scene.book, hero).max_hp})
    things = hero.bag.things
    return message(
        title(hero_line(scene, hero)),
        say("crawl-sheet-tally", gold=hero.bag.gold, count=hero.escapes)
        if hero.hp
        else say("crawl-sheet-dead"),
        *(f"• {item_line(scene, id, _note(scene, hero, id))}" for id in things),
        *(
            folded(f"{sentence(scene.item(id))} {sentence(about)}")
            for id in things
            if (about := _about(scene, id))
        ),
        *(() if underground else _chronicle(scene)),
        rows=grid(_actions(scene, hero) if underground else [scene.button("crawl-gather", "crawl")]),
        menu_of=hero.id,
    )


def _about(scene: CrawlScene, id: str) -> str:
    return scene.noun(scene.book.items[id].name).about


def _note(scene: CrawlScene, hero: Hero, id: str) -> str:
    count = hero.bag.things[id]
    spare = isinstance(scene.book.items[id], Gear) and id not in worn(scene.book, hero)
    return f" ×{count}" * (count > 1) + (f" ({scene.say('crawl-spare')})" if spare else "")


def _chronicle(scene: CrawlScene) -> list[str]:
    records = scene.tavern.records[-3:]
    lines = [
        scene.say(
            "crawl-record",
            number=each.number,
            dungeon=scene.dungeon(each.dungeon),
            went=each.went,
            returned=each.returned,
        )
        for each in records
    ]
    return ["", *lines] if lines else []


def companions(scene: CrawlScene) -> list[Hero]:
    return [hero for hero in scene.tavern.living if hero is not scene.hero]


def _actions(scene: CrawlScene, hero: Hero) -> list[Button]:
    table, button, others = scene.table(), scene.button, companions(scene)
    actions = [button("crawl-auto-menu", "auto menu")] if hero.hp else []
    if others and allows(table, Challenge(rival=others[0].id)):
        actions += [button("crawl-hand", "hand")] * bool(hero.bag.things) + [button("crawl-duel", "duel")]
    if others and allows(table, Lead(to=others[0].id)):
        actions.append(
            button("crawl-pass-lead" if hero.id == scene.crawl.leader else "crawl-take-lead", "lead")
        )
    if others and hero.hp:
        actions.append(other_pace(scene))
    actions.append(button("crawl-map", "map"))
    return [*uses(scene, hero)[: MOST_BUTTONS - len(actions)], *actions]


def uses(scene: CrawlScene, hero: Hero) -> list[Button]:
    """What the hero can use now, and then whom they can dose."""
    table, things = scene.table(), hero.bag.things
    own = [scene.item_button(id, f"use {id}") for id in things if allows(table, Use(item=id))]
    return own + [
        scene.item_button(id, f"use {id} #{other.id}", f" → {other.player.name}")
        for other in sorted(companions(scene), key=lambda other: other.hp)
        for id in things
        if allows(table, Use(item=id, on=other.id))
    ]


def item_menu(scene: CrawlScene, prompt: str, items: Iterable[str], order: str) -> Message:
    """`order` has `{}` where the item goes. Of too many, the latest found get the buttons."""
    buttons = (scene.item_button(id, order.format(id)) for id in list(items)[-MOST_BUTTONS:])
    return message(prompt, rows=grid(buttons), menu_of=scene.reader_id)


def companion_menu(scene: CrawlScene, prompt: str, order: str) -> Message:
    if not (others := companions(scene)):
        return message(scene.say("crawl-all-alone"))
    buttons = (scene.labelled(hero.player.name, f"{order} #{hero.id}") for hero in others)
    return message(prompt, rows=grid(buttons), menu_of=scene.reader_id)


def auto_menu(scene: CrawlScene) -> Message:
    floors = [scene.button("crawl-floor", f"auto {floor}", floor=floor) for floor in _FLOORS]
    return message(
        scene.say("crawl-auto-menu"),
        rows=grid([*floors, scene.button("crawl-auto-off", "auto off")]),
        menu_of=scene.reader_id,
    )
