"""The command by which the master sets a value by hand, with a reason."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pydantic import Field

from engine.campaign.army import pool, prisoners
from engine.campaign.command import Command, CommandContext, Event, Role, require_short
from engine.campaign.projects.rules import can_serve
from engine.campaign.state import Creature, Lord, Prisoner, SeasonState, by_seniority, tally
from engine.campaign.state.summary import Edited
from engine.motivation import Seat
from engine.refusal import Refusal

OF_A_LORD = ("level", "xp", "down", "picks_fixed")
OF_A_SPECIES = ("army", "minion_level", "prisoners", "unlocked")
OF_THE_SEASON = ("threat", "heart")

What = Literal[
    "level", "xp", "down", "picks_fixed", "army", "minion_level", "prisoners", "unlocked", "threat", "heart"
]

_MOST_OF_A_COUNTER = 999


class Dial(NamedTuple):
    """An editable value: what it is now, its range, and the function that sets it."""

    value: int
    least: int
    most: int
    turn: Callable[[int], None]


class EditMade(Event):
    edit: Edited
    pool: pool.Pool


class Edit(Command):
    """Sets one number of a Lord, a species or the season, or changes it by `value` if `relative`."""

    role = Role.MASTER
    what: What
    seat: Seat | None = None
    species: str | None = None
    name: str = ""
    """Only the creature of this name is meant."""
    value: int
    relative: bool = False
    reason: str = Field(min_length=1)

    def apply(self, ctx: CommandContext) -> None:
        dial = (
            _creatures_dial(ctx, self.what, self.name)
            if self.name
            else dial_of(ctx, self.what, self.seat, self.species)
        )
        value = self.value + dial.value * self.relative
        if not dial.least <= value <= dial.most:
            raise Refusal("out-of-range", value=value, least=dial.least, most=dial.most)
        if value == dial.value and self.what != "minion_level":
            raise Refusal("no-change", value=value)
        require_short(ctx.numbers.longest_story, self.reason)
        dial.turn(value)
        edit = Edited(
            what=self.what,
            seat=self.seat,
            species=self.species,
            name=self.name,
            before=dial.value,
            after=value,
            reason=self.reason,
        )
        ctx.report(edit)
        ctx.tell(EditMade(edit=edit, pool=pool.balances(ctx.campaign, ctx.numbers)))


def dial_of(ctx: CommandContext, what: What, seat: Seat | None, species: str | None) -> Dial:
    if what in OF_THE_SEASON:
        if ctx.campaign.saga is None:
            raise Refusal("sandbox-has-none")
        return _field(ctx.campaign.saga, what, int(what == "heart"), _MOST_OF_A_COUNTER)
    if what in OF_A_LORD:
        assert seat
        return _lords_dial(ctx, what, ctx.campaign.lords[seat])
    assert species
    return _species_dial(ctx, what, species)


def _field(holder: Lord | SeasonState | Creature | Prisoner, name: str, least: int, most: int) -> Dial:
    return Dial(getattr(holder, name), least, most, lambda value: setattr(holder, name, value))


def _lords_dial(ctx: CommandContext, what: str, lord: Lord) -> Dial:
    turn = ctx.campaign.turn

    def set_level(level: int) -> None:
        lord.level, lord.xp = level, min(lord.xp, level - 1)

    match what:
        case "level":
            return Dial(lord.level, 1, ctx.numbers.top_level, set_level)
        case "xp":
            return _field(lord, "xp", 0, lord.level - 1)
        case "down":
            turns = max(0, lord.down_through - turn + 1)
            return Dial(
                turns, 0, _MOST_OF_A_COUNTER, lambda value: setattr(lord, "down_through", turn + value - 1)
            )
    return Dial(int(lord.has_fought), 0, 1, lambda value: setattr(lord, "has_fought", bool(value)))


def _creatures_dial(ctx: CommandContext, what: str, name: str) -> Dial:
    """A named creature's level, or whether it is there at all."""
    campaign = ctx.campaign
    everyone: list[Creature | Prisoner] = [*campaign.army, *campaign.prisoners]
    if (one := next((each for each in everyone if each.name == name), None)) is None:
        raise Refusal("creatures-gone")

    def strike_off(_: int) -> None:
        if isinstance(one, Creature):
            pool.release(campaign, [one])
        else:
            campaign.take_from_cells([one])

    if what == "minion_level":
        return _field(one, "level", 1, ctx.numbers.top_level)
    return Dial(1, 0, 1, strike_off)


def _species_dial(ctx: CommandContext, what: str, species: str) -> Dial:
    campaign, numbers = ctx.campaign, ctx.numbers
    if not can_serve(ctx.rules, species):
        raise Refusal("not-for-hire", species=species)
    serving = [each for each in campaign.army if each.species == species]
    held = tally(campaign.prisoners).get(species, 0)

    def set_levels(level: int) -> None:
        for creature in serving:
            creature.level = level

    def set_prisoners(count: int) -> None:
        prisoners.take_in(ctx, [(species, 1)] * (count - held))
        if count < held:
            campaign.take_from_cells(prisoners.chosen(campaign, {species: held - count}))

    def set_unlocked(unlocked: int) -> None:
        campaign.locked = [each for each in campaign.locked if each != species] + [species] * (not unlocked)

    match what:
        case "army":
            room = numbers.largest_army - len(campaign.army) + len(serving)
            return Dial(len(serving), 0, room, lambda count: _resize(ctx, species, serving, count))
        case "minion_level":
            if not serving:
                raise Refusal("none-in-army", species=species)
            return Dial(max(each.level for each in serving), 1, numbers.top_level, set_levels)
        case "prisoners":
            return Dial(held, 0, numbers.most_prisoners - len(campaign.prisoners) + held, set_prisoners)
    if ctx.rules.creatures[species].role != "minion":
        raise Refusal("not-for-hire", species=species)
    return Dial(int(species not in campaign.locked), 0, 1, set_unlocked)


def _resize(ctx: CommandContext, species: str, serving: list[Creature], count: int) -> None:
    """Sets a species' count. The most junior leave first, and the named last."""
    pool.release(ctx.campaign, sorted(by_seniority(serving), key=lambda each: not each.name)[count:])
    bring_in(ctx, species, count - len(serving))


def bring_in(ctx: CommandContext, species: str, count: int) -> list[Creature]:
    """Adds creatures at the master's word. They are paid for even into a deficit."""
    campaign, rules, recruits = ctx.campaign, ctx.rules, []
    purse, seat = pool.free(campaign, ctx.numbers), next(iter(campaign.seated()), Seat.FIGHTER)
    for _ in range(count):
        campaign.last_creature += 1
        creature = Creature(
            id=campaign.last_creature, species=species, hired_by=seat, hired_turn=campaign.turn, receipt={}
        )
        pool.reprice(creature, rules.creatures[species].cost, pool.rates_of(species, rules), purse)
        recruits.append(creature)
    campaign.army += recruits
    return recruits
