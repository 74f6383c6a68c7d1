"""Hiring and dismissing: the menus, the prices and the receipts."""

from bot.views.bestiary import name_button, need_phrase, price_tag, stats_phrase, trait_line
from bot.views.lords import feud_lines
from bot.views.menus import how_many, paged, spelled, up_to
from bot.views.message import Button, Message, folded, grid, message, title
from bot.views.scene import Scene, capital
from bot.views.telling import tells
from engine.campaign import hiring
from engine.campaign.dismissal import Dismissed
from engine.campaign.happenings import Summary
from engine.campaign.hiring import Hired
from engine.campaign.state import tally
from engine.motivation import Amounts
from engine.species import Counts


def hire_menu(scene: Scene, page: int) -> Message:
    creatures = scene.rules.creatures
    keys = sorted(
        hiring.for_hire(scene.campaign, scene.rules),
        key=lambda key: (creatures[key].tier, key != "goblin"),
    )
    everyone = scene.button("hire-all", "hire some all")
    shown, rows = paged(scene, keys, page, "hire", name_button(scene, "hire some"), "turn", everyone)
    return message(
        title(scene.say("hire-menu")),
        *(
            f"{capital(scene.species(key))} — {price_tag(scene, key)} · {stats_phrase(scene, key)}"
            for key in shown
        ),
        scene.say("locked-count", count=len(scene.campaign.locked)) if scene.campaign.locked else None,
        "",
        scene.free(),
        rows=rows,
        question=scene.question("hire {}"),
        menu_of=scene.reader_id,
    )


def spending_view(scene: Scene) -> Message:
    """One hire that spends the pool, so that nobody has to divide four motivations by hand."""
    back = scene.button("back", "hire")
    if not (wanted := hiring.spending_all(scene.campaign, scene.rules)):
        return message(scene.say("hire-all-none"), scene.free(), rows=[[back]], menu_of=scene.reader_id)
    cost, order = (
        scene.amounts(hiring.quote(scene.campaign, scene.rules, wanted).cost),
        f"hire {spelled(wanted)}",
    )
    return message(
        scene.say("hire-all", creatures=scene.creatures(wanted), cost=cost),
        scene.free(),
        rows=[[scene.button("hire-for", order, cost=cost)], [back]],
        question=scene.question(order),
        menu_of=scene.reader_id,
    )


def dismiss_menu(scene: Scene, page: int) -> Message:
    army = tally(scene.campaign.army)
    _, rows = paged(scene, list(army), page, "dismiss", name_button(scene, "dismiss some"), "army")
    return message(
        scene.say("dismiss-menu", army=scene.creatures(army)),
        rows=rows,
        question=scene.question("dismiss {}"),
        menu_of=scene.reader_id,
    )


def take_back_menu(scene: Scene, recruits: Counts) -> Message:
    choices = [recruits, *({key: count} for key, count in recruits.items() if len(recruits) > 1)]
    buttons = [
        scene.button("dismiss-these", f"dismiss {spelled(each)}", creatures=scene.creatures(each))
        for each in choices
    ]
    return message(scene.say("take-back-menu"), rows=grid(buttons, 1), menu_of=scene.reader_id)


def how_many_to_hire(scene: Scene, key: str, order: str, most: int) -> Message:
    campaign, rules = scene.campaign, scene.rules
    cheap = hiring.at_plain_price(campaign, rules, key)
    # The most that can be had at the plain price is the usual choice, so it always has a button.
    counts = up_to(most) if cheap in (0, *up_to(most)) else sorted({*up_to(most)[:3], cheap, most})
    prices = []
    for count in counts:
        offer = hiring.quote(campaign, rules, {key: count})
        dear = " ⚠️" if offer.dearest_rate >= rules.campaign.dear_rate else ""
        prices.append(f"{scene.creatures({key: count})}: {scene.amounts(offer.cost)}{dear}")
    head = f"{capital(scene.species(key))} — {scene.noun(rules.creatures[key].name).about}."
    traits = [folded(trait_line(scene, trait)) for trait in rules.creatures[key].traits]
    return how_many(
        scene, [head, *traits, "", *prices, "", scene.say("how-many-to-hire")], order, counts, "hire"
    )


def price_view(scene: Scene, wanted: Counts) -> Message:
    say, campaign, rules = scene.say, scene.campaign, scene.rules
    offer = hiring.quote(campaign, rules, wanted)
    creatures, possible = scene.creatures(wanted), scene.creatures(offer.counts)
    if offer.counts == wanted:
        lines = [say("price", creatures=creatures, cost=scene.amounts(offer.cost))]
    elif len(campaign.army) + len(offer.recruits) >= rules.campaign.largest_army:
        lines = [say("price-no-room", largest=rules.campaign.largest_army)]
    elif offer.counts:
        lines = [say("price-partly", creatures=creatures, possible=possible, cost=scene.amounts(offer.cost))]
    else:
        lines = [say("price-none", creatures=creatures)]
    if warning := _overpaid(scene, offer.counts, offer.cost, offer.dearest_rate):
        lines.append(warning)
    for key in wanted:
        most = hiring.affordable(campaign, rules, key)
        lines.append(
            say("price-each", name=capital(scene.species(key)), need=need_phrase(scene, key), most=most)
        )
    if set(wanted) & set(campaign.locked):
        return message(*lines, say("locked"))
    hire = scene.button("hire-these", f"hire {spelled(offer.counts)}", creatures=possible)
    return message(*lines, scene.free(), rows=[[hire if offer.counts else None]])


def _overpaid(scene: Scene, creatures: Counts, cost: Amounts, rate: int) -> str | None:
    if rate < scene.rules.campaign.dear_rate:
        return None
    plain = sum(scene.rules.creatures[key].cost * count for key, count in creatures.items())
    return scene.say("price-dear", rate=rate, paid=sum(cost.values()), plain=plain)


def replacing_button(scene: Scene, summary: Summary) -> Button | None:
    fallen = hiring.replaceable(scene.campaign, scene.rules, summary)
    return scene.button("replace-fallen", f"hire {spelled(fallen)}") if fallen else None


@tells(Hired)
def hired(scene: Scene, event: Hired) -> Message:
    dear = event.dearest_rate >= scene.rules.campaign.dear_rate
    undo = scene.button("take-back", f"dismiss #{event.ids[0]} #{event.ids[-1]}")
    return message(
        scene.say("hired", creatures=scene.creatures(event.creatures), cost=scene.amounts(event.cost)),
        _overpaid(scene, event.creatures, event.cost, event.dearest_rate),
        scene.say("hired-dear") if dear else None,
        scene.say("hired-discount", effects=", ".join(map(scene.effect, event.discounts)))
        if event.discounts
        else None,
        scene.say("hired-freed", freed=scene.amounts(event.freed)) if event.freed else None,
        *feud_lines(scene, event.feuds),
        scene.free(event.pool),
        rows=[[undo.only_for(scene.reader_id) if dear or event.feuds else None]],
    )


@tells(Dismissed)
def dismissed(scene: Scene, event: Dismissed) -> Message:
    return message(
        scene.say(
            "dismissed", creatures=scene.creatures(event.creatures), refund=scene.amounts(event.refund)
        ),
        scene.free(event.pool),
    )
