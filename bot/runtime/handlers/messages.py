"""The handler for a person's message: orders, an answer to the bot's question, an edit, or talk."""

from contextlib import suppress
from datetime import datetime
from functools import partial

from bot.chat.incoming import Said
from bot.chat.message import Message, Question, grid, message
from bot.orders.routing.posts.detection import (
    LONGEST_MESSAGE,
    LONGEST_POST,
    read_answer,
    read_text,
    unlabelled_post,
)
from bot.orders.routing.resolve import resolve
from bot.orders.routing.search.meanings import is_no_move
from bot.orders.routing.split import MOST_ORDERS, Phrase, gives_order, read_message
from bot.parsing import names
from bot.parsing.headings import list_items
from bot.parsing.text import clean, is_back, is_word, is_yes, tokens, without_courtesy
from bot.runtime.games.saves import DamagedSave
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.runtime.handlers.chats import chat_at, note_hearing
from bot.runtime.handlers.dispatch import close_if_overdue, dispatch, send_replies, stir
from bot.runtime.handlers.edits import notice_edit
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.lookups import situation_of
from bot.runtime.handlers.master.narration import (
    awaiting_the_rest,
    by_role,
    keep_remark,
    narration_in_doubt,
    rest_of_narration,
)
from bot.runtime.handlers.master.packs import is_meant_for_us, take_pack
from bot.runtime.handlers.master.sheets import as_sheet
from bot.runtime.handlers.mentions import with_mentions_named
from bot.runtime.handlers.outcome import Outcome, answered
from bot.runtime.handlers.rights.membership import check_in
from bot.runtime.handlers.rights.takeover import has_claim
from bot.runtime.handlers.species.detection import as_blocks, take_bestiary
from bot.views.context import ViewContext
from bot.views.general.next_step import next_step
from bot.views.refusals import refusal_view
from engine.refusal import Refusal
from storage.outbox import status_board
from storage.tables import Chat, Post

_LONGEST_PLAIN_ORDER = 7
"""In words."""


def handle_message(uow: UnitOfWork, said: Said, received_at: datetime) -> None:
    chat = chat_at(uow, said.where)
    if said.overheard:
        note_hearing(uow, chat, "all")
    text = clean(said.text)
    addressed = chat.private or said.mentioned
    phrases = read_text(text, addressed=addressed)
    is_talk = not (phrases or addressed or said.reply_to or said.attachment or list_items(text))
    rest = rest_of_narration(uow, chat, said, text) if is_talk else []
    if is_talk and not rest:
        _overhear(uow, chat, said, received_at)
        return
    if said.who is None:
        if phrases and not said.edited:
            uow.post(chat, _to_anonymous(uow.ctx(chat, None), phrases), thread=said.where.thread)
        return
    person = uow.person(chat, said.who)
    if excess := uow.flood_limit.excess(
        person.id, chat.id, (chat.id, said.message, said.sent_at), said.sent_at
    ):
        if excess.first:
            warning = uow.voice(chat)("too-fast", name=person.name, seconds=excess.seconds)
            uow.post(chat, message(warning), thread=said.where.thread)
        return
    source = f"{chat.id}:{said.message}"
    exchange = Exchange(uow, chat, person, said.sent_at, received_at, said.where.thread, source, said.message)
    exchange.find_game()
    if chat.private and not (exchange.game or exchange.games()) and _asks_for_seat(phrases):
        exchange.recall_watched_campaign()
    exchange.wait_its_turn()
    if not (is_talk or _is_only_a_lord(exchange)):
        rest = rest_of_narration(uow, chat, said, text)
    check_in(exchange, rest or phrases, wrote=not said.edited)
    if said.mentions and not rest:
        text = clean(with_mentions_named(exchange, said))
        phrases = read_text(text, addressed=addressed)
    if rest:
        outcomes = _carry_out(exchange, rest)
    else:
        phrases = by_role(exchange, text, phrases, addressed=addressed)
        outcomes = _outcomes(
            exchange,
            said,
            text,
            as_blocks(exchange, said, text, phrases, partial(_question_put, exchange, said)),
        )
    send_replies(exchange, awaiting_the_rest(exchange, text, outcomes))


