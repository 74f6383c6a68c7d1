"""Reads a Lord's line of a sheet: "Гримбольд, уровень 3, опыт 1. Свойства: берсерк, +2 хита"."""

import re
from collections.abc import Iterator, Sequence

from bot.orders.lords.picks import stock_picks
from bot.orders.master.sheet.figures import take_figures
from bot.orders.master.sheet.findings import Findings, is_none, read_name
from bot.orders.master.sheet.outline import Row, divided
from bot.orders.master.sheet.troops import QUOTED
from bot.orders.master.sheet.works import own_project
from bot.parsing.text import fold, words, words_in
from bot.views.master.sheet import labels
from engine.campaign.master.sheet.model import LordEntry
from engine.motivation import Seat
from engine.refusal import Refusal

_WORD = re.compile(r"""[«"“„][^«»"“”„]*[»"”“]|([^\W\d_]+)\s*[:–—-]?""")


def read_lord(found: Findings, seat: Seat, rows: Sequence[Row]) -> LordEntry:
    fields: dict[str, object] = {}
    picks: list[str] | None = None
    left = list(found.ctx.campaign.lords[seat].picks)
    for line, text in rows:
        head, tail = ("", text) if picks is not None and _at_picks(text)[1] is None else _at_picks(text)
        with found.at(line):
            _read_head(found, seat, head, fields)
        if tail is not None:
            picks = picks or []
            for piece in divided(tail, ",;."):
                with found.at(line):
                    picks += _picks(found, seat, piece, left, fields)
    return LordEntry.model_validate(fields | {"picks": picks})


def _at_picks(text: str) -> tuple[str, str | None]:
    for word in _WORD.finditer(text):
        if word[1] and fold(word[1]) in words("sheet_picks"):
            return text[: word.start()], text[word.end() :]
    return text, None


def _read_head(found: Findings, seat: Seat, text: str, fields: dict[str, object]) -> None:
    """The name, the level and the experience. The player's own name in brackets is only a reminder."""
    campaign = found.ctx.campaign
    figures, rest = take_figures(QUOTED.sub(",", text))
    _set(fields, figures, text)
    players = {labels.key(each.name) for each in campaign.known()}
    pieces = [*QUOTED.findall(text), *(it.strip(" .-–—:") for it in re.split(r"[,;\t]|(?=\()|(?<=\))", rest))]
    for piece in pieces:
        is_quoted = bool(QUOTED.fullmatch(piece))
        if not is_quoted and (not words_in(piece) or (piece[0] == "(" and labels.key(piece) in players)):
            continue
        is_name = is_quoted or is_none(piece) or not any(map(str.isdigit, piece))
        has_stat = not words("sheet_level", "sheet_xp").isdisjoint(words_in(piece))
        if "name" in fields or not is_name or (not is_quoted and (has_stat or _is_pick(found, piece))):
            raise Refusal("sheet-lord", text=piece)
        fields["name"] = read_name(piece, campaign.lords[seat].name)


def _set(fields: dict[str, object], figures: dict[str, int], text: str) -> None:
    if fields.keys() & figures.keys():
        raise Refusal("sheet-twice", text=text)
    fields |= figures


def _is_pick(found: Findings, text: str) -> bool:
    return text[0].islower() and bool(stock_picks(found.request, text))


def _picks(
    found: Findings, seat: Seat, text: str, left: list[str], fields: dict[str, object]
) -> Iterator[str]:
    """`left` has the Lord's present picks that the sheet has not yet named."""
    for printer in found.printers:
        for pick in left:
            if labels.key(labels.pick_label(printer, pick)) == labels.key(text):
                left.remove(pick)
                yield pick
                return
    figures, rest = take_figures(text)
    if figures and not words_in(rest):
        _set(fields, figures, text)
    elif not is_none(text):
        if stock := stock_picks(found.request, text):
            yield from stock
            return
        if not text.lstrip('«"“')[:1].isalpha():  # an own trait begins with its name
            raise Refusal("sheet-unread", text=text)
        in_force = found.ctx.campaign.projects.in_force
        own = [id for id, it in in_force.items() if it.effect.kind == "trait" and it.seat == seat]
        yield own_project(found, "trait", text, own)
