"""Parser for the master's edit: "Вере +1 уровень за пост"."""

import re
from typing import Any

from bot.orders.arguments import asides, common, named, people
from bot.orders.order import Request
from bot.orders.readings import Reading
from bot.parsing import names, numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.scanner import Scanned, first, one, values
from bot.views.context import ViewContext
from bot.views.master import edits as menus
from bot.views.menus import handle
from engine.campaign.master.edits import OF_A_LORD, OF_A_SPECIES, Edit
from engine.motivation import Seat
from engine.refusal import Refusal

_LOOSE_DASH = re.compile(r"^[^:]*?[^\s,;:]\s+(?P<dash>-)\s+\d")
_NUMBERS = ("number", "ordinal")
_SAYS_ALL = {"healed": ("down", "0"), "locked": ("unlocked", "0")}
"""Words that say both what changes and to what."""


def wording(ctx: ViewContext) -> asides.Wording:
    terms: dict[str, Lexicon[Any]] = {
        "seat": names.seats(),
        "species": names.creatures(ctx.rules),
        "currency": names.currencies(),
    }
    return asides.Wording(("edit",), terms | named.for_scanner(ctx))


def read_edit(request: Request) -> Reading:
    """The edit, or the menu for its next missing part."""
    ctx = request.ctx
    asides.require_plain_sign(request, _LOOSE_DASH, request.arguments)
    spec, reason = _at_colon(ctx, request.chosen)
    spec, page = common.without_page(spec)
    parts = asides.split(ctx, spec, wording(ctx))
    found, seat = _marks(request, parts.order)
    if values(found, "currency"):
        raise _as_grant(request, found)
    what, species = _what(found), one(found, "species")
    if len(called := {mark.name for mark in found if mark.kind == "species"}) > 1:
        raise Refusal("one-of", text=", ".join(mark.said for mark in found if mark.kind == "species"))
    creature = named.called(ctx, name) if (name := next(iter(called), "")) else None
    if creature and (creature.id is None or what not in ("army", "prisoners", "minion_level")):
        raise (
            Refusal("not-one-of-ours", name=name)
            if creature.id is None
            else common.not_understood(request, [name])
        )
    number = _number(found, what, choosing=request.choosing)
    if creature and what != "minion_level":
        what, number = (
            "army" if creature.kind == "minion" else "prisoners",
            number or ("0" if values(found, "loss") else None),
        )
    if seat and what == "army" and number and number[0].isdigit():
        number = None  # "Ане 2 гоблина" may add two, or leave two
    lacks_subject = (
        what == "lord" or (what in OF_A_LORD and not seat) or (what in OF_A_SPECIES and not species)
    )
    if parts.aside and not parts.is_set_off and (what is None or lacks_subject or number is None):
        word = values(asides.outline(ctx, parts.aside, wording(ctx)), "unread")[:1]
        if word and not seat and parts.aside[0].isupper():
            raise people.unknown(request, word[0], people.seat_choices(ctx, ctx.campaign.seated()))
        raise common.not_understood(request, [parts.aside])
    if what is None:
        return menus.what_menu(ctx, seat)
    is_plain = not parts.aside or asides.may_keep(ctx, parts, wording(ctx))
    reason = ": ".join(filter(None, (parts.aside, reason)))
    if lacks_subject:
        rest = f" {number}" + (f": {reason}" if reason and is_plain else "") if number else ""
        return menus.whose_menu(ctx, what, page, rest)
    seat, species = seat if what in OF_A_LORD else None, species if what in OF_A_SPECIES else None
    target = f"{what} {seat or (handle(creature.id) if creature and creature.id else species) or ''}".strip()
    if number is None:
        return menus.value_menu(ctx, what, seat, species, target)
    if not (reason and is_plain):
        return menus.reason_menu(ctx, f"{target} {number}", reason)
    fields = {"what": what, "seat": seat, "species": species, "name": name, "reason": reason}
    return Edit.model_validate(fields | {"value": numbers.whole(number), "relative": number[0] in "+-"})


def _at_colon(ctx: ViewContext, text: str) -> tuple[str, str]:
    """The edit and its reason. In "Вера: уровень 3" the colon only sets off the name."""
    spec, _, reason = text.partition(":")
    if reason and not values(asides.outline(ctx, spec, wording(ctx)), *_NUMBERS, "value", *_SAYS_ALL):
        more = asides.split(ctx, reason.partition(":")[0], wording(ctx))
        if more.is_set_off and values(asides.outline(ctx, more.order, wording(ctx)), *_NUMBERS):
            spec, _, reason = f"{spec} {reason}".partition(":")
    return spec, reason.strip()


def _marks(request: Request, text: str) -> tuple[list[Scanned], Seat | None]:
    found = named.resolved(request.ctx, asides.marks(request, asides.signed(text), wording(request.ctx)))
    if unread := values(found, "unread"):
        raise common.not_understood(request, unread)
    seats = set(map(Seat, values(found, "seat")))
    for id in values(found, "hash"):
        seats.add(people.seat_of(request, id))
    if len(seats) > 1:
        raise Refusal("one-of", text=", ".join(map(request.ctx.seat, sorted(seats))))
    return found, next(iter(seats), None)


def _what(found: list[Scanned]) -> str | None:
    said = [_SAYS_ALL[mark.kind][0] for mark in found if mark.kind in _SAYS_ALL]
    named = [mark for mark in found if mark.kind == "what"]
    # "Лорд" and "армия" may only say whose level it is.
    specific = [mark for mark in named if mark.value not in ("lord", "army")]
    what = one([*(specific or named), *(Scanned("what", each, each) for each in said)], "what")
    if values(found, "species"):
        return {"level": "minion_level", None: "army"}.get(what, what)
    return what


def _number(found: list[Scanned], what: str | None, *, choosing: bool) -> str | None:
    """With a sign, it is a change. "Поднять на 2" is one, and "поднять до 2" is not."""
    implied = [
        Scanned("number", _SAYS_ALL[mark.kind][1], mark.said) for mark in found if mark.kind in _SAYS_ALL
    ]
    given = [mark._replace(kind="number") for mark in found if mark.kind in _NUMBERS]
    number = one([*given, *implied], "number") or first(found, "value")
    if what == "unlocked" and number is None:
        return None if choosing else "0" if values(found, "loss") else "1"
    ways = [mark._replace(kind="way", value=mark.kind) for mark in found if mark.kind in ("gain", "loss")]
    way = one(ways, "way")
    if way is None or (number and (implied or values(found, "upto", "value", "ordinal"))):
        return number
    if number is None and what not in ("level", "xp", "threat", "heart"):
        return None
    size = number or "1"
    return f"-{size.lstrip('+-')}" if way == "loss" else size if size[0] in "+-" else f"+{size}"


def _as_grant(request: Request, found: list[Scanned]) -> Exception:
    ctx, number = request.ctx, _number(found, None, choosing=False)
    if values(found, "what", "species"):
        return common.not_understood(request, [mark.said for mark in found if mark.kind == "currency"])
    change = number if number and number[0] in "+-" else ""
    currency = one(found, "currency")
    label = f"{ctx.say('button-grant')}: {change} {ctx.say(f'currency-{currency}')}"
    button = ctx.labelled(label, f"grant {change} {currency}")
    return asides.offering(ctx, ctx.say("not-an-edit"), buttons=[button])