def _is_only_a_lord(exchange: Exchange) -> bool:
    """Then the message is no narration, and the outbox need not be searched for what it continues."""
    game = exchange.game
    return game is not None and not game.state.is_master(exchange.person.id)


def _overhear(uow: UnitOfWork, chat: Chat, said: Said, received_at: datetime) -> None:
    """Talk gets no reply and registers nobody, but a Lord's or a master's keeps their campaign awake."""
    directory = uow.transaction.directory
    if said.edited or not (chat.campaign_id and said.who):
        return
    if person := directory.owner_of((chat.platform, said.who.user)):
        exchange = Exchange(uow, chat, directory.person_by_id(person), said.sent_at, received_at)
        with suppress(DamagedSave):  # an order will be told of it
            exchange.find_game()
        stir(exchange)


def _asks_for_seat(phrases: list[Phrase]) -> bool:
    """Whether it is "/играть", or names a class with no order, as "хочу быть вором" does."""
    if len(phrases) != 1:
        return False
    if order := phrases[0].order:
        return order.name == "join"
    return any(names.seats().exactly([word]) for word in tokens(phrases[0].text))


def _to_anonymous(ctx: ViewContext, phrases: list[Phrase]) -> Message:
    """A press always names its author, so an anonymous admin can still claim a campaign."""
    if has_claim(phrases):
        return message(ctx.say("takeover-anonymous"), rows=[[ctx.button("takeover", "takeover")]])
    return message(ctx.say("anonymous"))


def _outcomes(exchange: Exchange, said: Said, text: str, phrases: list[Phrase]) -> list[Outcome]:
    """`phrases` are how the text reads by itself."""
    addressed = exchange.chat.private or said.mentioned
    try:
        sheet = None if said.edited else as_sheet(exchange, text, phrases, said.attachment)
    except Refusal as refusal:
        return [answered(refusal_view(exchange.ctx, refusal))]
    if sheet:
        return _carry_out(exchange, [sheet])
    # The narration that a prompt waits for may be long, and may look like a turn post.
    if not said.edited and (len(text) > LONGEST_MESSAGE or (phrases and phrases[0].is_post)):
        answer = _as_answer(exchange, said, text, [])
        if answer and answer[0].is_verbatim:
            return _carry_out(exchange, answer)
    is_post = bool(phrases) and phrases[0].is_post
    is_narration = bool(phrases) and phrases[-1].is_verbatim
    longest = LONGEST_POST if is_post or is_narration else LONGEST_MESSAGE
    if len(text) > longest or len(phrases) > MOST_ORDERS:
        return [answered(message(exchange.ctx.say("too-much", length=longest, orders=MOST_ORDERS)))]
    if said.edited:
        return notice_edit(exchange, _as_post(exchange, text, phrases))
    if said.attachment:
        waiting = partial(_question_put, exchange, said)
        if (taken := take_bestiary(exchange, said, said.attachment, phrases, waiting)) is not None:
            return taken
    if is_post or (is_narration and text.lstrip().startswith(("/", "!"))):
        return _carry_out(exchange, phrases)
    if said.attachment and (addressed or _says_pack(phrases) or is_meant_for_us(exchange, said.attachment)):
        stir(exchange)
        orders = [each for each in read_message(text, addressed=False) if not _says_pack([each])]
        return dispatch(exchange, orders, take_pack(exchange, said.attachment))
    if said.wordless:
        return [answered(message(exchange.ctx.say("text-only")))]
    if not is_yes(text) and (venture := _venture_answered(exchange, said)):
        if orders := by_role(exchange, text, read_message(text, addressed=False), addressed=False):
            close_if_overdue(exchange)
            exchange.wait_its_turn()
        stir(exchange)
        outcomes = dispatch(exchange, orders, one_reply=False)
        return [*outcomes, *keep_remark(exchange, venture, text, outcomes)]
    if (
        phrases := _as_answer(exchange, said, text, phrases)
        or _as_post(exchange, text, phrases)
        or _to_the_map(exchange, said, text)
    ):
        return _carry_out(exchange, phrases)
    stir(exchange)
    if not addressed:
        return []
    if exchange.barred_from:
        return [answered(refusal_view(exchange.ctx, exchange.why_no_game))]
    hint, buttons = next_step(exchange.ctx)
    return [answered(message(exchange.ctx.say("greeting"), hint, rows=grid(buttons)))]


