"""Running a message's orders one after another, and a campaign's timer."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.message import message, one_line
from bot.orders.general.common import which_game
from bot.orders.routing.posts.detection import read_text
from bot.orders.routing.resolve import resolve
from bot.orders.routing.split import Phrase
from bot.runtime.games.campaigns import OpenCampaign
from bot.runtime.games.saves import Author
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.runtime.handlers.commands import obey
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.lookups import situation_of
from bot.runtime.handlers.outcome import Outcome, Status, answered, asked
from bot.runtime.handlers.posts import read_ahead, take_post
from bot.runtime.handlers.remainders import Remainder, put_off
from bot.runtime.handlers.replies import post_reply
from bot.runtime.handlers.rights.takeover import settle_claim
from bot.runtime.handlers.suggestions import instead_of_post, reconsider, suggest
from bot.runtime.handlers.translations import announce_if_news, translate_line
from bot.views.refusals import refusal_view
from engine.campaign.command import Event
from engine.campaign.lords.seats import Attend
from engine.campaign.master.undo import Undone
from engine.campaign.turn.closing import Tick, TurnClosed
from engine.campaign.turn.dormancy import Stir
from engine.campaign.turn.lateness import first_missed_turn

_LONGEST_QUOTE = 80


def dispatch(
    exchange: Exchange, phrases: Sequence[Phrase], earlier: Sequence[Outcome] = (), *, one_reply: bool = True
) -> list[Outcome]:
    """Carries the orders out, and returns what came of each, after the `earlier` outcomes.

    Those that have to wait are left for a follow-up. If it is only that time is up, then with `one_reply`
    the outcomes so far go with them, so that nobody in the chat can tell.
    """
    outcomes = list(earlier)
    for place, typed in enumerate(phrases):
        if exchange.must_wait:
            return _answer_so_far(exchange, phrases[place:], outcomes)
        phrase, game = resolve(typed, situation_of(exchange, outcomes)), exchange.game
        order = phrase.order
        if order and order.slow and any(reply.unfinished for each in outcomes for reply in each.replies):
            return _answer_so_far(exchange, phrases[place:], outcomes)
        # A post may be postponed, and the orders before it must not be given again.
        if place and (phrase.is_post or (exchange.uow.agenda.overtime and not (order and order.in_story))):
            if not one_reply:
                return _answer_so_far(exchange, phrases[place:], outcomes)
            put_off(exchange, phrases[place:], outcomes)
            return []
        if phrase.is_post:
            read_ahead(exchange, phrase)
        if order and order.needs_campaign and exchange.must_choose_game():
            waiting = "\n".join(each.for_later for each in phrases[place:])
            return [*outcomes, asked(which_game(exchange.ctx, exchange.games(), waiting))]
        if order and order.outlives_campaign and exchange.chat.private and not game:
            exchange.recall_last_campaign()
        in_campaign = not (order and order.game == "crawl")
        woke = stir(exchange)
        missed_from = _attend(exchange) if in_campaign else None
        if woke and order and order.name == "resume":
            outcome = Outcome(
                Status.DONE, (message(exchange.ctx.say("resumed")),) if exchange.in_secret else ()
            )
        elif phrase.is_post:
            outcome = instead_of_post(exchange, phrase, outcomes) or take_post(exchange, phrase)
        elif order:
            outcome = reconsider(exchange, phrase, obey(exchange, phrase, outcomes), outcomes)
        elif exchange.barred_from:
            outcome = asked(refusal_view(exchange.ctx, exchange.why_no_game))
        else:
            outcome = suggest(exchange, phrase, outcomes)
        translate_line(exchange, phrase, outcome)
        if in_campaign and not (outcome.erases or outcome.opens_turn):
            stir(exchange)  # the order may have given its author a seat
        if missed_from:
            outcome = replace(outcome, missed_from=missed_from)
        outcomes = [outcome] if outcome.erases else [*outcomes, outcome]
        if exchange.game is not game:
            close_if_overdue(exchange)
    return outcomes


def _answer_so_far(exchange: Exchange, rest: Sequence[Phrase], outcomes: list[Outcome]) -> list[Outcome]:
    put_off(exchange, rest, [Outcome(each.status) for each in outcomes if each.stumbled])
    return outcomes


def resume(uow: UnitOfWork, rest: str, place: int) -> None:
    """Carries out the rest of a message."""
    exchange, phrases, earlier = Remainder.model_validate_json(rest).restore(uow)
    exchange.place = place
    exchange.wait_its_turn()
    send_replies(exchange, dispatch(exchange, phrases, earlier))


def stir(exchange: Exchange) -> bool:
    """Notes that a Lord or a master has spoken this turn. Returns whether that has woken the campaign."""
    uow, game = exchange.uow, exchange.game
    if not game or game.state.deferred or not Stir.is_news(game.state, exchange.person.id):
        return False
    was_dormant = game.state.clock.dormant
    announce(uow, game, uow.campaigns.run(game, Stir(person=exchange.person.id)))
    return was_dormant


def _attend(exchange: Exchange) -> int | None:
    """Notes that a Lord has spoken this turn. Returns the first turn that they missed, if they were away."""
    game = exchange.game
    if not (game and game.state.live and Attend.is_news(game.state, exchange.player)):
        return None
    missed_from = first_missed_turn(game.state, exchange.person.id)
    exchange.uow.campaigns.run(game, Attend(), Author(exchange.player))
    return missed_from


def send_replies(exchange: Exchange, outcomes: Sequence[Outcome], replaces: str | None = None) -> None:
    post_reply(exchange, outcomes, replaces)
    announce_if_news(exchange)
    if exchange.game and any(each.opens_turn for each in outcomes):
        _release_held(exchange.uow, exchange.game)


def close_if_overdue(exchange: Exchange) -> None:
    """What was sent after the deadline belongs to the next turn, once all before it has been read."""
    deadline = exchange.game.state.clock.deadline if exchange.game else None
    if exchange.game and deadline and deadline <= min(exchange.sent_at, exchange.uow.now):
        run_timer(exchange.uow, exchange.game)


def wake_campaign(uow: UnitOfWork, game_id: str) -> None:
    game = uow.campaigns.open(game_id)
    settle_claim(uow, game)
    if game.state.live:
        run_timer(uow, game)


def run_timer(uow: UnitOfWork, game: OpenCampaign) -> None:
    """Sends a reminder or closes the turn, if either is due."""
    if not game.state.deferred:
        announce(uow, game, uow.campaigns.run(game, Tick(read_to=uow.heard_until(uow.tables(game)))))


def announce(uow: UnitOfWork, game: OpenCampaign, events: list[Event]) -> None:
    """Tells of what the game did with no order from anybody."""
    uow.post_news(game, events)
    if any(isinstance(event, TurnClosed | Undone) for event in events):
        _release_held(uow, game)


def _release_held(uow: UnitOfWork, game: OpenCampaign) -> None:
    """Gives the new turn the orders that came while a battle held up the close."""
    if game.state.closing:
        return
    directory = uow.transaction.directory
    for held in uow.transaction.games.release(game.row.id):
        chat, person = directory.chat_by_id(held.chat_id), directory.person_by_id(held.person_id)
        exchange = Exchange(uow, chat, person, uow.now, uow.now, chat.thread, game=game)
        phrases = read_text(held.text, addressed=True)
        text = one_line(phrases[0].arguments if phrases and phrases[0].is_post else held.text, _LONGEST_QUOTE)
        notice = answered(message(exchange.ctx.say("order-released", name=person.name, text=text)))
        put_off(exchange, phrases, [notice])
