"""Changes to hit points: damage, healing, falling and rising again."""

from typing import TYPE_CHECKING, Literal

from engine.battle.campaign_entries import Sacrificed
from engine.battle.fighting import statuses
from engine.battle.log import Fell, Fled, Harmed, Healed, Hindered, Rose, Shared
from engine.battle.state.sheet import INCURABLE
from engine.effects.context import Blow
from engine.effects.interpreter import fire, weigh
from engine.effects.modifiers import modified

if TYPE_CHECKING:
    from engine.battle.state.fighter import Fighter

WARDED = "warded"
"""The tag of one who takes half of any harm from an effect."""


def wound(blow: Blow, effect: str | None = None) -> None:
    """Deals the blow's damage. The victim may be left at 0 HP: it falls only once reactions are over."""
    victim = blow.victim
    if "before_damage" in victim.sheet.rules and fire(victim, "before_damage", blow) and not victim.is_up:
        return
    take_hp(blow.attacker, victim, blow.damage, blow.damage_type, effect)
    if "struck" in victim.sheet.rules:
        fire(victim, "struck", blow)


def take_hp(
    attacker: "Fighter", victim: "Fighter", damage: int, damage_type: str | None, effect: str | None
) -> None:
    field = victim.field
    lost = damage if damage < victim.hp else victim.hp
    if lost:
        victim.hp -= lost
        field.blood_seen = True
        if attacker.host is not victim.host:
            attacker.damage += lost
    if field.log is not None:
        field.log.append(
            Harmed(
                who=victim.id,
                by=attacker.id,
                amount=lost,
                hp=victim.hp,
                damage_type=damage_type,
                effect=effect,
            )
        )


