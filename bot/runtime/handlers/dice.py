"""Carrying out a roll: throwing its dice, and telling those who may see them."""

from bot.orders.general.common import which_game
from bot.orders.routing.split import Phrase
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.outcome import Outcome, Status, answered, asked
from bot.views.general.dice import hidden_roll_notice, hidden_roll_view, roll_view
from engine.rolls import Roll, Thrown, make_throw


def carry_out_roll(exchange: Exchange, phrase: Phrase, roll: Roll) -> Outcome:
    if roll.hidden and exchange.must_choose_game():
        return asked(which_game(exchange.ctx, exchange.games(), phrase.for_later))
    dice = exchange.uow.dice.fork(exchange.uow.update, next(exchange.rolls))
    results = [make_throw(throw, dice) for throw in roll.throws]
    if roll.hidden:
        return _told_in_secret(exchange, results)
    return answered(roll_view(exchange.ctx, exchange.person.name, results))


def _told_in_secret(exchange: Exchange, results: list[Thrown]) -> Outcome:
    """The results go to the thrower's and the masters' private chats, and a notice to the groups."""
    uow, here, name = exchange.uow, exchange.chat, exchange.person.name
    game = exchange.game if exchange.game and exchange.game.state.live else None
    masters = (
        [master.id for master in game.state.masters if master.id not in game.state.rights.gone]
        if game
        else []
    )
    hearers = masters if here.private else [exchange.person.id, *masters]
    chats = [chat for person in hearers for chat in uow.transaction.directory.private_chats(person)]
    chats += [table for table in (uow.tables(game) if game else []) if not table.private]
    title = game.row.title if game else None
    (_, reply), *news = (
        (chat, hidden_roll_view(ctx, name, results, title) if chat.private else hidden_roll_notice(ctx, name))
        for chat in {chat.id: chat for chat in (here, *chats)}.values()
        for ctx in [uow.ctx(chat, game)]
    )
    return Outcome(Status.ANSWERED, (reply,), tuple(news), secret=True)
