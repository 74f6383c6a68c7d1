"""Commands that change a running campaign's content: a master's pack, or newer bundled content."""

from pydantic import Field

from engine.campaign.army import mounts, pool
from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.projects.rules import rules_of
from engine.campaign.state import Campaign, SeasonState
from engine.campaign.tasks.missions import enemies_of, is_emptied
from engine.campaign.turn import season
from engine.campaign.war import secrecy, threat
from engine.data import Changes, changes
from engine.motivation import Amounts
from engine.refusal import Refusal
from engine.rulebook import Pack, Rulebook


class ContentChanged(Event):
    file: str | None
    """The pack's name. Empty for stat blocks, and None for newer bundled content."""
    entries: Changes
    locked: tuple[str, ...]
    """New species that wait in their lairs."""
    empty_lairs: tuple[str, ...]
    """Missions that will not be offered, since all that they unlock is open already."""
    freed: Amounts
    """By new costs. Negative where more is now held."""
    pool: pool.Pool
    is_secret: bool = False
    """All that it changes is about unmet enemies."""


class DeckChanged(Event):
    """A master has changed the crawl cards of one of the campaign's chats. It is kept for an undo."""

    tavern: str
    before: str
    """The chat's own cards until then, in JSON, which only the crawl can read."""


class AddPack(Command):
    """Adds a master's pack to the campaign's content."""

    role = Role.MASTER
    file: str
    pack: Pack

    def apply(self, ctx: CommandContext) -> None:
        old = ctx.rules.content
        adopt(ctx, old, old.with_pack(self.pack), self.file)


class Renew(Command):
    """Updates the campaign's content to the bundled rulebook of this version."""

    role = Role.MASTER
    bundled: Rulebook = Field(exclude=True)

    def apply(self, ctx: CommandContext) -> None:
        old = ctx.rules.content
        new = old.renewed(self.bundled)
        if new == old:
            raise Refusal("content-is-current")
        adopt(ctx, old, new, None)


def adopt(ctx: CommandContext, old: Rulebook, new: Rulebook, file: str | None) -> None:
    campaign = ctx.campaign
    _require_chosen_ways_to_stay(campaign, new)
    ctx.new_content, ctx.rules = new, rules_of(campaign, new)
    entries, was_locked = changes(old, new, Pack.model_fields), set(campaign.locked)
    freed = _reprice(campaign, old, new)
    mounts.dismount(campaign, ctx.rules)
    if campaign.saga:
        _relock(campaign, old, new)
        _repost(ctx, campaign.saga, old)
    missions = [id for id in entries.get("missions", ()) if campaign.saga]
    secret = secrecy.veiled(new, campaign).secret
    ctx.tell(
        ContentChanged(
            file=file,
            entries=entries,
            locked=tuple(species for species in campaign.locked if species not in was_locked),
            empty_lairs=tuple(id for id in missions if is_emptied(campaign, new.missions[id])),
            freed=freed,
            pool=pool.balances(campaign, ctx.numbers),
            is_secret=file is not None and {(it, id) for it in entries for id in entries[it]} <= secret,
        )
    )


def _require_chosen_ways_to_stay(campaign: Campaign, new: Rulebook) -> None:
    for offer in campaign.board:
        gone = offer.approach >= len(new.missions[offer.mission].approaches)
        if gone and campaign.party("mission", offer.number):
            raise Refusal("mission-under-way", number=offer.number)


def _reprice(campaign: Campaign, old: Rulebook, new: Rulebook) -> Amounts:
    """Pays anew for each creature whose price has changed, even if that makes a deficit."""

    def price(rules: Rulebook, species: str) -> tuple[int, pool.Rates]:
        return rules.creatures[species].cost, pool.rates_of(species, rules)

    paid = [each for each in campaign.army if each.receipt and each.species in old.creatures]
    repriced = [each for each in paid if price(old, each.species) != price(new, each.species)]
    held = pool.held_by(repriced)
    for creature in repriced:
        creature.receipt = {}
    purse = pool.free(campaign, new.campaign)
    for creature in repriced:
        cost, rates = price(new, creature.species)
        creature.discount, creature.discount_rate = min(creature.discount, cost - 1), 1
        pool.reprice(creature, cost - creature.discount, rates, purse)
    return pool.less(held, pool.held_by(repriced))


def _relock(campaign: Campaign, old: Rulebook, new: Rulebook) -> None:
    """Updates the locked species. In play, none that was open is locked, and one with no lair opens."""
    before, now = season.locked_at_first(old), season.locked_at_first(new)
    newcomers = [key for key in now if key not in (old.creatures if campaign.turn else campaign.locked)]
    campaign.locked = [key for key in campaign.locked if key in now or key not in before] + newcomers


def _repost(ctx: CommandContext, saga: SeasonState, old: Rulebook) -> None:
    """Updates the board. A changed mission keeps its place and its party, and an announced raid stays."""
    for offer in saga.board:
        mission = ctx.rules.missions[offer.mission]
        if mission != old.missions[offer.mission]:
            offer.enemies = enemies_of(ctx, mission)
            offer.approach = offer.approach if offer.approach < len(mission.approaches) else 0
    if threat.season_of(ctx.rules).raids != threat.season_of(old).raids:
        saga.raids_met, saga.raid_plan = [], "final" if saga.raid_plan == "final" else None
