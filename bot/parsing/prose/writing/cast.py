"""Resolves a clause's participants: its holder, the roles, and the targets to be selected."""

from dataclasses import dataclass
from typing import Any

from bot.parsing.prose.sense.parts import Data, Proviso, Unclear, Who, mentions
from engine.campaign.projects.state import SEAT_OF
from engine.effects.effect import Craft
from engine.rulebook import Rulebook

OWN = Who(ref="own")

_NOBODY_TO_COUNT = ("it", "that", "target", "attacker", "thing")
_MIRRORED = {"allies": "enemies", "all_allies": "all_enemies"}
_MIRRORED |= {theirs: ours for ours, theirs in _MIRRORED.items()}


@dataclass(frozen=True)
class Setting:
    """What is known of the whole proposal: its craft, its rules and its default holder."""

    rules: Rulebook
    kind: Craft
    own: Any
    """The holder that the proposal means when it names nobody. None if there is no telling."""
    is_weapon: bool = False
    """Whether it is about a weapon, so that "the target" is whoever that hits."""
    is_for_all: bool = False
    """Whether a bare "+1 armour" is the whole army's."""
    is_used_up: bool = False
    """Whether it is about an item that serves once, and so gives nothing for good."""

    def side(self, who: Who) -> str | None:
        """Knights are the enemy's and goblins are ours, unless the words say otherwise."""
        if who.side or not who.kinds:
            return who.side or ("ours" if who.ref in ("own", "ally", "lord", "me", "we") else None)
        bearers = [it for id, it in self.rules.creatures.items() if {id, *it.tags}.intersection(who.kinds)]
        if bearers and all(it.role == "enemy" for it in bearers):
            return "theirs"
        return "ours" if all(kind in self.rules.creatures for kind in who.kinds) else None

    def is_plainly_sided(self, who: Who) -> bool:
        """Harm to "the undead" or to "everyone" is not taken to mean our own."""
        return bool(who.side or who.ref) or self.side(who) == "theirs"

    def is_of_either_side(self, who: Who) -> bool:
        """Whether they are of a sort that both sides may have: "archers", "the wounded"."""
        sorts = [it for it in who.where if not mentions(it, "rank")]
        return not (self.side(who) or who.among or who.beside) and bool(who.kinds or who.weapons or sorts)

    def holder(self, who: Who) -> tuple[Any, list[Data]]:
        """Who holds a clause that is about these, and what else each must be."""
        if who.is_picked or who.among or who.beside or who.ref in ("target", "attacker"):
            raise Unclear("when")
        side = self.side(who)
        if any((self.side(it) == "theirs") != (side == "theirs") for it in who.besides):
            raise Unclear("whom")
        if len({self.side(Who(kinds=[it])) == "theirs" for it in who.kinds}) > 1 and not who.side:
            raise Unclear("whom")
        if side in ("theirs", "both"):
            return "enemies" if side == "theirs" else "everyone", tests(who)
        if self.kind == "trait":
            return "bearers", tests(who.model_copy(update={"ref": "own"}))
        if who.seat or (who.ref == "me" and self.kind in SEAT_OF and self.kind != "doctrine"):
            seat = who.seat or SEAT_OF[self.kind].value
            return {"lord": seat}, tests(who.model_copy(update={"seat": None, "ref": "own"}))
        if self.kind == "doctrine" and who.ref != "ally":
            return "followers", tests(who)
        if self.own == "carriers" and who.ref in ("own", "thing", None) and not who.each:
            return self.own, tests(who)
        if len(who.weapons) == 1:
            return {"weapon": who.weapons[0]}, tests(who.model_copy(update={"weapons": []}))
        if who.ref in ("own", "thing") and not who.weapons and self.own:
            return self.own, tests(who)
        if len(who.kinds) == 1:
            return {"species": who.kinds[0]}, tests(who.model_copy(update={"kinds": []}))
        if who == OWN or who.ref == "thing":
            raise Unclear("whom")
        return "army", tests(who)

    def is_lord(self, who: Who) -> bool:
        """Whether a trait's words mean its bearer."""
        bare = not (who.kinds or who.each or who.number == "many" or who.side == "theirs")
        return (who.ref in ("lord", "me", "own", "thing") and bare) or (bool(who.weapons) and not who.ref)


