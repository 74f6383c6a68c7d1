"""Writes whom a part picks, and the roll to hit and the spread over a rank that go with that."""

import re

from bot.parsing.recipes.resolved_part import LANDED, MOURNED, ResolvedPart
from bot.parsing.recipes.templates import fill
from content.language.recipes import option_of

_OF_A_KIND = ("kind", "one_of", "lords")
_SELECTED = (
    "allies",
    "best",
    "ally",
    "anyone",
    "hurt",
    "kindred",
    "our_front",
    "our_some",
    "weakest_ally",
    "feeders",
    "our_picked",
)
_DYING = ("death", *MOURNED)
_MIRRORED = {"enemy": "ally", "enemies": "allies", "ally": "enemy", "allies": "enemies"}


def selector(part: ResolvedPart) -> str:
    against = part.against("$x") if part.against_role == "chosen" else ""
    if part.pattern.to:
        to = fill(part, part.pattern.to).removesuffix(" and ")
        is_named = part.key("who") == "kin" or not part.is_own_deed
        kinds = [part.who.test * (is_named and part.key("who") not in ("lord", "lords")), against]
        where = " and ".join(filter(None, [part.pattern.where, *kinds])) if part.pattern.camp else ""
        return f"{to} where {where.replace('$x', 'chosen')}" if where else to
    whom, key = part.whom, part.key("whom")
    to, tests = whom.to, [whom.where, against]
    if key == "foe" and not part.foe:
        to = "nearest enemy"
    elif key == "self" and not part.is_own_deed:
        to, key = "all allies", "allies"
    if key in _SELECTED and (not part.is_own_deed or part.key("when") in MOURNED):
        tests += [part.who.test, "chosen holds this" if part.base.kind == "doctrine" else ""]
    elif key in _OF_A_KIND and not (part.is_own_deed or part.is_told_twice or part.key("who") == "lord"):
        tests.append(part.who.test)
    where = " and ".join(filter(None, tests)).replace("$x", "chosen")
    return as_holder_sees(part, f"{to} where {where}" if to and where else to)


def as_holder_sees(part: ResolvedPart, text: str) -> str:
    """As the rule's holder sees the sides. To an enemy who springs a trap, our enemies are allies."""
    if part.when.holder != "enemies":
        return text
    return re.sub(r"\b(enemy|enemies|ally|allies)\b(?! in own)", lambda it: _MIRRORED[it[0]], text)


def rank_word(part: ResolvedPart) -> str:
    """What a remembered rank is called."""
    names = option_of("whom", "row")[0].called
    return f"“{next((name for it, name in names.items() if it in part.base.name), '')}”"


def wrapping(part: ResolvedPart, it: str) -> str:
    rank = " and ".join(filter(None, [f"= {rank_word(part)}", part.against("chosen")]))
    wrap = (
        as_holder_sees(part, part.whom.wrap).replace("= $called", rank).replace("$called", rank_word(part))
        or "$steps"
    )
    can_miss = part.whom.hostile and not part.when.holder and part.key("when") not in (*LANDED, *_DYING)
    aim = part.option("aim").wrap.replace("chosen", it) if can_miss else ""
    return aim.replace("$steps", wrap) or wrap
