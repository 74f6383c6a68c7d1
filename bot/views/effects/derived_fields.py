"""Phrases that an explanation works out from several fields at once. A field set to None is thereby told."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from bot.views.effects.frames import Field, Frame, Stand
from bot.views.effects.prose import Phrase, joined
from bot.views.effects.retelling.idioms import Idiom, Nest
from engine.effects.arithmetic import Least, Minus, Product, Quotient, Sum
from engine.effects.campaign_steps import Enlist, Gain, Recruit
from engine.effects.clause import May
from engine.effects.conditions import AllOf, Comparison, Condition, Not
from engine.effects.costs import Limit, Victims
from engine.effects.dice_steps import Spending
from engine.effects.effect import Effect, Gifts, Status
from engine.effects.fighter_conditions import Is
from engine.effects.flow import Count, Each, Lookup, Repeat
from engine.effects.grammar import entries_in
from engine.effects.quantities import Amount, BlowNumber, CounterValue, StatOf
from engine.effects.selectors import Census, Selector
from engine.effects.steps import Apply, Harm
from engine.effects.triggers import MOMENTS
from engine.species import Species

if TYPE_CHECKING:
    from bot.views.effects.narrator import Narrator

_NOT_THE_HOLDER = Not.model_validate({"not": {"is": "holder", "who": "chosen"}})
_CHOSEN_RANK = StatOf(stat="rank", of="chosen")
_EXCESS = Sum(sum=(BlowNumber(blow="damage"), Minus(minus=StatOf(stat="hp"))))
_PRISONER = Is.model_validate({"is": "prisoner", "who": "chosen"})
_FATES = {f"plain_{fate}": Is.model_validate({"is": fate, "who": "chosen"}) for fate in ("dead", "alive")}
_SAID_BY_NAME: dict[str, Condition] = {**_FATES, "plain_other": _NOT_THE_HOLDER}
"""The conditions that a form of a group's name can say."""


def aids_for(tell: "Narrator", part: BaseModel, stand: Stand) -> dict[str, Any]:
    match part:
        case Nest() if part.moment:
            steps = tell.steps(part.steps, replace(stand, when=part.moment))
            return {"says": None, "moment": None, "steps": steps}
        case Harm() if part.harm == _EXCESS:
            return {"excess": True, "harm": None}
        case Comparison(equals=Sum(sum=[StatOf(stat="rank", of=ahead), 1])) if part.value == _CHOSEN_RANK:
            return {"behind": tell.word(Field(ahead), (), Frame(None, replace(stand, case="ins")))}
        case Idiom():
            return {"says": None}
        case Spending():
            return {"for_now": sum(isinstance(it, Spending) for it in entries_in(tell.effect)) > 1}
        case Gain():
            return {"term": _term(tell, part.turns, stand), "turns": None, **_rate(tell, part.gain, stand)}
        case Count(add=Minus(minus=Product(product=(int(batch), whole)))) if whole == Quotient(
            divide=CounterValue(counter=part.count), by=batch
        ):
            return {"batch": batch}
        case Census() if counted := _counted(tell, part, stand):
            return counted
        case Comparison(value=Census(total=None, species=False) as census, at_least=int(least)) if (
            least > 1 and (counted := _counted(tell, census, stand))
        ):
            return {"counted": counted["number"], "where": counted["where"]}
        case Recruit() | Enlist():
            return {"term": _term(tell, part.turns, stand), "turns": None}
        case Repeat():
            return _rate(tell, part.repeat, stand)
        case Each():
            return {"deed": tell.deed(part.each, part.do, stand), "each": None, "do": None}
        case Limit():
            return {"period": _period(tell, part, stand), "per": None, "every": None}
        case May():
            return dict.fromkeys(May.model_fields) | _choice(tell, part, stand)
        case Selector():
            return _others(tell, part, stand)
        case Lookup():
            return {"rows": _rows(tell, part, stand)}
        case Victims() if _PRISONER in (where := flattened(part.where)):
            rest = [it for it in where if it != _PRISONER]
            return {"prisoners": part.victims, "where": tell.relative(rest, "which", stand) or None}
        case Status() if _is_timed_afresh(tell.effect, part):
            return dict.fromkeys((*Gifts.model_fields, "clauses")) | {"lasts": tell.line("as_laid", stand)}
        case Status() | Species():
            return dict.fromkeys((*Gifts.model_fields, "portrait", "clauses"))
    return {}


def _is_timed_afresh(effect: Effect, status: Status) -> bool:
    """Whether every step that lays it gives a term of its own."""
    steps = (it for it in entries_in(tuple(effect.every_clause())) if isinstance(it, Apply))
    terms = [it.lasts for it in steps if effect.statuses.get(it.apply) is status]
    return bool(terms) and None not in terms


