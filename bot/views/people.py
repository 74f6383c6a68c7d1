"""Who plays and who masters: replacing a player, deputies, and handing the game over."""

from bot.views.message import Button, Message, calling, grid, keyboard, message
from bot.views.scene import Scene
from bot.views.telling import Reach, tells
from engine.campaign.stewardship import DeputySet, HandedOver
from engine.motivation import Seat


def _people_menu(scene: Scene, text: str, buttons: list[Button]) -> Message:
    back = scene.button("back", "settings some people")
    return message(text, scene.say("people-known"), rows=keyboard(buttons, back), menu_of=scene.reader_id)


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
