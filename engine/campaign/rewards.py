"""Paying a reward, whether the board or the master gives it."""

from collections.abc import Sequence

from engine.campaign import experience, pool, prisoners
from engine.campaign.happenings import Spoils
from engine.campaign.projects import camp, force, marks
from engine.campaign.saga import Reward
from engine.campaign.state import tally
from engine.campaign.table import Table
from engine.motivation import Seat


def pay(table: Table, seats: Sequence[Seat], reward: Reward) -> Spoils:
    campaign, saga = table.campaign, table.campaign.saga
    # What a close brings is first of use in the next turn. In an open turn, that turn counts.
    through = reward.turns and max(1, campaign.turn) + reward.turns - (campaign.closing is None)
    captives = [
        (species, 1)
        for species, count in reward.prisoners.items()
        for _ in range(min(count, table.numbers.most_prisoners))
    ]
    paid = {
        "motivation": pool.nonzero(pool.grant(table, reward.motivation, through)),
        "unlocks": tuple(species for species in reward.unlocks if species in campaign.locked),
        "prisoners": tally(prisoners.take_in(table, captives)),
        "gear": reward.gear if reward.gear and force.find(table, reward.gear) else None,
        "threat": max(reward.threat, -saga.threat) if saga else 0,
    }
    campaign.locked = [species for species in campaign.locked if species not in reward.unlocks]
    if saga:
        saga.threat = max(0, saga.threat + reward.threat)
    if reward.item:
        campaign.trophies = [*campaign.trophies, reward.item][-table.numbers.most_trophies :]
    if reward.desecration:
        camp.announce(table, marks.mark(table, marks.DESECRATION, min(reward.desecration.values())))
    advances = tuple(experience.award(table, seat, reward.xp) for seat in seats if reward.xp)
    return Spoils(reward=reward.model_copy(update=paid), advances=advances)
