"""Standing orders in words, and menus for the common ones."""

from collections.abc import Iterator

from bot.views.bestiary import trait_line
from bot.views.message import Button, Message, folded, grid, keyboard, message, title
from bot.views.scene import Scene, capital
from bot.views.telling import Reach, tells
from engine.battle.discipline import can_hold
from engine.battle.field import Field
from engine.battle.kit import Codex
from engine.battle.orders import Aim, Circumstances, Conduct, Orders
from engine.campaign import mustering
from engine.campaign.state import tally
from engine.campaign.tactics import TacticsSet
from engine.effects.effect import split_trait
from engine.effects.holders import TheLord
from engine.motivation import Seat

MENUS = {
    "targets": {aim: f"attack {aim}" for aim in ("weakest", "strongest", "shooters", "healers", "anyone")},
    "dice": {"burn": "burn", "steady": "steady", "thrifty": "thrifty", "never": "no dice"},
    "retreat": {
        "hold": "hold",
        "hurt": "if badly hurt step back",
        "losses": "if losses half retreat",
        "me": "me: if badly hurt step back",
    },
    "abilities": {},
}
"""Each button's text, and what it orders."""


def _aim(scene: Scene, aim: Aim) -> str:
    return scene.say(f"aim-{aim.at}", kind=scene.kind(aim.kind or ""), rank=aim.rank or 0)


def _conduct(scene: Scene, conduct: Conduct) -> str:
    say, parts = scene.say, []
    if conduct.targets is not None:
        parts.append(
            say(
                "conduct-targets",
                aims=", ".join(_aim(scene, aim) for aim in conduct.targets) or say("aim-any"),
            )
        )
    parts += [
        say(f"conduct-{name}-{value}")
        for name in ("dice", "fall_back", "snares")
        if (value := getattr(conduct, name))
    ]
    parts += [f"{scene.effect(id)} — {scene.label(id, use)}" for id, use in conduct.abilities.items()]
    return "; ".join(parts)


def _circumstances(scene: Scene, when: Circumstances) -> str:
    say = scene.say
    parts = [
        when.hp_below
        and say("when-hurt" if when.hp_below == 1 else "when-hp", percent=round(when.hp_below * 100)),
        when.losses_reach and say("when-losses", percent=round(when.losses_reach * 100)),
        when.from_round and say("when-round", round=when.from_round),
        when.enemy_has and say("when-present", kind=scene.kind(when.enemy_has)),
    ]
    return say("when-and").join(str(part) for part in parts if part)


def _orders(scene: Scene, to: str, orders: Orders) -> Iterator[str]:
    if orders != Orders():
        yield f"{to}: {_conduct(scene, orders)}".rstrip()
    for directive in orders.directives:
        yield scene.say(
            "directive", when=_circumstances(scene, directive.when), conduct=_conduct(scene, directive)
        )


def _standing_orders(scene: Scene) -> list[str]:
    campaign, say = scene.campaign, scene.say
    tactics = campaign.tactics
    lines = list(_orders(scene, say("to-army"), tactics.orders))
    for species, orders in tactics.species_orders.items():
        lines += _orders(scene, capital(scene.species(species)), orders)
    for seat in campaign.seated():
        lord = campaign.lords[seat]
        lines += _orders(scene, scene.seat(seat), lord.orders)
        lines += [say("consents", seat=scene.seat(seat), effect=scene.effect(each)) for each in lord.consents]
    if not tactics.takes_prisoners:
        lines.append(say("no-quarter"))
    return [*(lines or [say("tactics-none")]), *_discipline(scene)]


def _discipline(scene: Scene) -> list[str]:
    army = mustering.pinned_army(scene.campaign, scene.rules, [], scene.campaign.army)
    parade = Field.parade(Codex(scene.rules))
    unlike = {(each.species, each.doctrine): each for each in army.combatants}.values()
    slow = {
        each.species
        for each in unlike
        if not can_hold(parade.enlist(each, parade.dungeon), army.orders_of(each))
    }
    return [scene.say("too-complex", species=", ".join(sorted(map(scene.species, slow))))] if slow else []


def tactics_view(scene: Scene) -> Message:
    menus = [menu for menu in MENUS if menu != "abilities" or abilities(scene)]
    buttons = [scene.button(f"tactics-{menu}", f"tactics some {menu}") for menu in menus]
    return message(
        title(scene.say("tactics-title")),
        *_standing_orders(scene),
        "",
        *map(folded, scene.say("tactics-how").split("\n")),
        rows=grid(
            [
                *buttons,
                scene.button("tactics-reset", "tactics reset; me: reset"),
                scene.button("back", "turn"),
            ]
        ),
        question=scene.question("tactics {}"),
        menu_of=scene.reader_id,
    )


def abilities(scene: Scene) -> list[str]:
    """The projects, and the traits of the army and the reader, about which orders have something to say."""
    campaign, rules = scene.campaign, scene.rules
    borne = [trait for species in tally(campaign.army) for trait in rules.creatures[species].traits]
    borne += [trait for seat in scene.seats for trait in mustering.traits_of(campaign.lords[seat])]
    others = [TheLord(lord=seat) for seat in Seat if seat not in scene.seats]
    projects = [id for id, it in rules.in_force.items() if it.kind != "trait" and it.held_by not in others]
    ids = dict.fromkeys([*projects, *(split_trait(trait)[0] for trait in borne)])
    return [id for id in ids if rules.effects[id].settings]


def tactics_menu(scene: Scene, menu: str) -> Message:
    buttons = [scene.button(f"tactics-{menu}-{key}", f"tactics {text}") for key, text in MENUS[menu].items()]
    if menu == "abilities":
        buttons = [scene.labelled(capital(scene.effect(id)), f"tactics some {id}") for id in abilities(scene)]
    back = scene.button("back", "tactics")
    return message(
        scene.say(f"tactics-menu-{menu}"),
        rows=grid([*buttons, back], 1) if menu == "retreat" else keyboard(buttons, back),
        menu_of=scene.reader_id,
    )


def setting_buttons(scene: Scene, id: str) -> list[Button]:
    settings = scene.rules.effects[id].settings
    return [scene.labelled(capital(scene.label(id, use)), f"tactics {id} {use}") for use in settings]


def ability_menu(scene: Scene, id: str) -> Message:
    return message(
        trait_line(scene, id),
        rows=keyboard(setting_buttons(scene, id), scene.button("back", "tactics")),
        menu_of=scene.reader_id,
    )


@tells(TacticsSet, Reach.PUBLIC)
def tactics_set(scene: Scene, event: TacticsSet) -> Message:
    return message(
        scene.say("tactics-set", name=scene.reader.name if scene.reader else ""),
        *_standing_orders(scene),
        scene.say("tactics-in-battle") if event.in_battle else None,
        rows=[
            [
                scene.button("tactics", "tactics"),
                scene.button("odds", "odds") if scene.campaign.raid and not event.in_battle else None,
            ]
        ],
    )
