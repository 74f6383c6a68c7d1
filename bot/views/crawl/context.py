"""The context that every crawl view receives, and the small phrases that they all share."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.chat.message import Button, capital
from bot.views.context import ViewContext
from engine.crawl.book import Crawlbook
from engine.crawl.command import CrawlContext
from engine.crawl.state import Crawl, Hero, Tavern
from engine.dice import Dice
from engine.people import Player

ITEM_SIGNS = {"gear": "🧿", "potion": "🧪", "scroll": "📜", "torch": "🔥", "tool": "🧰"}
CARD_SIGNS = {"monster": "👹", "corridor": "👣", "trap": "🪤", "treasure": "💰", "obstacle": "🧱"}
"""Both are for what has no portrait, and the second marks the ways too."""


@dataclass(frozen=True, kw_only=True)
class CrawlViewContext(ViewContext):
    """A `ViewContext` with a chat's crawl document and its cards."""

    book: Crawlbook
    tavern: Tavern
    """A blank one where the chat has had no crawl yet."""

    @property
    def crawl(self) -> Crawl:
        assert self.tavern.crawl, "only while a party is together"
        return self.tavern.crawl

    @property
    def hero(self) -> Hero | None:
        """The reader's, in the party or at the tavern."""
        return self.tavern.heroes.get(self.reader.id) if self.reader else None

    @property
    def in_party(self) -> bool:
        return self.tavern.crawl is not None and self.reader_id in self.tavern.crawl.party

    def table(self, player: Player | None = None) -> CrawlContext:
        """For asking the rules what is possible. It is never played on, so its dice are nobody's."""
        return CrawlContext(self.tavern, self.book, Dice(0), self.now, player or self.reader)

    def dungeon(self, id: str) -> str:
        return self.noun(self.book.dungeons[id].name).one

    def card(self, id: str) -> str:
        return self.noun(self.book.cards[id].name).one

    def subject(self, id: str) -> str:
        """A card's name as it opens a sentence."""
        return capital(self.say("crawl-the", name=self.card(id)))

    def item(self, id: str, *, accusative: bool = False) -> str:
        noun = self.noun(self.book.items[id].name)
        return (accusative and noun.accusative) or noun.one

    def item_label(self, id: str) -> str:
        item = self.book.items[id]
        return f"{item.portrait or ITEM_SIGNS[item.kind]} {capital(self.item(id))}"

    def item_button(self, id: str, order: str, note: str = "") -> Button:
        return self.labelled(self.item_label(id) + note, order)

    def things(self, things: Mapping[str, int] | Iterable[str], gold: int = 0) -> str:
        named = [self.item(id) + (f" ×{count}" if count > 1 else "") for id, count in Counter(things).items()]
        return ", ".join([*named, *([f"{gold} 🪙"] if gold else [])]) or self.say("crawl-nothing")


def names(people: Iterable[Hero | Player]) -> str:
    return ", ".join(each.player.name if isinstance(each, Hero) else each.name for each in people)


def sentence(text: str) -> str:
    return capital(text) + ("" if not text or text[-1] in ".!?…" else ".")
