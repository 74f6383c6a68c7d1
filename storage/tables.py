"""The database's tables, as SQLModel classes. A change here needs a migration."""

from datetime import datetime

from sqlalchemy import BigInteger, Index, Integer, UniqueConstraint, text
from sqlmodel import Field, SQLModel

# SQLite numbers rows by itself only in a column declared INTEGER, which is 64-bit there anyway.
_SERIAL = BigInteger().with_variant(Integer(), "sqlite")
_NO_ID_TWICE = {"sqlite_autoincrement": True}
"""A queue's rows are deleted while work on them may be under way, which must not land on a newer row."""
_ON_A_BOARD = text("board IS NOT NULL")


class Content(SQLModel, table=True):
    """A rulebook as some game started with it. Never changed."""

    hash: str = Field(primary_key=True)
    document: str


class Game(SQLModel, table=True):
    """One campaign, or one chat's crawls: the saved document, with its version and its content."""

    __table_args__ = (Index("game_due", "realm", "wake_at"), Index("game_stale", "realm", "redraw_at"))

    id: str = Field(primary_key=True)
    kind: str
    realm: str
    """Whose clock it runs on: the real one or a console's."""
    title: str
    created_at: datetime
    secret: str
    """Seeds its dice. Kept out of the document, so that nothing made from the document can leak it."""
    content_hash: str = Field(foreign_key="content.hash")
    version: int
    document: str
    live: bool = True
    wake_at: datetime | None = None
    redraw_at: datetime | None = None
    """When its groups' pinned status is to catch up with a change."""


class Person(SQLModel, table=True):
    """A person, who may have several accounts."""

    id: int = Field(default=None, primary_key=True)
    name: str
    game_id: str | None = Field(default=None, foreign_key="game.id")
    """Where their private orders go, if they have chosen. For an onlooker, where they may ask for a seat."""


class Account(SQLModel, table=True):
    """A person's account on one platform."""

    __table_args__ = (Index("account_username", "platform", "username"),)

    platform: str = Field(primary_key=True)
    external_id: str = Field(primary_key=True)
    person_id: int = Field(foreign_key="person.id", index=True)
    linked: bool = False
    """It was added to a person who already had one, and who goes by that one's name."""
    username: str | None = Field(default=None, exclude=True)
    """In lower case, as of its last message. Exports leave it out, so that no file can claim another's."""


class Member(SQLModel, table=True):
    """A person's membership of a game."""

    person_id: int = Field(foreign_key="person.id", primary_key=True)
    game_id: str = Field(foreign_key="game.id", primary_key=True, index=True)


class Chat(SQLModel, table=True):
    """A group or private chat on one platform, with its language and its games."""

    __table_args__ = (UniqueConstraint("platform", "external_id", name="chat_address"),)

    id: int = Field(default=None, primary_key=True)
    platform: str
    external_id: str
    private: bool
    title: str = ""
    language: str | None = None
    campaign_id: str | None = Field(default=None, foreign_key="game.id", index=True)
    thread: str | None = None
    """The forum topic where the campaign lives."""
    tavern_id: str | None = Field(default=None, foreign_key="game.id", index=True)
    """The game that holds its heroes and crawls."""
    hearing: str | None = None
    reachable: bool = True
    pinned: str | None = None
    """The platform's id of the status message that the bot has pinned."""
    menu_holders: str | None = None
    """The accounts that have been given the master's menu of commands here, joined by spaces."""


class Update(SQLModel, table=True):
    """The inbox: what a platform sent, exactly as it came. The key outlives the text."""

    __tablename__ = "inbox"
    __table_args__ = (
        UniqueConstraint("platform", "key", name="inbox_once"),
        Index("inbox_queue", "status", "id"),
        _NO_ID_TWICE,
    )

    id: int = Field(default=None, primary_key=True, sa_type=_SERIAL)
    platform: str
    key: str
    raw: str
    received_at: datetime
    status: str = "waiting"
    """waiting, done or failed."""
    chat_id: int | None = None
    """Set on a failed message, whose text is kept for the operator until its campaign is erased."""


