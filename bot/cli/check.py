"""`keeper check`: what packs would add to a new campaign, or what is wrong with one."""

from collections.abc import Sequence
from pathlib import Path

from bot.cli.files import contents
from bot.views.master.packs import change_lines
from content.crawlbook import bundled_crawlbook
from content.rulebook import bundled_rulebook
from content.texts import voice
from content.user_files.pack_file import PackFile
from engine.crawl.book import Expansion
from engine.data import changes
from engine.rulebook import Pack


def run(paths: Sequence[Path], language: str) -> None:
    """Checks packs in order. Each may name what the ones before it have added."""
    say, rules, book = voice(language), bundled_rulebook(), bundled_crawlbook()
    for path in paths:
        with contents(path, say) as data:
            pack, (expansion,) = PackFile(data).read(rules, [book])
        lines = change_lines(say, pack, changes(rules, pack, Pack.model_fields))
        lines += change_lines(say, expansion, changes(book, expansion, Expansion.model_fields))
        print(say("pack-is-sound", file=str(path)), *lines, sep="\n")
        rules, book = rules.with_pack(pack), book.extended(expansion)
