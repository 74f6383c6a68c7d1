"""The forecast of a turn's close: its own code, run through the last battle on copies and with other dice."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache

from engine.battle.battle import Battle
from engine.battle.forecast import Chance, fight_out
from engine.battle.setup.deployment import Deployment
from engine.battle.setup.muster import SIDES, Winner
from engine.battle.state.kit import CompiledRules
from engine.campaign.command import CommandContext
from engine.campaign.projects.rules import rules_of
from engine.campaign.state import Campaign, Closing, Encounter, Task
from engine.campaign.turn.closing import run_up_to_battles
from engine.campaign.war import aftermath, battles
from engine.data import Same, Value
from engine.dice import Dice
from engine.rulebook import Rulebook
from engine.species import Counts

BUDGET = 400_000
"""Fighter-rounds for one answer. Large battles get fewer runs and a wider margin, not a longer wait."""
QUICK_BUDGET = 40_000
"""The same for one line in a receipt."""
SEED = "forecast"
"""The same question gets the same answer, and the game's own dice are never touched."""

_MUSTER_WORK, _MUSTER_WORK_EACH = 150, 12
"""The measured cost of settling a battle and mustering the next, and for each fighter, in fighter-rounds."""
_LEEWAY = 1.5
"""How many times longer than its battles alone a forecast may take."""


class BattleOdds(Value):
    """How one battle of a close went. Chances and means are over all runs, even those that never reach it."""

    encounter: Encounter
    won: Chance
    lost: Chance
    drawn: Chance
    losses: float
    enemy_losses: float


class CloseForecast(Value):
    """The totals of many runs of a close."""

    runs: int
    holds: Chance
    """That no wave of the raid wins. A draw saves the Heart."""
    battles: tuple[BattleOdds, ...]
    minions: Counts
    """Those who take the field."""
    species_losses: dict[str, float]
    lords_down: dict[str, Chance]
    started: tuple[str, ...]
    """The projects that the close starts before its battles."""

    @property
    def waves(self) -> list[BattleOdds]:
        return [each for each in self.battles if each.encounter.task.kind == "fight"]

    def sortie(self, task: Task) -> BattleOdds | None:
        tasks = {(it.encounter.task.kind, it.encounter.task.number): it for it in self.battles}
        return tasks.get((task.kind, task.number))

    @property
    def losses(self) -> float:
        return sum(self.species_losses.values())

    @property
    def enemy_losses(self) -> float:
        return sum(each.enemy_losses for each in self.battles)


def forecast_close(
    campaign: Campaign, rules: Rulebook, runs: int, budget: int = BUDGET, seed: str | int = SEED
) -> CloseForecast:
    """Runs what is left of the close, with Lords keeping to their standing orders in any pause.

    It uses all that `campaign` holds, so secrets are to be taken out first, by `foresight.as_known`.
    It stops short of `runs` once it has spent `budget`, or once the work between battles has outgrown them.
    """
    trials = _Trials(campaign, rules, Dice(seed))
    trials.run()
    while trials.runs < runs:
        allowance = _LEEWAY * min(budget, runs * trials.fighting / trials.runs)
        if trials.fighting >= budget or trials.fighting + trials.mustering >= allowance:
            break
        trials.run()
    return trials.result()


class _WatchedDice(Dice):
    """Dice that notice whether they are rolled. Their forks are the same stream."""

    def __init__(self, seed: str | int) -> None:
        super().__init__(seed)
        draw, self.rolled = self._random, False

        def watched() -> float:
            self.rolled = True
            return draw()

        self._random = watched

    def fork(self, *label: str | int) -> Dice:
        return self


@dataclass
class _Eve:
    """A close at its first battle, which all runs that come to the same state share."""

    document: str
    rules: Rulebook
    encounters: list[Encounter]
    deployment: Deployment | None
    """None in a pause, or with no battle to fight."""


@dataclass
class _Totals:
    """The counts of one battle over all runs."""

    winners: Counter[Winner] = field(default_factory=Counter)
    losses: int = 0
    enemy_losses: int = 0


