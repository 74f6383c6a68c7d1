"""Declension of characters' names. A word whose declension cannot be told stays as it is."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import Any, Literal, get_args

from content.language.dictionary import analyzer
from content.vocabulary import vocabulary

Case = Literal["nomn", "gent", "datv", "accs", "ablt", "loct"]
CASES: tuple[Case, ...] = get_args(Case)

_MODELS = {
    "ия": "мария", "ья": "дарья", "ея": "пелагея", "я": "таня", "ца": "птица", "ий": "василий", "й": "андрей",
    "ь": "игорь", "ц": "кац", "а": "анна",
    **dict.fromkeys(("ка", "га", "ха"), "ольга"), **dict.fromkeys(("жа", "ша", "ча", "ща"), "маша"),
    **dict.fromkeys("жшчщ", "тадеуш"), **dict.fromkeys("бвгдзклмнпрстфх", "иван"),
}  # fmt: skip
"""By its ending, a known word that an invented name declines like."""
_PERSONAL = ("Name", "Surn", "Patr")


@lru_cache(maxsize=4096)
def _entries(word: str) -> list[Any]:
    """What the dictionary has for a word in lower case, the likeliest first. Its guesses are left out."""
    return [each for each in analyzer().parse(word) if each.is_known] if not word.isascii() else []


def _folded(text: str) -> str:
    return text.lower().replace("ё", "е")


@lru_cache(maxsize=4096)
def declined(name: str, case: Case) -> str:
    """ "Мать Морвенна" is "Матерью Морвенной", and "Годфри из Дубровки" never changes."""
    said = name.split(" ")
    end = next((at for at, word in enumerate(said) if at and _is_preposition(word.lower())), None)
    woman = _is_a_woman(said[:end])
    head = [
        _in_letters_of(word, _word_in(word.lower(), case, woman=woman, leads=not at))
        for at, word in enumerate(said[:end])
    ]
    return " ".join([*head, *said[len(head) :]])


def _is_preposition(word: str) -> bool:
    return any(each.tag.POS == "PREP" for each in _entries(word)[:1])


def _is_a_woman(said: list[str]) -> bool:
    """The first word that has a sex decides."""
    for word in map(str.lower, said):
        known = _nominative(word)
        if known and known.tag.gender in ("masc", "femn") and "ms-f" not in known.tag:
            return bool(known.tag.gender == "femn" and "inan" not in known.tag)
    return False


def _nominative(word: str) -> Any:
    """The dictionary's entry for a word that can head a name. That of a person comes first."""
    fitting = [
        each
        for each in _entries(word)
        if each.tag.POS in ("NOUN", "ADJF", "PRTF") and {"nomn", "sing"} in each.tag
    ]
    return min(fitting, key=lambda it: (it.tag.POS == "NOUN", "anim" not in it.tag), default=None)


def _word_in(word: str, case: Case, *, woman: bool, leads: bool = False) -> str:
    if case == "nomn" or not "а" <= word[-1:] <= "я":
        return word
    # In "Гроза Эльфов" the second word says whose, though it could be a surname.
    if (entry := _nominative(word)) and {"gent", "plur"} not in _entries(word)[0].tag:
        # Whoever bears a name is alive, so "Зуб" is struck as "Зуба".
        is_male = entry.tag.gender == "masc" and word[-1] not in "ая"
        if is_male and woman and entry.tag.POS == "NOUN":
            return word
        form = entry.inflect({"gent" if case == "accs" and is_male else case, "sing"})
        return str(form.word) if form else word
    # A name may only look like a known word: "Шнырь" like a verb, and "Моргана" like a genitive.
    is_attribute = any(
        each.tag.POS == "NOUN" and ("plur" in each.tag or not leads) for each in _entries(word)
    )
    if (
        is_attribute
        or (_entries(word) and not leads and _entries(word)[0].tag.POS != "VERB")
        or (woman and word[-1] not in "ая")
        or word.endswith(("аа", "иа", "оа", "уа"))
    ):
        return word
    model = _MODELS.get(word[-2:]) or _MODELS.get(word[-1])
    if model is None or len(word) < 3:
        return word
    cut = int(model[-1] in "аяйь")
    ending = _word_in(model, case, woman=False)[len(model) - cut :]
    return word[: len(word) - cut] + ending


def _in_letters_of(typed: str, form: str) -> str:
    """With the capitals of what was typed, and with its е where the dictionary has ё."""
    if typed.isupper():
        return form.upper()
    same = 0
    while same < min(len(typed), len(form)) and _folded(typed[same]) == _folded(form[same]):
        same += 1
    return typed[:same] + form[same:]


def undeclined(said: str, case: Case) -> str:
    """The name that is `said` in this case: "сэром Роландом" is "сэр Роланд". Or else as it was said."""
    guesses = (" ".join(each) for each in product(*map(_sources, said.split(" ")[:4])))
    rest = "".join(f" {word}" for word in said.split(" ")[4:])
    return next((it + rest for it in guesses if _folded(declined(it + rest, case)) == _folded(said)), said)


def _sources(word: str) -> list[str]:
    """What a word may be a form of, the likeliest first."""
    known = (each.inflect({"nomn"}) for each in _entries(word.lower()) if "sing" in each.tag)
    cuts = {"ом": "", "ем": "ь", "ой": "а", "ей": "я", "а": "", "я": "ь", "у": "а", "ю": "я", "ы": "а"}
    guessed = [word.removesuffix(old) + new for old, new in cuts.items() if word.endswith(old)]
    found = [_in_letters_of(word, each.word) for each in known if each][:3]
    return list(dict.fromkeys([*found, *(() if found else guessed), word]))


def spellings(name: str) -> list[str]:
    """The name in every case, and as an English possessive."""
    return list(dict.fromkeys([*(declined(name, case) for case in CASES), f"{name}s"]))


def is_personal(word: str) -> bool:
    """Whether a folded word is invented, or is in the dictionary as somebody's name."""
    return not _entries(word) or any(tag in each.tag for each in _entries(word) for tag in _PERSONAL)


def short_forms(name: str) -> Iterator[str]:
    """The words of a longer name that its bearer is called by: "Морвенна" for "Мать Морвенна"."""
    groups = vocabulary().groups
    idle = {*groups["name_titles"], *groups["name_particles"]}
    for word in name.split(" ") if " " in name else ():
        plain = _folded(word).strip('«»"“”()')
        if is_personal(plain) and len(plain) > 2 and plain not in idle:
            yield plain
