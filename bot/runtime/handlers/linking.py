"""The handler for links: one campaign in several chats, and one person behind several accounts.

Anyone may see a code, so no code alone gives a right over anything. A chat that joins is announced,
and the master can cut it off. An account joins only once the code's author has said that it is theirs.
"""

from typing import assert_never

from bot.chat.message import Message, message
from bot.orders.general.linking import new_code
from bot.orders.readings import Linking
from bot.runtime.games import presence
from bot.runtime.handlers.chats import with_advice
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.outcome import Outcome, answered
from bot.runtime.handlers.pinned import blank_status
from bot.views.general import linking as views
from engine.campaign.command import Role, require_role
from engine.campaign.lords.seats import End
from engine.crawl.party.owners import can_pass
from engine.people import Player
from engine.refusal import Refusal
from storage.tables import Chat, Invitation


def carry_out_linking(exchange: Exchange, linking: Linking) -> Outcome:
    match linking.step:
        case "invite-chat":
            return answered(_invite_chat(exchange))
        case "invite-account":
            return answered(
                views.code(exchange.ctx, "account", _invite(exchange, "account", exchange.person.id))
            )
        case "redeem":
            return _redeem(exchange, linking.argument)
        case "unlink-chat":
            return answered(_unlink_chat(exchange, linking.argument))
        case "unlink-account":
            return answered(_unlink_account(exchange))
        case _:
            assert_never(linking.step)


def _invite(
    exchange: Exchange, kind: str, person_id: int, *, game_id: str | None = None, guest_id: int | None = None
) -> str:
    invitation = Invitation(
        code=new_code(),
        kind=kind,
        person_id=person_id,
        chat_id=exchange.chat.id,
        game_id=game_id,
        guest_id=guest_id,
        expires_at=exchange.uow.now + exchange.ctx.rules.campaign.link_life,
    )
    exchange.uow.transaction.invitations.add(invitation)
    return invitation.code


def _invite_chat(exchange: Exchange) -> Message:
    game = exchange.game
    if not (game and game.state.live and game.state.is_master(exchange.person.id)):
        return views.only_accounts(exchange.ctx)
    return views.code(
        exchange.ctx, "chat", _invite(exchange, "chat", exchange.person.id, game_id=game.row.id)
    )


def _redeem(exchange: Exchange, code: str) -> Outcome:
    """A refusal leaves the code good for its rightful use."""
    invitations = exchange.uow.transaction.invitations
    invitation = invitations.find(code, exchange.sent_at)
    if invitation is None:
        raise Refusal("link-bad-code")
    redeem = {"chat": _join_chat, "account": _claim_account, "claim": _confirm_account}[invitation.kind]
    reply = redeem(exchange, invitation)
    invitations.spend(code)
    return reply


def _join_chat(exchange: Exchange, invitation: Invitation) -> Outcome:
    uow, chat, person = exchange.uow, exchange.chat, exchange.person
    directory = uow.transaction.directory
    assert invitation.game_id
    game = uow.campaigns.open(invitation.game_id)
    is_masters = game.state.is_master(invitation.person_id)
    if not (game.state.live and is_masters) or invitation.person_id in game.state.rights.gone:
        raise Refusal("link-bad-code")
    if chat.private or chat.campaign_id == game.row.id:
        raise Refusal("link-another-group")
    stranger = person.id != invitation.person_id
    if stranger and chat.platform in directory.platforms_of(invitation.person_id):
        raise Refusal("link-not-yours")
    _clear_table(exchange)

    for table in uow.tables(game):
        chat.language = chat.language or table.language
        notice = views.chat_joined(uow.ctx(table, game), _label(chat))
        uow.post(table, notice, game, thread=table.thread)
    game.state.rights.first_group = presence.key_of(presence.first_group(uow, game) or chat)
    game.changed = True
    directory.link(chat, game.row.id, exchange.thread)
    uow.redraw_status(chat)
    presence.note(game, person.id, presence.key_of(chat), present=True)
    presence.reckon(uow, game, [person.id])
    exchange.take_up(game)
    if stranger and _obstacle(exchange, invitation.person_id, person.id) is None:
        _ask_owner(exchange, invitation)
    return answered(with_advice(uow, chat, views.welcome(exchange.ctx, game.row.title)))


def _clear_table(exchange: Exchange) -> None:
    """A tap on the card that greets a new group opens a campaign. If nobody else is in it, it gives way."""
    game = exchange.game
    if game and game.state.live:
        alone = game.state.people() <= {exchange.person.id} and len(exchange.uow.tables(game)) == 1
        if not (game.state.state == "setup" and alone):
            raise Refusal("link-chat-busy")
        exchange.uow.campaigns.run(game, End())
        exchange.uow.transaction.outbox.detach(exchange.chat.id, game.row.id)


def _claim_account(exchange: Exchange, invitation: Invitation) -> Outcome:
    if obstacle := _obstacle(exchange, invitation.person_id, exchange.person.id):
        raise Refusal(obstacle)
    _ask_owner(exchange, invitation)
    return answered(message(exchange.ctx.say("link-claimed")))


