"""The mutable state of one combatant in a battle."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.battle.outcome import Fate
from engine.battle.setup.muster import FRONT, Combatant
from engine.battle.tactics.orders import Choice, Conduct, DicePolicy, Directive, FallBack, Orders, Snares
from engine.effects.context import ClauseContext
from engine.effects.interpreter import weigh
from engine.effects.modifiers import Modifier

if TYPE_CHECKING:
    from engine.battle.state.kit import Kit
    from engine.battle.state.ranks import SideRanks
    from engine.battle.state.sheet import Sheet

NO_ORDERS = Orders()
_NO_ABILITIES = NO_ORDERS.abilities


@dataclass(slots=True)
class ActiveStatus:
    """A status on its bearer."""

    source: "Fighter"
    stacks: int
    hp: int | None
    activations: int | None


class Fighter:
    """A combatant while the battle runs: its HP, rank, dice, statuses and orders."""

    __slots__ = (
        "abilities",
        "aims",
        "attacks_to_buy",
        "bearers",
        "choice",
        "combatant",
        "conduct",
        "confused",
        "ctx",
        "damage",
        "dice",
        "directives",
        "fall_back",
        "fate",
        "field",
        "holds_back",
        "holds_field",
        "host",
        "hp",
        "id",
        "is_lord",
        "kills",
        "kind",
        "kit",
        "lent",
        "level",
        "max_hp",
        "mount",
        "orders",
        "planned_rerolls",
        "policy",
        "rank",
        "riders",
        "room",
        "rose_in",
        "routine",
        "settings",
        "sheet",
        "snares",
        "spent_in",
        "stance",
        "statuses",
        "tier",
    )

    host: "SideRanks"
    is_lord: bool
    kind: str
    hp: int
    max_hp: int
    rank: int

    def __init__(self, combatant: Combatant, kit: "Kit", host: "SideRanks") -> None:
        self.id = combatant.id
        self.combatant = combatant
        self.kit = kit
        self.host = host
        self.field = host.field
        self.tier = kit.tier
        self.is_lord = kit.is_lord
        # Lords share a stat block, but each is one of a kind.
        self.kind = self.id if self.is_lord else combatant.species
        self.level = combatant.level
        self.fate: Fate = "standing"
        self.rose_in: int | None = None
        self.kills = 0
        self.damage = 0

        self.rank = combatant.rank or FRONT
        self.room = 0
        """The size that its rank has counted for it."""
        self.holds_field = False
        """Whether its side has counted it among those who fight."""
        self.mount: Fighter | None = None
        self.riders: tuple[Fighter, ...] = ()
        self.holds_back = False
        """It was put in rank 4 on purpose, and does not come forward by itself."""

        self.lent: tuple[str, ...] = ()
        """The effects that have each lent it a die for this round."""
        self.spent_in = 0
        """The last round in which it spent a die of its own."""
        self.attacks_to_buy = 0
        self.planned_rerolls: int | None = None

        self.orders = NO_ORDERS
        self.conduct: Conduct = NO_ORDERS
        """Its orders, with the directives that hold just now. What every attack reads is copied out below."""
        self.choice: Choice | None = None
        self.confused = False
        self.aims = False
        """Whether its orders say whom to prefer or to spare."""
        self.directives: tuple[Directive, ...] = ()
        self.policy = kit.temperament
        self.abilities = _NO_ABILITIES
        self.settings: tuple[tuple[str, str], ...] = ()
        """Its orders' settings, and over them a Lord's choice."""
        self.fall_back: FallBack = "hold"
        self.snares: Snares = "own"
        self.routine = not host.withdraws_at
        """Whether it has no order but to fight."""

        self.statuses: dict[str, ActiveStatus] = {}
        self.bearers: tuple[Fighter, ...] = ()
        """Those with a status that lasts only while this one stands."""
        self.stance: tuple[Modifier, ...] = ()
        self.ctx = ClauseContext(self)
        self.sheet: Sheet = kit.sheet_for(self)

        max_hp, dice = kit.vigour(self.level)
        self.max_hp = max(1, max_hp + combatant.hp_bonus) if combatant.hp_bonus else max_hp
        self.hp = self.max_hp - combatant.wounds
        self.dice = dice - combatant.dice_spent
        """Below 0 under a curse."""

    @property
    def is_up(self) -> bool:
        """On the field, and not about to fall."""
        return self.fate == "standing" and self.hp > 0

    @property
    def wounds(self) -> int:
        return self.max_hp - self.hp

    @property
    def below_half(self) -> bool:
        return self.hp * 2 < self.max_hp

    @property
    def with_mount(self) -> tuple["Fighter", ...]:
        """Those who move as one: the mount first, then its riders. Most fighters are alone."""
        carrier = self.mount or self
        return (carrier, *carrier.riders)

    @property
    def usual_policy(self) -> DicePolicy:
        """How it spends dice: as ordered, or as an effect has told it to, or by its nature."""
        return self.conduct.dice or self.field.tempers.get(self.id) or self.kit.temperament

    def obey(self, orders: Orders) -> None:
        self.orders, self.directives = orders, orders.directives
        self.follow(orders)

    def follow(self, conduct: Conduct) -> None:
        self.conduct = conduct
        self.aims = bool(conduct.targets or conduct.spares)
        self.policy = self.usual_policy
        self.abilities = conduct.abilities
        self.fall_back = conduct.fall_back or "hold"
        self.snares = conduct.snares or "own"
        self._take_settings()

    def choose(self, choice: Choice | None) -> None:
        self.choice = choice
        self._take_settings()

    def _take_settings(self) -> None:
        if self.directives or self.choice:
            self.field.instructed[self] = None
        self.routine = self.fall_back == "hold" and not (self.choice or self.host.withdraws_at)
        abilities = self.abilities
        if self.choice and self.choice.ability:
            abilities = abilities | {self.choice.ability: self.choice.setting}
        if (settings := tuple(abilities.items())) != self.settings:
            self.settings = settings
            self.refresh()

    def named_target(self) -> "Fighter | None":
        """Whom a Lord has chosen for this round, if they are still on the field."""
        named = self.field.fighters.get(self.choice.target) if self.choice and self.choice.target else None
        return named if named and named.fate == "standing" else None

    def captures(self, victim: "Fighter") -> bool:
        """Whether it takes this enemy alive, given the choice. A species' rule beats a group's."""
        told = self.conduct.prisoners
        if victim.combatant.name in told:
            return told[victim.combatant.name]
        for kind in (victim.combatant.species, *reversed(told)):
            if kind in told and kind in victim.sheet.tags:
                return told[kind]
        return self.host.army.takes_prisoners

    def take_stance(self) -> None:
        stance = weigh(self, self.sheet.rules.get("stance", ()))
        if stance != self.stance:
            self.stance = stance
            self.refresh()

    def refresh(self) -> None:
        """To be called after a change of statuses, settings, stance or mount."""
        self.sheet = self.kit.sheet_for(self)
        if self.fate == "standing":
            self.host.measure(self)
