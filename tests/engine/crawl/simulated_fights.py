"""Single fights to the death, and ways to choose a move in them from what the map shows."""

from statistics import fmean

from engine.crawl import clock
from engine.crawl.combat.fighting import Strike, blow_of, in_peril
from engine.crawl.combat.monsters import blow, guard_of
from engine.crawl.combat.tricks import Cover, Distract, Smash
from engine.crawl.command import CrawlContext
from engine.crawl.execute import execute
from engine.crawl.exploring.walking import Go
from engine.crawl.state import Tavern
from engine.dice import Dice
from tests.engine.crawl.driver import SCALED, CrawlDriver

MOVES = {"attack": Strike(), "smash": Smash(), "distract": Distract(), "cover": Cover()}
BEST_AT = {
    "attack": ("cellar_spider", [10], 3),
    "smash": ("cellar_spider", [10, 10], 5, True),
    "distract": ("cellar_spider", [3, 10], 5),
    "cover": ("cellar_spider", [10, 3], 6),
}
"""For each move, a `situation` in which it is the one to open with."""
PRICE_OF_DEATH = 10
"""In hit points, beside those that the hero lost."""


def attack(_):
    return Strike()


def smash(_):
    return Smash()


def distract_and_smash(ctx):
    return Smash() if ctx.crawl.fight.distracted else Distract()


def choose_well(ctx):
    """A few rules of thumb, of the kind that a player would find."""
    hero, beast, fight = ctx.hero, ctx.crawl.beast, ctx.crawl.fight
    plain, heavy = blow_of(ctx, hero), blow_of(ctx, hero, smash=True)
    if plain >= beast.hp:
        return Strike()
    if beast.stunned:
        return Smash()
    others = [each for each in ctx.tavern.living if each is not hero]
    if in_peril(ctx, hero):
        if guard_of(ctx, hero):
            return Strike()
        if any(not in_peril(ctx, each) for each in others):
            return Distract()
        return Smash() if heavy >= min(beast.hp, 2 * plain) else Strike()
    sturdy = hero.hp > 2 * blow(ctx.book, beast, hero)
    if heavy >= beast.hp and fight.distracted:
        return Smash()
    frail = [each for each in others if in_peril(ctx, each) and not guard_of(ctx, each)]
    if sturdy and (ward := next((each for each in frail if each.id not in fight.acted), None)):
        return Cover(ward=ward.id)
    return Smash() if heavy >= min(beast.hp, 2 * plain) or (sturdy and fight.distracted) else Strike()


def situation(card, hp, monster_hp=None, distracted=False):
    """A fight about to begin, with newcomers who carry nothing and have these hit points."""
    delve = CrawlDriver(f"E {card}", heroes=len(hp), book=SCALED).do(Go(to=1))
    for hero, left in zip(delve.tavern.party, hp, strict=True):
        hero.hp = left
    delve.crawl.beast.hp = monster_hp or delve.crawl.beast.hp
    delve.crawl.fight.distracted = distracted
    return delve


def cost(delve, choose, runs, first=None):
    """The hit points that the fight costs on average, deaths included. `first` is the opening move."""
    saved = delve.tavern.model_dump_json()
    return fmean(_fight(delve, Tavern.model_validate_json(saved), choose, first, run) for run in range(runs))


def openings(delve, runs):
    """The cost of each move that the first hero may open with, if the rest of the fight is played well."""
    moves = {name: move for name, move in MOVES.items() if name != "cover" or delve.tavern.party[1:]}
    return {name: cost(delve, choose_well, runs, move) for name, move in moves.items()}


def _fight(delve, tavern, choose, move, seed):
    party, before = tavern.party, sum(hero.hp for hero in tavern.party)
    while tavern.crawl and tavern.crawl.fight:
        ctx = CrawlContext(tavern, delve.book, Dice(seed), delve.now)
        ctx.actor = clock.awaited(ctx)[0].player
        execute(ctx, move or choose(ctx))
        move = None
    return before - sum(hero.hp or -PRICE_OF_DEATH for hero in party)
