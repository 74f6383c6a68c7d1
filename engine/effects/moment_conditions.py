"""The conditions that test the moment: the blow, the field, the outcome, the cue or the orders."""

from typing import Literal

from pydantic import Field

from engine.battle.state import ranks
from engine.effects.conditions import Condition, Test
from engine.effects.context import ClauseContext
from engine.effects.flaws import Flaw
from engine.effects.grammar import Reads, Role, Scope
from engine.effects.trade_off import beats_damage
from engine.naming import DamageKind, Word


class BlowIs(Condition):
    """The damage would kill, or the clause would outdo it, or the victim was hurt before this blow."""

    blow: Literal["lethal", "on_wounded", "outdone"]

    def compile(self, scope: Scope) -> Test:
        if self.blow == "lethal":
            scope.require("attack", "lethal")
            return lambda ctx: ctx.blow.damage >= ctx.blow.victim.hp
        if self.blow == "outdone":
            scope.require("attack", "outdone")
            return beats_damage(scope)
        scope.require("blow", "on_wounded")
        return lambda ctx: ctx.blow.was_wounded


class DamageType(Condition):
    """The blow's damage is of one of these types."""

    damage_type: tuple[DamageKind, ...] = Field(min_length=1)

    def reads(self) -> Reads:
        return Reads.SHEETS

    def compile(self, scope: Scope) -> Test:
        scope.require("blow", "damage_type")
        types = self.damage_type
        return lambda ctx: ctx.blow.damage_type in types


class CanStep(Condition):
    """The fighter has a legal step that way."""

    can_step: ranks.Direction
    who: Role = "self"
    and_attack: bool = False
    """It would also have an enemy in reach from there."""

    def reads(self) -> Reads:
        return Reads.FIELD

    def compile(self, scope: Scope) -> Test:
        scope.require("battle", "can_step")
        direction, who, and_attack = self.can_step, scope.role(self.who), self.and_attack
        forced = scope.forces(self.who)

        def can_step(ctx: ClauseContext) -> bool:
            rank = ranks.destination(fighter := who(ctx), direction, forced)
            return rank is not None and (not and_attack or ranks.would_reach(fighter, rank))

        return can_step


class Sees(Condition):
    """Anyone in this battle has lost HP, or the holder has an enemy in reach."""

    sees: Literal["blood", "target"]

    def compile(self, scope: Scope) -> Test:
        scope.require("battle", "sees")
        if self.sees == "blood":
            return lambda ctx: ctx.me.field.blood_seen
        scope.require_creature()
        return lambda ctx: ranks.has_target(ctx.me)


class BattleIs(Condition):
    """The battle is fought at home or away, or has ended so for the holder's side."""

    battle: Literal["at_home", "away", "won", "lost", "drawn"]

    def compile(self, scope: Scope) -> Test:
        wanted = self.battle
        if wanted in ("at_home", "away"):
            scope.require("battle", wanted)
            return lambda ctx: ctx.me.field.muster.realm.at_home == (wanted == "at_home")
        scope.require("outcome", wanted)

        def ended_so(ctx: ClauseContext) -> bool:
            host = ctx.me.host
            return host.field.winner == {"won": host.side, "lost": host.foe.side, "drawn": "draw"}[wanted]

        return ended_so


class RaidComes(Condition):
    """A raid is announced for this turn."""

    raid: Literal[True]

    def compile(self, scope: Scope) -> Test:
        scope.require("deeds", "raid")
        return lambda ctx: ctx.me.field.muster.realm.raided


class Cue(Condition):
    """This is the event that has come, or the option with which the rite is performed."""

    cue: Word

    def compile(self, scope: Scope) -> Test:
        scope.require("cue", "cue")
        word = self.cue
        return lambda ctx: ctx.me.field.cue == word


class Ordered(Condition):
    """The holder's orders give the effect this setting, which some clause's `may` must list."""

    ordered: Word

    def reads(self) -> Reads:
        return Reads.OWN_SHEET

    def compile(self, scope: Scope) -> Test:
        effect, word = scope.effect_id, self.ordered
        if word not in scope.effect.settings:
            raise Flaw("unknown-setting", found=word, known=scope.effect.settings)
        return lambda ctx: dict(ctx.me.settings).get(effect, "default") == word
