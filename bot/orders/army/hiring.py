"""Orders for hiring and dismissing creatures, and for looking at the army, the pool and the bestiary."""

from collections import Counter
from dataclasses import replace
from functools import cache, reduce

from bot.chat.message import Message, message
from bot.orders.arguments import common, creatures, shares
from bot.orders.army.prisoners import enlisting
from bot.orders.order import Impact, Request, order
from bot.orders.projects.answering import answer_to_terms
from bot.orders.readings import Reading
from bot.parsing import names, numbers
from bot.parsing.creature_list import CreatureList, Item
from bot.parsing.text import fold, tokens, words
from bot.views.army import hiring as menus
from bot.views.army.bestiary import bestiary_view, species_card, trait_line
from bot.views.army.pool import pool_view
from bot.views.army.roster import army_view
from bot.views.projects.forecast import with_hangover
from engine.campaign.army import hiring
from engine.campaign.army.consent import AnswerPetition
from engine.campaign.army.dismissal import Dismiss
from engine.campaign.command import Role
from engine.campaign.lords.takeover import CancelClaim
from engine.campaign.state import tally
from engine.campaign.turn.closing import TurnClosed
from engine.refusal import Refusal
from engine.species import Counts

_MOST_CARDS = 3


def _recruits(request: Request) -> CreatureList:
    found = creatures.listed(request, prefer=hiring.hireable(request.ctx.rules).__contains__)
    if any(item.level not in (None, 1) for item in found.items):
        raise Refusal("hired-at-level-one")
    return found


def _names_only_the_purse(request: Request) -> bool:
    """Whether it names no creature, as "всех" and "на все деньги" do."""
    return set(request.words()) <= words("all", "army", "some", "purse")


def _fallen(request: Request) -> Counts:
    campaign = request.ctx.campaign
    closes = request.lookups.events(campaign.last_closed, TurnClosed)
    if fallen := closes and hiring.replaceable(campaign, request.ctx.rules, closes[-1].summary):
        return fallen
    raise Refusal("nobody-fell")


@order(
    "hire",
    "нанять",
    "найм, наём, найми, наймите, наймём, найму, нанимаю, нанимаем, нанимать, нанимай, нанял, наняла, наняли, "
    "купить, куплю, покупаю, завербовать, вербовать, вербую, завербуй, рекрутировать, призвать, призови, "
    "призываю, взять, беру, берём, возьми, возьму, возьмём, купи, купил, купила, взял, взяла, докупить, "
    "донанять, закупить, закупаю, прикупить, прикуплю, докупаю, докуплю, recruit, buy, enlist, summon",
    role=Role.LORD,
    impact=Impact.ADDS,
    answer="price",
)
def hire(request: Request) -> Reading:
    ctx = request.ctx
    if page := common.page_of(request):
        return menus.hire_menu(ctx, page)
    if request.words() == ["fallen"]:
        return hiring.Hire(creatures=_fallen(request))
    if _names_only_the_purse(request):
        return menus.spending_view(ctx)
    if captives := enlisting(request):
        return captives
    found = _recruits(request)

    @cache
    def most(species: str) -> int:
        for_hire = species in hiring.for_hire(ctx.campaign, ctx.rules)
        return hiring.affordable(ctx.campaign, ctx.rules, species) if for_hire else 0

    def ask(item: Item) -> Message:
        template = creatures.asking_for(request, found, item)
        return menus.how_many_to_hire(ctx, item.species, template, most(item.species))

    wanted = creatures.counted(request, found, most, ask)
    hiring.require_hireable(ctx.rules, wanted)
    return hiring.Hire(creatures=wanted)


@order(
    "price",
    "цена",
    "цену, цены, стоимость, почём, сколько стоит, сколько стоят, сколько будет стоить, "
    "сколько будут стоить, во сколько обойдётся, во сколько обойдутся, во что обойдётся, во что обойдутся, "
    "прайс, ценник, расценки, cost, how much is, how much are, how much",
    impact=Impact.LOOKS,
    needs_campaign=False,
)
def price(request: Request) -> Reading:
    said = [word for word in request.arguments.split(" ") if fold(word) not in words("buying")]
    request = replace(request, arguments=" ".join(said))
    if page := common.page_of(request):
        return menus.hire_menu(request.ctx, page)
    if _names_only_the_purse(request):
        return menus.spending_view(request.ctx)
    found = _recruits(request)
    wanted: Counter[str] = Counter()
    for item in found.items:
        wanted[item.species] += item.quantity if isinstance(item.quantity, int) else 1
    for species in wanted.keys() - hiring.hireable(request.ctx.rules):
        raise Refusal("not-for-hire", species=species)
    return menus.price_view(request.ctx, dict(wanted))


