"""Gathers a text's lines into stat blocks, one for each creature that it names."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

from bot.parsing.lexicon import Lexicon
from bot.parsing.morphology import doer, is_known
from bot.parsing.stat_blocks.pieces import NUMBERS, Piece, any_of, pieces_of
from bot.parsing.stat_blocks.portraits import read_lines
from bot.parsing.text import tokens, words, words_in
from content.vocabulary import vocabulary

_LONGEST_NAME = 5
"""In words."""
_LISTS = ("weapon", "traits", "forms", "aliases", "tags")
_NOT_OF_A_NAME = re.compile(r"[^\w\s'’-]|_")
NAME_FORM = re.compile(r"[25] [^\W\d_]{3}[^\d:]*")


@dataclass
class Block:
    """What a text says of one creature, still in its own words."""

    name: str
    fields: dict[str, str] = field(default_factory=dict)
    """The numbers and the single values."""
    lists: dict[str, list[str]] = field(default_factory=dict)
    loose: list[str] = field(default_factory=list)
    """With no label: a trait, a weapon or a line of description."""
    heading: dict[str, str] = field(default_factory=dict)
    """What the headings above it say: its tier, or that it is an enemy."""
    beside_name: str = ""
    elsewhere: str = ""
    """Emoji with no label: the one beside its name, and the first of the others."""

    @property
    def keys(self) -> set[str]:
        return {*self.fields, *self.lists}

    @property
    def is_whole(self) -> bool:
        """It describes the creature anew, and not just a change."""
        return self.keys >= {"hp", "armor"}

    @property
    def portrait(self) -> str:
        """An emoji in a mere change of stats is taken for a smile."""
        return self.fields.get("portrait") or self.beside_name or self.elsewhere * self.is_whole

    def amend(self, later: "Block") -> None:
        self.fields |= later.fields
        self.lists |= later.lists
        self.loose += later.loose
        self.beside_name = later.beside_name or self.beside_name


@cache
def roles() -> Lexicon[str]:
    return Lexicon(vocabulary().phrases["stat_role"])


@cache
def wielding() -> re.Pattern[str]:
    throws, wields = any_of(words("stat_throws")), any_of(words("stat_wields"))
    return re.compile(rf"(?:(?P<throws>{throws})|{wields})\s+", re.IGNORECASE)


def read_blocks(text: str, is_trait: Callable[[str], bool] = lambda _: False, about: str = "") -> list[Block]:
    """Cuts a text into stat blocks, one for each creature.

    `is_trait` knows the names of traits and weapons. `about` names the creature that was asked about.
    """
    said = read_lines(text)
    blocks, heading = [Block(about)], dict[str, str]()
    for at, (line, after_gap, beside_name, elsewhere) in enumerate(said):
        last = blocks[-1]
        below = [each.pieces for each in said[at + 1 : at + 4]]
        has_room = after_gap or at == 0 or len(last.keys) > 1
        if (news := _heading(line, last, below, after_gap)) is not None and has_room:
            heading = heading | news
            continue
        name, rest = _head(line, leads=not (at or about))
        is_apart = after_gap or not (last.name or last.keys)
        if name and _opens(line, rest, last, below, is_apart=is_apart, is_a_trait=is_trait(name)):
            blocks.append(Block(name, heading=heading, beside_name=beside_name))
            line = rest
        elif line[0].label == "name":
            blocks.append(Block(_name(line[0].text), heading=heading, beside_name=beside_name))
            line = line[1:]
        blocks[-1].elsewhere = blocks[-1].elsewhere or elsewhere
        _fill(blocks[-1], line, is_trait)
    return blocks if blocks[0].keys or blocks[0].loose else blocks[1:]


def _name(text: str) -> str:
    return " ".join(_NOT_OF_A_NAME.sub(" ", text).split()).strip(" -").lower()


def _is_a_sentence(text: str) -> bool:
    said = words_in(text)
    return len(said) > 1 and any(doer(word) and is_known(word) for word in said)


def _keys(line: list[Piece]) -> set[str]:
    return {key for piece in line for key in piece.keys}


def _heading(
    line: list[Piece], last: Block, below: list[list[Piece]], after_gap: bool
) -> dict[str, str] | None:
    """What a line such as "Враги" or "2 уровень" says of the blocks below it."""
    first, is_over_a_name = line[0], bool(below) and bool(_head(below[0])[0] or below[0][0].label == "name")
    if not line[1:] and set(first.stats) == {"tier"} and is_over_a_name:
        is_lasts = last.name and not (after_gap and ("tier" in last.heading or last.keys))
        return None if is_lasts else dict(first.stats)
    said = words_in(" ".join(piece.text for piece in line))
    if _keys(line) or not said or any(_head([piece])[1] for piece in line):
        return None
    is_titled = bool(words("stat_titles") & set(said)) and not (last.name and not last.keys)
    sides = {role for word in said for role in roles().as_written([word]) if role in ("minion", "enemy")}
    if is_titled and len(said) <= _LONGEST_NAME + 1 and (not last.name or len(said) <= 2):
        return {"role": sides.pop()} if sides == {"enemy"} else {}
    is_side = len(sides) == 1 and len(said) <= 2 and roles().as_written(said[-1:])
    return {"role": sides.pop()} if is_side and is_over_a_name else None


def _head(line: list[Piece], *, leads: bool = False) -> tuple[str, list[Piece]]:
    """The name that the line may open with, and the pieces after it. A line that `leads` is no trait."""
    first = line[0]
    if first.keys or first.tastes:
        return "", []
    gaps = list(re.finditer(r"\s*:\s*|\s+[-–—]\s+|\s+|$", first.text))[: _LONGEST_NAME + 1]
    for gap in gaps:
        name, tail = _name(first.text[: gap.start()]), first.text[gap.end() :]
        rest, *more = pieces_of(tail, opens=True)
        is_set_off = bool(gap[0].strip())
        has_stats = rest.stats or (rest.label and (is_set_off or rest.label not in NUMBERS))
        if not tail or has_stats or (is_set_off and (rest.tastes or NAME_FORM.fullmatch(tail))):
            is_a_name = name[:1].isalpha() and not wielding().match(first.text) and not _is_a_sentence(name)
            return (name, [rest] * bool(tail) + more + line[1:]) if is_a_name else ("", [])
        if is_set_off:
            # "Гоблин — мелкий и злой, 4 хита, броня 11"
            return (name, [rest, *line[1:]]) if len(_keys(line)) > 1 or (leads and name) else ("", [])
    return "", []


def _opens(
    line: list[Piece],
    rest: list[Piece],
    last: Block,
    below: list[list[Piece]],
    *,
    is_apart: bool,
    is_a_trait: bool,
) -> bool:
    """Whether a line that may open with a name does begin a block, and is no trait of the `last` one."""
    is_first = not (last.name or last.keys)
    if own := _keys(rest):
        is_weighty = len(own) > 1 or "tier" in own
        return (
            is_first
            or (is_apart and (is_weighty or not is_a_trait))
            or (is_weighty and bool(own & last.keys))
        )
    if rest:
        return is_first or (is_apart and NAME_FORM.fullmatch(rest[0].text) is not None)
    for place, under in enumerate(below):
        if _head(under)[0] and (_keys(_head(under)[1]) or not is_apart):
            break
        if keys := _keys(under):
            repeats = bool(keys & last.keys) and "name" not in keys
            return is_first or (repeats and (not place or not is_a_trait)) or (is_apart and not is_a_trait)
    return is_first or (is_apart and not is_a_trait)


def _fill(block: Block, line: list[Piece], is_trait: Callable[[str], bool]) -> None:
    """A piece with no label goes on with the list, or the trait's description, that came before it."""
    into, described = block.loose, False
    for at, piece in enumerate(line):
        neighbours = [*line[max(0, at - 1) : at], *line[at + 1 : at + 2]]
        # Fear is a trait as well as a motivation.
        is_word = piece.text.isalpha() and not any(each.tastes for each in neighbours)
        if piece.stats or (piece.tastes and not is_word and not (described and not piece.opens)):
            block.fields |= piece.stats
            if piece.tastes:
                block.lists.setdefault("prefers", []).extend(piece.tastes)
            into, described = block.loose, False
        elif piece.label in _LISTS:
            into = block.lists.setdefault(piece.label, [])
            into += filter(None, [piece.text])
            described = piece.label == "traits" and _describes(piece.text)
        elif piece.label == "prefers":
            into, described = block.lists.setdefault("prefers", []), False
            into += filter(None, [piece.text])
        elif piece.label:
            if piece.text.strip(" -–—") and not (piece.label in NUMBERS and piece.label in block.fields):
                block.fields[piece.label] = piece.text
            into, described = block.loose, False
        elif described and not (is_trait(piece.text.partition("(")[0]) or _begins_anew(piece)):
            into[-1] += (". " if piece.opens else ", ") + piece.text
        else:
            if piece.opens and into is not block.lists.get("traits"):
                into = block.loose
            is_form = NAME_FORM.fullmatch(piece.text) and _is_a_form(piece.text, block.name)
            (block.lists.setdefault("forms", []) if is_form else into).append(piece.text)
            is_prose = (
                into is block.loose and len(piece.text.split()) > 2 and not wielding().match(piece.text)
            )
            described = not is_form and (_describes(piece.text) or is_prose)


def _describes(text: str) -> bool:
    return bool(re.search(r":|\s[-–—]\s", re.sub(r"\(.*?\)", "", text)))


def _begins_anew(piece: Piece) -> bool:
    is_titled = piece.text[0].isupper() or piece.opens
    is_short = len(piece.text.split()) <= 2 and is_titled
    return is_short or (is_titled and (_describes(piece.text) or wielding().match(piece.text) is not None))


def _is_a_form(text: str, name: str) -> bool:
    return bool(name) and tokens(text)[1][:2] == "".join(tokens(name))[:2]
