"""What holds in any battle, tried on seeded random armies with random traits and orders."""

from collections import Counter
from functools import cache
from random import Random
from typing import get_args

import pytest

from content.rulebook import bundled_rulebook
from engine.battle.battle import Battle
from engine.battle.log import LOG
from engine.battle.outcome import BattleSnapshot
from engine.battle.setup.formation import rearrange
from engine.battle.setup.muster import Army, Combatant, Muster
from engine.battle.tactics.orders import Aim, Choice, DicePolicy, Directive, Orders, Snares
from engine.dice import Dice

RULEBOOK = bundled_rulebook()
SEEDS = range(120)
AIMS = ["weakest", "strongest", "nearest", "farthest", "shooters", "healers", "lords"]
CIRCUMSTANCES = [{"hp_below": 0.5}, {"losses_reach": 0.3}, {"from_round": 3}, {"enemy_has": "undead"}]


def random_conduct(random):
    traits = [(id, trait.settings) for id, trait in RULEBOOK.traits.items() if trait.settings]
    return {
        "targets": random.choice([None, [Aim(at=random.choice(AIMS))]]),
        "dice": random.choice([None, *get_args(DicePolicy)]),
        "abilities": {id: random.choice(settings) for id, settings in traits if random.random() < 0.4},
        "fall_back": random.choice([None] * 15 + ["step_back", "retreat", "leave"]),
        "snares": random.choice([None, *get_args(Snares)]),
    }


def random_orders(random):
    circumstances = random.sample(CIRCUMSTANCES, random.randint(0, 3))
    directives = [Directive(when=when, **random_conduct(random)) for when in circumstances]
    return Orders(directives=directives, **random_conduct(random))


def random_army(random, side):
    combatants = [
        Combatant(
            id=f"{side}{n}",
            species=random.choice([*RULEBOOK.creatures, "lord", "lord"]),
            level=random.choice([1, 1, 2, 4]),
            rank=random.choice([None, None, None, 1, 2, 3, 4]) if n else 1,
            weapon=random.choice([None, random.choice(list(RULEBOOK.weapons))]),
            traits=random.sample(list(RULEBOOK.traits), random.randint(0, 4)),
            orders=random.choice([None, random_orders(random)]),
            consents=random.choice([[], ["pain_bridge"]]),
            wounds=random.choice([0, 0, 1]),
        )
        for n in range(random.randint(1, 8))
    ]
    army = Army(
        combatants=combatants,
        withdraws_at=random.choice([None, None, 0.5]),
        takes_prisoners=random.random() < 0.5,
    )
    return rearrange(RULEBOOK, army)


@cache
def random_muster(seed):
    random = Random(seed)
    return Muster(dungeon=random_army(random, "d"), enemy=random_army(random, "e"))


def meddle(battle, seed):
    """What players might do in the pause after this round."""
    random = Random(f"{seed}/{battle.round}")
    if random.random() < 0.15:
        battle.change_orders(random.choice(["dungeon", "enemy"]), random_orders(random))
    for lord in battle.lords_present:
        if random.random() < 0.3:
            action = random.choice(["attack", "attack", "forward", "back", "wait", "leave"])
            dice = next(post.dice for post in battle.posts() if post.id == lord)
            battle.choose(lord, Choice(action=action, attack_dice=min(dice, random.randint(0, 2))))


def fight(seed, dice_seed=None):
    """The finished battle, and who was on the field before each round."""
    battle = Battle.start(RULEBOOK, random_muster(seed), Dice(seed if dice_seed is None else dice_seed))
    openings = []
    while not battle.over:
        assert battle.round < 50
        meddle(battle, seed)
        openings.append({post.id: post for post in battle.posts()})
        battle.fight_round()
    return battle, openings


fought = cache(fight)


def rounds_of(seed):
    """Who began each round, and its entries."""
    battle, openings = fought(seed)
    starts = [place for place, entry in enumerate(battle.log) if entry.kind == "round"]
    for posts, start, end in zip(openings, starts, [*starts[1:], None], strict=True):
        yield posts, battle.log[start:end]


def test_the_random_battles_use_every_trait_and_reach_every_fate():
    battles = [fought(seed)[0] for seed in SEEDS]
    fired = {entry.effect for battle in battles for entry in battle.log if entry.kind == "fired"}
    assert RULEBOOK.traits.keys() - fired <= {"holey", "incorporeal_attack", "flat", "eco_thinking"}
    fates = {record.fate for battle in battles for record in battle.outcome().records}
    assert fates == {"standing", "dead", "fled", "captured"}


def test_every_battle_ends_and_the_winner_alone_holds_the_field():
    for seed in SEEDS:
        battle, _ = fought(seed)
        holding = {post.side for post in battle.posts() if post.rank < 4}
        if battle.winner == "draw":
            assert not holding or (len(holding), battle.round) == (2, 50), seed
        else:
            assert holding == {battle.winner}, seed
        assert [entry.kind for entry in battle.log].count("ended") == 1, seed
        assert all(entry.kind != "chain_stopped" for entry in battle.log), seed


