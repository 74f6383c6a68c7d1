"""What the picture on a turn's summary shows."""

from collections import Counter

from bot.views.battle.portrait import emblem_of
from bot.views.message import Picture
from bot.views.pictures.ledger import Company, Ledger, Purse, Stakes
from bot.views.scene import Scene, capital
from engine.campaign.closing import TurnClosed
from engine.campaign.threat import season_of
from engine.motivation import CURRENCY_OF, Seat
from engine.species import Counts

MOST_COMPANIES = 15


def holdings_picture(scene: Scene, event: TurnClosed) -> Picture:
    say, turn, size = scene.say, event.summary.turn, sum(event.army.values())
    ledger = Ledger(
        heading=say("holdings-title", turn=turn),
        stakes=_stakes(scene, event),
        purses=tuple(_purse(scene, event, seat) for seat in Seat),
        army=say("holdings-army"),
        strength=say("holdings-strength", count=size),
        companies=_companies(scene, event.army),
    )
    return Picture(name=f"turn-{turn}.png", kind="holdings", data=ledger.model_dump(mode="json"))


def _stakes(scene: Scene, event: TurnClosed) -> Stakes | None:
    if event.heart is None or event.threat is None:
        return None
    return Stakes(
        lives=event.heart,
        lost=max(0, season_of(scene.rules).heart - event.heart),
        heart=scene.say("holdings-heart"),
        threat=scene.say("holdings-threat", threat=event.threat),
    )


def _purse(scene: Scene, event: TurnClosed, seat: Seat) -> Purse:
    say, currency = scene.say, CURRENCY_OF[seat]
    capacity, free = event.pool[currency].capacity, event.pool[currency].free
    return Purse(
        currency=currency,
        name=capital(say(f"currency-{currency}")),
        lord=say("holdings-lord", seat=say(f"seat-{seat}"), level=event.levels[seat]),
        capacity=capacity,
        free=free,
        verdict=say("holdings-short", amount=-free)
        if free < 0
        else say("holdings-free", free=free, capacity=capacity),
    )


def _companies(scene: Scene, army: Counts) -> tuple[Company, ...]:
    """The most numerous first."""
    ranked = Counter(army).most_common()
    named = ranked if len(ranked) <= MOST_COMPANIES else ranked[: MOST_COMPANIES - 1]
    companies = [
        Company(emblem=emblem_of(scene.rules, key), count=count, name=scene.species(key))
        for key, count in named
    ]
    if others := sum(count for _, count in ranked[len(named) :]):
        companies.append(Company(emblem="crowd", count=others, name=scene.say("picture-others")))
    return tuple(companies)
