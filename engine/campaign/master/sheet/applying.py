"""The command that sets all that a sheet names, as one act."""

from collections import Counter
from dataclasses import replace

from engine.campaign.army import mounts, pool, upkeep
from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.lords import names
from engine.campaign.lords.sheet import check_picks
from engine.campaign.master.edits import What, dial_of
from engine.campaign.master.sheet import calendar, troops, works
from engine.campaign.master.sheet.model import LordEntry, Sheet, sheet_of
from engine.campaign.master.sheet.problems import Problems, require_within
from engine.campaign.projects.lifecycle import EffectChanged
from engine.campaign.projects.rules import rules_of
from engine.campaign.state import Campaign
from engine.campaign.turn.season import set_length
from engine.campaign.war import threat
from engine.motivation import Currency, Seat
from engine.refusal import Refusal

_TURNS_TO_SPARE = 5
_PART_OF = {"dungeon": "name", "prisoner": "prisoners"}


class SheetApplied(Event):
    before: Sheet
    after: Sheet
    pool: pool.Pool
    opened: int | None = None
    """The turn that it has opened."""
    opening: str | None = None


class ApplySheet(Command):
    """Sets all that a sheet names, or nothing."""

    role = Role.MASTER
    sheet: Sheet

    def apply(self, ctx: CommandContext) -> None:
        before, turn = sheet_of(ctx.campaign), ctx.campaign.turn
        if problems := rehearse(ctx, self.sheet)[1]:
            raise problems[0][1]
        _enter(ctx, self.sheet)
        if (after := sheet_of(ctx.campaign)) != before:
            opened = ctx.campaign.turn if ctx.campaign.turn != turn else None
            ctx.tell(
                SheetApplied(
                    before=before,
                    after=after,
                    pool=pool.balances(ctx.campaign, ctx.numbers),
                    opened=opened,
                    opening=ctx.campaign.story.openings.get(opened or 0),
                )
            )


def rehearse(ctx: CommandContext, sheet: Sheet) -> tuple[CommandContext, Problems]:
    """A copy of the campaign as the sheet would leave it, and all that stands in the way."""
    copy = Campaign.model_validate_json(ctx.campaign.model_dump_json())
    trial = replace(ctx, campaign=copy, rules=rules_of(copy, ctx.rules), events=[])
    return trial, _enter(trial, sheet)


def _enter(ctx: CommandContext, sheet: Sheet) -> Problems:
    """Only what differs is checked. The pool is set before the army, and both before a raid is drawn."""
    campaign, problems, now, told = ctx.campaign, Problems(), sheet_of(ctx.campaign), len(ctx.events)
    doctrine, named = campaign.projects.doctrine, Counter(each.name for each in names.bearers(campaign))
    works.set_projects(ctx, sheet, problems)
    for seat, entry in sheet.lords.items():
        _set_lord(ctx, seat, entry, sheet, problems)
    _set_motivation(ctx, sheet, problems)
    if sheet.army is not None:
        troops.set_army(ctx, sheet.army, problems)
    if sheet.prisoners is not None:
        troops.set_prisoners(ctx, sheet.prisoners, problems)
    if sheet.stock is not None:
        works.set_stock(ctx, sheet.stock, now.stock or {}, problems)
    if campaign.projects.doctrine not in (None, doctrine):
        for creature in campaign.army:
            creature.doctrine = campaign.projects.doctrine
    _set_words(ctx, sheet, problems)
    _check_names(campaign, named, problems)
    _set_season(ctx, sheet, now, problems)
    if sheet_of(campaign) != now:
        upkeep.settle(ctx)
    ctx.events[told:] = [
        each.model_copy(update={"by_sheet": True}) if isinstance(each, EffectChanged) else each
        for each in ctx.events[told:]
    ]
    return problems


def _turn_dial(ctx: CommandContext, what: What, seat: Seat | None, value: int | None) -> None:
    if value is not None and (dial := dial_of(ctx, what, seat, None)).value != value:
        require_within(what, value, dial.least, dial.most)
        dial.turn(value)


