"""The command that suspends the rights of whoever has left the campaign's chats, and gives them back."""

from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.lords import takeover
from engine.people import Player


class Departed(Event):
    player: Player


class Rejoined(Event):
    player: Player


class NotePresence(Command):
    """Records that a person is now in none of the campaign's chats, or is in one again."""

    role = Role.ANYONE
    while_closing = True
    outside_play = True
    player: Player
    present: bool

    def apply(self, ctx: CommandContext) -> None:
        campaign, rights, person = ctx.campaign, ctx.campaign.rights, self.player.id
        rights.gone = [each for each in rights.gone if each != person] + [person] * (not self.present)
        if campaign.live and person in campaign.people():
            ctx.tell(Rejoined(player=self.player) if self.present else Departed(player=self.player))
        if self.present or rights.claim is None:
            return
        if rights.claim.by.id == person:
            takeover.drop_claim(ctx, "lapsed")
        elif campaign.is_chief(person):
            rights.claim = rights.claim.model_copy(update={"due": ctx.now})
