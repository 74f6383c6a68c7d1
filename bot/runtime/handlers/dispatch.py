"""Carrying out the orders of an exchange, and those of the clock."""

from dataclasses import replace

from bot.chat.message import Message, message
from bot.orders.catalogue import OF_CRAWL, ORDERS
from bot.orders.general.common import which_game
from bot.orders.order import Asking, Impact, Order, Request
from bot.orders.readings import ChooseGame, Erasing, Linking, Reading, SetLanguage, ShowBoard, Undo
from bot.orders.routing.doubts import doubt_about, offer
from bot.orders.routing.split import Phrase, read_message
from bot.orders.routing.suggestions import as_action, as_going_back, did_you_mean
from bot.runtime.games import history
from bot.runtime.games.campaigns import OpenCampaign
from bot.runtime.games.saves import Author
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.runtime.handlers.erasing import carry_out_erasing
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.lateness import meant_for_last_turn
from bot.runtime.handlers.linking import carry_out_linking
from bot.runtime.handlers.lookups import StoredLookups
from bot.views.crawl import board, notices
from bot.views.refusals import refusal_view
from bot.views.turn.catchup import first_missed_turn
from engine.campaign.command import Command, require_role
from engine.campaign.lords.seats import Attend, BecomeMaster
from engine.campaign.turn.closing import Close, MarkReady, Tick, TurnClosed
from engine.crawl.command import Command as CrawlCommand
from engine.refusal import Refusal
from storage.tables import HeldOrder


def carry_out(exchange: Exchange, phrases: list[Phrase]) -> None:
    for place, phrase in enumerate(map(exchange.as_meant, phrases)):
        if phrase.order and phrase.order.needs_campaign and exchange.must_choose_game():
            waiting = "\n".join(each.for_later for each in phrases[place:])
            exchange.stumble(which_game(exchange.ctx, exchange.games(), waiting))
            return
        if phrase.order and phrase.order.outlives_campaign and exchange.chat.private and not exchange.game:
            exchange.recall_last_campaign()
        if not (phrase.order and phrase.order.game == "crawl"):
            _attend(exchange)
        _take(exchange, phrase)


def _attend(exchange: Exchange) -> None:
    game = exchange.game
    if game and game.state.live and Attend.is_news(game.state, exchange.player):
        exchange.missed_from = first_missed_turn(game.state, exchange.person.id)
        exchange.uow.campaigns.run(game, Attend(), Author(exchange.player))


def _take(exchange: Exchange, phrase: Phrase) -> None:
    if phrase.order is None:
        ctx, lookups = exchange.ctx, StoredLookups(exchange)
        phrase = as_going_back(ctx, lookups, as_action(ctx, lookups, phrase))
    order = phrase.order
    if order is None:
        exchange.stumble(_guess(exchange, phrase))
        return
    exchange.about_crawl = order.game == "crawl"
    try:
        _require_rights(exchange, order)
        request = Request(order, phrase.arguments, exchange.ctx, StoredLookups(exchange), ORDERS)
        if doubt := doubt_about(request, phrase):
            raise Asking(doubt)
        _act(exchange, phrase, request, order.read(request))
    except Asking as asking:
        exchange.stumble(asking.question)
    except Refusal as refusal:
        if refusal.code == "closing":
            _hold(exchange, phrase)
        else:
            exchange.refused = True
            exchange.stumble(_refusal_view(exchange, order, refusal))


def _guess(exchange: Exchange, phrase: Phrase) -> Message:
    """With no campaign about, a hero is offered only what a hero can do."""
    lookups = StoredLookups(exchange)
    if exchange.has_campaign or not (ctx := lookups.crawl_context()).in_party:
        return did_you_mean(exchange.ctx, lookups, phrase)
    exchange.about_crawl = True
    guesses = tuple(order for order in phrase.guesses if order.name in OF_CRAWL)
    return did_you_mean(ctx, lookups, replace(phrase, guesses=guesses), board.buttons_on(ctx))


def _refusal_view(exchange: Exchange, order: Order, refusal: Refusal) -> Message:
    if order.game == "crawl" and notices.has_words_for(exchange.ctx, refusal):
        return notices.refusal_view(StoredLookups(exchange).crawl_context(), refusal)
    return refusal_view(exchange.ctx, refusal, order.name)


def _require_rights(exchange: Exchange, order: Order) -> None:
    if _sets_the_table(exchange, order):
        return
    if exchange.game:
        require_role(exchange.game.state, exchange.person.id, order.role)
    elif order.needs_campaign:
        raise Refusal("no-games" if exchange.chat.private else "no-campaign")


