"""Handing the texts that could not be read to the host's model, and telling the group that there is one.

A text waits as a row of the outbox that is never sent. The translator replaces the row with its answer.
"""

from collections.abc import Sequence
from typing import Any

from bot.chat.message import Job, Line, Message, message
from bot.orders.routing.split import Phrase
from bot.parsing.projects.form import AS_WRITTEN
from bot.parsing.text import gist
from bot.runtime.games import presence
from bot.runtime.handlers.exchange import Exchange, SavedExchange
from bot.runtime.handlers.outcome import Outcome, answered
from bot.views.translator import notices
from engine.campaign.command import Command, Event, Role
from engine.campaign.projects import plans
from engine.campaign.projects.proposing import Propose, Revise
from engine.campaign.projects.state import Guess
from engine.data import Value
from storage.tables import Chat, Post

LONGEST_TEXT = 4000
"""In characters."""
_FEWEST_WORDS = 2


class Translation(Value):
    """A text that waits for the model: a proposal's idea, or else orders."""

    exchange: SavedExchange
    text: str
    proposal: int | None = None
    revision: int | None = None
    """Unless a person has asked for it, a translation is of no use to a later draft."""
    fallback: Guess | None = None
    """The bot's own guess, which is offered if the model has none."""
    may_be_orders: bool = True
    taken: tuple[str, ...] = ()
    """The orders that have been read in the same post."""
    unsettled: bool = False
    """Some of them wait for a tap."""

    @classmethod
    def in_post(cls, post: Post) -> "Translation":
        job = Message.model_validate_json(post.document).lines[0].job
        assert job
        return cls.model_validate_json(job.data)


def announce_translator(exchange: Exchange) -> None:
    """Tells each of the campaign's groups, once for each model."""
    uow, game = exchange.uow, exchange.game
    if not (uow.allowance and game and game.state.live and game.state.settings.translator):
        return
    use, model = game.state.translator, uow.allowance.model
    told = use.told if use.model == model else []
    for chat in uow.tables(game):
        if (key := presence.key_of(chat)) not in told:
            uow.post(chat, notices.announcement(uow.ctx(chat, game), model), game, thread=chat.thread)
            use.model, use.told, game.changed = model, (told := [*told, key]), True


def announce_if_news(exchange: Exchange) -> None:
    """The same once play has begun, at no cost where there is nothing to tell."""
    allowance, game, chat = exchange.uow.allowance, exchange.game, exchange.chat
    if allowance and game and game.state.turn and not game.state.deferred and chat.campaign_id == game.row.id:
        use = game.state.translator
        if use.model != allowance.model or presence.key_of(chat) not in use.told:
            announce_translator(exchange)


def translate_line(exchange: Exchange, phrase: Phrase, outcome: Outcome) -> None:
    """Sends the model a line that names no order, or one whose words were what stopped it."""
    order = phrase.order
    if not (exchange.uow.allowance and outcome.stumbled and (outcome.misread or not order)):
        return
    # A project's words are its proposal's, and those of an order that is not one's own would be refused.
    is_pointless = order and (order.own_words == "all" or order.name == "translate")
    is_forbidden = order and order.role is Role.MASTER and not exchange.ctx.is_master
    if not (is_pointless or is_forbidden or outcome.about_crawl) and gist(phrase.text)[_FEWEST_WORDS - 1 :]:
        translate_orders(exchange, phrase.text)


def translate_orders(
    exchange: Exchange, text: str, taken: Sequence[str] = (), *, unsettled: bool = False
) -> None:
    """Queues a text for the model to read as orders: only what a person typed, and never a button's."""
    is_typed, game = exchange.message is not None, exchange.game
    if is_typed and game and not game.state.closing and len(text) <= LONGEST_TEXT and _is_open(exchange):
        _queue(exchange, exchange.chat, text=text, taken=tuple(taken), unsettled=unsettled)


