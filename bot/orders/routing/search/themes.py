"""Ranking the orders open to a person by the theme words of a line, from `content/words/themes.yaml`."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from bot.orders.catalogue import BY_NAME, OF_CRAWL, verbs
from bot.orders.order import Impact, Order
from bot.orders.routing.search.line import Line, Word, fits
from bot.orders.routing.situation import Situation
from bot.parsing.text import fold, gist
from content.vocabulary import vocabulary
from engine.campaign.command import Role

_IN_ONE_CLAUSE = 0.3
_OPENS_THE_LINE = 0.4
_FURTHER_WORD = 0.25
_AT_HAND = 1.0
"""For the crawl's orders while on one, and for an action while a battle waits for it."""
_ON_A_CRAWL = ("party", "gathering", "underground")
_ASKED = 0.5
"""For a look in a question, and against anything else there."""


@dataclass(frozen=True)
class Part:
    """One word of a sign: any of some spellings, or of some kinds."""

    spellings: frozenset[str]
    kinds: tuple[str, ...]

    def among(self, words: list[Word]) -> list[Word]:
        return [word for word in words if word.has(*self.kinds) or fits(word.said, self.spellings)]


@dataclass(frozen=True)
class Theme:
    """One thing that a line may be about: its order, its signs, and the frames of its arguments."""

    order: Order
    signs: tuple[tuple[Part, ...], ...]
    frames: tuple[str, ...]
    spares: tuple[str, ...]
    when: str
    no_move: bool
    unless: Part
    then: str

    @property
    def is_sentence(self) -> bool:
        """Whether its arguments are a sentence, of which any word may turn the sense."""
        return "{whole}" in self.frames

    @property
    def quotes(self) -> bool:
        """Whether its order keeps a person's own words, which may be about anything."""
        return any("{comment" in frame for frame in self.frames)


@dataclass(frozen=True)
class Lead:
    """A theme whose signs a line has."""

    theme: Theme
    score: float
    sign: list[Word]
    """The words of its best sign."""
    cues: frozenset[Word]
    """Every word that says which order it is, and so is none of its arguments."""


def _part(text: str) -> Part:
    choices = list(filter(None, text.split("|")))
    kinds = tuple(each.strip("<>") for each in choices if each[0] == "<")
    return Part(frozenset(fold(each) for each in choices if each[0] != "<"), kinds)


@cache
def themes() -> list[Theme]:
    found = []
    for key, entry in vocabulary().themes.items():
        name = key.split()[0]
        order = OF_CRAWL[name] if entry.when in _ON_A_CRAWL else BY_NAME[name]
        signs = tuple(tuple(map(_part, sign.split())) for sign in entry.signs)
        unless = _part(entry.unless)
        found.append(
            Theme(order, signs, entry.frames, entry.spares, entry.when, entry.no_move, unless, entry.then)
        )
    return found


def _circumstances(situation: Situation) -> set[str]:
    ctx, campaign, crawl = situation.ctx, situation.ctx.campaign, situation.crawl
    gathers = bool(crawl and crawl.tavern.crawl and crawl.crawl.phase == "gathering")
    facts = {
        "": True,
        "party": situation.in_party,
        "gathering": situation.in_party and gathers,
        "underground": situation.in_party and not gathers,
        "outside": not situation.in_party,
        "called": gathers and not situation.in_party,
        "battle": bool(campaign.battle and set(ctx.seats) & set(campaign.battle.awaited)),
        "calm": not campaign.battle,
        "seatless": not ctx.seats,
        "setup": campaign.state == "setup",
        "prisoners": bool(campaign.prisoners),
        "pending": bool(campaign.projects.pending()),
    }
    return {name for name, holds in facts.items() if holds}


def is_open(order: Order, situation: Situation) -> bool:
    ctx = situation.ctx
    if order.needs_campaign and not (situation.has_campaign and ctx.campaign.master):
        return False
    return {Role.MASTER: ctx.is_master, Role.LORD: bool(ctx.seats)}.get(order.role, True)


def leads(line: Line, situation: Situation) -> list[Lead]:
    """The likeliest first."""
    now = _circumstances(situation)
    at_hand = (it for it in themes() if it.when in now and is_open(it.order, situation))
    found = sorted(filter(None, (_lead(theme, line) for theme in at_hand)), key=lambda lead: -lead.score)
    # In "перепиши заявку: посох бьёт на 1к6" nothing is to be struck or rolled.
    quote = set(line.after_colon)
    opening = [lead for lead in found if quote.isdisjoint(lead.sign)]
    return opening if opening and opening[0].theme.quotes and opening[0].sign[1:] else found


def _lead(theme: Theme, line: Line) -> Lead | None:
    found = [it for sign in theme.signs for it in _matches(sign, line)]
    if not found or theme.unless.among(line.around(word for match in found for _, word in match)):
        return None
    opening = next((word for word in line.words if gist(word.text)), None)

    def weight(match: list[tuple[Part, Word]]) -> float:
        said = [word for _, word in match]
        together = said[1:] and len({word.clause for word in said}) == 1
        return len(said) + _IN_ONE_CLAUSE * bool(together) + _OPENS_THE_LINE * (opening in said)

    best = max(found, key=weight)
    sign = [word for _, word in best]
    cues = {word for match in found for part, word in match if _is_cue(part, word)}
    score = weight(best) + _FURTHER_WORD * min(len(cues - set(sign)), 2)
    cues |= {word for word in sign if word.has("not")}
    cues |= {word for word in line.words if theme.order.name in verbs().as_written([word.said])}
    if theme.when in (*_ON_A_CRAWL, "called") or (theme.when == "battle" and cues):
        score += _AT_HAND
    if any(word.asks for word in sign) or (opening and opening.has("ask") and opening in line.around(sign)):
        score += _ASKED if theme.order.impact is Impact.LOOKS else -_ASKED
    return Lead(theme, score, sign, frozenset(cues))


def _is_cue(part: Part, word: Word) -> bool:
    """As a verb is, and the creature that it is about is not."""
    return fits(word.said, part.spellings) or any(kind.isupper() and word.has(kind) for kind in part.kinds)


def _matches(sign: tuple[Part, ...], line: Line) -> Iterator[list[tuple[Part, Word]]]:
    """Each word that fits the first part, with the nearest words that fit the others."""
    for first in sign[0].among(line.words):
        match = [(sign[0], first)]
        for part in sign[1:]:
            free = [word for word in part.among(line.words) if all(word is not it for _, it in match)]
            # A negation or a question word reaches no further than its clause.
            free = [
                it
                for it in free
                if it.clause == first.clause or not (first.has("not") or it.has("not", "ask"))
            ]
            if not free:
                return
            nearest = min(free, key=lambda it: (it.clause != first.clause, abs(it.start - first.start)))
            match.append((part, nearest))
        yield match
