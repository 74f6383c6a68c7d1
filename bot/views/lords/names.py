"""Views of names: the receipt of a naming."""

from bot.chat.message import Message, capital, message
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext
from engine.campaign.lords.names import NameGiven


@event_view(NameGiven, lambda event: Audience.RECEIPT if event.secret else Audience.PUBLIC)
def name_given(ctx: ViewContext, event: NameGiven) -> Message:
    who = ctx.seat(event.seat) if event.seat else capital(ctx.species(event.species)) if event.species else ""
    key = "name-taken-away" if not event.name else "name-changed" if event.before else f"named-{event.of}"
    return message(ctx.say(key, who=who or ctx.say("name-dungeon"), name=event.name, before=event.before))
