"""Keeps track of who is in a campaign's chats, from messages, service messages and roll calls."""

from collections.abc import Collection, Iterable, Mapping

from bot.chat.incoming import Where
from bot.runtime.games.campaigns import OpenCampaign
from bot.runtime.games.roll_calls import Asker, RollCall
from bot.runtime.games.unit_of_work import UnitOfWork
from engine.campaign.lords.presence import NotePresence
from engine.campaign.state import Whereabouts
from engine.people import Player
from storage.tables import Chat

MOST_ONLOOKERS = 30
"""How many people with no place in the game are kept track of."""


def key_of(chat: Chat) -> str:
    """A chat's name in a saved campaign, which stays the same in any database."""
    return f"{chat.platform}:{chat.external_id}"


def where_of(chat: Chat) -> Where:
    return Where(chat.platform, chat.external_id, chat.private)


def chats_known(game: OpenCampaign, person: int) -> dict[str, bool]:
    return next((each.chats for each in game.state.rights.whereabouts if each.person == person), {})


def first_group(uow: UnitOfWork, game: OpenCampaign) -> Chat | None:
    """The campaign's first group. Once that is unlinked, the one that the bot has known longest stands in."""
    groups = [table for table in uow.tables(game) if not table.private]
    if len(groups) < 2:
        return next(iter(groups), None)
    if saved := game.state.rights.first_group:
        return next((each for each in groups if key_of(each) == saved), groups[0])
    # It was linked by a version that kept no note of it.
    began_in = uow.transaction.journal.first_chat(game.row.id)
    return next((each for each in groups if each.id == began_in), groups[0])


def note(game: OpenCampaign, person: int, chat: str, *, present: bool) -> bool:
    """Records a person's being in a chat or out of it. If that is news, the caller goes on to `reckon`."""
    if chats_known(game, person).get(chat) is present:
        return False
    rights, players = game.state.rights, game.state.people()
    latest = Whereabouts(person=person, chats=chats_known(game, person) | {chat: present})
    everyone = [*(each for each in rights.whereabouts if each.person != person), latest]
    forgotten = [each.person for each in everyone if each.person not in players][:-MOST_ONLOOKERS]
    rights.whereabouts = [each for each in everyone if each.person not in forgotten]
    rights.gone = [each for each in rights.gone if each not in forgotten]
    game.changed = True
    return True


def reckon(uow: UnitOfWork, game: OpenCampaign, people: Iterable[int]) -> None:
    """Suspends or restores the people's rights by what is now known, and tells of any change."""
    for person in people if _homes(uow, game) else ():
        present = _is_present(uow, game, person)
        if present == (person in game.state.rights.gone):
            player = Player(id=person, name=uow.transaction.directory.person_by_id(person).name)
            uow.post_news(game, uow.campaigns.run(game, NotePresence(player=player, present=present)))


def _homes(uow: UnitOfWork, game: OpenCampaign) -> list[Chat]:
    """The campaign's chats or, once they have all gone on to another, those that it was played in."""
    if tables := uow.tables(game):
        return tables
    directory = uow.transaction.directory
    keys = {key.partition(":") for each in game.state.rights.whereabouts for key in each.chats}
    if known := directory.load_chats([(platform, chat) for platform, _, chat in sorted(keys)]):
        return known
    began_in = uow.transaction.journal.first_chat(game.row.id)
    return [directory.chat_by_id(began_in)] if began_in else []


def _is_present(uow: UnitOfWork, game: OpenCampaign, person: int) -> bool:
    """Someone of whom nothing is known has not been seen to leave."""
    known = chats_known(game, person)
    return any(
        table.private or not known or known.get(key_of(table)) for table, _ in _accounts(uow, game, [person])
    )


def _accounts(
    uow: UnitOfWork, game: OpenCampaign, people: Collection[int]
) -> list[tuple[Chat, dict[int, str]]]:
    """The campaign's chats that any of the people could be in, each with their accounts there."""
    found = []
    for table in _homes(uow, game):
        accounts = uow.transaction.directory.accounts_of(table.platform, people)
        if table.private:
            accounts = {person: user for person, user in accounts.items() if user == table.external_id}
        if accounts:
            found.append((table, accounts))
    return found


def call_roll(uow: UnitOfWork, asker: Asker, people: Mapping[str, Collection[int]]) -> RollCall | None:
    """Takes in the answer to the asker's roll call, having first started one if need be.

    `people` are by campaign. Raises `Postponed` until the answer is here.
    """
    calls = uow.roll_calls
    call = calls.answered(asker)
    if call is None and (people := {game_id: ids for game_id, ids in people.items() if ids}):
        users = {
            where_of(table): set(accounts.values())
            for game_id, ids in people.items()
            for table, accounts in _accounts(uow, uow.campaigns.open(game_id), ids)
            if not table.private
        }
        call = RollCall(people, users, uow.now)
        if users:
            calls.start(asker, call)
            calls.answered(asker)
    if call:
        for game_id in filter(uow.transaction.games.exists, call.people):
            _take_in(uow, uow.campaigns.open(game_id), call)
    return call


def _take_in(uow: UnitOfWork, game: OpenCampaign, call: RollCall) -> None:
    people = sorted(call.people[game.row.id])
    answer, tables = call.answer or {}, _accounts(uow, game, people)
    for person in people:
        uow.roll_calls.note_checked(game.row.id, person, call.asked_at)
        standings = {
            key_of(table): answer.get(where_of(table), {}).get(accounts[person])
            for table, accounts in tables
            if person in accounts
        }
        # Not being in one group says nothing of someone who may always have played in another.
        conclusive = all(standings.values()) or bool(chats_known(game, person))
        for chat, standing in standings.items():
            if standing and (standing != "gone" or conclusive):
                note(game, person, chat, present=standing != "gone")
    reckon(uow, game, people)


def rename_chat(game: OpenCampaign, old: Chat, new: Chat) -> None:
    """Moves the game's notes of a group to its new id. It has the same members."""
    rights = game.state.rights
    if rights.first_group == key_of(old):
        rights.first_group = key_of(new)
    for each in rights.whereabouts:
        if key_of(old) in each.chats:
            each.chats[key_of(new)] = each.chats.pop(key_of(old))
    game.changed = True
