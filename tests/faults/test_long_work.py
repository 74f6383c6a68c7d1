"""Long battles, long readings and long messages leave the referee free, and are still done exactly once."""

import pickle

import pytest

from bot.runtime.games import campaigns
from bot.runtime.referee import batches
from bot.runtime.referee.errands import Errands, run_on
from engine.battle.reports import abridging
from storage.database import Database
from tests.bot.chat_driver import OPENING, ChatDriver
from tests.bot.cli.transfer.commands import exported, imported, opened
from tests.fakes.many_chats import ManyChats
from tests.fakes.sql import sql
from tests.fakes.waiting import until

HIRE = "/нанять крысу"
WAR = "/нанять 20 гоблинов\n/набег 4 ополченца, потом 3 ополченца"


class Crowd(ManyChats):
    """Its errands wait until the test runs them."""

    def __init__(self, database):
        self.errands = Errands()
        super().__init__(database, errands=self.errands, seed=1)

    def run_errands(self):
        requests = self.errands.take_new()
        for request in requests:
            result = run_on(self.database, "live", self.now, pickle.loads(pickle.dumps(request.errand)))
            self.errands.answer(request, pickle.loads(pickle.dumps(result)))
        self.settle()
        return len(requests)

    def restart(self):
        self.errands = Errands()
        self.referee = batches.Referee(self.database, "live", self.decoders, errands=self.errands)

    def finish(self):
        self.settle()
        while self.run_errands():
            pass


@pytest.fixture
def crowd(database):
    crowd = Crowd(database)
    crowd.begin("noisy", "Аня")
    crowd.begin("quiet", "Борис")
    crowd.say("noisy", "Аня", WAR)
    crowd.settle()
    return crowd


@pytest.fixture
def long_battles(monkeypatch):
    monkeypatch.setattr(campaigns, "EFFORT", 50)


def count(location, kind):
    return len(sql(location, f"SELECT id FROM journal WHERE kind = '{kind}'"))


def test_a_long_close_holds_up_only_its_own_group_and_outlives_restarts(crowd, location, long_battles):
    crowd.say("noisy", "Аня", f"/закрыть\n{HIRE}", "/уволить крысу")
    crowd.say("quiet", "Борис", HIRE)
    for fought in range(2):
        crowd.settle()
        crowd.restart()
        crowd.settle()
        assert (count(location, "BattleFought"), crowd.campaign("noisy").turn) == (fought, 1)
        assert len(crowd.campaign("quiet").army) == 1
        assert crowd.run_errands() == 1
    assert [count(location, kind) for kind in ("BattleFought", "TurnClosed")] == [2, 1]
    told = ["Оборона", "Оборона", "Итоги хода 1", "Нанят", "Уволен"]
    assert all(word in text for word, text in zip(told, crowd.texts("noisy")[-5:], strict=True))


def test_a_late_tap_waits_for_the_long_close_that_it_has_set_off(crowd, long_battles):
    crowd.say("noisy", "Аня", "/ход")
    crowd.settle()
    crowd.wait(hours=49)
    crowd.press("noisy", "Аня", "Тренир")
    crowd.finish()
    campaign = crowd.campaign("noisy")
    assert (campaign.turn, campaign.lords["fighter"].strategy) == (2, None)


def test_a_battle_that_fails_in_the_worker_reopens_the_turn(crowd, long_battles):
    before = crowd.campaign("noisy")
    crowd.say("noisy", "Аня", "/закрыть", HIRE)
    crowd.settle()
    crowd.errands.answer(*crowd.errands.take_new(), MemoryError())
    crowd.settle()
    after = crowd.campaign("noisy")
    assert (after.turn, after.closing, after.raid, len(after.army)) == (1, None, before.raid, 21)
    assert any("открыть заново" in text for text in crowd.texts("noisy"))


def test_a_deferred_battle_rolls_the_same_dice_with_pauses_too(tmp_path, monkeypatch):
    def play(effort):
        monkeypatch.setattr(campaigns, "EFFORT", effort)
        table = ChatDriver(Database(str(tmp_path / f"{effort}.db")))
        table(f"{OPENING}Мастер: /выдать 900 страха\nАня: /нанять 9 гоблинов, 4 зомби\nАня: /fight")
        table("Аня: /паузы каждый раунд\nМастер: /набег 12 ополченцев, потом 4 ополченца\nМастер: /закрыть")
        assert table.campaign.battle
        table("Борис: /нанять крысу\nАня: /act carry on\nМастер: /закрыть\nБорис: /броски")
        table.database.close()
        return table.heard.text

    assert play(0) == play(10**6)


