"""Reports a crawl's start and end to the campaign whose Lords go on it as their task."""

from collections.abc import Sequence

from bot.runtime.games.campaigns import OpenCampaign
from bot.runtime.games.crawls import OpenCrawl
from bot.runtime.games.saves import Author
from bot.runtime.games.unit_of_work import UnitOfWork
from engine.campaign.season_content import Text
from engine.campaign.tasks.crawl_task import Descend, Resurface
from engine.crawl.book import Crawlbook
from engine.crawl.events import CrawlEnded, Descended, Event
from engine.motivation import Seat
from engine.naming import Names
from storage.tables import Chat


def tell_campaign(uow: UnitOfWork, chat: Chat, tavern: OpenCrawl, events: Sequence[Event]) -> None:
    """Tells the campaign that a crawl has begun or ended.

    Only a crawl at the campaign's own table counts, where everyone can see how it went.
    """
    for event in events:
        if chat.campaign_id and isinstance(event, Descended | CrawlEnded):
            game = uow.campaigns.open(chat.campaign_id)
            if isinstance(event, CrawlEnded):
                end = _result(tavern.book, event)
                _run(uow, chat, game, end, end.returning(game.state))
                uow.free_strays(game)
            else:
                start = Descend(people=tuple(hero.id for hero in tavern.state.living))
                _run(uow, chat, game, start, start.going(game.state))


def _run(
    uow: UnitOfWork, chat: Chat, game: OpenCampaign, command: Descend | Resurface, seats: list[Seat]
) -> None:
    if seats:
        author = Author(game.state.seated()[seats[0]], text=uow.voice(chat)("task-crawl"))
        for table, bulletin in uow.news(game, uow.campaigns.run(game, command, author)):
            uow.post(table, bulletin, game, thread=table.thread)


def _result(book: Crawlbook, end: CrawlEnded) -> Resurface:
    dungeon = book.dungeons[end.dungeon]
    hauls = {fate.hero.id: fate.gold for fate in end.party if fate.survived}
    # Gold that the dead had brought down with them is their heirs', but it is no find.
    carried, found = sum(hauls.values()), max(0, end.gold)
    return Resurface(
        dungeon=_text(dungeon.name),
        people=tuple(fate.hero.id for fate in end.party),
        gold={id: gold * found // carried if found < carried else gold for id, gold in hauls.items()},
        explored=end.dared / max(1, end.cards),
        slain=len(end.slain) if end.risked else 0,
        guardian=_text(book.cards[dungeon.guardian].name)
        if end.guardian_slain and dungeon.guardian
        else None,
    )


def _text(names: Names) -> Text:
    return {language: noun.one for language, noun in names.items()}
