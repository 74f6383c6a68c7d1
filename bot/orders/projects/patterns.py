"""Reads the taps by which a rule is put together from patterns. Each carries the recipe so far."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from bot.chat.message import Message
from bot.orders.order import Request
from bot.orders.projects import drafting
from bot.orders.projects.guessing import clues_in, effect_of, works
from bot.orders.readings import Reading
from bot.parsing import numbers
from bot.parsing.patterns.clues import value_in
from bot.parsing.patterns.guessing import by_theme, readings, refilled
from bot.parsing.patterns.naming import name_for
from bot.parsing.patterns.simplifying import simplified
from bot.views.projects import patterns as views
from bot.views.projects import slots
from bot.views.projects.editor import Editor
from bot.views.projects.slots import AT, Bench
from content.language.patterns import catalogue, compiled
from content.language.recipes import MOST_PARTS, STOCK, Part, Recipe, is_value, read_recipe
from engine.campaign.projects.proposing import Propose
from engine.campaign.projects.state import Draft, Guess
from engine.refusal import Refusal

_SUGGESTED = 2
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
        case ["slots"]:
            return views.all_slots(ctx, editor, bench, page)
        case ["parts"]:
            return views.which_part(ctx, bench)
        case [number, *rest] if number.isdecimal() and int(number[:3]) <= len(recipe.parts):
            return _with_part(request, editor, bench, int(number[:3]), rest, page)
    return recipe_card(request, editor, recipe)


def recipe_card(request: Request, editor: Editor, recipe: Recipe) -> Message:
    if not (recipe.parts or recipe.base.startswith(STOCK) or works(request.ctx, editor.draft, recipe)):
        return _choice(request, editor, Bench(editor.key, recipe), 0)
    try:
        effect = effect_of(request.ctx, _renamed(request, editor, recipe), recipe)
    except Refusal:
        raise Refusal("patterns-clash") from None
    return views.recipe_card(request.ctx, editor, Bench(editor.key, recipe), effect)


def _renamed(request: Request, editor: Editor, recipe: Recipe) -> Draft:
    """A project that is made by tapping alone is called after its pattern, until its author names it."""
    ctx, draft = request.ctx, editor.draft
    name = name_for("", recipe.parts, ctx.rules, ctx.say.language) if editor.origin == "new" else None
    return draft.model_copy(update={"effect": drafting.named(ctx, draft.effect, name)}) if name else draft


def _with_part(
    request: Request, editor: Editor, bench: Bench, place: int, action: list[str], page: int
) -> Message:
    ctx, recipe = request.ctx, bench.recipe
    part = next(iter(recipe.parts[place:]), None)
    match action:
        case ["shelf", shelf] if shelf in catalogue().shelves:
            ids = [id for id, it in catalogue().patterns.items() if it.shelf == shelf]
            choices = list(_choices(request, editor, recipe, place, ids))
            return views.shelf_menu(ctx, bench, place, shelf, choices, page)
        case [slot] if part and slot in part.pattern.slots:
            changed = {
                it: recipe.with_part(place, part.having({slot: it})) for it in slots.offers(ctx, part, slot)
            }
            fitting = {value: it for value, it in changed.items() if works(ctx, editor.draft, it)}
            return views.slot_menu(ctx, bench, place, slot, fitting, page)
        case [slot, "is", *typed] if part and slot in part.pattern.slots:
            value = _typed(part, slot, simplified(" ".join(typed[:_LONGEST_REPLY]), ctx.rules))
            value = value if value and is_value(slot, value) else None
            if not (
                value
                and works(ctx, editor.draft, mended := recipe.with_part(place, part.having({slot: value})))
            ):
                again = _with_part(request, editor, bench, place, [slot], page)
                return again.with_lines(ctx.say("slot-unread"))
            return recipe_card(request, editor, mended)
    return _choice(request, editor, bench, place)


def _typed(part: Part, slot: str, text: str) -> str | None:
    """A bare number goes into the blank of the option that is there, or else of the first that has one."""
    options = catalogue().slots[slot].options
    if compiled("[+-]?<amount> | <faces>").fullmatch(text):
        key = next((it for it in (part.key(slot), *options) if options[it].offers), None)
        return key and f"{key}:{text if slot == 'by' else text.lstrip('+')}"
    return value_in(slot, text)


def _choice(request: Request, editor: Editor, bench: Bench, place: int) -> Message:
    """The patterns that the words suggest, and then the shelves."""
    ctx, draft, recipe = request.ctx, editor.draft, bench.recipe
    if place >= MOST_PARTS:
        raise Refusal("too-many-patterns", most=MOST_PARTS)
    clues = clues_in(ctx, ctx.title(draft.effect.name), draft.words, draft.effect.kind)
    ranked = list(readings(clues, draft.effect.kind))
    near = [*(ranked[place] if ranked[place:] else []), *by_theme(clues, draft.effect.kind)]
    ids = [id for id in dict.fromkeys(it.id for it in near) if id not in (it.id for it in recipe.parts)]
    return views.pattern_menu(
        ctx, editor, bench, place, list(_choices(request, editor, recipe, place, ids))[:_SUGGESTED]
    )


def _choices(
    request: Request, editor: Editor, recipe: Recipe, place: int, ids: Sequence[str]
) -> Iterator[tuple[str, Recipe]]:
    """Those that can stand here: filled from the idea's words if that makes a rule, or else plain."""
    ctx, draft = request.ctx, editor.draft
    clues = clues_in(ctx, ctx.title(draft.effect.name), draft.words, draft.effect.kind)
    for id in ids:
        pattern = catalogue().patterns[id]
        if pattern.block and (place or recipe.base or draft.effect.kind not in pattern.crafts):
            continue
        for part in (refilled(clues, id, draft.effect.kind, recipe.parts, place), Part(id)):
            if works(ctx, draft, changed := recipe.with_part(place, part)):
                yield id, changed
                break


def _taken(request: Request, editor: Editor, recipe: Recipe, how: Sequence[str]) -> Reading | Draft:
    """`noted` keeps the unread words for the master too, and `named` leads a new project's name."""
    ctx, draft = request.ctx, _renamed(request, editor, recipe)
    if how[:1] == ["named"] and how[1:]:
        draft = draft.model_copy(update={"effect": drafting.named(ctx, draft.effect, " ".join(how[1:]))})
    effect = effect_of(ctx, draft, recipe)
    if editor.origin == "new" and not how:
        return views.name_step(ctx, Bench(editor.key, recipe), effect)
    return draft.with_rules(drafting.changed(effect), draft.unread if how == ["noted"] else "")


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
