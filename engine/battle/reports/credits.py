"""Totals of what each effect did in a battle, by side, for the battle's story."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from engine.battle import log as entries
from engine.battle.log import Entry
from engine.battle.reports.story_data import MOST_CREDITS, MOST_STATUSES, Credit, Feat, Figure
from engine.battle.setup.muster import SIDES, Side
from engine.effects.modifiers import modified
from engine.rulebook import Rulebook

WORTH: dict[Feat, int] = {
    "kills": 3,
    "raised": 6,
    "summoned": 3,
    "damage": 1,
    "prevented": 1,
    "healed": 1,
    "hits": 3,
    "misses": 3,
    "stalled": 2,
    "dice": 1,
    "cursed": 1,
    "moved": 2,
    "unseated": 2,
    "urged": 2,
    "first": 1,
    "slowed": 1,
    "shared": 1,
}
"""Roughly in hit points, so that unlike effects can be ranked."""


def in_totals(log: Sequence[Entry]) -> Iterator[Entry]:
    """The entries that count once each: those kept past the log's ceiling are in its totals already."""
    full = True
    for entry in log:
        full = full and entry.kind != "abridged"
        if full or entry.kind == "abridged":
            yield entry


class Deeds:
    """Tally that credits each effect with what it did, and each modifier with the difference that it made."""

    def __init__(self, rulebook: Rulebook, figures: Mapping[str, Figure], log: Sequence[Entry]) -> None:
        self._rulebook, self._figures = rulebook, figures
        self._feats: defaultdict[tuple[str, Side], Counter[str]] = defaultdict(Counter)
        self._statuses: defaultdict[tuple[str, Side], Counter[str]] = defaultdict(Counter)
        self._users: defaultdict[str, set[Side]] = defaultdict(set)
        for project in self._rulebook.in_force:
            self._users[project].add("dungeon")
        self._laid_by: dict[tuple[str, str], Side] = {}
        self._fired_for: dict[str, Side] = {}
        """The side whose fighter last set off each effect. A project's is always the Dungeon."""
        self._damage_roll: entries.DamageRoll | None = None
        for entry in in_totals(log):
            self.enter(entry)

    def take_totals(self) -> tuple[entries.Totals, ...]:
        """What has been entered since they were last taken."""
        used = [(effect, side) for effect, sides in self._users.items() for side in sorted(sides)]
        return tuple(
            entries.Totals(
                effect=effect,
                side=side,
                used=(effect, side) in used,
                feats=self._feats.pop((effect, side), {}),
                statuses=self._statuses.pop((effect, side), {}),
            )
            for effect, side in dict.fromkeys([*self._feats, *self._statuses, *used])
        )

    def credits(self) -> tuple[Credit, ...]:
        def worth(key: tuple[str, Side]) -> int:
            feats = sum(each * self._feats[key][feat] for feat, each in WORTH.items())
            return feats + self._statuses[key].total()

        # A drawback, such as a berserker's open guard, helps the other side but is not that side's effect.
        earned = [
            (effect, side)
            for effect, side in {**self._feats, **self._statuses}
            if side in self._users.get(effect, SIDES) and worth((effect, side))
        ]
        return tuple(
            Credit(
                effect=effect,
                side=side,
                feats={feat: count for feat in WORTH if (count := self._feats[effect, side][feat])},
                statuses=dict(self._statuses[effect, side].most_common(MOST_STATUSES)),
            )
            for effect, side in sorted(earned, key=worth, reverse=True)[:MOST_CREDITS]
        )

    def _side(self, id: str) -> Side:
        return self._figures[id].side

    def _credit(self, effect: str, fighter: str, feat: Feat, count: int = 1) -> None:
        self._feats[effect, self._side(fighter)][feat] += count

    def _credit_user(self, effect: str, feat: Feat, count: int = 1) -> None:
        side = "dungeon" if effect in self._rulebook.in_force else self._fired_for.get(effect, "dungeon")
        self._feats[effect, side][feat] += count

    def _add(self, totals: entries.Totals) -> None:
        key = totals.effect, totals.side
        if totals.used:
            self._users[totals.effect].add(totals.side)
        if totals.feats:
            self._feats[key].update(totals.feats)
        if totals.statuses:
            self._statuses[key].update(totals.statuses)

    def enter(self, entry: Entry) -> None:
        match entry:
            case entries.Abridged():
                for totals in entry.deeds:
                    self._add(totals)
            case entries.Fired():
                self._users[entry.effect].add(self._side(entry.who))
                self._fired_for[entry.effect] = self._side(entry.who)
            case entries.Moved(effect=str(effect), how="swap" | "drag" | "reserve"):
                self._credit_user(effect, "moved")
            case entries.Dismounted():
                self._credit_user(entry.effect, "unseated")
            case entries.Urged():
                self._credit_user(entry.effect, "urged")
            case entries.Outpaced():
                self._fired_for[entry.effect] = entry.side
                self._credit_user(entry.effect, "first" if entry.earlier else "slowed", entry.count)
            case entries.Shared():
                self._credit(entry.effect, entry.who, "shared", entry.amount)
            case entries.DicePassed():
                self._credit(entry.effect, entry.target, "dice", entry.amount)
            case entries.Summoned():
                self._credit(entry.effect, entry.who, "summoned")
            case entries.Parried():
                self._credit(entry.effect, entry.who, "misses")
            case entries.DiceGiven() if entry.amount < 0:
                self._credit(entry.effect, entry.by, "cursed", -entry.amount)
            case entries.DiceGiven():
                self._credit(entry.effect, entry.who, "dice", entry.amount)
            case entries.HitRoll():
                self._weigh_hit(entry)
            case entries.DamageRoll():
                self._damage_roll = entry
            case entries.Harmed(effect=None) if self._damage_roll:
                # Not before now, since an effect may have taken the damage's place.
                self._weigh_damage(self._damage_roll)
                self._damage_roll = None
            case entries.Harmed(effect=str(effect)) if self._side(entry.by) != self._side(entry.who):
                self._credit(effect, entry.by, "damage", entry.amount)
            case entries.Fell(effect=str(effect)) if self._side(entry.by) != self._side(entry.who):
                self._credit(effect, entry.by, "kills")
            case entries.Healed():
                self._credit(entry.effect, entry.who, "healed", entry.amount)
            case entries.Rose():
                self._credit(entry.effect, entry.who, "raised")
            case entries.DieSpent(effect=str(effect)):
                self._credit(effect, entry.who, "dice")
            case entries.StatusGained():
                self._laid_by[entry.who, entry.effect] = side = self._side(entry.by)
                # That a horse carries its rider is no news.
                if side != self._side(entry.who) or entry.effect not in self._rulebook.traits:
                    self._statuses[entry.effect, side][entry.status] += 1
            case (
                entries.Waited(effect=str(effect))
                | entries.Moved(effect=str(effect), how=None)
                | entries.SnareStruck(effect=effect)
            ):
                own = self._side(entry.who)
                if (side := self._laid_by.get((entry.who, effect), own)) != own:
                    self._feats[effect, side]["stalled"] += 1

    def _weigh_hit(self, roll: entries.HitRoll) -> None:
        for effect in dict.fromkeys(each.effect for each in roll.modifiers):
            others = [each for each in roll.modifiers if each.effect != effect]
            own = [each for each in roll.modifiers if each.effect == effect and each.stat == "armor"]
            if all(each.operation == "add" for each in own):
                overruled = any(each.stat == "armor" and each.operation == "set" for each in others)
                armor = roll.armor - (0 if overruled else sum(each.value for each in own))
            else:
                species = self._rulebook.creatures[self._figures[roll.target].species]
                armor = modified(species.armor, "armor", others)
            bonus = modified(0, "hit", others, self._rulebook.battle.bonus_cap)
            if (roll.roll.natural + bonus >= armor) != roll.hit:
                self._credit(effect, roll.who if roll.hit else roll.target, "hits" if roll.hit else "misses")

    def _weigh_damage(self, roll: entries.DamageRoll) -> None:
        for effect in dict.fromkeys(each.effect for each in roll.modifiers):
            others = [each for each in roll.modifiers if each.effect != effect]
            without = max(0, modified(roll.roll.natural, "damage", others, self._rulebook.battle.bonus_cap))
            if roll.damage > without:
                self._credit(effect, roll.who, "damage", roll.damage - without)
            elif roll.damage < without:
                self._credit(effect, roll.target, "prevented", without - roll.damage)
