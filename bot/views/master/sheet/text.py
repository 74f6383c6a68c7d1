"""The campaign sheet as the text that the master edits."""

from collections.abc import Iterator, Sequence

from bot.chat.message import File, Message, message, utf16_length
from bot.views.context import SIGNS, ViewContext
from bot.views.master.sheet import labels
from engine.campaign.master.sheet.model import LordEntry, Sheet, sheet_of
from engine.motivation import Amounts

LONGEST_IN_CHAT = 3500
"""A messenger would cut a longer one in two, on its way out or back. This leaves room to add to it."""
_LONGEST_ROW = 50


def sheet_view(ctx: ViewContext, command: str, *, as_file: bool = False) -> Message:
    """The message is the sheet and nothing else, so that it can be copied whole. `command` sends it back."""
    sheet = sheet_of(ctx.campaign)
    lines = [command, ctx.say("sheet-howto", stamp=sheet.stamp), *_lines(ctx, sheet)]
    if utf16_length(text := "\n".join(lines)) <= LONGEST_IN_CHAT and not as_file:
        return message(*lines)
    pointer, name = ctx.say("sheet-in-file"), ctx.say("sheet-file", turn=str(sheet.turn))
    return message(
        pointer, file=File(name=name, text=f"{text}\n", pointer=pointer, apology=ctx.say("sheet-file-lost"))
    )


def _lines(ctx: ViewContext, sheet: Sheet) -> Iterator[str]:
    def listed(part: str, items: Sequence[str]) -> list[str]:
        heading, row = f"{labels.part_name(ctx, part)}:", "; ".join(items) or ctx.say("sheet-none")
        is_short = len(row) <= _LONGEST_ROW or not items[1:]
        return [f"{heading} {row}"] if is_short else [heading, *(f"- {item}" for item in items)]

    in_force, names = ctx.campaign.projects.in_force, labels.project_names(ctx)
    yield ""
    yield from listed("name", [labels.name_label(ctx, sheet.name)])
    yield from listed("turn", [turn_label(ctx, sheet)])
    if ctx.campaign.saga:
        yield from (*listed("threat", [str(sheet.threat)]), *listed("heart", [str(sheet.heart)]))
    if sheet.last_turn:
        yield from listed("sabotage", [sabotage_label(sheet)])
    yield ""
    for seat, lord in sheet.lords.items():
        yield from listed(seat, [_lord(ctx, lord)])
    yield from listed("motivation", [motivation_label(sheet.motivation or {})])
    yield ""
    for part, troops in (("army", sheet.army), ("prisoners", sheet.prisoners)):
        yield from listed(part, [labels.troop_label(ctx, troop) for troop in troops or ()])
    yield ""
    for craft, works in sheet.projects.items():
        if craft == "ritual":
            yield from listed("cult", [labels.name_label(ctx, sheet.cult)])
        yield from listed(craft, [labels.project_label(names[it.id], in_force[it.id]) for it in works])
    yield from listed("stock", [f"{count} × {names[id]}" for id, count in (sheet.stock or {}).items()])
    yield from listed("trophies", labels.numbered(map(ctx.text, sheet.trophies or ())))


def turn_label(ctx: ViewContext, sheet: Sheet) -> str:
    turn = str(sheet.turn)
    return ctx.say("sheet-turn-of", turn=turn, turns=str(sheet.last_turn)) if sheet.last_turn else turn


def sabotage_label(sheet: Sheet) -> str:
    return f"{sheet.sabotage or 0}%"


def motivation_label(amounts: Amounts) -> str:
    return ", ".join(f"{amount:+d} {SIGNS[currency]}" for currency, amount in amounts.items())


def picks_label(ctx: ViewContext, lord: LordEntry) -> str:
    return ", ".join(labels.pick_label(ctx, pick) for pick in lord.picks or ()) or ctx.say("sheet-none")


def _lord(ctx: ViewContext, lord: LordEntry) -> str:
    parts = [
        labels.name_label(ctx, lord.name),
        ctx.say("sheet-level", value=str(lord.level)),
        ctx.say("sheet-xp", value=str(lord.xp)),
        ctx.say("sheet-picks", value=picks_label(ctx, lord)),
    ]
    return ", ".join(parts)
