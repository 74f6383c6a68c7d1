"""The orders that change a project: in words, in the keyword form, or by buttons."""

from bot.chat.message import Message
from bot.orders.arguments import people
from bot.orders.order import Impact, Request, order
from bot.orders.projects import drafting, editable_numbers
from bot.orders.projects.edit_target import edit_target
from bot.orders.projects.finding import named_effect, numbered
from bot.orders.projects.mending import taps
from bot.orders.projects.mending.mender import with_mends
from bot.orders.projects.reading import read_answer, read_draft
from bot.orders.readings import Reading
from bot.parsing import numbers
from bot.parsing.answers import is_pasted_answer
from bot.parsing.projects.form import AS_WRITTEN
from bot.parsing.projects.wording import is_renaming, name_in, without_lead_in
from bot.parsing.text import stem, tokens, words, words_in
from bot.views.projects import editor as views
from bot.views.projects.editor import NOTE_MOMENTS, Editor
from bot.views.projects.slots import AT
from content.language.recipes import KEPT, Recipe, read_recipe
from engine.campaign.projects.deciding import Amend
from engine.campaign.projects.notes import finished
from engine.campaign.projects.proposing import Propose, Revise, check_effect
from engine.campaign.projects.state import Draft, Guess
from engine.effects.effect import Effect


def _save(request: Request, editor: Editor, draft: Draft, rest: str) -> Reading:
    ctx = request.ctx
    draft = draft.model_copy(
        update={"effect": drafting.without_stale_name(ctx, editor.draft.effect, draft.effect)}
    )
    is_same = draft.effect.clauses == editor.draft.effect.clauses
    if draft.guess == editor.draft.guess and not is_same:
        draft = draft.model_copy(update={"guess": None})
    if editor.origin == "proposal":
        return Revise(number=int(editor.id), draft=with_mends(ctx, draft))
    if editor.origin in ("from", "new"):
        seat = next(iter(people.with_picks_left(ctx)), None)
        return Propose(draft=with_mends(ctx, draft), seat=seat if draft.effect.kind == "trait" else None)
    if editor.origin == "sure":
        return Amend(id=editor.id, effect=finished(draft), override=True)
    check_effect(ctx.rules, finished(draft))
    return views.amendment(ctx, editor, draft, f"{request.order.name} sure.{editor.id} {rest}")


def _by_text(request: Request, *, adding: bool) -> Reading:
    ctx, (editor, text) = request.ctx, edit_target(request)
    if not adding and is_pasted_answer(numbered(request.arguments)[1]):
        request.notes.append(ctx.say("translator-chatter"))
        lead = f"{request.order.name} {editor.key}"
        return _save(request, editor, read_answer(ctx, editor.draft, text, lead), text)
    if renamed := _renamed(request, editor, text):
        return renamed
    text = without_lead_in(text)
    if not text:
        return views.writing_prompt(ctx, editor) if adding else views.as_text(ctx, editor)
    lead = f"{request.order.name} {editor.key}"
    if not adding and editor.origin == "proposal" and _renames(request, editor):
        text = without_lead_in(request.arguments)
    draft = read_draft(ctx, editor.draft, text, lead, adding=adding)
    is_emptied = editor.draft.effect.does_anything and not draft.effect.does_anything
    needs_rules = editor.origin == "force" or not words("project_corrections").isdisjoint(words_in(text)[:1])
    is_in_force = editor.origin in ("force", "sure") and not text.startswith(AS_WRITTEN)
    if draft.guess and is_in_force and (adding or is_emptied):  # it has no place for a guess to wait in
        return _guessed(request, editor, draft.guess)
    if needs_rules and is_emptied and not text.startswith(AS_WRITTEN):
        note = ctx.button("only-a-note", f"{lead} {AS_WRITTEN} {text}")
        return views.nothing_read(ctx, _menu(request, editor), text, note)
    return _save(request, editor, draft, text)


def _renamed(request: Request, editor: Editor, text: str) -> Reading | None:
    """For "переименуй в Ехидство", which leaves the rules as they are."""
    if not is_renaming(text):
        return None
    effect = drafting.named(request.ctx, editor.draft.effect, name_in(text))
    return _save(request, editor, editor.draft.model_copy(update={"effect": effect}), text)


def _renames(request: Request, editor: Editor) -> bool:
    """A proposal that was named after some of its words takes the name by which it has just been found."""
    title = request.ctx.title(editor.draft.effect.name)
    is_makeshift = set(map(stem, words_in(title)[-1:])) <= set(map(stem, words_in(editor.draft.words)))
    is_found_by_name = named_effect({"proposal": editor.draft.effect}, request.arguments)[0] is not None
    return is_makeshift and is_found_by_name


@order(
    "add",
    "дополнить",
    "дополняю, дополни, дописать, допиши, добавь в заявку, добавь в мою заявку, добавить в заявку",
    impact=Impact.ADDS,
    timeless=True,
    own_words="all",
)
def add(request: Request) -> Reading:
    return _by_text(request, adding=True)


