"""Scripted parties. They know only what players are shown, and give only orders that players can give."""

from collections import Counter
from datetime import UTC, datetime
from typing import NamedTuple

from engine.battle.forecast import forecast
from engine.campaign.army import hiring, pool
from engine.campaign.army.hiring import Hire
from engine.campaign.command import CommandContext
from engine.campaign.execute import execute
from engine.campaign.lords import training
from engine.campaign.lords.sheet import Fight, Pick
from engine.campaign.projects.proposing import Propose
from engine.campaign.projects.state import Draft
from engine.campaign.state import Stand
from engine.campaign.tasks import missions
from engine.campaign.tasks.missions import TakeMission
from engine.campaign.turn.strategy import Drill, Train
from engine.campaign.war import mustering, threat
from engine.dice import Dice
from engine.effects.effect import split_trait
from engine.effects.validation import read_effect
from engine.motivation import CURRENCY_OF, Currency

PICKS = ("regeneration", "hp", "hp")
BEHIND_THE_ARMY, ALONE = Stand(weapon="bow", rank=2), Stand(weapon="bow", rank=1)
TRIAL_BATTLES = 4
DRILLS_FROM_LEVEL = 4

ARMOUR = read_effect(
    {
        "name": {"en": {"one": "armour +1"}},
        "kind": "forge",
        "holder": "army",
        "clauses": [{"when": "always", "do": [{"modify": "armor", "add": 1}]}],
    }
)
PROJECTS = {
    "fighter": (ARMOUR, "merriment", "individuality", "tactics"),
    "cleric": ("unholy_chants",),
    "mage": ("frost_sorrow", "cursed_arrows"),
    "thief": ("spike_trap", "acid_bomb", "supermagnet"),
}
"""Those that work by themselves and need no approval. A Lord tries them at random, good and bad alike."""
PROJECT_TURNS = (4, 7)

# What rewards are worth, in points of lasting motivation.
XP_WORTH, SPECIES_WORTH, PASSING_WORTH, RAIDERS_WORTH = 3, 5, 0.3, 0.7
WHIM = 10
"""A die that is added to each, since people also choose by what sounds fun."""


class Habits(NamedTuple):
    hires: bool = False
    trains: bool = False
    drills: bool = False
    takes_missions: bool = False
    fights: bool = False
    builds: bool = False


SENSIBLE = Habits(hires=True, trains=True, drills=True, takes_missions=True, fights=True, builds=True)


def plan_turn(campaign, rules, habits=SENSIBLE, seed=0):
    """The open turn's orders as (seat, command), in the order to give them. The campaign is left as it is."""
    council = _Council(campaign.model_copy(deep=True), rules, habits, Dice(f"party/{seed}/{campaign.turn}"))
    if habits.hires:
        council.hire()
    for seat in campaign.seated():
        council.choose_strategy(seat)
    council.choose_tasks()
    return council.orders


def typed(command):
    """One of `plan_turn`'s commands as its player would type it in the chat."""
    match command:
        case Hire():
            return "/hire " + ", ".join(f"{count} {key}" for key, count in command.creatures.items())
        case Train():
            return f"/train {command.seat}"
        case Drill():
            return f"/drill {command.seat}"
        case Propose():
            return f"/{command.draft.effect.kind} {command.draft.effect.name['en'].one}"
        case Pick():
            return f"/traits {command.seat} {', '.join(command.picks)}"
        case TakeMission():
            return f"/mission {command.number} {command.approach + 1} {command.seat}"
        case Fight():
            verb = "weapon" if command.keeps_task else "fight"
            return f"/{verb} {command.seat} {command.stand.weapon} rank {command.stand.rank}"
    raise NotImplementedError(command)


