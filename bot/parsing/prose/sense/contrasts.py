"""Resolves words that refer back: "then", "otherwise", "in the second", "the rest".

Each is given its meaning where there is just one thing that it can be set against.
"""

from collections.abc import Sequence
from itertools import takewhile

from bot.parsing.prose.matching.chart import Phrase
from bot.parsing.prose.sense import remarks
from bot.parsing.prose.sense.parts import OTHER_FACES, Data, Deed, Proviso, Statement, Unclear, Who


def _conditions(statements: Sequence[Statement]) -> list[Proviso]:
    said = [
        proviso
        for statement in statements
        for proviso in (*statement.provisos, *(each for deed in statement.deeds for each in deed.branch))
    ]
    return [proviso for place, proviso in enumerate(said) if proviso not in said[:place]]


def _is_aimed(statement: Statement) -> bool:
    """After "+1 against the undead", a contrast may keep the undead, or be with them."""
    return any(deed.against or deed.source for deed in statement.deeds)


def sequel(statement: Statement, following: Deed | None) -> Statement | None:
    """For "then" after deeds: the statement that it begins, or None if it is only their next step."""
    deeds, conditions = statement.deeds, [it for it in _conditions([statement]) if not it.hint]
    if any(deed.row or deed.otherwise for deed in deeds):
        raise Unclear
    if conditions:
        return _after_rounds(statement, conditions)
    if deeds[-1].gains and deeds[-1].lasts:
        return remarks.put_off(statement, None)
    # Nothing can be made to happen when a status ends, and at home "then" may be any day.
    if any(deed.is_lasting or deed.lasts or deed.gains or deed.at_home for deed in deeds):
        raise Unclear
    # "It takes 2 damage, and then 1" may be about the next round, or the next time.
    if following and (following.gains or _kinds_of_step(following) & _kinds_of_step(deeds[-1])):
        raise Unclear
    return None


def _kinds_of_step(deed: Deed) -> set[str]:
    return {next(iter(step)) for step in deed.do} | ({"calls"} if deed.calls else set())


def _after_rounds(statement: Statement, conditions: Sequence[Proviso]) -> Statement:
    rounds, last = conditions[0], statement.deeds[-1]
    is_bonus = last.changes and not last.lasts and rounds in (*statement.provisos, *last.branch)
    if len(conditions) > 1 or rounds.scale != "round" or statement.is_event or _is_aimed(statement):
        raise Unclear
    end = rounds.comparison.get("equals") or rounds.comparison.get("at_most")
    if not (is_bonus and isinstance(end, int)):
        raise Unclear
    return Statement(provisos=[rounds.compared([{"value": rounds.comparison["value"], "at_least": end + 1}])])


def is_afterthought(ahead: Sequence[Phrase]) -> bool:
    """Whether a condition is cut off from the deeds ahead: "+1 damage, if wounded, and +1 armour"."""
    links = list(takewhile(lambda it: it.kind == "link", ahead))
    words = {link.means for link in links} - {"comma"}
    is_continued = any(it.kind in ("proviso", "when") for it in ahead[len(links) : len(links) + 1])
    if words == {"and"} and is_continued:
        return bool(links[0].means == "comma")
    return not words.isdisjoint({"and", "but", "otherwise", "next"})


def otherwise(statements: Sequence[Statement], scope: Data) -> Data:
    """The scope of the deeds that follow it."""
    *earlier, statement = statements
    if "row" in scope and "branch" not in scope:
        return {"row": OTHER_FACES}
    unanswered = [it for it in earlier[-1:] if not any(deed.otherwise for deed in it.deeds)]
    # With two conditions before it, it may deny the last or both.
    conditions = _conditions([*unanswered, statement])
    if len(conditions) != 1 or not statement.deeds or scope.get("otherwise") or _is_aimed(statement):
        raise Unclear
    if "branch" not in scope:
        if not (statement.provisos or (statement.deeds[-1].branch and not statement.deeds[-1].listed)):
            raise Unclear
        statement.at = statement.at or statement.hint or conditions[0].hint
        for deed in statement.deeds if statement.provisos else ():
            deed.branch = conditions
        scope, statement.provisos = {"branch": conditions}, []
    return scope | {"otherwise": True}


def spelled_out(proviso: Proviso, statements: Sequence[Statement]) -> Proviso:
    """ "In the second" and "in the rest" are of the ranks or the rounds that were spoken of."""
    earlier = _conditions(statements)
    if not (proviso.nth or proviso.rest):
        # "At home in rank 1 +1 armour, in rank 2 +1 to hit" may all be at home.
        scales = [it.scale for it in statements[-1].provisos]
        if statements[-1].deeds and proviso.scale and proviso.scale in scales and len(set(scales)) > 1:
            raise Unclear
        return proviso
    scales = [it.scale for it in earlier]
    if len(set(scales)) != 1 or scales[0] is None or proviso.rest not in (None, "same", scales[0]):
        raise Unclear
    if any(_is_aimed(statement) or statement.is_event for statement in statements):
        raise Unclear
    # "Goblins in the first rank" could lend it its noun as well.
    if any(deed.who and deed.who.where for deed in statements[-1].deeds):
        raise Unclear
    if proviso.nth:
        return earlier[-1].compared([{"value": earlier[-1].comparison["value"], "equals": proviso.nth}])
    return earlier[-1].compared([{"not": it.comparison} for it in earlier])


def the_rest(who: Who, statements: Sequence[Statement]) -> Who:
    """For a subject: those who are left when one is gone, or those of whom nothing has been said yet."""
    now = statements[-1]
    if not who.others:
        return who
    if now.deeds:
        return _besides(who, [deed.recipient for deed in now.deeds], statements)
    if who.ref == "ally":
        return who.model_copy(update={"others": False})  # Nobody is their own ally.
    offered = [Who.model_validate(cost["offer"]) for cost in now.cost if "offer" in cost]
    gone = {"death": now.who, "slew": now.other}.get(now.at or "") or next(iter(offered), None)
    # After "when a goblin dies", a bare "the rest" may be the goblins or the army.
    if gone is None or (who.is_bare and (gone.kinds or gone.weapons or gone.among or now.at == "slew")):
        raise Unclear
    left = gone.model_copy(update={"each": True, "count": None}) if who.is_bare else who
    if left.is_single or left.is_picked or left.ref not in (None, "own", "ally"):
        raise Unclear
    return left.model_copy(update={"others": False, "number": "many"})


def other_victims(who: Who, statements: Sequence[Statement]) -> Who:
    """For "against the rest"."""
    named = [deed.against for deed in statements[-1].deeds if deed.against]
    return _besides(who.model_copy(update={"side": None}), named, statements) if who.others else who


def _besides(who: Who, named: Sequence[Who | None], statements: Sequence[Statement]) -> Who:
    sorts = [it for it in named if it and not (it.is_picked or it.among or it.beside or it.besides)]
    if not sorts or len(sorts) < len(named) or len(statements) > 1 or statements[0].is_event:
        raise Unclear
    # After "wounded goblins", a bare "the rest" may be the other goblins.
    is_doubtful = who.is_bare and any(it.where and (it.kinds or it.weapons) for it in sorts)
    if is_doubtful or who.is_single or _conditions(statements):
        raise Unclear
    return who.model_copy(update={"others": False, "besides": sorts})
