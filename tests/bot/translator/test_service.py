"""The translator in the running service, and at the command line."""

import json
import subprocess
import sys
import threading

from content.language.briefs import cases
from tests.bot.chat_driver import OPENING
from tests.bot.messenger_driver import MessengerDriver
from tests.fakes.model import KEY, NAME
from tests.fakes.telegram import FakeTelegram
from tests.fakes.waiting import until


async def test_a_slow_model_holds_nothing_up_and_a_restart_loses_no_text(database, fake, monkeypatch):
    released = threading.Event()
    fake.answers = [released, "NONE", "/hire 2 goblins"]
    async with (
        FakeTelegram() as telegram,
        MessengerDriver(database, [telegram], monkeypatch, model=fake.client()) as chat,
    ):
        chat.act(OPENING)
        assert "завёлся переводчик" in await chat.settled()
        assert "Спрашиваю переводчика" in await chat("Аня: /свистни-ка парочку зелёных")
        await until(lambda: fake.requests)
        assert "Нанят" in await chat("Аня: /нанять крысу")
        async with chat.downtime():
            released.set()
        await until(lambda: not waiting(database))
        await chat.settled()
        await chat("Аня: [Всё верно]")
        assert chat.army == {"giant_rat": 1, "goblin": 2}


def waiting(database):
    with database.transaction() as transaction:
        return transaction.outbox.next_translations(["telegram"])


def set_model(monkeypatch, fake):
    for name, value in {"MODEL_URL": fake.url, "MODEL": NAME, "MODEL_KEY": KEY}.items():
        monkeypatch.setenv(f"KEEPER_{name}", value)


def test_a_lines_json_includes_its_translation(keeper, fake, monkeypatch):
    set_model(monkeypatch, fake)
    monkeypatch.delenv("KEEPER_MODEL_KEY")
    monkeypatch.setenv("OPENAI_API_KEY", "meant-for-another-server")
    fake.key, fake.answers = "none", ["/hire 2 goblins"]
    result = keeper("play", "--json", stdin=f"{OPENING.strip()}\nАня: /свистни-ка парочку зелёных")
    last = json.loads(result.out.splitlines()[-1])["messages"][-1]
    assert ("2 гоблина" in last["text"], last["buttons"]) == (True, ["✅ Всё верно"])


def test_the_doctor_tries_a_recorded_case(keeper, fake, monkeypatch):
    set_model(monkeypatch, fake)
    never, refusal = threading.Event(), json.dumps({"error": {"message": f"Bad key {KEY}"}}).encode()
    fake.answers = [cases()[0].answer, "then: damage +9", "a", "b", "c", (401, refusal), never, ""]
    assert f"ok    The model {NAME} translated" in keeper("doctor").out
    assert f"note  The model {NAME} read a test idea as" in keeper("doctor").out
    assert f"FAULT The model {NAME} answers, but writes no rule" in keeper("doctor").out
    assert "Bad key [hidden]" in keeper("doctor").out
    monkeypatch.setenv("KEEPER_MODEL_SECONDS", "0.05")
    assert "No answer in 0.05 s" in keeper("doctor").out
    never.set()
    monkeypatch.delenv("KEEPER_MODEL")
    assert "needs KEEPER_MODEL too" in keeper("doctor").out


def test_with_no_model_the_client_library_is_not_imported():
    code = "import sys, bot.runtime.translator.loop; sys.exit(bool({'openai', 'httpx2'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
