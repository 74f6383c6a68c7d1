"""Views of the effects in force: the list, each one's card, and their versions."""

from collections.abc import Iterator, Sequence

from bot.chat.message import Button, Line, Message, capital, folded, grid, message, title
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext, plain
from bot.views.menus import paged
from bot.views.projects.card import open_button
from bot.views.projects.forecast import with_hangover
from bot.views.projects.gear import carriers_line
from bot.views.projects.menus import cult_name
from bot.views.projects.using import is_usable
from bot.views.projects.wording import SIGNS, about, difference, heading, may_read, proposal, sentences
from engine.campaign.army import pool
from engine.campaign.projects.lifecycle import RULING, EffectChanged
from engine.campaign.projects.notes import finished, is_only_notes, notes_of
from engine.campaign.projects.using import CultNamed
from engine.effects.counters import STOCK, tally_key

_SHOWN_VERSIONS = 5


def _state(ctx: ViewContext, id: str) -> Iterator[str]:
    """What it has in store, who follows it, what it counts and what it has brought."""
    campaign, say = ctx.campaign, ctx.say
    projects, project = campaign.projects, campaign.projects.in_force[id]
    effect, tallies = project.effect, projects.day_tallies | projects.lasting_tallies
    if notes_of(effect):
        yield say("state-note" if is_only_notes(effect) else "state-with-note")
    if effect.kind == "doctrine":
        followers = sum(each.doctrine == id for each in campaign.army)
        key = "state-followers" if id == projects.doctrine else "state-old-doctrine"
        yield say(key, count=followers, army=len(campaign.army))
    if effect.item:
        yield f"{say('counter-stock')}: {tallies.get(tally_key(id, STOCK), 0)}"
    for name, counter in effect.counters.items():
        if counter.owner == "dungeon" and (value := tallies.get(tally_key(id, name))):
            yield f"{ctx.label(id, name)}: {plain(value)}"
    if gained := pool.nonzero(projects.gained.get(id, {})):
        yield say("state-gained", changes=ctx.changes(gained))
    for boon in campaign.boons:
        if boon.effect == id:
            yield say("deed-yield-until", changes=ctx.changes(boon.amounts), turn=boon.through)
    for timer in projects.timers:
        if timer.effect == id:
            yield say("deed-scheduled", cue=ctx.label(id, timer.cue), turn=timer.turn)
    if project.through is not None:
        yield say("state-through", turn=project.through)
    if effect.answers("used"):
        yield say("state-performed" if project.used_turn == campaign.turn else "state-performable")


def _line(ctx: ViewContext, id: str) -> str:
    effect, state = ctx.rules.in_force[id], "; ".join(_state(ctx, id))
    return f"{SIGNS[effect.kind]} {ctx.title(effect.name)}" + (f" — {state}" if state else "")


def effect_button(ctx: ViewContext, id: str, order: str = "effects") -> Button:
    return ctx.labelled(capital(ctx.effect(id)), f"{order} {id}")


def effects_view(ctx: ViewContext, page: int) -> Message:
    projects, say = ctx.campaign.projects, ctx.say
    proposals = {f"#{plan.number}": plan for plan in projects.plans if plan.number}

    def button(key: str) -> Button:
        return open_button(ctx, proposals[key]) if key in proposals else effect_button(ctx, key)

    readable = [key for key, plan in proposals.items() if may_read(ctx, plan)]
    _, rows = paged(ctx, [*projects.in_force, *readable], page, "effects", button, "turn")
    has_cult = projects.cult or any(each.kind == "ritual" for each in ctx.rules.in_force.values())
    listed = message(
        title(say("effects-title")),
        *([_line(ctx, id) for id in projects.in_force] or [say("effects-none")]),
        say("effects-cult", name=cult_name(ctx)) if has_cult else None,
        "" if proposals else None,
        *(
            f"📥 {capital(proposal(ctx, plan))}: {say('plan-state', status=plan.status)}"
            + (f"; {say('state-note')}" if is_only_notes(finished(plan.draft)) else "")
            for plan in proposals.values()
        ),
        rows=rows,
        menu_of=ctx.reader_id,
    )
    return with_hangover(ctx, listed)


