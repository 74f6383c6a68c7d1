"""Views of the standing orders, and menus for the common ones."""

from collections.abc import Iterator

from bot.chat.message import Button, Message, capital, folded, grid, keyboard, message, title
from bot.views.army.bestiary import trait_line
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext
from bot.views.menus import how_many
from bot.views.projects.wording import may_read
from engine.battle.setup.muster import creature_key
from engine.battle.state.field import Field
from engine.battle.state.kit import CompiledRules
from engine.battle.tactics.order_intake import can_hold
from engine.battle.tactics.orders import Aim, Circumstances, Conduct, Orders
from engine.battle.tactics.targets import HEALER
from engine.campaign.projects.rules import with_plans
from engine.campaign.state import tally
from engine.campaign.war import mustering
from engine.campaign.war.tactics import TacticsSet
from engine.effects.effect import split_trait
from engine.effects.holders import TheLord
from engine.motivation import Seat
from engine.rulebook import Rulebook

MENUS = {
    "targets": {aim: f"attack {aim}" for aim in ("weakest", "strongest", "shooters", "healers", "anyone")},
    "dice": {
        "burn": "burn",
        "steady": "steady",
        "thrifty": "thrifty",
        "never": "no dice",
        "misses": "reroll misses",
        "no-misses": "dont reroll misses",
        "damage": "reroll damage",
        "no-damage": "dont reroll damage",
    },
    "retreat": {
        "hold": "hold",
        "hurt": "if badly hurt step back",
        "losses": "if losses half retreat",
        "me": "me: if badly hurt step back",
        "hp": "some hp",
        "my-hp": "some own",
    },
    "foes": {},
    "heals": {},
    "abilities": {},
}
"""Each button's text, and what it orders."""
THRESHOLDS = {"hp": "if hp below {} step back", "own": "me: if hp below {} step back"}
_HP_OFFERED = [2, 3, 4, 5, 7]
_MOST_OFFERED = 9
_FATES = {"strike": "attack {}", "spare": "spare {}", "capture": "capture {}", "execute": "execute {}"}


def _aim(ctx: ViewContext, aim: Aim) -> str:
    return ctx.say(f"aim-{aim.at}", kind=aim.name or ctx.kind(aim.kind or ""), rank=aim.rank or 0)


def _patient(ctx: ViewContext, name: str) -> str:
    if name == ctx.rules.campaign.lord_species:
        return ctx.say("aim-lords")
    if name[1:].isdigit():  # a minion, by its id in a battle
        return next((it.name for it in ctx.campaign.army if creature_key(it.id) == name), "") or "†"
    return (
        ctx.seat(Seat(name))
        if name in ctx.campaign.lords and name not in ctx.rules.creatures
        else ctx.kind(name)
    )


def _conduct(ctx: ViewContext, conduct: Conduct) -> str:
    say, parts = ctx.say, []
    if conduct.targets is not None:
        parts.append(
            say(
                "conduct-targets",
                aims=", ".join(_aim(ctx, aim) for aim in conduct.targets) or say("aim-any"),
            )
        )
    if conduct.spares:
        parts.append(say("conduct-spares", aims=", ".join(_aim(ctx, aim) for aim in conduct.spares)))
    parts += [
        say(f"conduct-{name}-{value}")
        for name in ("dice", "fall_back", "snares")
        if (value := getattr(conduct, name))
    ]
    parts += [
        say(f"conduct-reroll-{roll}-{'always' if yes else 'never'}") for roll, yes in conduct.rerolls.items()
    ]
    for key, captures in (("conduct-capture", True), ("conduct-execute", False)):
        if kinds := [ctx.kind(kind) for kind, told in conduct.prisoners.items() if told == captures]:
            parts.append(say(key, kinds=", ".join(kinds)))
    if conduct.heals:
        parts.append(say("conduct-heals", names=", ".join(_patient(ctx, name) for name in conduct.heals)))
    parts += [f"{ctx.effect(id)} — {ctx.label(id, use)}" for id, use in conduct.abilities.items()]
    return "; ".join(parts)


