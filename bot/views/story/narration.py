"""Views of the master's narration, whispers, turns' openings and words for a raid."""

from collections.abc import Iterable

from bot.chat.message import Message, folded, grid, message, one_line
from bot.views.audience import Audience, event_view, private_view
from bot.views.context import ViewContext
from bot.views.story.menus import seen_by_all
from engine.campaign.state import Campaign
from engine.campaign.story.narration import Narrated, OpeningWritten, RaidHeralded, Whispered
from engine.motivation import Seat
from engine.people import Player

_TEASER = 80
_TURNS_OFFERED = 4


def players_of(campaign: Campaign, seats: Iterable[Seat]) -> list[Player]:
    seated = campaign.seated()
    return list(dict.fromkeys(seated[seat] for seat in seats if seat in seated))


@event_view(Narrated, Audience.BULLETIN)
def narrated(_: ViewContext, event: Narrated) -> Message:
    return message(f"📖 {event.text}", rings=True)


@event_view(RaidHeralded, Audience.BULLETIN)
def raid_heralded(_: ViewContext, event: RaidHeralded) -> Message:
    return message(f"📯 {event.text}", rings=True)


@event_view(Whispered)
def whisper_sent(ctx: ViewContext, event: Whispered) -> Message:
    if not ctx.private:
        return seen_by_all(ctx, "whisper-in-group")
    lords = ctx.lords(ctx.campaign.names(event.seats))
    return message(ctx.say("whisper-sent", lords=lords), folded(event.text))


@private_view(Whispered, to=lambda campaign, it: dict.fromkeys([*players_of(campaign, it.seats), it.by]))
def whispered(ctx: ViewContext, event: Whispered) -> Message:
    if ctx.reader_id == event.by.id:
        return whisper_sent.view(ctx, event)
    return message(ctx.say("whispered", name=event.by.name), event.text, rings=True)


def openings_view(ctx: ViewContext, turn: int) -> Message:
    """The turns' openings that are written ahead, and a prompt for this one's. It is for the master alone."""
    now, openings = ctx.campaign.next_turn - 1, ctx.campaign.story.openings
    others = {each: text for each, text in openings.items() if each > now and each != turn}
    turns = [each for each in range(max(now + 1, turn - 1), turn + _TURNS_OFFERED) if each != turn]
    return message(
        *(ctx.say("opening-line", turn=each, text=one_line(text, _TEASER)) for each, text in others.items()),
        ctx.say("opening-rewrite" if turn in openings else "opening-prompt", turn=turn),
        folded(openings[turn]) if turn in openings else None,
        rows=[
            *grid((ctx.button("opening-of", f"/opening {each}", turn=each) for each in turns), 4),
            [
                ctx.button("opening-off", f"/opening {turn} cancel") if turn in openings else None,
                ctx.button("back", "/story"),
            ],
        ],
        question=ctx.question(f"/opening {turn}: {{}}", prose=True),
        menu_of=ctx.reader_id,
    )


@event_view(OpeningWritten)
def opening_written(ctx: ViewContext, event: OpeningWritten) -> Message:
    if not event.text:
        return message(ctx.say("opening-struck", turn=event.turn))
    if not ctx.private:
        return seen_by_all(ctx, "opening-in-group")
    return message(
        ctx.say("opening-replaced" if event.replaced else "opening-saved", turn=event.turn),
        folded(event.text),
        rows=[[ctx.button("opening-off", f"/opening {event.turn} cancel"), ctx.button("story", "/story")]],
    )


@private_view(OpeningWritten, to=lambda _, event: [event.by])
def opening_for_its_author(ctx: ViewContext, event: OpeningWritten) -> Message:
    return opening_written.view(ctx, event)
