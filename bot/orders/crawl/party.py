"""A crawl's orders for the party as a whole: gathering, walking, fighting and leaving."""

from typing import get_args

from bot.orders.arguments.common import not_understood, nothing_more
from bot.orders.crawl import arguments as read
from bot.orders.crawl.arguments import crawl_order, says
from bot.orders.order import Impact, Request
from bot.orders.readings import Reading, ShowBoard
from bot.parsing import names, numbers
from bot.parsing.text import words
from bot.views.crawl import gathering, hero, notices, tricks
from bot.views.crawl.context import CrawlViewContext
from engine.crawl.clock import SetPace
from engine.crawl.combat.duels import Challenge, Decline
from engine.crawl.combat.fighting import Engage, SetAuto, Strike
from engine.crawl.combat.fleeing import Flee, Stand
from engine.crawl.combat.tricks import Cover, Distract, Smash
from engine.crawl.ending import Leave
from engine.crawl.execute import check, require_hero, require_party
from engine.crawl.exploring.walking import Cross, Go, toward
from engine.crawl.layout import DIRECTIONS
from engine.crawl.party.gathering import ChooseDungeon, Descend, Join, Lead, Withdraw
from engine.crawl.state import EXIT, Pace

_FILLER = "crawl_filler"


def rules(request: Request, ctx: CrawlViewContext) -> Reading:
    return notices.rules(ctx, [order.name for order in request.catalogue if order.game == "crawl"])


def cards_in_sight(ctx: CrawlViewContext, said: list[str]) -> tuple[str, ...]:
    """A hero who asks about "the rat" means the one on the map, and not its namesake in a campaign."""
    shown = [cell.card for cell in ctx.crawl.cells if cell.face_up] if ctx.in_party else []
    return names.lexicon_of({id: ctx.book.cards[id] for id in shown}).match(said).values


@crawl_order("crawl", "поход", "delve", timeless=True, stands_in_for=("join",))
def crawl(request: Request, ctx: CrawlViewContext) -> Reading:
    said = request.words(*words(_FILLER))
    if says(said, "crawl_rules"):
        return rules(request, ctx)
    dungeon = read.dungeon(request, ctx.book, said) if said else None
    if ctx.in_party:
        return ChooseDungeon(dungeon=dungeon) if dungeon else ShowBoard()
    return Join(dungeon=dungeon)


@crawl_order("dungeon", "подземелье", "dungeons", timeless=True)
def dungeon(request: Request, ctx: CrawlViewContext) -> Reading:
    said = request.words(*words(_FILLER))
    if not said:
        return gathering.dungeon_menu(ctx)
    chosen = read.dungeon(request, ctx.book, said)
    return ChooseDungeon(dungeon=chosen) if ctx.tavern.crawl else Join(dungeon=chosen)


@crawl_order("map", "карта", impact=Impact.LOOKS, stands_in_for=("turn", "status", "army"))
def map_(_: Request, ctx: CrawlViewContext) -> Reading:
    require_party(ctx.table())
    return ShowBoard()


@crawl_order("go", "идти", "иду, идём, пойдём, пошли, шаг, в путь, walk", stands_in_for=("begin",))
def go(request: Request, ctx: CrawlViewContext) -> Reading:
    require_hero(ctx.table())
    said = numbers.in_digits([word.lstrip("#") for word in request.words(*words(_FILLER))])
    if not said or says(said, "crawl_onward"):
        if ctx.crawl.phase == "gathering":
            return Descend()
        return _onward(ctx) if says(said, "crawl_ahead") else ShowBoard()
    if len(said) == 1 and said[0].isdecimal():
        return Go(to=numbers.whole(said[0]))
    if says(said, "crawl_exit"):
        return Leave() if ctx.crawl.at == EXIT else Go(to=EXIT)
    if says(said, "crawl_through"):
        return Cross()
    for way in (*DIRECTIONS, "back"):
        if says(said, f"crawl_{way}"):
            return toward(ctx.table(), way)
    named = cards_in_sight(ctx, said)
    places = [number for number, cell in enumerate(ctx.crawl.cells) if cell.face_up and cell.card in named]
    if len(places) == 1:
        return Go(to=places[0])
    raise not_understood(request, said, "map")


def _onward(ctx: CrawlViewContext) -> Reading:
    """Where just one way leads on, "onward" can mean nothing else."""
    crawl = ctx.crawl
    ahead = [cell for cell in crawl.ways(crawl.at).values() if cell != crawl.came_from]
    return Go(to=ahead[0]) if crawl.phase == "exploring" and len(ahead) == 1 else ShowBoard()


