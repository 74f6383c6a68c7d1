"""An attack's stages: hit roll, rerolls, damage roll, one replacement at most, harm, reactions, death."""

from typing import TYPE_CHECKING

from engine.battle.fighting import harm, statuses
from engine.battle.fighting.hit_chance import HitChance, damage_if, is_chance_to_kill, odds, reckon
from engine.battle.log import DamageRoll, HitRoll, Occasion, Parried, Roll, SnareStruck
from engine.battle.tactics import extra_dice
from engine.effects.context import Blow
from engine.effects.interpreter import fire
from engine.effects.modifiers import modified

if TYPE_CHECKING:
    from engine.battle.state.fighter import Fighter


def attack(attacker: "Fighter", victim: "Fighter", occasion: Occasion, captures: bool = False) -> None:
    field, sheet = attacker.field, attacker.sheet
    field.attacks += 1
    if "attack_begins" in sheet.rules:
        fire(attacker, "attack_begins", Blow(attacker, victim, sheet.damage_type, occasion))
        if not attacker.is_up or not victim.is_up:
            return
        sheet = attacker.sheet
    against = sheet.hit_chances.get(victim.sheet) or odds(attacker, victim)
    # Most rolls are made with no extra die left and no log to write.
    if attacker.dice or attacker.lent or field.log is not None or against.eventful:
        hit_die = roll_to_hit(attacker, victim, occasion, against)
        if against.eventful:
            blow = Blow(attacker, victim, sheet.damage_type, occasion)
            blow.hit_die, blow.captures, blow.parried = hit_die, captures, False
            _answer_roll(blow, hit_die >= against.needs)
        elif hit_die >= against.needs:
            _deal(attacker, victim, against, hit_die, _roll_damage(attacker, victim), occasion, captures)
    elif (hit_die := field.dice.roll(sheet.hit_die)) >= against.needs:
        _deal(attacker, victim, against, hit_die, field.dice.roll(sheet.damage_die), occasion, captures)


def _answer_roll(blow: Blow, hit: bool) -> None:
    attacker, victim = blow.attacker, blow.victim
    fire(attacker, "hit_rolled", blow)
    if blow.parried:
        return
    if hit:
        fire(victim, "hit_taken", blow)
        _hit(blow, victim)
    else:
        fire(attacker, "missed", blow)
        fire(victim, "dodged", blow)


def parry(blow: Blow, by: "Fighter", effect: str) -> None:
    if not blow.parried and (log := by.field.log) is not None:
        log.append(Parried(who=by.id, effect=effect))
    blow.parried = True


def deflect(blow: Blow, victim: "Fighter") -> None:
    if victim.is_up:
        _hit(blow, victim)


def _hit(blow: Blow, victim: "Fighter") -> None:
    """The rest of an attack that clauses have had their say in. It is dealt once at most."""
    attacker, over = blow.attacker, blow.parried
    blow.parried = True
    if not over and attacker.is_up and victim.is_up:
        natural = _roll_damage(attacker, victim)
        _deal(attacker, victim, odds(attacker, victim), blow.hit_die, natural, blow.occasion, blow.captures)


def _deal(
    attacker: "Fighter",
    victim: "Fighter",
    against: HitChance,
    hit_die: int,
    natural: int,
    occasion: Occasion,
    captures: bool,
) -> None:
    sheet = attacker.sheet
    if (damage := against.damage.get(natural)) is None:
        damage = damage_if(attacker, victim, natural)
    if sheet.follows_up or against.answered:
        blow = Blow(attacker, victim, sheet.damage_type, occasion)
        blow.hit_die, blow.natural, blow.damage = hit_die, natural, damage
        _land(blow, against)
    else:
        harm.take_hp(attacker, victim, damage, sheet.damage_type, None)
    if not victim.hp:
        harm.fall(victim, attacker, None, captures, sheet.damage_type)


def _land(blow: Blow, against: HitChance) -> None:
    attacker = blow.attacker
    if "instead_of_damage" in attacker.sheet.rules and fire(attacker, "instead_of_damage", blow, True):
        blow.damage = 0
    elif against.answered:
        harm.wound(blow)
    else:
        harm.take_hp(attacker, blow.victim, blow.damage, blow.damage_type, None)
    if "hit_landed" in attacker.sheet.rules:
        fire(attacker, "hit_landed", blow)


def roll_to_hit(
    attacker: "Fighter", victim: "Fighter", occasion: Occasion, against: HitChance, effect: str | None = None
) -> int:
    """The natural roll that stands."""
    field, sides = attacker.field, attacker.sheet.hit_die
    natural, discarded = field.dice.roll(sides), None
    if (
        natural < against.needs <= sides
        and (attacker.dice or attacker.lent)
        and extra_dice.rerolls_miss(attacker, effect is None and is_chance_to_kill(attacker, victim))
    ):
        extra_dice.spend(attacker, "reroll")
        natural, discarded = field.dice.roll(sides), natural
    elif attacker.dice < 0 and natural >= against.needs:
        extra_dice.suffer_curse(attacker)
        natural, discarded = field.dice.roll(sides), natural
    if field.log is not None:
        field.log.append(
            HitRoll(
                who=attacker.id,
                target=victim.id,
                occasion=occasion,
                roll=Roll(sides=sides, natural=natural, discarded=discarded),
                bonus=against.bonus,
                armor=against.armor,
                hit=natural >= against.needs,
                modifiers=against.modifiers,
                effect=effect,
            )
        )
    return natural


def _roll_damage(attacker: "Fighter", victim: "Fighter") -> int:
    """The natural roll that stands."""
    field, sides = attacker.field, attacker.sheet.damage_die
    natural, discarded = field.dice.roll(sides), None
    if (
        (attacker.dice or attacker.lent)
        and extra_dice.rerolls_damage(attacker, natural, sides, is_chance_to_kill(attacker, victim))
        and damage_if(attacker, victim, natural) < min(victim.hp, damage_if(attacker, victim, sides))
    ):
        extra_dice.spend(attacker, "reroll")
        natural, discarded = field.dice.roll(sides), natural
    elif attacker.dice < 0 and natural == sides:
        extra_dice.suffer_curse(attacker)
        natural, discarded = field.dice.roll(sides), natural
    if field.log is not None:
        damage, modifiers = reckon(attacker, victim, natural)
        roll = Roll(sides=sides, natural=natural, discarded=discarded)
        field.log.append(
            DamageRoll(who=attacker.id, target=victim.id, roll=roll, damage=damage, modifiers=modifiers)
        )
    return natural


def tear(attacker: "Fighter", captive: "Fighter", status: str) -> None:
    """An attack on a snare, which always hits."""
    field, sheet, snare = attacker.field, attacker.sheet, captive.statuses[status]
    field.attacks += 1
    natural = field.dice.roll(sheet.damage_die)
    damage = max(0, modified(natural, "damage", sheet.damage_modifiers, field.numbers.bonus_cap))
    snare.hp = left = max(0, (snare.hp or 0) - damage)
    if field.log is not None:
        field.log.append(
            SnareStruck(
                who=attacker.id,
                captive=captive.id,
                status=status,
                roll=Roll(sides=sheet.damage_die, natural=natural),
                damage=damage,
                hp=left,
                effect=field.compiled.status(status).effect,
            )
        )
    fire(captive, "snare_struck", Blow(attacker, captive, sheet.damage_type))
    if not left:
        statuses.remove(captive, status)
