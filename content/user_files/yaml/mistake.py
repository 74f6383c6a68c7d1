"""The exception for the mistakes in a pack or a battle file, and the means to gather them all."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from content.texts import Voice

T = TypeVar("T")
R = TypeVar("R")

MOST_TOLD = 30
"""Reading stops at one more than this."""
_LONGEST_QUOTE = 40


class Mistake(Exception):
    """What is wrong with a file. It is worded by the text `file-<code>`."""

    def __init__(self, code: str, line: int | None = None, **facts: str | int) -> None:
        super().__init__(code, line, facts)
        self.code, self.line, self.facts = code, line, facts
        self.others: list[Mistake] = []
        """Those further down the file."""

    def told(self, say: Voice, file: str) -> str:
        """A line for each mistake."""
        lines = [each._line(say, file) for each in (self, *self.others)[:MOST_TOLD]]
        return "\n".join([*lines, *[say("file-more-mistakes")] * (len(self.others) >= MOST_TOLD)])

    def _line(self, say: Voice, file: str) -> str:
        cause = say(f"file-{self.code}", **self.facts)
        if "guess" in self.facts:
            cause += " " + say("file-guess", guess=self.facts["guess"])
        if "options" in self.facts:
            cause += " " + say("file-options", options=self.facts["options"])
        if self.line is None:
            return say("file-mistake", file=file, cause=cause)
        return say("file-mistake-at-line", file=file, line=str(self.line), cause=cause)


class Mistakes:
    """Gathers the mistakes in parts of a file that can be read apart, to raise them as one."""

    def __init__(self) -> None:
        self.found: dict[str, Mistake] = {}

    def add(self, mistake: Mistake) -> None:
        every, mistake.others = (mistake, *mistake.others), []
        self.found |= {repr((each.line, each.code, each.facts)): each for each in every}
        if len(self.found) > MOST_TOLD:
            self.raise_any()

    @contextmanager
    def noted(self) -> Iterator[None]:
        """A mistake ends only this block."""
        try:
            yield
        except Mistake as mistake:
            self.add(mistake)

    def raise_any(self) -> None:
        if self.found:
            first, *others = sorted(self.found.values(), key=lambda each: each.line or 0)
            first.others = others
            raise first from None


def read_all(read: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """Like `map`, but a mistake in one item does not hide those in the rest."""
    mistakes, results = Mistakes(), []
    for item in items:
        with mistakes.noted():
            results.append(read(item))
    mistakes.raise_any()
    return results


def quoted(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
