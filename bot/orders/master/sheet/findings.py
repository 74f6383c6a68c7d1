"""What the readers of a sheet's parts share: the campaign, and the problems and remarks so far."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from bot.orders.master.sheet.outline import Row, divided
from bot.orders.order import Request
from bot.parsing.text import words
from bot.views.context import ViewContext
from bot.views.master.sheet import labels
from bot.views.refusals import refusal_view
from content.texts import LANGUAGES, voice
from engine.campaign.projects.state import Draft
from engine.refusal import Refusal


@dataclass
class Findings:
    """The state of one reading of a sheet."""

    request: Request
    takes_guesses: bool = True
    """Otherwise, words that can only be guessed at stay a note."""
    guessed: list[str] = field(default_factory=list)
    """The names of the projects whose rules are guesses."""
    problems: list[tuple[int, str]] = field(default_factory=list)
    """Each with its line."""
    remarks: list[str] = field(default_factory=list)
    drafts: dict[str, Draft] = field(default_factory=dict)

    @property
    def ctx(self) -> ViewContext:
        return self.request.ctx

    @property
    def printers(self) -> list[ViewContext]:
        """A sheet may have been printed in any language. The reader's own comes first."""
        languages = dict.fromkeys([self.ctx.say.language, *LANGUAGES])
        return [replace(self.ctx, say=voice(language)) for language in languages]

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """Keeps a refusal as a problem of this line, and goes on."""
        try:
            yield
        except Refusal as refusal:
            self.refuse(line, refusal)

    def refuse(self, line: int, refusal: Refusal) -> None:
        text = refusal_view(self.ctx, refusal).text
        if more := refusal.facts.get("more"):
            text = f"{text} {more}"
        if near := refusal.facts.get("near"):
            text = f"{text} {self.ctx.say('sheet-maybe', names=', '.join(near))}"
        self.problems.append((line, text))


def is_none(text: str) -> bool:
    return not labels.key(text) or labels.key(text) in words("sheet_none")


def items_of(
    rows: Sequence[Row], known: Collection[str], continues: Callable[[str, str], bool] = lambda *_: False
) -> list[Row]:
    """A list's items. A comma ends one, except in a `known` label or where the next piece `continues`."""
    items: list[Row] = []
    for row in rows:
        for text in divided(row.text, ";\t"):
            merged: list[str] = []
            for piece in [text] if labels.key(text) in known else divided(text, ","):
                if merged and continues(merged[-1], piece):
                    merged[-1] += f", {piece}"
                else:
                    merged.append(piece)
            items += [Row(row.line, it) for it in merged if labels.key(it) in known or not is_none(it)]
    return items


def read_name(text: str, present: str | None, most: int | None = None) -> str:
    """A name that is printed as the present one is the present one, with whatever marks it has."""
    name, is_quoted = labels.plain(text), text.strip().startswith(tuple('«"“„'))
    if not is_quoted and is_none(text):
        return ""
    if present and name == labels.plain(present):
        return present
    if most and len(name) > most:
        raise Refusal("sheet-long-name", text=name, most=most)
    return name
