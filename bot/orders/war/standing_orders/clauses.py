"""Splitter of a sentence of standing orders into clauses, each with one verb at most.

People leave out commas, so a clause also ends where a new verb, addressee or condition begins.
"""

from dataclasses import dataclass
from itertools import groupby

from bot.orders.order import Request
from bot.orders.war.standing_orders.conditions import fold_conditions
from bot.orders.war.standing_orders.roles import NAMES, may_be_addressee
from bot.orders.war.wording import stop_at
from bot.parsing.scanner import Scanned, rank_number, values
from bot.parsing.text import words

WITH_OBJECT = ("strike", "spare", "capture", "execute", "finish", "mercy", "heal")
"""The verbs that are done to somebody."""
_TOPICS = (
    {"strike", "finish"},
    {"dice", "reroll", "roll", "spend", "cubes"},
    {"trait", "setting", "consent", "heal", "no_heal"},
    {"fall", "setting"},
)
"""Verbs of one topic that stand together say one thing: "бить на добивание", "отходить назад"."""
VERBS = frozenset(WITH_OBJECT).union(*_TOPICS, ("snares", "forget"))
_OPPOSITES = {
    "strike": ("spare", ""),
    "capture": ("execute", ""),
    "execute": ("capture", ""),
    "finish": ("mercy", ""),
    "heal": ("no_heal", ""),
    "reroll": ("reroll", "no"),
    "spend": ("dice", "never"),
    "cubes": ("dice", "never"),
    "fall": ("fall", "hold"),
}
_BY_DEGREE = ("weakest", "wounded", "strongest", "nearest", "farthest")
_NOT = ("setting", "off")


@dataclass
class Clause:
    """One clause of standing orders: its scanned words, with one verb at most."""

    marks: list[Scanned]
    joined: bool = False
    """It goes on from the one before with no comma, and so shares its condition."""

    @property
    def verb(self) -> Scanned | None:
        verbs = [mark for mark in self.marks if mark.kind in VERBS]
        return next((mark for mark in verbs if mark.kind in ("finish", "heal")), verbs[0] if verbs else None)

    @property
    def takes_object(self) -> bool:
        return self.verb is not None and self.verb.kind in WITH_OBJECT

    @property
    def only_names(self) -> bool:
        return all(mark.kind in (*NAMES, "except") for mark in self.marks)


def clauses_of(request: Request, marks: list[Scanned]) -> list[Clause]:
    clauses = []
    for is_break, run in groupby(marks, lambda mark: mark.kind == "break" and mark.value != "and"):
        if not is_break:
            folded = list(run)
            for fold in (fold_conditions, _fold_ranks, _fold_attack_rolls, _fold_priority, _nouns_first):
                folded = fold(folded)
            clauses += _split(request, _fold_negations(request, folded))
    for clause in clauses:
        clause.marks = [mark for mark in clause.marks if mark.kind != "break"]
    return _with_lists_rejoined(request, [clause for clause in clauses if clause.marks])


def _fold_ranks(marks: list[Scanned]) -> list[Scanned]:
    """ "Второй ряд" becomes one aim. In "задние ряды" the noun adds nothing."""
    folded: list[Scanned] = []
    for mark in marks:
        pair = {each.kind: each for each in (*folded[-1:], mark)}
        if "rank" in pair and (number := pair.get("number") or pair.get("ordinal")):
            folded[-1] = Scanned("aim", str(rank_number(number.value)), f"{folded[-1].said} {mark.said}")
        elif not (mark.kind == "rank" and folded and folded[-1].value in ("nearest", "farthest")):
            folded.append(mark)
    # What is left of "первой" is the "first" of "Веру лечить первой".
    return [mark for mark in folded if mark[:2] != ("ordinal", "1")]


def _fold_attack_rolls(marks: list[Scanned]) -> list[Scanned]:
    """In "перебрасывать атаки" the attack is a roll, and no verb."""
    if not values(marks, "reroll"):
        return marks
    return [Scanned("roll", "miss", it.said) if it.said in words("attack_rolls") else it for it in marks]


def _fold_priority(marks: list[Scanned]) -> list[Scanned]:
    """ "В первую очередь" is an order to attack where there is no verb, and makes "убивать" one."""
    rest = [mark for mark in marks if mark.kind != "first"]
    if rest == marks:
        return marks
    if not any(mark.kind in VERBS for mark in rest):
        return [
            mark._replace(kind="strike", value="first") if mark.kind == "first" else mark for mark in marks
        ]
    if values(rest, "capture"):
        return rest
    return [Scanned("strike", "", mark.said) if mark.kind == "finish" else mark for mark in rest]


def _nouns_first(marks: list[Scanned]) -> list[Scanned]:
    """In "раненых лучников" the kind must narrow the choice first, or the weakest of all would be picked."""
    for place in range(len(marks) - 1):
        adjective, noun = marks[place : place + 2]
        is_noun = noun.kind in ("species", "kind") or noun.value in ("shooters", "healers")
        if adjective.kind == "aim" and adjective.value in _BY_DEGREE and is_noun:
            marks[place : place + 2] = noun, adjective
    return marks


