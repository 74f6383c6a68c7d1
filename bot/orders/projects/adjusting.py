"""Readers for the master's `mark` of an event and `adjust` of this turn's battles."""

from itertools import pairwise
from typing import Any

from bot.orders.arguments import common
from bot.orders.arguments.named import named_seats
from bot.orders.order import Request
from bot.orders.projects.finding import players
from bot.orders.readings import Reading
from bot.parsing import names, numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.projects.wording import pieces, trimmed, without_asides
from bot.parsing.scanner import Scanned, one, values
from bot.parsing.text import words, words_in
from bot.views.projects import notes
from bot.views.projects.marks import awaited_events, events_menu, object_prompt
from engine.campaign.projects.deciding import Adjust, Retire
from engine.campaign.projects.lifecycle import RULING
from engine.campaign.projects.marks import DESECRATION, Mark
from engine.refusal import Refusal

_GROUPS = ["adjust", "adjust_sentence", "kinds"]
_WHOM = ("side", "seat", "player", "species", "kind")


def read_mark(request: Request) -> Reading:
    """An event that it does not name is a desecration. Buttons add `some`, to be asked what it befell."""
    ctx, text = request.ctx, request.chosen
    cues = awaited_events(ctx)
    if not text:
        return events_menu(ctx, cues)
    known = names.lexicon_of(cues)
    cue, parts = DESECRATION, text.split()
    for length in range(min(known.longest, len(parts)), 0, -1):
        if found := known.exactly(words_in(" ".join(parts[:length]))):
            cue, text = found[0], " ".join(parts[length:])
            break
    else:
        text = _desecrated(text)
    if request.choosing:
        return object_prompt(ctx, cue)
    return Mark(cue=cue, object=text.strip(' «»"“”:—'))


def _desecrated(text: str) -> str:
    """The altar alone, of "Вера осквернила алтарь" or "алтарь осквернён", since each counts only once."""
    said = [piece for piece in pieces(text) if piece.text not in words("desecration_filler")]
    verb = next(
        (at for at, it in enumerate(said) if it.text.startswith(tuple(words("desecration_roots")))), None
    )
    if verb is None:
        return text
    if any(piece.text in words("negation") for piece in said[:verb]):
        raise Refusal("mark-denied")
    is_passive = said[verb].text.endswith(tuple(words("passive_endings")))
    told = said[:verb] if verb and (is_passive or not said[verb + 1 :]) else said[verb + 1 :]
    return trimmed(text[told[0].start : told[-1].end]) if told else ""


def read_adjustment(request: Request) -> Reading:
    ctx = request.ctx
    if request.arguments in ("", "some 1", "some -1"):
        sign = -1 if request.arguments.endswith("-1") else 1
        return notes.adjust_menu(ctx, notes.coming_notes(ctx), sign)
    known: dict[str, Lexicon[Any]] = {
        "seat": named_seats(request.ctx),
        "species": names.creatures(ctx.rules),
        "player": players(request),
    }
    found = common.marks(request, _GROUPS, without_asides(request.arguments, _GROUPS, known), **known)
    if {mark.kind for mark in found if mark.value != "everyone"} - {"break"} == {"lift"}:
        return Retire(id=RULING)
    common.only(request, found, "stat", "number", "sign", *_WHOM)
    whom = [mark for mark in found if mark.kind in _WHOM]
    aimed = {after for word, after in pairwise(words_in(request.arguments)) if word in words("adjust_aims")}
    if any(aimed & set(words_in(mark.said)) for mark in whom):
        raise request.misused("adjust-unclear")
    # In "всем врагам" the first word is no side of its own.
    whom = [mark for mark in whom if mark.value != "everyone"] or whom
    stats, amounts = values(found, "stat"), _amounts(found)
    if not stats or len(amounts) not in (1, len(stats)) or whom[1:]:
        raise request.misused("adjust-unclear")
    if _is_a_value(request, found):
        raise Refusal("adjust-needs-sign")
    holder = _holder(request, whom[0]) if whom else "army"
    if stats[1:]:
        name, changes = whom[0].said if whom else "army", zip(stats, amounts * len(stats), strict=False)
        raise common.all_at_once(request, [f"/adjust {name} {amount:+} {stat}" for stat, amount in changes])
    return Adjust.model_validate({"holder": holder, "stat": stats[0], "amount": amounts[0]})


def _is_a_value(request: Request, found: list[Scanned]) -> bool:
    """ "Броня 12" says what it should be, where "2 к броне" and "броню на 2" say by how much it changes."""
    kinds, said = (
        [it.kind for it in found if it.kind in ("stat", "number", "sign")],
        words_in(request.arguments),
    )
    is_unsigned = values(found, "number")[0].isdigit()
    return kinds == ["stat", "number"] and is_unsigned and words("adjust_by").isdisjoint(said)


def _amounts(found: list[Scanned]) -> list[int]:
    """A word such as "штраф" gives its sign to a number that has none."""
    given, sign = values(found, "number"), int(one(found, "sign") or 1)
    if sign < 0 and (given[1:] or any(amount.startswith("+") for amount in given)):
        return [numbers.whole(it) for it in given] if all(it.startswith("-") for it in given) else []
    return [-abs(numbers.whole(it)) if sign < 0 else numbers.whole(it) for it in given]


def _holder(request: Request, whom: Scanned) -> object:
    if whom.kind == "side":
        return whom.value
    if whom.kind == "species" and request.ctx.rules.creatures[whom.value].role == "enemy":
        raise Refusal("adjust-one-enemy")
    return {"lord" if whom.kind in ("seat", "player") else "species": whom.value}
