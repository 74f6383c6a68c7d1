"""Rules for a season's progress: the Heart, the growing threat, and the end."""

from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.season_content import Finale
from engine.campaign.state import Campaign, Closing, SeasonState
from engine.campaign.state.summary import Happening, HeartStruck, ThreatGrew, Trained
from engine.campaign.tasks import missions
from engine.campaign.war import threat
from engine.refusal import Refusal
from engine.rulebook import Rulebook


def locked_at_first(rules: Rulebook) -> list[str]:
    """A species with no lair could never be unlocked, so it is open. A master's own waits at any tier."""
    lairs = {species for mission in rules.missions.values() for species in mission.lair_of}
    tier = threat.season_of(rules).open_tier
    lairs = {key for key in lairs if rules.creatures[key].tier > tier or key in rules.pack.creatures}
    return [key for key, species in rules.creatures.items() if key in lairs and species.role == "minion"]


def choose_mode(ctx: CommandContext, *, sandbox: bool) -> None:
    season = None if sandbox else ctx.rules.season
    ctx.campaign.saga = SeasonState(turns=season.turns, heart=season.heart) if season else None
    ctx.campaign.locked = locked_at_first(ctx.rules) if season else []


def open_turn(ctx: CommandContext) -> None:
    if saga := ctx.campaign.saga:
        threat.announce_raid(ctx, saga)
        missions.refresh(ctx, saga)


def close_turn(ctx: CommandContext, closing: Closing) -> list[Happening]:
    saga = ctx.campaign.saga
    if saga is None:
        return []
    happenings: list[Happening] = []
    if closing.defence == "enemy":
        saga.heart = 0 if threat.is_last_turn(ctx.campaign) else saga.heart - 1
        happenings.append(HeartStruck(left=saga.heart))
    if finale(ctx.campaign, ctx.rules) is None:
        season = threat.season_of(ctx.rules)
        trained = any(isinstance(each, Trained) for each in closing.summary.happenings)
        by_time, by_training = season.threat_per_turn, season.threat_per_training * trained
        saga.threat += by_time + by_training
        happenings.append(ThreatGrew(by_time=by_time, by_training=by_training, threat=saga.threat))
    return happenings


def finale(campaign: Campaign, rules: Rulebook) -> Finale | None:
    """How the season ends, if it ends with this turn."""
    saga, last = campaign.saga, threat.is_last_turn(campaign)
    if saga is None or (saga.heart > 0 and not last):
        return None
    if saga.heart <= 0:
        return "fell_at_last" if last else "fell"
    return "flawless" if saga.heart >= threat.season_of(rules).heart else "won"


class LengthSet(Event):
    turns: int | None


class SetLength(Command):
    """Sets the season's length in turns.

    None makes the season endless. Its last turn must be one whose final assault can still be announced.
    """

    role = Role.MASTER
    turns: int | None

    def apply(self, ctx: CommandContext) -> None:
        set_length(ctx, self.turns)
        ctx.tell(LengthSet(turns=self.turns))


def set_length(ctx: CommandContext, turns: int | None) -> None:
    campaign, saga = ctx.campaign, ctx.campaign.saga
    if saga is None:
        raise Refusal("sandbox-has-none")
    if turns is not None and not campaign.turn < turns <= ctx.numbers.longest_season:
        raise Refusal("season-length", least=campaign.turn + 1, most=ctx.numbers.longest_season)
    saga.turns = turns
    if saga.raid_plan == "final":
        saga.raid_plan, campaign.raid = None, ()
