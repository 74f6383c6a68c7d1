"""Before setting out: the party's card, and the menus of kit, goods and dungeons."""

from bot.views.crawl.cards import item_line
from bot.views.crawl.scene import CrawlScene, names, sentence
from bot.views.message import MOST_BUTTONS, Button, Line, Message, grid, message, title
from engine.crawl.events import Bought
from engine.crawl.state import Hero, Pace

_KIT_ON_A_PAGE = MOST_BUTTONS - 2


def card(scene: CrawlScene) -> Message:
    say, button, crawl, party = scene.say, scene.button, scene.crawl, scene.tavern.party
    most = len(scene.book.numbers.scales)
    leader = scene.tavern.heroes[crawl.leader].player.name
    rich = any(hero.bag.gold >= min(scene.book.kit.values()) for hero in party)
    return message(
        title(say("crawl-card-title", dungeon=scene.dungeon(crawl.dungeon))),
        *_about(scene, crawl.dungeon),
        "",
        None if scene.private else say("crawl-card-party", count=len(party), most=most),
        *(_packed(scene, hero) for hero in party),
        "",
        None if scene.private else pace_line(scene, scene.tavern.pace),
        say("crawl-card-alone") if scene.private else say("crawl-card-next", name=leader),
        rows=grid(
            [
                button("crawl-set-out", "go"),
                None if scene.private else button("crawl-join", "crawl"),
                button("crawl-kit", "kit"),
                button("crawl-shop", "shop") if rich else None,
                button("crawl-dungeon", "dungeon"),
                None if scene.private else other_pace(scene),
                button("crawl-rules", "crawl rules"),
                button("crawl-withdraw", "exit"),
            ]
        ),
    )


def pace_line(scene: CrawlScene, pace: Pace) -> str:
    waits = scene.book.numbers.waits_at(pace)
    return scene.say(f"crawl-pace-{pace}", round=scene.length(waits.round), leader=scene.length(waits.leader))


def other_pace(scene: CrawlScene) -> Button:
    pace = "slow" if scene.tavern.pace == "live" else "live"
    return scene.button(f"crawl-pace-{pace}", f"tempo {pace}")


def pace_menu(scene: CrawlScene) -> Message:
    return message(pace_line(scene, scene.tavern.pace), rows=[[other_pace(scene)]], menu_of=scene.reader_id)


def closed_card(scene: CrawlScene) -> Message:
    crawl = scene.crawl
    return message(
        title(scene.say("crawl-card-title", dungeon=scene.dungeon(crawl.dungeon))),
        scene.say("crawl-card-gone", names=names(scene.tavern.party)),
    )


def _packed(scene: CrawlScene, hero: Hero) -> str:
    kit = f"🎒 {hero.player.name}: {scene.things(hero.picks)}"
    own = scene.things(hero.bag.things, hero.bag.gold)
    return scene.say("crawl-kit-and-own", kit=kit, own=own) if hero.bag else kit


def _about(scene: CrawlScene, id: str) -> list[str]:
    dungeon, say = scene.book.dungeons[id], scene.say
    facts = [say("crawl-danger", skulls="💀" * dungeon.danger)]
    if dungeon.guardian:
        facts.append(say("crawl-guardian", monster=scene.card(dungeon.guardian)))
    if graves := sum(grave.dungeon == id for grave in scene.tavern.graves):
        facts.append(say("crawl-graves", count=graves))
    return [line for line in (sentence(scene.noun(dungeon.name).about), " ".join(facts)) if line]


def dungeon_menu(scene: CrawlScene) -> Message:
    dungeons = sorted(scene.book.dungeons, key=lambda id: scene.book.dungeons[id].danger)
    lines: list[str | Line] = []
    for id in dungeons:
        lines += [title(scene.dungeon(id)), *_about(scene, id), ""]
    return message(
        *lines,
        scene.say("crawl-dungeon-menu"),
        rows=grid(
            (scene.labelled(scene.dungeon(id), f"dungeon {id}") for id in dungeons[:MOST_BUTTONS]),
            width=1 if len(dungeons) <= 6 else 2,
        ),
        menu_of=scene.reader_id,
    )


def kit_menu(scene: CrawlScene) -> Message:
    hero, kit = scene.hero, list(scene.book.kit)
    assert hero
    picks = [scene.item_button(id, f"kit {id}", " ✓" * hero.picks.count(id)) for id in kit[:_KIT_ON_A_PAGE]]
    return message(
        title(kit_line(scene)),
        scene.say("crawl-kit-menu", count=len(hero.picks), item=scene.item(hero.picks[0])),
        "",
        *(item_line(scene, id) for id in kit),
        rows=[*grid(picks), _menu_ends(scene)],
        menu_of=hero.id,
    )


def kit_line(scene: CrawlScene) -> str:
    assert scene.hero
    return _packed(scene, scene.hero)


def shop_menu(scene: CrawlScene, bought: Bought | None = None) -> Message:
    hero, kit = scene.hero, scene.book.kit
    assert hero
    goods = [
        scene.item_button(id, f"shop {id}", f" · {price}")
        for id, price in kit.items()
        if price <= hero.bag.gold
    ]
    return message(
        title(scene.say("crawl-shop-title", name=hero.player.name, gold=hero.bag.gold)),
        scene.say("crawl-bought", item=scene.item(bought.item), price=bought.price) if bought else None,
        scene.say("crawl-shop-menu"),
        "",
        *(item_line(scene, id, f", {price} 🪙") for id, price in kit.items()),
        rows=[*grid(goods[:_KIT_ON_A_PAGE]), _menu_ends(scene)],
        menu_of=hero.id,
    )


def _menu_ends(scene: CrawlScene) -> list[Button | None]:
    leads = scene.reader_id == scene.crawl.leader
    return [scene.button("crawl-packed", "kit done"), scene.button("crawl-set-out", "go") if leads else None]
