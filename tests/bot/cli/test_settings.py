"""`.env` as people's editors and shells write it."""

from pathlib import Path

import pytest

from bot.failure import Failure
from bot.settings import read_settings

pytestmark = pytest.mark.usefixtures("keeper")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1251"])
def test_it_is_read_in_any_usual_encoding(encoding):
    Path(".env").write_bytes("KEEPER_DB=D:\\Игры\\ёж.db\r\nkeeper_vk_token=abc\r\n".encode(encoding))
    settings = read_settings()
    assert (settings.db, settings.vk_token.get_secret_value()) == ("D:\\Игры\\ёж.db", "abc")


@pytest.mark.parametrize("path", [r"C:\temp\new.db", r"D:\Мои игры\bot\keeper.db", r"\\nas\bots\keeper.db"])
@pytest.mark.parametrize("quote", ["", "'", '"'])
def test_a_windows_path_keeps_its_backslashes(path, quote):
    Path(".env").write_text(f"KEEPER_DB = {quote}{path}{quote}  # the games")
    assert read_settings().db == path


def test_doubled_backslashes_in_quotes_are_single_ones():
    Path(".env").write_text(r'KEEPER_DB="C:\\temp\\new.db"')
    assert read_settings().db == r"C:\temp\new.db"


@pytest.mark.parametrize("line", ['KEEPER_DB="secret.db', "set KEEPER_DB=secret.db", "KEEPER_DB=se\tcret.db"])
def test_a_line_that_cannot_be_read_is_named_and_not_skipped(line):
    Path(".env").write_text(f"# KEEPER_VK_TOKEN 'old\n{line}\n")
    with pytest.raises(Failure, match=r"^KEEPER_DB in \.env cannot be read") as failure:
        read_settings()
    assert "cret" not in str(failure.value)


def test_the_environment_comes_first_unless_it_is_empty(monkeypatch):
    Path(".env").write_text("KEEPER_DB=file.db\nKEEPER_VK_TOKEN=file\nKEEPER_SEND_LIMITS=\nOTHER=1")
    monkeypatch.setenv("KEEPER_VK_TOKEN", "environment")
    monkeypatch.setenv("KEEPER_DB", "")
    settings = read_settings()
    assert (settings.db, settings.vk_token.get_secret_value()) == ("file.db", "environment")
    assert settings.model_fields_set == {"db", "vk_token"}


def test_a_folder_of_that_name_is_passed_over():
    Path(".env").mkdir()
    assert read_settings().db == "keeper.db"


def test_what_is_not_text_is_refused():
    Path(".env").write_bytes(b"KEEPER_DB=\x98\xff\x00")
    with pytest.raises(Failure, match="Save it as UTF-8"):
        read_settings()
