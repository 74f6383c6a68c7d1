"""Translates one deed into the steps of a triggered clause."""

from dataclasses import replace
from typing import Any, NamedTuple

from bot.parsing.prose.matching.meanings import merged
from bot.parsing.prose.sense.parts import Data, Deed, Term, Unclear, Who
from bot.parsing.prose.writing import blocks, harms, standing
from bot.parsing.prose.writing.cast import OWN, Cast, description, negation, tests
from bot.parsing.prose.writing.moments import ABILITIES
from bot.parsing.prose.writing.sketch import Sketch
from content.language.phrasebook import phrasebook
from engine.effects.triggers import MOMENTS, Trigger


class Done(NamedTuple):
    """A translated deed: its steps, and the conditions that guard them."""

    guards: list[Data]
    steps: list[Data]
    role: str | None = None
    usually: tuple[Data, ...] = ()


class Doing:
    """Translator of deeds into steps, for one clause."""

    def __init__(self, sketch: Sketch, cast: Cast, at: Trigger) -> None:
        self.sketch, self.cast, self.at = sketch, cast, at
        self.at_home = "camp" in MOMENTS[at].offers

    def done(self, deed: Deed) -> Done:
        cast, who = self.cast, deed.recipient
        if (deed.to or who is None) and deed.who and not self._is_agent(deed.who):
            raise Unclear
        if deed.is_nobodys:
            return Done(cast.bind(deed.needs, cast.role(None)), self._for_nobody(deed))
        role = cast.role(who)
        # In "harms all enemies in melee" or "gets +1 in the first rank", the tail may be the deed's own.
        if any(it.is_loose for it in deed.tail) and (role != "self" or deed.is_lasting):
            raise Unclear
        if deed.changes and any(it.scale == "round" for it in deed.tail):
            raise Unclear
        is_anybodys = who and (role is None or not (cast.setting.side(who) or who.weapons))
        if deed.hostile and who and is_anybodys and not cast.setting.is_plainly_sided(who):
            raise Unclear("whom")
        if self.at == "death" and role == "self":
            raise Unclear
        spared = [negation(description(deed.spares))] if deed.spares else []
        steps, usually = self._steps(deed), list(deed.usually)
        if "apply" in steps[0] and not deed.stacks:
            usually.append({"not": {"bears": steps[0]["apply"], "who": "IT"}})
        if deed.leaps and (role != "chosen" or cast.mirrored):
            raise Unclear
        if role:
            named = tests(who) if who and role not in ("self", "source") and who != cast.chosen else []
            guards = cast.bind(named + spared + deed.needs, role)
            return Done(guards, cast.bind(steps, role), role, tuple(cast.bind(usually, role)))
        if who is None or (who.is_opponent and who.side != "theirs"):
            raise Unclear("whom")
        selector = cast.selector(who, order_for(deed, self.at))
        selector["where"] += cast.bind(deed.needs, "chosen")
        once, steps = (
            harms.rolled_once(steps) if selector.get("count") != 1 and not deed.apiece else ([], steps)
        )
        if spared and "count" in selector and self.at not in ABILITIES:
            steps = [{"if": spared, "then": steps}]
        else:
            selector["where"] += cast.bind(spared, "chosen")
        return Done([], [*once, {"each": selector, "do": cast.bind(steps, "chosen")}])

    def _is_agent(self, who: Who) -> bool:
        by_decree = who.ref in ("we", "me", "thing") or (who.ref == "lord" and self.cast.holder == "dungeon")
        return (
            (by_decree and not who.where)
            or who == self.cast.actor
            or self.cast.role(who) in ("self", "source")
        )

    def _steps(self, deed: Deed) -> list[Data]:
        if deed.is_lasting or (deed.lasts and any("harm" in it or "heal" in it for it in deed.do)):
            return [self._laid(deed)]
        is_daily = deed.lasts and deed.lasts.unit in ("day", "this_turn", "turn") and deed.lasts.length == 1
        if deed.lasts and not (is_daily and all("give_dice" in step for step in deed.do)):
            raise Unclear
        if deed.against or deed.source or deed.free or deed.cured or deed.stacks is not None:
            raise Unclear
        steps = [_scaled(step, deed) for step in deed.do]
        return harms.elaborated(steps[0], deed) if deed.leaps or deed.worse_for else steps

    def _laid(self, deed: Deed) -> Data:
        """A status, which is how anything is made to last."""
        # "Each round, +1 damage" may be meant to pile up, or to last that round, or neither.
        is_routine = self.at in ("round_start", "round_end", "activation", "attack_begins")
        if is_routine and not (deed.lasts or deed.stacks or deed.status):
            raise Unclear
        if deed.free or (deed.stacks and deed.status) or "need" in deed.stats or self.at == "battle_over":
            raise Unclear
        if deed.against and deed.against.ref in ("attacker", "target"):
            raise Unclear  # a status does not remember the blow that laid it
        if self.at_home and not (deed.lasts or deed.status):
            raise Unclear  # it may be for the day, for the next battle or for good
        status: Data = {"clauses": []}
        if deed.status:
            status = merged(status, phrasebook().statuses[deed.status])
        who = deed.recipient or OWN
        theirs = who.is_opponent or self.cast.setting.side(who) == "theirs"
        bearer = replace(self.cast, actor=who, holder="bearers", chosen=None, mirrored=theirs)
        if deed.do:
            ticks = bearer.bind([_scaled(step, deed) for step in deed.do], "self")
            status["clauses"] = [{"when": "activation", "do": ticks}]
        elif deed.recurs:
            raise Unclear
        status["clauses"] = status["clauses"] + standing.clauses(
            deed.model_copy(update={"needs": []}), bearer, [], []
        )
        usual = status.pop("lasts", "battle")
        lasts = self._lasts(deed.lasts) if deed.lasts else usual
        status = merged(status, deed.gifts) | {"stacks": bool(deed.stacks)}
        status["lasts"] = 1 if isinstance(lasts, dict) else lasts
        step = {"apply": self.sketch.add_status(status, deed.status, cured=deed.cured), "who": "IT"}
        return step | {"lasts": lasts} if isinstance(lasts, dict) else step

    def _lasts(self, term: Term) -> Any:
        if term.unit == "battle":
            return "battle"
        if term.unit in ("turn", "next_turn") and self.at == "deployed":
            raise Unclear("turn")  # no fighter has had a turn yet, so it may be the campaign's
        if term.unit == "round" or (term.unit == "turn" and not self.at_home):
            return term.length
        if term.unit == "next_turn" and not self.at_home:
            return 1
        if term.length == 1 and (term.unit == "day" or (self.at_home and term.unit in ("turn", "this_turn"))):
            return "day"
        raise Unclear

    def _for_nobody(self, deed: Deed) -> list[Data]:
        if (
            deed.against
            or deed.source
            or deed.spares
            or deed.recurs
            or deed.cured
            or deed.leaps
            or deed.worse_for
        ):
            raise Unclear
        if deed.calls:
            return [self._called(deed, deed.calls)]
        if deed.free or (deed.lasts and not deed.gains):
            raise Unclear
        gains = [_scaled(gain, deed) | self._turns(deed.lasts) for gain in deed.gains]
        steps: list[Data] = self.cast.bind(gains + deed.do, self.cast.role(None))
        return steps

    def _turns(self, term: Term | None) -> Data:
        if term is None or term.unit == "ever":
            return {}
        if term.unit in ("round", "battle"):
            raise Unclear
        # A turn that is already closing is not counted.
        still_open = self.at_home and self.at != "turn_end"
        return {"turns": 1 + still_open if term.unit == "next_turn" else term.length}

    def _called(self, deed: Deed, who: Who) -> Data:
        kinds = who.kinds or self.cast.actor.kinds
        if deed.born:
            kinds = [blocks.add_newborn(self.sketch, deed.born)]
        uncounted = who.count is None and (who.number == "many" or deed.several)
        if (
            len(kinds) != 1
            or uncounted
            or who.each
            or who.beside
            or who.among
            or who.where
            or who.weapons
            or who.order
            or who.others
            or who.side == "theirs"
        ):
            raise Unclear
        number = self.cast.bind(
            standing.scaled(1 if who.count is None else who.count, deed), self.cast.role(None)
        )
        if "fray" not in MOMENTS[self.at].offers:
            return {"recruit": kinds[0], "number": number, "free": deed.free} | self._turns(deed.lasts)
        if deed.at_home or self.cast.mirrored or (deed.lasts and deed.lasts.unit != "battle"):
            raise Unclear
        return {"summon": kinds[0], "number": number}


def order_for(deed: Deed, at: Trigger) -> str | None:
    """How "an ally" is found, where that goes without saying. Whoever uses an ability on one picks it."""
    if any("deflect" in step for step in deed.do):
        return "random"  # nobody can be asked in the middle of a blow
    who = deed.recipient
    is_one = who is not None and who.count in (None, 1)
    return "picked" if is_one and at in (*ABILITIES, "used") else None


def _scaled(step: Data, deed: Deed) -> Data:
    if deed.element:
        step = step | {"type": step.get("type", deed.element)}
    if not deed.is_scaled:
        return step
    keyword = next(iter(step))
    if keyword not in ("harm", "heal", "gain", "give_dice", "xp"):
        raise Unclear
    return step | {keyword: standing.scaled(step[keyword], deed)}
