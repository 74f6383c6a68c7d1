"""Limits on what an imported campaign may hold.

They keep its closes within the work that a master could cause from a chat, so that no file can stall the bot.
"""

from collections.abc import Iterable, Iterator, Mapping
from datetime import timedelta
from itertools import chain
from typing import NamedTuple

from bot.cli.transfer.documents import Flaw
from content.rulebook import bundled_rulebook
from content.user_files.pack_file import MOST_ENTRIES
from content.user_files.values import LONGEST_LIST
from engine.battle.outcome import BattleSnapshot
from engine.battle.setup.muster import MOST_STACKS
from engine.campaign.army import pool
from engine.campaign.lords.names import LONGEST_NAME
from engine.campaign.season_content import ANSWERS
from engine.campaign.state import Band, Campaign, Creature, Force, Lord, Prisoner
from engine.campaign.state.story import LONGEST_NARRATION, MOST_CHECKS, MOST_OPENINGS, MOST_SCENE_OFFERS
from engine.campaign.story.board import MOST_POSTED
from engine.crawl.book import Crawlbook, Expansion
from engine.crawl.layout import LARGEST
from engine.crawl.party.heroes import stats
from engine.crawl.state import Bag, Tavern
from engine.effects.counters import STOCK, tally_key
from engine.effects.effect import Effect
from engine.effects.validation import vet
from engine.motivation import Seat
from engine.refusal import Refusal
from engine.rulebook import Rulebook

LEEWAY = 4
"""How many times the bundled number a campaign's own may be, since another version may have had others."""
_WITHOUT_LEEWAY = {
    "largest_army", "most_waves", "largest_side", "last_round", "most_attacks", "most_summons",
    "battle_work", "work_per_fighter", "most_in_force",
}  # fmt: skip
"""A close's work is their product."""
LONGEST_STATE_LIST = 5000
MOST_MOTIVATION_HELD = 100_000
"""By a whole army. A deficit is repaid a point at a time."""
MOST_NAMES = 1000
"""Champions who are taken prisoner keep theirs, so there may be more than a Lord can give."""
MOST_LIVES = 1000
MOST_THINGS = 100_000
"""In all the bags of one chat. They are shared out one at a time."""
MOST_MONSTER_HP = 5000
MOST_CRAWL_TURNS = 10**9

_SIZE_CAUSES = ("too-many", "too-deep", "too-large")
_LOG = {"closing": {"battle": {"log"}}}
"""A paused battle's log may be long, and is only ever read through."""


class _Bound(NamedTuple):
    what: str
    size: int
    most: int


def check_content(place: str, rules: Rulebook) -> None:
    for section in ("campaign", "battle", "projects", "season"):
        for name, ours in getattr(bundled_rulebook(), section) if getattr(rules, section) else ():
            if type(ours) is not int:
                continue
            most = ours if name in _WITHOUT_LEEWAY else LEEWAY * max(1, ours)
            if not 0 <= (theirs := getattr(getattr(rules, section), name)) <= most:
                raise Flaw(f"{place}.{section}.{name}", f"it is {theirs}, and must be from 0 to {most}")
    _require(place, _content_bounds(rules))
    _check_effects(place, rules, rules.traits | rules.stock | rules.examples)
    _check_effects(place, rules, {ANSWERS: rules.answers} if rules.answers else {})


def check_campaign(place: str, campaign: Campaign, rules: Rulebook) -> None:
    """Refuses an imported campaign that is out of bounds.

    `rules` are its content, which has passed `check_content`.
    """
    _require(place, _campaign_bounds(campaign, rules))
    projects, pace = campaign.projects, campaign.settings.pace
    planned = {plan.id: plan.draft.effect for plan in projects.plans if plan.draft.effect}
    for effects in ({id: each.effect for id, each in projects.in_force.items()}, planned):
        _check_effects(place, rules, effects)
    if isinstance(pace, timedelta) and pace < bundled_rulebook().campaign.shortest_turn:
        raise Flaw(place, "its turns are too short")


def check_cards(place: str, cards: Expansion) -> None:
    """Refuses too many imported cards. `cards` are a chat's own, without the bundled ones."""
    _require(place, (_Bound(f"{name} of its own", len(entries), 2 * MOST_ENTRIES) for name, entries in cards))


