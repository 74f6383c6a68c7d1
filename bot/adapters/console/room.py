"""A simulated group chat and its members' private chats. The clock moves only when it is told to."""

import asyncio
import json
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from pydantic import BaseModel, ConfigDict

from bot.chat.incoming import (
    Attachment,
    Incoming,
    MembersChanged,
    Pressed,
    Said,
    Standing,
    Where,
    Who,
    button_payload,
)
from bot.chat.message import Message
from bot.parsing.text import clean_name, fold
from bot.runtime.games.follow_ups import Errand
from bot.runtime.games.roll_calls import RollCall
from bot.runtime.referee.batches import Referee
from bot.runtime.referee.errands import run_on
from bot.runtime.translator.model import Model
from bot.runtime.translator.steps import translate
from bot.views import jobs
from content.texts import voice
from storage.database import Database
from storage.tables import Post
from storage.transaction import Transaction

CONSOLE = "console"
GROUP = "group"

CLOCK = "console.clock"
_MEMBERS = "console.members"
_MOST_WAKINGS = 2000
"""In one wait. A year of five-second turns would otherwise never end."""


class NotPossible(Exception):
    """What was asked of the room cannot be done. The text says why, in the room's language."""


@dataclass(frozen=True)
class Shown:
    """A message, an edit or a toast that the bot has sent to the simulated chat."""

    to: str
    """The group, or a speaker's name."""
    message: Message
    where: Where
    key: str
    id: str
    """An edit keeps the id of the message that it replaces."""
    toast: bool = False
    edit: bool = False


