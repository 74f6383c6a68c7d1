"""The platform-neutral model of the bot's messages: lines, buttons, pictures and files.

There is no inline markup: a line is plain text with one style, so nothing that a player wrote can
ever be read as formatting.
"""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, Literal

from engine.data import Value
from engine.people import PersonId, Player

MOST_BUTTONS = 10
MOST_ROWS = 6
LONGEST_LABEL = 40
"""VK's limits, the tightest of the platforms."""
LONGEST_CAPTION = 1024
"""Telegram's."""
_SCREENFUL = 600
"""In characters, on a phone."""


class Mention(Value):
    """Asks a platform to notify a person whose name stands in the line."""

    person: PersonId
    name: str


class Job(Value):
    """A background job that stands in for a line, being too slow for a transaction.

    Its lines take that line's place, and it may add a file.
    """

    kind: str
    data: str


class Line(Value):
    """One line of a message, with its style and mentions."""

    text: str
    style: Literal["plain", "title", "folded"] = "plain"
    """Neighbouring folded lines make one collapsed quote."""
    mentions: tuple[Mention, ...] = ()
    job: Job | None = None
    """The text stands only if the job fails."""


class Button(Value):
    """A button, which gives its `order` when pressed."""

    label: str
    order: str
    """What pressing it types, without the prefix."""
    owner: PersonId | None = None
    """The only person who may press it."""
    private: bool = False
    """Opens the private chat with the bot, where a platform has links for that."""

    def only_for(self, person: PersonId | None) -> "Button":
        return self.model_copy(update={"owner": person})


class Question(Value):
    """A prompt that waits for one person's answer, which takes the place of `{}` in the order.

    An order with no `{}` waits for a yes.
    """

    person: PersonId
    order: str
    prose: bool = False
    """The answer is a description, which keeps its lines and may well have an order's verb in it."""


class RunOn(Value):
    """Says that what a person sends until a moment is the rest of a long text, which `order` takes."""

    person: PersonId
    order: str
    until: datetime


class Picture(Value):
    """The description of a picture to draw.

    Drawing is slow, so it is left to whoever delivers the message.
    """

    name: str
    kind: str
    data: dict[str, Any]


class File(Value):
    name: str
    text: str
    pointer: str = ""
    """The message's line that sends its reader to the file."""
    apology: str = ""
    """What takes that line's place if the file does not get through."""


Row = tuple[Button, ...]


class Message(Value):
    """One message from the bot: its lines, rows of buttons, and any question, picture or file."""

    lines: tuple[Line, ...]
    rows: tuple[Row, ...] = ()
    question: Question | None = None
    runs_on: RunOn | None = None
    picture: Picture | None = None
    file: File | None = None
    menu_of: PersonId | None = None
    """This person's presses replace the message instead of adding to the chat."""
    venture: int | None = None
    """Replies to it are kept as a part of this venture's story."""
    card: bool = False
    """The table's set-up card, which anybody's press redraws."""
    unsettled: bool = False
    """It is about something still in the making, so its own buttons come before those of the next step."""
    source: str | None = None
    """The turn post that it answers. What its buttons order counts as that post's."""
    captioned: bool = False
    """The text is the picture's caption: they are one chat message, and are edited together."""
    rings: bool = False
    """It notifies the whole group. Any other message there notifies only those whom it mentions."""
    passing: bool = False
    """A remark in passing. In private, a bare answer is still for the question before it."""
    addressee: str = ""
    """The name of the person whom it answers in a group."""
    pinned: bool = False
    """The group's status, which is pinned once it is sent."""
    masters: tuple[PersonId, ...] = ()
    """On the status: those who get the master's menu of commands in the group."""

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @property
    def unfinished(self) -> bool:
        return any(line.job for line in self.lines)

    @property
    def buttons(self) -> list[Button]:
        """In reading order. A press names its button by its place in this list."""
        return [button for row in self.rows for button in row]

    def with_lines(self, *lines: str | Line | None) -> "Message":
        return self.model_copy(update={"lines": self.lines + message(*lines).lines})

    def without_file(self) -> "Message":
        """The message as it should read once its file is lost."""
        assert self.file
        kept = tuple(line for line in self.lines if line.text != self.file.pointer or not line.text)
        return self.model_copy(update={"lines": kept, "file": None}).with_lines(self.file.apology or None)

    def followed_by(self, other: "Message") -> "Message":
        """Both texts as one message. The later one's buttons come first; the earlier's fill what is left."""
        taken = {button.order for button in other.buttons}
        kept = [tuple(button for button in row if button.order not in taken) for row in self.rows]
        return Message(
            lines=(*self.lines, Line(text=""), *other.lines) if other.lines else self.lines,
            rows=_fit([*other.rows, *kept]),
            question=other.question or self.question,
            runs_on=other.runs_on,
            picture=other.picture or self.picture,
            file=other.file or self.file,
            venture=other.venture or self.venture,
            source=other.source or self.source,
            unsettled=other.unsettled,
            rings=self.rings or other.rings,
        )


def message(*lines: str | Line | None, rows: Iterable[Iterable[Button | None]] = (), **rest: Any) -> Message:
    """Builds a message from whatever parts apply: `None` stands for a line or a button left out."""
    return Message(
        lines=tuple(Line(text=line) if isinstance(line, str) else line for line in lines if line is not None),
        rows=_fit(tuple(button for button in row if button) for row in rows),
        **rest,
    )


def calling(text: str, people: Iterable[Player]) -> Line:
    """A line that notifies the people whom it names."""
    return Line(text=text, mentions=tuple(Mention(person=each.id, name=each.name) for each in people))


def is_long(texts: Iterable[str]) -> bool:
    """Whether a group had better be told it in brief."""
    return sum(map(len, texts)) > _SCREENFUL


def in_one_line(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))


def title(text: str) -> Line:
    return Line(text=text, style="title")


def folded(text: str) -> Line:
    return Line(text=text, style="folded")


def grid(buttons: Iterable[Button | None], width: int = 2) -> list[Row]:
    present = [button for button in buttons if button]
    return [tuple(present[start : start + width]) for start in range(0, len(present), width)]


def keyboard(choices: Iterable[Button], *last: Button) -> list[Row]:
    """As many of the choices as leave room for the `last` buttons, such as the way back."""
    return grid([*list(choices)[: MOST_BUTTONS - len(last)], *last])


def utf16_length(text: str) -> int:
    # Less the byte order mark. Unlike "utf-16-le", this codec is built in and needs no look-up.
    return len(text.encode("utf-16", "surrogatepass")) // 2 - 1


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def one_line(text: str, length: int) -> str:
    return shorten(" ".join(text.split()), length)


def _fit(rows: Iterable[Row]) -> tuple[Row, ...]:
    fitted: list[Row] = []
    room = MOST_BUTTONS
    for row in rows:
        if kept := row[:room]:
            fitted.append(kept)
            room -= len(kept)
    return tuple(fitted[:MOST_ROWS])
