"""One noisy group, or one game that keeps failing, does not delay the others."""

import math
from datetime import timedelta

import pytest

from bot.runtime.games import saves
from bot.runtime.games.campaigns import Campaigns
from bot.runtime.referee import batches, fair_queue
from tests.fakes.many_chats import ManyChats
from tests.fakes.outbox import column
from tests.fakes.sql import sql

HIRE = "/нанять крысу"
TALK = ["ха-ха"] * 300


@pytest.fixture
def crowd(database, monkeypatch):
    for share in ("LANE_SECONDS", "CLOCK_SECONDS"):  # or the machine's speed would shape the batches
        monkeypatch.setattr(batches, share, math.inf)
    crowd = ManyChats(database)
    crowd.begin("noisy", "Аня")
    crowd.begin("quiet", "Борис")
    return crowd


def damage(crowd, location, chat):
    sql(location, f"UPDATE game SET document = '{{' WHERE id = '{crowd.game_id(chat)}'")


def test_an_order_behind_another_groups_flood_is_in_the_first_batch(crowd, monkeypatch):
    monkeypatch.setattr(batches, "BATCH", 200)
    crowd.say("noisy", "Аня", *[HIRE] * 300)
    crowd.say("quiet", "Борис", HIRE)
    crowd.say("Борис", "Борис", HIRE)
    crowd.referee.handle_waiting(crowd.now)
    assert len(crowd.campaign("quiet").army) == 2
    assert len(crowd.campaign("noisy").army) == 198


def test_a_group_with_slow_orders_gets_only_its_share_of_a_batch(crowd, monkeypatch):
    monkeypatch.setattr(batches, "LANE_SECONDS", 0)
    crowd.say("noisy", "Аня", HIRE, HIRE, HIRE)
    crowd.say("quiet", "Борис", HIRE)
    assert crowd.referee.handle_waiting(crowd.now) == 2
    assert [len(crowd.campaign(chat).army) for chat in ("noisy", "quiet")] == [1, 1]


def test_a_private_order_does_not_overtake_what_its_author_said_in_the_group(crowd):
    crowd.say("noisy", "Вера", *TALK, "/играть маг")
    crowd.say("Вера", "Вера", "тренируюсь")
    crowd.settle()
    assert crowd.campaign("noisy").lords["mage"].strategy.kind == "train"


def test_a_late_private_order_does_not_overtake_a_timely_one_in_the_group(crowd):
    crowd.say("noisy", "Вера", "/играть маг")
    crowd.settle()
    crowd.say("noisy", "Аня", *TALK, "/тренировка")
    crowd.wait(hours=49)
    crowd.say("Вера", "Вера", "статус")
    crowd.settle()
    assert crowd.campaign("noisy").lords["fighter"].level == 2


def test_a_flood_holds_up_only_its_own_deadline(crowd):
    crowd.say("noisy", "Аня", *TALK, "/тренировка")
    crowd.wait(hours=49)
    crowd.referee.fire_timers(crowd.now)
    assert [crowd.campaign(chat).turn for chat in ("noisy", "quiet")] == [1, 2]
    crowd.settle()
    assert crowd.campaign("noisy").lords["fighter"].level == 2


def test_no_deadline_fires_over_orders_that_are_too_far_down_the_queue_to_see(crowd, monkeypatch):
    monkeypatch.setattr(fair_queue, "HORIZON", 50)
    crowd.say("noisy", "Аня", *TALK)
    crowd.say("quiet", "Борис", "/тренировка")
    crowd.wait(hours=49)
    crowd.settle()
    assert crowd.campaign("quiet").lords["fighter"].level == 2


def test_a_game_that_keeps_failing_costs_the_others_no_batch(crowd, location):
    damage(crowd, location, "noisy")
    crowd.say("noisy", "Аня", *[HIRE] * 10)
    crowd.say("quiet", "Борис", HIRE)
    crowd.referee.handle_waiting(crowd.now)
    assert len(crowd.campaign("quiet").army) == 1
    crowd.settle()
    assert sum("не читается" in text for text in crowd.texts("noisy")) == 10


def test_a_failing_timer_is_put_off_and_the_others_fire(crowd, location):
    damage(crowd, location, "noisy")
    crowd.wait(hours=49)
    crowd.settle()
    assert crowd.campaign("quiet").turn == 2
    assert not crowd.referee.fire_timers(crowd.now)
    assert crowd.referee.fire_timers(crowd.now + timedelta(minutes=10))


def test_a_fault_that_shows_only_on_saving_is_traced_to_its_own_order(crowd, location, monkeypatch):
    def save(campaigns, save=Campaigns.save):
        if any(
            creature.species == "goblin" for game in campaigns._open.values() for creature in game.state.army
        ):
            raise ValueError("cannot be saved")
        save(campaigns)

    monkeypatch.setattr(Campaigns, "save", save)
    crowd.say("noisy", "Аня", HIRE, "/нанять гоблина", HIRE)
    crowd.say("quiet", "Борис", HIRE, HIRE, HIRE)
    crowd.settle()
    assert [len(crowd.campaign(chat).army) for chat in ("noisy", "quiet")] == [2, 3]
    assert column(location, "inbox", "status")[2:] == ["done", "failed", "done", "done", "done", "done"]


def test_pinned_statuses_wait_for_the_last_of_many_closes(crowd, monkeypatch):
    monkeypatch.setattr(batches, "CLOCK_SECONDS", 0)
    crowd.wait(hours=49)
    redrawn = []
    for _ in range(2):
        assert crowd.referee.fire_timers(crowd.now) == 1
        redrawn.append(crowd.referee.redraw_statuses(crowd.now))
    assert redrawn == [0, 2]


def test_other_games_timers_do_not_push_a_played_campaign_out_of_memory(crowd, monkeypatch):
    monkeypatch.setattr(saves, "_MOST_CAMPAIGNS", 1)
    crowd.referee = batches.Referee(crowd.database, "live", crowd.decoders)
    crowd.wait(hours=47)
    crowd.say("noisy", "Аня", "/закрыть")
    crowd.referee.handle_waiting(crowd.now)
    crowd.wait(hours=2)
    crowd.settle()
    assert crowd.campaign("quiet").turn == 2
    monkeypatch.delattr(Campaigns, "_read")
    crowd.say("noisy", "Аня", HIRE)
    crowd.settle()
    assert len(crowd.campaign("noisy").army) == 1
