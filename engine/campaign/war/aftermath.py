"""Applies a battle's outcome to the campaign: losses, prisoners, wounds and gains."""

from collections import Counter, defaultdict

from engine.battle.campaign_entries import Recruited
from engine.battle.log import Entry
from engine.battle.outcome import Outcome, Record
from engine.battle.setup.muster import Muster, creature_key
from engine.campaign.army import fates, pool, prisoners
from engine.campaign.command import CommandContext
from engine.campaign.lords import experience
from engine.campaign.projects.consequences import after_battle, alterations
from engine.campaign.state import Campaign, Closing, Creature, Prisoner, Wear, tally
from engine.campaign.state.summary import Downed, Fared, Fate, Fought, Happening, StoodGuard, Triumphed
from engine.campaign.war import scouting
from engine.motivation import Seat

_LOST = ("dead", "captured")


def settle(ctx: CommandContext, closing: Closing, outcome: Outcome, log: list[Entry], muster: Muster) -> None:
    campaign, task = ctx.campaign, closing.encounters[0].task
    _note_the_winner(ctx, closing, outcome)
    mustered = [record for record in outcome.records if not record.summoned]
    ours = {record.id: record for record in mustered if record.side == "dungeon"}
    theirs = [record for record in mustered if record.side == "enemy"]
    for key, record in ours.items():
        wear = Wear(wounds=record.wounds, dice_spent=record.dice_spent, statuses=record.statuses)
        campaign.wear[key] = wear if record.hp else Wear()
    # Counted before the dead are struck off.
    doctrines = after_battle.doctrines_among(campaign, ours)
    lost, demoted, levels_lost = _casualties(campaign, ours)
    alterations.bury(campaign, ctx.rules, [it for it in lost if ours[creature_key(it.id)].fate == "dead"])
    enlisted = {entry.was for entry in log if isinstance(entry, Recruited)}
    names = muster.names()
    caught = [
        it for it in theirs if it.fate == "captured" and outcome.winner != "enemy" and it.id not in enlisted
    ]
    caught.sort(key=lambda it: it.id not in names)
    champions = [names[it.id] for it in caught if it.id in names]
    refund = pool.release(campaign, lost)
    captives = prisoners.take_in(ctx, [(it.species, it.level) for it in caught], champions)
    closing.summary.happenings.append(
        Fought(
            number=closing.fought,
            away=task.kind != "fight",
            enemy=dict(Counter(record.species for record in theirs)),
            champions=fates.namesakes(muster.enemy.combatants),
            winner=outcome.winner,
            lost=tally(lost),
            demoted=tally(demoted),
            levels_lost=levels_lost,
            refund=refund,
            prisoners=tally(captives),
        )
    )
    if names:
        _note_the_named(ctx, [it for it in mustered if it.id not in enlisted], names, captives)
    fought = after_battle.who_fought(outcome, log)
    closing.summary.projects += after_battle.after_battle(ctx, outcome, log, doctrines, names)
    for seat in Seat:
        if seat in ours:
            won = task.kind == "fight" and outcome.winner == "dungeon"
            _lord_returns(ctx, closing, seat, ours[seat], fought=seat in fought, won=won)


def _note_the_winner(ctx: CommandContext, closing: Closing, outcome: Outcome) -> None:
    campaign, task = ctx.campaign, closing.encounters[0].task
    if task.kind == "fight":
        closing.defence = outcome.winner
        if campaign.saga:
            campaign.saga.conclusion = scouting.conclusion(ctx.rules, outcome)
    elif task.kind == "mission" and outcome.winner == "dungeon":
        closing.missions_won.append(task.number)


def _casualties(campaign: Campaign, ours: dict[str, Record]) -> tuple[list[Creature], list[Creature], int]:
    """Gives the risen their new levels. Returns the lost, the demoted, and the levels that these lost."""
    lost, demoted, levels_lost = [], [], 0
    for creature in campaign.army:
        if fared := ours.get(creature_key(creature.id)):
            if fared.rose:  # a new creature on the old receipt
                if fared.level < creature.level and fared.fate not in _LOST:
                    demoted.append(creature)
                    levels_lost += creature.level - fared.level
                creature.level, creature.xp = fared.level, 0
                campaign.projects.altered.pop(fared.id, None)
            if fared.fate in _LOST:
                lost.append(creature)
    return lost, demoted, levels_lost


def _note_the_named(
    ctx: CommandContext, records: list[Record], names: dict[str, str], held: list[Prisoner]
) -> None:
    """A champion who is caught but not kept has got away."""
    fared: defaultdict[Fate, fates.Namesakes] = defaultdict(dict)
    for record in records:
        if (name := names.get(record.id)) is None or record.id in ctx.campaign.lords:
            continue
        if record.side == "enemy":
            is_held = any(each.name == name for each in held)
            if record.fate != "standing":
                fared["taken" if is_held else "slain" if record.fate == "dead" else "escaped"][name] = (
                    record.species
                )
        elif record.fate in _LOST:
            fared["dead" if record.fate == "dead" else "captured"][name] = record.species
        elif record.rose:
            fared["rose"][name] = record.species
    for fate, named in fared.items():
        ctx.report(Fared(fate=fate, named=named))


def _lord_returns(
    ctx: CommandContext, closing: Closing, seat: Seat, record: Record, *, fought: bool, won: bool
) -> None:
    campaign = ctx.campaign
    lord = campaign.lords[seat]
    lord.has_fought, lord.opening = lord.has_fought or fought, None
    if won and fought and seat not in closing.victors:
        closing.victors.append(seat)
    if record.fate not in _LOST:
        return
    dies = campaign.settings.lords_die
    closing.summary.happenings.append(
        Downed(seat=seat, player=campaign.seated()[seat].name, for_good=dies, name=lord.name if dies else "")
    )
    lord.down_through = campaign.turn + (not dies)
    if dies:
        lord.level, lord.xp, lord.picks, lord.has_fought, lord.name = 1, 0, (), False, ""
        campaign.projects.altered.pop(seat, None)
        closing.victors = [victor for victor in closing.victors if victor != seat]


def reward_victors(ctx: CommandContext, closing: Closing) -> list[Happening]:
    """Fighting is one task, however many battles it took. A lost defence earns nothing."""
    campaign = ctx.campaign
    names = campaign.names(Seat)
    if closing.defence is None:
        return [StoodGuard(seat=seat, player=names[seat]) for seat in campaign.defenders()]
    if closing.defence == "enemy":
        return []
    happenings: list[Happening] = [
        Triumphed(player=names[seat], advance=experience.award(ctx, seat, ctx.numbers.victory_xp))
        for seat in closing.victors
    ]
    idle = [
        seat for seat in campaign.defenders() if seat not in closing.victors and closing.defence == "dungeon"
    ]
    return happenings + [StoodGuard(seat=seat, player=names[seat], in_rear=True) for seat in idle]
