"""The arguments that a line may hold for an order: a theme's frames, filled from the line."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, product

from bot.orders.order import Impact
from bot.orders.routing.search.line import Line, Word
from bot.orders.routing.search.slots import WEIGHTY, Filling, Slots, is_joint
from bot.orders.routing.search.themes import Lead
from bot.orders.routing.situation import Situation
from bot.parsing.text import gist

_COUNTED = ("creature", "currency", "xp", "item")
_NAMES = ("lord", "trait", "stock", "effect", "breed")
_TELLING = (*WEIGHTY, *_NAMES, "time", "rank", "stat", "side", "DROP", "TAKE")
_SLOT = re.compile(r"\{(\w+)(\??)\}")
_BILINGUAL = re.compile(r"\[(.*?)\|(.*?)\]")
_MOST_FILLINGS = 8


def wordings(line: Line, lead: Lead, situation: Situation) -> Iterator[Filling]:
    """The likeliest first. None loses a weighty word of a clause that holds the order or counts something."""
    slots, theme = Slots(line, lead, situation), lead.theme
    counted = set(line.around(line.of("number"))) & set(line.around(line.of(*_COUNTED))) & set(slots.free)
    owed = {
        word for word in (*slots.held, *counted) if word.has(*WEIGHTY) and not word.has(*theme.spares)
    } - lead.cues
    if theme.order.impact is Impact.LOOKS and not theme.order.in_story:
        owed = set()
    for frame in theme.frames:
        frame = in_own_language(frame, situation)
        choices = [slots.fill(name) + [Filling("")] * bool(mark) for name, mark in _SLOT.findall(frame)]
        for fillings in islice(product(*choices), _MOST_FILLINGS):
            used = [word for each in fillings for word in each.used]
            if owed <= set(used):
                text = _SLOT.sub("{}", frame).format(*(each.text for each in fillings))
                whom = "".join(each.whom for each in fillings)
                yield Filling(" ".join(text.split()).strip(" ,:"), used, whom)


def in_own_language(frame: str, situation: Situation) -> str:
    return _BILINGUAL.sub(r"\1" if situation.ctx.say.language == "ru" else r"\2", frame)


def unused_terms(line: Line, lead: Lead, used: Sequence[Word]) -> list[Word]:
    """The game's words that a wording makes nothing of."""
    read = {*used, *lead.cues, *lead.sign, *line.of(*lead.theme.spares)}
    return [word for word in line.of(*_TELLING) if word not in read]


def left_out(line: Line, lead: Lead, used: Sequence[Word]) -> str:
    """Each clause that a wording takes nothing from, and the game's words that it drops from the others."""
    touched = set(line.around([*used, *lead.cues, *lead.sign]))
    terms, quotes = unused_terms(line, lead, used), []
    if lead.theme.is_sentence:
        read = {*used, *lead.cues, *lead.sign}
        terms += [word for word in line.words if word not in read and gist(word.text) and not is_joint(word)]
    for _, run in groupby(line.words, lambda word: word.clause):
        clause = list(run)
        if clause[0] in touched:
            places = [
                place for place, word in enumerate(clause) if word in terms and not word.has("stranger")
            ]
            clause = clause[places[0] : places[-1] + 1] if places else []
        quotes.append(line.spelled(clause))
    return ", ".join(filter(gist, quotes))
