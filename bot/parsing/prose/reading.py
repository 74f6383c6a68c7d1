"""The prose parser's entry point, which gives a proposal's effect and the words that were not read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.chat.message import shorten
from bot.parsing.keyword_form import has_steps, looks_like_keywords, parse_keywords
from bot.parsing.prose.matching.chart import Chart
from bot.parsing.prose.matching.naming import glossary, namesake
from bot.parsing.prose.matching.words import sentences, span_of, words_of
from bot.parsing.prose.omissions import has_verb, is_left_open, is_loosely_aimed, name_says_more
from bot.parsing.prose.sense.passages import Passage, Sentence, gather
from bot.parsing.prose.snags import snags_in, stumbles
from bot.parsing.prose.title import setting_of, split_title
from bot.parsing.prose.writing.composing import Composition, compose
from bot.parsing.prose.writing.sketch import Sketch
from bot.parsing.text import clean, words_in
from content.language.phrasebook import phrasebook
from engine.campaign.projects.state import Snag
from engine.data import Same
from engine.effects.effect import Craft, Effect
from engine.refusal import Refusal
from engine.rulebook import Rulebook

_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class Reading:
    """The result of parsing a proposal: its name and effect, and which words were read."""

    name: str | None
    effect: Effect | None
    """Vetted. With no name given, it is called by the first words that were read."""
    read: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()
    """Verbatim, like `read`. Each sentence is in one or the other."""
    mistakes: tuple[Refusal, ...] = ()
    """What is wrong with the lines in the keyword form, which are then unread."""
    snags: tuple[Snag, ...] = ()
    """What stopped the unread prose, or a text that could only be taken for a name."""


def read_proposal(text: str, kind: Craft, rules: Rulebook, language: str) -> Reading:
    name, body = split_title(text, rules.projects.longest_name, lambda words: _cut(words, rules))
    if name and (head := _cut(name, rules).chart).has("number") and has_verb(head):
        name, body = None, text  # "I sew wings on three goblins" is a part of the rule
    if name and text.lstrip().startswith(name) and words_in(name)[2:] and _cut(name, rules).chart.has("when"):
        name, body = None, text  # and so is the moment in "A feast after each victory"
    if _is_too_long(body):
        return Reading(name, None, unread=tuple(sentences(body)), snags=(Snag(why="length"),))
    if name and not sentences(body):
        return Reading(name, None, snags=tuple(stumbles(_cut(name, rules))))
    reading = _read(name, list(_sentences(body, rules, name)), kind, rules, language)
    if reading.mistakes and not has_steps(body):
        # Headings such as "Условие:" are also a player's own way to lay prose out.
        return _read(name, _plain(body, rules, name), kind, rules, language)
    return reading


def _read(name: str | None, said: Sequence[Sentence], kind: Craft, rules: Rulebook, language: str) -> Reading:
    prose, formal = [it for it in said if not it.is_formal], [it for it in said if it.is_formal]
    title = _cut(name or "", rules).chart
    setting = setting_of(title, kind, rules)

    def of_prose(sentences: Sequence[Sentence]) -> tuple[Sketch, list[Passage], Composition]:
        passages = gather(sentences)
        opening = next((it.text for it in said if it.is_read or it.is_formal), "")
        words = shorten(" ".join(clean(opening).split()).strip(" .;!"), rules.projects.longest_name)
        blank = Sketch(setting, language, name, words)
        return blank, passages, compose(passages, blank)

    blank, passages, made = of_prose(prose)
    effect = made.effect
    if effect and not formal:
        whole = tuple(it.text for it in said)
        if name and name_says_more(title, effect, rules):
            return Reading(name, None, unread=whole, snags=(Snag(why="sense", words=name),))
        if loose := [it.text for it in prose if it.is_read and is_loosely_aimed(it.chart, effect)]:
            return Reading(name, None, unread=whole, snags=(Snag(why="whom", words=loose[0]),))
        if prose and all(is_left_open(it.chart, effect) for it in prose):
            return Reading(name, None, unread=whole, snags=(Snag(why="sense", words=prose[-1].text),))
    mistakes: tuple[Refusal, ...] = ()
    if formal:
        try:
            effect = _with_keywords(formal, effect or blank.bare_effect(), rules)
        except Refusal as refusal:
            # Being unread, those lines may now put the prose around them in doubt.
            mistakes, (_, passages, made) = (refusal,), of_prose(said)
            effect = made.effect
    read = {sentence for passage in made.read for sentence in passage.sentences}
    read.update(() if mistakes else formal)
    return Reading(
        name=name,
        effect=effect,
        read=tuple(it.text for it in said if it in read),
        unread=tuple(it.text for it in said if it not in read),
        mistakes=mistakes,
        snags=snags_in(passages, made, blank),
    )


def _is_too_long(body: str) -> bool:
    """No rule takes so many words, and any one of them might restrict the rest."""
    limits = phrasebook().numbers
    prose = [sentence for sentence in sentences(body) if ":" not in sentence]
    return len(prose) > limits.most_sentences or len(_WORD.findall(body)) > limits.most_words


def _cut(text: str, rules: Rulebook, name: str | None = None) -> Sentence:
    return Sentence(text, Chart(words_of(text), glossary(Same(rules)), namesake(name or "")))


def _plain(body: str, rules: Rulebook, name: str | None) -> list[Sentence]:
    return [_cut(text, rules, name) for text in sentences(body)]


def _sentences(body: str, rules: Rulebook, name: str | None) -> Iterator[Sentence]:
    """A line in the keyword form is kept whole. "Броня: 12" is prose, unless it follows such a line."""
    is_formal = False
    for line in body.split("\n"):
        plain = _plain(line, rules, name)
        is_formal = ":" in line and looks_like_keywords(line) and (is_formal or not _is_prose(plain))
        if is_formal:
            whole = _cut(line.strip(), rules, name)
            whole.is_formal = True
            yield whole
        else:
            yield from (part for it in plain for part in _without_affliction(it, rules, name))


def _without_affliction(sentence: Sentence, rules: Rulebook, name: str | None) -> list[Sentence]:
    """A closing "and poison" needs the master, but takes nothing from the rule before it."""
    chart, end = sentence.chart, len(sentence.chart.words)
    for place in range(1, end) if end <= phrasebook().numbers.longest_sentence else ():
        if end in chart.at("and_affliction", place):
            cut = span_of(chart.words, place, end, sentence.text).start
            rule, rest = (_cut(it.strip(), rules, name) for it in (sentence.text[:cut], sentence.text[cut:]))
            # In "if the target is wounded and burns" it is a part of the condition.
            is_whole = any(last.kind in ("deed", "remark") for last in rule.parsed().phrases[-1:])
            return [rule, rest] if is_whole and rule.says("deed") else [sentence]
    return [sentence]


def _is_prose(line: Sequence[Sentence]) -> bool:
    return all(sentence.parsed(in_block=True).is_read for sentence in line if ":" in sentence.text)


def _with_keywords(lines: Sequence[Sentence], base: Effect, rules: Rulebook) -> Effect:
    return parse_keywords("\n".join(line.text for line in lines), rules, base, adding=True)
