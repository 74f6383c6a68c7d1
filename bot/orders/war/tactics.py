"""Standing orders, as people write them: "гоблины: бить лучников; если ранены, отступать"."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from bot.orders.arguments import common
from bot.orders.order import Request, order
from bot.orders.readings import Reading
from bot.parsing import names, numbers
from bot.parsing.scanner import Scanned, one, rank_number, values
from bot.views.war.tactics import MENUS, ability_menu, tactics_menu, tactics_view
from engine.battle.orders import Aim, Circumstances, Directive, Orders
from engine.campaign.command import Role
from engine.campaign.war.tactics import MOST_DIRECTIVES, Briefing, SetTactics
from engine.refusal import Refusal

_SIMPLE = {"dice": "dice", "fall": "fall_back", "snares": "snares"}
_CONDITIONS = ("hurt", "hp", "losses", "round", "present")


@dataclass
class _Clause:
    when: dict[str, Any] = field(default_factory=dict)
    conduct: dict[str, Any] = field(default_factory=dict)


@dataclass
class _Draft:
    """The whole order, as far as it has been read."""

    addressees: list[Briefing] = field(default_factory=lambda: [Briefing()])
    briefings: list[Briefing] = field(default_factory=list)
    takes_prisoners: bool | None = None
    consents: dict[str, bool] = field(default_factory=dict)


@order("tactics", "тактика", "боевой приказ, боевые приказы, standing orders", role=Role.LORD, prose=True)
def tactics(request: Request) -> Reading:
    match request.words():
        case []:
            return tactics_view(request.ctx)
        case ["some", menu] if menu in MENUS:
            return tactics_menu(request.ctx, menu)
    if request.choosing and request.chosen in request.ctx.rules.effects:
        return ability_menu(request.ctx, request.chosen)
    draft = _Draft()
    for line in request.arguments.replace("%", " percent ").split("\n"):
        draft.addressees = [Briefing()]
        for sentence in re.split(r";|[.!](?=\s|$)", line):
            _read_sentence(request, draft, _scan(request, sentence))
    if not (draft.briefings or draft.consents or draft.takes_prisoners is not None):
        raise common.not_understood(request, request.words())
    return SetTactics(
        briefings=tuple(draft.briefings), takes_prisoners=draft.takes_prisoners, consents=draft.consents
    )


def _scan(request: Request, text: str) -> list[Scanned]:
    rules = request.ctx.rules
    choosy = {key: effect for key, effect in rules.effects.items() if effect.settings}
    found = common.marks(
        request,
        ("tactics", "conduct", "kinds"),
        text,
        trait=names.lexicon_of(choosy),
        seat=names.seats(),
        species=names.creatures(rules),
        setting=names.settings(rules.in_force),
    )
    return with_own_settings(request, found)


def with_own_settings(request: Request, found: list[Scanned]) -> list[Scanned]:
    """Right after an effect's name, a word is first of all its setting: "стрелы беречь" is not about dice."""
    in_force = request.ctx.rules.in_force
    for place, (before, mark) in enumerate(pairwise(found), start=1):
        if before.kind == "trait" and mark.said == "never":
            found[place] = Scanned("setting", "off", mark.said)
        elif before.kind == "trait" and before.value in in_force:
            own = names.settings({before.value: in_force[before.value]}).exactly(mark.said.split())
            found[place] = Scanned("setting", own[0], mark.said) if own else mark
    return found


def _read_sentence(request: Request, draft: _Draft, found: list[Scanned]) -> None:
    clauses: list[_Clause] = []
    forget = False
    for part in _parts(found):
        if addressees := _take_addressees(request, part, follows_conduct=bool(clauses)):
            _brief(draft, clauses, forget)
            draft.addressees, clauses, forget = addressees, [], False
        forget |= bool(values(part, "forget"))
        clause = _Clause(_take_circumstances(part))
        clause.conduct = _conduct(request, draft, part)
        if clause.when or clause.conduct:
            clauses.append(clause)
    _brief(draft, clauses, forget)


def _parts(found: list[Scanned]) -> list[list[Scanned]]:
    """Split at commas. Names that stand alone before another name join it: "гоблины, крысы: …"."""
    parts: list[list[Scanned]] = [[]]
    for mark in found:
        if mark.kind != "break":
            parts[-1].append(mark)
        elif len(parts) > 1 or any(each.kind != "species" for each in parts[-1]):
            parts.append([])
    return [part for part in parts if part]


def _take_addressees(request: Request, part: list[Scanned], *, follows_conduct: bool) -> list[Briefing]:
    ctx = request.ctx
    ours = {each.species for each in ctx.campaign.army}
    count = 0
    for mark in part:
        minion = mark.kind == "species" and (
            mark.value in ours or ctx.rules.creatures[mark.value].role == "minion"
        )
        if not (minion or mark.kind in ("army", "me", "seat")):
            break
        count += 1
    if count == len(part) and follows_conduct:
        return []  # "бить лучников, гоблинов" goes on with the targets
    named, part[:] = part[:count], part[count:]
    addressees = []
    for mark in named:
        if mark.kind == "species":
            addressees.append(Briefing(to="species", who=mark.value))
        elif mark.kind == "army":
            addressees.append(Briefing())
        else:
            addressees += [
                Briefing(to="lord", who=str(seat)) for seat in ([mark.value] if mark.value else ctx.seats)
            ]
    # "всем гоблинам" is to the goblins alone.
    return [each for each in addressees if each.to != "army"] or addressees[:1]