class _Trials:
    """The runs of one forecast, and their totals."""

    def __init__(self, campaign: Campaign, rules: Rulebook, dice: Dice) -> None:
        self.runs = self.fighting = self.mustering = 0
        """The last two are work done, in fighter-rounds."""
        self._campaign, self._rules, self._dice = campaign, rules_of(campaign, rules), dice
        self._document = campaign.model_dump_json(exclude={"closing": {"battle"}})
        self._compiled = cache(lambda rules: CompiledRules(rules.it))
        self._eve_dice = _WatchedDice(dice.roll(10**9))
        self._eves: dict[str, _Eve] = {}
        self._first = self._reach_eve()
        self.mustering = 0  # a lone battle is mustered once too
        self._totals = [_Totals() for _ in self._first.encounters]
        self._species: dict[str, str] = {}
        self._fallen: Counter[str] = Counter()

    def _copy(self, document: str, rules: Rulebook) -> CommandContext:
        now = datetime.min.replace(tzinfo=UTC)
        return CommandContext(Campaign.model_validate_json(document), rules, self._eve_dice, now)

    def _reach_eve(self) -> _Eve:
        ctx = self._copy(self._document, self._rules)
        closing = ctx.campaign.closing or run_up_to_battles(ctx)
        closing.summary.happenings, closing.summary.projects = [], []
        document = ctx.campaign.model_dump_json()
        self.mustering += _MUSTER_WORK
        if document not in self._eves:
            deploys = closing.encounters and not self._campaign.battle
            deployment = self._deploy(ctx, closing) if deploys else None
            self._eves[document] = _Eve(document, ctx.rules, closing.encounters, deployment)
        self._eve_varies = self._eve_dice.rolled
        return self._eves[document]

    def _deploy(self, ctx: CommandContext, closing: Closing) -> Deployment:
        compiled = self._compiled(Same(ctx.rules))
        deployment = Deployment(compiled, battles.next_muster(ctx, closing, compiled))
        fighters = sum(len(deployment.muster.army(side).combatants) for side in SIDES)
        self.mustering += _MUSTER_WORK + _MUSTER_WORK_EACH * fighters
        return deployment

    def run(self) -> None:
        eve = self._reach_eve() if self._eve_varies and self.runs else self._first
        self.runs += 1
        if paused := self._campaign.battle:
            compiled = self._compiled(Same(eve.rules))
            battle, earlier = Battle.restore(compiled, paused.snapshot, self._dice, log=False), paused.log
        elif eve.deployment:
            battle, earlier = Battle.deploy(eve.deployment, self._dice, log=False), []
        else:
            return
        ctx = None
        for totals, encounter in zip(self._totals, eve.encounters, strict=True):
            self.fighting += fight_out(battle)
            self._count(battle, totals)
            if totals is self._totals[-1] or battles.ends_the_close(encounter, battle.winner):
                return  # nothing that is forecast depends on the aftermath
            ctx = ctx or self._copy(eve.document, eve.rules)
            closing = ctx.campaign.closing
            assert closing
            closing.fought += 1
            aftermath.settle(
                ctx, closing, battle.outcome(), [*earlier, *battle.field.unlogged], battle.field.muster
            )
            battles.move_on(closing)
            battle, earlier = Battle.deploy(self._deploy(ctx, closing), self._dice, log=False), []

    def _count(self, battle: Battle, totals: _Totals) -> None:
        assert battle.winner
        totals.winners[battle.winner] += 1
        totals.enemy_losses += sum(
            not it.hp and not it.combatant.summoned for it in battle.field.enemy.fighters
        )
        for each in battle.field.dungeon.fighters:
            if not each.combatant.summoned:
                self._species[each.id] = each.combatant.species
                if not each.hp:
                    self._fallen[each.id] += 1
                    totals.losses += not each.is_lord

    def result(self) -> CloseForecast:
        runs, rules = self.runs, self._first.rules
        lords = [id for id, species in self._species.items() if species == rules.campaign.lord_species]
        minions = {id: species for id, species in self._species.items() if id not in lords}
        losses = dict.fromkeys(minions.values(), 0.0)
        for id, species in minions.items():
            losses[species] += self._fallen[id] / runs
        fought = list(zip(self._first.encounters, self._totals, strict=True))
        falls = sum(totals.winners["enemy"] for each, totals in fought if each.task.kind == "fight")
        return CloseForecast(
            runs=runs,
            holds=Chance.of(runs - falls, runs),
            battles=tuple(
                BattleOdds(
                    encounter=encounter,
                    won=Chance.of(totals.winners["dungeon"], runs),
                    lost=Chance.of(totals.winners["enemy"], runs),
                    drawn=Chance.of(totals.winners["draw"], runs),
                    losses=totals.losses / runs,
                    enemy_losses=totals.enemy_losses / runs,
                )
                for encounter, totals in fought
            ),
            minions=Counter(minions.values()),
            species_losses=losses,
            lords_down={id: Chance.of(self._fallen[id], runs) for id in lords},
            started=tuple(id for id in rules.in_force if id not in self._rules.in_force),
        )
