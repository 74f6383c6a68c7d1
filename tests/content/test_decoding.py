"""Short Russian files, where an encoding is hardest to tell."""

import pytest

from content.rulebook import bundled_rulebook
from content.user_files.decoding import decode
from content.user_files.pack_file import sample

NAMES = [
    *(each.name["ru"].one for each in bundled_rulebook().creatures.values()),
    "ёж",
    "Ы",
    "ОГР",
    "«Вий» №1",
]
FILES = [
    "creatures: {{{}: {{hp: 6}}}}",
    "dungeon:\n- creature: {}\nenemy:\n- {{creature: militia, count: 3}}\n",
    "KEEPER_DB=C:\\Игры\\{}.db\r\n",
    "# coding: cp1251, {}\nKEEPER_TELEGRAM_PROXY=socks5://a:$#%40!^&*@h:1\n",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"])
def test_a_short_file_reads_as_it_was_written(encoding):
    texts = ["a: 1", "KEEPER_DB=a.db", *(file.format(name) for file in FILES for name in NAMES)]
    assert [text for text in texts if decode(text.encode(encoding)) != text] == []


@pytest.mark.parametrize(
    "data",
    [
        sample("ru").encode()[:300] + b"\xff" + sample("ru").encode()[300:],
        sample("ru").encode() + "# привет".encode("cp1251"),
        "creatures: {чучело: {hp: 6}}".encode() + b"\xff",
        sample("ru").encode("cp866", "replace"),
    ],
    ids=["a stray byte", "two encodings", "short, with a stray byte", "DOS"],
)
def test_what_would_come_out_garbled_is_refused(data):
    assert decode(data) is None