def check_tavern(place: str, tavern: Tavern, book: Crawlbook) -> None:
    """Refuses an imported tavern that is out of bounds. `book` has this bot's numbers."""
    _require(place, _tavern_bounds(tavern, book))
    items = {*chain(*(hero.picks for hero in tavern.heroes.values()), *(bag.things for bag in _bags(tavern)))}
    cards = {cell.card for cell in tavern.crawl.cells} if tavern.crawl else set()
    if unknown := (items - book.items.keys()) | (cards - book.cards.keys()):
        raise Flaw(place, f"it names the card {min(unknown)}, which its book does not have")
    if any(
        id != hero.id or len(hero.picks) != len(book.numbers.usual_kit) for id, hero in tavern.heroes.items()
    ):
        raise Flaw(place, "it has a hero that no crawl could give")


def _bags(tavern: Tavern) -> Iterator[Bag]:
    yield from (hero.bag for hero in tavern.heroes.values())
    yield from (grave.bag for grave in tavern.graves)
    if tavern.crawl:
        yield tavern.crawl.spoils


def _tavern_bounds(tavern: Tavern, book: Crawlbook) -> Iterator[_Bound]:
    numbers, crawl = book.numbers, tavern.crawl
    yield _Bound("heroes", len(tavern.heroes), LEEWAY * numbers.most_heroes)
    yield _Bound("items in one list", _longest_list(tavern.model_dump()), LONGEST_STATE_LIST)
    yield _Bound("as a turn", tavern.turn, MOST_CRAWL_TURNS)
    yield _Bound(
        "things", sum(abs(count) for bag in _bags(tavern) for count in bag.things.values()), MOST_THINGS
    )
    if crawl:
        yield _Bound("heroes in the party", len(crawl.party), len(numbers.scales))
        yield _Bound("cells", len(crawl.cells), LARGEST**2)
        yield _Bound("monsters", len(crawl.beasts), len(crawl.cells))
        for hero in tavern.party if crawl.cells else ():
            yield _Bound("as a hero's hit points", hero.hp, stats(book, hero).max_hp)
        for beast in crawl.beasts.values():
            yield _Bound("as a monster's hit points", beast.hp, min(beast.max_hp, MOST_MONSTER_HP))
            yield _Bound("blows for a monster to miss", beast.stunned, MOST_MONSTER_HP)


def check_receipts(place: str, campaign: Campaign, rules: Rulebook) -> None:
    """An amount that is not a whole number of points could never be paid back to nothing."""
    for creature in campaign.army:
        rates = pool.rates_of(creature.species, rules)
        if any(amount < 0 or amount % rates[currency] for currency, amount in creature.receipt.items()):
            raise Flaw(place, f"creature {creature.id} has a receipt that no hire could give")


def _require(place: str, bounds: Iterable[_Bound]) -> None:
    for what, size, most in bounds:
        if size > most:
            raise Flaw(place, f"it has {size} {what}, and the most is {most}")
        if size < 0:
            raise Flaw(place, f"it has {size} {what}, and the least is 0")


def _check_effects(place: str, rules: Rulebook, effects: Mapping[str, Effect]) -> None:
    """Only their size, which is vetted first: what an effect names may rightly have been retired since."""
    for id, effect in effects.items():
        try:
            vet(rules, effect, stored=True)
        except Refusal as refusal:
            if refusal.facts["cause"] in _SIZE_CAUSES:
                raise Flaw(place, f"the effect {id} is larger than the rules allow") from None


def _content_bounds(rules: Rulebook) -> Iterator[_Bound]:
    bundled, side = bundled_rulebook(), rules.battle.largest_side
    for section in ("weapons", "creatures", "missions", "traits", "stock", "examples"):
        yield _Bound(section, len(getattr(rules, section)), len(getattr(bundled, section)) + 2 * MOST_ENTRIES)
    for species in rules.creatures.values():
        yield _Bound("traits of one species", len(species.traits), LONGEST_LIST)
        yield _Bound("as a size", species.size, rules.battle.largest_size)
    plans = (*rules.season.raids, rules.season.final) if rules.season else ()
    ways = (way for mission in rules.missions.values() for way in mission.approaches if not way.strength)
    for crowd in (
        *rules.campaign.sample_raids,
        *(it.leaders for it in plans),
        *(it.enemies or {} for it in ways),
    ):
        yield _Bound("enemies in a battle", sum(map(abs, crowd.values())), side)
    for plan in plans:
        yield _Bound("as a level", plan.level, rules.campaign.top_level)


