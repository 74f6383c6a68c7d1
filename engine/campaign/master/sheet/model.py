"""The model of a campaign sheet, and the sheet that a campaign has now."""

from collections import Counter
from collections.abc import Iterable
from zlib import crc32

from pydantic import Field

from engine.campaign.projects.state import Draft, Projects
from engine.campaign.season_content import Text
from engine.campaign.state import Campaign, Creature, Prisoner
from engine.data import Value
from engine.effects.counters import STOCK, tally_key
from engine.effects.effect import Craft
from engine.motivation import Amounts, Seat
from engine.naming import Names

CRAFTS: tuple[Craft, ...] = ("forge", "doctrine", "ritual", "enchant", "invent")
"""Those with a line of their own. An invented trait stands among its Lord's picks."""


class LordEntry(Value):
    """One Lord on a sheet. None leaves a value as it is."""

    name: str | None = None
    level: int | None = None
    xp: int | None = None
    picks: tuple[str, ...] | None = None


class Troop(Value):
    """Alike minions or prisoners."""

    species: str
    count: int = Field(ge=0)
    level: int | None = None
    """None keeps the levels of those who are there. Newcomers are then of the first."""
    name: str = ""


class Work(Value):
    """A project in force."""

    id: str
    name: Names
    version: int = 1


class Sheet(Value):
    """A campaign's state as the master edits it. What is None or absent stays; a list is the whole list."""

    name: str | None = None
    """The dungeon's."""
    turn: int | None = None
    last_turn: int | None = None
    threat: int | None = None
    heart: int | None = None
    sabotage: int | None = None
    """The per cent by which the final assault has been weakened."""
    lords: dict[Seat, LordEntry] = Field(default_factory=dict)
    motivation: Amounts | None = None
    """Beyond what the Lords' levels give."""
    army: tuple[Troop, ...] | None = None
    prisoners: tuple[Troop, ...] | None = None
    cult: str | None = None
    projects: dict[Craft, tuple[Work, ...]] = Field(default_factory=dict)
    drafts: dict[str, Draft] = Field(default_factory=dict)
    """The rules of new and rewritten projects, by the ids that the rest of the sheet gives them."""
    stock: dict[str, int] | None = None
    """Items, by their projects."""
    trophies: tuple[Text, ...] | None = None

    @property
    def stamp(self) -> str:
        """Differs between two moments if their sheets do."""
        return f"{crc32(self.model_dump_json().encode()):08x}"


def sheet_of(campaign: Campaign) -> Sheet:
    saga, projects = campaign.saga, campaign.projects
    stock = {id: stock_of(projects, id) for id, it in projects.in_force.items() if it.effect.item}
    return Sheet(
        name=campaign.name,
        turn=campaign.turn or campaign.first_turn,
        last_turn=saga.turns if saga else None,
        threat=saga.threat if saga else None,
        heart=saga.heart if saga else None,
        sabotage=saga.sabotage if saga else None,
        lords={
            seat: LordEntry(name=lord.name, level=lord.level, xp=lord.xp, picks=lord.picks)
            for seat, lord in campaign.lords.items()
        },
        motivation=dict(campaign.grants),
        army=troops_of(campaign.army),
        prisoners=troops_of(campaign.prisoners),
        cult=projects.cult or "",
        projects={craft: works_of(projects, craft) for craft in CRAFTS},
        stock={id: count for id, count in stock.items() if count > 0},
        trophies=tuple(campaign.trophies),
    )


def stock_of(projects: Projects, id: str) -> int:
    return projects.lasting_tallies.get(tally_key(id, STOCK), 0)


def troops_of(creatures: Iterable[Creature | Prisoner]) -> tuple[Troop, ...]:
    """The species in the order of their coming, and of each the named and the seasoned first."""
    counts = Counter((each.species, each.level, each.name) for each in creatures)
    kinds = list(dict.fromkeys(species for species, _, _ in counts))
    troops = (Troop(species=it[0], level=it[1], name=it[2], count=count) for it, count in counts.items())
    return tuple(sorted(troops, key=lambda it: (kinds.index(it.species), not it.name, -(it.level or 1))))


def works_of(projects: Projects, craft: Craft) -> tuple[Work, ...]:
    """A craft's projects in force, less a doctrine that is dying out and items that nobody can make."""
    return tuple(
        Work(id=id, name=project.effect.name, version=project.version)
        for id, project in projects.in_force.items()
        if project.effect.kind == craft
        and not project.found
        and (craft != "doctrine" or id == projects.doctrine)
    )
