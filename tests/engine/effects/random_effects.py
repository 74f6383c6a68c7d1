"""Random valid effects. It walks the language's own types, so a new entry turns up here by itself."""

from dataclasses import replace
from enum import Enum
from functools import cache
from random import Random
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from content.rulebook import bundled_rulebook
from engine.effects.clause import Clause, May
from engine.effects.conditions import Condition
from engine.effects.costs import Cost, Limit
from engine.effects.counters import Counter
from engine.effects.effect import Effect, Item, Status
from engine.effects.flow import Step
from engine.effects.futility import check_clause
from engine.effects.grammar import Node, Scope
from engine.effects.holders import Particular
from engine.effects.quantities import Quantity
from engine.effects.selectors import Selector
from engine.effects.triggers import MOMENTS
from engine.effects.validation import known_ids, vet, vocabularies
from engine.refusal import Refusal
from engine.species import Species

CRAFTS = ("forge", "doctrine", "ritual", "enchant", "invent", "trait")
_ONE_OF = ("Comparison", "Modify", "Count")
"""Entries that take exactly one of the optional amounts after their keyword."""
_TRIES = 12


def names(word):
    return {"ru": {"one": f"выдумка {word}"}, "en": {"one": f"invention {word}"}}


@cache
def random_effect(seed, craft=None):
    """It passes `vet` against the bundled rulebook, and is the same for the same seed."""
    chance = Random(f"effect {seed}")
    while True:
        try:
            effect = _Inventor(chance, seed, craft or chance.choice(CRAFTS)).effect()
            vet(bundled_rulebook(), effect)
            if effect.clauses:
                return effect
        except (ValueError, Refusal):
            continue


