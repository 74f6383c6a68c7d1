"""An incoming text together with the places where it mentions people."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.chat.incoming import MentionSpan

MOST_MENTIONS = 100
"""In one message. Further ones are plain text."""


@dataclass(frozen=True, slots=True)
class MarkedText:
    """A text and its mentions, which keep their places while an adapter cuts parts of it out."""

    text: str
    mentions: tuple[MentionSpan, ...] = ()

    def without(self, spans: Iterable[tuple[int, int]]) -> "MarkedText":
        """Cuts out the spans, given from left to right. A mention that loses a letter is one no more."""
        if not (cuts := [(start, end) for start, end in spans if start < end]):
            return self
        edges = [0, *(edge for cut in cuts for edge in cut), len(self.text)]
        text = "".join(self.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
        mentions = []
        for each in self.mentions[:MOST_MENTIONS]:
            before = [(start, end) for start, end in cuts if start < each.end]
            if not before or before[-1][1] <= each.start:
                shift = sum(end - start for start, end in before)
                mentions.append(replace(each, start=each.start - shift, end=each.end - shift))
        return MarkedText(text, tuple(mentions))

    def stripped(self) -> "MarkedText":
        size = len(self.text)
        start = size - len(self.text.lstrip())
        return self.without([(0, start), (max(start, len(self.text.rstrip())), size)])

    def with_usernames(self, handle: re.Pattern[str]) -> "MarkedText":
        """Adds each typed `@name`, which the pattern's first group holds, and drops overlapping mentions."""
        typed = (MentionSpan(*found.span(), username=found[1]) for found in handle.finditer(self.text))
        mentions: list[MentionSpan] = []
        # The sort is stable, so of two at one place the one with a user's id wins.
        for each in sorted((*self.mentions, *typed), key=lambda each: each.start):
            if each.start < each.end and (not mentions or mentions[-1].end <= each.start):
                mentions.append(each)
        return MarkedText(self.text, tuple(mentions[:MOST_MENTIONS]))