@order("rewrite", "переписать", "переписываю, перепиши, amend", timeless=True, own_words="all")
def rewrite(request: Request) -> Reading:
    return _by_text(request, adding=False)


@order(
    "revise",
    "доработать",
    "конструктор, builder",
    impact=Impact.ADDS,
    timeless=True,
    own_words="all",
)
def revise(request: Request) -> Reading:
    """Buttons add the name of a tool, and whatever has been chosen in it."""
    ctx, (editor, rest) = request.ctx, edit_target(request)
    tool, choices = [*rest.split(), ""][0], rest.split()[1:]
    result: Reading | Draft | Effect
    match tool, choices:
        case "", _:
            result = _menu(request, editor)
        case "right", [] if guess := editor.draft.guess:
            result = taps.accepted(request, editor, guess)
        case "write", []:
            result = views.writing_prompt(ctx, editor)
        case "text", []:
            result = views.as_text(ctx, editor)
        case "name", _:
            name = name_in(" ".join(choices))
            result = (
                drafting.named(ctx, editor.draft.effect, name) if name else views.naming_prompt(ctx, editor)
            )
        case "rule", _:
            result = taps.read_taps(request, editor, choices)
        case "build", _:
            result = taps.read_taps(request, editor, [KEPT] * editor.draft.effect.does_anything + [AT, "0"])
        case "mend", []:
            result = taps.remade(request, editor)
        case "breed", _ if views.can_breed(editor.draft.effect):
            result = taps.read_taps(request, editor, ["creature"])
        case "drop", _:
            result = _drop(request, editor, choices)
        case "numbers", _:
            result = _renumber(request, editor, choices)
        case "note", _ if editor.draft.unread:
            result = _note(request, editor, choices)
        case (
            "breed" | "note" | "right" | "like" | "take",
            _,
        ):  # an old button, for which the draft has no more use
            result = _menu(request, editor)
        case _:
            result = _renamed(request, editor, rest) or _added(request, editor, without_lead_in(rest))
    if isinstance(result, Effect):
        result = editor.draft.model_copy(update={"effect": result})
    return _save(request, editor, result, rest) if isinstance(result, Draft) else result


def _added(request: Request, editor: Editor, text: str) -> Message | Draft:
    """Words with no rule in them, such as "хочу поменять числа", are as likely to ask for the menu."""
    ctx, lead = request.ctx, f"add {editor.key}"
    draft = read_draft(ctx, editor.draft, text, lead, adding=True)
    if draft.effect != editor.draft.effect:
        return draft
    if draft.guess and editor.draft.effect.does_anything:
        return _guessed(request, editor, draft.guess)
    note = ctx.button("as-written", f"{lead} {AS_WRITTEN} {text}")
    return views.nothing_read(ctx, _menu(request, editor), text, note)


def _guessed(request: Request, editor: Editor, guess: Guess) -> Message:
    """The guess as a menu, with nothing changed until it is accepted."""
    return taps.recipe_card(request, editor, read_recipe(guess.recipe.split()) or Recipe())


def _menu(request: Request, editor: Editor) -> Message:
    return views.editor_menu(
        request.ctx, editor, any(editable_numbers.figures(request.ctx, editor.draft.effect))
    )


def _page(choices: list[str]) -> int:
    return numbers.count(choices[1]) if choices[:1] == ["page"] and choices[1:] else 1


def _chosen(choices: list[str], among: int) -> int | None:
    """Counted from 0."""
    number = numbers.count(choices[0]) if choices and choices[0].isdecimal() else 0
    return number - 1 if 1 <= number <= among else None


def _drop(request: Request, editor: Editor, choices: list[str]) -> Reading | Effect:
    ctx, effect = request.ctx, editor.draft.effect
    if (chosen := _chosen(choices, len(effect.clauses))) is not None:
        return drafting.changed(effect, clauses=effect.clauses[:chosen] + effect.clauses[chosen + 1 :])
    return views.choice_menu(ctx, editor, "drop", views.clause_lines(ctx, effect), _page(choices))


def _renumber(request: Request, editor: Editor, choices: list[str]) -> Reading | Effect:
    ctx, effect = request.ctx, editor.draft.effect
    found = list(editable_numbers.figures(ctx, effect))
    if (chosen := _chosen(choices, len(found))) is None:
        lines = [each.context for each in found]
        return views.choice_menu(ctx, editor, "numbers", lines, _page(choices))
    figure = found[chosen]
    if not choices[1:]:
        return views.number_menu(ctx, editor, chosen + 1, figure.context, figure.value)
    value = numbers.whole("".join(numbers.in_digits(tokens(" ".join(choices[1:])))))
    return editable_numbers.with_figure(effect, figure.place, value)


def _note(request: Request, editor: Editor, choices: list[str]) -> Reading | Draft:
    if choices == ["done"]:
        return editor.draft.model_copy(update={"unread": "", "guess": None})
    if moment := next((each for each in NOTE_MOMENTS if [each] == choices), None):
        return editor.draft.model_copy(update={"note_at": moment})
    return views.note_menu(request.ctx, editor)
