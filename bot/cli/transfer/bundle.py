"""The models of an export file."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Annotated, Literal, TypeVar

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    StrictBool,
)

from bot.chat.incoming import Hearing
from content.texts import LANGUAGES
from storage.games import CHECKPOINTS

T = TypeVar("T")

FORMAT = "dungeon-keeper-campaign"
VERSION = 2
"""Of the file, whose first version had no `crawls`. The campaign's document has a version of its own."""
LARGEST_FILE = 256 * 2**20
LARGEST_DOCUMENT = 32 * 2**20
MOST_CRAWLS = 100


def _spoken(language: str) -> str:
    if language not in LANGUAGES:
        raise ValueError(f"the bot speaks only {' and '.join(LANGUAGES)}")
    return language


Document = Annotated[
    str,
    Field(max_length=LARGEST_DOCUMENT),
    BeforeValidator(lambda value: json.dumps(value, ensure_ascii=False, separators=(",", ":"))),
    PlainSerializer(lambda text: json.loads(text)),
]
"""JSON in the file, and text in memory, as the database has it."""
Number = Annotated[int, Field(strict=True, ge=0, lt=2**31)]
Word = Annotated[str, Field(pattern=r"^[\w-]{1,64}$")]
Text = Annotated[str, Field(max_length=10_000)]
Moment = Annotated[
    AwareDatetime,
    Field(gt=datetime(2000, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC)),
    AfterValidator(lambda moment: moment.astimezone(UTC)),
]
GameId = Annotated[str, Field(pattern=r"^[0-9a-f]{10}$")]
Seed = Annotated[str, Field(min_length=1, max_length=10_000)]
Rows = Annotated[list[T], Field(fail_fast=True)]


class Row(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Address(Row):
    platform: Literal["telegram", "vk", "console"]
    external_id: Annotated[str, Field(min_length=1, max_length=600)]

    @property
    def address(self) -> tuple[str, str]:
        return self.platform, self.external_id


class AccountRow(Address):
    linked: StrictBool


class PersonRow(Row):
    id: Number
    name: Text
    accounts: Rows[AccountRow]


class ChatRow(Address):
    id: Number
    private: StrictBool
    table: StrictBool
    """The campaign is played in it."""
    title: Text
    language: Annotated[str, AfterValidator(_spoken)] | None
    thread: Annotated[str, Field(pattern=r"^[0-9]{1,18}$")] | None
    hearing: Hearing | None


class Save(Row):
    """A campaign's document with its version and its rules: the present one, or a checkpoint."""

    content: Number
    """A place in the bundle's `contents`."""
    version: Number
    document: Document


class GameRow(Save):
    id: GameId
    title: Text
    created_at: Moment
    seed: Seed
    console_clock: Moment | None
    """None for a campaign that runs on the real one."""


class CheckpointRow(Save):
    turn: Number
    mark: Word
    closes: StrictBool
    act: Text | None


class EntryRow(Row):
    turn: Number
    at: Moment
    kind: Word
    person: Number | None
    private: StrictBool
    text: Text | None
    source: tuple[Number, Word] | None
    """The chat and the message that held the command."""
    document: Document


class HeldRow(Row):
    chat: Number
    person: Number
    text: Text


class MessageRow(Row):
    """A message that the bot has sent, and that can still be pressed or answered."""

    key: Word
    chat: Number
    external_id: Word
    turn: Number
    at: Moment
    spent: StrictBool
    document: Document


class CrawlRow(Row):
    """One chat's heroes and the crawl under way, with its cards, its history and its map's message."""

    id: GameId
    chat: Number
    created_at: Moment
    seed: Seed
    version: Number
    document: Document
    book: Document
    board: MessageRow | None
    journal: Rows[EntryRow]


class Bundle(Row):
    """A whole export file: one campaign, with its people, chats, history, rules and crawls."""

    format: str = FORMAT
    version: int = VERSION
    campaign: GameRow
    people: Rows[PersonRow]
    chats: Rows[ChatRow]
    held_orders: Rows[HeldRow]
    messages: Rows[MessageRow]
    checkpoints: Annotated[Rows[CheckpointRow], Field(max_length=CHECKPOINTS)]
    contents: Annotated[Rows[Document], Field(max_length=CHECKPOINTS + 1)]
    journal: Rows[EntryRow]
    crawls: Annotated[Rows[CrawlRow], Field(max_length=MOST_CRAWLS)] = Field(default_factory=list)

    @property
    def journals(self) -> list[list[EntryRow]]:
        return [self.journal, *(each.journal for each in self.crawls)]

    def written(self) -> Iterator[str]:
        """The file's text, a row to a line. It is ASCII, since a Windows shell would garble the rest."""
        for place, (name, value) in enumerate(self):
            yield f'{"," if place else "{"}\n"{name}": '
            if isinstance(value, list):
                yield "["
                for number, row in enumerate(value):
                    yield ",\n" if number else "\n"
                    yield _line(json.loads(row) if isinstance(row, str) else row)
                yield "\n]"
            else:
                yield _line(value)
        yield "\n}\n"


def _line(value: object) -> str:
    return json.dumps(
        value.model_dump(mode="json") if isinstance(value, Row) else value, separators=(",", ":")
    )
