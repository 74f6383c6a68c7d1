"""Picks the first template that can say all of a part, and fills it with the part's fields."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from bot.views.context import plain
from bot.views.effects.frames import Field, Frame, Stand, as_shown, is_short
from bot.views.effects.prose import Phrase
from content.language.keywords import Word, Wording, keywords
from content.language.naming import Naming
from content.language.shapes import FILTERS, binding, entry_of, operand_binding, shapes
from content.language.templates import (
    CASES,
    Agreement,
    Guard,
    Option,
    Path,
    Slot,
    Switch,
    Template,
    Text,
    items_in,
    nth,
)
from content.texts import Voice
from engine.effects.arithmetic import Minus, Sum
from engine.effects.conditions import Not
from engine.effects.effect import Effect
from engine.effects.quantities import Die
from engine.rulebook import Rulebook

GENDERS = {"masculine": 0, "thing": 0, "feminine": 1, "plural": 1, "neuter": 2}
"""Which ending each takes."""
_NUMBERS = {"one": 0, "few": 1, "many": 2}


class TemplateFiller(ABC):
    """Base class for rendering the rule language through the templates of keywords.yaml."""

    def __init__(self, say: Voice, rules: Rulebook, effect: Effect) -> None:
        self.say, self.language, self.rules, self.effect = say, say.language, rules, effect
        self.naming, self.words = Naming(rules, effect), keywords()

    @abstractmethod
    def templates(self, part: BaseModel) -> Iterable[Template]: ...

    @abstractmethod
    def aids(self, part: BaseModel, stand: Stand) -> dict[str, Any]: ...

    @abstractmethod
    def word(self, found: Field, forms: tuple[str, ...], frame: Frame) -> Phrase:
        """A value that is a choice, a name or a text."""

    @abstractmethod
    def listing(self, found: Field, forms: tuple[str, ...], frame: Frame) -> Phrase: ...

    def takes(self, found: Field, forms: tuple[str, ...], frame: Frame) -> bool:
        """Whether a word has these forms."""
        return True

    def stands_out(self, path: Path, frame: Frame) -> bool:
        """Whether the field needs saying."""
        value, shape = frame.at(path)
        return bool(value != shape.default if shape else value)

    def wording(self, part: BaseModel) -> Wording:
        return entry_of(type(part)).wordings[self.language]

    def binding(self, part: BaseModel) -> int:
        return binding(type(part))

    def choice(self, table: str, value: str) -> Word:
        return self.words.choices[table][value][self.language]

    def joint(self, name: str) -> str:
        return self.words.joins[name][self.language][0]

    def part(self, part: BaseModel, stand: Stand) -> Phrase:
        phrase = self.attempt(part, stand, self.templates)
        assert phrase is not None, f"no template in {self.language} says all of {part!r}"
        return phrase

    def attempt(
        self, part: BaseModel, stand: Stand, templates: Callable[[BaseModel], Iterable[Template]]
    ) -> Phrase | None:
        """A negation goes inside the sentence if that has a place for it."""
        for said, denied in [(part.not_, True), (part, False)] if isinstance(part, Not) else [(part, False)]:
            frame = Frame(said, stand, self.aids(said, stand) | {"no": denied})
            for template in templates(said):
                kept = self.fitted(template, frame)
                if kept is not None and self._says_all(kept, frame):
                    return self.filled(kept, frame)
        return None

    def line(self, name: str, stand: Stand, /, **aids: Any) -> Phrase:
        return self.first([self.words.lines[name][self.language]], Frame(None, stand, aids))

    def first(self, templates: Iterable[Template], frame: Frame) -> Phrase:
        """By the first that suits, whatever it leaves unsaid."""
        fitting = (self.fitted(template, frame) for template in templates)
        return self.filled(next(kept for kept in fitting if kept is not None), frame)

    def fitted(self, template: Template, frame: Frame) -> Template | None:
        """The template with its options settled, or None if it does not suit."""
        kept: Template = ()
        for item in template:
            if isinstance(item, Option):
                if self._is_wanted(item, kept, frame):
                    kept += self.fitted(item.items, frame) or ()
                continue
            if isinstance(item, Guard) and item.values and frame.at(item.path).value not in item.values:
                return None
            if isinstance(item, Slot) and not self._suits(item, frame):
                return None
            kept += (item,)
        return kept

    def _is_wanted(self, option: Option, kept: Template, frame: Frame) -> bool:
        said = {item.path for item in kept if isinstance(item, Slot) and frame.at(item.path).shape}
        fields = [item for item in items_in(option.items) if isinstance(item, Slot | Guard | Switch)]
        return any(item.path not in said and self.stands_out(item.path, frame) for item in fields)

    def _suits(self, slot: Slot, frame: Frame) -> bool:
        value, shape = frame.at(slot.path)
        if isinstance(value, tuple | list):
            return len(value) >= (2 if "several" in slot.forms else 0 if "body" in slot.forms else 1)
        value = as_shown(value, slot.forms)
        return value is not None and self.takes(Field(value, shape), slot.forms, frame)

    def _says_all(self, kept: Template, frame: Frame) -> bool:
        paths = {item.path for item in kept if isinstance(item, Slot | Guard | Switch)}

        def covered(path: Path) -> bool:
            value = frame.at(path).value
            if path in paths or not self.stands_out(path, frame):
                return True
            if not isinstance(value, BaseModel) or all(said[: len(path)] != path for said in paths):
                return False
            return all(covered((*path, name)) for name in shapes(type(value)))

        assert frame.part is not None
        return all(covered((name,)) for name in ("no", *shapes(type(frame.part))))

    def filled(self, kept: Template, frame: Frame) -> Phrase:
        phrase: Phrase = []
        for item in kept:
            match item:
                case Text():
                    phrase.append(item.spellings[0])
                case Switch():
                    phrase.append((item.on if frame.at(item.path).value else item.off)[0])
                case Agreement():
                    phrase.append(self._agreeing(item, frame))
                case Slot():
                    phrase += self._slot(item, frame)
                case Guard() | Option():
                    pass
                case _:
                    phrase.append(item)
        return [piece for piece in phrase if piece != ""]

    def _agreeing(self, item: Agreement, frame: Frame) -> str:
        if not item.path:
            return nth(item.spellings, CASES[frame.stand.case])
        value = frame.at(item.path).value
        if value is None or isinstance(value, str):
            return nth(item.spellings, GENDERS[frame.stand.cast[value].gender] if value else 0)
        return item.spellings[min(_NUMBERS[self.number_form(value)], len(item.spellings) - 1)]

    def number_form(self, amount: Any) -> str:
        """A noun agrees with the last number before it, as in "1к3 хита"."""
        match amount:
            case Sum():
                return self.number_form(amount.sum[-1])
            case Minus():
                return self.number_form(amount.minus)
            case Die():
                return self.number_form(amount.roll)
        return self.say("noun-form", count=abs(amount)) if isinstance(amount, int) else "many"

    def _slot(self, slot: Slot, frame: Frame) -> Phrase:
        value, shape = frame.at(slot.path)
        if isinstance(value, list):
            return value
        stand = frame.stand
        case = next((form for form in slot.forms if form in CASES), "nom")
        inherits = "case" in slot.forms or (not slot.forms and shape and shape.table == "fighter_stat")
        stand = replace(
            stand,
            case=stand.case if inherits else case,
            filtering=stand.filtering or slot.path[-1] in FILTERS,
        )
        inner = replace(frame, stand=stand)
        if isinstance(value, tuple):
            return self.listing(Field(value, shape), slot.forms, inner)
        phrase = self.value(Field(as_shown(value, slot.forms), shape), slot.forms, inner)
        if "signed" in slot.forms:
            return ["+" if is_short(value) else "+ ", *phrase]
        return phrase

    def value(self, found: Field, forms: tuple[str, ...], frame: Frame, among: int = 1) -> Phrase:
        """`among` is the length of the list that it is in."""
        value, shape = found
        if not isinstance(value, BaseModel | int):
            return self.word(found, forms, frame)
        needed = operand_binding(type(frame.part), shape, forms) if frame.part and shape else 0
        if isinstance(value, int):
            phrase: Phrase = [plain(value)]
            return ["(", *phrase, ")"] if value < 0 and needed > binding(Minus) else phrase
        # Few readers know that "or" comes first.
        needed = max(needed, 2 if among > 1 and "and" in forms else 0)
        phrase = self.part(value, frame.stand)
        return ["(", *phrase, ")"] if needed and self.binding(value) < needed else phrase
