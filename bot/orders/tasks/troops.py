"""The order that picks the creatures a Lord takes on a mission or a scene."""

from bot.orders.arguments import common, named, shares
from bot.orders.order import Request, order
from bot.orders.readings import Reading
from bot.parsing import names
from bot.parsing.list_clauses import list_tokens
from bot.parsing.text import gist, is_word, words
from bot.views.tasks.receipts import troops_menu
from engine.campaign.command import Role
from engine.campaign.lords.sheet import TakeTroops
from engine.campaign.state import ByName, tally
from engine.motivation import Seat
from engine.refusal import Refusal
from engine.species import Counts


@order(
    "troops",
    "отряд",
    "взять с собой, беру с собой, возьму с собой, со мной идут, со мной пойдут, detachment",
    role=Role.LORD,
)
def troops(request: Request) -> Reading:
    ctx, campaign = request.ctx, request.ctx.campaign
    said = list_tokens(request.arguments)
    meant = _take_seat(request, said)
    away = [seat for seat in ctx.seats if campaign.outing(campaign.lords[seat].task)]
    if not away:
        raise Refusal("no-outing")
    said = [word for word in said if word not in words("setting_out")]
    seat = common.own_seat(request, meant, away.__contains__, " ".join(said))
    if not gist(" ".join(said)):
        return troops_menu(ctx, seat)
    counts, by_name = _detachment(request, seat, " ".join(said))
    return TakeTroops(seat=seat, troops=counts, by_name=by_name)


def _take_seat(request: Request, said: list[str]) -> Seat | None:
    """The last word of "тень колдуна" names no Lord, and nor does "бойцов"."""
    for bearer, start, end in named.found_in(request.ctx, said):
        if bearer.seat:
            del said[start - (said[start - 1 : start] == ["за"]) : end]
            return bearer.seat
    species = names.creatures(request.ctx.rules)
    for place, word in enumerate(said):
        seats = names.seats().exactly([word]) if is_word(word) and word not in words("host") else ()
        pair = list(filter(is_word, said[max(place - 1, 0) : place + 1]))
        if seats and not (pair[1:] and species.exactly(pair)):
            del said[place - (said[place - 1 : place] == ["за"]) : place + 1]
            return seats[0]
    return None


def _detachment(request: Request, seat: Seat, text: str) -> tuple[Counts | None, ByName]:
    """None for the whole army, however it changes."""
    said = set(gist(text)) - words("padding", "list_filler")
    if said <= words("all", "whole", "army", "host", "existing") and said:
        return None, {}
    if said <= words("unescorted") and said:
        return {}, {}
    army = tally(request.ctx.campaign.army)
    only = bool(words("only") & set(gist(text)))
    among = shares.Among(army, "how-many-to-take", within=f"{{}} {seat}", plural_is_all=only)
    return shares.chosen_by_name(request, text, among, "minion")
