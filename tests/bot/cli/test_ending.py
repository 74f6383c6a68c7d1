"""`keeper end` and `keeper erase`, and the script lines that change the group."""

import pytest

from tests.bot.chat_driver import OPENING
from tests.bot.cli.keeper import run


@pytest.fixture
def keeper(monkeypatch, capsys, tmp_path):
    path = tmp_path / "keeper.db"
    return lambda *words, **options: run(monkeypatch, capsys, *words, "--db", path, **options)


def test_erasing_needs_a_yes_and_a_known_campaign(keeper, tmp_path):
    assert "does not exist" in keeper("end", "0123456789").err
    assert not list(tmp_path.glob("*.db"))
    keeper("play", stdin=OPENING)
    game = keeper("status", "--json").json["campaigns"][0]["id"]
    assert "has no campaign 0123456789" in keeper("erase", "0123456789", "--yes").err
    assert "add --yes" in keeper("erase", game, stdin="y\n").err
    assert "Nothing was erased" in keeper("erase", game, stdin="n\n", terminal=True).err
    assert keeper("end", game).code == 0
    assert keeper("status", "--json").json["campaigns"][0]["state"] == "ended"
    assert keeper("erase", game, stdin="y\n", terminal=True).code == 0
    assert keeper("status", "--json").json["campaigns"] == []


def test_a_script_remembers_who_has_left_and_who_is_an_admin(keeper):
    keeper("play", stdin=f"{OPENING}Мастер: /завершить да\nМастер (leaves)\nАня (admin)")
    lines = keeper(
        "play", "--json", stdin="Мастер: /ход\nМастер (dm): /стереть\nАня: /перехватить\nАня: /откат"
    ).lines
    assert "не в группе" in lines[0]["error"]
    assert "Вас нет в чате" in lines[1]["messages"][0]["text"]
    (campaign,) = keeper("status", "--json").json["campaigns"]
    assert (campaign["master"], campaign["state"]) == ("Аня", "running")