def test_a_campaign_exported_amid_a_long_close_ends_it_where_it_is_imported(
    database, location, tmp_path, long_battles, monkeypatch
):
    with monkeypatch.context() as no_worker:
        no_worker.setattr(Errands, "take_new", lambda _: [])
        table = ChatDriver(database)
        table(f"{OPENING}Мастер: /набег 9 ополченцев\nМастер: /закрыть")
    assert table.campaign.deferred
    imported(exported(location), str(tmp_path / "new.db"), tmp_path)
    with opened(tmp_path / "new.db") as new:
        assert "Итоги хода 1" in ChatDriver(new)("Аня: /статус")


def test_a_message_that_runs_out_of_time_goes_on_later_and_gets_one_reply(crowd, monkeypatch):
    monkeypatch.setattr(batches, "SLICE_SECONDS", 0)
    before = len(crowd.texts("noisy"))
    crowd.say("noisy", "Аня", f"{HIRE}\n/нанять дракона\n{HIRE}\n/закрыть", "/уволить 2 крыс")
    crowd.say("quiet", "Борис", HIRE)
    crowd.referee.handle_waiting(crowd.now)
    assert [len(crowd.campaign(chat).army) for chat in ("noisy", "quiet")] == [21, 1]
    crowd.restart()
    crowd.settle()
    first, second = crowd.texts("noisy")[before:]
    assert (first.count("Нанят"), "Уволен" in second) == (2, True)
    campaign = crowd.campaign("noisy")
    assert (campaign.turn, len(campaign.army)) == (1, 20), "the order that failed holds the close back"


def test_a_long_post_is_read_aside_and_one_with_too_many_orders_is_refused(crowd):
    crowd.say("noisy", "Аня", "Стратегия: тренируюсь\nТактика: в бой\n\n" + "Ветер воет в трубах. " * 100)
    crowd.settle()
    assert crowd.campaign("noisy").lords["fighter"].strategy is None
    assert crowd.run_errands() == 1
    assert crowd.campaign("noisy").lords["fighter"].strategy.kind == "train"

    crowd.say("noisy", "Аня", "Стратегия: муштра\n" + "".join(f"Найм: {n} крыс\n" for n in range(1, 22)))
    crowd.finish()
    assert "Слишком много" in crowd.texts("noisy")[-1]


def test_twenty_lines_of_rolls_are_three_drafts(crowd):
    crowd.say("noisy", "Аня", "/закрыть", "/броски\n" * 20)
    crowd.finish()
    assert [post.status for post in crowd.posts("noisy")].count("draft") == 3


def test_logs_are_cut_and_freed_and_the_chat_is_told_so(database, location, monkeypatch):
    monkeypatch.setattr(abridging, "FULL_ENTRIES", 150)
    for name, value in {"LARGE_LOG": 0, "_SMALL_LOG": 0, "LARGE_LOGS_KEPT": 1}.items():
        monkeypatch.setattr(campaigns, name, value)
    table = ChatDriver(database)
    table(f"{OPENING}Мастер: /выдать 900 страха\nАня: /нанять 60 гоблинов")
    table("Мастер: /набег 3 ополченца, потом 40 ополченцев\nМастер: /закрыть")
    (reply,) = table("Аня: /броски")
    assert "только его начало" in reply.message.text
    assert "Все броски" not in reply.message.text
    assert reply.message.file.text.count("Дальше записано не всё") == 1
    assert "на растопку" in table("Аня: /броски 1 1")
    table("Мастер: /undo")
    assert count(location, "BattleFought") == 0
    assert "Такого боя не было" in table("Аня: /броски")


async def test_a_real_worker_ends_a_close_that_a_kill_has_cut_short(host, telegram, location):
    master, group = telegram.user("Мастер"), telegram.group()
    await host.start()
    opening = "/новая песочница\n/выдать 9000 страха\n/играть воин\n/начать\n/нанять 250 гоблинов"
    telegram.say(master, group, f"{opening}\n/набег 200 ополченцев\n/закрыть\n{HIRE}")
    await until(lambda: count(location, "Close"))
    await host.kill()
    await host.start()
    await until(lambda: any("гигантская крыса" in text for text in group.texts))
    assert [count(location, kind) for kind in ("FightOn", "BattleFought", "TurnClosed", "Hire")] == [
        1,
        1,
        1,
        2,
    ]
    assert "ERROR" not in host.log
