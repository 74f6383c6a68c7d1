"""Views of notes to the master, and of the master's adjustments to a turn's battles."""

from collections.abc import Iterable

from bot.chat.message import Button, Message, capital, grid, message, title
from bot.views.audience import Audience, event_view, private_view
from bot.views.context import ViewContext, signed
from engine.campaign.projects.deciding import Adjusted
from engine.campaign.projects.lifecycle import RULING
from engine.campaign.projects.notes import (
    BattleNote,
    BattleNoted,
    MasterNoted,
    NoteInvoked,
    NotesRuled,
    battle_notes,
)
from engine.effects.holders import Kin, Particular, TheLord

_ONE_OFFS = [(side, stat) for stat in ("hit", "damage", "armor") for side in ("army", "enemies")]


def note_line(ctx: ViewContext, note: BattleNote | MasterNoted) -> str:
    return ctx.say("note-line", name=ctx.title(note.name), words=ctx.text(note.words))


def coming_notes(ctx: ViewContext) -> list[BattleNote]:
    """Of this turn's battles. A secret project's are shown only in private."""
    projects = ctx.campaign.projects
    secret = {plan.id for plan in projects.plans if plan.private and not (ctx.private and ctx.is_master)}
    secret |= {id for section, id in ctx.shown_rules().secret if section == "traits"}
    told = set(projects.briefed) - secret
    return [note for note in battle_notes(ctx.campaign, ctx.rules) if note.effect in told]


def _one_offs(ctx: ViewContext, sign: int) -> list[Button]:
    """A `sign` of 1 is in the Dungeon's favour."""
    amounts = {"army": sign, "enemies": -sign}
    return [
        ctx.button(
            "adjust-by",
            f"adjust {side} {amounts[side]:+} {stat}",
            side=side,
            amount=signed(amounts[side]),
            stat=stat,
        )
        for side, stat in _ONE_OFFS
    ]


def adjust_menu(ctx: ViewContext, notes: Iterable[BattleNote], sign: int = 1) -> Message:
    lines = [note_line(ctx, note) for note in notes]
    return message(
        title(ctx.say("battle-notes-title")) if lines else None,
        *lines,
        "" if lines else None,
        ctx.say("adjust-how"),
        rows=grid(
            [
                *_one_offs(ctx, sign),
                ctx.button("adjust-against" if sign > 0 else "adjust-for", f"adjust some {-sign}"),
                ctx.button("raid", "raid"),
                ctx.button("ruled", "ruled") if lines else None,
                ctx.button("turn", "turn"),
            ]
        ),
        menu_of=ctx.reader_id,
    )


@private_view(BattleNoted, to=lambda campaign, _: campaign.masters)
def battle_noted(ctx: ViewContext, event: BattleNoted) -> Message:
    return adjust_menu(ctx, event.notes).model_copy(update={"menu_of": None})


@private_view(MasterNoted, to=lambda campaign, _: campaign.masters)
def master_noted(ctx: ViewContext, event: MasterNoted) -> Message:
    return message(
        title(ctx.say("note-title")),
        ctx.say("note-asked", seat=ctx.seat(event.asked_by)) if event.asked_by else None,
        note_line(ctx, event),
        rows=grid(
            [
                ctx.button("grant", "grant"),
                ctx.button("edit", "edit"),
                ctx.button("adjust", "adjust"),
                ctx.button("ruled", f"ruled {event.effect}"),
                ctx.button("master", "master"),
            ]
        ),
    )


@event_view(NoteInvoked, Audience.PUBLIC)
def note_invoked(ctx: ViewContext, event: NoteInvoked) -> Message:
    return message(ctx.say("note-invoked", seat=ctx.seat(event.seat), name=ctx.title(event.name)))


@event_view(NotesRuled, lambda event: Audience.PUBLIC if event.comment and event.names else Audience.RECEIPT)
def notes_ruled(ctx: ViewContext, event: NotesRuled) -> Message:
    names = ", ".join(ctx.quoted(ctx.title(name)) for name in event.names.values())
    return message(
        ctx.say("notes-ruled", names=names) if names else ctx.say("notes-ruled-unnamed"),
        ctx.say("masters-comment", text=event.comment) if event.comment else None,
    )


@event_view(Adjusted, Audience.PUBLIC)
def adjusted(ctx: ViewContext, event: Adjusted) -> Message:
    holder = event.holder
    whom = ctx.say(f"adjust-{holder}") if isinstance(holder, str) else _particular(ctx, holder)
    return message(
        ctx.say("adjusted", whom=capital(whom), amount=signed(event.amount), stat=event.stat),
        rows=[[ctx.button("adjust-more", "adjust"), ctx.button("adjust-off", f"retire {RULING}")]],
    )


def _particular(ctx: ViewContext, holder: Particular) -> str:
    if isinstance(holder, TheLord):
        return ctx.seat(holder.lord)
    assert isinstance(holder, Kin)
    return ctx.kind(holder.species)
