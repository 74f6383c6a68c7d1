"""Fires the effects' triggers as one turn ends and the next begins."""

from engine.battle.log import Fell
from engine.battle.setup.muster import KEEPER, creature_key
from engine.battle.state.field import Field
from engine.campaign.army import fates, pool
from engine.campaign.command import CommandContext
from engine.campaign.projects import lifecycle, outside_battle
from engine.campaign.projects.consequences import alterations
from engine.campaign.projects.crafts import doctrines
from engine.campaign.projects.news import Expired, Faded, News
from engine.campaign.state import Wear, tally
from engine.campaign.state.summary import Fared, Happening, Murdered
from engine.effects.counters import STOCK, tally_key


def pass_the_night(ctx: CommandContext) -> tuple[list[Happening], list[News]]:
    night = outside_battle.open_field(ctx, "night")
    night.announce("turn_end", night.dungeon.fighters)
    made, murders = _produce(ctx, night), _murders(ctx, night)
    ledger = outside_battle.commit(ctx, night)
    for id, count in made.items():
        ledger.of(id).made = count
    return murders, [*ledger.news(), *_ring_timers(ctx), *doctrines.spread(ctx)]


def _murders(ctx: CommandContext, night: Field) -> list[Happening]:
    """One minion's death at another's hands is news of its own, so it is taken out of the log."""
    creatures = {creature_key(each.id): each for each in ctx.campaign.army}
    murders: list[Happening] = []
    log, night.log = night.log or [], []
    for entry in log:
        if (
            isinstance(entry, Fell)
            and entry.effect
            and entry.who in creatures
            and entry.by not in (KEEPER, entry.who)
        ):
            victim, killer = creatures[entry.who], night.fighters[entry.by].combatant
            refund = pool.release(ctx.campaign, [victim])
            murders.append(
                Murdered(victim=victim.species, killer=killer.species, effect=entry.effect, refund=refund)
            )
            murders += [Fared(fate="dead", named=fates.namesakes([victim]))] if victim.name else []
        else:
            night.log.append(entry)
    return murders


def _produce(ctx: CommandContext, night: Field) -> dict[str, int]:
    """Work stops while the store is full."""
    made = {}
    for id, project in ctx.campaign.projects.in_force.items():
        item, key = project.effect.item, tally_key(id, STOCK)
        stock = night.lasting_tallies.get(key, 0)
        if item and item.made and not project.found and stock < item.most:
            project.progress = (project.progress + 1) % item.every
            if not project.progress:
                output = project.effect.compile_output(id, item)(night.keeper.ctx)
                made[id] = max(0, min(output, item.most - stock))
                night.lasting_tallies[key] = stock + made[id]
    return made


def _ring_timers(ctx: CommandContext) -> list[News]:
    projects, turn = ctx.campaign.projects, ctx.campaign.turn
    due = [timer for timer in projects.timers if timer.turn <= turn]
    projects.timers = [timer for timer in projects.timers if timer.turn > turn]
    return [
        worked
        for number, timer in enumerate(due)
        for worked in outside_battle.fire(ctx, "event", "timer", number, effect=timer.effect, cue=timer.cue)
    ]


def expire(ctx: CommandContext) -> list[News]:
    campaign, projects = ctx.campaign, ctx.campaign.projects
    boons = [boon for boon in campaign.boons if boon.effect and boon.through <= campaign.turn]
    campaign.boons = [boon for boon in campaign.boons if boon not in boons]
    leaving = [
        it for it in campaign.army if it.serves_through is not None and it.serves_through <= campaign.turn
    ]
    fates.note(ctx, "left", leaving)
    news: list[News] = []
    for id in filter(None, dict.fromkeys([*(it.effect for it in boons), *(it.sent_by for it in leaving)])):
        its, effect = [creature for creature in leaving if creature.sent_by == id], ctx.rules.describing(id)
        news.append(
            Expired(
                effect=id,
                name=effect.name if effect else {},
                amounts=pool.nonzero(pool.total([boon.amounts for boon in boons if boon.effect == id])),
                creatures=tally(its),
                refund=pool.release(campaign, its),
            )
        )
    for id, project in list(projects.in_force.items()):
        if project.through is not None and project.through <= campaign.turn:
            news.append(Faded(effect=id, name=project.effect.name, by_own_rule=True))
            lifecycle.retire(ctx, id, "faded")
    if lifecycle.RULING in projects.in_force:
        lifecycle.retire(ctx, lifecycle.RULING, None)
    return news


def start_turn(ctx: CommandContext) -> list[News]:
    """Resets the day's wear and tallies, and fires `turn_start`. The new turn must have its number."""
    campaign, projects = ctx.campaign, ctx.campaign.projects
    campaign.wear = {who: Wear(dice_spent=-dice) for who, dice in projects.stored_dice.items()}
    projects.day_tallies, projects.briefed, projects.stored_dice = {}, [], {}
    alterations.forget_the_gone(campaign)
    return [*outside_battle.fire(ctx, "turn_start")]
