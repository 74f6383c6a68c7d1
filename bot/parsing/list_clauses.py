"""Cuts a list of creatures into chunks of numbers and names, and sets its remarks aside."""

import re
from dataclasses import dataclass, field

from bot.parsing import asides, morphology, numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.names import currencies
from bot.parsing.text import fold, is_word, tokens, without_courtesy, words
from engine.refusal import Refusal

SHARES = {"1/2": "half", "1/3": "third", "1/4": "quarter"}
"""Each share's token in a chunk, and its group of words."""

_LONGEST_LIST = 200
_DICE = re.compile(r"(?<!\w)\d*[dкд]\d+\b")
_EACH = ("по", "each")
_SHARE = re.compile(r"\bпо (\d+)|(\d+) each\b")
_NUMBERING = re.compile(r"^\s*\d{1,2}(?:\)|\.(?!\d))")
_REWORDED = {
    re.compile(r"\bто есть\b|\bв смысле\b|\bт\. ?е\.|\bi mean\b|\bmake (?:it|that)\b"): " oops ",
    re.compile(r"\bой,? все\b|\bи все\W*$|\bхотя бы\b|\bв количестве\b|\bдо (?:едино|одно)(?:го|й)\W*$"): " ",
    re.compile(r"\bвместе со?\b|(?<=\w )да(?= \w)|\bа на (?:сдачу|остаток)\b"): " и ",
    re.compile(r"\bтак как\b|\bа то\b"): " ибо ",
    re.compile(r"(?<=[^\W\d_]{3})[.!…]+(?=\s)|[()]|(?<=[^\W\d_]) - (?=[^\W\d_])"): " , ",
}


@dataclass
class SetAside:
    """The words of a list that went into none of its items."""

    passed_over: list[str] = field(default_factory=list)
    """Remarks and epithets, such as "для охраны", which change nothing."""
    corrected: bool = False
    """The author took something back, as in "четырёх крыс, ой, трёх"."""
    unread: list[str] = field(default_factory=list)
    """Remarks that may well change something, since they hold a name or a number."""


def is_quantity(token: str) -> bool:
    return numbers.is_number(token) or token in words("all", "some") or token in SHARES


def list_tokens(text: str) -> list[str]:
    """A list's tokens, without the number of its line, and with a comma wherever a clause ends."""
    text = _NUMBERING.sub("", fold(text))
    if dice := _DICE.search(text):
        raise Refusal("roll-first", text=dice[0])
    text = re.sub(r"(?<=\n)\s*\d{1,2}\)", " ", text)
    for pattern, plain in _REWORDED.items():
        text = pattern.sub(plain, text)
    if len(said := tokens(text)) > _LONGEST_LIST:
        raise Refusal("list-too-long")
    return said


def drafts_of(said: list[str]) -> list[list[str]]:
    """Cuts the list before each change of mind."""
    drafts: list[list[str]] = [[]]
    opens_clause = True
    for place, word in enumerate(said):
        if word in words("slip") or (
            word in words("second_thought") and (opens_clause or _begins_with_number(said[place + 1 :]))
        ):
            if not _is_blank(drafts[-1]):
                drafts.append([])
            drafts[-1].append(word)
        else:
            drafts[-1].append(word)
            opens_clause = not is_word(word) or word == "а" or (opens_clause and not without_courtesy([word]))
    return drafts


def _begins_with_number(said: list[str]) -> bool:
    return any(map(numbers.is_number, numbers.in_digits(without_courtesy(said[:3]))[:1]))


def _is_blank(said: list[str]) -> bool:
    return set(filter(is_word, without_courtesy(said))) <= words("slip", "second_thought")


def chunks_of(said: list[str], lexicon: Lexicon[str], aside: SetAside, *, shares: bool) -> list[list[str]]:
    """The clauses that name creatures, each cut down to its numbers and names."""
    chunks: list[list[str]] = []
    in_remark = False
    for clause in _clauses(said):
        kept, remark = _without_remark(clause, lexicon, leads=not chunks)
        plain = _plain(kept, shares=shares)
        if chunks and _awaits_a_name(chunks[-1]):
            plain = [*chunks.pop(), *plain]
        if words("jest") & set(clause) or _bears_on_the_list(remark, lexicon):
            aside.unread.append(" ".join(remark or clause))
        elif remark:
            aside.passed_over.append(" ".join(remark))
        if not plain or words("jest") & set(clause):
            in_remark |= bool(remark)
        elif _is_talk(plain, kept, lexicon, in_remark=in_remark):
            aside.passed_over.append(" ".join(clause[: len(clause) - len(remark)]))
        else:
            chunks.append(plain)
            in_remark = bool(remark)
    if (
        shares
        and not chunks
        and (named := set(without_courtesy(said)) - words("mine"))
        and named <= words("army")
    ):
        return [["all"]]
    # "гоблины, 3": a lone number belongs to the name before it.
    for place in range(len(chunks) - 1, 0, -1):
        lone = all(is_quantity(word) or word in _EACH for word in chunks[place])
        if lone and not any(is_quantity(word) for word in chunks[place - 1]):
            chunks[place - 1] += chunks.pop(place)
    return chunks


