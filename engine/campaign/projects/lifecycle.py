"""Functions and events for effects coming into force, changing and ending."""

from typing import Literal

from engine.campaign.army import pool
from engine.campaign.command import CommandContext, Event
from engine.campaign.projects import cleanup, outside_battle
from engine.campaign.projects.news import News, Started
from engine.campaign.projects.notes import finished
from engine.campaign.projects.rules import rules_of
from engine.campaign.projects.state import Kept, Plan, Project
from engine.effects.counters import STOCK, tally_key
from engine.effects.effect import Effect, Item, Status
from engine.motivation import Amounts, Seat
from engine.species import Counts

RULING = "ruling"
"""The id of the master's word on this turn's battles."""

Change = Literal["started", "amended", "retired", "faded"]


class EffectChanged(Event):
    """One version of an effect. These events are the only record of the earlier ones."""

    id: str
    change: Change
    version: int
    effect: Kept
    seat: Seat | None
    words: str
    reason: str = ""
    replaced: Kept | None = None
    """The version before an amendment."""
    gone: Counts = {}  # noqa: RUF012 (pydantic copies defaults)
    """Creatures whose species is no more."""
    refund: Amounts = {}  # noqa: RUF012
    by_sheet: bool = False
    """A campaign sheet did it, whose own event tells the table."""


def start(ctx: CommandContext, plan: Plan) -> list[News]:
    """A stock project that is already in force is renewed: a doctrine is current again, an engine rebuilt."""
    campaign, projects = ctx.campaign, ctx.campaign.projects
    if plan.id not in projects.in_force:
        project = Project(
            effect=finished(plan.draft),
            seat=plan.seat,
            words=plan.draft.words,
            since=campaign.turn,
            carriers=plan.carriers,
        )
        introduce(ctx, plan.id, project)
    project = projects.in_force[plan.id]
    effect, project.seat, project.found, project.through = project.effect, plan.seat, False, None
    if effect.kind == "doctrine":
        projects.doctrine = plan.id
    if effect.kind == "trait":
        campaign.lords[plan.seat].picks += (plan.id,)
    if effect.item and effect.item.at_once:
        _store(ctx, plan.id, effect.item, effect.item.at_once)
    paid = pool.grant(ctx, {it: -amount for it, amount in plan.terms.price.items()})
    price = {currency: -amount for currency, amount in paid.items()}
    return [
        Started(effect=plan.id, name=effect.name, craft=effect.kind, seat=plan.seat, price=price),
        *outside_battle.fire(ctx, "started", plan.id, effect=plan.id),
    ]


def _store(ctx: CommandContext, id: str, item: Item, count: int) -> bool:
    """Whether there was room for any."""
    tallies, key = ctx.campaign.projects.lasting_tallies, tally_key(id, STOCK)
    before = tallies.get(key, 0)
    tallies[key] = min(before + count, item.most)
    return tallies[key] > before


def find(ctx: CommandContext, id: str) -> bool:
    """Adds one of an effect's items to the store, if there is room. A stock one need not be in force."""
    rules = ctx.rules
    effect = rules.in_force.get(id) or rules.stock.get(id)
    if not (effect and effect.item):
        return False
    if id not in rules.in_force:
        if len(rules.in_force) >= rules.projects.most_in_force:
            return False
        introduce(ctx, id, Project(effect=effect, seat=None, since=ctx.campaign.turn, found=True))
    return _store(ctx, id, effect.item, 1)


def introduce(ctx: CommandContext, id: str, project: Project) -> None:
    enact(ctx, id, project)
    _tell(ctx, id, project, "started")


def enact(ctx: CommandContext, id: str, project: Project) -> None:
    ctx.campaign.projects.in_force[id] = project
    ctx.rules = rules_of(ctx.campaign, ctx.rules)


def amend(ctx: CommandContext, id: str, effect: Effect, reason: str = "") -> None:
    campaign, projects = ctx.campaign, ctx.campaign.projects
    project = projects.in_force[id]
    old, project.effect = project.effect, effect
    project.version += 1
    projects.briefed = [each for each in projects.briefed if each != id]
    if old.species.keys() - effect.species.keys():
        _keep_names(ctx, id, old)
    ctx.rules = rules_of(campaign, ctx.rules)
    gone, refund = cleanup.tidy(ctx)
    terms = {f"{id}.{name}": (species.cost, species.prefers) for name, species in old.species.items()}
    for creature in campaign.army:
        species = ctx.rules.creatures[creature.species]
        if creature.receipt and terms.get(creature.species) not in (None, (species.cost, species.prefers)):
            pool.charge(campaign, ctx.rules, creature)
    _tell(ctx, id, project, "amended", reason=reason, replaced=old, gone=gone, refund=refund)


def retire(ctx: CommandContext, id: str, change: Change | None, reason: str = "") -> None:
    """What it has given for good stays. With no `change`, nobody is told."""
    project = ctx.campaign.projects.in_force.pop(id)
    _keep_names(ctx, id, project.effect)
    ctx.rules = rules_of(ctx.campaign, ctx.rules)
    gone, refund = cleanup.tidy(ctx)
    if change:
        _tell(ctx, id, project, change, reason=reason, gone=gone, refund=refund)


def _keep_names(ctx: CommandContext, id: str, effect: Effect) -> None:
    retired = ctx.campaign.projects.retired
    earlier = retired.pop(id, effect)
    species = list((earlier.species | effect.species).items())[-ctx.rules.projects.most_in_list :]
    retired[id] = Effect(
        name=effect.name,
        kind=effect.kind,
        statuses={name: Status(name=status.name) for name, status in effect.statuses.items()},
        species={
            name: it.model_copy(update={"role": "made"}) if it.role == "minion" else it
            for name, it in species
        },
    )
    while len(retired) > ctx.rules.projects.retired_kept:
        del retired[next(iter(retired))]


def _tell(ctx: CommandContext, id: str, project: Project, change: Change, **facts: object) -> None:
    known = {
        "version": project.version,
        "effect": project.effect,
        "seat": project.seat,
        "words": project.words,
    }
    ctx.tell(EffectChanged.model_validate({"id": id, "change": change, **known, **facts}))
