"""The model of a clause: trigger, conditions, selector, steps, limit and costs."""

from pydantic import ConfigDict, Field

from engine.data import Value
from engine.effects import (  # noqa: F401
    arithmetic,
    attack_steps,
    campaign_steps,
    dice_steps,
    field_steps,
    fighter_conditions,
    moment_conditions,
    steps,
)
from engine.effects.conditions import Conditions, all_hold, every
from engine.effects.context import ClauseContext
from engine.effects.costs import Bill, Costs, ExtraDice, Limit
from engine.effects.flaws import Flaw
from engine.effects.flow import Deed, Each, Steps, in_sequence, in_turn
from engine.effects.grammar import Reads, Scope, compiled, entries_in, reads
from engine.effects.holders import Holder
from engine.effects.interpreter import Rule
from engine.effects.quantities import BlowNumber
from engine.effects.selectors import Selector
from engine.effects.triggers import MOMENTS, Trigger
from engine.naming import Word

# Defining an entry is what puts it on its list, hence the modules above that nothing here names.


class May(Value):
    """Makes a clause the holder's choice. Orders give each effect one setting, and this gives its meaning."""

    always: tuple[Word, ...] = ("on",)
    """Settings under which it fires whenever it can."""
    under: tuple[Word, ...] = ("default",)
    """Settings under which it fires when that is sensible. Under any other it never does."""
    usually: Conditions = ()
    """When it is sensible."""
    usually_to: Conditions = ()
    """Which of the chosen it is sensible to use it on."""


class Clause(Value):
    """One rule of an effect: when it fires, on what conditions, at what cost, and what it does."""

    model_config = ConfigDict(serialize_by_alias=True)

    when: Trigger
    holder: Holder | None = None
    """In place of the effect's own."""
    if_: Conditions = Field(default=(), alias="if")
    may: May | None = None
    to: Selector | None = None
    do: Steps = ()
    """A clause with a cost may have no steps: paying can be all that there is to it."""
    limit: Limit | None = None
    cost: Costs = ()

    def compile(self, scope: Scope, place: str) -> list[Rule]:
        """One rule, or for a choice one that always fires and one that fires when that is sensible."""
        self._check(scope)
        bills = self._bills(scope, place)
        select = compiled(self.to.compile, scope) if self.to else None
        deed = self._deed(scope)

        def rule(settings: tuple[str, ...] | None, conditions: Conditions) -> Rule:
            return Rule(
                effect=scope.effect_id,
                place=place,
                trigger=self.when,
                holder=scope.holder,
                settings=settings,
                gate=all_hold(tuple(each for each in conditions if reads(each) == Reads.OWN_SHEET), scope),
                holds=all_hold(tuple(each for each in conditions if reads(each) > Reads.OWN_SHEET), scope),
                settled=reads((conditions, self.do)) <= Reads.SHEETS,
                foreseeable=reads(conditions) <= Reads.SHEETS
                and not any(isinstance(entry, BlowNumber) for entry in entries_in(conditions)),
                ration=every([bill.affordable for bill in bills]) if bills else None,
                use_up=in_turn([bill.pay for bill in bills]) if bills else None,
                dice=sum(cost.dice for cost in self.cost if isinstance(cost, ExtraDice)),
                select=select,
                deed=deed,
            )

        if not (may := self.may):
            return [rule(None, self.if_)]
        sensible = rule(tuple(each for each in may.under if each not in may.always), self.if_ + may.usually)
        if sensible.dice:
            sensible.holds = every([lambda ctx: ctx.me.policy != "never", sensible.holds])
        if may.usually_to:
            if self.to is None:
                raise Flaw("nobody-chosen").blame(may)
            narrowed = self.to.model_copy(update={"where": self.to.where + may.usually_to})
            sensible.select = narrowed.compile(scope)
        return [rule(may.always, self.if_), sensible]

    def _check(self, scope: Scope) -> None:
        moment = MOMENTS[self.when]
        if not self.do and not self.cost:
            raise Flaw("does-nothing")
        if scope.holder == "dungeon" and not moment.public:
            raise Flaw("dungeon-is-no-creature")
        # Gear is handed out for a battle, and at home the only enemies are prisoners.
        at_home = "battle" not in moment.offers and self.when != "always"
        if at_home and (
            scope.holder == "carriers" or (scope.holder == "enemies" and self.when != "sacrificed")
        ):
            raise Flaw("wrong-holder")
        if moment.stats and self.to:
            raise Flaw("wrong-moment", entry="to", trigger=self.when)
        if self.limit or self.cost:
            scope.require("deeds", "limit" if self.limit else "cost")
        if self.may and "camp" in moment.offers:
            raise Flaw("wrong-moment", entry="may", trigger=self.when)
        if self.when == "always":
            for entry in entries_in(self):
                if entry.reads() > Reads.OWN_SHEET:
                    raise Flaw("not-constant").blame(entry)

    def _bills(self, scope: Scope, place: str) -> list[Bill]:
        bills = [bill for cost in self.cost if (bill := compiled(cost.compile, scope))]
        return [self.limit.bill(scope, place), *bills] if self.limit else bills

    def _deed(self, scope: Scope) -> Deed:
        deed = in_sequence(self.do, scope.with_chosen() if self.to else scope)
        if not any(isinstance(entry, Each) and entry.fresh for entry in entries_in(self.do)):
            return deed

        def afresh(ctx: ClauseContext) -> None:
            ctx.picked = {ctx.chosen} if self.to else set()
            deed(ctx)

        return afresh
