"""The unit of work: one transaction's loaded games, view contexts and outgoing posts."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.chat.incoming import Who
from bot.chat.message import Message
from bot.parsing.text import clean, clean_name
from bot.runtime.games.allowance import Allowance
from bot.runtime.games.campaigns import Campaigns, OpenCampaign
from bot.runtime.games.crawls import Crawls, OpenCrawl
from bot.runtime.games.flood_limit import FloodLimit
from bot.runtime.games.follow_ups import Agenda
from bot.runtime.games.roll_calls import RollCalls, ask_nobody
from bot.runtime.games.saves import GameCache
from bot.views import jobs
from bot.views.audience import Audience
from bot.views.context import ViewContext
from bot.views.registry import EVENT_VIEWS, PRIVATE_VIEWS, audience_of
from content.rulebook import bundled_rulebook
from content.texts import Voice, voice
from engine.campaign.command import Event
from engine.campaign.execute import new_campaign
from engine.campaign.tasks import crawl_task
from engine.campaign.war.secrecy import veiled
from engine.dice import Dice
from engine.people import Player
from storage.games import ReadTo
from storage.tables import Chat, Person
from storage.transaction import Transaction

MOST_DRAFTS = 100
MOST_DRAFTS_A_CHAT = 3

_NEVER = datetime.min.replace(tzinfo=UTC)


@dataclass
class UnitOfWork:
    """The context of one transaction, through which handlers load games and post messages."""

    transaction: Transaction
    campaigns: Campaigns
    crawls: Crawls
    now: datetime
    dice: Dice
    """For rolls that belong to no game."""
    flood_limit: FloodLimit
    agenda: Agenda
    roll_calls: RollCalls
    read_to: ReadTo | None = None
    """None where nothing can be on its way, as at the console."""
    allowance: Allowance | None = None
    """None unless the host has set a model."""
    update: int = 0
    """The latest to be taken up. It tells its rolls from those of the others."""

    @classmethod
    def for_reading(cls, transaction: Transaction, realm: str, now: datetime) -> "UnitOfWork":
        """For an errand. Its games are copies of its own, and are never saved."""
        setting = transaction, GameCache(), realm, None, now
        unlimited, agenda = FloodLimit(enforced=False), Agenda(transaction.inbox, realm, now)
        games = Campaigns(*setting), Crawls(*setting)
        return cls(transaction, *games, now, Dice(0), unlimited, agenda, RollCalls(ask_nobody))

    def voice(self, chat: Chat, game: OpenCampaign | OpenCrawl | None = None) -> Voice:
        """A private chat speaks its campaign's language until its owner chooses another."""
        language = chat.language
        if language is None and isinstance(game, OpenCampaign) and chat.campaign_id != game.row.id:
            language = next((table.language for table in self.tables(game)), None)
        return voice(language)

    def person(self, chat: Chat, who: Who) -> Person:
        """Someone whose name the platform would not give keeps the name and the username that they had."""
        address, directory = (chat.platform, who.user), self.transaction.directory
        person = directory.person(address, clean_name(who.name), rename=bool(who.name))
        if who.name:
            directory.set_username(address, clean(who.username))
        return person

    def tables(self, game: OpenCampaign) -> list[Chat]:
        return list(self.transaction.directory.chats_of(game.row.id))

    def redraw_status(self, chat: Chat) -> None:
        """Has the chat's pinned status drawn again at once, after a change that is the chat's own."""
        if chat.campaign_id:
            self.transaction.games.redraw_at_once(chat.campaign_id)

    def heard_until(self, chats: Iterable[Chat]) -> datetime:
        """The moment before which nothing that was sent from these chats can still be on its way."""
        if self.read_to is None:
            return self.now
        return min([self.now, *(self.read_to.get(chat.platform, _NEVER) for chat in chats)])

    def free_strays(self, game: OpenCampaign) -> None:
        """Leaves no Lord on a crawl that the campaign's chats do not have."""
        crawl_task.free_strays(game.state, self.crawls.people_below(self.tables(game)))
        game.changed = True

    def ctx(self, chat: Chat, game: OpenCampaign | None, reader: Player | None = None) -> ViewContext:
        rules = game.rules if game else bundled_rulebook()
        campaign = game.state if game else new_campaign(rules)
        if rules.pack.creatures and not (reader and campaign.is_master(reader.id)):
            rules = veiled(rules, campaign, only_own=True)
        has_model = self.allowance is not None
        return ViewContext(
            self.voice(chat, game), rules, campaign, self.now, reader, chat.private, has_model=has_model
        )

    def post(
        self,
        chat: Chat,
        message: Message,
        game: OpenCampaign | OpenCrawl | None = None,
        *,
        thread: str | None = None,
        replaces: str | None = None,
        press: str | None = None,
        board: str | None = None,
        quotes: str | None = None,
    ) -> None:
        if message.unfinished and not self.has_room_for_draft(chat):
            message = jobs.declined(message, self.voice(chat, game)("too-many-forecasts"))
        self.transaction.outbox.add(
            chat.id,
            message.model_dump_json(exclude_defaults=True),
            self.now,
            thread=thread,
            game_id=game.row.id if game else None,
            turn=game.state.turn if game else None,
            replaces=replaces,
            press=press,
            board=board,
            quotes=quotes,
            status="draft" if message.unfinished else "waiting",
        )

    def has_room_for_draft(self, chat: Chat) -> bool:
        drafts = self.transaction.outbox.drafts_by_chat()
        return drafts[chat.id] < MOST_DRAFTS_A_CHAT and drafts.total() < MOST_DRAFTS

    def news(
        self,
        game: OpenCampaign,
        events: list[Event],
        author: Player | None = None,
        origin: Chat | None = None,
    ) -> list[tuple[Chat, Message]]:
        """What each of the game's chats is told. The `origin` has had its receipts already."""
        told = []
        for event in events:
            if (audience := audience_of(event)) in (Audience.PUBLIC, Audience.BULLETIN):
                chats = [
                    chat for chat in self.tables(game) if audience is Audience.BULLETIN or chat is not origin
                ]
                told += [
                    (chat, EVENT_VIEWS[type(event)].view(self.ctx(chat, game, author), event))
                    for chat in chats
                ]
            told += self.private_messages(game, event, None if audience is Audience.NOBODY else origin)
        return told

    def post_news(self, game: OpenCampaign, events: list[Event]) -> None:
        """Posts the news of events that answer nobody's order."""
        for chat, bulletin in self.news(game, events):
            self.post(chat, bulletin, game, thread=chat.thread)

    def private_messages(
        self, game: OpenCampaign, event: Event, origin: Chat | None
    ) -> list[tuple[Chat, Message]]:
        return [
            (chat, private.view(self.ctx(chat, game, hearer), event))
            for private in PRIVATE_VIEWS
            if isinstance(event, private.event)
            for hearer in private.hearers(game.state, event)
            if hearer.id not in game.state.rights.gone
            for chat in self.transaction.directory.private_chats(hearer.id)
            if chat is not origin
        ]
