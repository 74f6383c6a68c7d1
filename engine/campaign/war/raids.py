"""Commands that announce a raid and call it off."""

from collections.abc import Sequence

from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.state import Force
from engine.campaign.war import threat
from engine.refusal import Refusal
from engine.rulebook import Rulebook


class RaidAnnounced(Event):
    waves: tuple[Force, ...]
    displaced: tuple[Force, ...]


class RaidCalledOff(Event):
    waves: tuple[Force, ...]


def require_fieldable(rules: Rulebook, force: Force) -> None:
    if not force.bands:
        raise Refusal("count-not-positive")
    count, limit = sum(band.count for band in force.bands), rules.battle.largest_side
    if count > limit:
        raise Refusal("side_too_large", count=count, limit=limit)
    if any(band.level > rules.campaign.top_level for band in force.bands):
        raise Refusal("level-too-high", top=rules.campaign.top_level)


def require_raid(rules: Rulebook, waves: Sequence[Force]) -> None:
    if not 1 <= len(waves) <= rules.campaign.most_waves:
        raise Refusal("too-many-waves", most=rules.campaign.most_waves)
    for wave in waves:
        require_fieldable(rules, wave)


class Raid(Command):
    """Announces a raid, in the place of any that was announced before."""

    role = Role.MASTER
    waves: tuple[Force, ...]

    def apply(self, ctx: CommandContext) -> None:
        require_raid(ctx.rules, self.waves)
        ctx.tell(RaidAnnounced(waves=self.waves, displaced=ctx.campaign.raid))
        ctx.campaign.raid = self.waves
        if saga := ctx.campaign.saga:
            saga.raid_plan = "final" if threat.is_last_turn(ctx.campaign) else None


class CallOffRaid(Command):
    role = Role.MASTER

    def apply(self, ctx: CommandContext) -> None:
        if not ctx.campaign.raid:
            raise Refusal("no-raid")
        ctx.tell(RaidCalledOff(waves=ctx.campaign.raid))
        ctx.campaign.raid = ()
