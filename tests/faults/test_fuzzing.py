"""Nonsense through the real referee. A fault of ours fails the test, though the bot would survive it."""

import re

import pytest

from tests.bot.chat_driver import OPENING
from tests.faults.fuzzer import Fuzzer

ARMY = "Мастер: /выдать 200 всего\nАня: /нанять 5 гоблинов, 2 пауков\nМастер: /набег 12 ополченцев\n"
SETTINGS = {
    "no game": "Аня: /помощь",
    "sandbox": OPENING + ARMY,
    "season": OPENING.replace(" песочница", "") + "Аня: /нанять 3 гоблина",
    "battle": OPENING + ARMY + "Аня: /свойства регенерация\nАня: /сражаться меч\nМастер: /закрыть",
    "crawl": "Аня: /поход\nБорис: [Я с вами]\nАня: [В путь]",
}


def babble_at(table, babble):
    """Returns what was said."""
    text, name = babble.order(), babble.chance.choice(["Аня", "Аня", "Борис", "Мастер", "Мастер"])
    private = babble.chance.random() < 0.2
    try:
        answer = table.watch(table.room.speak, name, text, private=private, mentioned=True)
    except Exception as error:
        error.add_note(f"{name} said {text[:300]!r}")
        raise
    assert answer, text
    return text


@pytest.mark.parametrize("setting", SETTINGS)
def test_any_order_is_answered_and_breaks_nothing(chat, setting, monkeypatch):
    monkeypatch.setattr("bot.views.war.odds.RUNS", 2)
    chat(SETTINGS[setting])
    babble = Fuzzer(setting)
    for _ in range(60):
        text = babble_at(chat, babble)
        for _, document, state in chat.room._referee._cache._campaigns.values():
            assert state == type(state).model_validate_json(document), f"{text!r} left an unsaved change"


def test_any_throw_is_refused_or_adds_up(chat):
    babble, thrown = Fuzzer("dice"), 0
    for _ in range(25):
        lines = "\n".join(
            f"/бросок {babble.dice()}".replace("\n", " ").replace("\u2028", " ") for _ in range(20)
        )
        for shown, total in re.findall(
            r"🎲 .*: (.*\[.*) = (\S+)", chat.watch(chat.room.speak, "Аня", lines).text
        ):
            terms = re.findall(r"(− )?(\[.*?\]|\d+)", shown)
            values = [(-1 if minus else 1) * sum(map(int, re.findall(r"\d+", term))) for minus, term in terms]
            assert sum(values) == int(total.replace("−", "-")), shown
            thrown += 1
    assert thrown >= 20


@pytest.mark.parametrize("joint", [" и r", " /r", ", r"])
def test_a_line_of_a_thousand_orders_is_refused_as_too_many(chat, joint):
    assert "Слишком много" in chat(f"Аня: /r{joint * 1000}")


@pytest.mark.parametrize("name", ["Ве\0р\u202eа", "{ $name }", "я" * 300])
def test_any_name_can_take_a_seat(table, name):
    table(f"{name}: /играть вор")
    assert table.campaign.lords["thief"].player.name.isprintable()
