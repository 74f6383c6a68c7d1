"""Queries for export and import, which read and write whole what ordinary play never does."""

from collections.abc import Iterable, Iterator, Sequence

from sqlmodel import Session, SQLModel, col, select

from storage.tables import Account, Checkpoint, Entry, Game, HeldOrder, Person, Post

_PAGE = 200


class Transfers:
    """Bulk access to one game's rows."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def game(self, game_id: str) -> Game | None:
        return self._session.get(Game, game_id)

    def journal(self, game_id: str) -> Iterator[Entry]:
        query = select(Entry).where(Entry.game_id == game_id).order_by(col(Entry.id))
        yield from self._session.exec(query.execution_options(yield_per=_PAGE))

    def checkpoints(self, game_id: str) -> Sequence[Checkpoint]:
        query = select(Checkpoint).where(Checkpoint.game_id == game_id)
        return self._session.exec(query.order_by(col(Checkpoint.id))).all()

    def held_orders(self, game_id: str) -> Sequence[HeldOrder]:
        query = select(HeldOrder).where(HeldOrder.game_id == game_id)
        return self._session.exec(query.order_by(col(HeldOrder.id))).all()

    def messages(self, game_id: str, since_turn: int) -> Sequence[Post]:
        """A game's messages that still stand in a chat."""
        query = select(Post).where(
            Post.game_id == game_id,
            Post.status == "sent",
            col(Post.turn) >= since_turn,
            col(Post.press).is_(None),
        )
        return self._session.exec(query.order_by(col(Post.id))).all()

    def accounts(self, person_id: int) -> Sequence[Account]:
        """A person's accounts, the original one first."""
        query = select(Account).where(Account.person_id == person_id)
        return self._session.exec(query.order_by(col(Account.linked), col(Account.platform))).all()

    def owner(self, platform: str, external_id: str) -> int | None:
        account = self._session.get(Account, (platform, external_id))
        return account.person_id if account else None

    def add_person(self, name: str) -> int:
        person = Person(name=name)
        self.add([person])
        return person.id

    def add(self, rows: Iterable[SQLModel]) -> None:
        """Inserts rows, which get their ids in this order."""
        self._session.add_all(rows)
        self._session.flush()
