"""The /tactics order: standing orders in words, "гоблины: бить лучников; если ранены, отступать"."""

import re
from dataclasses import dataclass, field
from typing import Any

from bot.orders.arguments import common
from bot.orders.arguments.projects import in_the_works
from bot.orders.order import Request, order
from bot.orders.readings import Reading
from bot.orders.war import wording
from bot.orders.war.standing_orders import conditions
from bot.orders.war.standing_orders.clauses import VERBS, Clause, clauses_of
from bot.orders.war.standing_orders.conduct import Draft, conduct_with_object, plain_conduct
from bot.orders.war.standing_orders.roles import NAMES, Roles, briefings_for, is_about_the_wounded, roles_in
from bot.parsing import names
from bot.parsing.scanner import Scanned, values
from bot.parsing.text import fold, words
from bot.views.war.tactics import (
    MENUS,
    THRESHOLDS,
    ability_menu,
    foe_menu,
    tactics_menu,
    tactics_view,
    threshold_menu,
)
from engine.battle.tactics.orders import Circumstances, Directive, Orders
from engine.battle.tactics.targets import HEALER
from engine.campaign.command import Role
from engine.campaign.war.tactics import MOST_DIRECTIVES, Briefing, SetTactics
from engine.refusal import Refusal

_SIGNS = {
    "%": "percent",
    "<=": "at most",
    "≤": "at most",
    ">=": "at least",
    "≥": "at least",
    "<": "below",
    ">": "above",
}
"""The scanner drops signs, and these have a meaning."""
_SIGN = re.compile("|".join(["->", "=>", *_SIGNS]))
_MOST_WORDS = 200
_STRIKE = Scanned("strike", "", "")


@dataclass
class _Rule:
    """What one clause orders."""

    addressees: list[Briefing]
    when: dict[str, str]
    conduct: dict[str, Any]
    forget: bool = False


@order("tactics", "тактика", "боевой приказ, боевые приказы, standing orders", role=Role.LORD, prose=True)
def tactics(request: Request) -> Reading:
    match request.words():
        case []:
            return tactics_view(request.ctx)
        case ["some", menu] if menu in MENUS:
            return tactics_menu(request.ctx, menu)
        case ["some", whose] if whose in THRESHOLDS:
            return threshold_menu(request.ctx, whose)
        case said if len(said) > _MOST_WORDS:
            raise Refusal("tactics-too-long", most=_MOST_WORDS)
    if request.choosing and request.chosen in request.ctx.rules.effects | in_the_works(request.ctx):
        return ability_menu(request.ctx, request.chosen)
    if request.choosing and request.chosen in request.ctx.rules.creatures:
        return foe_menu(request.ctx, request.chosen)
    return wording.offering_the_rest(request, read_tactics, sibling="formation")


def read_tactics(request: Request) -> SetTactics:
    text = _SIGN.sub(lambda sign: f" {_SIGNS.get(sign[0], '')} ", request.arguments)
    lines = [
        (line, [_scan(request, sentence) for sentence in re.split(r";|[.!](?=\s|$)", line)])
        for line in text.split("\n")
    ]
    speaks_of_prisoners = any(values(marks, "capture") for _, sentences in lines for marks in sentences)
    reader = _Reader(request, Draft(about_prisoners=speaks_of_prisoners))
    for line, sentences in lines:
        reader.begin_line(has_heading=":" in line)
        for marks in sentences:
            reader.read_sentence(clauses_of(request, marks))
    draft = reader.draft
    if reader.unanswered or not (reader.rules or draft.consents or draft.takes_prisoners is not None):
        raise common.not_understood(request, [mark.said for mark in reader.unanswered] or request.words())
    return SetTactics(
        briefings=_briefings(reader.rules), takes_prisoners=draft.takes_prisoners, consents=draft.consents
    )


def _scan(request: Request, text: str) -> list[Scanned]:
    rules = request.ctx.rules
    projects = rules.in_force | in_the_works(request.ctx)
    choosy = {key: effect for key, effect in (rules.traits | projects).items() if effect.settings}
    # A trait that is named as its bearers are, "нежить", is first of all that group.
    named = {key: effect for key, effect in choosy.items() if key not in effect.tags}
    found = wording.read_words(
        request,
        ("tactics", "conduct", "kinds"),
        text,
        trait=names.lexicon_of(named),
        seat=names.seats(),
        species=names.creatures(rules),
        setting=names.settings(projects),
    )
    match found:
        case [Scanned("kind", key) as group, Scanned("setting", use)] if use in rules.settings_of(key):
            found[0] = group._replace(kind="trait")
    # One Lord holds a seat, so "жрецы" are creatures.
    found = [wording.as_species(request, it) if names.is_plural([it.said], {}) else it for it in found]
    return wording.with_own_settings(request, [each for mark in found for each in _unfused(request, mark)])


