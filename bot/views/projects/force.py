"""The effects in force: the list, each one's card, and their versions."""

from collections.abc import Iterator, Sequence

from bot.views.menus import paged
from bot.views.message import Button, Line, Message, folded, grid, message, title
from bot.views.projects.card import open_button
from bot.views.projects.gear import carriers_line
from bot.views.projects.menus import cult_name
from bot.views.projects.outlook import with_hangover
from bot.views.projects.using import is_usable
from bot.views.projects.wording import SIGNS, about, difference, heading, may_read, proposal, sentences
from bot.views.scene import Scene, capital, plain
from bot.views.telling import Reach, tells
from engine.campaign import pool
from engine.campaign.projects.force import RULING, EffectChanged
from engine.campaign.projects.using import CultNamed
from engine.effects.counters import STOCK, tally_key

_SHOWN_VERSIONS = 5


def _state(scene: Scene, id: str) -> Iterator[str]:
    """What it has in store, who follows it, what it counts and what it has brought."""
    campaign, say = scene.campaign, scene.say
    projects, project = campaign.projects, campaign.projects.in_force[id]
    effect, tallies = project.effect, projects.day_tallies | projects.lasting_tallies
    if effect.kind == "doctrine":
        followers = sum(each.doctrine == id for each in campaign.army)
        key = "state-followers" if id == projects.doctrine else "state-old-doctrine"
        yield say(key, count=followers, army=len(campaign.army))
    if effect.item:
        yield f"{say('counter-stock')}: {tallies.get(tally_key(id, STOCK), 0)}"
    for name, counter in effect.counters.items():
        if counter.owner == "dungeon" and (value := tallies.get(tally_key(id, name))):
            yield f"{scene.label(id, name)}: {plain(value)}"
    if gained := pool.nonzero(projects.gained.get(id, {})):
        yield say("state-gained", changes=scene.changes(gained))
    for boon in campaign.boons:
        if boon.effect == id:
            yield say("deed-yield-until", changes=scene.changes(boon.amounts), turn=boon.through)
    for timer in projects.timers:
        if timer.effect == id:
            yield say("deed-scheduled", cue=scene.label(id, timer.cue), turn=timer.turn)
    if effect.answers("used"):
        yield say("state-performed" if project.used_turn == campaign.turn else "state-performable")


def _line(scene: Scene, id: str) -> str:
    effect, state = scene.rules.in_force[id], "; ".join(_state(scene, id))
    return f"{SIGNS[effect.kind]} {scene.title(effect.name)}" + (f" — {state}" if state else "")


def effect_button(scene: Scene, id: str, order: str = "effects") -> Button:
    return scene.labelled(capital(scene.effect(id)), f"{order} {id}")


def effects_view(scene: Scene, page: int) -> Message:
    projects, say = scene.campaign.projects, scene.say
    proposals = {f"#{plan.number}": plan for plan in projects.plans if plan.number}

    def button(key: str) -> Button:
        return open_button(scene, proposals[key]) if key in proposals else effect_button(scene, key)

    readable = [key for key, plan in proposals.items() if may_read(scene, plan)]
    _, rows = paged(scene, [*projects.in_force, *readable], page, "effects", button, "turn")
    has_cult = projects.cult or any(each.kind == "ritual" for each in scene.rules.in_force.values())
    listed = message(
        title(say("effects-title")),
        *([_line(scene, id) for id in projects.in_force] or [say("effects-none")]),
        say("effects-cult", name=cult_name(scene)) if has_cult else None,
        "" if proposals else None,
        *(
            f"📥 {capital(proposal(scene, plan))}: {say('plan-state', status=plan.status)}"
            for plan in proposals.values()
        ),
        rows=rows,
        menu_of=scene.reader_id,
    )
    return with_hangover(scene, listed)


def effect_card(scene: Scene, id: str) -> Message:
    project, say, button = scene.campaign.projects.in_force[id], scene.say, scene.button
    effect, state = project.effect, "; ".join(_state(scene, id))
    described, rules = about(scene, effect), sentences(scene, effect)
    owner = (
        scene.seat(project.seat)
        if project.seat
        else say("effect-found" if project.found else "effect-masters")
    )
    return message(
        title(heading(scene, effect)),
        say("effect-origin", owner=owner, turn=max(1, project.since), version=project.version),
        described,
        *(map(folded, rules) if described else rules),
        folded(say("effect-words", text=project.words)) if project.words else None,
        f"{capital(state)}." if state else None,
        carriers_line(scene, id) if effect.is_carried else None,
        rows=grid(
            [
                button("use", f"use some {id}") if is_usable(scene, id) else None,
                button("equip", f"equip {id}") if effect.is_carried and scene.seats else None,
                button("versions", f"effects {id} versions") if project.version > 1 else None,
                button("amend", f"revise force.{id}") if scene.is_master and id != RULING else None,
                button("retire", f"retire some {id}") if scene.is_master else None,
                button("back", "effects"),
            ]
        ),
        menu_of=scene.reader_id,
    )


def versions_view(scene: Scene, id: str, changes: Sequence[EffectChanged]) -> Message:
    start = max((at for at, each in enumerate(changes) if each.change == "started"), default=0)
    lines: list[str | Line] = []
    for each in changes[start:][-_SHOWN_VERSIONS:]:
        lines += ["", scene.say("version", version=each.version), *map(folded, sentences(scene, each.effect))]
    return message(
        title(heading(scene, scene.rules.in_force[id])),
        *lines,
        rows=[[scene.button("back", f"effects {id}")]],
        menu_of=scene.reader_id,
    )


def retire_prompt(scene: Scene, id: str) -> Message:
    return message(
        scene.say("retire-sure", name=capital(scene.effect(id))),
        rows=[[scene.button("retire-yes", f"retire {id}"), scene.button("back", f"effects {id}")]],
        question=scene.question(f"retire {id}: {{}}", prose=True),
        menu_of=scene.reader_id,
    )


def which_effect(scene: Scene, order: str, ids: Sequence[str], page: int = 1) -> Message:
    _, rows = paged(scene, ids, page, order, lambda id: effect_button(scene, id, order), "effects")
    return message(scene.say("which-effect"), rows=rows, menu_of=scene.reader_id)


# A summary tells of an effect that has started or faded.
@tells(EffectChanged, lambda event: Reach.PUBLIC if event.change in ("amended", "retired") else Reach.NOBODY)
def effect_changed(scene: Scene, event: EffectChanged) -> Message:
    say = scene.say
    if event.id == RULING:
        return message(say("adjustments-lifted"))
    gone = say("effect-gone", creatures=scene.creatures(event.gone), refund=scene.amounts(event.refund))
    return message(
        say(f"effect-{event.change}", name=scene.title(event.effect.name), version=event.version),
        say("masters-comment", text=event.reason) if event.reason else None,
        *(difference(scene, event.replaced, event.effect) if event.replaced else []),
        gone if event.gone else None,
        scene.free() if event.gone else None,
    )


def cult_prompt(scene: Scene) -> Message:
    return message(
        scene.say("cult-prompt", name=cult_name(scene)),
        rows=[[scene.button("back", "ritual")]],
        question=scene.question("cult {}", prose=True),
        menu_of=scene.reader_id,
    )


@tells(CultNamed, Reach.PUBLIC)
def cult_named(scene: Scene, event: CultNamed) -> Message:
    return message(scene.say("cult-named", name=event.name))
