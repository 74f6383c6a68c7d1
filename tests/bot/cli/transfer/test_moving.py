"""An exported campaign imports and plays on identically."""

import json
import re
import typing
from datetime import timedelta

import pytest
from pydantic import BaseModel
from sqlmodel import SQLModel

from bot.chat.message import Message
from bot.failure import Failure
from bot.runtime.games.entries import CAMPAIGN_ENTRIES
from engine.campaign.state import Campaign
from engine.people import PersonId
from tests.bot.chat_driver import START, ChatDriver
from tests.bot.chat_games.crawl.saved_crawl import set_out
from tests.bot.cli.transfer.commands import STORY, exported, imported, opened
from tests.fakes.sql import dump, sql

SEQUEL = """
    Аня: [Дальше по плану]
    Мастер: /закрыть
    Борис (reply): Тогда в дверь
    Вера: /нанять беса
    Мастер: /очередь
    Аня: /итоги 1
    Аня: /броски
    Мастер: /откат
    Мастер: /откат
    Мастер: /откат
    Мастер: /награда Борис 1 опыт: Дневник у нас
    wait 5d
    Вера: /хроника
"""


@pytest.fixture
def elsewhere(new_location):
    with opened(new_location()) as database:
        yield database


def told(table, script):
    """All that people get, without their ids."""
    before = len(table.heard)
    table(script)
    return [
        (
            each.to,
            unnumbered(it.text),
            [button.label for button in it.buttons],
            it.picture,
            it.file and unnumbered(it.file.text),
        )
        for each in table.heard[before:]
        for it in [each.message]
    ]


def unnumbered(text):
    return re.sub(r"вор #\d+", "вор #", text)


def crowd(database, start=START):
    """Strangers take the first ids, and Борис is known already."""
    table = ChatDriver(database, start=start)
    table("Глеб (dm): /новая песочница\nБорис: /бросок к6\nДина: /бросок к6\nЕва: /бросок к6")
    return table


@pytest.mark.parametrize("crowded", [False, True], ids=["empty", "crowded"])
def test_an_exported_campaign_imports_and_plays_on_identically(chat, elsewhere, tmp_path, crowded):
    chat(STORY)
    assert chat.campaign.battle
    if crowded:
        crowd(elsewhere, START + timedelta(days=400))
    before = dump(chat.database.location)
    said = imported(exported(chat.database.location), elsewhere.location, tmp_path)
    assert said.endswith(", Подземелье: running, turn 2.\n")
    assert dump(chat.database.location) == before
    moved = ChatDriver(elsewhere, seed=None)
    sequel = told(chat, SEQUEL)
    assert told(moved, SEQUEL) == sequel
    assert "Вера теперь 🪙 Вор" in moved.heard
    assert "Тогда в дверь" in sequel[-1][-1]
    assert (moved.campaign == chat.campaign) is not crowded


def test_every_id_comes_out_as_if_the_game_had_been_played_there(chat, elsewhere, new_location, tmp_path):
    script = STORY.partition("Аня: /сражаться")[0] + (
        "Мастер: /заменить вор #4\nМастер: /передать Вера\nАня: /поход\nАня: [В путь]"
    )
    chat(script)
    with opened(new_location()) as native:
        for database in (native, elsewhere):
            ChatDriver(database)("Дина: /бросок к6\nЕва: /бросок к6")
        ChatDriver(native)(script.replace("#4", "#6"))
        imported(exported(chat.database.location), elsewhere.location, tmp_path)
        ours, theirs = json.loads(exported(elsewhere.location)), json.loads(exported(native.location))

    def records(bundle):
        entries = [each for each in bundle["journal"] if each["kind"] not in ("Checkpoint", "Undone")]
        return [
            (each.get("person"), each["document"])
            for each in (bundle["campaign"], *bundle["checkpoints"], *entries)
        ]

    assert records(ours) == records(theirs)
    assert {"Replace", "HandOver", "SetDeputy", "Descend"} <= {each["kind"] for each in ours["journal"]}


def test_a_field_that_is_named_after_a_person_is_declared_as_ones_id():
    def plain_numbers(annotation):
        if annotation == PersonId:
            return False
        if isinstance(annotation, type) and issubclass(annotation, BaseModel) and annotation not in models:
            models.append(annotation)
        return annotation is int or sum(map(plain_numbers, typing.get_args(annotation)))

    models = [Campaign, Message, *CAMPAIGN_ENTRIES.values()]
    names = {
        "person",
        "people",
        "owner",
        "successor",
        "by",
        "author",
        "player",
        "players",
        "master",
        "menu_of",
    }
    undeclared = [
        f"{model.__name__}.{name}"
        for model in models
        for name, field in model.model_fields.items()
        if plain_numbers(field.rebuild_annotation()) and name in names
    ]
    assert (undeclared, len(models) > 100) == ([], True)


