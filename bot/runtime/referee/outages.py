"""The referee's work items for an outage or a jump of the clock, which move timers and tell the chats."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta

from bot.chat.message import Message
from bot.chat.platform import Gap
from bot.runtime.games.campaigns import KIND, OpenCampaign
from bot.runtime.games.crawls import OpenCrawl
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.runtime.referee.work import TimerItem
from bot.views.turn import outages as views
from content.rulebook import bundled_rulebook
from engine.campaign.turn.outages import GiveBack, ShiftClock
from engine.crawl.clock import ShiftTimers
from storage.tables import Chat

log = logging.getLogger(__name__)

_NOTICEABLE_JUMP = timedelta(minutes=1)


@dataclass
class _GameItem(ABC):
    """Base class of the work items that visit one game of either kind."""

    game_id: str

    lanes = TimerItem.lanes

    def do(self, uow: UnitOfWork) -> None:
        games = uow.transaction.games
        if not games.exists(self.game_id) or (row := games.get(self.game_id)).wake_at is None:
            return  # erased or stopped since the work was planned
        if row.kind == KIND:
            self._visit_campaign(uow, uow.campaigns.open(row.id))
        else:
            self._visit_crawl(uow, uow.crawls.open(row.id), uow.transaction.directory.chat_of_tavern(row.id))

    def give_up(self, uow: UnitOfWork, error: Exception) -> None:
        log.error("The timers of game %s were left as they are: %r", self.game_id, error)

    @abstractmethod
    def _visit_campaign(self, uow: UnitOfWork, game: OpenCampaign) -> None: ...

    @abstractmethod
    def _visit_crawl(self, uow: UnitOfWork, game: OpenCrawl, chat: Chat) -> None: ...


@dataclass
class GapItem(_GameItem):
    """Gives a game back the time for which one of its platforms was not heard, and tells it what was lost."""

    gap: Gap

    def _visit_campaign(self, uow: UnitOfWork, game: OpenCampaign) -> None:
        moved = bool(uow.campaigns.run(game, GiveBack(since=self.gap.since)))
        if game.state.clock.deadline is None:
            return
        for chat in uow.tables(game):
            # The time may have been given back already, for another platform that was down as long.
            if moved or (chat.platform == self.gap.platform and self.gap.loses_updates(uow.now)):
                notice = views.outage_over(uow.ctx(chat, game), self.gap, chat.platform, moved=moved)
                uow.post(chat, notice, game, thread=chat.thread)

    def _visit_crawl(self, uow: UnitOfWork, game: OpenCrawl, chat: Chat) -> None:
        length, crawl = uow.now - self.gap.since, game.state.crawl
        if crawl is None:
            return
        left = (crawl.deadline or crawl.abandoned_at) - self.gap.since
        if bundled_rulebook().campaign.is_outage(length, left):
            uow.crawls.run(chat, ShiftTimers(by=length))
            if crawl.deadline:
                _post_at_board(uow, game, chat, views.crawl_outage_over(uow.ctx(chat, None), self.gap))


@dataclass
class JumpItem(_GameItem):
    """Moves a game's timers along with the clock."""

    jump: timedelta

    def _visit_campaign(self, uow: UnitOfWork, game: OpenCampaign) -> None:
        uow.campaigns.run(game, ShiftClock(by=self.jump))
        uow.transaction.games.redraw_at_once(game.row.id)
        if game.state.clock.deadline and abs(self.jump) >= _NOTICEABLE_JUMP:
            for chat in uow.tables(game):
                uow.post(chat, views.clock_jumped(uow.ctx(chat, game), self.jump), game, thread=chat.thread)

    def _visit_crawl(self, uow: UnitOfWork, game: OpenCrawl, chat: Chat) -> None:
        uow.crawls.run(chat, ShiftTimers(by=self.jump))


@dataclass
class WaitingItem(_GameItem):
    """Tells the chats that can still be reached why their campaign's clock stands."""

    silent: Collection[str]

    def _visit_campaign(self, uow: UnitOfWork, game: OpenCampaign) -> None:
        tables = uow.tables(game)
        if lost := next((chat.platform for chat in tables if chat.platform in self.silent), None):
            for chat in tables:
                if chat.platform not in self.silent:
                    uow.post(chat, views.clock_waits(uow.ctx(chat, game), lost), game, thread=chat.thread)

    def _visit_crawl(self, uow: UnitOfWork, game: OpenCrawl, chat: Chat) -> None:
        """A crawl has only the chat that cannot be reached."""


def _post_at_board(uow: UnitOfWork, game: OpenCrawl, chat: Chat, notice: Message) -> None:
    board = uow.transaction.outbox.latest_board(chat.id)
    uow.post(chat, notice, game, thread=board.thread if board else None)
