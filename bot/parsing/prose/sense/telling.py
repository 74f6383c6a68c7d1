"""Builds a passage's statements by attaching each condition, term and subject to its deed."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from bot.parsing.morphology import is_subject
from bot.parsing.prose.matching.chart import Phrase
from bot.parsing.prose.sense import contrasts, remarks
from bot.parsing.prose.sense.parts import Data, Deed, Proviso, Statement, Unclear, Who, mentions
from bot.parsing.prose.sense.subjects import Subjects

PARTS = ("link", "proviso", "row", "when", "cost", "limit", "deed", "remark", "who", "may", "roll", "filler")
"""The kinds of phrase that a sentence is made of. Where two fit the same words, the earlier is meant."""

_HEADS = ("row", "when", "proviso")
_FRAMES = (*_HEADS, "cost", "limit", "may", "roll")
_EACH = ("кажд", "всяк", "люб", "each", "every")
_NARROWED = {
    ("hit_landed", "instead_of_damage"),
    *((wide, narrow) for wide in ("each_round", "activation") for narrow in ("action", "instead_of_attack")),
}
"""Two triggers that may be named together, of which the second is meant."""


class StatementBuilder:
    """Builds statements from phrases, handling each by the method named after its kind."""

    def __init__(self, antecedent: Who | None) -> None:
        self.statements = [Statement()]
        self._subjects = Subjects(antecedent)
        self._ahead: Sequence[Phrase] = ()
        self._link: str | None = None
        """What has come between the last deed and here."""
        self._said: list[Deed] = []
        """The present sentence's deeds under the present trigger and condition."""
        self._fronted: Data = {}
        """Remarks made ahead of their deeds."""
        self._scope: Data = {}
        """The row or the branch that deeds now fall into."""
        self._awaits_subject = False
        self._adrift = False
        """Whether a plain bonus here could as well be a rule of its own as a part of the present one."""

    @property
    def now(self) -> Statement:
        return self.statements[-1]

    def hear(self, phrases: Sequence[Phrase]) -> None:
        self._link, self._said, self._subjects.trailed = "stop", [], False
        if self.now.deeds:
            self._fronted, self._adrift = {}, self.now.is_event or any(it.do for it in self.now.deeds)
        for place, phrase in enumerate(phrases):
            self._ahead = phrases[place + 1 :]
            try:
                getattr(self, f"_on_{phrase.kind}")(phrase)
            except Unclear as unclear:
                unclear.words = phrase.words
                raise
        if self._subjects.waiting:
            raise Unclear
        for statement in self.statements:
            remarks.settle_adrift(statement)
            remarks.settle_term(statement)

    def _deed_follows(self, before: Sequence[str] = ()) -> bool:
        return next((it.kind == "deed" for it in self._ahead if it.kind in ("deed", *before)), False)

    def _past_deed(self) -> Iterator[Phrase]:
        return dropwhile(lambda it: it.kind != "deed", self._ahead)

    def _opens(self) -> bool:
        """Whether this phrase leads up to deeds of its own, and is no afterthought to those before."""
        return bool(self.now.deeds and (self._link or self._subjects.waiting)) and self._deed_follows()

    def _begin(self, statement: Statement) -> None:
        self.statements.append(statement)
        self._said, self._scope, self._fronted = [], {}, {}
        self._subjects.mentioned, self._adrift = None, False

    def _begin_anew(self) -> None:
        # An earlier condition in the same sentence may or may not reach this far.
        if self._said and (self.now.provisos or "branch" in self._scope):
            raise Unclear
        self._begin(Statement())

    def _set_trigger(self, at: str | None) -> None:
        if self.now.at in (None, at) or (self.now.at, at) in _NARROWED:
            self.now.at = at
        elif (at, self.now.at) not in _NARROWED:
            raise Unclear

    def _set_actor(self, who: Who | None) -> None:
        if who and self.now.who not in (None, who):
            raise Unclear
        if who:
            self.now.who, self._awaits_subject = who, False

    def _on_filler(self, phrase: Phrase) -> None:
        # "But always -1 armour" is free of what came before, though there is no telling of how much.
        if phrase.means == "always" and self.now.deeds and (self.now.provisos or self.now.is_event):
            raise Unclear

    def _on_link(self, phrase: Phrase) -> None:
        if phrase.means == "otherwise":
            if not self._deed_follows(before=_FRAMES):
                raise Unclear
            self._scope, self._adrift = contrasts.otherwise(self.statements, self._scope), False
        elif phrase.means == "or":
            self.statements[-1:] = remarks.ransom(self.statements)
        elif phrase.means in ("next", "then"):
            self._go_on(may_answer_if=phrase.means == "then")
        elif phrase.means == "on_top":
            raise Unclear  # "Then another +1" may be added to the first, or take its place.
        elif phrase.means == "so":
            self._adrift = False
        self._link = self._link if phrase.means == "comma" and self._link else phrase.means

    def _go_on(self, *, may_answer_if: bool) -> None:
        self._adrift = False
        if self._ahead and self._ahead[0].kind == "when" and self._ahead[0].means["at"] == "later":
            return
        if not self.now.deeds or (self._scope and not self._said and self._link != "stop"):
            if not (self.now.cost or self.now.roll or (may_answer_if and self.now != Statement())):
                raise Unclear
            return
        following = next((Deed.model_validate(it.means) for it in self._ahead if it.kind == "deed"), None)
        if statement := contrasts.sequel(self.now, following):
            self._begin(statement)

    def _on_who(self, phrase: Phrase) -> None:
        who = contrasts.the_rest(Who.model_validate(phrase.means), self.statements)
        orphans = [it for it in self._said if it.who is None]
        # In "Clubs: on a hit, the target…" the first subject was the trigger's.
        if (self.now.at or self.now.hint) and not self.now.deeds:
            self._set_actor(self._subjects.release())
        if self._subjects.waiting or (self._subjects.trailed and not (orphans or self._link)):
            raise Unclear
        if orphans and not self._link:
            self._subjects.trail(who, orphans)
            return
        self._subjects.name(who, phrase.words)
        if self._awaits_subject:
            if who.each and who.number != "one":
                raise Unclear  # In "having killed, all get +1" the killer is not named.
            self._set_actor(self._subjects.current)

    def _on_deed(self, phrase: Phrase) -> None:
        deed, last = Deed.model_validate(phrase.means), self._said[-1] if self._said else None
        if last and not (self._link or self._subjects.waiting or self._subjects.trailed):
            raise Unclear
        deed.against = deed.against and contrasts.other_victims(deed.against, self.statements)
        self._subjects.assign(deed, last, subject_follows=any(it.kind == "who" for it in self._ahead[:1]))
        for name, value in (self._fronted | self._scope).items():
            if not getattr(deed, name) and not (name == "lasts" and deed.do and last):
                setattr(deed, name, value)
        deed.adrift = self._adrift
        self.now.deeds.append(deed)
        self._said.append(deed)
        self._link, self._awaits_subject = None, False

    def _on_remark(self, phrase: Phrase) -> None:
        if phrase.words[0].text == "по" and self._said and "armor" in self._said[-1].stats:
            raise Unclear  # In "+1 к броне и +1 к урону по раненым" only the damage is aimed.
        self._remark(remarks.fields(phrase.means))

    def _remark(self, fields: Data) -> None:
        if "against" in fields:
            fields["against"] = contrasts.other_victims(fields["against"], self.statements)
        apart = self._link or self._subjects.waiting
        if not self.now.deeds or (apart and self._deed_follows(before=_HEADS) and remarks.can_lead(fields)):
            if not self._deed_follows() or (not self._said and self._fronted.keys() & fields.keys()):
                raise Unclear
            self._fronted |= fields
            return
        if not self._deed_follows() and self._subjects.release():
            raise Unclear
        remarks.attach(fields, self._said, self.statements, self._fronted)

    def _on_when(self, phrase: Phrase) -> None:
        when, subjects = dict(phrase.means), self._subjects
        recurs, bound, subject = when.pop("recurs", None), when.pop("bound", False), when.pop("subject", None)
        if recurs is not None and self._may_recur():
            self._remark(remarks.fields(recurs) | {"recurs": True})
            return
        if recurs:
            raise Unclear
        if when["at"] == "later":
            self._begin(remarks.put_off(self.now, when.get("turns")))
            return
        if self._opens():
            self._begin_anew()
        elif len(self._said) > 1 and not self.now.at:
            raise Unclear  # It may be the last deed's alone.
        heard = Statement.model_validate(when)
        if any(it and it.each and it.number != "one" for it in (heard.who, heard.other)):
            raise Unclear  # "When all the goblins die" is not when any one does.
        if heard.other and heard.other.where and is_subject(phrase.words[-1].text):
            raise Unclear  # In "по раненому цель теряет…" the noun is the next deed's subject.
        # In "when attacking goblins get +1" there is no telling who attacks whom.
        if (
            heard.other
            and not bound
            and any(it.kind == "deed" and "verb" in it.means for it in self._ahead[:1])
        ):
            raise Unclear
        self._set_trigger(heard.at)
        self.now.each_time |= any(word.text.startswith(_EACH) for word in phrase.words)
        self._set_actor(subjects.turn_to(heard.who) if heard.who else subjects.waiting if bound else None)
        self._awaits_subject = bound and not self.now.who and not self.now.deeds
        self._adrift = bool(self._said)
        if heard.other and heard.at != "slew" and not bound:
            subjects.mentioned = heard.other
        if subject:
            subjects.name(Who.model_validate(subject), ())
        self.now.other = heard.other or self.now.other
        self.now.gate += heard.gate
        if not self._deed_follows():
            self._set_actor(subjects.release())

    def _may_recur(self) -> bool:
        """Whether "each round" says how often a lasting harm is done, and is no trigger."""
        subject = self._subjects.waiting or (self.now.deeds[-1].recipient if self.now.deeds else None)
        if subject and subject.is_opponent:
            return True
        return bool(self.now.at or self.now.hint) and not (self._link == "stop" and self.now.deeds)

    def _on_proviso(self, phrase: Phrase) -> None:
        proviso = contrasts.spelled_out(Proviso.model_validate(phrase.means), self.statements)
        opens, subjects = self._opens(), self._subjects
        if "per" in self._fronted and not self._said and mentions(proviso, "roll"):
            raise Unclear  # In "for each of the slain, with a chance of 25%" it is rolled for each.
        if opens and self._said and self._link == "comma" and not subjects.waiting:
            opens = not contrasts.is_afterthought(self._ahead)
        if subjects.waiting and not self.now.deeds and any(it.kind == "who" for it in self._past_deed()):
            raise Unclear  # In "goblins at home get +1, and orcs +2" it may be the goblins' alone.
        if proviso.about:
            if proviso.about.ref == "it" and self._said and self._said[-1].against:
                raise Unclear("whom")  # "+1 against an enemy if he is wounded"
            if proviso.about.each and proviso.about.number != "one":
                raise Unclear  # "If all are wounded" is not asked of each.
            is_aside = subjects.waiting or (self._said and not opens)
            proviso.about = subjects.meant(proviso.about) if is_aside else subjects.turn_to(proviso.about)
        if opens and (statement := remarks.alternative(self.now, proviso)):
            self._begin(statement)
        elif opens:
            self._said, self._scope = [], self._scope | {"branch": [proviso], "otherwise": False}
        elif self._scope and not self._said and self._deed_follows():
            self._scope["branch"] = [*self._scope.get("branch", ()), proviso]
        elif not self.now.deeds:
            self.now.provisos.append(proviso)
        elif subjects.release():
            raise Unclear
        else:
            remarks.qualify(proviso, self._said, self.statements, is_last=not self._deed_follows())
        subjects.mentioned = proviso.mentions or subjects.mentioned

    def _paying(self) -> Statement:
        """The statement that a cost or a choice belongs to."""
        if self._opens():
            if self.now.is_event and self._link != "stop":
                raise Unclear
            self._begin_anew()
        if self._scope or (self.now.deeds and len(self.statements) > 1 and not self._said):
            raise Unclear
        return self.now

    def _on_cost(self, phrase: Phrase) -> None:
        heard = Statement.model_validate(phrase.means)
        self._paying().cost += heard.cost
        if heard.at:
            self._set_trigger(heard.at)
        self._set_actor(self._subjects.release())

    def _on_may(self, phrase: Phrase) -> None:
        self._paying().may = True
        self._set_actor(self._subjects.release() if phrase.means == "performs" else self._subjects.waiting)

    def _on_limit(self, phrase: Phrase) -> None:
        if self._subjects.waiting and self._subjects.waiting.each:
            raise Unclear  # "Each fighter once a battle gets…" is not one gift to them all.
        if self._opens():
            self._paying()
        stands_alone = self.now.deeds and not self._said
        remarks.ration(dict(phrase.means), self.statements if stands_alone else [self.now])
        if not self._deed_follows():
            self._set_actor(self._subjects.release())

    def _on_roll(self, phrase: Phrase) -> None:
        if self.now.roll or self._scope or self._fronted:
            raise Unclear
        self.now.roll = phrase.means["roll"]
        self._set_actor(self._subjects.release())

    def _on_row(self, phrase: Phrase) -> None:
        if self.now.roll is None or self._subjects.waiting or not self._deed_follows(before=["row"]):
            raise Unclear
        self._scope = {"row": tuple(phrase.means)}
        self._said, self._fronted, self._link, self._adrift = [], {}, "comma", False
        self._subjects.current, self._subjects.mentioned = self.now.who, None
