"""Commands for the scenes that the master offers: the offer, the Lords' answers, and calling one off."""

from pydantic import Field

from engine.campaign.command import Command, CommandContext, Event, Role, require_short
from engine.campaign.lords import sheet
from engine.campaign.state import Campaign, Task
from engine.campaign.state.story import LONGEST_NARRATION, MOST_SCENE_OFFERS, SceneOffer
from engine.campaign.story.narration import require_played
from engine.campaign.tasks import ventures
from engine.motivation import Seat
from engine.refusal import Refusal


class SceneOffered(Event):
    offer: SceneOffer


class SceneDeclined(Event):
    seat: Seat
    private: bool


class SceneCalledOff(Event):
    venture: int | None
    """None for an offer that nobody had accepted."""
    seats: tuple[Seat, ...]
    private: bool


def _offer(campaign: Campaign, id: int) -> SceneOffer:
    if offer := next((each for each in campaign.story.scenes if each.id == id), None):
        return offer
    raise Refusal("no-scene-offer")


class OfferScene(Command):
    role = Role.MASTER
    seats: tuple[Seat, ...] = Field(min_length=1)
    text: str = Field(min_length=1)
    secret: bool = False

    def apply(self, ctx: CommandContext) -> None:
        campaign, story = ctx.campaign, ctx.campaign.story
        ctx.require_begun()
        require_short(LONGEST_NARRATION, self.text)
        require_played(campaign, self.seats)
        for seat in self.seats:
            if campaign.is_down(seat):
                raise Refusal("lord-down", seat=seat, turn=campaign.lords[seat].down_through + 1)
        if len(story.scenes) >= MOST_SCENE_OFFERS:
            raise Refusal("too-many-scene-offers", most=MOST_SCENE_OFFERS)
        offer = SceneOffer(id=story.next_id(), text=self.text, invited=list(self.seats), private=self.secret)
        story.scenes.append(offer)
        ctx.tell(SceneOffered(offer=offer.model_copy(deep=True)))


class AnswerScene(Command):
    """A Lord's answer to an offer. The first to accept opens the scene, and the others join it."""

    role = Role.LORD
    seat: Seat
    id: int
    accepts: bool

    def apply(self, ctx: CommandContext) -> None:
        story, offer = ctx.campaign.story, _offer(ctx.campaign, self.id)
        ctx.own_lord(self.seat)
        if self.seat not in offer.invited:
            raise Refusal("no-scene-offer")
        if not self.accepts:
            ctx.tell(SceneDeclined(seat=self.seat, private=offer.private))
        elif offer.venture is None:
            offer.venture = ventures.open_venture(ctx, self.seat, offer.text, private=offer.private).number
        elif self.seat not in ventures.members(ctx.campaign, offer.venture):
            sheet.require_free(ctx, self.seat)
            sheet.set_task(ctx, self.seat, Task(kind="venture", number=offer.venture, private=offer.private))
        offer.invited.remove(self.seat)
        story.scenes = [each for each in story.scenes if each.invited]


class WithdrawScene(Command):
    """Takes an offer back from those who have not answered it."""

    role = Role.MASTER
    id: int

    def apply(self, ctx: CommandContext) -> None:
        offer = _offer(ctx.campaign, self.id)
        ctx.campaign.story.scenes.remove(offer)
        ctx.tell(SceneCalledOff(venture=None, seats=tuple(offer.invited), private=offer.private))


class CallOffScene(Command):
    """Ends a scene as if it had not been. Its Lords have their task back."""

    role = Role.MASTER
    number: int

    def apply(self, ctx: CommandContext) -> None:
        campaign = ctx.campaign
        venture = ventures.find(campaign, self.number)
        seats = ventures.members(campaign, self.number)
        for seat in seats:
            campaign.lords[seat].drop_task()
        campaign.end_ventures([self.number])
        ctx.tell(SceneCalledOff(venture=self.number, seats=tuple(seats), private=venture.private))
