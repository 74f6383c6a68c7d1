"""The menus that lead a master to an edit, and an edit in words."""

from bot.views.guidance import seat_buttons
from bot.views.menus import paged
from bot.views.message import Button, Message, folded, grid, message
from bot.views.pool import deficit_lines
from bot.views.scene import Scene, capital
from bot.views.telling import Reach, tells
from engine.campaign.edits import OF_A_LORD, OF_A_SPECIES, OF_THE_SEASON, EditMade
from engine.campaign.happenings import Edited
from engine.campaign.state import tally
from engine.motivation import Seat

_YES_OR_NO = ("picks_fixed", "unlocked")


def _subject(scene: Scene, what: str, seat: Seat | None, species: str | None) -> str:
    whose = scene.seat(seat) if seat and what in OF_A_LORD else scene.species(species) if species else None
    return scene.say(f"edit-{what}") + (f" ({whose})" if whose else "")


def edit_line(scene: Scene, edit: Edited) -> str:
    before, after = (
        scene.say("yes-or-no", value=value) if edit.what in _YES_OR_NO else str(value)
        for value in (edit.before, edit.after)
    )
    subject = _subject(scene, edit.what, edit.seat, edit.species)
    return scene.say("edited", what=subject, before=before, after=after, reason=edit.reason)


def what_menu(scene: Scene, seat: Seat | None) -> Message:
    if seat:
        buttons = [
            scene.labelled(capital(scene.say(f"edit-{what}")), f"edit some {what} {seat}")
            for what in OF_A_LORD
        ]
    else:
        kinds = (*OF_A_SPECIES, *(OF_THE_SEASON if scene.campaign.saga else ()))
        buttons = [scene.button("edit-lord", "edit some lord"), scene.button("grant", "grant")]
        buttons += [scene.labelled(capital(scene.say(f"edit-{what}")), f"edit some {what}") for what in kinds]
    return message(
        scene.say("edit-menu"),
        folded(scene.say("edit-typed")),
        rows=grid([*buttons, scene.button("back", "edit" if seat else "master")]),
        menu_of=scene.reader_id,
    )


def whose_menu(scene: Scene, what: str, page: int) -> Message:
    if what not in OF_A_SPECIES:
        order = "edit some" if what == "lord" else f"edit some {what}"
        rows = grid([*seat_buttons(scene, order, list(Seat)), scene.button("back", "edit")])
        return message(scene.say("edit-which-lord"), rows=rows, menu_of=scene.reader_id)
    creatures, army = scene.rules.creatures, tally(scene.campaign.army)
    roles = ("enemy", "minion") if what == "prisoners" else ("minion",)
    keys = [key for role in roles for key, each in creatures.items() if each.role == role]

    def button(key: str) -> Button:
        return scene.labelled(capital(scene.species(key)), f"edit some {what} {key}")

    listed = army if what == "minion_level" else dict.fromkeys([*(army if what == "army" else ()), *keys])
    _, rows = paged(scene, list(listed), page, f"edit {what}", button, "edit")
    return message(scene.say("edit-which-species"), rows=rows, menu_of=scene.reader_id)


def value_menu(scene: Scene, what: str, seat: Seat | None, species: str | None, target: str) -> Message:
    if what in _YES_OR_NO:
        choices = {str(value): capital(scene.say("yes-or-no", value=value)) for value in (1, 0)}
    else:
        choices = {step: step for step in ("-2", "-1", "+1", "+2")}
    return message(
        scene.say("edit-value", what=capital(_subject(scene, what, seat, species))),
        rows=[
            [scene.labelled(label, f"edit some {target} {value}") for value, label in choices.items()],
            [scene.button("back", "edit")],
        ],
        question=scene.question(f"edit {target} {{}}"),
        menu_of=scene.reader_id,
    )


def reason_menu(scene: Scene, spec: str) -> Message:
    reasons = [scene.say(f"reason-{key}") for key in ("story", "mistake")]
    return message(
        scene.say("edit-reason"),
        rows=[
            [scene.labelled(capital(reason), f"edit {spec}: {reason}") for reason in reasons],
            [scene.button("back", "edit")],
        ],
        question=scene.question(f"edit {spec}: {{}}"),
        menu_of=scene.reader_id,
    )


@tells(EditMade, Reach.PUBLIC)
def edit_made(scene: Scene, event: EditMade) -> Message:
    moved = event.edit.what in ("level", "army")
    return message(
        edit_line(scene, event.edit),
        scene.free(event.pool) if moved else None,
        *deficit_lines(scene, event.pool),
    )
