"""The forms of a name that a master has made up, in Russian or in English."""

import re
from typing import Any, TypeVar

from bot.parsing.morphology import parses
from bot.parsing.text import fold, stem
from engine.naming import Noun
from engine.rulebook import Pack
from engine.species import Species, Weapon

Thing = TypeVar("Thing", Species, Weapon)

_CASES = ("nomn", "gent", "datv", "accs", "ablt", "loct")
_WORD = re.compile(r"[^\W\d_]+")
_ADJECTIVES = ("ADJF", "PRTF")
_MODELS = {
    "[кгх]$": "волк",
    "[жшчщ]$": "богач",
    "ц$": "принц",
    "[бвдзлмнпрстф]$": "слон",
    "(?<=[кгх])а$": "собака",
    "(?<=[бвдзлмнпрстф])а$": "ворона",
}
"""For a word that the dictionary cannot place: by its last letter, a noun whose endings it takes."""
_ENGLISH_PLURALS = (
    ("man$", "men"),
    ("(?<=[lr])f$", "ves"),
    ("(?<=[^aeiou])y$", "ies"),
    ("(s|x|z|ch|sh)$", r"\1es"),
    ("$", "s"),
)


def is_russian(name: str) -> bool:
    return bool(re.search("[а-яё]", name, re.IGNORECASE))


def declined(name: str, *, alive: bool = True, any_form: bool = False) -> Noun:
    """The name's forms. It may come in the plural, and with `any_form` in any case, as in "бьёт хвостом"."""
    if not is_russian(name):
        head, of, tail = name.partition(" of ")
        ending, plural = next(pair for pair in _ENGLISH_PLURALS if re.search(pair[0], head))
        is_plural = head.endswith("s") and not head.endswith(("ss", "us", "ops"))
        many = head if is_plural else re.sub(ending, plural, head, count=1)
        return Noun(one=name, many=f"{many}{of}{tail}")
    phrase = _Phrase(name, any_form=any_form)
    one, many = phrase.form("nomn", "sing"), phrase.form("gent", "plur")
    # After 2, 3 and 4 a noun is singular, and its adjectives are plural.
    few = phrase.form("gent", "sing", adjectives=("nomn" if phrase.gender == "femn" else "gent", "plur"))
    few = many if one.endswith(("ий", "ый", "ой")) and few.endswith("го") else few  # "2 леших"
    struck = "accs" if phrase.gender != "masc" else "gent" if alive else "nomn"
    accusative = phrase.form("accs", "sing", adjectives=(struck, "sing"), bare=struck)
    # Orders are matched by stems, so only the forms with a stem of their own need listing.
    others = {_stems(form): "" for form in (one, few, many, accusative)}
    for number in ("sing", "plur"):
        for case in _CASES:
            others.setdefault(_stems(form := phrase.form(case, number)), form)
    aliases = tuple(filter(None, others.values()))
    return Noun(one=one, few=few, many=many, accusative=accusative, aliases=aliases)


def with_forms(pack: Pack) -> Pack:
    """The pack with forms for each species and weapon whose Russian name came with none."""

    def completed(thing: Thing, *, alive: bool) -> Thing:
        name = dict(thing.name)
        for language, noun in name.items():
            forms = declined(noun.one, alive=alive) if is_russian(noun.one) and not noun.many else None
            if forms and forms.one == noun.one:
                given = noun.model_dump(exclude_defaults=True) | {"aliases": noun.aliases + forms.aliases}
                name[language] = forms.model_copy(update=given)
        return thing.model_copy(update={"name": name})

    creatures = {id: completed(each, alive=True) for id, each in pack.creatures.items()}
    weapons = {id: completed(each, alive=False) for id, each in pack.weapons.items()}
    return pack.model_copy(update={"creatures": creatures, "weapons": weapons})


def _stems(name: str) -> tuple[str, ...]:
    return tuple(map(stem, _WORD.findall(fold(name))))


