"""Groups sentences into passages, each of which is read whole or not at all.

"Swords get +2" followed by "But only at full moon" must not be read as "+2, always". So a sentence that leans
on another shares its fate, and an unread one that may be a restriction takes its neighbours with it.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from itertools import pairwise, takewhile

from bot.parsing.prose.matching.chart import Chart, Phrase
from bot.parsing.prose.matching.meanings import Clash, merged
from bot.parsing.prose.sense import telling
from bot.parsing.prose.sense.parts import Data, Deed, Proviso, Who, mentions
from content.language.phrasebook import phrasebook

_TELLING_FACTS = {"hp", "armor", "item", "parents", "new"}
"""They mark a stat block. A trait or a weapon alone is as likely to be the subject of a rule."""
_SUBSTANCE = ("deed", "when", "proviso", "cost", "limit", "remark", "roll")


@dataclass(eq=False)
class Sentence:
    """One sentence of a proposal, with the phrases that it was parsed into."""

    text: str
    chart: Chart
    facts: Data = field(default_factory=dict)
    """Of the stat block that it is, or begins with."""
    phrases: Sequence[Phrase] = ()
    is_read: bool = False
    is_formal: bool = False
    """A line in the keyword form."""

    def parsed(self, *, in_block: bool = False) -> "Sentence":
        chart, end = self.chart, len(self.chart.words)
        self.facts, self.phrases, self.is_read = {}, (), False
        for length, facts in self._blocks(in_block) if end <= phrasebook().numbers.longest_sentence else ():
            if (phrases := chart.covers(telling.PARTS, length).get(end)) is not None:
                self.facts, self.phrases = facts, phrases
                self.is_read = bool(facts) or self.says(*_SUBSTANCE)
                break
        return self

    def _blocks(self, in_block: bool) -> Iterator[tuple[int, Data]]:
        """The stat blocks that it may begin with and their lengths, from the longest down to none."""
        end = len(self.chart.words)
        for length, cover in sorted(self.chart.covers(("fact", "fact_link")).items(), reverse=True):
            if cover and (length == end or cover[-1].kind == "fact_link"):
                with suppress(Clash):
                    facts: Data = reduce(merged, (phrase.means for phrase in cover), {})
                    if not _TELLING_FACTS.isdisjoint(facts) or (
                        length == end and (in_block or "tier" in facts)
                    ):
                        yield length, facts
        yield 0, {}

    def says(self, *kinds: str) -> bool:
        return any(phrase.kind in kinds for phrase in self.phrases)

    @property
    def contrasts(self) -> bool:
        """Whether it has an "otherwise" or a "the rest"."""
        return any(map(_is_contrast, self.phrases))

    @property
    def may_describe_attack(self) -> bool:
        """In "spits fire: 2d6 to all, once a battle" the spitting is an ability, and not its usual attack."""
        is_ability = self.says("limit", "cost", "may") or (self.is_event and not self.says("when"))
        return "attack" in self.facts and is_ability

    def before_deed(self) -> list[Phrase]:
        first = next((place for place, it in enumerate(self.phrases) if it.kind == "deed"), len(self.phrases))
        return list(self.phrases[:first])

    @property
    def has_own_moment(self) -> bool:
        return any(
            (
                it.kind == "when"
                and it.means["at"] != "later"
                and not ("recurs" in it.means and self._is_of_opponent)
            )
            or (it.kind == "proviso" and "hint" in it.means)
            for it in self.phrases
        ) or any(it.kind in ("limit", "may", "cost") for it in self.before_deed() if self.says("deed"))

    @property
    def is_event(self) -> bool:
        deeds = [Deed.model_validate(it.means) for it in self.phrases if it.kind == "deed"]
        happens = any(not (deed.changes or deed.gifts) for deed in deeds)
        return happens or self.has_own_moment or self.says("cost", "limit", "roll", "row", "may")

    @property
    def subject(self) -> Who | None:
        for phrase in self.before_deed():
            if phrase.kind == "who":
                return Who.model_validate(phrase.means)
            if phrase.kind == "proviso" and (about := Proviso.model_validate(phrase.means).about):
                return about
        return None

    @property
    def _is_of_opponent(self) -> bool:
        return bool((who := self.subject) and (who.is_opponent or who.ref in ("it", "that")))

    def leans_on(self, passage: "Passage") -> bool:
        last = passage.sentences[-1]
        if (
            not self.is_read
            or not last.is_read
            or bool(self.facts) != (bool(last.facts) and not last.phrases)
        ):
            return False
        if self.facts or not any(sentence.says("deed") for sentence in passage.sentences):
            return True
        if not self.says("deed"):
            return not (self.says("when") and self.has_own_moment and passage.is_event)
        opening = self.phrases[0]
        links = {it.means for it in takewhile(lambda it: it.kind == "link", self.phrases)}
        if opening.kind == "row" or links & {"otherwise", "so", "next", "then", "on_top"}:
            return True
        if not self.has_own_moment and any(map(_is_contrast, self.before_deed())):
            return True
        if opening.kind == "when" and opening.means["at"] == "later":
            return True
        if self.has_own_moment:
            return False
        if self.subject is None or self._is_of_opponent or self.says("when"):
            return passage.is_event or not self.says("proviso")
        timed = any(it.kind == "remark" and "lasts" in it.means for it in self.phrases)
        return passage.is_event and (
            timed or self.is_event or any(it.says("cost", "may") for it in passage.sentences)
        )


def _is_contrast(phrase: Phrase) -> bool:
    return mentions(phrase.means, "otherwise", "others", "rest")


@dataclass(eq=False)
class Passage:
    """Sentences that depend on each other, and so are read together or not at all."""

    sentences: list[Sentence]

    @property
    def is_read(self) -> bool:
        return all(sentence.is_read for sentence in self.sentences)

    @property
    def is_event(self) -> bool:
        return any(sentence.is_event for sentence in self.sentences)

    @property
    def defines(self) -> bool:
        return bool(self.sentences[0].facts)

    @property
    def contrasts(self) -> bool:
        return any(sentence.contrasts for sentence in self.sentences)

    def facts(self) -> Data:
        return reduce(merged, (sentence.facts for sentence in self.sentences), {})

    def has(self, kind: str) -> bool:
        return any(sentence.chart.has(kind) for sentence in self.sentences)


def gather(sentences: Sequence[Sentence]) -> list[Passage]:
    passages: list[Passage] = []
    for place, sentence in enumerate(sentences):
        if not sentence.is_formal:
            sentence.parsed(in_block=place > 0 and bool(sentences[place - 1].facts))
        if not passages or not sentence.leans_on(passages[-1]):
            passages.append(Passage([sentence]))
            continue
        rules = [passage for passage in passages if passage.is_read and not passage.defines]
        if len(rules) < 2 or sentence.says("deed") or not sentence.says("proviso", "limit", "cost"):
            passages[-1].sentences.append(sentence)
        elif sentence.chart.has("whole_project"):
            passages = [passage for passage in passages if passage not in rules]
            passages.append(Passage([*(each for rule in rules for each in rule.sentences), sentence]))
        else:
            # A bare "Only at home" after several rules may be about the last, or about them all.
            sentence.is_read = False
            passages.append(Passage([sentence]))
    for before, passage in pairwise(passages):
        if passage.contrasts and _is_another_case(before, passage):
            for sentence in passage.sentences:
                sentence.is_read &= not sentence.contrasts
    return passages


def _is_another_case(before: Passage, passage: Passage) -> bool:
    """In "Goblins +1. Orcs +2. The rest -1", the rest may be set against the first rule too."""
    is_case = any(sentence.says("proviso", "who", "remark") for sentence in before.sentences)
    return is_case and before.is_event == passage.is_event and not (before.contrasts or before.defines)


def dragged_down(passages: Sequence[Passage], unread: set[Passage]) -> set[Passage]:
    """The passages that these unread ones may restrict."""
    standing = [passage for passage in passages if passage not in unread]
    doomed: set[Passage] = set()
    for place, passage in enumerate(passages):
        if passage in unread and not doomed.issuperset(standing):
            before = [it for it in standing if it in passages[:place]]
            doomed.update(_restricted_by(passage, before, passages[place + 1 : place + 2]))
    # Rules about a creature or an item mean nothing without it.
    if any(passage.defines for passage in unread | doomed):
        return set(standing)
    return doomed


def _restricted_by(unread: Passage, before: Sequence[Passage], after: Sequence[Passage]) -> Iterator[Passage]:
    if unread.has("restriction"):
        yield from (*before, *after)
        return
    if unread.has("number"):  # it may be a figure that the creature before it was not given
        yield from (it for it in before[-1:] if _is_unpriced(it))
    has_game_word = unread.has("game_word")
    in_earnest = bool(unread.sentences[0].chart.at("lead_in", 0)) or (has_game_word and unread.has("doubt"))
    if in_earnest:
        yield from before if unread.has("whole_project") else before[-1:]
    for passage in after:
        if passage.defines and unread.has("number"):
            yield passage
        opening = passage.sentences[0]
        if passage.is_read and not (opening.has_own_moment or passage.defines):
            goes_on = unread.has("doer") or (has_game_word and opening.subject is None)
            yield from [passage] if in_earnest or goes_on else ()


def _is_unpriced(passage: Passage) -> bool:
    facts = passage.facts()
    return "hp" in facts and "role" not in facts and not {"tier", "cost", "prefers"} <= facts.keys()
