"""Runs effects outside battle, on a scratch field. The campaign changes only when that is applied."""

from collections.abc import Sequence

from engine.battle.campaign_entries import DiceStored, Sacrificed
from engine.battle.log import DiceGiven, Entry, Fell, Fled, Rolled, Rose, StatusGained, StatusLost
from engine.battle.setup.muster import Combatant, creature_key
from engine.battle.state.field import Field
from engine.battle.state.fighter import Fighter
from engine.campaign.army import fates, pool, upkeep
from engine.campaign.army.needs import scratch_field
from engine.campaign.command import CommandContext, Event
from engine.campaign.projects.consequences.outcomes import Ledger
from engine.campaign.projects.news import News, Parting, Worked
from engine.campaign.projects.rules import can_serve
from engine.campaign.state import Creature, Prisoner, Wear, added
from engine.campaign.war import mustering
from engine.effects.triggers import Trigger


class EffectsWorked(Event):
    """Effects did something outside a close, where no summary would tell of it."""

    news: tuple[News, ...]
    pool: pool.Pool


def announce(ctx: CommandContext, news: Sequence[News]) -> None:
    if ctx.campaign.closing:
        ctx.campaign.closing.summary.projects += news
    elif news:
        ctx.tell(EffectsWorked(news=tuple(news), pool=pool.balances(ctx.campaign, ctx.numbers)))


def open_field(ctx: CommandContext, *purpose: str | int) -> Field:
    campaign, rules = ctx.campaign, ctx.rules
    prisoners = [
        Combatant(
            id=creature_key(it.id), species=it.species, level=it.level, served=campaign.turn - it.taken_turn
        )
        for it in campaign.prisoners
    ]
    members = upkeep.members(campaign, rules, campaign.army)
    field = scratch_field(
        rules, members, ctx.roll_for(*purpose), mustering.campaign_facts(campaign, rules), prisoners
    )
    # The dead are on no roster, so no moment comes to them.
    for grave in campaign.projects.graves:
        if can_serve(rules, grave.species) and (grave.serves_through or campaign.turn) >= campaign.turn:
            body = Combatant(id=creature_key(grave.id), species=grave.species, level=grave.level)
            corpse = field.fighters[body.id] = Fighter(
                body, field.compiled.kit(body, "dungeon"), field.dungeon
            )
            corpse.hp, corpse.fate = 0, "dead"
            field.corpses.append(corpse)
    return field


def is_awaited(ctx: CommandContext, trigger: Trigger) -> bool:
    """Whether any effect has this trigger. If none has, no scratch field need be built."""
    return any(effect.answers(trigger) for effect in ctx.rules.effects.values())


def fire(
    ctx: CommandContext,
    trigger: Trigger,
    *purpose: str | int,
    effect: str | None = None,
    cue: str | None = None,
) -> list[Worked]:
    """Brings a moment to the whole army, for all effects or for one."""
    if not is_awaited(ctx, trigger):
        return []
    field = open_field(ctx, trigger, *purpose)
    field.cue = cue
    field.announce(trigger, field.dungeon.fighters, effect)
    return commit(ctx, field, at_dawn=trigger == "turn_start").news()


def welcome(ctx: CommandContext, recruits: Sequence[Creature]) -> list[Worked]:
    if not is_awaited(ctx, "hired"):
        return []
    field = open_field(ctx, "hired", ctx.campaign.last_creature)
    field.announce("hired", [field.fighters[creature_key(recruit.id)] for recruit in recruits])
    return commit(ctx, field).news()


def commit(
    ctx: CommandContext, field: Field, first_turn: int | None = None, *, at_dawn: bool = False
) -> Ledger:
    """Applies what happened on a scratch field to the campaign."""
    ledger = Ledger(ctx, [each.combatant.doctrine for each in field.dungeon.fighters], first_turn)
    for entry in field.log or ():
        _enter(ctx, field, ledger, entry)
    ledger.keep_tallies(field.day_tallies, field.lasting_tallies)
    ledger.carry_out(field.log or (), at_dawn=at_dawn)
    return ledger


def _enter(ctx: CommandContext, field: Field, ledger: Ledger, entry: Entry) -> None:
    match entry:
        case Rolled():
            rolls = ledger.of(entry.effect).rolls
            if len(rolls) < ctx.rules.projects.most_in_list:
                rolls.append((entry.roll.sides, entry.roll.natural))
        case Fell(effect=str(effect)) | Fled(effect=str(effect)) | Sacrificed(effect=effect):
            _strike_off(ctx, ledger.of(effect), entry)
        case Rose():
            ledger.bring_back(entry)
        case DiceGiven():
            dice = ledger.of(entry.effect).dice
            dice[entry.amount] = dice.get(entry.amount, 0) + 1
        case StatusGained():
            worked = ledger.of(entry.effect)
            worked.statuses = added(worked.statuses, {entry.status: 1})
    if isinstance(entry, DiceGiven | DiceStored | StatusGained | StatusLost):
        member, wear = field.fighters[entry.who], ctx.campaign.wear
        wear[member.id] = Wear(
            wounds=wear.get(member.id, Wear()).wounds,
            dice_spent=member.kit.vigour(member.level)[1] - member.dice,
            statuses={id: active.stacks for id, active in member.statuses.items()},
        )


def _strike_off(ctx: CommandContext, worked: Worked, entry: Fell | Fled | Sacrificed) -> None:
    campaign = ctx.campaign
    everyone: list[Creature | Prisoner] = [*campaign.army, *campaign.prisoners]
    gone = next((it for it in everyone if creature_key(it.id) == entry.who), None)
    if gone is None:
        return  # It was revived, but the army had no room for it.
    if isinstance(gone, Creature):
        worked.refund = pool.nonzero(pool.total([worked.refund, pool.release(campaign, [gone])]))
    else:
        campaign.take_from_cells([gone])
    how: Parting = "dead" if entry.kind == "fell" else entry.kind
    fates.note(ctx, "deserted" if how == "fled" else how, [gone])
    worked.went[how] = added(worked.went.get(how, {}), {gone.species: 1})