class _Phrase:
    """A name whose head declines: its adjectives, its noun, and any noun joined to that by a hyphen."""

    def __init__(self, name: str, *, any_form: bool) -> None:
        self._name = name
        self._head: dict[int, Any] = {}
        """Each word's parse by where it starts. None for one that the dictionary cannot place."""
        noun, said = None, list(_WORD.finditer(name))
        for place, word in enumerate(said):
            is_joined = name[: word.start()].endswith("-")
            parse = _best(word[0].lower(), any_form=any_form, leads=place + 1 < len(said) and not noun)
            is_adjective = parse is not None and parse.tag.POS in _ADJECTIVES
            if noun and not (is_joined or (is_adjective and parse.is_known and place + 1 == len(said))):
                break
            if name[word.end() :].startswith("-") and word[0][-1] in "ое":
                continue  # "чудо-юдо", "тёмно-зелёный"
            self._head[word.start()] = parse
            noun = noun or (None if is_adjective else word)
        chief = self._head.get(noun.start()) if noun else next(iter(self._head.values()), None)
        gender = chief and chief.tag.gender
        self.gender = str(gender) if gender else "femn" if noun and noun[0][-1] in "ая" else "masc"
        self._has_singular = not (chief and "Pltm" in chief.tag)

    def form(self, case: str, number: str, adjectives: tuple[str, str] | None = None, bare: str = "") -> str:
        """`bare` is the case for the nouns that end in a consonant, if it differs."""

        def inflected(found: re.Match[str]) -> str:
            word = found[0]
            if found.start() not in self._head:
                return word
            parse, wanted = self._head[found.start()], (case, number)
            if parse is not None and parse.tag.POS in _ADJECTIVES:
                wanted = adjectives or wanted
            elif bare and (parse.normal_form if parse else word)[-1] not in "ая":
                wanted = bare, number
            new = self._inflected(word.lower(), parse, *wanted)
            return new.capitalize() if word[0].isupper() else new

        return _WORD.sub(inflected, self._name)

    def _inflected(self, word: str, parse: Any, case: str, number: str) -> str:
        if parse is None:
            for ending, model in _MODELS.items():
                if re.search(ending, word):
                    like = next(each for each in parses(model) if {"anim", "nomn"} in each.tag)
                    return word.rstrip("а") + str(like.inflect({case, number}).word[len(model.rstrip("а")) :])
            return word
        marks = {case, number if self._has_singular else "plur"}
        if parse.tag.POS in _ADJECTIVES and "sing" in marks:
            marks.add(self.gender)
        if marks <= parse.tag.grammemes:
            return word
        new = str((parse.inflect(marks) or parse).word)
        return new if parse.is_known or "ё" in word else new.replace("ё", "е")


def _best(word: str, *, any_form: bool, leads: bool) -> Any:
    """The likeliest reading as a part of a name. A word that `leads` others is rather an adjective."""
    fitting = [
        each
        for each in parses(word)
        if each.tag.POS in ("NOUN", *_ADJECTIVES)
        and (any_form or each.tag.case == "nomn")
        # A surname declines like an adjective, and a guessed abbreviation not at all.
        and not each.tag.grammemes & {"Surn", "Patr", "Abbr"}
        and (each.is_known or not each.tag.grammemes & {"Fixd", "Sgtm", "Pltm"})
        and not ("Fixd" in each.tag and word.endswith("а"))
        and (each.is_known or "plur" not in each.tag or not re.search("[^кгхлрн]и$", word))
    ]

    def rank(parse: Any) -> tuple[bool, ...]:
        is_adjective = parse.tag.POS in _ADJECTIVES
        is_guess = not parse.is_known
        return (
            is_adjective != leads and not is_guess,
            not any_form and "plur" in parse.tag and is_guess and word[-1] not in "ыие",
            any_form and parse.tag.case not in ("nomn", "accs", "ablt"),
            not any_form and "anim" not in parse.tag and not is_adjective,
            is_guess and word.endswith("ль") and parse.tag.gender != "masc",
            "Name" in parse.tag,
        )

    return min(fitting, key=rank, default=None)
