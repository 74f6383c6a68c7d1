"""A Lord's commands for the effects in force, which cost no task."""

from collections import Counter
from collections.abc import Sequence

from pydantic import Field

from engine.battle.setup.muster import creature_key
from engine.battle.state.kit import CompiledRules
from engine.battle.tactics.order_intake import check_setting
from engine.battle.tactics.orders import Choice, Orders
from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.projects import forecast, lifecycle, notes, picking, plans
from engine.campaign.projects.crafts import rites
from engine.campaign.projects.deciding import project
from engine.campaign.projects.state import Plan
from engine.campaign.state import ByName, Campaign
from engine.campaign.war import mustering, pauses
from engine.campaign.war.tactics import Briefing, SetTactics
from engine.dice import Dice
from engine.effects.effect import Effect
from engine.effects.holders import TheLord
from engine.motivation import Seat
from engine.refusal import Refusal
from engine.rulebook import Rulebook
from engine.species import Counts


class OpeningSet(Event):
    seat: Seat
    effect: str
    setting: str


def _holders(campaign: Campaign, rules: Rulebook, effect: str, seats: Sequence[Seat]) -> set[str]:
    """The ids of those who have a choice in it, were these Lords to fight too."""
    if campaign.battle:
        army = campaign.battle.snapshot.muster.dungeon
    else:
        army = mustering.drawn_up(campaign, rules, list(dict.fromkeys([*campaign.defenders(), *seats])))
    compiled = CompiledRules(rules)
    return {
        each.id
        for each in army.combatants
        if any(it.effect == effect and it.settings is not None for it in compiled.kit(each, "dungeon").rules)
    }


def own_holders(campaign: Campaign, rules: Rulebook, effect: str, seats: Sequence[Seat]) -> list[Seat]:
    """Those Lords who would use an ability in person. One who stays at home leaves it to the army."""
    holders = _holders(campaign, rules, effect, seats)
    return [seat for seat in seats if seat in holders and (campaign.lords[seat].task or holders <= set(Seat))]


def opener(campaign: Campaign, rules: Rulebook, plan: Plan, seats: Sequence[Seat]) -> Seat | None:
    """The Lord who could open this turn's battle with a project that starts just before it."""
    if campaign.closing or not (plan.draft.effect.settings and plans.starts_at_close(campaign, plan)):
        return None
    ahead = forecast.scratch_context(campaign, rules, Dice(0))
    lifecycle.start(ahead, plan)
    return next(iter(own_holders(ahead.campaign, ahead.rules, plan.id, seats)), None)


def is_the_armys(effect: Effect) -> bool:
    """Whether it leaves a choice to anyone but one Lord."""
    holders = (effect.holder_of(clause) for clause in effect.clauses if clause.may)
    return effect.kind != "trait" and any(not isinstance(holder, TheLord) for holder in holders)


