"""How fast a forecast is, in CPU time. Run `python -m tests.benchmarks.battle` with the `bench` extra."""

import sys
from time import process_time

import d20

from bot.views.war.odds import RUNS
from content.rulebook import bundled_rulebook
from engine.battle.forecast import forecast
from engine.battle.setup.muster import Army, Combatant, Muster
from engine.campaign.state import Band, Force
from engine.campaign.war import mustering
from engine.campaign.war.forecast import BUDGET, forecast_close
from engine.dice import Dice
from tests.engine.campaign.projects.driver import ProjectDriver

DUNGEON = {
    "goblin": 3,
    "giant_rat": 1,
    "giant_bat": 1,
    "giant_spider": 1,
    "zombie": 2,
    "bugbear": 1,
    "orc_berserker": 1,
    "forest_troll": 1,
    "skeleton": 2,
    "werewolf": 1,
    "dark_mistress": 1,
}
# The same army on both sides: 24 of the 30 have traits, and the fight goes on to the last few.
TRIES = 5
LEAST_SPEED = 2.5
MOST_GROWTH = 15
MOST_FOR_A_CLOSE = 2
CLOSES = {
    "one battle": ({"goblin": 7}, [9]),
    "three hard waves": ({"goblin": 5, "zombie": 3, "giant_spider": 3}, [12, 12, 12]),
    "three easy waves": ({"goblin": 5, "zombie": 3, "giant_spider": 3}, [4, 4, 4]),
}
"""An army, and the militia of each wave. Short battles are the worst case: mustering outweighs them."""


def muster(scale):
    def army(side):
        species = [id for id, count in DUNGEON.items() for _ in range(count * scale)]
        return Army(combatants=[Combatant(id=f"{side}{n}", species=id) for n, id in enumerate(species)])

    return Muster(dungeon=army("d"), enemy=army("e"))


def d20_attacks_a_second(count=10_000):
    began = process_time()
    for _ in range(count):
        d20.roll("1d20+1")
        d20.roll("1d6+1")
    return count / (process_time() - began)


def timed_forecast(rulebook, scale, runs):
    """Building the muster, compiling the traits and the formation are all inside the timing."""
    began = process_time()
    odds = forecast(rulebook, muster(scale), runs, Dice("benchmark"))
    return odds, process_time() - began


def close_against_battles(army, waves):
    """One answer to /odds, against one that fights each wave apart with a fresh army, as release 1 did."""
    game = ProjectDriver(**army)
    campaign, rules = game.campaign, game.rules
    campaign.raid = tuple(Force(bands=(Band(species="militia", count=count),)) for count in waves)
    whole, apart = [], []
    for _ in range(3):
        began = process_time()
        found = forecast_close(campaign, rules, RUNS, BUDGET)
        whole.append(process_time() - began)
        began = process_time()
        for wave in campaign.raid:
            sides = mustering.muster(campaign, rules, wave, [])
            forecast(rules, sides, RUNS, Dice("benchmark"), budget=BUDGET // len(waves))
        apart.append(process_time() - began)
    return found.runs, min(whole), min(apart)


def closes_are_quick():
    ratios = []
    print("A forecast of a whole close against the released forecast of the same battles:")
    for name, close in CLOSES.items():
        runs, whole, apart = close_against_battles(*close)
        ratios.append(whole / apart)
        times = f"{whole:5.2f} s for {runs} runs against {apart:.2f} s"
        print(f"  {name + ':':21}{times}, {ratios[-1]:.2f}x (at most {MOST_FOR_A_CLOSE})")
    return max(ratios) <= MOST_FOR_A_CLOSE


def main():
    rulebook = bundled_rulebook()
    rolls, attacks, small_round, large_round = [], [], [], []
    # Interleaved, and the best of each is kept, so that a busy moment spoils neither side of a ratio.
    for _ in range(TRIES):
        rolls.append(d20_attacks_a_second())
        odds, seconds = timed_forecast(rulebook, scale=1, runs=300)
        attacks.append(odds.attacks / seconds)
        small_round.append(seconds / odds.rounds)
        odds, seconds = timed_forecast(rulebook, scale=10, runs=30)
        large_round.append(seconds / odds.rounds)
    speed, growth = max(attacks) / max(rolls), min(large_round) / min(small_round)
    print(f"d20, two rolls:        {max(rolls):9,.0f} a second")
    print(f"15 v 15, attacks:      {max(attacks):9,.0f} a second, {speed:.2f}x (at least {LEAST_SPEED})")
    print(f"15 v 15, a round:      {min(small_round) * 1e3:9.3f} ms")
    print(f"150 v 150, a round:    {min(large_round) * 1e3:9.3f} ms, {growth:.1f}x (at most {MOST_GROWTH})")
    return closes_are_quick() and speed >= LEAST_SPEED and growth <= MOST_GROWTH


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
