"""What a turn post comes to: the steps that it orders, and the story that it tells."""


import re
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from bot.orders.order import Impact
from bot.orders.routing.posts.passages import Passage, passages
from bot.orders.routing.posts.cues import BONUS, FIGHTS, IDEAS, STRATEGIC, TACTICAL
from bot.orders.routing.posts.side_orders import ORDER_OF, headed_step, side_step
from bot.orders.routing.posts.step import Step, reading_of, works
from bot.orders.routing.posts.strategy import strategy_step
from bot.orders.routing.posts.task import task_step
from bot.orders.routing.situation import Situation
from bot.orders.routing.split import gives_order, read_message
from bot.parsing import numbers
from bot.parsing.clauses import clauses, without_its_joint
from bot.parsing.headings import MOVES, Section, first_item, list_items, sections, tidy, untagged
from bot.parsing.keyword_form import looks_like_keywords
from bot.parsing.morphology import is_past
from bot.parsing.text import words, words_in
from engine.campaign.command import Role
from engine.campaign.lords.sheet import Fight
from engine.campaign.projects.proposing import Propose
from engine.campaign.tasks.missions import TakeMission
from engine.campaign.tasks.ventures import JoinVenture, OpenVenture
from engine.campaign.turn.strategy import Drill, Train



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

    @property
    def prose(self) -> str:
        """What best stands for the post in a summary. Empty if it is bare orders."""
        told = [*self.story, *(step.said for step in self.steps if step.slot in MOVES)]
        return next((each for each in told if len(words_in(each)) >= SHORTEST_PROSE), "")


