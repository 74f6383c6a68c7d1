"""Commands for ventures, the missions in a Lord's own words.

People play them out in the chat, and a reward ends each.
"""

from collections.abc import Collection

from pydantic import Field

from engine.campaign.army import pool
from engine.campaign.command import Command, CommandContext, Event, Role, require_short
from engine.campaign.lords import sheet
from engine.campaign.lords.names import require_champions
from engine.campaign.season_content import Reward
from engine.campaign.state import Campaign, Closing, Encounter, Force, Task, Venture
from engine.campaign.state.summary import Happening, Rewarded, Venturing
from engine.campaign.tasks import rewards
from engine.campaign.war import raids
from engine.motivation import Seat
from engine.people import Player
from engine.refusal import Refusal


class VentureOpened(Event):
    venture: Venture
    seat: Seat
    displaced: Task | None


class Remarked(Event):
    """Something said in reply to a venture's card, kept for the chronicle."""

    venture: int
    by: Player
    text: str
    private: bool


class EnemySet(Event):
    venture: Venture


class RewardGiven(Event):
    given: Rewarded
    pool: pool.Pool


def find(campaign: Campaign, number: int) -> Venture:
    venture = campaign.outing(Task(kind="venture", number=number))
    if not isinstance(venture, Venture):
        raise Refusal("no-such-venture", number=number)
    return venture


def members(campaign: Campaign, number: int) -> list[Seat]:
    """Unlike a party, with the downed: the story goes on for them too."""
    return campaign.assigned("venture", number)


class OpenVenture(Command):
    """Opens a venture as a Lord's tactical task."""

    role = Role.LORD
    seat: Seat
    text: str = Field(min_length=1)

    def apply(self, ctx: CommandContext) -> None:
        require_short(ctx.numbers.longest_story, self.text)
        open_venture(ctx, self.seat, self.text, private=ctx.private)


def open_venture(ctx: CommandContext, seat: Seat, text: str, *, private: bool) -> Venture:
    campaign, lord = ctx.campaign, sheet.require_free(ctx, seat)
    campaign.last_venture += 1
    venture = Venture(
        number=campaign.last_venture, text=text, opened=campaign.turn, private=private, troops={}
    )
    campaign.ventures.append(venture)
    ctx.tell(VentureOpened(venture=venture.model_copy(), seat=seat, displaced=lord.task))
    lord.task = Task(kind="venture", number=venture.number, private=private)
    return venture


class JoinVenture(Command):
    role = Role.LORD
    seat: Seat
    number: int

    def apply(self, ctx: CommandContext) -> None:
        sheet.require_free(ctx, self.seat)
        private = find(ctx.campaign, self.number).private
        if private and not set(ctx.seats) & set(members(ctx.campaign, self.number)):
            raise Refusal("no-such-venture", number=self.number)
        sheet.set_task(ctx, self.seat, Task(kind="venture", number=self.number, private=private))


class Remark(Command):
    role = Role.ANYONE
    while_closing = True
    number: int
    text: str

    def apply(self, ctx: CommandContext) -> None:
        find(ctx.campaign, self.number)
        ctx.tell(Remarked(venture=self.number, by=ctx.player, text=self.text, private=ctx.private))


class SetEnemy(Command):
    """Attaches a battle to a venture, or with no enemy takes it off."""

    role = Role.MASTER
    number: int
    enemy: Force | None

    def apply(self, ctx: CommandContext) -> None:
        venture = find(ctx.campaign, self.number)
        if self.enemy:
            raids.require_fieldable(ctx.rules, self.enemy)
            require_champions(ctx.campaign, [self.enemy])
        venture.enemy = self.enemy
        ctx.tell(EnemySet(venture=venture.model_copy()))


class GiveReward(Command):
    """Ends the ventures of these Lords. Everyone in them shares the experience."""

    role = Role.MASTER
    seats: tuple[Seat, ...] = Field(min_length=1)
    reward: Reward
    narration: str = ""

    def apply(self, ctx: CommandContext) -> None:
        campaign = ctx.campaign
        names = [*(self.reward.item or {}).values(), *(self.reward.desecration or {}).values()]
        require_short(ctx.numbers.longest_story, self.narration, *names)
        pool.require_grantable(ctx.numbers, self.reward.motivation)
        rewards.require_payable(ctx, self.reward)
        for seat in self.seats:
            if seat not in campaign.seated():
                raise Refusal("regent-has-no-task", seat=seat)
        ended, seats = joined_by(campaign, self.seats), rewarded_with(campaign, self.seats)
        for number in ended:
            for seat in members(campaign, number):
                lord = campaign.lords[seat]
                spent = lord.task and lord.task.model_copy(update={"kind": "rewarded", "number": 0})
                lord.task, lord.carries_venture = None if lord.carries_venture else spent, False
        campaign.end_ventures(ended)
        given = Rewarded(
            players=campaign.names(seats),
            venture=ended[0] if ended else None,
            narration=self.narration,
            spoils=rewards.pay(ctx, seats, self.reward),
        )
        ctx.report(given)
        ctx.tell(RewardGiven(given=given, pool=pool.balances(campaign, ctx.numbers)))


def joined_by(campaign: Campaign, seats: Collection[Seat]) -> list[int]:
    """The numbers of the ventures that any of these Lords is in."""
    return [each.number for each in campaign.ventures if set(members(campaign, each.number)) & set(seats)]


def rewarded_with(campaign: Campaign, seats: tuple[Seat, ...]) -> list[Seat]:
    """These Lords and their companions in ventures."""
    companions = {seat for number in joined_by(campaign, seats) for seat in members(campaign, number)}
    return [seat for seat in campaign.seated() if seat in {*seats, *companions}]


def set_out(ctx: CommandContext, closing: Closing) -> None:
    for venture in ctx.campaign.ventures:
        if venture.enemy and ctx.campaign.party("venture", venture.number):
            task = Task(kind="venture", number=venture.number)
            closing.encounters.append(
                Encounter(enemy=venture.enemy, task=task, troops=venture.troops, by_name=venture.by_name)
            )
            venture.enemy = None


def still_open(campaign: Campaign) -> list[Happening]:
    return [
        Venturing(players=players, venture=each.number, text=None if each.private else each.text)
        for each in campaign.ventures
        if (players := campaign.names(members(campaign, each.number)))
    ]