def inflict(blow: Blow, amount: int, effect: str) -> None:
    """Harm from an effect."""
    victim = blow.victim
    if not victim.is_up:
        return
    if blow.damage_type and (rules := victim.sheet.rules.get("taking_damage")):
        blow.natural = amount
        amount = modified(amount, "damage", weigh(victim, rules, blow), victim.field.numbers.bonus_cap)
    blow.damage = max(0, amount // 2 if WARDED in victim.sheet.tags else amount)
    wound(blow, effect)
    if not victim.hp:
        fall(victim, blow.attacker, effect, damage_type=blow.damage_type)


def share(blow: Blow, other: "Fighter", amount: int, effect: str) -> None:
    """Takes a part off a blow that has yet to land, and deals it to another, who cannot resist it."""
    amount = min(amount, blow.damage)
    if amount < 1 or other is blow.victim or not other.is_up:
        return
    blow.damage -= amount
    if (log := other.field.log) is not None:
        log.append(Shared(who=blow.victim.id, target=other.id, amount=amount, effect=effect))
    inflict(Blow(blow.attacker, other, None), amount, effect)


def heal(patient: "Fighter", amount: int, healer: "Fighter", effect: str) -> None:
    if modifiers := patient.sheet.healing_modifiers:
        amount = modified(amount, "healing", modifiers)
    if amount > patient.max_hp - patient.hp:
        amount = patient.max_hp - patient.hp
    if amount <= 0 or not patient.hp or patient.fate != "standing" or INCURABLE in patient.sheet.tags:
        return
    patient.hp += amount
    if (log := patient.field.log) is not None:
        log.append(Healed(who=patient.id, by=healer.id, amount=amount, hp=patient.hp, effect=effect))
    if "healed" in patient.sheet.rules:
        fire(patient, "healed")


def spare(victim: "Fighter", hp: int, by: "Fighter", effect: str) -> None:
    """Keeps up one who is at 0 HP and has not yet fallen."""
    if victim.hp or hp < 1 or victim.fate != "standing":
        return
    victim.hp = min(hp, victim.max_hp)
    if (log := victim.field.log) is not None:
        log.append(Healed(who=victim.id, by=by.id, amount=victim.hp, hp=victim.hp, effect=effect))


def fall(
    victim: "Fighter",
    killer: "Fighter",
    effect: str | None = None,
    captured: bool = False,
    damage_type: str | None = None,
) -> None:
    if victim.fate != "standing":
        return
    strike_down(victim, killer, effect, captured)
    if captured:
        return
    # A Lord is only down, and nobody gets to build a zombie out of them.
    if not victim.is_lord and not victim.kit.is_object:
        victim.field.corpses.append(victim)
    if "death" in victim.sheet.rules:
        fire(victim, "death", Blow(killer, victim, damage_type))
    if "slew" in killer.sheet.rules and killer is not victim:
        fire(killer, "slew", Blow(killer, victim, damage_type))


def cast_out(
    member: "Fighter", by: "Fighter", effect: str, how: Literal["dead", "fled", "sacrificed"]
) -> None:
    """The end of a minion or a prisoner at home, where nobody rises and no Lord can be touched."""
    if member.is_lord or member.fate != "standing":
        return
    member.hp, member.fate = 0, "fled" if how == "fled" else "dead"
    member.host.remove(member)
    if (log := member.field.log) is not None:
        if how == "fled":
            log.append(Fled(who=member.id, rank=member.rank, effect=effect))
        else:
            log.append((Fell if how == "dead" else Sacrificed)(who=member.id, by=by.id, effect=effect))
    if how == "sacrificed":
        fire(member, "sacrificed")


def put_to_death(member: "Fighter", effect: str) -> None:
    """Kills a fighter after the battle, when a death sets nothing off and a runaway is back within reach."""
    if member.fate != "fled":
        strike_down(member, member, effect)
        return
    member.hp, member.fate = 0, "dead"
    if (log := member.field.log) is not None:
        log.append(Fell(who=member.id, by=member.id, effect=effect))


def wear_down(member: "Fighter", amount: int, effect: str) -> None:
    """Harm to a survivor once the battle is over, which nothing resists or answers."""
    if member.hp and amount > 0:
        take_hp(member, member, amount, None, effect)
        if not member.hp:
            put_to_death(member, effect)


def strike_down(victim: "Fighter", killer: "Fighter", effect: str | None, captured: bool = False) -> None:
    """Takes it off the field. Its riders stay in the rank, on foot."""
    if victim.fate != "standing":
        return
    victim.hp = 0
    victim.fate = "captured" if captured else "dead"
    victim.host.remove(victim)
    if killer.host is not victim.host:
        killer.kills += 1
    if (log := victim.field.log) is not None:
        log.append(Fell(who=victim.id, by=killer.id, captured=captured, effect=effect))
    if victim.mount or victim.riders or victim.bearers:
        cut_ties(victim)


def take_alive(slain: "Fighter", by: "Fighter", effect: str) -> None:
    field = slain.field
    if slain.fate != "dead" or slain.host is not field.enemy or slain not in field.corpses:
        return
    field.corpses.remove(slain)
    slain.fate = "captured"
    if field.log is not None:
        field.log.append(Fell(who=slain.id, by=by.id, captured=True, effect=effect))


def cut_ties(gone: "Fighter") -> None:
    if mount := gone.mount:
        mount.riders = tuple(rider for rider in mount.riders if rider is not gone)
        gone.mount = None
    for rider in gone.riders:
        rider.mount = None
        rider.refresh()
    gone.riders = ()
    statuses.release_bearers(gone)


def rise(fallen: "Fighter", corpse: "Fighter", level: int, effect: str) -> None:
    """A new creature takes the fallen one's id and rank, and acts from the next round."""
    field = fallen.field
    if fallen.fate != "dead" or corpse not in field.corpses:
        return
    field.corpses.remove(corpse)
    if fallen in field.corpses:
        field.corpses.remove(fallen)
    was, fallen.level = fallen.level, max(1, min(level, field.compiled.rulebook.campaign.top_level))
    max_hp, fresh_dice = fallen.kit.vigour(fallen.level)
    fallen.hp = fallen.max_hp = max(1, max_hp + fallen.combatant.hp_bonus)
    # A Lord comes back as the same person, on the same day.
    fallen.dice = min(fallen.dice, fresh_dice) if fallen.is_lord else fresh_dice
    if fallen.statuses:
        fallen.statuses = {}
        fallen.refresh()
    fallen.fate, fallen.rose_in = "standing", field.round
    fallen.host.add(fallen, fallen.rank)
    if field.log is not None:
        lost = max(0, was - fallen.level)
        field.log.append(Rose(who=fallen.id, corpse=corpse.id, hp=fallen.hp, effect=effect, levels_lost=lost))


def revive(fallen: "Fighter", hp: int, effect: str) -> None:
    """The same creature gets up in its old rank, with its level and dice, and with no statuses."""
    field = fallen.field
    if fallen.fate != "dead" or hp < 1:
        return
    times = field.tallies.get(key := f"revivals/{fallen.id}", 0)
    if times >= field.numbers.most_revivals or not (fallen.is_lord or fallen in field.corpses):
        if field.log is not None:
            field.log.append(Hindered(who=fallen.id, why="past_reviving", effect=effect))
        return
    field.tallies[key] = times + 1
    if fallen in field.corpses:
        field.corpses.remove(fallen)
    if fallen.statuses:
        fallen.statuses = {}
        fallen.refresh()
    fallen.hp = min(hp, fallen.max_hp)
    # A side that has lost has no field to stand on.
    fallen.fate = "fled" if field.winner == fallen.host.foe.side else "standing"
    if fallen.fate == "standing":
        fallen.host.add(fallen, fallen.rank)
    if field.log is not None:
        field.log.append(Rose(who=fallen.id, corpse=fallen.id, hp=fallen.hp, effect=effect, revived=True))
