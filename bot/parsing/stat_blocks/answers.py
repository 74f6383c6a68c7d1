"""A draft's text: the stat blocks as they were sent, and under them each of the master's answers.

Buttons carry the whole of it, so nothing is kept between the reading and the tap.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.parsing.stat_blocks.blocks import NAME_FORM, Block, read_blocks
from bot.parsing.stat_blocks.pieces import NUMBERS, any_of
from bot.parsing.stat_blocks.tables import table_in
from bot.parsing.text import fold, is_yes
from content.vocabulary import vocabulary

LONGEST_TEXT = 20_000
"""In characters, with the answers."""

_ANSWER = re.compile(r"\n⤷ ?(\w*): ?(.*)\n?")
"""Opens an answer, with the field and the creature that were asked about. `bot.views` writes it."""
_GLANCE = 1200
"""How much of a text is enough to tell stat blocks, in characters."""


@dataclass
class Said:
    """The blocks of a draft's text, with the answers applied."""

    blocks: dict[str, Block] = field(default_factory=dict)
    """By folded name. What names no creature is under the empty one."""
    twice: set[str] = field(default_factory=set)
    skipped: list[str] = field(default_factory=list)
    """A table's columns."""
    rules: dict[str, str] = field(default_factory=dict)
    """The guesses that the master has accepted, in the keyword form, by trait."""
    title: str = ""
    """A name at the very top, with no stats under it."""
    is_accepted: bool = False
    """The last answer is a yes."""


def _own_trait(text: str) -> str | None:
    """The rest of a text such as "свойство Вонь: …", which may run over several lines."""
    label = any_of(vocabulary().phrases["stat_labels"]["traits"])
    found = re.fullmatch(rf"\s*{label} +([^\W_][^:\n]*:.*)", text, re.IGNORECASE | re.DOTALL)
    return found[1].strip() if found else None


def has_stats(text: str, least: int = 0) -> bool:
    """Whether it gives a field of some creature, and at `least` so many numbers."""
    table = table_in(head := text[:_GLANCE])
    blocks = read_blocks(table.text if table else head)
    given = (each for each in blocks if each.keys or (each.name and ":" in "".join(each.loose)))
    return any(len(each.keys & {*NUMBERS}) >= least for each in given)


def is_an_answer(text: str) -> bool:
    """Whether words under a draft are plainly about it: stats, or the form of a name."""
    return has_stats(text) or NAME_FORM.fullmatch(text.partition(",")[0]) is not None


def read_text(text: str, is_trait: Callable[[str], bool]) -> Said:
    source, *answers = _ANSWER.split(text.replace("{\u200b}", "{}"))
    said = Said()
    if table := table_in(source):
        source, said.skipped = table
    trait = _own_trait(source)
    blocks = [Block("", lists={"traits": [trait]})] if trait else read_blocks(source, is_trait)
    if blocks[1:] and blocks[0].name and not (blocks[0].keys or any(map(is_trait, blocks[0].loose))):
        said.title = blocks.pop(0).name
    for block in blocks:
        if block.name and fold(block.name) in said.blocks:
            said.twice.add(fold(block.name))
        _add(said, block)
    for asked, name, answer in zip(answers[::3], answers[1::3], answers[2::3], strict=True):
        said.is_accepted = is_yes(answer)
        if asked == "column":
            said.skipped.append(name)
        elif asked == "rule":
            said.rules[name] = answer
        elif not said.is_accepted:
            _apply(said, asked, name, answer.strip(), is_trait)
    return said


def _add(said: Said, block: Block) -> None:
    if (known := said.blocks.setdefault(fold(block.name), block)) is not block:
        known.amend(block)


def _apply(said: Said, asked: str, name: str, answer: str, is_trait: Callable[[str], bool]) -> None:
    blocks = read_blocks(answer, is_trait, about=name)
    if asked == "name" and not any(each.keys for each in blocks) and fold(name) in said.blocks:
        block = said.blocks.pop(fold(name))
        named = next(iter(read_blocks(f"name: {answer}")), Block(""))
        block.name, block.beside_name = named.name, named.beside_name or block.beside_name
        blocks = [block]
    elif asked and not any(each.keys for each in blocks):
        blocks = read_blocks(f"{asked}: {' '.join(answer.split())}", is_trait, about=name)
    for block in blocks:
        if "weapon" in block.lists and (old := said.blocks.get(fold(block.name))):
            old.fields = {key: value for key, value in old.fields.items() if key not in ("reach", "damage")}
        _add(said, block)
