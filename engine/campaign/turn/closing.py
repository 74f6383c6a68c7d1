"""Closing a turn: a saved sequence of phases, any of which may have to wait for people."""

from collections.abc import Callable
from datetime import datetime

from engine.campaign.army import consent, deficits, pool, upkeep
from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.lords import training
from engine.campaign.projects import notes, plans
from engine.campaign.projects.consequences import raid_errands, turn_triggers
from engine.campaign.season_content import Finale
from engine.campaign.state import Campaign, Closing, Encounter, tally
from engine.campaign.state.summary import Cause, Summary
from engine.campaign.story import skirmishes
from engine.campaign.tasks import crawl_task, missions, ventures
from engine.campaign.turn import clock, dormancy, season
from engine.campaign.war import aftermath, battles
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
    opening: str | None = None
    """The master's words for the next turn."""


class MasterAwaited(Event):
    """Everyone is ready, but something of this turn still waits for the master."""


class MarkReady(Command):
    """Marks all the player's seats as ready for the close, or as not ready."""

    role = Role.LORD
    while_closing = True
    ready: bool = True

    def apply(self, ctx: CommandContext) -> None:
        ctx.require_begun()
        if ctx.campaign.closing:
            raise Refusal("battle-in-progress")
        lords = {seat: ctx.campaign.lords[seat] for seat in ctx.seats}
        if all(lord.ready == self.ready for lord in lords.values()):
            raise Refusal("already-ready" if self.ready else "not-ready")
        for lord in lords.values():
            lord.ready = self.ready
        idle = tuple(seat for seat, lord in lords.items() if lord.strategy is None)
        ctx.tell(ReadyMarked(ready=self.ready, idle=idle, waiting_for=tuple(ctx.campaign.unready())))


class Close(Command):
    """Closes the turn at the master's order, or hurries a close that is under way."""

    role = Role.MASTER
    while_closing = True

    def apply(self, ctx: CommandContext) -> None:
        ctx.require_begun()
        if closing := ctx.campaign.closing:
            closing.hurried = True
            _proceed(ctx, closing)
        else:
            _begin(ctx, "master")


class Tick(Command):
    """The scheduler's timer command.

    It trusts only the saved clock, so a stale or repeated one does nothing.
    """

    role = Role.ANYONE
    while_closing = True
    read_to: datetime | None = None
    """How far the campaign's messengers have been read, if not up to now. No later timer is due."""

    def apply(self, ctx: CommandContext) -> None:
        deadline, remind_at = ctx.campaign.clock.deadline, ctx.campaign.clock.remind_at
        due = self.read_to or ctx.now
        if deadline and deadline <= due and ctx.campaign.closing:
            _proceed(ctx, ctx.campaign.closing)
        elif deadline and deadline <= due:
            _begin(ctx, "clock", late=ctx.now - deadline > ctx.numbers.downtime_notice)
        elif remind_at and remind_at <= due:
            clock.remind(ctx)
            plans.remind(ctx)


class FightOn(Command):
    """Goes on with a close that has deferred a long battle."""

    role = Role.ANYONE
    while_closing = True

    def apply(self, ctx: CommandContext) -> None:
        if (closing := ctx.campaign.closing) and closing.deferred:
            _proceed(ctx, closing)


def go_on_if_nobody_is_awaited(ctx: CommandContext) -> None:
    campaign = ctx.campaign
    if campaign.state != "running":
        return
    if campaign.closing:
        if campaign.battle and not (campaign.battle.awaited or campaign.closing.deferred):
            _proceed(ctx, campaign.closing)
    elif not campaign.seated() or campaign.unready():
        campaign.master_asked = False
    elif not awaits_master(campaign):
        _begin(ctx, "ready")
    elif not campaign.master_asked:
        campaign.master_asked = True
        ctx.tell(MasterAwaited())


def awaits_master(campaign: Campaign) -> bool:
    """A venture with a battle attached waits for the close instead, and an absent Lord's for their return."""
    parties = (campaign.assigned("venture", each.number) for each in campaign.ventures if not each.enemy)
    is_played = any(not campaign.lords[seat].is_absent for party in parties for seat in party)
    return is_played or bool(campaign.projects.pending())


def _begin(ctx: CommandContext, cause: Cause, *, late: bool = False) -> None:
    ctx.checkpoint = len(ctx.events), ctx.campaign.model_dump_json()
    _proceed(ctx, _open(ctx, cause, late=late))


def run_up_to_battles(ctx: CommandContext) -> Closing:
    """Begins a close, and stops before its first battle. It is for forecasts, which work on a copy."""
    closing = _open(ctx, "master")
    for name, phase in PHASES.items():
        closing.phase = name
        if phase is battles.fight_all:
            break
        phase(ctx, closing)
    return closing


