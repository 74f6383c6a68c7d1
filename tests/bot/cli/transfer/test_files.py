"""Files as people's computers save them, and damaged or hostile ones."""

import json
import shutil
from functools import reduce
from operator import getitem
from random import Random

import pytest

from bot.cli.transfer import reading
from bot.cli.transfer.reading import read_bundle
from bot.failure import Failure
from tests.bot.chat_driver import ChatDriver
from tests.bot.cli.transfer.commands import STORY, exported, imported, opened

GONE = ...


@pytest.fixture(scope="module")
def text(migrated, tmp_path_factory):
    """With few checkpoints, since each is tried out on import."""
    with opened(shutil.copy(migrated, tmp_path_factory.mktemp("source"))) as database:
        ChatDriver(database)(STORY + "Вера: /поход\nВера: /идти")
        bundle = json.loads(exported(database.location))
    return json.dumps(bundle | {"checkpoints": bundle["checkpoints"][-1:]})


def steps(path):
    return [int(step) if step.lstrip("-").isdigit() else step for step in path.split(".")]


def changed(text, path, value):
    bundle = json.loads(text)
    *way, last = steps(path) if isinstance(path, str) else path
    holder = reduce(getitem, way, bundle)
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    return json.dumps(bundle)


def refusal(text, tmp_path):
    """It is one line, and comes before the database is even made."""
    with pytest.raises(Failure) as failure:
        imported(text, str(tmp_path / "new.db"), tmp_path)
    said = str(failure.value)
    assert (said.isprintable(), len(said) < 600, (tmp_path / "new.db").exists()) == (True, True, False)
    return said


@pytest.mark.parametrize(
    ("encoding", "escaped"),
    [("utf-16", True), ("utf-16-be", False), ("utf-8-sig", False), ("utf-8", False), ("cp1251", False)],
)
def test_a_file_is_read_however_windows_saved_it(text, tmp_path, encoding, escaped):
    (tmp_path / "plain").write_text(text)
    pretty = json.dumps(json.loads(text), indent=1, ensure_ascii=escaped).replace("\n", "\r\n")
    escapes = {
        ord(char): json.dumps(char)[1:-1] for char in set(pretty) if not char.encode(encoding, "ignore")
    }
    (tmp_path / "saved").write_bytes(pretty.translate(escapes).encode(encoding))
    assert read_bundle(tmp_path / "saved") == read_bundle(tmp_path / "plain")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"[]", "not a campaign"),
        (b'{"campaigns": []}', "not a campaign"),
        (b"SQLite format 3\0\x10\x98\xff", "is not text"),
        (b'{"format": "dungeon-keeper-campaign", "campaign": {"id": "', "ends too soon"),
        (b"[" * 100_000, "nested too deeply"),
        (b"9" * 5000, "no campaign has such"),
        (b"[NaN]", "no campaign has such"),
    ],
    ids=range(8),
)
def test_what_is_no_export_is_refused(tmp_path, content, cause):
    assert cause in refusal(content, tmp_path)


@pytest.mark.parametrize(
    ("limit", "cause"), [("LARGEST_FILE", "is over"), ("MOST_CONTAINERS", "too many lists")]
)
def test_a_huge_file_is_refused(text, tmp_path, monkeypatch, limit, cause):
    monkeypatch.setattr(reading, limit, 100)
    assert cause in refusal(text, tmp_path)


def test_the_operator_is_told_if_a_tool_has_sorted_the_keys(text, tmp_path, location):
    assert "have been sorted" in imported(json.dumps(json.loads(text), sort_keys=True), location, tmp_path)