def _sets_the_table(exchange: Exchange, order: Order) -> bool:
    return (
        exchange.from_card
        and not order.needs_master
        and (exchange.game is None or exchange.game.state.master is None)
    )


def _act(exchange: Exchange, phrase: Phrase, request: Request, reading: Reading) -> None:
    match reading:
        case Message():
            exchange.stumbled |= request.order.impact is not Impact.LOOKS
            exchange.replies.append(reading)
            return
        case Linking():
            exchange.replies.append(carry_out_linking(exchange, reading))
            return
        case Erasing():
            exchange.replies.append(carry_out_erasing(exchange, reading))
            return
        case SetLanguage():
            exchange.chat.language = reading.language
            exchange.replies.append(message(exchange.ctx.say("language-set")))
        case ChooseGame():
            exchange.person.game_id = reading.game_id
            exchange.game = exchange.uow.campaigns.open(reading.game_id)
            close_if_overdue(exchange)
            exchange.replies.append(message(exchange.ctx.say("game-chosen", title=exchange.game.row.title)))
        case Undo():
            assert exchange.game
            exchange.turn_opened = True
            undone = history.undo(exchange.uow, exchange.game, exchange.author(phrase))
            exchange.tell(exchange.game, [undone], [])
        case Command():
            _run(exchange, phrase, request, reading)
        case CrawlCommand():
            author = Author(exchange.player, False, phrase.text, exchange.source)
            if receipt := exchange.crawling.run(exchange.ctx, reading, author):
                exchange.replies.append(receipt)
        case ShowBoard():
            exchange.crawling.show_board()
    exchange.done.append(request.order)


def _run(exchange: Exchange, phrase: Phrase, request: Request, command: Command) -> None:
    if exchange.stumbled and isinstance(command, MarkReady | Close):
        # Closing the turn now would take away the chance to mend the order above.
        button = offer(request.ctx, request.order, phrase.arguments)
        raise Asking(message(request.ctx.say("held-back", order=button.label), rows=[[button]]))
    if isinstance(command, BecomeMaster) or exchange.game is None:
        exchange.open_table()
    game = exchange.game
    assert game
    if meant_for_last_turn(game.state, command, exchange.sent_at, exchange.received_at):
        raise Refusal("too-late", turn=game.state.turn - 1)
    events = exchange.uow.campaigns.run(game, command, exchange.author(phrase))
    exchange.turn_opened |= any(isinstance(event, TurnClosed) for event in events)
    exchange.tell(game, events, request.notes)


def _hold(exchange: Exchange, phrase: Phrase) -> None:
    assert exchange.game
    order = HeldOrder(
        game_id=exchange.game.row.id,
        chat_id=exchange.chat.id,
        person_id=exchange.person.id,
        text=phrase.for_later,
    )
    exchange.uow.transaction.games.hold(order)
    exchange.replies.append(message(exchange.ctx.say("order-held")))


def close_if_overdue(exchange: Exchange) -> None:
    """What was sent after the deadline belongs to the next turn, even before the clock has come."""
    deadline = exchange.game.state.clock.deadline if exchange.game else None
    if exchange.game and deadline and deadline <= min(exchange.sent_at, exchange.uow.now):
        run_timer(exchange.uow, exchange.game)


def send_replies(exchange: Exchange, replaces: str | None = None) -> None:
    exchange.send(replaces)
    if exchange.game and exchange.turn_opened:
        _release_held(exchange.uow, exchange.game)


def run_timer(uow: UnitOfWork, game: OpenCampaign) -> None:
    """The clock's turn: a reminder or a close, if one is due."""
    events = uow.campaigns.run(game, Tick())
    for chat, bulletin in uow.news(game, events):
        uow.post(chat, bulletin, game, thread=chat.thread)
    if any(isinstance(event, TurnClosed) for event in events):
        _release_held(uow, game)


def _release_held(uow: UnitOfWork, game: OpenCampaign) -> None:
    """Gives the new turn the orders that came while a battle held up the close."""
    directory = uow.transaction.directory
    for held in uow.transaction.games.release(game.row.id):
        chat, person = directory.chat_by_id(held.chat_id), directory.person_by_id(held.person_id)
        exchange = Exchange(uow, chat, person, uow.now, uow.now, chat.thread, game=game)
        exchange.replies.append(message(exchange.ctx.say("order-released", name=person.name, text=held.text)))
        carry_out(exchange, read_message(held.text, addressed=True))
        send_replies(exchange)