def _unfused(request: Request, mark: Scanned) -> list[Scanned]:
    """ "Скелеты-лучники" is one name, but "скелеты лучников" is two, as their cases differ."""
    creatures = names.creatures(request.ctx.rules)
    said = mark.said.split()
    if mark.kind == "species" and not mark.name and len(said) == 2 and not creatures.as_written(said):
        parts = [Scanned("species", key, word) for word in said for key in creatures.exactly([word])]
        if [wording.is_object_form(request, part) for part in parts] == [False, True]:
            return parts
    return [mark]


@dataclass
class _Reader:
    """Reads clauses in turn, and keeps what each leaves to the next: addressees, a verb, a condition."""

    request: Request
    draft: Draft
    rules: list[_Rule] = field(default_factory=list)
    addressees: list[Briefing] = field(default_factory=lambda: [Briefing()])
    has_heading: bool = False
    """The addressees were named before a colon, and so hold for all that follows."""
    heading: list[Briefing] | None = None
    """Addressees named on a line of their own, for the lines below."""
    unanswered: list[Scanned] = field(default_factory=list)
    """Addressees who have not been told anything yet."""
    verb: Scanned = _STRIKE
    waiting: dict[str, str] = field(default_factory=dict)
    """A condition that stood alone. It governs the next conduct, or the last if none follows."""

    def begin_line(self, *, has_heading: bool) -> None:
        if self.unanswered:
            self.heading = self.addressees
        elif has_heading:
            self.heading = None
        self.addressees, self.has_heading = self.heading or [Briefing()], has_heading or bool(self.heading)

    def read_sentence(self, clauses: list[Clause]) -> None:
        self.verb, first = _STRIKE, len(self.rules)
        for clause in clauses:
            self._read_clause(clause, self.rules[-1] if self.rules[first:] else None)
        if self.waiting:
            if not self.rules[first:]:
                raise Refusal("condition-without-order")
            if self.rules[-1].addressees != self.addressees:
                raise Refusal("condition-of-another")
            self.rules[-1].when |= self.waiting
            self.waiting, self.unanswered = {}, []

    def _read_clause(self, clause: Clause, last: _Rule | None) -> None:
        request, marks, verb = self.request, clause.marks, clause.verb
        if stray := [it for it in marks if it.kind not in (*VERBS, *NAMES, "if", "when", "only", "except")]:
            raise Refusal(conditions.UNCLEAR) if values(marks, "if") else wording.stop_at(request, stray)
        when = conditions.circumstances(marks)
        if values(marks, "if") and not when:
            raise Refusal(conditions.UNCLEAR)
        takes_object = clause.takes_object or not (verb or when)
        roles = roles_in(request, marks, verb, takes_object=takes_object)
        if any(map(is_about_the_wounded, roles.addressees)):
            when.setdefault("hp_below", next((it.value for it in marks if it.kind == "wounded"), "") or "1")
        self._address(clause, roles, takes_object=takes_object)
        if not verb and not roles.objects:
            self.waiting |= when
            self.unanswered += roles.addressees
            return
        if clause.joined and last and not when and last.addressees == self.addressees:
            when = last.when
        conduct = self._conduct(clause, roles, takes_object=takes_object)
        goes_on = last and not (when or self.waiting) and last.addressees == self.addressees
        if goes_on and last and (name := _list_continued(last.conduct, conduct)):
            last.conduct[name] += conduct[name]
        elif conduct or values(marks, "forget"):
            if goes_on and last and not verb:
                when = last.when
            self.rules.append(
                _Rule(self.addressees, self.waiting | when, conduct, bool(values(marks, "forget")))
            )
        elif when or self.waiting or (roles.addressees and self.addressees != [Briefing()] and takes_object):
            raise Refusal("for-whole-army")
        self.waiting, self.unanswered = {}, []

    def _address(self, clause: Clause, roles: Roles, *, takes_object: bool) -> None:
        verb, named = clause.verb, [mark for mark in roles.addressees if not is_about_the_wounded(mark)]
        exceptions = [] if takes_object else roles.exceptions
        said = set(verb.said.split()) if verb else set()
        lords = [mark for mark in (*named, *self.unanswered) if mark.kind in ("seat", "me")]
        if lords and said & words("all_of_us"):  # "если я ранен, отступаем"
            raise Refusal("condition-of-another")
        if named or exceptions:
            addressees = briefings_for(self.request, named, exceptions)
        elif self.has_heading or self.unanswered:
            return
        elif said & words("first_person"):
            addressees = briefings_for(self.request, [Scanned("me", "", "")], [])
        elif roles.addressees or said & words("all_of_us") or self._is_about_prisoners(verb):
            addressees = [Briefing()]
        else:
            return
        # "Если я ранен, все отступают" cannot be said: a fighter knows only its own wounds.
        if self.unanswered and addressees != self.addressees:
            raise (
                Refusal("condition-of-another")
                if self.waiting
                else wording.stop_at(self.request, self.unanswered)
            )
        sides = [mark for mark in clause.marks if mark in named or conditions.is_personal(mark)]
        if any(map(conditions.is_personal, sides[1:-1])) and sides[0] in named and sides[-1] in named:
            raise Refusal("condition-of-another")
        self.addressees = addressees

    def _is_about_prisoners(self, verb: Scanned | None) -> bool:
        kinds = ("capture", "execute", *(("finish", "mercy") if self.draft.about_prisoners else ()))
        return verb is not None and verb.kind in kinds

    def _conduct(self, clause: Clause, roles: Roles, *, takes_object: bool) -> dict[str, Any]:
        request, marks = self.request, clause.marks
        if values(marks, "forget") and any(it.kind in VERBS and it.kind != "forget" for it in marks):
            raise Refusal("forget-what")
        if takes_object:
            if clause.verb and not (clause.verb.value == "first" and self.verb.kind == "heal"):
                self.verb = clause.verb
            return conduct_with_object(
                request, self.draft, self.verb, roles, only=bool(values(marks, "only"))
            )
        # "Беречь гоблинов" is not about their dice, and "не лечить зомби" not about their healing.
        declined = [
            mark
            for mark in roles.addressees
            if wording.is_object_form(request, mark)
            or (values(marks, "no_heal") and _cannot_heal(request, mark))
        ]
        if declined and values(marks, "dice", "no_heal") and not values(marks, "cubes", "reroll"):
            raise wording.stop_at(request, marks)
        self.verb = _STRIKE
        return plain_conduct(request, self.draft, marks, roles)


