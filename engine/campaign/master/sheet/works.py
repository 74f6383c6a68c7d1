"""Brings the projects in force and the stock into line with a sheet.

A project comes in as one that has long been at work: what it would give on starting is on the sheet already.
"""

from engine.campaign.command import CommandContext
from engine.campaign.master.sheet.model import Sheet, stock_of, works_of
from engine.campaign.master.sheet.problems import Problems, require_within
from engine.campaign.projects import lifecycle, plans
from engine.campaign.projects.notes import finished
from engine.campaign.projects.proposing import check_draft
from engine.campaign.projects.state import SEAT_OF, Draft, Project
from engine.effects.counters import STOCK, tally_key
from engine.effects.effect import Craft
from engine.motivation import Seat
from engine.refusal import Refusal


def set_projects(ctx: CommandContext, sheet: Sheet, problems: Problems) -> None:
    projects = ctx.campaign.projects
    for craft, works in sheet.projects.items():
        for old in works_of(projects, craft):
            if old.id not in {work.id for work in works}:
                left = stock_of(projects, old.id) if sheet.stock is None else sheet.stock.get(old.id, 0)
                _drop(ctx, old.id, is_stocked=left > 0)
    for craft, works in sheet.projects.items():
        with problems.about(craft):
            require_within("doctrines", len(works) * (craft == "doctrine"), 0, 1)
        for work in works:
            with problems.about(craft):
                put_in_force(ctx, work.id, sheet.drafts.get(work.id), SEAT_OF[craft], craft)


def _drop(ctx: CommandContext, id: str, *, is_stocked: bool) -> None:
    """Items in stock outlast the making of them."""
    if is_stocked:
        ctx.campaign.projects.in_force[id].found = True
    else:
        lifecycle.retire(ctx, id, "retired")


def put_in_force(ctx: CommandContext, id: str, draft: Draft | None, seat: Seat, craft: Craft) -> None:
    """Starts or amends a project that the sheet lists.

    With no draft, it is in force already or is a stock one.
    """
    projects = ctx.campaign.projects
    if draft:
        check_draft(ctx, draft)
    if id not in projects.in_force:
        _start(ctx, id, draft or Draft(effect=ctx.rules.stock[id]), seat)
    elif draft:
        projects.in_force[id].words = draft.words
        lifecycle.amend(ctx, id, finished(draft))
    if (project := projects.in_force[id]).found:
        project.found, project.seat = False, seat
    if craft == "doctrine":
        projects.doctrine = id


def _start(ctx: CommandContext, id: str, draft: Draft, seat: Seat | None) -> None:
    """With no seat, only its items are there."""
    projects, most = ctx.campaign.projects, ctx.rules.projects.most_in_force
    if plan := projects.plan(id):
        plans.move(ctx, plan, "withdrawn", "withdrawn")
    if len(projects.in_force) + len(projects.plans) >= most:
        raise Refusal("too-many-effects", most=most)
    if id not in ctx.rules.stock:
        projects.last_plan = max(projects.last_plan, int(id.removeprefix("p")))
    effect = finished(draft)
    project = Project(effect=effect, seat=seat, words=draft.words, since=ctx.campaign.turn, found=not seat)
    lifecycle.introduce(ctx, id, project)
    if effect.item and effect.item.at_once:
        projects.lasting_tallies[tally_key(id, STOCK)] = min(effect.item.at_once, effect.item.most)


def set_stock(ctx: CommandContext, stock: dict[str, int], held: dict[str, int], problems: Problems) -> None:
    """Sets how many of each item the Dungeon has.

    `held` is the stock before the sheet, so that a new project keeps the item that it comes with.
    """
    projects = ctx.campaign.projects
    for id, count in (dict.fromkeys(held, 0) | stock).items():
        effect = ctx.rules.in_force.get(id) or ctx.rules.stock.get(id)
        if count == stock_of(projects, id):
            continue
        with problems.about("stock"):
            if not (effect and effect.item):
                raise Refusal("sheet-no-item", effect=id)
            if not 0 <= count <= effect.item.most:
                raise Refusal("sheet-store-full", effect=id, most=effect.item.most)
            if id not in projects.in_force:
                _start(ctx, id, Draft(effect=effect), None)
            projects.lasting_tallies[tally_key(id, STOCK)] = count
