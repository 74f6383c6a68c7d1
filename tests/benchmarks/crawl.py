"""How often simulated parties get out alive. Run `python -m tests.benchmarks.crawl [RUNS]`."""

import sys
from statistics import fmean

from content.crawlbook import bundled_crawlbook
from tests.engine.crawl.simulated_party import CAREFUL, CUNNING, RECKLESS, TIMID, play

RUNS = 1000
LEAST, MOST = 0.6, 0.9
SIZES = range(1, 6)
EARLIER_LOOT = {
    "crypt": ("cleaver", "chainmail", "rat_crown", "healing_potion"),
    "mine": ("silver_mace", "chainmail", "coffin_lid", "rat_crown", "auditors_monocle", "troll_blood"),
}
"""What a hero may have won in the dungeons before."""


def measure(dungeon, temper, loot, size, runs):
    """The shares of parties that got out, of heroes that did, and of crawls that slew the guardian."""
    ends = [play(bundled_crawlbook(), size, f"{size}/{run}", dungeon, temper, loot) for run in range(runs)]
    return (
        fmean(end.outcome == "escaped" for end in ends),
        fmean(fate.survived for end in ends for fate in end.party),
        fmean(end.guardian_slain for end in ends),
    )


def report(dungeon, name, temper, runs, loot=()):
    figures = [measure(dungeon, temper, loot, size, runs) for size in SIZES]
    cells = (" / ".join(f"{share * 100:.0f}" for share in shares) for shares in figures)
    print(f"| {dungeon}, {name} | {' | '.join(cells)} |", flush=True)
    return [parties for parties, _, _ in figures]


def main(runs):
    print("Per cent of parties out / heroes out / guardians slain, for one to five heroes.")
    escapes = report("cellars", "careful", CAREFUL, runs)
    report("cellars", "careful, with tricks", CUNNING, runs // 4)
    report("cellars", "timid", TIMID, runs // 4)
    report("cellars", "reckless", RECKLESS, runs // 4)
    for dungeon, loot in EARLIER_LOOT.items():
        report(dungeon, "reckless", RECKLESS, runs // 4)
        report(dungeon, "careful", CAREFUL, runs // 4)
        report(dungeon, "careful, equipped", CAREFUL, runs // 4, loot)
    return all(LEAST <= share <= MOST for share in escapes)


if __name__ == "__main__":
    sys.exit(0 if main(int(sys.argv[1]) if sys.argv[1:] else RUNS) else 1)
