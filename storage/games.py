"""Queries on games: their documents, content, members, checkpoints and held orders."""

import hashlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime

from sqlalchemy import ColumnElement, and_, delete, exists, func, not_, or_
from sqlmodel import Session, col, select

from storage.directory import Address
from storage.tables import Account, Chat, Checkpoint, Content, Game, HeldOrder, Member, Person

CHECKPOINTS = 10

ReadTo = Mapping[str, datetime]
"""By platform, the moment up to which it has been read. One that is missing has not been read at all."""

_ITS_CHAT = or_(col(Chat.campaign_id) == Game.id, col(Chat.tavern_id) == Game.id)


def _has_chat_on(platforms: Collection[str]) -> ColumnElement[bool]:
    """Not an EXISTS, for which SQLite would go through all of a platform's chats for each game."""
    there = col(Chat.platform).in_(platforms)
    return or_(*(col(Game.id).in_(select(game).where(there)) for game in (Chat.campaign_id, Chat.tavern_id)))


def _is_unread(read_to: ReadTo) -> ColumnElement[bool]:
    """Whether a chat's platform has yet to be read up to its game's wake-up."""
    read = (and_(col(Chat.platform) == name, col(Game.wake_at) <= at) for name, at in read_to.items())
    return and_(_ITS_CHAT, *map(not_, read))


