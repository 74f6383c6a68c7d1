"""The /traits order for a Lord's picks: stock traits, more HP or armour, or a trait of their own."""

import re
from itertools import groupby, pairwise, takewhile
from typing import Any

from bot.orders.arguments import common, people
from bot.orders.order import Asking, Impact, Request, order
from bot.orders.projects.crafts import propose
from bot.orders.readings import Reading
from bot.parsing import names, numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.projects.form import AS_WRITTEN
from bot.parsing.scanner import Scanned, first, named_seat, scan, values
from bot.parsing.text import words_in
from bot.views.lords.sheet import picks_menu
from engine.campaign.command import Role
from engine.campaign.lords.sheet import Pick
from engine.campaign.war import mustering
from engine.refusal import Refusal
from engine.rulebook import Rulebook

_DESCRIPTION = 3
"""So many unknown words make a trait of a Lord's own, and fewer a slip."""
_VERBS = ("drop", "replace", "take")
_SIGN = re.compile(r"(?<![^\s,])[-−+](?=[^\W\d])")


def _own_trait(request: Request, found: list[Scanned]) -> Reading:
    """Proposes the words as a new trait, or asks if they are so few that they may be a slip."""
    ctx, (named, text) = request.ctx, people.leading_seat(request.ctx, request.arguments)
    unread = values(found, "unread")
    is_example = names.lexicon_of(ctx.rules.examples).exactly(words_in(text))
    if len(unread) < _DESCRIPTION and not (is_example or ":" in text or text.startswith(AS_WRITTEN)):
        slip = common.not_understood(request, unread).question
        own = ctx.button("as-own-trait", f"traits {named or ''}{':' * bool(named)} {AS_WRITTEN} {text}")
        known = " ".join(mark.said for mark in takewhile(lambda mark: mark.kind != "unread", found)).strip(
            " ,"
        )
        label = f"{request.order.typed(ctx.say.language)} {known}"
        stock = [(ctx.labelled(label, f"traits {known}"),)] if _is_pick_list(found) else []
        raise Asking(slip.model_copy(update={"rows": (*(stock or slip.rows), (own,))}))
    seat = people.seat_for_prose(request, named, people.with_picks_left(ctx), text)
    return propose(request, "trait", text, seat)


def _is_pick_list(found: list[Scanned]) -> bool:
    """Whether all that is unread is a remark after the picks: "полёт, пригодится"."""
    start = [mark.kind for mark in takewhile(lambda mark: mark.kind != "unread", found)]
    rest = found[len(start) :]
    return start[-1:] == ["break"] and len(start) > 1 and not values(rest, "trait", "kind", "pick", "number")


@order(
    "traits",
    "свойства",
    "свойство, черты, способности, особенности, trait, picks",
    role=Role.LORD,
    impact=Impact.ADDS,
    own_words="after colon",
)
def traits(request: Request) -> Reading:
    ctx, rules = request.ctx, request.ctx.rules
    text, page = common.without_page(request.arguments)
    found = _scanned(rules, _signs_as_verbs(text))
    if values(found, "unread"):
        return _own_trait(request, found)
    lords, most = ctx.campaign.lords, rules.campaign.lord_picks
    rest = " ".join(mark.said for mark in found)
    seat = common.own_seat(request, named_seat(found), people.with_picks_left(ctx).__contains__, rest)
    reset = first(found, "reset") is not None
    found = [mark for mark in found if mark.kind not in ("seat", "reset")]
    found = _without_ordinals(found, lords[seat].picks)
    taking, dropping = _taken_and_dropped(_verbs_first(found))
    fills = [mark for mark in taking if mark.kind == "fill"]
    picks, dropped = _picks(request, [it for it in taking if it not in fills]), _picks(request, dropping)
    if not picks and not dropped and not reset:
        return picks_menu(ctx, seat, page)
    kept = [] if reset or len(picks) >= most else _without(lords[seat].picks, dropped)
    if fills:  # "всё в хиты", "полёт, остальное в броню"
        after = values(taking[taking.index(fills[0]) :], "pick")
        if len(after) != 1:
            raise common.not_understood(request, [fills[0].said])
        picks += after * (most - len(kept) - len(picks))
    return Pick(seat=seat, picks=(*kept, *picks))


def _scanned(rules: Rulebook, text: str) -> list[Scanned]:
    lexicons: dict[str, Lexicon[Any]] = {
        "trait": names.lexicon_of(rules.known_traits),
        "seat": names.seats(),
        "kind": names.creatures(rules),
    }
    return scan(text, ("picks", "kinds"), lexicons)


def stock_picks(request: Request, text: str) -> list[str]:
    """The picks that a text lists. None at all if it says anything else."""
    found = _scanned(request.ctx.rules, text)
    try:
        picks = [] if values(found, "unread") else _picks(request, found)
    except Asking:
        return []
    # In the brackets after a trait, "нежить" is one more subject, and no trait.
    return [",".join(picks)] if picks and ":" in picks[0] and text.endswith(")") else picks


def _signs_as_verbs(text: str) -> str:
    """Spells out "-лечение +полёт". With no plus among them, the minuses may be a list's bullets."""
    if "+" not in _SIGN.findall(text):
        return text
    return _SIGN.sub(lambda sign: "add " if sign[0] == "+" else "remove ", text)


