"""The battle's numbers, which content supplies."""

from engine.data import Value


class BattleNumbers(Value):
    """The constants of the battle rules."""

    hit_die: int
    damage_die: int
    bonus_cap: int
    reach: dict[str, int]
    bare_hands: str
    last_round: int
    largest_side: int
    discipline_die: int
    discipline_target: int
    low_roll_share: float
    alarm_hp_share: float
    alarm_loss_share: float
    peril_deviations: float = 3
    chain_depth: int
    chain_steps: int
    battle_work: int
    work_per_fighter: int
    most_attacks: int
    most_summons: int
    most_revivals: int = 3
    most_dice: int
    largest_size: int
    damage_types: tuple[str, ...]
