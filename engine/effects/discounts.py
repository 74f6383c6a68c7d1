"""Assigns the upkeep discounts that an army's traits offer."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from engine.effects.context import ClauseContext

if TYPE_CHECKING:
    from engine.battle.state.fighter import Fighter
    from engine.battle.state.ranks import SideRanks


class Bargain(NamedTuple):
    """The compiled terms of one discount: who qualifies, and for how much."""

    effect: str
    qualifies: Callable[[ClauseContext], bool]
    cut: int
    per: int
    settled: bool
    """Whether sheets alone decide who qualifies."""


Offer = tuple[Bargain, ...]
"""Each of its holders strikes one of these bargains."""
Claims = dict[Offer, dict[Bargain, list["Fighter"]]]
"""Who qualifies for what."""


def claims_in(host: "SideRanks") -> Claims:
    return {
        offer: {bargain: list(_qualified(bargain, holders[0])) for bargain in offer}
        for offer, holders in host.offers.items()
    }


def _qualified(bargain: Bargain, holder: "Fighter") -> Iterator["Fighter"]:
    ctx = ClauseContext(holder)
    verdicts: dict[object, bool] = {}
    for ctx.chosen in holder.host.present():
        alike = ctx.chosen.sheet if bargain.settled else ctx.chosen
        if alike not in verdicts:
            verdicts[alike] = bargain.qualifies(ctx)
        if verdicts[alike]:
            yield ctx.chosen


def share_out(
    host: "SideRanks", claims: Claims, needs: Mapping[str, int], rates: Mapping[str, int]
) -> Iterator[tuple["Fighter", int, str]]:
    """Each creature's discount and its source. Nobody counts towards two discounts."""
    served: set[Fighter] = set()

    def cut(fighter: "Fighter", bargain: Bargain) -> int:
        return min(bargain.cut, needs[fighter.id] - 1)

    def saving(fighter: "Fighter", bargain: Bargain) -> int:
        return cut(fighter, bargain) * rates[fighter.id]

    for offer, holders in host.offers.items():
        queues = {
            bargain: deque(sorted(claims[offer][bargain], key=lambda fighter: -saving(fighter, bargain)))
            for bargain in offer
        }
        for _ in holders:
            queues = {
                bargain: left
                for bargain, queue in queues.items()
                if len(left := deque(each for each in queue if each not in served)) >= bargain.per
                and saving(left[0], bargain)
            }
            if not queues:
                break
            best = max(queues, key=lambda bargain: saving(queues[bargain][0], bargain))
            lucky = queues[best].popleft()
            # Those who only make up the number are the ones with least to save.
            served.update([lucky, *(queues[best].pop() for _ in range(best.per - 1))])
            yield lucky, cut(lucky, best), best.effect
