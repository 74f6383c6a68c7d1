"""Combines the valid passages into one effect, each checked by the engine as it is added."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.parsing.prose.matching.meanings import Clash
from bot.parsing.prose.sense.parts import Unclear, Who
from bot.parsing.prose.sense.passages import Passage, dragged_down
from bot.parsing.prose.sense.telling import StatementBuilder
from bot.parsing.prose.writing import blocks, clauses
from bot.parsing.prose.writing.cast import OWN
from bot.parsing.prose.writing.moments import apart
from bot.parsing.prose.writing.sketch import Sketch
from engine.effects.effect import Effect
from engine.refusal import Refusal


class _Attempt(NamedTuple):
    sketch: Sketch
    read: list[Passage]
    failed: dict[Passage, Unclear]


class Composition(NamedTuple):
    effect: Effect | None
    read: list[Passage]
    failed: dict[Passage, Unclear]
    """Those whose phrases were all known, and made no rule."""


def compose(passages: Sequence[Passage], blank: Sketch) -> Composition:
    unclear: dict[Passage, Unclear] = {}
    unread = {passage for passage in passages if not passage.is_read}
    left_out = unread | dragged_down(passages, unread)
    while True:
        sketch, read, failed = _attempt(passages, left_out, blank)
        unclear |= failed
        unread.update(failed)
        left_out |= unread | dragged_down(passages, unread)
        if left_out.isdisjoint(read):
            break
    try:
        return Composition(sketch.whole_effect() if read else None, read, unclear)
    except Refusal:
        return Composition(None, [], unclear | dict.fromkeys(read, Unclear()))


def _attempt(passages: Sequence[Passage], left_out: set[Passage], sketch: Sketch) -> _Attempt:
    read, failed = [], {}
    room = sketch.setting.rules.projects.most_clauses
    antecedent: Who | None = OWN
    # What is defined comes first, wherever it was said.
    for passage in sorted(passages, key=lambda passage: not passage.defines):
        about, antecedent = antecedent, None
        if passage in left_out:
            continue
        grown = replace(sketch, before=sketch.whole, data={})
        try:
            about = _write(passage, grown, about) if room else None
            size = sum(1 for _ in grown.own_effect().every_clause()) if room else 1
        except (Unclear, Clash, Refusal) as error:
            failed[passage] = error if isinstance(error, Unclear) else Unclear()
            continue
        if size > room:
            failed[passage] = Unclear("length")
        else:
            read.append(passage)
            sketch, antecedent, room = grown, about, room - size
    return _Attempt(sketch, read, failed)


def _write(passage: Passage, sketch: Sketch, antecedent: Who | None) -> Who | None:
    """Returns whom a next passage's "he" would mean, or None if that may be somebody who was picked."""
    if any(sentence.may_describe_attack for sentence in passage.sentences):
        raise Unclear
    if passage.defines:
        blocks.define(sketch, passage.facts())
        antecedent = OWN
    about = antecedent or OWN
    if not any(sentence.phrases for sentence in passage.sentences):
        return about
    builder = StatementBuilder(antecedent)
    for sentence in passage.sentences:
        builder.hear(sentence.phrases)
    earlier: list[Who] = []
    for statement in builder.statements:
        picked = [who for deed in statement.deeds if (who := deed.recipient) and who.is_picked]
        if any(who in earlier for who in picked):
            raise Unclear("whom")  # a clause does not remember whom another one picked
        earlier += picked
        for rule in apart(statement, sketch.setting):
            about = clauses.write(rule, sketch, about)
            if about.ref in ("ally", "we") or sketch.setting.side(about) == "theirs":
                about = OWN
    return None if earlier else about