class Games:
    """Repository of game rows for one transaction."""

    def __init__(self, session: Session) -> None:
        self._session = session
        # The session holds rows weakly; this keeps a batch's games from being read again.
        self._loaded: dict[str, Game] = {}
        self._played: dict[int, list[str]] = {}

    def load(self, ids: Iterable[str]) -> None:
        if wanted := {each for each in ids if each not in self._loaded}:
            for game in self._session.exec(select(Game).where(col(Game.id).in_(wanted))):
                self._loaded[game.id] = game

    def get(self, game_id: str) -> Game:
        if game_id not in self._loaded:
            self.load([game_id])
        return self._loaded[game_id]

    def exists(self, game_id: str) -> bool:
        self.load([game_id])
        return game_id in self._loaded

    def add(self, game: Game) -> None:
        self._session.add(game)
        self._session.flush()
        self._loaded[game.id] = game

    def forget(self, game_id: str) -> None:
        self._played.clear()
        if game := self._loaded.pop(game_id, None):
            self._session.expunge(game)

    def count(self) -> int:
        return self._session.exec(select(func.count()).select_from(Game)).one()

    def all(self, kind: str = "campaign") -> Sequence[Game]:
        query = select(Game).where(Game.kind == kind)
        return self._session.exec(query.order_by(col(Game.created_at), col(Game.id))).all()

    def containing(self, kind: str, texts: Iterable[str]) -> Sequence[str]:
        """The ids of the games whose documents hold any of the texts. It reads every one of that kind."""
        found = (col(Game.document).contains(text, autoescape=True) for text in texts)
        return self._session.exec(select(Game.id).where(Game.kind == kind, or_(*found))).all()

    def due(self, realm: str, now: datetime, limit: int, read_to: ReadTo | None = None) -> Sequence[str]:
        """With `read_to`, only the games whose every platform has been read past their wake-up."""
        query = select(Game.id).where(Game.realm == realm, col(Game.wake_at) <= now)
        if read_to is not None:
            query = query.where(~exists().where(_is_unread(read_to)))
        return self._session.exec(query.order_by(col(Game.wake_at)).limit(limit)).all()

    def due_for_redraw(self, realm: str, now: datetime, limit: int) -> Sequence[str]:
        query = select(Game.id).where(Game.realm == realm, col(Game.redraw_at) <= now)
        return self._session.exec(query.order_by(col(Game.redraw_at)).limit(limit)).all()

    def redraw_at_once(self, game_id: str) -> None:
        game = self.get(game_id)
        game.redraw_at = game.created_at

    def awaited_platforms(self, realm: str, now: datetime, read_to: ReadTo) -> set[str]:
        """Those that have to be read further before some due game can be woken."""
        query = select(Chat.platform).join(Game, _is_unread(read_to)).distinct()
        return set(self._session.exec(query.where(Game.realm == realm, col(Game.wake_at) <= now)))

    def timed(
        self, realm: str, *platforms: Collection[str], before: datetime | None = None
    ) -> dict[str, datetime | None]:
        """The wake-ups of the games that have one, and a chat on one of each set of `platforms`."""
        wakes = col(Game.wake_at) <= before if before else col(Game.wake_at).is_not(None)
        query = select(Game.id, Game.wake_at).where(Game.realm == realm, wakes, *map(_has_chat_on, platforms))
        return dict(self._session.exec(query.order_by(col(Game.wake_at))).all())

    def next_wake(self, realm: str) -> datetime | None:
        query = select(Game.wake_at).where(Game.realm == realm, col(Game.wake_at).is_not(None))
        return self._session.exec(query.order_by(col(Game.wake_at))).first()

    def load_played(self, person_ids: Iterable[int]) -> None:
        if wanted := {each for each in person_ids if each not in self._played}:
            query = select(Member.person_id, Game.id).join(Game).where(col(Member.person_id).in_(wanted))
            found = self._session.exec(
                query.where(col(Game.live)).order_by(col(Game.created_at), col(Game.id))
            )
            self._played |= {person_id: [] for person_id in wanted}
            for person_id, game_id in found:
                self._played[person_id].append(game_id)

    def played_by(self, person_id: int) -> Sequence[Game]:
        self.load_played([person_id])
        self.load(self._played[person_id])
        return [self._loaded[game_id] for game_id in self._played[person_id]]

    def set_live(self, game: Game, live: bool) -> None:
        game.live = live
        self._played.clear()

    def ever_played_by(self, person_id: int, kind: str) -> Sequence[str]:
        """The ids of a person's games, finished ones too, oldest first."""
        query = select(Game.id).join(Member).where(Member.person_id == person_id, Game.kind == kind)
        return self._session.exec(query.order_by(col(Game.created_at), col(Game.id))).all()

    def played_from(self, accounts: Collection[Address]) -> dict[Address, list[str]]:
        """The ids of the live games of each account's owner."""
        played: dict[Address, list[str]] = {}
        if accounts:
            query = (
                select(Account.platform, Account.external_id, Game.id)
                .join(Member, col(Member.person_id) == Account.person_id)
                .join(Game)
                .where(
                    col(Account.platform).in_({platform for platform, _ in accounts}),
                    col(Account.external_id).in_({user for _, user in accounts}),
                    col(Game.live),
                )
            )
            for platform, user, game_id in self._session.exec(query):
                played.setdefault((platform, user), []).append(game_id)
        return played

    def set_members(self, game_id: str, person_ids: Collection[int]) -> None:
        self._played.clear()
        members = self._session.exec(select(Member).where(Member.game_id == game_id)).all()
        for member in members:
            if member.person_id not in person_ids:
                self._session.delete(member)
        for person_id in set(person_ids) - {member.person_id for member in members}:
            self._session.add(Member(person_id=person_id, game_id=game_id))
            # With one more game, an earlier choice of where private orders go may no longer be meant.
            self._session.get_one(Person, person_id).game_id = None

    def keep_content(self, document: str) -> str:
        content_hash = hashlib.sha256(document.encode()).hexdigest()
        if self._session.exec(select(Content.hash).where(Content.hash == content_hash)).first() is None:
            self._session.add(Content(hash=content_hash, document=document))
            self._session.flush()
        return content_hash

    def content(self, content_hash: str) -> str:
        return self._session.get_one(Content, content_hash).document

    def keep_checkpoint(self, checkpoint: Checkpoint) -> None:
        """Adds a checkpoint, and deletes all but the game's latest few."""
        self._session.add(checkpoint)
        latest = (
            select(Checkpoint.id)
            .where(Checkpoint.game_id == checkpoint.game_id)
            .order_by(col(Checkpoint.id).desc())
        )
        stale = col(Checkpoint.id) <= latest.offset(CHECKPOINTS).limit(1).scalar_subquery()
        self._session.flush()
        self._session.connection().execute(
            delete(Checkpoint).where(col(Checkpoint.game_id) == checkpoint.game_id, stale)
        )

    def last_checkpoint(self, game_id: str) -> Checkpoint | None:
        query = select(Checkpoint).where(Checkpoint.game_id == game_id)
        return self._session.exec(query.order_by(col(Checkpoint.id).desc()).limit(1)).first()

    def drop_checkpoint(self, checkpoint: Checkpoint) -> None:
        self._session.delete(checkpoint)

    def hold(self, order: HeldOrder) -> None:
        self._session.add(order)

    def release(self, game_id: str) -> Sequence[HeldOrder]:
        query = select(HeldOrder).where(HeldOrder.game_id == game_id).order_by(col(HeldOrder.id))
        orders = self._session.exec(query).all()
        for order in orders:
            self._session.delete(order)
        return orders
