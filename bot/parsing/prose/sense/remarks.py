"""Applies the modifiers that follow a deed: a term, an exception, a condition, an alternative."""

from collections.abc import Sequence

from bot.parsing.prose.sense.parts import Data, Deed, Proviso, Statement, Term, Unclear, Who, mentions

_OF_STATUSES = {"stacks", "cured"}
_OWED = {"spend": "owed"}


def fields(means: Data) -> Data:
    deed = Deed.model_validate(means)
    return {name: getattr(deed, name) for name in means}


def can_lead(said: Data) -> bool:
    return bool(said) and said.keys().isdisjoint({*_OF_STATUSES, "spares", "most", "leaps"})


def attach(said: Data, sentence: Sequence[Deed], statements: Sequence[Statement], fronted: Data) -> None:
    """To the deeds of its own sentence, or to those of the passage if it stands alone."""
    deeds = sentence or [deed for statement in statements for deed in statement.deeds]
    for name, value in said.items():
        for deed in _concerned(name, deeds, own_sentence=bool(sentence)):
            if getattr(deed, name) and getattr(deed, name) is not fronted.get(name):
                raise Unclear
            setattr(deed, name, value)


def _concerned(name: str, deeds: Sequence[Deed], *, own_sentence: bool) -> Sequence[Deed]:
    *earlier, last = deeds
    if name in _OF_STATUSES:
        found = [deed for deed in deeds if deed.is_lasting or deed.lasts]
    elif name == "spares":
        found = [deed for deed in deeds if deed.recipient != Who(ref="own")]
        found = [deed for deed in found if deed.recipient == last.recipient] if own_sentence else found
    elif name == "lasts":
        open_ended = [deed for deed in earlier if not deed.lasts and (deed.is_lasting or _adds(deed))]
        if any(deed.recipient != last.recipient or _adds(deed) for deed in open_ended):
            raise Unclear
        found = open_ended if open_ended and last.do and not last.recurs else [*open_ended, last]
    elif name in ("against", "source", "per") and last.listed:
        raise Unclear
    else:
        found = [last] if own_sentence else list(deeds)
    if not found:
        raise Unclear
    return found


def _adds(deed: Deed) -> bool:
    amounts = [gain["gain"] for gain in deed.gains]
    return bool(deed.calls) or any(not isinstance(amount, int) or amount > 0 for amount in amounts)


def settle_adrift(statement: Statement) -> None:
    """A plain bonus after a finished rule is unclear, unless it says whom that rule's harm hurts more."""
    for place, deed in reversed(list(enumerate(statement.deeds))):
        to = deed.recipient
        is_doubtful = deed.against and place if to and to.is_opponent else deed.adrift
        if not (is_doubtful and (deed.changes or deed.gifts)) or deed.lasts:
            continue
        harm, change = statement.deeds[place - 1], [*deed.changes, {}][0]
        is_bonus = len(deed.changes) == 1 and deed.stats == {"damage"} and isinstance(change.get("add"), int)
        if not (deed.against and is_bonus and harm.do) or deed.branch or deed.per or harm.worse_for:
            raise Unclear
        harm.worse_for = (deed.against, change["add"])
        del statement.deeds[place]


def settle_term(statement: Statement) -> None:
    """Of a bonus from some round on, "until the battle ends" goes without saying."""
    is_open = any(it.scale == "round" and "at_least" in it.comparison for it in statement.provisos)
    for deed in statement.deeds if is_open and not statement.is_event else ():
        if deed.changes and deed.lasts == Term(unit="battle"):
            deed.lasts = None


def qualify(
    proviso: Proviso, sentence: Sequence[Deed], statements: Sequence[Statement], *, is_last: bool
) -> None:
    """A condition that comes after its deeds."""
    if sentence:
        if proviso.is_loose and any(it.mentions or mentions(it.given, "census") for it in sentence[-1].tail):
            raise Unclear  # "if there are three rats in the first rank"
        if sentence[-1].listed or (sentence[-1].against and proviso.test and proviso.is_loose):
            raise Unclear  # "+2 damage, -1 to hit in round 1", "+1 against an enemy if wounded"
        sentence[-1].tail = [*sentence[-1].tail, proviso]
    if not sentence:
        for statement in statements:
            statement.provisos.append(proviso)
    elif len(sentence) == len(statements[-1].deeds) == 1 and (is_last or proviso.hint):
        statements[-1].provisos.append(proviso)
    else:
        # Of two deeds, it may be about both or about the last.
        if sentence[-1].otherwise or (len(sentence) > 1 and not sentence[-2].branch):
            raise Unclear
        for deed in [deed for deed in sentence if not deed.branch] or sentence:
            deed.branch = [*deed.branch, proviso]


def alternative(statement: Statement, proviso: Proviso) -> Statement | None:
    """For a condition that leads up to more deeds: their statement, or None if they are a branch of this."""
    if not statement.is_event or (proviso.hint and not statement.at and not statement.is_ability):
        return Statement(provisos=[proviso])
    if proviso.hint and statement.hint and not statement.is_ability:
        return statement.model_copy(update={"provisos": [proviso], "deeds": []})
    if statement.provisos and (not proviso.about or any(it.about for it in statement.provisos)):
        raise Unclear
    return None


def ration(limit: Data, statements: Sequence[Statement]) -> None:
    """A limit with no period of its own lasts as long as what the rite gives."""
    first, *others = [it for it in statements if it.at != "event" and _OWED not in it.cost] or statements
    if limit.pop("while_it_lasts", False):
        first = statements[0]
        limit = {"per": "turn", "every": _term(first)}
    if first.limit or others:
        raise Unclear
    first.limit = limit


def _term(statement: Statement) -> int:
    terms: list[Term] = [deed.lasts for deed in statement.deeds if deed.lasts]
    if len(terms) != 1 or terms[0].unit not in ("turn", "day") or not isinstance(terms[0].length, int):
        raise Unclear
    return terms[0].length


def put_off(statement: Statement, turns: int | None) -> Statement:
    """What is to happen so many turns after this statement has fired, or when its term is up."""
    if not statement.deeds or statement.roll or statement.at == "each_turn":
        raise Unclear
    schedule = {"schedule": "due", "turns": turns or _term(statement)}
    statement.deeds.append(Deed(do=[schedule], nobodys=True, at_home=True))
    return Statement(at="event", gate=[{"cue": "due"}])


def ransom(statements: Sequence[Statement]) -> list[Statement]:
    """After "pays a price, or…" at the end of a term. The price is paid as a rite, at any time before."""
    due = statements[-1]
    if due.gate != [{"cue": "due"}] or not due.cost or due.deeds or statements[-2].at not in (None, "used"):
        raise Unclear
    loan = statements[-2]
    loan.at = "used"
    loan.gate.append({"not": {"cue": "redeem"}})
    loan.deeds.append(Deed(do=[{"count": "owed", "add": 1}], nobodys=True, at_home=True))
    redeeming = Statement(at="used", gate=[{"cue": "redeem"}], cost=[_OWED, *due.cost])
    return [redeeming, due.model_copy(update={"cost": [_OWED]})]