class _Council:
    """Tries each order on its own copy of the campaign, so that the next one follows from it."""

    def __init__(self, campaign, rules, habits, dice):
        self.campaign, self.rules, self.habits, self.dice = campaign, rules, habits, dice
        self.orders = []

    def give(self, seat, command):
        now, player = datetime.now(UTC), self.campaign.seated()[seat]
        execute(CommandContext(self.campaign, self.rules, self.dice, now, player), command)
        self.orders.append((seat, command))

    def hire(self):
        """Each motivation goes on those who like it best, picked at random with a taste for higher tiers."""
        creatures, wanted = self.rules.creatures, Counter()
        serving = {each.species for each in self.campaign.army}
        free = pool.free(self.campaign, self.rules.campaign)
        for currency in Currency:
            while liked := [
                key
                for key in hiring.hireable(self.rules)
                if key not in self.campaign.locked
                and creatures[key].prefers[0] == currency
                and creatures[key].cost <= free[currency]
                and not self._feuds(key, {*serving, *wanted})
            ]:
                key = self.dice.pick([key for key in liked for _ in range(min(2, creatures[key].tier))])
                wanted[key] += 1
                free[currency] -= creatures[key].cost
        if wanted:
            self.give(next(iter(self.campaign.seated())), Hire(creatures=wanted))

    def _feuds(self, species, others):
        def hated_by(key):
            return {kind for trait in self.rules.creatures[key].traits for kind in split_trait(trait)[1]}

        return bool(hated_by(species) & others) or any(species in hated_by(key) for key in others)

    def choose_strategy(self, seat):
        """Trains at first, and later drills whenever half of the Lord's own kind of minion can learn."""
        campaign, rules = self.campaign, self.rules
        level = campaign.lords[seat].level
        own = [
            each for each in campaign.army if rules.creatures[each.species].prefers[0] == CURRENCY_OF[seat]
        ]
        pupils = training.pupils(campaign, rules, seat)[0]
        untried = [each for each in PROJECTS[seat] if not self._has(each)]
        if self.habits.builds and campaign.turn in PROJECT_TURNS and untried:
            project = self.dice.pick(untried)
            self.give(
                seat, Propose(draft=Draft(effect=ARMOUR if project is ARMOUR else rules.stock[project]))
            )
        elif self.habits.drills and level >= DRILLS_FROM_LEVEL and 2 * len(pupils) > len(own):
            self.give(seat, Drill(seat=seat))
        elif self.habits.trains and level < rules.campaign.top_level:
            self.give(seat, Train(seat=seat))

    def _has(self, project):
        """A second doctrine would only displace the first, and the forge has room for a second step."""
        projects = self.campaign.projects
        if project is ARMOUR:
            return False
        return project in projects.in_force or (
            projects.doctrine and self.rules.stock[project].kind == "doctrine"
        )

    def choose_tasks(self):
        """Everyone stays for the final assault, and for any raid that the army might lose without them."""
        campaign = self.campaign
        able = [seat for seat in campaign.seated() if not campaign.is_down(seat)]
        needed = self.habits.fights and (
            threat.is_last_turn(campaign) or any(self._odds(wave, []) < 1 for wave in campaign.raid)
        )
        army_is_free = self.habits.fights and not campaign.raid
        for seat in able:
            if needed:
                self._arm(seat, keeps_task=False)
            elif self.habits.takes_missions and (best := self._best_mission(seat, army_is_free)):
                offer, approach = best
                self.give(seat, TakeMission(seat=seat, number=offer.number, approach=approach))
                if offer.enemies[approach]:
                    self._arm(seat, keeps_task=True)
                    army_is_free = False

    def _arm(self, seat, keeps_task):
        if not self.campaign.lords[seat].picks:
            self.give(seat, Pick(seat=seat, picks=PICKS))
        screened = len(self.campaign.army) >= len(self.campaign.lords)
        self.give(seat, Fight(seat=seat, stand=BEHIND_THE_ARMY if screened else ALONE, keeps_task=keeps_task))

    def _best_mission(self, seat, army_is_free):
        campaign, gains = self.campaign, []
        for offer in campaign.board:
            if campaign.party("mission", offer.number) or not missions.is_open_to(
                campaign, self.rules, offer, seat
            ):
                continue
            mission = self.rules.missions[offer.mission]
            bonus = missions.check_bonus(campaign, self.rules, mission, [seat])
            for number, way in enumerate(mission.approaches):
                if army_is_free or not way.enemies:
                    chance = missions.chance(self.rules, way.check, bonus) if way.check else 1
                    gain = chance * self._worth(way.success) + (1 - chance) * self._worth(way.failure)
                    gains.append((gain + self.dice.roll(WHIM), offer, number))
        # A battle is tried out only when it is the best on offer, which saves most of the forecasts.
        for _, offer, number in sorted(gains, key=lambda each: -each[0]):
            if not offer.enemies[number] or self._odds(offer.enemies[number], [seat]) == 1:
                return offer, number
        return None

    def _worth(self, ending):
        if ending is None:
            return 0
        reward, season = ending.reward, threat.season_of(self.rules)
        per_threat = season.strength_per_threat * threat.party_factor(self.campaign, season)
        return (
            XP_WORTH * reward.xp
            + SPECIES_WORTH * len(reward.unlocks)
            + sum(reward.motivation.values()) * (PASSING_WORTH if reward.turns else 1)
            - RAIDERS_WORTH * per_threat * reward.threat
        )

    def _odds(self, force, seats):
        sides = mustering.muster(self.campaign, self.rules, force.seen(), seats)
        return forecast(self.rules, sides, TRIAL_BATTLES, self.dice).chance("dungeon").share
