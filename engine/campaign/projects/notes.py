"""Notes to the master, who rules by hand on whatever the language cannot say."""

from engine.campaign.command import Command, CommandContext, Event, Role, require_short
from engine.campaign.projects.news import News, Unruled
from engine.campaign.projects.state import Draft
from engine.campaign.state import Campaign, Force
from engine.data import Value
from engine.effects.campaign_steps import Note
from engine.effects.clause import Clause
from engine.effects.effect import Effect, split_trait
from engine.effects.grammar import entries_in
from engine.effects.triggers import MOMENTS, Trigger
from engine.effects.validation import read_effect
from engine.motivation import Seat
from engine.naming import Names, Words
from engine.refusal import Refusal
from engine.rulebook import Rulebook


class MasterNoted(Event):
    """An effect's note, for the master alone."""

    effect: str
    name: Names
    words: Words
    asked_by: Seat | None = None
    """The Lord who has just used it."""


class NoteInvoked(Event):
    """A Lord has used an effect that only the master can carry out."""

    seat: Seat
    name: Names


class NotesRuled(Event):
    names: dict[str, Names]
    comment: str


class BattleNote(Value):
    effect: str
    name: Names
    when: Trigger
    words: Words


class BattleNoted(Event):
    """Effects' notes for the master alone, sent ahead of a battle because it cannot stop to ask."""

    notes: tuple[BattleNote, ...]


def is_note(clause: Clause) -> bool:
    """Whether all that it does is to tell the master."""
    return bool(clause.do) and all(isinstance(step, Note) for step in clause.do)


def notes_of(effect: Effect) -> list[Words]:
    return [it.note for it in entries_in(tuple(effect.every_clause())) if isinstance(it, Note)]


def is_only_notes(effect: Effect) -> bool:
    """Whether nothing in it runs by itself."""
    return bool(effect.clauses) and all(map(is_note, effect.clauses)) and not (effect.gives or effect.species)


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


def battle_notes(campaign: Campaign, rules: Rulebook) -> list[BattleNote]:
    """The notes that the master may have to rule on in the coming battle.

    They are of the effects in force or due by then, and of the master's own traits on either side.
    """
    projects = campaign.projects
    effects = {id: project.effect for id, project in projects.in_force.items()}
    for plan in projects.plans:
        if plan.status == "approved" and plan.turns_done + 1 >= plan.terms.turns:
            effects.setdefault(plan.id, finished(plan.draft))
    if own := rules.pack.traits:
        enemies = (band.species for force in _coming(campaign) for band in force.bands)
        species = {*enemies, *(each.species for each in campaign.army)}
        borne = {split_trait(trait)[0] for id in species for trait in rules.creatures[id].traits}
        effects |= {id: trait for id, trait in own.items() if id in borne}
    return [
        BattleNote(effect=id, name=effect.name, when=clause.when, words=entry.note)
        for id, effect in effects.items()
        for clause in effect.every_clause()
        if MOMENTS[clause.when].in_battle
        for entry in entries_in(clause.do)
        if isinstance(entry, Note)
    ]


def _coming(campaign: Campaign) -> list[Force]:
    """The enemies of this turn's battles."""
    chosen = {lord.task.number for lord in campaign.lords.values() if lord.task}
    taken = [it for it in campaign.board if it.number in chosen and campaign.party("mission", it.number)]
    enemies = [*(each.enemy for each in campaign.ventures), *(each.enemies[each.approach] for each in taken)]
    return [*campaign.raid, *filter(None, enemies)]


def brief_master(ctx: CommandContext) -> None:
    """Tells the master of each effect's battle notes, once a turn, as soon as a battle is on its way."""
    campaign, briefed = ctx.campaign, ctx.campaign.projects.briefed
    if campaign.closing or not _coming(campaign):
        return
    if fresh := [note for note in battle_notes(campaign, ctx.rules) if note.effect not in briefed]:
        briefed += dict.fromkeys(note.effect for note in fresh)
        campaign.projects.unruled |= dict.fromkeys((note.effect for note in fresh), campaign.turn)
        ctx.tell(BattleNoted(notes=tuple(fresh)))


def hand_over(ctx: CommandContext, note: MasterNoted) -> None:
    """The master has until the close to rule, or until the next if this one has begun."""
    campaign = ctx.campaign
    campaign.projects.unruled.setdefault(note.effect, campaign.turn + bool(campaign.closing))
    ctx.tell(note)


def invoke(ctx: CommandContext, id: str, seat: Seat) -> None:
    """Asks the master to carry out an effect's notes, once a turn."""
    project = ctx.campaign.projects.in_force[id]
    if project.used_turn == ctx.campaign.turn:
        raise Refusal("already-performed", effect=id)
    project.used_turn, name = ctx.campaign.turn, project.effect.name
    ctx.tell(NoteInvoked(seat=seat, name=name))
    for words in notes_of(project.effect):
        hand_over(ctx, MasterNoted(effect=id, name=name, words=words, asked_by=seat))


def _was_used(campaign: Campaign, id: str) -> bool:
    project = campaign.projects.in_force.get(id)
    return project is not None and project.used_turn == campaign.turn


def take_as_ruled(campaign: Campaign, *, for_battle: bool) -> None:
    """A modifier answers the notes about a battle, a grant or an edit the rest, and either a Lord's use."""
    projects = campaign.projects
    projects.unruled = {
        id: turn
        for id, turn in projects.unruled.items()
        if (id in projects.briefed) != for_battle and not _was_used(campaign, id)
    }


def lapse(ctx: CommandContext) -> list[News]:
    """Drops, at the close, the notes that were not ruled on.

    One about a battle that never came needed no ruling.
    """
    campaign, projects = ctx.campaign, ctx.campaign.projects
    fought = campaign.closing and campaign.closing.fought
    due = [id for id, turn in projects.unruled.items() if turn <= campaign.turn]
    projects.unruled = {id: turn for id, turn in projects.unruled.items() if id not in due}
    names = tuple(
        projects.in_force[id].effect.name
        for id in due
        if id in projects.in_force and (fought or id not in projects.briefed or _was_used(campaign, id))
    )
    return [Unruled(names=names)] if names else []


class RuleOnNotes(Command):
    """Says that the master has dealt with one effect's waiting notes, or with all."""

    role = Role.MASTER
    while_closing = True
    effect: str | None = None
    comment: str = ""

    def apply(self, ctx: CommandContext) -> None:
        projects = ctx.campaign.projects
        require_short(ctx.rules.projects.longest_text, self.comment)
        if not (ruled := [id for id in projects.unruled if self.effect in (None, id)]):
            raise Refusal("no-notes-waiting")
        projects.unruled = {id: turn for id, turn in projects.unruled.items() if id not in ruled}
        # One that is still in the works may be a secret.
        names = {id: projects.in_force[id].effect.name for id in ruled if id in projects.in_force}
        ctx.tell(NotesRuled(names=names, comment=self.comment))
