"""Carrying out one order: its rights are checked, its arguments read, and the reading is run."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from bot.chat.message import Message, message
from bot.orders.order import Asking, Impact, Order, Request
from bot.orders.readings import (
    ChooseGame,
    Claiming,
    ClearDeck,
    Erasing,
    Linking,
    Reading,
    SetLanguage,
    SheetGiven,
    ShowBoard,
    StatBlocks,
    Translate,
    Undo,
)
from bot.orders.routing.doubts import Doubt, offer
from bot.orders.routing.offers import is_dead_end, vetted
from bot.orders.routing.reader import read_order
from bot.orders.routing.search.meanings import rival_reading
from bot.orders.routing.split import Phrase, gives_order
from bot.runtime.games import history
from bot.runtime.games.saves import Author
from bot.runtime.handlers import translations
from bot.runtime.handlers.crawl.decks import clear_decks
from bot.runtime.handlers.dice import carry_out_roll
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.linking import carry_out_linking
from bot.runtime.handlers.lookups import situation_of
from bot.runtime.handlers.master.erasing import carry_out_erasing
from bot.runtime.handlers.master.sheets import carry_out_sheet
from bot.runtime.handlers.outcome import Outcome, Status, answered, asked
from bot.runtime.handlers.replies import told
from bot.runtime.handlers.rights.takeover import carry_out_takeover
from bot.runtime.handlers.species.drafts import take_blocks
from bot.views.crawl import notices
from bot.views.refusals import refusal_view
from engine.campaign.command import Command, require_role
from engine.campaign.lords.seats import BecomeMaster
from engine.campaign.turn.closing import Close, MarkReady
from engine.campaign.turn.lateness import meant_for_last_turn
from engine.crawl.command import Command as CrawlCommand
from engine.refusal import Refusal
from engine.rolls import Roll
from storage.tables import HeldOrder


def obey(exchange: Exchange, phrase: Phrase, earlier: Sequence[Outcome]) -> Outcome:
    """Checks the rights to an order, reads it and carries it out.

    `earlier` is what came of the orders before it in the same message.
    """
    order, situation = phrase.order, situation_of(exchange, earlier)
    assert order
    reading = None
    try:
        _require_rights(exchange, order)
        request, reading = read_order(phrase, situation)
        if isinstance(reading, MarkReady | Close) and any(each.stumbled for each in earlier):
            # Closing the turn now would take away the chance to mend the order above.
            button = offer(request.ctx, order, phrase.arguments)
            raise Asking(message(request.ctx.say("held-back", order=button.label), rows=[[button]]))
        is_chosen = exchange.label or phrase.prompted or order.exact
        if not is_chosen and (rival := rival_reading(phrase, request, reading, situation)):
            raise Asking(rival)
        outcome = _perform(exchange, phrase, request, reading)
    except Asking as asking:
        question = vetted(asking.question, situation)
        misread = reading is None and (
            question is not asking.question
            or is_dead_end(asking)
            or (isinstance(asking, Doubt) and not (order.answer or gives_order(phrase.text)))
        )
        outcome = replace(asked(question), misread=misread)
    except Refusal as refusal:
        outcome = hold(exchange, phrase) if refusal.code == "closing" else _refused(exchange, order, refusal)
        outcome = replace(outcome, misread=reading is None)
    return replace(outcome, order=order, about_crawl=order.game == "crawl")


def _require_rights(exchange: Exchange, order: Order) -> None:
    has_master = exchange.game and exchange.game.state.master
    if exchange.from_card and not (has_master or order.needs_master):
        return
    if exchange.game:
        require_role(exchange.game.state, exchange.person.id, order.role)
    elif order.needs_campaign:
        raise exchange.why_no_game


def _perform(exchange: Exchange, phrase: Phrase, request: Request, reading: Reading) -> Outcome:
    match reading:
        case Command():
            return _run(exchange, phrase, request, reading)
        case CrawlCommand():
            author = Author(exchange.player, False, phrase.text, exchange.source)
            receipt = exchange.crawls.run(exchange.ctx, reading, author)
            return Outcome(Status.DONE, (receipt,) if receipt else ())
        case Message():
            return answered(reading) if request.order.impact is Impact.LOOKS else asked(reading)
        case Roll():
            return carry_out_roll(exchange, phrase, reading)
        case Linking():
            return carry_out_linking(exchange, reading)
        case Erasing():
            return carry_out_erasing(exchange, reading)
        case SheetGiven():
            return carry_out_sheet(exchange, phrase)
        case Claiming():
            return carry_out_takeover(exchange, exchange.author(phrase))
        case Translate():
            return translations.carry_out_translation(exchange, reading.number)
        case SetLanguage():
            exchange.chat.language = reading.language
            exchange.uow.redraw_status(exchange.chat)
            return Outcome(Status.DONE, (message(exchange.ctx.say("language-set")),))
        case ChooseGame():
            exchange.person.game_id = reading.game_id
            exchange.take_up(chosen := exchange.uow.campaigns.open(reading.game_id))
            return Outcome(Status.DONE, (message(exchange.ctx.say("game-chosen", title=chosen.row.title)),))
        case Undo():
            assert exchange.game
            return told(
                exchange, exchange.game, [history.undo(exchange.uow, exchange.game, exchange.author(phrase))]
            )
        case ClearDeck():
            return clear_decks(exchange, exchange.author(phrase), sure=reading.sure)
        case StatBlocks():
            return take_blocks(exchange, reading)
        case ShowBoard():
            board = exchange.crawls.show_board(exchange.ctx)
            return Outcome(Status.DONE, (board,) if board else ())
        case _:
            assert_never(reading)


def _run(exchange: Exchange, phrase: Phrase, request: Request, command: Command) -> Outcome:
    game = exchange.game
    if game is None or isinstance(command, BecomeMaster):
        game = exchange.ensure_campaign()
    if meant_for_last_turn(game.state, command, exchange.sent_at, exchange.received_at):
        raise Refusal("too-late", turn=game.state.turn - 1)
    if idea := translations.idea_to_translate(exchange, phrase, command):
        command = translations.without_guess(exchange, phrase, idea)
    events = exchange.uow.campaigns.run(game, command, exchange.author(phrase))
    if idea:
        translations.translate_idea(exchange, phrase, idea, events)
    return told(exchange, game, events, request.notes)


def _refused(exchange: Exchange, order: Order, refusal: Refusal) -> Outcome:
    if order.game == "crawl" and notices.has_words_for(exchange.ctx, refusal):
        return Outcome(Status.REFUSED, (notices.refusal_view(exchange.crawls.ctx(exchange.ctx), refusal),))
    return Outcome(Status.REFUSED, (refusal_view(exchange.ctx, refusal, order.name),))


def hold(exchange: Exchange, phrase: Phrase) -> Outcome:
    """Keeps an order for the next turn, while a battle holds up the close."""
    assert exchange.game
    order = HeldOrder(
        game_id=exchange.game.row.id,
        chat_id=exchange.chat.id,
        person_id=exchange.person.id,
        text=phrase.for_later,
    )
    exchange.uow.transaction.games.hold(order)
    return answered(message(exchange.ctx.say("order-held")))
