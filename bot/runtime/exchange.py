"""One person's orders in one message or press, carried out and answered."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property, reduce

from bot.orders.catalogue import ORDERS
from bot.orders.doubts import doubt_about, offer
from bot.orders.general import which_game
from bot.orders.guessing import did_you_mean
from bot.orders.order import (
    Asking,
    ChooseGame,
    Effect,
    Erasing,
    Linking,
    Order,
    Reading,
    Request,
    SetLanguage,
    ShowBoard,
    Undo,
)
from bot.orders.speech import Phrase, read_message
from bot.runtime import history
from bot.runtime.archivist import Archivist
from bot.runtime.campaigns import OpenCampaign
from bot.runtime.crawling import Crawling
from bot.runtime.erasing import carry_out_erasing
from bot.runtime.lateness import meant_for_last_turn
from bot.runtime.linking import carry_out_linking
from bot.runtime.saves import Author
from bot.runtime.sitting import Sitting
from bot.runtime.taverns import OpenTavern
from bot.views.catchup import first_missed_turn, welcome_back
from bot.views.crawl import notices
from bot.views.events import TELLINGS, reach_of
from bot.views.guidance import guided
from bot.views.message import Message, message
from bot.views.refusals import refusal_view
from bot.views.scene import Scene
from bot.views.telling import Reach
from engine.campaign.closing import Close, MarkReady, Tick, TurnClosed
from engine.campaign.seats import Attend, BecomeMaster
from engine.campaign.table import Command, Event, require_role
from engine.crawl.table import Command as CrawlCommand
from engine.people import Player
from engine.refusal import Refusal
from storage.tables import Chat, HeldOrder, Person, Post


@dataclass
class Exchange:
    sitting: Sitting
    chat: Chat
    person: Person
    sent_at: datetime
    received_at: datetime
    thread: str | None = None
    source: str | None = None
    game: OpenCampaign | None = None
    """Found from the chat, unless a button or a question has said which."""
    from_card: bool = False
    """On the set-up card, until there is a master, anyone may set the table."""

    replies: list[Message] = field(default_factory=list)
    news: list[tuple[Chat, Message]] = field(default_factory=list)
    done: list[Order] = field(default_factory=list)
    """The orders that changed something."""
    refused: bool = False
    stumbled: bool = False
    """Some order was refused or asked about."""
    turn_opened: bool = False
    missed_from: int | None = None
    """The first turn that a player who is back knows nothing of."""
    _answers_campaign: bool = False
    """The orders come from a campaign's own button or question, so none of them is a crawl's."""
    _about_crawl: bool = False
    """The last order was the crawl's, and so is the reply."""

    @cached_property
    def crawling(self) -> Crawling:
        return Crawling(self.sitting, self.chat, self.thread)

    @cached_property
    def archive(self) -> Archivist:
        return Archivist(self)

    @property
    def player(self) -> Player:
        return Player(id=self.person.id, name=self.person.name)

    @property
    def scene(self) -> Scene:
        return self.sitting.scene(self.chat, self.game, self.player)

    def games(self) -> dict[str, str]:
        return {game.id: game.title for game in self.sitting.transaction.games.played_by(self.person.id)}

    def find_game(self) -> None:
        game_id = self.chat.campaign_id
        if self.chat.private and (games := self.games()):
            chosen = self.person.game_id if self.person.game_id in games else None
            game_id = chosen or (next(iter(games)) if len(games) == 1 else None)
        self.game = self.sitting.campaigns.open(game_id) if game_id else None

    def turn_to(self, post: Post) -> OpenCampaign | OpenTavern | None:
        """Takes up the game that a pressed or answered message belongs to."""
        if post.game_id and self.sitting.transaction.games.get(post.game_id).kind == "campaign":
            self.game, self._answers_campaign = self.sitting.campaigns.open(post.game_id), True
            return self.game
        self.find_game()
        return self.crawling.game if post.game_id else self.game

    def as_meant(self, phrase: Phrase) -> Phrase:
        """Some words serve both games. They are the crawl's where the campaign has no claim on them."""
        if phrase.order is None or self._answers_campaign:
            return phrase
        has_campaign = self.game.state.live if self.game else self.chat.private and bool(self.games())
        stand_in = self.crawling.stand_in(phrase.order, self.person.id, has_campaign=has_campaign)
        return replace(phrase, order=stand_in) if stand_in else phrase

    def close_if_overdue(self) -> None:
        """What was sent after the deadline belongs to the next turn, even before the clock has come."""
        deadline = self.game.state.clock.deadline if self.game else None
        if self.game and deadline and deadline <= min(self.sent_at, self.sitting.now):
            visit(self.sitting, self.game)

    def carry_out(self, phrases: list[Phrase]) -> None:
        for place, phrase in enumerate(map(self.as_meant, phrases)):
            if phrase.order and phrase.order.needs_campaign and self.must_choose_game():
                waiting = "\n".join(each.text for each in phrases[place:])
                self.stumble(which_game(self.scene, self.games(), waiting))
                return
            if phrase.order and phrase.order.name == "chronicle" and self.chat.private and not self.game:
                self._recall_last_campaign()
            if not (phrase.order and phrase.order.game == "crawl"):
                self._attend()
            self._take(phrase)

    def must_choose_game(self) -> bool:
        return self.game is None and self.chat.private and len(self.games()) > 1

    def _recall_last_campaign(self) -> None:
        if played := self.sitting.transaction.games.ever_played_by(self.person.id, "campaign"):
            self.game = self.sitting.campaigns.open(played[-1])

    def _attend(self) -> None:
        game = self.game
        if game and game.state.live and Attend.is_news(game.state, self.player):
            self.missed_from = first_missed_turn(game.state, self.person.id)
            self.sitting.campaigns.run(game, Attend(), Author(self.player))

    def stumble(self, reply: Message) -> None:
        self.stumbled = True
        self.replies.append(reply)

    def _take(self, phrase: Phrase) -> None:
        order = phrase.order
        if order is None:
            self.stumble(did_you_mean(self.scene, self.archive, phrase))
            return
        self._about_crawl = order.game == "crawl"
        try:
            self._require_rights(order)
            request = Request(order, phrase.arguments, self.scene, self.archive, ORDERS, phrase.lead)
            if doubt := doubt_about(request, phrase.text):
                raise Asking(doubt)
            self._act(phrase, request, order.read(request))
        except Asking as asking:
            self.stumble(asking.question)
        except Refusal as refusal:
            if refusal.code == "closing":
                self._hold(phrase)
            else:
                self.refused = True
                self.stumble(self._refusal_view(order, refusal))

    def _refusal_view(self, order: Order, refusal: Refusal) -> Message:
        if order.game == "crawl" and notices.has_words_for(self.scene, refusal):
            return notices.refusal_view(self.archive.crawl_scene(), refusal)
        return refusal_view(self.scene, refusal, order.name)

    def _require_rights(self, order: Order) -> None:
        if self._sets_the_table(order):
            return
        if self.game:
            require_role(self.game.state, self.person.id, order.role)
        elif order.needs_campaign:
            raise Refusal("no-games" if self.chat.private else "no-campaign")

    def _sets_the_table(self, order: Order) -> bool:
        return (
            self.from_card and order.name != "begin" and (self.game is None or self.game.state.master is None)
        )

    def _act(self, phrase: Phrase, request: Request, reading: Reading) -> None:
        match reading:
            case Message():
                self.stumbled |= request.order.effect is not Effect.LOOKS
                self.replies.append(reading)
                return
            case Linking():
                self.replies.append(carry_out_linking(self, reading))
                return
            case Erasing():
                self.replies.append(carry_out_erasing(self, reading))
                return
            case SetLanguage():
                self.chat.language = reading.language
                self.replies.append(message(self.scene.say("language-set")))
            case ChooseGame():
                self.person.game_id = reading.game_id
                self.game = self.sitting.campaigns.open(reading.game_id)
                self.close_if_overdue()
                self.replies.append(message(self.scene.say("game-chosen", title=self.game.row.title)))
            case Undo():
                assert self.game
                self.turn_opened = True
                self._tell(self.game, [history.undo(self.sitting, self.game, self._author(phrase))], [])
            case Command():
                self._run(phrase, request, reading)
            case CrawlCommand():
                author = Author(self.player, False, phrase.text, self.source)
                if receipt := self.crawling.run(self.scene, reading, author):
                    self.replies.append(receipt)
            case ShowBoard():
                self.crawling.show_board()
        self.done.append(request.order)

    def _run(self, phrase: Phrase, request: Request, command: Command) -> None:
        if self.stumbled and isinstance(command, MarkReady | Close):
            # Closing the turn now would take away the chance to mend the order above.
            button = offer(request.scene, request.order, phrase.arguments)
            raise Asking(message(request.scene.say("held-back", order=button.label), rows=[[button]]))
        if isinstance(command, BecomeMaster) or self.game is None:
            self._open_table()
        game = self.game
        assert game
        if meant_for_last_turn(game.state, command, self.sent_at, self.received_at):
            raise Refusal("too-late", turn=game.state.turn - 1)
        events = self.sitting.campaigns.run(game, command, self._author(phrase))
        self.turn_opened |= any(isinstance(event, TurnClosed) for event in events)
        self._tell(game, events, request.notes)

    def run_unspoken(self, command: Command, text: str) -> None:
        """A command that came as something other than an order. The journal has `text` for its words."""
        assert self.game
        author = Author(self.player, self.in_secret, text)
        self._tell(self.game, self.sitting.campaigns.run(self.game, command, author), [])

    def _author(self, phrase: Phrase) -> Author:
        return Author(self.player, self.in_secret, phrase.text, self.source)

    @property
    def in_secret(self) -> bool:
        """A solitary game's own chat is its table, where nothing is secret."""
        return self.chat.private and self.game is not None and self.chat.campaign_id != self.game.row.id

    def _open_table(self) -> None:
        """Gives the chat a campaign, unless it has a live one."""
        current = self.sitting.campaigns.open(self.chat.campaign_id) if self.chat.campaign_id else None
        if current is None or not current.state.live:
            current = self.sitting.campaigns.create(self.chat.title or self.person.name)
            self.sitting.transaction.directory.link(self.chat, current.row.id, self.thread)
        self.game = current

    def _tell(self, game: OpenCampaign, events: list[Event], notes: list[str]) -> None:
        scene = self.scene
        receipts = [
            TELLINGS[type(event)].view(scene, event)
            for event in events
            if reach_of(event) in (Reach.RECEIPT, Reach.PUBLIC)
        ]
        if not receipts and self.chat.campaign_id != game.row.id:
            receipts = [message(scene.say("told-the-table"))]
        if receipts and notes:
            receipts[0] = receipts[0].model_copy(update={"lines": receipts[0].lines + message(*notes).lines})
        self.replies += receipts
        self.news += self.sitting.news(game, events, self.player, self.chat)

    def _hold(self, phrase: Phrase) -> None:
        assert self.game
        order = HeldOrder(
            game_id=self.game.row.id, chat_id=self.chat.id, person_id=self.person.id, text=phrase.text
        )
        self.sitting.transaction.games.hold(order)
        self.replies.append(message(self.scene.say("order-held")))

    def reply(self) -> Message | None:
        """Everything that the author is told, as one message."""
        if not self.replies:
            return None
        reply = reduce(Message.followed_by, self.replies)
        if self._about_crawl:
            return reply
        followed = any(chat is self.chat for chat, _ in self.news) or self.turn_opened
        if self.game and self.done and not self.stumbled and not followed and self.done[-1].guided:
            reply = guided(self.scene, reply)
        if self.missed_from and not self.turn_opened:
            reply = welcome_back(self.scene, self.missed_from).followed_by(reply)
        if self.game and self.chat.private and self.done and len(self.games()) > 1:
            heading = message(self.scene.say("in-game", title=self.game.row.title))
            reply = reply.model_copy(update={"lines": heading.lines + reply.lines})
        return reply

    def send(self, replaces: str | None = None) -> None:
        if reply := self.reply():
            about = self.crawling.game if self._about_crawl else self.game
            self.sitting.post(self.chat, reply, about, thread=self.thread, replaces=replaces)
        self.send_news()

    def send_news(self) -> None:
        self.crawling.send(self.scene)
        for chat, bulletin in self.news:
            self.sitting.post(chat, bulletin, self.game, thread=chat.thread)
        if self.game and self.turn_opened:
            release_held(self.sitting, self.game)


def visit(sitting: Sitting, game: OpenCampaign) -> None:
    """The clock's turn: a reminder or a close, if one is due."""
    events = sitting.campaigns.run(game, Tick())
    for chat, bulletin in sitting.news(game, events):
        sitting.post(chat, bulletin, game, thread=chat.thread)
    if any(isinstance(event, TurnClosed) for event in events):
        release_held(sitting, game)


def release_held(sitting: Sitting, game: OpenCampaign) -> None:
    """Gives the new turn the orders that came while a battle held up the close."""
    directory = sitting.transaction.directory
    for held in sitting.transaction.games.release(game.row.id):
        chat, person = directory.chat_by_id(held.chat_id), directory.person_by_id(held.person_id)
        exchange = Exchange(sitting, chat, person, sitting.now, sitting.now, chat.thread, game=game)
        exchange.replies.append(
            message(exchange.scene.say("order-released", name=person.name, text=held.text))
        )
        exchange.carry_out(read_message(held.text, addressed=True))
        exchange.send()