def _question_put(exchange: Exchange, said: Said) -> Question | None:
    """The bot's question that this message may answer."""
    post = _post_answered(exchange, said, exchange.chat)
    question = Message.model_validate_json(post.document).question if post else None
    return question if question and question.person == exchange.person.id else None


def _carry_out(exchange: Exchange, phrases: list[Phrase]) -> list[Outcome]:
    if phrases:
        close_if_overdue(exchange)
    return dispatch(exchange, phrases)


def _as_post(exchange: Exchange, text: str, phrases: list[Phrase]) -> list[Phrase]:
    post = unlabelled_post(text, phrases, situation_of(exchange))
    if post and len(phrases) == 1 and is_no_move(phrases[0], situation_of(exchange)):
        return phrases
    return [post] if post else phrases


def _says_pack(phrases: list[Phrase]) -> bool:
    return any(phrase.order and phrase.order.describes_file for phrase in phrases)


def _as_answer(exchange: Exchange, said: Said, text: str, alone: list[Phrase]) -> list[Phrase]:
    """The order that this text completes, if it answers a question put to its author.

    `alone` is how it reads by itself.
    """
    is_order = any(phrase.order for phrase in alone)
    is_order = is_order and not is_yes(text)
    if text.lstrip().startswith("/"):
        return []
    stands_alone = is_order and not (said.reply_to or _describes(text))
    if stands_alone and _is_only_a_lord(exchange):
        return []
    post = _post_answered(exchange, said, exchange.chat)
    shown = Message.model_validate_json(post.document) if post else None
    question = shown.question if shown else None
    if not (post and shown and question) or question.person != exchange.person.id:
        return []
    if stands_alone:
        is_for_story = question.prose and question.order.startswith("/")
        return narration_in_doubt(question, text) if is_for_story else []
    if is_back(text):
        return read_message(text, addressed=True)
    answers = any(map(is_word, without_courtesy(tokens(text)))) if "{}" in question.order else is_yes(text)
    if not answers or (is_order and not question.prose):
        return []
    if "{}" not in question.order:
        # A yes does what the button does, so only one of the two may.
        if post.spent:
            return []
        post.spent, exchange.source = True, shown.source or exchange.source
    if post.game_id:
        exchange.turn_to(post)
    return read_answer(question, text)


def _to_the_map(exchange: Exchange, said: Said, text: str) -> list[Phrase]:
    """A hero's reply to a crawl's map needs no prefix. Unless it is plainly a move, it is talk."""
    post = _post_answered(exchange, said, exchange.chat) if said.reply_to else None
    is_map = post and post.board not in (None, status_board(exchange.chat.id))
    if not (is_map and (situation := situation_of(exchange)).in_party):
        return []
    phrases = read_message(text, addressed=True)
    are_moves = (
        each.order and each.order.game == "crawl" and (each.reworded or gives_order(each.text))
        for each in (resolve(phrase, situation) for phrase in phrases)
    )
    return phrases if all(are_moves) else []


def _describes(text: str) -> bool:
    if text.lstrip().startswith("!"):
        return False
    return not gives_order(text) or ":" in text or len(text.split()) > _LONGEST_PLAIN_ORDER


def _venture_answered(exchange: Exchange, said: Said) -> int | None:
    post = _post_answered(exchange, said, exchange.chat) if said.reply_to and exchange.game else None
    if post is None or exchange.game is None or post.game_id != exchange.game.row.id:
        return None
    return Message.model_validate_json(post.document).venture


def _post_answered(exchange: Exchange, said: Said, chat: Chat) -> Post | None:
    outbox = exchange.uow.transaction.outbox
    if said.reply_to:
        return outbox.shown_as(chat.id, said.reply_to)
    posts = outbox.newest_first([chat.id]) if chat.private else ()
    return next((post for post in posts if not Message.model_validate_json(post.document).passing), None)
