"""The handlers that find out whether someone is still in a campaign's chats, before their order is read."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from bot.chat.incoming import MembersChanged
from bot.orders.master.erasing import erase
from bot.orders.routing.split import Phrase
from bot.runtime.games import presence
from bot.runtime.games.campaigns import OpenCampaign
from bot.runtime.games.roll_calls import TRUSTED_FOR
from bot.runtime.games.saves import DamagedSave
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.rights.takeover import has_claim


def note_members(uow: UnitOfWork, event: MembersChanged) -> None:
    directory = uow.transaction.directory
    chat = directory.find_chat((event.where.platform, event.where.chat))
    if not (chat and chat.campaign_id):
        return
    game = uow.campaigns.open(chat.campaign_id)
    rights = game.state.rights
    tracked = {*game.state.people(), *rights.gone, *(each.person for each in rights.whereabouts)}
    owners = (directory.owner_of((chat.platform, user)) for user in event.users)
    people = [each for each in owners if each and each in tracked]
    if not event.present and len(uow.tables(game)) > 1:
        # They may be in another of its chats without ever having spoken there.
        presence.call_roll(uow, uow.update, {game.row.id: people})
    for person in people:
        presence.note(game, person, presence.key_of(chat), present=event.present)
    presence.reckon(uow, game, people)


def check_in(exchange: Exchange, phrases: Sequence[Phrase], *, wrote: bool) -> None:
    """Brings what is known of the author's membership up to date. It may raise `Postponed`.

    `wrote` is for a new message, which in a group shows that its author is there. A press does not, since
    old messages keep their buttons.
    """
    uow, game = exchange.uow, exchange.game or exchange.barred_from
    if exchange.chat.private:
        games = [*_within_reach(exchange, phrases), *filter(None, [game])]
        presence.call_roll(uow, uow.update, {each.row.id: _in_doubt(exchange, each) for each in games})
    elif game:
        _check_in_group(exchange, game, wrote=wrote, claims=has_claim(phrases))
    exchange.take_up(game)


def _check_in_group(exchange: Exchange, game: OpenCampaign, *, wrote: bool, claims: bool) -> None:
    uow, person, chat = exchange.uow, exchange.person.id, presence.key_of(exchange.chat)
    if claims:
        exchange.roll_call = presence.call_roll(uow, uow.update, {game.row.id: {person, *_masters(game)}})
    elif not wrote:
        presence.call_roll(uow, uow.update, {game.row.id: _in_doubt(exchange, game)})
    if wrote:
        uow.roll_calls.note_checked(game.row.id, person, exchange.sent_at)
    # Where the platform will not say, a press is the only sign of someone who plays by tapping.
    is_sign = wrote or chat not in presence.chats_known(game, person)
    if is_sign and presence.note(game, person, chat, present=True):
        presence.reckon(uow, game, [person])
    exchange.note_watching(game)


def _within_reach(exchange: Exchange, phrases: Sequence[Phrase]) -> Iterator[OpenCampaign]:
    """The campaigns that a private message may come to, as it can choose another one on its way."""
    games, person = exchange.uow.transaction.games, exchange.person.id
    looks_back = any(it.order and (it.order is erase or it.order.outlives_campaign) for it in phrases)
    for game_id in games.ever_played_by(person, "campaign") if looks_back else exchange.games():
        with suppress(DamagedSave):  # it must not stand in the way of the others
            yield exchange.uow.campaigns.open(game_id)


def _masters(game: OpenCampaign) -> list[int]:
    return [each.id for each in game.state.masters]


def _in_doubt(exchange: Exchange, game: OpenCampaign) -> list[int]:
    """The masters are asked about too, since they get copies of what is said in private."""
    calls, person = exchange.uow.roll_calls, exchange.person.id
    lately = exchange.uow.now - TRUSTED_FOR
    # No earlier answer will do for a master, who can do much harm, or for someone who may be back.
    is_urgent = game.state.is_master(person) or person in game.state.rights.gone
    since = dict.fromkeys(_masters(game), lately) | {person: exchange.received_at if is_urgent else lately}
    return [each for each, moment in since.items() if not calls.checked_since(game.row.id, each, moment)]