def test_every_table_that_points_at_a_game_moves_with_it_or_is_known_not_to():
    pointing = {
        table.name
        for table in SQLModel.metadata.sorted_tables
        if any(key.column.table.name == "game" for key in table.foreign_keys)
    }
    moved = {"chat", "checkpoint", "held_order", "journal", "member", "outbox", "person"}
    assert pointing == moved | {"invitation"}


def test_beside_running_console_games_it_keeps_its_time_left_and_leaves_theirs_alone(
    table, elsewhere, tmp_path
):
    table("wait 40h\nМастер: /выдать 1 страха")
    crowd(elsewhere, START + timedelta(days=400))("Глеб (dm): /играть маг\nГлеб (dm): /начать")
    imported(exported(table.database.location), elsewhere.location, tmp_path)
    moved = ChatDriver(elsewhere)
    assert "через 8 ч" in moved("Мастер: /откат")
    assert "через 48 ч" in moved("Глеб (dm): /статус")
    assert [each.to for each in moved("wait 8h")] == ["group"]


def test_a_crawl_moves_in_mid_fight_with_its_heroes_and_its_map(table, elsewhere, tmp_path):
    set_out(table, "E barrel_mimic", "Аня", "Вера")
    table("Аня: [Восток]\nАня: [Атака]")
    crowd(elsewhere, START + timedelta(days=400))
    imported(exported(table.database.location), elsewhere.location, tmp_path)
    sequel = "Аня: [Атака]\nВера: [Атака]\nВера: /герой\nwait 4d\nwait 2d"
    assert told(ChatDriver(elsewhere, seed=None), sequel) == told(table, sequel)


def test_a_chat_keeps_its_own_heroes_and_no_lord_waits_for_the_files(table, elsewhere, tmp_path):
    table("Аня: /поход\nАня: [В путь]")
    ChatDriver(elsewhere)("Дина: /поход")
    assert "has heroes here already" in imported(
        exported(table.database.location), elsewhere.location, tmp_path
    )
    assert ChatDriver(elsewhere).campaign.party("underground") == []


def test_a_menus_button_that_names_a_person_still_means_them(table, elsewhere, tmp_path):
    table("Мастер: /передать")
    crowd(elsewhere)
    imported(exported(table.database.location), elsewhere.location, tmp_path)
    assert "теперь ведёт Аня" in ChatDriver(elsewhere)("Мастер: [Аня]")


def test_an_ended_campaign_keeps_its_chronicle_and_takes_an_idle_chat(table, elsewhere, tmp_path):
    table("Мастер: /закрыть\nМастер: /завершить да")
    ChatDriver(elsewhere)("Глеб: /новая\nГлеб: /завершить да")
    assert "ended, turn 2" in imported(exported(table.database.location), elsewhere.location, tmp_path)
    assert told(ChatDriver(elsewhere), "Аня: [Хроника]") == told(table, "Аня: [Хроника]")


def test_importing_twice_or_into_a_busy_chat_changes_nothing(table, elsewhere, tmp_path):
    text = exported(table.database.location)
    ChatDriver(elsewhere)("Глеб: /новая")
    for database, cause in ((table.database, "already has campaign"), (elsewhere, "Подземелье is playing")):
        before = dump(database.location)
        with pytest.raises(Failure, match=cause):
            imported(text, database.location, tmp_path)
        assert dump(database.location) == before


def test_a_file_adds_no_account_to_somebody_who_is_known(table, elsewhere, tmp_path):
    bundle = json.loads(exported(table.database.location))
    for number, person in enumerate(bundle["people"]):
        person["accounts"].append({"platform": "vk", "external_id": str(number + 1), "linked": True})
    crowd(elsewhere)
    assert "Борис is known here by one account" in imported(json.dumps(bundle), elsewhere.location, tmp_path)
    linked = "SELECT name FROM person JOIN account ON person_id = id WHERE platform = 'vk' ORDER BY id"
    assert sql(elsewhere.location, linked) == [("Мастер",), ("Аня",)]


def test_through_the_command_line_with_the_consoles_clock(keeper, tmp_path):
    keeper("play", "--db", "old.db", "--seed", 7, stdin=STORY)
    (campaign,) = keeper("status", "--db", "old.db", "--json").json["campaigns"]
    export = keeper("export", campaign["id"], "--db", "old.db")
    assert export.out.isascii()
    assert keeper("import", "-", "--db", "new.db", stdin=export.out).code == 0
    old, new = (keeper("play", "--db", db, "--json", stdin=SEQUEL).lines for db in ("old.db", "new.db"))
    assert new == old
    assert not any("error" in line for line in new)
    unknown = keeper("export", "ы", "--db", "old.db")
    assert (unknown.code, unknown.out, "`keeper status` lists" in unknown.err) == (1, "", True)


def test_a_damaged_campaign_is_not_exported(table):
    sql(table.database.location, "UPDATE journal SET document = '{\"seat\": 1}' WHERE kind = 'Joined'")
    with pytest.raises(Failure, match=r"cannot be exported \(journal\.\d+\.document\.seat: Input should be"):
        exported(table.database.location)