@crawl_order("exit", "наружу", "выход, домой, к выходу", stands_in_for=("leave",))
def exit_(request: Request, ctx: CrawlViewContext) -> Reading:
    require_hero(ctx.table())
    nothing_more(request, *words(_FILLER, "crawl_exit"))
    if ctx.crawl.phase == "gathering":
        return Withdraw()
    return Leave() if ctx.crawl.at == EXIT else Go(to=EXIT)


@crawl_order(
    "attack", "атака", "атакую, атаковать, удар, ударить, бью, strike, hit", stands_in_for=("fight",)
)
def attack(request: Request, ctx: CrawlViewContext) -> Reading:
    require_hero(ctx.table())
    if ctx.crawl.phase not in ("exploring", "chase"):
        return Smash() if words("crawl_smash") & set(request.words()) else Strike()
    if (rival := read.take_companion(ctx, request.words(*words(_FILLER)))) is not None:
        return Challenge(rival=rival)
    # That there is nobody to fight says more than that somebody else leads.
    Engage().check(ctx.table())
    return Engage()


@crawl_order("trick", "приём", "прием, приёмы, приемы, tricks", exact=True)
def trick(request: Request, ctx: CrawlViewContext) -> Reading:
    """A trick's own verb, such as "прикрыть", is the campaign's too, so only a hero's sentence reads it."""
    me = require_hero(ctx.table())
    said = request.words(*words(_FILLER, "crawl_foe"))
    if not said:
        check(ctx.table(), Distract())
        return tricks.menu(ctx, me)
    ward = read.take_companion(ctx, said) if said[1:] else None
    if says(said, "crawl_verbs_cover"):
        return Cover(ward=ward)
    if ward is None and says(said, "crawl_smash"):
        return Smash()
    if ward is None and says(said, "crawl_verbs_distract"):
        return Distract()
    raise not_understood(request, request.words())


@crawl_order("flee", "бежать", "бегу, бежим, сбежать, убежать, убегаем, побег, run")
def flee(request: Request, ctx: CrawlViewContext) -> Reading:
    require_hero(ctx.table())
    nothing_more(request, *words(_FILLER, "crawl_exit", "crawl_back"))
    return Go(to=EXIT) if ctx.crawl.phase == "chase" else Flee()


@crawl_order("stand", "стоять", "стоим, отказаться, отказываюсь, decline", stands_in_for=("object",))
def stand(_: Request, ctx: CrawlViewContext) -> Reading:
    require_hero(ctx.table())
    return Decline() if ctx.crawl.phase == "exploring" else Stand()


@crawl_order("auto", "автобой", "автоатака", timeless=True)
def auto(request: Request, ctx: CrawlViewContext) -> Reading:
    require_hero(ctx.table())
    said = numbers.in_digits(request.words(*words(_FILLER, "crawl_hp", "yes")))
    if says(said, "no"):
        return SetAuto(floor=None)
    if says(said, "crawl_menu"):
        return hero.auto_menu(ctx)
    if len(said) > 1 or (said and not said[0].isdecimal()):
        raise not_understood(request, said, "auto menu")
    return SetAuto(floor=numbers.whole(said[0]) if said else ctx.book.numbers.auto_floor)


@crawl_order("tempo", "ожидание", timeless=True, stands_in_for=("deadline",))
def tempo(request: Request, ctx: CrawlViewContext) -> Reading:
    require_hero(ctx.table())
    said = request.words()
    for pace in get_args(Pace):
        if says(said, f"crawl_{pace}"):
            return SetPace(pace=pace)
    if said:
        raise not_understood(request, said)
    return gathering.pace_menu(ctx)


@crawl_order("lead", "вести", "веду, вожак, leader", timeless=True)
def lead(request: Request, ctx: CrawlViewContext) -> Reading:
    me = require_hero(ctx.table())
    named = read.companion(request, ctx)
    if named is None and me.id == ctx.crawl.leader:
        return hero.companion_menu(ctx, ctx.say("crawl-lead-menu"), "lead")
    return Lead(to=me.id if named is None else named)


@crawl_order("duel", "дуэль", "поединок", timeless=True)
def duel(request: Request, ctx: CrawlViewContext) -> Reading:
    me = require_hero(ctx.table())
    challengers = [id for id, rival in ctx.crawl.challenges.items() if rival == me.id]
    rival = read.companion(request, ctx)
    if rival is None and len(challengers) != 1:
        return hero.companion_menu(ctx, ctx.say("crawl-duel-menu"), "duel")
    return Challenge(rival=challengers[0] if rival is None else rival)
