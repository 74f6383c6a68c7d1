"""Reads the taps by which a rule is put together from patterns. Each carries the recipe so far."""

from collections.abc import Sequence
from contextlib import suppress

from bot.chat.message import Message
from bot.orders.order import Request
from bot.orders.projects import drafting
from bot.orders.projects.guessing import effect_of, likeliest, words_of, works
from bot.orders.projects.mending.mender import Mender
from bot.orders.projects.mending.notes import is_named_by_guess, left_out
from bot.orders.readings import Reading
from bot.parsing import numbers
from bot.parsing.patterns.clues import value_in
from bot.parsing.patterns.naming import name_for
from bot.parsing.patterns.simplifying import simplified
from bot.views.projects import patterns as views
from bot.views.projects.editor import Editor
from bot.views.projects.foldered import IN
from bot.views.projects.slot_menu import all_slots, slot_menu
from bot.views.projects.slots import AT, Bench, Spot, read_spot
from content.language.patterns import catalogue, compiled
from content.language.recipes import MOST_PARTS, STOCK, Part, Recipe, is_value, read_recipe
from engine.campaign.projects.proposing import Propose
from engine.campaign.projects.state import Draft, Guess
from engine.refusal import Refusal

_LONGEST_REPLY = 20
"""In words."""


def read_taps(request: Request, editor: Editor, said: Sequence[str]) -> Reading | Draft:
    """`said` is a recipe, and after `at` what is to be done with it."""
    ctx, cut = request.ctx, said.index(AT) if AT in said else len(said)
    if (recipe := read_recipe(said[:cut])) is None:
        raise Refusal("guess-gone")
    bench, action = Bench(editor.key, recipe), list(said[cut + 1 :])
    page = numbers.count(action[-1]) if action[-2:-1] == ["page"] else 1
    match action[:-2] if action[-2:-1] == ["page"] else action:
        case ["take", *how]:
            return _taken(request, editor, recipe, how)
        case ["slots", *folder]:
            mender = Mender(ctx, editor.draft, recipe)
            other_take = "bare" if mender.note else "noted" if editor.draft.unread else ""
            return all_slots(ctx, bench, mender.every_spot(), folder[1:], page, other_take)
        case ["parts"]:
            wholes = Mender(ctx, editor.draft, Recipe(base=recipe.base)).patterns(0)
            return views.which_part(ctx, bench, wholes, page)
        case [places, slot, *typed] if spot := read_spot(recipe, places, slot):
            return _with_slot(request, editor, bench, spot, typed, page)
        case [number, *rest] if number.isdecimal() and int(number[:3]) <= len(recipe.parts):
            return _choice(request, editor, bench, int(number[:3]), rest, page)
    return recipe_card(request, editor, recipe)


def recipe_card(request: Request, editor: Editor, recipe: Recipe) -> Message:
    ctx, bench = request.ctx, Bench(editor.key, recipe)
    if not (recipe.parts or recipe.base.startswith(STOCK) or works(ctx, editor.draft, recipe)):
        return _choice(request, editor, bench, 0, [], 1)
    try:
        effect = effect_of(ctx, _renamed(request, editor, recipe), recipe)
    except Refusal:
        raise Refusal("patterns-clash") from None
    mender = Mender(ctx, editor.draft, recipe)
    return views.recipe_card(ctx, editor, bench, effect, mender.mends(), mender.note)


def remade(request: Request, editor: Editor) -> Message:
    """Standing rules have no slots, so the idea's words are read again as patterns, to take their place."""
    ctx, draft = request.ctx, editor.draft
    words = words_of(ctx, ctx.title(draft.effect.name), draft.words, draft.effect.kind)
    parts = likeliest(ctx, draft, words) if draft.words else []
    return recipe_card(request, editor, Recipe(tuple(parts)))


def _renamed(request: Request, editor: Editor, recipe: Recipe) -> Draft:
    """A project is called after its patterns, until its author names it."""
    ctx, draft = request.ctx, editor.draft
    is_unnamed = editor.origin == "new" or (draft.guess and is_named_by_guess(ctx, draft))
    name = name_for(draft.words, recipe.parts, ctx.rules, ctx.say.language) if is_unnamed else None
    return draft.model_copy(update={"effect": drafting.named(ctx, draft.effect, name)}) if name else draft