class Post(SQLModel, table=True):
    """The outbox. A sent post stays, since its buttons and its question are looked up in it."""

    __tablename__ = "outbox"
    __table_args__ = (
        Index("outbox_queue", "status", "id"),
        Index("outbox_chat", "chat_id", "id"),
        Index("outbox_board", "board", "id"),
        # Or SQLite looks for a board's message among everything that was ever sent.
        Index(
            "outbox_board_status",
            "board",
            "status",
            "id",
            sqlite_where=_ON_A_BOARD,
            postgresql_where=_ON_A_BOARD,
        ),
        _NO_ID_TWICE,
    )

    id: int = Field(default=None, primary_key=True, sa_type=_SERIAL)
    key: str = Field(unique=True)
    """Unguessable; its buttons carry it."""
    chat_id: int = Field(foreign_key="chat.id")
    thread: str | None = None
    game_id: str | None = Field(default=None, foreign_key="game.id", index=True)
    turn: int | None = None
    document: str
    press: str | None = None
    """Set on a toast: the press that it answers."""
    replaces: str | None = None
    """Set on an edit: the platform's id of the message."""
    board: str | None = None
    """Posts that share it are one message, which each of them redraws."""
    quotes: str | None = None
    """The platform's id of the message that it answers."""
    merged_into: int | None = Field(default=None, sa_type=BigInteger)
    """Posts that share it go out as one message. It is the id of the first of them."""
    created_at: datetime
    status: str = "waiting"
    """draft (needs slow work first), waiting, sent, failed or superseded.

    Or translating: a text for the model, which is removed once its answer is posted.
    """
    external_id: str | None = None
    spent: bool = False
    """One of its once-only buttons has done its work."""


class Entry(SQLModel, table=True):
    """The journal: each command with its raw text, then the events that it caused."""

    __tablename__ = "journal"
    __table_args__ = (Index("journal_lookup", "game_id", "turn", "kind"),)

    id: int = Field(default=None, primary_key=True, sa_type=_SERIAL)
    game_id: str = Field(foreign_key="game.id")
    turn: int
    at: datetime
    kind: str
    document: str
    person_id: int | None = Field(default=None, foreign_key="person.id")
    private: bool = False
    text: str | None = None
    source: str | None = Field(default=None, index=True)
    """The chat message that held the command, so that an edit can find it."""


class Checkpoint(SQLModel, table=True):
    """A game as it stood just before a close or a master's act."""

    id: int = Field(default=None, primary_key=True, sa_type=_SERIAL)
    game_id: str = Field(foreign_key="game.id", index=True)
    turn: int
    mark: str
    """Also in the journal, at that moment."""
    closes: bool
    act: str | None = None
    content_hash: str = Field(foreign_key="content.hash")
    version: int
    document: str


class HeldOrder(SQLModel, table=True):
    """An order that waits for the next turn to open."""

    __tablename__ = "held_order"

    id: int = Field(default=None, primary_key=True)
    game_id: str = Field(foreign_key="game.id", index=True)
    chat_id: int = Field(foreign_key="chat.id")
    person_id: int = Field(foreign_key="person.id")
    text: str


class Invitation(SQLModel, table=True):
    """A one-use code that links a chat or an account."""

    code: str = Field(primary_key=True)
    kind: str
    """chat (joins one to the game), account (claims to be the person) or claim (the person agrees)."""
    person_id: int = Field(foreign_key="person.id")
    chat_id: int = Field(foreign_key="chat.id")
    """Where it was asked for."""
    game_id: str | None = Field(default=None, foreign_key="game.id")
    guest_id: int | None = Field(default=None, foreign_key="person.id")
    """Who has made the claim."""
    expires_at: datetime


class Mark(SQLModel, table=True):
    """A small named value that must outlive the process, such as the console's clock."""

    name: str = Field(primary_key=True)
    value: str