def tests(who: Who) -> list[Data]:
    """What `IT` must be, apart from its side."""
    if who.seat or who.others:
        raise Unclear("whom")  # No condition tells one Lord from another.
    found: list[Data] = [{"is": "lord", "who": "IT"}] if who.ref in ("lord", "me") else []
    for keyword, ids in (("tagged", who.kinds), ("wields", who.weapons)):
        options = [{keyword: id, "who": "IT"} for id in dict.fromkeys(ids)]
        found += [{"any_of": options}] if len(options) > 1 else options
    return found + who.where + [negation(tests(it)) for it in who.besides]


def description(who: Who) -> list[Data]:
    """For words that may only say what sort of creature it is."""
    if who.is_picked or who.among or who.beside or who.ref not in (None, "target", "attacker", "lord"):
        raise Unclear
    return tests(who)


def together(conditions: list[Data]) -> Data:
    if not conditions:
        raise Unclear
    return conditions[0] if len(conditions) == 1 else {"all_of": conditions}


def negation(conditions: list[Data]) -> Data:
    only = together(conditions)
    opposite: Data = only.get("not") or {"not": only}
    return opposite


def distinct(entries: list[Data]) -> list[Data]:
    return [entry for place, entry in enumerate(entries) if entry not in entries[:place]]


def possible(conditions: list[Data]) -> list[Data]:
    """Each once. One who must be in two ranks at once was surely meant to be two."""
    exact = [it["value"] for it in distinct(conditions) if "equals" in it]
    if len(distinct(exact)) < len(exact):
        raise Unclear
    return distinct(conditions)