def _circumstances(ctx: ViewContext, when: Circumstances) -> str:
    say = ctx.say
    parts = [
        when.hp_below
        and say("when-hurt" if when.hp_below == 1 else "when-hp", percent=round(when.hp_below * 100)),
        when.hp_under and say("when-hp-under", hp=when.hp_under),
        when.losses_reach and say("when-losses", percent=round(when.losses_reach * 100)),
        when.from_round and say("when-round", round=when.from_round),
        when.enemy_has and say("when-present", kind=ctx.kind(when.enemy_has)),
    ]
    return say("when-and").join(str(part) for part in parts if part)


def _nameable(ctx: ViewContext) -> Rulebook:
    """The rules, with the projects in the works that the reader may know."""
    return with_plans(ctx.rules, [plan for plan in ctx.campaign.projects.plans if may_read(ctx, plan)])


def orders_lines(ctx: ViewContext, to: str, orders: Orders) -> Iterator[str]:
    orders = orders.limited_to(_nameable(ctx).settings_of)
    if orders.directives or _conduct(ctx, orders):
        yield f"{to}: {_conduct(ctx, orders)}".rstrip()
    for directive in orders.directives:
        yield ctx.say("directive", when=_circumstances(ctx, directive.when), conduct=_conduct(ctx, directive))


def _standing_orders(ctx: ViewContext) -> list[str]:
    campaign, say = ctx.campaign, ctx.say
    tactics = campaign.tactics
    lines = list(orders_lines(ctx, say("to-army"), tactics.orders))
    for species, orders in tactics.species_orders.items():
        lines += orders_lines(ctx, capital(ctx.species(species)), orders)
    for minion in (each for each in campaign.army if each.id in tactics.minion_orders):
        lines += orders_lines(
            ctx, minion.name or capital(ctx.species(minion.species)), tactics.minion_orders[minion.id]
        )
    for seat in campaign.seated():
        lord = campaign.lords[seat]
        lines += orders_lines(ctx, ctx.seat(seat), lord.orders)
        lines += [say("consents", seat=ctx.seat(seat), effect=ctx.effect(each)) for each in lord.consents]
    if not tactics.takes_prisoners:
        lines.append(say("no-quarter"))
    return [*(lines or [say("tactics-none")]), *_remarks(ctx), *_discipline(ctx)]


def _remarks(ctx: ViewContext) -> Iterator[str]:
    """What an order does that its author may not expect."""
    tactics = ctx.campaign.tactics
    layers = [
        tactics.orders,
        *tactics.species_orders.values(),
        *tactics.minion_orders.values(),
        *(it.orders for it in ctx.campaign.lords.values()),
    ]
    if any(orders.prisoners for orders in layers):
        yield ctx.say("capture-how")
    if any(orders.fall_back not in (None, "hold") for orders in layers):
        yield ctx.say("falls-back-at-once")


def _discipline(ctx: ViewContext) -> list[str]:
    army = mustering.pinned_army(ctx.campaign, ctx.rules, [], ctx.campaign.army)
    parade = Field.parade(CompiledRules(ctx.rules))
    unlike = {(each.species, each.doctrine, each.name): each for each in army.combatants}.values()
    slow = {
        each.species
        for each in unlike
        if not can_hold(parade.enlist(each, parade.dungeon), army.orders_of(each))
    }
    return [ctx.say("too-complex", species=", ".join(sorted(map(ctx.species, slow))))] if slow else []


def tactics_view(ctx: ViewContext) -> Message:
    menus = [menu for menu in MENUS if _menu_buttons(ctx, menu)]
    buttons = [ctx.button(f"tactics-{menu}", f"tactics some {menu}") for menu in menus]
    return message(
        title(ctx.say("tactics-title")),
        *_standing_orders(ctx),
        "",
        *map(folded, ctx.say("tactics-how").split("\n")),
        rows=grid(
            [
                *buttons,
                ctx.button("tactics-reset", "tactics reset; me: reset"),
                ctx.button("back", "turn"),
            ]
        ),
        question=ctx.question("tactics {}"),
        menu_of=ctx.reader_id,
    )


