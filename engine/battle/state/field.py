"""The mutable state of one battle."""

from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from engine.battle.log import Entry
from engine.battle.outcome import Reservist
from engine.battle.setup.muster import KEEPER, Army, CampaignFacts, Combatant, Muster, Side, Winner
from engine.battle.state.fighter import Fighter
from engine.battle.state.ranks import SideRanks
from engine.battle.tactics.orders import DicePolicy
from engine.dice import Dice
from engine.effects.interpreter import Chain, fire, fire_effect
from engine.effects.triggers import Trigger
from engine.motivation import Amounts, Currency

if TYPE_CHECKING:
    from engine.battle.state.kit import CompiledRules


class Field:
    """Both sides, the dice, the log and the counters of one running battle."""

    enemy: SideRanks
    cue: str | None = None
    offered: Sequence[Fighter] = ()
    """These two are set at home, for a rite or an event."""
    runners: Sequence[Fighter] = ()
    """Those who are fleeing under free attacks just now."""

    def __init__(self, compiled: "CompiledRules", muster: Muster, dice: Dice, log: bool) -> None:
        """An empty field. Fighters come by `enlist`."""
        self.compiled = compiled
        self.numbers = compiled.numbers
        self.muster = muster
        self.dice = dice
        self.log: list[Entry] | None = [] if log else None
        """None in a forecast. Every writer checks first, so that no entry is built for nothing."""
        self.unlogged: list[Entry] = []
        """With no log, the entries that the campaign carries out, since its next battle may feel them."""
        self.dungeon, self.enemy = SideRanks(self, "dungeon"), SideRanks(self, "enemy")
        self.dungeon.foe, self.enemy.foe = self.enemy, self.dungeon
        self.fighters: dict[str, Fighter] = {}
        self.objects: list[Fighter] = []
        self.corpses: list[Fighter] = []
        self.instructed: dict[Fighter, None] = {}
        """Those who have been given directives or have made a choice."""
        self.borrowers: list[Fighter] = []
        """Those who were lent a die this round."""
        self.marks: list[tuple[Fighter, bool]] = []
        """Whom effects point an attacker at, and whether it must obey."""
        self.reserves: dict[str, Reservist] = {}
        self.crews: dict[str, str] = {}
        """Who loses the next round's action, with the effect that they work."""
        self.tempers: dict[str, DicePolicy] = {}
        """How effects have told fighters to spend their dice."""
        self.round = 0
        self.attacks = 0
        self.order_changes = 0
        self.blood_seen = False
        self.winner: Winner | None = None
        self.chain = Chain(self.numbers, len(muster.dungeon.combatants) + len(muster.enemy.combatants))
        self.round_tallies: dict[str, int] = {}
        self.tallies: dict[str, int] = {}
        self.day_tallies = muster.realm.day_tallies.copy()
        self.lasting_tallies = muster.realm.lasting_tallies.copy()
        self.spent: Amounts = {}
        """Capacity that clauses have cost."""

    @classmethod
    def parade(cls, compiled: "CompiledRules", facts: CampaignFacts | None = None) -> "Field":
        """A field with no battle on it, where fighters' effects can speak for themselves."""
        return cls(
            compiled, Muster(dungeon=Army(), enemy=Army(), realm=facts or CampaignFacts()), Dice(0), log=False
        )

    @cached_property
    def keeper(self) -> Fighter:
        """The Dungeon itself. It stands in no rank, so nothing can touch it."""
        combatant = Combatant(id=KEEPER, species=KEEPER)
        keeper = Fighter(combatant, self.compiled.kit(combatant, "dungeon"), self.dungeon)
        keeper.fate = "fled"
        keeper.follow(self.dungeon.army.orders)
        return keeper

    def host(self, side: Side) -> SideRanks:
        return self.dungeon if side == "dungeon" else self.enemy

    def find(self, id: str) -> Fighter:
        return self.keeper if id == KEEPER else self.fighters[id]

    def tell_campaign(self, entry: Entry) -> None:
        (self.unlogged if self.log is None else self.log).append(entry)

    def capacity(self, currency: Currency) -> int:
        return self.muster.realm.capacity.get(currency, 0) - self.spent.get(currency, 0)

    def enlist(self, combatant: Combatant, host: SideRanks) -> Fighter:
        kit = self.compiled.kit(combatant, host.side)
        fighter = self.fighters[combatant.id] = Fighter(combatant, kit, host)
        host.fighters.append(fighter)
        host.tags |= kit.tags
        host.add(fighter, fighter.rank)
        if kit.is_object:
            self.objects.append(fighter)
        return fighter

    def announce(
        self, trigger: Trigger, to: Iterable[Fighter] | None = None, effect: str | None = None
    ) -> None:
        """A moment that comes to all at once: to the Dungeon first, and then to those who are still up."""
        if trigger not in self.compiled.triggers:
            return
        hear = fire if effect is None else partial(fire_effect, effect=effect)
        if self.compiled.projects:
            hear(self.keeper, trigger)
        for fighter in list(self.fighters.values() if to is None else to):
            if trigger in fighter.sheet.rules and (fighter.is_up or (self.winner and fighter.hp)):
                hear(fighter, trigger)
