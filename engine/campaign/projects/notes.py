"""Notes to the master, who rules by hand on whatever the language cannot say."""

from engine.campaign.command import CommandContext, Event
from engine.campaign.projects.state import Draft
from engine.campaign.state import Campaign
from engine.data import Value
from engine.effects.campaign_steps import Note
from engine.effects.clause import Clause
from engine.effects.effect import Effect
from engine.effects.grammar import entries_in
from engine.effects.triggers import MOMENTS, Trigger
from engine.effects.validation import read_effect
from engine.naming import Names, Words


class MasterNoted(Event):
    """An effect's note, for the master alone."""

    effect: str
    name: Names
    words: Words


class BattleNote(Value):
    effect: str
    name: Names
    when: Trigger
    words: Words


class BattleNoted(Event):
    """Effects' notes for the master alone, sent ahead of a battle because it cannot stop to ask."""

    notes: tuple[BattleNote, ...]


def finished(draft: Draft) -> Effect:
    """The reading, with what it leaves out as a note in one more clause."""
    effect = draft.effect
    if not draft.unread.strip():
        return effect
    # Any holder will do for a note, so long as it is there at that moment.
    moment, holder = MOMENTS[draft.note_at], effect.held_by
    absent = holder == "dungeon" or (holder in ("carriers", "enemies") and not moment.in_battle)
    note = Note(note=dict.fromkeys(effect.name or ("",), draft.unread.strip()))
    clause = Clause(when=draft.note_at, holder="army" if absent and not moment.public else None, do=(note,))
    return read_effect(dict(effect) | {"clauses": (*effect.clauses, clause)})


def reopened(draft: Draft) -> Draft:
    """The other way: a finished effect's note comes out of its clauses, to be moved or removed again."""
    effect = draft.effect
    match effect.clauses:
        case (*rules, Clause(do=(Note(note=words),)) as last):
            bare = effect.model_copy(update={"clauses": tuple(rules)})
            apart = draft.model_copy(
                update={"effect": bare, "unread": next(iter(words.values())), "note_at": last.when}
            )
            if finished(apart) == effect:
                return apart
    return draft


def battle_notes(campaign: Campaign) -> list[BattleNote]:
    """Of the effects in force, and of those that will be by the coming battle."""
    projects = campaign.projects
    effects = {id: project.effect for id, project in projects.in_force.items()}
    for plan in projects.plans:
        if plan.status == "approved" and plan.turns_done + 1 >= plan.terms.turns:
            effects.setdefault(plan.id, finished(plan.draft))
    return [
        BattleNote(effect=id, name=effect.name, when=clause.when, words=entry.note)
        for id, effect in effects.items()
        for clause in effect.every_clause()
        if MOMENTS[clause.when].in_battle
        for entry in entries_in(clause.do)
        if isinstance(entry, Note)
    ]


def _battle_is_coming(campaign: Campaign) -> bool:
    taken = [offer for offer in campaign.board if campaign.party("mission", offer.number)]
    enemies = [*(each.enemy for each in campaign.ventures), *(each.enemies[each.approach] for each in taken)]
    return bool(campaign.raid) or any(enemies)


def brief_master(ctx: CommandContext) -> None:
    """Once a turn for each effect, as soon as a battle is on its way."""
    campaign, briefed = ctx.campaign, ctx.campaign.projects.briefed
    if campaign.closing or not _battle_is_coming(campaign):
        return
    if fresh := [note for note in battle_notes(campaign) if note.effect not in briefed]:
        briefed += dict.fromkeys(note.effect for note in fresh)
        ctx.tell(BattleNoted(notes=tuple(fresh)))