def abilities(ctx: ViewContext) -> list[str]:
    """The projects, and the traits of the army and the reader, about which orders have something to say."""
    campaign, rules = ctx.campaign, _nameable(ctx)
    traits = [trait for species in tally(campaign.army) for trait in rules.creatures[species].traits]
    traits += [trait for seat in ctx.seats for trait in mustering.traits_of(campaign.lords[seat])]
    others = [TheLord(lord=seat) for seat in Seat if seat not in ctx.seats]
    projects = [id for id, it in rules.in_force.items() if it.kind != "trait" and it.held_by not in others]
    ids = dict.fromkeys([*projects, *(split_trait(trait)[0] for trait in traits)])
    return [id for id in ids if rules.effects[id].settings]


def _foes(ctx: ViewContext) -> list[str]:
    """The enemies' species, those on the field or announced first."""
    saved = ctx.campaign.battle
    met = [each.species for each in saved.snapshot.fighters if each.side == "enemy"] if saved else []
    met += [band.species for wave in ctx.known_raid() for band in wave.bands]
    met += [id for id, it in ctx.shown_rules().known_creatures.items() if it.role == "enemy"]
    return list(dict.fromkeys(met))


def _patient_buttons(ctx: ViewContext) -> list[Button]:
    """There are none unless somebody can heal."""
    if all(HEALER not in _nameable(ctx).effects[id].tags for id in abilities(ctx)):
        return []
    return [
        ctx.labelled(capital(ctx.say("aim-lords")), "tactics heal lords"),
        *(ctx.labelled(capital(ctx.species(id)), f"tactics heal {id}") for id in tally(ctx.campaign.army)),
    ]


def _menu_buttons(ctx: ViewContext, menu: str) -> list[Button]:
    match menu:
        case "abilities":
            return [ctx.labelled(capital(ctx.effect(id)), f"tactics some {id}") for id in abilities(ctx)]
        case "foes":
            return [ctx.labelled(capital(ctx.species(id)), f"tactics some {id}") for id in _foes(ctx)]
        case "heals":
            return _patient_buttons(ctx)
    return [ctx.button(f"tactics-{menu}-{key}", f"tactics {text}") for key, text in MENUS[menu].items()]


def threshold_menu(ctx: ViewContext, whose: str) -> Message:
    question = ctx.say(f"tactics-menu-{whose}")
    return how_many(ctx, [question], f"tactics {THRESHOLDS[whose]}", _HP_OFFERED, "tactics some retreat")


def foe_menu(ctx: ViewContext, species: str) -> Message:
    buttons = [ctx.button(f"tactics-{key}", f"tactics {it.format(species)}") for key, it in _FATES.items()]
    return message(
        ctx.say("tactics-menu-foe", name=capital(ctx.species(species))),
        rows=keyboard(buttons, ctx.button("back", "tactics some foes")),
        menu_of=ctx.reader_id,
    )


def tactics_menu(ctx: ViewContext, menu: str) -> Message:
    buttons, back = _menu_buttons(ctx, menu)[:_MOST_OFFERED], ctx.button("back", "tactics")
    # The retreats' labels are long, so each has a row, as far as there are rows.
    rows = [*grid(buttons[:-1], 1), (*buttons[-1:], back)] if menu == "retreat" else keyboard(buttons, back)
    return message(
        ctx.say(f"tactics-menu-{menu}"),
        rows=rows,
        menu_of=ctx.reader_id,
    )


def setting_buttons(ctx: ViewContext, id: str) -> list[Button]:
    settings = _nameable(ctx).settings_of(id)
    return [ctx.labelled(capital(ctx.label(id, use)), f"tactics {id} {use}") for use in settings]


def ability_menu(ctx: ViewContext, id: str) -> Message:
    return message(
        trait_line(ctx, id),
        rows=keyboard(setting_buttons(ctx, id), ctx.button("back", "tactics")),
        menu_of=ctx.reader_id,
    )


@event_view(TacticsSet, Audience.PUBLIC)
def tactics_set(ctx: ViewContext, event: TacticsSet) -> Message:
    return message(
        ctx.say("tactics-set", name=ctx.reader.name if ctx.reader else ""),
        *_standing_orders(ctx),
        ctx.say("tactics-in-battle") if event.in_battle else None,
        rows=[
            [
                ctx.button("tactics", "tactics"),
                ctx.button("odds", "odds") if ctx.campaign.raid and not event.in_battle else None,
            ]
        ],
    )