def _cannot_heal(request: Request, mark: Scanned) -> bool:
    """Whether it is a species with no healing, named in a form that may be an object: "зомби"."""
    if mark.kind != "species":
        return False
    nouns = request.ctx.rules.creatures[mark.value].name.values()
    is_undeclined = any(fold(noun.one) == fold(noun.many) == mark.said for noun in nouns)
    return is_undeclined and HEALER not in request.ctx.rules.tags_of(mark.value)


def _list_continued(last: dict[str, Any], conduct: dict[str, Any]) -> str | None:
    """The field whose list of names goes on, as in "бить лучников, потом жрецов"."""
    return next((name for name in ("targets", "heals") if set(conduct) == {name} and name in last), None)


def _briefings(rules: list[_Rule]) -> tuple[Briefing, ...]:
    """One for each addressee, or a further one where an order to forget comes between."""
    briefings: list[Briefing] = []
    for rule in rules:
        for to in rule.addressees:
            same = [place for place, it in enumerate(briefings) if (it.to, it.who) == (to.to, to.who)]
            if rule.forget or not same:
                same.append(len(briefings))
                briefings.append(to.model_copy(update={"forget": rule.forget}))
            briefing = briefings[same[-1]]
            briefings[same[-1]] = briefing.model_copy(update={"orders": _with_rule(briefing.orders, rule)})
    return tuple(briefings)


def _with_rule(orders: Orders, rule: _Rule) -> Orders:
    if not rule.when:
        return orders.overridden_by(Orders(**rule.conduct))
    if rule.forget:
        raise Refusal(conditions.UNCLEAR)
    new = Directive(when=Circumstances.model_validate(rule.when), **rule.conduct)
    directives = {each.when: each for each in orders.directives}
    directives[new.when] = directives.get(new.when, new).overridden_by(new)
    if len(directives) > MOST_DIRECTIVES:
        raise Refusal("too-many-directives", most=MOST_DIRECTIVES)
    return orders.model_copy(update={"directives": tuple(directives.values())})