class Use(Command):
    """Performs a rite, or calls on an ability.

    A Lord's own ability is their next action: in a pause the next round's, and before a battle the first
    round's. For an ability of the army's, this is a standing order.
    """

    role = Role.LORD
    while_closing = True
    effect: str
    option: str | None = None
    """A rite's cue, or an ability's setting."""
    victims: Counts = Field(default_factory=dict)
    """Minions or prisoners."""
    by_name: ByName = Field(default_factory=dict)
    target: str | None = None
    """A combatant's id, in a pause."""
    seat: Seat | None = None
    pick: str | None = None
    """A seat or a species, for an effect that leaves it to the player whom it is used on."""

    def apply(self, ctx: CommandContext) -> None:
        ctx.require_begun()
        effect = ctx.rules.effects.get(self.effect)
        if self.seat:
            ctx.own_lord(self.seat)
        if effect is None:
            self._call_ahead(ctx, self.option or "on")
            return
        if self.pick:
            picking.require_pickable(ctx, self.effect, self.pick)
        is_ability = self.option in effect.settings or (ctx.campaign.battle and effect.settings)
        if effect.answers("used") and not is_ability:
            self._perform(ctx)
        elif effect.settings:
            self._call_on(ctx, self.option or "on")
        elif self.effect in ctx.rules.in_force and notes.notes_of(effect) and not self.pick:
            seat = project(ctx, self.effect).seat or self.seat or ctx.seats[0]
            ctx.own_lord(seat)
            notes.invoke(ctx, self.effect, seat)
        elif not self.pick:
            raise Refusal("works-by-itself", effect=self.effect)
        if self.pick:
            picking.save_pick(ctx, self.effect, self.pick)

    def _perform(self, ctx: CommandContext) -> None:
        if ctx.campaign.closing:
            raise Refusal("closing")
        if seat := project(ctx, self.effect).seat:
            ctx.own_lord(seat)
        rites.begin(ctx, self.effect, self.option, self.victims, self.pick, self.by_name)

    def _call_on(self, ctx: CommandContext, setting: str) -> None:
        campaign = ctx.campaign
        check_setting(ctx.rules, self.effect, setting)
        choice = Choice(action="ability", ability=self.effect, setting=setting, target=self.target)
        seats = [self.seat] if self.seat else ctx.seats
        seat = next(iter(own_holders(campaign, ctx.rules, self.effect, seats)), None)
        if seat is None:
            holders = _holders(campaign, ctx.rules, self.effect, seats)
            if not holders - set(Seat) and not self._is_the_dungeons(ctx):
                raise Refusal("ability-not-held", effect=self.effect)
            self._tell_the_army(ctx, setting)
        elif campaign.battle:
            pauses.Act(seat=seat, choice=choice).apply(ctx)
        else:
            self._open_with(ctx, seat, setting)

    def _call_ahead(self, ctx: CommandContext, setting: str) -> None:
        plan = ctx.campaign.projects.plan(self.effect)
        if not (plan and plan.draft.effect.settings):
            raise Refusal("not-in-force", effect=self.effect)
        if setting not in (settings := plan.draft.effect.settings):
            raise Refusal("unknown_setting", trait=self.effect, setting=setting, settings=settings)
        if seat := opener(ctx.campaign, ctx.rules, plan, [self.seat] if self.seat else ctx.seats):
            self._open_with(ctx, seat, setting)
        elif is_the_armys(plan.draft.effect):
            self._tell_the_army(ctx, setting)
        else:
            raise Refusal("not-in-force", effect=self.effect)

    def _tell_the_army(self, ctx: CommandContext, setting: str) -> None:
        SetTactics(briefings=(Briefing(orders=Orders(abilities={self.effect: setting})),)).apply(ctx)

    def _open_with(self, ctx: CommandContext, seat: Seat, setting: str) -> None:
        lord = ctx.campaign.lords[seat]
        if not lord.task:
            raise Refusal("not-fighting", seat=seat, effect=self.effect, setting=setting)
        lord.opening = Choice(action="ability", ability=self.effect, setting=setting)
        ctx.tell(OpeningSet(seat=seat, effect=self.effect, setting=setting))

    def _is_the_dungeons(self, ctx: CommandContext) -> bool:
        effect = ctx.rules.effects[self.effect]
        return any(clause.may and effect.holder_of(clause) == "dungeon" for clause in effect.clauses)


class Equipped(Event):
    effect: str
    to: tuple[str, ...] | None
    lords: tuple[Seat, ...]
    creatures: Counts
    """These two say who would carry it in a battle now."""


class Equip(Command):
    """Says who is to carry an item, for as long as nobody says otherwise."""

    role = Role.LORD
    effect: str
    to: tuple[str, ...] | None
    """Seats, species, tags or combatants' ids, best first. Empty keeps it in store, and None is automatic."""

    def apply(self, ctx: CommandContext) -> None:
        campaign, rules = ctx.campaign, ctx.rules
        plan = None if self.effect in rules.in_force else campaign.projects.plan(self.effect)
        found = plan or project(ctx, self.effect)
        if not (plan.draft.effect if plan else rules.in_force[self.effect]).is_carried:
            raise Refusal("nothing-to-carry", effect=self.effect)
        known = {*Seat, *rules.creatures, *rules.groups, *(creature_key(each.id) for each in campaign.army)}
        for who in self.to or ():
            if who not in known:
                raise Refusal("unknown_kind", kind=who)
        found.carriers = self.to and tuple(dict.fromkeys(self.to))
        army = mustering.drawn_up(campaign, rules, campaign.defenders())
        carriers = {each.id: each.species for each in army.combatants if self.effect in each.items}
        lords = tuple(seat for seat in Seat if carriers.pop(seat, None))
        creatures = dict(Counter(carriers.values()))
        ctx.tell(Equipped(effect=self.effect, to=found.carriers, lords=lords, creatures=creatures))


class CultNamed(Event):
    name: str


class NameCult(Command):
    role = Role.LORD
    name: str

    def apply(self, ctx: CommandContext) -> None:
        ctx.own_lord(Seat.CLERIC)
        name, most = " ".join(self.name.split()), ctx.rules.projects.longest_name
        if not 0 < len(name) <= most:
            raise Refusal("bad-name", most=most)
        ctx.campaign.projects.cult = name
        ctx.tell(CultNamed(name=name))
