"""Moves a campaign forward to a later turn, without playing those between."""

from engine.campaign.command import CommandContext
from engine.campaign.state import Campaign
from engine.campaign.turn import clock, season
from engine.campaign.war import threat


def move_to(ctx: CommandContext, turn: int, *, threat_grows: bool) -> None:
    """The turn opens with its own board, raid and deadline. A table with no Lords yet will begin at it."""
    campaign = ctx.campaign
    skipped = turn - (campaign.turn or campaign.first_turn)
    if campaign.saga and threat_grows:
        campaign.saga.threat += skipped * threat.season_of(ctx.rules).threat_per_turn
    _postpone(campaign, skipped)
    if campaign.state == "setup":
        if words := campaign.story.openings.pop(campaign.first_turn, None):
            campaign.story.openings = {turn: words} | campaign.story.openings
        campaign.first_turn = turn
        if not campaign.seated():
            return
        campaign.state = "running"
    campaign.turn = campaign.clock.last_word = turn
    campaign.wear, campaign.projects.day_tallies, campaign.projects.briefed = {}, {}, []
    campaign.skirmishes, story = 0, campaign.story
    story.openings = {each: text for each, text in story.openings.items() if each >= turn}
    for lord in campaign.lords.values():
        lord.ready, lord.last_seen = False, turn
        is_spent = lord.task and lord.task.kind in ("crawled", "rewarded")
        if is_spent or (campaign.saga and campaign.outing(lord.task) in campaign.saga.board):
            lord.drop_task()
    if saga := campaign.saga:
        saga.board = []
        if saga.raid_plan is not None:  # the master's own raid stands
            saga.raid_plan, campaign.raid, story.raid_words = None, (), ""
    clock.open_turn(ctx, after=None)
    season.open_turn(ctx)


def _postpone(campaign: Campaign, turns: int) -> None:
    """Whatever had some turns left still has them."""
    projects = campaign.projects
    campaign.boons = [it.model_copy(update={"through": it.through + turns}) for it in campaign.boons]
    projects.timers = [it.model_copy(update={"turn": it.turn + turns}) for it in projects.timers]
    projects.unruled = {id: turn + turns for id, turn in projects.unruled.items()}
    if delayed := campaign.delayed_raid:
        campaign.delayed_raid = delayed.model_copy(update={"turn": delayed.turn + turns})
    for creature in campaign.army:
        if creature.serves_through is not None:
            creature.serves_through += turns
    for seat, lord in campaign.lords.items():
        if campaign.is_down(seat):
            lord.down_through += turns
