"""Changing a project: in words, in the keyword form, or by buttons."""

from bot.orders import numbers, people
from bot.orders.order import Asking, Impact, Reading, Request, order
from bot.orders.projects import builder, drafting, figures
from bot.orders.projects.deciding import own_plans
from bot.orders.projects.finding import named_effect, named_plan
from bot.orders.text import tokens
from bot.views.projects import bench as views
from bot.views.projects import card, menus
from bot.views.projects.bench import NOTE_MOMENTS, Bench
from bot.views.projects.wording import may_read, samples
from engine.campaign.projects.deciding import Amend
from engine.campaign.projects.notes import finished
from engine.campaign.projects.proposing import SEAT_OF, Propose, Revise, check_effect
from engine.campaign.projects.state import Draft, Plan
from engine.campaign.table import Role, require_role
from engine.effects.effect import Effect
from engine.refusal import Refusal


def _bench(request: Request) -> tuple[Bench, str]:
    """What the order is about, and the rest of it. A Lord who has one proposal need not name it."""
    scene, text = request.scene, request.arguments
    key, rest = [*text.split(maxsplit=1), "", ""][:2]
    origin, _, id = key.partition(".")
    if origin == "from" and id in samples(scene):
        return _own(request, Bench("from", id, _based_on(request, samples(scene)[id]))), rest
    if origin == "new" and (craft := next((each for each in (*SEAT_OF, "trait") if each == id), None)):
        return _own(request, Bench("new", id, drafting.blank(scene, craft))), rest
    if origin in ("force", "sure") and id:
        return _in_force(request, id, sure=origin == "sure"), rest
    plan, rest = named_plan(request, text)
    if plan is None:
        found, after = named_effect(scene.rules.in_force, text)
        if found:
            return _in_force(request, found, sure=False), after
        if len(own := own_plans(request)) != 1:
            raise request.misused("which-proposal")
        plan = own[0]
    return _proposal(request, plan), rest


def _based_on(request: Request, sample: Effect) -> Draft:
    scene = request.scene
    words = scene.say("based-on", name=scene.title(sample.name))
    return drafting.blank(scene, sample.kind).model_copy(update={"effect": sample, "words": words})


def _own(request: Request, bench: Bench) -> Bench:
    scene, craft = request.scene, bench.draft.effect.kind
    require_role(scene.campaign, scene.reader_id or 0, Role.LORD)
    if craft != "trait" and SEAT_OF[craft] not in scene.seats:
        raise Asking(menus.not_your_craft(scene, craft))
    return bench


def _in_force(request: Request, id: str, *, sure: bool) -> Bench:
    scene = request.scene
    require_role(scene.campaign, scene.reader_id or 0, Role.MASTER)
    if id not in scene.rules.in_force:
        raise Refusal("not-in-force", effect=id)
    draft = drafting.blank(scene, scene.rules.in_force[id].kind)
    return Bench(
        "sure" if sure else "force", id, draft.model_copy(update={"effect": scene.rules.in_force[id]})
    )


def _proposal(request: Request, plan: Plan) -> Bench:
    scene = request.scene
    if not scene.is_master and plan.seat not in scene.seats:
        raise Refusal("not-your-seat", seat=plan.seat)
    if not may_read(scene, plan):
        raise Asking(card.card(scene, plan))
    return Bench("proposal", str(plan.number), plan.draft)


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
    scene, (bench, text) = request.scene, _bench(request)
    if not text:
        return views.writing_prompt(scene, bench) if adding else views.as_text(scene, bench)
    lead = f"{request.order.name} {bench.key}"
    return _save(request, bench, drafting.read_draft(scene, bench.draft, text, lead, adding=adding), text)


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
    scene, (bench, rest) = request.scene, _bench(request)
    tool, choices = [*rest.split(), ""][0], rest.split()[1:]
    result: Reading | Draft | Effect
    match tool, choices:
        case "", _:
            result = views.bench_menu(scene, bench, any(figures.figures(scene, bench.draft.effect)))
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
            build = builder.follow(scene.rules, bench.draft.effect, choices)
            result = (
                views.builder_menu(scene, bench, build.given, build.waiting[0], build.answers())
                if build.waiting
                else build.effect()
            )
        case "drop", _:
            result = _drop(request, bench, choices)
        case "numbers", _:
            result = _renumber(request, bench, choices)
        case "note", _ if bench.draft.unread:
            result = _note(request, bench, choices)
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