def idea_to_translate(exchange: Exchange, phrase: Phrase, command: Command) -> Propose | Revise | None:
    """The command, if it files new words that were not all read, and the model can be asked."""
    if not (exchange.uow.allowance and isinstance(command, Propose | Revise) and command.draft.unread):
        return None
    filed = exchange.ctx.campaign.projects.plans
    old = [it.draft.words for it in filed if isinstance(command, Revise) and it.number == command.number]
    is_new = command.draft.words not in ("", *old) and f"{AS_WRITTEN} " not in phrase.arguments
    return command if is_new and _is_open(exchange) else None


def without_guess(exchange: Exchange, phrase: Phrase, idea: Propose | Revise) -> Command:
    """The model is heard first, unless the idea comes from a card that has shown the bot's own guess."""
    if exchange.prompted_by and not phrase.prompted:
        return idea
    return idea.model_copy(update={"draft": idea.draft.model_copy(update={"guess": None})})


def translate_idea(exchange: Exchange, phrase: Phrase, idea: Propose | Revise, events: list[Event]) -> None:
    moves = (each for each in events if isinstance(each, plans.ProposalMoved))
    if plan := next((each.plan for each in moves if each.move != "withdrawn"), None):
        _queue(
            exchange,
            exchange.chat,
            text=idea.draft.words,
            proposal=plan.number,
            revision=plan.revision,
            fallback=None if plan.draft.guess else idea.draft.guess,
            # A move that names no craft is a proposal only for want of a better reading.
            may_be_orders=phrase.order is not None and phrase.order.name == "project",
        )


def carry_out_translation(exchange: Exchange, number: int) -> Outcome:
    """Answers `/translate` in private: with the model's reading, or else with the brief."""
    uow, here = exchange.uow, exchange.chat
    plan = plans.proposal(exchange.ctx.campaign, number)
    own = (it for it in uow.transaction.directory.private_chats(exchange.person.id))
    chat = here if here.private else next(it for it in own if it.platform == here.platform)
    ctx = uow.ctx(chat, exchange.game, exchange.player)
    if why := _obstacle(exchange):
        reply = notices.brief_file(ctx, plan, why)
    else:
        _queue(exchange, chat, text=plan.draft.words, proposal=number, may_be_orders=False)
        reply, exchange.translator_note = message(ctx.say("translator-asked")), None
    return answered(reply) if chat is here else answered(notices.see_private(exchange.ctx), (chat, reply))


def _obstacle(exchange: Exchange) -> str | None:
    uow, game = exchange.uow, exchange.game
    if not (uow.allowance and game):
        return "absent"
    if not game.state.settings.translator:
        return "off"
    return None if uow.allowance.has_room(uow.transaction, game, uow.now.date()) else "spent"


def _is_open(exchange: Exchange) -> bool:
    """Whether the model may be asked unbidden. That the quota is spent is said once a day."""
    game, today = exchange.game, exchange.uow.now.date()
    if not (exchange.uow.allowance and game and game.state.live):
        return False
    if not (exchange.ctx.seats or exchange.ctx.is_master):
        return False
    why = _obstacle(exchange)
    if why == "spent" and game.state.translator.warned != today:
        game.state.translator.warned, game.changed = today, True
        exchange.translator_note = "translator-spent"
    return why is None


def _queue(exchange: Exchange, chat: Chat, **fields: Any) -> None:
    uow, game, is_here = exchange.uow, exchange.game, chat is exchange.chat
    assert uow.allowance
    assert game
    announce_translator(exchange)
    uow.allowance.spend(uow.transaction, game, uow.now.date())
    job = Job(
        kind="translation", data=Translation(exchange=SavedExchange.of(exchange), **fields).model_dump_json()
    )
    uow.transaction.outbox.add(
        chat.id,
        message(Line(text="", job=job)).model_dump_json(exclude_defaults=True),
        uow.now,
        thread=exchange.thread if is_here else None,
        game_id=game.row.id,
        turn=game.state.turn,
        quotes=exchange.message if is_here else None,
        status="translating",
    )
    exchange.translator_note = "translator-asked"
