"""The order that gives the enemy standing orders, in the words of a Lord's /tactics."""

from dataclasses import replace

from bot.orders.order import Asking, Request, order
from bot.orders.readings import Reading
from bot.orders.story.addressing import head_and_text, take_lords
from bot.orders.war.tactics import read_tactics
from bot.parsing.text import words, words_in
from bot.views.context import ViewContext
from bot.views.story import enemy_orders as views
from bot.views.story.menus import in_private_only
from engine.campaign.command import Role
from engine.campaign.state import Band, Creature, Force
from engine.campaign.story.enemy_orders import OrderEnemy, forces_of
from engine.campaign.tasks import ventures
from engine.motivation import Seat
from engine.refusal import Refusal


@order(
    "enemyorders",
    "врагам",
    "тактика врага, тактика врагов, приказ врагам, enemy tactics, enemy orders",
    role=Role.MASTER,
    prose=True,
    exact=True,
    secret=True,
)
def enemy_orders(request: Request) -> Reading:
    ctx, (venture, text) = request.ctx, _whose(request)
    forces = forces_of(ctx.campaign, venture)
    if not text:
        typed = request.order.typed(ctx.say.language)
        return views.orders_menu(ctx, venture) if ctx.private else in_private_only(ctx, typed)
    mirrored = _from_their_side(ctx, forces)
    told = read_tactics(replace(request, arguments=text, ctx=mirrored))
    if told.takes_prisoners is not None or told.consents:
        raise Refusal("not-for-enemies")
    champions = {str(each.id): each.name for each in mirrored.campaign.army}
    briefings = (
        it.model_copy(update={"who": champions[it.who]}) if it.to == "minion" else it for it in told.briefings
    )
    return OrderEnemy(venture=venture, briefings=tuple(briefings))


def _whose(request: Request) -> tuple[int | None, str]:
    """The scene that the orders are for, or None for the raid, and the orders themselves."""
    campaign, (head, text) = request.ctx.campaign, head_and_text(request.arguments)
    match words_in(head):
        case [word] if word in words("of_raid"):
            return None, text
        case [word, number] if word in words("scene") and number.isdecimal():
            return int(number[:9]), text
    to = take_lords(request, head)
    # "Жрец" and "маг" name enemies as well as seats.
    if to.seats and not to.rest and (joined := ventures.joined_by(campaign, to.seats)):
        return joined[0], text
    battles = [None] * bool(campaign.raid) + [each.number for each in campaign.ventures if each.enemy]
    if not battles:
        raise Refusal("no-enemy")
    if battles[1:]:
        raise Asking(views.which_battle(request.ctx, battles, request.arguments))
    return battles[0], request.arguments


def _from_their_side(ctx: ViewContext, forces: tuple[Force, ...]) -> ViewContext:
    """The campaign with the sides swapped, so that the reader of standing orders knows who is who."""
    theirs = dict.fromkeys((band.species, band.name) for force in forces for band in force.bands)
    army = [
        Creature(id=id, species=species, name=name, hired_by=Seat.FIGHTER, hired_turn=0, receipt={})
        for id, (species, name) in enumerate(theirs, start=1)
    ]
    ours = Force(bands=()).joined(Band(species=it.species, count=1, name=it.name) for it in ctx.campaign.army)
    swapped = {"army": army, "raid": (ours,), "ventures": [], "wear": {}}
    return replace(ctx, campaign=ctx.campaign.model_copy(update=swapped))
