"""Diagnoses of unread sentences, so that their author knows which words to change."""

from collections.abc import Iterator, Sequence

from bot.parsing.morphology import part_of_speech
from bot.parsing.prose.matching.chart import Chart
from bot.parsing.prose.matching.patterns import vocabulary
from bot.parsing.prose.matching.words import span_of
from bot.parsing.prose.sense.parts import Unclear
from bot.parsing.prose.sense.passages import Passage, Sentence
from bot.parsing.prose.sense.telling import PARTS
from bot.parsing.prose.writing.composing import Composition, compose
from bot.parsing.prose.writing.sketch import Sketch
from content.language.phrasebook import phrasebook
from engine.campaign.projects.state import Snag

_KINDS = (*PARTS, "fact", "breeding")
_MOST_WORDS = 4
_NAMED = ("breed", "weapon", "trait", "namesake_in_any_case")


def snags_in(passages: Sequence[Passage], made: Composition, blank: Sketch) -> tuple[Snag, ...]:
    found: list[Snag] = []
    for passage in passages:
        if passage in made.failed:
            found.append(_unclear(passage, made.failed[passage]))
        elif not passage.is_read:
            prose = [it for it in passage.sentences if not (it.is_read or it.is_formal)]
            found += [snag for sentence in prose for snag in stumbles(sentence)]
        elif passage not in made.read and compose([passage], blank).effect:
            found.append(Snag(why="beside", words=_whole(passage.sentences[0])))
    return tuple(dict.fromkeys(found))


def stumbles(sentence: Sentence) -> Iterator[Snag]:
    """The words that no phrase has, or else the first run of known words that no phrase fits."""
    chart = sentence.chart
    if len(chart.words) > phrasebook().numbers.longest_sentence:
        yield Snag(why="length")
        return
    gaps = chart.gaps(_KINDS)
    afflictions = [place for place in gaps if chart.at("affliction", place)]
    unknown = [place for place in gaps if _is_unknown(chart, place)]
    unknown = [place for place in unknown if part_of_speech(chart.words[place].text) != "PREP"] or unknown
    yield from (Snag(why="affliction", words=_quote(sentence, it, it + 1)) for it in afflictions[:1])
    yield from (Snag(why="word", words=_quote(sentence, it, it + 1)) for it in unknown[:_MOST_WORDS])
    if gaps and not (afflictions or unknown):
        end = next(place for place in range(gaps[0], len(chart.words) + 1) if place not in gaps)
        yield Snag(why="phrase", words=_quote(sentence, gaps[0], end))
    elif chart.words and not gaps:
        yield Snag(why="sense", words=_whole(sentence))


def _is_unknown(chart: Chart, place: int) -> bool:
    word = chart.words[place]
    is_spelled = not vocabulary(_KINDS).isdisjoint(word.keys) or word.value is not None
    return word.text.isalpha() and not (is_spelled or any(chart.at(kind, place) for kind in _NAMED))


def _unclear(passage: Passage, unclear: Unclear) -> Snag:
    for sentence in passage.sentences if unclear.words else ():
        # By identity, since the same word may stand twice.
        for start, word in enumerate(sentence.chart.words):
            if word is unclear.words[0]:
                return Snag(why=unclear.why, words=_quote(sentence, start, start + len(unclear.words)))
    return Snag(why=unclear.why, words=" ".join(it.text for it in passage.sentences).rstrip(".;"))


def _quote(sentence: Sentence, start: int, end: int) -> str:
    return sentence.text[span_of(sentence.chart.words, start, end, sentence.text)]


def _whole(sentence: Sentence) -> str:
    return sentence.text.rstrip(".;")
