"""The command that gives the enemy standing orders."""

from engine.battle.tactics.order_intake import check_orders
from engine.battle.tactics.orders import Orders
from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.state import Campaign, Force
from engine.campaign.tasks import ventures
from engine.campaign.war.tactics import Briefing, amended
from engine.people import Player
from engine.refusal import Refusal


class EnemyOrdered(Event):
    by: Player
    venture: int | None


def forces_of(campaign: Campaign, venture: int | None) -> tuple[Force, ...]:
    """A scene's enemy, or with no scene the raid's waves. It refuses if there is none."""
    if venture is None:
        if not campaign.raid:
            raise Refusal("no-raid")
        return campaign.raid
    if enemy := ventures.find(campaign, venture).enemy:
        return (enemy,)
    raise Refusal("no-scene-enemy", number=venture)


class OrderEnemy(Command):
    """Adds to the standing orders of a scene's enemy, or of every wave of the raid."""

    role = Role.MASTER
    venture: int | None
    briefings: tuple[Briefing, ...]
    """One to a `minion` is to the champion of that name."""

    def apply(self, ctx: CommandContext) -> None:
        campaign = ctx.campaign
        forces = forces_of(campaign, self.venture)
        present = {band.species for force in forces for band in force.bands}
        for briefing in self.briefings:
            check_orders(ctx.rules, briefing.orders)
            if briefing.to == "lord":
                raise Refusal("lord-is-no-enemy")
            if briefing.to == "species" and briefing.who not in present:
                raise Refusal("not-among-enemies", species=briefing.who)
            forces = tuple(_briefed(force, briefing) for force in forces)
        if self.venture is None:
            campaign.raid = forces
        else:
            ventures.find(campaign, self.venture).enemy = forces[0]
        ctx.tell(EnemyOrdered(by=ctx.player, venture=self.venture))


def _briefed(force: Force, briefing: Briefing) -> Force:
    to, orders = briefing.who, dict(force.orders or {})
    if briefing.forget and briefing.to == "army":
        orders = {}
    orders[to] = amended(orders.get(to, Orders()), briefing)
    return force.model_copy(update={"orders": {k: it for k, it in orders.items() if it != Orders()} or None})
