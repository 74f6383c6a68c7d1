"""Small battles for tests: two teams, scripted dice, and a look at the result.

Every fighter here has a stat block of its own, so no test depends on how the bestiary is balanced. Traits,
weapons and the battle's numbers are the bundled ones. With scripted dice the dungeon acts first, rank by rank
in the order listed, and a random target is the first one listed.
"""

from contextlib import contextmanager
from typing import NamedTuple

import pytest

from content.rulebook import bundled_rulebook
from engine.battle.battle import Battle
from engine.battle.setup.muster import Army, CampaignFacts, Combatant, Muster
from engine.battle.tactics.orders import Aim, Choice, Orders
from engine.dice import Dice
from engine.effects.counters import STOCK, tally_key
from engine.effects.effect import Effect
from engine.refusal import Refusal
from engine.species import Species
from tests.dice import ScriptedDice

HIT, MISS = 19, 2
"""Rolls of the d20 that leave no doubt."""


def _trait(*clauses):
    return Effect.model_validate({"name": {}, "clauses": clauses})


def _always(stat, amount):
    return _trait({"when": "always", "do": [{"modify": stat, "add": amount}]})


PROPS = {
    "inert": _trait({"when": "compelled", "do": [{"wait": True}]}),
    **{f"{stat}{amount:+}": _always(stat, amount) for stat in ("hit", "damage") for amount in range(-9, 5)},
}
"""Traits that exist only here: `inert` never acts, and `hit+2` or `damage-1` are plain modifiers."""


class Unit(NamedTuple):
    species: Species
    combatant: Combatant


def unit(id, *traits, species=None, rank=1, **details):
    """Tier 1, 20 HP, armour 10, a sword, in rank 1, and spending no dice.

    `details` are fields of its stat block, of the combatant or of its own orders.
    """
    block = {"name": {}, "hp": 20, "armor": 10, "temperament": "never", "discipline": 2, "traits": traits}
    block |= _take(details, Species)
    if orders := _take(details, Orders):
        details["orders"] = Orders(**orders)
    return Unit(Species(**block), Combatant(id=id, species=species or id, rank=rank, **details))


def dummy(id, *traits, **details):
    """One who never acts, and so rolls nothing but free attacks."""
    return unit(id, "inert", *traits, **details)


def lord(id, *traits, rank=1, **details):
    """The bundled Lord, spending no dice unless told to."""
    orders = Orders(**{"dice": "never"} | _take(details, Orders))
    combatant = Combatant(id=id, species="lord", rank=rank, traits=traits, orders=orders, **details)
    return Unit(bundled_rulebook().creatures["lord"], combatant)


def _take(details, model):
    return {name: details.pop(name) for name in list(details) if name in model.model_fields}


def aim(at, **details):
    return (Aim(at=at, **details),)


def aim_at(species):
    return aim("kind", kind=species)


def rulebook_for(units):
    bundled = bundled_rulebook()
    creatures = bundled.creatures | {each.combatant.species: each.species for each in units if each.species}
    return bundled.model_copy(update={"creatures": creatures, "traits": bundled.traits | PROPS})


def army(units, **settings):
    return Army(combatants=[each.combatant for each in units], **settings)


def muster(ours, theirs, dungeon=None, enemy=None, projects=None, **settings):
    """The rulebook and the muster. `dungeon` and `enemy` are further fields of each army.

    `projects` are in force: effects by id, or a list of the ids of bundled ones.
    """
    armies = {"dungeon": army(ours, **dungeon or {}), "enemy": army(theirs, **enemy or {})}
    rulebook = rulebook_for([*ours, *theirs])
    if isinstance(projects, list):
        projects = {id: (rulebook.stock | rulebook.examples)[id] for id in projects}
    return rulebook.extended(projects) if projects else rulebook, Muster(**armies, **settings)


def stocked(**stock):
    return CampaignFacts(lasting_tallies={tally_key(id, STOCK): count for id, count in stock.items()})


def invented(id, species, rank=1):
    """One of a project's own species."""
    return Unit(None, Combatant(id=id, species=species, rank=rank))


class Arena:
    """A battle in which each step names all the rolls it takes: one too many or too few fails the test."""

    def __init__(self, ours, theirs, rolls=(), **settings):
        self.rulebook, drawn_up = muster(ours, theirs, **settings)
        self.dice = ScriptedDice()
        with self._rolling(rolls):
            self.battle = Battle.start(self.rulebook, drawn_up, self.dice)

    def play(self, *rolls):
        """One round."""
        with self._rolling(rolls):
            self.battle.fight_round()
        return self

    def order(self, *rolls, side="dungeon", **conduct):
        """New orders for a whole army, with the discipline rolls that they take."""
        with self._rolling(rolls):
            self.battle.change_orders(side, Orders(**conduct))
        return self

    def choose(self, who, **choice):
        self.battle.choose(who, Choice(**choice))
        return self

    def __getitem__(self, id):
        return next(each for each in self.battle.snapshot().fighters if each.id == id)

    def statuses(self, id):
        return {status.id for status in self[id].borne}

    def ranks(self, side="dungeon"):
        return {post.id: post.rank for post in self.battle.posts() if post.side == side}

    def entries(self, kind, **fields):
        return [
            entry
            for entry in self.battle.log
            if entry.kind == kind and all(getattr(entry, name) == value for name, value in fields.items())
        ]

    def targets(self, id):
        """Whom it has attacked, in order."""
        return [roll.target for roll in self.entries("hit_roll", who=id, effect=None)]

    def purchases(self, id):
        return [entry.on for entry in self.entries("die_spent", who=id)]

    @contextmanager
    def _rolling(self, rolls):
        self.dice.rolls.extend(rolls)
        yield
        assert not self.dice.rolls, f"these scripted rolls were never made: {list(self.dice.rolls)}"


def first_targets(attacker, theirs, beside=()):
    """Everyone whom it attacks first over many seeds, with real dice."""
    rulebook, drawn_up = muster([attacker, *beside], theirs)
    found = set()
    for seed in range(40):
        battle = Battle.start(rulebook, drawn_up, Dice(seed))
        battle.fight_round()
        rolls = [each for each in battle.log if each.kind == "hit_roll" and each.who == attacker.combatant.id]
        found.update(roll.target for roll in rolls[:1])
    return found


@contextmanager
def refused(code, **facts):
    with pytest.raises(Refusal) as caught:
        yield
    refusal = caught.value
    assert refusal.code == code, refusal
    assert facts.items() <= refusal.facts.items(), refusal
