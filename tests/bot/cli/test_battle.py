from pathlib import Path

import pytest

FILE = """\
creatures:
  dummy: {name: Чучело, tier: 1, hp: 6, armor: 11, size: 1, weapon: sword, traits: [holey]}
dungeon:
  - {creature: dummy, count: 2, rank: 1, level: 1, dice: never}
enemy:
  - {creature: goblin, count: 3}
"""


@pytest.fixture
def battle(keeper):
    def run(text, *arguments):
        Path("battle.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return keeper("battle", "battle.yaml", "--seed", 1, "--lang", "en", *arguments)

    return run


def test_one_battle_is_told_and_repeats_with_its_seed(battle):
    result = battle(FILE, "--json").json
    assert result == battle(FILE, "--json").json
    assert result["survivors"][result["winner"]]
    assert f"Round {result['rounds']}" in battle(FILE).out


def test_many_runs_give_the_odds(battle):
    result = battle(FILE, "--runs", 200, "--json").json
    assert sum(result["wins"].values()) == result["runs"] == 200
    assert result["attacks"] > 200
    assert "±" in battle(FILE, "--runs", 200).out


@pytest.mark.parametrize(
    "saved",
    [
        FILE.encode("utf-8-sig"),
        FILE.replace("\n", "\r\n").encode("cp1251"),
        FILE.encode("utf-16"),
        FILE.replace("  ", "\t").encode(),
        FILE.replace("creature:", "Creature:").encode(),
    ],
    ids=["bom", "windows", "utf-16", "tabs", "case"],
)
def test_a_file_loads_however_it_was_saved(battle, saved):
    assert battle(saved, "--json").json == battle(FILE, "--json").json


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("count: 3", "count: 501", 6, "500"),
        ("count: 3", "count: 99999999999", 6, "500"),
        ("goblin", "gobiln", 6, "goblin"),
        ("holey", "holy", 2, "holey"),
        ("rank: 1", "rank: 7", 4, "4"),
        ("dice:", "dise:", 4, "dice"),
        ("hp: 6, ", "", 2, "hp"),
        ("count: 2,", "count: [2,", 4, "brackets"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_cause(battle, right, wrong, line, cause):
    result = battle(FILE.replace(right, wrong))
    assert result.code == 1
    assert f"line {line}" in result.err
    assert cause in result.err
