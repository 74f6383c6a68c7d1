"""The one message that shows a crawl, and the receipts of orders that are not given on it."""

from collections.abc import Sequence

from bot.views.crawl import gathering
from bot.views.crawl.cards import beast_line
from bot.views.crawl.chart import map_picture
from bot.views.crawl.choices import choices
from bot.views.crawl.narration import length, story
from bot.views.crawl.scene import CrawlScene
from bot.views.message import LONGEST_CAPTION, Button, Message, message
from engine.crawl.events import AutoSet, Bought, Claimed, Descended, Event, KitChosen, PaceSet
from engine.crawl.heroes import stats
from engine.crawl.state import Hero

_SPARE = 40
"""Of a caption, for blank lines and for the invisible signs that a platform's adapter may add."""


def board(scene: CrawlScene, events: Sequence[Event]) -> Message:
    """`events` are the latest, which led to what it shows."""
    crawl = scene.crawl
    if crawl.phase == "gathering":
        return gathering.card(scene)
    prompt, rows = choices(scene)
    below = [*_foes(scene), *(hero_line(scene, hero) for hero in scene.tavern.party), "", *prompt]
    above = story(scene, _still_true(events), LONGEST_CAPTION - _SPARE - length(below))
    return message(
        *above,
        "" if above else None,
        *below,
        rows=rows,
        picture=map_picture(scene),
        captioned=True,
    )


def buttons_on(scene: CrawlScene) -> list[Button]:
    if scene.crawl.phase == "gathering":
        return gathering.card(scene).buttons
    return [button for row in choices(scene)[1] for button in row]


def _still_true(events: Sequence[Event]) -> list[Event]:
    """Without the gathering once the party is below, and with only the last of a hero's changes of mind."""
    if events and isinstance(events[-1], Descended):
        return [events[-1]]
    keys = [
        (type(event), event.hero.id) if isinstance(event, AutoSet | Claimed | PaceSet) else place
        for place, event in enumerate(events)
    ]
    return [event for place, event in enumerate(events) if keys[place] not in keys[place + 1 :]]


def last_board(scene: CrawlScene, events: Sequence[Event]) -> Message:
    """What is left in the chat once the crawl is over."""
    lines = story(scene, events, LONGEST_CAPTION - _SPARE)
    if scene.crawl.phase == "gathering":
        return message(*lines, rows=[[scene.button("crawl-gather", "crawl")]])
    return message(*lines, scene.say("crawl-over"), picture=map_picture(scene), captioned=True)


def _foes(scene: CrawlScene) -> list[str]:
    crawl = scene.crawl
    if crawl.foe is None:
        return []
    queue = [scene.card(beast.card) for beast in crawl.queue]
    return [
        beast_line(scene, crawl.beast),
        *([scene.say("crawl-next-foes", monsters=", ".join(queue))] if queue else []),
    ]


def hero_line(scene: CrawlScene, hero: Hero) -> str:
    name = hero.player.name
    if not hero.hp:
        return f"💀 {name}"
    most, attack, defence = stats(scene.book, hero)
    mark = "  💤" if hero.asleep else "" if hero.auto is None else "  🤖"
    return f"{name}  ❤️ {hero.hp}/{most}  ⚔️ {attack}  🛡 {defence}{mark}"


def receipt(scene: CrawlScene, events: Sequence[Event], *, new_turn: bool, in_menu: bool) -> Message | None:
    """Enough to play by without looking at the board."""
    match events:
        case [KitChosen()]:
            return gathering.kit_menu(scene) if in_menu else message(gathering.kit_line(scene))
        case [Bought() as bought]:
            return gathering.shop_menu(scene, bought)
        case [*_, Descended()]:
            return message(scene.say("crawl-set-out"))
    lines = story(scene, events, LONGEST_CAPTION)
    if new_turn and scene.tavern.crawl and scene.crawl.phase != "gathering":
        lines += [*_foes(scene), *choices(scene)[0]]
    return message(*lines) if lines else None
