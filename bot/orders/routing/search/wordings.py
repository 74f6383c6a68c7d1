"""The arguments that a line may hold for an order: a theme's frames, filled from the line."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile, islice, product
from typing import NamedTuple

from bot.orders.arguments import people
from bot.orders.order import Impact
from bot.orders.routing.search.line import Line, Word
from bot.orders.routing.search.themes import Lead
from bot.orders.routing.situation import Situation
from bot.parsing.morphology import part_of_speech
from bot.parsing.text import gist, words

WEIGHTY = ("number", "ordinal", "dice", "not", "share", "creature", "currency", "weapon", "item", "way", "xp")
"""The kinds of word that an order may not lose from its own clause."""

_COUNTED = ("creature", "currency", "xp", "item")
_TERMS = (*WEIGHTY, "all", "lord", "trait", "stock", "effect", "time", "rank", "stat")
_SLOT = re.compile(r"\{(\w+)(\??)\}")
_BILINGUAL = re.compile(r"\[(.*?)\|(.*?)\]")
_QUOTED = re.compile(r"[«\"“]([^»\"”]+)[»\"”]")
_MOST_FILLINGS = 8
_LONGEST_VERDICT = 3
_SMALL_WORDS = ("PREP", "CONJ", "PRCL", "NPRO", "INTJ")


class Filling(NamedTuple):
    """What stands in a slot, and the words that it accounts for."""

    text: str
    used: Sequence[Word] = ()
    whom: str = ""
    """The person that it guesses at. Each such guess gets a button."""


def wordings(line: Line, lead: Lead, situation: Situation) -> Iterator[Filling]:
    """The likeliest first. None loses a weighty word of a clause that holds the order or counts something."""
    slots, theme = _Slots(line, lead, situation), lead.theme
    counted = set(line.around(line.of("number"))) & set(line.around(line.of(*_COUNTED))) & set(slots.free)
    owed = {
        word for word in (*slots.held, *counted) if word.has(*WEIGHTY) and not word.has(*theme.spares)
    } - lead.cues
    if theme.order.impact is Impact.LOOKS and not theme.order.in_story:
        owed = set()
    for frame in theme.frames:
        frame = _BILINGUAL.sub(r"\1" if situation.ctx.say.language == "ru" else r"\2", frame)
        choices = [slots.fill(name) + [Filling("")] * bool(mark) for name, mark in _SLOT.findall(frame)]
        for fillings in islice(product(*choices), _MOST_FILLINGS):
            used = [word for each in fillings for word in each.used]
            if owed <= set(used):
                text = _SLOT.sub("{}", frame).format(*(each.text for each in fillings))
                whom = "".join(each.whom for each in fillings)
                yield Filling(" ".join(text.split()).strip(" ,:"), used, whom)


@dataclass
class _Slots:
    """Each slot's fillings. A slot with no method here takes the words of the kind that it is named for."""

    line: Line
    lead: Lead
    situation: Situation

    def fill(self, name: str) -> list[Filling]:
        own: Callable[[], Iterator[Filling]] | None = getattr(self, f"_{name}", None)
        found = own() if own else self._listed(name)
        return list({each.text: each for each in found if each.text}.values())

    @cached_property
    def held(self) -> list[Word]:
        """The words of the clauses that hold the order."""
        return self.line.around(self.lead.sign)

    @cached_property
    def free(self) -> list[Word]:
        """The words that may be arguments: no cue, and in no other clause that denies something."""
        denied = set(self.line.around(self.line.of("not"))) - set(self.held)
        return [word for word in self.line.words if word not in denied and word not in self.lead.cues]

    @property
    def scopes(self) -> list[list[Word]]:
        return [self.free, [word for word in self.free if word in self.held]]

    def _as_typed(self, some: Sequence[Word]) -> Filling:
        return Filling(self.line.spelled(some), some)

    def _listed(self, kind: str) -> Iterator[Filling]:
        for scope in self.scopes:
            found = [word for word in scope if word.has(kind)]
            yield Filling(", ".join(dict.fromkeys(filter(None, (it.kinds[kind] for it in found)))), found)

    def _counted(self, *kinds: str) -> Iterator[Filling]:
        """Things with their numbers, as in "2 гоблина, крыса"."""
        for scope in self.scopes:
            things = [word for word in scope if word.has(*kinds)]
            counts = [word for word in scope if word.has("number", "all") and not word.has(*kinds)]
            parts, used, since = [], list(things), -1
            for thing in things:
                if name := next(thing.kinds[kind] for kind in kinds if thing.has(kind)):
                    near = [it for it in counts if it.clause == thing.clause and it not in used]
                    count = [it for it in near if since < it.start < thing.start][-1:]
                    if not count and sum(it.clause == thing.clause for it in things) == 1:
                        count = near[:1] or (counts if len(things) == len(counts) == 1 else [])
                    parts.append(" ".join([*(it.kinds.get("number", it.text) for it in count), name]))
                    used += count
                since = thing.start
            yield Filling(", ".join(parts), used)

    def _creatures(self) -> Iterator[Filling]:
        return self._counted("creature")

    def _minions(self) -> Iterator[Filling]:
        return self._counted("minion")

    def _exchange(self) -> Iterator[Filling]:
        """Two kinds of minion, in the order in which they were named."""
        for text, used, _ in self._minions():
            if text.count(",") == 1 and not self.line.of("share"):
                yield Filling(text.replace(",", " " + self.situation.ctx.say("word-swapped-for")), used)

    def _items(self) -> Iterator[Filling]:
        return self._counted("item")

    def _sums(self) -> Iterator[Filling]:
        return self._counted("currency")

    def _amounts(self) -> Iterator[Filling]:
        return self._counted("currency", "xp")

    def _captives(self) -> Iterator[Filling]:
        yield from self._counted("creature")
        yield from self._counted("captive")

    def _each(self, *kinds: str) -> Iterator[Filling]:
        for word in sorted(self.free, key=lambda it: it not in self.held):
            yield from (Filling(word.kinds[kind], [word]) for kind in kinds if word.has(kind))

    def _number(self) -> Iterator[Filling]:
        return self._each("number", "ordinal")

    def _thing(self) -> Iterator[Filling]:
        return self._each("effect", "trait", "stock", "creature", "weapon", "item")

    def _people(self, among: Sequence[Word]) -> Iterator[Filling]:
        known = self.situation.ctx.campaign.known()
        for word in among:
            named = people.lexicon(known).exactly(word.kinds.get("person", "").lower().split())
            yield Filling(named[0].name if len(named) == 1 else word.kinds.get("person", ""), [word])

    def _person(self) -> Iterator[Filling]:
        return self._people([word for word in self.free if word.has("person")])

    def _newcomer(self) -> Iterator[Filling]:
        seated = {each.name for each in self.situation.ctx.campaign.seated().values()}
        return (each for each in self._person() if each.text not in seated)

    def _lord(self) -> Iterator[Filling]:
        """A character's name, which the bot is never told, may be any Lord's."""
        campaign = self.situation.ctx.campaign
        seated = [each.name for each in campaign.seated().values()]
        if named := [*(it for it in self._person() if it.text in seated), *self._each("seat")]:
            yield from named
        elif any(word.has("stranger") for word in self.free):
            yield from (Filling(name, whom=name) for name in seated)

    def _absentee(self) -> Iterator[Filling]:
        """The Lord who is named, or else each one who is away on a task."""
        campaign, lords = self.situation.ctx.campaign, list(self._lord())
        away = [
            it.name for seat, it in campaign.seated().items() if campaign.outing(campaign.lords[seat].task)
        ]
        named = [each for each in lords if not each.whom]
        yield from named or [Filling(name, whom=name) for name in away] or lords

    def _companion(self) -> Iterator[Filling]:
        crawl = self.situation.crawl
        party = crawl.tavern.party if crawl else []
        others = [hero.player for hero in party if hero.id != self.situation.ctx.reader_id]
        named = [
            Filling(player.name, [word])
            for word in self.free
            for player in people.lexicon(others).exactly([word.said])
        ]
        is_meant = any(word.has("stranger", "seat") for word in self.free)
        yield from named or [Filling(each.name, whom=each.name) for each in others if is_meant]

    def _proposal(self) -> Iterator[Filling]:
        """The one with that number, or else each that waits: of the author named, if any is."""
        ctx, lords = self.situation.ctx, self.situation.ctx.campaign.lords
        plans = [it for it in ctx.campaign.projects.pending() if ctx.is_master or it.seat in ctx.seats]
        known = {str(plan.number) for plan in plans}
        if numbered := [it for it in self._number() if it.text in known and it.used[0] in self.held]:
            yield numbered[0]
            return
        authors = {each.text for each in self._person()}
        theirs = [it for it in plans if (player := lords[it.seat].player) and player.name in authors]
        yield from (Filling(str(plan.number), whom=str(plan.number)) for plan in theirs or plans)

    def _after_colon(self) -> list[Word]:
        colon = re.search(r":(?!\d)|\s[—–]\s", self.line.text)
        first = min(word.start for word in self.lead.sign)
        return [word for word in self.line.words if colon and word.start > colon.start() > first]

    def _trimmed(self, some: Sequence[Word], *, own_words: bool = False) -> list[Word]:
        """Without the cues and the small words that open it."""

        def is_idle(word: Word) -> bool:
            is_small = part_of_speech(word.said) in _SMALL_WORDS[own_words:] or not gist(word.text)
            return word in self.lead.cues or (is_small and not word.has(*WEIGHTY))

        return list(dropwhile(is_idle, some))

    def _text(self) -> Iterator[Filling]:
        """A person's own words, to the end of the line."""
        first = min(word.start for word in self.lead.cues or self.lead.sign)
        tail = self._trimmed([word for word in self.line.words if word.start >= first], own_words=True)
        head = [word for word in self.line.words if word.start < first]
        if self._after_colon() and not any(
            word.has(*_TERMS) for word in tail if word not in self._after_colon()
        ):
            is_named = tail and tail[0] not in self._after_colon() and self.lead.theme.order.name != "mission"
            yield self._as_typed(tail if is_named else self._after_colon())
        if not any(word.has(*WEIGHTY) for word in head):
            yield self._as_typed(tail)
        if not any(word.has("not") for word in self.line.around(self.lead.cues)):
            yield self._as_typed(self._trimmed([it for it in self.line.words if it not in self.lead.cues]))

    def _comment(self) -> Iterator[Filling]:
        """What follows the clauses that hold the order."""
        last = max(word.clause for word in self.lead.sign)
        later = [word for word in self.line.words if word.clause > last]
        if later and later[0].said in words("and"):
            return  # the sentence goes on, and its end alone would say little
        echoes = (self.line.around([cue]) for cue in self.lead.cues)
        verdicts = {word for clause in echoes if not clause[_LONGEST_VERDICT:] for word in clause}
        yield self._as_typed(self._after_colon() or list(dropwhile(verdicts.__contains__, later)))

    def _wish(self) -> Iterator[Filling]:
        """All that follows the first clause."""
        yield self._as_typed([word for word in self.line.words if word.clause])

    def _name(self) -> Iterator[Filling]:
        if quoted := _QUOTED.search(self.line.text):
            yield Filling(
                quoted[1], [it for it in self.line.words if quoted.start() < it.start < quoted.end()]
            )
        capitals = [
            it for it in self.line.words if it.start and it.text[0].isupper() and it not in self.lead.sign
        ]
        for first in capitals[:1]:
            yield self._as_typed([it for it in self.line.around([first]) if it.start >= first.start])
        last = max(word.start for word in self.lead.cues or self.lead.sign)
        yield self._as_typed(self._trimmed([word for word in self.line.words if word.start > last]))

    def _rest(self) -> Iterator[Filling]:
        """The line without its cues: whole, then clause by clause, then only the game's own words."""
        whole = [word for word in self.line.words if word not in self.lead.cues]
        parts = [self._after_colon(), whole, *self.scopes]
        parts = [[it for it in part if it not in self.lead.cues and gist(it.text)] for part in parts]
        yield from (self._as_typed(part) for part in parts)
        yield from self._known()

    def _known(self) -> Iterator[Filling]:
        for scope in self.scopes:
            known = [place for place, word in enumerate(scope) if word.has(*_TERMS)]
            if known:
                start = known[0] - (known[0] > 0 and part_of_speech(scope[known[0] - 1].said) == "PREP")
                span = scope[start : known[-1] + 1]
                yield self._as_typed(span)
                yield self._as_typed([it for it in span if it.has(*_TERMS) or _is_joint(it)])

    def _whole(self) -> Iterator[Filling]:
        """For an order whose cues are its arguments too, as "бить" is: the line, and ever less of it."""
        everything = [word for word in self.line.words if not word.has("HEADING")]
        last = max(word.clause for word in self.line.of(*WEIGHTY) or self.lead.sign)
        first = min(word.clause for word in self.line.of(*WEIGHTY) or self.lead.sign)
        middle = [word for word in everything if first <= word.clause <= last]
        known = [it for it in middle if it.has(*_TERMS) or it in self.lead.cues or _is_joint(it)]
        headings = self.line.of("HEADING")
        for part in (self._after_colon(), everything, middle, known):
            yield Filling(self.line.spelled(part), [*part, *headings])


def _is_joint(word: Word) -> bool:
    return part_of_speech(word.said) == "PREP" or word.said in words("and")
