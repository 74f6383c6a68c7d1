"""Applies a finished battle's results to the projects."""

from collections.abc import Collection, Sequence

from engine.battle.campaign_entries import Recruited
from engine.battle.log import Entry, Moved
from engine.battle.outcome import Outcome
from engine.battle.setup.muster import REAR, creature_key
from engine.campaign.command import CommandContext
from engine.campaign.projects.consequences.outcomes import Ledger
from engine.campaign.projects.crafts import doctrines
from engine.campaign.projects.news import News
from engine.campaign.state import Campaign
from engine.effects.counters import STOCK, tally_key
from engine.motivation import Seat


def doctrines_among(campaign: Campaign, combatants: Collection[str]) -> list[str | None]:
    """One item for each Lord and minion who fought."""
    lords = [campaign.doctrine_of(seat) for seat in Seat if seat in combatants]
    return lords + [each.doctrine for each in campaign.army if creature_key(each.id) in combatants]


def who_fought(outcome: Outcome, log: Sequence[Entry]) -> set[str]:
    """The ids of those who stood in ranks 1–3 at any time."""
    ranks = [(it.id, it.rank) for it in (*outcome.opening, *outcome.records)]
    ranks += [(it.who, it.to_rank) for it in log if isinstance(it, Moved)]
    return {id for id, rank in ranks if rank != REAR}


def after_battle(
    ctx: CommandContext,
    outcome: Outcome,
    log: Sequence[Entry],
    held: Sequence[str | None],
    names: dict[str, str],
) -> list[News]:
    """Applies to the campaign what effects did in a battle, and returns the news of it.

    `held` is what `doctrines_among` said before the dead were struck off.
    """
    ours = {
        record.id: record for record in outcome.records if record.side == "dungeon" and not record.summoned
    }
    lasting = dict(outcome.lasting_tallies)
    for record in ours.values():
        if not record.hp and ctx.rules.creatures[record.species].role == "object":
            stock = tally_key(record.species.partition(".")[0], STOCK)
            lasting[stock] = max(0, lasting.get(stock, 0) - 1)
    for each in ctx.campaign.army:
        if each.one_battle and creature_key(each.id) in ours:
            each.serves_through = ctx.campaign.turn
    ledger = Ledger(ctx, held)
    ledger.names = names
    ledger.keep_tallies(outcome.day_tallies, lasting)
    # A turncoat joins only if it has lived, and a captive only if its captors have not lost.
    joining = {it.id for it in outcome.records if (it.fate == "captured" if it.side == "enemy" else it.hp)}
    if outcome.winner == "enemy":
        joining -= {it.id for it in outcome.records if it.side == "enemy"}
    ledger.carry_out([it for it in log if not (isinstance(it, Recruited) and it.was) or it.was in joining])
    preaches = Seat.FIGHTER in ours and Seat.FIGHTER in who_fought(outcome, log)
    comrades = [each for each in ctx.campaign.army if preaches and creature_key(each.id) in ours]
    return [*ledger.news(), *doctrines.convert(ctx, comrades, in_battle=True)]
