"""The campaign's numbers, which content supplies."""

from datetime import timedelta

from pydantic import Field, PositiveInt

from engine.data import Value
from engine.motivation import Seat


class Numbers(Value):
    """The constants of the campaign's rules."""

    motivation_per_level: int
    rates: tuple[PositiveInt, PositiveInt, PositiveInt, PositiveInt]
    dear_rate: int
    top_level: int
    training_xp: int
    victory_xp: int
    task_xp: int
    crawl_least_share: float
    crawl_guardian_xp: int
    crawl_guardian_fear: int
    crawl_gold_per_motivation: int
    crawl_most_motivation: int
    drill_die: int
    drill_third: int
    absences_to_offer_seat: int
    lord_picks: int
    pick_hp: int
    pick_armor: int
    largest_army: int
    largest_grant: int
    most_prisoners: int
    most_waves: int
    most_trophies: int
    most_news: int
    most_guests: int
    most_deputies: int
    longest_story: int
    longest_season: int
    raiders_withdraw_at: float
    trophy_fright: float = 0
    frightening_trophies: int = 0
    lord_species: str
    lord_portraits: dict[Seat, str] = Field(default_factory=dict)
    zone: str
    turn_length: timedelta
    shortest_turn: timedelta
    longest_turn: timedelta
    link_life: timedelta
    extension: timedelta
    reminder_share: float
    shortest_reminder: timedelta
    downtime_notice: timedelta
    shortest_outage: timedelta = timedelta(seconds=10)
    sure_outage: timedelta = timedelta(minutes=2)
    outage_share: float = 0.1
    silent_turns: int = 3
    checkpoint_pauses: int
    checkpoint_wait: timedelta
    live_wait: timedelta
    sample_raids: tuple[dict[str, int], ...]

    def is_outage(self, length: timedelta, left: timedelta) -> bool:
        """Whether a gap in the listening, which began with so much time `left`, is worth giving back."""
        return length >= max(self.shortest_outage, min(self.sure_outage, left * self.outage_share))
