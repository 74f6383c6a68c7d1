"""A crawl's orders for a hero's things."""

from bot.orders import crawl_arguments as read
from bot.orders.crawl_arguments import crawl_order, says
from bot.orders.order import Impact, Reading, Request
from bot.views.crawl import gathering, hero
from bot.views.crawl.scene import CrawlScene
from bot.views.message import message
from engine.crawl.death import Claim
from engine.crawl.gathering import Buy, PickKit
from engine.crawl.items import Tool
from engine.crawl.play import check, require_hero
from engine.crawl.using import Give, Use
from engine.crawl.walking import Cross


@crawl_order("hero", "герой", "сумка, рюкзак, вещи, инвентарь, bag, inventory", impact=Impact.LOOKS)
def hero_(_: Request, scene: CrawlScene) -> Reading:
    return hero.sheet(scene)


@crawl_order("kit", "прокат", timeless=True, stands_in_for=("weapon",))
def kit(request: Request, scene: CrawlScene) -> Reading:
    check(scene.table(), PickKit(items=()))
    said = request.words()
    if says(said, "crawl_done"):
        return message(gathering.kit_line(scene))
    wanted = read.before_instead(said)
    picks = read.items(request, scene, wanted, scene.book.kit)
    returned = read.items(request, scene, said[len(wanted) + 1 :], require_hero(scene.table()).picks)
    return PickKit(items=tuple(picks), instead_of=tuple(returned)) if picks else gathering.kit_menu(scene)


@crawl_order("shop", "лавка", "магазин", impact=Impact.ADDS, timeless=True, stands_in_for=("hire",))
def shop(request: Request, scene: CrawlScene) -> Reading:
    check(scene.table(), PickKit(items=()))
    said = request.words()
    return Buy(item=read.item(request, scene, said, scene.book.kit)) if said else gathering.shop_menu(scene)


@crawl_order(
    "use",
    "применить",
    "применяю, использовать, использую, выпить, пью, пей, зажечь, зажигаю, прочесть, drink, light, cast",
    impact=Impact.ADDS,
    timeless=True,
)
def use(request: Request, scene: CrawlScene) -> Reading:
    require_hero(scene.table())
    item, companion = read.item_and_companion(request, scene)
    if item is None:
        return hero.sheet(scene)
    return Cross(tool=item) if isinstance(scene.book.items[item], Tool) else Use(item=item, on=companion)


@crawl_order("hand", "отдать", "отдаю", impact=Impact.ADDS, timeless=True, stands_in_for=("handover",))
def hand(request: Request, scene: CrawlScene) -> Reading:
    things = require_hero(scene.table()).bag.things
    item, taker = read.item_and_companion(request, scene)
    if taker is None and len(others := hero.companions(scene)) == 1:
        taker = others[0].id
    if item is None:
        order = "hand {}" if taker is None else f"hand {{}} #{taker}"
        return hero.item_menu(scene, scene.say("crawl-hand-what"), things, order)
    if taker is None:
        prompt = scene.say("crawl-hand-whom", item=scene.item(item, accusative=True))
        return hero.companion_menu(scene, prompt, f"hand {item}")
    return Give(item=item, to=taker)


@crawl_order("claim", "наследство", "делёж")
def claim(request: Request, scene: CrawlScene) -> Reading:
    check(scene.table(), Claim())
    said, spoils = request.words(), scene.crawl.spoils.things
    if says(said, "all"):
        return Claim(items=tuple(spoils))
    if says(said, "crawl_done"):
        return Claim(done=True)
    if not said:
        return hero.item_menu(scene, scene.say("crawl-which-item"), spoils, "claim {}")
    return Claim(items=tuple(read.items(request, scene, said, spoils)))
