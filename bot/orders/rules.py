"""Looking up a rule, a trait, a creature, a project or a word of the rule language."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from bot.orders import crawl, names
from bot.orders.lexicon import Lexicon
from bot.orders.order import Impact, Reading, Request, order
from bot.orders.text import without_courtesy, words, words_in
from bot.views import rules as views
from bot.views.effects import CHEAT_TOPICS
from bot.views.projects.wording import samples
from bot.views.rules import Entry
from content.texts import LANGUAGES, voice
from content.words import vocabulary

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


def _shelves(request: Request) -> dict[str, Lexicon[str]]:
    """Where a name has several meanings, the first is shown, and the others are a button away."""
    rules, book = request.scene.rules, request.archive.crawl_scene().book
    return {
        "effect": names.lexicon_of(rules.in_force),
        "topic": _topics(),
        "trait": names.lexicon_of(rules.traits),
        "species": names.creatures(rules),
        "sample": names.lexicon_of(samples(request.scene)),
        "weapon": names.lexicon_of(rules.weapons),
        "sheet": _sheets(),
        "item": names.lexicon_of(book.items),
        "card": names.lexicon_of(book.cards),
    }


def _look_up(request: Request, find: Callable[[Lexicon[str]], Any]) -> Iterator[Entry]:
    in_force = request.scene.rules.in_force
    for shelf, lexicon in _shelves(request).items():
        yield from (Entry(shelf, id) for id in find(lexicon) if shelf == "effect" or id not in in_force)


@order(
    "rules",
    "правила",
    "правило, объясни, объяснить, rule, explain",
    impact=Impact.LOOKS,
    needs_campaign=False,
    prose=True,
)
def rules(request: Request) -> Reading:
    """Buttons add `some`, the shelf and the id, or a section's page."""
    scene = request.archive.crawl_scene()
    match request.arguments.split():
        case []:
            return crawl.rules(request, scene) if scene.in_party else views.contents(scene)
        case ["some", shelf, id] if Entry(shelf, id) in _look_up(request, lambda lexicon: lexicon.values):
            return views.entry_view(scene, Entry(shelf, id), [])
        case ["some", section, "page", page] if section in views.SECTIONS and page.isdecimal():
            return views.section_view(scene, section, int(page[:6]))
        case ["some"]:
            return views.contents(scene)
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
            if found[0].shelf != "topic":
                in_sight = [Entry("card", id) for id in crawl.cards_in_sight(scene, said)]
                found = list(dict.fromkeys([*in_sight, *found]))
            return views.entry_view(scene, found[0], found[1:])
    near = list(_look_up(request, lambda lexicon: lexicon.nearest(said, _NEAR)))
    return views.not_found(scene, request.arguments, near)
