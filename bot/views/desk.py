"""The master's desk: all that waits for them, undoing, and who plays."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.views.army import deficit_lines
from bot.views.edits import edit_line
from bot.views.guidance import turn_buttons
from bot.views.message import Button, Message, calling, grid, message, shorten, title
from bot.views.missions import masters_buttons
from bot.views.projects.card import card, open_button
from bot.views.projects.notes import coming_notes, note_line
from bot.views.projects.proposals import waiting_line
from bot.views.projects.wording import may_read
from bot.views.raids import raid_line
from bot.views.scene import Scene
from bot.views.telling import Reach, tells, whispers
from engine.campaign import ventures
from engine.campaign.closing import MasterAwaited
from engine.campaign.edits import EditMade
from engine.campaign.projects.notes import MasterNoted
from engine.campaign.seats import open_seats
from engine.campaign.state import tally
from engine.campaign.stewardship import DeputySet, HandedOver
from engine.campaign.undo import Undone
from engine.motivation import Seat
from engine.people import Player

_TEASER = 120
_MOST_DROPPED = 12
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
        text = say("strategy-secret") if secret else shorten(" ".join(venture.text.split()), _TEASER)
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
    late = ", ".join(player.name for player in scene.campaign.unready())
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
                *_fitted(others, 9 - len(own)),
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
        calling(scene.say("master-awaited", names=", ".join(each.name for each in masters)), masters),
        *(each.text for each in waiting),
        scene.deadline(),
        rows=grid([*_fitted(waiting, 9), scene.button("close-anyway", "close")]),
    )


@tells(EditMade, Reach.PUBLIC)
def edit_made(scene: Scene, event: EditMade) -> Message:
    moved = event.edit.what in ("level", "army")
    return message(
        edit_line(scene, event.edit),
        scene.free(event.pool) if moved else None,
        *deficit_lines(scene, event.pool),
    )


def reversed_act(scene: Scene, closed_turn: int | None, act: str | None) -> str:
    if closed_turn is not None:
        return scene.say("undo-close", turn=closed_turn)
    return scene.say("undo-act", text=shorten(act, _TEASER)) if act else scene.say("undo-secret-act")


def undo_menu(scene: Scene, closed_turn: int | None, act: str | None) -> Message:
    return message(
        scene.say("undo-sure", what=reversed_act(scene, closed_turn, act)),
        rows=[[scene.button("undo-yes", "undo"), scene.button("back", "master")]],
        menu_of=scene.reader_id,
    )


@tells(Undone, Reach.BULLETIN)
def undone(scene: Scene, event: Undone) -> Message:
    say, closed = scene.say, event.closed_turn is not None
    orders: dict[Player, list[str]] = {}
    for each in event.dropped:
        orders.setdefault(each.by, []).append(
            say("undo-secret-order") if each.private else f"«{shorten(each.text, 60)}»"
        )
    return message(
        title(say("undone", what=reversed_act(scene, event.closed_turn, event.act))),
        say("undone-close" if closed else "undone-act"),
        *(
            calling(say("undone-orders", name=by.name, orders=", ".join(texts[:_MOST_DROPPED])), [by])
            for by, texts in orders.items()
        ),
        scene.free(),
        scene.deadline(),
        rows=turn_buttons(scene) if closed else [],
    )


@whispers(Undone, to=lambda _, event: dict.fromkeys(each.by for each in event.dropped if each.private))
def secret_orders_undone(scene: Scene, event: Undone) -> Message:
    texts = [f"«{each.text}»" for each in event.dropped if each.private and each.by.id == scene.reader_id]
    return message(scene.say("undone-secret", orders=", ".join(texts)), rows=[[scene.button("turn", "turn")]])


def _people_menu(scene: Scene, text: str, buttons: list[Button]) -> Message:
    back = scene.button("back", "settings some people")
    return message(text, scene.say("people-known"), rows=grid([*buttons[:9], back]), menu_of=scene.reader_id)


def seats_menu(scene: Scene) -> Message:
    names = scene.campaign.names(Seat)
    buttons = [
        scene.labelled(scene.lords({seat: names.get(seat) or scene.say("regent")}), f"replace some {seat}")
        for seat in Seat
    ]
    return message(
        scene.say("replace-whom"),
        rows=grid([*buttons, scene.button("back", "settings some people")]),
        menu_of=scene.reader_id,
    )


def successor_menu(scene: Scene, seat: Seat) -> Message:
    holder = scene.campaign.lords[seat].player
    heirs = [
        scene.labelled(each.name, f"replace {seat} #{each.id}")
        for each in reversed(scene.campaign.known())
        if each != holder
    ]
    regent = [scene.button("to-regent", f"replace {seat}")] if holder else []
    return _people_menu(scene, scene.say("replace-by", seat=scene.seat(seat)), [*regent, *heirs])


def deputies_menu(scene: Scene) -> Message:
    campaign = scene.campaign
    buttons = [
        scene.button("deputy-off", f"comaster off #{each.id}", name=each.name) for each in campaign.deputies
    ]
    buttons += [
        scene.labelled(each.name, f"comaster #{each.id}")
        for each in campaign.known()
        if each not in campaign.masters
    ]
    return _people_menu(scene, scene.say("deputies-menu"), buttons)


def handover_menu(scene: Scene) -> Message:
    buttons = [
        scene.labelled(each.name, f"handover #{each.id}")
        for each in scene.campaign.known()
        if each != scene.campaign.master
    ]
    return _people_menu(scene, scene.say("handover-menu"), buttons)


@tells(DeputySet, Reach.PUBLIC)
def deputy_set(scene: Scene, event: DeputySet) -> Message:
    return message(
        calling(
            scene.say("deputy-on" if event.serving else "deputy-off", name=event.player.name), [event.player]
        )
    )


@tells(HandedOver, Reach.PUBLIC)
def handed_over(scene: Scene, event: HandedOver) -> Message:
    return message(
        calling(scene.say("handed-over", name=event.master.name), [event.master]),
        rows=[[scene.button("master", "master")]],
    )
