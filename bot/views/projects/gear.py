"""Who carries the gear in store."""

from collections import Counter

from bot.views.message import Message, grid, message
from bot.views.scene import Scene, capital
from bot.views.telling import Reach, tells
from engine.battle import gear
from engine.campaign import mustering
from engine.campaign.projects.using import Equipped
from engine.campaign.state import tally
from engine.motivation import Seat

_MOST_CARRIERS = 6


def carriers_line(scene: Scene, id: str) -> str:
    campaign, rules = scene.campaign, scene.rules
    army = mustering.drawn_up(campaign, rules, scene.known_defenders())
    carriers = {each.id: each.species for each in army.combatants if id in each.items}
    lords = [scene.seat(seat) for seat in Seat if carriers.pop(seat, None)]
    if whom := [*lords, *([scene.creatures(Counter(carriers.values()))] if carriers else [])]:
        return scene.say("carriers", whom=", ".join(whom))
    return scene.say(
        "carriers-none" if gear.in_stock(mustering.realm(campaign, rules), id) else "carriers-no-stock"
    )


def equip_menu(scene: Scene, id: str) -> Message:
    item, creatures = scene.rules.in_force[id].item, scene.rules.creatures
    weapon = item.weapon if item else None
    kinds = [key for key in tally(scene.campaign.army) if weapon in (None, creatures[key].weapon)]
    choices = [
        *(scene.labelled(scene.seat(seat), f"equip {id} {seat}") for seat in scene.campaign.seated()),
        *(scene.labelled(capital(scene.species(key)), f"equip {id} {key}") for key in kinds),
    ]
    return message(
        scene.say("equip-menu", name=capital(scene.effect(id))),
        carriers_line(scene, id),
        rows=grid(
            [
                *choices[:_MOST_CARRIERS],
                scene.button("equip-auto", f"equip {id} auto"),
                scene.button("equip-nobody", f"equip {id} nobody"),
                scene.button("back", f"effects {id}"),
            ]
        ),
        question=scene.question(f"equip {id} {{}}"),
        menu_of=scene.reader_id,
    )


@tells(Equipped, Reach.PUBLIC)
def equipped(scene: Scene, event: Equipped) -> Message:
    named = [scene.seat(Seat(who)) if who in list(Seat) else scene.kind(who) for who in event.to or ()]
    key = "equipped-auto" if event.to is None else "equipped" if named else "equipped-nobody"
    return message(
        scene.say(key, name=capital(scene.effect(event.effect)), whom=", ".join(named)),
        carriers_line(scene, event.effect) if event.to != () else None,
    )
