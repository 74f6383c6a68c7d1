from itertools import pairwise

import pytest

from bot.chat.pacing import Limits, Pacer, Rate, spread

LIMITS = Limits(private=(Rate(1, 1),), group=(Rate(1, 1), Rate(20, 60)), overall=Rate(30, 1))


def sending_times(pacer, messages, *, private):
    now, times = 100.0, []
    for _ in range(messages):
        now += pacer.chat_delay("chat", now, private=private)
        pacer.record("chat", now)
        times.append(now - 100)
    return times


def test_a_private_chat_gets_one_message_a_second():
    assert sending_times(Pacer(LIMITS), 25, private=True) == list(range(25))


def test_a_group_gets_twenty_a_minute():
    assert sending_times(Pacer(LIMITS), 22, private=False) == [*range(20), 60, 61]


def test_one_chat_does_not_delay_another():
    pacer = Pacer(LIMITS)
    sending_times(pacer, 20, private=False)
    assert pacer.chat_delay("other", 119, private=False) == 0


def test_all_chats_share_thirty_slots_a_second():
    pacer = Pacer(LIMITS)
    assert [pacer.book_slot(100) for _ in range(31)][::15] == pytest.approx([0, 0.5, 1])
    assert pacer.book_slot(200) == 0


def test_without_limits_nothing_waits():
    pacer = Pacer(Limits())
    assert sending_times(pacer, 50, private=False) == [0] * 50
    assert pacer.book_slot(100) == 0


def test_a_spread_rate_is_kept_with_no_long_wait():
    pacer, times = Pacer(Limits(group=(Rate(1, 1), *spread(Rate(20, 60), burst=8)))), [0]
    for _ in range(60):
        pacer.record("chat", times[-1])
        times.append(times[-1] + pacer.chat_delay("chat", times[-1], private=False))
    assert max(later - earlier for earlier, later in pairwise(times)) == 5
    assert min(later - earlier for earlier, later in zip(times, times[20:], strict=False)) == 60