def _open(ctx: CommandContext, cause: Cause, *, late: bool = False) -> Closing:
    campaign = ctx.campaign
    campaign.closing = Closing(
        phase=next(iter(PHASES)),
        summary=Summary(turn=campaign.turn, cause=cause, late=late, happenings=campaign.news),
        fought=campaign.skirmishes,
        old_shortfalls=pool.shortfalls(campaign, ctx.numbers),
    )
    return campaign.closing


def _proceed(ctx: CommandContext, closing: Closing) -> None:
    """Runs the close from its saved phase, to the end, or to a battle that is paused or deferred."""
    if closing.phase == skirmishes.PHASE:
        skirmishes.fight(ctx, closing)
        return
    names = list(PHASES)
    try:
        for name in names[names.index(closing.phase) :]:
            closing.phase = name
            PHASES[name](ctx, closing)
            if closing.battle or closing.deferred:
                return
    except Refusal as refusal:
        # A refusal promises that nothing has changed, and half a close is a change.
        raise RuntimeError(f"the close was refused in its phase {closing.phase}") from refusal


def _strategy(ctx: CommandContext, closing: Closing) -> None:
    consent.grant_unanswered(ctx)
    plans.spend_orders(ctx)
    closing.summary.happenings += training.resolve(ctx)


def _tasks(ctx: CommandContext, closing: Closing) -> None:
    missions.set_out(ctx, closing)
    ventures.set_out(ctx, closing)
    closing.encounters += [Encounter(enemy=wave) for wave in ctx.campaign.raid]


def _experience(ctx: CommandContext, closing: Closing) -> None:
    happenings = closing.summary.happenings
    happenings += missions.come_back(ctx, closing)
    happenings += crawl_task.pay(ctx)
    happenings += aftermath.reward_victors(ctx, closing)
    happenings += ventures.still_open(ctx.campaign)


def _night(ctx: CommandContext, closing: Closing) -> None:
    closing.summary.projects += notes.lapse(ctx)
    murders, news = turn_triggers.pass_the_night(ctx)
    closing.summary.happenings += murders
    closing.summary.projects += news
    closing.summary.happenings += season.close_turn(ctx, closing)


def _deficits(ctx: CommandContext, closing: Closing) -> None:
    happenings = closing.summary.happenings
    closing.summary.projects += turn_triggers.expire(ctx)
    happenings += filter(None, [pool.expire_boons(ctx.campaign), upkeep.settle(ctx)])
    if settled := deficits.settle(ctx, closing.old_shortfalls):
        happenings += filter(None, [*settled, upkeep.settle(ctx)])


def _new_day(ctx: CommandContext, closing: Closing) -> None:
    campaign, summary = ctx.campaign, closing.summary
    summary.hired, summary.dismissed = campaign.hired, campaign.dismissed
    campaign.hired, campaign.dismissed, campaign.news = {}, {}, []
    for lord in campaign.lords.values():
        lord.absences *= not lord.heard  # they may have spoken while a battle held up the close
        lord.strategy, lord.ready, lord.heard = None, False, False
        lord.extra = lord.opening = None
        if lord.task and lord.task.kind not in ("venture", "underground"):
            lord.task = None
        lord.carries_venture = lord.task is not None and lord.task.kind == "venture"
    campaign.closing, campaign.raid, campaign.master_asked = None, (), False
    campaign.skirmishes = 0
    campaign.story.open_turn(campaign.turn + 1)
    saga, finale = campaign.saga, season.finale(campaign, ctx.rules)
    if saga and finale:
        campaign.state = "won" if saga.heart else "lost"
        clock.stop(campaign)
    else:
        campaign.turn += 1
        summary.projects += [*turn_triggers.start_turn(ctx), *plans.carry_over(ctx)]
        summary.happenings += filter(None, [upkeep.settle(ctx)])
        clock.open_turn(ctx, after=summary)
        season.open_turn(ctx)
        summary.projects += raid_errands.open_turn(ctx)
    dormant = dormancy.pause_if_deserted(ctx)
    ctx.tell(
        TurnClosed(
            summary=summary,
            pool=pool.balances(campaign, ctx.numbers),
            army=tally(campaign.army),
            next_deadline=campaign.clock.deadline,
            levels={seat: lord.level for seat, lord in campaign.lords.items()},
            threat=saga.threat if saga else None,
            heart=saga.heart if saga else None,
            finale=finale,
            opening=None if finale else campaign.story.openings.get(campaign.turn),
        )
    )
    if dormant:
        ctx.tell(dormant)


PHASES: dict[str, Callable[[CommandContext, Closing], None]] = {
    "strategy": _strategy,
    "tasks": _tasks,
    "battles": battles.fight_all,
    "experience": _experience,
    "night": _night,
    "deficits": _deficits,
    "new_day": _new_day,
}
