"""The battle loop, with pausing, resuming and changes of orders."""

from collections.abc import Iterable, Iterator, Mapping

from engine.battle.fighting import reserves
from engine.battle.fighting.activation import activate
from engine.battle.fighting.ending import judge
from engine.battle.fighting.initiative import by_initiative
from engine.battle.fighting.movement import close_up
from engine.battle.log import Entry, RoundBegan
from engine.battle.outcome import Alarm, BattleSnapshot, Outcome, Post
from engine.battle.setup.deployment import Deployment, line_up
from engine.battle.setup.muster import FRONT, Muster, Side, Winner
from engine.battle.state.field import Field
from engine.battle.state.fighter import Fighter
from engine.battle.state.kit import CompiledRules
from engine.battle.state.sheet import UNARMED
from engine.battle.state.snapshot import post, record, restore_field, save_fighters
from engine.battle.tactics.order_intake import check_army_orders, check_choice, countermand, reconsider
from engine.battle.tactics.orders import Choice, Orders
from engine.battle.tactics.peril import in_peril
from engine.dice import Dice
from engine.refusal import Refusal
from engine.rulebook import Rulebook


class Battle:
    """One running battle, made by `start` or `resume`.

    With a log, each round rolls a stream of its own, forked from the battle's dice. That is why a snapshot
    needs no generator state. Without one it rolls straight on, which is faster.
    """

    def __init__(self, field: Field, dice: Dice) -> None:
        self.field = field
        self.alarms: tuple[Alarm, ...] = ()
        """What the last round brought about for the first time. A battle without a log raises none."""
        self._past_alarms: tuple[Alarm, ...] = ()
        self._dice = dice
        self._last_round = field.numbers.last_round

    @classmethod
    def start(cls, rulebook: Rulebook, muster: Muster, dice: Dice, log: bool = True) -> "Battle":
        return cls.deploy(Deployment(CompiledRules(rulebook), muster), dice, log)

    @classmethod
    def deploy(cls, deployment: Deployment, dice: Dice, log: bool) -> "Battle":
        battle = cls(deployment.take_the_field(dice.fork("deployment") if log else dice, log), dice)
        if battle.field.reserves:
            reserves.bring_up(battle.field)
        judge(battle.field)
        return battle

    @classmethod
    def resume(cls, rulebook: Rulebook, snapshot: BattleSnapshot, dice: Dice) -> "Battle":
        """Goes on with an empty log. Given the dice that it started with, it is as if it never paused."""
        return cls.restore(CompiledRules(rulebook), snapshot, dice, log=True)

    @classmethod
    def restore(cls, compiled: CompiledRules, snapshot: BattleSnapshot, dice: Dice, log: bool) -> "Battle":
        battle = cls(restore_field(compiled, snapshot, dice, log), dice)
        battle.alarms, battle._past_alarms = snapshot.alarms, snapshot.past_alarms
        return battle

    @property
    def winner(self) -> Winner | None:
        return self.field.winner

    @property
    def over(self) -> bool:
        return self.winner is not None

    @property
    def round(self) -> int:
        """The last one fought, or 0."""
        return self.field.round

    @property
    def log(self) -> list[Entry]:
        """Since it started or resumed."""
        return self.field.log or []

    @property
    def lords_present(self) -> tuple[str, ...]:
        """The dungeon's Lords who are still on the field."""
        return tuple(
            each.id for each in self.field.dungeon.fighters if each.is_lord and each.fate == "standing"
        )

    def fight(self) -> None:
        """To the end, with no pause."""
        while self.field.winner is None:
            self.fight_round()

    def fight_round(self) -> None:
        self._require_unfinished()
        field = self.field
        dungeon, enemy = field.dungeon, field.enemy
        field.round = round = field.round + 1
        if field.log is not None:
            field.dice = self._dice.fork("round", round)
            field.log.append(RoundBegan(round=round))
        while field.borrowers:
            field.borrowers.pop().lent = ()
        for fighter in field.instructed:
            _get_ready(fighter)
        field.round_tallies.clear()
        busy = reserves.relieve_crews(field) if field.crews else None
        if "round_start" in field.compiled.triggers:
            field.announce("round_start")
        initiative = dungeon.present() + enemy.present() if dungeon.fighting and enemy.fighting else []
        if busy:
            initiative = [fighter for fighter in initiative if fighter.id not in busy]
        for fighter in self._by_initiative(initiative):
            if fighter.fate == "standing" and (fighter.rose_in is None or fighter.rose_in != round):
                activate(fighter)
                if not dungeon.fighting or not enemy.fighting:
                    break
        if "round_end" in field.compiled.triggers and dungeon.fighting and enemy.fighting:
            field.announce("round_end")
        for fighter in field.instructed:
            if fighter.choice:
                fighter.planned_rerolls = None
                fighter.choose(None)
        if field.reserves:
            reserves.bring_up(field)
        if not dungeon.fighting or not enemy.fighting or round >= self._last_round:
            judge(field)
        if field.log is not None:
            self._raise_alarms()
        if field.winner is None:
            close_up(dungeon)
            close_up(enemy)

    def _by_initiative(self, fighters: list[Fighter]) -> Iterable[Fighter]:
        self.field.dice.shuffle(fighters)
        return by_initiative(self.field, fighters)

    def change_orders(
        self,
        side: Side,
        orders: Orders | None = None,
        species_orders: Mapping[str, Orders] | None = None,
        personal_orders: Mapping[str, Orders] | None = None,
        takes_prisoners: bool | None = None,
    ) -> None:
        """Replaces the layers that are given. Each minion to whom the result is news rolls for discipline."""
        self._require_unfinished()
        field, personal = self.field, personal_orders or {}
        host = field.host(side)
        old = host.army
        if strangers := personal.keys() - {each.id for each in old.combatants}:
            raise Refusal("unknown_combatant", who=min(strangers))
        combatants = tuple(
            each.model_copy(update={"orders": personal.get(each.id, each.orders)}) for each in old.combatants
        )
        new = old.model_copy(
            update={
                "combatants": combatants,
                "orders": orders or old.orders,
                "species_orders": old.species_orders if species_orders is None else dict(species_orders),
                "takes_prisoners": old.takes_prisoners if takes_prisoners is None else takes_prisoners,
            }
        )
        check_army_orders(field.compiled.rulebook, new)
        field.muster = field.muster.model_copy(update={side: new})
        field.order_changes += 1
        field.dice = self._dice.fork("orders", field.order_changes)
        if side == "dungeon" and field.compiled.projects:
            field.keeper.follow(new.orders)
        summoned = (fighter.combatant for fighter in host.fighters[len(combatants) :])
        for fighter, combatant in zip(host.fighters, (*combatants, *summoned), strict=True):
            was_told, told = old.orders_of(fighter.combatant), new.orders_of(combatant)
            fighter.combatant = combatant
            # Saying the same thing twice buys no second roll.
            if fighter.fate == "standing" and told != was_told and told != fighter.orders:
                countermand(fighter, told)

    def choose(self, lord: str, choice: Choice) -> None:
        """Sets what a Lord does in the next round, in place of any earlier choice."""
        self._require_unfinished()
        field = self.field
        fighter = field.fighters.get(lord)
        if fighter is None or not fighter.is_lord or fighter.fate != "standing":
            raise Refusal("lord_not_present", who=lord)
        if choice.target is not None:
            target = field.fighters.get(choice.target)
            if target is None or target.fate != "standing":
                raise Refusal("target_not_present", who=choice.target)
            if choice.action == "attack" and target.host is fighter.host:
                raise Refusal("target_is_ally", who=choice.target)
        check_choice(fighter, choice)
        fighter.choose(choice)

    def rearmed(self, lord: str, weapon: str) -> BattleSnapshot:
        """The snapshot from which it goes on with another weapon in a Lord's hands."""
        muster = self.field.muster
        if lord not in self.lords_present:
            raise Refusal("lord_not_present", who=lord)
        if UNARMED in self.field.fighters[lord].sheet.tags:
            raise Refusal("lord-disarmed")
        combatants = tuple(
            each.model_copy(update={"weapon": weapon}) if each.id == lord else each
            for each in muster.dungeon.combatants
        )
        army = muster.dungeon.model_copy(update={"combatants": combatants})
        return self.snapshot().model_copy(update={"muster": muster.model_copy(update={"dungeon": army})})

    def posts(self, *, gone: bool = False) -> tuple[Post, ...]:
        """Who is on the field now, or who is `gone` from it."""
        if gone:
            return tuple(post(each) for each in self.field.fighters.values() if each.fate != "standing")
        return tuple(map(post, self.field.dungeon.present() + self.field.enemy.present()))

    def snapshot(self) -> BattleSnapshot:
        field = self.field
        return BattleSnapshot(
            muster=field.muster,
            round=field.round,
            attacks=field.attacks,
            winner=self.winner,
            fighters=save_fighters(field),
            summoned=tuple(
                (it.host.side, it.combatant) for it in field.fighters.values() if it.combatant.summoned
            ),
            corpses=tuple(corpse.id for corpse in field.corpses),
            blood_seen=field.blood_seen,
            tallies=field.tallies,
            day_tallies=field.day_tallies,
            lasting_tallies=field.lasting_tallies,
            spent=field.spent,
            work=field.chain.work,
            order_changes=field.order_changes,
            alarms=self.alarms,
            past_alarms=self._past_alarms,
            reserves=field.reserves,
            widths={host.side: host.width for host in (field.dungeon, field.enemy) if host.width},
            crews=field.crews,
            tempers=field.tempers,
        )

    def outcome(self) -> Outcome:
        if self.winner is None:
            raise Refusal("battle_not_over")
        field = self.field
        # Only a report shows the opening, and a battle with no log has none.
        opening = None if field.log is None else line_up(field.compiled, field.muster, self._dice, log=False)
        return Outcome(
            winner=self.winner,
            rounds=field.round,
            attacks=field.attacks,
            opening=tuple(map(post, opening.fighters.values())) if opening else (),
            records=tuple(map(record, field.fighters.values())),
            day_tallies=field.day_tallies,
            lasting_tallies=field.lasting_tallies,
        )

    def _require_unfinished(self) -> None:
        if self.field.winner is not None:
            raise Refusal("battle_over")

    def _raise_alarms(self) -> None:
        self._past_alarms += self.alarms
        self.alarms = tuple(alarm for alarm in self._dangers() if alarm not in self._past_alarms)
        self.look_ahead()

    def look_ahead(self) -> None:
        """If nothing has raised an alarm yet, raises one for each Lord in peril who has dice and no plan.

        The other alarms tell of harm done, and a Lord may fall before any of them, even in round 1.
        """
        if not (self.alarms or self._past_alarms or self.over):
            self.alarms = tuple(
                Alarm(kind="lord_in_peril", who=id)
                for id in self.lords_present
                if (lord := self.field.fighters[id]).dice > 0 and not lord.choice and in_peril(lord)
            )

    def _dangers(self) -> Iterator[Alarm]:
        if self.over:
            return
        host, numbers = self.field.dungeon, self.field.numbers
        for each in host.present():
            if each.is_lord and each.hp < each.max_hp * numbers.alarm_hp_share:
                yield Alarm(kind="lord_wounded", who=each.id)
        if not host.ranks[FRONT]:
            yield Alarm(kind="front_broken")
        if host.losses >= numbers.alarm_loss_share:
            yield Alarm(kind="half_lost")


def _get_ready(fighter: Fighter) -> None:
    """Applies directives and planned dice at the round's start, since a fighter may roll before it acts."""
    if fighter.directives and fighter.fate == "standing":
        reconsider(fighter)
    if (choice := fighter.choice) and (choice.attack_dice is not None or choice.reroll_dice is not None):
        fighter.planned_rerolls = choice.reroll_dice or 0
