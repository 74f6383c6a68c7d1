"""What effects do to raids: put them off, lure them, and scout them."""

from collections import Counter
from collections.abc import Sequence

from engine.campaign.command import CommandContext
from engine.campaign.projects.news import RaidNews, Worked
from engine.campaign.projects.state import RaidErrand
from engine.campaign.state import Campaign, Force
from engine.campaign.state.world import DelayedRaid
from engine.campaign.war import threat
from engine.species import Counts


def run(ctx: CommandContext, errand: RaidErrand, *, at_once: bool) -> RaidNews | None:
    """An errand that cannot be run `at_once`, or a delay with no raid to delay, is left to wait."""
    campaign = ctx.campaign
    if not at_once or (errand.kind == "delay" and not campaign.raid):
        waiting = campaign.projects.raid_errands
        is_new = all((each.effect, each.kind) != (errand.effect, errand.kind) for each in waiting)
        if is_new:
            waiting.append(errand)
        return RaidNews(what="will_delay") if is_new and errand.kind == "delay" else None
    if errand.kind == "delay":
        return _delay(campaign, errand.turns)
    return _lure(ctx) if errand.kind == "lure" else _scout(ctx)


def open_turn(ctx: CommandContext) -> list[Worked]:
    """Brings on a delayed raid that is due, and runs waiting errands.

    It follows the season's announcement.
    """
    campaign = ctx.campaign
    if delayed := campaign.delayed_raid:
        if delayed.turn == campaign.turn or (delayed.turn > campaign.turn and threat.is_last_turn(campaign)):
            _bring_on(ctx, delayed)
        elif delayed.turn < campaign.turn:
            campaign.delayed_raid = None
    return run_waiting(ctx)


def run_waiting(ctx: CommandContext) -> list[Worked]:
    """Runs the errands that waited for a raid, when a turn opens or the master announces one."""
    projects, news = ctx.campaign.projects, []
    errands, projects.raid_errands = projects.raid_errands, []
    for errand in errands:
        if (told := run(ctx, errand, at_once=True)) and told.what != "will_delay":
            news.append(Worked(effect=errand.effect, name=ctx.rules.effects[errand.effect].name, raid=[told]))
    return news


def _delay(campaign: Campaign, turns: int) -> RaidNews:
    """One raid at a time, and each only once. The final assault comes on its day, and nothing after it."""
    saga = campaign.saga
    turn = min(campaign.turn + turns, saga.turns) if saga and saga.turns else campaign.turn + turns
    if campaign.delayed_raid or turn <= campaign.turn:
        return RaidNews(what="firm")
    plan = saga.raid_plan if saga and isinstance(saga.raid_plan, int) else None
    story = campaign.story
    campaign.delayed_raid = DelayedRaid(turn=turn, waves=campaign.raid, plan=plan, words=story.raid_words)
    campaign.raid, story.raid_words = (), ""
    return RaidNews(what="delayed", turn=turn)


def _bring_on(ctx: CommandContext, delayed: DelayedRaid) -> None:
    """It is the first wave of any raid that has that turn already."""
    campaign = ctx.campaign
    if campaign.saga and not campaign.raid:
        campaign.saga.raid_plan = delayed.plan
    campaign.story.raid_words = campaign.story.raid_words or delayed.words
    campaign.raid = (*delayed.waves, *campaign.raid)[-ctx.numbers.most_waves :]
    campaign.delayed_raid = DelayedRaid(turn=campaign.turn, waves=())


def _lure(ctx: CommandContext) -> RaidNews:
    campaign, delayed = ctx.campaign, ctx.campaign.delayed_raid
    if delayed and delayed.waves:
        _bring_on(ctx, delayed)
    elif campaign.saga and not (campaign.raid or threat.is_last_turn(campaign)):
        threat.draw_raid(ctx, campaign.saga)
    else:
        return RaidNews(what="no_lure")
    return RaidNews(what="lured", turn=campaign.turn, enemies=_counted([it.seen() for it in campaign.raid]))


def _scout(ctx: CommandContext) -> RaidNews:
    campaign, delayed = ctx.campaign, ctx.campaign.delayed_raid
    if campaign.raid:
        campaign.raid = _revealed(campaign.raid)
        return RaidNews(what="scouted", turn=campaign.turn, enemies=_counted(campaign.raid))
    if delayed and delayed.waves:
        campaign.delayed_raid = delayed.model_copy(update={"waves": _revealed(delayed.waves)})
        return RaidNews(what="scouted", turn=delayed.turn, enemies=_counted(delayed.waves))
    turn = threat.next_raid_turn(campaign, ctx.rules)
    return RaidNews(what="expected", turn=turn) if turn else RaidNews(what="quiet")


def _revealed(waves: Sequence[Force]) -> tuple[Force, ...]:
    return tuple(
        wave.model_copy(update={"bands": tuple(it.model_copy(update={"hidden": False}) for it in wave.bands)})
        for wave in waves
    )


def _counted(waves: Sequence[Force]) -> Counts:
    return dict(Counter(band.species for wave in waves for band in wave.bands for _ in range(band.count)))
