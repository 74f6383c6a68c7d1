"""The workbench, where a project is changed: a proposal, a bundled project, a blank one, or one in force."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.views.effects import keyword_form
from bot.views.menus import paged
from bot.views.message import Button, Line, Message, folded, grid, message, shorten, title
from bot.views.projects.menus import sample_lines
from bot.views.projects.outlook import outlook_line
from bot.views.projects.wording import (
    consequences,
    difference,
    heading,
    order_of,
    reading_lines,
    samples,
)
from bot.views.scene import Scene, capital, plain
from engine.campaign.projects import limits
from engine.campaign.projects.notes import finished
from engine.campaign.projects.state import Draft, Plan
from engine.effects.effect import Effect
from engine.effects.triggers import Trigger
from engine.motivation import Seat

NOTE_MOMENTS: tuple[Trigger, ...] = ("deployed", "battle_over", "turn_start", "turn_end", "used", "started")
_LONGEST_CHOICE = 200
_NUDGES = (-2, -1, 1, 2)


@dataclass(frozen=True)
class Bench:
    origin: Literal["proposal", "from", "new", "force", "sure"]
    """`sure` is an effect in force whose change the master has already seen."""
    id: str
    """The proposal's number, the project's id, or the blank one's craft."""
    draft: Draft

    @property
    def key(self) -> str:
        """In the form that buttons use."""
        return self.id if self.origin == "proposal" else f"{self.origin}.{self.id}"

    def order(self, rest: str = "") -> str:
        return f"revise {self.key} {rest}".strip()

    @property
    def home(self) -> str:
        """The order that leads back to where it came from."""
        if self.origin == "new":
            return order_of(self.draft.effect.kind)
        return {"proposal": "proposal", "from": "project some"}.get(self.origin, "effects") + f" {self.id}"


def _menu(
    scene: Scene,
    bench: Bench,
    *lines: str | Line | None,
    buttons: Sequence[Button | None] = (),
    asks: str | None = None,
) -> Message:
    back = scene.button("back", bench.home if bench.origin == "new" else bench.order())
    return message(
        *lines,
        rows=grid([*buttons, back]),
        question=scene.question(asks, prose=True) if asks else None,
        menu_of=scene.reader_id,
    )


def can_breed(effect: Effect) -> bool:
    """Rules that were written for the army would pass to a new species, so that has to come first."""
    return effect.kind == "enchant" and not effect.does_anything


def bench_menu(scene: Scene, bench: Bench, has_numbers: bool) -> Message:
    effect = bench.draft.effect
    tools = {
        "build": True,
        "breed": can_breed(effect),
        "write": True,
        "numbers": has_numbers,
        "drop": bool(effect.clauses),
        "text": effect.does_anything,
        "note": bool(bench.draft.unread),
        "name": bench.origin != "from",
    }
    return message(
        title(heading(scene, effect)),
        *reading_lines(scene, bench.draft),
        "",
        scene.say(f"bench-{bench.origin}"),
        rows=grid(
            [
                *(
                    scene.button(f"bench-{tool}", bench.order(tool))
                    for tool, offered in tools.items()
                    if offered
                ),
                scene.button("back", bench.home),
            ]
        ),
        menu_of=scene.reader_id,
    )


def nothing_read(scene: Scene, menu: Message, text: str, as_note: str) -> Message:
    """Words that would leave an effect in force with no rules are seldom meant to."""
    notice = scene.say("rewrite-unread", text=shorten(text, _LONGEST_CHOICE))
    rows = grid([*menu.buttons[:-1], scene.button("only-a-note", as_note), menu.buttons[-1]])
    return message(notice, "", *menu.lines, rows=rows, menu_of=scene.reader_id)


def writing_prompt(scene: Scene, bench: Bench) -> Message:
    say, craft, is_new = scene.say, bench.draft.effect.kind, bench.origin == "new"
    return _menu(
        scene,
        bench,
        say("write-new" if is_new else "write-more"),
        say("for-example", usage=say(f"idea-{craft}") if is_new else say("idea-addition")),
        folded(say("write-keywords")),
        buttons=[
            scene.button("bench-build", bench.order("build")),
            scene.button("bench-breed", bench.order("breed")) if can_breed(bench.draft.effect) else None,
            scene.button("language", "rules language"),
        ],
        asks=f"rewrite {bench.key} {{}}" if is_new else f"add {bench.key} {{}}",
    )


