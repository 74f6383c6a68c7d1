"""The command that answers a petition for consent."""

from engine.campaign.army import dismissal, prisoners, swapping
from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.projects.crafts import rites
from engine.campaign.state import Creature, Petition, PetitionKind, tally
from engine.motivation import Amounts
from engine.people import Player
from engine.refusal import Refusal
from engine.species import Counts


class ConsentAnswered(Event):
    kind: PetitionKind
    by: Player
    agreed: bool
    creatures: Counts
    refund: Amounts
    swap: bool = False


class AnswerPetition(Command):
    """Grants or refuses a petition."""

    role = Role.ANYONE
    petition: int
    agreed: bool

    def apply(self, ctx: CommandContext) -> None:
        campaign = ctx.campaign
        petition = next((p for p in campaign.petitions if p.id == self.petition), None)
        if petition is None:
            raise Refusal("petition-settled")
        withdrawing = petition.asker in ctx.seats and not self.agreed
        if not (petition.owner in ctx.seats or campaign.is_master(ctx.player.id) or withdrawing):
            raise (
                Refusal("not-your-petition", seat=petition.owner)
                if petition.owner
                else Refusal("masters-word")
            )
        captives = [each for each in campaign.prisoners if each.id in petition.creatures]
        minions, refund = _minions(ctx, petition), {}
        if petition.trade:
            by, asked = ctx.player, tally(minions)
            ctx.tell(
                ConsentAnswered(
                    kind="dismiss", by=by, agreed=self.agreed, creatures=asked, refund={}, swap=True
                )
            )
            swapping.answer(ctx, petition, agreed=self.agreed)
            return
        if petition.kind == "sacrifice":
            rites.answer(ctx, petition, agreed=self.agreed, withdrawn=withdrawing)
        elif self.agreed and petition.kind == "enlist":
            prisoners.enlist(ctx, petition.asker, captives)
        elif self.agreed:
            refund = dismissal.let_go(ctx, minions)
        campaign.petitions = [each for each in campaign.petitions if each.id != petition.id]
        ctx.tell(
            ConsentAnswered(
                kind=petition.kind,
                by=ctx.player,
                agreed=self.agreed,
                creatures=tally([*captives, *minions]),
                refund=refund,
            )
        )


def grant_unanswered(ctx: CommandContext) -> None:
    """A Lord's silence until the close consents. The master's never does."""
    campaign = ctx.campaign
    while swap := next((each for each in campaign.petitions if each.trade), None):
        swapping.answer(ctx, swap, agreed=True)
    granted = [petition for petition in campaign.petitions if petition.owner]
    campaign.petitions = [petition for petition in campaign.petitions if not petition.owner]
    for petition in granted:
        if petition.kind == "sacrifice":
            rites.answer(ctx, petition, agreed=True)
        else:
            dismissal.let_go(ctx, _minions(ctx, petition))
    rites.perform_answered(ctx)


def _minions(ctx: CommandContext, petition: Petition) -> list[Creature]:
    return [creature for creature in ctx.campaign.army if creature.id in petition.creatures]
