import stat
import threading
from contextlib import closing
from pathlib import Path

import pytest

from storage.database import Database
from tests.bot.chat_driver import ChatDriver
from tests.fakes.sql import dump, sql

BATTLE = "Аня: /нанять 5 гоблинов\nМастер: /набег 3 ополченца\nМастер: /связать\nwait 49h"
LATER = "Борис: /нанять 3 скелета\nВера: /играть вор\nМастер: /набег 5 ополченцев\nwait 49h"


def test_a_restored_database_has_every_row_and_plays_on_alike(keeper, table, location, new_location):
    table(BATTLE)
    assert keeper("backup", "copy.db", "--db", location).out == "Games saved to copy.db: 1.\n"
    assert [path.name for path in Path().glob("copy*")] == ["copy.db"]
    assert stat.S_IMODE(Path("copy.db").stat().st_mode) == 0o600
    restored = new_location(blank=True)
    assert keeper("restore", "copy.db", "--db", restored).code == 0
    assert dump(restored) == dump(location)
    with closing(Database(restored)) as database:
        twin = ChatDriver(database)
        assert twin(LATER).text == table(LATER).text
        assert twin.campaign == table.campaign


def test_games_move_from_a_file_to_the_other_database_by_a_restore(keeper, new_location):
    keeper("play", "--db", "old.db", stdin="Мастер: /новая\nАня: /играть маг")
    location = new_location()
    assert keeper("restore", "old.db", "--db", location).code == 0
    assert "Аня (mage)" in keeper("status", "--db", location).out


def test_a_backup_made_amid_play_holds_one_moment(keeper, table, location):
    table("Мастер: /выдать 9000 страха")
    done = threading.Event()

    def play():
        while not done.is_set():
            table("Аня: /нанять крысу")

    player = threading.Thread(target=play)
    player.start()
    try:
        codes = [keeper("backup", name, "--db", location).code for name in "ab"]
    finally:
        done.set()
        player.join()
    assert codes == [0, 0]
    for name in "ab":
        (campaign,) = keeper("status", "--json", "--db", name).json["campaigns"]
        assert [(len(campaign["army"]),)] == sql(name, "SELECT count(*) FROM journal WHERE kind = 'Hired'")


def test_neither_command_overwrites_anything(keeper, table, location):
    keeper("backup", "copy.db", "--db", location)
    table("Аня: /нанять крысу")
    copy, before = Path("copy.db").read_bytes(), dump(location)
    assert "exists already" in keeper("backup", "copy.db", "--db", location).err
    assert "is not empty" in keeper("restore", "copy.db", "--db", location).err
    assert (Path("copy.db").read_bytes(), dump(location)) == (copy, before)


def test_a_database_that_a_bot_is_serving_is_not_restored_into(keeper, migrated, location):
    with closing(Database(location, primary=True)):
        assert "A running bot" in keeper("restore", migrated, "--db", location).err


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "no backup at"),
        (lambda file: file.write_bytes(b""), "no backup at"),
        (lambda file: file.write_text("junk" * 500), "not a database"),
        (lambda file: file.write_bytes(file.read_bytes()[:20_000]), "malformed"),
        (lambda file: sql(file, "UPDATE alembic_version SET version_num = '9999'"), "newer version"),
    ],
)
def test_a_bad_backup_is_named_and_makes_no_database(keeper, migrated, spoil, cause):
    keeper("backup", "copy.db", "--db", migrated)
    spoil(Path("copy.db"))
    result = keeper("restore", "copy.db", "--db", "new.db")
    assert cause in result.err
    assert "copy.db" in result.err
    assert not Path("new.db").exists()


def test_a_backup_into_a_missing_folder_says_so(keeper, migrated):
    assert "Cannot write absent/copy.db" in keeper("backup", "absent/copy.db", "--db", migrated).err
