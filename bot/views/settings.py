"""A campaign's settings."""

from collections.abc import Callable
from typing import get_args

from bot.views.message import Button, Message, grid, message, title
from bot.views.scene import Scene, names_of
from bot.views.telling import Reach, tells
from engine.campaign.season import LengthSet
from engine.campaign.settings import BattleModeSet, Switch, Switched
from engine.campaign.state import BattleMode

_LENGTHS = (6, 12, 18, 24)


def _switch(scene: Scene, switch: str, on: bool) -> str:
    return scene.say(f"switch-{switch}-{'on' if on else 'off'}")


def _switches(scene: Scene) -> dict[str, bool]:
    names = [name for name in get_args(Switch) if scene.campaign.saga or name != "raids_by_threat"]
    return {name: getattr(scene.campaign.settings, name) for name in names}


def _mode(scene: Scene, mode: BattleMode) -> str:
    numbers = scene.rules.campaign
    wait = scene.length(numbers.live_wait if mode == "live" else numbers.checkpoint_wait)
    return scene.say(f"mode-{mode}", pauses=numbers.checkpoint_pauses, wait=wait)


def _length(scene: Scene) -> str:
    saga = scene.campaign.saga
    return scene.say("season-length", turns=saga.turns or 0) if saga else scene.say("card-sandbox")


def clock_and_language(scene: Scene) -> list[Button]:
    return [
        scene.button("pace", "deadline"),
        scene.button("zone", "zone"),
        scene.button("other-language", scene.say("other-language")),
    ]


def settings_menu(scene: Scene) -> Message:
    say, button = scene.say, scene.button
    menus = [
        button(f"settings-{menu}", f"settings some {menu}")
        for menu in SUBMENUS
        if scene.campaign.saga or menu != "season"
    ]
    return message(
        title(say("settings-title")),
        say("card-clock", pace=scene.pace(), zone=scene.zone()),
        _length(scene),
        _mode(scene, scene.campaign.settings.battle_mode),
        *(_switch(scene, switch, on) for switch, on in _switches(scene).items()),
        rows=[
            clock_and_language(scene),
            *grid([*menus, button("link", "link")]),
            [button("end", "end"), button("back", "master")],
        ],
        menu_of=scene.reader_id,
    )


def _submenu(scene: Scene, lines: list[str], buttons: list[Button], width: int) -> Message:
    return message(
        *lines, rows=[*grid(buttons, width), [scene.button("back", "settings")]], menu_of=scene.reader_id
    )


def _rules_menu(scene: Scene) -> Message:
    flips = {switch: "off" if on else "on" for switch, on in _switches(scene).items()}
    buttons = [scene.button(f"{switch}-{to}", f"settings {switch} {to}") for switch, to in flips.items()]
    return _submenu(scene, [_switch(scene, *each) for each in _switches(scene).items()], buttons, 1)


def _battle_menu(scene: Scene) -> Message:
    now, modes = scene.campaign.settings.battle_mode, get_args(BattleMode)
    lines = [f"{'🔘' if mode == now else '⚪'} {_mode(scene, mode)}" for mode in modes]
    return _submenu(
        scene, lines, [scene.button(f"mode-{mode}", f"settings {mode}") for mode in modes if mode != now], 1
    )


def _season_menu(scene: Scene) -> Message:
    buttons = [
        scene.button("season-turns", f"settings season {turns}", turns=turns)
        for turns in _LENGTHS
        if turns > scene.campaign.turn
    ]
    return _submenu(
        scene,
        [_length(scene), scene.say("season-menu")],
        [*buttons, scene.button("season-endless", "settings endless")],
        2,
    )


def _people_menu(scene: Scene) -> Message:
    buttons = [scene.button(order, order) for order in ("replace", "comaster", "handover")]
    return _submenu(scene, [master_line(scene)], buttons, 1)


SUBMENUS: dict[str, Callable[[Scene], Message]] = {
    "rules": _rules_menu,
    "battle": _battle_menu,
    "season": _season_menu,
    "people": _people_menu,
}


def master_line(scene: Scene) -> str:
    return scene.say("master-line", name=names_of(scene.campaign.masters) or scene.say("seat-free"))


@tells(BattleModeSet, Reach.PUBLIC)
def battle_mode_set(scene: Scene, event: BattleModeSet) -> Message:
    return message(scene.say("switched", rule=_mode(scene, event.mode)))


@tells(Switched, Reach.PUBLIC)
def switched(scene: Scene, event: Switched) -> Message:
    return message(scene.say("switched", rule=_switch(scene, event.switch, event.on)))


@tells(LengthSet, Reach.PUBLIC)
def length_set(scene: Scene, _: LengthSet) -> Message:
    return message(scene.say("switched", rule=_length(scene)))
