"""Commands that set the formation and the standing orders. Both are free, and hold until changed."""

from collections.abc import Sequence
from typing import Literal

from engine.battle.setup.muster import FRONT, REAR
from engine.battle.tactics.order_intake import check_orders
from engine.battle.tactics.orders import Orders
from engine.campaign.army import mounts
from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.projects.rules import with_plans
from engine.campaign.state import Campaign, Pin
from engine.campaign.war import mustering, pauses
from engine.data import Value
from engine.motivation import Seat
from engine.refusal import Refusal
from engine.rulebook import Rulebook

MOST_DIRECTIVES = 6


class FormationSet(Event):
    pins: tuple[Pin, ...]


class TacticsSet(Event):
    in_battle: bool


class SetFormation(Command):
    """Pins creatures to ranks, in place of their species' earlier pins. With none, all is automatic again."""

    role = Role.LORD
    pins: tuple[Pin, ...] = ()

    def apply(self, ctx: CommandContext) -> None:
        pins = ctx.campaign.tactics.pins = self.resulting_pins(
            ctx.campaign, ctx.rules, ctx.campaign.defenders()
        )
        ctx.tell(FormationSet(pins=pins))

    def resulting_pins(self, campaign: Campaign, rules: Rulebook, seats: Sequence[Seat]) -> tuple[Pin, ...]:
        """All the army's pins after this command, with these Lords in the ranks. It refuses illegal ones."""
        army = mustering.fielded(campaign, rules)
        for pin in self.pins:
            self._require_possible(rules, army, pin)
        species = {pin.species for pin in self.pins if not pin.creature}
        single = {pin.creature for pin in self.pins if pin.creature}
        if not single <= {each.id for each in campaign.army}:
            raise Refusal("creatures-gone")
        kept = [
            pin
            for pin in campaign.tactics.pins
            if self.pins and pin.species in army.keys() - species and pin.creature not in single
        ]
        # The numbers take those whom the names leave, and "all" takes the rest.
        pins = (*kept, *sorted(self.pins, key=lambda pin: pin.count is None))
        pins = tuple(sorted(pins, key=lambda pin: not pin.creature))
        changed = campaign.model_copy(update={"tactics": campaign.tactics.model_copy(update={"pins": pins})})
        if pins:
            mustering.require_legal_pins(changed, rules, seats)
        return pins

    def _require_possible(self, rules: Rulebook, army: dict[str, int], pin: Pin) -> None:
        for species in filter(None, (pin.species, pin.rides)):
            if species not in army:
                raise Refusal("none-in-army", species=species)
        same = [each for each in self.pins if each.species == pin.species]
        if pin.creature and sum(each.creature == pin.creature for each in same) > 1:
            raise Refusal("placed-twice", species=pin.species)
        if sum(each.count or 1 for each in same) > army[pin.species]:
            raise Refusal("too-few-to-place", present={pin.species: army[pin.species]})
        if sum(each.count is None for each in same) > 1:
            raise Refusal("placed-twice", species=pin.species)
        mounts.require_mount(rules, pin.rides)
        if pin.rides and rules.creatures[pin.species].size > rules.creatures[pin.rides].size:
            raise Refusal("rider-too-large", species=pin.species)


def legal_ranks(campaign: Campaign, rules: Rulebook, seats: Sequence[Seat], pin: Pin) -> list[int]:
    """The ranks that these creatures could be sent to. If there is none, it refuses as rank 1 would."""
    ranks, refusals = [], []
    for rank in range(FRONT, REAR + 1):
        try:
            SetFormation(pins=(pin.model_copy(update={"rank": rank}),)).resulting_pins(campaign, rules, seats)
            ranks.append(rank)
        except Refusal as refusal:
            refusals.append(refusal)
    if not ranks:
        raise refusals[0]
    return ranks


class Briefing(Value):
    """The standing orders for one addressee, within a `SetTactics`."""

    to: Literal["army", "species", "minion", "lord"] = "army"
    who: str = ""
    """A species, a minion's id or a seat."""
    orders: Orders = Orders()
    forget: bool = False
    """Drops the earlier orders first. For the army, it drops every species' too."""