class _Saved(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    update: Said | Pressed | MembersChanged


def _decode(raw: str) -> Incoming:
    return _Saved.model_validate_json(raw).update


def _letters(label: str) -> str:
    return " ".join("".join(char if char.isalnum() else " " for char in fold(label)).split())


class Room:
    """A simulated chat that feeds messages and presses to the real referee, and returns its replies."""

    def __init__(
        self,
        database: Database,
        *,
        seed: int | None = None,
        language: str | None = None,
        start: datetime | None = None,
        model: Model | None = None,
    ) -> None:
        self.database = database
        self._language = language
        self._model = model
        allowance = model.allowance if model else None
        self._referee = Referee(
            database, CONSOLE, {CONSOLE: _decode}, seed, ask=self._answer, allowance=allowance
        )
        with database.transaction() as transaction:
            saved = transaction.mark(CLOCK)
            self.now = (
                datetime.fromisoformat(saved)
                if saved
                else start or datetime.now(UTC).replace(second=0, microsecond=0)
            )
            transaction.set_mark(CLOCK, self.now.isoformat())
            self._members: dict[str, Standing] = json.loads(transaction.mark(_MEMBERS) or "{}")
            """By name. Anyone else is a plain member of the group."""
            group = transaction.directory.chat((CONSOLE, GROUP), private=False)
            group.language = language or group.language
            self.say = voice(group.language)

    def speak(
        self,
        name: str,
        text: str,
        *,
        private: bool = False,
        mentioned: bool = False,
        attachment: Attachment | None = None,
    ) -> list[Shown]:
        said = Said(
            self._where(name, private),
            Who(name, name),
            text,
            secrets.token_hex(8),
            self.now,
            mentioned,
            attachment=attachment,
        )
        return self.receive(said)

    def answer(
        self, name: str, text: str, question: Shown | None = None, *, mentioned: bool = False
    ) -> list[Shown]:
        """Replies to a message: by default, to the bot's last question to this person."""
        question = question or self._last_question(name)
        return self.receive(
            Said(
                question.where,
                Who(name, name),
                text,
                secrets.token_hex(8),
                self.now,
                mentioned,
                reply_to=question.id,
            )
        )

    def press(self, name: str, shown: Shown, index: int) -> list[Shown]:
        return self.receive(
            Pressed(shown.where, Who(name, name), name, shown.id, button_payload(shown.key, index))
        )

    def set_standing(self, name: str, standing: Standing) -> list[Shown]:
        """Takes someone out of the group, brings them back as a plain member, or makes them its admin."""
        self._members[name] = standing
        with self.database.transaction() as transaction:
            transaction.set_mark(_MEMBERS, json.dumps(self._members))
        return self.receive(MembersChanged(self._where(name, private=False), (name,), standing != "gone"))

    def _answer(self, call: RollCall) -> None:
        call.answer = {
            where: {name: self._members.get(name, "member") for name in names}
            for where, names in call.users.items()
        }

    def find_button(self, name: str, label: str) -> tuple[Shown, int]:
        """The newest in sight with this label, or failing that, with a label that holds these words."""
        wanted, partial = _letters(label), None
        with self.database.transaction() as transaction:
            for shown in self._in_sight(transaction, name):
                for index, button in enumerate(shown.message.buttons):
                    if _letters(button.label) == wanted and (wanted or button.label == label):
                        return shown, index
                    if wanted and not partial and f" {wanted} " in f" {_letters(button.label)} ":
                        partial = shown, index
        if partial is None:
            raise NotPossible(self.say("console-no-button", name=name, label=label))
        return partial

    def wait(self, length: timedelta) -> list[Shown]:
        """Every deadline on the way fires at its own moment."""
        end = self.now + length
        shown: list[Shown] = []
        for _ in range(_MOST_WAKINGS):
            with self.database.transaction() as transaction:
                wake = transaction.games.next_wake(CONSOLE)
                due = wake is not None and wake <= end
                self.now = max(self.now, wake) if wake and due else end
                transaction.set_mark(CLOCK, self.now.isoformat())
            if not due:
                return shown
            self._referee.fire_timers(self.now)
            shown += self._settle()
        raise NotPossible(self.say("console-wait-too-busy", most=_MOST_WAKINGS))

    def receive(self, update: Said | Pressed | MembersChanged) -> list[Shown]:
        author = update.who if isinstance(update, Said) and not update.where.private else None
        if author and self._members.get(author.user) == "gone":
            raise NotPossible(self.say("console-not-in-group", name=author.user))
        with self.database.transaction() as transaction:
            if update.where.private and self._language:
                chat = transaction.directory.chat((CONSOLE, update.where.chat), private=True)
                chat.language = chat.language or self._language
            transaction.inbox.add(
                CONSOLE, {secrets.token_hex(8): _Saved(update=update).model_dump_json()}, self.now
            )
        return self._settle()

    def _settle(self) -> list[Shown]:
        while self._referee.handle_waiting(self.now):
            pass
        if self._model:
            self._translate(self._model)
        return self._deliver()

    def _translate(self, model: Model) -> None:
        """Nobody else is waiting here, so a line's answer includes its translation."""

        async def run(errand: Errand) -> object:
            return run_on(self.database, CONSOLE, self.now, errand)

        while True:
            with self.database.transaction() as transaction:
                waiting = transaction.outbox.next_translations([CONSOLE])
            if not waiting:
                return
            for post in waiting.values():
                self._referee.do_some([asyncio.run(translate(post, model, run))], self.now)

    def _where(self, name: str, private: bool) -> Where:
        if private:
            return Where(CONSOLE, name, private=True)
        return Where(CONSOLE, GROUP, private=False, title=self.say("console-group"))

    def _deliver(self) -> list[Shown]:
        shown: list[Shown] = []
        with self.database.transaction() as transaction:
            outbox = transaction.outbox
            while draft := outbox.oldest_draft([CONSOLE]):
                outbox.finish_draft(draft.id, jobs.finish(draft.document))
        with self.database.transaction() as transaction:
            while waiting := transaction.outbox.waiting(CONSOLE, 100):
                transaction.outbox.mark_sent(
                    {post.id: None if post.press else _id_of(post) for post, _ in waiting}
                )
                shown += [self._shown(post, chat.external_id) for post, chat in waiting]
        return [each for each in shown if each.message.lines]

    def _shown(self, post: Post, chat: str) -> Shown:
        message, where = Message.model_validate_json(post.document), self._where(chat, chat != GROUP)
        return Shown(
            post.press or chat, message, where, post.key, _id_of(post), bool(post.press), bool(post.replaces)
        )

    def _in_sight(self, transaction: Transaction, name: str) -> Iterator[Shown]:
        """Newest first, as edits have left them."""
        chats = {
            chat.id: chat.external_id
            for chat in transaction.directory.load_chats([(CONSOLE, GROUP), (CONSOLE, name)])
        }
        seen = set()
        for post in transaction.outbox.newest_first(chats):
            if _id_of(post) not in seen:
                seen.add(_id_of(post))
                yield self._shown(post, chats[post.chat_id])

    def _last_question(self, name: str) -> Shown:
        with self.database.transaction() as transaction:
            person = transaction.directory.person((CONSOLE, name), clean_name(name))
            for shown in self._in_sight(transaction, name):
                question = shown.message.question
                if shown.message.venture or (question and question.person == person.id):
                    return shown
        raise NotPossible(self.say("console-no-question", name=name))


def _id_of(post: Post) -> str:
    """By its key and not its row, which changes when its campaign moves to another database."""
    return post.replaces or post.key