@order(
    "dismiss",
    "уволить",
    "увольняю, увольнять, увольняй, уволь, уволю, выгнать, выгони, выгоняю, прогнать, прогони, распустить, "
    "распусти, уволил, уволила, продать, продаю, продам, выгоню, прогоняю, распускаю, разогнать, разгоняю, "
    "сократить, сокращаю, избавиться от, избавляюсь от, fire, sack, disband",
    role=Role.LORD,
    impact=Impact.ADDS,
    answer="army",
)
def dismiss(request: Request) -> Reading:
    ctx, said = request.ctx, request.words()
    army = tally(ctx.campaign.army)
    if said and all(word.startswith("#") for word in said):
        # The take-back button names a hire by its first and last creature.
        first, last = numbers.count(said[0][1:]), numbers.count(said[-1][1:])
        return Dismiss(ids=tuple(range(first, max(first, last) + 1)))
    if not army:
        raise Refusal("army-empty")
    if page := common.page_of(request):
        return menus.dismiss_menu(ctx, page)
    is_mine = bool(words("mine") & set(tokens(request.arguments)))
    mine = [each for each in ctx.campaign.army if each.hired_by in ctx.seats] if is_mine else []
    army = tally(mine) or army
    among = shares.Among(army, "how-many-to-dismiss", by_level="dismissed-lowest-first")
    going, by_name = shares.chosen_by_name(request, request.arguments, among, "minion")
    if not going:
        raise Refusal("nobody-to-dismiss")
    # "Всех моих" takes one's own named minions sooner than another Lord's nameless ones.
    for each in mine:
        if each.name and going.get(each.species, 0) >= army[each.species]:
            by_name.setdefault(each.id, True)
    return Dismiss(creatures=going, by_name=by_name)


def _trait_named(request: Request, said: list[str]) -> str | None:
    rules = request.ctx.shown_rules()
    return (
        None
        if names.creatures(rules).exactly(said)
        else names.lexicon_of(rules.known_traits).match(said).only
    )


def _petition(request: Request, *, agreed: bool) -> Reading:
    if answer := answer_to_terms(request, agreed=agreed):
        return answer
    number = common.one_number(request)
    if number is None:
        ctx = request.ctx
        mine = [p for p in ctx.campaign.petitions if p.owner in ctx.seats] or ctx.campaign.petitions
        if len(mine) > 1:
            raise Refusal("which-petition", numbers=", ".join(str(petition.id) for petition in mine))
        number = mine[0].id if mine else 0
    return AnswerPetition(petition=number, agreed=agreed)


@order(
    "agree", "разрешить", "разрешаю, согласен, согласна", impact=Impact.ADDS, opposite="object", guided=False
)
def agree(request: Request) -> Reading:
    return _petition(request, agreed=True)


@order("object", "возразить", "возражаю, запрещаю, запретить", impact=Impact.ADDS, guided=False)
def object_(request: Request) -> Reading:
    ctx = request.ctx
    if ctx.campaign.rights.claim and ctx.is_master and not request.words("против", "перехвата", "takeover"):
        return CancelClaim()
    return _petition(request, agreed=False)


@order("army", "армия", "войско, войска, миньоны, minions", impact=Impact.LOOKS)
def army(request: Request) -> Reading:
    return army_view(request.ctx)


@order("pool", "мотивация", "пул, котёл, баланс, казна, ресурсы, motivation, balance", impact=Impact.LOOKS)
def pool(request: Request) -> Reading:
    return with_hangover(request.ctx, pool_view(request.ctx))


@order(
    "bestiary",
    "бестиарий",
    "монстры, существа, monsters, creatures",
    impact=Impact.LOOKS,
    needs_campaign=False,
)
def bestiary(request: Request) -> Reading:
    ctx, said = request.ctx, request.words(*words("describing", "army", "host", "all"))
    if page := common.page_of(request) or int(not said):
        return bestiary_view(ctx, page)
    if trait := _trait_named(request, said):
        return message(trait_line(ctx, trait))
    found = creatures.listed(request, " ".join(said))
    named = list(dict.fromkeys(item.species for item in found.items))
    return reduce(Message.followed_by, (species_card(ctx, key) for key in named[:_MOST_CARDS]))
