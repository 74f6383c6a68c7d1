"""The handlers for changes to a chat: the bot is added or blocked, the chat moves, or its access changes."""

from bot.chat.incoming import Arrived, Hearing, HearingKnown, Missed, Moved, Where
from bot.chat.message import Message, message
from bot.parsing.text import clean_name
from bot.runtime.games import presence
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.views.lords.seats import setup_card
from bot.views.turn.status import status_view
from storage.tables import Chat


def chat_at(uow: UnitOfWork, where: Where) -> Chat:
    """The chat that something has just come from, which shows that it can be reached."""
    chat = uow.transaction.directory.chat((where.platform, where.chat), private=where.private)
    title = clean_name(where.title) if where.title else chat.title
    if (chat.reachable, chat.title) != (True, title):
        chat.reachable, chat.title = True, title
    return chat


def arrive(uow: UnitOfWork, event: Arrived) -> None:
    chat = chat_at(uow, event.where)
    chat.hearing = event.hearing
    _post_card(uow, chat, chat.thread or event.where.thread)


def _post_card(uow: UnitOfWork, chat: Chat, thread: str | None) -> None:
    """The set-up card, or how the chat's campaign stands."""
    game = uow.campaigns.open(chat.campaign_id) if chat.campaign_id else None
    if game and not game.state.live:
        game = None
    uow.redraw_status(chat)
    ctx = uow.ctx(chat, game)
    card = setup_card(ctx) if ctx.campaign.state == "setup" else status_view(ctx)
    uow.post(chat, with_advice(uow, chat, card), game, thread=thread)


def with_advice(uow: UnitOfWork, chat: Chat, card: Message) -> Message:
    """The card, and under it how to let the bot read the group, for as long as it cannot."""
    if chat.hearing in (None, "all"):
        return card
    advice = message("", uow.voice(chat)(f"hearing-{chat.hearing}", platform=chat.platform))
    return card.model_copy(update={"lines": card.lines + advice.lines})


def learn_hearing(uow: UnitOfWork, event: HearingKnown) -> None:
    chat = chat_at(uow, event.where)
    # A plain message that got through is better evidence than a flag.
    if not (event.hearing == "unsure" and chat.hearing == "all"):
        note_hearing(uow, chat, event.hearing)


def note_hearing(uow: UnitOfWork, chat: Chat, hearing: Hearing) -> None:
    before = chat.hearing
    if hearing != before:
        chat.hearing = hearing
        uow.redraw_status(chat)  # as an admin, the bot may now be able to pin it
        if hearing != "all" or before is not None:
            advice = uow.voice(chat)(f"hearing-{hearing}", platform=chat.platform)
            uow.post(chat, message(advice), thread=chat.thread)


def warn_of_loss(uow: UnitOfWork, event: Missed) -> None:
    for chat in uow.transaction.directory.live_tables(event.platform):
        uow.post(chat, message(uow.voice(chat)("orders-missed")), thread=chat.thread)


def move(uow: UnitOfWork, event: Moved) -> None:
    directory = uow.transaction.directory
    old = directory.find_chat((event.where.platform, event.old_chat))
    if old is None:
        return
    new = chat_at(uow, event.where)
    if old.campaign_id and new.campaign_id is None:
        presence.rename_chat(uow.campaigns.open(old.campaign_id), old, new)
        directory.link(new, old.campaign_id, None)
        directory.link(old, None, None)
    if new.tavern_id is None:
        new.tavern_id, old.tavern_id = old.tavern_id, None
    new.language, new.hearing = new.language or old.language, new.hearing or old.hearing
    new.title = new.title or old.title
    if uow.transaction.outbox.move(old.id, new.id):
        _renew_buttons(uow, new)


def _renew_buttons(uow: UnitOfWork, chat: Chat) -> None:
    """Whatever was shown before a move stays behind in the old chat, where no button works."""
    uow.post(chat, message(uow.voice(chat)("chat-moved")))
    tavern = uow.crawls.of(chat)
    board = uow.transaction.outbox.latest_board(chat.id) if tavern and tavern.state.crawl else None
    if chat.campaign_id or not board:
        _post_card(uow, chat, None)
    if board:
        uow.post(chat, Message.model_validate_json(board.document), tavern, board=board.board)
