"""Rules for Lords' training and for drilling minions, applied at the close of a turn."""

from engine.campaign.command import CommandContext
from engine.campaign.lords import experience
from engine.campaign.state import Campaign, Creature, Strategy, tally
from engine.campaign.state.lord import SILENT_TURNS_TO_ABSENCE
from engine.campaign.state.summary import Drilled, Happening, Idled, Rewarded, Trained
from engine.motivation import CURRENCY_OF, Seat
from engine.refusal import Refusal
from engine.rulebook import Rulebook

FIRST_TEACHING_LEVEL = 3
"""A minion of level 1 becomes 2, and must stay below its teacher."""


def pupils(campaign: Campaign, rules: Rulebook, seat: Seat) -> list[list[Creature]]:
    """Who could learn from this Lord, in three groups by where they rank the Lord's motivation."""
    groups: list[list[Creature]] = [[], [], []]
    level, serving = campaign.lords[seat].level, {creature.species for creature in campaign.army}
    places = {species: rules.creatures[species].prefers.index(CURRENCY_OF[seat]) for species in serving}
    for creature in campaign.army:
        if (place := places[creature.species]) < len(groups) and creature.level + 1 < level:
            groups[place].append(creature)
    return groups


def require_pupils(campaign: Campaign, rules: Rulebook, seat: Seat, named: tuple[str, ...]) -> None:
    level = campaign.lords[seat].level
    if level < FIRST_TEACHING_LEVEL:
        raise Refusal("too-green-to-drill", seat=seat, level=level, needed=FIRST_TEACHING_LEVEL)
    able = {creature.species for group in pupils(campaign, rules, seat) for creature in group}
    for species in named:
        if species not in tally(campaign.army):
            raise Refusal("none-in-army", species=species)
        if rules.creatures[species].prefers[-1] == CURRENCY_OF[seat]:
            raise Refusal("will-not-learn", species=species, seat=seat)
        if species not in able:
            raise Refusal("nothing-to-learn", species=species, level=level)
    if not able:
        raise Refusal("no-pupils", seat=seat, level=level)


def resolve(ctx: CommandContext) -> list[Happening]:
    """Carries out every seated Lord's strategic order. Regents do nothing."""
    campaign = ctx.campaign
    default = Strategy(kind="train") if campaign.settings.idle_lords_train else None
    orders = {seat: campaign.lords[seat].strategy or default for seat in campaign.seated()}
    drills = _drill(ctx, {seat: order for seat, order in orders.items() if order and order.kind == "drill"})
    happenings: list[Happening] = []
    lords = [campaign.lords[seat] for seat in orders]
    for lord in lords:
        lord.absences = 0 if lord.heard else lord.absences + 1
    is_anyone_waiting = not all(lord.is_absent for lord in lords)
    for seat, player in campaign.seated().items():
        lord = campaign.lords[seat]
        if seat in drills:
            happenings.append(drills[seat])
        elif (order := orders[seat]) and order.kind == "train":
            advance = experience.award(ctx, seat, ctx.numbers.training_xp)
            happenings.append(Trained(player=player.name, advance=advance))
        offered = lord.absences == ctx.numbers.absences_to_offer_seat and not lord.appointed
        absent = lord.absences == SILENT_TURNS_TO_ABSENCE and is_anyone_waiting
        if offered or absent or not (orders[seat] or lord.extra or lord.task or _rewarded(campaign, seat)):
            happenings.append(Idled(seat=seat, player=player.name, seat_offered=offered, now_absent=absent))
    return happenings


def _rewarded(campaign: Campaign, seat: Seat) -> bool:
    return any(isinstance(each, Rewarded) and seat in each.players for each in campaign.news)


def _drill(ctx: CommandContext, orders: dict[Seat, Strategy]) -> dict[Seat, Drilled]:
    campaign = ctx.campaign
    groups = {seat: pupils(campaign, ctx.rules, seat) for seat in orders}
    rolls = {
        seat: ctx.roll_for("drill", seat).roll(ctx.numbers.drill_die) for seat in orders if groups[seat][1]
    }
    taught: dict[Seat, list[Creature]] = {seat: [] for seat in orders}
    learnt: set[int] = set()
    # Every teacher's unlimited group goes first, so that no scarce place is wasted on its members.
    for place in range(3):
        for seat, order in orders.items():
            places = (len(campaign.army), rolls.get(seat, 0), ctx.numbers.drill_third)[place]
            queue = [creature for creature in groups[seat][place] if creature.id not in learnt]
            queue.sort(key=lambda c: (c.species not in order.pupils, c.level, c.id))
            for creature in queue[:places]:
                creature.level += 1
                learnt.add(creature.id)
                taught[seat].append(creature)
    present = tally(campaign.army)
    return {
        seat: Drilled(
            seat=seat,
            player=campaign.seated()[seat].name,
            taught=tally(taught[seat]),
            roll=rolls.get(seat),
            gone={
                species: "dismissed" if species in campaign.dismissed else "unknown"
                for species in order.pupils
                if species not in present
            },
        )
        for seat, order in orders.items()
    }
