"""How much a season's turn puts into the group's chat. Run `python -m tests.benchmarks.noise`."""

import sys
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from storage.database import Database
from tests.benchmarks.council import plan_turn, typed
from tests.bot.chat_driver import ChatDriver

PARTY = {"fighter": "Аня", "cleric": "Борис", "mage": "Вера", "thief": "Глеб"}
SEEDS = (1, 2, 3)
RELEASED_CHARACTERS = 5962
"""The median that this script gives for the first release, where every message rang."""
MOST_RINGING = 4


def play_turn(table):
    """Everyone types their orders in the group and says that they are ready. Returns what the group gets."""
    (campaign, rules), before = table.load(), len(table.heard)
    for seat, command in plan_turn(campaign, rules):
        table(f"{PARTY[seat]}: {typed(command)}")
    for name in PARTY.values():
        table(f"{name}: /готов")
    while table.campaign.live and table.campaign.turn == campaign.turn:
        table("wait 1h")
    return [shown.message for shown in table.heard[before:] if shown.to == "group"]


def play_season(seed):
    with TemporaryDirectory() as folder, closing(Database(str(Path(folder) / "keeper.db"))) as database:
        table = ChatDriver(database, seed=seed)
        seats = (f"{name}: /join {seat}" for seat, name in PARTY.items())
        table("\n".join(["Мастер: /новая", *seats, "Мастер: /начать"]))
        while table.campaign.live:
            yield play_turn(table)


def main():
    turns = [turn for seed in SEEDS for turn in play_season(seed)]
    characters = median(sum(len(each.text) for each in turn) for turn in turns)
    print(f"{len(turns)} turns, with a median of {median(map(len, turns)):g} messages.")
    print(f"Characters: {characters:,.0f}, or {characters / RELEASED_CHARACTERS:.2f}x (at most 0.5).")
    ringing = [sum(each.rings for each in turn) for turn in turns]
    print(f"Messages that ring: {median(ringing):g}, and {max(ringing)} at most (at most {MOST_RINGING}).")
    return 2 * characters <= RELEASED_CHARACTERS and max(ringing) <= MOST_RINGING


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
