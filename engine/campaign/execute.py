"""Running a campaign's commands, for good or as a dry run."""

from collections.abc import Iterable
from datetime import datetime

from engine.campaign.army import pool, upkeep
from engine.campaign.command import Command, CommandContext, Event, require_role
from engine.campaign.master.edits import Edit
from engine.campaign.projects import notes, plans
from engine.campaign.projects.crafts import rites
from engine.campaign.projects.rules import rules_of
from engine.campaign.state import Campaign, Settings
from engine.campaign.state.summary import Repriced
from engine.campaign.turn import closing
from engine.dice import Dice
from engine.people import Player
from engine.refusal import Refusal
from engine.rulebook import Rulebook


class NeedsChanged(Event):
    change: Repriced
    pool: pool.Pool


def new_campaign(rules: Rulebook) -> Campaign:
    return Campaign(settings=Settings(zone=rules.campaign.zone, pace=rules.campaign.turn_length), met=[])


def execute(ctx: CommandContext, command: Command) -> None:
    """Runs a command, or raises a `Refusal` and leaves the campaign as it was."""
    campaign = ctx.campaign
    if not (campaign.live or command.outside_play):
        raise Refusal("campaign-over")
    # Until a campaign has a master, anyone may set its table.
    if ctx.actor and (campaign.master or not command.sets_the_table):
        require_role(campaign, ctx.actor.id, command.role)
    if campaign.closing and not command.while_closing:
        raise Refusal("closing")
    ctx.rules = rules_of(campaign, ctx.rules)
    ctx.counted_from = upkeep.needs_key(campaign, ctx.rules)
    command.apply(ctx)
    if campaign.projects.unruled and isinstance(command, pool.Grant | Edit):
        notes.take_as_ruled(campaign, for_battle=False)
    if not campaign.closing and campaign.live:
        _follow_up(ctx)
    closing.go_on_if_nobody_is_awaited(ctx)
    if campaign.live:
        notes.brief_master(ctx)


def dry_run(
    campaign: Campaign,
    rules: Rulebook,
    commands: Iterable[Command],
    actor: Player | None,
    now: datetime,
    *,
    private: bool = False,
) -> CommandContext:
    """Runs commands on a copy, with dice that are not the game's. It refuses what `execute` would.

    It fights no battle.
    """
    copy = Campaign.model_validate_json(campaign.model_dump_json(exclude={"closing": {"battle"}}))
    if copy.closing and campaign.battle:
        # Its parts may run to megabytes, and are replaced but never changed.
        copy.closing.battle = campaign.battle.model_copy()
    ctx = CommandContext(copy, rules, Dice(0), now, actor, private, effort=0)
    for command in commands:
        execute(ctx, command)
    return ctx


def _follow_up(ctx: CommandContext) -> None:
    """What any command may have brought about."""
    plans.withdraw_unordered(ctx)
    rites.perform_answered(ctx)
    if not upkeep.is_settled(ctx) and (repriced := upkeep.settle(ctx)):
        ctx.tell(NeedsChanged(change=repriced, pool=pool.balances(ctx.campaign, ctx.numbers)))
