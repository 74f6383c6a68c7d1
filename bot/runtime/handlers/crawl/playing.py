"""The crawl's handler: it runs a crawl's commands and timers, and keeps its board up to date."""

import secrets
from dataclasses import dataclass, field

from bot.chat.message import Message, message
from bot.runtime.games.crawls import OpenCrawl
from bot.runtime.games.saves import Author
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.runtime.handlers.crawl.task import tell_campaign
from bot.views.context import ViewContext
from bot.views.crawl import board, gathering, notices
from bot.views.crawl.context import CrawlViewContext
from content.crawlbook import bundled_crawlbook
from engine.crawl.clock import Tick
from engine.crawl.command import Command
from engine.crawl.events import Called, CrawlEnded, Descended, Event
from engine.crawl.state import Tavern
from storage.tables import Chat, Post

OUT_OF_SIGHT = 4
"""With this many of the bot's messages under it, the board is posted anew rather than edited unseen."""


@dataclass
class CrawlHandler:
    """A chat's crawl during one message or timer. It gathers the events, and posts the board once."""

    uow: UnitOfWork
    chat: Chat
    thread: str | None = None
    from_afar: bool = False
    """The orders come from a hero's private chat, where the board is not in sight."""

    _pressed_board: Post | None = None
    _in_menu: bool = False
    """The orders come from their author's own menu, which a receipt must replace."""
    _events: list[Event] = field(default_factory=list)
    _changed: bool = False
    _anew: bool = False
    _unseen: bool = False
    """The party has gathered in this very exchange, so the chat's latest board is an earlier crawl's."""
    _last: Tavern | None = None
    """The crawl as it ended, for the board's last state."""

    @property
    def game(self) -> OpenCrawl | None:
        return self.uow.crawls.of(self.chat)

    def ctx(self, campaign_ctx: ViewContext, tavern: Tavern | None = None) -> CrawlViewContext:
        game = self.game
        book, saved = (game.book, game.state) if game else (bundled_crawlbook(), Tavern())
        return CrawlViewContext(**vars(campaign_ctx), book=book, tavern=tavern or saved)

    def pressed_on(self, post: Post, *, own_menu: bool) -> None:
        self._pressed_board, self._in_menu = post if post.board else None, own_menu

    def run(
        self, campaign_ctx: ViewContext, command: Command, author: Author | None = None
    ) -> Message | None:
        """Returns the receipt, unless the board itself will show the author what happened."""
        state = self.ctx(campaign_ctx).tavern
        # Ending a crawl lets go of it and of its heroes, but leaves them as they last stood.
        before = state.model_copy(update={"heroes": dict(state.heroes)})
        events = self.uow.crawls.run(self.chat, command, author)
        self._events += events
        # A vote has no event, so that the board goes on telling of the last step.
        self._changed |= bool(events or author)
        ctx = self.ctx(campaign_ctx)
        self._unseen |= not before.crawl
        if before.crawl and not ctx.tavern.crawl and not self._unseen:
            self._last = before
        on_board = self._pressed_board is not None
        self._anew |= self._unseen or Descended in map(type, events)
        self._anew |= bool(author) and not on_board and self._is_out_of_sight()
        if on_board or (self._anew and not (self._in_menu or self.from_afar) and ctx.tavern.crawl):
            return None
        receipt = board.receipt(ctx, events, new_turn=ctx.tavern.turn != before.turn, in_menu=self._in_menu)
        return receipt or (message(ctx.say("told-the-table")) if self.from_afar else None)

    def show_board(self, campaign_ctx: ViewContext) -> Message | None:
        """Brings the board down to the end of its chat, or returns a copy for a hero who asks from afar."""
        if self.from_afar and self.game:
            return board.board(self.ctx(campaign_ctx), self.uow.crawls.latest_events(self.game))
        self._changed = self._anew = True
        return None

    def send(self, campaign_ctx: ViewContext) -> None:
        game = self.game
        if game is None or not self._changed:
            return
        current = self._current_board()
        if isinstance(called := self._events[-1] if self._events else None, Called):
            self.uow.post(
                self.chat, notices.call(self.ctx(campaign_ctx), called), game, thread=self._thread(current)
            )
            return
        if self._last:
            self._post(board.last_board(self.ctx(campaign_ctx, self._last), self._events), current)
        for event in self._events:
            if isinstance(event, CrawlEnded):
                self.uow.post(
                    self.chat,
                    notices.ending(self.ctx(campaign_ctx), event),
                    game,
                    thread=self._thread(current),
                )
        tell_campaign(self.uow, self.chat, game, self._events)
        if game.state.crawl is None:
            return
        ctx = self.ctx(campaign_ctx)
        if current and not self._unseen and Descended in map(type, self._events):
            self._post(gathering.closed_card(ctx), current)
        events = self.uow.crawls.latest_events(game)
        self._post(board.board(ctx, events), None if self._anew else current)

    def _current_board(self) -> Post | None:
        return self._pressed_board or self.uow.transaction.outbox.latest_board(self.chat.id)

    def _is_out_of_sight(self) -> bool:
        current = self._current_board()
        outbox = self.uow.transaction.outbox
        return (
            not (current and current.board)
            or outbox.messages_below(self.chat.id, current.board) >= OUT_OF_SIGHT
        )

    def _thread(self, current: Post | None) -> str | None:
        return current.thread if current else self.thread

    def _post(self, shown: Message, over: Post | None) -> None:
        id = over.board if over else secrets.token_hex(8)
        self.uow.post(self.chat, shown, self.game, thread=self._thread(over), board=id)


def run_crawl_timer(uow: UnitOfWork, game_id: str) -> None:
    """Acts for whoever the party has waited for too long."""
    chat = uow.transaction.directory.chat_of_tavern(game_id)
    campaign_ctx = uow.ctx(chat, uow.campaigns.open(chat.campaign_id) if chat.campaign_id else None)
    handler = CrawlHandler(uow, chat)
    handler.run(campaign_ctx, Tick(read_to=uow.heard_until([chat])))
    handler.send(campaign_ctx)
