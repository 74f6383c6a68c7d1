from itertools import islice
from random import Random

import pytest

from bot.runtime.referee.fair_queue import RUN, Arrival, by_turns
from tests.bot.chat_driver import START


def arrivals(lanes):
    return [Arrival(number, START, None, set(each)) for number, each in enumerate(lanes)]


@pytest.mark.parametrize("seed", range(20))
def test_every_update_gets_one_turn_and_overtakes_none_in_its_lanes(seed):
    random = Random(seed)
    waiting = arrivals(random.sample("abcdefgh", random.choice([0, 1, 1, 1, 2, 3])) for _ in range(200))
    ordered = list(by_turns(waiting))
    assert sorted(each.id for each in ordered) == list(range(200))
    for lane in "abcdefgh":
        assert [each for each in ordered if lane in each.lanes] == [
            each for each in waiting if lane in each.lanes
        ]


def test_a_quiet_lane_goes_before_any_number_of_floods_and_those_alternate_in_runs():
    ordered = by_turns(arrivals([*"abcdefghijklmnop" * 50, "z"]))
    assert "".join(min(each.lanes) for each in islice(ordered, 1 + 2 * RUN)) == "z" + "a" * RUN + "b" * RUN