def _with_slot(
    request: Request, editor: Editor, bench: Bench, spot: Spot, action: list[str], page: int
) -> Message:
    """The `action` opens a folder, or brings a typed reply."""
    path, typed = (action[1:], []) if action[:1] == [IN] else ([], action[1:])
    ctx, mender = request.ctx, Mender(request.ctx, editor.draft, bench.recipe)
    if typed:
        text = simplified(" ".join(typed[:_LONGEST_REPLY]), ctx.rules)
        value = _typed(bench.recipe.parts[spot.places[0]], spot.slot, text)
        if value and is_value(spot.slot, value) and works(ctx, editor.draft, mender.having(spot, value)):
            return recipe_card(request, editor, mender.having(spot, value))
    menu = slot_menu(ctx, bench, spot, mender.choices(spot), path, page)
    return menu.with_lines(ctx.say("slot-unread") if typed else None)


def _typed(part: Part, slot: str, text: str) -> str | None:
    """A bare number goes into the blank of the option that is there, or else of the first that has one."""
    options = catalogue().slots[slot].options
    if compiled("[+-]?<amount> | <faces>").fullmatch(text):
        key = next((it for it in (part.key(slot), *options) if options[it].offers), None)
        return key and f"{key}:{text if slot == 'by' else text.lstrip('+')}"
    return value_in(slot, text)


def _choice(
    request: Request, editor: Editor, bench: Bench, place: int, action: list[str], page: int
) -> Message:
    """The likely patterns, the shelves, or one of those."""
    if place >= MOST_PARTS:
        raise Refusal("too-many-patterns", most=MOST_PARTS)
    ctx, mender = request.ctx, Mender(request.ctx, editor.draft, bench.recipe)
    match action:
        case ["shelf", shelf] if shelf in catalogue().shelves:
            return views.shelf_menu(ctx, bench, place, shelf, mender.shelf(place, shelf), page)
    likely = () if action == ["shelves"] else mender.further_patterns(place)
    return views.pattern_menu(ctx, editor, bench, place, likely)


def _taken(request: Request, editor: Editor, recipe: Recipe, how: Sequence[str]) -> Reading | Draft:
    """`bare` leaves no note, `noted` keeps all the unread words as one, and `named` leads a name."""
    ctx, draft = request.ctx, _renamed(request, editor, recipe)
    if how[:1] == ["named"] and how[1:]:
        draft = draft.model_copy(update={"effect": drafting.named(ctx, draft.effect, " ".join(how[1:]))})
    effect = effect_of(ctx, draft, recipe)
    if editor.origin == "new" and not how:
        return views.name_step(ctx, Bench(editor.key, recipe), effect)
    note = draft.unread if how == ["noted"] else "" if how == ["bare"] else left_out(ctx, draft, recipe)
    return draft.with_rules(drafting.changed(effect), note)


def accepted(request: Request, editor: Editor, guess: Guess) -> Reading | Draft:
    """A stock project needs no approval, so it takes the place of this turn's proposal that retold it."""
    ctx, draft = request.ctx, editor.draft
    stock = ctx.rules.stock.get(guess.recipe.removeprefix(STOCK))
    plan = next(it for it in ctx.campaign.projects.plans if str(it.number) == editor.id)
    lord = ctx.campaign.lords[plan.seat]
    is_fresh = plan.seat in ctx.seats and not (plan.turns_done or lord.spare_orders)
    if stock and is_fresh and stock.kind == draft.effect.kind and stock not in ctx.rules.in_force.values():
        return Propose(draft=Draft(effect=stock))
    if guess.effect.name != draft.effect.name and guess.recipe:  # it has been renamed since
        with suppress(Refusal):
            return draft.with_rules(
                drafting.named(ctx, guess.effect, ctx.title(draft.effect.name)), guess.unread
            )
    return draft.with_rules(guess.effect, guess.unread)
