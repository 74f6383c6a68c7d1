"""The menu and receipts for who carries the gear in store."""

from collections import Counter

from bot.chat.message import Message, capital, grid, message
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext
from engine.battle.setup import gear
from engine.campaign.projects.rules import with_plans
from engine.campaign.projects.using import Equipped
from engine.campaign.state import tally
from engine.campaign.war import mustering
from engine.motivation import Seat

_MOST_CARRIERS = 6


def carriers_line(ctx: ViewContext, id: str) -> str:
    campaign, rules = ctx.campaign, ctx.rules
    if id not in rules.in_force:
        return ctx.say("carriers-ahead")
    army = mustering.drawn_up(campaign, rules, ctx.known_defenders())
    carriers = {each.id: each.species for each in army.combatants if id in each.items}
    lords = [ctx.seat(seat) for seat in Seat if carriers.pop(seat, None)]
    if whom := [*lords, *([ctx.creatures(Counter(carriers.values()))] if carriers else [])]:
        return ctx.say("carriers", whom=", ".join(whom))
    return ctx.say(
        "carriers-none"
        if gear.in_stock(mustering.campaign_facts(campaign, rules), id)
        else "carriers-no-stock"
    )


def equip_menu(ctx: ViewContext, id: str) -> Message:
    item, creatures = (
        with_plans(ctx.rules, ctx.campaign.projects.plans).in_force[id].item,
        ctx.rules.creatures,
    )
    weapon = item.weapon if item else None
    kinds = [key for key in tally(ctx.campaign.army) if weapon in (None, creatures[key].weapon)]
    choices = [
        *(ctx.labelled(ctx.seat(seat), f"equip {id} {seat}") for seat in ctx.campaign.seated()),
        *(ctx.labelled(capital(ctx.species(key)), f"equip {id} {key}") for key in kinds),
    ]
    return message(
        ctx.say("equip-menu", name=capital(ctx.effect(id))),
        carriers_line(ctx, id),
        rows=grid(
            [
                *choices[:_MOST_CARRIERS],
                ctx.button("equip-auto", f"equip {id} auto"),
                ctx.button("equip-nobody", f"equip {id} nobody"),
                ctx.button("back", f"effects {id}" if id in ctx.rules.in_force else "turn"),
            ]
        ),
        question=ctx.question(f"equip {id} {{}}"),
        menu_of=ctx.reader_id,
    )


@event_view(Equipped, Audience.PUBLIC)
def equipped(ctx: ViewContext, event: Equipped) -> Message:
    named = [ctx.seat(Seat(who)) if who in list(Seat) else ctx.kind(who) for who in event.to or ()]
    key = "equipped-auto" if event.to is None else "equipped" if named else "equipped-nobody"
    return message(
        ctx.say(key, name=capital(ctx.effect(event.effect)), whom=", ".join(named)),
        carriers_line(ctx, event.effect) if event.to != () else None,
    )