def test_a_missing_file_is_named(keeper):
    assert keeper("import", "nothing.json") == (1, "", "Cannot read nothing.json: No such file or directory.")


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("version", 3, "newer version"),
        ("campaign.version", 2, "newer version"),
        ("version", "one", "version: it must be from 1 to 2"),
        ("people", {}, "people: Input should be a valid list"),
        ("people.0", GONE, "names person 1"),
        ("people.1.id", 1, "1 comes twice"),
        ("people.0.name", "a\0b", "NUL"),
        ("people.0.name", "\ud800", "people.0.name"),
        ("chats.0.platform", "telegram", "is not an id in telegram"),
        ("chats.0.language", "../..", "speaks only"),
        ("chats.0.\x1b[2J", 1, "chats.0.?[2J"),
        ("campaign.console_clock", None, "console_clock"),
        ("campaign.content", 5, "names content 5"),
        ("campaign.document.turn", "soon", "campaign.document.turn"),
        ("campaign.document.army.0.species", "phoenix", "phoenix"),
        ("campaign.document.army.0.level", 10**9, "as a level"),
        ("campaign.document.raid.0.bands.0.count", 10**9, "enemies in a battle"),
        ("campaign.document.settings.zone", "../../etc/passwd", "cannot be played"),
        ("campaign.document.settings.pace", "PT0S", "too short"),
        ("campaign.document.master", json.loads("[" * 300 + "]" * 300), "recursion limit"),
        ("checkpoints.0.mark", "other", "names mark other"),
        ("checkpoints.0.document.lords.mage", GONE, "checkpoints.0: it cannot be played"),
        ("contents.0.battle.last_round", 51, "from 0 to 50"),
        ("contents.0.creatures.goblin.size", 10**9, "as a size"),
        ("contents.0.season.final.leaders", {"militia": 10**9}, "enemies in a battle"),
        ("campaign.document.closing.battle.snapshot.round", -(10**9), "rounds fought"),
        ("campaign.document.army.0.receipt", {"fear": 10**9}, "held by the army"),
        ("campaign.document.army.0.receipt", {"fear": -1}, "no hire could give"),
        ("campaign.document.wear", {"mage": {"statuses": {"x": 10**9}}}, "stacks of one status"),
        ("campaign.document.saga.heart", 10**9, "lives of the Heart"),
        ("contents.0.season.offers_per_seat", 10**12, "from 0 to 8"),
        ("contents.0.campaign.rates.2", 0, "greater than 0"),
        ("crawls.0.chat", 99, "names chat 99"),
        (("crawls", 0, "document", "heroes", "4", "hp"), 10**9, "a hero's hit points"),
        (("crawls", 0, "document", "heroes", "4", "bag", "things"), {"rope": 10**9}, "things"),
        ("crawls.0.document.crawl.cells.1.card", "phoenix", "phoenix"),
        ("crawls.0.document.crawl.at", 99, "crawls.0: it cannot be played"),
        ("held_orders.0.chat", 99, "names chat 99"),
        ("journal.0.kind", "Spell", "knows no `Spell`"),
        ("journal.0.at", "yesterday", "journal.0.at"),
    ],
    ids=lambda each: ascii(each)[:30],
)
def test_a_flaw_is_named_with_its_place(text, tmp_path, path, value, cause):
    assert cause in refusal(changed(text, path, value), tmp_path)


@pytest.mark.parametrize(
    ("path", "copies", "cause"),
    [
        ("campaign.document.army", 200, "800 creatures"),
        ("campaign.document.closing.encounters", 10, "battles to fight"),
        ("campaign.document.closing.battle.snapshot.muster.enemy.combatants", 100, "fighters on a side"),
        ("campaign.document.ventures", 5001, "items in one list"),
        ("contents.0.traits.regeneration.clauses", 13, "regeneration is larger"),
    ],
)
def test_a_list_that_would_make_a_close_long_is_refused(text, tmp_path, path, copies, cause):
    items = reduce(getitem, steps(path), json.loads(text))
    assert cause in refusal(changed(text, path, items * copies), tmp_path)


ODD = [
    GONE,
    None,
    True,
    -1,
    0,
    2,
    10**12,
    1.5,
    "",
    "x",
    "goblin",
    "mage",
    [],
    {},
    [[]],
    {"id": 2, "name": "?"},
]
AFTERWARDS = "Аня: /ход\nМастер: /закрыть\nМастер: /откат\nwait 3d\nАня: /хроника"


def mutant(text, random):
    """One value is made odd. Each step down is drawn alike, so the small sections get their share."""
    path, node = [], json.loads(text)
    while isinstance(node, dict | list) and node and (len(path) < 2 or random.random() < 0.9):
        keys = list(node) if isinstance(node, dict) else range(len(node))
        path.append("document" if "document" in keys and random.random() < 0.7 else random.choice(keys))
        node = node[path[-1]]
    alike = [each for each in ODD if type(each) is type(node)]  # these get past the models
    return path, changed(text, path, random.choice(alike if random.random() < 0.7 else ODD))


@pytest.mark.parametrize("seed", range(30))
def test_a_mutant_is_refused_in_one_line_or_else_plays_on(text, tmp_path, migrated, seed):
    _, damaged = mutant(text, Random(seed))
    location = str(shutil.copy(migrated, tmp_path))
    try:
        imported(damaged, location, tmp_path)
    except Failure as failure:
        assert str(failure).isprintable()  # noqa: PT017 (either end is right)
        assert (tmp_path / migrated.name).read_bytes() == migrated.read_bytes()
    else:
        with opened(location) as database:
            assert ChatDriver(database)(AFTERWARDS)
