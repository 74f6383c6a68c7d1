"""The way into the campaign's rules."""

from engine.campaign.army import pool, upkeep
from engine.campaign.command import Command, CommandContext, Event, require_role
from engine.campaign.projects import notes, plans, rites
from engine.campaign.projects.rules import rules_of
from engine.campaign.state import Campaign, Settings
from engine.campaign.state.summary import Repriced
from engine.campaign.turn import closing
from engine.refusal import Refusal
from engine.rulebook import Rulebook


class NeedsChanged(Event):
    change: Repriced
    pool: pool.Pool


def new_campaign(rules: Rulebook) -> Campaign:
    return Campaign(settings=Settings(zone=rules.campaign.zone, pace=rules.campaign.turn_length))


def execute(ctx: CommandContext, command: Command) -> None:
    """Runs a command, or raises a `Refusal` and leaves the campaign as it was."""
    campaign = ctx.campaign
    if not campaign.live:
        raise Refusal("campaign-over")
    # Until a campaign has a master, anyone may set its table.
    if ctx.actor and (campaign.master or not command.sets_the_table):
        require_role(campaign, ctx.actor.id, command.role)
    if campaign.closing and not command.while_closing:
        raise Refusal("closing")
    ctx.rules = rules_of(campaign, ctx.rules)
    ctx.counted_from = upkeep.basis(campaign, ctx.rules)
    command.apply(ctx)
    if not campaign.closing and campaign.live:
        _follow_up(ctx)
    closing.go_on_if_nobody_is_awaited(ctx)
    if campaign.live:
        notes.brief_master(ctx)


def _follow_up(ctx: CommandContext) -> None:
    """What any command may have brought about."""
    plans.withdraw_unordered(ctx)
    rites.perform_answered(ctx)
    if not upkeep.is_settled(ctx) and (repriced := upkeep.settle(ctx)):
        ctx.tell(NeedsChanged(change=repriced, pool=pool.balances(ctx.campaign, ctx.numbers)))