def as_text(scene: Scene, bench: Bench) -> Message:
    """Nothing but the order, since a phone copies a message whole."""
    say, effect = scene.say, bench.draft.effect
    name = scene.title(effect.name)
    if bench.origin == "from":
        order = say("text-order", craft=effect.kind, name=name)
    else:
        order = say("text-rewrite", subject=bench.id if bench.origin == "proposal" else f"{name}:")
    return _menu(scene, bench, order, *keyword_form(say, scene.rules, effect).split("\n"))


def naming_prompt(scene: Scene, bench: Bench) -> Message:
    name = scene.title(bench.draft.effect.name)
    return _menu(scene, bench, scene.say("name-prompt", name=name), asks=bench.order("name {}"))


def note_menu(scene: Scene, bench: Bench) -> Message:
    moments = [
        scene.labelled(capital(scene.say(f"note-at-{moment}")), bench.order(f"note {moment}"))
        for moment in NOTE_MOMENTS
        if moment != bench.draft.note_at
    ]
    return _menu(
        scene,
        bench,
        scene.say("note-menu", text=bench.draft.unread, when=scene.say(f"note-at-{bench.draft.note_at}")),
        buttons=[*moments, scene.button("note-done", bench.order("note done"))],
    )


def choice_menu(scene: Scene, bench: Bench, tool: str, choices: Sequence[str], page: int) -> Message:
    """For things too long to go on buttons: each has a line, and a button with its number."""
    keys = [str(number) for number in range(1, len(choices) + 1)]

    def button(key: str) -> Button:
        return scene.labelled(key, bench.order(f"{tool} {key}"))

    shown, rows = paged(scene, keys, page, bench.order(tool), button, bench.order())
    return message(
        scene.say(f"bench-which-{tool}"),
        *(f"{key}. {choices[int(key) - 1]}" for key in shown),
        rows=[*grid(map(button, shown), 4), rows[-1]],
        menu_of=scene.reader_id,
    )


def clause_lines(scene: Scene, effect: Effect) -> list[str]:
    """A line of the keyword form for each, since one sentence of the explanation may cover several."""
    bare = set(keyword_form(scene.say, scene.rules, effect.model_copy(update={"clauses": ()})).split("\n"))
    forms = (
        keyword_form(scene.say, scene.rules, effect.model_copy(update={"clauses": (each,)}))
        for each in effect.clauses
    )
    return [
        shorten(" ".join(line for line in form.split("\n") if line not in bare), _LONGEST_CHOICE)
        for form in forms
    ]


def number_menu(scene: Scene, bench: Bench, which: int, context: str, value: int) -> Message:
    order = bench.order(f"numbers {which} {{}}")
    return _menu(
        scene,
        bench,
        context,
        scene.say("number-prompt"),
        buttons=[scene.labelled(plain(value + by), order.format(value + by)) for by in _NUDGES],
        asks=order,
    )


def akin_card(scene: Scene, bench: Bench, id: str) -> Message:
    return message(
        *sample_lines(scene, samples(scene)[id]),
        scene.say("akin-how"),
        rows=[[scene.button("akin-take", bench.order(f"take {id}")), scene.button("back", bench.home)]],
        menu_of=scene.reader_id,
    )


def amendment(scene: Scene, bench: Bench, draft: Draft, order: str) -> Message:
    """What the master is about to do to an effect in force. `order` does it."""
    project, effect = scene.campaign.projects.in_force[bench.id], finished(draft)
    plan = Plan(id=bench.id, number=None, seat=project.seat or Seat.FIGHTER, draft=draft, status="pending")
    broken = limits.breaches(scene.campaign, scene.rules, effect, bench.id)
    return _menu(
        scene,
        bench,
        title(heading(scene, effect)),
        scene.say("amend-sure", version=project.version + 1),
        *difference(scene, project.effect, effect),
        "",
        *consequences(scene, plan),
        outlook_line(scene, plan),
        buttons=[scene.button("amend-override" if broken else "amend-yes", order)],
    )
