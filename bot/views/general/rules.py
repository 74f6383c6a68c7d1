"""Views of the rules: short topics in our own words, and a card for everything that has a name."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from bot.chat.message import MOST_BUTTONS, Button, Message, capital, folded, grid, message, shorten, title
from bot.views.army.bestiary import species_card, trait_line
from bot.views.crawl import cards
from bot.views.crawl.context import CrawlViewContext
from bot.views.crawl.lore import card_lore
from bot.views.effects import CHEAT_TOPICS, cheat_sheet
from bot.views.menus import paged
from bot.views.projects.active import effect_card
from bot.views.projects.menus import sample_card
from bot.views.projects.wording import samples, sentences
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
        "lessons",
        "trophies",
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
    "crawl": ("heroes", "map", "traps", "tools", "monsters", "tricks", "flight", "duels", "graves"),
    "traits": (),
    "stock": (),
    "language": (),
}
"""The last three list what the content has."""

_MOST_OTHERS = 4


class Entry(NamedTuple):
    """The address of one page of the rules: its kind and its id."""

    kind: str
    id: str


def _name(ctx: CrawlViewContext, entry: Entry) -> str:
    match entry.kind:
        case "topic":
            return ctx.say(f"topic-{entry.id}")
        case "sheet":
            return ctx.say(f"cheat-{entry.id}-title")
        case "sample":
            return ctx.title(samples(ctx)[entry.id].name)
        case "species":
            return capital(ctx.species(entry.id))
        case "weapon":
            return capital(ctx.weapon(entry.id))
        case "item":
            return capital(ctx.item(entry.id))
        case "card":
            return capital(ctx.card(entry.id))
    return capital(ctx.effect(entry.id))


def _button(ctx: CrawlViewContext, entry: Entry) -> Button:
    return ctx.labelled(_name(ctx, entry), f"rules some {entry.kind} {entry.id}")


def _sections(ctx: CrawlViewContext) -> list[Button]:
    return [_button(ctx, Entry("topic", section)) for section in SECTIONS]


def contents(ctx: CrawlViewContext) -> Message:
    in_force = ctx.button("effects", "effects") if ctx.rules.in_force else None
    return message(
        title(ctx.say("rules-title")),
        ctx.say("rules-how"),
        rows=grid(
            [
                *_sections(ctx),
                ctx.button("bestiary", "bestiary") if ctx.campaign.master else None,
                in_force,
            ]
        ),
        menu_of=ctx.reader_id,
    )


def _entries(ctx: CrawlViewContext, section: str) -> list[Entry]:
    rules = ctx.shown_rules()
    kind, ids = {
        "traits": ("trait", [id for id in rules.known_traits if id not in rules.in_force]),
        "stock": ("sample", list(rules.stock)),
        "language": ("sheet", list(CHEAT_TOPICS)),
    }.get(section, ("topic", list(SECTIONS[section])))
    return [Entry(kind, id) for id in ids]


def section_view(ctx: CrawlViewContext, section: str, page: int) -> Message:
    entries = {entry.id: entry for entry in _entries(ctx, section)}
    _, rows = paged(
        ctx,
        list(entries),
        page,
        f"rules some {section}",
        lambda id: _button(ctx, entries[id]),
        "rules some",
    )
    return message(
        title(ctx.say(f"topic-{section}")), ctx.say(f"rule-{section}"), rows=rows, menu_of=ctx.reader_id
    )


def _figures(ctx: CrawlViewContext) -> dict[str, str | int]:
    """Every number that a topic may quote, as this game has it."""

    def of(numbers: Value, prefix: str = "") -> dict[str, str | int]:
        return {
            prefix + name: value
            if isinstance(value, int)
            else ctx.length(value)
            if isinstance(value, timedelta)
            else f"{value:.0%}"
            for name, value in numbers
            if isinstance(value, int | float | timedelta)
        }

    rules, crawl = ctx.rules, ctx.book.numbers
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


def _topic(ctx: CrawlViewContext, topic: str) -> Message:
    section = next(section for section, topics in SECTIONS.items() if topic in topics)
    return message(
        title(f"📖 {ctx.say(f'topic-{topic}')}"),
        *ctx.say(f"rule-{topic}", **_figures(ctx)).split("\n"),
        rows=[[ctx.button("back", f"rules some topic {section}")]],
    )


def _card(ctx: CrawlViewContext, entry: Entry) -> Message:
    say, id = ctx.say, entry.id
    match entry.kind:
        case "topic":
            return section_view(ctx, id, 1) if id in SECTIONS else _topic(ctx, id)
        case "effect":
            return effect_card(ctx, id)
        case "species":
            return species_card(ctx, id)
        case "sample":
            return sample_card(ctx, id)
        case "trait":
            exactly = map(folded, sentences(ctx, ctx.rules.traits[id]))
            return message(
                trait_line(ctx, id), *exactly, rows=[[ctx.button("back", "rules some topic traits")]]
            )
        case "sheet":
            return message(
                *cheat_sheet(say, id).split("\n"),
                rows=[[ctx.button("back", "rules some topic language")]],
            )
        case "item":
            return message(say("rules-crawl-item", line=cards.item_line(ctx, id)))
        case "card":
            return card_lore(ctx, id)
    weapon = ctx.rules.weapons[id]
    return message(
        title(f"🗡 {_name(ctx, entry)}"),
        say(f"reach-{weapon.reach}"),
        say("rules-weapon", die=ctx.rules.battle.damage_die, type=weapon.damage_type),
    )


def entry_view(ctx: CrawlViewContext, entry: Entry, others: Sequence[Entry]) -> Message:
    """The card of an entry in the rules. `others` are what else the words may have meant."""
    card = _card(ctx, entry)
    also = [_button(ctx, each) for each in others[: min(_MOST_OTHERS, MOST_BUTTONS - len(card.buttons))]]
    return card.model_copy(
        update={
            "rows": tuple(grid([*card.buttons, *also])) if also else card.rows,
            "menu_of": ctx.reader_id,
        }
    )


def not_found(ctx: CrawlViewContext, text: str, near: Sequence[Entry]) -> Message:
    return message(
        ctx.say("rules-near" if near else "rules-not-found", text=shorten(text, 60)),
        rows=grid([_button(ctx, each) for each in near[:8]] or _sections(ctx)),
        menu_of=ctx.reader_id,
    )
