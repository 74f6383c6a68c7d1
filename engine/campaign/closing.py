"""Closing a turn: a saved sequence of phases, any of which may have to wait for people."""

from collections.abc import Callable
from datetime import datetime

from engine.campaign import (
    aftermath,
    battles,
    board,
    clock,
    consent,
    deficits,
    pool,
    season,
    training,
    upkeep,
    ventures,
)
from engine.campaign.happenings import Cause, Summary
from engine.campaign.projects import days, plans
from engine.campaign.saga import Finale
from engine.campaign.state import Campaign, Closing, Encounter, tally
from engine.campaign.table import Command, Event, Role, Table
from engine.motivation import Seat
from engine.people import Player
from engine.refusal import Refusal
from engine.species import Counts


class ReadyMarked(Event):
    ready: bool
    idle: tuple[Seat, ...]
    """The player's seats that have no strategic order."""
    waiting_for: tuple[Player, ...]


class TurnClosed(Event):
    summary: Summary
    pool: pool.Pool
    army: Counts
    next_deadline: datetime | None
    levels: dict[Seat, int]
    threat: int | None
    heart: int | None
    """These two are None in a sandbox."""
    finale: Finale | None


class MasterAwaited(Event):
    """Everyone is ready, but something of this turn still waits for the master."""


class MarkReady(Command):
    """Covers all the player's seats."""

    role = Role.LORD
    while_closing = True
    ready: bool = True

    def apply(self, table: Table) -> None:
        table.require_begun()
        if table.campaign.closing:
            raise Refusal("battle-in-progress")
        lords = {seat: table.campaign.lords[seat] for seat in table.seats}
        if all(lord.ready == self.ready for lord in lords.values()):
            raise Refusal("already-ready" if self.ready else "not-ready")
        for lord in lords.values():
            lord.ready = self.ready
        idle = tuple(seat for seat, lord in lords.items() if lord.strategy is None)
        table.tell(ReadyMarked(ready=self.ready, idle=idle, waiting_for=tuple(table.campaign.unready())))


class Close(Command):
    role = Role.MASTER
    while_closing = True

    def apply(self, table: Table) -> None:
        table.require_begun()
        if closing := table.campaign.closing:
            closing.hurried = True
            _proceed(table, closing)
        else:
            _begin(table, "master")


class Tick(Command):
    """The scheduler's visit. It trusts only the saved clock, so a stale or repeated one does nothing."""

    role = Role.ANYONE
    while_closing = True

    def apply(self, table: Table) -> None:
        deadline, remind_at = table.campaign.clock.deadline, table.campaign.clock.remind_at
        if deadline and deadline <= table.now and table.campaign.closing:
            _proceed(table, table.campaign.closing)
        elif deadline and deadline <= table.now:
            _begin(table, "clock", late=table.now - deadline > table.numbers.downtime_notice)
        elif remind_at and remind_at <= table.now:
            clock.remind(table)
            plans.remind(table)


def go_on_if_nobody_is_awaited(table: Table) -> None:
    campaign = table.campaign
    if campaign.state != "running":
        return
    if campaign.closing:
        if campaign.battle and not campaign.battle.awaited:
            _proceed(table, campaign.closing)
    elif not campaign.seated() or campaign.unready():
        campaign.master_asked = False
    elif not awaits_master(campaign):
        _begin(table, "ready")
    elif not campaign.master_asked:
        campaign.master_asked = True
        table.tell(MasterAwaited())


def awaits_master(campaign: Campaign) -> bool:
    """A venture with a battle attached waits for the close instead."""
    return bool(campaign.projects.pending()) or any(not venture.enemy for venture in campaign.ventures)


def _begin(table: Table, cause: Cause, *, late: bool = False) -> None:
    campaign = table.campaign
    table.checkpoint = len(table.events), campaign.model_dump_json()
    campaign.closing = Closing(
        phase=next(iter(PHASES)),
        summary=Summary(turn=campaign.turn, cause=cause, late=late, happenings=campaign.news),
        old_shortfalls=pool.shortfalls(campaign, table.numbers),
    )
    _proceed(table, campaign.closing)


def _proceed(table: Table, closing: Closing) -> None:
    """Runs the close from its saved phase, to the end or to a battle's pause."""
    names = list(PHASES)
    try:
        for name in names[names.index(closing.phase) :]:
            closing.phase = name
            PHASES[name](table, closing)
            if closing.battle:
                return
    except Refusal as refusal:
        # A refusal promises that nothing has changed, and half a close is a change.
        raise RuntimeError(f"the close was refused in its phase {closing.phase}") from refusal


def _strategy(table: Table, closing: Closing) -> None:
    consent.grant_unanswered(table)
    plans.work(table)
    closing.summary.happenings += training.resolve(table)


def _tasks(table: Table, closing: Closing) -> None:
    board.set_out(table, closing)
    ventures.set_out(table, closing)
    closing.encounters += [Encounter(enemy=wave) for wave in table.campaign.raid]


def _experience(table: Table, closing: Closing) -> None:
    happenings = closing.summary.happenings
    happenings += board.come_back(table, closing)
    happenings += aftermath.reward_victors(table, closing)
    happenings += ventures.still_open(table.campaign)


def _night(table: Table, closing: Closing) -> None:
    murders, news = days.pass_the_night(table)
    closing.summary.happenings += murders
    closing.summary.projects += news
    closing.summary.happenings += season.close_turn(table, closing)


def _deficits(table: Table, closing: Closing) -> None:
    happenings = closing.summary.happenings
    closing.summary.projects += days.expire(table)
    happenings += filter(None, [pool.expire_boons(table.campaign), upkeep.settle(table)])
    if settled := deficits.settle(table, closing.old_shortfalls):
        happenings += filter(None, [*settled, upkeep.settle(table)])


def _new_day(table: Table, closing: Closing) -> None:
    campaign, summary = table.campaign, closing.summary
    summary.hired, summary.dismissed = campaign.hired, campaign.dismissed
    campaign.hired, campaign.dismissed, campaign.news = {}, {}, []
    for lord in campaign.lords.values():
        lord.strategy, lord.ready, lord.heard = None, False, False
        lord.extra = lord.opening = None
        if lord.task and lord.task.kind not in ("venture", "underground"):
            lord.task = None
    campaign.closing, campaign.raid, campaign.master_asked = None, (), False
    saga, finale = campaign.saga, season.finale(campaign, table.rules)
    if saga and finale:
        campaign.state = "won" if saga.heart else "lost"
        clock.stop(campaign)
    else:
        campaign.turn += 1
        summary.projects += [*days.dawn(table), *plans.carry_over(table)]
        summary.happenings += filter(None, [upkeep.settle(table)])
        clock.open_turn(table, after=summary)
        season.open_turn(table)
    table.tell(
        TurnClosed(
            summary=summary,
            pool=pool.balances(campaign, table.numbers),
            army=tally(campaign.army),
            next_deadline=campaign.clock.deadline,
            levels={seat: lord.level for seat, lord in campaign.lords.items()},
            threat=saga.threat if saga else None,
            heart=saga.heart if saga else None,
            finale=finale,
        )
    )


PHASES: dict[str, Callable[[Table, Closing], None]] = {
    "strategy": _strategy,
    "tasks": _tasks,
    "battles": battles.fight_all,
    "experience": _experience,
    "night": _night,
    "deficits": _deficits,
    "new_day": _new_day,
}
