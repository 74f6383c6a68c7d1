"""Views of hiring and dismissing: the menus, the prices and the receipts."""

from bot.chat.message import Button, Message, capital, folded, grid, in_one_line, message, title
from bot.views.army.bestiary import name_button, need_phrase, price_tag, stats_phrase, trait_line
from bot.views.audience import event_view
from bot.views.context import ViewContext
from bot.views.lords.sheet import feud_lines
from bot.views.menus import handle, how_many, paged, spelled, up_to
from engine.campaign.army import hiring
from engine.campaign.army.dismissal import Dismissed
from engine.campaign.army.hiring import Hired
from engine.campaign.state import tally
from engine.campaign.state.summary import Summary
from engine.motivation import Amounts
from engine.species import Counts


def hire_menu(ctx: ViewContext, page: int) -> Message:
    creatures = ctx.rules.creatures
    keys = sorted(
        hiring.for_hire(ctx.campaign, ctx.rules),
        key=lambda key: (creatures[key].tier, key != "goblin"),
    )
    everyone = ctx.button("hire-all", "hire some all")
    shown, rows = paged(ctx, keys, page, "hire", name_button(ctx, "hire some"), "turn", everyone)
    return message(
        title(ctx.say("hire-menu")),
        *(f"{capital(ctx.species(key))} — {price_tag(ctx, key)} · {stats_phrase(ctx, key)}" for key in shown),
        ctx.say("locked-count", count=len(ctx.campaign.locked)) if ctx.campaign.locked else None,
        "",
        ctx.free(),
        rows=rows,
        question=ctx.question("hire {}"),
        menu_of=ctx.reader_id,
    )


def spending_view(ctx: ViewContext) -> Message:
    """One hire that spends the pool, so that nobody has to divide four motivations by hand."""
    back = ctx.button("back", "hire")
    if not (wanted := hiring.spending_all(ctx.campaign, ctx.rules)):
        return message(ctx.say("hire-all-none"), ctx.free(), rows=[[back]], menu_of=ctx.reader_id)
    cost, order = (
        ctx.amounts(hiring.quote(ctx.campaign, ctx.rules, wanted).cost),
        f"hire {spelled(wanted)}",
    )
    return message(
        ctx.say("hire-all", creatures=ctx.creatures(wanted), cost=cost),
        ctx.free(),
        rows=[[ctx.button("hire-for", order, cost=cost)], [back]],
        question=ctx.question(order),
        menu_of=ctx.reader_id,
    )


def dismiss_menu(ctx: ViewContext, page: int) -> Message:
    army = ctx.campaign.army
    named = {handle(each.id): each.name for each in army if each.name}

    def button(key: str) -> Button:
        return (
            ctx.labelled(named[key], f"dismiss {key}")
            if key in named
            else name_button(ctx, "dismiss some")(key)
        )

    _, rows = paged(
        ctx, [*tally(each for each in army if not each.name), *named], page, "dismiss", button, "army"
    )
    return message(
        ctx.say("dismiss-menu", army=ctx.company(army)),
        rows=rows,
        question=ctx.question("dismiss {}"),
        menu_of=ctx.reader_id,
    )


def take_back_menu(ctx: ViewContext, recruits: Counts) -> Message:
    choices = [recruits, *({key: count} for key, count in recruits.items() if len(recruits) > 1)]
    buttons = [
        ctx.button("dismiss-these", f"dismiss {spelled(each)}", creatures=ctx.creatures(each))
        for each in choices
    ]
    return message(ctx.say("take-back-menu"), rows=grid(buttons, 1), menu_of=ctx.reader_id)


