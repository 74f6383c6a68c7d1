"""Notes to the master, and the master's word on a turn's battles."""

from collections.abc import Iterable

from bot.views.message import Button, Message, grid, message, title
from bot.views.scene import Scene, capital, signed
from bot.views.telling import Reach, tells, whispers
from engine.campaign.projects.deciding import Adjusted
from engine.campaign.projects.force import RULING
from engine.campaign.projects.notes import BattleNote, BattleNoted, MasterNoted, battle_notes
from engine.effects.holders import Kin, Particular, TheLord

_ONE_OFFS = [(side, stat) for stat in ("hit", "damage", "armor") for side in ("army", "enemies")]


def note_line(scene: Scene, note: BattleNote | MasterNoted) -> str:
    return scene.say("note-line", name=scene.title(note.name), words=scene.text(note.words))


def coming_notes(scene: Scene) -> list[BattleNote]:
    """Of this turn's battles. A secret project's are shown only in private."""
    projects = scene.campaign.projects
    secret = {plan.id for plan in projects.plans if plan.private and not (scene.private and scene.is_master)}
    return [note for note in battle_notes(scene.campaign) if note.effect in set(projects.briefed) - secret]


def _one_offs(scene: Scene, sign: int) -> list[Button]:
    """A `sign` of 1 is in the Dungeon's favour."""
    amounts = {"army": sign, "enemies": -sign}
    return [
        scene.button(
            "adjust-by",
            f"adjust {side} {amounts[side]:+} {stat}",
            side=side,
            amount=signed(amounts[side]),
            stat=stat,
        )
        for side, stat in _ONE_OFFS
    ]


def adjust_menu(scene: Scene, notes: Iterable[BattleNote], sign: int = 1) -> Message:
    lines = [note_line(scene, note) for note in notes]
    return message(
        title(scene.say("battle-notes-title")) if lines else None,
        *lines,
        "" if lines else None,
        scene.say("adjust-how"),
        rows=grid(
            [
                *_one_offs(scene, sign),
                scene.button("adjust-against" if sign > 0 else "adjust-for", f"adjust some {-sign}"),
                scene.button("raid", "raid"),
                scene.button("turn", "turn"),
            ]
        ),
        menu_of=scene.reader_id,
    )


@whispers(BattleNoted, to=lambda campaign, _: campaign.masters)
def battle_noted(scene: Scene, event: BattleNoted) -> Message:
    return adjust_menu(scene, event.notes).model_copy(update={"menu_of": None})


@whispers(MasterNoted, to=lambda campaign, _: campaign.masters)
def master_noted(scene: Scene, event: MasterNoted) -> Message:
    return message(
        title(scene.say("note-title")),
        note_line(scene, event),
        rows=grid(
            [scene.button("grant", "grant"), scene.button("edit", "edit"), scene.button("master", "master")]
        ),
    )


@tells(Adjusted, Reach.PUBLIC)
def adjusted(scene: Scene, event: Adjusted) -> Message:
    holder = event.holder
    whom = scene.say(f"adjust-{holder}") if isinstance(holder, str) else _particular(scene, holder)
    return message(
        scene.say("adjusted", whom=capital(whom), amount=signed(event.amount), stat=event.stat),
        rows=[[scene.button("adjust-more", "adjust"), scene.button("adjust-off", f"retire {RULING}")]],
    )


def _particular(scene: Scene, holder: Particular) -> str:
    if isinstance(holder, TheLord):
        return scene.seat(holder.lord)
    assert isinstance(holder, Kin)
    return scene.kind(holder.species)
