"""Paying a reward, whether the board or the master gives it."""

from collections.abc import Sequence

from engine.campaign.army import pool, prisoners
from engine.campaign.command import CommandContext
from engine.campaign.lords import experience, names
from engine.campaign.projects import lifecycle, marks, outside_battle
from engine.campaign.projects.rules import can_serve
from engine.campaign.season_content import Reward
from engine.campaign.state import Creature, added, tally
from engine.campaign.state.summary import Spoils
from engine.campaign.war import threat
from engine.motivation import Seat
from engine.refusal import Refusal
from engine.species import Counts

GIFT = "reward"
"""What a creature that came as a reward has in place of the effect that sent it."""


def require_payable(ctx: CommandContext, reward: Reward) -> None:
    """Refuses creatures that could not join the army, and a change that no assault would feel."""
    if reward.assault and not threat.felt_change(ctx.campaign, ctx.rules, reward.assault):
        raise Refusal("assault-unchanged")
    for species in reward.creatures:
        if not can_serve(ctx.rules, species):
            raise Refusal("not-for-hire", species=species)
    if reward.names:
        names.require_distinct(reward.names.values(), (each.name for each in names.bearers(ctx.campaign)))
    if sum(reward.creatures.values()) > (room := ctx.numbers.largest_army - len(ctx.campaign.army)):
        raise Refusal("no-room-for-gift", room=room)


def _welcome(ctx: CommandContext, seats: Sequence[Seat], reward: Reward) -> Counts:
    """Adds as many of the creatures to the army as it has room for, and returns those."""
    campaign, came = ctx.campaign, dict[str, int]()
    for species, count in reward.creatures.items():
        room = ctx.numbers.largest_army - len(campaign.army) if can_serve(ctx.rules, species) else 0
        for _ in range(min(count, room)):
            campaign.last_creature += 1
            campaign.army.append(
                Creature(
                    id=campaign.last_creature,
                    species=species,
                    hired_by=next(iter(seats), Seat.FIGHTER),
                    hired_turn=campaign.turn,
                    receipt={},
                    sent_by=GIFT,
                    name=names.unless_taken(campaign, reward.names.get(species, "")),
                )
            )
            came = added(came, {species: 1})
    return came


def pay(ctx: CommandContext, seats: Sequence[Seat], reward: Reward) -> Spoils:
    campaign, saga = ctx.campaign, ctx.campaign.saga
    # What a close brings is first of use in the next turn. In an open turn, that turn counts.
    through = reward.turns and max(1, campaign.turn) + reward.turns - (campaign.closing is None)
    captives = [
        (species, 1)
        for species, count in reward.prisoners.items()
        for _ in range(min(count, ctx.numbers.most_prisoners))
    ]
    sabotaged = threat.felt_change(campaign, ctx.rules, reward.assault)
    paid = {
        "motivation": pool.nonzero(pool.grant(ctx, reward.motivation, through)),
        "unlocks": tuple(species for species in reward.unlocks if species in campaign.locked),
        "prisoners": tally(prisoners.take_in(ctx, captives)),
        "creatures": _welcome(ctx, seats, reward),
        "gear": reward.gear if reward.gear and lifecycle.find(ctx, reward.gear) else None,
        "threat": max(reward.threat, -saga.threat) if saga else 0,
        "assault": sabotaged,
    }
    campaign.locked = [species for species in campaign.locked if species not in reward.unlocks]
    if saga:
        saga.threat = max(0, saga.threat + reward.threat)
        saga.sabotage -= sabotaged
    if reward.item:
        campaign.trophies = [*campaign.trophies, reward.item][-ctx.numbers.most_trophies :]
    if reward.desecration:
        outside_battle.announce(ctx, marks.mark(ctx, marks.DESECRATION, min(reward.desecration.values())))
    advances = tuple(experience.award(ctx, seat, reward.xp) for seat in seats if reward.xp)
    return Spoils(reward=reward.model_copy(update=paid), advances=advances)
