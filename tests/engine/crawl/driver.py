"""Test driver for a crawl: a party on a map that the test has laid out, with cards of round numbers."""

from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from content.crawlbook import bundled_crawlbook
from engine.crawl.book import Expansion
from engine.crawl.clock import Tick
from engine.crawl.command import CrawlContext
from engine.crawl.execute import execute
from engine.crawl.layout import read_layout
from engine.crawl.party.gathering import Descend, Join
from engine.crawl.state import Cell, Tavern
from engine.people import Player
from engine.refusal import Refusal
from tests.dice import ScriptedDice

ANYA, BORYA, VERA, GLEB, DINA, EGOR = PLAYERS = [
    Player(id=id, name=name) for id, name in enumerate(("Anya", "Borya", "Vera", "Gleb", "Dina", "Egor"), 1)
]
HIT, MISS = (6, 1), (1, 6)
"""The mover's die, then the other side's."""

_CARDS = {
    "hall": {"kind": "corridor"},
    "rat": {"kind": "monster", "hp": 3, "attack": 3, "loot": {"gold": 5}},
    "ogre": {"kind": "monster", "hp": 30, "attack": 5},
    "golem": {"kind": "monster", "hp": 30, "attack": 0, "defence": 9},
    "drake": {"kind": "monster", "hp": 30, "attack": 5, "sweeps": True},
    "ghost": {"kind": "monster", "hp": 30, "attack": 5, "pierces": True},
    "leech": {"kind": "monster", "hp": 30, "attack": 5, "drains": 2},
    "troll": {"kind": "monster", "hp": 30, "attack": 5, "regenerates": 1},
    "spikes": {"kind": "trap", "damage": 3},
    "blade": {"kind": "trap", "damage": 3, "repeats": True},
    "fumes": {"kind": "trap", "weakens": 2, "save": 6},
    "chest": {"kind": "treasure", "loot": {"gold": 7, "items": ["chainmail"]}},
    "shelf": {"kind": "treasure", "loot": {"one_of": ["torch"]}},
    "spring": {"kind": "treasure", "heals": 3},
    "pit": {"kind": "obstacle", "tools": ["rope"], "damage": 2},
    "rubble": {"kind": "obstacle", "tools": ["pick"], "damage": 2},
    "desert": {"kind": "obstacle", "tools": ["supplies"], "damage": 2},
}
SCALED = bundled_crawlbook().extended(
    Expansion.model_validate(
        {"cards": {id: {"name": {"en": {"one": id}}, **card} for id, card in _CARDS.items()}}
    )
)
_FLAT = SCALED.numbers.scales[:1] * 5
BOOK = SCALED.model_copy(update={"numbers": SCALED.numbers.model_copy(update={"scales": _FLAT})})
"""The same for a party of any size."""


def lay_out(plan):
    """`E rat / . chest` is two rows. Cells are numbered outwards from E, as in play."""
    rows = [row.split() for row in plan.split("/")]
    drawing = "\n".join("".join(word if word in ("E", ".") else "#" for word in row) for row in rows)
    return [
        Cell(
            x=x,
            y=y,
            depth=depth,
            card=rows[y][x] if depth else "entrance",
            face_up=not depth,
            visited=not depth,
        )
        for (x, y), depth in read_layout(drawing).items()
    ]


class CrawlDriver:
    """Runs a crawl's commands with no chat."""

    def __init__(self, plan=None, heroes=1, carrying=(), book=BOOK):
        """With a plan the party is at its entrance, and only Anya, who leads, carries anything."""
        self.tavern, self.book, self.now = Tavern(), book, datetime(2027, 1, 1, tzinfo=UTC)
        self.events = []
        for player in PLAYERS[:heroes]:
            self.do(Join(), by=player)
        if plan:
            self.descend(plan)
            for hero in self.tavern.party:
                hero.bag.things, hero.lent = Counter(), Counter()
            self.hero().bag.things.update(carrying)

    @property
    def crawl(self):
        return self.tavern.crawl

    def hero(self, player=ANYA):
        return self.tavern.heroes[player.id]

    def things(self, player=ANYA):
        return dict(self.hero(player).bag.things)

    @property
    def hp(self):
        return [hero.hp for hero in self.tavern.party]

    def descend(self, plan, by=ANYA):
        self.do(Descend(), by=by)
        self.crawl.cells = lay_out(plan)

    def do(self, command, *rolls, by=ANYA, then=None):
        """Uses up exactly these rolls. The tavern is saved and loaded first, as if the bot had restarted."""
        self.tavern = Tavern.model_validate_json(self.tavern.model_dump_json())
        dice = ScriptedDice(*rolls, then=then)
        ctx = CrawlContext(self.tavern, self.book, dice, self.now, by)
        execute(ctx, command)
        assert not dice.rolls, f"{list(dice.rolls)} were never rolled"
        self.events = ctx.events
        return self

    def wait(self, *rolls, then=None, **length):
        self.now += timedelta(**length)
        return self.do(Tick(), *rolls, by=None, then=then)

    def refusal(self, command, by=ANYA):
        before = self.tavern.model_dump_json()
        with pytest.raises(Refusal) as refused:
            self.do(command, by=by)
        assert self.tavern.model_dump_json() == before
        return refused.value.code

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]
