"""Reading phrases against one saved game, without playing them: cheap enough for long tables."""

from dataclasses import dataclass

from bot.chat.message import Message
from bot.orders.order import Asking
from bot.orders.routing.reader import read_order
from bot.orders.routing.situation import Situation
from bot.orders.routing.split import read_message
from bot.orders.routing.suggestions import did_you_mean
from bot.views.context import ViewContext
from bot.views.crawl.context import CrawlViewContext
from bot.views.refusals import refusal_view
from content.crawlbook import bundled_crawlbook
from content.texts import voice
from engine.crawl.state import Tavern
from engine.refusal import Refusal
from tests.bot.chat_driver import START


@dataclass(frozen=True)
class _NoHistory:
    ctx: ViewContext

    def crawl_context(self):
        return CrawlViewContext(**vars(self.ctx), book=bundled_crawlbook(), tavern=Tavern())

    def buttons_in_sight(self):
        return []

    def events(self, turn, kind):
        return []

    def history(self, kind):
        return []


@dataclass(frozen=True)
class Reader:
    """Test driver that reads phrases as orders against one saved game."""

    ctx: ViewContext

    @classmethod
    def at(cls, table, name):
        campaign, rules = table.load()
        people = [campaign.master, *(lord.player for lord in campaign.lords.values())]
        player = next(each for each in people if each and each.name == name)
        return cls(ViewContext(voice("ru"), rules, campaign, START, player))

    def __call__(self, text):
        """The command that the text gives in private, or else the bot's answer."""
        (phrase,) = read_message(text, addressed=True)
        situation = Situation(self.ctx, _NoHistory(self.ctx))
        if phrase.order is None:
            reply = did_you_mean(phrase, situation)
            return getattr(reply, "reply", reply)
        try:
            return read_order(phrase, situation)[1]
        except Asking as asking:
            return asking.question
        except Refusal as refusal:
            return refusal_view(self.ctx, refusal, phrase.order.name)

    def answer(self, text):
        answer = self(text)
        assert isinstance(answer, Message), f"carried out as {answer!r}"
        return answer

    def offers(self, text):
        return [button.order for button in self.answer(text).buttons]
