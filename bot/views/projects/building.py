"""The builder's questions, and the last ones before what it has made is filed."""

from collections.abc import Sequence

from bot.views.message import Message, grid, message, one_line, title
from bot.views.projects.bench import Bench
from bot.views.projects.wording import sentences
from bot.views.scene import Scene
from content.builder import questions
from engine.effects.effect import Effect

NAMED, NAMELESS, NOTE_GOES, NOTE_STAYS = "named", "nameless", "instead", "beside"
"""The last questions' answers."""
_LONGEST_NOTE = 300

Given = Sequence[tuple[str, str]]
"""The questions so far, with their answers."""


def _label(scene: Scene, question: str, answer: str) -> str:
    stats = {key: it for key, it in questions()[question][answer].species.items() if isinstance(it, int)}
    return scene.say(f"build-{question}-{answer}", **stats)


def _order(bench: Bench, tool: str, given: Given, *more: str) -> str:
    return bench.order(" ".join([tool, *(answer for _, answer in given), *more]))


def builder_menu(
    scene: Scene, bench: Bench, tool: str, given: Given, question: str, answers: Sequence[str]
) -> Message:
    so_far = " → ".join(_label(scene, *each) for each in given)
    buttons = [scene.labelled(_label(scene, question, it), _order(bench, tool, given, it)) for it in answers]
    back = _order(bench, tool, given[:-1]) if given else bench.order("write" if bench.origin == "new" else "")
    return message(
        title(scene.say(f"{tool}-title")),
        f"{so_far} → …" if so_far else None,
        scene.say(f"build-{question}"),
        rows=grid([*buttons, scene.button("back", back)]),
        menu_of=scene.reader_id,
    )


def name_step(scene: Scene, bench: Bench, tool: str, given: Given, built: Effect) -> Message:
    nameless = scene.button("nameless", _order(bench, tool, given, NAMELESS), name=scene.title(built.name))
    return message(
        title(scene.say(f"{tool}-title")),
        *sentences(scene, built),
        "",
        scene.say("build-name"),
        rows=grid([nameless, scene.button("back", _order(bench, tool, given[:-1]))], 1),
        question=scene.question(_order(bench, tool, given, NAMED, "{}"), prose=True),
        menu_of=scene.reader_id,
    )


def note_step(scene: Scene, bench: Bench, tool: str, given: Given) -> Message:
    choices = [scene.button(f"note-{it}", _order(bench, tool, given, it)) for it in (NOTE_GOES, NOTE_STAYS)]
    return message(
        title(scene.say(f"{tool}-title")),
        " → ".join(_label(scene, *each) for each in given),
        "",
        scene.say("build-note", text=one_line(bench.draft.unread, _LONGEST_NOTE)),
        rows=grid([*choices, scene.button("back", _order(bench, tool, given[:-1]))], 1),
        menu_of=scene.reader_id,
    )