@dataclass
class Cast:
    """Maps a statement's noun phrases to one clause's roles and selector."""

    setting: Setting
    actor: Who
    holder: Any
    """As the language has it, or `aura` within a status that a Lord's trait has laid."""
    opponent: str | None = None
    """The role at the other end of the blow, if there is one."""
    chosen: Who | None = None
    mirrored: bool = False
    """The clause is held by enemies, to whom the author's allies are enemies."""

    def role(self, who: Who | None) -> str | None:
        if who is None or who == self.actor:
            return None if self.holder == "dungeon" else "self"
        if who == self.chosen:
            return "chosen"
        if who.is_opponent or (who.is_single and self.setting.side(who) == "theirs"):
            return self._opponent(who)
        if self.holder in ("bearers", "aura") and self.setting.is_lord(who) and not who.where:
            return "self" if self.holder == "bearers" else "source"
        is_holder = who.ref in ("own", "thing") and who.is_single and not tests(who)
        ours = self.actor.ref != "ally" and not self.mirrored and self.holder != "dungeon"
        return "self" if is_holder and ours else None

    def _opponent(self, who: Who) -> str | None:
        if who.beside or (who.ref == "attacker" and self.opponent != "attacker"):
            raise Unclear
        if self.chosen and who.ref == "target" and (self.chosen.side == "theirs" or not self.opponent):
            return "chosen"
        # The enemies' own opponents are ours.
        if who.ref is None and self.mirrored:
            return None
        return self.opponent

    def group(self, who: Who) -> tuple[str, list[Data]]:
        """Where to look for them, and what each `chosen` must be."""
        if who.among == "fallen" and not self.setting.side(who):
            raise Unclear("whom")  # "the slain" may be either side's
        side = "theirs" if who.is_opponent else self.setting.side(who) or "ours"
        among = {"ours": "allies", "theirs": "enemies", "both": "everyone"}[side]
        if who.among == "fallen":
            among = f"all_{among}"
        elif who.among or who.beside:
            among = who.among or ("own_rank" if side == "ours" and not self.mirrored else "nowhere")
        where = self.bind(tests(who), "chosen")
        follows = self.setting.kind == "doctrine" and who.ref != "ally" and side == "ours"
        if (who.ref == "own" and self.setting.own not in (None, "army", "bearers")) or (follows and who.each):
            where.append({"holds": "chosen"})
        if who.ref == "ally" and self.holder != "dungeon" and not self.mirrored and who.among != "fallen":
            where.append({"not": {"is": "holder", "who": "chosen"}})
        return _MIRRORED.get(among, among) if self.mirrored else among, where

    def selector(self, who: Who, order: str | None) -> Data:
        # "Зомби" may be one or all, and so may "a fighter" who is not the one that the trigger names.
        if (who.number == "either" and not (who.each or who.is_picked)) or (
            who.ref == "own" and who.is_single
        ):
            raise Unclear
        among, where = self.group(who)
        count = who.count
        if count is None and not who.each and ((who.number != "many" and who.order) or who.number == "one"):
            count = 1
        if count is None and who.order:
            raise Unclear
        if count is not None and not (who.order or order):
            raise Unclear("whom")  # they may be picked, random or the nearest
        picking = {} if count is None else {"order": who.order or order, "count": count}
        return {"among": among, "where": where} | picking

    def bind(self, data: Any, role: str | None) -> Any:
        """With `IT` as that role, and the phrasebook's own keywords spelled out."""
        if isinstance(data, list):
            bound = [self.bind(each, role) for each in data]
            return [item for each in bound for item in (each if isinstance(each, list) else [each])]
        if not isinstance(data, dict):
            if (data == "IT" and role is None) or (data == "OPPONENT" and self.opponent is None):
                raise Unclear
            return role if data == "IT" else self.opponent if data == "OPPONENT" else data
        if "census" in data:
            if (counted := Who.model_validate(data["census"])).is_picked or counted.ref in _NOBODY_TO_COUNT:
                raise Unclear
            if self.setting.is_of_either_side(counted):
                raise Unclear("whom")
            among, where = self.group(counted)
            return {"number": among, "where": distinct(where)}
        if "offer" in data:
            return self._offering(Who.model_validate(data["offer"]))
        if "none_of" in data:
            return self.bind(negation(data["none_of"]), role)
        if "unlike" in data:
            return self.bind(negation(description(Who.model_validate(data["unlike"]))), role)
        if "like_any" in data:
            sorts = [description(Who.model_validate(it)) for it in data["like_any"]]
            return self.bind({"any_of": [together(sort) for sort in sorts]}, role)
        if "as_it" in data:
            return self.bind(tests(Who.model_validate(data["as_it"]))[0], role)
        if "as_attacker" in data:
            if (source := Who.model_validate(data["as_attacker"])).weapons and source.where:
                raise Unclear  # "from arrows in the first rank"
            return self.bind(description(source), "attacker")
        return {key: self.bind(value, role) for key, value in data.items()}

    def _offering(self, who: Who) -> Data:
        if len(who.kinds) > 1 or who.order or who.each or who.ref or who.beside or who.among == "fallen":
            raise Unclear
        where, captive = tests(who), {"is": "prisoner", "who": "IT"}
        if who.among == "prisoners" or who.side:
            where.append({"not": captive} if who.side == "ours" else captive)
        or_more = who.count is None and who.number == "many"
        return {
            "victims": 1 if who.count is None else who.count,
            "where": self.bind(where, "chosen"),
            "or_more": or_more,
        }

    def conditions(self, provisos: list[Proviso], subject: str | None = "self") -> list[Data]:
        found: list[Data] = []
        for proviso in provisos:
            found += self.bind(proviso.given, subject)
            about = proviso.about
            if about and about.is_picked and about != self.chosen:
                raise Unclear
            role = self.role(about) if about else subject
            if about and role is None and about.ref == "lord" and proviso.test:
                there = about.model_copy(update={"where": about.where + proviso.test})
                found.append({"value": self.bind({"census": there.model_dump()}, None), "at_least": 1})
            elif not proviso.test and about and role != "self":
                raise Unclear
            elif proviso.test:
                named = (
                    tests(about) if about and role not in ("self", "source") and about != self.chosen else []
                )
                found += self.bind(named + proviso.test, role)
        return found
