"""The view of the master's queue: proposals, scenes, petitions and silent players."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.chat.message import MOST_BUTTONS, Button, Message, calling, grid, message, one_line, title
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext, names_of
from bot.views.master.species import unworded_matter
from bot.views.projects.card import card, open_button
from bot.views.projects.notes import coming_notes, note_line
from bot.views.projects.proposals import waiting_line
from bot.views.projects.wording import may_read
from bot.views.story.scenes import offer_line
from bot.views.tasks.ventures import masters_buttons
from bot.views.war.raids import raid_line
from engine.campaign.lords.seats import deserted_seats
from engine.campaign.projects.notes import MasterNoted
from engine.campaign.state import tally
from engine.campaign.tasks import ventures
from engine.campaign.turn.closing import MasterAwaited

_TEASER = 120
_OF_A_CARD = 5
"""Buttons: those that decide it."""


class Matter(NamedTuple):
    """One thing that waits for the master, with the buttons that deal with it."""

    text: str
    buttons: list[Button]


def matters(ctx: ViewContext) -> Iterator[Matter]:
    campaign, say = ctx.campaign, ctx.say
    for plan in campaign.projects.pending():
        yield Matter(waiting_line(ctx, plan), [open_button(ctx, plan)])
    for note in coming_notes(ctx):
        yield Matter(f"📝 {note_line(ctx, note)}", [ctx.button("adjust", "adjust")])
    for id in campaign.unworded:
        yield Matter(*unworded_matter(ctx, id))
    for venture in campaign.ventures:
        secret = venture.private and not (ctx.private and ctx.is_master)
        text = say("venture-is-secret") if secret else one_line(venture.text, _TEASER)
        lords = ctx.lords(campaign.names(ventures.members(campaign, venture.number)))
        key = "matter-venture-battle" if venture.enemy else "matter-venture"
        yield Matter(
            say(key, number=venture.number, lords=lords, turn=venture.opened, text=text),
            masters_buttons(ctx, venture.number),
        )
    for offer in campaign.story.scenes:
        if ctx.private or not offer.private:
            yield Matter(
                offer_line(ctx, offer), [ctx.button("withdraw-offer", f"/scene offer {offer.id} cancel")]
            )
    for petition in campaign.petitions:
        if petition.owner is None:
            captives = ctx.creatures(
                tally(each for each in campaign.prisoners if each.id in petition.creatures)
            )
            answers = [ctx.button(verb, f"{verb} {petition.id}") for verb in ("agree", "object")]
            yield Matter(say("matter-enlist", seat=ctx.seat(petition.asker), creatures=captives), answers)
    for seat in deserted_seats(campaign, ctx.rules):
        if player := campaign.lords[seat].player:
            text = say(
                "matter-absent", lords=ctx.lords({seat: player.name}), turns=campaign.lords[seat].absences
            )
            yield Matter(text, [ctx.button("replace-seat", f"replace some {seat}", name=player.name)])


def _fitted(waiting: list[Matter], room: int) -> list[Button]:
    """The buttons that fit: all of them, or else the first of each matter."""
    if len(every := dict.fromkeys(button for each in waiting for button in each.buttons)) <= room:
        return list(every)
    return list(dict.fromkeys(each.buttons[0] for each in waiting))[:room]


def desk_view(ctx: ViewContext, notes: Sequence[MasterNoted] = ()) -> Message:
    """The queue, with the oldest proposal's card. `notes` are the latest private notes to the master."""
    waiting, say = list(matters(ctx)), ctx.say
    late = names_of(ctx.campaign.unready())
    first = next((plan for plan in ctx.campaign.projects.pending() if may_read(ctx, plan)), None)
    shown = card(ctx, first) if first else message()
    settle = [ctx.button("ruled", "ruled")] if notes and ctx.campaign.projects.unruled else []
    others = [each for each in waiting if not first or each.buttons != [open_button(ctx, first)]]
    return message(
        title(say("desk-title", count=len(waiting))),
        *([*shown.lines, "" if others else None] if first else []),
        *(each.text for each in others),
        *(f"📝 {note_line(ctx, note)}" for note in notes),
        "" if waiting else None,
        raid_line(ctx),
        say("master-waiting", names=late) if late and ctx.campaign.turn else None,
        ctx.deadline(),
        rows=grid(
            [
                *(own := shown.buttons[:_OF_A_CARD]),
                *_fitted(others, MOST_BUTTONS - 1 - len(own) - len(settle)),
                *settle,
                ctx.button("master", "master"),
            ]
        ),
        menu_of=ctx.reader_id,
    )


@event_view(MasterAwaited, Audience.BULLETIN)
def master_awaited(ctx: ViewContext, _: MasterAwaited) -> Message:
    ctx = replace(ctx, reader=None)
    masters, waiting = ctx.campaign.masters, list(matters(ctx))
    return message(
        calling(ctx.say("master-awaited", names=names_of(masters)), masters),
        *(each.text for each in waiting),
        ctx.deadline(),
        rows=grid([*_fitted(waiting, MOST_BUTTONS - 1), ctx.button("close-anyway", "close")]),
    )
