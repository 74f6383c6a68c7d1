"""Infers a statement's trigger and holder where its words leave them out."""

from itertools import takewhile

from bot.parsing.prose.sense.parts import Deed, Statement, Unclear, Who, mentions
from bot.parsing.prose.writing.cast import Setting

ABILITIES = ("action", "instead_of_attack")
OPPONENTS = dict.fromkeys(("dodged", "hit_taken", "struck", "death"), "attacker") | dict.fromkeys(
    ("attack_begins", "hit_rolled", "missed", "instead_of_damage", "hit_landed", "slew"), "victim"
)

_OWN_DOING = (*ABILITIES, "death", "slew")
"""Here "everyone" is those affected, and not those who act."""
_TURNS = {"each_turn": "turn_start", "each_turns_end": "turn_end"}


def moment(statement: Statement, setting: Setting) -> str | None:
    """None for what simply holds."""
    deeds = statement.deeds
    if at := statement.at or statement.hint or next((deed.at for deed in deeds if deed.at), None):
        return _sharpened(at, statement, setting)
    if mentions([statement.provisos, *(it.changes for it in deeds)], "roll") and all(
        map(_adds_damage, deeds)
    ):
        return "hit_landed"
    if not statement.is_event and all(map(_simply_holds, deeds)):
        return None
    if not statement.is_ability and all(_follows_hit(deed, setting) for deed in deeds):
        return "hit_landed"
    if setting.kind == "invent" and not statement.is_ability and _is_ambush(statement):
        return "deployed"
    in_battle = (statement.limit or {}).get("per") in ("round", "battle")
    if not in_battle and (setting.kind == "ritual" or all(_is_daily(deed, setting) for deed in deeds)):
        return _at_home(statement)
    return _ability(statement, setting)


def _sharpened(at: str, statement: Statement, setting: Setting) -> str:
    deeds = statement.deeds
    if at in _TURNS:
        if not all(_is_daily(deed, setting) for deed in deeds):
            raise Unclear("turn")  # what can be done in battle may be meant for a fighter's turn
        is_performed = statement.may or any("offer" in cost for cost in statement.cost)
        return "used" if is_performed and not statement.gate else _TURNS[at]
    if at == "each_round":
        if not statement.who and any(it.to and it.who and it.who.ref in ("we", "thing") for it in deeds):
            raise Unclear("whom")  # a device strikes once a round, and not on every fighter's turn
        return "activation" if statement.who or any(it.to or not it.who for it in deeds) else "round_start"
    if at == "hit_rolled" and any(map(_adds_damage, deeds)):
        return "hit_landed"
    # With no condition, "the enemies flee" is a boast.
    if at == "compelled" and statement.roll:  # "the Mage rolls, and on 4+ an enemy flees" is a spell
        raise Unclear
    if at == "compelled" and not (statement.provisos or all(it.who and it.who.where for it in deeds)):
        raise Unclear
    return at


def _is_ambush(statement: Statement) -> bool:
    """What a device does to the enemy "in a defence", it does as they come in."""
    at_home = [it.given for it in statement.provisos] == [[{"battle": "at_home"}]]
    return at_home and all(it.recipient and it.recipient.side == "theirs" for it in statement.deeds)


def _is_daily(deed: Deed, setting: Setting) -> bool:
    for_the_day = deed.lasts is not None and deed.lasts.unit == "day"
    return bool(deed.at_home or deed.gains or for_the_day or (setting.kind == "ritual" and not deed.do))


def apart(statement: Statement, setting: Setting) -> list[Statement]:
    """With no trigger to bind them, "swords get +1 to hit and stun their victim" are two rules."""
    holding = list(takewhile(_simply_holds, statement.deeds))
    others = statement.deeds[len(holding) :]
    has_own_moment = all(deed.at or deed.gains or _follows_hit(deed, setting) for deed in others)
    if statement.is_event or not (holding and others and has_own_moment):
        return [statement]
    return [statement.model_copy(update={"deeds": deeds}) for deeds in (holding, others)]


def _adds_damage(deed: Deed) -> bool:
    return bool(deed.stats & {"damage", "their_damage"})


def _follows_hit(deed: Deed, setting: Setting) -> bool:
    if mentions(deed.do, "blow"):
        return True
    if not (deed.recipient and deed.recipient.is_opponent) or (deed.unaimed and not deed.extra):
        return False
    return deed.extra or setting.is_weapon or bool(deed.who and deed.who.weapons)


def _simply_holds(deed: Deed) -> bool:
    who, lasts = deed.recipient, deed.lasts
    if not (deed.changes or deed.gifts) or deed.recurs:
        return False
    if who and (who.is_opponent or who.is_picked or (who.ref == "ally" and who.is_single)):
        return False
    return lasts is None or lasts.unit == "ever" or (lasts.unit == "battle" and deed.per is not None)


def _at_home(statement: Statement) -> str:
    deeds, limit = statement.deeds, statement.limit or {}
    if statement.cost or statement.may or mentions([deed.per for deed in deeds], "rite"):
        return "used"
    if limit.get("per") == "turn" and not mentions([deed.do for deed in deeds], "schedule"):
        return "turn_start"
    # A bare "+2 gold" may come once, each turn or on order, and one with a condition may come by itself.
    has_term = any(deed.lasts and deed.lasts.unit != "ever" for deed in deeds)
    if statement.provisos or not (limit or statement.roll or has_term):
        raise Unclear("when")
    return "used"


def _ability(statement: Statement, setting: Setting) -> str:
    """It takes the action, unless it touches nobody but its holder."""
    deeds = statement.deeds
    reaches_out = any(deed.calls or deed.to or _is_another(deed.who) for deed in deeds)
    is_spell = setting.kind == "enchant" and reaches_out and all(map(_is_exact, deeds))
    if not (statement.is_ability or is_spell) or (not reaches_out and any(map(_simply_holds, deeds))):
        raise Unclear("when")
    if not statement.is_ability and any(it.recipient and it.recipient.ref == "target" for it in deeds):
        raise Unclear("when")  # "the target" may be a weapon's, and not a spell's
    if (statement.limit or {}).get("per") == "turn" and any(it.calls and not it.who for it in deeds):
        raise Unclear("when")  # "once in three days a rat comes" may be a recruit
    return "action" if reaches_out else "activation"


def _is_exact(deed: Deed) -> bool:
    """With no number in it, "the enemies freeze" is as likely to be a boast."""
    return bool(deed.lasts or deed.calls or mentions(deed.do, "harm", "heal")) and not deed.unaimed


def _is_another(who: Who | None) -> bool:
    return bool(
        who and (who.is_opponent or who.is_picked or who.side == "theirs" or who.ref == "ally" or who.each)
    )


def actor(statement: Statement, at: str | None, setting: Setting) -> Who | None:
    """Whoever the trigger names, or else the first subject who could hold the clause."""
    if statement.who:
        return statement.who
    subjects = [proviso.about for proviso in statement.provisos] + [deed.who for deed in statement.deeds]
    for who in filter(None, subjects):
        could_hold = not (who.is_opponent or who.is_picked or who.among or who.beside or who.ref == "ally")
        if could_hold and setting.side(who) not in ("theirs", "both") and not (who.each and at in _OWN_DOING):
            return who
    return None
