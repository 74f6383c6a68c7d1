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


@pytest.mark.parametrize("written", [r"C:\temp\new.db", r"'C:\temp\new.db'", r'"C:\\temp\\new.db"'])
def test_a_windows_path_keeps_its_backslashes(written):
    Path(".env").write_text(f"KEEPER_DB={written}")
    assert read_settings().db == r"C:\temp\new.db"


@pytest.mark.parametrize("path", [r"C:\temp\new.db", r"D:\bot\keeper.db"])
def test_a_path_that_double_quotes_would_garble_is_refused(path):
    Path(".env").write_text(f'KEEPER_DB="{path}"')
    with pytest.raises(Failure, match=r"KEEPER_DB in \.env .* double quotes"):
        read_settings()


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
