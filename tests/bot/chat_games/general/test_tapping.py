"""Whatever the bot offers must work: random people press random buttons, in both languages."""

import random

import pytest

from bot.orders.routing.split import read_message
from tests.bot.chat_driver import OPENING, ChatDriver

PEOPLE = ("Мастер", "Аня", "Аня", "Борис")
OPENERS = (
    "turn",
    "master",
    "army",
    "tactics",
    "formation",
    "traits",
    "fight some",
    "raid",
    "help",
    "bestiary",
    "settings",
    "mission",
    "mission to rob a bank",
    "queue",
    "reward",
    "edit",
    "project",
    "rules",
)
MISREAD = (
    "extra-words",
    "not-understood",
    "did-you-mean",
    "guess-one",
    "guess-several",
    "unknown-creature",
    "doubt-negation",
    "doubt-choice",
    "doubt-question",
    "doubt-prose",
)


@pytest.mark.parametrize(("seed", "language"), [(1, "ru"), (2, "en"), (3, "ru")])
def test_every_button_is_understood_and_breaks_nothing(database, seed, language):
    table, chance = ChatDriver(database, seed, language), random.Random(seed)
    table(
        OPENING
        + "Мастер: /выдать 40 каждой\nАня: /нанять волколака, орка и 3 гоблинов\nМастер: /набег 4 ополченца"
    )
    complaints = [table.room.say(key, text="…").replace("…", "\0").split("\0") for key in MISREAD]
    pressed, answer = set(), []
    for _ in range(250):
        choices = [
            (shown, index, button) for shown in answer for index, button in enumerate(shown.message.buttons)
        ]
        choices = [each for each in choices if each[2].order.split()[0] not in ("end", "language", "leave")]
        if not choices or chance.random() < 0.1:
            name = chance.choice(PEOPLE)
            answer = table(f"{name}: /{chance.choice(OPENERS)}")
            continue
        shown, index, button = chance.choice(
            [each for each in choices if each[2].order not in pressed] or choices
        )
        pressed.add(button.order)
        assert all(phrase.order for phrase in read_message(button.order, addressed=True)), button
        answer = table.watch(table.room.press, name, shown, index)
        assert not any(all(part in answer for part in parts) for parts in complaints), (button.order, answer)
    assert len(pressed) > 60