def _set_lord(ctx: CommandContext, seat: Seat, entry: LordEntry, sheet: Sheet, problems: Problems) -> None:
    lord = ctx.campaign.lords[seat]
    if entry.name is not None:
        lord.name = entry.name
    with problems.about(seat):
        _turn_dial(ctx, "level", seat, entry.level)
        _turn_dial(ctx, "xp", seat, entry.xp)
    if entry.picks is None:
        return
    with problems.about(seat):
        for id in (pick for pick in entry.picks if pick in sheet.drafts):
            works.put_in_force(ctx, id, sheet.drafts[id], seat, "trait")
        if sorted(entry.picks) != sorted(lord.picks):
            require_within("picks", len(entry.picks), 0, ctx.numbers.lord_picks)
            check_picks(ctx, seat, entry.picks)
            lord.picks = entry.picks
            mounts.dismount(ctx.campaign, ctx.rules)


def _set_motivation(ctx: CommandContext, sheet: Sheet, problems: Problems) -> None:
    if sheet.motivation is None:
        return
    campaign = ctx.campaign
    by_levels = pool.lasting_capacity(
        campaign.model_copy(update={"grants": dict.fromkeys(Currency, 0)}), ctx.numbers
    )
    for currency in Currency:
        if (amount := sheet.motivation.get(currency, 0)) != campaign.grants[currency]:
            with problems.about("motivation"):
                require_within(currency.value, amount, -by_levels[currency], ctx.numbers.largest_grant)
                campaign.grants = campaign.grants | {currency: amount}


def _set_words(ctx: CommandContext, sheet: Sheet, problems: Problems) -> None:
    campaign = ctx.campaign
    if sheet.name is not None:
        campaign.name = sheet.name
    if sheet.cult is not None:
        campaign.projects.cult = sheet.cult or None
    if sheet.trophies is not None:
        with problems.about("trophies"):
            require_within("count", len(sheet.trophies), 0, ctx.numbers.most_trophies)
            campaign.trophies = list(sheet.trophies)


def _check_names(campaign: Campaign, before: Counter[str], problems: Problems) -> None:
    everyone = list(names.bearers(campaign))
    now = Counter(each.name for each in everyone)
    if sum(each.id is not None for each in everyone) > names.MOST_NAMED and now - before:
        problems.append(("army", Refusal("too-many-names", most=names.MOST_NAMED)))
        return
    for bearer in (each for each in everyone if now[each.name] > before[each.name]):
        with problems.about(bearer.seat or _PART_OF.get(bearer.kind, "army")):
            names.require_distinct([bearer.name], (each.name for each in everyone if each is not bearer))


def _set_season(ctx: CommandContext, sheet: Sheet, now: Sheet, problems: Problems) -> None:
    """A turn that has been closed is never played again, so the calendar moves only forward."""
    saga, present = ctx.campaign.saga, now.turn or 1
    turn = max(sheet.turn or 0, present)
    with problems.about("threat"):
        _turn_dial(ctx, "threat", None, sheet.threat)
    with problems.about("heart"):
        _turn_dial(ctx, "heart", None, sheet.heart)
    with problems.about("turn"):
        if sheet.turn not in (None, present):
            require_within("turn", sheet.turn or 0, 1, ctx.numbers.longest_season)
        if sheet.last_turn not in (None, now.last_turn):
            set_length(ctx, sheet.last_turn)
        if saga and saga.turns and turn > max(saga.turns, present):
            raise Refusal("sheet-past-season", turn=turn, turns=saga.turns, longer=turn + _TURNS_TO_SPARE)
        with problems.about("sabotage"):  # for the season's new length, and before an assault is drawn
            if sheet.sabotage is not None and sheet.sabotage != now.sabotage:
                _set_sabotage(ctx, sheet.sabotage)
        if turn > present:
            calendar.move_to(ctx, turn, threat_grows=sheet.threat in (None, now.threat))


def _set_sabotage(ctx: CommandContext, share: int) -> None:
    saga = ctx.campaign.saga
    if not (saga and saga.turns):
        raise Refusal("sheet-no-assault")
    if threat.is_last_turn(ctx.campaign):
        raise Refusal("sheet-assault-has-come")
    require_within("sabotage", share, 0, threat.season_of(ctx.rules).most_sabotage)
    saga.sabotage = share