def test_hit_points_stay_between_zero_and_the_maximum_and_the_log_accounts_for_each():
    for seed in SEEDS:
        battle, _ = fought(seed)
        outcome = battle.outcome()
        hp = {post.id: post.hp for post in outcome.opening}
        most = {post.id: post.max_hp for post in outcome.opening}
        for entry in battle.log:
            if entry.kind == "rose":
                assert hp[entry.who] == 0 < entry.hp <= most[entry.who], seed
                hp[entry.who] = most[entry.who] = entry.hp
            elif entry.kind in ("harmed", "healed"):
                assert hp[entry.who] > 0 <= entry.amount, seed
                hp[entry.who] += entry.amount if entry.kind == "healed" else -entry.amount
                assert 0 <= hp[entry.who] == entry.hp <= most[entry.who], seed
        for record in outcome.records:
            assert record.hp == hp[record.id], seed
            assert (record.hp > 0) == (record.fate in ("standing", "fled")), seed


def test_nobody_spends_more_dice_than_the_day_gives_and_one_lent_a_round():
    for seed in SEEDS:
        for posts, entries in rounds_of(seed):
            for post in posts.values():
                assert 0 <= post.dice <= RULEBOOK.creatures[post.species].tier * post.level, seed
            spent = Counter((each.who, each.effect) for each in entries if each.kind == "die_spent")
            risen = {each.who for each in entries if each.kind == "rose"}
            for (who, lender), count in spent.items():
                fresh = RULEBOOK.creatures[posts[who].species].tier * (who in risen)
                assert count <= (1 if lender else posts[who].dice + fresh), seed


def test_nobody_attacks_more_than_its_tier_allows_or_without_paying():
    for seed in SEEDS:
        frenzied = set()
        for posts, entries in rounds_of(seed):
            frenzied |= {e.who for e in entries if e.kind == "status_gained" and e.status == "berserk.frenzy"}
            attacks = Counter(
                each.who
                for each in entries
                if each.kind == "snare_struck"
                or (each.kind == "hit_roll" and each.effect is None and each.occasion != "free")
                or (each.kind == "fired" and each.effect == "healing")
            )
            bought = Counter(each.who for each in entries if each.kind == "die_spent" and each.on == "attack")
            for who, count in attacks.items():
                assert bought[who] < RULEBOOK.creatures[posts[who].species].tier, seed
                assert count <= 1 + bought[who] + (who in frenzied), seed


def test_those_who_are_gone_neither_act_nor_are_attacked():
    for seed in SEEDS:
        gone = set()
        for entry in fought(seed)[0].log:
            if entry.kind in ("hit_roll", "moved", "fled", "fell", "healed", "harmed", "snare_struck"):
                assert gone.isdisjoint([entry.who, getattr(entry, "target", None)]), (seed, entry)
            if entry.kind in ("fell", "fled"):
                gone.add(entry.who)
            elif entry.kind == "rose":
                gone.remove(entry.who)


def test_each_later_round_begins_with_closed_ranks_and_riders_beside_their_mounts():
    for seed in SEEDS:
        for posts in fought(seed)[1][1:]:
            for side in ("dungeon", "enemy"):
                ranks = {post.rank for post in posts.values() if post.side == side} - {4}
                assert ranks == set(range(1, len(ranks) + 1)), seed
            assert all(posts[post.rides].rank == post.rank for post in posts.values() if post.rides), seed


def test_the_same_seed_gives_the_same_battle_and_another_seed_another():
    for seed in SEEDS[:40]:
        (first, _), (again, _) = fought(seed), fight(seed)
        assert (first.log, first.outcome()) == (again.log, again.outcome()), seed
    assert fight(0, dice_seed="another")[0].log != fought(0)[0].log


@pytest.mark.parametrize("seed", SEEDS[:40])
def test_a_battle_saved_and_resumed_after_every_round_equals_the_unpaused_one(seed):
    battle, log = Battle.start(RULEBOOK, random_muster(seed), Dice(seed)), []
    while not battle.over:
        meddle(battle, seed)
        log += battle.log
        saved = BattleSnapshot.model_validate_json(battle.snapshot().model_dump_json())
        battle = Battle.resume(RULEBOOK, saved, Dice(seed))
        battle.fight_round()
    unpaused, _ = fought(seed)
    assert log + battle.log == unpaused.log
    assert (battle.outcome(), battle.snapshot()) == (unpaused.outcome(), unpaused.snapshot())


class OneStream(Dice):
    def fork(self, *label):
        return self


def test_keeping_a_log_changes_no_result():
    for seed in SEEDS[:40]:
        logged, silent = (
            Battle.start(RULEBOOK, random_muster(seed), OneStream(seed), log) for log in (True, False)
        )
        logged.fight()
        silent.fight()
        assert logged.outcome().model_copy(update={"opening": ()}) == silent.outcome(), seed


def test_a_log_survives_json():
    for seed in SEEDS[:20]:
        log = fought(seed)[0].log
        assert LOG.validate_json(LOG.dump_json(log, exclude_none=True)) == log, seed
