"""Forecasts of the pool, on a copy of the campaign and with dice that are not the game's."""

from datetime import UTC, datetime

from engine.battle.battle import Battle
from engine.battle.reports.abridging import BoundedLog
from engine.campaign.army import pool, upkeep
from engine.campaign.command import CommandContext
from engine.campaign.projects.consequences import after_battle, turn_triggers
from engine.campaign.projects.rules import rules_of
from engine.campaign.state import Band, Campaign, Closing, Force
from engine.campaign.state.summary import Summary
from engine.campaign.war import mustering
from engine.dice import Dice
from engine.rulebook import Rulebook

SEED = 0
"""The same proposal shows the same figures to everyone, and the game's own dice are never touched."""


def scratch_context(campaign: Campaign, rules: Rulebook, dice: Dice) -> CommandContext:
    """A context on a copy of the campaign, which may be changed freely."""
    copy = Campaign.model_validate_json(campaign.model_dump_json(exclude={"closing"}))
    return CommandContext(copy, rules_of(copy, rules), dice, datetime.min.replace(tzinfo=UTC))


def balances(ctx: CommandContext) -> pool.Pool:
    upkeep.settle(ctx)
    return pool.balances(ctx.campaign, ctx.numbers)


def sample_force(rules: Rulebook, number: int = -1) -> Force:
    """Enemies that anyone may know of, the weakest first."""
    sample = rules.campaign.sample_raids[number]
    return Force(bands=tuple(Band(species=id, count=count) for id, count in sample.items()))


def sparring_force(campaign: Campaign, rules: Rulebook) -> Force:
    """What is known of the coming raid, or else a sample one that costs about as much as the army."""
    if seen := [wave.seen() for wave in campaign.raid if wave.seen().bands]:
        return seen[0]
    sample = rules.campaign.sample_raids[-1]
    ours = sum(rules.creatures[creature.species].cost for creature in campaign.army)
    theirs = sum(rules.creatures[species].cost * count for species, count in sample.items())
    scale = min(ours / theirs, rules.battle.largest_side // sum(sample.values()))
    return Force(bands=tuple(Band(species=id, count=max(1, round(n * scale))) for id, n in sample.items()))


def pass_turn(ctx: CommandContext, enemy: Force | None = None) -> pool.Pool:
    """A turn with no orders. A battle's dead stay on the books, to show only what effects do."""
    campaign = ctx.campaign
    campaign.closing = Closing(
        phase="", summary=Summary(turn=campaign.turn, cause="clock", late=False), old_shortfalls={}
    )
    if enemy:
        sides = mustering.muster(campaign, ctx.rules, enemy, campaign.defenders())
        battle = Battle.start(ctx.rules, sides, ctx.roll_for("battle"))
        log = BoundedLog(battle.field)
        battle.fight()
        held = after_battle.doctrines_among(campaign, battle.field.fighters)
        after_battle.after_battle(ctx, battle.outcome(), log.entries(), held, {})
        campaign.closing.fought = 1
    turn_triggers.pass_the_night(ctx)
    turn_triggers.expire(ctx)
    pool.expire_boons(campaign)
    campaign.closing, campaign.turn = None, campaign.turn + 1
    turn_triggers.start_turn(ctx)
    return balances(ctx)


def pool_after_battle(campaign: Campaign, rules: Rulebook, dice: Dice | None = None) -> pool.Pool:
    """The pool next turn if a battle is fought at this close and nobody dies. Below 0, that is a deficit."""
    ctx = scratch_context(campaign, rules, dice or Dice(SEED))
    return pass_turn(ctx, sparring_force(ctx.campaign, ctx.rules))
