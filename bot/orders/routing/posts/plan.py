"""What a turn post comes to: the steps that it orders, and the story that it tells."""

from dataclasses import dataclass, field

from bot.orders.routing.posts.step import Step
from bot.parsing.clauses import clauses
from bot.parsing.headings import MOVES
from bot.parsing.text import words_in

SHORTEST_PROSE = 4


@dataclass
class Plan:
    """What a post comes to."""

    steps: list[Step] = field(default_factory=list)
    story: list[str] = field(default_factory=list)
    """The sentences that order nothing."""
    scenery: list[str] = field(default_factory=list)
    """The story, and the parts of other sentences that order nothing."""
    labelled: bool = False
    """Some move stood under a heading."""

    @property
    def loose_words(self) -> str:
        """The story, where it may hold a move that was not recognised."""
        return "" if self.labelled else " ".join(self.story)

    def has(self, slot: str) -> bool:
        return any(step.slot == slot for step in self.steps)

    @property
    def has_unsent_prose(self) -> bool:
        """Whether it tells more than the scene or the proposal that the master gets anyway."""
        moves = (step for step in self.steps if step.slot in MOVES and step.said not in (step.order or ""))
        return any(
            len(words_in(each)) >= SHORTEST_PROSE for each in [*self.story, *(it.said for it in moves)]
        )

    def prose(self, post: str) -> str:
        """The sentence that best stands for the post in a summary. Empty if it is bare orders."""
        moves = [step.said for step in self.steps if step.slot in MOVES]
        told = [*self.story, *(moves if self.labelled else (it.whole.strip() for it in clauses(post)))]
        return next((each for each in told if len(words_in(each)) >= SHORTEST_PROSE), "")
