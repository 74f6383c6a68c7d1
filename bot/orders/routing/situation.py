"""The circumstances in which a line is read."""

from dataclasses import dataclass
from functools import cached_property

from bot.orders.catalogue import ORDERS
from bot.orders.lookups import Lookups
from bot.orders.order import GameKind, Order, Request
from bot.views.context import ViewContext
from bot.views.crawl.context import CrawlViewContext


@dataclass(frozen=True)
class Situation:
    """All that a line's meaning may depend on: the campaign, the chat's crawl, and what was asked."""

    ctx: ViewContext
    lookups: Lookups
    has_campaign: bool = True
    has_heroes: bool = False
    """Somebody has called for a crawl in this chat, now or once."""
    prompted_by: GameKind | None = None
    """The game whose button or question the line answers."""
    in_secret: bool = False

    @cached_property
    def crawl(self) -> CrawlViewContext | None:
        return self.lookups.crawl_context() if self.has_heroes else None

    @property
    def in_party(self) -> bool:
        return self.crawl is not None and self.crawl.in_party

    @property
    def only_crawling(self) -> bool:
        return not self.has_campaign and self.in_party

    def request(self, order: Order, arguments: str) -> Request:
        return Request(order, arguments, self.ctx, self.lookups, ORDERS)