def _term(tell: "Narrator", turns: int | None, stand: Stand) -> Phrase:
    if turns != 1:
        return tell.line("for_turns", stand, turns=turns) if turns else tell.line("for_good", stand)
    is_closing = stand.when == "turn_end" or "battle" in MOMENTS[stand.when].offers
    return tell.line("for_next_turn" if is_closing else "for_a_turn", stand)


def _narrowed(tell: "Narrator", census: Census, stand: Stand) -> tuple[str, list[Condition]]:
    """The form of the group's name that says one of the conditions, as "the slain" does, and the others."""
    forms = tell.group(census.number, stand).forms
    for form, condition in _SAID_BY_NAME.items():
        if condition in (where := flattened(census.where)) and f"{form}_many" in forms:
            return form, [it for it in where if it != condition]
    return "", list(census.where)


def _counted(tell: "Narrator", census: Census, stand: Stand) -> dict[str, Any]:
    form, rest = _narrowed(tell, census, stand)
    if not form:
        return {}
    name = tell.filled(tell.group(census.number, stand).form(f"{form}_many"), Frame(None, stand))
    return {"number": name, "where": tell.relative(rest, "those", stand) or None}


def _rate(tell: "Narrator", amount: Amount, stand: Stand) -> dict[str, Any]:
    """An amount that is so much for each of something, perhaps up to a ceiling."""
    match amount:
        case Least(least_of=[int(ceiling), counted] | [counted, int(ceiling)]):
            return rated | {"ceiling": ceiling} if (rated := _rate(tell, counted, stand)) else {}
    rate, unit = 1, amount
    if isinstance(amount, Product) and len(amount.product) == 2 and isinstance(amount.product[0], int):
        rate, unit = amount.product[0], amount.product[1]
    match unit:
        case Quotient(divide=CounterValue(counter=id, of="self", about=None), by=int(batch), round="down"):
            each = tell.line("for_each_batch", stand, batch=batch, name=tell.quoted("counter", id, stand))
        case Census(total=None, species=False) if (word := tell.group(unit.number, stand)).gender != "thing":
            form, rest = _narrowed(tell, unit, stand)
            who = tell.filled(word.form(form, "plain_one"), Frame(None, replace(stand, case="acc")))
            each = tell.line("for_each", stand, who=who, where=tell.relative(rest, "which", stand) or None)
        case _:
            return {}
    return {"rate": rate, "for_each": each} if rate > 0 else {}


def _period(tell: "Narrator", limit: Limit, stand: Stand) -> Phrase:
    word, frame = tell.choice("period", limit.per), Frame(limit, stand)
    if limit.every == 1:
        return tell.line("per", stand, per=tell.filled(word.form(), frame))
    return tell.line("per_several", stand, every=limit.every, per=tell.filled(word.form("counted"), frame))


def _rows(tell: "Narrator", table: Lookup, stand: Stand) -> Phrase:
    rows, first = [], None
    for row in table.rows:
        is_single = row.up_to == (1 if first is None else first)
        rows.append(
            tell.first(tell.templates(row), Frame(row, stand, {"first": "same" if is_single else first}))
        )
        first = row.up_to + 1
    return joined(rows, tell.joint("options"))


def _choice(tell: "Narrator", may: May, stand: Stand) -> dict[str, Any]:
    """Under which orders it is done at every chance, and under which only when that is sensible."""
    is_wary = bool(may.usually or may.usually_to)
    eager = may.always if is_wary else (*may.always, *may.under)
    wary = [word for word in may.under if word not in eager]

    def orders(settings: Sequence[str]) -> Phrase | None:
        # That "always" does what silence does goes without saying.
        silent = {"default", "on"} if "default" in eager else {"default"}
        named = [tell.quoted("word", word, stand) for word in dict.fromkeys(settings) if word not in silent]
        return joined(named, ", ", tell.joint("or")) or None

    sensibly = is_wary and tell.line(
        "sensibly", stand, it=tell.conditions(may.usually + may.usually_to, stand)
    )
    return {
        "unbidden": "always" if "default" in eager else "sensibly" if "default" in wary else "never",
        "usual": {*eager, *wary} == {"default", "on"} and "on" in eager,
        "eagerly": orders(eager),
        "warily": orders(wary),
        "sensibly": sensibly or None,
    }


def _others(tell: "Narrator", selector: Selector, stand: Stand) -> dict[str, Any]:
    """Allies who are not the holder are "other allies"."""
    word = tell.group(selector.among, stand)
    if _NOT_THE_HOLDER not in selector.where or "plain_other" not in word.forms:
        return {}
    rest = [condition for condition in selector.where if condition != _NOT_THE_HOLDER]
    form, pronoun = ("plain_other", "which") if selector.count in (None, 1) else ("plain_others", "those")
    among = tell.filled(word.form(form), Frame(None, stand))
    return {"among": among, "where": tell.relative(rest, pronoun, stand) or None}


def flattened(conditions: Sequence[Condition]) -> list[Condition]:
    return [each for it in conditions for each in (flattened(it.all_of) if isinstance(it, AllOf) else [it])]
