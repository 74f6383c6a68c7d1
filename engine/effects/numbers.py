"""The limits on effects and projects, which content supplies."""

from pydantic import PositiveInt

from engine.data import Value
from engine.naming import Names


class ProjectNumbers(Value):
    """The constants of the rules for projects, such as the limits on an effect's size."""

    most_clauses: int
    most_entries: int
    deepest: int
    most_in_list: int
    largest_number: int
    longest_term: int
    longest_name: int
    longest_text: int
    most_engines: int
    tags: tuple[str, ...]

    most_in_force: int
    most_waiting: int
    most_turns: int
    most_timers: int
    most_yield: int
    most_unpaid: int
    remembered: int
    retired_kept: int
    most_lasting_hp: int = 20
    most_lasting_armor: int = 3
    most_lasting_traits: int = 3
    longest_delay: int = 3
    fallen_kept: int = 6

    forge_step: int
    forge_total: int
    pool_quorum: float
    converts_a_turn: int
    tier_costs: dict[int, tuple[int, int]]
    sample_army: dict[str, int]
    outlook_turns: PositiveInt

    cult: Names
    ruling: Names
