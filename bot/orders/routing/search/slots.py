"""What may stand in each slot of a theme's frames."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile, pairwise
from typing import NamedTuple

from bot.orders.arguments import people
from bot.orders.routing.search.line import Line, Word
from bot.orders.routing.search.themes import Lead
from bot.orders.routing.situation import Situation
from bot.parsing.morphology import may_be_animate, part_of_speech
from bot.parsing.text import gist, words

WEIGHTY = ("number", "ordinal", "dice", "not", "share", "creature", "currency", "weapon", "item", "way", "xp")
"""The kinds of word that an order may not lose from its own clause."""

_TERMS = (*WEIGHTY, "all", "lord", "trait", "stock", "effect", "time", "rank", "stat")
_QUOTED = re.compile(r"[«\"“]([^»\"”]+)[»\"”]")
_LONGEST_VERDICT = 3
_TURNING = ("VERB", "INFN", "ADVB")
_SMALL_WORDS = ("PREP", "CONJ", "PRCL", "NPRO", "INTJ")


class Filling(NamedTuple):
    """What stands in a slot, and the words that it accounts for."""

    text: str
    used: Sequence[Word] = ()
    whom: str = ""
    """The person that it guesses at. Each such guess gets a button."""


@dataclass
class Slots:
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

    def _counted(self, *kinds: str, but: str = "") -> Iterator[Filling]:
        """Things with their numbers, as in "2 гоблина, крыса"."""
        for scope in self.scopes:
            things = [word for word in scope if word.has(*kinds) and not word.has(but)]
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

    def _length(self) -> Iterator[Filling]:
        """Each unit of time with the number before it, and no other number."""
        pairs = [it for it in pairwise(self.line.words) if it[0].has("number") and it[1].has("time")]
        yield self._as_typed([word for pair in pairs for word in pair])

    def _modifier(self) -> Iterator[Filling]:
        """Whose figure changes, and by how much."""
        kinds = ("side", "all", "lord", "creature", "breed", "sign", "number", "stat")
        for scope in self.scopes:
            found = [word for word in scope if word.has(*kinds) and not word.has("stranger")]
            is_aimed = any(a.said in words("adjust_aims") and b in found for a, b in pairwise(scope))
            whom = [word for word in found if word.has("side", "lord", "creature", "breed")]
            said = [word for word in found if not (whom and word.has("all"))]
            others = (it.said for it in self.line.around(self.line.of("stat")) if it not in found)
            if not (is_aimed or any(part_of_speech(it) == "NOUN" and may_be_animate(it) for it in others)):
                to = self.situation.ctx.say("word-bonus-to") + " "
                text = (to * it.has("stat") + it.kinds.get("side", it.text) for it in said)
                yield Filling(" ".join(text), found)

    def _picks(self) -> Iterator[Filling]:
        """Traits, and the figures that are taken in the place of one."""
        figures = self._counted("stat", but="trait")
        for traits, stats in zip(self._listed("trait"), figures, strict=False):
            if stats.text and not self.line.of("share"):
                places = self.line.of("ordinal")
                yield Filling(f"{traits.text}, {stats.text}", [*traits.used, *stats.used, *places])

    def _target(self) -> Iterator[Filling]:
        """The only enemy that is named, if the line speaks of striking."""
        foes = self.line.of("foe")
        if self.line.of("HIT") and len({word.clause for word in foes}) == 1:
            yield from self._listed("foe")

    def _clause(self) -> Iterator[Filling]:
        yield self._as_typed(self.held)

    def _thing(self) -> Iterator[Filling]:
        return self._each("effect", "trait", "stock", "creature", "weapon", "item")

    def _people(self, among: Sequence[Word]) -> Iterator[Filling]:
        known = self.situation.ctx.campaign.known()
        for word in among:
            named = people.lexicon(known).exactly(word.kinds.get("person", "").lower().split())
            yield Filling(named[0].name if len(named) == 1 else word.kinds.get("person", ""), [word])

    def _person(self) -> Iterator[Filling]:
        """A stranger is named too, so that the order may say that it does not know them."""
        yield from self._people([word for word in self.free if word.has("person")])
        yield from self._each("stranger")

    def _newcomer(self) -> Iterator[Filling]:
        seated = {each.name for each in self.situation.ctx.campaign.seated().values()}
        return (each for each in self._person() if each.text not in seated)

    def _lord(self) -> Iterator[Filling]:
        """A character's name, which the bot is never told, may be any Lord's."""
        campaign = self.situation.ctx.campaign
        seated = [each.name for each in campaign.seated().values()]
        if named := [*(it for it in self._person() if it.text in seated), *self._each("seat")]:
            yield from named
        elif strangers := [word for word in self.free if word.has("stranger")]:
            yield from (Filling(name, strangers[:1], name) for name in seated)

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
        meant = [word for word in self.free if word.has("stranger", "seat")]
        yield from named or [Filling(each.name, meant[:1], each.name) for each in others if meant]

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
                yield self._as_typed([it for it in span if it.has(*_TERMS) or is_joint(it)])

    def _whole(self) -> Iterator[Filling]:
        """For an order whose cues are its arguments too, as "бить" is: the line, and ever less of it."""
        everything = [word for word in self.line.words if not word.has("HEADING")]
        last = max(word.clause for word in self.line.of(*WEIGHTY) or self.lead.sign)
        first = min(word.clause for word in self.line.of(*WEIGHTY) or self.lead.sign)
        middle = [word for word in everything if first <= word.clause <= last]
        known = [it for it in middle if it.has(*_TERMS) or it in self.lead.cues or is_joint(it)]
        headings = self.line.of("HEADING")
        head = [word for word in self.line.words if word not in self.line.after_colon]
        is_heading = any(word in head for word in headings) and not any(word.has(*WEIGHTY) for word in head)
        body = self.line.after_colon if is_heading else self._after_colon()
        headings = head if is_heading else headings
        own = [word for word in self.held if word in everything]
        # A verb or an adverb may turn the sense, as in "жрецов оставьте напоследок".
        is_safe = not any(
            part_of_speech(it.said) in _TURNING for it in middle if it not in known and gist(it.text)
        )
        for part in (body, everything, middle, own, known * is_safe):
            yield Filling(self.line.spelled(part), [*part, *headings])


def is_joint(word: Word) -> bool:
    return part_of_speech(word.said) == "PREP" or word.said in words("and")
