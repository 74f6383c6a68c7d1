"""Deleting a campaign at its master's request: a group's own, or in private any that they have run."""

from contextlib import suppress

from bot.orders.readings import Erasing
from bot.runtime.games.campaigns import OpenCampaign
from bot.runtime.games.saves import DamagedSave
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.outcome import Outcome, Status, answered
from bot.runtime.handlers.pinned import blank_status
from bot.views.master import erasing as views
from engine.campaign.command import Role, require_role
from engine.refusal import Refusal


def carry_out_erasing(exchange: Exchange, erasing: Erasing) -> Outcome:
    games = [game for game in _erasable(exchange) if erasing.game_id in (None, game.row.id)]
    if not games:
        raise Refusal("nothing-to-erase")
    if len(games) > 1:
        listed = [(game.row.id, game.row.title, game.row.created_at) for game in games]
        return answered(views.which(exchange.ctx, listed))
    (game,) = games
    if exchange.person.id in game.state.rights.gone:
        raise Refusal("gone", title=game.row.title)
    require_role(game.state, exchange.person.id, Role.MASTER, chief="erase")
    if not erasing.sure:
        return answered(views.confirmation(exchange.ctx, game.row.id, game.row.title, game.state.turn))
    return _erase(exchange, game)


def _erasable(exchange: Exchange) -> list[OpenCampaign]:
    campaigns, chat, person = exchange.uow.campaigns, exchange.chat, exchange.person
    if not chat.private:
        if chat.campaign_id is None:
            return []
        return [campaigns.open(chat.campaign_id)]
    played = []
    for game_id in exchange.uow.transaction.games.ever_played_by(person.id, "campaign"):
        with suppress(DamagedSave):  # it must not stand in the way of the others
            played.append(campaigns.open(game_id))
    return [game for game in played if game.state.is_master(person.id)]


def _erase(exchange: Exchange, game: OpenCampaign) -> Outcome:
    uow, title = exchange.uow, game.row.title
    # A table that has gone on to another campaign is no longer among them.
    others = [table for table in uow.tables(game) if table is not exchange.chat]
    farewell = views.erased(exchange.ctx, title)
    notices = [(table, views.erased(uow.ctx(table, game), title)) for table in others]
    for table in uow.tables(game):
        blank_status(uow, table)
    uow.campaigns.erase(game)
    for table, notice in notices:
        uow.post(table, notice, thread=table.thread)
    was_current = exchange.game is game
    if was_current:
        exchange.game = None
    return Outcome(Status.ANSWERED, (farewell,), erases=was_current)
