"""Parser for a plain forge step told in a sentence: "Грог закаляет копья в крови дракона: +1 к урону".

The weapon and the numbers are read, and the rest is kept as story. So this gives up at any word that might
be a rule, and the text then goes to the master as any other idea does.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from bot.parsing import names, numbers
from bot.parsing.projects.wording import Piece, is_qualified, phrase_at, pieces, trimmed, without_lead_in
from bot.parsing.prose.matching.chart import Chart
from bot.parsing.prose.matching.naming import glossary, namesake
from bot.parsing.prose.matching.words import words_of
from bot.parsing.prose.omissions import is_for_some
from bot.parsing.scanner import scan, values
from bot.parsing.text import gist, words
from engine.campaign.projects.crafts.forge import ARMOR, Gains
from engine.data import Same
from engine.rulebook import Rulebook

ANY_WEAPON = "weapons"
"""The text says "оружие", and not which."""

_LONGEST = 120
"""In words and marks."""
_STOPS = ".!?…;\n"
_RULE_PHRASES = ("restriction", "affliction", "number", "deed", "proviso", "when", "stat", "trait")


@dataclass(frozen=True)
class ForgeStep:
    """What is to be forged, and the story told around it."""

    what: str
    """A weapon, `ARMOR` or `ANY_WEAPON`."""
    gains: Gains | None
    """None if the text does not say what is to be improved."""
    title: str = ""
    """The story that leads up to the numbers."""
    has_story: bool = False
    """There is more of it than the title."""


class _Word(NamedTuple):
    kind: str
    value: str
    piece: Piece


def read_forge_step(text: str, rules: Rulebook) -> ForgeStep | None:
    said = pieces(text)
    if len(said) > _LONGEST or any(map(_is_more_than_a_step, said)):
        return None
    labelled = list(_labelled(said, rules))
    kinds = [word.kind for word in labelled]
    anchors = (kinds.index(kind) for kind in ("signed", "number", "stat", "weapon", ARMOR) if kind in kinds)
    if (anchor := next(anchors, None)) is None:
        return None
    start = max((at + 1 for at in range(anchor) if kinds[at] == "stop"), default=0)
    end = next(
        (at for at in range(anchor, len(kinds)) if kinds[at] in ("stop", "reason", "other")), len(kinds)
    )
    before, own, after = labelled[:start], labelled[start:end], labelled[end:]
    if not (what := _forged(own) or (None if _gear(own) else _forged(before))):
        return None
    lead = labelled[start:anchor]
    has_numbers = kinds[anchor] in ("signed", "number")
    if not (_leads_in(lead, has_numbers) and _trails(after)) or _may_be_rule([*before, *lead, *after], rules):
        return None
    amounts = [word.value for word in own if word.kind in ("signed", "number")]
    stats = list(dict.fromkeys(word.value for word in own if word.kind == "stat"))
    if what == ARMOR:
        stats = [*stats, ARMOR]
    if not stats or (what == ARMOR and not amounts):
        return ForgeStep(what, None) if len(amounts) < 2 else None
    if not (gains := _gains(stats, amounts or ["1"], what)):
        return None
    has_story = any(word.kind == "other" for word in (*before, *after))
    return ForgeStep(what, gains, _title(text, lead), has_story)


def tells_of_forging(text: str, rules: Rulebook) -> bool:
    """Whether a line with no order's verb is a step that opens with a verb such as "точу"."""
    opening = "".join(gist(text)[:1])
    if "?" in text or not opening.startswith(tuple(words("forge_verb_roots"))):
        return False
    return read_forge_step(text, rules) is not None


def _is_more_than_a_step(piece: Piece) -> bool:
    return piece.text in words("forge_own") or piece.text.startswith(tuple(words("forge_side_effect_roots")))


def _labelled(said: Sequence[Piece], rules: Rulebook) -> Iterator[_Word]:
    weapons, place = names.lexicon_of(names.arms(rules)), 0
    while place < len(said):
        piece, length = said[place], 1
        word, following = piece.text, [it.text for it in said[place + 1 : place + 2]]
        pair = numbers.in_digits([word, *following])
        kind, value = "other", word
        if piece.is_break:
            kind = "stop" if word in _STOPS else "break"
        elif taken := phrase_at(said, place, "project_reasons", "forge_purposes"):
            kind, length = "reason", taken
        elif following and said[place + 1].is_number and word in words("forge_signs"):
            kind, value, length = "signed", pair[-1], 2
        elif piece.is_number:
            # "Урон 3" may be all that it deals, and not a gain.
            is_gain = word[0] in "+-" or (place and said[place - 1].text in words("forge_by"))
            value = numbers.in_digits([word])[0]
            kind = "signed" if is_gain else "number" if value == "1" else "other"
        elif word in words("any_weapon"):
            kind, value = "weapon", ANY_WEAPON
        elif word in words("armor"):
            kind = ARMOR
        elif stat := next((each for each in ("hit", "damage") if word in words(f"forge_{each}")), None):
            kind, value = "stat", stat
        elif word in words("forge_filler", "courtesy", "intent", "padding", "and"):
            kind = "filler"
        elif following and len(found := weapons.exactly([word, *following])) == 1:
            kind, value, length = "weapon", found[0], 2
        elif len(found := weapons.exactly([word])) == 1:
            kind, value = "weapon", found[0]
        elif word.startswith(tuple(words("forge_verb_roots"))):
            kind = "verb"
        yield _Word(kind, value, piece._replace(end=said[place + length - 1].end))
        place += length


