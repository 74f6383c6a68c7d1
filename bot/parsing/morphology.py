"""Dictionary forms of words, and whose act a Russian verb tells of."""

from functools import lru_cache
from typing import Any, Literal

from bot.parsing.text import stem
from content.language.dictionary import analyzer as _analyzer

_DECLINED = ("NOUN", "ADJF", "PRTF")

Doer = Literal["speaker", "someone", "others", "unsaid"]
"""The first person; any other one person; anybody else; an infinitive or a gerund."""


@lru_cache(maxsize=8192)
def _parses(word: str) -> list[Any]:
    return list(_analyzer().parse(word)) if "а" <= word[:1] <= "я" else []


def parses(word: str) -> list[Any]:
    """All of pymorphy3's readings of a word in lower case, the likeliest first."""
    return list(_analyzer().parse(word)) if word[:1] == "ё" else _parses(word)


@lru_cache(maxsize=8192)
def forms(word: str) -> frozenset[str]:
    """A folded word and whatever it may be a form of. For English that is its stem."""
    if word.isascii():
        return frozenset((word, stem(word)))
    # "Закалённый" describes a thing, and orders nothing.
    entries = (each.normal_form for each in _parses(word) if each.tag.POS not in ("PRTF", "PRTS"))
    return frozenset((word, *(entry.replace("ё", "е") for entry in entries)))


def doer(word: str) -> Doer | None:
    """Who does what a verb says, by its form. None if the word is most likely no verb."""
    tag = next((each.tag for each in _parses(word)), None)
    if tag is None or tag.POS not in ("VERB", "INFN", "GRND"):
        return None
    if tag.POS != "VERB":
        return "unsaid"
    if "1per" in tag or "incl" in tag:
        return "speaker"
    return "someone" if ("sing" in tag and "indc" in tag) or not is_known(word) else "others"


def is_past(word: str) -> bool:
    """Whether it is most likely a verb in the past tense."""
    return any({"VERB", "past"} in each.tag for each in _parses(word)[:1])


def is_subject(word: str) -> bool:
    """Whether it is most likely a noun in the nominative."""
    return any({"NOUN", "nomn"} in each.tag for each in _parses(word)[:1])


def is_plural(word: str) -> bool:
    return any("plur" in each.tag for each in _parses(word)[:1])


def is_instrumental(word: str) -> bool:
    return any(each.tag.case == "ablt" for each in _parses(word)[:1])


def is_genitive(word: str) -> bool:
    """Whether it says whose, and cannot head a name."""
    cases = [each.tag.case for each in _parses(word)]
    return "gent" in cases and cases[0] != "nomn"


def is_dative(word: str) -> bool:
    """Whether it is a noun that, with no preposition, can only say for whom."""
    cases = {each.tag.case for each in _parses(word) if each.tag.POS == "NOUN"}
    return part_of_speech(word) == "NOUN" and "datv" in cases and cases.isdisjoint(("nomn", "accs", "gent"))


def is_thing(word: str) -> bool:
    """Whether the dictionary knows it, and only as a lifeless noun."""
    parses = _parses(word)
    return bool(parses) and all(each.is_known and {"NOUN", "inan"} in each.tag for each in parses)


def part_of_speech(word: str) -> str | None:
    """The likeliest one, as pymorphy3 names it. None if the word is not Russian."""
    return next((str(each.tag.POS) for each in _parses(word)), None)


def may_be_animate(word: str) -> bool:
    """Whether it is most likely a living thing, or is not in the dictionary."""
    return not is_known(word) or "anim" in _parses(word)[0].tag


def is_name(word: str, *, opens: bool) -> bool:
    """Whether a capitalised word may be somebody's name. One that `opens` a sentence has a capital anyway."""
    if not opens:
        return part_of_speech(word) not in ("VERB", "INFN", "PREP", "CONJ", "PRCL", "NPRO", "ADVB")
    return bool(_parses(word)) and may_be_animate(word)


def is_first_name(word: str) -> bool:
    return any(each.is_known and "Name" in each.tag for each in _parses(word)[:1])


def is_known(word: str) -> bool:
    return any(each.is_known for each in _parses(word))


def in_nominative(name: str, case: Literal["accs", "ablt"]) -> str:
    """A name that opens with a noun in this case, as a title: "Церковью Вздоха" is "Церковь Вздоха"."""
    said, head = name.split(" "), []
    for written in said:
        word = written.rstrip(",.:;!")
        parses = [each for each in _parses(word.lower()) if each.is_known and each.tag.POS in _DECLINED]
        declined = next((each for each in parses if each.tag.case == case), None)
        if (
            declined is None
            or "-" in word
            or part_of_speech(word.lower()) == "PREP"
            or any(each.tag.case == "nomn" for each in parses)
        ):
            break
        plain = (declined.inflect({"nomn"}) or declined).word
        head.append((plain.capitalize() if word[0].isupper() else plain) + written[len(word) :])
        if declined.tag.POS == "NOUN":
            return " ".join([*head, *said[len(head) :]])
    return name


def in_plural(name: str) -> str:
    """A name in the nominative, as far as its first noun: "гигантская крыса" is "гигантские крысы"."""
    said = name.split(" ")
    for place, word in enumerate(said):
        parse = next((it for it in _parses(word) if it.tag.POS in _DECLINED and it.tag.case == "nomn"), None)
        said[place] = (parse.inflect({"plur"}) or parse).word if parse else word
        if parse is None or parse.tag.POS == "NOUN":
            break
    return " ".join(said)


def as_one(word: str) -> str:
    """A counted creature in the nominative singular, even if it is unknown young: "паучат" is "паучонок"."""
    nouns = [each for each in _parses(word) if each.tag.POS == "NOUN"]
    if word.endswith(("ат", "ят")) and not any(each.is_known for each in nouns):
        return word[:-2] + ("онок" if word[-2] == "а" else "ёнок")
    noun = next((each for each in nouns if "anim" in each.tag), nouns[0] if nouns else None)
    return str((noun.inflect({"nomn", "sing"}) or noun).word) if noun else word


def as_subject(word: str) -> str:
    """A noun in the nominative, even if the dictionary lacks it: "крысопаука" is "крысопаук"."""
    parses = [each for each in _parses(word.lower()) if each.tag.POS == "NOUN"]
    if not parses or any(each.tag.case == "nomn" for each in parses[:2]):
        return word
    return str((parses[0].inflect({"nomn"}) or parses[0]).word)
