"""The model-written, model-labelled ideas from which the guesser learns."""

import json
from pathlib import Path
from random import Random
from typing import NamedTuple

from bot.parsing.patterns.naming import name_and_story
from bot.parsing.patterns.simplifying import clues_of
from bot.parsing.prose import read_proposal
from content.language.recipes import read_recipe
from content.rulebook import bundled_rulebook

CORPUS = Path(__file__).with_name("corpus")
UNSEEN = ("unseen", "unseen_compound")


def name_and_words(craft, text):
    return name_and_story(text, read_proposal(text, craft, bundled_rulebook(), "ru").name)


class Idea(NamedTuple):
    source: str
    """`free` if the text came first, `retold` from a free one's rule, or `ordered` for a rare pattern.

    The `pinned` ones are learnt twice. The `UNSEEN` ones are free too, but are never learnt from.
    """
    craft: str
    recipe: str
    text: str
    lacks: str = ""
    """What the idea means that no recipe can say."""

    @property
    def parts(self):
        return read_recipe(self.recipe.split()).parts

    @property
    def is_whole(self):
        return not self.lacks

    def clues(self):
        return clues_of(bundled_rulebook(), *name_and_words(self.craft, self.text), self.craft)


def ideas(*sources):
    """Each file is a craft's, and each line of it is a recipe, a text and perhaps what the recipe lacks."""
    for source in sources or ("free", "retold", "ordered", "pinned", "pinned"):
        for file in sorted((CORPUS / source).glob("*.jsonl")):
            lines = file.read_text(encoding="utf-8").split("\n")[:-1]
            yield from (Idea(source, file.stem, *json.loads(it)) for it in lines)


def extended():
    """Ideas with a line added: a rider, which must be quoted as left out, or an aside, which must not."""
    chance, whole = Random(1), [it for it in ideas("free") if it.is_whole and it.recipe]
    for name in ("riders", "asides"):
        for line in (CORPUS / f"{name}.txt").read_text(encoding="utf-8").splitlines():
            for idea in chance.sample([it for it in whole if it.text.isascii() == line.isascii()], 3):
                text = f"{idea.text.rstrip('.')}{'. ' if line[0].isupper() else ', '}{line}"
                yield idea._replace(source="extended", text=text, lacks=line if name == "riders" else "")
