"""Validation of an import, all of which comes before the database is opened."""

import json
import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterable

from bot.adapters.console.room import CONSOLE
from bot.cli.transfer.bundle import Address, Bundle
from bot.cli.transfer.documents import Embedded, Flaw, embedded_documents, upgrade_saves
from bot.cli.transfer.rehearsal import rehearse
from bot.runtime.games.entries import MARK

_MESSENGERS_ID = re.compile(r"-?[0-9]{1,18}(:[0-9]{1,18})?")


def check(bundle: Bundle) -> list[Embedded]:
    """Raises `Flaw`, or returns the documents that name people.

    It rewrites each document as the bot itself would have written it.
    """
    upgrade_saves(bundle)
    people = _distinct("people", (each.id for each in bundle.people))
    personal = []
    for embedded in embedded_documents(bundle):
        if named := embedded.people():
            _require_listed(embedded.place, "person", named, people)
            personal.append(embedded)
    _check_references(bundle, people)
    _check_addresses(bundle)
    rehearse(bundle)
    return personal


def _distinct(place: str, keys: Iterable[Hashable]) -> Collection[Hashable]:
    counts = Counter(keys)
    for key, count in counts.items():
        if count > 1:
            raise Flaw(place, f"{key} comes twice")
    return counts


def _require_listed(place: str, what: str, named: Iterable[Hashable], listed: Collection[Hashable]) -> None:
    for each in named:
        if each is not None and each not in listed:
            raise Flaw(place, f"it names {what} {each}, which the file does not have")


def _check_references(bundle: Bundle, people: Collection[Hashable]) -> None:
    chats, journal = _distinct("chats", (each.id for each in bundle.chats)), bundle.journal
    boards = [each.board for each in bundle.crawls if each.board]
    _distinct("messages", (each.key for each in (*bundle.messages, *boards)))
    _distinct("crawls", [bundle.campaign.id, *(each.id for each in bundle.crawls)])
    _require_listed("crawls", "chat", _distinct("crawls", (each.chat for each in bundle.crawls)), chats)
    for entries in bundle.journals:
        _require_listed("journal", "person", (each.person for each in entries), people)
        _require_listed("journal", "chat", (each.source[0] for each in entries if each.source), chats)
    _require_listed("held_orders", "person", (each.person for each in bundle.held_orders), people)
    _require_listed("held_orders", "chat", (each.chat for each in bundle.held_orders), chats)
    _require_listed("messages", "chat", (each.chat for each in bundle.messages), chats)
    marks = [each for each in journal if each.kind == MARK]
    for entry in marks:
        entry.document = str(json.loads(entry.document))  # a bare word, unlike every other
    _distinct("journal", (each.document for each in marks))
    placed = {f"{each.document} of turn {each.turn}" for each in marks}
    _require_listed(
        "checkpoints", "mark", (f"{it.mark} of turn {it.turn}" for it in bundle.checkpoints), placed
    )


def _check_addresses(bundle: Bundle) -> None:
    accounts: list[Address] = [account for person in bundle.people for account in person.accounts]
    for place, listed in (("people", accounts), ("chats", bundle.chats)):
        _distinct(place, (each.address for each in listed))
        for each in listed:
            if each.platform != CONSOLE and not _MESSENGERS_ID.fullmatch(each.external_id):
                raise Flaw(place, f"`{each.external_id}` is not an id in {each.platform}")
    at_console = bundle.campaign.console_clock is not None
    if any((chat.platform == CONSOLE) != at_console for chat in bundle.chats if chat.table):
        raise Flaw(
            "campaign.console_clock", "a campaign has one if it is played at the console, and only then"
        )
