"""Reads a sheet's army and prisoners: "6 гоблинов 2 уровня, 3 болотника, циклоп Полифем"."""

import re
from collections.abc import Iterator, Sequence

from bot.orders.master.sheet.figures import take_count, take_figures
from bot.orders.master.sheet.findings import Findings, items_of, read_name
from bot.orders.master.sheet.outline import Row
from bot.parsing import names
from bot.parsing.text import words_in
from bot.views.context import ViewContext
from bot.views.master.sheet import labels
from engine.campaign.master.sheet.model import Troop
from engine.refusal import Refusal

QUOTED = re.compile(r"""[«"“„][^«»"“”„]*[»"”“]""")
_BRACKETS = re.compile(r"\(([^()]*)\)")
_AND = re.compile(r" (?:и|and) (?=\d)")
_NAMED = re.compile(r"\b(?:по имени|named|called)\b|\s[-–—]\s|:", re.IGNORECASE)
_LONGEST_ENTRY = 400


def read_troops(found: Findings, rows: Sequence[Row], present: Sequence[Troop]) -> tuple[Troop, ...]:
    known: dict[str, list[Troop]] = {}
    for printer in reversed(found.printers):
        printed: dict[str, list[Troop]] = {}
        for troop in present:
            printed.setdefault(labels.key(labels.troop_label(printer, troop)), []).append(troop)
        known |= printed
    troops: list[Troop] = []
    for line, text in items_of(rows, known, lambda _, piece: _is_only_a_level(piece)):
        alike = known.get(labels.key(text), [])
        # Two names may differ only in their case.
        if same := [it for it in alike if labels.plain(it.name) in text]:
            alike.remove(same[0])
            troops.append(same[0])
            continue
        for entry in _AND.split(text):
            with found.at(line):
                troops += list(_troops(found.ctx, entry, present))
    # Beside "4 гоблина 2 уровня", "2 гоблина" are the green ones.
    graded = {troop.species for troop in troops if troop.level and not troop.name}
    return tuple(
        it.model_copy(update={"level": it.level or 1}) if it.species in graded else it for it in troops
    )


def _is_only_a_level(text: str) -> bool:
    try:
        figures, rest = take_figures(text)
    except Refusal:
        return False
    return bool(figures) and not words_in(rest)


def _troops(ctx: ViewContext, text: str, present: Sequence[Troop]) -> Iterator[Troop]:
    if len(text) > _LONGEST_ENTRY:
        raise Refusal("sheet-unread", text=text)
    called = QUOTED.findall(text)
    figures, rest = take_figures(QUOTED.sub(" ", text))
    count, rest = take_count(re.sub(r"\([\s,]*\)", " ", rest).strip(" ,."))
    inner, outer = ",".join(_BRACKETS.findall(rest)), _BRACKETS.sub(" ", rest)
    if "xp" in figures or any(map(str.isdigit, rest)) or not words_in(outer):
        raise Refusal("sheet-unread", text=text)
    if not (named := _species_and_name(ctx, outer, present)) and _species_and_name(ctx, inner, present):
        named, inner = _species_and_name(ctx, inner, present), outer  # Полифем (циклоп)
    if named is None:
        raise _unknown(ctx, outer.strip(" ,"))
    species, name = named
    called += [it.strip() for it in (name, *re.split(",| и | and ", inner)) if it.strip()]
    if (any(it[0].islower() for it in called) and not text.islower()) or (
        (count or 1) > 1 and name.islower()
    ):
        raise Refusal("sheet-unread", text=text)
    if count is None and not called and names.is_plural(words_in(outer), ctx.rules.creatures[species].name):
        raise Refusal("sheet-how-many", text=text)
    count = max(1, len(called)) if count is None else count
    if len(called) > count > 0:
        raise Refusal("sheet-names", text=text)
    for each in called[:count]:
        own = next((it.name for it in present if labels.plain(it.name) == labels.plain(each)), None)
        yield Troop(species=species, count=1, level=figures.get("level"), name=read_name(each, own))
    if count > len(called):
        yield Troop(species=species, count=count - len(called), level=figures.get("level"))


def _species_and_name(ctx: ViewContext, text: str, present: Sequence[Troop]) -> tuple[str, str] | None:
    """The longest species that the words begin or end with, and the other words. A slip is forgiven last."""
    lexicon, said = names.creatures(ctx.rules), _NAMED.sub(" ", text).replace(",", " ").split()
    lengths = range(min(len(said), lexicon.longest), 0, -1)
    splits = [(said[:it], said[it:]) for it in lengths] + [(said[-it:], said[:-it]) for it in lengths]
    for is_exact in (True, False):
        for kind, name in splits:
            spelled = words_in(" ".join(kind))
            if not is_exact and name and not name[0][0].isupper():
                continue
            if fitting := lexicon.exactly(spelled) if is_exact else lexicon.match(spelled).values:
                here = [it for it in fitting if any(troop.species == it for troop in present)]
                if len(fitting := tuple(here) or fitting) > 1:
                    choices = ", ".join(map(ctx.species, fitting[:3]))
                    raise Refusal("sheet-which", text=" ".join(kind), names=choices)
                return fitting[0], " ".join(name)
    return None


def _unknown(ctx: ViewContext, text: str) -> Refusal:
    near = names.creatures(ctx.rules).nearest(words_in(text), least=0.7)
    return Refusal("sheet-species", text=text, near=tuple(map(ctx.species, near)))
