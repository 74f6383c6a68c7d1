"""Triggers: the moments at which a clause can fire, and the data that each provides."""

from typing import Literal, NamedTuple

from engine.effects.modifiers import Stat

Trigger = Literal[
    "always",
    "stance",
    "initiative",
    "attacking",
    "attacked",
    "dealing_damage",
    "taking_damage",
    "deployed",
    "round_start",
    "activation",
    "compelled",
    "action",
    "before_attacking",
    "instead_of_attack",
    "aiming",
    "attack_begins",
    "hit_rolled",
    "missed",
    "dodged",
    "hit_taken",
    "instead_of_damage",
    "before_damage",
    "struck",
    "hit_landed",
    "snare_struck",
    "healed",
    "slew",
    "death",
    "stepping",
    "moved",
    "foe_moved",
    "leaving",
    "fled",
    "round_end",
    "battle_over",
    "started",
    "turn_start",
    "used",
    "event",
    "hired",
    "sacrificed",
    "turn_end",
    "upkeep",
]

Offer = Literal[
    "blow",  # an attacker, a victim and a kind of damage
    "hit_roll",  # the natural die to hit
    "damage_roll",  # the natural damage die
    "damage",  # the damage after modifiers
    "deeds",  # leave to roll dice and change things
    "battle",  # ranks, corpses and rounds
    "fray",  # leave to harm and move those on the field
    "action",  # the holder's own turn to act
    "aim",  # leave to pick the holder's victim
    "parry",  # leave to stop this attack or turn it aside
    "attack",  # leave to roll this attack again
    "share",  # leave to pass on damage that is yet to be taken
    "corpse",  # the holder lies dead
    "outcome",  # who has won
    "camp",  # the army and the prisoners at home
    "cue",  # the event's name, or the rite's option
    "rite",  # the victims that a Lord offers
    "upkeep",  # the army's needs being counted
    "chosen",  # not a trigger's: a clause's `to` offers it
]


class Moment(NamedTuple):
    """A trigger's properties: the data that it provides, and the stats that may be modified at it."""

    offers: tuple[Offer, ...]
    stats: tuple[Stat, ...] = ()
    """What may be modified. A moment with any is weighed freely and often, so its clauses do nothing else."""
    public: bool = False
    """It comes to all at once. A project's clause here is the Dungeon's, unless it names a holder."""

    @property
    def in_battle(self) -> bool:
        """Whether it can change how a battle goes."""
        return not {"camp", "upkeep", "outcome"}.intersection(self.offers)


_SHEET: tuple[Stat, ...] = ("hit", "damage", "armor", "damage_die", "reach", "size", "attacks", "healing")
_FRAY: tuple[Offer, ...] = ("deeds", "battle", "fray")
_ROLLED: tuple[Offer, ...] = (*_FRAY, "blow", "hit_roll")
_CAMP: tuple[Offer, ...] = ("deeds", "camp")

MOMENTS: dict[Trigger, Moment] = {
    # For as long as it is held. In a status, once for each stack. It sees only what the holder is.
    "always": Moment((), (*_SHEET, "hp", "dice", "conditions")),
    # Weighed at deployment and at the start of each activation, and kept until the next.
    "stance": Moment(("battle",), _SHEET),
    # Weighed as each round's order is drawn.
    "initiative": Moment(("battle",), ("initiative",)),
    # Weighed for each roll to hit, and for each damage roll, on either end of the attack.
    "attacking": Moment(("battle", "blow"), ("hit", "armor")),
    "attacked": Moment(("battle", "blow"), ("hit", "armor")),
    "dealing_damage": Moment(("battle", "blow", "damage_roll"), ("damage",)),
    # Also weighed for an effect's harm that has a type.
    "taking_damage": Moment(("battle", "blow", "damage_roll"), ("damage",)),
    # Before round 1.
    "deployed": Moment(_FRAY, public=True),
    "round_start": Moment(_FRAY, public=True),
    # At the start of the holder's activation. It takes no action.
    "activation": Moment((*_FRAY, "action")),
    # Takes the holder's whole action, whatever its orders. One at most.
    "compelled": Moment((*_FRAY, "action")),
    # Takes the holder's whole action, when it would otherwise fight. One at most.
    "action": Moment((*_FRAY, "action")),
    # Before the activation's first target is picked.
    "before_attacking": Moment((*_FRAY, "action")),
    # Takes the place of one attack, a bought one included. One at most.
    "instead_of_attack": Moment((*_FRAY, "action")),
    # The holder is about to pick its victim.
    "aiming": Moment(("battle", "aim")),
    # The holder has picked its victim.
    "attack_begins": Moment((*_FRAY, "blow")),
    # The holder's roll to hit stands, whether it hits or not.
    "hit_rolled": Moment((*_ROLLED, "parry")),
    # The holder has missed, or has been missed.
    "missed": Moment(_ROLLED),
    "dodged": Moment(_ROLLED),
    # The holder has been hit, and damage is yet to be rolled.
    "hit_taken": Moment((*_ROLLED, "parry")),
    # The holder has hit and rolled damage, which is then not dealt. One at most.
    "instead_of_damage": Moment((*_ROLLED, "damage_roll", "damage", "attack")),
    # The holder is about to take damage from an attack or an effect.
    "before_damage": Moment((*_FRAY, "blow", "damage", "share")),
    # The holder has taken damage from an attack or an effect, even 0, and has not yet fallen.
    "struck": Moment((*_FRAY, "blow", "damage")),
    # The holder's hit has done what it does. Replaced damage reads 0.
    "hit_landed": Moment((*_ROLLED, "damage_roll", "damage")),
    # Someone attacks a status with HP that the holder bears.
    "snare_struck": Moment((*_FRAY, "blow")),
    # The holder has regained HP.
    "healed": Moment(("deeds", "battle")),
    # The holder has killed its victim.
    "slew": Moment((*_FRAY, "blow")),
    # The holder has died and left its rank. The attacker is its killer.
    "death": Moment((*_FRAY, "blow", "corpse")),
    # The holder is about to step to another rank of its own will. If it is then held, the action is lost.
    "stepping": Moment(_FRAY),
    # The holder has changed its rank, of its own will or not. Ranks that close up do not count.
    "moved": Moment(_FRAY),
    # So has an enemy, who is the victim.
    "foe_moved": Moment((*_FRAY, "blow")),
    # The holder is about to run from the field, ahead of any free attacks, or to escape from a lost battle.
    "leaving": Moment(_FRAY),
    # The holder has run from the field.
    "fled": Moment(_FRAY),
    "round_end": Moment(_FRAY, public=True),
    # For those who are alive and free.
    "battle_over": Moment(("deeds", "battle", "outcome"), public=True),
    # Out of battle. The project has just come into force.
    "started": Moment(_CAMP, public=True),
    "turn_start": Moment(_CAMP, public=True),
    # Its Lord performs it.
    "used": Moment((*_CAMP, "cue", "rite"), public=True),
    # The master marks an event, or the time has come for one that the effect scheduled.
    "event": Moment((*_CAMP, "cue"), public=True),
    # The holder has been hired, or sacrificed.
    "hired": Moment(_CAMP),
    "sacrificed": Moment(_CAMP),
    "turn_end": Moment(_CAMP, public=True),
    # Weighed whenever the army's needs are counted.
    "upkeep": Moment(("upkeep",), ("need",)),
}
