"""Commands for a dungeon crawl as a tactical task. The crawl itself only reports its start and its end."""

from collections.abc import Collection

from engine.campaign.army import pool
from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.lords import sheet
from engine.campaign.season_content import Reward, Text
from engine.campaign.state import Campaign, Task
from engine.campaign.state.summary import Delved, Spoils
from engine.campaign.tasks import rewards
from engine.motivation import Currency, Seat
from engine.people import PersonId
from engine.refusal import Refusal


class WentDown(Event):
    players: dict[Seat, str]


class CameBack(Event):
    result: Delved
    pool: pool.Pool
    due: bool = False
    """The reward is yet to be paid, by the close."""


class GoCrawling(Command):
    """Makes a crawl a Lord's tactical task."""

    role = Role.LORD
    seat: Seat

    def apply(self, ctx: CommandContext) -> None:
        task = sheet.require_free(ctx, self.seat).task
        sheet.set_task(ctx, self.seat, task if task and task.kind == "underground" else Task(kind="crawl"))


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
        if not going:
            raise Refusal("crawl-counts-for-nobody")
        for seat in going:
            ctx.campaign.lords[seat].task = Task(kind="underground")
        ctx.tell(WentDown(players=ctx.campaign.names(going)))


class Resurface(Command):
    """Records that a crawl has ended. The close pays for it, and a hero's death costs the Lord only that."""

    role = Role.ANYONE
    while_closing = True
    dungeon: Text
    people: tuple[PersonId, ...]
    gold: dict[PersonId, int]
    """What each survivor carried out."""
    explored: float
    """The share of the cards that were stepped on in the dark."""
    slain: int
    guardian: Text | None
    """If it was slain."""

    def returning(self, campaign: Campaign) -> list[Seat]:
        below = campaign.party("underground") if campaign.live else []
        return [seat for seat in below if campaign.seated()[seat].id in self.people]

    def apply(self, ctx: CommandContext) -> None:
        campaign, party = ctx.campaign, self.returning(ctx.campaign)
        if not party:
            raise Refusal("crawl-counts-for-nobody")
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
            spoils=Spoils(reward=reward, advances=()),
        )
        if due := reward != Reward():
            campaign.unpaid_crawls.append(result)
        else:
            ctx.report(result)
        ctx.tell(CameBack(result=result, pool=pool.balances(campaign, ctx.numbers), due=due))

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


def pay(ctx: CommandContext) -> list[Delved]:
    """Pays, in a close, for the crawls that have ended since the last one."""
    due, ctx.campaign.unpaid_crawls = ctx.campaign.unpaid_crawls, []
    return [
        each.model_copy(update={"spoils": rewards.pay(ctx, each.survivors, each.spoils.reward)})
        for each in due
    ]


def free_strays(campaign: Campaign, below: Collection[int]) -> None:
    """Takes off a crawl each Lord whose player is not among the people who are underground."""
    for lord in campaign.lords.values():
        if lord.task and lord.task.kind == "underground" and not (lord.player and lord.player.id in below):
            lord.task = None
