"""How much of an outage the players get back."""

from datetime import UTC, datetime, timedelta

import pytest

from content.rulebook import bundled_rulebook
from engine.campaign.command import CommandContext
from engine.campaign.execute import execute, new_campaign
from engine.campaign.master.undo import carry_over
from engine.campaign.state.rights import Claim
from engine.campaign.turn import clock
from engine.campaign.turn.closing import Tick
from engine.campaign.turn.outages import GiveBack, ShiftClock
from engine.dice import Dice
from engine.people import Player

START, HOUR = datetime(2027, 1, 1, tzinfo=UTC), timedelta(hours=1)


@pytest.fixture
def ctx():
    """Turn 1, of 48 hours."""
    ctx = CommandContext(new_campaign(bundled_rulebook()), bundled_rulebook(), Dice(1), START)
    ctx.campaign.state, ctx.campaign.turn = "running", 1
    clock.open_turn(ctx, after=None)
    return ctx


def outage(ctx, since, until):
    ctx.now = START + until * HOUR
    execute(ctx, GiveBack(since=START + since * HOUR))
    return (ctx.campaign.clock.deadline - START) / HOUR


@pytest.mark.parametrize(
    ("since", "until", "deadline"),
    [(1, 1.02, 48), (1, 4, 51), (47, 52, 57), (47, 500, 548), (-9, 2, 50), (47.99, 48.01, 48.03)],
)
def test_its_length_comes_back_and_one_turn_at_most(ctx, since, until, deadline):
    assert outage(ctx, since, until) == deadline


def test_two_messengers_that_were_down_together_count_once(ctx):
    assert [outage(ctx, 1, 4), outage(ctx, 1, 4.001), outage(ctx, 2, 6)] == [51, 51, 53]


def test_a_host_that_is_off_more_than_on_still_closes_its_turns(ctx):
    for day in range(12):
        outage(ctx, 24 * day + 8, 24 * day + 24)
        ctx.now += 8 * HOUR
        execute(ctx, Tick())
    assert ctx.campaign.turn > 1


def test_undoing_an_earlier_act_keeps_the_time_given_back(ctx):
    before = ctx.campaign.model_copy(deep=True)
    outage(ctx, 1, 4)
    present, ctx.campaign = ctx.campaign, before
    carry_over(ctx, present, [])
    assert ctx.campaign.clock.deadline == START + 51 * HOUR


def test_an_overdue_reminder_does_not_carry_an_unread_deadline_with_it(ctx):
    ctx.now += 49 * HOUR
    execute(ctx, Tick(read_to=START + 47 * HOUR))
    assert (ctx.campaign.turn, ctx.campaign.clock.reminded) == (1, True)


def test_the_master_keeps_the_time_to_object_to_a_takeover(ctx):
    ctx.campaign.rights.claim = Claim(by=Player(id=9, name="Вера"), due=START + 48 * HOUR)
    outage(ctx, 40, 500)
    execute(ctx, ShiftClock(by=-HOUR))
    assert ctx.campaign.rights.claim.due == START + 507 * HOUR