def _ask_owner(exchange: Exchange, invitation: Invitation) -> None:
    """Asks the code's author, where they took the code, whether the speaker is they."""
    uow, directory = exchange.uow, exchange.uow.transaction.directory
    owner, asked_in = directory.person_by_id(invitation.person_id), directory.chat_by_id(invitation.chat_id)
    code = _invite(exchange, "claim", owner.id, guest_id=exchange.person.id)
    ctx = uow.ctx(asked_in, None, Player(id=owner.id, name=owner.name))
    question = views.is_it_you(ctx, exchange.person.name, exchange.chat.platform, code)
    uow.post(asked_in, question, thread=asked_in.thread)


def _confirm_account(exchange: Exchange, invitation: Invitation) -> Outcome:
    transaction = exchange.uow.transaction
    if exchange.person.id != invitation.person_id:
        raise Refusal("link-not-yours")
    assert invitation.guest_id
    owner, guest = exchange.person, transaction.directory.person_by_id(invitation.guest_id)
    if obstacle := _obstacle(exchange, owner.id, guest.id):
        raise Refusal(obstacle)
    # Games know their players by id, so the one who is playing stays and the other's account moves.
    stays, goes = (guest, owner) if transaction.games.played_by(guest.id) else (owner, guest)
    claimed_in = transaction.directory.chat_by_id(invitation.chat_id)
    for tavern in exchange.uow.crawls.knowing(goes.id):
        exchange.uow.crawls.pass_hero(tavern, goes.id, Player(id=stays.id, name=stays.name))
    transaction.directory.merge(goes, into=stays)
    transaction.invitations.withdraw_all(goes.id)
    exchange.person = stays
    for row in transaction.games.played_by(stays.id):
        game = exchange.uow.campaigns.open(row.id)
        for chat, present in presence.chats_known(game, goes.id).items():
            presence.note(game, stays.id, chat, present=present)
        presence.reckon(exchange.uow, game, [stays.id])
    news = claimed_in, views.accounts_linked(exchange.uow.ctx(claimed_in, None), stays.name)
    return answered(views.accounts_linked(exchange.ctx, stays.name), news)


def _obstacle(exchange: Exchange, first: int, second: int) -> str | None:
    """Why two people cannot be made one, as a refusal's code."""
    directory, games = exchange.uow.transaction.directory, exchange.uow.transaction.games
    if directory.platforms_of(first) & directory.platforms_of(second):
        return "link-same-platform"
    if not all(can_pass(tavern.state, first, second) for tavern in exchange.uow.crawls.knowing(first)):
        return "link-hero-busy"
    return "link-both-playing" if games.played_by(first) and games.played_by(second) else None


def _unlink_account(exchange: Exchange) -> Message:
    """A hero lives in one chat, so it stays with the account that can speak there."""
    uow, person = exchange.uow, exchange.person
    directory = uow.transaction.directory
    parted = directory.split(person)
    if not parted:
        raise Refusal("unlink-no-accounts")
    for tavern in uow.crawls.knowing(person.id):
        if owner := parted.get(directory.chat_of_tavern(tavern.row.id).platform):
            uow.crawls.pass_hero(tavern, person.id, Player(id=owner.id, name=owner.name))
    for game in uow.transaction.games.played_by(person.id):
        uow.free_strays(uow.campaigns.open(game.id))
        presence.reckon(uow, uow.campaigns.open(game.id), [person.id])
    return message(exchange.ctx.say("accounts-unlinked", name=exchange.person.name))


def _unlink_chat(exchange: Exchange, chosen: str) -> Message:
    uow, game = exchange.uow, exchange.game
    if game is None:
        raise Refusal("unlink-no-chats")
    require_role(game.state, exchange.person.id, Role.MASTER)
    tables = {str(table.id): table for table in uow.tables(game)}
    if len(tables) < 2:
        raise Refusal("unlink-no-chats")
    if chosen not in tables:
        return views.which_chat(exchange.ctx, [_label(table) for table in tables.values()])
    chiefs_chats = presence.chats_known(game, game.state.masters[0].id)
    if tables[chosen] is presence.first_group(uow, game) or chiefs_chats.get(presence.key_of(tables[chosen])):
        # Or a co-master could cut the chief off, and take over from a group of their own.
        require_role(game.state, exchange.person.id, Role.MASTER, chief="unlink")
    label = _label(tables[chosen])
    for table in tables.values():
        if table is not exchange.chat:
            uow.post(table, views.chat_left(uow.ctx(table, game), label), thread=table.thread)
    blank_status(uow, tables[chosen])
    uow.transaction.directory.link(tables[chosen], None, None)
    uow.free_strays(game)
    presence.reckon(uow, game, sorted(game.state.people()))
    uow.transaction.outbox.detach(tables[chosen].id, game.row.id)
    if tables[chosen] is exchange.chat:
        exchange.game = None
    return views.chat_left(exchange.ctx, label)


def _label(chat: Chat) -> views.ChatLabel:
    return views.ChatLabel(chat.id, chat.platform, chat.title)
