"""The orders of a message that are left for a later transaction, with all that they need of the earlier."""

from collections.abc import Sequence

from bot.chat.message import Message
from bot.orders.catalogue import BY_NAME
from bot.orders.routing.split import Phrase
from bot.runtime.games.follow_ups import FollowUp
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.runtime.handlers.exchange import Exchange, SavedExchange
from bot.runtime.handlers.outcome import Outcome, Status
from engine.data import Value


class _SavedPhrase(Value):
    order: str | None
    guesses: tuple[str, ...]
    rest: dict[str, str | bool]

    @classmethod
    def of(cls, phrase: Phrase) -> "_SavedPhrase":
        rest = dict(vars(phrase))
        order, guesses = rest.pop("order"), rest.pop("guesses")
        return cls(order=order and order.name, guesses=tuple(each.name for each in guesses), rest=rest)

    def restore(self) -> Phrase:
        guesses = tuple(BY_NAME[name] for name in self.guesses)
        return Phrase(order=BY_NAME.get(self.order or ""), guesses=guesses, **dict(self.model_dump()["rest"]))


class _SavedOutcome(Value):
    status: str
    replies: tuple[Message, ...]
    news: tuple[tuple[int, Message], ...]
    order: str | None
    rest: dict[str, bool | int | None]

    @classmethod
    def of(cls, outcome: Outcome) -> "_SavedOutcome":
        return cls(
            status=outcome.status.name,
            replies=outcome.replies,
            news=tuple((chat.id, told) for chat, told in outcome.news),
            order=outcome.order.name if outcome.order else None,
            rest={name: value for name, value in vars(outcome).items() if isinstance(value, int)},
        )

    def restore(self, uow: UnitOfWork) -> Outcome:
        news = tuple((uow.transaction.directory.chat_by_id(chat), told) for chat, told in self.news)
        rest = self.model_dump(include={"rest"})["rest"]
        return Outcome(Status[self.status], self.replies, news, BY_NAME.get(self.order or ""), **rest)


class Remainder(Value):
    """Orders that have yet to be carried out, and the outcomes that their reply will begin with."""

    exchange: SavedExchange
    phrases: tuple[_SavedPhrase, ...]
    earlier: tuple[_SavedOutcome, ...]

    def restore(self, uow: UnitOfWork) -> tuple[Exchange, list[Phrase], list[Outcome]]:
        earlier = [each.restore(uow) for each in self.earlier]
        return self.exchange.reopen(uow), [each.restore() for each in self.phrases], earlier


def put_off(exchange: Exchange, phrases: Sequence[Phrase], earlier: Sequence[Outcome]) -> None:
    """Leaves the orders for a follow-up, which nothing of their chat or their games will overtake."""
    chat, game = exchange.chat, exchange.game
    rest = Remainder(
        exchange=SavedExchange.of(exchange),
        phrases=tuple(map(_SavedPhrase.of, phrases)),
        earlier=tuple(map(_SavedOutcome.of, earlier)),
    )
    games = filter(None, [game and game.row.id, chat.campaign_id, chat.tavern_id])
    exchange.uow.agenda.follow_up(
        FollowUp(
            games=tuple(games),
            chat=(chat.platform, chat.external_id),
            rest=rest.model_dump_json(exclude_defaults=True),
            place=exchange.place,
        )
    )
    exchange.unfinished = True
