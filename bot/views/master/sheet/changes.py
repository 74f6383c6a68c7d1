"""Views of the difference between two sheets: the master's preview, and the table's notice."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot.chat.message import File, Line, Message, folded, message, shorten, title
from bot.views.army.pool import pool_lines
from bot.views.audience import Audience, event_view
from bot.views.context import SIGNS, ViewContext
from bot.views.general.next_step import turn_buttons
from bot.views.lords.sheet import feud_lines
from bot.views.master.sheet import labels
from bot.views.master.sheet.text import LONGEST_IN_CHAT, picks_label, sabotage_label, turn_label
from bot.views.projects.wording import breach_lines, heading, reading_lines
from bot.views.turn.season import dawn_lines
from engine.campaign.army import pool
from engine.campaign.army.feuds import feuds, new_feuds
from engine.campaign.master.sheet.applying import SheetApplied
from engine.campaign.master.sheet.model import LordEntry, Sheet, Work, sheet_of
from engine.campaign.projects import limits

_LONGEST_NOTICE_LINE = 240


def preview(ctx: ViewContext, then: ViewContext, sheet: Sheet) -> list[str | Line]:
    """What the sheet changes, and what follows from that. `then` is the game as it would leave it."""
    lines: list[str | Line] = [title(ctx.say("sheet-preview"))]
    lines += difference(then, sheet_of(ctx.campaign), sheet_of(then.campaign))
    for id, draft in sheet.drafts.items():
        broken = limits.breaches(then.campaign, then.rules, draft.effect, id)
        # One entry may stand for several steps of the forge.
        told = breach_lines(ctx, (each for each in broken if each.limit != "forge_step"))
        if told or draft.unread or not limits.is_plain_step(draft.effect):
            lines += ["", heading(ctx, draft.effect), *filter(None, reading_lines(then, draft)), *told]
    balances = pool.balances(then.campaign, then.rules.campaign)
    return [*lines, "", *_consequences(ctx, then), *pool_lines(then, balances)]


def _consequences(ctx: ViewContext, then: ViewContext) -> Iterator[str]:
    say, old, new = ctx.say, ctx.campaign, then.campaign
    if old.turn != new.turn:
        key = "sheet-turn-opens" if old.turn else "sheet-begins"
        yield say(key, turn=new.turn, season=int(bool(new.saga)))
    elif old.first_turn != new.first_turn:
        yield say("sheet-will-begin", turn=new.first_turn)
    tasks = {seat: lord.task for seat, lord in old.lords.items() if not new.lords[seat].task}
    if idle := [seat for seat, task in tasks.items() if task and task.kind == "mission"]:
        yield say("sheet-missions-dropped", lords=", ".join(map(ctx.seat, idle)))
    if opened := [species for species in old.locked if species not in new.locked]:
        yield say("sheet-unlocked", species=", ".join(map(ctx.species, opened)))
    yield from feud_lines(then, new_feuds(feuds(old, ctx.rules), feuds(new, then.rules)))
    for id, project in new.projects.in_force.items():
        effect, earlier = project.effect, old.projects.in_force.get(id)
        if project.found and not (earlier and earlier.found) and effect.item and effect.item.made:
            yield say(
                "sheet-only-stock", name=ctx.title(effect.name), part=labels.part_name(ctx, effect.kind)
            )


def difference(ctx: ViewContext, old: Sheet, new: Sheet) -> Iterator[str]:
    """A line for each part that differs."""
    for part, changes in _changes(ctx, old, new):
        if told := "; ".join(changes):
            yield f"• {labels.part_name(ctx, part)}: {told}"


def _changes(ctx: ViewContext, old: Sheet, new: Sheet) -> Iterator[tuple[str, Iterable[str]]]:
    yield "name", _arrow(*(labels.name_label(ctx, it.name) for it in (old, new)))
    yield "turn", _arrow(turn_label(ctx, old), turn_label(ctx, new))
    yield "threat", _arrow(old.threat, new.threat)
    yield "heart", _arrow(old.heart, new.heart)
    yield "sabotage", _arrow(sabotage_label(old), sabotage_label(new))
    for seat, lord in new.lords.items():
        yield seat, _lord(ctx, old.lords[seat], lord)
    before, after = old.motivation or {}, new.motivation or {}
    yield (
        "motivation",
        (f"{SIGNS[it]} {before[it]:+d} → {after[it]:+d}" for it in after if before[it] != after[it]),
    )
    yield "army", _troops(ctx, old, new, "army")
    yield "prisoners", _troops(ctx, old, new, "prisoners")
    yield "cult", _arrow(*(labels.name_label(ctx, it.cult) for it in (old, new)))
    for craft, works in new.projects.items():
        yield craft, _works(ctx, old.projects[craft], works)
    held, stock = old.stock or {}, new.stock or {}
    yield (
        "stock",
        (f"{ctx.effect(id)} {it}" for id in held | stock for it in _arrow(held.get(id, 0), stock.get(id, 0))),
    )
    yield "trophies", _comings(*([ctx.text(each) for each in it.trophies or ()] for it in (old, new)))


def _arrow(before: object, after: object) -> list[str]:
    return [f"{before} → {after}"] if before != after else []


def _comings(before: Iterable[str], after: Iterable[str]) -> list[str]:
    old, new = Counter(before), Counter(after)
    return [*(f"➖ {it}" for it in (old - new).elements()), *(f"➕ {it}" for it in (new - old).elements())]


def _lord(ctx: ViewContext, old: LordEntry, new: LordEntry) -> Iterator[str]:
    if old.name != new.name:
        yield from _arrow(*(labels.name_label(ctx, it.name) for it in (old, new)))
    yield from (ctx.say("sheet-level", value=it) for it in _arrow(old.level, new.level))
    yield from (ctx.say("sheet-xp", value=it) for it in _arrow(old.xp, new.xp))
    if old.picks != new.picks:
        yield ctx.say("sheet-picks", value=f"{picks_label(ctx, old)} → {picks_label(ctx, new)}")


def _troops(ctx: ViewContext, old: Sheet, new: Sheet, part: str) -> Iterator[str]:
    """Species by species, without the troops that are as they were."""
    before, after = getattr(old, part), getattr(new, part)
    for species in dict.fromkeys(troop.species for troop in (*before, *after)):
        gone, come = (
            ", ".join(
                labels.troop_label(ctx, it) for it in these if it.species == species and it not in those
            )
            for these, those in ((before, after), (after, before))
        )
        if gone or come:
            yield f"{gone} → {come}" if gone and come else f"➖ {gone}" if gone else f"➕ {come}"


def _works(ctx: ViewContext, old: Sequence[Work], new: Sequence[Work]) -> Iterator[str]:
    before, after = ({work.id: work for work in works} for works in (old, new))
    for id, work in (before | after).items():
        if id not in before or id not in after:
            yield f"{'➕' if id in after else '➖'} {ctx.title(work.name)}"
        elif before[id] != work:
            yield ctx.say("sheet-rewritten", name=ctx.title(work.name))


def fitted(ctx: ViewContext, reply: Message, kept: int = 0) -> Message:
    """A long reply shows its start and its last `kept` lines, and has the whole in a file."""
    if len(reply.text) <= LONGEST_IN_CHAT:
        return reply
    shown: list[Line] = []
    for line in reply.lines[: len(reply.lines) - kept]:
        shown.append(line.model_copy(update={"text": shorten(line.text, 2 * _LONGEST_NOTICE_LINE)}))
        if sum(len(each.text) for each in shown) > LONGEST_IN_CHAT // 2:
            break
    pointer = ctx.say("sheet-more")
    file = File(
        name=ctx.say("sheet-report-file"),
        text=reply.text,
        pointer=pointer,
        apology=ctx.say("sheet-file-lost"),
    )
    lines = (*shown, Line(text=pointer), *reply.lines[len(reply.lines) - kept :])
    return reply.model_copy(update={"lines": lines, "file": file})


@event_view(SheetApplied, Audience.BULLETIN)
def sheet_applied(ctx: ViewContext, event: SheetApplied) -> Message:
    opened = event.before.turn != event.after.turn and ctx.campaign.state != "setup"
    table = replace(ctx, reader=None)
    return message(
        title(ctx.say("sheet-applied")),
        *(folded(shorten(it, _LONGEST_NOTICE_LINE)) for it in difference(ctx, event.before, event.after)),
        *(["", ctx.say("sheet-now-turn", turn=ctx.campaign.turn), *dawn_lines(table)] if opened else []),
        *pool_lines(ctx, event.pool),
        rows=turn_buttons(table) if opened else [],
        rings=opened,
    )
