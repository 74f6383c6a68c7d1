"""What Lords do in a paused battle: who is present, their choices for a round, and new standing orders."""

from engine.battle.battle import Battle
from engine.battle.reports.abridging import BoundedLog
from engine.battle.setup.muster import creature_key
from engine.battle.tactics.orders import Choice, Orders
from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.state import Engagement
from engine.campaign.turn import clock
from engine.campaign.war import mustering
from engine.campaign.war.battles import battle_dice
from engine.motivation import Seat
from engine.people import Player
from engine.refusal import Refusal

MUTE = "mute"
"""The tag of a Lord who can give no orders."""


class Acted(Event):
    seats: tuple[Seat, ...]
    choice: Choice | None
    target: str | None
    """The species of the choice's target."""
    waiting_for: tuple[Player, ...]
    target_name: str = ""


def show_up(ctx: CommandContext) -> None:
    """Notes that the player is at the pause. The first to come to a live battle starts its short clock."""
    closing, wait = ctx.campaign.closing, ctx.numbers.live_wait
    assert closing
    assert closing.battle
    if not set(ctx.seats) & set(present(closing.battle)):
        return
    closing.silent = [seat for seat in closing.silent if seat not in ctx.seats]
    if ctx.campaign.settings.battle_mode == "live" and not closing.attended:
        closing.attended = True
        clock.set_deadline(ctx, ctx.now + wait)


def resumed(ctx: CommandContext) -> Battle:
    closing = ctx.campaign.closing
    assert closing
    assert closing.battle
    return Battle.resume(ctx.rules, closing.battle.snapshot, battle_dice(ctx, closing))


def _keep(saved: Engagement, battle: Battle) -> None:
    saved.snapshot, saved.log = battle.snapshot(), BoundedLog(battle.field, saved.log).entries()


def present(saved: Engagement) -> list[Seat]:
    standing = {fighter.id for fighter in saved.snapshot.fighters if fighter.fate == "standing"}
    return [seat for seat in Seat if seat in standing]


def require_present(ctx: CommandContext) -> Engagement:
    saved = ctx.campaign.battle
    if saved is None:
        raise Refusal("no-battle")
    if not set(ctx.seats) & set(present(saved)):
        raise Refusal("not-in-battle")
    return saved


def require_voice(ctx: CommandContext) -> None:
    saved, fighters = require_present(ctx), resumed(ctx).field.fighters
    if all(MUTE in fighters[seat].sheet.tags for seat in ctx.seats if seat in present(saved)):
        raise Refusal("lord-is-mute")


def pass_on_orders(ctx: CommandContext) -> None:
    """Gives the paused battle the standing orders as they now are."""
    campaign, saved, battle = ctx.campaign, require_present(ctx), resumed(ctx)
    personal = {
        str(seat): campaign.lords[seat].orders.limited_to(ctx.rules.settings_of) for seat in present(saved)
    }
    tactics = mustering.tactics_in_force(campaign, ctx.rules)
    in_battle = saved.snapshot.muster.names()
    for minion in campaign.army:
        if (key := creature_key(minion.id)) in in_battle:
            personal[key] = tactics.minion_orders.get(minion.id, Orders())
    battle.change_orders("dungeon", tactics.orders, tactics.species_orders, personal, tactics.takes_prisoners)
    _keep(saved, battle)
    show_up(ctx)


class Act(Command):
    """A Lord's answer in a pause. With no choice, the player's Lords keep to their standing orders."""

    role = Role.LORD
    while_closing = True
    seat: Seat | None = None
    choice: Choice | None = None
    round: int | None = None
    """The pause that a button was made for, so that a second press does not answer the next one."""

    def apply(self, ctx: CommandContext) -> None:
        saved = require_present(ctx)
        if self.round not in (None, saved.snapshot.round):
            raise Refusal("pause-over")
        seats = [self.seat] if self.seat else [seat for seat in ctx.seats if seat in present(saved)]
        if self.seat:
            ctx.own_lord(self.seat)
        if self.seat and self.choice:
            battle = resumed(ctx)
            battle.choose(self.seat, self.choice)
            _keep(saved, battle)
        show_up(ctx)
        saved.awaited = [seat for seat in saved.awaited if seat not in seats]
        species = {fighter.id: fighter.species for fighter in saved.snapshot.fighters}
        ctx.tell(
            Acted(
                seats=tuple(seats),
                choice=self.choice,
                target_name=saved.snapshot.muster.names().get(self.choice.target or "", "")
                if self.choice
                else "",
                target=species.get(self.choice.target or "") if self.choice else None,
                waiting_for=tuple(dict.fromkeys(ctx.campaign.seated()[seat] for seat in saved.awaited)),
            )
        )
