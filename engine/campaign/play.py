"""The way into the campaign's rules."""

from engine.campaign import closing, pool, upkeep
from engine.campaign.happenings import Repriced
from engine.campaign.projects import notes, plans, rites
from engine.campaign.projects.rules import rules_of
from engine.campaign.state import Campaign, Settings
from engine.campaign.table import Command, Event, Table, require_role
from engine.refusal import Refusal
from engine.rulebook import Rulebook


class NeedsChanged(Event):
    change: Repriced
    pool: pool.Pool


def new_campaign(rules: Rulebook) -> Campaign:
    return Campaign(settings=Settings(zone=rules.campaign.zone, pace=rules.campaign.turn_length))


def execute(table: Table, command: Command) -> None:
    """Runs a command, or raises a `Refusal` and leaves the campaign as it was."""
    campaign = table.campaign
    if not campaign.live:
        raise Refusal("campaign-over")
    # Until a campaign has a master, anyone may set its table.
    if table.actor and (campaign.master or not command.sets_the_table):
        require_role(campaign, table.actor.id, command.role)
    if campaign.closing and not command.while_closing:
        raise Refusal("closing")
    table.rules = rules_of(campaign, table.rules)
    table.counted_from = upkeep.basis(campaign, table.rules)
    command.apply(table)
    if not campaign.closing and campaign.live:
        _follow_up(table)
    closing.go_on_if_nobody_is_awaited(table)
    if campaign.live:
        notes.brief_master(table)


def _follow_up(table: Table) -> None:
    """What any command may have brought about."""
    plans.withdraw_unordered(table)
    rites.perform_answered(table)
    if not upkeep.is_settled(table) and (repriced := upkeep.settle(table)):
        table.tell(NeedsChanged(change=repriced, pool=pool.balances(table.campaign, table.numbers)))
