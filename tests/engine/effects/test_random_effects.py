"""Random effects, several at a time, in random battles."""

import pickle
from functools import cache
from random import Random

import pytest

from bot.views.battle import BattleContext, report, rolls
from content.rulebook import bundled_rulebook
from content.texts import voice
from engine.battle.battle import Battle
from engine.battle.forecast import forecast
from engine.battle.outcome import BattleSnapshot
from engine.battle.reports.story import story
from engine.battle.setup import gear
from engine.battle.setup.formation import rearrange
from engine.battle.setup.muster import Army, CampaignFacts, Combatant, Muster
from engine.battle.tactics.orders import Orders
from engine.campaign.projects.state import parsed, written
from engine.dice import Dice
from engine.effects.conditions import Condition
from engine.effects.costs import Cost
from engine.effects.counters import STOCK, tally_key
from engine.effects.flow import Step
from engine.effects.grammar import entries_in
from engine.effects.holders import Particular
from engine.effects.quantities import Quantity
from engine.effects.triggers import MOMENTS
from engine.motivation import Currency
from tests.engine.effects.random_effects import random_effect

CONTENT = bundled_rulebook()
FAMILIES = (Step, Condition, Quantity, Cost, Particular)
EFFECTS = 240
SEEDS = range(EFFECTS // 4)


@cache
def random_battle(seed):
    chance = Random(seed)
    in_force = {f"p{number}": random_effect(seed * 4 + number) for number in range(4)}
    in_force |= chance.sample(sorted((CONTENT.stock | CONTENT.examples).items()), 2)
    rules = CONTENT.extended(in_force)
    doctrines = [id for id, effect in in_force.items() if effect.kind == "doctrine"] or [None]
    own_traits = [id for id, effect in in_force.items() if effect.kind == "trait"]
    species = [id for id, each in rules.creatures.items() if each.role not in ("lord", "object")]
    facts = CampaignFacts(
        capacity=dict.fromkeys(Currency, 5), lasting_tallies={tally_key(id, STOCK): 2 for id in in_force}
    )
    ours = [Combatant(id="mage", species="lord", level=2, traits=own_traits)] + [
        Combatant(
            id=f"c{n}",
            species=chance.choice(["goblin", chance.choice(species)]),
            doctrine=chance.choice(doctrines),
        )
        for n in range(1, chance.randint(2, 7))
    ]
    orders = Orders(abilities={id: chance.choice(it.settings) for id, it in in_force.items() if it.settings})
    army = rearrange(rules, Army(combatants=[*ours, *gear.engines(rules, facts, ours)], orders=orders))
    theirs = [Combatant(id=f"e{n}", species=chance.choice(species)) for n in range(chance.randint(1, 7))]
    enemy = Army(combatants=theirs, withdraws_at=chance.choice([None, 0.5]))
    return rules, Muster(dungeon=rearrange(rules, gear.equip(rules, facts, army)), enemy=enemy, realm=facts)


@cache
def fought(seed):
    battle = Battle.start(*random_battle(seed), Dice(seed))
    battle.fight()
    return battle


def test_the_random_effects_use_nearly_all_of_the_language():
    effects = tuple(map(random_effect, range(EFFECTS)))
    assert {clause.when for effect in effects for clause in effect.every_clause()} == MOMENTS.keys()
    used = {type(entry) for entry in entries_in(effects)}
    unused = {word for family in FAMILIES for word, entry in family.entries.items() if entry not in used}
    assert len(unused) <= 8, unused


def test_a_random_effect_is_saved_and_read_back_unchanged():
    for effect in map(random_effect, range(EFFECTS)):
        assert parsed(written(effect)) == effect


def test_every_battle_ends_with_hit_points_that_the_log_accounts_for():
    for seed in SEEDS:
        battle = fought(seed)
        outcome = battle.outcome()
        hp = {post.id: post.hp for post in outcome.opening}
        for entry in battle.log:
            if entry.kind in ("harmed", "healed"):
                hp[entry.who] += entry.amount if entry.kind == "healed" else -entry.amount
            elif entry.kind in ("rose", "summoned", "fell"):
                hp[entry.who] = getattr(entry, "hp", 0)
        for record in outcome.records:
            assert 0 <= record.hp == hp[record.id] <= record.max_hp, (seed, record)
            assert (record.hp > 0) == (record.fate in ("standing", "fled")), (seed, record)


def test_each_side_counts_right_who_holds_the_field():
    for seed in SEEDS:
        for host in (fought(seed).field.dungeon, fought(seed).field.enemy):
            assert set(host.present()) == {each for each in host.fighters if each.fate == "standing"}, seed
            assert host.fighting == sum(it.rank < 4 and not it.sheet.helpless for it in host.present()), seed


@pytest.mark.parametrize("seed", SEEDS[::4])
def test_a_battle_saved_and_resumed_after_every_round_equals_the_unpaused_one(seed):
    rules, muster = random_battle(seed)
    battle, log = Battle.start(rules, muster, Dice(seed)), []
    while not battle.over:
        log += battle.log
        saved = BattleSnapshot.model_validate_json(battle.snapshot().model_dump_json())
        battle = Battle.resume(rules, saved, Dice(seed))
        battle.fight_round()
    assert log + battle.log == fought(seed).log
    assert battle.outcome() == fought(seed).outcome()


def test_a_forecast_runs_on_a_pickled_rulebook_and_muster():
    for seed in SEEDS[::10]:
        there = forecast(*pickle.loads(pickle.dumps(random_battle(seed))), 2, Dice(seed))
        assert there == forecast(*random_battle(seed), 2, Dice(seed))


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_battle_can_be_told(language):
    for seed in SEEDS[language == "ru" :: 2]:
        battle, (rules, _) = fought(seed), random_battle(seed)
        battle_ctx, outcome = BattleContext(voice(language), rules), battle.outcome()
        lines = [
            *report(battle_ctx, story(rules, outcome, battle.log)),
            *rolls(battle_ctx, outcome.opening, battle.log[:400]),
        ]
        assert not [line.text for line in lines if "{" in line.text or "roll-" in line.text], seed
