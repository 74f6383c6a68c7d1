"""Petitions: requests that wait for another Lord's or the master's consent."""

from collections.abc import Sequence

from pydantic import Field

from engine.campaign.army import fates
from engine.campaign.command import CommandContext, Event
from engine.campaign.state import Creature, Petition, PetitionKind, Prisoner, Trade, tally
from engine.motivation import Seat
from engine.people import Player
from engine.species import Counts


class ConsentAsked(Event):
    petition: int
    kind: PetitionKind
    asker: Player
    owner: Player
    creatures: Counts
    effect: str | None = None
    """The rite that they are wanted for."""
    coming: Counts | None = None
    """Who is to be hired in their place."""
    named: fates.Namesakes = Field(default_factory=dict)


def ask(
    ctx: CommandContext,
    kind: PetitionKind,
    owner: Seat | None,
    creatures: Sequence[Creature | Prisoner],
    effect: str | None = None,
    trade: Trade | None = None,
) -> None:
    campaign = ctx.campaign
    # Asking again about the same creatures replaces the question, so the list cannot grow without end.
    campaign.drop_from_petitions(creatures)
    campaign.last_petition += 1
    campaign.petitions.append(
        Petition(
            id=campaign.last_petition,
            kind=kind,
            asker=ctx.seats[0],
            owner=owner,
            creatures=tuple(sorted(creature.id for creature in creatures)),
            trade=trade,
        )
    )
    asked = campaign.seated()[owner] if owner else campaign.master
    assert asked
    ctx.tell(
        ConsentAsked(
            petition=campaign.last_petition,
            kind=kind,
            asker=ctx.player,
            owner=asked,
            creatures=tally(creatures),
            effect=effect,
            named=fates.namesakes(creatures),
            coming=trade.coming if trade else None,
        )
    )
