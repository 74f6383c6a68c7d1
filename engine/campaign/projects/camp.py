"""Running effects at home. A camp is a scratch copy: nothing changes in the campaign until it is struck."""

from collections.abc import Sequence

from engine.battle.decrees import Sacrificed
from engine.battle.field import Field
from engine.battle.log import DiceGiven, Entry, Fell, Fled, Rolled, StatusGained, StatusLost
from engine.battle.muster import Combatant, creature_key
from engine.campaign import mustering, pool, upkeep
from engine.campaign.projects.ledger import Ledger
from engine.campaign.projects.news import News, Parting, Worked
from engine.campaign.state import Creature, Prisoner, Wear, added
from engine.campaign.table import Event, Table
from engine.effects.roster import pitch_camp
from engine.effects.triggers import Trigger


class EffectsWorked(Event):
    """Outside a close, where the summary would have told it."""

    news: tuple[News, ...]
    pool: pool.Pool


def announce(table: Table, news: Sequence[News]) -> None:
    if table.campaign.closing:
        table.campaign.closing.summary.projects += news
    elif news:
        table.tell(EffectsWorked(news=tuple(news), pool=pool.balances(table.campaign, table.numbers)))


def pitch(table: Table, *purpose: str | int) -> Field:
    campaign, rules = table.campaign, table.rules
    prisoners = [
        Combatant(
            id=creature_key(it.id), species=it.species, level=it.level, served=campaign.turn - it.taken_turn
        )
        for it in campaign.prisoners
    ]
    members = upkeep.members(campaign, rules, campaign.army)
    return pitch_camp(rules, members, table.roll_for(*purpose), mustering.realm(campaign, rules), prisoners)


def is_awaited(table: Table, trigger: Trigger) -> bool:
    """A quick look, which spares most campaigns a camp."""
    return any(effect.answers(trigger) for effect in table.rules.effects.values())


def sound(
    table: Table, trigger: Trigger, *purpose: str | int, effect: str | None = None, cue: str | None = None
) -> list[Worked]:
    """Brings a moment to the whole army, for all effects or for one."""
    if not is_awaited(table, trigger):
        return []
    camp = pitch(table, trigger, *purpose)
    camp.cue = cue
    camp.announce(trigger, camp.dungeon.fighters, effect)
    return strike(table, camp).news()


def welcome(table: Table, recruits: Sequence[Creature]) -> list[Worked]:
    if not is_awaited(table, "hired"):
        return []
    camp = pitch(table, "hired", table.campaign.last_creature)
    camp.announce("hired", [camp.fighters[creature_key(recruit.id)] for recruit in recruits])
    return strike(table, camp).news()


def strike(table: Table, camp: Field, first_turn: int | None = None) -> Ledger:
    """Makes what happened in the camp so."""
    ledger = Ledger(table, [each.combatant.doctrine for each in camp.dungeon.fighters], first_turn)
    for entry in camp.log or ():
        _enter(table, camp, ledger, entry)
    ledger.keep_tallies(camp.day_tallies, camp.lasting_tallies)
    ledger.carry_out(camp.log or ())
    return ledger


def _enter(table: Table, camp: Field, ledger: Ledger, entry: Entry) -> None:
    match entry:
        case Rolled():
            rolls = ledger.of(entry.effect).rolls
            if len(rolls) < table.rules.projects.most_in_list:
                rolls.append((entry.roll.sides, entry.roll.natural))
        case Fell(effect=str(effect)) | Fled(effect=str(effect)) | Sacrificed(effect=effect):
            _strike_off(table, ledger.of(effect), entry)
        case DiceGiven():
            dice = ledger.of(entry.effect).dice
            dice[entry.amount] = dice.get(entry.amount, 0) + 1
        case StatusGained():
            worked = ledger.of(entry.effect)
            worked.statuses = added(worked.statuses, {entry.status: 1})
    if isinstance(entry, DiceGiven | StatusGained | StatusLost):
        member, wear = camp.fighters[entry.who], table.campaign.wear
        wear[member.id] = Wear(
            wounds=wear.get(member.id, Wear()).wounds,
            dice_spent=member.kit.vigour(member.level)[1] - member.dice,
            statuses={id: borne.stacks for id, borne in member.statuses.items()},
        )


def _strike_off(table: Table, worked: Worked, entry: Fell | Fled | Sacrificed) -> None:
    campaign = table.campaign
    everyone: list[Creature | Prisoner] = [*campaign.army, *campaign.prisoners]
    gone = next(it for it in everyone if creature_key(it.id) == entry.who)
    if isinstance(gone, Creature):
        worked.refund = pool.nonzero(pool.total([worked.refund, pool.release(campaign, [gone])]))
    else:
        campaign.take_from_cells([gone])
    how: Parting = "dead" if entry.kind == "fell" else entry.kind
    worked.went[how] = added(worked.went.get(how, {}), {gone.species: 1})
