"""Documents of an older version go through their converters, wherever they come from."""

import json

import pytest

from bot.runtime.games.formats import CAMPAIGN, TAVERN, Unconvertible
from tests.bot.chat_driver import ChatDriver
from tests.bot.cli.transfer.commands import exported, imported, opened
from tests.fakes.sql import sql


def renaming(old, new):
    return lambda document: {new if key == old else key: value for key, value in document.items()}


def age(location, table, key):
    """Makes the documents those of a format 1 in which `key` had another name."""
    for id, document in sql(location, f"SELECT id, document FROM {table}"):
        older = json.dumps(renaming(key, "ancient")(json.loads(document)))
        sql(location, f"UPDATE {table} SET document = '{older}' WHERE id = '{id}'")


@pytest.fixture
def upgrade(monkeypatch):
    """To a bot that is two formats on."""

    def upgrade(format, key):
        monkeypatch.setattr(format, "version", 3)
        monkeypatch.setattr(format, "converters", {1: renaming("ancient", "old"), 2: renaming("old", key)})

    return upgrade


def versions(location):
    return [version for (version,) in sql(location, "SELECT version FROM game")]


def test_a_campaign_and_its_checkpoints_are_converted(table, location, upgrade):
    table("Аня: /нанять 2 гоблинов\nМастер: /закрыть")
    age(location, "game", "army")
    age(location, "checkpoint", "army")
    upgrade(CAMPAIGN, "army")
    table = table.restarted()
    assert "гоблин" in table("Аня: /армия").text.lower()
    table("Аня: /нанять крысу")
    assert (table.army, versions(location)) == ({"goblin": 2, "giant_rat": 1}, [3])
    table("Мастер: /откат")
    assert (table.army, table.campaign.turn, versions(location)) == ({"goblin": 2}, 1, [3])


def test_a_crawl_is_converted(chat, location, upgrade):
    chat("Аня: /поход")
    age(location, "game", "crawl")
    upgrade(TAVERN, "crawl")
    assert any(each.message.picture for each in chat("Аня: [В путь]"))
    assert versions(location) == [3]


@pytest.mark.parametrize("exporter", ["older", "newer"])
def test_an_export_is_converted(table, location, new_location, upgrade, tmp_path, exporter):
    table("Аня: /нанять 2 гоблинов\nМастер: /закрыть")
    text = exported(location).replace('"army":[{', '"ancient":[{')
    age(location, "game", "army")
    age(location, "checkpoint", "army")
    upgrade(CAMPAIGN, "army")
    with opened(new_location()) as database:
        imported(text if exporter == "older" else exported(location), database.location, tmp_path)
        moved = ChatDriver(database)
        moved("Мастер: /откат")
        assert (moved.army, moved.campaign.turn, versions(database.location)) == ({"goblin": 2}, 1, [3])


@pytest.mark.parametrize(
    ("document", "version", "cause"),
    [
        ("{}", 4, "from a newer version"),
        ("{}", 0, "format 0, which .* cannot convert"),
        ("[]", 1, "is damaged"),
    ],
)
def test_what_cannot_be_converted_is_told_by_its_true_cause(upgrade, document, version, cause):
    upgrade(CAMPAIGN, "army")
    with pytest.raises(Unconvertible, match=cause):
        CAMPAIGN.upgraded(document, version)
