"""Carrying out an admin's takeover. Only the platform's answer to a roll call makes anyone an admin."""

from collections.abc import Iterable

from bot.chat.incoming import Standing
from bot.orders.master.takeover import takeover
from bot.orders.routing.split import Phrase
from bot.runtime.games import presence
from bot.runtime.games.campaigns import OpenCampaign
from bot.runtime.games.roll_calls import RollCall
from bot.runtime.games.saves import Author
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.outcome import Outcome
from bot.runtime.handlers.replies import told
from engine.campaign.lords.takeover import SettleClaim, TakeOver
from engine.refusal import Refusal
from storage.tables import Chat


def has_claim(phrases: Iterable[Phrase]) -> bool:
    return any(phrase.order is takeover for phrase in phrases)


def carry_out_takeover(exchange: Exchange, author: Author) -> Outcome:
    uow, game = exchange.uow, exchange.game
    assert game
    group = presence.first_group(uow, game)
    if group is None:
        raise Refusal("takeover-no-group")
    if group is not exchange.chat:
        raise Refusal("takeover-elsewhere", title=group.title or game.row.title)
    if game.state.master and not game.state.is_chief(exchange.person.id):
        standing = _standing(uow, exchange.roll_call, group, exchange.person.id)
        if standing != "admin":
            raise Refusal("takeover-not-admin" if standing else "takeover-unverified")
    return told(exchange, game, uow.campaigns.run(game, TakeOver(), author))


def settle_claim(uow: UnitOfWork, game: OpenCampaign) -> None:
    """Ends a claim whose time has come. It may raise `Postponed`.

    Its author was an admin when they made it, and stays one unless the platform now says otherwise.
    """
    claim = game.state.rights.claim
    if claim and claim.due <= uow.heard_until(uow.tables(game)):
        call = presence.call_roll(uow, game.row.id, {game.row.id: [claim.by.id]})
        group = presence.first_group(uow, game)
        still_admin = group is not None and _standing(uow, call, group, claim.by.id) in ("admin", None)
        uow.post_news(game, uow.campaigns.run(game, SettleClaim(still_admin=still_admin)))


def _standing(uow: UnitOfWork, call: RollCall | None, group: Chat, person: int) -> Standing | None:
    user = uow.transaction.directory.accounts_of(group.platform, [person]).get(person)
    if user is None:
        return "gone"
    return call.answer.get(presence.where_of(group), {}).get(user) if call and call.answer else None
