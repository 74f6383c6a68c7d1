"""Commands that switch house rules and the battle mode."""

from typing import Literal

from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.state import BattleMode

Switch = Literal["regents_motivate", "idle_lords_train", "lords_die", "raids_by_threat", "translator"]


class Switched(Event):
    switch: Switch
    on: bool


class SetSwitch(Command):
    role = Role.MASTER
    switch: Switch
    on: bool

    def apply(self, ctx: CommandContext) -> None:
        setattr(ctx.campaign.settings, self.switch, self.on)
        ctx.tell(Switched(switch=self.switch, on=self.on))


class BattleModeSet(Event):
    mode: BattleMode


class SetBattleMode(Command):
    role = Role.MASTER
    while_closing = True
    mode: BattleMode

    def apply(self, ctx: CommandContext) -> None:
        ctx.campaign.settings.battle_mode = self.mode
        ctx.tell(BattleModeSet(mode=self.mode))
