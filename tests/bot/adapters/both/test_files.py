"""Files that people send."""

import pytest

from bot.chat import downloads
from bot.chat.incoming import LARGEST_ATTACHMENT, Attachment
from content.user_files.pack_file import sample
from tests.bot.bestiary_samples import as_xlsx
from tests.fakes.adapters import adapter_for, connected, heard_by
from tests.fakes.server import FOREVER

PACK = "creatures: {чучело: {hp: 6}}\0".encode("cp1251")


@pytest.fixture
async def adapter(messenger):
    async with connected(messenger) as adapter:
        yield adapter


async def test_a_file_is_in_the_saved_update_with_or_without_a_text(messenger, adapter, anna, group):
    messenger.send_file(anna, anna.chat, "pack.yaml", PACK)
    messenger.send_file(anna, group, "Набор.YML", b"", "/пак")
    saved = await adapter.fetch(wait=False)
    after_restart = adapter_for(messenger)
    assert [(said.text, said.attachment) for said in map(after_restart.decode, saved.values())] == [
        ("", Attachment("pack.yaml", PACK)),
        ("/пак", Attachment("Набор.YML", b"")),
    ]


async def test_other_kinds_of_file_and_edits_are_not_downloaded(messenger, adapter, anna, group):
    messenger.send_file(anna, group, "cat.png", b"meow")
    messenger.edit(messenger.send_file(anna, anna.chat, "pack.yaml.zip", b"PK", "/ход"), "/ход!")
    assert [said.attachment for said in await heard_by(adapter)] == [None, None]
    assert "download" not in messenger.calls


async def test_a_file_over_the_limit_is_too_large_whatever_size_it_claims(messenger, adapter, anna):
    most = b"#" * LARGEST_ATTACHMENT
    messenger.send_file(anna, anna.chat, "fits.txt", most)
    messenger.send_file(anna, anna.chat, "honest.txt", most + b"#")
    messenger.send_file(anna, anna.chat, "modest.txt", most * 8, size=10)
    assert [said.attachment.content for said in await heard_by(adapter)] == [most, "too-large", "too-large"]
    assert messenger.calls.count("download") == 2


async def test_a_passing_fault_does_not_lose_the_file(messenger, adapter, anna):
    messenger.fail("download", "html")
    messenger.send_file(anna, anna.chat, "pack.yaml", PACK)
    assert [said.attachment.content for said in await heard_by(adapter)] == [PACK]


@pytest.mark.parametrize("fault", ["html", "reset", "hang"])
async def test_a_failed_download_holds_back_no_update(messenger, adapter, anna, fault, monkeypatch, caplog):
    monkeypatch.setattr(downloads, "SECONDS", 0.1)
    messenger.fail("download", fault, times=FOREVER)
    messenger.send_file(anna, anna.chat, "pack.yaml", PACK)
    messenger.say(anna, anna.chat, "/ход")
    file, order = await heard_by(adapter)
    assert (file.attachment, order.text) == (Attachment("pack.yaml", "unavailable"), "/ход")
    assert messenger.token not in caplog.text


async def test_a_pack_that_notepad_saved_is_played(table, tmp_path):
    (tmp_path / "pack.txt").write_bytes(sample("ru").replace("\n", "\r\n").encode("cp1251"))
    assert "Существа: огр" in await table(f"Мастер (file): {tmp_path / 'pack.txt'}")
    assert "2 огра" in await table("Аня: /нанять двух огров")


async def test_a_bestiary_comes_as_a_spreadsheet_and_an_enemy_stays_private(table, tmp_path):
    (tmp_path / "bestiary.xlsx").write_bytes(as_xlsx())
    assert "5 каменных львов" in await table(f"Мастер (file): {tmp_path / 'bestiary.xlsx'}")
    assert "пещерный ящер, каменный лев" in await table("Мастер: [Всё верно]")
    assert "2 пещерных ящера" in await table("Аня: /нанять двух пещерных ящеров")
    assert "Не указано: броня" in await table("Мастер (dm): /враг Егерь: 1 УС, 6 хитов, лук")
    await table("Мастер: [11]")
    assert "егерь" in await table("Мастер: [Всё верно]")
    assert "Не знаю существа" in await table("Аня: /бестиарий егерь")
    assert "3 егеря" in await table("Мастер: /набег 3 егеря")
    assert "🛡 11" in await table("Аня: /бестиарий егерь")
