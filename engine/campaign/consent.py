"""Answering petitions."""

from engine.campaign import dismissal, prisoners
from engine.campaign.projects import rites
from engine.campaign.state import Creature, Petition, PetitionKind, tally
from engine.campaign.table import Command, Event, Role, Table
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


class AnswerPetition(Command):
    role = Role.ANYONE
    petition: int
    agreed: bool

    def apply(self, table: Table) -> None:
        campaign = table.campaign
        petition = next((p for p in campaign.petitions if p.id == self.petition), None)
        if petition is None:
            raise Refusal("petition-settled")
        withdrawing = petition.asker in table.seats and not self.agreed
        if not (petition.owner in table.seats or campaign.is_master(table.player.id) or withdrawing):
            raise (
                Refusal("not-your-petition", seat=petition.owner)
                if petition.owner
                else Refusal("masters-word")
            )
        captives = [each for each in campaign.prisoners if each.id in petition.creatures]
        minions, refund = _minions(table, petition), {}
        if petition.kind == "sacrifice":
            rites.answer(table, petition, agreed=self.agreed, withdrawn=withdrawing)
        elif self.agreed and petition.kind == "enlist":
            prisoners.enlist(table, petition.asker, captives)
        elif self.agreed:
            refund = dismissal.let_go(table, minions)
        campaign.petitions = [each for each in campaign.petitions if each.id != petition.id]
        table.tell(
            ConsentAnswered(
                kind=petition.kind,
                by=table.player,
                agreed=self.agreed,
                creatures=tally([*captives, *minions]),
                refund=refund,
            )
        )


def grant_unanswered(table: Table) -> None:
    """A Lord's silence until the close consents. The master's never does."""
    campaign = table.campaign
    granted = [petition for petition in campaign.petitions if petition.owner]
    campaign.petitions = [petition for petition in campaign.petitions if not petition.owner]
    for petition in granted:
        if petition.kind == "sacrifice":
            rites.answer(table, petition, agreed=True)
        else:
            dismissal.let_go(table, _minions(table, petition))
    rites.perform_answered(table)


def _minions(table: Table, petition: Petition) -> list[Creature]:
    return [creature for creature in table.campaign.army if creature.id in petition.creatures]
