"""How much of the sample proposals is read, and how fast. Run `python -m tests.benchmarks.own_words`."""

import gc
from pathlib import Path
from statistics import median
from time import process_time

from bot.parsing.prose import read_proposal
from content.rulebook import bundled_rulebook

DENSE = "Убив врага, боец лечится на 1, а все враги в первом эшелоне получают 1d6 урона огнём. " * 18
"""Just short of the length at which a text is handed back unread."""


def samples():
    sets = {}
    for line in Path(__file__).with_name("proposals.txt").read_text(encoding="utf-8").splitlines()[1:]:
        if line.startswith("["):
            proposals = sets[line.strip("[]")] = []
        else:
            proposals.append(line.split(" | ", 1))
    return sets


def timed(kind, text):
    start = process_time()
    reading = read_proposal(text, kind, bundled_rulebook(), "ru")
    return reading, (process_time() - start) * 1000


def main():
    bundled_rulebook()
    print(
        f"The first reading, which loads the tables: {timed('forge', 'Заточка: мечи +1 к урону')[1]:.0f} ms"
    )
    gc.freeze()
    for name, proposals in samples().items():
        readings, times = zip(*(timed(kind, text) for kind, text in proposals), strict=True)
        read, unread = sum(len(it.read) for it in readings), sum(len(it.unread) for it in readings)
        whole = sum(bool(it.read) and not it.unread for it in readings)
        print(
            f"{name}: {read} of {read + unread} sentences, {whole} of {len(readings)} proposals in full;"
            f" median {median(times):.1f} ms, slowest {max(times):.0f} ms"
        )
    print(f"{len(DENSE)} characters of dense rules: {timed('doctrine', DENSE)[1]:.0f} ms")


if __name__ == "__main__":
    main()
