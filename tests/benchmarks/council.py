"""How a scripted party plays a turn. It knows only what players are shown, and gives only their orders."""

from collections import Counter
from datetime import UTC, datetime

from engine.battle.battle import Battle
from engine.battle.tactics.orders import Orders
from engine.campaign.army import hiring, pool
from engine.campaign.army.hiring import Hire
from engine.campaign.command import CommandContext
from engine.campaign.execute import execute
from engine.campaign.lords import training
from engine.campaign.lords.sheet import Fight, Pick
from engine.campaign.projects.deciding import Approve
from engine.campaign.projects.proposing import Propose
from engine.campaign.projects.state import Draft
from engine.campaign.state import Stand
from engine.campaign.tasks import missions
from engine.campaign.tasks.missions import TakeMission
from engine.campaign.turn.strategy import Drill, Train
from engine.campaign.war import mustering, threat
from engine.campaign.war.tactics import Briefing, SetTactics
from engine.dice import Dice
from engine.effects.effect import split_trait
from engine.motivation import CURRENCY_OF, Currency
from tests.benchmarks.parties import PLAIN

PICKS = ("regeneration", "hp", "hp")
BEHIND_THE_ARMY, ALONE = Stand(weapon="bow", rank=2), Stand(weapon="bow", rank=1)
SAFE_SHARE = 0.65
"""Of the army, that must outlive a trial."""
AIR = "poisoned_air"

# What rewards are worth, in points of lasting motivation.
XP_WORTH, SPECIES_WORTH, PASSING_WORTH, THREAT_WORTH, TROPHY_WORTH = 3, 5, 0.3, 5, 2
WHIM = 10
"""A die that is added to each, since people also choose by what sounds fun."""


def speakers(campaign, habits):
    silent = ("cleric", "thief") if campaign.turn >= habits.silent_from else ()
    return [seat for seat in campaign.seated() if seat not in silent]


def plan_turn(campaign, rules, habits=PLAIN, seed=0):
    """The open turn's orders as (seat, command), in the order to give them. The campaign is left as it is.

    The master's approvals have no seat.
    """
    council = _Council(campaign.model_copy(deep=True), rules, habits, Dice(f"party/{seed}/{campaign.turn}"))
    if habits.hires:
        council.hire()
    for seat in council.seats:
        council.choose_strategy(seat)
    council.choose_tactics()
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
        self.seats, self.orders = speakers(campaign, habits), []

    def give(self, seat, command):
        now, player = datetime.now(UTC), self.campaign.seated()[seat] if seat else self.campaign.master
        execute(CommandContext(self.campaign, self.rules, self.dice, now, player), command)
        self.orders.append((seat, command))

    @property
    def spokesman(self):
        return self.seats[0]

    def hire(self):
        """Each motivation goes on those who like it best, picked at random with a taste for higher tiers."""
        if only := self.habits.only:
            if count := hiring.affordable(self.campaign, self.rules, only):
                self.give(self.spokesman, Hire(creatures={only: count}))
            return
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
                key = self.dice.pick([key for key in liked for _ in range(self._taste(key))])
                wanted[key] += 1
                free[currency] -= creatures[key].cost
        if wanted:
            self.give(self.spokesman, Hire(creatures=wanted))

    def _taste(self, species):
        """A party that heeds the scouts seldom hires those whom the Order has an answer to."""
        block, answered = self.rules.creatures[species], self.campaign.saga.conclusion
        shoots = self.rules.weapons[block.weapon].reach == "shooting"
        if self.habits.replies and answered:
            sign = self.rules.lessons[answered.lesson].sign
            if answered.species == species or (sign == "shooters" and shoots):
                return 1
        return 3 * min(2, block.tier) * (3 if species in self.habits.favours else 1)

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
        if project := self._next_project(seat):
            self.give(seat, Propose(draft=Draft(effect=project)))
            if number := campaign.projects.plans[-1].number:
                self.give(None, Approve(number=number))
        elif level >= self.habits.drills_from and 2 * len(pupils) > len(own):
            self.give(seat, Drill(seat=seat))
        elif self.habits.trains and level < rules.campaign.top_level:
            self.give(seat, Train(seat=seat))

    def _next_project(self, seat):
        """The Lord's list, one to each of the party's turns for projects."""
        turns, wishes = self.habits.builds_on, self.habits.projects(seat, list(self.campaign.seated()))
        return dict(zip(turns, wishes, strict=False)).get(self.campaign.turn)

    def choose_tactics(self):
        """The Mage is told to poison the air as soon as that is known."""
        if AIR in self.campaign.projects.in_force and not self.campaign.lords["mage"].orders.abilities:
            briefing = Briefing(to="lord", who="mage", orders=Orders(abilities={AIR: "on"}))
            self.give("mage", SetTactics(briefings=(briefing,)))

    def choose_tasks(self):
        """Everyone stays for the final assault, and for any raid that the army might lose without them."""
        campaign = self.campaign
        able = [seat for seat in self.seats if not campaign.is_down(seat)]
        needed = self.habits.fights and (
            threat.is_last_turn(campaign)
            or (campaign.raid and not self.habits.takes_missions)
            or not all(self._is_sure(wave, []) for wave in campaign.raid)
        )
        army_is_free = self.habits.sallies and not campaign.raid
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
            if not offer.enemies[number] or self._is_sure(offer.enemies[number], [seat]):
                return offer, number
        return None

    def _worth(self, ending):
        if ending is None:
            return 0
        reward = ending.reward
        return (
            XP_WORTH * reward.xp
            + SPECIES_WORTH * len(reward.unlocks)
            + sum(reward.motivation.values()) * (PASSING_WORTH if reward.turns else 1)
            + TROPHY_WORTH * bool(reward.item)
            - THREAT_WORTH * len(self.campaign.seated()) * reward.threat
            - self.habits.sabotage_worth * threat.felt_change(self.campaign, self.rules, reward.assault)
        )

    def _is_sure(self, force, seats):
        """Whether a trial battle is won with few losses."""
        sides = mustering.muster(self.campaign, self.rules, force.seen(), seats, at_home=not seats)
        battle = Battle.start(self.rules, sides, self.dice.fork("trial", len(self.orders)), log=False)
        while not battle.over:
            battle.fight_round()
        outcome = battle.outcome()
        left = len(outcome.survivors("dungeon"))
        return outcome.winner == "dungeon" and left >= SAFE_SHARE * len(sides.dungeon.combatants)
