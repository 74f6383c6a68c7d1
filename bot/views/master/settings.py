"""Menus of a campaign's settings, and announcements of their changes."""

from collections.abc import Callable
from typing import get_args

from bot.chat.message import Button, Message, grid, message, title
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext, names_of
from engine.campaign.master.settings import BattleModeSet, Switch, Switched
from engine.campaign.state import BattleMode
from engine.campaign.turn.season import LengthSet

_LENGTHS = (6, 12, 18, 24)


def _switch(ctx: ViewContext, switch: str, on: bool) -> str:
    return ctx.say(f"switch-{switch}-{'on' if on else 'off'}")


def _switches(ctx: ViewContext) -> dict[str, bool]:
    applies = {"raids_by_threat": ctx.campaign.saga is not None, "translator": ctx.has_model}
    names = [name for name in get_args(Switch) if applies.get(name, True)]
    return {name: getattr(ctx.campaign.settings, name) for name in names}


def _mode(ctx: ViewContext, mode: BattleMode) -> str:
    numbers = ctx.rules.campaign
    wait = ctx.length(numbers.live_wait if mode == "live" else numbers.checkpoint_wait)
    return ctx.say(f"mode-{mode}", pauses=numbers.checkpoint_pauses, wait=wait)


def _length(ctx: ViewContext) -> str:
    saga = ctx.campaign.saga
    return ctx.say("season-length", turns=saga.turns or 0) if saga else ctx.say("card-sandbox")


def clock_and_language(ctx: ViewContext) -> list[Button]:
    return [
        ctx.button("pace", "deadline"),
        ctx.button("zone", "zone"),
        ctx.button("other-language", ctx.say("other-language")),
    ]


def settings_menu(ctx: ViewContext) -> Message:
    say, button = ctx.say, ctx.button
    menus = [
        button(f"settings-{menu}", f"settings some {menu}")
        for menu in SUBMENUS
        if ctx.campaign.saga or menu != "season"
    ]
    return message(
        title(say("settings-title")),
        say("card-clock", pace=ctx.pace(), zone=ctx.zone()),
        _length(ctx),
        _mode(ctx, ctx.campaign.settings.battle_mode),
        *(_switch(ctx, switch, on) for switch, on in _switches(ctx).items()),
        rows=[
            clock_and_language(ctx),
            *grid([*menus, button("link", "link")]),
            [button("end", "end"), button("back", "master")],
        ],
        menu_of=ctx.reader_id,
    )


def _submenu(ctx: ViewContext, lines: list[str], buttons: list[Button], width: int) -> Message:
    return message(
        *lines, rows=[*grid(buttons, width), [ctx.button("back", "settings")]], menu_of=ctx.reader_id
    )


def _rules_menu(ctx: ViewContext) -> Message:
    flips = {switch: "off" if on else "on" for switch, on in _switches(ctx).items()}
    buttons = [ctx.button(f"{switch}-{to}", f"settings {switch} {to}") for switch, to in flips.items()]
    return _submenu(ctx, [_switch(ctx, *each) for each in _switches(ctx).items()], buttons, 1)


def _battle_menu(ctx: ViewContext) -> Message:
    now, modes = ctx.campaign.settings.battle_mode, get_args(BattleMode)
    lines = [f"{'🔘' if mode == now else '⚪'} {_mode(ctx, mode)}" for mode in modes]
    return _submenu(
        ctx, lines, [ctx.button(f"mode-{mode}", f"settings {mode}") for mode in modes if mode != now], 1
    )


def _season_menu(ctx: ViewContext) -> Message:
    buttons = [
        ctx.button("season-turns", f"settings season {turns}", turns=turns)
        for turns in _LENGTHS
        if turns > ctx.campaign.turn
    ]
    return _submenu(
        ctx,
        [_length(ctx), ctx.say("season-menu")],
        [*buttons, ctx.button("season-endless", "settings endless")],
        2,
    )


def _people_menu(ctx: ViewContext) -> Message:
    buttons = [ctx.button(order, order) for order in ("replace", "comaster", "handover")]
    return _submenu(ctx, [master_line(ctx)], buttons, 1)


SUBMENUS: dict[str, Callable[[ViewContext], Message]] = {
    "rules": _rules_menu,
    "battle": _battle_menu,
    "season": _season_menu,
    "people": _people_menu,
}


def master_line(ctx: ViewContext) -> str:
    return ctx.say("master-line", name=names_of(ctx.campaign.masters) or ctx.say("seat-free"))


@event_view(BattleModeSet, Audience.PUBLIC)
def battle_mode_set(ctx: ViewContext, event: BattleModeSet) -> Message:
    return message(ctx.say("switched", rule=_mode(ctx, event.mode)))


@event_view(Switched, Audience.PUBLIC)
def switched(ctx: ViewContext, event: Switched) -> Message:
    return message(ctx.say("switched", rule=_switch(ctx, event.switch, event.on)))


@event_view(LengthSet, Audience.PUBLIC)
def length_set(ctx: ViewContext, _: LengthSet) -> Message:
    return message(ctx.say("switched", rule=_length(ctx)))