def _awaits_a_name(chunk: list[str]) -> bool:
    """As the "двух злых" of "двух злых и голодных крыс" does."""
    return is_quantity(chunk[0]) and bool(chunk[1:]) and all(map(asides.is_epithet, chunk[1:]))


def _clauses(said: list[str]) -> list[list[str]]:
    clauses: list[list[str]] = [[]]
    for token in said:
        if not is_word(token) or token in words("and"):
            clauses.append([])
        else:
            clauses[-1].append(token)
    return [clause for clause in clauses if clause]


def _plain(said: list[str], *, shares: bool = False) -> list[str]:
    idle = words("padding", "list_filler", "army", "host", "slip", "second_thought", "afterthought")
    kept = [word for word in without_courtesy(said) if word in _EACH or word not in idle]
    return numbers.in_digits([_as_quantity(word, shares=shares) for word in kept])


def _as_quantity(word: str, *, shares: bool) -> str:
    if word in words("whole", "flock"):
        return "all" if word in words("whole") else "some"
    return next((token for token, group in SHARES.items() if shares and word in words(group)), word)


def _counts_or_names(word: str, lexicon: Lexicon[str]) -> bool:
    return is_quantity(numbers.in_digits([word])[0]) or bool(lexicon.exactly([word]))


def _without_remark(clause: list[str], lexicon: Lexicon[str], *, leads: bool) -> tuple[list[str], list[str]]:
    """A remark runs to the clause's end or, where it `leads` the whole list, to the first creature."""
    start = next((place for place in range(len(clause)) if _opens_remark(clause[place:], lexicon)), None)
    if start is None:
        return clause, []
    before, remark = clause[:start], clause[start:]
    first = next((place for place, word in enumerate(remark) if _counts_or_names(word, lexicon)), None)
    if first is None or _is_measure(remark[first:]):
        return before, remark
    if remark[first] in words("all") and _plain(before) and not remark[first + 1 :]:
        return [*before, remark[first]], []  # "крыс на все"
    if not leads or _plain(before):
        return before, remark
    # An adjective may be a part of the name, as in "для охраны огненного гоблина".
    while first > 1 and lexicon.exactly(remark[first : first + 1]) and asides.is_adjective(remark[first - 1]):
        first -= 1
    rest, later = _without_remark(remark[first:], lexicon, leads=False)
    return [*before, *rest], [*(remark[:first] if _plain(remark[1:first]) else []), *later]


def _opens_remark(said: list[str], lexicon: Lexicon[str]) -> bool:
    word = said[0]
    if word in _EACH and _is_measure(said[1:]):
        return True
    if word in _EACH or word in words("list_filler"):
        # "по 2 гоблина" and "двух из крыс", but "по приколу" and "из жалости".
        rest = _plain(said[1:]) if word in words("reason") else []
        return bool(rest) and not any(is_quantity(each) or lexicon.take([each])[1] for each in rest)
    return word in words("remark", "reason")


def _is_measure(said: list[str]) -> bool:
    """The number in "за 3 золота" or "в 1 ряд" counts no creatures."""
    unit = said[1:2]
    is_unit = bool(unit and (unit[0] in words("rank") or currencies().exactly(unit)))
    return is_unit and said[0] not in words("all")


def _bears_on_the_list(remark: list[str], lexicon: Lexicon[str]) -> bool:
    said = numbers.in_digits(remark)
    return any(
        lexicon.exactly([word]) or (numbers.is_number(word) and not _is_measure(said[place:]))
        for place, word in enumerate(said)
    )


def _is_talk(said: list[str], clause: list[str], lexicon: Lexicon[str], *, in_remark: bool) -> bool:
    """Whether a clause is an aside, or the rest of a remark such as "для охраны и разведки".

    `said` is the clause without its idle words.
    """
    if all(is_quantity(word) or word in _EACH for word in said):
        return False
    if any(numbers.is_number(word) or lexicon.take([word])[1] for word in said):
        return False
    if all(map(asides.is_epithet, said)) or asides.is_aside(said, clause):
        return True
    return in_remark and not any(map(morphology.may_be_animate, said))


def shared_out(chunks: list[list[str]]) -> list[list[str]]:
    """Gives the number in "по 2 гоблина и зомби" or "гоблинов и зомби по 2" to every name that has none."""
    found = _SHARE.search(" , ".join(" ".join(chunk) for chunk in chunks))
    each = found and (found[1] or found[2])
    chunks = [kept for chunk in chunks if (kept := [word for word in chunk if word not in _EACH])]
    return [chunk if each is None or any(map(is_quantity, chunk)) else [each, *chunk] for chunk in chunks]
