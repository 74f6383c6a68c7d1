"""Changing a project: in words, in the keyword form, or by buttons."""

from bot.orders import numbers, people
from bot.orders.order import Impact, Reading, Request, order
from bot.orders.projects import builder, drafting, figures
from bot.orders.projects.benches import bench_of
from bot.orders.projects.finding import named_effect
from bot.orders.text import tokens
from bot.views.message import Message
from bot.views.projects import bench as views
from bot.views.projects import building
from bot.views.projects.bench import NOTE_MOMENTS, Bench
from bot.views.projects.wording import samples
from engine.campaign.projects.deciding import Amend
from engine.campaign.projects.notes import finished
from engine.campaign.projects.proposing import Propose, Revise, check_effect
from engine.campaign.projects.state import Draft
from engine.effects.effect import Effect


def _save(request: Request, bench: Bench, draft: Draft, rest: str) -> Reading:
    scene = request.scene
    draft = draft.model_copy(
        update={"effect": drafting.without_stale_name(scene, bench.draft.effect, draft.effect)}
    )
    if bench.origin == "proposal":
        return Revise(number=int(bench.id), draft=draft)
    if bench.origin in ("from", "new"):
        seat = next(iter(people.with_picks_left(scene)), None)
        return Propose(draft=draft, seat=seat if draft.effect.kind == "trait" else None)
    if bench.origin == "sure":
        return Amend(id=bench.id, effect=finished(draft), override=True)
    check_effect(scene.rules, finished(draft))
    return views.amendment(scene, bench, draft, f"{request.order.name} sure.{bench.id} {rest}")


def _by_text(request: Request, *, adding: bool) -> Reading:
    scene, (bench, text) = request.scene, bench_of(request)
    if not text:
        return views.writing_prompt(scene, bench) if adding else views.as_text(scene, bench)
    lead = f"{request.order.name} {bench.key}"
    if not adding and bench.origin == "proposal" and _renames(request, bench):
        text = request.arguments
    draft = drafting.read_draft(scene, bench.draft, text, lead, adding=adding)
    is_emptied = bench.draft.effect.does_anything and not draft.effect.does_anything
    if bench.origin == "force" and is_emptied and not text.startswith(drafting.AS_WRITTEN):
        return views.nothing_read(scene, _menu(request, bench), text, f"{lead} {drafting.AS_WRITTEN} {text}")
    return _save(request, bench, draft, text)


def _renames(request: Request, bench: Bench) -> bool:
    """A proposal known only by its first words takes the name by which it has just been found."""
    title = request.scene.title(bench.draft.effect.name)
    is_makeshift = bench.draft.words.casefold().startswith(title.rstrip("…").casefold())
    is_found_by_name = named_effect({"proposal": bench.draft.effect}, request.arguments)[0] is not None
    return is_makeshift and is_found_by_name


@order("add", "дополнить", "дополняю, дописать", impact=Impact.ADDS, timeless=True, own_words="all")
def add(request: Request) -> Reading:
    return _by_text(request, adding=True)


@order("rewrite", "переписать", "переписываю, amend", timeless=True, own_words="all")
def rewrite(request: Request) -> Reading:
    return _by_text(request, adding=False)


