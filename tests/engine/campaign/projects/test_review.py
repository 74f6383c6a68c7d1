"""What the master's card is told."""

import pytest

from engine.campaign.projects.review import review
from engine.campaign.projects.state import Draft, Plan
from engine.dice import Dice
from tests.engine.campaign.projects.driver import BUNDLED, ProjectDriver, forged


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
        "rat_dividends": ["unbounded_pool", "unbounded_army"],
    }
    card = reviewed(id)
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
    assert (card.in_peace.without["gold"].free, card.in_peace.with_it["gold"].free) == (3, 11)
    assert card.after_battle.with_it == card.after_battle.without


def test_it_shows_what_a_rite_would_give_and_has_no_battle_to_try():
    card = reviewed("pawned_soul")
    assert ({option: it["power"].capacity for option, it in card.after_use.items()}, card.battles) == (
        {None: 25},
        None,
    )


@pytest.mark.parametrize("effect", [forged(damage=2, hit=2), "poisoned_air", "spike_trap"])
def test_its_two_closes_show_the_change_in_the_odds(effect, monkeypatch):
    monkeypatch.setattr("engine.campaign.projects.review.RUNS", 150)
    game = ProjectDriver(goblin=4)
    game.raid(militia=10)
    without, with_it = reviewed(effect, game).battles.forecast()
    assert with_it.enemy_losses > without.enemy_losses + 0.5


def test_a_trial_meets_every_wave_and_leaves_an_approved_plan_out_of_the_close_without_it(monkeypatch):
    monkeypatch.setattr("engine.campaign.projects.review.RUNS", 40)
    game = ProjectDriver(goblin=4)
    game.raid(militia=3)
    game.campaign.raid *= 2
    game.propose(forged(damage=2, hit=2))
    plan = game.campaign.projects.plans[0]
    plan.status = "approved"
    without, with_it = review(game.campaign, game.content, plan).battles.forecast()
    assert (len(without.waves), without.started) == (2, ())
    assert with_it.losses < without.losses


def test_a_review_changes_nothing():
    game = ProjectDriver(giant_rat=1, giant_spider=1)
    game.propose("stitchling")
    before = game.campaign.model_dump_json()
    card = review(game.campaign, game.content, game.campaign.projects.plans[0], Dice(0))
    assert (card.creatures, game.campaign.model_dump_json()) == ({"p1.stitchling": 1}, before)