def _gear(said: Sequence[_Word]) -> list[_Word]:
    return [word for word in said if word.kind in ("weapon", ARMOR)]


def _forged(said: Sequence[_Word]) -> str | None:
    """The one thing that is worked on. In "правит молотом топоры" the hammer is a tool."""
    gear = _gear(said)
    worked = [word for word in gear if not word.piece.text.endswith(tuple(words("instrumental_endings")))]
    found = {ARMOR if word.kind == ARMOR else word.value for word in worked or gear}
    found = found - {ANY_WEAPON} or found
    return found.pop() if len(found) == 1 else None


def _leads_in(lead: Sequence[_Word], has_numbers: bool) -> bool:
    """Whether the unknown words before the numbers tell of the work, and not of when the bonus holds."""
    kinds, texts = [word.kind for word in lead], [word.piece.text for word in lead]
    if "other" not in kinds:
        return True
    if any(text.startswith(tuple(words("forge_enemy_roots"))) for text in texts) and "reason" not in kinds:
        return False
    aimed = zip(texts, kinds[1:], strict=False)
    if words("negation") & set(texts) or any(
        it in words("forge_aims") and kind == "other" for it, kind in aimed
    ):
        return False
    if not has_numbers:
        return "verb" in kinds and "other" not in kinds[kinds.index("verb") :]
    # "В полнолуние" only ends like an adjective.
    is_described = all(
        texts[at].endswith(tuple(words("adjective_endings"))) and not (at and len(texts[at - 1]) < 3)
        for at, kind in enumerate(kinds)
        if kind == "other"
    )
    return is_described or bool({"verb", "break"} & set(kinds) or words("forge_materials") & set(texts))


def _trails(after: Sequence[_Word]) -> bool:
    """Whether what follows is a reason, or a new sentence that says no more about the weapon."""
    if not after:
        return True
    texts = {word.piece.text for word in after}
    is_set_off = after[0].kind == "reason" or (
        after[0].kind == "stop" and not texts & words("forge_afterthoughts")
    )
    is_more = any(word.kind in (ARMOR, "stat") for word in after) or _forged(after) in {
        word.value for word in after if not word.piece.text.endswith(tuple(words("instrumental_endings")))
    }
    return is_set_off and not (is_more or is_qualified([word.piece for word in after]))


def _may_be_rule(story: Sequence[_Word], rules: Rulebook) -> bool:
    kept = [word for word in story if word.kind not in ("weapon", ARMOR, "stat", "verb")]
    texts = [word.piece.text for word in kept]
    if not any(word.kind in ("other", "number") for word in kept):
        return False
    if any(map(_chart(texts, rules).has, _RULE_PHRASES)) or words("project_provisos") & set(texts):
        return True
    # Whom it is for matters. Whose bones it is made of, or who is to be glad of it, does not.
    told = [
        word
        for at, word in enumerate(takewhile(lambda word: word.kind != "reason", kept))
        if not words("forge_materials") & set(texts[max(0, at - 2) : at])
    ]
    whom = [word.piece.text for word in told if word.kind == "other"]
    if _chart(whom, rules).has("of_a_species") or is_for_some(_chart([it.piece.text for it in told], rules)):
        return True
    marks = scan(" ".join(whom), ["kinds"], {})
    return bool(values(marks, "kind")) or any(names.creatures(rules).exactly([word]) for word in whom)


def _chart(said: Sequence[str], rules: Rulebook) -> Chart:
    return Chart(words_of(" ".join(said)), glossary(Same(rules)), namesake(""))


def _gains(stats: Sequence[str], amounts: Sequence[str], what: str) -> Gains | None:
    """The numbers and the stats pair off in their order, whichever comes first."""
    if len(stats) != len(amounts) or (what == ARMOR and stats[1:]):
        return None
    if not all(amount.lstrip("+-").isdecimal() and len(amount) < 3 and int(amount) for amount in amounts):
        return None
    gains = Gains(**dict(zip(stats, map(int, amounts), strict=True)))
    return gains if sum(gains) > 0 else None


def _title(text: str, lead: Sequence[_Word]) -> str:
    """Up to its last word of story, or up to the colon after a name."""
    colon = next((at for at, word in enumerate(lead) if word.piece.text == ":"), len(lead))
    told = [word for word in lead[:colon] if word.kind in ("other", "weapon", ARMOR, "verb")]
    if not any(word.kind == "other" for word in told):
        return ""
    return without_lead_in(trimmed(text[lead[0].piece.start : told[-1].piece.end]))
