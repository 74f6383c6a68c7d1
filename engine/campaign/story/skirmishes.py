"""The command that fights a scene's battle at once, in the middle of a turn."""

from engine.campaign.army import pool
from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.lords.names import require_champions
from engine.campaign.projects import outside_battle
from engine.campaign.state import Closing, Encounter, Force, Task
from engine.campaign.state.summary import Happening, Summary
from engine.campaign.tasks import ventures
from engine.campaign.war import battles, raids
from engine.refusal import Refusal

PHASE = "skirmish"
"""The only phase of the `Closing` that such a battle runs in. It is saved only if the battle is deferred."""


class SkirmishEnded(Event):
    venture: int
    happenings: tuple[Happening, ...]
    pool: pool.Pool


class FightNow(Command):
    """Fights a scene's battle with no pauses. Its wounds last until the night, and the scene goes on."""

    role = Role.MASTER
    number: int
    enemy: Force | None = None
    """None for the one that is set already."""

    def apply(self, ctx: CommandContext) -> None:
        campaign = ctx.campaign
        venture = ventures.find(campaign, self.number)
        if (enemy := self.enemy or venture.enemy) is None:
            raise Refusal("no-scene-enemy", number=self.number)
        raids.require_fieldable(ctx.rules, enemy)
        require_champions(campaign, [enemy])
        if not campaign.party("venture", self.number):
            raise Refusal("nobody-to-fight", number=self.number)
        task, venture.enemy = Task(kind="venture", number=self.number), None
        campaign.closing = Closing(
            phase=PHASE,
            summary=Summary(turn=campaign.turn, cause="master", late=False),
            old_shortfalls={},
            encounters=[Encounter(enemy=enemy, task=task, troops=venture.troops, by_name=venture.by_name)],
            fought=campaign.skirmishes,
            hurried=True,
        )
        fight(ctx, campaign.closing)


def fight(ctx: CommandContext, closing: Closing) -> None:
    """Fights it, unless it has to be deferred, and gives the turn back."""
    campaign, number, summary = ctx.campaign, closing.encounters[0].task.number, closing.summary
    battles.fight_all(ctx, closing)
    if closing.deferred:
        return
    campaign.closing, campaign.skirmishes = None, closing.fought
    for happening in summary.happenings:
        ctx.report(happening)
    balances = pool.balances(campaign, ctx.numbers)
    ctx.tell(SkirmishEnded(venture=number, happenings=tuple(summary.happenings), pool=balances))
    outside_battle.announce(ctx, summary.projects)
