"""Test driver for a campaign's projects, with shortcuts for the usual commands."""

from content.rulebook import bundled_rulebook
from engine.campaign.army import pool
from engine.campaign.army.hiring import Hire
from engine.campaign.lords.sheet import Fight
from engine.campaign.projects.deciding import Approve
from engine.campaign.projects.proposing import Propose
from engine.campaign.projects.state import SEAT_OF, Draft
from engine.campaign.state import Band, Force, Stand, tally
from engine.campaign.turn.closing import Close, TurnClosed
from engine.campaign.war.battles import BattleFought
from engine.campaign.war.raids import Raid
from engine.effects.counters import STOCK, tally_key
from engine.effects.validation import read_effect
from tests.engine.campaign.driver import CampaignDriver

BUNDLED = bundled_rulebook().stock | bundled_rulebook().examples


def invention(kind, *clauses, **parts):
    return read_effect({"name": {"ru": {"one": "Выдумка"}}, "kind": kind, "clauses": clauses, **parts})


def forged(holder="sword", **bonuses):
    steps = [{"modify": stat, "add": amount} for stat, amount in bonuses.items()]
    return invention(
        "forge", {"when": "always", "do": steps}, holder=holder if holder == "army" else {"weapon": holder}
    )


def only(events, kind):
    (event,) = (each for each in events if isinstance(each, kind))
    return event


class ProjectDriver(CampaignDriver):
    """A `CampaignDriver` with shortcuts for proposing and adopting projects."""

    def __init__(self, seed=1, **army):
        super().__init__(seed)
        self.campaign.settings.battle_mode = "auto"
        if army:
            self.lord(Hire(creatures=army), "cleric")

    def propose(self, effect, seat=None, **draft):
        effect = BUNDLED[effect] if isinstance(effect, str) else effect
        return self.lord(
            Propose(draft=Draft(effect=effect, **draft)), seat or SEAT_OF.get(effect.kind, "fighter")
        )

    def adopt(self, effect, seat=None, **draft):
        """Ordered, approved if need be, and in force after a close. Returns its id."""
        self.propose(effect, seat, **draft)
        plan = self.campaign.projects.plans[-1]
        if plan.number:
            self.master(Approve(number=plan.number, override=True))
        self.end_turn()
        return plan.id

    def end_turn(self, times=1):
        """Returns the last summary's news of projects."""
        for _ in range(times):
            self.events = self.master(Close())
        self.summary = only(self.events, TurnClosed).summary
        return self.summary.projects

    def raid(self, **enemies):
        bands = tuple(Band(species=species, count=count) for species, count in enemies.items())
        return self.master(Raid(waves=(Force(bands=bands, to_the_death=True),)))

    def fight(self, seat, weapon="sword", rank=1):
        self.lord(Fight(seat=seat, stand=Stand(weapon=weapon, rank=rank)), seat)

    def battle(self, **enemies):
        self.raid(**enemies)
        self.end_turn()
        return only(self.events, BattleFought)

    def stock(self, id):
        return self.campaign.projects.lasting_tallies.get(tally_key(id, STOCK), 0)

    @property
    def capacity(self):
        """Fear, power, knowledge, gold."""
        return tuple(pool.capacity(self.campaign, self.rules.campaign).values())

    @property
    def army(self):
        return tally(self.campaign.army)

    @property
    def in_force(self):
        return list(self.campaign.projects.in_force)
