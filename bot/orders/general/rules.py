"""Looking up a rule, a trait, a creature, a project or a word of the rule language."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from bot.orders.crawl import party
from bot.orders.order import Impact, Request, order
from bot.orders.readings import Reading
from bot.parsing import names
from bot.parsing.lexicon import Lexicon
from bot.parsing.text import without_courtesy, words, words_in
from bot.views.effects import CHEAT_TOPICS
from bot.views.general import rules as views
from bot.views.general.rules import Entry
from bot.views.projects.wording import samples
from content.texts import LANGUAGES, voice
from content.vocabulary import vocabulary

_NEAR = 0.6


@cache
def _topics() -> Lexicon[str]:
    spellings = vocabulary().rules
    return Lexicon(
        {
            topic: (topic, *spellings.get(topic, ()), *(voice(each)(f"topic-{topic}") for each in LANGUAGES))
            for topic in (*views.SECTIONS, *(topic for topics in views.SECTIONS.values() for topic in topics))
        }
    )


@cache
def _sheets() -> Lexicon[str]:
    return Lexicon(
        {topic: [voice(each)(f"cheat-{topic}-title") for each in LANGUAGES] for topic in CHEAT_TOPICS}
    )


def _lexicons(request: Request) -> dict[str, Lexicon[str]]:
    """Where a name has several meanings, the first is shown, and the others are a button away."""
    rules, book = request.ctx.shown_rules(), request.lookups.crawl_context().book
    return {
        "effect": names.lexicon_of(rules.in_force),
        "topic": _topics(),
        "trait": names.lexicon_of(rules.known_traits),
        "species": names.creatures(rules),
        "sample": names.lexicon_of(samples(request.ctx)),
        "weapon": names.lexicon_of(rules.known_weapons),
        "sheet": _sheets(),
        "item": names.lexicon_of(book.items),
        "card": names.lexicon_of(book.cards),
    }


def _look_up(request: Request, find: Callable[[Lexicon[str]], Any]) -> Iterator[Entry]:
    in_force = request.ctx.rules.in_force
    for kind, lexicon in _lexicons(request).items():
        yield from (Entry(kind, id) for id in find(lexicon) if kind == "effect" or id not in in_force)


@order(
    "rules",
    "правила",
    "правило, объясни, объяснить, rule, explain",
    impact=Impact.LOOKS,
    needs_campaign=False,
    prose=True,
)
def rules(request: Request) -> Reading:
    """Buttons add `some`, the kind and the id, or a section's page."""
    ctx = request.lookups.crawl_context()
    match request.arguments.split():
        case []:
            return party.rules(request, ctx) if ctx.in_party else views.contents(ctx)
        case ["some", kind, id] if Entry(kind, id) in _look_up(request, lambda lexicon: lexicon.values):
            return views.entry_view(ctx, Entry(kind, id), [])
        case ["some", section, "page", page] if section in views.SECTIONS and page.isdecimal():
            return views.section_view(ctx, section, int(page[:6]))
        case ["some"]:
            return views.contents(ctx)
    whole = words_in(request.arguments)
    said = [
        word
        for word in without_courtesy(whole)
        if word not in words("inquiring", "wondering", "inquiry_filler")
    ]
    for find in (
        lambda lexicon: lexicon.exactly(whole),
        lambda lexicon: lexicon.exactly(said),
        lambda lexicon: lexicon.match(said).values,
        lambda lexicon: dict.fromkeys(
            id for word in said[:8] if len(word) > 3 for id in lexicon.exactly([word])
        ),
    ):
        if found := list(_look_up(request, find)):
            if found[0].kind != "topic":
                in_sight = [Entry("card", id) for id in party.cards_in_sight(ctx, said)]
                found = list(dict.fromkeys([*in_sight, *found]))
            return views.entry_view(ctx, found[0], found[1:])
    near = list(_look_up(request, lambda lexicon: lexicon.nearest(said, _NEAR)))
    return views.not_found(ctx, request.arguments, near)