def effect_card(ctx: ViewContext, id: str) -> Message:
    project, say, button = ctx.campaign.projects.in_force[id], ctx.say, ctx.button
    effect, state = project.effect, "; ".join(_state(ctx, id))
    described, rules = about(ctx, effect), sentences(ctx, effect)
    owner = (
        ctx.seat(project.seat) if project.seat else say("effect-found" if project.found else "effect-masters")
    )
    return message(
        title(heading(ctx, effect)),
        say("effect-origin", owner=owner, turn=max(1, project.since), version=project.version),
        described,
        *(map(folded, rules) if described else rules),
        folded(say("effect-words", text=project.words)) if project.words else None,
        f"{capital(state)}." if state else None,
        carriers_line(ctx, id) if effect.is_carried else None,
        rows=grid(
            [
                button("use", f"use some {id}") if is_usable(ctx, id) else None,
                button("equip", f"equip {id}") if effect.is_carried and ctx.seats else None,
                button("versions", f"effects {id} versions") if project.version > 1 else None,
                button("amend", f"revise force.{id}") if ctx.is_master and id != RULING else None,
                button("retire", f"retire some {id}") if ctx.is_master else None,
                button("back", "effects"),
            ]
        ),
        menu_of=ctx.reader_id,
    )


def versions_view(ctx: ViewContext, id: str, changes: Sequence[EffectChanged]) -> Message:
    start = max((at for at, each in enumerate(changes) if each.change == "started"), default=0)
    lines: list[str | Line] = []
    for each in changes[start:][-_SHOWN_VERSIONS:]:
        lines += ["", ctx.say("version", version=each.version), *map(folded, sentences(ctx, each.effect))]
    return message(
        title(heading(ctx, ctx.rules.in_force[id])),
        *lines,
        rows=[[ctx.button("back", f"effects {id}")]],
        menu_of=ctx.reader_id,
    )


def retire_prompt(ctx: ViewContext, id: str) -> Message:
    return message(
        ctx.say("retire-sure", name=capital(ctx.effect(id))),
        rows=[[ctx.button("retire-yes", f"retire {id}"), ctx.button("back", f"effects {id}")]],
        question=ctx.question(f"retire {id}: {{}}", prose=True),
        menu_of=ctx.reader_id,
    )


def which_effect(ctx: ViewContext, order: str, ids: Sequence[str], page: int = 1) -> Message:
    _, rows = paged(ctx, ids, page, order, lambda id: effect_button(ctx, id, order), "effects")
    return message(ctx.say("which-effect"), rows=rows, menu_of=ctx.reader_id)


# A summary tells of an effect that has started or faded.
@event_view(
    EffectChanged,
    lambda event: (
        Audience.PUBLIC if event.change in ("amended", "retired") and not event.by_sheet else Audience.NOBODY
    ),
)
def effect_changed(ctx: ViewContext, event: EffectChanged) -> Message:
    say = ctx.say
    if event.id == RULING:
        return message(say("adjustments-lifted"))
    gone = say("effect-gone", creatures=ctx.creatures(event.gone), refund=ctx.amounts(event.refund))
    return message(
        say(f"effect-{event.change}", name=ctx.title(event.effect.name), version=event.version),
        say("masters-comment", text=event.reason) if event.reason else None,
        *(difference(ctx, event.replaced, event.effect) if event.replaced else []),
        gone if event.gone else None,
        ctx.free() if event.gone else None,
    )


def cult_prompt(ctx: ViewContext) -> Message:
    return message(
        ctx.say("cult-prompt", name=cult_name(ctx)),
        rows=[[ctx.button("back", "ritual")]],
        question=ctx.question("cult {}", prose=True),
        menu_of=ctx.reader_id,
    )


@event_view(CultNamed, Audience.PUBLIC)
def cult_named(ctx: ViewContext, event: CultNamed) -> Message:
    return message(ctx.say("cult-named", name=event.name))
