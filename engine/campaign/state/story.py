"""The saved state of the master's story: words that wait for their moment, and what waits for a Lord."""

from pydantic import Field

from engine.data import State, Value
from engine.motivation import Seat

LONGEST_NARRATION = 12_000
"""In characters."""
MOST_OPENINGS = 12
MOST_SCENE_OFFERS = 8
MOST_CHECKS = 12
MOST_DICE, MOST_SIDES, LARGEST_TARGET = 20, 1000, 1000
"""These three bound one check."""


class SceneOffer(State):
    """A scene that the master offers, until the turn closes."""

    id: int
    text: str
    invited: list[Seat]
    """Who has yet to answer."""
    private: bool = False
    venture: int | None = None
    """The scene that it has become, once somebody has accepted."""


class Challenge(Value):
    """A roll, and the number that it must reach."""

    needed: int = Field(ge=1, le=LARGEST_TARGET)
    count: int = Field(default=1, ge=1, le=MOST_DICE)
    sides: int = Field(default=20, ge=2, le=MOST_SIDES)
    bonus: int = Field(default=0, ge=-LARGEST_TARGET, le=LARGEST_TARGET)
    reason: str = ""


class AskedCheck(Value):
    """A roll that the master has asked of one Lord."""

    id: int
    seat: Seat
    challenge: Challenge
    venture: int | None
    private: bool


class Narrative(State):
    """All of the master's story that is still to be told or answered."""

    openings: dict[int, str] = Field(default_factory=dict)
    """By turn, from the present one on."""
    raid_words: str = ""
    scenes: list[SceneOffer] = Field(default_factory=list)
    checks: list[AskedCheck] = Field(default_factory=list)
    last_id: int = 0
    """Of offers and checks. No undo lowers it, so an old button cannot answer a new question."""

    def next_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def open_turn(self, turn: int) -> None:
        """Drops what belonged to the turns before."""
        self.openings = {each: text for each, text in self.openings.items() if each >= turn}
        self.raid_words, self.scenes = "", []
