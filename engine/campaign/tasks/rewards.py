"""Paying a reward, whether the board or the master gives it."""

from collections.abc import Sequence

from engine.campaign.army import pool, prisoners
from engine.campaign.command import CommandContext
from engine.campaign.lords import experience
from engine.campaign.projects import lifecycle, marks, outside_battle
from engine.campaign.season_content import Reward
from engine.campaign.state import tally
from engine.campaign.state.summary import Spoils
from engine.motivation import Seat


def pay(ctx: CommandContext, seats: Sequence[Seat], reward: Reward) -> Spoils:
    campaign, saga = ctx.campaign, ctx.campaign.saga
    # What a close brings is first of use in the next turn. In an open turn, that turn counts.
    through = reward.turns and max(1, campaign.turn) + reward.turns - (campaign.closing is None)
    captives = [
        (species, 1)
        for species, count in reward.prisoners.items()
        for _ in range(min(count, ctx.numbers.most_prisoners))
    ]
    paid = {
        "motivation": pool.nonzero(pool.grant(ctx, reward.motivation, through)),
        "unlocks": tuple(species for species in reward.unlocks if species in campaign.locked),
        "prisoners": tally(prisoners.take_in(ctx, captives)),
        "gear": reward.gear if reward.gear and lifecycle.find(ctx, reward.gear) else None,
        "threat": max(reward.threat, -saga.threat) if saga else 0,
    }
    campaign.locked = [species for species in campaign.locked if species not in reward.unlocks]
    if saga:
        saga.threat = max(0, saga.threat + reward.threat)
    if reward.item:
        campaign.trophies = [*campaign.trophies, reward.item][-ctx.numbers.most_trophies :]
    if reward.desecration:
        outside_battle.announce(ctx, marks.mark(ctx, marks.DESECRATION, min(reward.desecration.values())))
    advances = tuple(experience.award(ctx, seat, reward.xp) for seat in seats if reward.xp)
    return Spoils(reward=reward.model_copy(update=paid), advances=advances)
