"""Commands that announce a raid and call it off."""

from collections.abc import Sequence

from engine.campaign.command import Command, CommandContext, Event, Role, require_short
from engine.campaign.lords.names import require_champions
from engine.campaign.projects import outside_battle
from engine.campaign.projects.consequences import raid_errands
from engine.campaign.state import Force
from engine.campaign.state.story import LONGEST_NARRATION
from engine.campaign.war import threat
from engine.refusal import Refusal
from engine.rulebook import Rulebook


class RaidAnnounced(Event):
    waves: tuple[Force, ...]
    displaced: tuple[Force, ...]
    words: str = ""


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


def _species_in(waves: Sequence[Force]) -> set[str]:
    return {band.species for wave in waves for band in wave.bands}


class Raid(Command):
    """Announces a raid, in the place of any that was announced before."""

    role = Role.MASTER
    waves: tuple[Force, ...]
    words: str = ""
    """The master's own. Without them, a raid that keeps some of its raiders keeps its earlier words."""

    def apply(self, ctx: CommandContext) -> None:
        require_raid(ctx.rules, self.waves)
        require_champions(ctx.campaign, self.waves)
        require_short(LONGEST_NARRATION, self.words)
        story = ctx.campaign.story
        if self.words or _species_in(self.waves).isdisjoint(_species_in(ctx.campaign.raid)):
            story.raid_words = self.words
        ctx.tell(RaidAnnounced(waves=self.waves, displaced=ctx.campaign.raid, words=self.words))
        ctx.campaign.raid = self.waves
        if saga := ctx.campaign.saga:
            saga.raid_plan = "final" if threat.is_last_turn(ctx.campaign) else None
        outside_battle.announce(ctx, raid_errands.run_waiting(ctx))


class CallOffRaid(Command):
    role = Role.MASTER

    def apply(self, ctx: CommandContext) -> None:
        """The raid of this turn, or else one that an effect has put off."""
        campaign, delayed = ctx.campaign, ctx.campaign.delayed_raid
        if campaign.raid:
            ctx.tell(RaidCalledOff(waves=campaign.raid))
            campaign.raid, campaign.story.raid_words = (), ""
        elif delayed and delayed.waves:
            ctx.tell(RaidCalledOff(waves=delayed.waves))
            campaign.delayed_raid = None
        else:
            raise Refusal("no-raid")
