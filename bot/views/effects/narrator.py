"""Renders the parts of a clause as plain speech: who is meant, lists, and "an enemy who…"."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from bot.views.context import in_language
from bot.views.effects.derived_fields import aids_for, flattened
from bot.views.effects.frames import Field, Frame, Stand
from bot.views.effects.prose import Mention, Phrase, Verbatim, joined, seamless, written
from bot.views.effects.retelling.idioms import Idiom
from bot.views.effects.template_filler import GENDERS, TemplateFiller
from content.language.keywords import Word, Wording
from content.language.shapes import TIGHTEST, has_parts_inside
from content.language.templates import Template, nth
from engine.effects.arithmetic import Minus, Sum
from engine.effects.attack_steps import IfHits
from engine.effects.conditions import Condition
from engine.effects.effect import split_trait
from engine.effects.flow import Branch, Each, Remember, Step
from engine.effects.grammar import entries_in
from engine.effects.quantities import Die, Result
from engine.effects.selectors import Selector
from engine.effects.steps import Harm
from engine.naming import Vocabulary

_MIRRORS = {"all_allies": "all_enemies", "all_enemies": "all_allies"}
_LONGEST_RUN = 4
"""More steps than this are too many for one breath."""


class Narrator(TemplateFiller):
    """The `TemplateFiller` that words a clause's parts in plain speech."""

    def noun(self, name: str) -> Word:
        return self.words.nouns[name][self.language]

    def templates(self, part: BaseModel) -> Iterable[Template]:
        return self.wording(part).plain

    def wording(self, part: BaseModel) -> Wording:
        if isinstance(part, Idiom):
            return self.words.idioms[part.says].wordings[self.language]
        return super().wording(part)

    def binding(self, part: BaseModel) -> int:
        return TIGHTEST if isinstance(part, Idiom) else super().binding(part)

    def aids(self, part: BaseModel, stand: Stand) -> dict[str, Any]:
        return aids_for(self, part, stand)

    def deed(self, to: Selector | None, steps: Sequence[Step], stand: Stand, is_all: bool = False) -> Phrase:
        """If the steps are all that a clause does, they may run on into more sentences."""
        if to is None:
            return self.steps(steps, stand, is_all)
        group = self.group(to.among, stand)
        stand = self.casting(stand, group.noun)
        match steps:
            case [Branch(then=[step], otherwise=()) as check] if to.count != 1 and not has_parts_inside(step):
                rolls = any(isinstance(it, Die) for it in entries_in(check.if_))
                deed, conditions = self.deed(to, [step], stand), self.conditions(check.if_, stand)
                return self.line("each_if", stand, deed=deed, conditions=conditions, rolls=rolls)

        def selection(case: str) -> Phrase:
            case = "nom" if (group.gender, case) == ("thing", "acc") else case
            return [*self.part(to, replace(stand, case=case)), Mention("chosen", case, "")]

        phrase = self.steps(steps, stand, is_all and to.count == 1)
        first = next((piece for piece in phrase if isinstance(piece, Mention) and _is_chosen(piece)), None)
        # The selection can take the place of the first mention of the chosen, but not that of "its".
        is_direct = first and not (first.case == "gen" and first.pronoun)
        for step in steps[:1] if to.count == 1 else steps:
            is_direct = (
                is_direct and not has_parts_inside(step) and any(map(_is_chosen, self.part(step, stand)))
            )
        match steps:
            case [IfHits(who="chosen")]:
                is_direct = True
            case [_] if first and phrase[0] is first and first.case == "nom":
                is_direct = True
        if first and is_direct:
            place = phrase.index(first)
            return [*phrase[:place], *selection(first.case), *phrase[place + 1 :]]
        if to.count == 1 and (is_all or len(steps) == 1):
            return self.line("picked", stand, selector=selection("nom"), steps=phrase)
        return self.line("picked_each", stand, selector=selection("near"), steps=phrase)

    def group(self, name: str, stand: Stand) -> Word:
        """From the player's side: an enemy's enemies are our fighters."""
        if not stand.is_foe:
            return self.choice("group", name)
        if f"foes_{name}" in self.words.nouns:
            return self.noun(f"foes_{name}")
        return self.choice("group", _MIRRORS.get(name, name))

    def casting(self, stand: Stand, noun: str) -> Stand:
        return replace(stand, cast={**stand.cast, "chosen": self.noun(noun)})

    def steps(self, steps: Sequence[Step], stand: Stand, is_all: bool = False) -> Phrase:
        told = _with_dice_in_place(steps)
        if len(told) <= 1 or (len(steps) <= _LONGEST_RUN and not any(map(has_parts_inside, steps))):
            phrases = [self._step(*each, stand) for each in told] or [self.line("idle", stand)]
            return joined(phrases, ", ", self.joint("and"))
        apart = [
            seamless(self._step(*each, replace(stand, is_last=is_all or each is told[-1]))) for each in told
        ]
        if is_all:
            return joined(apart, f"{written(self.line('next', stand))} ")
        phrase = joined(apart, self.joint("options"))
        return phrase if stand.is_last else ["(", *phrase, ")"]

    def _step(self, step: Step, shares_roll: bool, stand: Stand) -> Phrase:
        phrase = self.part(step, stand)
        return self.line("one_roll", stand, it=phrase) if shares_roll else phrase

    def conditions(self, conditions: Sequence[Condition], stand: Stand) -> Phrase:
        flat = flattened(conditions)
        phrases = [self.value(Field(each), ("and",), Frame(None, stand), len(flat)) for each in flat]
        return joined(phrases, ", ", self.joint("and"))

    def relative(self, conditions: Sequence[Condition], pronoun: str, stand: Stand) -> Phrase:
        """What follows a noun to narrow it down: "in rank 1", "who is wounded", "(provided that…)"."""
        inner, attributes, clauses, provisos = self.casting(stand, pronoun), [], [], []
        for condition in flattened(conditions):
            if attribute := self.attempt(condition, inner, lambda part: self.wording(part).attribute):
                attributes.append(attribute)
            elif any(map(_is_chosen, self.part(condition, inner)[:3])):
                clauses.append(condition)
            else:
                provisos.append(condition)
        phrases = [attribute for attribute in attributes if attribute[0] != "("]
        phrases += [self.line(pronoun, stand, it=self.conditions(clauses, inner))] if clauses else []
        phrases += [attribute for attribute in attributes if attribute[0] == "("]
        phrases += [self.line("provided", stand, it=self.conditions(provisos, stand))] if provisos else []
        return joined(phrases, " ")

    def listing(self, found: Field, forms: tuple[str, ...], frame: Frame) -> Phrase:
        values, shape = found
        if shape and shape.model is Step:
            return self.steps(values, replace(frame.stand, is_last=frame.stand.is_last and "last" in forms))
        if shape and shape.model is Condition and "or" not in forms:
            if "and" in forms:
                return self.conditions(values, frame.stand)
            return self.relative(values, forms[0], frame.stand)
        joint = self.joint(next(form for form in forms if form in self.words.joins))
        if "plus" in forms and len(values) > 1 and isinstance(last := values[-1], Minus):
            sides = (self.listing(Field(it, shape), forms, frame) for it in (values[:-1], [last.minus]))
            if not isinstance(last.minus, Sum):
                return joined(list(sides), self.joint("minus"))
        phrases = [self.value(Field(value, shape), forms, frame) for value in values]
        return joined(phrases, ", ", joint) if {"and", "or"} & {*forms} else joined(phrases, joint)

    def takes(self, found: Field, forms: tuple[str, ...], frame: Frame) -> bool:
        value, shape = found
        if shape is None or not isinstance(value, str):
            return True
        if "species" in forms:
            return value in self.effect.species or value in self.rules.creatures
        word, wanted = (
            self._word_for(found, frame.stand),
            {form for form in forms if form.startswith("plain")},
        )
        if word and f"plain_if_{frame.stand.when}" in word.forms:
            return not wanted
        return not wanted or (word is not None and wanted <= word.forms.keys())

    def _word_for(self, found: Field, stand: Stand) -> Word | None:
        value, shape = found
        assert shape is not None
        if shape.table == "group":
            return self.group(value, stand)
        if shape.table:
            return self.choice(shape.table, value)
        return self.naming.name(shape.names, value).words.get(self.language) if shape.names else None

    def word(self, found: Field, forms: tuple[str, ...], frame: Frame) -> Phrase:
        value, shape = found
        if isinstance(value, dict):
            text = in_language(self.say, value)
            return self.line("quoted", frame.stand, it=[Verbatim(text)])
        if shape is None or shape.table == "role":
            return [self._mention(value, frame.stand)]
        word = None if "bare" in forms or shape.names == "counter" else self._word_for(found, frame.stand)
        if word:
            return self.filled(word.form(*forms, f"plain_if_{frame.stand.when}", "plain"), frame)
        assert shape.names is not None
        if "counted" in forms:
            noun = self.naming.name(shape.names, value).noun(self.language)
            form = getattr(noun, self.number_form(frame.at(("number",)).value))
            return [Verbatim(form or noun.many or noun.one)]
        if "bare" in forms or shape.names == "damage_type":
            return self.bare(shape.names, value)
        return self.quoted(shape.names, value, frame.stand)

    def bare(self, vocabulary: Vocabulary, value: str) -> Phrase:
        id, subject = split_trait(value) if vocabulary == "trait" else (value, ())
        name = self.naming.name(vocabulary, id).noun(self.language).one
        kinds = ", ".join(self.naming.name("kind", kind).noun(self.language).one for kind in subject)
        return [Verbatim(f"{name}: {kinds}" if kinds else name)]

    def quoted(self, vocabulary: Vocabulary, id: str, stand: Stand) -> Phrase:
        return self.line("quoted", stand, it=self.bare(vocabulary, id))

    def _mention(self, role: str, stand: Stand) -> Mention:
        word = stand.cast[role]
        noun = written(self.filled(word.form("plain_noun", "plain"), Frame(None, stand)))
        pronouns, gender = self.words.pronouns[self.language].get(stand.case), GENDERS[word.gender]
        # A Lord is somebody's own character, whose gender we do not know. "Which" is a pronoun already.
        if not pronouns or "key" in word.forms or word in (self.noun("which"), self.noun("those")):
            return Mention(role, stand.case, noun, gender=gender)
        return Mention(role, stand.case, noun, nth(pronouns, gender), gender)


def _with_dice_in_place(steps: Sequence[Step]) -> list[tuple[Step, bool]]:
    """A roll that is only dealt to several needs no name. Each step comes with whether it has such a roll."""
    told: list[tuple[Step, bool]] = []
    named = [entry.result for entry in entries_in(tuple(steps)) if isinstance(entry, Result)]
    for step in steps:
        roll = told[-1][0] if told else None
        match roll, step:
            case Remember(remember=Die() as dice, name=name), Each(do=[Harm(harm=Result() as by) as harm]):
                if by.result == name and named.count(name) == 1:
                    rolled = harm.model_copy(update={"harm": dice})
                    told[-1] = step.model_copy(update={"do": (rolled,)}), True
                    continue
        told.append((step, False))
    return told


def _is_chosen(piece: object) -> bool:
    return isinstance(piece, Mention) and piece.role == "chosen"