class _Inventor:
    def __init__(self, chance, seed, craft):
        self.chance, self.rules = chance, bundled_rulebook()
        self.outline = self._outline(seed, craft)
        self.ids = {key: list(ids) for key, ids in known_ids(self.rules, self.outline).items()} | {
            "kind": ["goblin", "giant_rat", "undead", "human", "flying", "glowing", *self.outline.species],
            "tag": ["glowing", *self.rules.projects.tags],
            "status": list(self.outline.statuses),
            "counter": [*self.outline.counters, *["stock"] * bool(self.outline.item)],
            "result": ["x"],
            "word": ["dawn", "dusk"],
        }

    def _outline(self, seed, craft):
        """All but the clauses."""
        maybe, pick = self._maybe, self.chance.choice
        traits = list(self.rules.traits)

        def gifts(word):
            return {
                "name": names(word),
                "tags": maybe([pick(["glowing", *self.rules.projects.tags])], 0.25) or (),
                "deals": maybe(pick(self.rules.battle.damage_types), 0.1),
                **{gift: maybe([pick(traits)], 0.1) or () for gift in ("traits", "loses", "immune_to")},
            }

        role = pick(["minion", "made", "object"])
        beast = Species(name=names("beast"), role=role, hp=pick([1, 8]), armor=10, cost=pick([1, 4]))
        species = maybe({"beast": beast}, 0.3) or {}
        item = Item(
            at_once=pick([0, 1]),
            made=pick([1, {"roll": 6}]),
            every=pick([1, 2]),
            most=pick([1, 3]),
            weapon=maybe("sword", 0.2),
            engine="beast" if species and role == "object" else None,
        )
        holders = [
            "army",
            "enemies",
            "everyone",
            {"weapon": "sword"},
            {"species": "goblin"},
            {"lord": "mage"},
        ]
        return Effect(
            **gifts(seed),
            kind=craft,
            holder=None if craft == "trait" else maybe(pick([*holders, {"creature": 1}]), 0.4),
            temperament=maybe("burn", 0.05),
            statuses={
                word: Status(
                    **gifts(word),
                    lasts=pick(["battle", "day", "while_source_stands", 1, 2]),
                    stacks=pick([False, True]),
                    hp=maybe(3, 0.1),
                )
                for word in ["marked", "shaken"][: self.chance.randint(0, 2)]
            },
            counters={
                word: self._model(Counter, None, 0)
                for word in ["souls", "debts"][: self.chance.randint(0, 2)]
            },
            species=species,
            item=item if item.engine else maybe(item, 0.2),
        )

    def effect(self):
        statuses = {
            word: status.model_copy(update={"clauses": self._clauses(self.chance.randint(0, 2), word)})
            for word, status in self.outline.statuses.items()
        }
        self.outline = self.outline.model_copy(update={"statuses": statuses})
        return Effect(**dict(self.outline) | {"clauses": self._clauses(self.chance.randint(1, 4), None)})

    def _clauses(self, count, status):
        clauses, outline = [], self.outline
        for _ in range(count):
            if clause := self._first(lambda: self._clause(status)):
                clauses.append(clause)
                # Later clauses may now schedule its event, or ask about its setting.
                self.outline = self.outline.model_copy(update={"clauses": tuple(clauses)})
        self.outline = outline
        return tuple(clauses)

    def _clause(self, status):
        maybe, when = self._maybe, self.chance.choice(list(MOMENTS))
        holder = None
        if not status and self.outline.kind != "trait" and self.chance.random() < 0.3:
            holder = self.chance.choice(["army", "everyone", self._node(Particular, None, 0)])
        held = "bearers" if status else self.outline.holder_of(Clause(when=when, holder=holder))
        scope = Scope("", self.outline, frozenset(), when, held, status)
        deeds = scope.offers("deeds")
        to = maybe(deeds or when == "aiming", 0.5) and self._checked(Selector, scope, 1)
        clause = Clause(
            when=when,
            holder=holder,
            may=(maybe(not scope.offers("camp"), 0.15) and self._model(May, scope, 1)) or None,
            to=to or None,
            do=self._nodes(Step, scope.with_chosen() if to else scope.branch(), 0),
            limit=(maybe(deeds, 0.25) and self._model(Limit, scope, 2)) or None,
            cost=(maybe(deeds, 0.2) and self._nodes(Cost, scope, 1)) or (),
            **{
                "if": (maybe(True, 0.6 if scope.offers("cue") else 0.3) and self._nodes(Condition, scope, 0))
                or ()
            },
        )
        clause.compile(replace(scope, results=set()), "")
        check_clause(clause, is_the_armys=not status and held not in ("enemies", "everyone"))
        return clause

    def _maybe(self, value, share):
        return value if self.chance.random() < share else None

    def _first(self, attempt):
        for _ in range(_TRIES):
            try:
                return attempt()
            except (ValueError, IndexError):
                continue
        return None

    def _nodes(self, family, scope, depth):
        scope, nodes = scope.branch(), []
        for _ in range(self.chance.choice([1, 1, 2, 3] if family is Step and not depth else [1, 1, 1, 2])):
            if node := self._node(family, scope, depth):
                node.compile(scope)  # so that later steps know what it has remembered
                nodes.append(node)
        return tuple(nodes)

    def _node(self, family, scope, depth):
        entries = list(family.entries.values())
        if family is Step and MOMENTS[scope.trigger].stats:
            entries = [family.entries[word] for word in ["modify"] * 6 + ["if", "table", "discount", "note"]]
        elif family is Step and scope.offers("aim"):
            entries = [family.entries["target"]]
        elif family is Step:
            entries += [family.entries[word] for word in ("apply", "apply", "harm", "gain", "remember")]
            entries += [family.entries["share"]] * 20 * scope.offers("share")
        elif family is Condition and scope.offers("cue"):
            entries += [family.entries["cue"]] * 8
        return self._first(lambda: self._checked(self.chance.choice(entries), scope, depth))

    def _checked(self, model, scope, depth):
        part = self._model(model, scope, depth)
        if scope:
            part.compile(scope.branch())
        if isinstance(part, Step):
            check_clause(Clause(when=scope.trigger, do=[part]), is_the_armys=False)
        return part

    def _model(self, model, scope, depth):
        fields, data = model.model_fields, {}
        amounts = [
            name for name, it in fields.items() if it.default is None and "Quantity" in str(it.annotation)
        ]
        the_one = self.chance.choice(amounts) if model.__name__ in _ONE_OF else None
        for name, field in fields.items():
            if name != the_one and ((the_one and name in amounts) or self._leaves_out(name, field)):
                continue
            inner = scope.with_chosen() if name == "where" or (name == "do" and "each" in fields) else scope
            data[field.alias or name] = self._value(
                field.annotation, vocabularies(model).get(name), inner, depth
            )
        if "modify" in data:
            data["modify"] = self.chance.choice(MOMENTS[scope.trigger].stats)
        return model(**data)

    def _leaves_out(self, name, field):
        return not field.is_required() and self.chance.random() < (0.2 if name in ("then", "do") else 0.6)

    def _value(self, kind, vocabulary, scope, depth):
        origin, inside, pick = get_origin(kind), get_args(kind), self.chance.choice
        if origin is Annotated:
            return self._value(inside[0], vocabulary, scope, depth)
        if origin in (Union, UnionType):
            options = [each for each in inside if each is not NoneType]
            simple = int in options and (depth > 2 or self.chance.random() < 0.6)
            return self._value(int if simple else pick(options), vocabulary, scope, depth)
        if origin is Literal:
            return pick(inside)
        if origin is dict:
            return {"ru": "решит мастер", "en": "the master will rule"}
        if origin is tuple:
            item = get_args(inside[0])[0] if get_origin(inside[0]) is Annotated else inside[0]
            if item in (Step, Condition):
                return self._nodes(item, scope, depth + 1) if depth < 2 else ()
            return tuple(self._value(item, vocabulary, scope, depth + 1) for _ in range(pick([1, 2, 2])))
        if kind is str:
            return pick(self.ids[vocabulary or "word"])
        if kind in (int, bool):
            return pick([1, 1, 2, 2, 3, 6, 0, -1, -2, 30] if kind is int else [True, False])
        if issubclass(kind, Enum):
            return pick(list(kind))
        if Node in kind.__bases__:
            return self._node(kind, scope, depth + 1) if depth < 3 or kind is Quantity else None
        return self._model(kind, scope, depth + 1)
