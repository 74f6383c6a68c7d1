"""Commands for a dungeon crawl as a tactical task. The crawl itself only reports its start and its end."""

from engine.campaign.army import pool
from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.lords import sheet
from engine.campaign.season_content import Reward, Text
from engine.campaign.state import Campaign, Task
from engine.campaign.state.summary import Delved
from engine.campaign.tasks import rewards
from engine.motivation import Currency, Seat
from engine.people import PersonId


class WentDown(Event):
    players: dict[Seat, str]


class CameBack(Event):
    result: Delved
    pool: pool.Pool


class GoCrawling(Command):
    """Makes a crawl a Lord's tactical task."""

    role = Role.LORD
    seat: Seat

    def apply(self, ctx: CommandContext) -> None:
        sheet.require_free(ctx, self.seat)
        sheet.set_task(ctx, self.seat, Task(kind="crawl"))


class Descend(Command):
    """Records that a crawl has begun.

    One hero is one Lord: the one who meant to go, or else any of the player's who has no task.
    """

    role = Role.ANYONE
    people: tuple[PersonId, ...]

    def going(self, campaign: Campaign) -> list[Seat]:
        if campaign.state not in ("running", "paused") or campaign.closing:
            return []
        going = []
        for person in self.people:
            tasks = {
                seat: campaign.lords[seat].task
                for seat in campaign.seats_of(person)
                if not campaign.is_down(seat)
            }
            meant = [seat for seat, task in tasks.items() if task and task.kind in ("crawl", "underground")]
            going += (meant or [seat for seat, task in tasks.items() if task is None])[:1]
        return going

    def apply(self, ctx: CommandContext) -> None:
        going = self.going(ctx.campaign)
        for seat in going:
            ctx.campaign.lords[seat].task = Task(kind="underground")
        ctx.tell(WentDown(players=ctx.campaign.names(going)))


class Resurface(Command):
    """Records that a crawl has ended. A hero's death costs the Lord only the reward."""

    role = Role.ANYONE
    while_closing = True
    dungeon: Text
    people: tuple[PersonId, ...]
    gold: dict[PersonId, int]
    """What each survivor carried out."""
    explored: float
    slain: int
    guardian: Text | None
    """If it was slain."""

    def returning(self, campaign: Campaign) -> list[Seat]:
        below = campaign.party("underground") if campaign.live else []
        return [seat for seat in below if campaign.seated()[seat].id in self.people]

    def apply(self, ctx: CommandContext) -> None:
        campaign, party = ctx.campaign, self.returning(ctx.campaign)
        hauls = {
            seat: self.gold[person] for seat in party if (person := campaign.seated()[seat].id) in self.gold
        }
        reward = self._reward(ctx, sum(hauls.values())) if hauls else Reward()
        for seat in party:
            # Turning back at the door spends nothing.
            campaign.lords[seat].task = (
                Task(kind="crawled") if reward != Reward() or seat not in hauls else None
            )
        result = Delved(
            players=campaign.names(party),
            dungeon=self.dungeon,
            survivors=tuple(hauls),
            spoils=rewards.pay(ctx, list(hauls), reward),
        )
        ctx.report(result)
        ctx.tell(CameBack(result=result, pool=pool.balances(campaign, ctx.numbers)))

    def _reward(self, ctx: CommandContext, gold: int) -> Reward:
        numbers, feat = ctx.numbers, self.guardian is not None
        if not self.slain and self.explored < numbers.crawl_least_share:
            return Reward()
        motivation = {
            Currency.FEAR: numbers.crawl_guardian_fear * feat,
            Currency.GOLD: min(gold // numbers.crawl_gold_per_motivation, numbers.crawl_most_motivation),
        }
        return Reward(
            xp=numbers.task_xp + numbers.crawl_guardian_xp * feat,
            motivation=pool.nonzero(motivation),
            item=self.guardian,
        )