class SetTactics(Command):
    """Adds to the standing orders. In a battle's pause the minions must roll to take the change in."""

    role = Role.LORD
    while_closing = True
    briefings: tuple[Briefing, ...] = ()
    takes_prisoners: bool | None = None
    consents: dict[str, bool] = {}  # noqa: RUF012 (pydantic copies defaults)

    def apply(self, ctx: CommandContext) -> None:
        campaign = ctx.campaign
        if campaign.battle:
            pauses.require_voice(ctx)
        changed = campaign.model_copy(
            update={
                "tactics": campaign.tactics.model_copy(deep=True),
                "lords": {seat: lord.model_copy() for seat, lord in campaign.lords.items()},
            }
        )
        if self.takes_prisoners is not None:
            # A rule for all prisoners replaces the army's earlier exceptions.
            changed.tactics.orders = changed.tactics.orders.model_copy(update={"prisoners": {}})
        for briefing in self.briefings:
            check_orders(with_plans(ctx.rules, campaign.projects.plans), briefing.orders)
            if briefing.to == "species" and briefing.who not in ctx.rules.creatures:
                raise Refusal("no-longer-in-game", name=briefing.who)
            if briefing.to == "minion" and all(str(each.id) != briefing.who for each in campaign.army):
                raise Refusal("creatures-gone")
            if briefing.to == "lord":
                ctx.own_lord(Seat(briefing.who))
            _brief(changed, briefing)
        if self.takes_prisoners is not None:
            changed.tactics.takes_prisoners = self.takes_prisoners
        for id, yes in self.consents.items():
            if not yes and id in ctx.rules.effects and not ctx.rules.effects[id].asks_consent:
                raise Refusal("asks-no-consent", effect=id)
        for seat in ctx.seats:
            agreed = dict.fromkeys(changed.lords[seat].consents, True) | self.consents
            changed.lords[seat].consents = tuple(trait for trait, yes in agreed.items() if yes)
        campaign.tactics, campaign.lords = changed.tactics, changed.lords
        if campaign.battle:
            pauses.pass_on_orders(ctx)
        ctx.tell(TacticsSet(in_battle=campaign.battle is not None))


def _brief(campaign: Campaign, briefing: Briefing) -> None:
    tactics = campaign.tactics
    match briefing.to:
        case "army":
            tactics.orders = amended(tactics.orders, briefing)
            if briefing.forget:
                tactics.species_orders, tactics.minion_orders, tactics.takes_prisoners = {}, {}, True
        case "species":
            orders = amended(tactics.species_orders.pop(briefing.who, Orders()), briefing)
            if orders != Orders():
                tactics.species_orders[briefing.who] = orders
        case "minion":
            orders = amended(tactics.minion_orders.pop(int(briefing.who), Orders()), briefing)
            if orders != Orders():
                tactics.minion_orders[int(briefing.who)] = orders
        case "lord":
            lord = campaign.lords[Seat(briefing.who)]
            lord.orders = amended(lord.orders, briefing)


def amended(old: Orders, briefing: Briefing) -> Orders:
    """Directives with the same circumstances merge, so that saying a thing twice costs no discipline."""
    old = Orders() if briefing.forget else old
    earlier = old.directives
    if briefing.orders.fall_back == "hold":  # "не отступать" takes back "если ранены, отступать"
        earlier = tuple(each.yielding_to(Orders(fall_back="hold")) for each in earlier)
    directives = {directive.when: directive for directive in earlier if directive.stated()}
    for new in briefing.orders.directives:
        directives[new.when] = directives.pop(new.when, new).overridden_by(new)
    if len(directives) > MOST_DIRECTIVES:
        raise Refusal("too-many-directives", most=MOST_DIRECTIVES)
    return old.overridden_by(briefing.orders).model_copy(update={"directives": tuple(directives.values())})
