"""Rules for latecomers: orders that crossed with a close on their way, and turns that were missed."""

from datetime import datetime, timedelta

from engine.campaign.command import Command
from engine.campaign.state import Campaign
from engine.campaign.turn.clock import Extend
from engine.campaign.turn.closing import Close, MarkReady

_STAMP = timedelta(seconds=1)
"""Platforms stamp messages in whole seconds."""
_LAG = timedelta(minutes=1)


def first_missed_turn(campaign: Campaign, person: int) -> int | None:
    """Missing a turn means saying nothing in the whole of it."""
    lords = [campaign.lords[seat] for seat in campaign.seats_of(person)]
    away = lords and campaign.turn > 1 and all(lord.absences for lord in lords)
    return max(1, lords[0].last_seen) if away else None


def meant_for_last_turn(
    campaign: Campaign, command: Command, sent_at: datetime, received_at: datetime
) -> bool:
    """Whether a "ready", "close" or "extend" was sent before its author could know that the turn had closed.

    Any other order is as welcome in the new turn; these would cut it short or stretch it.
    """
    opened = campaign.clock.opened_at
    if opened is None or campaign.turn < 2 or not isinstance(command, MarkReady | Close | Extend):
        return False
    early = opened - sent_at
    if not campaign.clock.opened_by_clock:
        return received_at < opened and early > _LAG
    # An extension typed in the deadline's own second must not fall on the next turn.
    doubt = timedelta(0) if isinstance(command, Extend) else _STAMP
    return received_at < opened or doubt < early < _LAG