def how_many_to_hire(ctx: ViewContext, key: str, order: str, most: int) -> Message:
    campaign, rules = ctx.campaign, ctx.rules
    cheap = hiring.at_plain_price(campaign, rules, key)
    # The most that can be had at the plain price is the usual choice, so it always has a button.
    counts = up_to(most) if cheap in (0, *up_to(most)) else sorted({*up_to(most)[:3], cheap, most})
    prices = []
    for count in counts:
        offer = hiring.quote(campaign, rules, {key: count})
        dear = " ⚠️" if offer.dearest_rate >= rules.campaign.dear_rate else ""
        prices.append(f"{ctx.creatures({key: count})}: {ctx.amounts(offer.cost)}{dear}")
    head = f"{capital(ctx.species(key))} — {ctx.noun(rules.creatures[key].name).about}."
    traits = [folded(trait_line(ctx, trait)) for trait in rules.creatures[key].traits]
    return how_many(ctx, [head, *traits, "", *prices, "", ctx.say("how-many-to-hire")], order, counts, "hire")


def price_view(ctx: ViewContext, wanted: Counts) -> Message:
    say, campaign, rules = ctx.say, ctx.campaign, ctx.rules
    offer = hiring.quote(campaign, rules, wanted)
    creatures, possible = ctx.creatures(wanted), ctx.creatures(offer.counts)
    if offer.counts == wanted:
        lines = [say("price", creatures=creatures, cost=ctx.amounts(offer.cost))]
    elif len(campaign.army) + len(offer.recruits) >= rules.campaign.largest_army:
        lines = [say("price-no-room", largest=rules.campaign.largest_army)]
    elif offer.counts:
        lines = [say("price-partly", creatures=creatures, possible=possible, cost=ctx.amounts(offer.cost))]
    else:
        lines = [say("price-none", creatures=creatures)]
    if warning := _overpaid(ctx, offer.counts, offer.cost, offer.dearest_rate):
        lines.append(warning)
    for key in wanted:
        most = hiring.affordable(campaign, rules, key)
        lines.append(say("price-each", name=capital(ctx.species(key)), need=need_phrase(ctx, key), most=most))
    if set(wanted) & set(campaign.locked):
        return message(*lines, say("locked"))
    hire = ctx.button("hire-these", f"hire {spelled(offer.counts)}", creatures=possible)
    return message(*lines, ctx.free(), rows=[[hire if offer.counts else None]])


def _overpaid(ctx: ViewContext, creatures: Counts, cost: Amounts, rate: int) -> str | None:
    if rate < ctx.rules.campaign.dear_rate:
        return None
    plain = sum(ctx.rules.creatures[key].cost * count for key, count in creatures.items())
    return ctx.say("price-dear", rate=rate, paid=sum(cost.values()), plain=plain)


def replacing_button(ctx: ViewContext, summary: Summary) -> Button | None:
    fallen = hiring.replaceable(ctx.campaign, ctx.rules, summary)
    return ctx.button("replace-fallen", f"hire {spelled(fallen)}") if fallen else None


@event_view(Hired)
def hired(ctx: ViewContext, event: Hired) -> Message:
    dear = event.dearest_rate >= ctx.rules.campaign.dear_rate
    undo = ctx.button("take-back", f"dismiss #{event.ids[0]} #{event.ids[-1]}")
    discounts = ", ".join(map(ctx.effect, event.discounts))
    freed = {currency: amount for currency, amount in event.freed.items() if amount > 0}
    return message(
        ctx.say("hired", creatures=ctx.creatures(event.creatures, event.named), cost=ctx.amounts(event.cost)),
        _overpaid(ctx, event.creatures, event.cost, event.dearest_rate),
        ctx.say("hired-dear") if dear else None,
        *feud_lines(ctx, event.feuds),
        in_one_line(
            ctx.say("hired-discount", effects=discounts) if discounts else None,
            ctx.say("hired-freed", freed=ctx.amounts(freed)) if freed else None,
            ctx.free(event.pool),
        ),
        rows=[[undo.only_for(ctx.reader_id) if dear or event.feuds else None]],
    )


@event_view(Dismissed)
def dismissed(ctx: ViewContext, event: Dismissed) -> Message:
    return message(
        ctx.say(
            "dismissed",
            creatures=ctx.creatures(event.creatures, event.named),
            refund=ctx.amounts(event.refund),
        ),
        ctx.free(event.pool),
    )
