"""The way into the crawl's rules."""

from engine.crawl import clock
from engine.crawl.gathering import take_lead
from engine.crawl.state import Crawl, Hero
from engine.crawl.table import Command, Table, Who
from engine.refusal import Refusal


def check(table: Table, command: Command) -> None:
    """Raises the `Refusal` that running the command would."""
    if command.who is not Who.ANYONE:
        _require_rights(table, command)
    command.check(table)


def allows(table: Table, command: Command) -> bool:
    try:
        check(table, command)
    except Refusal:
        return False
    return True


def execute(table: Table, command: Command) -> None:
    """Runs a command, or raises a `Refusal` and leaves the tavern as it was."""
    check(table, command)
    tavern = table.tavern
    tavern.commands += 1
    table.dice = table.dice.fork(tavern.commands)
    if command.who is not Who.ANYONE:
        table.hero.player, table.hero.asleep = table.player, False
    if command.who is Who.LEADER and table.crawl.leader != table.hero.id:
        take_lead(table, table.hero)
    deadline = tavern.crawl and tavern.crawl.deadline
    command.apply(table)
    clock.carry_on(table)
    if tavern.crawl and table.actor:
        _wind_clocks(table)
    if (crawl := tavern.crawl) and crawl.deadline != deadline:
        crawl.call_at = table.now + table.waits.call if crawl.deadline and table.waits.call else None


def require_party(table: Table) -> Crawl:
    if table.tavern.crawl is None:
        raise Refusal("no-crawl")
    return table.tavern.crawl


def require_hero(table: Table) -> Hero:
    """The actor's, who must be alive and in the party."""
    crawl = require_party(table)
    if table.player.id not in crawl.party:
        raise Refusal("join-first" if crawl.phase == "gathering" else "not-in-party")
    if not table.hero.hp:
        raise Refusal("dead")
    return table.hero


def _require_rights(table: Table, command: Command) -> None:
    hero, crawl = require_hero(table), table.crawl
    if command.phases and crawl.phase not in command.phases:
        raise Refusal(f"not-now-{crawl.phase}")
    leader = table.tavern.heroes[crawl.leader]
    leads = hero is leader or leader.asleep or crawl.leader_busy_until <= table.now
    if command.who is Who.LEADER and not leads:
        raise Refusal("leader-only", name=leader.player.name, wait=crawl.leader_busy_until - table.now)


def _wind_clocks(table: Table) -> None:
    crawl, waits = table.crawl, table.waits
    crawl.abandoned_at = table.now + (waits.gathering if crawl.phase == "gathering" else waits.abandoned)
    if table.player.id == crawl.leader:
        crawl.leader_busy_until = table.now + waits.leader
    # A round has a time limit only once somebody is kept waiting, so a lone hero may think for hours.
    kept_waiting = crawl.phase == "fight" and table.hero.hp and table.hero not in clock.awaited(table)
    if kept_waiting and crawl.deadline is None:
        crawl.deadline = table.now + waits.round
