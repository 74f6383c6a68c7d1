"""What the master's card is told."""

import pytest

from bot.parsing.keyword_form import parse_keywords
from content.rulebook import bundled_rulebook
from engine.campaign.projects.state import Draft, Plan
from engine.campaign.projects.trial.price import fair_price
from engine.campaign.projects.trial.review import review
from engine.campaign.projects.trial.warnings import cautions
from engine.campaign.state import Band, Force
from engine.dice import Dice
from tests.engine.campaign.projects.driver import BUNDLED, ProjectDriver, forged, invention

pytestmark = pytest.mark.usefixtures("real_trials")


def reviewed(effect, game=None):
    game = game or ProjectDriver(goblin=4, giant_rat=2, giant_spider=1)
    effect = BUNDLED[effect] if isinstance(effect, str) else effect
    plan = Plan(id="draft", number=None, seat="mage", draft=Draft(effect=effect), status="pending")
    return review(game.campaign, game.content, plan, Dice(0))


@pytest.mark.parametrize("id", BUNDLED)
def test_only_the_bundled_projects_that_deserve_it_are_warned_of(id):
    deserved = {
        "blood_debt": ["bonus_cap", "bonus_cap"],
        "star_iron_clubs": ["bonus_cap"],
    }
    card = reviewed(id)
    assert bool(card.windfalls) == (id == "rat_dividends")
    assert [caution.about for caution in card.cautions] == deserved.get(id, [])
    assert bool(card.breaches) == (id == "star_iron_clubs")


def test_the_cap_is_warned_of_when_other_effects_have_used_it_up():
    game = ProjectDriver(goblin=2)
    game.adopt(forged(damage=2, hit=-1))
    assert [(it.about, it.stat) for it in reviewed("wolf_law", game).cautions] == [("bonus_cap", "damage")]


def test_it_counts_whom_an_effect_would_touch():
    assert reviewed("saw_edges").creatures == {"goblin": 4}
    assert (reviewed("locked_shields").lords, sum(reviewed("locked_shields").creatures.values())) == (
        ("fighter",),
        7,
    )
    assert (reviewed("leaping_spark").lords, reviewed("leaping_spark").creatures) == (("mage",), {})


def test_it_shows_the_pool_in_peace_and_after_the_battle_that_ends_it():
    card = reviewed("debauchery")
    assert (card.peace.pool.without["gold"].free, card.peace.pool.with_it["gold"].free) == (3, 11)
    assert card.after_battle.with_it == card.after_battle.without


def test_it_shows_what_a_rite_would_give_and_has_no_battle_to_try():
    card = reviewed("pawned_soul")
    assert ([(it.option, it.pool["power"].capacity) for it in card.rites], card.armies) == (
        [(None, 25)],
        None,
    )


@pytest.mark.parametrize("effect", [forged(damage=2, hit=2), "poisoned_air", "spike_trap"])
def test_its_even_battle_shows_the_change_in_the_odds(effect):
    battle = reviewed(effect, ProjectDriver(goblin=4)).armies.even_battle()
    assert (battle.is_even, battle.wins_outright) == (True, False)
    assert battle.with_it.holds.share > battle.without.holds.share + 0.1


@pytest.mark.parametrize("raid", [{"militia": 1}, {"knight": 40, "archer": 9}, {"paladin": 1}])
def test_the_enemy_is_even_whatever_the_raid_and_a_bonus_to_hit_loses_hardly_a_battle_that_was_won(raid):
    game = ProjectDriver(goblin=4)
    game.raid(**raid)
    battle = reviewed(forged(hit=1), game).armies.even_battle()
    changes = [
        new.held - old.held for old, new in zip(battle.without.bouts, battle.with_it.bouts, strict=True)
    ]
    assert battle.is_even
    assert changes.count(1) > 2 * changes.count(-1)


@pytest.mark.parametrize(
    ("clause", "warning"),
    [
        ("when: before battle; to: all enemies; then: capture chosen", "routs"),
        ("when: round start; to: all enemies; then: 50 fire damage", "routs"),
        ("when: taking damage; then: damage ×0", "invulnerable"),
        ("when: before battle; to: random enemy; then: capture chosen", None),
        ("when: before battle; to: all enemies; then: 1 fire damage", None),
        ("when: taking damage; if: attacker is undead; then: damage ×0", None),
        ("when: always; then: armour +0", "void"),
    ],
)
def test_a_rule_that_wins_outright_or_does_nothing_is_known_by_its_text(clause, warning):
    rules = bundled_rulebook()
    effect = parse_keywords(clause, rules, invention("ritual"))
    assert [it.about for it in cautions(rules, "draft", effect, [])] == [warning] * bool(warning)


@pytest.mark.parametrize("species", ["giant_rat", "bugbear", "skeleton", "dark_mistress"])
def test_a_bundled_minion_is_fairly_priced(species):
    rules = bundled_rulebook()
    price, cost = fair_price(rules, species), rules.creatures[species].cost
    assert not any([price.is_far_above(cost), price.is_far_below(cost), price.is_floor])


def test_a_rule_that_militia_die_too_fast_to_feel_meets_sturdier_enemies():
    assert not reviewed("saw_edges").armies.even_battle().changes_nothing


def test_a_price_counts_traits_and_the_weapon():
    def price(**fields):
        species = {"name": {"en": {"one": "ogre"}}, "tier": 2, "hp": 4, "armor": 12} | fields
        rules = bundled_rulebook().extended({"new": invention("enchant", species={"ogre": species})})
        return fair_price(rules, "new.ogre").cost

    assert price(weapon="spear") > price()
    assert price(hp=14, traits=["regeneration", "holey"]) > price(hp=14)


def test_a_review_changes_nothing():
    game = ProjectDriver(giant_rat=1, giant_spider=1)
    game.propose("stitchling")
    before = game.campaign.model_dump_json()
    card = review(game.campaign, game.content, game.campaign.projects.plans[0], Dice(0))
    assert (card.creatures, game.campaign.model_dump_json()) == ({"p1.stitchling": 1}, before)


def test_a_stack_is_tried_against_the_final_assault():
    game = ProjectDriver(goblin=6)
    for stat in ("damage", "damage", "armor", "armor"):
        game.adopt(invention("ritual", {"when": "always", "do": [{"modify": stat, "add": 1}]}))
    armies = reviewed(forged(hit=2), game).armies
    assault = Force(bands=(Band(species="militia", count=9),), to_the_death=True)
    none, now, then = (each.share for each in armies.season(armies.even_battle(), assault).finale)
    assert none + 0.3 < now < then