def _without_ordinals(found: list[Scanned], held: tuple[str, ...]) -> list[Scanned]:
    """In "третье меняю на броню" the third is a pick that is held, or else a place that is being filled."""
    marks: list[Scanned] = []
    for _, run in groupby(found, lambda mark: mark.kind == "break"):
        part = list(run)
        places = [int(it) for it in values(part, "ordinal")]
        if len(places) == 1 and len(values(part, "trait", "pick")) == 1:
            part = [mark for mark in part if mark.kind not in ("ordinal", "replace", "onto", "drop")]
            if places[0] <= len(held) and not values(marks, "trait", "pick"):
                old = held[places[0] - 1].partition(":")[0]
                kind = "pick" if old in (mustering.HP, mustering.ARMOR) else "trait"
                part[:0] = [Scanned("replace", "", ""), Scanned(kind, old, old), Scanned("onto", "", "")]
            elif places[0] != len(values(marks, "trait", "pick") or held) + 1:
                return found
        marks += part
    return marks


def _verbs_first(found: list[Scanned]) -> list[Scanned]:
    """Puts the verb before the names in "лечение убрать", "лечение поменять на полёт", "лечение на полёт"."""
    marks: list[Scanned] = []
    for _, run in groupby(found, lambda mark: mark.kind == "break" and mark.value != "and"):
        part = list(run)
        kinds = [mark.kind for mark in part]
        if kinds[0] not in _VERBS and kinds[-1] in _VERBS:
            ends = [place + 1 for place, kind in enumerate(kinds) if kind in _VERBS]
            for start, end in zip([0, *ends], ends, strict=False):
                part.insert(start, part.pop(end - 1))
        elif ("replace", "onto") in pairwise(kinds) and kinds[0] not in _VERBS:
            part.insert(0, part.pop(kinds.index("replace")))
        elif kinds[:2] == ["trait", "onto"] and kinds[-1] in ("trait", "pick"):
            part.insert(0, Scanned("replace", "", ""))
        marks += part
    return marks


def _taken_and_dropped(found: list[Scanned]) -> tuple[list[Scanned], list[Scanned]]:
    """Sorts the marks of "страх вместо полёта", "замени полёт на страх" and "убери полёт, добавь страх"."""
    taking: list[Scanned] = []
    dropping: list[Scanned] = []
    side, replacing = taking, False
    for mark in found:
        if mark.kind in ("drop", "replace"):
            side, replacing = dropping, mark.kind == "replace"
        elif mark.kind == "take" or (mark.kind == "onto" and replacing and dropping):
            side = taking
        elif mark.kind != "onto":
            side.append(mark)
    # "Вместо полёта страх" has both after the one word.
    named = [mark for mark in dropping if mark.kind in ("trait", "kind", "pick")]
    is_instead = any(mark.kind == "drop" and mark.value == "instead" for mark in found)
    if is_instead and not taking and len(named) == 2:
        cut = dropping.index(named[0]) + 1
        return dropping[cut:], dropping[:cut]
    return taking, dropping


def _without(picks: tuple[str, ...], dropped: list[str]) -> list[str]:
    kept = list(picks)
    for pick in dropped:
        same = [each for each in kept if each.partition(":")[0] == pick.partition(":")[0]]
        if not same:
            raise Refusal("pick-not-taken")
        kept.remove(same[0])
    return kept


def _picks(request: Request, found: list[Scanned]) -> list[str]:
    """The picks that the marks name. The kinds after a trait that takes a subject are that subject."""
    rules = request.ctx.rules
    worth = {mustering.HP: rules.campaign.pick_hp, mustering.ARMOR: rules.campaign.pick_armor}
    picks: list[str] = []
    found, amounts = _with_amounts(found)
    for place, mark in enumerate(found):
        subject_open = (
            bool(picks) and picks[-1] not in worth and rules.traits[picks[-1].partition(":")[0]].subject
        )
        if mark.kind == "pick":
            amount = _amount(amounts.pop(place, None), worth[mark.value])
            if amount % worth[mark.value] or amount > worth[mark.value] * rules.campaign.lord_picks:
                raise Refusal("pick-amount", hp=worth[mustering.HP], armor=worth[mustering.ARMOR])
            picks += [mark.value] * (amount // worth[mark.value])
        elif (
            mark.kind == "kind" and subject_open and (":" not in picks[-1] or mark.value not in rules.traits)
        ):
            picks[-1] += ("," if ":" in picks[-1] else ":") + mark.value
        elif mark.kind in ("trait", "kind") and mark.value in rules.traits:
            picks.append(mark.value)
        elif mark.kind != "break":
            raise common.not_understood(request, [mark.said])
    return picks


def _with_amounts(found: list[Scanned]) -> tuple[list[Scanned], dict[int, Scanned]]:
    """The marks without the swaps' numbers, and those by their swap's place. Each number serves one swap."""
    merged: list[Scanned] = []
    for mark in found:
        if mark.kind == "times" and not mark.value and merged and merged[-1].kind == "number":
            merged[-1] = merged[-1]._replace(kind="times")
        elif mark.kind == "number" and merged and merged[-1][:2] == ("times", ""):
            merged[-1] = mark._replace(kind="times")
        else:
            merged.append(mark)
    rest: list[Scanned] = []
    amounts: dict[int, Scanned] = {}
    for mark, after in zip(merged, [*merged[1:], None], strict=False):
        is_amount = mark.kind in ("number", "times") and bool(mark.value)
        if (
            is_amount
            and rest
            and rest[-1].kind == "pick"
            and len(rest) - 1 not in amounts
            and not (after and after.kind == "pick" and merged[-1].kind == "pick")
        ):
            amounts[len(rest) - 1] = mark
        elif is_amount and after and after.kind == "pick":
            amounts[len(rest)] = mark
        else:
            rest.append(mark)
    return rest, amounts


def _amount(given: Scanned | None, worth: int) -> int:
    """ "+4 хита" gives the total, and "хиты дважды" the number of swaps."""
    if given is None:
        return worth
    return numbers.count(given.value) * (worth if given.kind == "times" else 1)
