"""Commands for a Lord's picks, stand in battle and tactical task."""

from collections import Counter

from pydantic import Field

from engine.campaign.army import mounts
from engine.campaign.army.feuds import feuds, new_feuds
from engine.campaign.army.needs import Feud
from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.state import ByName, Lord, Stand, Task, tally
from engine.campaign.war import mustering
from engine.effects.effect import split_trait
from engine.motivation import Seat
from engine.refusal import Refusal
from engine.species import Counts


class Picked(Event):
    seat: Seat
    picks: tuple[str, ...]
    feuds: tuple[Feud, ...]


class TaskSet(Event):
    seat: Seat
    task: Task
    displaced: Task | None


class Armed(Event):
    """A Lord has chosen a weapon and a place, and kept their task, if any."""

    seat: Seat
    task: Task | None = None


class TaskCancelled(Event):
    seat: Seat
    task: Task
    deserted: tuple[int, ...] = ()
    """The ventures that nobody is left in."""


class Pick(Command):
    """Sets all of a Lord's picks. Those that have been to battle stay."""

    role = Role.LORD
    seat: Seat
    picks: tuple[str, ...]

    def apply(self, ctx: CommandContext) -> None:
        lord = ctx.own_lord(self.seat)
        if lord.has_fought and not Counter(lord.picks) <= Counter(self.picks):
            raise Refusal("picks-fixed")
        check_picks(ctx, self.seat, self.picks)
        before = feuds(ctx.campaign, ctx.rules)
        lord.picks = self.picks
        after = feuds(ctx.campaign, ctx.rules)
        ctx.tell(Picked(seat=self.seat, picks=self.picks, feuds=new_feuds(before, after)))


def check_picks(ctx: CommandContext, seat: Seat, picks: tuple[str, ...]) -> None:
    if len(picks) > ctx.numbers.lord_picks:
        raise Refusal("too-many-picks", most=ctx.numbers.lord_picks)
    traits = [pick for pick in picks if pick not in (mustering.HP, mustering.ARMOR)]
    for trait in traits:
        ctx.rules.check_trait(trait)
        if split_trait(trait)[0] in ctx.rules.pack.traits:
            raise Refusal("trait-of-a-species", effect=split_trait(trait)[0])
        invented = ctx.campaign.projects.in_force.get(split_trait(trait)[0])
        if invented and invented.seat != seat:
            raise Refusal("trait-of-another", effect=split_trait(trait)[0])
    for trait, times in Counter(split_trait(trait)[0] for trait in traits).items():
        if times > 1:
            raise Refusal("trait-taken", trait=trait)


class Fight(Command):
    """Joins the coming battle, as this turn's tactical task."""

    role = Role.LORD
    seat: Seat
    stand: Stand
    keeps_task: bool = False
    """Only chooses the weapon and place, for whatever battle the Lord goes to."""

    def apply(self, ctx: CommandContext) -> None:
        campaign, rules = ctx.campaign, ctx.rules
        lord = ctx.own_lord(self.seat)
        if not self.keeps_task:
            require_free(ctx, self.seat)
        _require_unspent(lord, self.seat)
        mustering.require_wieldable(rules, self.stand.weapon)
        if carrier := mustering.ridden_lord(self.stand, rules):
            self._require_carrier(ctx, carrier)
        elif self.stand.rides:
            if self.stand.rides not in tally(campaign.army):
                raise Refusal("none-in-army", species=self.stand.rides)
            mounts.require_mount(rules, self.stand.rides)
        # The Lords' pins on the army may give way later, but a Lord's own place must be possible.
        changed = campaign.model_copy(
            update={
                "lords": campaign.lords | {self.seat: lord.model_copy(update={"stand": self.stand})},
                "tactics": campaign.tactics.model_copy(update={"pins": ()}),
            }
        )
        seats = list(dict.fromkeys([*campaign.defenders(), self.seat]))
        mustering.require_legal_pins(changed, rules, seats)
        lord.stand = self.stand
        if self.keeps_task:
            ctx.tell(Armed(seat=self.seat, task=lord.task))
        else:
            set_task(ctx, self.seat, Task(kind="fight", private=ctx.private))

    def _require_carrier(self, ctx: CommandContext, carrier: Seat) -> None:
        campaign, rules = ctx.campaign, ctx.rules
        if carrier == self.seat:
            raise Refusal("rides-self")
        if carrier not in campaign.seated():
            raise Refusal("carrier-is-regent", seat=carrier)
        if not mustering.can_be_ridden(campaign, rules, carrier):
            raise Refusal("lord-not-a-mount", seat=carrier)
        if mustering.can_be_ridden(campaign, rules, self.seat):
            raise Refusal("mount_cannot_ride")


class CancelTask(Command):
    role = Role.LORD
    seat: Seat

    def apply(self, ctx: CommandContext) -> None:
        lord = ctx.own_lord(self.seat)
        if lord.task is None:
            raise Refusal("nothing-to-cancel")
        _require_unspent(lord, self.seat)
        campaign, task = ctx.campaign, lord.task
        lord.drop_task()
        deserted = tuple(it.number for it in campaign.ventures if not campaign.assigned("venture", it.number))
        campaign.end_ventures(deserted)
        ctx.tell(TaskCancelled(seat=self.seat, task=task, deserted=deserted))


class TakeTroops(Command):
    """Chooses the detachment for the battle of a Lord's mission."""

    role = Role.LORD
    seat: Seat
    troops: Counts | None
    by_name: ByName = Field(default_factory=dict)

    def apply(self, ctx: CommandContext) -> None:
        task = ctx.own_lord(self.seat).task
        outing, army = ctx.campaign.outing(task), tally(ctx.campaign.army)
        if task is None or outing is None:
            raise Refusal("no-outing")
        if self.troops and not Counter(self.troops) <= Counter(army):
            raise Refusal(
                "too-few-to-take", wanted=self.troops, rest=dict(Counter(self.troops) & Counter(army))
            )
        outing.troops, outing.by_name = self.troops, self.by_name
        set_task(ctx, self.seat, task)


def require_free(ctx: CommandContext, seat: Seat) -> Lord:
    """Refuses if the Lord cannot take a new task: they are down, in a venture, or have spent it."""
    ctx.require_begun()
    lord = ctx.own_lord(seat)
    if ctx.campaign.is_down(seat):
        raise Refusal("lord-down", seat=seat, turn=lord.down_through + 1)
    if lord.task and lord.task.kind == "venture":
        raise Refusal("in-a-venture", seat=seat, number=lord.task.number)
    _require_unspent(lord, seat)
    return lord


def _require_unspent(lord: Lord, seat: Seat) -> None:
    if lord.task and lord.task.kind in ("crawled", "rewarded"):
        raise Refusal("task-spent", seat=seat, task=lord.task.kind)


def set_task(ctx: CommandContext, seat: Seat, task: Task) -> None:
    lord = ctx.campaign.lords[seat]
    ctx.tell(TaskSet(seat=seat, task=task, displaced=lord.task))
    lord.task = task
