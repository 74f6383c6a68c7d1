"""Translates one statement into clauses."""

from typing import cast as as_type

from bot.parsing.prose.sense.parts import Data, Deed, Statement, Unclear, Who, mentions
from bot.parsing.prose.writing import auras, lasting, moments, prices
from bot.parsing.prose.writing.cast import OWN, Cast, description, possible
from bot.parsing.prose.writing.flow import arranged
from bot.parsing.prose.writing.sketch import Sketch
from bot.parsing.prose.writing.steps import Doing, order_for
from engine.effects.triggers import MOMENTS, Trigger

_DUNGEON = Who(ref="we", side="ours", number="one")


def write(statement: Statement, sketch: Sketch, antecedent: Who) -> Who:
    """Returns whom it was about."""
    if not statement.deeds and not (statement.at == "used" and statement.cost):
        raise Unclear
    at = moments.moment(statement, sketch.setting)
    if at is None:
        return lasting.hold(statement, sketch, antecedent)
    actor = moments.actor(statement, at, sketch.setting) or antecedent
    if sketch.setting.side(actor) == "theirs" and not actor.side:
        raise Unclear("whom")  # "the archer" may be ours, and not the Order's
    if at == "death" and statement.who and not sketch.setting.side(actor):
        raise Unclear("whom")  # "when a creature dies" may be anybody's
    is_spell = sketch.setting.kind in ("enchant", "ritual") and not sketch.whole.keys() & {"species", "item"}
    if actor == OWN and is_spell and at in moments.ABILITIES:
        actor = Who(ref="me")
    statement = lasting.weigh_in_blow(statement, at, actor, sketch)
    if statement.deeds or statement.cost:
        for option in prices.options(statement):
            _add_clause(option, as_type(Trigger, at), actor, sketch)
    # A ritual about what is sacrificed would be idle without an altar.
    if at == "sacrificed" and sketch.setting.kind == "ritual":
        altar = {"offer": actor.model_dump() | {"each": False, "number": "many"}}
        write(Statement(at="used", cost=[altar]), sketch, OWN)
    return actor


def _add_clause(statement: Statement, at: Trigger, actor: Who, sketch: Sketch) -> None:
    setting = sketch.setting
    statement = statement.model_copy(update={"cost": prices.whole_cost(statement, at, sketch)})
    if MOMENTS[at].public and setting.kind != "trait" and _is_the_dungeons(statement, at, actor):
        if statement.who and statement.who.is_picked:
            raise Unclear("whom")
        cast, own = Cast(setting, _DUNGEON, "dungeon"), list[Data]()
    elif setting.kind == "trait" and not setting.is_lord(actor):
        cast, own = auras.bearers(actor, sketch)
    else:
        holder, own = setting.holder(actor)
        sketch.note_holder(holder, actor)
        cast = Cast(sketch.setting, actor, holder, mirrored=holder == "enemies")
    cast.opponent = moments.OPPONENTS.get(at)
    clause = _clause(statement, Doing(sketch, cast, at), own)
    if cast.holder != "aura":
        sketch.add(clauses=[clause | {"holder": cast.holder}])
    elif statement.is_ability or (MOMENTS[at].public and any(it.is_nobodys for it in statement.deeds)):
        raise Unclear  # It would be each bearer's to pay for and to count, and not the Lord's.
    else:
        auras.radiate({"clauses": [clause]}, actor, sketch)


def _is_the_dungeons(statement: Statement, at: Trigger, actor: Who) -> bool:
    """Whether, at a moment that comes to all, it happens once and not once for each creature."""
    deeds = statement.deeds
    in_person = actor.ref == "lord" and "battle" in MOMENTS[at].offers and not any(it.gains for it in deeds)
    if in_person or any("dice" in cost or "hp" in cost for cost in statement.cost):
        return False
    is_own = any(deed.who == actor or (deed.who is None and deed.to is None) for deed in deeds)
    return bool(statement.roll or statement.is_ability or not is_own or any(it.is_nobodys for it in deeds))


def _clause(statement: Statement, doing: Doing, own: list[Data]) -> Data:
    cast, subject = doing.cast, doing.cast.role(None)
    to = _preferred(statement, cast) if doing.at == "aiming" else _aimed(statement, cast, doing.at)
    _check_repeats(statement, doing)
    dones = [doing.done(deed) for deed in statement.deeds]
    conditions = cast.bind(own + statement.gate, subject) + cast.conditions(statement.provisos, subject)
    if doing.at == "deployed" and mentions(conditions, "round"):
        raise Unclear  # In "before a battle, all get +1 in round 1", the round is the bonus's.
    if statement.other:
        conditions += cast.bind(description(statement.other), cast.opponent)
    is_plain = dones and not any(deed.branch or deed.row for deed in statement.deeds)
    # A trap does not pass over the flying to find somebody that it can hurt.
    is_blind = to and not statement.is_ability and any(deed.spares for deed in statement.deeds)
    if is_plain and not is_blind and all(done.guards == dones[0].guards for done in dones):
        conditions += dones[0].guards
        dones = [done._replace(guards=[]) for done in dones]
    # A clause's `if` is asked before anybody is chosen.
    conditions = possible(conditions)
    if doing.at == "deployed" and mentions(conditions, "round"):
        raise Unclear  # the rounds are the bonus's, and none has begun
    of_chosen = [it for it in conditions if to and mentions(it, "chosen") and not mentions(it, "number")]
    return {
        "when": doing.at,
        "if": [it for it in conditions if it not in of_chosen],
        "may": prices.choice(statement, doing.at, dones),
        "to": to and to | {"where": to["where"] + of_chosen},
        "do": arranged(statement, dones, cast),
        "limit": _limit(statement, doing.at),
        "cost": cast.bind(statement.cost, subject),
    }


def _limit(statement: Statement, at: Trigger) -> Data | None:
    limit = dict(statement.limit or {})
    if limit.pop("or_round", False) and "fray" in MOMENTS[at].offers and at != "deployed":
        raise Unclear("turn")
    return limit or None


def _check_repeats(statement: Statement, doing: Doing) -> None:
    """What is given "each time" may pile up, and a chance for "each enemy" may be rolled for each."""
    recurs = statement.each_time or (statement.at == "round_end" and not statement.gate)
    if (
        recurs
        and doing.at != "deployed"
        and not doing.at_home
        and any(it.may_pile_up for it in statement.deeds)
    ):
        raise Unclear
    for deed in statement.deeds:
        who = deed.recipient
        if (
            who
            and who.each
            and mentions([statement.provisos, deed.branch], "roll")
            and not doing.cast.role(who)
        ):
            raise Unclear


def _aimed(statement: Statement, cast: Cast, at: Trigger) -> Data | None:
    """If the first deed picks one creature, a Lord can name it, and later deeds may speak of it."""
    first = statement.deeds[0] if statement.deeds and not statement.roll else Deed()
    who = first.recipient
    if who is None or first.branch or cast.role(who):
        return None
    selector = cast.selector(who, order_for(first, at))
    if selector.get("count") != 1:
        return None
    if first.hostile and not cast.setting.is_plainly_sided(who):
        raise Unclear("whom")
    cast.chosen = who
    return selector


def _preferred(statement: Statement, cast: Cast) -> Data:
    cast.chosen = who = statement.deeds[0].to
    if who is None or len(statement.deeds) > 1 or who.side == "ours" or who.each:
        raise Unclear
    where = cast.bind(description(who.model_copy(update={"order": None})), "chosen")
    if not (who.order or where):
        raise Unclear
    return {"among": "in_reach", "where": where, "order": who.order or "random", "count": 1}
