"""The scripted parties: three sensible plans, and the recipes that must not win by themselves."""

from collections.abc import Callable
from typing import NamedTuple

from bot.parsing.keyword_form import parse_keywords
from content.rulebook import bundled_rulebook
from engine.campaign.projects.state import SEAT_OF
from engine.effects.effect import Effect
from engine.naming import Noun

RULES = bundled_rulebook()
NEVER = 99


class Habits(NamedTuple):
    hires: bool = False
    favours: tuple[str, ...] = ()
    only: str | None = None
    """The one species that it hires, which is opened to it from the start."""
    replies: bool = False
    trains: bool = False
    drills_from: int = NEVER
    """A Lord's level."""
    takes_missions: bool = False
    sabotage_worth: float = 1.5
    """A per cent of the final assault, in lasting motivation."""
    fights: bool = False
    sallies: bool = False
    """Whether it takes missions' battles."""
    projects: Callable = lambda seat, seats: ()
    builds_on: tuple[int, ...] = ()
    silent_from: int = NEVER
    """The turn from which the Cleric and the Thief give no orders."""


def invented(craft, name, text):
    return parse_keywords(text, RULES, Effect(name={"en": Noun(one=name)}, kind=craft))


def by_craft(*projects):
    """Each Lord takes those of their own crafts, in this order."""
    effects = [
        (RULES.stock | RULES.examples).get(each) if isinstance(each, str) else each for each in projects
    ]
    return lambda seat, _: [each for each in effects if SEAT_OF[each.kind] == seat]


def flat_bonuses(seat, seats):
    """Six army-wide +1s, shared out among the Lords."""
    craft = {"fighter": "forge", "cleric": "ritual", "mage": "enchant", "thief": "invent"}[seat]
    stats = ["damage", "to hit", "armour"] * 2
    return [invented(craft, f"{it} +1", f"then: {it} +1") for it in stats[seats.index(seat) :: len(seats)]]


ARMOUR = invented("forge", "armour +1", "then: armour +1")
SENSIBLE = Habits(hires=True, replies=True, trains=True, takes_missions=True, fights=True, sallies=True)

PLAIN = SENSIBLE._replace(
    drills_from=4,
    builds_on=(4, 7),
    projects=by_craft(
        ARMOUR, "merriment", "unholy_chants", "frost_sorrow", "cursed_arrows", "spike_trap", "acid_bomb"
    ),
)
"""It needs no approval, so its orders alone play a season. Tests and the other benchmarks use it."""

PLANS = {
    "Warband": SENSIBLE._replace(
        favours=("goblin", "bugbear", "orc_berserker", "forest_troll", "werewolf"),
        drills_from=4,
        sabotage_worth=1,
        builds_on=(3, 6),
        projects=by_craft(
            ARMOUR,
            invented("doctrine", "finish them", "when: hit; if: target is wounded; then: damage +1"),
            invented("ritual", "war drums", "then: dice +2"),
            invented("ritual", "tithe", "when: turn start; then: power +2"),
            "frost_sorrow",
            invented("enchant", "embers", "when: hit; if: damage die at least 5; then: damage +2"),
            "spike_trap",
            "acid_bomb",
        ),
    ),
    "Necropolis": SENSIBLE._replace(
        favours=("zombie", "skeleton", "giant_skeleton", "warlock_shade", "giant_spider", "dark_mistress"),
        drills_from=3,
        sabotage_worth=1,
        builds_on=(5, 9),
        projects=by_craft(
            "merriment",
            ARMOUR,
            invented("ritual", "ancestors", "when: turn start; then: fear +1"),
            invented("ritual", "death throes", "when: death; then: deal attacker 1 damage"),
            invented("enchant", "grave cold", "holder: undead\nthen: damage +1"),
            "cursed_arrows",
            "acid_bomb",
            "spike_trap",
        ),
    ),
    "Saboteurs": SENSIBLE._replace(
        drills_from=4,
        sabotage_worth=3,
        builds_on=(3, 7),
        projects=by_craft(
            ARMOUR,
            invented("doctrine", "ambush", "when: hit; if: round number at most 2; then: damage +2"),
            invented("ritual", "blessing", "then: to hit +1"),
            invented("ritual", "zeal", "when: hit; if: self is wounded; then: damage +1"),
            invented("enchant", "thirst", "when: kill; then: heal self by 2"),
            "frost_sorrow",
            "slick_floor",
            "acid_bomb",
        ),
    ),
}

TRAIN_ONLY = Habits(hires=True, trains=True, fights=True)
RECIPES = {
    "Poisoned Air": TRAIN_ONLY._replace(projects=by_craft("poisoned_air"), builds_on=(1,)),
    "Flat bonuses": TRAIN_ONLY._replace(projects=flat_bonuses, builds_on=(3, 4, 5, 7, 8, 9)),
    "Drill": TRAIN_ONLY._replace(drills_from=3),
    **{f"Only {it}": TRAIN_ONLY._replace(only=it) for it in ("werewolf", "forest_troll", "giant_spider")},
    "Train-only": TRAIN_ONLY,
    "Idle": Habits(),
}

WARBAND = PLANS["Warband"]
COMPARISONS = {
    "Warband with six +1s for projects": WARBAND._replace(
        projects=flat_bonuses, builds_on=(3, 5, 6, 7, 9, 10)
    ),
    "Warband with Poisoned Air for projects": WARBAND._replace(projects=by_craft("poisoned_air")),
    "Warband with no mission battles": WARBAND._replace(sallies=False),
    "Warband with no drill": WARBAND._replace(drills_from=NEVER),
    "Warband whose Cleric and Thief fall silent on turn 5": WARBAND._replace(silent_from=5),
}
"""They have no target."""