@order(
    "revise",
    "доработать",
    "конструктор, builder",
    impact=Impact.ADDS,
    timeless=True,
    own_words="all",
    listed=False,
)
def revise(request: Request) -> Reading:
    """Buttons add the name of a tool, and whatever has been chosen in it."""
    scene, (bench, rest) = request.scene, bench_of(request)
    tool, choices = [*rest.split(), ""][0], rest.split()[1:]
    result: Reading | Draft | Effect
    match tool, choices:
        case "", _:
            result = _menu(request, bench)
        case "write", []:
            result = views.writing_prompt(scene, bench)
        case "text", []:
            result = views.as_text(scene, bench)
        case "name", _:
            name = " ".join(choices)
            result = (
                drafting.named(scene, bench.draft.effect, name) if name else views.naming_prompt(scene, bench)
            )
        case "build", _:
            result = _build(request, bench, tool, choices)
        case "breed", _ if views.can_breed(bench.draft.effect):
            result = _build(request, bench, tool, choices)
        case "drop", _:
            result = _drop(request, bench, choices)
        case "numbers", _:
            result = _renumber(request, bench, choices)
        case "note", _ if bench.draft.unread:
            result = _note(request, bench, choices)
        case "breed" | "note", _:  # an old button, for which the draft has no more use
            result = _menu(request, bench)
        case "like", [id] if id in samples(scene):
            result = views.akin_card(scene, bench, id)
        case "take", [id] if id in samples(scene):
            effect = drafting.like(bench.draft.effect, samples(scene)[id])
            result = bench.draft.model_copy(update={"effect": effect, "unread": "", "akin": ()})
        case _:
            result = drafting.read_draft(scene, bench.draft, rest, f"add {bench.key}", adding=True)
    if isinstance(result, Effect):
        result = bench.draft.model_copy(update={"effect": result})
    return _save(request, bench, result, rest) if isinstance(result, Draft) else result


def _menu(request: Request, bench: Bench) -> Message:
    return views.bench_menu(request.scene, bench, any(figures.figures(request.scene, bench.draft.effect)))


def _build(request: Request, bench: Bench, tool: str, choices: list[str]) -> Reading | Draft | Effect:
    """After the builder's own questions, a new project is named and an old note is kept or dropped."""
    scene, draft = request.scene, bench.draft
    build = builder.follow(scene.rules, draft.effect, tool, choices)
    if build.waiting:
        return building.builder_menu(scene, bench, tool, build.given, build.waiting[0], build.answers())
    effect = build.effect()
    match choices[len(build.given) :]:
        case [building.NAMED, *name]:
            return drafting.named(scene, effect, " ".join(name))
        case [building.NOTE_GOES]:
            return draft.model_copy(update={"effect": effect, "unread": "", "akin": ()})
        case [] if bench.origin == "new":
            return building.name_step(scene, bench, tool, build.given, effect)
        case [] if draft.unread:
            return building.note_step(scene, bench, tool, build.given)
    return effect


def _page(choices: list[str]) -> int:
    return numbers.count(choices[1]) if choices[:1] == ["page"] and choices[1:] else 1


def _chosen(choices: list[str], among: int) -> int | None:
    """Counted from 0."""
    number = numbers.count(choices[0]) if choices and choices[0].isdecimal() else 0
    return number - 1 if 1 <= number <= among else None


def _drop(request: Request, bench: Bench, choices: list[str]) -> Reading | Effect:
    scene, effect = request.scene, bench.draft.effect
    if (chosen := _chosen(choices, len(effect.clauses))) is not None:
        return drafting.changed(effect, clauses=effect.clauses[:chosen] + effect.clauses[chosen + 1 :])
    return views.choice_menu(scene, bench, "drop", views.clause_lines(scene, effect), _page(choices))


def _renumber(request: Request, bench: Bench, choices: list[str]) -> Reading | Effect:
    scene, effect = request.scene, bench.draft.effect
    found = list(figures.figures(scene, effect))
    if (chosen := _chosen(choices, len(found))) is None:
        lines = [each.context for each in found]
        return views.choice_menu(scene, bench, "numbers", lines, _page(choices))
    figure = found[chosen]
    if not choices[1:]:
        return views.number_menu(scene, bench, chosen + 1, figure.context, figure.value)
    value = numbers.whole("".join(numbers.in_digits(tokens(" ".join(choices[1:])))))
    return figures.with_figure(effect, figure.place, value)


def _note(request: Request, bench: Bench, choices: list[str]) -> Reading | Draft:
    if choices == ["done"]:
        return bench.draft.model_copy(update={"unread": "", "akin": ()})
    if moment := next((each for each in NOTE_MOMENTS if [each] == choices), None):
        return bench.draft.model_copy(update={"note_at": moment})
    return views.note_menu(request.scene, bench)