def _campaign_bounds(campaign: Campaign, rules: Rulebook) -> Iterator[_Bound]:
    numbers, projects = rules.campaign, campaign.projects
    encounters = campaign.closing.encounters if campaign.closing else ()
    forces: list[Force | None] = [
        *campaign.raid,
        *(campaign.delayed_raid.waves if campaign.delayed_raid else ()),
        *(each.enemy for each in campaign.ventures),
        *(force for each in campaign.board for force in each.enemies),
        *(each.enemy for each in encounters),
    ]
    bands = [force.bands for force in forces if force]
    fighters: list[Lord | Creature | Prisoner | Band] = [
        *campaign.lords.values(),
        *campaign.army,
        *campaign.prisoners,
        *chain(*bands),
    ]
    yield _Bound("creatures", len(campaign.army), numbers.largest_army)
    yield _Bound("prisoners", len(campaign.prisoners), numbers.most_prisoners)
    yield _Bound("crawls to pay for", len(campaign.unpaid_crawls), LEEWAY * len(Seat))
    story = campaign.story
    yield _Bound("missions of the master's on the board", len(campaign.posted), MOST_POSTED)
    yield _Bound("openings", len(story.openings), MOST_OPENINGS + 1)
    yield _Bound("scenes on offer", len(story.scenes), MOST_SCENE_OFFERS)
    yield _Bound("rolls asked for", len(story.checks), MOST_CHECKS)
    yield _Bound("battles fought ahead of the close", campaign.skirmishes, LONGEST_STATE_LIST)
    for text in (story.raid_words, *story.openings.values(), *(each.text for each in story.scenes)):
        yield _Bound("characters of narration", len(text), LONGEST_NARRATION)
    yield _Bound("waves", len(campaign.raid), numbers.most_waves)
    yield _Bound("battles to fight", len(encounters), numbers.most_waves + len(Seat))
    yield _Bound("effects in force", len(projects.in_force), 2 * rules.projects.most_in_force)
    yield _Bound("retired effects", len(projects.retired), LONGEST_STATE_LIST)
    yield _Bound("items in one list", _longest_list(campaign.model_dump(exclude=_LOG)), LONGEST_STATE_LIST)
    held = sum(sum(each.receipt.values()) for each in campaign.army)
    yield _Bound("of motivation held by the army", held, MOST_MOTIVATION_HELD)
    for each in bands:
        yield _Bound("enemies in a battle", sum(band.count for band in each), rules.battle.largest_side)
    for fighter in fighters:
        yield _Bound("as a level", fighter.level, numbers.top_level)
        yield _Bound("characters in a name", len(fighter.name), LONGEST_NAME)
    yield _Bound("characters in a name", len(campaign.name), LONGEST_NAME)
    yield _Bound("names", sum(bool(each.name) for each in fighters), MOST_NAMES)
    for id, project in projects.in_force.items():
        if (item := project.effect.item) and item.engine:
            stock = projects.lasting_tallies.get(tally_key(id, STOCK), 0)
            yield _Bound(f"of the engine {id}", stock, LEEWAY * rules.projects.most_engines)
    for wear in campaign.wear.values():
        yield from _stack_bounds(wear.statuses.values())
    if campaign.saga:
        yield _Bound("lives of the Heart", campaign.saga.heart, MOST_LIVES)
    if campaign.battle:
        yield from _battle_bounds(campaign.battle.snapshot, rules)


def _battle_bounds(snapshot: BattleSnapshot, rules: Rulebook) -> Iterator[_Bound]:
    numbers = rules.battle
    yield _Bound("rounds fought", snapshot.round, numbers.last_round)
    yield _Bound("summoned fighters", len(snapshot.summoned), numbers.most_summons)
    for army in (snapshot.muster.dungeon, snapshot.muster.enemy):
        yield _Bound("fighters on a side", len(army.combatants), numbers.largest_side)
        yield from _stack_bounds(count for each in army.combatants for count in each.statuses.values())
    yield from _stack_bounds(status.stacks for each in snapshot.fighters for status in each.borne)
    yield _Bound("as the work that an effect has done", min([0, *snapshot.work.values()]), 0)


def _stack_bounds(stacks: Iterable[int]) -> Iterator[_Bound]:
    return (_Bound("stacks of one status", count, MOST_STACKS) for count in stacks)


def _longest_list(data: object) -> int:
    if isinstance(data, dict):
        return max(map(_longest_list, data.values()), default=0)
    return max([len(data), *map(_longest_list, data)]) if isinstance(data, list | tuple) else 0
