"""Rules for undoing the last close or master's act. The history keeps both it and its undoing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.execute import execute
from engine.campaign.lords.names import GiveName
from engine.campaign.state import Campaign
from engine.campaign.tasks.crawl_task import Descend, Resurface
from engine.campaign.turn import clock
from engine.campaign.turn.closing import Close, MarkReady
from engine.data import Value
from engine.people import Player
from engine.refusal import Refusal


@dataclass(frozen=True)
class Given:
    """An order that was given after what is being undone."""

    command: Command
    by: Player
    private: bool
    text: str


class Dropped(Value):
    """A later order that an undo has cancelled."""

    by: Player
    text: str
    private: bool


class Undone(Event):
    mark: str
    """Where in the history the reversed part begins."""
    act: str | None
    """The master's order as it was given. None for a close, or for an order given in private."""
    closed_turn: int | None
    dropped: tuple[Dropped, ...]
    """Later orders that no longer stand."""


def is_undoable(campaign: Campaign, command: Command) -> bool:
    """Whether the command can be undone by itself. What the master does in a close is undone with it."""
    return (
        command.role is Role.MASTER
        and bool(campaign.master)
        and not (campaign.closing or isinstance(command, Close))
    )


def keep_rights(restored: Campaign, present: Campaign) -> None:
    """Carries the present rights over into a campaign that an undo has restored.

    No undo brings anyone back into a chat, ends a claim, reverses a takeover or refills a quota.
    """
    if present.master and restored.rights.takeovers != present.rights.takeovers:
        restored.master = present.master
        before = {each.id for each in restored.deputies}
        restored.deputies = [each for each in present.deputies if each.id in before]
    restored.rights, restored.translator = present.rights, present.translator


def reopen(
    ctx: CommandContext, during: Sequence[Given], later: Sequence[Given]
) -> tuple[tuple[Dropped, ...], list[tuple[Given, list[Event]]]]:
    """Reopens the turn in `ctx`, which holds the campaign as it stood just before a close.

    The orders given `during` the close go with it, and the `later` ones are dropped. A crawl is a game of
    its own that has gone on regardless, so its start and its end are told again. Names are given again too.
    """
    for lord in ctx.campaign.lords.values():
        lord.ready = False
    ctx.campaign.master_asked, ctx.campaign.clock.last_word = False, ctx.campaign.turn
    clock.open_turn(ctx, after=None)
    lost, kept = _give_again(ctx, [order for order in (*during, *later) if _outlives_a_close(order)])
    orders = (each for each in later if not (isinstance(each.command, MarkReady) or _outlives_a_close(each)))
    return tuple(dict.fromkeys(lost)) + tuple(map(_dropped, orders)), kept


def _outlives_a_close(order: Given) -> bool:
    return isinstance(order.command, Descend | Resurface | GiveName)


def _give_again(
    ctx: CommandContext, orders: Sequence[Given]
) -> tuple[list[Dropped], list[tuple[Given, list[Event]]]]:
    dropped, kept = [], []
    for order in orders:
        replay = replace(ctx, actor=order.by, private=order.private, events=[])
        try:
            execute(replay, order.command)
            kept.append((order, replay.events))
        except Refusal:
            dropped.append(_dropped(order))
    return dropped, kept


def carry_over(
    ctx: CommandContext, present: Campaign, later: Sequence[Given]
) -> tuple[tuple[Dropped, ...], list[tuple[Given, list[Event]]]]:
    """Gives the later orders again in `ctx`, which holds the campaign as it stood before a master's act.

    Returns those that cannot be, and what the others caused.
    """
    campaign = ctx.campaign
    for lord in campaign.lords.values():
        lord.ready = False
    dropped, kept = _give_again(ctx, [order for order in later if not isinstance(order.command, MarkReady)])
    for seat, lord in campaign.lords.items():
        now = present.lords[seat]
        if lord.player == now.player:
            lord.heard, lord.absences, lord.last_seen = now.heard, now.absences, now.last_seen
            lord.ready = now.ready and all(each.by != lord.player for each in dropped)
    campaign.clock.reminded = present.clock.reminded
    shift, campaign.clock.shifted = present.clock.shifted - campaign.clock.shifted, present.clock.shifted
    if campaign.clock.deadline:
        deadline = campaign.clock.deadline + shift
        clock.set_deadline(
            ctx, deadline if deadline > ctx.now else clock.next_deadline(campaign.settings, ctx.now)
        )
    return tuple(dropped), kept


def _dropped(order: Given) -> Dropped:
    return Dropped(by=order.by, text=order.text, private=order.private)
