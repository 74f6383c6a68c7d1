"""The rules in our own words: short topics, and a card for everything that has a name."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from bot.views.bestiary import species_card, trait_line
from bot.views.crawl import cards
from bot.views.crawl.lore import card_lore
from bot.views.crawl.scene import CrawlScene
from bot.views.effects import CHEAT_TOPICS, cheat_sheet
from bot.views.menus import paged
from bot.views.message import MOST_BUTTONS, Button, Message, folded, grid, message, shorten, title
from bot.views.projects.force import effect_card
from bot.views.projects.menus import sample_card
from bot.views.projects.wording import samples, sentences
from bot.views.scene import capital
from engine.data import Value

SECTIONS = {
    "campaign": (
        "turn",
        "motivation",
        "hiring",
        "deficit",
        "experience",
        "drill",
        "lords",
        "missions",
        "threat",
        "prisoners",
        "absence",
        "secrets",
    ),
    "battle": (
        "round",
        "attack",
        "dice",
        "ranks",
        "reach",
        "targets",
        "orders",
        "leaving",
        "pauses",
        "ending",
        "wounds",
    ),
    "projects": (
        "proposals",
        "forge",
        "doctrines",
        "rituals",
        "enchanting",
        "inventions",
        "notes",
        "durations",
    ),
    "crawl": ("heroes", "map", "traps", "tools", "monsters", "flight", "duels", "graves"),
    "traits": (),
    "stock": (),
    "language": (),
}
"""The last three list what the content has."""

_MOST_OTHERS = 4


class Entry(NamedTuple):
    shelf: str
    id: str


def _name(scene: CrawlScene, entry: Entry) -> str:
    match entry.shelf:
        case "topic":
            return scene.say(f"topic-{entry.id}")
        case "sheet":
            return scene.say(f"cheat-{entry.id}-title")
        case "sample":
            return scene.title(samples(scene)[entry.id].name)
        case "species":
            return capital(scene.species(entry.id))
        case "weapon":
            return capital(scene.weapon(entry.id))
        case "item":
            return capital(scene.item(entry.id))
        case "card":
            return capital(scene.card(entry.id))
    return capital(scene.effect(entry.id))


def _button(scene: CrawlScene, entry: Entry) -> Button:
    return scene.labelled(_name(scene, entry), f"rules some {entry.shelf} {entry.id}")


def _sections(scene: CrawlScene) -> list[Button]:
    return [_button(scene, Entry("topic", section)) for section in SECTIONS]


def contents(scene: CrawlScene) -> Message:
    in_force = scene.button("effects", "effects") if scene.rules.in_force else None
    return message(
        title(scene.say("rules-title")),
        scene.say("rules-how"),
        rows=grid(
            [
                *_sections(scene),
                scene.button("bestiary", "bestiary") if scene.campaign.master else None,
                in_force,
            ]
        ),
        menu_of=scene.reader_id,
    )


def _entries(scene: CrawlScene, section: str) -> list[Entry]:
    rules = scene.rules
    shelf, ids = {
        "traits": ("trait", [id for id in rules.traits if id not in rules.in_force]),
        "stock": ("sample", list(rules.stock)),
        "language": ("sheet", list(CHEAT_TOPICS)),
    }.get(section, ("topic", list(SECTIONS[section])))
    return [Entry(shelf, id) for id in ids]


def section_view(scene: CrawlScene, section: str, page: int) -> Message:
    entries = {entry.id: entry for entry in _entries(scene, section)}
    _, rows = paged(
        scene,
        list(entries),
        page,
        f"rules some {section}",
        lambda id: _button(scene, entries[id]),
        "rules some",
    )
    return message(
        title(scene.say(f"topic-{section}")), scene.say(f"rule-{section}"), rows=rows, menu_of=scene.reader_id
    )


def _figures(scene: CrawlScene) -> dict[str, str | int]:
    """Every number that a topic may quote, as this game has it."""

    def of(numbers: Value, prefix: str = "") -> dict[str, str | int]:
        return {
            prefix + name: value
            if isinstance(value, int)
            else scene.length(value)
            if isinstance(value, timedelta)
            else f"{value:.0%}"
            for name, value in numbers
            if isinstance(value, int | float | timedelta)
        }

    rules, crawl = scene.rules, scene.book.numbers
    lord = rules.creatures[rules.campaign.lord_species]
    return {
        **of(rules.campaign),
        **of(rules.battle),
        **of(rules.projects),
        **of(lord, "lord_"),
        **of(crawl, "crawl_"),
        "rates": ", ".join(map(str, rules.campaign.rates)),
        "polearm": rules.battle.reach["polearm"],
        "party": len(crawl.scales),
    }


def _topic(scene: CrawlScene, topic: str) -> Message:
    section = next(section for section, topics in SECTIONS.items() if topic in topics)
    return message(
        title(f"📖 {scene.say(f'topic-{topic}')}"),
        *scene.say(f"rule-{topic}", **_figures(scene)).split("\n"),
        rows=[[scene.button("back", f"rules some topic {section}")]],
    )


def _card(scene: CrawlScene, entry: Entry) -> Message:
    say, id = scene.say, entry.id
    match entry.shelf:
        case "topic":
            return section_view(scene, id, 1) if id in SECTIONS else _topic(scene, id)
        case "effect":
            return effect_card(scene, id)
        case "species":
            return species_card(scene, id)
        case "sample":
            return sample_card(scene, id)
        case "trait":
            exactly = map(folded, sentences(scene, scene.rules.traits[id]))
            return message(
                trait_line(scene, id), *exactly, rows=[[scene.button("back", "rules some topic traits")]]
            )
        case "sheet":
            return message(
                *cheat_sheet(say, id).split("\n"),
                rows=[[scene.button("back", "rules some topic language")]],
            )
        case "item":
            return message(say("rules-crawl-item", line=cards.item_line(scene, id)))
        case "card":
            return card_lore(scene, id)
    weapon = scene.rules.weapons[id]
    return message(
        title(f"🗡 {_name(scene, entry)}"),
        say(f"reach-{weapon.reach}"),
        say("rules-weapon", die=scene.rules.battle.damage_die, type=weapon.damage_type),
    )


def entry_view(scene: CrawlScene, entry: Entry, others: Sequence[Entry]) -> Message:
    """`others` are what else the words may have meant."""
    card = _card(scene, entry)
    also = [_button(scene, each) for each in others[: min(_MOST_OTHERS, MOST_BUTTONS - len(card.buttons))]]
    return card.model_copy(
        update={
            "rows": tuple(grid([*card.buttons, *also])) if also else card.rows,
            "menu_of": scene.reader_id,
        }
    )


def not_found(scene: CrawlScene, text: str, near: Sequence[Entry]) -> Message:
    return message(
        scene.say("rules-near" if near else "rules-not-found", text=shorten(text, 60)),
        rows=grid([_button(scene, each) for each in near[:8]] or _sections(scene)),
        menu_of=scene.reader_id,
    )
