"""The master's desk: all that waits for them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.views.message import MOST_BUTTONS, Button, Message, calling, grid, message, one_line, title
from bot.views.projects.card import card, open_button
from bot.views.projects.notes import coming_notes, note_line
from bot.views.projects.proposals import waiting_line
from bot.views.projects.wording import may_read
from bot.views.raids import raid_line
from bot.views.scene import Scene, names_of
from bot.views.telling import Reach, tells
from bot.views.ventures import masters_buttons
from engine.campaign import ventures
from engine.campaign.closing import MasterAwaited
from engine.campaign.projects.notes import MasterNoted
from engine.campaign.seats import open_seats
from engine.campaign.state import tally

_TEASER = 120
_OF_A_CARD = 5
"""Buttons: those that decide it."""


class Matter(NamedTuple):
    text: str
    buttons: list[Button]


def matters(scene: Scene) -> Iterator[Matter]:
    campaign, say = scene.campaign, scene.say
    for plan in campaign.projects.pending():
        yield Matter(waiting_line(scene, plan), [open_button(scene, plan)])
    for note in coming_notes(scene):
        yield Matter(f"📝 {note_line(scene, note)}", [scene.button("adjust", "adjust")])
    for venture in campaign.ventures:
        secret = venture.private and not (scene.private and scene.is_master)
        text = say("strategy-secret") if secret else one_line(venture.text, _TEASER)
        lords = scene.lords(campaign.names(ventures.members(campaign, venture.number)))
        key = "matter-venture-battle" if venture.enemy else "matter-venture"
        yield Matter(
            say(key, number=venture.number, lords=lords, turn=venture.opened, text=text),
            masters_buttons(scene, venture.number),
        )
    for petition in campaign.petitions:
        if petition.owner is None:
            captives = scene.creatures(
                tally(each for each in campaign.prisoners if each.id in petition.creatures)
            )
            answers = [scene.button(verb, f"{verb} {petition.id}") for verb in ("agree", "object")]
            yield Matter(say("matter-enlist", seat=scene.seat(petition.asker), creatures=captives), answers)
    for seat in open_seats(campaign, scene.rules):
        if player := campaign.lords[seat].player:
            text = say(
                "matter-absent", lords=scene.lords({seat: player.name}), turns=campaign.lords[seat].absences
            )
            yield Matter(text, [scene.button("replace-seat", f"replace some {seat}", name=player.name)])


def _fitted(waiting: list[Matter], room: int) -> list[Button]:
    """Every matter's first button before any one's second."""
    if len(every := dict.fromkeys(button for each in waiting for button in each.buttons)) <= room:
        return list(every)
    return list(dict.fromkeys(each.buttons[0] for each in waiting))[:room]


def desk_view(scene: Scene, notes: Sequence[MasterNoted] = ()) -> Message:
    """With the card of the proposal that has waited longest. `notes` are the latest that were whispered."""
    waiting, say = list(matters(scene)), scene.say
    late = names_of(scene.campaign.unready())
    first = next((plan for plan in scene.campaign.projects.pending() if may_read(scene, plan)), None)
    shown = card(scene, first) if first else message()
    others = [each for each in waiting if not first or each.buttons != [open_button(scene, first)]]
    return message(
        title(say("desk-title", count=len(waiting))),
        *([*shown.lines, "" if others else None] if first else []),
        *(each.text for each in others),
        *(f"📝 {note_line(scene, note)}" for note in notes),
        "" if waiting else None,
        raid_line(scene),
        say("master-waiting", names=late) if late and scene.campaign.turn else None,
        scene.deadline(),
        rows=grid(
            [
                *(own := shown.buttons[:_OF_A_CARD]),
                *_fitted(others, MOST_BUTTONS - 1 - len(own)),
                scene.button("master", "master"),
            ]
        ),
        menu_of=scene.reader_id,
    )


@tells(MasterAwaited, Reach.BULLETIN)
def master_awaited(scene: Scene, _: MasterAwaited) -> Message:
    scene = replace(scene, reader=None)
    masters, waiting = scene.campaign.masters, list(matters(scene))
    return message(
        calling(scene.say("master-awaited", names=names_of(masters)), masters),
        *(each.text for each in waiting),
        scene.deadline(),
        rows=grid([*_fitted(waiting, MOST_BUTTONS - 1), scene.button("close-anyway", "close")]),
    )