def _fold_negations(request: Request, marks: list[Scanned]) -> list[Scanned]:
    """Puts each negated verb's opposite in its place. Beside an ability, a negation stays as its setting."""
    marks = [
        mark for place, mark in enumerate(marks) if not (place and mark[:2] == marks[place - 1][:2] == _NOT)
    ]
    for place in [place for place, mark in enumerate(marks) if mark[:2] == _NOT]:
        # In "пленных не брать" the verb stands before the negation, and in "не брать в плен" after a helper.
        ahead = next((at for at in range(place + 1, len(marks)) if marks[at].kind != "helper"), None)
        sides = (ahead, place - 1) if ahead == place + 1 else (place - 1, ahead)
        at = next((at for at in sides if at is not None and at >= 0 and marks[at].kind in VERBS), None)
        if at is None and ahead is None:  # "в плен никого не брать"
            at = next((at for at in range(place) if marks[at].kind == "capture"), None)
        if ahead == place + 1 and marks[ahead].kind in NAMES and (at is None or marks[at].kind != "trait"):
            marks[place] = Scanned("except", "", marks[place].said)
        elif at is not None and marks[at].kind == "trait":
            continue
        elif at is None or marks[at].kind not in _OPPOSITES or marks[at].value == "hold":
            raise stop_at(request, marks[place : place + 2])
        else:
            first, last = sorted((place, at))
            said = " ".join(mark.said for mark in marks[first : last + 1])
            marks[at], marks[place] = Scanned(*_OPPOSITES[marks[at].kind], said), Scanned("helper", "", "")
    return [mark for mark in marks if mark.kind != "helper"]


def _split(request: Request, marks: list[Scanned]) -> list[Clause]:
    clauses = [Clause([])]
    for place, mark in enumerate(marks):
        clause, rest = clauses[-1], marks[place + 1 :]
        if clause.verb is None:
            pass
        elif _opens_condition(clause, mark, rest) or _opens_address(request, clause, mark, rest):
            clauses.append(Clause([]))
        elif mark.kind in VERBS and not _goes_on(clause, mark):
            clauses.append(Clause(_names_for(request, clause, mark, rest), joined=True))
        clauses[-1].marks.append(mark)
    return clauses


def _opens_condition(clause: Clause, mark: Scanned, rest: list[Scanned]) -> bool:
    """A condition between two verbs belongs to the second, unless an "and" parts it from that one."""
    if mark.kind not in ("if", "when") or clause.marks[-1].kind in ("if", "when"):
        return False
    following = next((each for each in rest if each.kind in VERBS or each.kind == "break"), None)
    return following is not None and following.kind != "break"


def _opens_address(request: Request, clause: Clause, mark: Scanned, rest: list[Scanned]) -> bool:
    if not may_be_addressee(request, mark) or clause.marks[-1].kind in ("if", "except"):
        return False
    targets = [each for each in clause.marks if each.kind in NAMES and not may_be_addressee(request, each)]
    if clause.takes_object and not targets:
        return False
    has_own_object = bool(rest) and rest[0].kind in NAMES and not may_be_addressee(request, rest[0])
    return any(each.kind in VERBS for each in rest) or (clause.takes_object and has_own_object)


def _goes_on(clause: Clause, mark: Scanned) -> bool:
    verbs = [each for each in clause.marks if each.kind in VERBS]
    kinds, after_and = {mark.kind, *(each.kind for each in verbs)}, clause.marks[-1].kind == "break"
    if after_and:  # "перебрасывать промахи и урон"
        return mark.kind == verbs[-1].kind == "roll" or (
            mark.kind == verbs[-1].kind == "trait" and len(verbs) == 1
        )
    if "forget" in kinds:  # "отменить паутину" must not pass for forgetting everything
        return True
    if mark.kind in WITH_OBJECT and clause.marks[-1].kind in NAMES and clause.takes_object:
        return False
    return len(kinds) == 1 or any(kinds <= topic for topic in _TOPICS)


def _names_for(request: Request, clause: Clause, verb: Scanned, rest: list[Scanned]) -> list[Scanned]:
    """Takes from the end of a clause the names that belong to the next verb."""
    marks = clause.marks
    start = max(place for place, mark in enumerate(marks) if mark.kind in VERBS) + 1
    between = marks[start:]
    ands = [place for place, mark in enumerate(between) if mark.kind == "break"]
    has_object = any(mark.kind in NAMES and not may_be_addressee(request, mark) for mark in marks[:start])
    if verb.kind not in WITH_OBJECT or (rest and rest[0].kind in NAMES) or ands[-1:] == [len(between) - 1]:
        cut = len(between)
    elif has_object or not clause.takes_object:
        cut = 0
    elif len(ands) == 1 or len(between) <= 2:
        cut = ands[0] if ands else 1
    else:
        raise stop_at(request, between)
    clause.marks = marks[: start + cut]
    return between[cut:]


def _with_lists_rejoined(request: Request, clauses: list[Clause]) -> list[Clause]:
    """Undoes the cuts at the commas of a list: "гоблины, крысы: …", "жрецов, лучников не трогать"."""
    joined: list[Clause] = []
    for clause in clauses:
        last = joined[-1] if joined else None
        if last and (
            (clause.marks[0].kind == "except" and not clause.verb)
            or (last.only_names and _leads_into(request, last, clause, joined[:-1]))
        ):
            last.marks += clause.marks
        else:
            joined.append(clause)
    return joined


def _leads_into(request: Request, names: Clause, clause: Clause, earlier: list[Clause]) -> bool:
    if any(mark.kind == "except" for mark in names.marks):  # "все, кроме зомби, отступают"
        return True
    addressees = [may_be_addressee(request, mark) for mark in names.marks]
    if any(addressees):
        return all(addressees)
    opens_with_object = clause.marks[0].kind in NAMES and not may_be_addressee(request, clause.marks[0])
    return opens_with_object and not any(each.takes_object for each in earlier)
