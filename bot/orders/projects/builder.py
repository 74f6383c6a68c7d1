"""Reader for the button-driven builder of a simple clause or a creature. Buttons carry all answers so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.orders.projects.drafting import changed
from content.language.builder import Answer, questions
from engine.campaign.projects.crafts.pricing import price_of
from engine.campaign.projects.proposing import SEAT_OF
from engine.effects.effect import Effect
from engine.effects.validation import vet
from engine.refusal import Refusal
from engine.rulebook import Rulebook
from engine.species import Species

FIRST_QUESTION = {"build": "when", "breed": "body"}
"""Of each of the editor's tools that ask questions."""
_HOLDER, _OWN_SPECIES = "who", "brood"


@dataclass(frozen=True)
class Build:
    """The builder's state: the answers so far, the questions still to ask, and what they have made."""

    rules: Rulebook
    base: Effect
    given: tuple[tuple[str, str], ...] = ()
    """The questions so far, with their answers."""
    waiting: tuple[str, ...] = (FIRST_QUESTION["build"],)
    clause: dict[str, Any] = field(default_factory=dict)
    values: dict[str, Any] = field(default_factory=dict)
    species: dict[str, Any] = field(default_factory=dict)

    def after(self, name: str) -> "Build":
        question, *later = self.waiting
        answer: Answer = questions()[question][name]
        has_holder = self.base.holder or self.base.held_by != "army"
        waiting = tuple(each for each in (*answer.ask, *later) if each != _HOLDER or not has_holder)
        clause = self.clause | {
            key: self.clause.get(key, []) + part if isinstance(part, list) else part
            for key, part in answer.clause.items()
        }
        given = (*self.given, (question, name))
        values, species = self.values | answer.let, self.species | answer.species
        return Build(self.rules, self.base, given, waiting, clause, values, species)

    def answers(self) -> list[str]:
        """Those to the next question that can still lead to a valid clause."""
        earlier = {name for _, name in self.given}
        return [
            name
            for name, answer in questions()[self.waiting[0]].items()
            if earlier.isdisjoint(answer.not_after) and self.after(name)._can_end()
        ]

    def _can_end(self) -> bool:
        if self.waiting:
            answers = questions()[self.waiting[0]]
            # Where no answer leads on to questions of its own, the first is the plainest, and will do.
            tried = list(answers)[: None if any(each.ask for each in answers.values()) else 1]
            return any(self.after(name)._can_end() for name in tried)
        try:
            self.effect(alone=True)
        except Refusal:
            return False
        return True

    def effect(self, *, alone: bool = False) -> Effect:
        """The base with the new clause. Trying it `alone` is quicker, and no full project rules it out."""
        if self.species:
            effect = changed(self.base, species=self.base.species | {_OWN_SPECIES: self._priced()})
        else:
            clause = _filled(self.clause, self.values | {"seat": SEAT_OF.get(self.base.kind)})
            effect = changed(self.base, clauses=(*(() if alone else self.base.clauses), clause))
        if not alone:
            vet(self.rules, effect)
        return effect

    def _priced(self) -> Species:
        species = Species.model_validate({"name": self.base.name} | self.species)
        return species.model_copy(update={"cost": price_of(self.rules, species).usual})


def _filled(part: Any, values: dict[str, Any]) -> Any:
    match part:
        case dict():
            return {key: _filled(inner, values) for key, inner in part.items()}
        case list():
            return [_filled(inner, values) for inner in part]
        case str() if part.startswith("$"):
            return values.get(part[1:], part)
    return part


def follow(rules: Rulebook, base: Effect, tool: str, answers: Sequence[str]) -> Build:
    """As far as the answers make sense."""
    build = Build(rules, base, waiting=(FIRST_QUESTION[tool],))
    for name in answers:
        if not build.waiting or name not in questions()[build.waiting[0]]:
            break
        build = build.after(name)
    return build
