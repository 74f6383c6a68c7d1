"""Databases to measure on: a campaign is really played at the console, then handed to the fake Telegram."""

import secrets
from contextlib import closing
from datetime import UTC, datetime
from typing import NamedTuple

from bot.cli.service import REALM
from bot.runtime.games.campaigns import read_campaign
from engine.people import Player
from storage.database import Database
from storage.tables import Game
from tests.benchmarks.council import plan_turn, typed
from tests.benchmarks.parties import PLAIN
from tests.bot.chat_driver import ChatDriver
from tests.fakes.sql import sql
from tests.fakes.telegram_chats import Chat, User

NAMES = {"fighter": "Аня", "cleric": "Борис", "mage": "Вера", "thief": "Глеб"}
JOINING = "".join(f"{name}: /играть {seat}\n" for seat, name in NAMES.items())
MID_SEASON = 7


class Party(NamedTuple):
    chat: Chat
    master: User
    lords: list[User]


def play_to_mid_season(path):
    """Stops in a turn with no raid, once the Lords have hired and chosen what to do."""
    with closing(Database(str(path))) as database:
        table = ChatDriver(database, start=datetime.now(UTC))
        table(f"Мастер: /новая\n{JOINING}Мастер: /начать")
        while True:
            campaign, rules = table.load()
            last = campaign.turn >= MID_SEASON and not campaign.raid
            for seat, command in plan_turn(
                campaign, rules, PLAIN._replace(fights=not last, sallies=not last)
            ):
                table(f"{NAMES[seat]}: {typed(command)}")
            if last:
                table("Мастер: /выдать 100 страха")
                return table.campaign
            _close(table)


def play_sandbox(path, turns):
    """Each turn has its orders, and every tenth a battle. The army ends as it began."""
    with closing(Database(str(path))) as database:
        table = ChatDriver(database, start=datetime.now(UTC))
        table(f"Мастер: /новая песочница\n{JOINING}Мастер: /выдать 200 страха\nМастер: /начать")
        for turn in range(1, turns):
            table("Аня: /нанять 20 гоблинов\nБорис: /тренировка\nВера: /тренировка\nГлеб: /статус")
            if turn % 10 == 0:
                table("Мастер: /набег 3 ополченца")
            _close(table)
            table("Аня: /уволить всех гоблинов")
        table("Аня: /нанять 20 гоблинов")
        assert (table.campaign.turn, len(table.campaign.army)) == (turns, 20)


def hand_over(path, telegram):
    """The played campaign itself, with all its history, becomes a Telegram group's."""
    party = _new_party(telegram)
    sql(path, f"UPDATE game SET realm = '{REALM}'")
    address = "platform = 'telegram', external_id"
    sql(path, f"UPDATE chat SET {address} = '{party.chat.id}', hearing = 'all' WHERE external_id = 'group'")
    for user in (party.master, *party.lords):
        sql(path, f"UPDATE account SET {address} = '{user.id}' WHERE external_id = '{user.name}'")
    return party


def multiply(path, telegram, copies, deadline=None):
    """Copies of the played campaign's present state, each with a group and five people of its own."""
    parties = [_new_party(telegram) for _ in range(copies)]
    with closing(Database(str(path))) as database, database.transaction() as transaction:
        (model,) = transaction.games.all()
        for party in parties:
            campaign = read_campaign(model)
            campaign.master, *players = (_player(transaction, user) for user in (party.master, *party.lords))
            for lord, player in zip(campaign.lords.values(), players, strict=True):
                lord.player = player
            campaign.clock.deadline = deadline or campaign.clock.deadline
            own = {"id": secrets.token_hex(5), "secret": secrets.token_hex(16), "realm": REALM}
            game = Game(**model.model_dump() | own | {"document": campaign.model_dump_json()})
            transaction.games.add(game)
            transaction.games.set_members(game.id, campaign.people())
            chat = transaction.directory.chat(("telegram", str(party.chat.id)), private=False)
            chat.campaign_id, chat.hearing, chat.title = game.id, "all", party.chat.title
    return parties


def _close(table):
    turn = table.campaign.turn
    while table.campaign.turn == turn:
        table("Мастер: /закрыть")


def _new_party(telegram):
    return Party(telegram.group(), telegram.user("Мастер"), [telegram.user(name) for name in NAMES.values()])


def _player(transaction, user):
    return Player(id=transaction.directory.person(("telegram", str(user.id)), user.name).id, name=user.name)
