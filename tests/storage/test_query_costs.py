"""What is asked for each game costs no more as other games fill the tables. SQLite counts its own steps."""

from contextlib import closing

from sqlalchemy import insert

from storage.database import Database
from storage.tables import Chat, Content, Game, Post
from tests.bot.chat_driver import START


def steps_of(path, games, work):
    """Each game has a timer, a group, a sent message and a waiting one."""
    game = {"kind": "campaign", "realm": "live", "title": "", "secret": "", "content_hash": "-", "version": 1}
    dated, ids, steps = {"created_at": START, "document": ""}, range(1, games + 1), []
    rows = {
        Content: [{"hash": "-", "document": ""}],
        Game: [game | dated | {"id": str(id), "wake_at": START} for id in ids],
        Chat: [
            {"id": id, "platform": "vk", "external_id": str(id), "private": False, "campaign_id": str(id)}
            for id in ids
        ],
        Post: [
            dated | {"key": f"{status}{id}", "chat_id": id, "status": status}
            for id in ids
            for status in ("sent", "waiting")
        ],
    }
    with closing(Database(str(path))) as database, database.transaction() as transaction:
        connection = transaction.connection()
        for table, values in rows.items():
            connection.execute(insert(table), values)
        connection.connection.driver_connection.set_progress_handler(lambda: steps.append(1), 1)
        work(transaction)
        return len(steps)


def test_drawing_a_board_reads_no_other_chats_posts(tmp_path):
    def draw(transaction):
        transaction.outbox.add(1, "", START, board="status:1")
        assert transaction.outbox.message_of("status:1") is None

    assert steps_of(tmp_path / "many.db", 100, draw) == steps_of(tmp_path / "few.db", 10, draw)


def test_finding_a_platforms_timers_is_one_pass(tmp_path):
    def find(transaction):
        assert transaction.games.timed("live", ["vk"])

    assert steps_of(tmp_path / "many.db", 100, find) <= 10 * steps_of(tmp_path / "few.db", 10, find)
