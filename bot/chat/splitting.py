"""Cutting a long message into pages that a platform accepts."""

from collections.abc import Iterable, Iterator

from bot.chat.message import Line, utf16_length

Page = list[Line]


def paginate(lines: Iterable[Line], longest: int, most_marks: int) -> list[Page]:
    """Pages of at most `longest` UTF-16 units and `most_marks` styled spans and mentions.

    A page ends between lines, unless one line alone is too long. No page starts or ends blank.
    """
    pages: list[Page] = [[]]
    length = marks = 0
    for line, size in _pieces(lines, longest):
        if length + size > longest or marks + _marks(line, pages[-1]) > most_marks:
            pages.append([])
            length = marks = 0
        if pages[-1] or line.text.strip():
            length += size + len("\n")
            marks += _marks(line, pages[-1])
            pages[-1].append(line)
    for page in pages:
        while page and not page[-1].text.strip():
            page.pop()
    return [page for page in pages if page]


def clip(text: str, longest: int) -> str:
    """As many whole characters as fit in `longest` UTF-16 units."""
    return text.encode("utf-16-le", "replace")[: longest * 2].decode("utf-16-le", "ignore")


def abridge(text: str, longest: int) -> str:
    """The text in `longest` UTF-16 units, ending in an ellipsis if it had to be cut."""
    return text if utf16_length(text) <= longest else clip(text, longest - 1).rstrip() + "…"


def _marks(line: Line, page: Page) -> int:
    continues_quote = line.style == "folded" and bool(page) and page[-1].style == "folded"
    return len(line.mentions) + (line.style != "plain" and not continues_quote)


def _pieces(lines: Iterable[Line], longest: int) -> Iterator[tuple[Line, int]]:
    """Each with its length."""
    for line in lines:
        if (size := utf16_length(line.text)) <= longest:
            yield line, size
        else:
            yield from ((piece, utf16_length(piece.text)) for piece in _cut(line, longest))


def _cut(line: Line, longest: int) -> Iterator[Line]:
    rest = line.text
    while rest:
        text = clip(rest, longest)
        if len(text) < len(rest):
            text = text[: _last_break(text)]
        rest = rest[len(text) :].lstrip()
        mentions = tuple(mention for mention in line.mentions if mention.name in text)
        yield Line(text=text, style=line.style, mentions=mentions)


def _last_break(text: str) -> int:
    for separator in "\n ":
        if (place := text.rfind(separator)) > len(text) // 2:
            return place
    return len(text)
