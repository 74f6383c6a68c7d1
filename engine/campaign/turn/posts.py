"""The command that keeps a turn post's prose: a line for the summary, and the whole for the chronicle."""

from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.state.summary import Wrote
from engine.people import Player


class PostKept(Event):
    by: Player
    text: str
    private: bool
    """Only its author and the master may read it."""
    origin: str | None
    edited: bool = False


class KeepPost(Command):
    """Keeps a post's words. The orders in it are commands of their own."""

    role = Role.LORD
    text: str
    line: str
    """What stands for it in the summary. Empty if it is bare orders."""
    origin: str | None = None
    """The chat message. A later post from the same one is an edit, and takes the earlier's place."""
    edited: bool = False

    def apply(self, ctx: CommandContext) -> None:
        ctx.require_begun()
        campaign, seat = ctx.campaign, ctx.seats[0]
        if self.line and not ctx.private:
            campaign.news = [it for it in campaign.news if not (isinstance(it, Wrote) and it.seat == seat)]
            ctx.report(Wrote(seat=seat, player=ctx.player.name, line=self.line))
        ctx.tell(
            PostKept(
                by=ctx.player, text=self.text, private=ctx.private, origin=self.origin, edited=self.edited
            )
        )