def _take_circumstances(part: list[Scanned]) -> dict[str, Any]:
    when: dict[str, Any] = {}
    conditional = bool(values(part, "if", "after"))
    for place, mark in enumerate(part):
        # "если ранены" is about us, though "бить раненых" is about them.
        if mark[:2] == ("aim", "weakest") and place and part[place - 1].kind in ("if", "me"):
            part[place] = Scanned("hurt", "", mark.said)
    for mark in [each for each in part if each.kind in _CONDITIONS]:
        place = part.index(mark)
        part.remove(mark)
        if mark.kind == "hurt":
            when["hp_below"] = float(mark.value or 1)
        elif mark.kind == "round":
            number = numbers.count(_take_near(part, place, "number", "ordinal").value)
            when["from_round"] = number + bool(values(part, "after"))
        elif mark.kind == "present":
            when["enemy_has"] = _take_near(part, place, "species", "kind").value
        else:
            when["hp_below" if mark.kind == "hp" else "losses_reach"] = _take_share(part, place)
    if conditional and not when:
        raise Refusal("unclear-condition")
    part[:] = [mark for mark in part if mark.kind not in ("if", "me", "army", "after")]
    return when


def _take_near(part: list[Scanned], place: int, *kinds: str) -> Scanned:
    """Takes what belongs to a word that stood at `place`: from just after it, or else just before."""
    for at in (place, place - 1):
        if 0 <= at < len(part) and part[at].kind in kinds:
            return part.pop(at)
    raise Refusal("unclear-condition")


def _take_share(part: list[Scanned], place: int) -> float:
    percent = next((mark for mark in part if mark.kind == "percent"), None)
    if percent is None:
        return float(_take_near(part, place, "share").value)
    place = part.index(percent)
    part.remove(percent)
    share = numbers.count(_take_near(part, place, "number").value)
    if share > 100:
        raise Refusal("unclear-condition")
    return share / 100


def _aims(part: list[Scanned]) -> list[Aim]:
    aims = []
    for mark in part:
        if mark.kind == "aim" and mark.value != "any":
            aims.append(Aim.model_validate({"at": mark.value}))
        elif mark.kind in ("species", "kind"):
            aims.append(Aim(at="kind", kind=mark.value))
        elif mark.kind in ("number", "ordinal") and values(part, "rank"):
            aims.append(Aim(at="rank", rank=rank_number(mark.value)))
    return list(dict.fromkeys(aims))


def _conduct(request: Request, draft: _Draft, part: list[Scanned]) -> dict[str, Any]:
    conduct: dict[str, Any] = {name: value for kind, name in _SIMPLE.items() if (value := one(part, kind))}
    traits, settings = values(part, "trait"), values(part, "setting")
    if len(settings) > 1:  # "никогда не" and "всегда двойной урон" each say one thing
        settings = [each for each in dict.fromkeys(settings) if each != "on"] or ["on"]
    if consent := one(part, "consent"):
        draft.consents |= dict.fromkeys(traits, consent == "yes")
    elif traits and len(settings) <= 1:
        conduct["abilities"] = dict.fromkeys(traits, settings[0] if settings else "on")
    elif settings == ["back"]:
        conduct.setdefault("fall_back", "step_back")
    elif settings:
        raise common.not_understood(request, [mark.said for mark in part])
    if prisoners := one(part, "prisoners"):
        draft.takes_prisoners = prisoners == "yes"
    if (aims := _aims(part)) or "any" in values(part, "aim"):
        conduct["targets"] = tuple(aims)
    stray = ("share", "percent", "seat", "hash", *(() if values(part, "rank") else ("number", "ordinal")))
    if left := [mark.said for mark in part if mark.kind in stray]:
        raise common.not_understood(request, left)
    return conduct


def _brief(draft: _Draft, clauses: list[_Clause], forget: bool) -> None:
    """A condition that stands alone governs the next conduct, or the last one if none follows."""
    joined: list[_Clause] = []
    waiting: dict[str, Any] = {}
    for clause in clauses:
        waiting |= clause.when
        if not clause.conduct:
            continue
        if joined and not waiting and "targets" in joined[-1].conduct and set(clause.conduct) == {"targets"}:
            joined[-1].conduct["targets"] += clause.conduct["targets"]
        else:
            joined.append(_Clause(waiting, clause.conduct))
        waiting = {}
    if waiting and not joined:
        raise Refusal("condition-without-order")
    if waiting:
        joined[-1].when |= waiting
    directives = [Directive(when=Circumstances(**each.when), **each.conduct) for each in joined if each.when]
    if len(directives) > MOST_DIRECTIVES:
        raise Refusal("too-many-directives", most=MOST_DIRECTIVES)
    orders = Orders(directives=tuple(directives))
    for each in joined:
        if not each.when:
            orders = orders.overridden_by(Orders(**each.conduct))
    if joined or forget:
        draft.briefings += [
            to.model_copy(update={"orders": orders, "forget": forget}) for to in draft.addressees
        ]
