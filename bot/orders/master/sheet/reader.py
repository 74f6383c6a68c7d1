"""Reads a whole sheet, tries it out, and answers with all its problems or with its difference."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.chat.message import Message, message, one_line
from bot.orders.master.sheet.findings import Findings, items_of, read_name
from bot.orders.master.sheet.lords import read_lord
from bot.orders.master.sheet.outline import LISTS, Outline, Row, Section, headings, outline_of
from bot.orders.master.sheet.troops import read_troops
from bot.orders.master.sheet.works import read_stock, read_works
from bot.orders.order import Request
from bot.parsing import names, numbers
from bot.parsing.text import fold, tokens, words, words_in
from bot.views.master.sheet import labels
from bot.views.master.sheet.changes import fitted, preview
from engine.campaign.command import CommandContext
from engine.campaign.master.sheet.applying import ApplySheet, rehearse
from engine.campaign.master.sheet.model import CRAFTS, Sheet, sheet_of
from engine.campaign.season_content import Text
from engine.dice import Dice
from engine.motivation import Amounts, Currency, Seat
from engine.refusal import Refusal

LONGEST_SHEET = 60_000
"""In characters."""
MOST_ENTRIES = 1500
"""Lines, and commas and semicolons in them. The largest army, all named, takes a third of them."""

_ACCEPTED = re.compile(r"accept ([0-9a-f]{8})( notes)?\n")
_NUMBER = re.compile(r"[#№]?\s*(-?\d+)(?:-?(?:й|ый|ой|th))?(?:\s*(?:из|of|/)\s*(\d+))?[\s.,;]*")
_PER_CENT = re.compile(r"^(?:на|by)\s+|\s*(?:%|процент\w*|per ?cent)")
_ONE_LINE = ("name", "cult", "turn", "threat", "heart", "sabotage")
_LONGEST_TROPHY = 200


def require_readable(text: str) -> None:
    if len(text) > LONGEST_SHEET or sum(map(text.count, "\n,;\t")) > MOST_ENTRIES:
        raise too_long()


def too_long() -> Refusal:
    return Refusal("sheet-too-long", most=LONGEST_SHEET, entries=MOST_ENTRIES)


def read_sheet(request: Request, text: str) -> ApplySheet | Message:
    """The command only for a preview's button, which names the campaign's state that it was shown for."""
    ctx, accepted = request.ctx, _ACCEPTED.match(text)
    text = text[accepted.end() :] if accepted else text
    outline, now = outline_of(text), sheet_of(ctx.campaign)
    found = Findings(request, takes_guesses=not (accepted and accepted[2] and accepted[1] == now.stamp))
    sheet = _read(found, outline, now)
    trial, refusals = rehearse(CommandContext(ctx.campaign, ctx.rules, Dice(0), ctx.now, ctx.reader), sheet)
    lines = {_part(it): it.heading.line for it in reversed(outline.sections)}
    for part, refusal in refusals:
        found.refuse(lines.get(part, 0), refusal)
    warnings = [ctx.say("sheet-stale")] if outline.stamp not in (None, now.stamp) else []
    if found.problems:
        told = (ctx.say("sheet-at-line", line=at, problem=it) for at, it in sorted(set(found.problems)))
        return fitted(ctx, message(ctx.say("sheet-problems"), *(f"• {it}" for it in told)))
    if (sheet.turn or now.turn or 0) < (now.turn or 0):
        found.remarks.append(ctx.say("sheet-turn-stays", turn=now.turn or 0))
    if sheet_of(trial.campaign) == now:
        return fitted(ctx, message(ctx.say("sheet-same"), *found.remarks))
    if accepted and accepted[1] == now.stamp:
        return ApplySheet(sheet=sheet)
    then, order = (
        replace(ctx, campaign=trial.campaign, rules=trial.rules),
        f"/sheet accept {now.stamp}\n{text}",
    )
    reply = message(
        *([ctx.say("sheet-moved-on")] if accepted else warnings),
        *preview(ctx, then, sheet),
        *found.remarks,
        ctx.say("sheet-guessed", names=", ".join(map(ctx.quoted, found.guessed))) if found.guessed else None,
        ctx.say("sheet-confirm"),
        rows=[
            [ctx.button("thats-right", order)],
            [
                ctx.button("sheet-notes", f"/sheet accept {now.stamp} notes\n{text}")
                if found.guessed
                else None
            ],
        ],
        question=None if "{}" in order else ctx.question(order),
    )
    return fitted(ctx, reply, kept=1 + bool(found.guessed))


def _part(section: Section) -> str:
    return {"named-cult": "ritual", "pool": "motivation"}.get(section.part, section.part)


def _read(found: Findings, outline: Outline, now: Sheet) -> Sheet:
    ctx, fields = found.ctx, dict[str, Any]()
    for line, text in outline.strays if outline.sections else (*outline.titles, *outline.strays):
        near = headings().nearest(words_in(text.partition(":")[0])[:4], least=0.7)
        parts = tuple(labels.part_name(ctx, it) for it in near if it not in ("pool", "lords"))
        found.refuse(line, Refusal("sheet-no-heading", text=text, near=parts))
    found.remarks += [ctx.say("sheet-skipped", text=one_line(it.text, 60)) for it in outline.titles]
    rows: dict[str, list[Row]] = {}
    for section in outline.sections:
        with found.at(section.heading.line):
            if section.part in rows and section.part not in LISTS:
                raise Refusal("sheet-twice", text=section.heading.text)
            _read_heading(found, section, now, fields)
            if section.rows or section.part != "named-cult":
                rows.setdefault(_part(section), []).extend(section.rows)
    projects = {craft: read_works(found, craft, rows[craft]) for craft in CRAFTS if craft in rows}
    lords = {seat: read_lord(found, seat, rows[seat]) for seat in Seat if seat in rows}
    for part, present in (("army", now.army), ("prisoners", now.prisoners)):
        if part in rows:
            fields[part] = read_troops(found, rows[part], present or ())
    if "motivation" in rows:
        fields["motivation"] = _motivation(found, rows["motivation"])
    if "stock" in rows:
        fields["stock"] = read_stock(found, rows["stock"])
    if "trophies" in rows:
        fields["trophies"] = _trophies(found, rows["trophies"])
    return Sheet(**fields, lords=lords, projects=projects, drafts=found.drafts)


def _read_heading(found: Findings, section: Section, now: Sheet, fields: dict[str, Any]) -> None:
    """The parts that are one value each."""
    part, text = section.part, " ".join(row.text for row in section.rows)
    longest = found.ctx.rules.projects.longest_name
    if part == "name":
        fields[part] = read_name(text, now.name)
    elif part in ("cult", "named-cult"):
        fields["cult"] = read_name(text if part == "cult" else section.heading.text, now.cult, longest)
    elif part == "lords" and text:
        raise Refusal("sheet-no-heading", text=text)
    elif part == "pool" and any(it.isdigit() and int(it[:9]) for it in tokens(text)):
        raise Refusal("sheet-whole-pool")
    elif part in _ONE_LINE:
        said = _PER_CENT.sub("", fold(text)) if part == "sabotage" else fold(text)
        if not (number := _NUMBER.fullmatch(said)):
            raise Refusal("sheet-number", text=text)
        fields[part] = numbers.whole(number[1])
        if number[2] and part == "turn":
            fields["last_turn"] = numbers.whole(number[2])


def _motivation(found: Findings, rows: Sequence[Row]) -> Amounts:
    amounts: Amounts = {}
    for line, text in items_of(rows, ()):
        with found.at(line):
            said = numbers.in_digits([it for it in words_in(text) if it not in words("and")])
            sums = [numbers.whole(it) for it in said if numbers.is_number(it)]
            kinds = [names.currencies().match([it]).only for it in said if not numbers.is_number(it)]
            named = [Currency(kind) for kind in kinds if kind]
            if len(named) < len(kinds) or not sums:
                raise Refusal("sheet-amount", text=text)
            if len(named) > len(sums):  # "+5 🪙 золота"
                named = list(dict.fromkeys(named))
            if len(named) != len(sums):
                raise Refusal("sheet-amount", text=text)
            for currency, amount in zip(named, sums, strict=True):
                amounts[currency] = amounts.get(currency, 0) + amount
    return amounts


def _trophies(found: Findings, rows: Sequence[Row]) -> tuple[Text, ...]:
    held = found.ctx.campaign.trophies
    known = {
        labels.key(label): trophy
        for printer in reversed(found.printers)
        for label, trophy in zip(labels.numbered(map(printer.text, held)), held, strict=True)
    }
    trophies = []
    for line, text in items_of(rows, known):
        if trophy := known.get(labels.key(text)):
            trophies.append(trophy)
        elif len(text) > _LONGEST_TROPHY:
            found.refuse(line, Refusal("sheet-long-name", text=text, most=_LONGEST_TROPHY))
        else:
            trophies.append({found.ctx.say.language: text})
    return tuple(trophies)
