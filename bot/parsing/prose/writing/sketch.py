"""The partly built effect, as plain data."""

from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from bot.parsing.prose.matching.meanings import merged
from bot.parsing.prose.sense.parts import Data, Who, entries
from bot.parsing.prose.writing.cast import Cast, Setting, tests
from content.language.phrasebook import phrasebook
from engine.effects.effect import Effect
from engine.effects.triggers import MOMENTS
from engine.effects.validation import read_effect, vet

_DECLARED = ("holder", "item", "species")
_LONGEST_ID = 24


@dataclass
class Sketch:
    """The effect under construction: what one passage adds, in `data`, to what those before it made."""

    setting: Setting
    language: str
    name: str | None
    first_words: str
    """They stand in for a name."""
    before: Data = field(default_factory=dict)
    data: Data = field(default_factory=dict)

    @property
    def whole(self) -> Data:
        whole: Data = merged(self.before, self.data)
        return whole

    def add(self, **more: Any) -> None:
        self.data = merged(self.data, more)

    def note_holder(self, holder: Any, who: Who) -> None:
        """The first weapon, species or Lord named holds the effect. An item goes to those whom it suits."""
        if isinstance(holder, dict) and not self.whole:
            self.add(holder=holder)
            self.setting = replace(self.setting, own=holder, is_weapon="weapon" in holder, is_for_all=False)
        if holder == "carriers" and (who.kinds or who.weapons) and "fits" not in self.whole["item"]:
            fits = tests(Who(kinds=who.kinds, weapons=who.weapons))
            self.add(item={"fits": Cast(self.setting, who, holder).bind(fits, "self")})

    def add_status(self, status: Data, id: str | None = None, *, cured: bool = False) -> str:
        """Returns its id. One that the phrasebook does not name is called after the proposal."""
        own = {self.language: {"one": self.name}} if self.name else phrasebook().unnamed_status
        names, stem = status.get("name", own), id or coined(self.name or "mark")
        taken = self.whole.get("statuses", {})
        mark = next(it for it in ("" if n == 1 else str(n) for n in count(1)) if stem + it not in taken)
        longest = self.setting.rules.projects.longest_name - len(mark) - 1
        name = {language: {"one": f"{it['one'][:longest]} {mark}".strip()} for language, it in names.items()}
        cure = [{"when": "healed", "do": [{"remove": stem + mark}]}] if cured else []
        self.add(statuses={stem + mark: status | {"name": name, "clauses": status["clauses"] + cure}})
        return stem + mark

    def own_effect(self) -> Effect:
        """This passage alone, which is quicker to check than the whole."""
        whole = self.whole
        return self._effect(self.data | {key: whole[key] for key in _DECLARED if key in whole})

    def bare_effect(self) -> Effect:
        own = self.setting.own
        return self._effect({"holder": own} if isinstance(own, dict) else {})

    def whole_effect(self) -> Effect:
        return self._effect(self.whole)

    def _effect(self, data: Data) -> Effect:
        """With the counters and labels that its clauses name."""
        kind, book, said = self.setting.kind, phrasebook(), list(entries(data))
        tallied = {value for key, value in said if key in ("counter", "count", "spend")}
        counters = {name: tally for name, tally in book.counters.items() if name in tallied}
        labelled = {*counters, *(value for key, value in said if key in ("cue", "result"))}
        clauses = [
            *(clause for tally in counters.values() for clause in tally.clauses),
            *data.get("clauses", ()),
        ]
        effect = read_effect(
            data
            | {
                "name": {self.language: {"one": self.name or self.first_words}},
                "kind": kind,
                "clauses": [_without_usual_holder(clause, data, kind) for clause in clauses],
                "counters": {name: tally.counter for name, tally in counters.items()},
                "labels": {name: label for name, label in book.labels.items() if name in labelled},
            }
        )
        vet(self.setting.rules, effect)
        return effect


def coined(name: str) -> str:
    words = "".join(char if char.isalnum() else " " for char in name.lower()).split()
    return "_".join(words)[:_LONGEST_ID].strip("_") or "mark"


def usual_holder(data: Data, kind: str) -> Any:
    """As `Effect.held_by` will have it."""
    if "holder" in data:
        return data["holder"]
    if kind in ("trait", "doctrine"):
        return "bearers" if kind == "trait" else "followers"
    if "item" in data and "engine" not in data["item"]:
        return "carriers"
    return {"species": next(iter(data["species"]))} if "species" in data else "army"


def _without_usual_holder(clause: Data, data: Data, kind: str) -> Data:
    usual = "dungeon" if kind != "trait" and MOMENTS[clause["when"]].public else usual_holder(data, kind)
    return clause | {"holder": None} if clause.get("holder") == usual else clause
