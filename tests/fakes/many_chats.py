"""Many chats before one real referee, with no platform and a clock that the test moves."""

from datetime import timedelta
from itertools import count

from bot.chat.incoming import Pressed, Said, Where, Who, button_payload
from bot.chat.message import Message
from bot.runtime.games.campaigns import read_campaign
from bot.runtime.referee.batches import Referee
from tests.bot.chat_driver import START

PLATFORM = "crowd"


class ManyChats:
    """Test driver for many chats at once. A chat that is named after the speaker is their private one."""

    def __init__(self, database, **options):
        self.database = database
        self.now = START
        self._updates = {}
        self._ids = map(str, count())
        self.decoders = {PLATFORM: self._updates.__getitem__}
        self.referee = Referee(database, "live", self.decoders, **options)

    def say(self, chat, name, *texts, sent_at=None):
        """The messages only wait in the inbox."""
        where, who = Where(PLATFORM, chat, chat == name, chat), Who(name, name)
        self._receive(Said(where, who, text, next(self._ids), sent_at or self.now) for text in texts)

    def press(self, chat, name, label, times=1):
        post, index = next(
            (post, index)
            for post in reversed(self.posts(chat))
            for index, button in enumerate(Message.model_validate_json(post.document).buttons)
            if label in button.label
        )
        where, payload = Where(PLATFORM, chat, chat == name, chat), button_payload(post.key, index)
        self._receive(Pressed(where, Who(name, name), next(self._ids), "1", payload) for _ in range(times))

    def begin(self, chat, name):
        self.say(chat, name, "/новая песочница\n/играть воин\n/выдать 9000 страха\n/начать")
        self.settle()

    def settle(self):
        while self.referee.handle_waiting(self.now) + self.referee.fire_timers(self.now):
            pass

    def wait(self, **length):
        self.now += timedelta(**length)

    def posts(self, chat):
        with self.database.transaction() as transaction:
            row = transaction.directory.find_chat((PLATFORM, chat))
            return list(transaction.outbox.newest_first([row.id] if row else []))[::-1]

    def texts(self, chat):
        return [Message.model_validate_json(post.document).text for post in self.posts(chat)]

    def game_id(self, chat):
        with self.database.transaction() as transaction:
            return transaction.directory.find_chat((PLATFORM, chat)).campaign_id

    def campaign(self, chat):
        game_id = self.game_id(chat)
        with self.database.transaction() as transaction:
            return read_campaign(transaction.games.get(game_id))

    def _receive(self, updates):
        new = {next(self._ids): update for update in updates}
        self._updates.update(new)
        with self.database.transaction() as transaction:
            transaction.inbox.add(PLATFORM, {key: key for key in new}, self.now)
