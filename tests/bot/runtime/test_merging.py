import pytest

from bot.chat.message import Button, File, Question, grid, message
from bot.runtime.delivery.merging import merge, mergeable
from storage.tables import Post


def posts(*messages):
    return [Post(key=f"k{n}", chat_id=1, document=each.model_dump_json()) for n, each in enumerate(messages)]


def reply(name, **orders):
    buttons = (Button(label=label, order=order) for label, order in orders.items())
    return message("done", rows=grid(buttons), addressee=name)


def test_shared_buttons_come_once_and_namesakes_are_signed():
    merged = merge(posts(reply("Ann", Ready="ready", Way="way 1"), reply("Bob", Ready="ready", Way="way 2")))
    assert merged.message.text == "Ann:\ndone\n\nBob:\ndone"
    assert [button.label for button in merged.message.buttons] == ["Ready", "Ann: Way", "Bob: Way"]
    assert merged.payloads == ["k1:0", "k0:1", "k1:1"]


@pytest.mark.parametrize(
    "apart",
    [
        reply("Ann", Way="way 2"),
        reply("Bob", A="a", B="b", C="c"),
        message("x" * 3000),
        message("who?", question=Question(person=1, order="hire {}")),
        message("log", file=File(name="log", text="")),
        message("summary", rings=True),
    ],
    ids=["ambiguous button", "too many buttons", "too long", "question", "file", "ringing"],
)
def test_merging_stops_where_something_would_be_lost(apart):
    queue = posts(reply("Ann", Way="way 1"), reply("Bob"), apart, reply("Bob"))
    assert mergeable(queue, most_buttons=3) == queue[:2]
