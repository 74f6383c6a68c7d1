"""A crawl's orders for a hero's items."""

from bot.chat.message import message
from bot.orders.crawl import arguments as read
from bot.orders.crawl.arguments import crawl_order, says
from bot.orders.order import Impact, Request
from bot.orders.readings import Reading
from bot.views.crawl import gathering, hero
from bot.views.crawl.context import CrawlViewContext
from engine.crawl.execute import check, require_hero
from engine.crawl.exploring.walking import Cross
from engine.crawl.items import Tool
from engine.crawl.party.death import Claim
from engine.crawl.party.gathering import Buy, PickKit
from engine.crawl.party.heroes import carried
from engine.crawl.party.using import Give, Use


@crawl_order("hero", "герой", "сумка, рюкзак, вещи, инвентарь, bag, inventory", impact=Impact.LOOKS)
def hero_(_: Request, ctx: CrawlViewContext) -> Reading:
    return hero.sheet(ctx)


@crawl_order("kit", "прокат", timeless=True, stands_in_for=("weapon",))
def kit(request: Request, ctx: CrawlViewContext) -> Reading:
    check(ctx.table(), PickKit(items=()))
    said = request.words()
    if says(said, "crawl_done"):
        return message(gathering.kit_line(ctx))
    wanted = read.before_instead(said)
    picks = read.items(request, ctx, wanted, ctx.book.kit)
    returned = read.items(request, ctx, said[len(wanted) + 1 :], require_hero(ctx.table()).picks)
    return PickKit(items=tuple(picks), instead_of=tuple(returned)) if picks else gathering.kit_menu(ctx)


@crawl_order("shop", "лавка", "магазин", impact=Impact.ADDS, timeless=True, stands_in_for=("hire",))
def shop(request: Request, ctx: CrawlViewContext) -> Reading:
    check(ctx.table(), PickKit(items=()))
    said = request.words()
    return Buy(item=read.item(request, ctx, said, ctx.book.kit)) if said else gathering.shop_menu(ctx)


@crawl_order(
    "use",
    "применить",
    "применяю, использовать, использую, выпить, пью, пей, зажечь, зажигаю, прочесть, drink, light, cast",
    impact=Impact.ADDS,
    timeless=True,
)
def use(request: Request, ctx: CrawlViewContext) -> Reading:
    require_hero(ctx.table())
    item, companion = read.item_and_companion(request, ctx)
    if item is None:
        return hero.sheet(ctx)
    if isinstance(ctx.book.items[item], Tool):
        return Cross(tool=_tool_at_hand(ctx, item))
    return Use(item=item, on=companion)


def _tool_at_hand(ctx: CrawlViewContext, named: str) -> str:
    """A party with only a spider-silk rope calls that one "the rope"."""
    tools = {id: it for each in ctx.tavern.living for id, it in carried(ctx.book, each, Tool).items()}
    alike = [id for id, tool in tools.items() if tool.serves_as == named]
    return alike[0] if len(alike) == 1 and named not in tools else named


@crawl_order("hand", "отдать", "отдаю", impact=Impact.ADDS, timeless=True, stands_in_for=("handover",))
def hand(request: Request, ctx: CrawlViewContext) -> Reading:
    things = require_hero(ctx.table()).bag.things
    item, taker = read.item_and_companion(request, ctx)
    if taker is None and len(others := hero.companions(ctx)) == 1:
        taker = others[0].id
    if item is None:
        order = "hand {}" if taker is None else f"hand {{}} #{taker}"
        return hero.item_menu(ctx, ctx.say("crawl-hand-what"), things, order)
    if taker is None:
        prompt = ctx.say("crawl-hand-whom", item=ctx.item(item, accusative=True))
        return hero.companion_menu(ctx, prompt, f"hand {item}")
    return Give(item=item, to=taker)


@crawl_order("claim", "наследство", "делёж")
def claim(request: Request, ctx: CrawlViewContext) -> Reading:
    check(ctx.table(), Claim())
    said, spoils = request.words(), ctx.crawl.spoils.things
    if says(said, "all"):
        return Claim(items=tuple(spoils))
    if says(said, "crawl_done"):
        return Claim(done=True)
    if not said:
        return hero.item_menu(ctx, ctx.say("crawl-which-item"), spoils, "claim {}")
    return Claim(items=tuple(read.items(request, ctx, said, spoils)))
