"""Phrases that an explanation works out from several fields at once. A field set to None is thereby told."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from bot.views.effects.frames import Frame, Stand
from bot.views.effects.prose import Phrase, joined
from engine.effects.campaign_steps import Enlist, Gain, Recruit
from engine.effects.clause import May
from engine.effects.conditions import Not
from engine.effects.costs import Limit
from engine.effects.effect import Gifts, Status
from engine.effects.flow import Each, Lookup
from engine.effects.selectors import Selector
from engine.effects.triggers import MOMENTS
from engine.species import Species

if TYPE_CHECKING:
    from bot.views.effects.narrator import Narrator

_NOT_THE_HOLDER = Not.model_validate({"not": {"is": "holder", "who": "chosen"}})


def aids_for(tell: "Narrator", part: BaseModel, stand: Stand) -> dict[str, Any]:
    match part:
        case Gain() | Recruit() | Enlist():
            return {"term": _term(tell, part.turns, stand), "turns": None}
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
        case Status() | Species():
            return dict.fromkeys((*Gifts.model_fields, "portrait", "clauses"))
    return {}


def _term(tell: "Narrator", turns: int | None, stand: Stand) -> Phrase:
    if turns != 1:
        return tell.line("for_turns", stand, turns=turns) if turns else tell.line("for_good", stand)
    is_closing = stand.when == "turn_end" or "battle" in MOMENTS[stand.when].offers
    return tell.line("for_next_turn" if is_closing else "for_a_turn", stand)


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
    word = tell.choice("group", selector.among)
    if _NOT_THE_HOLDER not in selector.where or "plain_other" not in word.forms:
        return {}
    rest = [condition for condition in selector.where if condition != _NOT_THE_HOLDER]
    form, pronoun = ("plain_other", "which") if selector.count in (None, 1) else ("plain_others", "those")
    among = tell.filled(word.form(form), Frame(None, stand))
    return {"among": among, "where": tell.relative(rest, pronoun, stand) or None}
