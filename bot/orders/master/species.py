"""The master's orders that add and change species from stat blocks: `creature` and `enemy`."""

import re
from functools import cache

from bot.chat.message import capital
from bot.orders.order import Request, order
from bot.orders.projects.guessing import guess_at
from bot.orders.readings import Reading, StatBlocks
from bot.parsing import names, numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.stat_blocks.answers import has_stats
from bot.parsing.text import words, words_in
from bot.views.context import ViewContext
from content.vocabulary import vocabulary
from engine.campaign.command import Role
from engine.campaign.master.species import LeaveAsNote, SpeciesDraft
from engine.campaign.projects.notes import reopened
from engine.campaign.projects.state import Draft

_MOST_GUESSES = 5
_LONGEST_SENTENCE = 100


def is_for_blocks(arguments: str) -> bool:
    """Otherwise the order only looks at the bestiary."""
    is_a_change = bool(arguments.partition(":")[2].strip()) and "?" not in arguments
    return arguments.split(maxsplit=1)[:1] == ["some"] or is_a_change or has_stats(arguments)


def as_a_block(ctx: ViewContext, text: str) -> str | None:
    """The stat block that a sentence such as "поставь гоблинам броню 12" amounts to."""
    if len(text) > _LONGEST_SENTENCE or re.search(r"[+−?-]", text):
        return None
    whole = numbers.in_digits(words_in(text))
    said = [word for word in whole if word not in words("stat_setting", "stat_idle", "courtesy")]
    amounts, rest = [it for it in said if it.isdecimal()], [it for it in said if not it.isdecimal()]
    if len(amounts) != 1 or words("stat_setting").isdisjoint(whole):
        return None
    for name, label in ((rest[:-1], rest[-1:]), (rest[1:], rest[:1])):
        species, stats = names.creatures(ctx.rules).exactly(name), _stats().exactly(label)
        if len(species) == len(stats) == 1:
            return f"{capital(ctx.species(species[0]))}: {stats[0]} {amounts[0]}"
    return None


@cache
def _stats() -> Lexicon[str]:
    labels = vocabulary().phrases["stat_labels"]
    return Lexicon({stat: labels[stat] for stat in ("hp", "armor", "size", "cost")})


def answered(waiting: str, text: str) -> str:
    """The order that a question carries, with stat blocks for an answer or in place of a yes."""
    if "{}" in waiting:
        return waiting.replace("{}", text, 1)
    return waiting.replace("some yes", "some", 1) + text


def with_guesses(ctx: ViewContext, draft: SpeciesDraft) -> SpeciesDraft:
    """The draft with the likeliest patterns for the first few traits that were not read."""
    guesses = {}
    for id in list(dict.fromkeys(draft.unworded))[:_MOST_GUESSES]:
        trait = draft.pack.traits[id]
        noun = ctx.noun(trait.name)
        idea = reopened(Draft(effect=trait, words=noun.about or noun.one))
        if (
            (guess := guess_at(ctx, idea, noun.one))
            and guess.effect != idea.effect
            and not guess.effect.species
        ):
            guesses[id] = guess.effect
    return draft.model_copy(update={"guesses": guesses})


def _read(request: Request, *, enemies: bool) -> Reading:
    """Buttons put `some` first, and on its line `word` or `keep` with a trait, or `yes`."""
    control, _, text = request.arguments.partition("\n")
    match control.split():
        case ["some", "keep", trait]:
            return LeaveAsNote(trait=trait)
        case ["some", "word", trait]:
            return StatBlocks("", enemies, trait=trait)
        case ["some"] | ["some", "yes"]:
            return StatBlocks(text, enemies, sure=control.endswith("yes"))
    return StatBlocks(request.arguments, enemies)


@order("creature", "существо", role=Role.MASTER, timeless=True, verbatim=True)
def creature(request: Request) -> Reading:
    return _read(request, enemies=False)


@order("enemy", "враг", role=Role.MASTER, timeless=True, verbatim=True, secret=True)
def enemy(request: Request) -> Reading:
    return _read(request, enemies=True)
