"""A Lord's picks: stock traits, more HP or armour, or a trait of their own."""

from typing import Any

from bot.orders.arguments import common, people
from bot.orders.order import Asking, Impact, Request, order
from bot.orders.projects.crafts import propose
from bot.orders.projects.drafting import AS_WRITTEN
from bot.orders.readings import Reading
from bot.parsing import names, numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.scanner import Scanned, first, named_seat, scan, values
from bot.parsing.text import words_in
from bot.views.lords.sheet import picks_menu
from engine.campaign.command import Role
from engine.campaign.lords.sheet import Pick
from engine.campaign.war import mustering
from engine.refusal import Refusal

_DESCRIPTION = 3
"""So many unknown words make a trait of a Lord's own, and fewer a slip."""


def _own_trait(request: Request, unread: list[str]) -> Reading:
    ctx, (named, text) = request.ctx, people.leading_seat(request.arguments)
    is_example = names.lexicon_of(ctx.rules.examples).exactly(words_in(text))
    if len(unread) < _DESCRIPTION and not (is_example or ":" in text or text.startswith(AS_WRITTEN)):
        slip = common.not_understood(request, unread).question
        own = ctx.button("as-own-trait", f"traits {named or ''}{':' * bool(named)} {AS_WRITTEN} {text}")
        raise Asking(slip.model_copy(update={"rows": (*slip.rows, (own,))}))
    seat = people.seat_for_prose(request, named, people.with_picks_left(ctx), text)
    return propose(request, "trait", text, seat)


@order(
    "traits",
    "свойства",
    "свойство, черты, способности, trait, picks",
    role=Role.LORD,
    impact=Impact.ADDS,
    own_words="after colon",
)
def traits(request: Request) -> Reading:
    ctx, rules = request.ctx, request.ctx.rules
    text, page = common.without_page(request.arguments)
    lexicons: dict[str, Lexicon[Any]] = {
        "trait": names.lexicon_of(rules.traits),
        "seat": names.seats(),
        "kind": names.creatures(rules),
    }
    found = scan(text, ("picks", "kinds"), lexicons)
    if unread := values(found, "unread"):
        return _own_trait(request, unread)
    lords, most = ctx.campaign.lords, rules.campaign.lord_picks
    rest = " ".join(mark.said for mark in found)
    seat = common.own_seat(request, named_seat(found), people.with_picks_left(ctx).__contains__, rest)
    reset = first(found, "reset") is not None
    found = [mark for mark in found if mark.kind not in ("seat", "reset")]
    cut = next((place for place, mark in enumerate(found) if mark.kind == "drop"), len(found))
    picks, dropped = _picks(request, found[:cut]), _picks(request, found[cut + 1 :])
    if not picks and not dropped and not reset:
        return picks_menu(ctx, seat, page)
    kept = [] if reset or len(picks) >= most else _without(lords[seat].picks, dropped)
    return Pick(seat=seat, picks=(*kept, *picks))


def _without(picks: tuple[str, ...], dropped: list[str]) -> list[str]:
    kept = list(picks)
    for pick in dropped:
        same = [each for each in kept if each.partition(":")[0] == pick.partition(":")[0]]
        if not same:
            raise Refusal("pick-not-taken")
        kept.remove(same[0])
    return kept


def _picks(request: Request, found: list[Scanned]) -> list[str]:
    """ "+4 хита" is two swaps, and the kinds after a trait that takes a subject are that subject."""
    rules = request.ctx.rules
    worth = {mustering.HP: rules.campaign.pick_hp, mustering.ARMOR: rules.campaign.pick_armor}
    picks: list[str] = []
    for place, mark in enumerate(found):
        beside = [each for each in found[max(0, place - 1) : place + 2] if each.kind in ("number", "pick")]
        subject_open = (
            bool(picks) and picks[-1] not in worth and rules.traits[picks[-1].partition(":")[0]].subject
        )
        if mark.kind == "pick":
            amount = next(
                (numbers.count(each.value) for each in beside if each.kind == "number"), worth[mark.value]
            )
            if amount % worth[mark.value] or amount > worth[mark.value] * rules.campaign.lord_picks:
                raise Refusal("pick-amount", hp=worth[mustering.HP], armor=worth[mustering.ARMOR])
            picks += [mark.value] * (amount // worth[mark.value])
        elif (
            mark.kind == "kind" and subject_open and (":" not in picks[-1] or mark.value not in rules.traits)
        ):
            picks[-1] += ("," if ":" in picks[-1] else ":") + mark.value
        elif mark.kind in ("trait", "kind") and mark.value in rules.traits:
            picks.append(mark.value)
        elif mark.kind != "break" and not (mark.kind == "number" and len(beside) > 1):
            raise common.not_understood(request, [mark.said])
    return picks
