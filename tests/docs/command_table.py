"""Writes docs/commands.md from the orders' declarations: `python -m tests.docs.command_table`."""

from pathlib import Path

from bot.orders.catalogue import ORDERS
from content.texts import voice

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"

INTRODUCTION = """\
# Chat commands

Both spellings work everywhere, and so do many synonyms and inflected forms. In a group, an order starts
with `/` or `!`, mentions the bot, or answers its question. In private the prefix is optional. A message may
hold several orders, a line each. A command without its arguments offers buttons. A Lord's
[turn post](player-guide.md) needs no command at all.

An order is never carried out with a number, a die, a negation or a game term left over: the bot quotes what
it did not use, and offers the rest as a button.

A line that does not read as an order is searched for its meaning, slang included: «заморозить игру, я в
отпуск» offers `/pause`. Only orders that would work are offered, and none runs without the tap; a mere look
is answered at once. The bot is never told characters' names, so one gets a button for each Lord it may be.

An order put as a question is carried out only once it is confirmed, but a question inside a scene's text, a
project's description or the master's comment is just a part of it. While a battle waits for a Lord, `/attack`
and `/flee` are their action in it. `/replace` with a creature, a weapon or a trait means `/swap`.

A question gets the answer of the order that fits it: «сколько у нас гоблинов?» is `/army`, «что было во
втором ходу» is `/summary 2`, and «что нового?» is `/catchup`. `/catchup 2` starts from turn 2, and
`/catchup 2 turns` gives the last two. `/roll` has [a page of its own](dice.md).
"""

SECTIONS = {"LORD": "Lords", "ANYONE": "Anyone", "MASTER": "The master", "CRAWL": "The crawl"}


def row(order):
    does, example = (voice("en")(f"{text}-{order.name}") for text in ("help", "usage"))
    return f"| `/{order.name}` | `/{order.russian}` | {does} | `{example}` |"


def page():
    parts = [INTRODUCTION]
    for section, heading in SECTIONS.items():
        rows = [
            row(each) for each in ORDERS if section == ("CRAWL" if each.game == "crawl" else each.role.name)
        ]
        parts.append(
            "\n".join(
                [
                    f"## {heading}",
                    "",
                    "| Command | In Russian | Does | Example |",
                    "|---|---|---|---|",
                    *rows,
                    "",
                ]
            )
        )
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
